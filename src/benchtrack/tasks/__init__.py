"""Whole tasks, from measuring to recording. The command line only parses, calls these and prints."""
