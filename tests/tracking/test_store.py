"""Tags, candidates and uploads, in a real SQLite store and through a real server."""

import socket
import sys
import textwrap
from pathlib import Path

import pytest
import scripted_bench
from support import (
    ONCE,
    SLEEPER,
    all_runs,
    free_port,
    made_up,
    shell,
    together,
    upload,
    write,
)

from benchtrack.results.result_file import ResultFile


def pairs(cli, *words):
    found = cli("compare", *words, "--format", "json").json()["comparisons"]
    return [(one["baseline"]["name"], one["candidate"]["name"]) for one in found]


def test_candidates_are_this_users_newest_finished_runs_since_the_baseline(cli, store):
    upload(cli, made_up("before"))
    upload(cli, *together(made_up("a", tag="base"), made_up("b", tag="base")))
    upload(cli, made_up("old c", settings_id="c"))
    upload(cli, made_up("c", settings_id="c"))
    upload(cli, made_up("b"))
    upload(cli, made_up("theirs", user="someone else"))
    upload(cli, made_up("partial", state="interrupted"))
    assert pairs(cli, "--baseline", "base") == [("a", "c"), ("b", "b")]
    assert "partial" in cli("compare", "--baseline", "base").err
    assert pairs(cli, "theirs", "--baseline", "base") == [("a", "theirs")]


def test_without_a_gate_only_the_newest_candidates_are_shown(cli, store, monkeypatch):
    monkeypatch.setattr("benchtrack.tracking.candidates.MAX_CANDIDATES", 2)
    upload(cli, made_up("a", tag="base"))
    upload(cli, *together(*(made_up(str(index)) for index in range(3))))
    assert len(pairs(cli, "--baseline", "base")) == 2
    assert len(pairs(cli, "--baseline", "base", "--fail-on-regression", "--margin", "50%")) == 3
    assert "more runs exist" in cli("compare", "--baseline", "base").err


def test_ways_to_name_a_baseline(cli, store):
    (first,), (second,), _ = (upload(cli, made_up(name)) for name in "abc")
    odd = 'it\'s "odd" 100%'
    cli("tag", odd, first[:6])
    assert "moved from a (" in cli("tag", odd, second).out
    store.set_tag(first, "release", "v'1")
    assert pairs(cli, "--baseline", odd) == [("b", "c")]
    assert pairs(cli, "--baseline", "release=v'1") == pairs(cli, "--baseline", first[:8]) == [("a", "b"), ("a", "c")]
    assert odd in cli("runs").out and "latency_ms" in cli("show", first[:8]).out
    cli("tag", "baseline")
    assert "did you mean 'baseline'" in cli.refusal("compare", "--baseline", "baselin")
    assert "nothing to compare" in cli("compare", "--baseline", "baseline", "--fail-on-regression", code=3).err
    assert "with itself" in cli.refusal("compare", first, "--baseline", first)


def test_the_gate_sets_the_exit_code(cli, store):
    upload(cli, made_up("a", tag="base"))
    upload(cli, made_up("b", 110))
    assert "gate failed" in cli("compare", "--baseline", "base", "--fail-on-regression", code=1).out
    assert "gate passed" in cli("compare", "--baseline", "base", "--fail-on-regression", "--margin", "15%").out
    cli("compare", "--baseline", "base", "--fail-on-regression", "--metric", "peak_memory_mib", code=1)
    upload(cli, made_up("b", state="interrupted"))
    assert "not finished" in cli("compare", "--baseline", "base", "--fail-on-regression", "--margin", "15%", code=3).out


def test_uploading_twice_changes_nothing(cli, store):
    runs = together(made_up("a", tag="base", cases=["pointnet++msg"]), made_up("b", tag="base"))
    first = upload(cli, *runs)
    upload(cli, made_up("newer", tag="base"))
    assert upload(cli, *runs) == first
    assert [run.info.status for run in all_runs(store)] == ["FINISHED"] * 4
    assert len(store.get_metric_history(first[1], "latency_ms/default")) == 1
    assert pairs(cli, "b", "--baseline", "base") == [("newer", "b")]


def test_runs_that_are_not_what_they_seem(cli, store):
    (base,), (edited,), (deleted,), (newer,), (partial,) = (
        upload(cli, run) for run in (*map(made_up, "abcd"), made_up("e", state="interrupted", tag="never"))
    )
    foreign = store.create_run(store.get_run(base).info.experiment_id).info.run_id
    store.log_metric(edited, "latency_ms/default", 1, step=5)
    store.delete_run(deleted)
    store.log_text(newer, '{"schema": 99, "runs": []}', "result.json")
    assert "differ from its result.json" in " ".join(cli("compare", edited, "--baseline", base).out.split())
    assert "is deleted" in cli.refusal("compare", deleted[:8], "--baseline", base)
    assert "another tool" in cli.refusal("compare", foreign, "--baseline", base)
    assert "upgrade benchtrack" in cli("compare", newer, "--baseline", base, code=3).err
    assert "only a finished run" in cli.refusal("tag", "x", partial)
    assert "unknown tag" in cli.refusal("compare", "--baseline", "never")
    assert "baseline did not finish" in cli("compare", base, "--baseline", partial, "--fail-on-regression", code=3).out


