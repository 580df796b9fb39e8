"""Manages the parent run of an invocation's variants, a suite's benchmarks or a bisection's steps."""

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from benchtrack.results.result import RunResult
from benchtrack.spec.errors import WorkFailed
from benchtrack.system.interrupts import EXIT_CODE_BASE
from benchtrack.tracking import keys
from benchtrack.tracking.store import Store, tag_is
from benchtrack.tracking.writing import Contents, Placement, attach, complete_run, find_run, open_run, set_state

ParentRole = Literal["parent", "suite", "bisection"]

# Every run below a parent has the parent's key in this tag.
_TAG_OF_CHILDREN: dict[ParentRole, str] = {"parent": keys.INVOCATION, "suite": keys.SUITE, "bisection": keys.BISECTION}


class ParentRun:
    """Creates the parent run, or finds it again by its key for a resumed command or a repeated upload."""

    def __init__(
        self,
        store: Store,
        placement: Placement,
        key: str,
        role: ParentRole,
        name: str,
        user: str,
        started_ms: int,
        more_tags: Mapping[str, str | None] | None = None,
        known_id: str | None = None,
    ) -> None:
        self._store = store
        self._key = key
        self._role = role
        tags = {keys.KEY: key, keys.ROLE: role, keys.USER: user, keys.PARENT: placement.enclosing, **(more_tags or {})}
        if role == "suite":
            tags |= {keys.SUITE: key, keys.SUITE_NAME: name}
        # `mlflow run` makes a run of its own at every start, so a resumed command moves there.
        earlier = find_run(store, placement.experiment, None, key) if placement.adopted else None
        if earlier and earlier.info.run_id != placement.adopted:
            self._delete(earlier.info.run_id, "KILLED")
        run = open_run(store, placement.experiment, placement.adopted or known_id, name, started_ms, tags)
        self.run_id: str = run.info.run_id
        self.experiment: str = run.info.experiment_id
        self.was_complete = run.data.tags.get(keys.STATE) in ("finished", "failed")

    @property
    def for_children(self) -> Placement:
        return Placement(self.experiment, enclosing=self.run_id)

    @property
    def link(self) -> str | None:
        return self._store.link(self.experiment, self.run_id)

    def reopen(self) -> None:
        set_state(self._store, self.run_id, "running")

    @contextlib.contextmanager
    def running(self) -> Iterator["ParentRun"]:
        """Marks the run as running, and closes it as interrupted or failed if the block raises."""
        self.reopen()
        try:
            yield self
        except BaseException as error:
            was_signal = isinstance(error, KeyboardInterrupt) or getattr(error, "exit_code", 0) > EXIT_CODE_BASE
            with contextlib.suppress(WorkFailed):  # the first error says more
                set_state(self._store, self.run_id, "interrupted" if was_signal else "failed")
            raise

    def close_abandoned_children(self) -> None:
        """Closes the runs below it that a kill has left open, and that no result file has completed."""
        close_abandoned(self._store, [self.experiment], self._role, self._key, except_for=self.run_id)

    def delete_children_except(self, kept: Sequence[RunResult]) -> None:
        """Deletes the runs below it that a resumption has measured again, or no longer has."""
        invocations = {run.invocation.id for run in kept}
        for run in self._store.search([self.experiment], tag_is(_TAG_OF_CHILDREN[self._role], self._key)):
            if run.data.tags.get(keys.ROLE) != self._role and run.data.tags.get(keys.INVOCATION) not in invocations:
                self._delete(run.info.run_id, "KILLED" if run.info.status == "RUNNING" else run.info.status)

    def _delete(self, run_id: str, last_status: str) -> None:
        with self._store.writing():
            self._store.client.set_terminated(run_id, last_status)
            self._store.client.delete_run(run_id)

    def attach(self, path: str, text: str) -> None:
        attach(self._store, self.run_id, path, text)

    def describe(self, description: str) -> None:
        with self._store.writing():
            self._store.client.set_tag(self.run_id, keys.DESCRIPTION, description, synchronous=True)

    def complete(self, contents: Contents) -> None:
        complete_run(self._store, self.run_id, contents)


def close_abandoned(
    store: Store, experiments: Sequence[str], role: ParentRole, key: str, except_for: str | None = None
) -> None:
    """Closes the runs that a kill has left open under this parent's key. A suite's own run is among them."""
    for run in store.search(experiments, tag_is(_TAG_OF_CHILDREN[role], key), tag_is(keys.STATE, "running")):
        if run.info.run_id != except_for:
            set_state(store, run.info.run_id, "interrupted")
