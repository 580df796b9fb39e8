"""These names have moved to `instruments.environment`."""

from benchtrack.instruments.environment import MEASURED_LIBRARIES as MEASURED_LIBRARIES
from benchtrack.instruments.environment import describe_libraries as describe_libraries
