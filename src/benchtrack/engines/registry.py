"""The registry finds an engine by its name, or by the format of a model."""

import functools
import re
from dataclasses import dataclass

from benchtrack.engines.engine import Engine
from benchtrack.engines.llama_cpp import LlamaCpp
from benchtrack.engines.onnx_genai import OnnxGenAi
from benchtrack.engines.openai_server import OpenAiServer
from benchtrack.engines.transformers import Transformers
from benchtrack.spec.errors import WorkFailed, one_line
from benchtrack.spec.options import as_flag

ENTRY_POINT_GROUP = "benchtrack.engines"
TRANSFORMERS = "transformers"  # the default

BUILT_IN: dict[str, type[Engine]] = {
    TRANSFORMERS: Transformers,
    "onnxruntime": OnnxGenAi,
    "llama.cpp": LlamaCpp,
    "openai": OpenAiServer,
}


@dataclass(frozen=True)
class Plugin:
    """A plugin has either its engine or the reason why that cannot be used."""

    class_path: str
    engine: type[Engine] | None = None
    fault: str | None = None


def _fault_in_options(name: str, engine: type[Engine]) -> str | None:
    # The prefix keeps a plugin's options apart from other plugins', and from those of any later benchtrack.
    prefix = re.sub(r"\W", "_", name) + "_"
    for option in (*engine.own_options, *engine.forward_options):
        if not option.name.startswith(prefix):
            return f"declares {option.flag}, which should start with its name, as in {as_flag(prefix + option.name)}"
        if option.role != "variant":
            return f"declares {option.flag}, which should have the role 'variant'"
    return None


def _load_plugin(name: str, class_path: str) -> Plugin:
    import pkgutil

    try:
        engine = pkgutil.resolve_name(class_path)
        if not (isinstance(engine, type) and issubclass(engine, Engine)):
            return Plugin(class_path, fault="should be a subclass of benchtrack.extend.Engine")
        fault = _fault_in_options(name, engine)
    except Exception as error:
        return Plugin(class_path, fault=f"does not load: {one_line(error)}")
    return Plugin(class_path, fault=fault) if fault else Plugin(class_path, engine)


@functools.cache
def plugins() -> dict[str, Plugin]:
    """Returns the engines of other packages, by name."""
    from importlib.metadata import entry_points

    paths = {entry.name.lower(): entry.value for entry in entry_points(group=ENTRY_POINT_GROUP)}
    return {name: _load_plugin(name, paths[name]) for name in sorted(paths) if name not in BUILT_IN}


def engine_names() -> list[str]:
    return [*BUILT_IN, *plugins()]


def working_engines() -> dict[str, type[Engine]]:
    """Leaves out the plugins with a fault, which stop only those who ask for them."""
    return BUILT_IN | {name: plugin.engine for name, plugin in plugins().items() if plugin.engine}


def forward_engines() -> list[str]:
    """Returns the engines that can run a forward pass of a model that does not generate."""
    return [name for name, engine in working_engines().items() if engine.forward_class]


def engine_class(name: str) -> type[Engine]:
    """Returns the engine of that name, or plain `Engine` for a stored run's plugin that is not installed here."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    plugin = plugins().get(name)
    if plugin is None:
        return Engine
    if plugin.engine is None:
        raise WorkFailed(f"the engine {name} ({plugin.class_path}) {plugin.fault}")
    return plugin.engine


def class_path(name: str) -> str:
    """Returns "module:Class", by which a worker imports the engine."""
    if name not in BUILT_IN:
        return plugins()[name].class_path
    engine = BUILT_IN[name]
    return engine.worker_class or f"{engine.__module__}:{engine.__name__}"


def engines_of(model: str) -> list[str]:
    """Returns the engines that take this model. The first is the one that it implies."""
    engines = working_engines()
    owners = [name for name, engine in engines.items() if engine.is_own_format(model)]
    return owners or [name for name, engine in engines.items() if engine.takes_checkpoints()]
