"""From flags and a config file to variants: each recipe once, and one baseline for all that share its model."""

from collections.abc import Mapping, Sequence
from typing import Any

from benchtrack.models.recipes import NONE, can_pair
from benchtrack.spec.errors import BadInput
from benchtrack.spec.options import Given
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import check_case_count
from benchtrack.workloads.microbench.model_types import BLOCK
from benchtrack.workloads.microbench.shapes import as_shape
from benchtrack.workloads.options.model_options import ModelSettings

DEFAULT_SHAPES = ("1x2048x2048", "256x1024x1024")
_MERGED = ("shapes", "enable_profiler", "enable_memory_profiler")


class MicrobenchSettings(ModelSettings):
    model_type: str
    shapes: list[str]
    rows: list[int] | None
    sparsity: str


def recipe_name(settings: Mapping[str, Any]) -> str:
    return "+".join(settings[key] for key in ("quant", "sparsity") if settings[key] != NONE) or "baseline"


def check(given: Given) -> None:
    if "compile_mode" in given and not any(given.get("compile", [True])):
        raise BadInput("--compile-mode does nothing with --compile false")
    if "rows" in given and all(as_shape(name) for names in given.get("shapes", ()) for name in names):
        raise BadInput("--rows gives the M of a Hub model's layers, and --shapes names no model")


def _from_file(given: Given) -> list[Given]:
    from benchtrack.workloads.microbench.config_file import read_config

    parts = []
    for entry in read_config(given["config"][0], needs_shapes="shapes" not in given):
        merged = entry | given
        if "compile_mode" in given and not any(merged.get("compile", [True])):
            raise BadInput("--compile-mode does nothing, since the file turns compiling off; add --compile")
        recipes = list(dict.fromkeys([NONE, *merged["quant"]]))
        if "sparsity" in given:
            parts.append(merged | {"quant": merged["quant"] or [NONE]})
            continue
        # As torchao did: every recipe dense, and with each sparsity that it pairs with.
        for sparsity in dict.fromkeys([NONE, *merged["sparsity"]]):
            paired = [one for one in recipes if can_pair(one, sparsity)]
            parts.append(merged | {"sparsity": [sparsity], "quant": paired})
    return parts


def expand(given: Given) -> list[Given]:
    defaults: Given = {"quant": [NONE if "sparsity" in given else "int8wo"], "shapes": [DEFAULT_SHAPES]}
    parts = _from_file(given) if "config" in given else [defaults | given]
    return [part | {"shapes": [name for names in part["shapes"] for name in names]} for part in parts]


def each_once(names: list[str], model_type: str) -> list[str]:
    """A transformer block does not use N, so shapes that differ only there are one."""
    distinct: dict[object, str] = {}
    for name in names:
        distinct.setdefault(shape[:2] if model_type == BLOCK and (shape := as_shape(name)) else name, name)
    return list(distinct.values())


def with_baselines(variants: list[Settings]) -> list[Settings]:
    """Each baseline comes right before its recipes."""
    groups: dict[str, dict[tuple[str, str], Settings]] = {}
    for given in map(MicrobenchSettings, variants):
        mode = given.compile_mode if given.compile and given.compile_mode != "default" else None
        settings = {**given, "compile_mode": mode}
        shared = {key: value for key, value in settings.items() if key not in ("quant", "sparsity", *_MERGED)}
        group = groups.setdefault(repr(shared), {})
        for quant, sparsity in ((NONE, NONE), (given.quant, given.sparsity)):
            merged = group.setdefault((quant, sparsity), Settings(settings, quant=quant, sparsity=sparsity))
            merged["shapes"] = each_once([*merged["shapes"], *given.shapes], given.model_type)
            merged |= {flag: merged[flag] or given[flag] for flag in _MERGED[1:]}
    arranged = [settings for group in groups.values() for settings in group.values()]
    check_case_count(sum(len(settings["shapes"]) for settings in arranged))
    return arranged


def baseline_positions(variants: Sequence[MicrobenchSettings]) -> list[int]:
    positions: list[int] = []
    for position, settings in enumerate(variants):
        positions.append(position if settings.quant == settings.sparsity == NONE else positions[-1])
    return positions
