"""New versions in the registry, and the tags of those that were measured."""

import os
import shutil
from dataclasses import replace
from pathlib import Path
from unittest import mock

import mlflow
import pytest
from scored_runs import answers, scored_run
from support import made_up, together, upload, write

from benchtrack.analysis.answer import judge_runs
from benchtrack.measuring.store_runs import tag_versions
from benchtrack.results.result_file import ResultFile
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.tracking.mlflow_env import borrowed_mlflow
from benchtrack.tracking.registry import NewVersion
from benchtrack.tracking.store import Store


def stored_run(cli):
    run = made_up("winner")
    (run.run_id,) = upload(cli, run)
    return run


def register(run, name="ranker", uri=None):
    write("best/MLmodel", "flavors: {}")
    with borrowed_mlflow():
        return NewVersion(uri, name, run).register(Path("best"), "the answer", {"latency_ms": "100", "a.b": "x" * 900})


def test_a_version_has_its_own_files_its_run_and_its_figures(cli, store, monkeypatch):
    run = stored_run(cli)
    uri = os.environ["MLFLOW_TRACKING_URI"]
    monkeypatch.delenv("MLFLOW_TRACKING_URI")
    monkeypatch.chdir(write("elsewhere/file", "").parent)
    store.create_registered_model("my ranker", description="the user's")
    assert [register(run, "my ranker", uri).uri for _ in range(2)] == ["models:/my ranker/1", "models:/my ranker/2"]
    shutil.rmtree("best")
    assert os.listdir() == ["file"] and store.get_registered_model("my ranker").description == "the user's"
    version = store.get_model_version("my ranker", 2)
    assert (version.run_id, version.description) == (run.run_id, "the answer")
    assert (version.tags["benchtrack_latency_ms"], len(version.tags["benchtrack_a_b"])) == ("100", 250)
    model = store.get_logged_model(version.source.removeprefix("models:/"))
    assert Path(model.artifact_location, "MLmodel").read_text() == "flavors: {}" and model.status == "READY"
    stored = store.get_run(run.run_id)
    assert {metric.key: metric.value for metric in model.metrics} == stored.data.metrics
    assert model.model_id in [output.model_id for output in stored.outputs.model_outputs]
    assert stored.info.status == "FINISHED" and len(store.get_metric_history(run.run_id, "latency_ms/default")) == 1


def test_what_cannot_be_registered_is_refused_before_anything_is_written(cli, store):
    run = stored_run(cli)
    for name in ("", " a", "a\nb", "models:/a", "a/1", "a@champion", "a#b", "..", "x" * 256):
        with pytest.raises(BadInput, match="cannot name a registered model"):
            NewVersion(None, name, run)
    store.register_prompt("greeting", "Hello")
    with pytest.raises(BadInput, match="greeting is a prompt"):
        NewVersion(None, "greeting", run)
    for run_id in (None, "f" * 32, run.run_id):  # the last is the id of another run
        with pytest.raises(BadInput, match="benchtrack upload"):
            NewVersion(None, "ranker", made_up(run_id=run_id))
    NewVersion(None, "ranker", run)
    store.delete_run(run.run_id)
    with pytest.raises(BadInput, match="mlflow runs restore"):
        NewVersion(None, "ranker", run)
    assert not store.search_registered_models()


@pytest.mark.parametrize(
    ("error", "raised"), [(OSError("no room"), WorkFailed), (KeyboardInterrupt, KeyboardInterrupt)]
)
def test_a_copy_that_is_cut_short_leaves_no_version_name_or_model(cli, store, error, raised):
    run = stored_run(cli)
    with mock.patch.object(mlflow.MlflowClient, "log_model_artifacts", side_effect=error), pytest.raises(raised):
        register(run)
    stored = store.get_run(run.run_id)
    assert not store.search_registered_models() and not stored.outputs.model_outputs
    assert not store.search_logged_models([stored.info.experiment_id])


