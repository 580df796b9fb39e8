"""The `forward` workload, and models that do not generate in `profile` and `train_fit`."""

import json
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
import transformers
from encoders import MINI_LM, SIZES, TEXTS, bert_tokenizer, logits_of, save_bert, save_tone, save_vit, save_wav2vec2
from PIL import Image
from support import ONCE, PROJECT, cases_of, compared_rows, made_up, write
from without_codegen import compile_without_codegen

from benchtrack.analysis.comparison import compare_runs
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models.encoders import EncoderFolder
from benchtrack.models.heads import Prediction
from benchtrack.models.hub import Checkpoint
from benchtrack.results.codec import dump_runs
from benchtrack.results.result import Output
from benchtrack.results.result_file import read_result_file
from benchtrack.spec.job import Job
from benchtrack.spec.workload import ComparisonCriteria
from benchtrack.upgrade import load_runs
from benchtrack.workloads.forward import WORKLOAD, feeds
from benchtrack.workloads.forward.cases import Dataset, ForwardCase, ResolvedForward
from benchtrack.workloads.forward.output_check import NOTHING, check_outputs, encode
from benchtrack.workloads.forward.outputs import OutputRecorder
from benchtrack.workloads.forward.predictions import Predictor
from benchtrack.workloads.forward.session import ForwardSession

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def usual_logging(monkeypatch):
    """Preparing a model takes over the warnings of all loggers, which only a worker's process should suffer."""
    monkeypatch.setattr("benchtrack.instruments.runtimes.library_warnings.collect", lambda: None)


@pytest.fixture
def classifier():
    return save_bert("classifier", "BertForSequenceClassification", num_labels=4)


def test_a_real_embedding_model_shows_the_damage_of_a_recipe_as_its_own_library_does(cli):
    from sentence_transformers import SentenceTransformer
    from torchao.quantization import Int8DynamicActivationInt8WeightConfig, quantize_

    inputs = write("texts.txt", "\n".join(TEXTS))
    plain, int8 = cli.measure("forward", "--quant", "none,int8dq", "--inputs", inputs, "--batch-sizes", 3, *ONCE)
    assert (plain["config"]["dtype"], plain["config"]["head"]) == ("float32", "BertModel+pooling")
    assert int8["metrics"]["quantized_layers"] == int8["metrics"]["quantizable_layers"] == 37
    figures = cases_of(plain)["b3"]["metrics"]
    assert figures["samples_per_s"] == pytest.approx(3000 / figures["latency_ms"]) and figures["preprocess_ms"] > 0

    old = (model := SentenceTransformer(MINI_LM, device="cpu")).encode(TEXTS, convert_to_tensor=True)
    quantize_(model, Int8DynamicActivationInt8WeightConfig())
    new, rows = model.encode(TEXTS, convert_to_tensor=True), compared_rows()
    assert rows["output_error"].candidate == pytest.approx(((new - old).norm() / old.norm()).item(), rel=0.1)
    assert rows["output_cosine"].candidate == pytest.approx(torch.cosine_similarity(old, new).mean().item(), abs=1e-3)
    lowest = torch.cosine_similarity(old, new).min().item()
    assert rows["output_cosine_min"].candidate == pytest.approx(lowest, abs=3e-3) and "neighbor_agreement" in rows
    assert "top1_agreement" not in rows and plain["notes"] == []


def test_a_classifier_is_compared_on_all_inputs_and_its_head_stays_whole(cli, classifier):
    save_bert("other", "BertForSequenceClassification", seed=1, num_labels=4)
    texts = [f"{text} {number}" for number in range(5) for text in TEXTS]
    inputs = write("texts.jsonl", "\n".join(json.dumps({"text": text}) for text in texts))
    options = "--inputs", inputs, "--batch-sizes", 8, *ONCE
    cli.measure("forward", "--model", "classifier,other", *options)
    old, new, rows = logits_of("classifier", texts), logits_of("other", texts), compared_rows()
    assert rows["output_error"].candidate == pytest.approx(((new - old).norm() / old.norm()).item(), rel=1e-4)
    assert rows["top1_agreement"].candidate == pytest.approx((old.argmax(1) == new.argmax(1)).float().mean().item())
    assert "output_cosine_min" not in rows  # logits are no embeddings
    for run in cli.measure("forward", "--model", classifier, "--quant", "int8wo,4bit", *options):
        assert (run["metrics"]["quantized_layers"], run["metrics"]["quantizable_layers"], run["notes"]) == (7, 7, [])


