"""Hooks mark the parts of a model in a trace: attention, MLP, head and so on."""

import contextlib
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import torch
from torch import nn

from benchtrack.instruments.profiling.trace import PART_PREFIX

_CLASS_NAME_PATTERNS = {
    "attention": "Attention|Attn",
    "mlp": "MLP|Mlp|FeedForward|LayerFF|Moe|MoE",
    "embedding": "Embedding$",
    "norm": "(RMS|Layer)Norm",
}
_HEAD_NAMES = ("lm_head", "head", "classifier")


class _ModelPart(NamedTuple):
    name: str
    module: nn.Module


def _known_parts(module: nn.Module) -> Iterator[_ModelPart]:
    for name, child in module.named_children():
        kinds = (part for part, pattern in _CLASS_NAME_PATTERNS.items() if re.search(pattern, type(child).__name__))
        if name in _HEAD_NAMES:
            yield _ModelPart("head", child)
        elif kind := next(kinds, None):
            yield _ModelPart(kind, child)
        else:
            yield from _known_parts(child)


def _parts(model: nn.Module) -> list[_ModelPart]:
    """Returns a transformer's parts by their kinds, and any other model's direct children."""
    known = list(_known_parts(model))
    if any(part.name == "attention" for part in known):
        return known
    return [
        _ModelPart(type(child).__name__ if name.isdecimal() else name, member)
        for name, child in model.named_children()
        for member in (child if isinstance(child, nn.ModuleList) else [child])
    ]


def _is_scripted(module: nn.Module) -> bool:
    return isinstance(module, torch.jit.ScriptModule)  # it takes no hooks


def _hookable_parts(model: nn.Module) -> list[_ModelPart]:
    # A hook would take torch's own encoder layer off its fused path, and so profile what was not timed.
    layers = (one for one in model.modules() if isinstance(one, nn.TransformerEncoderLayer) and not one.training)
    fused = {inner for layer in layers for inner in layer.modules()}
    return [part for part in _parts(model) if part.module not in fused and not _is_scripted(part.module)]


@contextlib.contextmanager
def parts_marked(model: nn.Module | None) -> Iterator[None]:
    """Within the block, each forward pass of a part of the model is a named range for the profiler."""
    ranges: list[Any] = []
    with contextlib.ExitStack() as hooks:
        for part, module in _hookable_parts(nn.Module() if model is None else model):

            def enter(module: nn.Module, inputs: Any, part: str = part) -> None:
                ranges.append(torch.profiler.record_function(PART_PREFIX + part).__enter__())

            def leave(module: nn.Module, inputs: Any, output: Any) -> None:
                ranges.pop().__exit__(None, None, None)

            hooks.enter_context(module.register_forward_pre_hook(enter))
            hooks.enter_context(module.register_forward_hook(leave, always_call=True))
        yield
