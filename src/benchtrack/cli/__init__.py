"""The command line parses the arguments, calls a command and prints its result."""
