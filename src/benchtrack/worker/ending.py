"""This module ends a worker in order: the measured code's `finally` blocks, exit handlers and destructors all run.

Only the interpreter's own teardown is left out, which takes a third of a second with torch.
"""

import atexit
import contextlib
import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from pathlib import PurePath
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any, NoReturn

from benchtrack.instruments.imports import is_library, modules_not_inherited

_CHILD_WAIT_S = 0.5  # multiprocessing's children get this long to end by themselves
_last_steps: list[Callable[[], None]] = []


class Terminated(SystemExit):
    """The parent has cut a request short."""


def _terminate(number: int, frame: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise Terminated


def _drop_objects(namespace: dict[str, Any]) -> None:
    """Releases a module's objects, so that their destructors run. Code and plain data stay, for them to use."""
    for name, value in list(namespace.items()):
        is_code = issubclass(type(value), ModuleType | type | FunctionType | BuiltinFunctionType)
        if not is_code and not issubclass(type(value), str | int | float | PurePath) and not name.startswith("__"):
            namespace[name] = None


def _terminate_children() -> None:
    if multiprocessing := sys.modules.get("multiprocessing"):
        for child in multiprocessing.active_children():
            child.terminate()


def _run_last_steps() -> None:
    if not _last_steps:  # it never became a worker, and its exit code says why
        return
    try:
        for step in _last_steps:
            step()
        for _, module, file in modules_not_inherited():
            if not is_library(file):
                _drop_objects(vars(module))
        gc.collect()
        sys.stdout.flush()
    finally:
        os._exit(0)


def end_now() -> NoReturn:
    """Runs the exit handlers and exits. Unlike Python it waits for no thread, and for children only a moment."""
    with contextlib.suppress(RuntimeError):  # there may be no memory for a thread
        threading.Timer(_CHILD_WAIT_S, _terminate_children).start()
    atexit._run_exitfuncs()
    os._exit(0)


def _forget_in_child() -> None:
    _last_steps.clear()
    if signal.getsignal(signal.SIGTERM) is _terminate:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def end_in_order(last_step: Callable[[], None]) -> None:
    """Makes SIGTERM unwind the stack from now on, and has `last_step` called after the exit handlers."""
    _last_steps.append(last_step)
    signal.signal(signal.SIGTERM, _terminate)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=_forget_in_child)


# It is registered before any library's handler, since exit handlers run in reverse.
atexit.register(_run_last_steps)
