"""Options, specs, results and errors. Needs only the standard library."""
