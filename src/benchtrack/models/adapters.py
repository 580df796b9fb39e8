"""Puts a peft adapter on its base model: a saved one, or a new LoRA."""

import importlib.util
import re
from typing import Any

from benchtrack.spec.errors import BadInput, Unsupported, one_line
from benchtrack.text.numerals import some_of

ALL_LINEAR = "all-linear"  # peft's word; it leaves out the head


def require_peft() -> None:
    if not importlib.util.find_spec("peft"):
        raise BadInput("--model: it holds an adapter, and loading that needs peft; run `pip install peft`")


def add_adapter(model: Any, folder: str, with_weights: bool) -> None:
    """Adds a saved adapter in place. Only the adapter is then trainable."""
    import peft

    try:
        config = peft.PeftConfig.from_pretrained(folder)
        if config.is_prompt_learning:
            raise ValueError("it is a learned prompt, and only adapters of layers are supported")
        # transformers has loaded one that lies beside the weights, and would not say what it left out.
        if not getattr(model, "peft_config", None):
            config.inference_mode = False
            model.add_adapter(config)
        model.set_adapter("default")
        if with_weights:
            saved = peft.load_peft_weights(folder, device="cpu")
            report = peft.set_peft_model_state_dict(
                model, {_without_peft_prefix(key): value for key, value in saved.items()}
            )
            if report.unexpected_keys:
                raise ValueError(f"the model has no place for {report.unexpected_keys[0]}")
            if missing := [name for name in report.missing_keys if ".default" in name]:
                raise ValueError(f"its file lacks {missing[0]}")
    except (OSError, ValueError, TypeError, KeyError, RuntimeError) as error:
        if "size mismatch" in str(error):
            remedy = "if its base was resized, merge the two and save that"
            raise Unsupported(f"the adapter in {folder} has other shapes than its base model; {remedy}") from error
        raise Unsupported(f"the adapter in {folder} cannot be loaded: {one_line(error, 200)}") from error


def add_lora(model: Any, rank: int, modules: str) -> None:
    """Adds a new LoRA in place. Only that is then trainable, and it is in float32 whatever the model is."""
    import peft

    names = modules if modules == ALL_LINEAR else modules.split(",")
    layers = {name.rpartition(".")[2]: layer for name, layer in model.named_modules()}
    config = peft.LoraConfig(r=rank, lora_alpha=2 * rank, target_modules=names)
    config.fan_in_fan_out = any(type(layer).__name__ == "Conv1D" for layer in layers.values())
    # peft passes over a name that matches nothing, as long as another matches.
    for name in [] if modules == ALL_LINEAR else names:
        if not any(f".{path}".endswith(f".{name}") for path, _ in model.named_modules()):
            linear = [key for key, layer in layers.items() if re.search("Linear|Conv1D", type(layer).__name__)]
            raise BadInput(f"--lora-modules: the model has no {name!r}; its linear layers are {some_of(linear, 12)}")
    try:
        peft.get_peft_model(model, config)
    except ValueError as error:
        raise Unsupported(f"peft cannot adapt {modules}: {one_line(error, 200)}") from error


def cast_trainable(model: Any, dtype: Any) -> None:
    """Casts the parameters that need a gradient. In a model with an adapter, those are the adapter's."""
    for weight in model.parameters():
        if weight.requires_grad:
            weight.data = weight.data.to(dtype)


def adapted_layers(model: Any) -> int:
    return sum(hasattr(layer, "base_layer") for layer in model.modules())


def _without_peft_prefix(key: str) -> str:
    return key.removeprefix("base_model.model.")
