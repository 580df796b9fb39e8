"""Strikes at seeded points of a run. No finished case is lost, no partial run passes, and no process stays."""

import contextlib
import itertools
import os
import random
import signal
import sqlite3
from pathlib import Path

import psutil
import pytest
from forked_command import ForkedCommand
from support import all_runs, have_ended, made_up, runs_in, together, upload, wait_for, write

import benchtrack
from benchtrack.commands.upload import upload as upload_files
from benchtrack.results.result import CaseResult
from benchtrack.results.result_file import ResultFile, read_result_file
from benchtrack.tracking.baselines import find_baselines
from benchtrack.tracking.lookup import Lookup, state_of
from benchtrack.tracking.store import Store

# It halts at its Nth call, so that the strike lands at a known point of 2 rounds of 2 variants with 2 samples.
TARGET = """
    import os, time
    from benchtrack.extend import Session
    Session.rewarm = lambda *given: None  # so that every call is a sample
    def build(side):
        def step():
            with open("calls", "a") as log:
                log.write("x")
            if os.path.getsize("calls") == int(open("halt-at").read()):
                open("halted", "w").write(str(os.getpid()))
                while not os.path.exists("go"):
                    time.sleep(0.02)
            time.sleep(0.015)
        return step
"""
OPTIONS = "--target", "t.py", "--set", "side=0,1", "--rounds", 2, "--samples", 2, "--warmup", 0, "--device", "cpu"
DESTINATIONS = "--tag", "base", "--output", "out/r.json"
STRIKES = ["worker", "SIGKILL", "SIGINT", "SIGTERM", "disk", "store gone", "store locked"]


def points():
    generator = random.Random(0)
    first_round = [(strike, generator.randint(1, 4)) for strike in ("SIGKILL", "SIGINT")]
    return first_round + [(strike, generator.randint(5, 8)) for strike in STRIKES]


def strike_at(strike, process, cleanup):
    if strike == "worker":
        os.kill(int(Path("halted").read_text()), signal.SIGKILL)
    elif strike == "disk":
        # From now on no file of the parent's can grow, which is how a full disk feels.
        psutil.Process(process.pid).rlimit(psutil.RLIMIT_FSIZE, (1, 1))
    elif strike == "store gone":
        with sqlite3.connect("mlflow.db") as database:
            database.execute("ALTER TABLE runs RENAME TO gone")
        cleanup.callback(lambda: database.execute("ALTER TABLE gone RENAME TO runs"))
    elif strike == "store locked":
        cleanup.enter_context(contextlib.closing(sqlite3.connect("mlflow.db"))).execute("BEGIN EXCLUSIVE")
    else:
        process.send_signal(getattr(signal, strike))
        return
    Path("go").touch()


@pytest.mark.parametrize(("strike", "call"), points())
@pytest.mark.slow
def test_a_strike(cli, store, strike, call):
    write("t.py", TARGET)
    write("halt-at", str(call))
    with contextlib.ExitStack() as cleanup, ForkedCommand("run", "custom", *OPTIONS, *DESTINATIONS) as process:
        wait_for(lambda: Path("halted").exists() and Path("halted").read_text())
        family = psutil.Process(process.pid).children(recursive=True)
        assert int(Path("halted").read_text()) in [one.pid for one in family]  # a worker, in the middle of a sample
        strike_at(strike, process, cleanup)
    assert len(family) >= 3 and have_ended(family) and "Traceback" not in process.err
    assert process.returncode == {"worker": 0, "SIGKILL": -9, "SIGINT": 130, "SIGTERM": 143}.get(strike, 3)

    runs = runs_in("out/r.json")
    kept = [len(run["cases"][0]["samples"].get("latency_ms", [])) for run in runs]
    assert sorted(kept) == ([1, 2] if strike == "worker" else [2, 2] if "store" in strike else [(call - 1) // 4] * 2)
    if strike == "worker":
        assert {run["cases"][0]["reason"] for run in runs} == {None, "in round 2: the worker was killed by SIGKILL"}
    else:
        assert "unknown tag" in cli.refusal("compare", "--baseline", "base")
    cli("upload", "out/r.json")
    statuses = sorted(run.info.status for run in all_runs(store))
    whole = ["FAILED" if strike == "worker" else "FINISHED", "FINISHED", "FINISHED"]
    assert statuses == (whole if strike == "worker" or "store" in strike else ["KILLED"] * 3)
    assert ("base" in cli("runs").out) == (statuses == whole)


class Killed(BaseException):
    """Passes through every handler of errors, as a kill would."""


def kill_at(patch, call, holder, names):
    """Just before the `call`th use of these functions."""
    calls = itertools.count(1)

    def striking(function):
        def struck(*arguments, **named):
            if next(calls) >= call:
                raise Killed
            return function(*arguments, **named)

        return struck

    for name in names:
        patch.setattr(holder, name, striking(getattr(holder, name)))


@pytest.mark.slow
def test_a_kill_before_any_write_to_the_store_leaves_a_whole_baseline(cli, store):
    writes = ("create_run", "log_batch", "log_artifact", "set_terminated", "set_tag", "delete_tag")
    upload(cli, *together(made_up("a", tag="base"), made_up("b")))
    new = together(made_up("a", 50, tag="base"), made_up("b", 50))
    ResultFile(Path("new.json"), new).save()
    before = sqlite3.connect(":memory:")
    database = sqlite3.connect("mlflow.db")
    database.backup(before)
    for call in itertools.count(1):
        before.backup(database)
        with pytest.MonkeyPatch.context() as patch, contextlib.suppress(Killed):
            kill_at(patch, call, type(store), writes)
            upload_files(["new.json"], None, None)
            break
        lookup = Lookup(Store(None), None)
        (baseline,) = find_baselines(lookup, "base")
        assert [lookup.result(run).name for run in baseline] == ["a", "b"]
        finished = [run for run in store.search_runs(lookup.experiments) if state_of(run) == "finished"]
        assert all(lookup.result(run).measured and run.data.params for run in finished)

        upload_files(["new.json"], None, None)
        assert [state_of(run) for run in store.search_runs(lookup.experiments)] == ["finished"] * 6
        assert [lookup.result(run).key for run in find_baselines(lookup, "base")[0]] == [run.key for run in new]
    assert call >= 20  # three runs of five writes each, and two tags set and two deleted


@pytest.mark.parametrize("call", random.Random(0).sample(range(3, 320), 6))
def test_a_kill_while_the_file_or_its_journal_is_written_loses_no_saved_case(monkeypatch, call):
    run = made_up(cases=[str(index) for index in range(320)], state="running")
    measured, run.cases = run.cases, [CaseResult(case.name) for case in run.cases]
    (file := ResultFile(Path("r.json"), [run])).save()
    kill_at(monkeypatch, call, os, ["fsync", "replace"])
    with pytest.raises(Killed):
        for saved, case in enumerate(measured):
            run.cases[saved] = case
            file.save_case(run, case)
    assert read_result_file("r.json")[0].cases[:saved] == measured[:saved]


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_reply_of_another_version_fails_the_case_and_is_not_waited_for():
    target = """
        from benchtrack import protocol
        def build():
            protocol.RunMetadata.__post_init__ = lambda findings: setattr(findings, "of_a_later_version", 1)
            return lambda: None
    """
    with pytest.raises(benchtrack.BenchtrackError, match="the worker"):
        benchtrack.run("custom", target=str(write("t.py", target)), rounds=1, samples=1, no_track=True, quiet=True)
