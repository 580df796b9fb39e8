"""Chooses the attention implementation, and finds which of a model's optional fast kernels really ran."""

import inspect
import re
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

import torch

from benchtrack.spec.errors import Unsupported

_KERNEL_PACKAGES = ("fla", "mamba_ssm", "causal_conv1d")


def choose_attention(requested: str, device: str, dtype: torch.dtype, takes_flash: bool = True) -> str | None:
    """Returns transformers' `attn_implementation`. None is its default, which is sdpa wherever the model has it."""
    from transformers.utils import is_flash_attn_2_available

    has_flash = (
        device.startswith("cuda") and is_flash_attn_2_available() and torch.cuda.get_device_capability(device) >= (8, 0)
    )
    if requested == "auto":
        return "flash_attention_2" if has_flash and takes_flash and dtype != torch.float32 else None
    if requested == "flash_attention_2" and not has_flash:
        raise Unsupported(
            "flash_attention_2 needs a CUDA GPU of compute capability 8.0 or later, and the flash-attn package"
        )
    return requested


def attention_used(model: Any) -> str:
    if not any("Attention" in type(module).__name__ for module in model.modules()):
        return "none"
    return str(model.config.get_text_config()._attn_implementation)


def _optional_packages(model: Any) -> list[str]:
    files = {sys.modules.get(type(module).__module__) for module in model.modules()}
    source = "".join(inspect.getsource(file) for file in files if file and ".modeling_" in file.__name__)
    return [name for name in _KERNEL_PACKAGES if re.search(rf"""(from |["']){name}\b""", source.replace("-", "_"))]


def fast_kernels_used(model: Any, exercise: Callable[[], object]) -> dict[str, bool]:
    """Tells for each package that the model can use whether any of its functions ran during `exercise`."""
    optional = _optional_packages(model)
    if not optional:
        return {}
    modules: set[str] = set()

    def watch(frame: FrameType, event: str, argument: object) -> None:
        modules.add(str(frame.f_globals.get("__name__")).partition(".")[0])

    earlier = sys.getprofile()
    sys.setprofile(watch)
    try:
        exercise()
    finally:
        sys.setprofile(earlier)
    # A kernel from the Hub is imported under its package's name and a hash.
    return {name: any(module == name or module.startswith(f"{name}_") for module in modules) for name in optional}
