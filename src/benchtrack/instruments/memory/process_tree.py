"""This module finds the processes that the measured code has started, and their memory. Only Linux shows any."""

import contextlib
import ctypes
import os
import re
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from benchtrack.instruments.memory.mappings import file_mappings, maps_data

_PR_SET_CHILD_SUBREAPER = 36
_POLL_S = 0.005


def adopt_orphans() -> None:
    """Makes this process the parent of any descendant that detaches itself, so that it can still be found."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def has_children() -> bool:
    if sys.platform == "linux":
        with contextlib.suppress(ChildProcessError):
            os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
            return True
    return False


def ended_children_faults() -> int:
    """Returns the page faults of all children that have ended. The number rises whenever one ends."""
    if sys.platform != "linux":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_minflt


def descendants() -> Iterator[int]:
    """Yields the ids of all living descendants, except for torch.compile's workers, which are no part of the work."""
    if not has_children():
        return
    children: dict[int, list[int]] = {}
    for name in filter(str.isdecimal, os.listdir("/proc")):
        with contextlib.suppress(OSError, ValueError):
            state, parent = Path(f"/proc/{name}/stat").read_bytes().rpartition(b")")[2].split()[:2]
            if state != b"Z":  # a zombie has ended
                children.setdefault(int(parent), []).append(int(name))
    waiting = list(children.get(os.getpid(), ()))
    while waiting:
        pid = waiting.pop()
        with contextlib.suppress(OSError):
            if b"_inductor/compile_worker" not in Path(f"/proc/{pid}/cmdline").read_bytes():
                waiting += children.get(pid, ())
                yield pid


def detached() -> list[int]:
    """Returns the descendants that have left this process's group."""
    found = []
    for pid in descendants():
        with contextlib.suppress(OSError):
            if os.getpgid(pid) != os.getpgrp():
                found.append(pid)
    return found


def _proc_field(pid: int, file: str, name: str) -> int:
    found = re.search(rf"^{name}:\s+(\d+)", Path(f"/proc/{pid}/{file}").read_text(errors="replace"), re.M)
    return int(found[1]) if found else 0


def _own_anonymous_kib(pid: int) -> int:
    """Returns a process's anonymous memory, less its parent's if it is a fork.

    Its private pages would leave out what it shares with its own children.
    """
    parent = _proc_field(pid, "status", "PPid")
    is_a_fork = Path(f"/proc/{pid}/auxv").read_bytes() == Path(f"/proc/{parent}/auxv").read_bytes()
    return _proc_field(pid, "status", "RssAnon") - (_proc_field(parent, "status", "RssAnon") if is_a_fork else 0)


def _written_bytes(pid: int) -> int:
    """Returns the memory that a process has written. What it still shares after a fork counts as its parent's."""
    try:
        return 1024 * max(_proc_field(pid, "smaps_rollup", "Private_Dirty"), _own_anonymous_kib(pid))
    except OSError:
        return 0


def own_bytes(pids: Iterable[int]) -> int:
    """Returns what these processes have written, plus the data that they have mapped and this process has not.

    A file's pages are shared as soon as anyone else maps them, such as another variant's server. They count once.
    """
    total = 0
    shared: dict[str, int] = {}  # bytes by file
    for pid in pids:
        data = [one for one in file_mappings(pid, "smaps") if not one.is_library] if maps_data(pid) else []
        total += _written_bytes(pid) + sum(mapping.bytes_of("Private_Clean") for mapping in data)
        for path in {mapping.path for mapping in data}:
            size = sum(one.bytes_of("Shared_Clean") + one.bytes_of("Shared_Dirty") for one in data if one.path == path)
            shared[path] = max(shared.get(path, 0), size)
    ours = {mapping.path for mapping in file_mappings()} if shared else set()
    return total + sum(size for path, size in shared.items() if path not in ours)


def peak_bytes_during(work: Callable[[], object]) -> int:
    """Runs `work`, and returns the peak of all descendants together. The polling slows it, so it must not be timed."""
    done = threading.Event()
    totals = [0]

    def watch() -> None:
        before: set[int] = set()
        while not done.wait(_POLL_S):
            # A process counts from the second look on. Until it execs, a child of vfork shows its parent's memory.
            now = set(descendants())
            totals.append(own_bytes(now & before))
            before = now

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        work()
    finally:
        done.set()
        watcher.join()
    return max(totals)
