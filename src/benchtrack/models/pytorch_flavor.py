"""Loads a model that MLflow's pytorch flavor has stored. Both of its formats can run code, so both need consent."""

import sys
from pathlib import Path
from typing import Any

import torch

from benchtrack.models import batches
from benchtrack.spec.errors import Unsupported, one_line


def load_module(folder: str, device: str, dtype: torch.dtype | None) -> Any:
    """`folder` has the MLmodel file."""
    sys.path.insert(0, str(Path(folder, "code")))
    try:
        if (exported := Path(folder, "data", "model.pt2")).exists():
            from torch.export.passes import move_to_device_pass

            module = move_to_device_pass(torch.export.load(exported), device).module()
        else:
            module = torch.load(Path(folder, "data", "model.pth"), map_location=device, weights_only=False)
    except (ImportError, AttributeError) as error:
        raise Unsupported(f"the stored model needs code that is not here: {one_line(error, 200)}") from error
    batches.set_training(module, False)
    return module.to(dtype) if dtype else module
