"""The one MLflow run above all steps of a bisection."""

import contextlib
import json
from typing import Any

from benchtrack.instruments.environment import now_ms
from benchtrack.spec.errors import WorkFailed
from benchtrack.spec.plan import RecordedBisection
from benchtrack.tracking import keys
from benchtrack.tracking.placement import find_placement
from benchtrack.tracking.store import Store, tag_is
from benchtrack.tracking.writing import Contents, attach, complete_run, open_run


class BisectionRun:
    """Use it in a `with` statement. A resumed search finds its run again by `identifier`."""

    def __init__(self, store: Store, experiment: str | None, identifier: str, name: str, user: str) -> None:
        placement = find_placement(store, "bisect", experiment)
        tags = {keys.KEY: identifier, keys.ROLE: "bisection", keys.USER: user}
        tags |= {keys.PARENT: placement.enclosing} if placement.enclosing else {}
        run = open_run(store, placement.experiment, None, name[:200], now_ms(), tags)
        self._store, self._experiment, self._identifier = store, run.info.experiment_id, identifier
        self.run_id: str = run.info.run_id
        self.recorded = RecordedBisection(identifier, self._experiment, self.run_id)
        self.link = store.link(self._experiment, self.run_id)

    def _close(self, run_id: str, status: str, state: str) -> None:
        with self._store.errors("cannot write to"):
            self._store.client.set_terminated(run_id, status)
            self._store.client.set_tag(run_id, keys.STATE, state, synchronous=True)

    def close_abandoned_steps(self) -> None:
        """Closes the runs that a kill has left open, and that no result file has completed."""
        left_open = tag_is(keys.BISECTION, self._identifier), tag_is(keys.STATE, "running")
        for run in self._store.search([self._experiment], *left_open):
            self._close(run.info.run_id, "KILLED", "interrupted")

    def __enter__(self) -> "BisectionRun":
        with self._store.errors("cannot write to"):
            self._store.client.update_run(self.run_id, "RUNNING")
            self._store.client.set_tag(self.run_id, keys.STATE, "running", synchronous=True)
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if error is None:
            return
        was_signal = isinstance(error, KeyboardInterrupt) or getattr(error, "exit_code", 0) > 128
        with contextlib.suppress(WorkFailed):  # the first error says more
            self._close(self.run_id, *(("KILLED", "interrupted") if was_signal else ("FAILED", "failed")))

    def complete(self, description: str, answer: dict[str, Any]) -> None:
        attach(self._store, self.run_id, "bisection.json", json.dumps(answer, indent=2))
        complete_run(self._store, self.run_id, Contents([], "finished", now_ms(), description))
