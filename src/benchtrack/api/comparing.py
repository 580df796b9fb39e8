"""`benchtrack.compare`."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from benchtrack.api.comparisons import Comparisons
from benchtrack.api.running import Results
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput
from benchtrack.spec.gate import Gate, limit_word
from benchtrack.spec.options import as_flag

if TYPE_CHECKING:
    from benchtrack.commands.unstored import Unstored

Parsed = TypeVar("Parsed")
Named = str | os.PathLike[str] | Results


def _parsed(name: str, parse: Callable[[str], Parsed], value: object) -> Parsed:
    try:
        return parse(str(value))
    except ValueError as error:
        raise BadInput(f"{as_flag(name)}: {error}") from None


def _listed(given: str | Iterable[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)


def _located(given: Named) -> "list[str] | list[Unstored]":
    from benchtrack.commands.unstored import Unstored, is_result_file

    if not isinstance(given, Results):
        is_file = isinstance(given, os.PathLike) or is_result_file(given)
        return [Unstored.read(os.fspath(given))] if is_file else [str(given)]
    if not (measurement := given._measurement).runs:
        raise BadInput("a dry run has no results to compare")
    return given.run_ids or [Unstored(measurement.runs, str(measurement.file), is_own=True)]


def _whole(baseline: Named) -> "str | Unstored":
    """Several variants are named by their parent, so that each candidate meets its own."""
    located = _located(baseline)
    if len(located) > 1 and isinstance(baseline, Results):
        return str(baseline._measurement.runs[0].parent_run_id)
    return located[0]


def compare(
    *runs: Named,
    baseline: Named | None = None,
    margin: str | float = "2%",
    metric: str | Sequence[str] = (),
    all: bool = False,
    explain: bool = False,
    fail_on_regression: bool = False,
    fail_on_unclear: bool = False,
    tolerance: str | float | None = None,
    limit: str | Sequence[str] | Mapping[str, str | float] = (),
    rerun: bool = False,
    rounds: int | str | None = None,
    precision: str | float | None = None,
    budget: str | float | None = None,
    trust_stored_code: bool | Callable[[list[str]], bool] = False,
    log: bool = False,
    experiment: str | None = None,
    tracking_uri: str | None = None,
    quiet: bool = False,
    _output: str | None = None,
) -> Comparisons:
    """Compares runs with a baseline, as `benchtrack compare` does with the flags of these names.

    A run or a baseline can also be a result file, or what `run` returned, recorded or not. `trust_stored_code` can be
    a function that is shown the code and answers.
    A gate that fails raises nothing: see `Comparisons.exit_code`.
    """
    if not rerun and (rounds or precision or budget or trust_stored_code is True):
        raise BadInput("--rounds, --precision, --budget and --trust-stored-code do nothing without --rerun; add it")
    gate = Gate.parse(
        fail_on_regression=[str(bool(fail_on_regression))],
        fail_on_unclear=[str(bool(fail_on_unclear))],
        margin=[str(margin)],
        tolerance=[] if tolerance is None else [str(tolerance)],
        metric=_listed(metric),
        limit=[limit_word(*item) for item in limit.items()] if isinstance(limit, Mapping) else _listed(limit),
    )

    from benchtrack.api.progress import StderrProgress
    from benchtrack.commands import comparing
    from benchtrack.report.section import Choice
    from benchtrack.tracking.mlflow_env import borrowed_mlflow

    again = comparing.Rerun(
        trust_stored_code if callable(trust_stored_code) else lambda code: bool(trust_stored_code),
        None if rounds is None else _parsed("rounds", values.integer(1, 100_000), rounds),
        None if precision is None else _parsed("precision", values.positive_fraction, precision),
        None if budget is None else _parsed("budget", values.seconds, budget),
    )
    recorded = [one._plan.tracking_uri for one in (*runs, baseline) if isinstance(one, Results)]
    candidates, uri = [one for run in runs for one in _located(run)], tracking_uri or next(iter(recorded), None)
    named = None if baseline is None else _whole(baseline)
    request = comparing.Request(
        named, candidates, gate, again if rerun else None, explain, experiment, uri, output=_output
    )
    choice, progress = Choice.of(gate, all, explain), StderrProgress(quiet)
    with borrowed_mlflow():
        answer = comparing.compare(request, progress)
        if log:
            comparing.log_reports(answer, choice, request.tracking_uri, progress)
    for note in answer.notes:
        progress.warn(note)
    return Comparisons(answer, choice, gate)
