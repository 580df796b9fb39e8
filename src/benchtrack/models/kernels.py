"""Which of a model's optional fast kernels really ran."""

import inspect
import re
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

_PACKAGES = ("fla", "mamba_ssm", "causal_conv1d")


def attention_used(model: Any) -> str:
    if not any("Attention" in type(module).__name__ for module in model.modules()):
        return "none"
    return str(model.config.get_text_config()._attn_implementation)


def _optional_packages(model: Any) -> list[str]:
    files = {sys.modules.get(type(module).__module__) for module in model.modules()}
    source = "".join(inspect.getsource(file) for file in files if file and ".modeling_" in file.__name__)
    return [name for name in _PACKAGES if re.search(rf"""(from |["']){name}\b""", source.replace("-", "_"))]


def fast_kernels_used(model: Any, exercise: Callable[[], object]) -> dict[str, bool]:
    """For each package that the model can use: did any of its functions run during `exercise`?"""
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
