"""These names have moved to `instruments.imports`."""

from benchtrack.instruments.imports import other_module_files as other_module_files
from benchtrack.instruments.imports import record_inherited_libraries

record = record_inherited_libraries
