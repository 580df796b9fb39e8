"""--engine, and which of the other options each engine has a use for."""

import itertools
import os
from collections.abc import Callable, Sequence
from dataclasses import replace

from benchtrack.engines import registry
from benchtrack.engines.openai_server import parse_key_variable, parse_url
from benchtrack.engines.registry import ONNXRUNTIME, OPENAI, TRANSFORMERS
from benchtrack.models.recipes import NONE, parse_recipe
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput
from benchtrack.spec.options import Given, Option, as_flag, listed
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Workload
from benchtrack.workloads.options import model_options

_ONLY_OF_TRANSFORMERS = (
    *("dtype", "attn_implementation", "compile", "compile_mode"),
    *("cache", "device_map", "draft_model", "prompt_lookup"),
)
_OF_SOME_ENGINES = ("engine", "quant", "revision", "api_key_env", *_ONLY_OF_TRANSFORMERS)


def _parse_recipe(text: str) -> str:
    try:
        return parse_recipe(text)
    except ValueError:
        if any(text.strip().lower() in engine.recipes for engine in registry.working_engines().values()):
            return text.strip().lower()
        raise


def _parse_model(text: str) -> str:
    if registry.is_url(text):
        return parse_url(text)
    path = values.absolute_path(text)
    if TRANSFORMERS not in registry.engines_of(path):
        return path
    if text.lower().endswith(".gguf") and ("/" not in text or not text.partition("/")[0].strip(".~")):
        raise ValueError(f"no file {text!r} (looked for {path})")
    return model_options.MODEL_OR_URI.parse(text)


def engine_option(names: Callable[[], Sequence[str]], help: str) -> Option:
    def parse(text: str) -> str:
        return values.choice("engine", names())(text)

    return replace(listed("engine", "variant", help, parse, "NAME", TRANSFORMERS), implied=TRANSFORMERS)


QUANT = replace(model_options.QUANT, parse=_parse_recipe, help=f"{model_options.QUANT.help} onnxruntime: int8, int4.")
MODEL = replace(
    model_options.MODEL_OR_URI,
    parse=_parse_model,
    help="A Hub id, a folder, MLflow's models:/ or runs:/ URI, a GGUF file, or a server's URL.",
)
# It takes no list, since lists multiply and each key would go to every server.
API_KEY_ENV = Option(
    "api_key_env",
    "variant",
    "The variable that holds a server's key. OPENAI_API_KEY goes only to OpenAI, OPENAI_BASE_URL and loopback.",
    parse_key_variable,
    metavar="NAME",
    runs_code=True,  # a stored run could name any variable
    implied=None,
    identifies=False,
)


def engine_of(settings: Settings) -> str:
    return settings.get("engine", TRANSFORMERS)


def title(settings: Settings) -> dict[str, str]:
    """The engine transformers is left out, so that its runs have the same names as stored ones."""
    engine = engine_of(settings)
    model, recipe = model_options.model_title(settings["model"]), settings["quant"]
    if engine == TRANSFORMERS:
        return {"model": model, "quant": recipe}
    return {"model": model, "engine": engine, "quant": recipe if applies("quant", engine) else ""}


def applies(setting: str, engine: str) -> bool:
    if setting == API_KEY_ENV.name:
        return engine == OPENAI
    if engine == TRANSFORMERS:
        return True
    if setting == "quant":
        return bool(registry.engine_class(engine).recipes)
    if setting == "revision":
        return engine != OPENAI and not registry.engine_class(engine).suffixes
    if setting in ("threads", "device", "python"):
        return engine != OPENAI
    return setting not in _ONLY_OF_TRANSFORMERS


def _has_recipe(engine: str, recipe: str) -> bool:
    if engine != TRANSFORMERS:
        return recipe in (NONE, *registry.engine_class(engine).recipes)
    try:
        return bool(parse_recipe(recipe))
    except ValueError:
        return False


def _is_converted(model: str) -> bool:
    return registry.engines_of(model) == [ONNXRUNTIME]


def _share_of(engine: str, model: str, given: Given) -> Given:
    """The given lists that apply to this engine and model. An option that does not apply makes no variants."""
    own = {key: items for key, items in given.items() if applies(key, engine) or key not in _OF_SOME_ENGINES}
    own |= {key: own[key][:1] for key in own if not applies(key, engine)}
    recipes = [recipe for recipe in own.pop("quant", ()) if _has_recipe(engine, recipe) and not _is_converted(model)]
    return own | ({"quant": recipes} if recipes else {}) | {"model": [model], "engine": [engine]}


def by_engine(given: Given, default_model: str) -> list[Given]:
    """A part for each model and each of the listed engines that takes it; or else the engine that it implies."""
    models = given.get("model", [default_model])
    if "engine" not in given and all(registry.engines_of(model)[0] == TRANSFORMERS for model in models):
        return [given]
    parts = []
    for model in models:
        able = registry.engines_of(model)
        engines = [engine for engine in given.get("engine", ()) if engine in able] or able[:1]
        parts += [_share_of(engine, model, given) for engine in engines]
    return parts


def _why_unused(setting: str, value: object, variants: Sequence[Settings]) -> str:
    if setting == "engine":
        suffixes = " or ".join(registry.engine_class(str(value)).suffixes)  # raises for a plugin that does not load
        form = "a server's URL" if value == OPENAI else f"a {suffixes} file" if suffixes else "a Hub id or a folder"
        return f"--engine {value} takes {form} as --model, and not {variants[0]['model']}"
    engines = " and ".join(dict.fromkeys(map(engine_of, variants)))
    if setting != "quant":
        return f"{as_flag(setting)} would be ignored: it is not an option of {engines}"
    owner = next(name for name in registry.working_engines() if _has_recipe(name, str(value)))
    if converted := [one["model"] for one in variants if engine_of(one) == owner and _is_converted(one["model"])]:
        return f"--quant {value} would be ignored: {os.path.basename(converted[0])} is converted already"
    return f"--quant: {value} is a recipe of the engine {owner}, which that variant lacks; add --engine {owner}"


def _is_used(setting: str, value: object, settings: Settings) -> bool:
    engine = engine_of(settings)
    if setting == API_KEY_ENV.name and engine != OPENAI:
        return False
    if setting == "dtype" and engine != TRANSFORMERS:
        return value == registry.engine_class(engine).dtype
    return settings[setting] == value and (setting != "quant" or _has_recipe(engine, str(value)))


def check_all_used(workload: Workload, parts: Sequence[Given], variants: Sequence[Settings]) -> None:
    for given, setting in itertools.product(parts, _OF_SOME_ENGINES):
        for value in given.get(setting, ()):
            option = workload.option_of(setting)
            is_default = option is not None and value == option.default and setting not in ("engine", "dtype")
            # With transformers among the engines, the workload's own rules say what becomes of its options.
            is_plain = setting in _ONLY_OF_TRANSFORMERS and TRANSFORMERS in map(engine_of, variants)
            if not (is_default or is_plain or any(_is_used(setting, value, settings) for settings in variants)):
                raise BadInput(_why_unused(setting, value, variants))
    for settings in variants:
        if not _has_recipe(engine_of(settings), settings["quant"]):
            raise BadInput(_why_unused("quant", settings["quant"], [settings]))
