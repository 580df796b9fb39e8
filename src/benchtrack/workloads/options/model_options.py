"""Declares the options about a model or a target that several workloads share, and checks their combinations."""

import os
from dataclasses import replace

from benchtrack.engines.openai_server import is_url, url_title
from benchtrack.models.hub import parse_model
from benchtrack.models.load_config import PRESETS
from benchtrack.models.recipes import NONE, parse_recipe
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput
from benchtrack.spec.git_ref import WORKING_TREE, parse_ref
from benchtrack.spec.model_uri import is_model_uri, parse_model_uri, short_name
from benchtrack.spec.options import Given, Option, as_flag, listed, paths, switch
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Workload
from benchtrack.workloads.options.assignments import parse_assignments
from benchtrack.workloads.targets.target import parse_target, target_of_function, target_title


class ModelSettings(Settings):
    """Gives these options their types. A workload has only some of them."""

    model: str
    engine: str
    revision: str | None
    trust_remote_code: bool
    quant: str
    dtype: str
    attn_implementation: str
    compile: bool
    compile_mode: str
    no_weights: bool
    size: str
    target: str


def one_of(name: str, help: str, names: tuple[str, ...], default: str | None = None, metavar: str = "NAME") -> Option:
    """Returns an option that makes variants from a choice of names."""
    return listed(name, "variant", help, values.choice(name.replace("_", " "), names), metavar, default)


def _parse_model_or_uri(text: str) -> str:
    return parse_model_uri(text) if is_model_uri(text) else parse_model(text)


def model_title(model: str) -> str:
    if is_url(model):
        return url_title(model)
    return short_name(model) if is_model_uri(model) else os.path.basename(model)


MODEL_OR_URI = paths(
    "model", "variant", "A Hub id, a folder, or MLflow's models:/ or runs:/ URI.", _parse_model_or_uri, "MODEL"
)
MODEL = paths("model", "variant", "A Hub id or a folder.", parse_model, "MODEL")
REVISION = listed("revision", "variant", "The Hub model's branch, tag or commit.", str, "REV")
TRUST_REMOTE_CODE = replace(switch("trust_remote_code", "method", "Let the model run its own code."), runs_code=True)
_QUANT_HELP = "none, 4bit, 8bit, int8wo, int8dq, int4wo-GROUP, float8wo or float8dq."
QUANT = listed("quant", "variant", _QUANT_HELP, parse_recipe, "RECIPE", NONE)
DTYPE = listed("dtype", "variant", "bfloat16, float16 or float32.", values.dtype, "NAME", "bfloat16")
_ATTENTIONS = ("auto", "sdpa", "eager", "flash_attention_2", "flex_attention")
_ATTENTION_HELP = "auto is flash_attention_2 where it is installed and fast, else sdpa; also eager, flex_attention."
ATTENTION = one_of("attn_implementation", _ATTENTION_HELP, _ATTENTIONS, "auto")
COMPILE = switch("compile", "variant", "Use torch.compile.")
_COMPILE_MODES = ("default", "reduce-overhead", "max-autotune", "max-autotune-no-cudagraphs")
COMPILE_MODE = one_of("compile_mode", f"{', '.join(_COMPILE_MODES)}.", _COMPILE_MODES, metavar="MODE")
NO_WEIGHTS = switch("no_weights", "variant", "Build --model from its config, with random weights.")
SIZE = one_of("size", "A decoder preset: tiny (30M parameters), small (183M) or medium (480M).", tuple(PRESETS))
BATCH_SIZE = listed("batch_size", "case", "2 by default.", values.integer(), "N")
SEQ_LENGTH = listed("seq_length", "case", "Tokens a sample; 512 by default.", values.integer(), "N")
TRAINING_DTYPE = replace(DTYPE, help="Of the weights: float32 by default; a target keeps its own.", default=None)
_SET_HELP = "Arguments of the target's function, typed as in YAML: 'size=100,110;fused=true'."
SET = Option("set", "variant", _SET_HELP, metavar="KEY=VALUES", parse_keys=parse_assignments)
_SET_ENV_HELP = "Arguments from environment variables, for secrets: api_key=MY_KEY. Only the names are stored."
SET_ENV = Option(
    "set_env", "variant", _SET_ENV_HELP, metavar="KEY=VARIABLE", parse_keys=parse_assignments, implied=None
)
_GIT_REF_HELP = "Commits of the target's code, such as origin/main; . is the working tree."
GIT_REF = replace(listed("git_ref", "variant", _GIT_REF_HELP, parse_ref, "REF", WORKING_TREE), implied=WORKING_TREE)
_BUILD_COMMAND_HELP = (
    "A shell command that builds each commit's checkout in place, once. The working tree is left as it is."
)
_BUILD_COMMAND = Option("build_command", "method", _BUILD_COMMAND_HELP, metavar="COMMAND", runs_code=True, implied=None)
OF_A_TARGET = (SET, SET_ENV, GIT_REF, _BUILD_COMMAND)


