"""`export` and `tune --export` with real workers and tiny models. What a folder predicts is tested with its engine."""

import errno
import json
import os
import platform
import shutil
import signal
from pathlib import Path
from unittest import mock

import pytest
from forked_command import ForkedCommand
from support import ONCE, made_up, runs_in, together, wait_for, write

import benchtrack
from benchtrack.analysis.comparison import compare_runs
from benchtrack.analysis.proof import CannotRun, Proof

pytestmark = pytest.mark.slow
QUERIES = ["rain", "the marmalade recipe of my aunt", "a zeppelin over the harbour at night"]
SMALL = ("--batch-sizes", "2", "--inputs", "data/queries.txt")


@pytest.fixture
def bert():
    from encoders import save_bert

    write("data/queries.txt", "\n".join(QUERIES))
    return save_bert("bert")


@pytest.fixture
def proof():
    """The proof takes most of an export's time, and has tests of its own."""
    passed = Proof(predicted_inputs=1, comparison=compare_runs(*together(made_up("variant"), made_up("copy"))))
    with mock.patch("benchtrack.commands.export.prove", return_value=passed) as prove:
        yield prove


@pytest.fixture
def without_pictures(monkeypatch):
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *given, **named: None)


def leftovers():
    return [name for name in os.listdir() if name == "best" or name.startswith(".benchtrack-export")]


def words_of(text):
    return " ".join(text.split())


def test_tune_hands_over_a_proven_model_that_names_nothing_of_this_machine(bert, store, tmp_path, without_pictures):
    import mlflow
    import torch
    import transformers

    options = {"inputs": "data/queries.txt", "batch_sizes": 2, "device": "cpu", "threads": 1, "samples": 1, "warmup": 0}
    search = {"dtype": ["float32", "bfloat16"], "goal": "weights_mib", "limit": "output_error<=0.1"}
    found = benchtrack.tune("forward", model=bert, export="best", **search, **options)
    assert (found.error, found.exported.folder) == (None, tmp_path / "best")
    assert "Exported bfloat16 to best" in repr(found) and "one of your inputs: 'rain'" in words_of(repr(found))

    Path("best").rename("moved")
    shutil.rmtree(bert)
    files = [file for file in Path("moved").rglob("*") if not file.is_dir()]
    assert not [file for file in files if file.is_symlink() or file.suffix in (".pyc", ".pkl", ".bin")]
    for private in (str(tmp_path), *QUERIES[1:]):
        assert [file for file in files if private.encode() in file.read_bytes()] == []
    pins = dict(line.split("==") for line in Path("moved/requirements.txt").read_text().splitlines())
    assert pins["torch"] == torch.__version__.partition("+")[0] and not [name for name in pins if "benchtrack" in name]

    assert transformers.AutoModel.from_pretrained("moved/model").dtype == torch.bfloat16
    model = mlflow.pyfunc.load_model("moved")
    assert len(model.predict(QUERIES)) == 3 and model.input_example == ["rain"] and model.metadata.signature.outputs
    assert store.get_run(model.metadata.run_id).info.run_name == found.best


def test_later_in_another_clone(cli, bert, proof):
    (run,) = cli.measure("forward", "--model", bert, *SMALL, *ONCE)
    run["environment"] |= {"transformers": "4.0.0", "cpu_model": "another CPU"}
    Path("clone").mkdir()
    Path("clone/run.json").write_text(json.dumps({"schema": 1, "runs": [run]}))
    for name in (bert, "data"):
        Path(name).rename(Path("clone", name))
    os.chdir("clone")

    answer = words_of(cli("export", "run.json", "first").out)
    assert "measured with transformers 4.0.0, and is exported with 5." in answer and "other hardware" in answer
    assert "one of your inputs" in answer and platform.python_version() not in answer
    assert "transformers 4.0.0" in Path("first/README.md").read_text()

    write("data/queries.txt", "snow\nhail")
    assert "the list of inputs has changed" in words_of(cli("export", "run.json", "second").out)

    shutil.rmtree("data")
    answer = words_of(cli("export", "run.json", "third").out)
    assert "queries.txt is not here, so built-in inputs stand in" in answer and "holds a built-in input" in answer

    write("data/queries.txt", '{"query": "rain", "document": "wet"}\n' * 2)
    assert "it would take pair" in cli("export", "run.json", "best", code=2).err

    from encoders import save_bert

    save_bert(bert, seed=1)
    assert "the model has changed since" in cli("export", "run.json", "best", code=2).err
    assert leftovers() == []


