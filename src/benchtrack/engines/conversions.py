"""Converted models are cached, so that each is made only once."""

import re
from collections.abc import Callable
from pathlib import Path

from benchtrack.spec.errors import WorkFailed
from benchtrack.spec.identity import fingerprint
from benchtrack.system.own_files import make_once

INSTALL_ONNXRUNTIME = "in benchtrack's folder run `pip install '.[onnxruntime]'`"
_CONVERTERS = ("torch", "transformers", "onnx", "onnx_ir", "onnxscript", "onnxruntime", "onnxruntime_genai")


def _versions() -> dict[str, list[str]]:
    from importlib import metadata

    return {name: [found.version for found in metadata.distributions(name=name)] for name in _CONVERTERS}


def converted(cache: str, title: str, made_of: object, convert: Callable[[Path], object]) -> Path:
    """Returns the folder that `convert` has filled, now or earlier. `made_of` has all that the result depends on."""
    name = re.sub(r"[^\w.-]", "_", title)[-80:]
    entry = Path(cache, f"{name}-{fingerprint([made_of, _versions()])}")
    try:
        make_once(entry, lambda: convert(entry))
    except OSError as error:
        raise WorkFailed(f"cannot convert into {cache}: {error}; BENCHTRACK_CACHE_DIR names another place") from None
    return entry
