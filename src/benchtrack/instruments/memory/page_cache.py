"""These names have moved to `instruments.memory.host_memory`."""

from benchtrack.instruments.memory.host_memory import ColdRead as ColdRead
