"""The parent's handle on one worker: send a request and block until it is answered, dead or overdue."""

import contextlib
import math
import os
import queue
import signal
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, NamedTuple

import psutil

from benchtrack import protocol
from benchtrack.instruments.environment import oom_kills
from benchtrack.instruments.memory.errors import sounds_out_of_memory
from benchtrack.protocol import Reply, Request
from benchtrack.results.result import Status
from benchtrack.runner.process_family import ProcessFamily
from benchtrack.spec.errors import BadInput
from benchtrack.spec.secrets import scrub
from benchtrack.spec.time_limits import LONGEST_WAIT_S, SETUP_LIMIT_S
from benchtrack.spec.workload import RuntimeName

_LOG_TAIL_BYTES = 8000
_TICK_S = 0.25
_IDLE_GRACE_S, _BUSY_GRACE_S = 10, 2
_KILLING = threading.RLock()  # ranks are called in threads, and share a fork server that tells their exit codes


class StepFailed(Exception):
    def __init__(self, status: Status, reason: str, traceback: str | None = None) -> None:
        super().__init__(reason)
        self.status, self.reason, self.traceback = status, reason, traceback


class NeedsRuntime(Exception):
    """The worker has ended, and what it did has to be done again with this runtime."""

    def __init__(self, runtime: RuntimeName) -> None:
        self.runtime = runtime


class SampleLimit(NamedTuple):
    seconds: float
    cause: str


class OutOfTime(Exception):
    """A worker's deadline has passed, and it has been ended."""


