"""What `tune` tries for a model when it is given no lists. What cannot run here is refused when it is tried."""

from benchtrack.engines import registry
from benchtrack.engines.registry import LLAMA_CPP, OPENAI, TRANSFORMERS
from benchtrack.models.recipes import NONE
from benchtrack.results.result import RunResult
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Stage

_RECIPES = ("int8wo", "int8dq", "int4wo-32", "4bit", "8bit")
_GPU_RECIPES = ("float8wo", "float8dq")
# These are slow until they are compiled.
_COMPILED = ("int8wo", "int8dq", "int4wo-32", "float8dq")


def _threads(baseline: RunResult) -> list[dict[str, int]]:
    if baseline.settings["device"] != "cpu":
        return []
    usual, cores = baseline.settings["threads"], baseline.environment.get("cpu_cores", 1)
    return [{"threads": count} for count in dict.fromkeys((usual // 2, cores)) if count and count != usual]


def stages(baseline: RunResult) -> list[Stage]:
    kind, engines = baseline.settings["device"].partition(":")[0], registry.working_engines()
    dtypes = [
        one for one in ("bfloat16", "float32" if kind == "cpu" else "float16") if one != baseline.settings["dtype"]
    ]
    recipes = _RECIPES if kind == "cpu" else (*_RECIPES, *_GPU_RECIPES)
    converted = [
        {"quant": recipe, "engine": name}
        for name, engine in engines.items()
        if name not in (TRANSFORMERS, OPENAI) and kind in engine.devices and not engine.suffixes
        for recipe in (*engine.recipes, NONE)
    ]
    return [
        Stage([*({"dtype": dtype} for dtype in dtypes), *({"quant": recipe} for recipe in recipes)]),
        Stage([{"attn_implementation": "eager"}, *_threads(baseline)], of_leader=True),
        Stage(converted),
        Stage(_threads(baseline), of_leader=True),
        Stage([{"compile": True}], of_leader=True),
        Stage([{"quant": recipe, "compile": True} for recipe in _COMPILED if recipe in recipes]),
    ]


def building_cost(settings: Settings) -> int:
    if settings["compile"]:
        return 2
    return 0 if settings["engine"] in (TRANSFORMERS, LLAMA_CPP, OPENAI) else 1
