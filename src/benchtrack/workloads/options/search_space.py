"""Lists what `tune` tries for a model when it is given no lists, the likeliest winners first.

What cannot run is refused when it is tried. After the first round, the stages that address the baseline's bound move
ahead of the others.
"""

from collections.abc import Collection

from benchtrack.engines import registry
from benchtrack.models.recipes import NONE
from benchtrack.results.result import RunResult
from benchtrack.results.roofline import Bound
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import BuildingCost, SearchStage

_RECIPES = ("int8wo", "int8dq", "int4wo-32", "4bit", "8bit")
_GPU_ONLY_RECIPES = ("float8wo", "float8dq")
_SLOW_UNTIL_COMPILED = ("int8wo", "int8dq", "int4wo-32", "float8dq")
_EAGER_ATTENTION = {"attn_implementation": "eager"}
_WITH_INTEGER_OR_FLOAT8_PRODUCTS = ("int8dq", "float8dq")  # the other recipes save bytes, and no arithmetic
_COMPILING = SearchStage([{"compile": True}], of_leader=True, addresses=["overhead"])
_COMPILING_LATER_LEADER = SearchStage(_COMPILING.changes, of_leader=True)


def _other_dtypes(baseline: RunResult, *dtypes: str) -> list[dict[str, str]]:
    return [{"dtype": dtype} for dtype in dtypes if dtype != baseline.settings["dtype"]]


def _other_thread_counts(baseline: RunResult) -> list[dict[str, int]]:
    usual = baseline.settings["threads"]
    counts = dict.fromkeys((usual // 2, baseline.environment.cpu_cores or 1))
    return [{"threads": count} for count in counts if count not in (0, usual)]


def _other_engines(device_kind: str) -> list[dict[str, str]]:
    """Returns each recipe of each other engine that can run the baseline's checkpoint on this kind of device.

    An engine's first recipe leads, then no recipe. The others, such as int4, seldom meet a limit on quality.
    """
    changes = []
    for name, engine in registry.working_engines().items():
        if name == registry.TRANSFORMERS or not engine.takes_checkpoints() or device_kind not in engine.devices:
            continue
        if engine.recipes:
            changes += [{"quant": recipe, "engine": name} for recipe in (engine.recipes[0], NONE, *engine.recipes[1:])]
        else:  # --quant does not apply to it, so a change that named it would be passed over
            changes.append({"engine": name})
    return changes


def _with_recipes(recipes: Collection[str]) -> SearchStage:
    return SearchStage([{"quant": recipe} for recipe in recipes], addresses=["memory"])


def _with_compiled_recipes(recipes: Collection[str], *addresses: Bound) -> SearchStage:
    changes = [{"quant": recipe, "compile": True} for recipe in _SLOW_UNTIL_COMPILED if recipe in recipes]
    return SearchStage(changes, addresses=addresses)


def _cpu_stages(baseline: RunResult, emulated_dtypes: Collection[str]) -> list[SearchStage]:
    """Returns what `tune` tries on a CPU.

    What computes in an emulated dtype comes late. That includes the recipes, if the baseline's dtype is one. Compiled
    recipes stay last, since they take minutes and seldom beat another engine.
    """
    dtypes = _other_dtypes(baseline, "bfloat16", "float32")
    native = [change for change in dtypes if change["dtype"] not in emulated_dtypes]
    emulated = [change for change in dtypes if change not in native]
    early_recipes = () if baseline.settings["dtype"] in emulated_dtypes else _RECIPES
    late_recipes = () if early_recipes else _RECIPES
    thread_counts = _other_thread_counts(baseline)
    return [
        SearchStage([*native, *_other_engines("cpu")]),
        SearchStage([*thread_counts, _EAGER_ATTENTION], of_leader=True, addresses=["compute", "kernels"]),
        _with_recipes(early_recipes),
        _COMPILING,
        SearchStage(emulated, addresses=["memory"]),
        _with_recipes(late_recipes),
        SearchStage(thread_counts, of_leader=True),  # for a leader that came later
        _with_compiled_recipes(_RECIPES),
    ]


def _gpu_stages(baseline: RunResult, device_kind: str) -> list[SearchStage]:
    """Returns what `tune` tries on a GPU.

    Compiling comes before the recipes, since launching kernels is most of a small batch's time.
    """
    recipes = (*_RECIPES, *_GPU_ONLY_RECIPES)
    weight_only = [recipe for recipe in recipes if recipe not in _WITH_INTEGER_OR_FLOAT8_PRODUCTS]
    return [
        SearchStage([*_other_dtypes(baseline, "bfloat16", "float16"), *_other_engines(device_kind)]),
        _COMPILING,
        _with_recipes(recipes),
        SearchStage([_EAGER_ATTENTION]),
        _COMPILING_LATER_LEADER,
        _with_compiled_recipes(weight_only, "memory"),
        _with_compiled_recipes(_WITH_INTEGER_OR_FLOAT8_PRODUCTS, "compute"),
    ]


def stages(baseline: RunResult, emulated_dtypes: Collection[str]) -> list[SearchStage]:
    if baseline.config.loaded_by:  # an exported folder's settings are fixed
        return []
    device_kind = baseline.settings["device"].partition(":")[0]
    return _cpu_stages(baseline, emulated_dtypes) if device_kind == "cpu" else _gpu_stages(baseline, device_kind)


def building_cost(settings: Settings) -> BuildingCost:
    if settings["compile"]:
        return BuildingCost.COMPILING
    engine = registry.engine_class(settings["engine"])
    may_convert = engine.takes_checkpoints() and not engine.runs_in_torch
    return BuildingCost.CONVERTING if may_convert else BuildingCost.NONE
