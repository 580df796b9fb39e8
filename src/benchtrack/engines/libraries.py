"""A run records the versions of the libraries that can change its figures: torch's, and those that engines declare."""

import contextlib
import importlib.util
import os
import platform
import runpy
import sys

from benchtrack.engines.registry import BUILT_IN
from benchtrack.results.params import Environment

_CORE_LIBRARIES = ("torch", "transformers", "accelerate", "bitsandbytes", "torchao", "triton", "numpy", "tokenizers")
_KERNEL_LIBRARIES = ("kernels", "flash_attn", "flash_linear_attention", "causal_conv1d", "mamba_ssm", "gemlite")
# A plugin's engine is left out, so that installing one changes no other run. Its own runs record its `version()`.
_ENGINE_LIBRARIES = tuple(name for engine in BUILT_IN.values() for name in engine.libraries)
MEASURED_LIBRARIES = (*_CORE_LIBRARIES, "safetensors", *_KERNEL_LIBRARIES, "piper_tts", *_ENGINE_LIBRARIES)

# Only the runs of one engine have each of these keys in their environment.
ENGINE_ENVIRONMENT_KEYS = tuple(key for engine in BUILT_IN.values() for key in engine.environment_keys)


def describe_libraries() -> dict[str, str]:
    """Returns the versions of Python and of the measured libraries, without importing any of them."""
    from importlib import metadata

    versions = {"python": platform.python_version(), Environment.python_executable.key: sys.executable}
    for name in MEASURED_LIBRARIES:
        with contextlib.suppress(metadata.PackageNotFoundError):
            versions[name] = metadata.version(name)
    # What is imported can differ from what is installed, and torch's own string names its build.
    if torch := sys.modules.get("torch"):
        versions["torch"] = str(torch.__version__)
    elif (found := importlib.util.find_spec("torch")) and found.origin:
        with contextlib.suppress(OSError, KeyError):
            versions["torch"] = runpy.run_path(os.path.join(os.path.dirname(found.origin), "version.py"))["__version__"]
    return versions
