"""Adds a new LoRA to a model. peft decides what the user's names stand for. The parent imports this, without torch."""

import re
from collections.abc import Iterable
from typing import Any

from benchtrack.protocol import RunMetadata
from benchtrack.spec.errors import BadInput, Unsupported, one_line
from benchtrack.text.numerals import some_of

ALL_LINEAR = "all-linear"  # peft's word; it leaves out the head
_MAX_LAYERS_NAMED = 12


def is_pattern(modules: str) -> bool:
    """Tells a regular expression from a list of names, which may have dots too."""
    return bool(re.search(r"[*+?|^$\\()\[\]{}]", modules))


def _matches(name: str, paths: Iterable[str]) -> bool:
    return any(f".{path}".endswith(f".{name}") for path in paths)


def _all_linear(model: Any) -> str | list[str]:
    """Names the layers itself where they are packed, as GPTQ's and AWQ's, since peft's word finds none of those."""
    from benchtrack.models import weights

    layers = set(weights.quantizable_layers(model))
    if not any(hasattr(layer, "in_features") and not weights.matrix_widths(layer) for layer in layers):
        return ALL_LINEAR
    return [path for path, layer in model.named_modules() if layer in layers and hasattr(layer, "in_features")]


def _targets(model: Any, modules: str) -> dict[str, Any]:
    """Returns the arguments of LoraConfig that choose the layers."""
    if modules == ALL_LINEAR:
        return {"target_modules": _all_linear(model)}
    if is_pattern(modules):
        return {"target_modules": modules}
    names = modules.split(",")
    # Stacked experts are parameters, and no layers. A name without a dot is left to peft, which maps some to them.
    parameters = [name for name in names if "." in name and _matches(name, dict(model.named_parameters()))]
    return {
        "target_modules": [name for name in names if name not in parameters],
        "target_parameters": parameters or None,
    }


def add_lora(model: Any, rank: int, modules: str, findings: RunMetadata) -> None:
    """Adds a LoRA in place. Only that is then trainable, and it is in float32 whatever the model is."""
    import peft

    kinds = {path.rpartition(".")[2]: type(layer).__name__ for path, layer in model.named_modules()}
    linear = some_of([name for name, kind in kinds.items() if re.search("Linear|Conv1D", kind)], _MAX_LAYERS_NAMED)
    config = peft.LoraConfig(r=rank, lora_alpha=2 * rank, **_targets(model, modules))
    config.fan_in_fan_out = "Conv1D" in kinds.values()
    try:
        tuner = peft.get_peft_model(model, config).base_model
    except ValueError as error:
        if type(error).__name__ == "NoMatchingPeftModuleError" and modules != ALL_LINEAR:
            raise BadInput(f"--lora-modules: the model has no {modules!r}; its linear layers are {linear}") from None
        raise Unsupported(f"peft cannot adapt {modules}: {one_line(error, 200)}") from error
    if modules == ALL_LINEAR or is_pattern(modules):
        return
    # peft passes over a name that matches nothing, as long as another matches. One list then serves many models.
    # It has taken out of its config those names that it maps to stacked experts.
    kept = [name for name in modules.split(",") if name in tuner.peft_config["default"].target_modules]
    if unmatched := [name for name in kept if not _matches(name, tuner.targeted_module_names)]:
        findings.note(f"the model has no {' or '.join(unmatched)} for the LoRA; its linear layers are {linear}")
