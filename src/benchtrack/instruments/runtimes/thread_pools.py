"""This module limits the threads of BLAS, OpenMP and tokenizers, and finds out how many they used."""

import functools
import importlib.util
import os
import sys
from typing import Any

_LIBRARIES = ("OMP", "OPENBLAS", "MKL", "BLIS", "NUMBA", "RAYON")
_THREAD_VARIABLES = (*(f"{name}_NUM_THREADS" for name in _LIBRARIES), "VECLIB_MAXIMUM_THREADS", "POLARS_MAX_THREADS")


def threadpoolctl_file() -> str:
    """Returns the path of the parent's threadpoolctl. A worker loads that file, so its environment need not have it."""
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
        module = importlib.util.module_from_spec(spec)
        sys.modules[spec.name] = module
        spec.loader.exec_module(module)
        return module

    def bind(self, threads: int) -> None:
        """Limits the pools that are loaded, and by variables those that load later or in child processes."""
        os.environ.update(dict.fromkeys(_THREAD_VARIABLES, str(threads)))
        if "numpy" in sys.modules:
            self._threadpoolctl.threadpool_limits(threads)

    def used(self) -> dict[str, int]:
        """Returns the largest number of threads for each kind of pool that is loaded."""
        threads_by_kind: dict[str, int] = {}
        for pool in self._threadpoolctl.threadpool_info():
            threads_by_kind[pool["user_api"]] = max(threads_by_kind.get(pool["user_api"], 0), pool["num_threads"] or 0)
        if "tokenizers" in sys.modules and (threads := os.environ.get("RAYON_NUM_THREADS", "")).isdecimal():
            is_serial = os.environ.get("TOKENIZERS_PARALLELISM", "").lower() in ("false", "0", "off", "no")
            threads_by_kind["tokenizers"] = 1 if is_serial else int(threads)
        return threads_by_kind
