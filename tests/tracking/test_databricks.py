"""Databricks, as a double on loopback: MLflow's own handlers behind the limits that Databricks documents."""

import os
import shutil
import threading
from unittest import mock

import pytest
import scripted_bench
from mlflow.store._unity_catalog.registry.rest_store import UcModelRegistryStore
from support import ONCE, made_up, upload, write

from benchtrack.spec.errors import BadInput
from benchtrack.tracking.logged_models import find_model
from benchtrack.tracking.mlflow_env import borrowed_mlflow
from benchtrack.tracking.registry import NewVersion
from benchtrack.tracking.store import Store

ACCOUNT = "ada@example.invalid"
MODEL = "main.search.ranker"
RUN = "run", "custom", "--target", "t.py", "--rounds", 3, *ONCE[2:]


def refusal(path, body):
    """Returns why Databricks would not take a request, if it would not."""
    tags = {tag["key"]: tag.get("value", "") for tag in body.get("tags", ())}
    if path.endswith(("experiments/create", "experiments/get-by-name")):
        if not body.get("name", body.get("experiment_name")).startswith(("/Users/", "/Shared/")):
            return "An experiment name must be an absolute path within the Databricks workspace"
    elif path.endswith("runs/search") and len(body["experiment_ids"]) > 100:
        return "Too many experiment_ids specified in SearchRuns request"
    elif tags.get("mlflow.user", ACCOUNT) != ACCOUNT:
        return "The user is that of the token"
    elif path.endswith("runs/log-batch"):
        values = [*tags.values(), *(param["value"] for param in body.get("params", ()))]
        if any(len(value.encode()) > 250 for value in values):
            return "Parameter and tag values can be up to 250 characters in length"
    return None


def unity_catalog(path, body):
    """Its one model has twelve versions, which a search gives in two pages and in no order."""
    if path.endswith("model-versions/search"):
        numbers, token = ([3, 12, 1], None) if body.get("page_token") else ([9, 2], "more")
        versions = [{"name": MODEL, "version": str(number), "status": "READY"} for number in numbers]
        return {"model_versions": versions, "next_page_token": token}, 200
    if body.get("name") != MODEL:
        return {"error_code": "INVALID_PARAMETER_VALUE", "message": "Bad model name"}, 400
    version = {"name": MODEL, "version": body.get("version", "7"), "status": "READY", "model_id": "m-1"}
    return {"model_version": version}, 200