def test_the_default_dtype_is_the_checkpoints_and_a_length_past_its_positions_is_unsupported(cli):
    config = transformers.RobertaConfig(vocab_size=30522, max_position_embeddings=34, **SIZES)
    transformers.RobertaModel(config).to(torch.bfloat16).save_pretrained("model")
    bert_tokenizer().save_pretrained("model")
    saved = json.loads((path := Path("model/config.json")).read_text())
    path.write_text(json.dumps({key: value for key, value in saved.items() if key != "dtype"}))
    (run,) = cli.measure("forward", "--model", "model", "--seq-lengths", "32,33", "--batch-sizes", 2, *ONCE)
    assert run["config"]["dtype"] == "bfloat16" and run["cases"][0]["metrics"]["tokens_per_sample"] == 32
    assert [(case["name"], case["status"]) for case in run["cases"]] == [
        ("b2-seq32", "ok"),
        ("b2-seq33", "unsupported"),
    ]


def test_sizing_a_model_before_its_download_leaves_its_dtype_open(classifier):
    saved = json.loads((path := Path(classifier, "config.json")).read_text())
    path.write_text(json.dumps({key: value for key, value in saved.items() if key != "dtype"}))
    weights = Path(classifier, "model.safetensors").rename("later")
    folder = EncoderFolder(str(classifier), False)
    assert folder.stored_dtype() is None and folder.least_mib("float16") and folder.head_layers()
    weights.rename(Path(classifier, "model.safetensors"))
    assert folder.stored_dtype() == "float32"


def test_the_padded_frames_of_a_short_clip_do_not_count(cli):
    Path("in").mkdir()
    save_tone("in/a.wav", 0.5)
    save_tone("in/b.wav", 2)
    (run,) = cli.measure("forward", "--model", save_wav2vec2("model"), "--inputs", "in", "--batch-sizes", "1,2", *ONCE)
    alone, together = (len(run["outputs"][f"top1/{case}"]["values"]) for case in ("b1", "b2"))
    assert together == pytest.approx(alone, abs=1)


def test_padding_and_the_filling_of_a_last_batch_are_no_part_of_the_output():
    def kept(junk):
        logits = torch.ones(2, 3, 4)
        logits[0, 2], logits[1] = junk, junk
        outputs = OutputRecorder(Predictor(Prediction.CLASS, None, None))
        outputs.add({"logits": logits}, {"attention_mask": torch.tensor([[1, 1, 0]] * 2)}, 2, 1)
        return outputs.by_name("case")

    assert kept(0) == kept(9) and len(kept(0)["top1/case"].values) == 2


def agreement_of(old, new, new_kind="same"):
    def run(name, values, kind):
        result = made_up(name, 10)
        case = result.cases[0].name
        result.config |= {"dtype": "float32", "quality_inputs": 50}
        result.outputs = {f"sketch/{case}": Output(encode([1.0]), "same"), f"top1/{case}": Output(values, kind)}
        return result

    criteria = ComparisonCriteria(margin=0.02, confidence=0.95, tolerance=None)
    rows = check_outputs(run("old", old, "same"), run("new", new, new_kind), criteria).rows
    return next((row.candidate for row in rows if row.metric.name == "top1_agreement"), None)


def test_tokens_that_are_no_entity_on_either_side_do_not_count_as_agreement():
    assert agreement_of([NOTHING] * 96 + [1, 1, 2, 2], [NOTHING] * 99 + [2]) == 0.25
    assert agreement_of([NOTHING] * 3, [NOTHING] * 3) == 1
    assert agreement_of([1, 2], [1, 2], new_kind="sets of labels") is None


def test_output_that_is_not_finite_fails_a_gate(cli, classifier):
    model = transformers.AutoModelForSequenceClassification.from_pretrained(classifier)
    model.classifier.bias.data[0] = 1e6
    model.save_pretrained(classifier)
    options = "--dtype", "float32,float16", "--batch-sizes", 1, "--fail-on-regression", *ONCE
    cli.measure("forward", "--model", classifier, *options, code=1)
    assert "wrong output" in cli.last.out


