"""`export --register` from end to end: the README, the licences, the version, and measuring that version."""

import shutil
from pathlib import Path
from unittest import mock

import mlflow
import pytest
from support import ONCE, TWICE, made_up, runs_in, together, write

from benchtrack.analysis.comparison import compare_runs
from benchtrack.analysis.proof import Proof

pytestmark = pytest.mark.slow

TEXTS = "rain", "a private question about the weather", "another private question, and a long one"


def test_a_version_on_a_server_needs_no_folder_and_gets_new_tags_when_it_is_measured(
    cli, server, monkeypatch, tmp_path, tiny_model
):
    monkeypatch.setenv("MLFLOW_TRACKING_URI", server.uri)
    # The proof has its own tests, and can take minutes on a busy machine.
    passed = Proof(predicted_inputs=3, comparison=compare_runs(*together(made_up("variant"), made_up("copy"))))
    monkeypatch.setattr("benchtrack.commands.export.prove", lambda *arguments: passed)
    write(shutil.copytree(tiny_model, tmp_path / "tiny") / "LICENSE", "the terms")
    write("queries.txt", "\n".join(TEXTS))
    options = "--prompts", "queries.txt", "--max-new-tokens", 4
    variants = "--model", "./tiny", "--dtype", "float32", "--attn-implementation", "eager,sdpa"
    cli("run", "inference", *variants, *options, *TWICE, "--output", "out.json")
    run_id = runs_in("out.json")[1]["run_id"]
    assert "cannot name" in cli.refusal("export", run_id, "best", "--register", "a/b") and not Path("best").exists()

    out = cli("export", run_id, "best", "--register", "ranker").out
    assert "models:/ranker/1" in out and f"{server.uri}/#/models/ranker/versions/1" in out and "'rain'" in out
    readme = Path("best/README.md").read_text()
    assert all(part in readme for part in (run_id, "ttft_ms", "peak_memory_mib", "perplexity", "see LICENSE"))
    assert "**proof**" in readme
    assert Path("best/LICENSE").read_text() == "the terms" and str(tmp_path) not in readme
    texts = (file.read_text(errors="ignore") for file in Path("best").rglob("*") if file.is_file())
    assert not any("private question" in text for text in texts)

    shutil.rmtree("best")
    client = mlflow.MlflowClient(server.uri)
    exported = client.get_model_version("ranker", 1)
    assert exported.run_id == exported.tags["benchtrack_run_id"] == run_id
    assert "against" in exported.description.splitlines()[0] and "benchtrack_baseline" in exported.tags
    cli("run", "inference", "--model", "models:/ranker/1", *options, *ONCE, "--output", "again.json")
    measured = client.get_model_version("ranker", 1)
    assert measured.tags["benchtrack_run_id"] == runs_in("again.json")[0]["run_id"]
    assert measured.description == exported.description and "benchtrack_baseline" not in measured.tags

    with mock.patch.object(mlflow.MlflowClient, "log_model_artifacts", side_effect=OSError("no room")):
        failure = cli("export", run_id, "kept", "--register", "ranker", code=3).err
    assert "kept is exported" in failure and "no room" in failure and Path("kept/MLmodel").exists()
    assert len(client.search_model_versions("name = 'ranker'")) == 1