def has_git_refs(workload: Workload) -> bool:
    """Asks for the option itself, since a plugin's --target may mean anything."""
    return GIT_REF in workload.options


def target_option(returns: str) -> Option:
    text = f"file.py:build or package.module:build, where build(**settings) returns {returns}."
    parse = values.Text(parse_target, "a function, or FILE:FUNCTION", target_of_function)
    return paths("target", "variant", text, parse, "FILE:FUNCTION", code=True)


_TRAINING_TARGET = target_option("a benchtrack.extend.Training")
MODEL_OR_TRAINING_TARGET = (MODEL, REVISION, NO_WEIGHTS, TRUST_REMOTE_CODE, _TRAINING_TARGET, *OF_A_TARGET)


def network_title(settings: Settings, names: tuple[str, ...]) -> dict[str, str]:
    """Returns the title of a variant that has one of the options in `names`."""
    name = next(name for name in names if settings[name])
    return {name: target_title(settings[name]) if name == "target" else os.path.basename(settings[name])}


def check_target_arguments(given: Given) -> None:
    if "set.device" in given:
        raise BadInput("--set: use --device, so that the clock waits for that device; build() receives it")
    if "target" not in given and any(key.startswith(("set.", "set_env.")) for key in given):
        raise BadInput("--set and --set-env give arguments to --target, and there is none")
    if "target" not in given and ("build_command" in given or set(given.get("git_ref", ())) - {WORKING_TREE}):
        raise BadInput("--git-ref and --build-command are for the code of --target, and there is none")
    for key, variables in Settings(given).keyed("set_env").items():
        if key == "device" or f"set.{key}" in given or f"cases.{key}" in given:
            raise BadInput(f"--set-env: {key} is given by another option too")
        # The name is not shown: the shell may have put the secret in its place.
        if not all(isinstance(name, str) and name in os.environ for name in variables):
            raise BadInput(f"--set-env: the variable for {key} is not set; export it, and give its name without a $")


def check_model_options(given: Given) -> None:
    for name in ("revision", "no_weights", "trust_remote_code"):
        if any(given.get(name, ())) and "model" not in given:
            raise BadInput(f"{as_flag(name)} does nothing without --model")


def one_network_each(given: Given, names: tuple[str, ...]) -> list[Given]:
    """Splits the options by network. Those in `names` each name one, so their lists add up where others multiply."""
    owner_of = {"revision": "model", "no_weights": "model"} | {option.name: "target" for option in OF_A_TARGET}
    owner_of |= {name: name for name in names}
    return [
        {key: items for key, items in given.items() if owner_of.get(key.partition(".")[0], name) == name}
        for name in names
        if name in given
    ]


def check_compile_mode(given: Given) -> None:
    if "compile_mode" in given and not any(given.get("compile", ())):
        raise BadInput("--compile-mode does nothing without --compile; add it")
