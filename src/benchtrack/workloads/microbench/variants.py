"""Plans the variants from flags and a config file: each recipe once, and one baseline for all that share a model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from benchtrack.models.recipes import NONE, can_pair
from benchtrack.spec.errors import BadInput
from benchtrack.spec.options import Given
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import check_case_count
from benchtrack.workloads.microbench.shapes import is_shape, without_duplicates
from benchtrack.workloads.options.model_options import ModelSettings

DEFAULT_SHAPES = ("1x2048x2048", "256x1024x1024")
_DEFAULT_RECIPE = "int8wo"
_PROFILER_SWITCHES = ("enable_profiler", "enable_memory_profiler")
# Variants that differ only in these settings share a baseline.
_PER_RECIPE = ("quant", "sparsity", "shapes", *_PROFILER_SWITCHES)


class MicrobenchSettings(ModelSettings):
    model_type: str
    shapes: list[str]  # the names of shapes, or of models whose layers give them
    rows: list[int] | None
    sparsity: str


@dataclass(frozen=True)
class Recipe:
    quant: str = NONE
    sparsity: str = NONE


BASELINE = Recipe()


def recipe_name(settings: Mapping[str, Any]) -> str:
    return "+".join(settings[key] for key in ("quant", "sparsity") if settings[key] != NONE) or "baseline"


def _has_unused_compile_mode(flags: Given, merged: Given) -> bool:
    return "compile_mode" in flags and not any(merged.get("compile", [True]))


def check(given: Given) -> None:
    if _has_unused_compile_mode(given, given):
        raise BadInput("--compile-mode does nothing with --compile false")
    if "rows" in given and all(is_shape(name) for names in given.get("shapes", ()) for name in names):
        raise BadInput("--rows gives the M of a Hub model's layers, and --shapes names no model")


def _from_config_file(flags: Given) -> list[Given]:
    # YAML is imported only for a command that has a file.
    from benchtrack.workloads.microbench.config_file import read_config

    parts = []
    for entry in read_config(flags["config"][0], needs_shapes="shapes" not in flags):
        merged = entry | flags
        if _has_unused_compile_mode(flags, merged):
            raise BadInput("--compile-mode does nothing, since the file turns compiling off; add --compile")
        if "sparsity" in flags:
            parts.append(merged | {"quant": merged["quant"] or [NONE]})
            continue
        # As in torchao's runner, every recipe runs dense, and with each sparsity that it pairs with.
        recipes = dict.fromkeys([NONE, *merged["quant"]])
        for sparsity in dict.fromkeys([NONE, *merged["sparsity"]]):
            paired = [recipe for recipe in recipes if can_pair(recipe, sparsity)]
            parts.append(merged | {"sparsity": [sparsity], "quant": paired})
    return parts


def expand(given: Given) -> list[Given]:
    """Returns the parts for `Workload.product`, each with one flat list of shapes."""
    defaults: Given = {"quant": [NONE if "sparsity" in given else _DEFAULT_RECIPE], "shapes": [DEFAULT_SHAPES]}
    parts = _from_config_file(given) if "config" in given else [defaults | given]
    return [part | {"shapes": [name for names in part["shapes"] for name in names]} for part in parts]


def with_baselines(variants: list[Settings]) -> list[Settings]:
    """Puts an unquantized baseline before each group of recipes, and merges variants of the same recipe."""
    groups: dict[str, dict[Recipe, Settings]] = {}
    for variant in map(MicrobenchSettings, variants):
        if not variant.compile or variant.compile_mode == "default":
            variant["compile_mode"] = None
        shared = {key: value for key, value in variant.items() if key not in _PER_RECIPE}
        group = groups.setdefault(repr(shared), {})
        for recipe in (BASELINE, Recipe(variant.quant, variant.sparsity)):
            merged = group.setdefault(recipe, Settings(variant, quant=recipe.quant, sparsity=recipe.sparsity))
            merged["shapes"] = without_duplicates([*merged["shapes"], *variant.shapes], variant.model_type)
            for switch in _PROFILER_SWITCHES:
                merged[switch] = merged[switch] or variant[switch]
    arranged = [settings for group in groups.values() for settings in group.values()]
    check_case_count(sum(len(settings["shapes"]) for settings in arranged))
    return arranged


def baseline_positions(variants: Sequence[MicrobenchSettings]) -> list[int]:
    """Returns for each variant the position of the nearest baseline before it, or its own if it is one."""
    positions: list[int] = []
    for position, settings in enumerate(variants):
        is_baseline = Recipe(settings.quant, settings.sparsity) == BASELINE
        positions.append(position if is_baseline else positions[-1])
    return positions