def test_images_come_from_a_folder_at_any_size_and_a_corrupt_one_is_named(cli):
    Path("in/cats").mkdir(parents=True)
    for number in range(3):
        Image.new("L", (40, 50 + number), 60 * number).save(f"in/cats/{number}.png")
    options = "forward", "--model", save_vit("vit"), "--batch-sizes", 2, *ONCE
    (run,) = cli.measure(*options, "--inputs", "in", "--image-sizes", "32,48")
    assert [(case["name"], case["status"]) for case in run["cases"]] == [("b2-px32", "ok"), ("b2-px48", "ok")]
    assert len(run["outputs"]["top1/b2-px48"]["values"]) == 3
    assert list(cases_of(cli.measure(*options)[0])) == ["b2-px32"]
    Path("in/cut.png").write_bytes(Path("in/cats/1.png").read_bytes()[:50])
    assert "cut.png as an image" in cli.refusal("run", *options, "--inputs", "in", "--no-track")
    assert "use --image-sizes" in cli.refusal("run", *options, "--seq-lengths", 8, "--no-track")
    assert "takes images" in cli.refusal("run", *options, "--inputs", write("a.txt", "a"), "--no-track")


def test_images_that_keep_their_shapes_make_a_batch_only_at_one_size(cli):
    config = transformers.GLPNConfig(
        hidden_sizes=[8] * 4, depths=[1] * 4, num_attention_heads=[1] * 4, decoder_hidden_size=8
    )
    transformers.GLPNForDepthEstimation(config).save_pretrained("depth")
    transformers.GLPNImageProcessorPil().save_pretrained("depth")
    Path("in").mkdir()
    for width in (32, 64):
        Image.new("RGB", (width, 32)).save(f"in/{width}.png")
    options = "forward", "--model", "depth", "--inputs", "in", *ONCE
    alone, together = cli.measure(*options, "--batch-sizes", "1,2")[0]["cases"]
    assert (alone["status"], together["status"]) == ("ok", "unsupported") and "--image-sizes" in together["reason"]
    assert cli.measure(*options, "--batch-sizes", 2, "--image-sizes", 32)[0]["cases"][0]["status"] == "ok"


def test_audio_clips_keep_their_own_lengths_unless_seconds_are_given(cli):
    Path("in").mkdir()
    save_tone("in/a.wav", 1, 44_100, 2)
    save_tone("in/b.wav", 2)
    options = "forward", "--model", save_wav2vec2("model"), "--batch-sizes", 1, *ONCE
    (run,) = cli.measure(*options, "--inputs", "in")
    assert cases_of(run)["b1"]["metrics"]["input_length"] == 1.5
    (run,) = cli.measure(*options, "--seconds", "0.5,2", "--quant", "int8wo")
    assert [(case["name"], case["status"]) for case in run["cases"]] == [("b1-sec0.5", "ok"), ("b1-sec2", "ok")]


def test_the_inputs_choose_the_tower_of_clip(cli):
    towers = {
        "text_config": SIZES | {"vocab_size": 30522},
        "vision_config": SIZES | {"image_size": 32, "patch_size": 8},
    }
    transformers.CLIPModel(transformers.CLIPConfig(**towers, projection_dim=8)).save_pretrained("clip")
    transformers.ViTImageProcessorPil(size={"height": 32, "width": 32}).save_pretrained("clip")
    bert_tokenizer().save_pretrained("clip")
    for extra, case, kind in (((), "b1-px32", "image"), (("--seq-lengths", 8), "b1-seq8", "text")):
        (run,) = cli.measure("forward", "--model", "clip", "--batch-sizes", 1, *extra, *ONCE)
        assert cases_of(run)[case]["status"] == "ok" and f"its {kind} tower" in run["notes"][0]


def test_compiled_work_is_proven_and_its_output_checked(cli, classifier, monkeypatch):
    compile_without_codegen(monkeypatch)
    options = "--compile", "false,true", "--inputs", write("texts.txt", "\n".join(TEXTS)), "--batch-sizes", 2, *ONCE
    _, compiled = cli.measure("forward", "--model", classifier, *options)
    assert (compiled["cases"][0]["metrics"]["compiled_share"], compiled["notes"]) == (1, [])
    assert compared_rows()["output_error"].verdict == "same"


