"""Devices, clocks, memory, the profiler and facts about the machine."""
