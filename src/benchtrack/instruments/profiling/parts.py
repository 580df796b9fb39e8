"""Hooks mark the parts of a model in a trace: attention, MLP, head and so on."""

import contextlib
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import torch
from torch import nn

from benchtrack.instruments.profiling.trace import PART_PREFIX

# A module's kind is told by the end of its class's name. The start is the model's, and may say "Moe" of a norm.
_KINDS_BY_CLASS = {
    "norm": r"(RMS|Layer|Group|Batch)Norm\w*$",
    "embedding": r"Embed(ding)?s?$",
    "attention": r"(Attention|Attn)\d?$",
    "mixer": r"Mixer$|DeltaNet$|MambaLayer$|FourierTransform$",  # it stands in for attention, as in Mamba
    "mlp": r"(MLP|Mlp|FeedForward|FFN|FF|Mo[eE]|Experts)(Block|Layer|Network|Module)?$",
}
# Where the class says nothing, as that of a plain linear layer, the name that its parent gives it may.
_KINDS_BY_NAME = {
    "attention": r"(\w+_)?(attn|attention)",
    "mlp": r"mlp|ffn?\d?|ffn_output|feed_forward\d?",
    "head": r"\w*head|\w*classifier|pooler|pooling",
}
# Beside attention in a layer, these are the feed-forward network, which has no module of its own in BERT or OPT.
_LOOSE_MLP_NAMES = r"intermediate|output|(fc|lin|linear)_?\d|act|activation(_fn)?"
_MIXING_KINDS = ("attention", "mixer")


class _ModelPart(NamedTuple):
    name: str
    module: nn.Module


def _children(module: nn.Module) -> Iterator[tuple[str, nn.Module]]:
    """Yields the members of a list or dict of modules in its place and under its name, since it is never called."""
    for name, child in module.named_children():
        if isinstance(child, nn.ModuleList | nn.ModuleDict):
            yield from ((name if inner.isdecimal() else inner, member) for inner, member in _children(child))
        else:
            yield name, child


def _stated_kind(name: str, module: nn.Module) -> str | None:
    by_class = (kind for kind, pattern in _KINDS_BY_CLASS.items() if re.search(pattern, type(module).__name__))
    by_name = (kind for kind, pattern in _KINDS_BY_NAME.items() if re.fullmatch(pattern, name))
    return next(by_class, None) or next(by_name, None)


def _kinds_within(module: nn.Module) -> set[str | None]:
    return {_stated_kind(name, child) for inner in module.modules() for name, child in _children(inner)}


def _has_weights(module: nn.Module) -> bool:
    return next(module.parameters(), None) is not None


def _heads(model: nn.Module) -> list[nn.Module]:
    """Returns what a model of transformers has beside its backbone, whatever that is called."""
    backbone = model._modules.get(getattr(model, "base_model_prefix", ""))
    if backbone is None:
        return []
    others = (child for _, child in _children(model) if child is not backbone and _has_weights(child))
    return [child for child in others if not _kinds_within(child).intersection(_MIXING_KINDS)]


def _transformer_parts(module: nn.Module) -> Iterator[_ModelPart]:
    """Goes down to the parts of each layer. Anything else with weights, such as a convolution, keeps its own name."""
    heads = _heads(module)
    is_layer = any(_stated_kind(name, child) in _MIXING_KINDS for name, child in _children(module))
    for name, child in _children(module):
        kind = "head" if child in heads else _stated_kind(name, child)
        if is_layer and re.fullmatch(_LOOSE_MLP_NAMES, name):
            kind = "mlp"
        inner_kinds = _kinds_within(child)
        has_mixing = not inner_kinds.isdisjoint(_MIXING_KINDS)
        is_whole_layer = kind in _MIXING_KINDS and has_mixing and "mlp" in inner_kinds
        if is_whole_layer or (kind is None and (has_mixing or "mlp" in inner_kinds)):
            yield from _transformer_parts(child)
        elif kind or _has_weights(child):
            yield _ModelPart(kind or _own_name(name, child), child)
            # A norm is one part, whether it lies before a sublayer or, as in BERT, within it.
            norms = (inner for inner in child.modules() if inner is not child and _stated_kind("", inner) == "norm")
            yield from (_ModelPart("norm", norm) for norm in norms if kind in (*_MIXING_KINDS, "mlp"))


def _own_name(name: str, module: nn.Module) -> str:
    return type(module).__name__ if name.isdecimal() else name


def _direct_parts(model: nn.Module) -> Iterator[_ModelPart]:
    """Yields the model's children. A model of transformers is a wrapper around its backbone, which is opened too."""
    for name, child in _children(model):
        if hasattr(child, "base_model_prefix"):
            yield from _direct_parts(child)
        else:
            yield _ModelPart(_own_name(name, child), child)


def _parts(model: nn.Module) -> list[_ModelPart]:
    """Returns a transformer's parts by their kinds, and any other model's direct children."""
    is_transformer = not _kinds_within(model).isdisjoint(_MIXING_KINDS)
    return list(_transformer_parts(model) if is_transformer else _direct_parts(model))


def _is_scripted(module: nn.Module) -> bool:
    return isinstance(module, torch.jit.ScriptModule)  # it takes no hooks


def _hookable_parts(model: nn.Module) -> list[_ModelPart]:
    # A hook would take torch's own encoder layer off its fused path, and so profile what was not timed.
    layers = (one for one in model.modules() if isinstance(one, nn.TransformerEncoderLayer) and not one.training)
    fused = {inner for layer in layers for inner in layer.modules()}
    return [part for part in _parts(model) if part.module not in fused and not _is_scripted(part.module)]


@contextlib.contextmanager
def parts_marked(model: nn.Module | None) -> Iterator[None]:
    """Makes each forward pass of a part of the model a named range for the profiler, within the `with` block."""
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
