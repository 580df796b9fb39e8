"""A worker's runtime gives it a clock, memory counters and threads for its device."""
