"""This module plans variants across engines, from what each engine declares about its models and options."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace

from benchtrack.engines import registry
from benchtrack.engines.registry import TRANSFORMERS
from benchtrack.models.recipes import NONE, parse_recipe
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput
from benchtrack.spec.metric import PEAK_MEMORY
from benchtrack.spec.model_uri import is_model_uri
from benchtrack.spec.options import Given, Option, as_flag, listed
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Workload
from benchtrack.workloads.options import exported_folders, model_options

ENGINE_PEAK_MEMORY = replace(PEAK_MEMORY, method=3)  # an engine's mapped files count whole
_NOT_FOR_A_SERVER = ("threads", "device", "python")


def _parse_recipe(text: str) -> str:
    try:
        return parse_recipe(text)
    except ValueError:
        recipe = text.strip().lower()
        if any(engine.has_recipe(recipe) for engine in registry.working_engines().values()):
            return recipe
        raise


def parse_checkpoint(text: str) -> str:
    """Returns the value of --model for a Hub id, a folder, which may be an exported one, or a URI of MLflow."""
    return exported_folders.parse_folder(text) or model_options.MODEL_OR_URI.parse(text)


def _parse_model(text: str) -> str:
    for engine in registry.working_engines().values():
        if model := engine.parse_own_format(text):
            return model
    return parse_checkpoint(text)


def _recipes_help() -> str:
    others = {name: engine.recipes for name, engine in registry.BUILT_IN.items() if name != TRANSFORMERS}
    sentences = [f"{name}: {', '.join(recipes)}." for name, recipes in others.items() if recipes]
    return " ".join([model_options.QUANT.help, *sentences])


QUANT = replace(model_options.QUANT, parse=_parse_recipe, help=_recipes_help())
MODEL = replace(
    model_options.MODEL_OR_URI,
    parse=_parse_model,
    help="A Hub id, a folder, MLflow's models:/ or runs:/ URI, a GGUF file, or a server's URL.",
)


def engine_option(names: Callable[[], Sequence[str]], help: str) -> Option:
    """Returns --engine. `names` is called only when a value is parsed, since it may have to import plugins."""

    def parse(text: str) -> str:
        return values.choice("engine", names())(text)

    return replace(listed("engine", "variant", help, parse, "NAME", TRANSFORMERS), implied=TRANSFORMERS)


def declared_options() -> list[Option]:
    """Returns the options that all engines declare for `inference`."""
    return [option for engine in registry.working_engines().values() for option in engine.own_options]


def declared_forward_options() -> list[Option]:
    """Returns the options that all engines declare for `forward`."""
    return [option for engine in registry.working_engines().values() for option in engine.forward_options]


def engine_of(settings: Settings) -> str:
    return settings.get("engine", TRANSFORMERS)


def title(settings: Settings) -> dict[str, str]:
    """Returns the first words of a run's name. The default engine is not named, as it is not in stored runs."""
    engine = engine_of(settings)
    model = model_options.model_title(settings["model"])
    if engine == TRANSFORMERS:
        return {"model": model, "quant": settings["quant"]}
    return {"model": model, "engine": engine, "quant": settings["quant"] if applies("quant", engine) else ""}


def _engines_with_option(setting: str) -> list[str]:
    """Returns the engines that declare or share an option. There are none for an option that is not the engines'."""
    engines = registry.working_engines().items()
    return [name for name, engine in engines if setting in engine.shared_options or engine.declares_option(setting)]


def _depends_on_engine(setting: str) -> bool:
    return setting in ("engine", "quant", "revision") or bool(_engines_with_option(setting))


def applies(setting: str, engine: str) -> bool:
    """Returns whether the engine has a use for the setting."""
    if setting == "quant":
        return bool(registry.engine_class(engine).recipes)
    if setting == "revision":
        return registry.engine_class(engine).takes_checkpoints()
    if setting in _NOT_FOR_A_SERVER:
        return not registry.engine_class(engine).is_server_client
    owners = _engines_with_option(setting)
    return engine in owners or not owners


def planned_variants(workload: Workload, parts: Sequence[Given]) -> list[Settings]:
    """Returns the variants of the parts that `by_engine` has made."""
    variants = exported_folders.with_folders_settings(workload, workload.product(*parts))
    return list(map(without_other_plugins, variants))


def without_other_plugins(settings: Settings) -> Settings:
    """Drops the options of other plugins' engines, so that installing one changes no other engine's runs."""
    others = [plugin.engine for name, plugin in registry.plugins().items() if name != engine_of(settings)]
    foreign = {setting for engine in others if engine for setting in settings if engine.declares_option(setting)}
    return Settings({setting: value for setting, value in settings.items() if setting not in foreign})


def _has_recipe(engine: str, recipe: str) -> bool:
    return recipe == NONE or registry.engine_class(engine).has_recipe(recipe)


