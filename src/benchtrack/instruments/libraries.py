"""The interpreter and the libraries under measurement."""

import contextlib
import importlib.util
import os
import platform
import runpy
import sys

_CORE = ("torch", "transformers", "accelerate", "bitsandbytes", "torchao", "triton", "numpy", "tokenizers")
_KERNELS = ("kernels", "flash_attn", "flash_linear_attention", "causal_conv1d", "mamba_ssm", "gemlite")
MEASURED_LIBRARIES = (*_CORE, "safetensors", *_KERNELS, "piper_tts", "onnxruntime")


def describe_libraries() -> dict[str, str]:
    from importlib import metadata

    versions = {"python": platform.python_version(), "python_executable": sys.executable}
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
