"""This is the worker's loop: it reads a request, carries it out, and answers."""

import contextlib
import faulthandler
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any, NoReturn

from benchtrack import protocol
from benchtrack.instruments.memory import process_tree
from benchtrack.instruments.memory.errors import status_for_error
from benchtrack.spec.errors import BadInput, one_line
from benchtrack.spec.secrets import scrub
from benchtrack.spec.workload import RuntimeName
from benchtrack.worker.ending import Terminated, end_in_order, end_now
from benchtrack.worker.request_handler import RequestHandler

_MAX_TRACEBACK_LENGTH = 8000
# These are the libraries that each runtime has not seeded, nor limited to its threads.
_UNPREPARED: dict[RuntimeName, tuple[RuntimeName, ...]] = {
    "python": ("numpy", "torch"),
    "numpy": ("torch",),
    "torch": (),
}


class _ImportGuard:
    """This finder notices when the measured code imports a library that the worker's runtime has not prepared.

    Such a library would be unseeded, on other threads, and counted as the code's own memory. So the worker ends, and
    the parent starts it again with the runtime that it needs.
    """

    def __init__(self, runtime: RuntimeName, on_import: Callable[[RuntimeName], NoReturn]) -> None:
        self._guarded = _UNPREPARED[runtime]
        self._on_import = on_import
        self._pid = os.getpid()

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        # It waits for a submodule, since libraries also look for a package without importing it.
        for package in self._guarded:
            if name.startswith(f"{package}.") and os.getpid() == self._pid:
                self._on_import(package)


def _take_standard_streams() -> tuple[IO[bytes], IO[bytes]]:
    """Moves the channel out of the way of whatever the measured code prints or reads."""
    requests = os.dup(0)
    replies = os.dup(1)
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(2, 1)

    def drop_channel() -> None:
        # A loader's process that kept it open would hide this process's death from the parent.
        for descriptor in (requests, replies):
            os.dup2(nothing, descriptor, inheritable=False)

    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=drop_channel)
    # The replies stay open until the process is gone, which is how the parent learns of that.
    return os.fdopen(requests, "rb"), os.fdopen(replies, "wb", closefd=False)


def _failure(error: BaseException) -> protocol.Failure:
    trace = scrub(traceback.format_exc())[-_MAX_TRACEBACK_LENGTH:]
    failure = protocol.Failure(status_for_error(error), one_line(error), trace)
    if failure.status == "failed" and isinstance(error, BadInput):
        failure.status = "bad_input"
    elif failure.status in ("unsupported", "timeout"):
        failure.traceback = None
    return failure


def main(runtime: RuntimeName) -> None:
    requests, replies = _take_standard_streams()
    faulthandler.enable()
    # When memory runs out the kernel should kill a worker, not the parent that holds the results.
    with contextlib.suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")

    def ask_for(needed: RuntimeName) -> NoReturn:
        protocol.send(replies, protocol.RuntimeNeeded(needed))
        end_now()

    if runtime != "torch":
        sys.meta_path.insert(0, _ImportGuard(runtime, ask_for))
    incoming = protocol.receive(requests)

    def hand_over() -> None:
        protocol.send(replies, protocol.Response(protocol.HandedOver(), protocol.RunMetadata(), []))
        if not isinstance(next(incoming, None), protocol.Resume):
            raise Terminated

    steps = RequestHandler(runtime, lambda message: protocol.send(replies, message), hand_over)
    process_tree.adopt_orphans()
    end_in_order(steps.close)
    with contextlib.suppress(Terminated):
        _serve(steps, incoming, replies)
    end_now()


def _serve(steps: RequestHandler, requests: Iterator[protocol.Request[Any]], replies: IO[bytes]) -> None:
    for request in requests:
        try:
            reply = steps.handle(request)
        except Terminated:
            raise
        except BaseException as error:  # the measured code may call sys.exit
            reply = _failure(error)
        with contextlib.suppress(OSError, ValueError):
            sys.stdout.flush()
        # Not between samples, where looking would cool the caches, and a loader's processes would work on.
        detached = [] if isinstance(request, protocol.TakeSample | protocol.Rewarm) else process_tree.detached()
        protocol.send(replies, protocol.Response(reply, steps.take_findings(), detached, steps.held_mib()))
