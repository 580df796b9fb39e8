"""This package has a module for each command. The command line and the public Python functions both call these."""
