"""Describes the work of a case without torch: its model type, its shape, and what that costs."""

import itertools
import os
import re
from dataclasses import dataclass

from benchtrack.models.hub import parse_model
from benchtrack.spec import values
from benchtrack.spec.errors import unknown
from benchtrack.spec.options import split_words

TRANSFORMER_BLOCK = "transformer_block"
BLOCK_TOKENS = 16  # each of a block's M sequences has this length, as in torchao's runner
BLOCK_HEADS = 8
# The values are the names of the classes in torch.nn.
ACTIVATIONS = {name.lower(): name for name in ("ReLU", "Sigmoid", "LeakyReLU", "ReLU6", "GELU", "SiLU", "Hardswish")}

# These are torchao's sweeps, each with its default lowest and highest power of two.
POWER_SETS = {"pow2": (10, 14), "pow2_extended": (10, 14), "small_sweep": (10, 14), "sweep": (8, 15)}
# These are torchao's sets of real models' layers, each as K and N.
_LAYER_SETS = {
    "llama": ((8192, 1280), (1024, 8192), (8192, 7168), (3584, 8192)),
    "llama4": ((8192, 5120), (8192, 8192), (8192, 1024)),
    "deepseek_v3_236b": ((1536, 5120), (7168, 7168)),
    "deepseek_v3_671b": ((2048, 7168), (7168, 7168)),
    "qwen3_32b": ((5120, 5120), (5120, 640)),
    "gemma3_27b": ((4096, 4096), (4096, 1024)),
}
SETS = (*POWER_SETS, *_LAYER_SETS)

parse_size = values.integer(1, 2**31 - 1)
parse_power = values.integer(0, 30)


def parse_model_type(text: str) -> str:
    names = ("linear", "ln_linear", *(f"ln_linear_{name}" for name in ACTIVATIONS), TRANSFORMER_BLOCK)
    name = values.choice("model type", names)(text.replace("-", "_"))
    return "ln_linear_relu" if name == "ln_linear" else name


@dataclass(frozen=True)
class Shape:
    """A shape is a case of `microbench`: an M x K input is multiplied with a K x N weight."""

    m: int
    k: int
    n: int

    @property
    def name(self) -> str:
        return f"{self.m}x{self.k}x{self.n}"

    @classmethod
    def from_name(cls, name: str) -> "Shape":
        return cls(*map(int, name.split("x")))


def is_shape(name: str) -> bool:
    """Returns False for the name of a model, which the setting `shapes` can hold too."""
    return re.fullmatch(r"[0-9]+x[0-9]+x[0-9]+", name) is not None


def without_duplicates(names: list[str], model_type: str) -> list[str]:
    """Keeps the first of equal shapes. A transformer block does not use N, so that may differ between them."""
    distinct: dict[object, str] = {}
    for name in names:
        if model_type == TRANSFORMER_BLOCK and is_shape(name):
            shape = Shape.from_name(name)
            distinct.setdefault((shape.m, shape.k), name)
        else:
            distinct.setdefault(name, name)
    return list(distinct.values())


def named_set(name: str, lowest: int | None = None, highest: int | None = None) -> list[str]:
    """Returns the names of a set's shapes. A sweep may be given its lowest and highest power of two."""
    if name in _LAYER_SETS:
        rows = (16384,) if name == "llama" else (16384, 128000)
        return [Shape(m, k, n).name for m in rows for k, n in _LAYER_SETS[name]]
    default_lowest, default_highest = POWER_SETS[name]
    lowest = default_lowest if lowest is None else lowest
    highest = default_highest if highest is None else highest
    if lowest > highest:
        raise ValueError(f"{name}: the lowest power, {lowest}, is above the highest, {highest}")
    sizes = [2**power for power in range(lowest, highest + 1)]
    if name == "sweep":
        return [Shape(*triple).name for triple in itertools.product(sizes, repeat=3)]
    if name == "small_sweep":
        return [Shape(*triple).name for triple in itertools.combinations_with_replacement(sizes, 3)]
    if name == "pow2_extended":
        sizes = sorted({*sizes, *(size * 3 // 2 for size in sizes)})
    return [Shape(size, size, size).name for size in sizes]


def split_shapes(text: str) -> list[str]:
    return [text] if os.path.isdir(text) else split_words(text)


def parse_shapes(text: str) -> tuple[str, ...]:
    """Returns the names of the shapes, or else the name of a model, whose layers only a worker can look at."""
    word = text.strip().lower().replace("\N{MULTIPLICATION SIGN}", "x")
    if re.fullmatch(r"[-+.\dx]+", word) and not os.path.isdir(text):
        if word.count("x") != 2:
            raise ValueError(f"expected MxKxN, such as 1x4096x4096, got {text!r}")
        return (Shape(*map(parse_size, word.split("x"))).name,)
    name, colon, powers = word.partition(":")
    if name in SETS and not colon:
        return tuple(named_set(name))
    if name in SETS:
        if name not in POWER_SETS or powers.count("-") != 1:
            raise ValueError(f"only {', '.join(POWER_SETS)} take powers, as in pow2:10-12; got {text!r}")
        return tuple(named_set(name, *map(parse_power, powers.split("-"))))
    if "/" in text or os.path.isdir(text):
        return (parse_model(text),)
    raise ValueError(f"{unknown('shape set', text, SETS)} (or give MxKxN, or a Hub model as owner/name)")


@dataclass(frozen=True)
class Cost:
    """Holds the sizes and the FLOPs of one call of the unquantized model."""

    weight_elements: int
    input_elements: int
    output_elements: int
    hidden_elements: int
    flops: int

    @classmethod
    def of(cls, model_type: str, shape: Shape) -> "Cost":
        if model_type == TRANSFORMER_BLOCK:
            tokens = shape.m * BLOCK_TOKENS
            width = shape.k
            weight_elements = 12 * width**2  # four square matrices in the attention, and eight in the MLP
            return cls(
                weight_elements=weight_elements,
                input_elements=tokens * width,
                output_elements=tokens * width,
                hidden_elements=8 * tokens * width,
                flops=tokens * (2 * weight_elements + 4 * BLOCK_TOKENS * width),
            )
        return cls(
            weight_elements=shape.k * shape.n,
            input_elements=shape.m * shape.k,
            output_elements=shape.m * shape.n,
            hidden_elements=0 if model_type == "linear" else shape.m * max(shape.k, shape.n),
            flops=2 * shape.m * shape.k * shape.n,
        )

    def least_mib(self, dtype: str) -> float:
        """Returns the memory that any recipe needs, since each starts from the unquantized model."""
        elements = self.weight_elements + self.input_elements + self.output_elements + self.hidden_elements
        return elements * element_bytes(dtype) / values.MIB


def element_bytes(dtype: str) -> int:
    return 4 if dtype == "float32" else 2
