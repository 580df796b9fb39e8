"""Makes a load read from the disk, and checks that it did."""

import contextlib
import os
import re
from collections.abc import Sequence
from pathlib import Path


def _bytes_read_from_disk() -> int | None:
    try:
        match = re.search(r"^read_bytes: (\d+)$", Path("/proc/self/io").read_text(), re.M)
    except OSError:
        return None
    return int(match[1]) if match else None


class ColdRead:
    """Asks the OS to forget these files. It keeps those in a RAM disk or mapped by another process."""

    def __init__(self, files: Sequence[Path]) -> None:
        self._size = sum(file.stat().st_size for file in files)
        for path in files:
            # Only Linux has these calls.
            with contextlib.suppress(OSError, AttributeError), path.open("rb") as file:
                os.fdatasync(file.fileno())  # pages that are not yet written cannot be dropped
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        self._before = _bytes_read_from_disk()

    def outcome(self) -> str:
        after = _bytes_read_from_disk()
        if after is None or self._before is None:
            return "unknown"
        return "cold" if after - self._before >= 0.75 * self._size else "warm"
