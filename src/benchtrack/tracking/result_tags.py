"""Keeps a copy of result.json in a run's tags, for a store whose artifacts lie on one client's disk.

A database has no place for files, so MLflow writes them to ./mlruns of whoever made the experiment. Other machines
do not have that folder, and a CI runner loses it. The copy is compressed, and cut into pieces that a tag can hold.
"""

import base64
import zlib
from collections.abc import Mapping

from benchtrack.results.result_file import MAX_BYTES
from benchtrack.tracking import keys

_PIECE_LENGTH = 5000  # older schemas allow no longer tag value


def as_tags(text: str) -> dict[str, str]:
    packed = base64.b64encode(zlib.compress(text.encode())).decode()
    pieces = [packed[start : start + _PIECE_LENGTH] for start in range(0, len(packed), _PIECE_LENGTH)]
    tags = {f"{keys.RESULT_PIECES}.{index}": piece for index, piece in enumerate(pieces)}
    return tags | {keys.RESULT_PIECES: str(len(pieces))}


def from_tags(tags: Mapping[str, str]) -> str | None:
    """Returns the text of result.json, or None for a run without a copy."""
    if keys.RESULT_PIECES not in tags:
        return None
    pieces = (tags[f"{keys.RESULT_PIECES}.{index}"] for index in range(int(tags[keys.RESULT_PIECES])))
    return zlib.decompressobj().decompress(base64.b64decode("".join(pieces)), MAX_BYTES).decode()
