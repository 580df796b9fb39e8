"""A case of `profile` or `train_fit` is a batch size, with a length in tokens or in points."""

import itertools
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

DEFAULT_BATCH_SIZE = 2
_PREFIXES = {"batch_size": "b", "seq_length": "seq", "voxel_max": "pts"}


@dataclass(frozen=True)
class SizedCase:
    """The fields have the names of their options. A size of None is left to the user's code, or does not apply."""

    batch_size: int | None = None
    seq_length: int | None = None
    voxel_max: int | None = None

    @property
    def sizes(self) -> dict[str, int]:
        """Returns the sizes that are set."""
        return {option: size for option, size in asdict(self).items() if size}

    @property
    def name(self) -> str:
        """Returns a name such as `b2-seq512`."""
        return "-".join(f"{_PREFIXES[option]}{size}" for option, size in self.sizes.items()) or "default"

    @classmethod
    def from_name(cls, name: str) -> "SizedCase":
        """Reads the sizes back from the name, which is all that a stored case has of them."""
        found = {option: re.search(rf"\b{prefix}(\d+)\b", name) for option, prefix in _PREFIXES.items()}
        return cls(**{option: int(match[1]) for option, match in found.items() if match})


def sized_cases(lists: Mapping[str, Sequence[int] | None]) -> dict[str, SizedCase]:
    """Returns a case for each combination of these options' values, by its name."""
    given = {option: sizes for option, sizes in lists.items() if sizes}
    cases = (SizedCase(**dict(zip(given, row, strict=True))) for row in itertools.product(*given.values()))
    return {case.name: case for case in cases}