def test_runs_on_other_inputs_are_not_compared_as_the_same_work(cli, store, classifier):
    options = "run", "forward", "--model", classifier, "--batch-sizes", 1, *ONCE
    cli(*options, "--inputs", write("short.txt", "rain"), "--tag", "short")
    cli(*options, "--inputs", write("long.txt", TEXTS[1]))
    shown = " ".join(cli("compare", "--baseline", "short").out.split())
    assert "did different work (input_length)" in shown and "the runs had different inputs" in shown


@pytest.mark.parametrize(("engine", "has_ratio"), [("transformers", True), ("onnxruntime", False)])
def test_a_released_peak_is_compared_unless_it_left_out_mapped_weights(engine, has_ratio):
    stored = read_result_file(PROJECT / "tests/stored/0.2.0/forward.json")[0]
    stored.settings["engine"] = engine
    (released,) = load_runs(dump_runs([stored]))
    new = replace(stored, definitions=list(WORKLOAD.metrics))
    peaks = [row for row in compare_runs(released, new).rows if row.metric.name == "peak_memory_mib"]
    assert {row.ratio is not None for row in peaks} == {has_ratio}


def test_each_workload_names_the_one_that_takes_the_model(cli, classifier, tiny_model):
    assert "the forward workload" in cli.refusal("run", "inference", "--model", classifier, "--no-track")
    assert "the inference workload" in cli.refusal("run", "forward", "--model", tiny_model, "--no-track")


PLAIN = "--enable-profiler", "false", "--enable-memory-profiler", "false"
SAVERS = {
    "b2-seq96": lambda: save_bert("model", "BertForTokenClassification"),
    "b2": lambda: save_vit("model"),
    "b3": lambda: save_wav2vec2("model"),
}


@pytest.mark.parametrize("case", SAVERS)
def test_profile_and_train_fit_train_these_models_with_their_heads(cli, case):
    options = "--model", SAVERS[case](), "--batch-size", case[1], *ONCE
    (run,) = cli.measure("profile", *options, *PLAIN)
    assert cases_of(run)[case]["metrics"]["forward_backward_ms"] > 0 and run["notes"] == []
    (run,) = cli.measure("train_fit", *options)
    figures = cases_of(run)[case]["metrics"]
    assert figures["samples_per_batch"] == int(case[1])
    assert figures["gradients_mib"] == pytest.approx(figures["weights_mib"], rel=0.02)


def test_profile_takes_a_recipe_for_the_forward_pass(cli, classifier):
    options = "profile", "--model", classifier, "--seq-length", 8, *ONCE, *PLAIN
    plain, int8 = cli.measure(*options, "--quant", "none,int8wo")
    assert (plain["config"]["mode"], int8["cases"][0]["status"]) == ("inference", "ok")
    assert int8["metrics"]["quantized_layers"] == int8["metrics"]["quantizable_layers"] > 0
    assert int8["metrics"]["weights_mib"] < plain["metrics"]["weights_mib"]
    (refused,) = cli.measure(*options, "--quant", "int8wo", "--mode", "train", code=3)
    assert "use --mode inference" in refused["cases"][0]["reason"]


def test_making_the_built_in_inputs_is_no_preprocessing(monkeypatch, classifier):
    """Only the built-in inputs and the tokenizer move this clock."""
    clock = SimpleNamespace(ms=0)

    def taking(ms, result):
        def call(*arguments):
            clock.ms += ms
            return result

        return call

    monkeypatch.setattr(feeds.TextFeed, "built_in", taking(100, ["rain"]))
    batch = dict.fromkeys(("input_ids", "attention_mask"), torch.ones(2, 8, dtype=torch.long))
    monkeypatch.setattr(feeds.TextFeed, "preprocess", taking(3, batch))
    runtime = Runtime()
    monkeypatch.setattr(runtime, "now", lambda: clock.ms)
    job = Job(resolved=ResolvedForward(Dataset("text"), Checkpoint(str(classifier), "")))
    settings = {"engine": "transformers", "trust_remote_code": False, "memory_limit": None, "compile": False}
    session = ForwardSession(settings | {"image_sizes": None}, {}, runtime, None, job)
    session.setup()
    session.prepare(ForwardCase("b2-seq8", 2, 8))
    assert session.finish_case()["preprocess_ms"] == 3
