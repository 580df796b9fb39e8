"""These modules detect what disturbs timing: other processes, a slow machine or a throttled GPU."""
