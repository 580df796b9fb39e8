"""Reads the vertices of a PLY file. The usual library, plyfile, is under the GPL."""

import codecs
import io
import itertools
import os
from dataclasses import dataclass, field
from typing import IO, Any, NamedTuple

import numpy as np

from benchtrack.spec.errors import BadInput

MAX_VERTICES = 200_000_000
_LONGEST_HEADER_BYTES = 2**20
_BYTE_ORDERS = {"ascii": "", "binary_little_endian": "<", "binary_big_endian": ">"}
_NUMPY_TYPES = {"char": "i1", "uchar": "u1", "short": "i2", "ushort": "u2", "int": "i4", "uint": "u4"}
_NUMPY_TYPES |= {"float": "f4", "double": "f8", "float32": "f4", "float64": "f8"}
_NUMPY_TYPES |= {f"{sign}int{8 * size}": f"{sign or 'i'}{size}" for sign in ("", "u") for size in (1, 2, 4, 8)}


class Vertices(NamedTuple):
    columns: dict[str, Any]  # each property's values
    types: dict[str, str]  # each property's declared type, as a NumPy code


@dataclass
class _Element:
    name: str
    count: int
    columns: list[tuple[str, str]] = field(default_factory=list)
    has_list: bool = False


def _read_header(file: IO[bytes]) -> tuple[str, list[_Element]]:
    first = file.readline(64).removeprefix(codecs.BOM_UTF8).strip().lower()
    if first != b"ply":
        raise ValueError("it does not start with `ply`" if file.tell() else "it is empty")
    order = None
    elements: list[_Element] = []
    while file.tell() < _LONGEST_HEADER_BYTES and (line := file.readline(_LONGEST_HEADER_BYTES)):
        match line.decode("latin-1").lower().split():
            case ["end_header"] if order is not None:
                return order, elements
            case ["format", form, _] if form in _BYTE_ORDERS:
                order = _BYTE_ORDERS[form]
            case ["element", name, count] if count.isascii() and count.isdecimal():
                elements.append(_Element(name, int(count)))
            case ["property", "list", _, _, _] if elements:
                elements[-1].has_list = True
            case ["property", kind, name] if elements and kind in _NUMPY_TYPES:
                # What follows a list has no fixed place in a row.
                if not elements[-1].has_list:
                    elements[-1].columns.append((name, _NUMPY_TYPES[kind]))
            case words if not words or words[0].startswith(("comment", "obj_info")):
                pass
            case _:
                raise ValueError(f"its header has the unexpected line {line.strip()[:60].decode('latin-1')!r}")
    raise ValueError("its header has no end_header")


def _read_text_rows(file: IO[bytes], skip: int, vertices: _Element) -> dict[str, Any]:
    lines = (line for line in io.TextIOWrapper(file, "latin-1") if line.strip())
    rows = list(itertools.islice(lines, skip, skip + vertices.count))
    if len(rows) < vertices.count:
        raise ValueError(f"it ends after {len(rows):,} of its {vertices.count:,} vertices")
    columns = range(len(vertices.columns)) if vertices.has_list else None
    table = np.loadtxt(rows, ndmin=2, comments=None, usecols=columns)
    if table.shape[1] != len(vertices.columns):
        raise ValueError(f"its vertices have {table.shape[1]} values, and its header names {len(vertices.columns)}")
    return {name: table[:, index] for index, (name, _) in enumerate(vertices.columns)}


def _read(file: IO[bytes], size: int) -> Vertices:
    order, elements = _read_header(file)
    before = list(itertools.takewhile(lambda element: element.name != "vertex", elements))
    if len(before) == len(elements) or not (vertices := elements[len(before)]).count or not vertices.columns:
        raise ValueError("it has no vertices")
    if vertices.count > MAX_VERTICES:
        raise ValueError(f"it has {vertices.count:,} vertices, and the limit is {MAX_VERTICES:,}")
    types = dict(vertices.columns)
    if not order:
        rows_before = min(sum(element.count for element in before), size)
        return Vertices(_read_text_rows(file, rows_before, vertices), types)
    if any(element.has_list and element.count for element in (*before, vertices)):
        raise ValueError("it is binary and has a list in or before its vertices; save it with the vertices first")
    start = file.tell() + sum(element.count * sum(int(kind[1]) for _, kind in element.columns) for element in before)
    row = np.dtype([(name, order + kind) for name, kind in vertices.columns])
    if start + vertices.count * row.itemsize > size:
        raise ValueError(f"it ends after {max(size - start, 0) // row.itemsize:,} of its {vertices.count:,} vertices")
    file.seek(start)
    table = np.frombuffer(file.read(vertices.count * row.itemsize), row)
    return Vertices({name: table[name] for name in types}, types)


def read_vertices(path: str) -> Vertices:
    try:
        with open(path, "rb") as file:
            return _read(file, os.path.getsize(path))
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise BadInput(f"cannot read {path} as PLY: {error}") from None
