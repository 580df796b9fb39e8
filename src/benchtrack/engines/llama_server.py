"""This module starts a llama-server on loopback. It is in its worker's process group, and so is paused with it."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from benchtrack.engines.http import Request
from benchtrack.instruments.memory.errors import mentions_out_of_memory
from benchtrack.spec.errors import Unsupported, WorkFailed
from benchtrack.spec.secrets import scrub
from benchtrack.spec.time_limits import QUERY_LIMIT_S

PROGRAM = "llama-server"
_INSTALL = "install llama.cpp, for example with `conda install -c conda-forge llama.cpp` or `brew install llama.cpp`"
_POLL_S = 0.01
_MAPPING_MODES = ("auto", "mmap", "mmap+mlock")
_TRUE_VALUES = ("on", "enabled", "true", "1")
_TRACE_LEVEL = "4"


def _run(*arguments: str) -> "subprocess.CompletedProcess[str]":
    if not shutil.which(PROGRAM):
        raise Unsupported(f"{PROGRAM} is not on PATH; {_INSTALL}")
    return subprocess.run(
        [PROGRAM, *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=QUERY_LIMIT_S,
    )


def ask_program(flag: str) -> str:
    """Returns what llama-server prints for a flag such as --version."""
    done = _run(flag)
    if done.returncode:
        raise Unsupported(
            f"{PROGRAM} {flag} ends with exit code {done.returncode}: {scrub(done.stderr).strip()[-200:]}"
        )
    return done.stdout + done.stderr


def _loading_variables() -> dict[str, str]:
    """Returns the variables that say whether weights are mapped. Older builds read one, and newer ones the other.

    They are not, unless the user says so in either. Weights that the server repacks would stay resident in a mapped
    file too, and count twice.
    """
    mode = os.environ.get("LLAMA_ARG_LOAD_MODE")
    is_mapped = mode in _MAPPING_MODES if mode else os.environ.get("LLAMA_ARG_MMAP") in _TRUE_VALUES
    return {"LLAMA_ARG_MMAP": "true" if is_mapped else "false", "LLAMA_ARG_LOAD_MODE": "mmap" if is_mapped else "none"}


class LlamaServer:
    def __init__(self, arguments: Sequence[str]) -> None:
        """Starts the server, and returns once its model is loaded."""
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self._url = f"http://127.0.0.1:{port}"
        self._key = secrets.token_hex(16)  # the key keeps other users of this machine out
        environment = {**_loading_variables(), **os.environ, "LLAMA_API_KEY": self._key}
        self._log = tempfile.TemporaryFile("a+b")  # noqa: SIM115
        command = [PROGRAM, *arguments, "--host", "127.0.0.1", "--port", str(port), "--offline"]
        self._process = subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=self._log, stderr=self._log
        )
        while not self._is_ready():
            self.check_alive()
            time.sleep(_POLL_S)

    def _is_ready(self) -> bool:
        try:
            return self.request("/health").json().get("status") == "ok"
        except WorkFailed:
            return False

    def request(self, path: str) -> Request:
        return Request(self._url + path, self._key, limit_s=None)  # the parent limits each step

    def output(self) -> str:
        self._log.seek(0)
        return self._log.read().decode(errors="replace")

    def check_alive(self, patience_s: float = 0) -> None:
        """Raises with the cause if the server has ended."""
        try:
            code = self._process.wait(patience_s)
        except subprocess.TimeoutExpired:
            return
        lines = [re.sub(r"^[\d.]+ [A-Z] ", "", line) for line in self.output().strip().splitlines()]
        errors = [line for line in lines if re.search("error|failed", line, re.I)] or lines[-1:]
        how = f"was killed by signal {-code}" if code < 0 else f"ended with exit code {code}"
        text = ": ".join([f"{PROGRAM} {how}", *errors[:1]])
        if any(mentions_out_of_memory(line) or "failed to allocate" in line for line in errors):
            raise MemoryError(text)
        raise WorkFailed(text)

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        self._log.close()


# llama.cpp's names of the instruction sets that decide its speed, by those of Linux.
_FEATURES = {
    "avx": "AVX",
    "avx2": "AVX2",
    "fma": "FMA",
    "f16c": "F16C",
    "avx512f": "AVX512",
    "avx512_vnni": "AVX512_VNNI",
    "avx512_bf16": "AVX512_BF16",
    "amx_int8": "AMX_INT8",
    "asimddp": "DOTPROD",
    "i8mm": "MATMUL_INT8",
}


def built_features() -> list[str]:
    """Returns the instruction sets that llama-server says it was built with.

    Newer builds log them only at the trace level, which would slow a server that is timed. So this starts another,
    which ends at once for lack of a model.
    """
    done = _run("--verbosity", _TRACE_LEVEL, "--model", os.devnull, "--host", "127.0.0.1", "--port", "0", "--offline")
    found = re.search(r"system_info:.*?\| CPU : (.*)", done.stdout + done.stderr)
    return re.findall(r"(\w+) = 1\b", found[1]) if found else []


def cpu_features() -> list[str]:
    """Returns the instruction sets that this CPU has, by llama.cpp's names."""
    flags = Path("/proc/cpuinfo").read_text().split() if sys.platform == "linux" else []
    return [name for flag, name in _FEATURES.items() if flag in flags]
