"""Selects the stored runs that are compared with a baseline, and pairs each with one of its variants."""

import itertools
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from benchtrack.analysis.pairing import Pair, counterpart
from benchtrack.analysis.reasons import Reason, ReasonKind
from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput
from benchtrack.spec.identity import file_sha256
from benchtrack.tracking import keys
from benchtrack.tracking.baselines import Group, find_baselines
from benchtrack.tracking.failed_starts import failed_starts
from benchtrack.tracking.lookup import (
    IS_VARIANT,
    Lookup,
    family_of,
    in_order,
    is_measured_again,
    short_id,
    state_of,
    title,
    workload_name,
)
from benchtrack.tracking.store import MlflowRun, tag_is

MAX_CANDIDATES = 10  # this limit holds only without a gate, since a gate judges every candidate
_RUNS_PER_SEARCH = 20
_MAX_CONDITIONS = 20  # each condition of a search is a join, and SQLite allows 64


class _Match(NamedTuple):
    candidate: MlflowRun
    baselines: Group  # the candidate's counterpart is among these


@dataclass
class Selection:
    """Holds the runs to compare, whether they come from a store or from files."""

    pairs: list[Pair] = field(default_factory=list)
    notes: list[Reason] = field(default_factory=list)
    gaps: list[Reason] = field(default_factory=list)  # what should be among the pairs, and is not
    warnings: list[Reason] = field(default_factory=list)  # a gate reports these

    def add_pair(self, candidate: RunResult, baselines: Sequence[RunResult], others: Iterable[RunResult]) -> bool:
        """Pairs a candidate with its counterpart among the baselines, and returns whether it has one.

        If that baseline was measured again in turns with the candidate, its copy in `others` takes its place.
        """
        baseline = counterpart(candidate, baselines)
        if baseline is None:
            return False
        if candidate.position != candidate.reference and candidate.invocation.id != baseline.invocation.id:
            wanted = (candidate.invocation.id, candidate.reference, baseline.key)
            copies = (run for run in others if (run.invocation.id, run.position, run.origin.rerun_of) == wanted)
            baseline = next(copies, baseline)
        self.pairs.append((baseline, candidate))
        return True

    def note_only_in_candidate_suite(self, names: list[str]) -> None:
        if names:
            self.notes.append(Reason(ReasonKind.ONLY_IN_CANDIDATE_SUITE, names=tuple(names)))


def select(lookup: Lookup, baseline: str | None, named: Sequence[str], user: str, for_gate: bool = False) -> Selection:
    """Pairs the named runs, or else this user's runs since the baseline, with the baseline's variants.

    Without a baseline, each named variant meets the one that it took turns with.
    """
    selection = Selection()
    user = lookup.store.recorded_user(user)
    asked = [lookup.named(text) for text in named]
    runs = list({run.info.run_id: run for one in asked for run in lookup.expand(one)}.values())
    if baseline is None:
        _pair(lookup, [_Match(run, lookup.siblings(run)) for run in runs], selection)
    else:
        groups = find_baselines(lookup, baseline)
        suite = next((run for run in asked if run.data.tags.get(keys.ROLE) == "suite"), None)
        if not asked and (suite := _newest_suite(lookup, groups, user, selection)):
            runs = lookup.family(suite)
        if runs or suite:
            unmatched = _pair(lookup, [_Match(run, _group_for(run, groups, baseline)) for run in runs], selection)
            new_in_suite = [title(run) for run in unmatched if _is_of_another_suite(run, groups)]
            selection.note_only_in_candidate_suite(new_in_suite)
            if suite:
                _find_absent(groups, runs, baseline, suite, selection)
            if new_in_suite:
                return selection
        else:
            _pair_recent(lookup, groups, user, for_gate, selection)
    if asked and not selection.pairs:
        remedy = "name another run" if baseline else "say which is the baseline with --baseline TAG or --baseline RUN"
        raise BadInput(f"the run {title(runs[0])} would be compared with itself; {remedy}")
    return selection


def _pair(lookup: Lookup, matches: Sequence[_Match], selection: Selection) -> list[MlflowRun]:
    """Adds the pairs to the selection, and returns the candidates that have no counterpart."""
    unmatched = []
    for run, group in matches:
        if not selection.add_pair(lookup.result(run), list(map(lookup.result, group)), _copies_beside(lookup, run)):
            unmatched.append(run)
    return unmatched


