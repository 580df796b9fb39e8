"""Starts workers, each in a process group of its own, and makes sure that none stays behind."""

import contextlib
import itertools
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, Any, NamedTuple

from benchtrack.instruments.environment import now_ms
from benchtrack.runner.process_family import MARK_VARIABLE, ProcessFamily
from benchtrack.runner.reaper import Reaper, kill_group
from benchtrack.runner.worker_handle import Worker
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.workload import RuntimeName

_BOOT = str(Path(__file__).parents[1] / "worker" / "boot.py")
_NO_GPU = {"CUDA_VISIBLE_DEVICES": ""}
_IMPORT_LIMIT_S = 900  # a fork server may import torch from a slow network disk


class Interpreter(NamedTuple):
    python: str
    runtime: RuntimeName


class SystemClock:
    """Budgets, deadlines and the stamps of results follow this clock. Scripted workers come with another."""

    def monotonic(self) -> float:
        return time.monotonic()

    def perf_counter(self) -> float:
        return time.perf_counter()

    def epoch_ms(self) -> int:
        return now_ms()


class _ForkServer(NamedTuple):
    process: "subprocess.Popen[bytes]"
    channel: socket.socket


class _ForkedWorker(NamedTuple):
    pid: int
    requests: IO[bytes]
    replies: IO[bytes]


class _ForkServerDied(Exception):
    pass


class Launcher:
    """Forks workers for a Linux CPU from a server that has done their imports, and spawns all others."""

    def __init__(self, verbose: bool = False) -> None:
        self._verbose = verbose
        self._reaper = Reaper()
        self.scratch = self._reaper.scratch
        self._servers: dict[Interpreter, _ForkServer | None] = {}  # a server that has died is None
        self._workers: list[Worker] = []
        self._log_numbers = itertools.count()

    def __enter__(self) -> "Launcher":
        return self

    def __exit__(self, *error: object) -> None:
        # The servers go first: one that was interrupted in a request would answer the wrong question.
        for interpreter in self._servers:
            self._drop_server(interpreter)
        for worker in self._workers:
            worker.kill()
        self._reaper.close()

    def _spawn(
        self, python: str, arguments: Sequence[str], extra: Mapping[str, str], **streams: Any
    ) -> subprocess.Popen[bytes]:
        # Measured code that uses MLflow must not write into the run that `mlflow run` made for us.
        environment = {name: value for name, value in os.environ.items() if name != "MLFLOW_RUN_ID"} | dict(extra)
        # The order of a set is then the same in every run, and so is an output that follows it.
        environment.setdefault("PYTHONHASHSEED", "0")
        try:
            return self._reaper.start([python, _BOOT, *arguments], environment, **streams)
        except OSError as error:
            raise BadInput(f"--python: cannot start {python}: {error.strerror}") from None

    def preload(self, interpreter: Interpreter, modules: Sequence[str] = ()) -> None:
        """Lets a fork server import its runtime and these modules in the background. Only Linux forks safely."""
        if interpreter not in self._servers and sys.platform == "linux":
            ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
            ours.settimeout(_IMPORT_LIMIT_S)
            quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
            arguments = ["fork_server", interpreter.runtime, str(theirs.fileno())]
            # It sees no GPU, since torchao starts CUDA when it is imported.
            with theirs:
                process = self._spawn(interpreter.python, arguments, _NO_GPU, pass_fds=[theirs.fileno()], **quiet)
            self._servers[interpreter] = _ForkServer(process, ours)
        if (server := self._servers.get(interpreter)) and modules:
            with contextlib.suppress(OSError):  # the next request finds out that it died
                server.channel.send(json.dumps({"preload": modules}).encode())

    def _drop_server(self, interpreter: Interpreter) -> None:
        if server := self._servers[interpreter]:
            self._servers[interpreter] = None
            server.channel.close()
            kill_group(server.process.pid)
            server.process.wait()
            self._reaper.forget(server.process.pid)

    def _ask(self, interpreter: Interpreter, request: dict[str, Any], pipes: Sequence[int] = ()) -> int:
        if (server := self._servers.get(interpreter)) is None:
            raise _ForkServerDied
        try:
            socket.send_fds(server.channel, [json.dumps(request).encode()], pipes)
            return int(server.channel.recv(64))
        except (OSError, ValueError):
            self._drop_server(interpreter)
            raise _ForkServerDied from None
        except BaseException:
            self._drop_server(interpreter)  # its answer would be taken for the next request's
            raise

    def start(self, interpreter: Interpreter, device: str, environment: Mapping[str, str] | None = None) -> Worker:
        log_path = self.scratch / f"worker-{next(self._log_numbers)}.log"
        extra = {**(environment or {}), MARK_VARIABLE: str(log_path)}
        if device == "cpu":
            extra |= _NO_GPU
        try:
            with log_path.open("wb") as log:
                errors = 2 if self._verbose else log.fileno()
                forked = self._fork(interpreter, extra, errors) if device == "cpu" else None
                if forked:
                    pid, requests, replies = forked
                else:
                    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": errors}
                    process = self._spawn(interpreter.python, ["serve", interpreter.runtime], extra, **streams)
                    assert process.stdin and process.stdout
                    pid, requests, replies = process.pid, process.stdin, process.stdout
        except OSError as error:
            raise WorkFailed(f"cannot start a worker: {error}") from None

        def reap() -> int | None:
            self._reaper.forget(pid)
            if not forked:
                return process.wait()
            with contextlib.suppress(_ForkServerDied):
                return self._ask(interpreter, {"wait": pid})
            return None

        worker = Worker(ProcessFamily(pid, str(log_path), self._reaper), requests, replies, log_path, reap)
        self._workers = [*(earlier for earlier in self._workers if earlier.alive), worker]
        return worker

    def _fork(self, interpreter: Interpreter, environment: Mapping[str, str], errors: int) -> _ForkedWorker | None:
        """Returns None where there is no fork server. A spawned worker is slower, and reports why it failed."""
        self.preload(interpreter)
        their_input, requests = os.pipe()
        replies, their_output = os.pipe()
        try:
            request = {"environment": environment, "folder": os.getcwd()}
            pid = self._ask(interpreter, request, [their_input, their_output, errors])
        except _ForkServerDied:
            os.close(requests)
            os.close(replies)
            return None
        finally:
            os.close(their_input)
            os.close(their_output)
        self._reaper.watch(pid)
        return _ForkedWorker(pid, os.fdopen(requests, "wb"), os.fdopen(replies, "rb"))
