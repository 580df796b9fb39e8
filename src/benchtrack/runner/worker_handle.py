"""The parent's handle on one worker sends a request, and blocks until the worker answers, dies or is overdue."""

import contextlib
import math
import os
import queue
import signal
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import IO, NamedTuple

import psutil

from benchtrack import protocol
from benchtrack.instruments.environment import oom_kills
from benchtrack.instruments.interference.counters import InterferenceMonitor
from benchtrack.instruments.memory.errors import mentions_out_of_memory
from benchtrack.protocol import Reply, Request
from benchtrack.results.result import Status
from benchtrack.runner.process_family import ProcessFamily
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import BadInput
from benchtrack.spec.secrets import scrub
from benchtrack.spec.time_limits import MAX_WAIT_S, SETUP_LIMIT_S
from benchtrack.spec.values import MIB
from benchtrack.spec.workload import RuntimeName

_LOG_TAIL_BYTES = 8000
_TICK_S = 0.25  # a wait comes in ticks, so that a much longer one shows that the parent was suspended
_IDLE_GRACE_S = 10  # an idle worker gets this long to clean up
_BUSY_GRACE_S = 2  # a worker that is in a request may never get to clean up
_KILLING = threading.RLock()  # ranks are called in threads, and share a fork server that tells their exit codes


class StepFailed(Exception):
    """A request has failed, or its worker has died or timed out."""

    def __init__(self, status: Status, reason: str, traceback: str | None = None) -> None:
        super().__init__(reason)
        self.status = status
        self.reason = reason
        self.traceback = traceback


class NeedsRuntime(Exception):
    """The worker has ended, and what it did has to be done again with this runtime."""

    def __init__(self, runtime: RuntimeName) -> None:
        self.runtime = runtime


class SampleLimit(NamedTuple):
    seconds: float
    cause: str  # what has set the limit, for the message


class OutOfTime(Exception):
    """A worker's deadline has passed, and it has been ended."""


class _Received(NamedTuple):
    message: object
    waited_s: float  # this excludes the time in which this process was suspended


