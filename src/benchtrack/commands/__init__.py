"""One module for each thing that a user asks for. The command line only parses, calls these and prints."""
