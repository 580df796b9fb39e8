"""This module makes folders read-only for a process and its children, whoever owns them and whichever library writes.

Linux has two ways, and many machines allow only one. Containers and Ubuntu refuse a process mounts of its own,
and kernels before 6.2 have no Landlock that covers truncating. This file also runs as a script, to try a way,
so it imports only the standard library.
"""

import contextlib
import ctypes
import functools
import os
import struct
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

_CLONE_NEWNS = 0x20000
_CLONE_NEWUSER = 0x10000000
_MS_RDONLY = 1
_MS_REMOUNT = 32
_MS_BIND = 4096
_MS_REC = 16384
_MS_SLAVE = 1 << 19
_LOCKED_MOUNT_FLAGS = 2 | 4 | 8  # nosuid, nodev and noexec, which a user may not drop

# These system calls have the same numbers on every architecture.
_LANDLOCK_CREATE_RULESET = 444
_LANDLOCK_ADD_RULE = 445
_LANDLOCK_RESTRICT_SELF = 446
_PATH_BENEATH = 1
_PR_SET_NO_NEW_PRIVS = 38
_CHANGING_A_FILE = 1 << 1 | 1 << 14  # writing and truncating
_CHANGING_A_FOLDER = _CHANGING_A_FILE | sum(1 << bit for bit in range(4, 14))  # removing, making and moving entries

_TRIAL_LIMIT_S = 60


def _libc(function: str, *arguments: int | bytes | None) -> int:
    """Calls a function of the C library, and raises OSError if it fails."""
    typed = [ctypes.c_long(one) if isinstance(one, int) else one for one in arguments]
    if (result := getattr(ctypes.CDLL(None, use_errno=True), function)(*typed)) < 0:
        raise OSError(ctypes.get_errno(), f"{function}: {os.strerror(ctypes.get_errno())}")
    return result


def _enter_own_mount_namespace() -> None:
    user = os.geteuid()
    group = os.getegid()
    try:
        _libc("unshare", _CLONE_NEWNS)
    except PermissionError:
        _libc("unshare", _CLONE_NEWNS | _CLONE_NEWUSER)
        Path("/proc/self/setgroups").write_text("deny")
        Path("/proc/self/uid_map").write_text(f"{user} {user} 1")
        Path("/proc/self/gid_map").write_text(f"{group} {group} 1")
    _libc("mount", None, b"/", None, _MS_REC | _MS_SLAVE, None)  # so that no other process sees our mounts


def _protect_by_mounts(protected: Sequence[Path], writable: Sequence[Path]) -> None:
    _enter_own_mount_namespace()
    for path in map(os.fsencode, (*writable, *protected)):
        _libc("mount", path, path, None, _MS_BIND | _MS_REC, None)
    for path in map(os.fsencode, protected):
        kept = os.statvfs(path).f_flag & _LOCKED_MOUNT_FLAGS
        _libc("mount", None, path, None, _MS_REMOUNT | _MS_BIND | _MS_RDONLY | kept, None)
    os.chdir(os.getcwd())  # the current folder is still that of the earlier mount


def _unprotected_paths(protected: Sequence[Path]) -> Iterator[Path]:
    """Yields the largest parts of the file system that hold nothing protected, since Landlock can only allow."""
    closed = set(protected)
    above = {folder for path in protected for folder in path.parents}
    for folder in above:
        if closed.isdisjoint((folder, *folder.parents)):
            with contextlib.suppress(OSError):
                yield from set(folder.iterdir()) - above - closed


def _protect_by_landlock(protected: Sequence[Path], writable: Sequence[Path]) -> None:
    """Protects the paths with Landlock. A folder above a protected one then takes no new entries either."""
    handled = struct.pack("=Q", _CHANGING_A_FOLDER)
    rules = _libc("syscall", _LANDLOCK_CREATE_RULESET, handled, len(handled), 0)
    for path in (*_unprotected_paths(protected), *writable):
        with contextlib.suppress(OSError):  # it has gone, or is not ours to open
            if not path.is_symlink():
                descriptor = os.open(path, os.O_PATH)
                rule = struct.pack("=Qi", _CHANGING_A_FOLDER if path.is_dir() else _CHANGING_A_FILE, descriptor)
                try:
                    _libc("syscall", _LANDLOCK_ADD_RULE, rules, _PATH_BENEATH, rule, 0)
                finally:
                    os.close(descriptor)
    _libc("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    _libc("syscall", _LANDLOCK_RESTRICT_SELF, rules, 0)
    os.close(rules)


METHODS: dict[str, Callable[[Sequence[Path], Sequence[Path]], None]] = {
    "mounts": _protect_by_mounts,
    "landlock": _protect_by_landlock,
}


def protect(method: str, protected: Sequence[str], writable: Sequence[str]) -> None:
    """Protects these paths but for the writable folders in them. Call it before any thread starts."""
    paths = [Path(path).resolve() for path in protected]
    folders = [Path(path).resolve() for path in writable]
    METHODS[method](paths, [folder for folder in folders if any(map(folder.is_relative_to, paths))])


def _works(method: str) -> bool:
    """Tries a method in a process of its own, since an attempt cannot be undone."""
    with tempfile.TemporaryDirectory(prefix="benchtrack-") as folder, contextlib.suppress(subprocess.TimeoutExpired):
        trial = [sys.executable, "-I", "-S", __file__, method, folder]
        return subprocess.run(trial, capture_output=True, timeout=_TRIAL_LIMIT_S).returncode == 0
    return False


@functools.cache
def working_method() -> str | None:
    """Returns the first of `METHODS` that this machine allows."""
    return next(filter(_works, METHODS), None) if sys.platform == "linux" else None


def _run_trial(method: str, folder: str) -> None:
    protect(method, [folder], [])
    with contextlib.suppress(OSError):
        Path(folder, "trial").touch()
        sys.exit("the folder can still be written")


if __name__ == "__main__":
    _run_trial(*sys.argv[1:])
