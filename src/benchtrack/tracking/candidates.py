"""Which runs are compared with a baseline, and with which of its variants."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from benchtrack.analysis.matching import counterpart
from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput
from benchtrack.text.numerals import some_of
from benchtrack.tracking import keys
from benchtrack.tracking.baselines import Group, find_baselines
from benchtrack.tracking.lookup import IS_VARIANT, Lookup, family_of, in_order, state_of, title, workload_name
from benchtrack.tracking.store import MlflowRun, tag_is

MOST_CANDIDATES = 10
_BATCH = 20


@dataclass
class Selection:
    pairs: list[tuple[RunResult, RunResult]] = field(default_factory=list)  # baseline, candidate
    notes: list[str] = field(default_factory=list)
    newest_is_unfinished: bool = False
    absent: list[str] = field(default_factory=list)  # variants of a baseline's suite that the candidate's lacks
    skipped_unfinished: list[str] = field(default_factory=list)


def select(lookup: Lookup, baseline: str | None, named: Sequence[str], user: str) -> Selection:
    selection = Selection()
    runs = list({run.info.run_id: run for text in named for run in lookup.variants(text)}.values())
    if baseline is None:
        matched = [(run, lookup.siblings(run)) for run in runs]
    else:
        groups = find_baselines(lookup, baseline)
        chosen = runs or _newest_suite(lookup, groups, user, selection)
        matched = [(run, _group_for(run, groups, baseline)) for run in chosen]
        matched = matched or _recent(lookup, groups, user, selection)
    unmatched = []
    for run, group in matched:
        candidate = lookup.result(run)
        if found := counterpart(candidate, [lookup.result(member) for member in group]):
            # After a rerun the baseline has a copy that took turns with this candidate.
            copy = lookup.result(lookup.siblings(run)[0]) if candidate.rerun_of and candidate.position else found
            selection.pairs.append((copy if copy.rerun_of == found.key else found, candidate))
        elif baseline and candidate.suite and not any(family_of(member) == candidate.suite for member in group):
            unmatched.append(title(run))
    if unmatched:
        selection.notes.append(f"no counterpart in the baseline's suite: {some_of(unmatched)}")
    if baseline and matched and all(keys.SUITE in run.data.tags for run, _ in matched) and (not runs or len(runs) > 1):
        used = {old.run_id for old, _ in selection.pairs} | {run.info.run_id for run, _ in matched}
        of_suites = [run for group in groups for run in group if keys.SUITE in run.data.tags]
        selection.absent = [title(run) for run in of_suites if run.info.run_id not in used]
    if runs and not selection.pairs and not unmatched:
        remedy = "name another run" if baseline else "say which is the baseline with --baseline TAG or --baseline RUN"
        raise BadInput(f"the run {title(runs[0])} would be compared with itself; {remedy}")
    return selection


def _group_for(run: MlflowRun, groups: Sequence[Group], baseline: str) -> Group:
    workload = workload_name(run)
    fitting = [group for group in groups if workload_name(group[0]) == workload]
    if not fitting and keys.SUITE in run.data.tags:
        return []
    if not fitting:
        raise BadInput(f"the run {title(run)} is of the workload {workload}; the baseline {baseline!r} has no such run")
    return next((group for group in fitting if group[0].info.experiment_id == run.info.experiment_id), fitting[0])


def _newest_suite(lookup: Lookup, groups: Sequence[Group], user: str, selection: Selection) -> list[MlflowRun]:
    """A suite is compared with this user's newest later run of that suite, however many variants it has."""
    if (own := lookup.suite_of(groups[0][0])) is None:
        return []
    name, later = own.data.tags[keys.SUITE_NAME], f"attributes.start_time > {own.info.start_time}"
    conditions = tag_is(keys.ROLE, "suite"), tag_is(keys.SUITE_NAME, name), tag_is(keys.USER, user), later
    for suite in lookup.store.search([own.info.experiment_id], *conditions, limit=_BATCH):
        if state_of(suite) not in ("finished", "failed"):
            selection.skipped_unfinished.append(title(suite))
            selection.newest_is_unfinished = True
        elif (suite.data.tags[keys.SUITE_NAME], suite.data.tags[keys.USER]) == (name, user):
            return lookup.family(suite)
    return []


def _recent(lookup: Lookup, groups: Sequence[Group], user: str, selection: Selection) -> list[tuple[MlflowRun, Group]]:
    matched = [(run, group) for group in groups for run in _since(lookup, group, user, selection)]
    if not matched:
        # With nothing newer, the baseline's own invocation is what there is to compare.
        siblings = [(run, group) for group in groups for run in lookup.siblings(group[0])]
        matched = [(run, group) for run, group in siblings if run.info.run_id != group[0].info.run_id]
        if matched:
            selection.notes.append("there is no run since the baseline, so the variants of its own run are compared")
        else:
            selection.notes += _elsewhere(lookup, groups, user)
        return matched
    matched.sort(key=lambda match: match[0].info.start_time, reverse=True)
    if len(matched) > MOST_CANDIDATES:
        selection.notes.append(f"more runs exist than the newest {MOST_CANDIDATES} shown; name them to compare them")
    groups_by_run = {run.info.run_id: group for run, group in matched}
    return [(run, groups_by_run[run.info.run_id]) for run in in_order([run for run, _ in matched[:MOST_CANDIDATES]])]


def _later_than(group: Group, user: str) -> list[str]:
    later = f"attributes.start_time > {max(run.info.start_time for run in group)}"
    return [IS_VARIANT, tag_is(keys.WORKLOAD, workload_name(group[0])), tag_is(keys.USER, user), later]


def _since(lookup: Lookup, group: Group, user: str, selection: Selection) -> list[MlflowRun]:
    """The newest run for each set of settings. One in which every case failed counts: that is what `broke` is for."""
    experiments, conditions = [group[0].info.experiment_id], _later_than(group, user)
    newest: dict[str, MlflowRun] = {}
    limit = _BATCH
    while len(newest) <= MOST_CANDIDATES:
        # Leaving out the settings already seen keeps this quick among thousands of nightly runs.
        unseen = [f"tags.`{keys.SETTINGS}` != '{settings}'" for settings in newest]
        batch, before = lookup.store.search(experiments, *conditions, *unseen, limit=limit), len(newest)
        for run in batch:
            settings = run.data.tags.get(keys.SETTINGS, "")
            if settings in newest or not settings.isalnum() or run.data.tags[keys.USER] != user:
                continue
            if keys.RERUN_OF in run.data.tags and run.data.tags.get(keys.POSITION) == "0":
                continue  # a baseline's copy
            if state_of(run) in ("finished", "failed"):
                newest[settings] = run
            elif title(run) not in selection.skipped_unfinished:
                selection.skipped_unfinished.append(title(run))
                selection.newest_is_unfinished |= not newest
        if len(batch) < limit:
            break
        if len(newest) == before:
            limit *= 4
    return list(newest.values())


def _elsewhere(lookup: Lookup, groups: Sequence[Group], user: str) -> list[str]:
    for group in groups:
        others = [experiment for experiment in lookup.experiments if experiment != group[0].info.experiment_id]
        for run in lookup.store.search(others, *_later_than(group, user), limit=1):
            return [f"the newer run {title(run)} is in another experiment than the baseline; name it to compare it"]
    return []
