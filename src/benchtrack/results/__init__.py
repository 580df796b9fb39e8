"""This package holds the records of what was measured, their codec and their files."""
