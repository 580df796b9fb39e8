"""The engines by name, and which of them a model's form implies."""

import functools
import os
import re

from benchtrack.engines.engine import Engine
from benchtrack.engines.llama_cpp import LlamaCpp
from benchtrack.engines.onnx_genai import GENAI_CONFIG, OnnxGenAi
from benchtrack.spec.errors import WorkFailed, one_line

TRANSFORMERS, ONNXRUNTIME, LLAMA_CPP, OPENAI = BUILT_IN = ("transformers", "onnxruntime", "llama.cpp", "openai")
ENTRY_POINT_GROUP = "benchtrack.engines"

# The other two have sessions of their own: transformers does far more, and a server takes text.
_CLASSES: dict[str, type[Engine]] = {ONNXRUNTIME: OnnxGenAi, LLAMA_CPP: LlamaCpp}


@functools.cache
def _plugins() -> dict[str, str]:
    from importlib.metadata import entry_points

    return {one.name.lower(): one.value for one in entry_points(group=ENTRY_POINT_GROUP) if one.name not in BUILT_IN}


def engine_names() -> list[str]:
    return [*BUILT_IN, *sorted(_plugins())]


def class_path(name: str) -> str:
    """As "module:Class", for a worker."""
    return f"{_CLASSES[name].__module__}:{_CLASSES[name].__name__}" if name in _CLASSES else _plugins()[name]


def engine_class(name: str) -> type[Engine]:
    """`Engine` itself for transformers, a server, and a stored run's plugin that is not installed here."""
    import pkgutil

    if name in BUILT_IN or name not in _plugins():
        return _CLASSES.get(name, Engine)
    try:
        found = pkgutil.resolve_name(_plugins()[name])
    except Exception as error:
        raise WorkFailed(f"the engine {name} ({_plugins()[name]}) does not load: {one_line(error)}") from error
    if not (isinstance(found, type) and issubclass(found, Engine)):
        raise WorkFailed(f"the engine {name} ({_plugins()[name]}) should be a subclass of benchtrack.extend.Engine")
    return found


def working_engines() -> dict[str, type[Engine]]:
    """A plugin that does not load stops only those who ask for it."""
    found = {}
    for name in engine_names():
        try:
            found[name] = engine_class(name)
        except WorkFailed:
            continue
    return found


def is_url(model: object) -> bool:
    return isinstance(model, str) and bool(re.match(r"https?://", model, re.I))


def engines_of(model: str) -> list[str]:
    """Those that take this form of model, the implied one first."""
    if is_url(model):
        return [OPENAI]
    if os.path.isfile(os.path.join(model, GENAI_CONFIG)) and not os.path.isfile(os.path.join(model, "config.json")):
        return [ONNXRUNTIME]
    engines = {name: engine for name, engine in working_engines().items() if name != OPENAI}
    by_suffix = [name for name, engine in engines.items() if model.lower().endswith(tuple(engine.suffixes))]
    if by_suffix and os.path.isfile(model):
        return by_suffix
    return [name for name, engine in engines.items() if not engine.suffixes]
