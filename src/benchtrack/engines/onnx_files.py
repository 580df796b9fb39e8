"""Both workloads' engines for ONNX Runtime import it, and size its files, in the same way."""

import os
from pathlib import Path
from typing import Any

from benchtrack.engines.engine import require
from benchtrack.spec.values import MIB

_INSTALL = "in benchtrack's folder run `pip install '.[onnxruntime]'`"


def import_quietly(module: str) -> Any:
    """Imports a part of ONNX Runtime without its telemetry, which is on by default and is read at the import."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    return require(module, _INSTALL)


def files_mib(folder: Path) -> float:
    """Returns the size of the folder's graphs and their weights."""
    return sum(file.stat().st_size for file in folder.glob("*.onnx*")) / MIB
