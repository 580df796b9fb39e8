"""These names have moved to `instruments.profiling.trace`."""

from benchtrack.instruments.profiling.trace import Profiled as Profiled
