"""These names have moved to `stats.sequential`."""

from benchtrack.stats.sequential import best_samples as best_samples
from benchtrack.stats.sequential import noise_of as noise_of
