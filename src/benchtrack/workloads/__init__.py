"""One package per workload: a declaration for the parent and a session for its workers."""
