"""The run above a suite's benchmarks or a bisection's steps, in a real SQLite store."""

from pathlib import Path

import pytest
from support import all_runs, made_up, together

from benchtrack.spec.errors import WorkFailed
from benchtrack.tracking.parent_run import ParentRun
from benchtrack.tracking.recording import Recording
from benchtrack.tracking.store import Store
from benchtrack.tracking.writing import find_placement


def open_parent(role):
    store = Store(None)
    return ParentRun(store, find_placement(store, role, None), "key", role, "parent", "me", 1000)


def open_children(parent, role, *names):
    runs = together(*(made_up(name, **{role: "key"}) for name in names))
    Recording(Store(None), runs, Path("result.json"), parent.for_children)
    return runs


def statuses(client):
    return {run.info.run_name: run.info.status for run in all_runs(client)}


@pytest.mark.parametrize("role", ["suite", "bisection"])
def test_a_resumed_parent_is_found_again_and_closes_what_a_kill_left_open(store, role):
    first = open_parent(role)
    open_children(first, role, "a", "b")
    again = open_parent(role)
    again.close_abandoned_children()
    assert again.run_id == first.run_id
    assert statuses(store) == {"parent": "RUNNING", "together": "KILLED", "a": "KILLED", "b": "KILLED"}


def test_an_error_closes_it_and_a_resumption_opens_it_again(store):
    parent = open_parent("bisection")
    endings = (KeyboardInterrupt(), "KILLED"), (WorkFailed("lost"), "FAILED"), (WorkFailed("signal", 143), "KILLED")
    for error, status in endings:
        with pytest.raises(type(error)), parent.running():
            assert statuses(store) == {"parent": "RUNNING"}
            raise error
        assert statuses(store) == {"parent": status}


def test_only_the_superseded_children_are_deleted(store):
    parent = open_parent("suite")
    open_children(parent, "suite", "old a", "old b")
    parent.delete_children_except(open_children(parent, "suite", "new"))
    assert statuses(store).keys() == {"parent", "new"}
