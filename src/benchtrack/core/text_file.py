"""Reads a text file as people save it."""

import codecs
from pathlib import Path

from benchtrack.core.errors import BadInput
from benchtrack.core.values import MIB


def read_text(path: str | Path, largest_bytes: int) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or Windows-1252; any line ending."""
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
    for encoding in _likely_encodings(bytes(data[:4])):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise BadInput(f"{path} is not a text file; save it as UTF-8")


def _likely_encodings(start: bytes) -> tuple[str, ...]:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return ("utf-32",)
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in start[:2]:
        return ("utf-16-be",) if start[0] == 0 else ("utf-16-le",)
    return ("utf-8", "cp1252")