def test_a_figure_that_was_edited_in_a_file_is_named(cli, store):
    old, new = made_up("old", tag="base"), made_up("new")
    new.cases[0].metrics["latency_ms"] = 0.001
    upload(cli, old), upload(cli, new)
    (comparison,) = cli("compare", "--baseline", "base", "--format", "json").json()["comparisons"]
    (note,) = [note for note in comparison["notes"] if "edited" in note]
    assert note.startswith("candidate: its result was edited: latency_ms of default is 0.001")
    assert "was edited" in cli("show", f"{new.invocation.id}.json").out


@pytest.mark.slow
def test_a_dead_or_silent_server_is_reported_before_measuring(cli, monkeypatch):
    monkeypatch.setattr("benchtrack.tracking.store._CONNECT_TIMEOUT_S", 0.2)
    target = write("t.py", "open('imported', 'w')")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        for port in (free_port(), silent.getsockname()[1]):
            error = cli(
                "run", "custom", "--target", target, "--tracking-uri", f"http://me:hunter2@127.0.0.1:{port}", code=3
            ).err
            assert "does not answer" in error and "hunter2" not in error
    assert not Path("imported").exists()


@pytest.mark.slow
def test_a_server_that_dies_in_the_middle_loses_nothing(cli, server, monkeypatch):
    import mlflow

    def kill_the_server(at):
        server.kill()
        return 0

    monkeypatch.setenv("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "0")  # each retry waits for seconds
    launcher = scripted_bench.install(monkeypatch, set_up=kill_the_server)
    there = "--tracking-uri", server.uri
    error = cli("run", "custom", "--target", "t.py", "--tag", "base", *ONCE, *there, code=3).err
    launcher.set_up = scripted_bench.instantly
    (file,) = Path(".benchtrack").absolute().glob("*.json")
    assert f"benchtrack upload {file}" in error
    with server:
        assert cli("upload", file, *there).out == cli("upload", file, *there).out
        (run,) = all_runs(mlflow.MlflowClient(server.uri))
        assert run.info.status == "FINISHED" and "latency_ms/default" in run.data.metrics
        assert f"{server.uri}/#/experiments/" in cli("run", "custom", "--target", "t.py", *ONCE, *there).out
        assert f"{server.uri}/#/experiments/" in cli("compare", "--baseline", "base", *there).out
        assert cli("ui", *there).out.startswith(f"{server.uri}/#/experiments/")


def test_no_secret_is_logged(cli, store, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hunter2")
    write("t.py", SLEEPER.replace("ms=12", "ms=12, uri=None"))
    done = cli(
        "run", "custom", "--target", "t.py", "--set", "uri=postgresql://me:hunter2@db/x", "--output", "o.json", *ONCE
    )
    kept = [file.read_bytes() for file in Path().rglob("*") if file.is_file()]
    assert len(kept) > 3 and not any(b"hunter2" in data for data in (*kept, (done.out + done.err).encode()))


# The processes are forks of one that has imported MLflow, so the last eight really do race.
INTERRUPT_CREATIONS = """
    import multiprocessing, os, signal, sys, time
    from pathlib import Path
    import mlflow.store.tracking.sqlalchemy_store
    from benchtrack.cli.main import main

    def start_upload(file):
        process = multiprocessing.get_context("fork").Process(target=main, args=[["upload", file]])
        process.start()
        return process

    for number in (signal.SIGINT, signal.SIGKILL):
        process = start_upload(sys.argv[1])
        while process.is_alive() and not any(file.stat().st_size > 100_000 for file in Path().glob("*.partial")):
            time.sleep(0.01)
        os.kill(process.pid, number)
        process.join()
        print(process.exitcode, os.path.exists("mlflow.db"), flush=True)
    writers = [start_upload(file) for file in sys.argv[1:]]
    for writer in writers:
        writer.join()
    print([writer.exitcode for writer in writers])
"""


@pytest.mark.slow
def test_a_store_is_created_whole_or_not_at_all_also_by_eight_first_writers(cli):
    import mlflow

    files = [f"{index}.json" for index in range(8)]
    for index, file in enumerate(files):
        ResultFile(Path(file), [made_up(str(index))]).save()
    printed = shell(sys.executable, "-c", textwrap.dedent(INTERRUPT_CREATIONS), *files).out.splitlines()
    assert printed[:2] == ["130 False", "-9 False"] and printed[-1] == str([0] * 8)
    runs = all_runs(mlflow.MlflowClient(f"sqlite:///{Path('mlflow.db').absolute()}"))
    assert [(run.info.run_name, run.info.status) for run in runs] == [(str(index), "FINISHED") for index in range(8)]

    assert list(Path().glob("*partial*")) == [] and Path("mlflow.db.lock").stat().st_mode & 0o666 == 0o666
    Path("mlflow.db.lock").unlink()
    assert cli("runs", "--tracking-uri", "sqlite:///mlflow.db").out.count("finished") == 8
    assert not Path("mlflow.db.lock").exists()


@pytest.mark.slow
def test_a_store_whose_creation_was_cut_short_gets_a_remedy(cli):
    import sqlalchemy
    from mlflow.store.tracking.dbmodels.initial_models import Base

    Base.metadata.create_all(engine := sqlalchemy.create_engine("sqlite:///mlflow.db"))
    with engine.begin() as database:
        database.exec_driver_sql("CREATE TABLE _alembic_tmp_tags (key)")
    for command in ("runs", "ui"):
        assert "holds nothing; remove it" in cli(command, "--tracking-uri", "sqlite:///mlflow.db", code=3).err
