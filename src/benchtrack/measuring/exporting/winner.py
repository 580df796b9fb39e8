"""Finds the variant that RUN stands for, and refuses one that has nothing to export."""

import shlex
from collections.abc import Mapping, Sequence
from typing import Any

from benchtrack.analysis.answer import Answer, judge_runs
from benchtrack.analysis.export import Winner
from benchtrack.analysis.tuning_outcomes import is_unrivalled
from benchtrack.engines import registry
from benchtrack.report.headline import headline
from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput
from benchtrack.spec.gate import NO_GATE
from benchtrack.spec.naming import short_run_id
from benchtrack.text.numerals import some_of
from benchtrack.tracking import keys
from benchtrack.tracking.lookup import Lookup, title
from benchtrack.workloads.registry import workload_of

_NAMED_VARIANTS = 4  # a refusal offers this many


def _why_no_weights(settings: Mapping[str, Any]) -> str | None:
    if settings.get("predict"):
        return "a prediction has loaded no weights, so it has nothing to export; measure without --predict"
    if (engine := settings.get("engine")) and registry.engine_class(engine).is_server_client:
        return "a server has nothing to export, since it keeps its weights; measure the model's own files"
    return None


def has_weights(settings: Mapping[str, Any]) -> bool:
    """Returns whether a variant of `inference` or `forward` runs weights on this machine."""
    return _why_no_weights(settings) is None


def check_has_weights(settings: Mapping[str, Any]) -> None:
    if why := _why_no_weights(settings):
        raise BadInput(why)


def _check_workload(run: RunResult) -> None:
    if not workload_of(run).exports_model:
        raise BadInput(f"{run.name} is a run of {run.workload}; only inference and forward have a model to export")


def _checked(run: RunResult, answer: Answer) -> Winner:
    _check_workload(run)
    check_has_weights(run.settings)
    if not run.measured:
        cause = next((case.reason for case in run.cases if case.reason), "it ended before its first case")
        raise BadInput(f"{run.name} was not measured, so there is nothing to export: {cause}")
    return Winner(run, answer)


def _judged(runs: Sequence[RunResult]) -> Answer:
    """Judges the variants of one invocation as their own command did."""
    return judge_runs(runs, runs[0].invocation.gate or NO_GATE)


def _why_no_best(answer: Answer) -> str | None:
    invocation = answer.runs[0].invocation
    if invocation.gate is None and not answer.is_tuned and "--limit" in shlex.split(invocation.command):
        return "its limits were not stored"
    if not answer.comparisons:
        return "its baseline or all other variants are deleted"
    if answer.best is None or any(map(is_unrivalled, answer.rankings)):
        return headline(answer)
    return None


def _best_of(runs: Sequence[RunResult]) -> Winner:
    """Returns the best variant of an invocation. Raises BadInput if there is none."""
    if len({run.invocation.id for run in runs}) > 1:
        raise BadInput("these runs are of several benchmarks, which have no common best; name one of them")
    _check_workload(runs[0])
    answer = _judged(runs)
    if why := _why_no_best(answer):
        if not (exportable := [run for run in runs if run.measured and has_weights(run.settings)]):
            _checked(runs[0], answer)  # this says why
        names = [f"{short_run_id(run.run_id)} ({run.name})" for run in exportable if run.run_id]
        remedy = f"name one of its variants, {some_of(names, _NAMED_VARIANTS)}" if names else "measure one alone"
        raise BadInput(f"{runs[0].invocation.name} has no best variant to export: {why}. To choose yourself, {remedy}")
    assert answer.best
    return _checked(answer.best.run, answer)


def winner_among(runs: Sequence[RunResult]) -> Winner:
    """Returns the best variant of a result file, or its only one."""
    return _best_of(runs) if len(runs) > 1 else _checked(runs[0], _judged(runs))


def find_winner(lookup: Lookup, named: str) -> Winner:
    """Returns the variant of this id or name, or the best of such a parent."""
    found = lookup.named(named)
    role = found.data.tags.get(keys.ROLE)
    if role == "suite":
        raise BadInput(f"the run {title(found)} is a suite, which has no one best variant; name one of its benchmarks")
    if role != "variant":
        return _best_of([lookup.result(child) for child in lookup.expand(found)])
    run = lookup.result(found)
    _check_workload(run)
    return _checked(run, _judged([lookup.result(sibling) for sibling in lookup.siblings(found)]))
