"""The worker's loop: read a step, do it, answer."""

import contextlib
import faulthandler
import os
import sys
import traceback
from pathlib import Path
from typing import IO

from benchtrack.core import channel
from benchtrack.core.errors import BadInput, Unsupported, WorkFailed, one_line
from benchtrack.core.memory_errors import is_out_of_memory


def _take_standard_streams() -> tuple[IO[bytes], IO[bytes]]:
    """Moves the channel out of the way of whatever the measured code prints or reads."""
    requests, replies = os.dup(0), os.dup(1)
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(2, 1)

    def drop_channel() -> None:
        # A loader's process that kept it open would hide this process's death from the parent.
        for descriptor in (requests, replies):
            os.dup2(nothing, descriptor, inheritable=False)

    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=drop_channel)
    return os.fdopen(requests, "rb"), os.fdopen(replies, "wb")


def _status(error: BaseException) -> str:
    if is_out_of_memory(error):
        return "oom"
    if isinstance(error, BadInput):
        return "bad_input"
    return "unsupported" if isinstance(error, Unsupported) else "failed"


def main() -> None:
    requests, replies = _take_standard_streams()
    faulthandler.enable()
    # When memory runs out the kernel should kill a worker, not the parent that holds the results.
    with contextlib.suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")

    steps = None
    for request in channel.receive(requests):
        try:
            if steps is None:
                try:
                    from benchtrack.worker.steps import Steps
                except ImportError as error:
                    raise WorkFailed(f"{sys.executable} cannot import torch: {one_line(error)}") from error
                steps = Steps(lambda message: channel.send(replies, message))
            reply = {"value": getattr(steps, request.pop("step"))(**request)}
        except BaseException as error:  # the measured code may call sys.exit
            reply = {
                "status": _status(error),
                "reason": one_line(error),
                "traceback": traceback.format_exc()[-8000:],
            }
        with contextlib.suppress(OSError, ValueError):
            sys.stdout.flush()
        channel.send(replies, reply | {"findings": steps.take_findings() if steps else {}})
    os._exit(0)
