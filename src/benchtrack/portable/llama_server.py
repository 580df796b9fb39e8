"""Starts a llama-server on loopback, for measuring a GGUF file and for an exported one."""

import contextlib
import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import weakref
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

PROGRAM = "llama-server"
NOT_INSTALLED = (
    f"{PROGRAM} is not on PATH; install llama.cpp, "
    "for example with `conda install -c conda-forge llama.cpp` or `brew install llama.cpp`"
)
_HOST = "127.0.0.1"
_POLL_S = 0.01
_FIRST_LENGTH = 1024  # a model's whole context can take gigabytes, so the server starts with this and grows
_MAX_SLOTS = 256  # llama.cpp's limit; further requests wait for a slot
_MAPPING_MODES = ("auto", "mmap", "mmap+mlock")
_TRUE_VALUES = ("on", "enabled", "true", "1")
# Its input ends when our process does, also by SIGKILL, after which none of our own code could stop the server.
_WATCHDOG = "import os, sys; sys.stdin.read(); os.kill(int(sys.argv[1]), 9)"


def _with_loading_mode(variables: Mapping[str, str]) -> dict[str, str]:
    """Adds the variables that say whether weights are mapped. Older builds read one, and newer ones the other.

    They are not, unless the user says so in either. Weights that the server repacks would stay resident in a mapped
    file too, and count twice.
    """
    mode = variables.get("LLAMA_ARG_LOAD_MODE")
    if mode in _MAPPING_MODES if mode else variables.get("LLAMA_ARG_MMAP") in _TRUE_VALUES:
        return {"LLAMA_ARG_MMAP": "true", "LLAMA_ARG_LOAD_MODE": "mmap", **variables}
    return {"LLAMA_ARG_MMAP": "false", "LLAMA_ARG_LOAD_MODE": "none", **variables}


def _clean_up(owner_pid: int, cleanup: contextlib.ExitStack) -> None:
    if os.getpid() == owner_pid:  # a fork of our process leaves the server to its parent
        cleanup.close()


def _end(process: "subprocess.Popen[bytes]") -> None:
    process.kill()
    process.wait()
    if process.stdin:
        process.stdin.close()


class LlamaServer:
    """The server listens at `url`, and takes `api_key`. It ends with `stop`, with this object, or with our process."""

    # In a process group of its own, it outlasts the Ctrl-C that interrupts a notebook's cell.
    has_own_group: ClassVar[bool] = True
    error_class: ClassVar[type[Exception]] = RuntimeError

    def __init__(
        self,
        arguments: Sequence[str],
        variables: Mapping[str, str] | None = None,
        sequences: int = 1,
        length: int = _FIRST_LENGTH,
    ) -> None:
        """Returns once the model is loaded, with room for that many sequences of that many tokens."""
        self.arguments = list(arguments)
        self.variables = dict(variables or {})
        self.api_key = secrets.token_hex(16)  # the key keeps other users of this machine out
        self._start(sequences, length)

    def _start(self, sequences: int, length: int) -> None:
        if not shutil.which(PROGRAM):
            raise self.error_class(NOT_INSTALLED)
        with socket.create_server((_HOST, 0)) as probe:
            self._port = probe.getsockname()[1]
        self.url = f"http://{_HOST}:{self._port}"
        # The context is divided among the slots, and the server stops one token before a slot is full.
        room = ["--parallel", str(sequences), "--ctx-size", str(sequences * (length + 2)), "--cache-ram", "0"]
        command = [PROGRAM, *self.arguments, *room, "--host", _HOST, "--port", str(self._port), "--offline"]
        environment = _with_loading_mode({**os.environ, **self.variables, "LLAMA_API_KEY": self.api_key})
        cleanup = contextlib.ExitStack()
        self._finalizer = weakref.finalize(self, _clean_up, os.getpid(), cleanup)
        try:
            self._log = cleanup.enter_context(tempfile.TemporaryFile("a+b"))  # noqa: SIM115
            options: dict[str, Any] = {"stdout": self._log, "stderr": self._log}
            options["start_new_session"] = self.has_own_group
            self.process = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, **options)
            cleanup.callback(_end, self.process)
            if self.has_own_group:
                watchdog = [sys.executable, "-I", "-S", "-c", _WATCHDOG, str(self.process.pid)]
                cleanup.callback(_end, subprocess.Popen(watchdog, stdin=subprocess.PIPE, **options))
            while not self._is_ready():
                self.check_alive()
                time.sleep(_POLL_S)
        except BaseException:
            self.stop()
            raise
        self.sequences = sequences
        self.length = length

    def _is_ready(self) -> bool:
        try:
            return self.ask("/health").get("status") == "ok"
        except self.error_class:
            return False

    def make_room(self, sequences: int, length: int) -> None:
        """Starts the server again if it has too few or too short slots, or has ended. Its `url` then changes."""
        sequences = max(self.sequences, min(sequences, _MAX_SLOTS))
        enough = self.length
        while enough < length:
            enough *= 2
        if (sequences, enough) != (self.sequences, self.length) or self.process.poll() is not None:
            self.stop()
            self._start(sequences, enough)

    def ask(self, path: str, body: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """Sends a request, such as one to /v1/chat/completions, and returns the server's JSON. No proxy is used."""
        from http.client import HTTPConnection, HTTPException  # it imports ssl and email, which is slow

        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self.api_key}"}
        try:
            with contextlib.closing(HTTPConnection(_HOST, self._port)) as connection:
                connection.request("POST" if body else "GET", path, json.dumps(body) if body else None, headers)
                response = connection.getresponse()
                text = response.read().decode(errors="replace")
        except (OSError, HTTPException) as error:
            raise self.error_class(f"{PROGRAM} does not answer: {error}") from None
        if response.status != 200:
            raise self.error_class(f"{PROGRAM} answered {response.status}: {text}")
        return json.loads(text)

    def check_alive(self, patience_s: float = 0) -> None:
        """Raises with the cause if the server has ended."""
        try:
            code = self.process.wait(patience_s)
        except subprocess.TimeoutExpired:
            return
        output = ""
        if not self._log.closed:
            self._log.seek(0)
            output = self._log.read().decode(errors="replace")
        self.stop()  # another process may get its id, so the watchdog must go
        lines = [re.sub(r"^[\d.]+ [A-Z] ", "", line) for line in output.strip().splitlines()]
        errors = [line for line in lines if re.search("error|failed", line, re.I)] or lines[-1:]
        how = f"was killed by signal {-code}" if code < 0 else f"ended with exit code {code}"
        raise self._error_for_end(": ".join([f"{PROGRAM} {how}", *errors[:1]]), errors)

    def _error_for_end(self, message: str, logged_errors: Sequence[str]) -> Exception:
        return self.error_class(message)

    def stop(self) -> None:
        self._finalizer()
