"""`benchtrack runs` lists the newest stored runs."""

from dataclasses import dataclass

from benchtrack.report.wording import local_time
from benchtrack.spec.naming import ParentName
from benchtrack.text.document import Report, Section
from benchtrack.text.table import Table
from benchtrack.tracking import keys
from benchtrack.tracking.lookup import IS_VARIANT, Lookup, baseline_names, short_id, state_of, workload_name
from benchtrack.tracking.store import MlflowRun, Store


@dataclass(frozen=True)
class RunList:
    report: Report
    has_more: bool  # the store has older runs than those in the table


def _name_with_subject(run: MlflowRun, parent: MlflowRun | None) -> str:
    """Returns a name such as `int8wo, of SmolLM2`.

    A variant's own name says only what differs, and its parent's name starts with what the variants share.
    """
    if parent is None:
        return run.info.run_name
    name = ParentName.parse(parent.info.run_name)
    shared = [word for word in name.shared.split() if word != workload_name(run)]
    return f"{run.info.run_name}, of {' '.join(shared)}" if name.variants and shared else run.info.run_name


def list_runs(limit: int, tracking_uri: str | None, experiment: str | None) -> RunList:
    store = Store(tracking_uri, create=False)
    found = store.search(Lookup(store, experiment).experiments, IS_VARIANT, limit=limit + 1)
    shown = found[:limit]
    parent_ids = {run.data.tags.get(keys.PARENT) for run in shown}
    parents = {run_id: store.get(run_id) for run_id in parent_ids if run_id}
    table = Table(("run", "started", "workload", "state", "tags", "name"))
    for run in shown:
        started = local_time(run.info.start_time)
        tags = ", ".join(baseline_names(run))
        name = _name_with_subject(run, parents.get(run.data.tags.get(keys.PARENT)))
        table.rows.append((short_id(run), started, workload_name(run), state_of(run), tags, name))
    return RunList(Report([Section(tables=[table])]), has_more=len(found) > limit)
