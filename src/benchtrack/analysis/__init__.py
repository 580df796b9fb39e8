"""From samples to figures, and from two runs to verdicts. Pure functions of results."""