def _copies_beside(lookup: Lookup, run: MlflowRun) -> Iterator[RunResult]:
    """Yields the run's reference if that measured a stored run again. It asks the store only when it is read."""
    position = str(lookup.result(run).reference)
    for sibling in lookup.siblings(run):
        if keys.RERUN_OF in sibling.data.tags and sibling.data.tags.get(keys.POSITION) == position:
            yield lookup.result(sibling)


def _is_of_another_suite(run: MlflowRun, groups: Sequence[Group]) -> bool:
    return keys.SUITE in run.data.tags and all(family_of(group[0]) != family_of(run) for group in groups)


def _find_absent(
    groups: Sequence[Group], runs: Sequence[MlflowRun], baseline: str, suite: MlflowRun, selection: Selection
) -> None:
    used = {old.run_id for old, _ in selection.pairs} | {run.info.run_id for run in runs}
    of_suites = [run for group in groups for run in group if keys.SUITE in run.data.tags]
    if absent := tuple(title(run) for run in of_suites if run.info.run_id not in used):
        selection.gaps.append(Reason(ReasonKind.SUITE_NOT_TAGGED, names=absent, run=short_id(suite), tag=baseline))


def _group_for(run: MlflowRun, groups: Sequence[Group], baseline: str) -> Group:
    """Returns the baseline's variants of this run's workload, in its own experiment if there are any."""
    workload = workload_name(run)
    fitting = [group for group in groups if workload_name(group[0]) == workload]
    if not fitting and keys.SUITE in run.data.tags:
        return []
    if not fitting:
        raise BadInput(f"the run {title(run)} is of the workload {workload}; the baseline {baseline!r} has no such run")
    return next((group for group in fitting if group[0].info.experiment_id == run.info.experiment_id), fitting[0])


def _note_unfinished(runs: Sequence[MlflowRun], selection: Selection) -> None:
    if runs:
        selection.gaps.append(Reason(ReasonKind.RUNS_UNFINISHED, names=tuple(map(title, runs))))


def _newest_suite(lookup: Lookup, groups: Sequence[Group], user: str, selection: Selection) -> MlflowRun | None:
    """Returns this user's newest finished run of the baseline's suite since the baseline, if there is one."""
    if (own := lookup.suite_of(groups[0][0])) is None:
        return None
    name = own.data.tags[keys.SUITE_NAME]
    later = f"attributes.start_time > {own.info.start_time}"
    conditions = tag_is(keys.ROLE, "suite"), tag_is(keys.SUITE_NAME, name), tag_is(keys.USER, user), later
    found = lookup.store.search([own.info.experiment_id], *conditions, limit=_RUNS_PER_SEARCH)
    suites = [run for run in found if (run.data.tags[keys.SUITE_NAME], run.data.tags[keys.USER]) == (name, user)]
    unfinished = list(itertools.takewhile(_is_unfinished, suites))
    _note_unfinished(unfinished, selection)
    return next(iter(suites[len(unfinished) :]), None)


def _is_unfinished(run: MlflowRun) -> bool:
    return state_of(run) not in ("finished", "failed")


def _pair_recent(lookup: Lookup, groups: Sequence[Group], user: str, for_gate: bool, selection: Selection) -> None:
    most = None if for_gate else MAX_CANDIDATES
    matched = [_Match(run, group) for group in groups for run in _newest_since(lookup, group, user, most, selection)]
    matched.sort(key=lambda match: match.candidate.info.start_time, reverse=True)
    if most and len(matched) > most:
        selection.notes.append(Reason(ReasonKind.MORE_RUNS_EXIST, value=most))
    groups_by_run = {run.info.run_id: group for run, group in matched}
    newest = in_order([run for run, _ in matched[:most]])
    _pair(lookup, [_Match(run, groups_by_run[run.info.run_id]) for run in newest], selection)
    if not matched:
        _pair_own_variants(lookup, groups, user, selection)
    elif for_gate and (changed := changed_sources(candidate for _, candidate in selection.pairs)):
        # It is no gap: one may measure a change, go back to the main branch, and then compare.
        selection.warnings.append(Reason(ReasonKind.SOURCES_CHANGED_SINCE_RUN, names=tuple(changed)))
    for group in groups:
        selection.gaps += _failed_since(lookup, group, user, [candidate for _, candidate in selection.pairs])


