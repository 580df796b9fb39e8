"""A history's gate tells a parallel job that is still measuring from one that was killed."""

import threading
import time

import pytest
from support import all_runs, made_up, upload, write

from benchtrack.runner import probes
from benchtrack.tracking import heartbeat, keys
from benchtrack.tracking.store import Store
from benchtrack.tracking.writing import open_run

GATE = "history", "--fail-on-regression", "--format=json"


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(heartbeat, "_BEAT_S", 0.05)
    monkeypatch.setattr(heartbeat, "_POLL_S", 0.05)


def test_only_a_run_that_is_seen_to_live_is_no_gap(cli, store, monkeypatch):
    upload(cli, *(made_up("nightly", ms=10) for _ in range(6)))
    last = max(all_runs(store), key=lambda run: run.info.start_time)
    ours = Store(None)
    started_ms = max(last.info.start_time + 1, int(1000 * time.time()))

    def opened(key, more):
        tags = {name: last.data.tags.get(name) for name in (keys.WORKLOAD, keys.USER, keys.ROLE, keys.SETTINGS)}
        return open_run(ours, last.info.experiment_id, None, key, started_ms, tags | {keys.KEY: key} | more).info.run_id

    parent = opened("parent", {keys.ROLE: "parent"})
    opened("sibling", {keys.PARENT: parent})
    with heartbeat.beating(ours, parent, threading.Lock()):
        assert "was still being measured" in " ".join(cli(*GATE[:2]).out.split())
    time.sleep(0.5)  # for a beat that is under way
    monkeypatch.setattr(heartbeat, "_PATIENCE_S", 0.3)
    assert "or was killed" in cli(*GATE, code=3).json()["gate"]["summary"]

    later = opened("later", {})  # it has not made up for the killed one yet
    with heartbeat.beating(ours, later, threading.Lock()):
        assert "sibling" in cli(*GATE, code=3).json()["gate"]["summary"]


def test_a_measurement_beats_and_never_within_a_sample_or_a_probe(cli, store, monkeypatch):
    beats_in_probe = []

    def long_probe(samples):
        for _ in range(2):
            beats_in_probe.append(all_runs(store)[0].data.tags.get(keys.HEARTBEAT))
            time.sleep(0.3)
        return [1.0] * samples

    monkeypatch.setattr(probes, "time_python_probe", long_probe)
    target = write(
        "t.py",
        f"""
        import sqlite3, time
        def beat():
            with sqlite3.connect("{Store(None).sqlite_file}") as database:
                return database.execute("select value from tags where key like '%heartbeat'").fetchall()
        def run():
            before = beat()
            time.sleep(0.2)
            assert beat() == before
        def build(): return run
    """,
    )
    cli("run", "custom", "--target", target, "--device=cpu", "--rounds=1", "--samples=2", "--warmup=0")
    (run,) = all_runs(store)
    assert run.data.tags[keys.STATE] == "finished" and keys.HEARTBEAT in run.data.tags
    assert len(beats_in_probe) == 2 and beats_in_probe[0] == beats_in_probe[1]
