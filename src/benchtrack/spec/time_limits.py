"""These limits say how long benchtrack waits for what it does not control. A sample has --timeout."""

QUERY_LIMIT_S = 300  # for an answer that usually comes at once: from a store, git or Slurm
SETUP_LIMIT_S = 3600  # for loading, compiling, checking out, building, and moving an artifact
MAX_WAIT_S = 24 * 3600  # for a download, a conversion, or another benchtrack that holds a lock
