"""Writes the lines of Python that load a model as benchtrack has, with transformers alone."""

import dataclasses
import enum
from collections.abc import Mapping, Sequence
from typing import Any

import torch

from benchtrack.models import quantize, recipes
from benchtrack.spec.settings import Settings


@dataclasses.dataclass(frozen=True)
class Pretrained:
    """Names a folder or a model of the Hub for `from_pretrained`."""

    expression: str  # in Python
    revision: str | None = None

    def __str__(self) -> str:
        """Returns the arguments in Python."""
        return f"{self.expression}, revision={self.revision!r}" if self.revision else self.expression


@dataclasses.dataclass(frozen=True)
class Location:
    """Says where loading code finds a model's files: in the original, or in an exported folder."""

    weights: Pretrained
    preprocessor: Pretrained
    adapter: Pretrained | None = None  # None also for one beside the weights, which transformers loads by itself
    experts: Mapping[str, str] = dataclasses.field(default_factory=dict)  # an X-LoRA's folders, as expressions
    has_recipe: bool = False  # the weights are saved with the variant's recipe
    trust_remote_code: bool = False

    def preprocessor_code(self, variable: str, class_name: str) -> str:
        """Returns the line that loads the tokenizer or the processor with this class of transformers."""
        trust = ", trust_remote_code=True" if self.trust_remote_code else ""
        return f"{variable} = transformers.{class_name}.from_pretrained({self.preprocessor}{trust})"


def as_program(lines: Sequence[str]) -> str:
    """Joins the lines, with their imports at the top."""
    imports = {line for line in lines if line.startswith(("import ", "from "))}
    ordered = sorted(imports, key=lambda line: (line.startswith("from "), line))
    body = "\n".join(line for line in lines if line not in imports).strip()
    return "\n".join([*ordered, "", body, ""])


def call_lines(start: str, arguments: Sequence[str]) -> list[str]:
    """Returns a call with an argument on each line. `start` is what comes before its parenthesis."""
    return [f"{start}(", *(f"    {argument}," for argument in arguments), ")"]


def _call(function: str, arguments: Mapping[str, Any], imports: set[str]) -> str:
    return f"{function}({', '.join(f'{key}={_source(value, imports)}' for key, value in arguments.items())})"


def _source(value: Any, imports: set[str]) -> str:
    """Returns an expression for the value, and adds the lines that it needs to `imports`."""
    kind = type(value)
    if not (isinstance(value, enum.Enum) or dataclasses.is_dataclass(value)):
        return repr(value)
    imports.add(f"from {kind.__module__} import {kind.__name__}")
    if isinstance(value, enum.Enum):
        return f"{kind.__name__}.{value.name}"
    fields = [
        field for field in dataclasses.fields(value) if field.init and getattr(value, field.name) != field.default
    ]
    return _call(kind.__name__, {field.name: getattr(value, field.name) for field in fields}, imports)


def from_pretrained_lines(
    model_class: str,
    location: Location,
    settings: Settings,
    attention: str | None,
    head_layers: list[str] | None,
    own_options: Mapping[str, Any],
) -> list[str]:
    """Returns the lines that load a variant's `model`. `own_options` are further arguments of `from_pretrained`."""
    imports: set[str] = {"import torch", "import transformers"}
    dtype = getattr(torch, settings["dtype"])
    options = {
        "trust_remote_code": settings["trust_remote_code"],
        "dtype": dtype,
        "device_map": "auto" if settings.get("device_map") == "auto" else settings.device,
        "attn_implementation": attention,
    }
    arguments = [str(location.weights), *(f"{key}={value!r}" for key, value in options.items() if value)]
    arguments += [f"{key}={value!r}" for key, value in own_options.items()]
    if settings["quant"] != recipes.NONE and not location.has_recipe:
        call = quantize.transformers_config_call(settings["quant"], settings.device, dtype, head_layers)
        arguments.append(f"quantization_config={_call(f'transformers.{call.class_name}', call.arguments, imports)}")
    before = [f"torch.set_num_threads({settings.threads})"]
    if settings["compile"] and settings.device.startswith("cuda"):
        imports.add("import torch._inductor.config")
        before.append("torch._inductor.config.coordinate_descent_tuning = True")
    return [*imports, *before, *call_lines(f"model = transformers.{model_class}.from_pretrained", arguments)]