@pytest.fixture
def workspace(empty_database, tmp_path, monkeypatch):
    """Points the tracking URI `databricks` at the double, and gives the store behind it."""
    import flask
    from mlflow.server import handlers
    from mlflow.store.tracking.sqlalchemy_store import SqlAlchemyStore
    from mlflow.utils import rest_utils
    from werkzeug.serving import make_server

    shutil.copy(empty_database, tmp_path / "workspace.db")
    behind = SqlAlchemyStore(f"sqlite:///{tmp_path}/workspace.db", str(tmp_path / "artifacts"))
    monkeypatch.setattr(handlers, "_tracking_store", behind)
    app = flask.Flask("databricks")
    for route, handler, methods in handlers.get_endpoints():
        app.add_url_rule(route, handler.__name__, handler, methods=methods)

    @app.before_request
    def as_databricks():
        path = flask.request.path
        body = flask.request.get_json(silent=True) or flask.request.args
        if path.endswith("/scim/v2/Me"):
            return {"userName": ACCOUNT}
        if "/unity-catalog/" in path:
            return unity_catalog(path, body)
        if message := refusal(path, body):
            return {"error_code": "INVALID_PARAMETER_VALUE", "message": message}, 400
        return None

    server = make_server("127.0.0.1", 0, app)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    # No profile or login of whoever runs the tests may apply.
    for name in [name for name in os.environ if name.startswith(("DATABRICKS_", "MLFLOW_REGISTRY"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("DATABRICKS_CONFIG_FILE", str(write("empty.cfg", "")))
    monkeypatch.setenv("DATABRICKS_HOST", f"http://127.0.0.1:{server.port}")
    monkeypatch.setenv("DATABRICKS_AUTH_TYPE", "pat")
    monkeypatch.setenv("DATABRICKS_TOKEN", "none")
    monkeypatch.setenv("MLFLOW_TRACKING_URI", "databricks")
    rest_utils.get_workspace_client.cache_clear()
    yield behind
    server.shutdown()
    server.server_close()


def test_runs_are_recorded_tagged_and_compared_among_many_experiments(cli, workspace, monkeypatch):
    scripted_bench.install(monkeypatch)
    (other,) = upload(cli, made_up("elsewhere"), options=["--experiment", "/Workspace/Shared/team"])
    assert workspace.get_experiment(workspace.get_run(other).info.experiment_id).name == "/Shared/team"
    for number in range(100):
        workspace.create_experiment(f"/Shared/{number}")
    long = "--set", f"text={'é' * 300}"
    link = cli(*RUN, *long, "--set", "ms=100").out.partition("in MLflow: ")[2].split()[0]
    experiment = workspace.get_experiment_by_name(f"/Users/{ACCOUNT}/benchtrack").experiment_id
    assert link.startswith(f"{os.environ['DATABRICKS_HOST']}/#mlflow/experiments/{experiment}/runs/")
    stored = workspace.get_run(link[-32:]).data
    assert stored.params["config.set.text"] == "é" * 123 + "…" and len(stored.tags["mlflow.note.content"]) > 250

    cli("tag", "base")
    cli(*RUN, *long, "--set", "ms=200", "--output", "slow.json")
    cli("upload", "slow.json")
    assert "2.00x slower" in cli("compare", "--baseline", "base").out
    listed = cli("runs").out
    assert listed.index(link[-32:-24]) < listed.index(other[:8]) and "elsewhere" in cli("show", other[:8]).out
    # Anyone in the workspace can write a run.
    assert "--trust-stored-code" in cli.refusal("compare", "--baseline", "base", "--rerun")


def test_the_gate_of_a_history_sees_the_accounts_later_run_without_a_result(cli, workspace):
    upload(cli, made_up("nightly"))
    upload(cli, made_up("later", state="interrupted"))
    assert "was interrupted" in cli("history", "--fail-on-regression", "--format=json", code=3).out


def test_models_in_unity_catalog(workspace):
    with borrowed_mlflow():
        store = Store(None)
        assert find_model(store, f"models:/{MODEL}/latest").uri == f"models:/{MODEL}/12"
        assert find_model(store, f"models:/{MODEL}@champion").uri == f"models:/{MODEL}/7"
        with pytest.raises(BadInput, match="has no stages"):
            find_model(store, f"models:/{MODEL}/Production")
        with pytest.raises(BadInput, match=r"CATALOG\.SCHEMA\.MODEL"):
            find_model(store, "models:/ranker/1")


def test_names_and_tags_keep_the_rules_of_unity_catalog(cli, workspace):
    run = made_up("long" * 100, config={"revision": f"models:/{MODEL}/7", "model_id": "m-1"})
    with mock.patch.object(UcModelRegistryStore, "set_model_version_tag", autospec=True) as set_tag:
        (run.run_id,) = upload(cli, run)
    tags = {call.args[3].key: call.args[3].value for call in set_tag.call_args_list}
    assert tags["benchtrack_run_id"] == run.run_id and len(tags) <= 20
    assert not set("".join(tags)) & set(".,-=/: ") and max(map(len, tags.values())) <= 256
    with borrowed_mlflow():
        NewVersion(None, MODEL, run)
        for name in ("ranker", "main.my search.ranker", "main..ranker"):
            with pytest.raises(BadInput, match=r"CATALOG\.SCHEMA\.MODEL"):
                NewVersion(None, name, run)
