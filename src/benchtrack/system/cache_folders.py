"""These names have moved to `system.own_files`."""

from benchtrack.system.own_files import cache_of as cache_of
from benchtrack.system.own_files import make_once as make_once