class Worker:
    def __init__(
        self, family: ProcessFamily, requests: IO[bytes], replies: IO[bytes], log: Path, reap: Callable[[], int | None]
    ) -> None:
        self.pid, self._family = family.pid, family
        self.alive = True
        self.deadline = math.inf  # by time.monotonic; unlike a time limit, it also holds for compiling and converting
        self.secrets: set[str] = set()  # its output may repeat them
        self.held_mib: dict[str, float] = {}  # by card, at its last answer
        self.on_findings: Callable[[protocol.Findings], None] = lambda findings: None
        self.on_activity: Callable[[str], None] = lambda activity: None
        self._requests, self._log, self._reap = requests, log, reap
        self._paused = self._is_busy = False
        self._left_s: float = SETUP_LIMIT_S
        self._oom_kills = oom_kills()
        # A thread and a queue, since Windows cannot wait on a pipe with a time limit.
        self._inbox: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._listener = threading.Thread(target=self._listen, args=[replies], daemon=True)
        self._listener.start()

    @property
    def pids(self) -> list[int]:
        return [self.pid]

    def _listen(self, replies: IO[bytes]) -> None:
        with replies, contextlib.suppress(OSError, ValueError):
            for message in protocol.receive(replies):
                self._inbox.put(message)
        self._inbox.put(None)

    def call(self, request: Request[Reply], limit: SampleLimit | None = None) -> Reply:
        if not self.alive:
            raise StepFailed("failed", "the worker had ended")
        self._set_paused(False)
        self._is_busy = True
        with contextlib.suppress(OSError):  # a dead worker shows as the end of its replies
            protocol.send(self._requests, request)
        if not isinstance(request, protocol.Resume):  # the parts of a sample share its limit
            self._left_s = limit.seconds if limit else SETUP_LIMIT_S
        answer = self._await_answer(limit)
        self._is_busy = False
        self._family.adopt(answer.detached)
        self.held_mib = answer.held_mib or self.held_mib
        self.on_findings(answer.findings)
        if not isinstance(failure := answer.reply, protocol.Failure):
            return answer.reply
        if failure.status == "bad_input":
            raise BadInput(failure.reason)
        raise StepFailed(failure.status, failure.reason, failure.traceback)

    def _next_message(self, limit_s: float) -> tuple[object, float]:
        """With the seconds that it took, less those in which this process was suspended. Raises queue.Empty."""
        waited_s = 0.0
        while True:
            began = time.monotonic()
            try:
                message = self._inbox.get(timeout=max(min(limit_s - waited_s, _TICK_S), 0))
            except queue.Empty:
                tick_s = time.monotonic() - began
                waited_s += tick_s if tick_s < 2 * _TICK_S else 0
                if waited_s >= limit_s:
                    raise
            else:
                return message, waited_s + min(time.monotonic() - began, _TICK_S)

    def _await_answer(self, limit: SampleLimit | None) -> protocol.Answer:
        clock = "running"
        while True:
            limits = {"running": self._left_s, "compiling": SETUP_LIMIT_S, "stopped": LONGEST_WAIT_S}
            try:
                message, waited_s = self._next_message(min(limits[clock], self.deadline - time.monotonic()))
            except queue.Empty:
                is_late = time.monotonic() >= self.deadline
                self.end()
                if is_late:
                    raise OutOfTime from None
                if clock == "running" and limit:
                    raise StepFailed(
                        "timeout", f"a sample took more than {limit.seconds:g} s ({limit.cause})"
                    ) from None
                if clock == "stopped":
                    raise StepFailed("timeout", f"downloading or converting took over {LONGEST_WAIT_S} s") from None
                raise StepFailed("timeout", f"loading, compiling or profiling took over {SETUP_LIMIT_S} s") from None
            if clock == "running":
                self._left_s -= waited_s
            match message:
                case protocol.Answer():
                    return message
                case protocol.RuntimeNeeded(runtime):
                    self._is_busy = False  # it is ending already
                    self.end()
                    raise NeedsRuntime(runtime)
                case protocol.Clock(state, activity):
                    clock = state
                    if activity:
                        self.on_activity(activity)
                case _:
                    raise self._death()

    def _death(self) -> StepFailed:
        output = ""
        with contextlib.suppress(OSError), self._log.open("rb") as log:
            log.seek(max(self._log.stat().st_size - 2 * _LOG_TAIL_BYTES, 0))
            output = scrub(log.read().decode(errors="replace"), self.secrets).strip()[-_LOG_TAIL_BYTES:]
        self._family.adopt_marked()
        code = self.kill()
        if code == -9 and (self._oom_kills is None or oom_kills() != self._oom_kills):
            return StepFailed("oom", "the system killed the worker for lack of memory")
        last_lines = output.split("Fatal Python error")[0].strip().splitlines()[-3:]
        if found := [line for line in last_lines if sounds_out_of_memory(line)]:
            return StepFailed("oom", found[-1].strip()[:300], output)
        if code is not None and code < 0:
            names = {number.value: number.name for number in signal.Signals}
            how = f"was killed by {names.get(-code, f'signal {-code}')}"
        else:
            how = "exited" if code is None else f"exited with code {code}"
            how += f"; its last output: {last_lines[-1][:300]}" if last_lines else ""
        return StepFailed("failed", f"the worker {how}", output or None)

    def pause(self) -> None:
        """Freezes it with its spinning threads, loaders and compilers until it is next asked."""
        self._set_paused(True)

    def _set_paused(self, paused: bool) -> None:
        if self.alive and paused != self._paused:
            self._paused = paused
            self._family.set_paused(paused)

    def private_bytes(self) -> int:
        """With the processes that it has started."""
        with contextlib.suppress(psutil.Error):
            family = [worker := psutil.Process(self.pid), *worker.children(recursive=True)]
            return sum(process.memory_full_info().uss for process in family)
        return 0

    def ask_to_end(self) -> None:
        if not self.alive or self._requests.closed:
            return
        self._family.adopt_descendants()
        self._set_paused(False)
        with contextlib.suppress(OSError):
            self._requests.close()
            if self._is_busy:
                os.kill(self.pid, signal.SIGTERM)

    def end(self) -> None:
        """Lets it clean up, for a few seconds at the most, and then kills what is left."""
        if not self.alive:
            return
        try:
            self.ask_to_end()
            self._listener.join(_BUSY_GRACE_S if self._is_busy else _IDLE_GRACE_S)
        finally:
            self.kill()

    def kill(self) -> int | None:
        """Ends it and its children, and returns its exit code once its memory is free."""
        with _KILLING:
            if not self.alive:
                return None
            self.alive = False
            self._family.end()
            with contextlib.suppress(OSError):
                self._requests.close()
            self._log.unlink(missing_ok=True)
            return self._reap()
