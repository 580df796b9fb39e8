"""The cases of `profile` and `train_fit`: a batch size, and a length in tokens or points."""

import itertools
import re
from collections.abc import Mapping, Sequence

Sizes = dict[str, int | None]

_PREFIXES = {"batch_size": "b", "seq_length": "seq", "voxel_max": "pts"}


def case_name(sizes: Mapping[str, int | None]) -> str:
    return "-".join(f"{prefix}{sizes[key]}" for key, prefix in _PREFIXES.items() if sizes.get(key)) or "default"


def without_batch(name: str) -> str:
    """The length in a stored case's name, such as `seq512`."""
    return re.sub(r"^b\d+-?", "", name) or "default"


def sized_cases(lists: Mapping[str, Sequence[int] | None]) -> dict[str, Sizes]:
    """A size of None is left to the user's code."""
    choices: list[Sequence[int | None]] = [sizes or (None,) for sizes in lists.values()]
    rows = itertools.product(*choices)
    return {case_name(sizes): sizes for sizes in (dict(zip(lists, row, strict=True)) for row in rows)}
