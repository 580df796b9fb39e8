"""The files that a process has mapped: libraries, which are no part of a figure, and data, such as weights."""

import contextlib
import gc
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_HEADING = re.compile(r"^([0-9a-f]+)-([0-9a-f]+) (\S{4}) \S+ \S+ [1-9]\d* +(.*)\n((?:[A-Z].*\n)*)", re.M)
_OF_THE_SYSTEM = re.compile(r"^(/usr)?/lib(64)?/|\.so(\.[\d.]+)?$")


class Mapping(NamedTuple):
    addresses: range
    path: str
    is_library: bool
    details: str  # its lines in smaps

    def bytes_of(self, field: str) -> int:
        found = re.search(rf"^{field}: +(\d+) kB", self.details, re.M)
        return int(found[1]) * 1024 if found else 0


def file_mappings(pid: int | str = "self", table: str = "maps") -> list[Mapping]:
    """`smaps` also has the sizes, and takes ten times as long. Empty without Linux."""
    try:
        rows = _HEADING.findall(Path(f"/proc/{pid}/{table}").read_text(errors="replace"))
    except OSError:
        return []
    with_code = {path for _, _, permissions, path, _ in rows if "x" in permissions}
    return [
        Mapping(
            range(int(start, 16), int(end, 16)), path, path in with_code or bool(_OF_THE_SYSTEM.search(path)), details
        )
        for start, end, _, path, details in rows
    ]


def maps_data(pid: int | str = "self") -> bool:
    return not all(mapping.is_library for mapping in file_mappings(pid))


def _weights() -> Iterator[tuple[int, int]]:
    """The address and the bytes of each parameter and buffer of every torch module."""
    if "torch" not in sys.modules:
        return
    module_class = sys.modules["torch"].nn.Module
    for module in (found for found in gc.get_objects() if issubclass(type(found), module_class)):
        for tensor in (*vars(module).get("_parameters", {}).values(), *vars(module).get("_buffers", {}).values()):
            # It may be None, lazy, sparse or fake.
            with contextlib.suppress(AttributeError, RuntimeError, ValueError):
                yield tensor.data_ptr(), tensor.nbytes


def resident_beyond_use() -> int:
    """The resident bytes of mapped files that a figure leaves out. It is negative where weights are yet to be read.

    Other data counts as far as it has been read. Weights count whole, as they would after a copy: a forward pass reads
    few rows of an embedding. The rest of their checkpoint does not count, since it may have been converted.
    """
    weights, beyond = dict(sorted(_weights())), 0
    for mapping in file_mappings(table="smaps"):
        if mapping.is_library:
            beyond += mapping.bytes_of("Rss") - mapping.bytes_of("Anonymous")
        elif in_use := sum(size for address, size in weights.items() if address in mapping.addresses):
            beyond += mapping.bytes_of("Rss") - min(in_use, len(mapping.addresses))
    return beyond
