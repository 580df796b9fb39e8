"""Reads a text file as people save it."""

import json
from pathlib import Path

from benchtrack.spec.errors import BadInput
from benchtrack.spec.values import MIB


def _read_bytes(path: str | Path, largest_bytes: int) -> bytes:
    try:
        with open(path, "rb") as file:
            too_large = Path(path).stat().st_size > largest_bytes
            data = bytearray()
            # It is read in pieces, since a pipe has no size, and one read of the limit would allocate all of it.
            while not too_large and (piece := file.read(MIB)):
                data += piece
                too_large = len(data) > largest_bytes
    except OSError as error:
        raise BadInput(f"cannot read {Path(path).absolute()}: {error.strerror}") from None
    if too_large:
        raise BadInput(f"{path} is larger than the limit of {largest_bytes / MIB:g} MiB")
    return bytes(data)


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: str | Path, largest_bytes: int) -> str:
    """Returns the text of a file in UTF-8 or UTF-16, with any line ending.

    It refuses other encodings, since their bytes do not say which of them is meant.
    """
    data = _read_bytes(path, largest_bytes)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, errors="replace")
        line = _with_plain_line_ends(before).count("\n") + 1
        problem = f"the byte {error.object[error.start]:#04x} is not {error.encoding.upper()}"
        raise BadInput(f"{path}, line {line}: {problem}; retype it, or save the file as UTF-8") from None
    if "\0" in text:
        raise BadInput(f"{path} is not a text file; save it as UTF-8")
    return _with_plain_line_ends(text.lstrip("\ufeff"))
