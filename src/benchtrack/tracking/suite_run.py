"""The one MLflow run above all runs of a suite."""

from collections.abc import Sequence

from benchtrack.results.result import RunResult
from benchtrack.tracking import keys
from benchtrack.tracking.placement import Placement
from benchtrack.tracking.store import Store, tag_is
from benchtrack.tracking.writing import Contents, complete_run, find_run, open_run


class SuiteRun:
    def __init__(self, store: Store, placement: Placement, suite: str, name: str, user: str, started_ms: int) -> None:
        self._store, self._suite = store, suite
        if placement.adopted and (earlier := find_run(store, placement.experiment, None, suite)):
            # `mlflow run` makes a run of its own at every start, so a resumed suite moves there.
            with store.errors("cannot write to"):
                store.client.set_terminated(earlier.info.run_id, "KILLED")
                store.client.delete_run(earlier.info.run_id)
        tags = {keys.KEY: suite, keys.ROLE: "suite", keys.SUITE: suite, keys.SUITE_NAME: name, keys.USER: user}
        tags |= {keys.PARENT: placement.enclosing} if placement.enclosing else {}
        run = open_run(store, placement.experiment, placement.adopted, name, started_ms, tags)
        self.run_id: str = run.info.run_id
        self.was_complete = run.data.tags.get(keys.STATE) in ("finished", "failed")
        self.for_children = Placement(run.info.experiment_id, enclosing=self.run_id)

    def reopen(self) -> None:
        with self._store.errors("cannot write to"):
            self._store.client.set_tag(self.run_id, keys.STATE, "running", synchronous=True)
            self._store.client.update_run(self.run_id, "RUNNING")

    def drop_superseded(self, runs: Sequence[RunResult]) -> None:
        """Deletes what a resumption measured again, or what the file no longer has."""
        kept = {run.invocation for run in runs}
        for run in self._store.search([self.for_children.experiment], tag_is(keys.SUITE, self._suite)):
            if run.data.tags.get(keys.ROLE) != "suite" and run.data.tags.get(keys.INVOCATION) not in kept:
                with self._store.errors("cannot write to"):
                    self._store.client.set_terminated(run.info.run_id, run.info.status.replace("RUNNING", "KILLED"))
                    self._store.client.delete_run(run.info.run_id)

    def describe(self, description: str) -> None:
        with self._store.errors("cannot write to"):
            self._store.client.set_tag(self.run_id, keys.DESCRIPTION, description, synchronous=True)

    def complete(
        self, runs: Sequence[RunResult], state: str, ended_ms: int, description: str, has_error: bool = False
    ) -> None:
        complete_run(self._store, self.run_id, Contents(runs, state, ended_ms, description, has_error=has_error))


def close_abandoned(store: Store, suite: str) -> None:
    """The runs that a killed suite left open."""
    for run in store.search(list(store.experiments()), tag_is(keys.SUITE, suite), tag_is(keys.STATE, "running")):
        with store.errors("cannot write to"):
            store.client.set_terminated(run.info.run_id, "KILLED")
            store.client.set_tag(run.info.run_id, keys.STATE, "interrupted", synchronous=True)