class Worker:
    def __init__(
        self, family: ProcessFamily, requests: IO[bytes], replies: IO[bytes], log: Path, reap: Callable[[], int | None]
    ) -> None:
        self.pid = family.pid
        self.alive = True
        self.held_mib: dict[str, float] = {}  # the memory that it held on each GPU at its last response
        self._family = family
        self._secrets: set[str] = set()
        self._on_findings: Callable[[protocol.RunMetadata], None] = lambda findings: None
        self._progress = Progress()
        self._on_scored: Callable[[int, int], None] = lambda done, total: None
        self._requests = requests
        self._log = log
        self._reap = reap
        self._paused = False
        self._is_busy = False
        self._left_s: float = SETUP_LIMIT_S
        self._oom_kills = oom_kills()
        # A thread reads the replies into a queue, since Windows cannot wait on a pipe with a time limit.
        self._inbox: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._listener = threading.Thread(target=self._listen, args=[replies], daemon=True)
        self._listener.start()

    def hide(self, secrets: Iterable[str]) -> None:
        """Keeps these secrets out of what is quoted from the worker's output."""
        self._secrets.update(secrets)

    def report_to(self, on_findings: Callable[[protocol.RunMetadata], None], progress: Progress) -> None:
        self._on_findings = on_findings
        self._progress = progress

    def report_scored_to(self, on_scored: Callable[[int, int], None]) -> None:
        self._on_scored = on_scored

    def watch_interference(self) -> InterferenceMonitor:
        return InterferenceMonitor(self.pid)

    def _listen(self, replies: IO[bytes]) -> None:
        try:
            with replies, contextlib.suppress(OSError, ValueError):
                for message in protocol.receive(replies):
                    self._inbox.put(message)
        finally:  # an upgrade during a run makes replies unreadable, and `call` must not wait for them
            self._inbox.put(None)

    def call(self, request: Request[Reply], limit: SampleLimit | None = None, deadline: float = math.inf) -> Reply:
        """Sends a request, and returns the worker's reply.

        Unlike a time limit, the `deadline` (by time.monotonic) also holds for compiling and converting.
        """
        if not self.alive:
            raise StepFailed("failed", "the worker had ended")
        self._set_paused(False)
        self._is_busy = True
        with contextlib.suppress(OSError):  # a dead worker shows as the end of its replies
            protocol.send(self._requests, request)
        if not isinstance(request, protocol.Resume):  # the parts of a sample share its limit
            self._left_s = limit.seconds if limit else SETUP_LIMIT_S
        response = self._await_response(limit, deadline)
        self._is_busy = False
        self._family.adopt(response.detached)
        if response.held_mib:
            self.held_mib = response.held_mib
        self._on_findings(response.findings)
        if not isinstance(failure := response.reply, protocol.Failure):
            return response.reply
        if failure.status == "bad_input":
            raise BadInput(failure.reason)
        raise StepFailed(failure.status, failure.reason, failure.traceback)

    def _next_message(self, limit_s: float) -> _Received:
        """Raises queue.Empty when the limit has passed."""
        waited_s = 0.0
        while True:
            began = time.monotonic()
            try:
                message = self._inbox.get(timeout=max(min(limit_s - waited_s, _TICK_S), 0))
            except queue.Empty:
                tick_s = time.monotonic() - began
                if tick_s < 2 * _TICK_S:
                    waited_s += tick_s
                if waited_s >= limit_s:
                    raise
            else:
                return _Received(message, waited_s + min(time.monotonic() - began, _TICK_S))

    def _await_response(self, limit: SampleLimit | None, deadline: float) -> protocol.Response:
        clock = "running"
        is_downloading = False
        while True:
            limits = {"running": self._left_s, "compiling": SETUP_LIMIT_S, "stopped": MAX_WAIT_S}
            try:
                message, waited_s = self._next_message(min(limits[clock], deadline - time.monotonic()))
            except queue.Empty:
                is_late = time.monotonic() >= deadline
                self.end()
                if is_late:
                    raise OutOfTime from None
                if clock == "running" and limit:
                    raise StepFailed(
                        "timeout", f"a sample took more than {limit.seconds:g} s ({limit.cause})"
                    ) from None
                if clock == "stopped":
                    raise StepFailed("timeout", f"downloading or converting took over {MAX_WAIT_S} s") from None
                raise StepFailed("timeout", f"loading, compiling or profiling took over {SETUP_LIMIT_S} s") from None
            if clock == "running":
                self._left_s -= waited_s
            match message:
                case protocol.Response():
                    return message
                case protocol.RuntimeNeeded(runtime):
                    self._is_busy = False  # it is ending already
                    self.end()
                    raise NeedsRuntime(runtime)
                case protocol.ClockState(state, activity):
                    clock = state
                    if is_downloading:
                        is_downloading = False
                        self._progress.close()
                    if activity:
                        self._progress.say(activity)
                case protocol.BytesDownloaded(activity, done, total):
                    is_downloading = True
                    self._progress.step(f"{activity}: {done / MIB:,.0f} of {total / MIB:,.0f} MiB", done, total)
                case protocol.ExamplesScored(done, total):
                    self._left_s = SETUP_LIMIT_S
                    self._on_scored(done, total)
                case _:
                    raise self._death()

    def _death(self) -> StepFailed:
        """Cleans up after a worker that has died, and returns why it did."""
        output = ""
        with contextlib.suppress(OSError), self._log.open("rb") as log:
            log.seek(max(self._log.stat().st_size - 2 * _LOG_TAIL_BYTES, 0))
            output = scrub(log.read().decode(errors="replace"), self._secrets).strip()[-_LOG_TAIL_BYTES:]
        self._family.adopt_marked()
        code = self.kill()
        if code == -9 and (self._oom_kills is None or oom_kills() != self._oom_kills):
            return StepFailed("oom", "the system killed the worker for lack of memory")
        last_lines = output.split("Fatal Python error")[0].strip().splitlines()[-3:]
        if found := [line for line in last_lines if mentions_out_of_memory(line)]:
            return StepFailed("oom", found[-1].strip()[:300], output)
        if code is not None and code < 0:
            names = {number.value: number.name for number in signal.Signals}
            how = f"was killed by {names.get(-code, f'signal {-code}')}"
        else:
            how = "exited" if code is None else f"exited with code {code}"
            if last_lines:
                how += f"; its last output: {last_lines[-1][:300]}"
        return StepFailed("failed", f"the worker {how}", output or None)

    def pause(self) -> None:
        """Freezes the worker, with its spinning threads, loaders and compilers, until its next request."""
        self._set_paused(True)

    def _set_paused(self, paused: bool) -> None:
        if self.alive and paused != self._paused:
            self._paused = paused
            self._family.set_paused(paused)

    def private_bytes(self) -> int:
        """Returns the memory that only it and the processes that it has started hold."""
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
        """Lets the worker clean up, for a few seconds at the most, and then kills what is left."""
        if not self.alive:
            return
        try:
            self.ask_to_end()
            self._listener.join(_BUSY_GRACE_S if self._is_busy else _IDLE_GRACE_S)
        finally:
            self.kill()

    def kill(self) -> int | None:
        """Ends the worker and its children, and returns its exit code once its memory is free."""
        with _KILLING:
            if not self.alive:
                return None
            self.alive = False
            self._family.end()
            with contextlib.suppress(OSError):
                self._requests.close()
            self._log.unlink(missing_ok=True)
            return self._reap()
