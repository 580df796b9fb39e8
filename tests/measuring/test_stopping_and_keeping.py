"""A signal stops any command, a run's status says how it ended, and a full disk loses nothing."""

import errno
import re
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import scripted_bench
from support import ONCE, PROJECT, TWICE, all_runs, need, runs_in, shell, write

import benchtrack
from benchtrack.measuring.result_writer import ResultWriter
from benchtrack.results import result_file
from benchtrack.runner.bench import Bench
from benchtrack.system import interrupts
from benchtrack.tracking import limited_client
from benchtrack.tracking.recording import Recording
from benchtrack.tracking.store import Store

RUN = ("custom", "--target", "t.py", "--set", "ms=1,2")
SUITE = """
    defaults: {workload: custom, target: t.py, rounds: 2, samples: 1, threads: 1, device: cpu}
    benchmarks: [{set: {ms: 1}}, {set: {ms: 2}}]
"""


@pytest.fixture(autouse=True)
def scripted(in_own_folder, monkeypatch):
    scripted_bench.install(monkeypatch)
    write("s.yaml", SUITE)


def after(monkeypatch, holder, name, act, call=1):
    """Acts once that call of the method has returned."""
    method, calls = getattr(holder, name), []

    def followed(*arguments, **named):
        calls.append(method(*arguments, **named))
        if len(calls) == call:
            act()
        return calls[-1]

    monkeypatch.setattr(holder, name, followed)
    return calls


def terminate():
    signal.raise_signal(signal.SIGTERM)


def crash():
    raise ZeroDivisionError


def statuses(store):
    return sorted((run.data.tags["benchtrack.role"], run.info.status) for run in all_runs(store))


def test_a_signal_during_the_recording_stops_the_callers_loop(store, monkeypatch):
    after(monkeypatch, Recording, "complete", terminate)
    with pytest.raises(KeyboardInterrupt):
        benchtrack.run("custom", target="t.py", rounds=1, samples=1)
    assert statuses(store) == [("variant", "FINISHED")]


def test_a_signal_that_a_destructor_swallows_still_stops_the_run(cli, monkeypatch):
    class Swallower:
        def __del__(self):
            terminate()

    monkeypatch.setattr(sys, "unraisablehook", lambda unraisable: None)
    after(monkeypatch, Bench, "round", Swallower)
    assert [run["rounds"] for run in cli.measure(*RUN, *TWICE, code=143)] == [1, 1]


def test_a_signal_does_not_cut_a_call_to_the_store_short(store, monkeypatch):
    log_batch, ended = type(store).log_batch, []

    def signalled(*arguments, **named):
        terminate()
        ended.append(log_batch(*arguments, **named))

    monkeypatch.setattr(type(store), "log_batch", signalled)
    with interrupts.caught(), pytest.raises(KeyboardInterrupt), (opened := Store(None)).errors():
        opened.client.log_batch(store.create_run("0").info.run_id)
    assert len(ended) == 1


def test_a_signal_ends_the_wait_for_a_store_that_hangs(monkeypatch):
    monkeypatch.setattr(limited_client, "_PATIENCE_AFTER_A_SIGNAL_S", 0.05)
    with interrupts.caught() as signals, pytest.raises(TimeoutError, match=r"within [0-9] s"):
        signals.hold()
        terminate()
        limited_client.within(20, threading.Event().wait)


@pytest.mark.parametrize("step", ["save", "complete"])
def test_a_signal_between_benchmarks_stops_the_suite_and_keeps_the_finished_one(cli, store, monkeypatch, step):
    if step == "save":
        after(monkeypatch, ResultWriter, "save_concluded", terminate)
    else:
        after(monkeypatch, Recording, "complete", terminate)
    cli("suite", "s.yaml", code=143)
    assert statuses(store) == [("suite", "KILLED"), ("variant", "FINISHED")]
    assert "1 of 2 benchmarks to measure" in cli("suite", "s.yaml", "--resume").err


@pytest.mark.parametrize(("act", "code", "status"), [(terminate, 143, "KILLED"), (crash, 3, "FAILED")])
@pytest.mark.parametrize("words", [("run", *RUN, *TWICE), ("tune", *RUN, *ONCE[2:]), ("suite", "s.yaml")])
def test_a_signal_kills_a_run_and_a_crash_fails_it(cli, store, monkeypatch, words, act, code, status):
    after(monkeypatch, Bench, "round", act)
    cli(*words, "--output", "o.json", code=code)
    assert {status for _, status in statuses(store)} == {status}
    assert all(run["cases"][0]["samples"] and run["state"] == "interrupted" for run in runs_in("o.json"))


@pytest.mark.parametrize(
    "words", [("run", *RUN, *TWICE), ("tune", *RUN, *ONCE[2:], "--budget", 60), ("suite", "s.yaml")]
)
def test_on_a_full_disk_the_results_go_to_a_file_that_is_named_and_exists(cli, monkeypatch, tmp_path, words):
    replace = Path.replace

    def fill_the_disk():
        def on_a_full_disk(partial, path):
            if path.is_relative_to(tmp_path / ".benchtrack"):
                raise OSError(errno.ENOSPC, "No space left on device")
            return replace(partial, path)

        monkeypatch.setattr(result_file.Path, "replace", on_a_full_disk)

    (tmp_path / "tmp").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "tmp"))
    after(monkeypatch, Bench, "add", fill_the_disk)
    done = cli(*words, "--no-track", code=3)
    assert "No space left" in done.err and "Traceback" not in done.err
    (named,) = set(re.findall(r"(?:results:|results are in) (\S+json)", done.out + done.err)) - {
        str(path) for path in Path().glob("tmp/*/*.json")
    }
    assert all(run["state"] == "finished" and run["rounds"] for run in runs_in(named))


@pytest.mark.services
def test_some_of_the_fault_trials():
    need(shutil.which("unshare") and not subprocess.call(["unshare", "--map-root-user", "--mount", "true"]), "unshare")
    assert "5 of 5 trials passed" in shell(sys.executable, PROJECT / "tests/fault_trials.py", "5,9,15,17,31").out
