"""One module for each command. The command line and the public Python functions both end here."""