def _pair_own_variants(lookup: Lookup, groups: Sequence[Group], user: str, selection: Selection) -> None:
    """Pairs the variants of the baseline's own invocation, for when nothing newer exists."""
    for group in groups:
        own = {run.info.run_id: run for run in (*lookup.siblings(group[0]), *group)}
        del own[group[0].info.run_id]
        _pair(lookup, [_Match(run, group) for run in own.values()], selection)
    selection.notes += _notes_on_other_experiments(lookup, groups, user)
    if not selection.pairs:
        return
    selection.notes.append(Reason(ReasonKind.OWN_VARIANTS_COMPARED))
    if changed := changed_sources(itertools.chain(*selection.pairs)):
        selection.gaps.append(Reason(ReasonKind.SOURCES_NOT_MEASURED, names=tuple(changed)))


def changed_sources(runs: Iterable[RunResult]) -> list[str]:
    """Returns the files of the user's code that have changed since these runs measured them."""
    sources = {source for run in runs for source in run.identity.sources.items()}
    return sorted({path for path, sha256 in sources if _has_changed(path, sha256)})


def _has_changed(path: str, sha256: str) -> bool:
    """Tells whether a file differs from its stored hash.

    A missing file counts only if its folder exists, since a machine that only compares has none of them.
    """
    try:
        return file_sha256(path) != sha256
    except OSError:
        return os.path.isdir(os.path.dirname(path))


def _failed_since(lookup: Lookup, group: Group, user: str, candidates: Sequence[RunResult]) -> Iterator[Reason]:
    """Yields a gap for each later command that failed before it had a run."""
    experiment = group[0].info.experiment_id
    since_ms = max(run.info.start_time for run in group)
    for failure in failed_starts(lookup.store, experiment, user, workload_name(group[0]), since_ms):
        if failure.still_stands([*map(lookup.result, group), *candidates]):
            yield Reason(ReasonKind.LATER_START_FAILED, failure.reason, tuple(failure.titles))


def _later_than(group: Group, user: str) -> list[str]:
    later = f"attributes.start_time > {max(run.info.start_time for run in group)}"
    return [IS_VARIANT, tag_is(keys.WORKLOAD, workload_name(group[0])), tag_is(keys.USER, user), later]


def _newest_since(lookup: Lookup, group: Group, user: str, most: int | None, selection: Selection) -> list[MlflowRun]:
    """Returns the newest run for each set of settings. One whose every case failed counts, as broken."""
    experiments = [group[0].info.experiment_id]
    conditions = _later_than(group, user)
    newest: dict[str, MlflowRun] = {}
    unfinished: dict[str, MlflowRun] = {}
    limit = _RUNS_PER_SEARCH
    while most is None or len(newest) <= most:
        # Leaving out settings already seen keeps this quick among thousands of nightly runs.
        unseen = [f"tags.`{keys.SETTINGS}` != '{settings}'" for settings in list(newest)[:_MAX_CONDITIONS]]
        batch = lookup.store.search(experiments, *conditions, *unseen, limit=limit)
        found_before = len(newest)
        for run in batch:
            settings = run.data.tags.get(keys.SETTINGS, "")
            if settings in newest or not settings.isalnum() or run.data.tags[keys.USER] != user:
                continue
            if is_measured_again(run):
                continue
            if _is_unfinished(run):
                unfinished.setdefault(settings, run)
            else:
                newest[settings] = run
        if len(batch) < limit:
            break
        if len(newest) == found_before or len(newest) > _MAX_CONDITIONS:
            limit *= 4
    _note_unfinished(list(unfinished.values()), selection)
    return list(newest.values())


def _notes_on_other_experiments(lookup: Lookup, groups: Sequence[Group], user: str) -> list[Reason]:
    for group in groups:
        others = [experiment for experiment in lookup.experiments if experiment != group[0].info.experiment_id]
        for run in lookup.store.search(others, *_later_than(group, user), limit=1):
            return [Reason(ReasonKind.NEWER_RUN_ELSEWHERE, names=(title(run),))]
    return []
