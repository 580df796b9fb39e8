"""These names have moved to `stats.sequential`."""

from benchtrack.stats.sequential import highest_gain as highest_gain
from benchtrack.stats.sequential import pooled_scatter as pooled_scatter
