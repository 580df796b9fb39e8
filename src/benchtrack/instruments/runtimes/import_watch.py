"""These names have moved to `instruments.imports`."""

from benchtrack.instruments.imports import is_installed as is_installed
from benchtrack.instruments.imports import is_library as is_library
