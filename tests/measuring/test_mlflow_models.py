"""--model with the URIs of MLflow's logged and registered models."""

import contextlib
import json
import os
import shutil

import mlflow
import pytest
import torch
import transformers
from encoders import TEXTS, save_bert
from report.test_commands import commands_of
from support import ONCE, TWICE, all_runs, cases_of, compared_rows, runs_in, write

pytestmark = pytest.mark.slow

QUICKLY = {"pip_requirements": ["torch"]}  # or MLflow would load the model in a process of its own, to find them


def log_ranker(seed, alias, example=TEXTS):
    folder = save_bert(f"ranker{seed}", "BertForSequenceClassification", seed, num_labels=1)
    parts = transformers.pipeline("text-classification", folder, device="cpu")
    with mlflow.start_run():
        info = mlflow.transformers.log_model(
            parts, name="model", input_example=example, registered_model_name="ranker", **QUICKLY
        )
    mlflow.MlflowClient().set_registered_model_alias("ranker", alias, info.registered_model_version)
    return info


def test_two_aliases_are_one_subject_on_one_example_and_their_figures_go_on_the_models(cli, server, monkeypatch):
    monkeypatch.setenv("MLFLOW_TRACKING_URI", server.uri)
    logged = log_ranker(0, "champion"), log_ranker(1, "challenger", ["another example"])
    models = "--model", "models:/ranker@champion,models:/ranker@challenger"
    cli(
        "run",
        "forward",
        *models,
        "--batch-sizes",
        2,
        "--limit",
        "output_error<=0.01",
        *TWICE,
        "--output",
        "out.json",
        code=1,
    )
    runs = runs_in("out.json")
    assert [(run["name"], run["subject"], run["config"]["model_version"]) for run in runs] == [
        ("ranker@champion", "models:/ranker", "1"),
        ("ranker@challenger", "models:/ranker", "2"),
    ]
    for run, info in zip(runs, logged, strict=True):
        assert (run["config"]["input_example"], run["config"]["quality_inputs"]) == ("models:/ranker/1", 4)
        on_model = {metric.key: metric.value for metric in mlflow.get_logged_model(info.model_id).metrics}
        assert on_model["latency_ms/b2"] == cases_of(run)["b2"]["metrics"]["latency_ms"]
        assert mlflow.get_run(run["run_id"]).data.metrics["weights_mib"] == on_model["weights_mib"]
        assert any(key.startswith("output_error/") for key in on_model) == (run["position"] == 1)
        tags = mlflow.MlflowClient().get_model_version("ranker", info.registered_model_version).tags
        assert tags["benchtrack_run_id"] == run["run_id"] and "benchtrack_latency_ms" in tags
        assert ("benchtrack_output_error" in tags) == (run["position"] == 1)


def test_a_stored_baseline_keeps_its_version_when_the_alias_moves(cli, store, empty_database, monkeypatch):
    log_ranker(0, "champion")
    options = "run", "forward", "--model", "models:/ranker@champion", "--batch-sizes", 1, *ONCE
    cli(*options, "--tag", "base", "--output", "first.json", "--tracking-uri", os.environ["MLFLOW_TRACKING_URI"])
    log_ranker(1, "champion")
    cli(*options, "--baseline", "base", "--output", "out.json")
    assert [run["config"]["revision"] for run in runs_in("out.json")] == ["models:/ranker/1", "models:/ranker/2"]
    assert compared_rows()["output_error"].candidate > 0.01
    # The command on the first page has the version, and the store in which it is.
    (first,) = runs_in("first.json")
    (command,) = commands_of(store.get_run(first["run_id"]))
    monkeypatch.delenv("MLFLOW_TRACKING_URI")
    mlflow.set_tracking_uri(None)
    with contextlib.chdir(write("elsewhere/file", "").parent):
        (again,) = cli.measure(*command[1:])
        assert not os.path.exists("mlflow.db")
    assert all(again[key] == first[key] for key in ("subject", "pinned")) and again["config"]["model_version"] == "1"
    # Another store does not have the model.
    shutil.copy(empty_database, "other.db")
    assert "stored as run" in cli("upload", "first.json", "--tracking-uri", "sqlite:///other.db").out


def test_a_sentence_transformers_model_of_a_run_keeps_its_pooling(cli, store):
    from sentence_transformers import SentenceTransformer

    with mlflow.start_run() as run:
        mlflow.sentence_transformers.log_model(SentenceTransformer(save_bert("bert")), name="embedder", **QUICKLY)
    uri = f"runs:/{run.info.run_id}/embedder"
    (found,) = cli.measure("forward", "--model", uri, "--batch-sizes", 1, *ONCE)
    assert (found["config"]["head"], cases_of(found)["b1-seq64"]["status"]) == ("BertModel+pooling", "ok")
    assert "b8-seq64" in cli("run", "forward", "--model", uri, "--dry-run", "--device", "cpu").out
    for absent in (f"runs:/{run.info.run_id}/nothing", "models:/nobody@champion", "models:/m-123", "models:/plain"):
        assert absent in cli.refusal("run", "forward", "--model", absent)
    assert "only --model of inference and forward" in cli.refusal("run", "profile", "--model", uri)


def test_a_language_model_generates_on_its_logged_example(cli, store, tiny_model):
    parts = transformers.pipeline("text-generation", str(tiny_model), device="cpu")
    signature = mlflow.models.infer_signature("a", "b")
    with mlflow.start_run():
        info = mlflow.transformers.log_model(
            parts, name="m", input_example=["Hello", "Why?"], signature=signature, **QUICKLY
        )
    (run,) = cli.measure("inference", "--model", info.model_uri, "--max-new-tokens", 2, *ONCE)
    assert list(cases_of(run)) == ["prompts"] and run["config"]["model_id"] == info.model_id
    assert [reply["prompt"] for reply in json.loads(run["outputs"]["replies"]["values"])] == ["Hello", "Why?"]


NETWORK = """
    import torch

    class Network(torch.nn.Sequential):
        def __setstate__(self, state):
            open("unpickled", "w").close()
            super().__setstate__(state)
"""


@pytest.mark.parametrize("form", ["pickle", "pt2"])
def test_the_pytorch_flavor_runs_on_its_example_and_only_with_consent(cli, store, monkeypatch, tmp_path, form):
    monkeypatch.syspath_prepend(write("code/stored_network.py", NETWORK).parent)
    from stored_network import Network

    network, example = (
        Network(torch.nn.Linear(64, 64), torch.nn.ReLU(), torch.nn.Linear(64, 3)),
        torch.randn(4, 64).numpy(),
    )
    options = {"input_example": example, "serialization_format": form, "code_paths": ["code/stored_network.py"]}
    with mlflow.start_run():
        uri = mlflow.pytorch.log_model(network, name="net", **options, **QUICKLY).model_uri
    (tmp_path / "unpickled").unlink(missing_ok=True)
    assert "--trust-stored-code" in cli.refusal("run", "forward", "--model", uri)
    assert not (tmp_path / "unpickled").exists() and len(all_runs(store)) == 1
    plain, int8 = cli.measure("forward", "--model", uri, "--trust-stored-code", "--quant", "none,int8wo", *ONCE)
    assert (plain["config"]["dtype"], cases_of(plain)["b4"]["status"]) == ("float32", "ok")
    assert plain["metrics"]["weights_mib"] * 2**20 == 4 * (65 * 64 + 65 * 3)
    if form == "pickle":
        assert (tmp_path / "unpickled").exists() and 0 < compared_rows()["output_error"].candidate < 0.05
    else:
        assert int8["cases"][0]["status"] == "unsupported"
