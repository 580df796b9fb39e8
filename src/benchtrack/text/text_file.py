"""Reads a text file as people save it."""

import json
import logging
from pathlib import Path

from benchtrack.spec.errors import BadInput
from benchtrack.spec.values import MIB


def read_text(path: str | Path, largest_bytes: int) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or Windows-1252; any line ending.

    Only the parent can call it, since a worker's environment may lack the library.
    """
    from bs4.dammit import UnicodeDammit

    try:
        with open(path, "rb") as file:
            too_large, data = Path(path).stat().st_size > largest_bytes, bytearray()
            # In pieces: a pipe has no size, and one read of the limit would allocate all of it.
            while not too_large and (piece := file.read(MIB)):
                data += piece
                too_large = len(data) > largest_bytes
    except OSError as error:
        raise BadInput(f"cannot read {Path(path).absolute()}: {error.strerror}") from None
    if too_large:
        raise BadInput(f"{path} is larger than the limit of {largest_bytes / MIB:g} MiB")
    # It goes by rules. The statistical detectors misread short files, even valid UTF-8.
    logging.getLogger("bs4.dammit").disabled = True  # it warns of a file that is empty but for its mark
    decoded = UnicodeDammit(bytes(data), user_encodings=[json.detect_encoding(data), "cp1252"])
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
    is_a_guess = decoded.contains_replacement_characters or not encoding.startswith(("utf-", "cp1252"))
    if "\0" in text or (text and is_a_guess):
        raise BadInput(f"{path} is not a text file; save it as UTF-8")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
