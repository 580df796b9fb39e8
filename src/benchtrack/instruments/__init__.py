"""Instruments read clocks, memory counters, the profiler and facts about the machine. They know no workload."""
