"""Gives runs the tag that names them as a baseline, and finds a baseline again."""

import re
from collections.abc import Callable, Sequence

from benchtrack.results.params import Config
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.tracking import keys
from benchtrack.tracking.lookup import (
    IS_VARIANT,
    Lookup,
    baseline_names,
    family_of,
    in_order,
    state_of,
    title,
    workload_name,
)
from benchtrack.tracking.store import MlflowRun, Store, tag_is

Group = list[MlflowRun]  # the variants of one invocation or suite, in their order

_RECENT_RUNS = 30  # a baseline older than this many runs is not suggested after a new run
_RUNS_FOR_SUGGESTIONS = 200  # the tags of this many of the newest runs are offered for a misspelled tag


def _started_ms(run: MlflowRun) -> int:
    return run.info.start_time


def _tag_condition(name: str) -> str:
    """Returns the search condition for the runs that have this baseline tag."""
    return f"tags.`{keys.baseline_key(name)}` LIKE '%'"


def _tagged_ms(run: MlflowRun, name: str) -> int:
    when = run.data.tags[keys.baseline_key(name)].partition(" ")[0]
    return int(when) if when.isdecimal() else 0


def _update_searchable_tag(store: Store, changed: Sequence[MlflowRun]) -> None:
    """Renews the plain tag of these variants, and of their parents and suites."""
    experiments = [changed[0].info.experiment_id]
    for family in dict.fromkeys(map(family_of, changed)):
        members = store.search(experiments, tag_is(keys.SUITE, family))
        members = members or store.search(experiments, tag_is(keys.INVOCATION, family))
        for run in members:
            own_key = run.data.tags.get(keys.KEY)
            below = (one for one in members if one is run or own_key in (family, one.data.tags.get(keys.INVOCATION)))
            names = ", ".join(sorted({name for one in below for name in baseline_names(one)}))
            if names and names != run.data.tags.get(keys.BASELINES):
                store.client.set_tag(run.info.run_id, keys.BASELINES, names, synchronous=True)
            elif not names and keys.BASELINES in run.data.tags:
                store.client.delete_tag(run.info.run_id, keys.BASELINES)


def move_tag(
    store: Store, name: str, run_ids: Sequence[str], experiment: str, workload: str, when_ms: int
) -> list[str]:
    """Returns the previous holders' titles. A later tagging stays, so uploading an old file takes no tag back."""
    key = keys.baseline_key(name)
    holders = store.search([experiment], _tag_condition(name), tag_is(keys.WORKLOAD, workload))
    if any(_tagged_ms(run, name) > when_ms for run in holders):
        return []
    previous = in_order([run for run in holders if run.info.run_id not in run_ids])
    with store.writing():
        for run_id in run_ids:
            store.client.set_tag(run_id, key, f"{when_ms} {name}", synchronous=True)
        for run in previous:
            store.client.delete_tag(run.info.run_id, key)
        _update_searchable_tag(store, [*map(store.client.get_run, run_ids), *previous])
    return [title(run) for run in previous]


def recent_tag(store: Store, experiment: str, workload: str, is_prediction: bool) -> str | None:
    """Returns the newest baseline that a new run could be compared with.

    A prediction and a measurement have no figure in common, so neither is offered the other.
    """
    runs = store.search([experiment], IS_VARIANT, tag_is(keys.WORKLOAD, workload), limit=_RECENT_RUNS)
    alike = (run for run in runs if (run.data.params.get(Config.predict.param) == "true") == is_prediction)
    return next((name for run in alike for name in baseline_names(run)), None)


def tag_family(store: Store, name: str, family: Group, when_ms: int) -> list[str]:
    """Moves the tag to these variants, whenever it was last set. Returns the titles of the previous holders."""
    experiment = family[0].info.experiment_id
    # Another machine's clock may be ahead of this one's, and this tagging is still the newest.
    holders = store.search([experiment], _tag_condition(name))
    when_ms = max([when_ms, *(_tagged_ms(holder, name) + 1 for holder in holders)])
    previous = []
    for workload in dict.fromkeys(map(workload_name, family)):
        run_ids = [member.info.run_id for member in family if workload_name(member) == workload]
        previous += move_tag(store, name, run_ids, experiment, workload, when_ms)
    return previous


def _newest_groups(runs: Sequence[MlflowRun], when: Callable[[MlflowRun], int] = _started_ms) -> list[Group]:
    """Returns the newest invocation or suite of each workload in each experiment."""
    groups: dict[tuple[str, str], dict[str, MlflowRun]] = {}
    newest: dict[tuple[str, str], str] = {}
    for run in sorted(runs, key=when, reverse=True):
        place = run.info.experiment_id, workload_name(run)
        if newest.setdefault(place, family_of(run)) == family_of(run):
            groups.setdefault(place, {})[run.info.run_id] = run
    return [in_order(list(group.values())) for group in groups.values()]


def _whole_group(lookup: Lookup, holder: MlflowRun) -> Group:
    """Returns all variants beside a tagged one. They are tagged one by one, so a kill can leave some without."""
    return [run for run in lookup.family(holder) if workload_name(run) == workload_name(holder)]


def _by_mlflow_tag(lookup: Lookup, text: str) -> list[Group]:
    key, _, value = text.partition("=")
    if not re.fullmatch(r"[\w./: -]{1,250}", key):
        raise BadInput(f"--baseline: {key!r} cannot be the key of an MLflow tag; expected TAG, KEY=VALUE or a run id")
    found = lookup.store.search(lookup.experiments, tag_is(key, value))
    found = [run for run in found if run.data.tags.get(key) == value]
    if not found:
        raise BadInput(f"--baseline: no run in {lookup.store.uri} has the MLflow tag {key}={value}")
    ours = [run for run in found if keys.ROLE in run.data.tags] or found[:1]
    finished = [run for run in ours if state_of(run) == "finished"] or ours
    newest = _newest_groups(finished)
    return _newest_groups([variant for group in newest for run in group for variant in lookup.expand(run)])


def find_baselines(lookup: Lookup, text: str) -> list[Group]:
    """Returns the runs that --baseline means, as a group for each experiment and workload, the newest first."""
    if "=" in text:
        return _by_mlflow_tag(lookup, text)
    store = lookup.store
    name = text.strip()
    if holders := store.search(lookup.experiments, IS_VARIANT, _tag_condition(name)):
        return [_whole_group(lookup, group[0]) for group in _newest_groups(holders, lambda run: _tagged_ms(run, name))]
    if run := lookup.by_id(name):
        return _newest_groups(lookup.expand(run))
    if deleted := store.search(lookup.experiments, _tag_condition(name), limit=1, deleted=True):
        where = f"on the deleted run {title(deleted[0])}"
        raise BadInput(f"--baseline: the tag {name!r} is {where}; restore it, or tag another run")
    recent = store.search(lookup.experiments, IS_VARIANT, limit=_RUNS_FOR_SUGGESTIONS)
    known = {name for run in recent for name in baseline_names(run)}
    remedy = "" if known else f" in {store.uri}; make one with `benchtrack tag NAME` or --tag"
    raise BadInput(f"--baseline: {unknown('tag', name, sorted(known))}{remedy}")
