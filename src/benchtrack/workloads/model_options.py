"""Options that several workloads share."""

from collections.abc import Mapping

from benchtrack.core import values
from benchtrack.core.errors import BadInput
from benchtrack.core.options import Option, split_paths, split_words
from benchtrack.models.hub import parse_model
from benchtrack.models.recipes import NONE, parse_recipe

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
COMPILE = Option("compile", "variant", "Use torch.compile.", values.boolean, False, split=split_words, switch=True)
COMPILE_MODE = Option(
    "compile_mode",
    "variant",
    "default, reduce-overhead, max-autotune or max-autotune-no-cudagraphs.",
    values.choice("compile mode", ("default", "reduce-overhead", "max-autotune", "max-autotune-no-cudagraphs")),
    metavar="MODE",
    split=split_words,
)


def check_compile_mode(given: Mapping[str, list[object]]) -> None:
    if "compile_mode" in given and not any(given.get("compile", ())):
        raise BadInput("--compile-mode does nothing without --compile; add it")