@pytest.fixture
def versions(store):
    """Registers two versions with the user's description and tag. Gives a function that makes a run's config."""
    store.create_registered_model("ranker")
    models = [store.create_logged_model("0", "model").model_id for _ in range(2)]
    for model in models:
        store.create_model_version("ranker", f"models:/{model}", tags={"owner": "search"}, description="the user's")

    def config(number):
        return {"device": "cpu", "threads": 2, "revision": f"models:/ranker/{number}", "model_id": models[number - 1]}

    return config


def tags_of(store, number):
    version = store.get_model_version("ranker", number)
    assert (version.description, version.tags.pop("owner")) == ("the user's", "search")
    return {key.removeprefix("benchtrack_"): text for key, text in version.tags.items()}


def test_each_version_gets_its_figures_and_only_a_later_run_replaces_them_all(cli, store, versions):
    earlier = made_up("earlier", ms=7, config=versions(2))
    old = scored_run("old", answers(100, wrong=range(10)), ms=100, noise=0, config=versions(1))
    new = scored_run("new", answers(100, wrong=range(20)), ms=50, noise=0, config=versions(2))
    old_id, new_id = upload(cli, *together(old, new))
    upload(cli, earlier)
    first, second = tags_of(store, 1), tags_of(store, 2)
    assert (first["run_id"], first["latency_ms"], first["accuracy"]) == (old_id, "100.0", "90.0%")
    assert (second["run_id"], second["latency_ms"], second["accuracy"]) == (new_id, "50.0", "80.0%")
    assert second["latency_speedup"].startswith("2.00x faster [") and "latency_speedup" not in first
    assert second["answer"].startswith("against old: 2.00x faster, loses ")
    assert (second["baseline"], second["hardware"]) == ("old (models:/ranker/1)", "cpu, 2 threads; a CPU")

    later = made_up("later", ms=40, noise=0, cases=("a", "b"), config=versions(2))
    later.cases[1] = replace(later.cases[1], status="failed", reason="too large", metrics={}, samples={})
    upload(cli, later)
    second = tags_of(store, 2)
    assert (second["latency_ms"], second["cases"]) == ("40.0", "only 1 of 2 ran: a") and tags_of(store, 1) == first
    assert "40.0" in second["answer"] and "too large" not in str(second)  # a cause can quote a path or an input
    assert not {"accuracy", "baseline", "latency_speedup"} & set(second)


def test_of_several_variants_a_version_has_the_figures_of_the_first(cli, store, versions):
    upload(cli, *together(made_up("none", 100, 0, config=versions(1)), made_up("int8", 50, 0, config=versions(1))))
    tags = tags_of(store, 1)
    assert (tags["latency_ms"], tags["variant"]) == ("100.0", "custom none")
    assert "int8" in tags["overall"] and "2.00x" in tags["overall"]


def test_no_tags_come_from_an_unfinished_run_or_from_another_store(cli, store, versions):
    upload(cli, made_up(config=versions(1), state="interrupted"))
    for other in ({"model_id": "m-other"}, {"model_id": None}, {"revision": "models:/ranker/9"}):
        ResultFile(Path("other.json"), [made_up(config=versions(1) | other)]).save()
        assert "tags" not in cli("upload", "other.json").out
    assert tags_of(store, 1) == {}


def test_a_version_of_plain_files_is_tagged_by_the_command_that_measured_it(store):
    store.create_registered_model("ranker")
    store.create_model_version("ranker", os.getcwd(), tags={"owner": "search"}, description="the user's")
    run = made_up(config={"revision": "models:/ranker/1"}, run_id="a" * 32)
    assert tag_versions(Store(None), judge_runs([run])) == [] and tags_of(store, 1)["run_id"] == run.run_id


def test_a_registry_that_refuses_tags_does_not_fail_the_run(cli, store, versions):
    ResultFile(Path("run.json"), [made_up(config=versions(1))]).save()
    refusal = mlflow.MlflowException("Permission denied")
    with mock.patch.object(mlflow.MlflowClient, "set_model_version_tag", side_effect=refusal):
        out = cli("upload", "run.json").out
    assert "stored as run" in out and "models:/ranker/1 has not got its figures" in out and "Permission denied" in out
