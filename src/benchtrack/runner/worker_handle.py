"""The parent's handle on one worker: ask for a step and block until it is done, dead or overdue."""

import contextlib
import os
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

import psutil

from benchtrack.core import channel
from benchtrack.core.errors import BadInput
from benchtrack.core.memory_errors import sounds_out_of_memory
from benchtrack.core.result import Status
from benchtrack.measure.host import oom_kills
from benchtrack.runner.reaper import kill_group

SETUP_LIMIT_S = 3600  # for loading and for compiling
SAMPLE_STEPS = ("sample", "next_unit")
_LOG_TAIL_BYTES = 8000


class StepFailed(Exception):
    def __init__(self, status: Status, reason: str, traceback: str | None = None) -> None:
        super().__init__(reason)
        self.status, self.reason, self.traceback = status, reason, traceback


class Worker:
    def __init__(
        self, pid: int, requests: IO[bytes], replies: IO[bytes], log: Path, reap: Callable[[], int | None]
    ) -> None:
        self.pid = pid
        self.alive = True
        self.on_findings: Callable[[dict[str, Any]], None] = lambda findings: None
        self.on_activity: Callable[[str], None] = lambda activity: None
        self._requests, self._log, self._reap = requests, log, reap
        self._paused = False
        self._oom_kills = oom_kills()
        # A thread and a queue, since Windows cannot wait on a pipe with a time limit.
        self._inbox: queue.SimpleQueue[channel.Message | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, args=[replies], daemon=True).start()

    def _listen(self, replies: IO[bytes]) -> None:
        with replies, contextlib.suppress(OSError, ValueError):
            for message in channel.receive(replies):
                self._inbox.put(message)
        self._inbox.put(None)

    def ask(self, step: str, limit: float = SETUP_LIMIT_S, **arguments: Any) -> Any:
        self._set_paused(False)
        with contextlib.suppress(OSError):  # a dead worker shows as the end of its replies
            channel.send(self._requests, {"step": step, **arguments})
        reply = self._await_reply(step, limit)
        self.on_findings(reply["findings"])
        if reply.get("status") == "bad_input":
            raise BadInput(reply["reason"])
        if "status" in reply:
            raise StepFailed(reply["status"], reply["reason"], reply["traceback"])
        return reply["value"]

    def _await_reply(self, step: str, limit: float) -> channel.Message:
        left, clock = limit, "resume"
        while True:
            began = time.monotonic()
            try:
                message = self._inbox.get(
                    timeout={"resume": max(left, 0), "compile": SETUP_LIMIT_S, "stop": None}[clock]
                )
            except queue.Empty:
                self.kill()
                if clock == "resume" and step in SAMPLE_STEPS:
                    raise StepFailed("timeout", f"a sample took more than {limit:g} s (--timeout)") from None
                raise StepFailed("timeout", f"loading, compiling or profiling took over {SETUP_LIMIT_S} s") from None
            if message is None:
                raise self._death()
            if "clock" not in message:
                return message
            if clock == "resume":
                left -= time.monotonic() - began
            clock = message["clock"]
            if "activity" in message:
                self.on_activity(message["activity"])

    def _death(self) -> StepFailed:
        output = ""
        with contextlib.suppress(OSError), self._log.open("rb") as log:
            log.seek(max(self._log.stat().st_size - _LOG_TAIL_BYTES, 0))
            output = log.read().decode(errors="replace").strip()
        code = self.kill()
        if code == -9 and (self._oom_kills is None or oom_kills() != self._oom_kills):
            return StepFailed("oom", "the system killed the worker for lack of memory")
        last_lines = output.split("Fatal Python error")[0].strip().splitlines()[-3:]
        if found := [line for line in last_lines if sounds_out_of_memory(line)]:
            return StepFailed("oom", found[-1].strip()[:300], output)
        if code is not None and code < 0:
            names = {number.value: number.name for number in signal.Signals}
            return StepFailed(
                "failed", f"the worker was killed by {names.get(-code, f'signal {-code}')}", output or None
            )
        said = f"; its last output: {last_lines[-1][:300]}" if last_lines else ""
        return StepFailed(
            "failed", f"the worker exited{'' if code is None else f' with code {code}'}{said}", output or None
        )

    def pause(self) -> None:
        """Freezes it with its spinning threads, loaders and compilers until it is next asked."""
        self._set_paused(True)

    def _set_paused(self, paused: bool) -> None:
        if self.alive and paused != self._paused:
            self._paused = paused
            with contextlib.suppress(OSError, psutil.Error):
                if sys.platform == "win32":
                    (psutil.Process.suspend if paused else psutil.Process.resume)(psutil.Process(self.pid))
                else:
                    os.killpg(self.pid, signal.SIGSTOP if paused else signal.SIGCONT)

    def private_bytes(self) -> int:
        with contextlib.suppress(psutil.Error):
            return int(psutil.Process(self.pid).memory_full_info().uss)
        return 0

    def kill(self) -> int | None:
        """Ends it and its children, and returns its exit code once its memory is free."""
        if not self.alive:
            return None
        self.alive = False
        kill_group(self.pid)
        with contextlib.suppress(OSError):
            self._requests.close()
        self._log.unlink(missing_ok=True)
        return self._reap()
