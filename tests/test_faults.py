"""Strikes at seeded points of a run. No finished case is lost, no partial run passes, and no process stays."""

import contextlib
import os
import random
import signal
import sqlite3
import subprocess
from pathlib import Path

import psutil
import pytest
from support import BENCHTRACK, all_runs, have_ended, runs_in, wait_for, write

# It halts at its Nth call, so that the strike lands at a known point of 2 rounds of 2 variants with 2 samples.
TARGET = """
    import os, time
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
OPTIONS = "--target t.py --set side=0,1 --rounds 2 --samples 2 --warmup 0 --threads 1 --tag base --output out/r.json"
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
def test_a_strike(cli, store, strike, call):
    write("t.py", TARGET)
    write("halt-at", str(call))
    command = [*BENCHTRACK, "run", "custom", *OPTIONS.split()]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as process, contextlib.ExitStack() as cleanup:
        cleanup.callback(process.kill)
        wait_for(lambda: Path("halted").exists() and Path("halted").read_text())
        family = psutil.Process(process.pid).children(recursive=True)
        strike_at(strike, process, cleanup)
        error = process.communicate(timeout=200)[1]
    assert len(family) >= 3 and have_ended(family) and "Traceback" not in error
    assert process.returncode == {"worker": 0, "SIGKILL": -9, "SIGINT": 130, "SIGTERM": 143}.get(strike, 3)

    runs = runs_in("out/r.json")
    kept = [len(run["cases"][0]["samples"].get("latency_ms", [])) for run in runs]
    assert sorted(kept) == ([1, 2] if strike == "worker" else [2, 2] if "store" in strike else [(call - 1) // 4] * 2)
    if strike != "worker":
        assert "unknown tag" in cli.refusal("compare", "--baseline", "base")
    cli("upload", "out/r.json")
    statuses = sorted(run.info.status for run in all_runs(store))
    whole = ["FAILED" if strike == "worker" else "FINISHED", "FINISHED", "FINISHED"]
    assert statuses == (whole if strike == "worker" or "store" in strike else ["KILLED"] * 3)
    assert ("base" in cli("runs").out) == (statuses == whole)
