"""Binds BLAS, OpenMP and the tokenizers to a number of threads, and finds out what they used."""

import functools
import importlib.util
import os
import sys
from typing import Any

_LIBRARIES = ("OMP", "OPENBLAS", "MKL", "BLIS", "NUMBA", "RAYON")
_VARIABLES = (*(f"{name}_NUM_THREADS" for name in _LIBRARIES), "VECLIB_MAXIMUM_THREADS", "POLARS_MAX_THREADS")


def threadpoolctl_file() -> str:
    """In the parent. A worker loads that one file by its path, so its own environment need not have it."""
    spec = importlib.util.find_spec("threadpoolctl")
    assert spec is not None and spec.origin is not None
    return spec.origin


class ThreadPools:
    def __init__(self, threadpoolctl: str) -> None:
        self._file = threadpoolctl

    @functools.cached_property
    def _threadpoolctl(self) -> Any:
        spec = importlib.util.spec_from_file_location("benchtrack_threadpoolctl", self._file)
        assert spec is not None and spec.loader is not None
        sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return module

    def bind(self, threads: int) -> None:
        """The variables are for libraries that are loaded later, and for other processes."""
        os.environ.update(dict.fromkeys(_VARIABLES, str(threads)))
        if "numpy" in sys.modules:
            self._threadpoolctl.threadpool_limits(threads)

    def used(self) -> dict[str, int]:
        """The most threads of each kind of pool that is loaded."""
        found: dict[str, int] = {}
        for pool in self._threadpoolctl.threadpool_info():
            found[pool["user_api"]] = max(found.get(pool["user_api"], 0), pool["num_threads"] or 0)
        if "tokenizers" in sys.modules and (threads := os.environ.get("RAYON_NUM_THREADS", "")).isdecimal():
            is_serial = os.environ.get("TOKENIZERS_PARALLELISM", "").lower() in ("false", "0", "off", "no")
            found["tokenizers"] = 1 if is_serial else int(threads)
        return found
