"""Shapes: MxKxN, torchao's named sets, and models whose layers give them."""

import itertools
import os
import re
from collections.abc import Iterable

from benchtrack.models.hub import parse_model
from benchtrack.spec import values
from benchtrack.spec.errors import unknown
from benchtrack.spec.options import split_words
from benchtrack.workloads.microbench.model_types import Shape

parse_size = values.integer(1, 2**31 - 1)
parse_power = values.integer(0, 30)

POWER_SETS = {"pow2": (10, 14), "pow2_extended": (10, 14), "small_sweep": (10, 14), "sweep": (8, 15)}
_LAYER_SETS = {
    "llama": ((8192, 1280), (1024, 8192), (8192, 7168), (3584, 8192)),
    "llama4": ((8192, 5120), (8192, 8192), (8192, 1024)),
    "deepseek_v3_236b": ((1536, 5120), (7168, 7168)),
    "deepseek_v3_671b": ((2048, 7168), (7168, 7168)),
    "qwen3_32b": ((5120, 5120), (5120, 640)),
    "gemma3_27b": ((4096, 4096), (4096, 1024)),
}
SETS = (*POWER_SETS, *_LAYER_SETS)


def shape_name(shape: Iterable[int]) -> str:
    return "x".join(map(str, shape))


def as_shape(name: str) -> Shape | None:
    match = re.fullmatch(r"([0-9]+)x([0-9]+)x([0-9]+)", name)
    return (int(match[1]), int(match[2]), int(match[3])) if match else None


def named_set(name: str, lowest: int | None = None, highest: int | None = None) -> list[str]:
    if name in _LAYER_SETS:
        rows = (16384,) if name == "llama" else (16384, 128000)
        return [shape_name((m, k, n)) for m in rows for k, n in _LAYER_SETS[name]]
    lowest = POWER_SETS[name][0] if lowest is None else lowest
    highest = POWER_SETS[name][1] if highest is None else highest
    if lowest > highest:
        raise ValueError(f"{name}: the lowest power, {lowest}, is above the highest, {highest}")
    sizes = [2**power for power in range(lowest, highest + 1)]
    if name == "sweep":
        return list(map(shape_name, itertools.product(sizes, repeat=3)))
    if name == "small_sweep":
        return list(map(shape_name, itertools.combinations_with_replacement(sizes, 3)))
    if name == "pow2_extended":
        sizes = sorted({*sizes, *(size * 3 // 2 for size in sizes)})
    return [shape_name([size] * 3) for size in sizes]


def split_shapes(text: str) -> list[str]:
    return [text] if os.path.isdir(text) else split_words(text)


def parse_shapes(text: str) -> tuple[str, ...]:
    """The names of the shapes, or a model, which only a worker can look into."""
    word = text.strip().lower().replace("\N{MULTIPLICATION SIGN}", "x")
    if re.fullmatch(r"[-+.\dx]+", word) and not os.path.isdir(text):
        if word.count("x") != 2:
            raise ValueError(f"expected MxKxN, such as 1x4096x4096, got {text!r}")
        return (shape_name(map(parse_size, word.split("x"))),)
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
