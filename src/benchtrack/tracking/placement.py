"""Decides where new runs go: the experiment, a run to take over, or a run to be the child of."""

import os
from dataclasses import dataclass

from benchtrack.spec.errors import BadInput
from benchtrack.tracking import keys
from benchtrack.tracking.mlflow_env import active_run_id
from benchtrack.tracking.store import Store


@dataclass(frozen=True)
class Placement:
    experiment: str
    adopted: str | None = None  # the run that `mlflow run` made for this command
    enclosing: str | None = None  # their parent: the user's own run, or a ParentRun


def find_placement(store: Store, entry_point: str, experiment: str | None) -> Placement:
    """Returns the place for new runs, and checks before anything is measured that they could be completed there."""
    placement = _choose(store, entry_point, experiment)
    store.check_artifacts(placement.experiment)
    return placement


def _choose(store: Store, entry_point: str, experiment: str | None) -> Placement:
    if (active := active_run_id()) and not experiment and (run := store.get(active)):
        return Placement(run.info.experiment_id, enclosing=active)
    if run_id := os.environ.get("MLFLOW_RUN_ID"):
        if (run := store.get(run_id)) is None:
            raise BadInput(f"MLFLOW_RUN_ID names the run {run_id}, which is not in {store.uri}")
        tags = run.data.tags
        if tags.get(keys.ENTRY_POINT, "").replace("-", "_") == entry_point and keys.KEY not in tags:
            return Placement(run.info.experiment_id, adopted=run_id)
        if not experiment:
            return Placement(run.info.experiment_id, enclosing=run_id)
    return Placement(store.experiment_for_new_runs(experiment))
