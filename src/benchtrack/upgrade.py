"""Reads stored runs as today's records. This is the one module that knows how older versions differ from today's.

`results/codec.py` reads the format, and each run is then brought up to date, once. Every command reads runs here.
When an old run is stored again, as by `upload`, the codec gives it back its own settings and notes.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from benchtrack.results import codec
from benchtrack.results.result import CommandGaps, RunResult, Upgrade
from benchtrack.results.result_file import read_result_file
from benchtrack.spec.identity import implied_settings
from benchtrack.spec.secrets import MASK
from benchtrack.workloads.options.pinning import remote_revisions
from benchtrack.workloads.registry import settings_of, workload_of

# Older versions stored these among the notes, beside the metrics from which reports now word them.
_DERIVED_NOTE = re.compile(r"its output is not finite|(not )?real-time[^:]*: a unit takes ")


def read_runs(path: str | Path) -> list[RunResult]:
    """Returns the runs of a result file, or raises BadInput."""
    return list(map(_upgraded, read_result_file(path)))


def load_runs(text: str) -> list[RunResult]:
    """Returns the runs of a result file's text, or raises ValueError."""
    return list(map(_upgraded, codec.load_runs(text)))


def _upgraded(run: RunResult) -> RunResult:
    implied = _missing_settings(run)
    run.settings = {**run.settings, **implied}
    # --check-output came with the first version whose --threads bound BLAS.
    is_early_custom = run.workload == "custom" and "check_output" in implied
    had_free_blas = is_early_custom and run.config.threads != run.environment.cpu_cores
    derived_notes = {position: note for position, note in enumerate(run.notes) if _DERIVED_NOTE.match(note)}
    run.notes = [note for position, note in enumerate(run.notes) if position not in derived_notes]
    run.upgrade = Upgrade(tuple(implied), dict(_later_methods(run)), derived_notes, had_free_blas)
    if not run.full_name and _has_label(run):
        run.full_name = run.name
    if run.command_gaps is None:
        run.command_gaps = _gaps_in_command(run)
    return run


def _missing_settings(run: RunResult) -> dict[str, object]:
    """Returns the options that were added after the run, with the values that describe it."""
    if not run.settings:  # another tool's run has none
        return {}
    return {name: value for name, value in implied_settings(workload_of(run)).items() if name not in run.settings}


def _later_methods(run: RunResult) -> Iterator[tuple[str, int]]:
    """Yields each metric whose method was raised for other variants only, with the method that measures this alike."""
    stored = {metric.name: metric.method for metric in run.definitions}
    engine = run.settings.get("engine", "transformers")
    # Method 3 of the peak counts mapped files whole, and these engines map none into the worker.
    method_before = {"inference": 1, "forward": 2}.get(run.workload)
    if method_before and stored.get("peak_memory_mib") == method_before and engine in ("transformers", "llama.cpp"):
        yield "peak_memory_mib", 3
    # Method 2 of these differs only for servers.
    for name in ("ttft_ms", "prefill_tokens_per_s"):
        if run.workload == "inference" and stored.get(name) == 1 and engine != "openai":
            yield name, 2


def _has_label(run: RunResult) -> bool:
    """Tells whether the user has named a run from before full names. Any other name began with the workload's title."""
    settings = settings_of(run)
    return settings is not None and not run.name.startswith(workload_of(run).title_text(settings))


def _gaps_in_command(run: RunResult) -> CommandGaps:
    commit = run.environment.git_commit
    return CommandGaps(
        lacks_secret=MASK in run.command,
        lacks_commit=bool(commit and run.settings.get("target") and commit not in run.command),
        revisions=[key for key, revision in remote_revisions(run).items() if revision not in run.command],
    )
