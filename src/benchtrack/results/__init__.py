"""The records of what was measured, their codec and their files."""
