"""Declares the options that every workload has."""

from collections.abc import Mapping
from typing import Any

from benchtrack.spec import values
from benchtrack.spec.options import Option, listed, paths, split_unquoted, switch
from benchtrack.spec.secrets import redact

MAX_LABEL_LENGTH = 200  # this also limits the name of any invocation
MIN_BUDGET_S = 60  # the default budget; a comparison gets the time of ten rounds if that is more
PRECISION_BUDGET_S = 600  # the default budget with --precision, which needs more rounds

_COUNT = values.integer(1, 100_000)
_ABOUT_PYTHON = "Another interpreter or environment. It needs neither benchtrack nor mlflow."
_ABOUT_PRECISION = "Add rounds until the intervals are this narrow, such as 2%."
_ABOUT_BUDGET = f"Add no round that would end after this time; {MIN_BUDGET_S} s, or ten rounds of a slow comparison."
_ABOUT_ROUNDS = "Exactly this many fresh workers per variant. Without it, measuring goes on until there is an answer."
_ABOUT_SAMPLES = "Exactly this many timed iterations per case and round. Without it, noise can change the default."
_ABOUT_WARMUP = "Exactly this many untimed iterations before them. Without it, more follow while the times fall."


def _label(text: str) -> str:
    if len(text) > MAX_LABEL_LENGTH:
        raise ValueError(f"a label has at most {MAX_LABEL_LENGTH} characters, and this one has {len(text):,}")
    return redact(text.encode(errors="replace").decode())[:MAX_LABEL_LENGTH]


class _ListedVariant(values.ValueType[str | Mapping[Any, object]]):
    """This is one value of --variant. `listed_variants.py` checks its keys later, since they are the workload's."""

    def __call__(self, given: object) -> str | Mapping[Any, object]:
        if not isinstance(given, str | Mapping):
            raise values.unexpected(given, "a dict, or text such as 'quant=int8wo;threads=2'")
        return given


def _split_variants(text: str) -> list[str]:
    return split_unquoted(text, "|")


_ABOUT_VARIANT = "One variant, as 'quant=int8wo;threads=2'. Repeat it, or join several by |."
VARIANT = Option("variant", "record", _ABOUT_VARIANT, _ListedVariant(), None, "KEY=VALUE;...", _split_variants)
_OPTIONS = (
    VARIANT,
    listed("device", "variant", "cpu, cuda, cuda:N or mps.", values.device, "NAME", "auto"),
    listed("threads", "variant", "CPU threads; torch's own choice by default.", values.integer(1, 4096), "N"),
    paths("python", "variant", _ABOUT_PYTHON, values.interpreter, "PATH", code=True),
    Option("rounds", "method", _ABOUT_ROUNDS, _COUNT, None, "N"),
    Option("samples", "method", _ABOUT_SAMPLES, _COUNT, None, "N"),
    Option("warmup", "method", _ABOUT_WARMUP, values.integer(0, 100_000), None, "N"),
    Option("precision", "method", _ABOUT_PRECISION, values.positive_fraction, None, "PERCENT"),
    Option("budget", "method", _ABOUT_BUDGET, values.seconds, None, "SECONDS"),
    Option("seed", "method", "Seeds the random generators and the turns.", values.integer(0, 2**32 - 1), 0, "N"),
    Option("timeout", "method", "The limit for one sample.", values.seconds, 600, "SECONDS"),
    Option("memory_limit", "method", "Memory for each worker, such as 8GiB.", values.size_mib, None, "SIZE"),
    switch("enable_profiler", "method", "Log each case's Chrome trace and operators, from a pass after the timing."),
    switch("enable_memory_profiler", "method", "Log each case's memory snapshot, timeline and statistics too."),
    Option("tag", "record", "Make this run the baseline of this name.", values.tag_name, None, "NAME"),
    Option("label", "record", "The run's name.", _label),
    Option("output", "record", "Also write the results to this JSON file.", values.output_file, None, "FILE"),
    switch("dry_run", "record", "List the variants and cases; download no weights and run nothing."),
    switch("verbose", "record", "Show what the workers print, with the libraries' warnings."),
    switch("no_track", "record", "Do not record in MLflow."),
    Option("experiment", "record", "The MLflow experiment; benchtrack by default.", metavar="NAME"),
    Option("tracking_uri", "record", "The MLflow store; ./mlflow.db by default.", metavar="URI"),
)
COMMON = {option.name: option for option in _OPTIONS}
