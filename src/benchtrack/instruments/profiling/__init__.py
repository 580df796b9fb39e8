"""The profiled pass, and what is read from its trace."""
