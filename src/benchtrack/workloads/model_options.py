"""Options that several workloads share."""

from dataclasses import replace

from benchtrack.core import values
from benchtrack.core.errors import BadInput
from benchtrack.core.options import Option, as_flag, split_paths, split_words, switch
from benchtrack.models.hub import parse_model
from benchtrack.models.presets import PRESETS
from benchtrack.models.recipes import NONE, parse_recipe
from benchtrack.workloads.assignments import parse_assignments
from benchtrack.workloads.hooks import Given
from benchtrack.workloads.target import parse_target

MODEL = Option("model", "variant", "A Hub id or a folder.", parse_model, metavar="MODEL", split=split_paths)
REVISION = Option("revision", "variant", "The Hub model's branch, tag or commit.", metavar="REV", split=split_words)
TRUST_REMOTE_CODE = Option(
    "trust_remote_code",
    "method",
    "Let the model run the code that it brings.",
    values.boolean,
    False,
    switch=True,
    runs_code=True,
)
QUANT = Option(
    "quant",
    "variant",
    "none, 4bit, 8bit, int8wo, int8dq, int4wo-GROUP, float8wo or float8dq.",
    parse_recipe,
    NONE,
    "RECIPE",
    split_words,
    aliases=("quantization",),
)
DTYPE = Option("dtype", "variant", "bfloat16, float16 or float32.", values.dtype, "bfloat16", "NAME", split_words)
ATTENTION = Option(
    "attn_implementation",
    "variant",
    "auto is flash_attention_2 where it is installed, else sdpa; also eager, flex_attention.",
    values.choice("attention", ("auto", "sdpa", "eager", "flash_attention_2", "flex_attention")),
    "auto",
    "NAME",
    split_words,
)
COMPILE = switch("compile", "variant", "Use torch.compile.")
COMPILE_MODE = Option(
    "compile_mode",
    "variant",
    "default, reduce-overhead, max-autotune or max-autotune-no-cudagraphs.",
    values.choice("compile mode", ("default", "reduce-overhead", "max-autotune", "max-autotune-no-cudagraphs")),
    metavar="MODE",
    split=split_words,
)
NO_WEIGHTS = switch("no_weights", "variant", "Build --model from its config, with random weights.")
SIZE = Option(
    "size",
    "variant",
    "A decoder preset: tiny (30M parameters), small (183M) or medium (480M).",
    values.choice("size", tuple(PRESETS)),
    metavar="NAME",
    split=split_words,
)
BATCH_SIZE = Option("batch_size", "case", "2 by default.", values.integer(), None, "N", split_words)
SEQ_LENGTH = Option("seq_length", "case", "Tokens a sample; 512 by default.", values.integer(), None, "N", split_words)
TRAINING_DTYPE = replace(DTYPE, help="Of the weights: float32 by default; a target keeps its own.", default=None)
SET = Option(
    "set",
    "variant",
    "Arguments of the target's function, typed as in YAML: 'size=100,110;fused=true'.",
    metavar="KEY=VALUES",
    parse_keys=parse_assignments,
)


def target_option(returns: str) -> Option:
    text = f"file.py:build, where build(**settings) returns {returns}."
    return Option("target", "variant", text, parse_target, metavar="FILE:FUNCTION", split=split_paths, runs_code=True)


MODEL_OR_TRAINING_TARGET = (
    MODEL,
    REVISION,
    NO_WEIGHTS,
    TRUST_REMOTE_CODE,
    target_option("a benchtrack.extend.Training"),
    SET,
)


def check_target_arguments(given: Given) -> None:
    if "set.device" in given:
        raise BadInput("--set: use --device, so that the clock waits for that device; build() receives it")
    if "target" not in given and any(key.startswith("set.") for key in given):
        raise BadInput("--set gives arguments to --target, and there is none")


def check_model_options(given: Given) -> None:
    for name in ("revision", "no_weights", "trust_remote_code"):
        if any(given.get(name, ())) and "model" not in given:
            raise BadInput(f"{as_flag(name)} does nothing without --model")


def one_network_each(given: Given, names: tuple[str, ...]) -> list[Given]:
    """These options each name a network, so their lists add up where others multiply."""
    belongs = {"revision": "model", "no_weights": "model", "set": "target"} | {name: name for name in names}
    return [
        {key: items for key, items in given.items() if belongs.get(key.partition(".")[0], name) == name}
        for name in names
        if name in given
    ]


def check_compile_mode(given: Given) -> None:
    if "compile_mode" in given and not any(given.get("compile", ())):
        raise BadInput("--compile-mode does nothing without --compile; add it")
