"""Devices, clocks, memory and facts about the machine."""