def _is_converted(model: str, engine: str) -> bool:
    """Returns whether the model is what the engine would make of a checkpoint, so that its recipe is settled."""
    engine_class = registry.engine_class(engine)
    return engine_class.takes_checkpoints() and engine_class.is_own_format(model)


def _pins_uri(setting: str, model: str) -> bool:
    """Returns whether the setting is the version of an MLflow model, which a rerun gives in any engine."""
    return setting == "revision" and is_model_uri(model)


def _part_for(engine: str, model: str, given: Given) -> Given:
    """Returns the given lists that apply to this engine and model. An option that does not apply makes no variants."""
    part: Given = {}
    for setting, items in given.items():
        if applies(setting, engine) or _pins_uri(setting, model):
            part[setting] = items
        elif not _depends_on_engine(setting):
            part[setting] = items[:1]
    recipes = [recipe for recipe in part.pop("quant", ()) if _has_recipe(engine, recipe)]
    if recipes and not _is_converted(model, engine):
        part["quant"] = recipes
    return part | {"model": [model], "engine": [engine]}


def by_engine(given: Given, default_model: str) -> list[Given]:
    """Returns a part for each model and each listed engine that takes it, or else for the engine that it implies."""
    models = given.get("model", [default_model])
    if "engine" not in given and all(registry.engines_of(model)[0] == TRANSFORMERS for model in models):
        return [given]
    parts = []
    for model in models:
        able = registry.engines_of(model)
        if is_model_uri(model) and len(models) == 1:  # it may be an exported folder, which only fetching tells
            able += [name for name, engine in registry.working_engines().items() if engine.suffixes]
        engines = [engine for engine in given.get("engine", ()) if engine in able] or able[:1]
        parts += [_part_for(engine, model, given) for engine in engines]
    return parts


def _why_engine_is_unused(engine: str, model: str) -> str:
    engine_class = registry.engine_class(engine)  # raises for a plugin that does not load
    if engine_class.is_server_client:
        expected = "a server's URL"
    elif engine_class.suffixes:
        expected = f"a {' or '.join(engine_class.suffixes)} file"
    else:
        expected = "a Hub id or a folder"
    return f"--engine {engine} takes {expected} as --model, and not {model}"


def _why_recipe_is_unused(recipe: str, variants: Sequence[Settings]) -> str:
    owner = next(name for name in registry.working_engines() if _has_recipe(name, recipe))
    for settings in variants:
        if engine_of(settings) == owner and _is_converted(settings["model"], owner):
            return f"--quant {recipe} would be ignored: {os.path.basename(settings['model'])} is converted already"
    return f"--quant: {recipe} is a recipe of the engine {owner}, which that variant lacks; add --engine {owner}"


def _why_unused(setting: str, value: object, variants: Sequence[Settings]) -> str:
    if setting == "engine":
        return _why_engine_is_unused(str(value), variants[0]["model"])
    if setting == "quant":
        return _why_recipe_is_unused(str(value), variants)
    engines = " and ".join(dict.fromkeys(map(engine_of, variants)))
    return f"{as_flag(setting)} would be ignored: it is not an option of {engines}"


def _is_used(setting: str, value: object, settings: Settings) -> bool:
    engine = engine_of(settings)
    engine_class = registry.engine_class(engine)
    if setting in engine_class.shared_options:  # the workload's own rules say what becomes of its values
        return True
    if setting == "dtype":
        return value == engine_class.dtype
    if setting == "quant" and not _has_recipe(engine, str(value)):
        return False
    return (applies(setting, engine) or _pins_uri(setting, settings["model"])) and settings.get(setting) == value


def _asks_for_nothing(workload: Workload, setting: str, value: object) -> bool:
    """Returns whether the value is one that every engine may be said to have, such as --compile false."""
    option = workload.option_of(setting)
    return option is not None and setting not in ("engine", "dtype") and value in (option.default, option.implied)


def check_all_used(workload: Workload, parts: Sequence[Given], variants: Sequence[Settings]) -> None:
    """Raises BadInput for a given value that no variant's engine has a use for."""
    exported_folders.check_not_overruled(workload, parts)
    for given in parts:
        # The engine comes first, since a wrong one is also why the other options are unused.
        for setting in sorted(filter(_depends_on_engine, given), key=lambda setting: setting != "engine"):
            for value in given[setting]:
                is_used = any(_is_used(setting, value, settings) for settings in variants)
                if not (is_used or _asks_for_nothing(workload, setting, value)):
                    raise BadInput(_why_unused(setting, value, variants))
    for settings in variants:
        if not _has_recipe(engine_of(settings), settings["quant"]):
            raise BadInput(_why_recipe_is_unused(settings["quant"], [settings]))
