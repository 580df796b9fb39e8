"""This module declares the options of `serve`, says which of them go together, and names its cases."""

import os
from dataclasses import replace

from benchtrack.engines.llama_cpp import LlamaCpp
from benchtrack.engines.openai_server import OpenAiServer, is_url
from benchtrack.spec import values
from benchtrack.spec.common_options import COMMON
from benchtrack.spec.errors import BadInput
from benchtrack.spec.options import Given, Option, as_flag, listed, paths
from benchtrack.spec.settings import Settings
from benchtrack.workloads.options import example_options
from benchtrack.workloads.serve.objective import DEFAULT_ATTAINMENT, Objective, parse_slo

ROUNDS = 5
BUDGET_PER_VARIANT_S = 120
MIN_REQUESTS = 20  # in a probe; with fewer, one miss is more than the default attainment allows
MAX_REQUESTS = 50_000
_MAX_RATES = 50
_LOWEST_ATTAINMENT = 0.5
_HIGHEST_ATTAINMENT = 0.999
_ONLY_FOR_A_FILE = ("slots", "threads", "device")
_ONLY_FOR_A_URL = ("api_key_env",)
_UNUSED = {
    "precision": "its rounds are fixed; a larger --budget makes them longer, and the intervals narrower",
    "memory_limit": "it does not measure a server's memory",
    "enable_profiler": "the profiler cannot see into a server",
    "enable_memory_profiler": "the profiler cannot see into a server",
    "python": "its workers only send requests",
}


class ServeSettings(Settings):
    model: str
    api_key_env: str | None
    slots: int
    price_per_hour: float | None
    slo: str | None
    attainment: float
    rates: list[float] | None
    prompts: str | None
    text_column: str | None
    context_length: int
    max_new_tokens: int


def _parse_model(text: str) -> str:
    if url := OpenAiServer.parse_own_format(text):
        return url
    if file := LlamaCpp.parse_own_format(text):
        return file
    if os.path.splitext(text)[1].lower() in LlamaCpp.suffixes:
        raise ValueError(f"no file {text!r}")
    raise ValueError(f"expected a server's URL, such as http://localhost:8000/v1, or a GGUF file, got {text!r}")


_SLO_HELP = "What each request must meet, such as 'ttft_ms<=500,tpot_ms<=50'; total_ms too."
_ATTAINMENT_HELP = "The share of the requests that must meet --slo; 95% by default."
_RATES_HELP = "Measure these requests a second, in place of finding the capacity."
_PRICE_HELP = "What the server costs an hour, for the cost of a million generated tokens."
_PROMPTS_HELP = "A file of your own prompts, in place of filler text."
_BUDGET_HELP = (
    f"The time for all rounds, which sets how long the probes are; {BUDGET_PER_VARIANT_S} s for each variant."
)
_ROUNDS_HELP = "Exactly this many rounds. Without it there are five, or three if they overrun the budget."
_SAMPLES_HELP = "Exactly this many requests in a probe. Without it, --budget decides."

OPTIONS = (
    # A stored run's URL would get the key in the environment, so it needs consent as code does.
    replace(paths("model", "variant", "A server's URL, or a GGUF file.", _parse_model, "MODEL"), runs_code=is_url),
    *OpenAiServer.own_options,
    listed("slots", "variant", "How many requests a GGUF file's server takes at once.", values.integer(1, 256), "N", 4),
    Option("price_per_hour", "variant", _PRICE_HELP, values.real(1e-6, 1e9), None, "PRICE", identifies=False),
    Option("slo", "case", _SLO_HELP, parse_slo, None, "BOUNDS"),
    Option("attainment", "case", _ATTAINMENT_HELP, values.positive_fraction, DEFAULT_ATTAINMENT, "PERCENT"),
    listed("rates", "case", _RATES_HELP, values.real(0.001, 10_000), "RATE"),
    Option("prompts", "case", _PROMPTS_HELP, values.existing_file, None, "FILE"),
    example_options.TEXT_COLUMN,
    Option("context_length", "case", "The tokens of a filler prompt.", values.integer(), 128, "N"),
    Option("max_new_tokens", "case", "The tokens of each reply.", values.integer(), 32, "N"),
    replace(COMMON["rounds"], help=_ROUNDS_HELP),
    replace(COMMON["samples"], help=_SAMPLES_HELP, parse=values.integer(MIN_REQUESTS, MAX_REQUESTS)),
    replace(COMMON["warmup"], help="Untimed requests before each round, one at a time."),
    replace(COMMON["budget"], help=_BUDGET_HELP),
    replace(COMMON["seed"], help="Seeds the arrivals, the order of the prompts and the turns."),
    replace(COMMON["timeout"], help="The limit for one request."),
)


