"""This is what `tune` tries for a model when it is given no lists. What cannot run is refused when it is tried."""

from benchtrack.engines import registry
from benchtrack.models.recipes import NONE
from benchtrack.results.result import RunResult
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import SearchStage

_RECIPES = ("int8wo", "int8dq", "int4wo-32", "4bit", "8bit")
_GPU_ONLY_RECIPES = ("float8wo", "float8dq")
_SLOW_UNTIL_COMPILED = ("int8wo", "int8dq", "int4wo-32", "float8dq")


def _other_thread_counts(baseline: RunResult) -> list[dict[str, int]]:
    if baseline.settings["device"] != "cpu":
        return []
    usual = baseline.settings["threads"]
    counts = dict.fromkeys((usual // 2, baseline.environment.get("cpu_cores", 1)))
    return [{"threads": count} for count in counts if count not in (0, usual)]


def _other_engines(device_kind: str) -> list[dict[str, str]]:
    """Returns each recipe of each other engine that can run the baseline's checkpoint on this kind of device."""
    return [
        {"quant": recipe, "engine": name}
        for name, engine in registry.working_engines().items()
        if name != registry.TRANSFORMERS and engine.takes_checkpoints() and device_kind in engine.devices
        for recipe in (*engine.recipes, NONE)
    ]


def stages(baseline: RunResult) -> list[SearchStage]:
    device_kind = baseline.settings["device"].partition(":")[0]
    dtypes = ("bfloat16", "float32") if device_kind == "cpu" else ("bfloat16", "float16")
    recipes = _RECIPES if device_kind == "cpu" else (*_RECIPES, *_GPU_ONLY_RECIPES)
    other_dtypes = [{"dtype": dtype} for dtype in dtypes if dtype != baseline.settings["dtype"]]
    thread_counts = _other_thread_counts(baseline)
    return [
        SearchStage([*other_dtypes, *({"quant": recipe} for recipe in recipes)]),
        SearchStage([{"attn_implementation": "eager"}, *thread_counts], of_leader=True),
        SearchStage(_other_engines(device_kind)),
        SearchStage(thread_counts, of_leader=True),
        SearchStage([{"compile": True}], of_leader=True),
        SearchStage([{"quant": recipe, "compile": True} for recipe in _SLOW_UNTIL_COMPILED if recipe in recipes]),
    ]


def building_cost(settings: Settings) -> int:
    """Returns 2 for a variant that is compiled, 1 for one that another engine may have to convert, and else 0."""
    if settings["compile"]:
        return 2
    engine = registry.engine_class(settings["engine"])
    return 1 if engine.takes_checkpoints() and not engine.runs_in_torch else 0
