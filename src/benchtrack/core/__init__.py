"""Options, plans, results and errors. Needs only the standard library."""
