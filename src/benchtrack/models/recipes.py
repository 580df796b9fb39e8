"""The names of the quantization recipes, for every workload. `quantize.py` applies them."""

import re

from benchtrack.spec.errors import unknown
from benchtrack.spec.values import choice

NONE = "none"
BITSANDBYTES = ("4bit", "8bit")
INTX = "int8_dynamic_activation_intx_weight"
SEMI_SPARSE, BLOCK_SPARSE = "semi-sparse", "block"

_GROUP = "(32|64|128|256)"
# Each pattern, with the name that is offered when a word matches none.
_RECIPES = {
    **{name: name for name in (NONE, *BITSANDBYTES, "int8wo", "int8dq")},
    f"int4wo-{_GROUP}(-hqq)?": "int4wo-32",
    "float8wo": "float8wo",
    "float8dq(-tensor|-row)?": "float8dq",
    f"{INTX}-[1-8]-{_GROUP}-(true|false)": f"{INTX}-4-32-false",
    f"uintx-[1-8]-{_GROUP}(-hqq)?": "uintx-4-64",
    f"gemlitewo-[48]-{_GROUP}": "gemlitewo-4-64",
    **{name: name for name in ("mxfp8", "mxfp4", "nvfp4")},
}
EXAMPLES = tuple(name for name in _RECIPES.values() if name != NONE)
# Old files still name them, so they are known, and reported as unsupported.
REMOVED = ("marlin", "marlin-qqq", "int8adq-int4w-symm", "fp6")


def parse_recipe(text: str) -> str:
    name = text.strip().lower()
    if name == "baseline":
        return NONE
    if name in REMOVED or any(re.fullmatch(pattern, name) for pattern in _RECIPES):
        return name
    if name.startswith("int4wo"):
        raise ValueError(f"unknown recipe {text!r}; did you mean 'int4wo-32'? The group is 32, 64, 128 or 256")
    raise ValueError(unknown("recipe", text, _RECIPES.values()))


def parse_sparsity(text: str) -> str:
    name = {"2:4": SEMI_SPARSE, "baseline": NONE}.get(text.strip().lower(), text)
    return choice("sparsity", (NONE, SEMI_SPARSE, BLOCK_SPARSE))(name)


def can_pair(recipe: str, sparsity: str) -> bool:
    if sparsity == SEMI_SPARSE:
        return recipe.partition("-")[0] in (NONE, "int8dq", "float8dq")
    return NONE in (recipe, sparsity)


def libraries_of(recipe: str) -> list[str]:
    return [] if recipe == NONE else ["bitsandbytes" if recipe in BITSANDBYTES else "torchao"]


def least_bits(recipe: str) -> int | None:
    """For a weight of a converted layer, without its scales. None for `none`, and where it is not known."""
    found = re.search(r"^(\d)bit|^(?:int|float|mxfp|nvfp)(\d)(?:wo|dq|$)|^[a-z_8]+-(\d)-", recipe)
    return int(next(filter(None, found.groups()))) if found else None