def applies(setting: str, model: str) -> bool:
    return setting not in (_ONLY_FOR_A_FILE if is_url(model) else _ONLY_FOR_A_URL)


def by_model(given: Given) -> list[Given]:
    """Returns a part for each model, in which an option that does not apply to it makes no variants."""
    if "model" not in given:
        raise BadInput("serve needs --model: a server's URL, such as http://localhost:8000/v1, or a GGUF file")
    parts = []
    for model in given["model"]:
        part = {setting: items for setting, items in given.items() if applies(setting, model)}
        if is_url(model):
            part["device"] = ["cpu"]  # the client's; a GPU that the server uses must not be waited for
        parts.append(part | {"model": [model]})
    return parts


def check_given(given: Given, models: list[str]) -> None:
    """Raises BadInput for an option that would do nothing. `models` are those of all variants."""
    for setting, why in _UNUSED.items():
        if any(given.get(setting, ())):
            raise BadInput(f"serve takes no {as_flag(setting)}: {why}")
    for setting, items in given.items():
        # Every stored run has the client's device and threads, and so has the command that repeats it.
        is_of_client = setting == "threads" or (setting == "device" and set(items) <= {"cpu", "auto"})
        if not (is_of_client and len(items) == 1) and not any(applies(setting, model) for model in models):
            needed = "a GGUF file" if setting in _ONLY_FOR_A_FILE else "a server's URL"
            raise BadInput(f"{as_flag(setting)} would be ignored: it needs {needed} as --model")
    if "attainment" in given and "slo" not in given:
        raise BadInput("--attainment is the share of the requests that must meet --slo; add that")
    if "text_column" in given and "prompts" not in given:
        raise BadInput("--text-column names a column of --prompts; add that")
    if "context_length" in given and "prompts" in given:
        raise BadInput("--context-length is the length of filler prompts, so it cannot go with --prompts")


def check_settings(settings: ServeSettings) -> None:
    if not _LOWEST_ATTAINMENT <= settings.attainment <= _HIGHEST_ATTAINMENT + 1e-9:
        raise BadInput(f"--attainment should be from {_LOWEST_ATTAINMENT:.0%} to {_HIGHEST_ATTAINMENT:.1%}")
    if "tpot_ms" in Objective.of(settings).bounds and settings.max_new_tokens == 1:
        raise BadInput("--slo: a reply of one token has no tpot_ms; raise --max-new-tokens")
    if len(settings.rates or ()) > _MAX_RATES:
        raise BadInput(f"--rates has {len(settings.rates or ()):,} rates, and the limit is {_MAX_RATES}")


def case_names(settings: ServeSettings) -> dict[str, float | None]:
    """Returns each case with its rate of --rates, the lowest first. Without --rates there is one case, with None.

    A name holds the objective, so that capacities under different objectives are never compared.
    """
    objective = Objective.of(settings)
    words = ["prompts" if settings.prompts else f"ctx{settings.context_length}"]
    words += [f"{name.removesuffix('_ms')}{bound:.10g}" for name, bound in objective.bounds.items()]
    if not settings.rates:
        if not abs(objective.attainment - DEFAULT_ATTAINMENT) < 1e-9:
            words.append(f"at{100 * objective.attainment:g}")
        return {"-".join(words): None}
    return {"-".join([f"rate{rate:.10g}", *words]): rate for rate in sorted(settings.rates)}
