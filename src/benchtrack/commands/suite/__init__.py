"""A suite runs many benchmarks from one file, on this machine or on a cluster."""
