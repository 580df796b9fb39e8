"""Reads the metadata and the table of tensors of a GGUF file, and none of its weights.

The package `gguf` has a reader too, which makes arrays of every token of the vocabulary and takes seconds for that.
"""

import itertools
import os
import re
import struct
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, BinaryIO

from benchtrack.spec.errors import Unsupported

MAGIC = b"GGUF"
_VERSIONS = (2, 3)
ALIGNMENT = 32  # unless a file names its own
# These are the formats of `struct` for GGUF's types of numbers.
_NUMBER_FORMATS = {0: "B", 1: "b", 2: "H", 3: "h", 4: "I", 5: "i", 6: "f", 7: "?", 10: "Q", 11: "q", 12: "d"}
UINT32_VALUE = 4
FLOAT32_VALUE = 6
STRING_VALUE = 8
_ARRAY_VALUE = 9
_FLOAT_TYPES = {0: "float32", 1: "float16", 30: "bfloat16"}  # ggml's other types of weights are quantized
_FIRST_PART = re.compile(r"(.*)-00001-of-(\d{5})\.gguf")


@dataclass(frozen=True)
class GgufTensor:
    name: str
    shape: tuple[int, ...]
    float_dtype: str | None  # None for a quantized tensor
    stored_bytes: int  # up to the next tensor, so with a few bytes of padding


@dataclass(frozen=True)
class GgufHeader:
    metadata: dict[str, Any]  # without the tokenizer
    tokenizer_entries: list[bytes]  # the rest of the metadata, as it is stored
    tensors: list[GgufTensor]


class _Reader:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.file_bytes = os.fstat(file.fileno()).st_size

    def _read(self, count: int) -> bytes:
        if count > self.file_bytes or len(data := self._file.read(count)) < count:
            raise ValueError("it ends within its header")
        return data

    def number(self, code: str) -> Any:
        return struct.unpack(f"<{code}", self._read(struct.calcsize(code)))[0]

    def string(self) -> str:
        return self._read(self.number("Q")).decode(errors="replace")

    def value(self, kind: int) -> Any:
        if kind == STRING_VALUE:
            return self.string()
        if kind == _ARRAY_VALUE:
            item_kind = self.number("I")
            return [self.value(item_kind) for _ in range(self.number("Q"))]
        if kind not in _NUMBER_FORMATS:
            raise ValueError(f"it has a value of the unknown type {kind}")
        return self.number(_NUMBER_FORMATS[kind])

    def skip_value(self, kind: int) -> None:
        """Passes over a value. A vocabulary has hundreds of thousands of items, which this does not keep."""
        if kind != _ARRAY_VALUE:
            self.value(kind)
            return
        item_kind = self.number("I")
        count = self.number("Q")
        if item_kind in _NUMBER_FORMATS:
            self._read(count * struct.calcsize(_NUMBER_FORMATS[item_kind]))
        elif item_kind == STRING_VALUE:
            for _ in range(count):
                self._read(int.from_bytes(self._read(8), "little"))
        else:
            for _ in range(count):
                self.skip_value(item_kind)


def _read_part(file: BinaryIO) -> GgufHeader:
    reader = _Reader(file)
    if file.read(len(MAGIC)) != MAGIC or reader.number("I") not in _VERSIONS:
        raise ValueError("it is no little-endian GGUF of version 2 or 3")
    tensor_count = reader.number("Q")
    metadata = {}
    tokenizer_entries = []
    for _ in range(reader.number("Q")):
        start = file.tell()
        key = reader.string()
        kind = reader.number("I")
        if key.startswith("tokenizer."):
            reader.skip_value(kind)
            length = file.tell() - start
            file.seek(start)
            tokenizer_entries.append(file.read(length))
        else:
            metadata[key] = reader.value(kind)

    entries = []
    for _ in range(tensor_count):
        name = reader.string()
        shape = tuple(reader.number("Q") for _ in range(reader.number("I")))
        float_dtype = _FLOAT_TYPES.get(reader.number("I"))
        entries.append((name, shape, float_dtype, reader.number("Q")))

    # The offsets give the sizes of all types, also of those that llama.cpp will add.
    header_bytes = file.tell()
    padding = -header_bytes % metadata.get("general.alignment", ALIGNMENT)
    offsets = sorted(offset for *_, offset in entries)
    ends = dict(itertools.pairwise([*offsets, reader.file_bytes - header_bytes - padding]))
    if any(end < offset for offset, end in ends.items()):
        raise ValueError("it ends before its last tensor")
    tensors = [GgufTensor(name, shape, dtype, ends[offset] - offset) for name, shape, dtype, offset in entries]
    return GgufHeader(metadata, tokenizer_entries, tensors)


def parts_of(path: Path) -> list[Path]:
    """Returns the files of a model that llama-gguf-split has divided, or else only this one."""
    if not (found := _FIRST_PART.fullmatch(path.name)):
        return [path]
    stem, count = found.groups()
    return [path.with_name(f"{stem}-{number:05}-of-{count}.gguf") for number in range(1, int(count) + 1)]


def read_gguf_header(path: Path) -> GgufHeader:
    """Returns the header with the tensors of all the model's parts, or raises Unsupported."""
    headers = []
    for part in parts_of(path):
        try:
            with part.open("rb") as file:
                headers.append(_read_part(file))
        except (OSError, ValueError) as error:
            raise Unsupported(f"the tensors of {part.name} cannot be listed: {error}") from None
    return replace(headers[0], tensors=[tensor for header in headers for tensor in header.tensors])
