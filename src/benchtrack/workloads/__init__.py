"""Each workload is a package with a declaration for the parent and a session for its workers."""
