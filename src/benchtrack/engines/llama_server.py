"""Finds what a llama-server can do, and starts one for measuring."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from benchtrack.engines.http import Request
from benchtrack.instruments.memory.errors import mentions_out_of_memory
from benchtrack.portable.llama_server import NOT_INSTALLED, PROGRAM, LlamaServer
from benchtrack.spec.errors import Unsupported, WorkFailed
from benchtrack.spec.secrets import scrub
from benchtrack.spec.time_limits import QUERY_LIMIT_S

_TRACE_LEVEL = "4"


def _run(*arguments: str) -> "subprocess.CompletedProcess[str]":
    if not shutil.which(PROGRAM):
        raise Unsupported(NOT_INSTALLED)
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


class MeasuredServer(LlamaServer):
    """It is in its worker's process group, and so is paused and ended with it."""

    has_own_group = False
    error_class = WorkFailed

    def request(self, path: str) -> Request:
        return Request(self.url + path, self.api_key, limit_s=None)  # the parent limits each step

    def ask(self, path: str, body: Mapping[str, Any] | None = None) -> dict[str, Any]:
        return self.request(path).json(dict(body or {}))

    def _error_for_end(self, message: str, logged_errors: Sequence[str]) -> Exception:
        if any(mentions_out_of_memory(line) or "failed to allocate" in line for line in logged_errors):
            return MemoryError(message)
        return WorkFailed(message)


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
