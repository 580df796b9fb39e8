"""`mlflow server` on PostgreSQL, with proxied artifacts and passwords, as a team would run it."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from support import (
    BENCHTRACK,
    ONCE,
    SLEEPER,
    WAITER,
    MlflowServer,
    all_runs,
    free_port,
    made_up,
    need,
    upload_at_once,
    wait_for,
    write,
)

from benchtrack.results.result_file import ResultFile

pytestmark = pytest.mark.services

PASSWORD = "correct-horse-battery"


@pytest.fixture
def postgres():
    found = shutil.which("initdb") or next(iter(sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))), None)
    programs, port = Path(need(found, "PostgreSQL")).parent, free_port()
    with tempfile.TemporaryDirectory() as folder:
        options = {"check": True, "cwd": folder, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:  # it refuses to run as root
            shutil.chown(folder, "nobody")
            options["user"] = "nobody"
        subprocess.run(
            [programs / "initdb", "--no-sync", "--auth=trust", "--username=team", "--encoding=UTF8", "data"], **options
        )
        control = [programs / "pg_ctl", "--pgdata=data", "--log=log", "--wait"]
        subprocess.run([*control, "-o", f"-h 127.0.0.1 -p {port} -k {folder} -F", "start"], **options)
        try:
            yield f"postgresql+psycopg2://team@127.0.0.1:{port}/postgres"
        finally:
            subprocess.run([*control, "--mode=immediate", "stop"], **options)


def test_a_database_keeps_runs_comparable_and_is_not_waited_for_for_ever(cli, postgres, tmp_path, monkeypatch):
    import psycopg2

    monkeypatch.setenv("MLFLOW_TRACKING_URI", postgres)
    write("runner/t.py", SLEEPER)
    monkeypatch.chdir("runner")
    cli("run", "custom", "--target", "t.py", *ONCE, "--tag", "base")
    cli("run", "custom", "--target", "t.py", *ONCE)
    monkeypatch.chdir(tmp_path)
    assert len(list(Path("runner/mlruns").rglob("result.json"))) == 2
    shutil.rmtree("runner")
    assert len(cli("compare", "--baseline", "base", "--format=json").json()["comparisons"]) == 1
    assert len(cli("history", "--format=json").json()["points"]) == 2

    monkeypatch.setattr("benchtrack.tracking.limited_client.QUERY_LIMIT_S", 2)
    with contextlib.closing(psycopg2.connect(postgres.replace("+psycopg2", ""))) as other:
        other.cursor().execute("LOCK TABLE runs")
        assert "did not answer within 2 s" in cli("runs", code=3).err


def test_a_teams_server(cli, postgres, tmp_path, monkeypatch):
    import mlflow

    settings = f"""
        [mlflow]
        default_permission = READ
        database_uri = sqlite:///users.db
        # Or hashing the password of each request would be most of this test.
        auth_cache_ttl_seconds = 600
        admin_username = admin
        admin_password = {PASSWORD}
        authorization_function = mlflow.server.auth:authenticate_request_basic_auth
    """
    environment = {
        "MLFLOW_AUTH_CONFIG_PATH": str(write("server/auth.ini", settings)),
        "MLFLOW_FLASK_SERVER_SECRET_KEY": "k",
    }
    with MlflowServer(tmp_path / "server", postgres, ["--app-name", "basic-auth"], environment) as server:
        monkeypatch.setenv("MLFLOW_TRACKING_URI", server.uri)
        assert "MLFLOW_TRACKING_USERNAME" in cli("runs", code=3).err
        monkeypatch.setenv("MLFLOW_TRACKING_USERNAME", "admin")
        monkeypatch.setenv("MLFLOW_TRACKING_PASSWORD", PASSWORD)

        for index in range(4):
            ResultFile(
                Path(f"first/{index}.json"), [made_up(str(index), 100 + 20 * index, tag=None if index else "base")]
            ).save()
        assert upload_at_once(f"first/{index}.json" for index in range(4)) == [0] * 4

        write("first/t.py", WAITER)
        command = [*BENCHTRACK, "run", "custom", "--target", "t.py", *ONCE]
        with subprocess.Popen(
            command, cwd="first", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        ) as process:
            try:
                wait_for(Path("first/began").exists)
                server.kill()
                server.__enter__()
            finally:
                Path("first/go").touch()
            output = process.communicate()[0]
        runs = all_runs(mlflow.MlflowClient(server.uri))
        assert process.returncode == 0 and [run.info.status for run in runs] == ["FINISHED"] * 5
        assert all(run.info.artifact_uri.startswith("mlflow-artifacts:") for run in runs)

        # A second machine has none of the first one's files.
        shutil.rmtree("first")
        done = cli("compare", "--baseline", "base", "--format", "json")
        assert [one["rows"][0]["verdict"] for one in done.json()["comparisons"][:3]] == ["worse"] * 3
        assert "--trust-stored-code" in cli.refusal("compare", runs[-1].info.run_id, "--baseline", "base", "--rerun")
        stored = [file.read_text() for file in Path("server/mlartifacts").rglob("*.json")]
        assert len(stored) == 5 and PASSWORD not in str([output, done, stored, [run.to_dictionary() for run in runs]])
