"""These modules keep what a timed function returned in a bounded size, so that variants can be compared."""
