"""The names of the quantization recipes, for every workload. `quantize.py` applies them."""

import re

from benchtrack.core.errors import unknown

NONE = "none"
BITSANDBYTES = ("4bit", "8bit")

_GROUP = "(32|64|128|256)"
# Each pattern, with the name that is offered when a word matches none.
_RECIPES = {
    "none": "none",
    "4bit": "4bit",
    "8bit": "8bit",
    "int8wo": "int8wo",
    "int8dq": "int8dq",
    f"int4wo-{_GROUP}(-hqq)?": "int4wo-32",
    "float8wo": "float8wo",
    "float8dq(-tensor|-row)?": "float8dq",
}


def parse_recipe(text: str) -> str:
    name = text.strip().lower()
    if name == "baseline":
        return NONE
    if any(re.fullmatch(pattern, name) for pattern in _RECIPES):
        return name
    if name.startswith("int4wo"):
        raise ValueError(f"unknown recipe {text!r}; did you mean 'int4wo-32'? The group is 32, 64, 128 or 256")
    raise ValueError(unknown("recipe", text, _RECIPES.values()))


def library_of(recipe: str) -> str | None:
    return None if recipe == NONE else "bitsandbytes" if recipe in BITSANDBYTES else "torchao"
