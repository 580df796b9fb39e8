"""Chooses the baseline that each candidate is compared with."""

import re
from collections.abc import Iterator, Sequence

from benchtrack.results.result import CaseResult, RunResult
from benchtrack.spec.common_options import COMMON
from benchtrack.spec.identity import as_typed, identity
from benchtrack.workloads.registry import workload_of

Pair = tuple[RunResult, RunResult]  # a baseline and a candidate

# The folders of an absolute path in a setting's repr.
_FOLDERS = re.compile(r"(?<![\w.])/[^']*/")


def with_references(runs: Sequence[RunResult]) -> list[Pair]:
    """Pairs each variant of one invocation with the reference that its plan gave it."""
    by_position = {run.position: run for run in runs}  # a variant may have been taken out of a file
    candidates = (run for run in runs if run.position != run.reference and run.reference in by_position)
    return [(by_position[run.reference], run) for run in candidates]


def failed_cases(run: RunResult, runs: Sequence[RunResult]) -> list[CaseResult]:
    """Returns the cases that the run failed and another of the runs measured."""
    if workload_of(run).may_lack(None, run, run):  # a search ends on cases that fail
        return []
    measured = {case.name for other in runs for case in other.cases if case.ok}
    return [case for case in run.cases if case.reached and not case.ok and case.name in measured]


def has_zero_rate(run: RunResult) -> bool:
    """Returns whether a headline rate of the run is 0, as is the capacity of a server that misses its objective."""
    speeds = (metric for metric in run.definitions if metric.is_headline_speed and not metric.secondary)
    rates = [metric.name for metric in speeds if metric.better == "higher"]
    return any(case.metrics.get(name) == 0 for case in run.cases for name in rates)


def reference_among(runs: Sequence[RunResult]) -> RunResult:
    """Returns the first run that lacks no case, since ratios to another would cover only a part of the work."""
    measured = [run for run in runs if run.measured]
    whole = (run for run in measured if not failed_cases(run, runs) and not has_zero_rate(run))
    return next(whole, measured[0] if measured else runs[0])


def counterpart(candidate: RunResult, baselines: Sequence[RunResult]) -> RunResult | None:
    """Returns the stored variant that is most like the candidate, or else the first; never the candidate itself."""
    if any(run.key == candidate.key for run in baselines):
        return _among_siblings(candidate, baselines)
    if candidate.origin.suite and any(run.origin.suite for run in baselines):
        return _in_other_suite(candidate, baselines)
    return next(_most_alike_first(candidate, baselines), None)


def _among_siblings(candidate: RunResult, baselines: Sequence[RunResult]) -> RunResult | None:
    if candidate.position == candidate.reference:
        return None
    earlier = [
        run for run in baselines if run.invocation.id == candidate.invocation.id and run.position < candidate.position
    ]
    references = [run for run in earlier if run.position == candidate.reference]
    return next(iter(references + earlier), None)


def _in_other_suite(candidate: RunResult, baselines: Sequence[RunResult]) -> RunResult | None:
    """Returns only a run of the same settings. If the suite ran from another folder, the names must match too."""
    same_settings = [run for run in baselines if run.identity.settings_id == candidate.identity.settings_id]
    moved = [run for run in baselines if _without_folders(run) == _without_folders(candidate)]
    same_names = [run for run in same_settings or moved if _full_names(run) == _full_names(candidate)]
    return next(iter(same_names + same_settings), None)


def _most_alike_first(candidate: RunResult, baselines: Sequence[RunResult]) -> Iterator[RunResult]:
    yield from (run for run in baselines if run.identity.settings_id == candidate.identity.settings_id)
    yield from (run for run in baselines if run.identity.variant_id == candidate.identity.variant_id)
    yield from (run for run in baselines if _typed_identity(run) == _typed_identity(candidate))
    yield from baselines


def _typed_identity(run: RunResult) -> str:
    workload = workload_of(run)
    return identity(workload, as_typed(workload, run.settings), "variant")


def _without_folders(run: RunResult) -> dict[str, str]:
    """Returns the settings that say what is measured, with each path cut to its last part."""
    settings = as_typed(workload_of(run), run.settings)
    return {
        key: _FOLDERS.sub("", repr(value))
        for key, value in settings.items()
        if key not in COMMON or COMMON[key].role != "method"
    }


def _full_names(run: RunResult) -> list[str]:
    return [run.invocation.full_name or run.invocation.name, run.full_name or run.name]
