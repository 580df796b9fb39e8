"""The proof passes true copies, and fails each kind of wrong one."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from encoders import save_bert
from exporting import write_unproven
from safetensors.torch import load_file, save_file
from support import write
from without_codegen import compile_without_codegen

from benchtrack.analysis.proof import CannotRun, OtherAnswer, OtherOutputs, OtherSetting, Proof, Slower
from benchtrack.measuring.exporting import proof as proving
from benchtrack.report.proof import proof_facts, proof_failure
from benchtrack.runner.progress import Progress
from benchtrack.spec.plan import make_plan
from benchtrack.workloads.registry import find_workload

pytestmark = pytest.mark.slow

BRIEF = {"device": "cpu", "threads": 1, "batch_sizes": 1, "samples": 3, "warmup": 1}
FORWARD = {**BRIEF, "seq_lengths": 16}
INFERENCE = {**BRIEF, "context_lengths": 8, "max_new_tokens": 4, "dtype": "float32"}


class Copy:
    """Holds an unproven folder, which a test may damage."""

    def __init__(self, workload, folder, **options):
        self.folder = folder
        self.plan = make_plan(find_workload(workload), options)
        self.written = write_unproven(workload, folder, **options)

    def edit(self, pattern, replacement, file="load.py"):
        path = self.folder / file
        text, count = re.subn(pattern, replacement, path.read_text())
        assert count, path.read_text()
        path.write_text(text)

    def append(self, code):
        self.edit(r"\Z", f"\n{code}\n")

    def change_weights(self):
        path = self.folder / "model" / "model.safetensors"
        tensors = load_file(path)
        name = next(name for name in tensors if name.endswith(("value.weight", "v_proj.weight")))
        save_file(tensors | {name: tensors[name] * 1.2}, path, {"format": "pt"})

    def prove(self):
        return proving.prove(replace(self.plan, track=False), self.folder, self.written, Progress())


@pytest.fixture(scope="module")
def embedder(tmp_path_factory):
    from sentence_transformers import SentenceTransformer

    folder = tmp_path_factory.mktemp("proof")
    model = SentenceTransformer(str(save_bert(folder / "bert")), device="cpu")
    model.max_seq_length = 64
    model.save(str(folder / "embedder"))
    return folder / "embedder"


@pytest.fixture
def encoder_copy(embedder, tmp_path):
    return Copy("forward", tmp_path / "best", model=embedder, **FORWARD)


@pytest.fixture
def only_turns(monkeypatch):
    """Leaves out the fresh process, so that the turns have to find the fault by themselves."""
    monkeypatch.setattr(proving, "_prove_predict", lambda *arguments: Proof())


def kinds_of(proof):
    assert not proof.passed
    return {type(fault) for fault in proof.faults}


def test_a_true_copy_passes_and_leaves_nothing_behind(peaked_model, tmp_path):
    copy = Copy("inference", tmp_path / "best", model=peaked_model, quant="int8wo", temperature=0.7, **INFERENCE)
    before = sorted(tmp_path.rglob("*"))
    proof = copy.prove()
    assert proof.passed, proof
    assert proof.comparison.method == "turns"
    assert proof.comparison.candidate.config.loaded_by == "load.py"
    assert "predict answers 2 inputs as the measured variant does" in proof_facts(proof)[0].text
    assert sorted(tmp_path.rglob("*")) == before


def test_dropped_threads_and_truncation_fail(embedder, tmp_path):
    copy = Copy("forward", tmp_path / "best", model=embedder, **FORWARD | {"threads": 2})
    copy.edit(r"torch\.set_num_threads\(2\)", "")  # which shows even on a machine whose default that is
    copy.edit(r"max_tokens=64", "max_tokens=96")  # which only the text beyond the limit shows
    threads, answer = copy.prove().faults
    assert threads == OtherSetting("threads", 2, 1)
    assert isinstance(answer, OtherAnswer)


def test_a_folder_that_needs_benchtrack_fails(encoder_copy):
    encoder_copy.append("import benchtrack.spec")
    proof = encoder_copy.prove()
    assert kinds_of(proof) == {CannotRun}
    assert "benchtrack" in proof_failure(proof)


def test_other_pooling_fails_in_the_turns(encoder_copy, only_turns):
    encoder_copy.append("encoder.pooling.forward = lambda tokens, mask: tokens[:, 0]")
    proof = encoder_copy.prove()
    assert kinds_of(proof) == {OtherOutputs}
    assert proof.comparison.candidate.rounds == 1


def test_other_weights_of_a_decoder_fail_in_the_turns(peaked_model, tmp_path, only_turns):
    copy = Copy("inference", tmp_path / "best", model=peaked_model, **INFERENCE)
    copy.change_weights()
    assert "its outputs differ (kl_divergence" in proof_failure(copy.prove())


def test_a_copy_for_genai_passes_until_it_loses_its_chat_template(peaked_model, tmp_path):
    options = BRIEF | {"prompts": write("p.txt", "Rain?\nWhere does the river go?\n"), "max_new_tokens": 4}
    copy = Copy("inference", tmp_path / "best", model=peaked_model, engine="onnxruntime", quant="int8", **options)
    assert (proof := copy.prove()).passed, proof
    (copy.folder / "model" / "chat_template.jinja").unlink()
    assert kinds_of(copy.prove()) == {OtherAnswer}


def test_a_gguf_file_with_other_threads_fails(peaked_gguf, tmp_path):
    options = BRIEF | {"context_lengths": 8, "max_new_tokens": 4, "quality_text": write("t.txt", "The rain fell.")}
    copy = Copy("inference", tmp_path / "best", model=peaked_gguf, **options)
    copy.edit(r"'--threads', '1'", "'--threads', '2'")
    assert copy.prove().faults == [OtherSetting("threads", 1, 2)]


def test_a_dropped_recipe_and_cache_fail(peaked_model, tmp_path, only_turns):
    copy = Copy("inference", tmp_path / "best", model=peaked_model, quant="int8wo", cache="static", **INFERENCE)
    copy.append("model.generation_config.cache_implementation = None")
    copy.append(f"model.model = transformers.AutoModel.from_pretrained({str(peaked_model)!r})")
    proof = copy.prove()
    assert {fault.name for fault in proof.faults if isinstance(fault, OtherSetting)} == {"cache", "quantized_layers"}


def test_dropped_compiling_fails(embedder, tmp_path, monkeypatch, only_turns):
    compile_without_codegen(monkeypatch)
    copy = Copy("forward", tmp_path / "best", model=embedder, compile=True, **FORWARD)
    copy.edit(r"encoder\.compile\(.*\)", "")
    assert copy.prove().faults == [OtherSetting("compile", True, False)]


def test_dropped_threads_of_onnx_runtime_fail(embedder, tmp_path, only_turns):
    copy = Copy("forward", tmp_path / "best", model=embedder, engine="onnxruntime", quant="int8", **FORWARD)
    copy.edit(r"options\.intra_op_num_threads = 1", "")
    assert copy.prove().faults == [OtherSetting("threads", 1, 0)]


def test_a_slower_copy_fails(encoder_copy, only_turns):
    encoder_copy.append("import time; encoder.register_forward_pre_hook(lambda *arguments: time.sleep(0.1))")
    proof = encoder_copy.prove()
    assert kinds_of(proof) == {Slower}
    assert re.search(r"it is [\d.]+x slower \[", proof_failure(proof))


def test_a_failed_proof_exits_1_and_leaves_no_folder_nor_version(cli, store, embedder, monkeypatch):
    from benchtrack.commands import export

    def write_other_weights(run, folder, run_id, **options):
        written = write_folder(run, folder, run_id, **options)
        damaged = object.__new__(Copy)
        damaged.folder = folder
        damaged.change_weights()
        return written

    write_folder = export.write_folder
    monkeypatch.setattr(export, "write_folder", write_other_weights)
    cli("run", "forward", "--model", embedder, "--rounds", 1, "--batch-sizes", 1, "--label", "mine")
    done = cli("export", "mine", "best", "--register", "searcher", code=1)
    assert "its predict gives other numbers" in done.err
    assert not list(Path().glob("*best*"))
    assert not store.search_registered_models()