def test_it_takes_chats_although_their_file_is_gone(cli, tiny_model, proof):
    import mlflow
    import transformers

    shutil.copytree(tiny_model, "chatty")
    tokenizer = transformers.AutoTokenizer.from_pretrained("chatty")
    tokenizer.chat_template = "{% for message in messages %}{{ message.content }}{% endfor %}"
    tokenizer.save_pretrained("chatty")
    chat = {"messages": [{"role": "user", "content": "Why is it wet?"}]}
    prompts = write("chats.jsonl", json.dumps(chat))
    text = write("text.txt", "The rain fell on us.")
    cli.measure(
        "inference", "--model=chatty", "--prompts", prompts, "--max-new-tokens=2", "--quality-text", text, *ONCE
    )
    prompts.unlink()
    assert "takes chats" in cli("export", "out.json", "best").out
    (reply,) = mlflow.pyfunc.load_model("best").predict([chat], params={"max_new_tokens": 2})
    assert isinstance(reply, str) and reply


def test_a_gguf_file_needs_the_variables_that_it_was_measured_with(cli, peaked_gguf, proof, monkeypatch):
    monkeypatch.setenv("LLAMA_ARG_CACHE_TYPE_K", "f32")
    text = write("text.txt", "The rain fell on us.")
    cases = ("--context-lengths=8", "--batch-sizes=1", "--max-new-tokens=2", "--quality-text", text)
    cli.measure("inference", "--model", peaked_gguf, *cases, *ONCE)
    cli("export", "out.json", "first")
    assert "'LLAMA_ARG_CACHE_TYPE_K': 'f32'" in Path("first/load.py").read_text()

    monkeypatch.delenv("LLAMA_ARG_CACHE_TYPE_K")
    refusal = words_of(cli("export", "out.json", "best", code=2).err)
    assert "with LLAMA_ARG_CACHE_TYPE_K=f32, and this shell has none" in refusal and leftovers() == []


def test_a_failure_leaves_no_folder_and_registers_nothing(cli, bert, store, proof, without_pictures):
    cli("run", "forward", "--model", bert, *SMALL, *ONCE, "--label", "mine")

    proof.return_value = Proof([CannotRun(None, "it broke")])
    assert "it broke" in cli("export", "mine", "best", "--register", "searcher", code=1).err
    assert (leftovers(), store.search_registered_models()) == ([], [])

    with mock.patch("mlflow.pyfunc.save_model", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        assert "No space left on device" in cli("export", "mine", "best", code=3).err
    assert leftovers() == []


@pytest.mark.parametrize(("failure", "code"), [([Proof([CannotRun(None, "it broke")])], 1), (KeyboardInterrupt, 130)])
def test_tune_keeps_its_answer_when_the_export_fails(cli, bert, proof, without_pictures, failure, code):
    proof.side_effect = failure
    search = ("--dtype", "float32,bfloat16", "--goal", "weights_mib", "--limit", "output_error<=0.1", *ONCE[2:])
    done = cli(
        "tune",
        "forward",
        "--model",
        bert,
        *SMALL,
        *search,
        "--no-track",
        "--output=out.json",
        "--export=best",
        code=code,
    )
    assert "bfloat16" in done.out.splitlines()[0] and "Exported" not in done.out
    assert leftovers() == [] and [run["state"] for run in runs_in("out.json")] == ["finished"] * 2


def test_a_signal_leaves_nothing(cli, bert):
    cli.measure("forward", "--model", bert, *SMALL, *ONCE)
    with ForkedCommand("export", "out.json", "best") as command:
        wait_for(lambda: list(Path().glob(".benchtrack-export-*/*/best/export.json")))
        command.send_signal(signal.SIGTERM)
    assert (command.returncode, leftovers()) == (143, [])
