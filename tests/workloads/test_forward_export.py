"""An exported model that does not generate gives what the original's own library gives, in either engine."""

import base64
import io
import json
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers
from encoders import (
    CHAT,
    MINI_LM,
    PAIRS,
    PHOTO,
    SIZES,
    TEXTS,
    bert_tokenizer,
    edit_json,
    load_base,
    save_adapter,
    save_bert,
    save_decoder,
    save_sentence_model,
    save_tone,
    save_vit,
    save_wav2vec2,
)
from exporting import loading_code_of, write_unproven
from PIL import Image

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import weights
from benchtrack.models.encoders import EncoderFolder
from benchtrack.models.forward_model import ForwardModel
from benchtrack.models.load_config import LoadConfig
from benchtrack.portable.predictor import load_predictor
from benchtrack.spec.errors import WorkFailed

pytestmark = pytest.mark.slow

LONG_TEXT = " ".join(TEXTS * 20)  # beyond every limit here
NAMED_PAIRS = [{"text": text, "text_pair": other} for text, other in PAIRS]
BOTH_ENGINES = pytest.mark.parametrize("engine", ["transformers", "onnxruntime"])


def export(model, **options):
    """Returns the loaded folder, after it was moved and the original was hidden."""
    shutil.rmtree("moved", ignore_errors=True)
    written = write_unproven("forward", "best", model=str(model), threads=torch.get_num_threads(), **options)
    Path("best").rename("moved")
    Path(model).rename("hidden")
    try:
        predictor = load_predictor(Path("moved"))
    finally:
        Path("hidden").rename(model)
    assert len(predictor.predict(written.exported.inputs)) == len(written.exported.inputs)
    return predictor


def assert_same(ours, theirs):
    """Compares outputs as JSON has them. Scores may differ by rounding."""
    if isinstance(ours, dict):
        assert ours.keys() == theirs.keys()
        for name in ours:
            assert_same(ours[name], theirs[name])
    elif isinstance(ours, list):
        for one, other in zip(ours, theirs, strict=True):
            assert_same(one, other)
    else:
        assert type(ours) in (int, float, str)
        assert ours == (pytest.approx(float(theirs), abs=1e-4) if isinstance(ours, float) else theirs)


def pipeline(task, model, **options):
    return transformers.pipeline(task, str(model), device="cpu", **options)


def sentence_model(folder):
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(folder, device="cpu")


def save_embedder():
    """Saves a model with a prompt, a limit of its own, and a dense layer in a pickle."""
    from safetensors.torch import load_file
    from sentence_transformers.sentence_transformer import modules

    steps = modules.Pooling(64, include_prompt=False), modules.Dense(64, 16), modules.Normalize()
    save_sentence_model(save_bert("base"), *steps, prompts={"query": "find: "}, default_prompt_name="query")
    edit_json("saved/sentence_bert_config.json", max_seq_length=24)
    dense = Path("saved/2_Dense/model.safetensors")
    torch.save(load_file(dense), dense.with_name("pytorch_model.bin"))
    dense.unlink()
    return "saved"


def files_with(text):
    return [
        file
        for file in Path("moved").rglob("*")
        if file.is_file() and file.suffix != ".pyc" and text.encode() in file.read_bytes()
    ]


# Embeddings


@BOTH_ENGINES
def test_embeddings_have_the_originals_prompt_truncation_and_pooling(engine):
    Path("texts.txt").write_text("rain\nA secret question of the user's\n")
    predictor = export(save_embedder(), engine=engine, inputs="texts.txt", batch_sizes=3)
    texts = [*TEXTS, LONG_TEXT]
    expected = sentence_model("saved").encode(texts)
    assert_same(predictor.predict(texts), expected)
    assert not list(Path("moved").rglob("*.bin"))
    assert [files_with(text) for text in ("secret question", str(Path.cwd()), sys.prefix)] == [[], [], []]
    if engine == "transformers":
        np.testing.assert_allclose(sentence_model("moved/model").encode(texts), expected, atol=1e-5)


def test_a_folder_for_onnx_runtime_answers_through_mlflow_without_torch_or_benchtrack():
    expected = export(save_embedder(), engine="onnxruntime", quant="int8").predict(TEXTS)
    assert "torch" not in Path("moved/requirements.txt").read_text()
    code = (
        "import json, sys; sys.modules.update(torch=None, benchtrack=None); import mlflow.pyfunc; "
        f"print(json.dumps(mlflow.pyfunc.load_model('moved').predict({TEXTS!r})))"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert printed.returncode == 0, printed.stderr
    assert_same(json.loads(printed.stdout), expected)
    error = np.abs(expected - sentence_model("saved").encode(TEXTS)).max()
    assert 1e-4 < error < 0.2  # it is quantized, and still the same model


def test_a_model_without_pooling_gives_a_vector_for_each_token_and_none_for_padding():
    expected = [tokens for (tokens,) in pipeline("feature-extraction", save_bert("model"))(TEXTS)]
    assert_same(export("model").predict(TEXTS), expected)


def test_one_tower_is_run_and_the_processors_of_both_go_along():
    towers = {"text_config": SIZES | {"vocab_size": 30522}, "vision_config": SIZES | {"image_size": 32}}
    (model := transformers.CLIPModel(transformers.CLIPConfig(**towers)).eval()).save_pretrained("model")
    bert_tokenizer().save_pretrained("model")
    transformers.CLIPImageProcessorPil(size=32, crop_size=32).save_pretrained("model")
    ours = export("model").predict([Path(PHOTO).read_bytes()])
    pixels = transformers.AutoImageProcessor.from_pretrained("moved/model")(Image.open(PHOTO), return_tensors="pt")
    assert_same(ours, model.get_image_features(**pixels).pooler_output.tolist())
    assert len(transformers.AutoTokenizer.from_pretrained("moved/model")) == len(bert_tokenizer())


# Heads


@pytest.mark.parametrize("problem_type", [None, "multi_label_classification", "regression"])
def test_a_classifier_gives_its_pipelines_labels_and_scores(problem_type):
    save_bert("model", "BertForSequenceClassification", num_labels=7, problem_type=problem_type)
    texts = [*TEXTS, LONG_TEXT]
    predictor = export("model")
    expected = pipeline("text-classification", "model")(texts, top_k=None, truncation=True, max_length=96)
    assert_same(predictor.predict(texts), [labels[: 7 if problem_type else 5] for labels in expected])
    assert_same(predictor.predict(texts, {"top_k": 1, "batch_size": 2}), [labels[:1] for labels in expected])
    assert_same(
        predictor.predict(texts, {"top_k": 7}),
        pipeline("text-classification", "moved/model")(texts, top_k=None, truncation=True),
    )


def test_a_decoder_without_a_padding_token_classifies_a_batch():
    save_decoder("model", "LlamaForSequenceClassification", {"pad_token": None})
    expected = pipeline("text-classification", "model")(TEXTS, top_k=None)
    assert_same(export("model").predict(TEXTS), expected)
    assert_same(expected, pipeline("text-classification", "moved/model")(TEXTS, top_k=None, batch_size=4))


@pytest.mark.parametrize("kind", ["plain", "without activation", "language model"])
def test_a_reranker_takes_pairs_and_gives_the_scores_of_a_cross_encoder(kind):
    from sentence_transformers import CrossEncoder

    if kind == "language model":
        base = save_decoder("base", tokenizer_options={"chat_template": CHAT})
        CrossEncoder(base, device="cpu").save("model", create_model_card=False)
    else:
        save_bert("model", "BertForSequenceClassification", num_labels=1)
    if kind == "without activation":
        edit_json("model/config.json", sbert_ce_default_activation_function="torch.nn.modules.linear.Identity")
    predictor = export("model")
    assert predictor.manifest.input_kind == "pair"
    for folder in ("model", "moved/model"):
        assert_same(predictor.predict(NAMED_PAIRS), CrossEncoder(folder, device="cpu").predict(PAIRS))


def test_a_token_classifier_gives_its_pipelines_entities():
    save_bert("model", "BertForTokenClassification", id2label={0: "B-LOC", 1: "O", 2: "B-PER"})
    texts = [*TEXTS, "Snow ☃ falls"]
    expected = pipeline("token-classification", "model")(texts)
    assert any(expected)
    assert_same(export("model").predict(texts), expected)


def test_only_the_users_masks_are_filled():
    texts = ["The [MASK] rose all night, and the town woke to water in its streets.", "A [MASK] and [MASK] film"]
    fill = pipeline("fill-mask", save_bert("model", "BertForMaskedLM"))
    predictor = export("model")
    assert_same(predictor.predict(texts), [fill(text) for text in texts])
    with pytest.raises(ValueError, match=r"no \[MASK\]"):
        predictor.predict(["No mask"])


def test_an_answer_is_a_span_of_the_context():
    model = load_base("AutoModelForQuestionAnswering", save_bert("model", "BertForQuestionAnswering"))
    answers = export("model").predict(NAMED_PAIRS)
    for (question, context), answer in zip(PAIRS, answers, strict=True):
        encoded = bert_tokenizer()(question, context, return_tensors="pt")
        tokens = [index for index, owner in enumerate(encoded.sequence_ids()) if owner == 1]
        starts, ends = (logits[0, tokens].softmax(0).detach() for logits in model(**encoded).values())
        scores = torch.outer(starts, ends).triu()
        first, last = (encoded.token_to_chars(tokens[index]) for index in divmod(int(scores.argmax()), len(tokens)))
        span = {"answer": context[first.start : last.end], "start": first.start, "end": last.end}
        assert_same(answer, span | {"score": scores.max()})


def test_bad_input_is_refused_with_the_reason():
    predictor = export(save_bert("model", "BertForSequenceClassification"))
    with pytest.raises(ValueError, match="no text: None"):
        predictor.predict(["rain", None])
    with pytest.raises(ValueError, match="batch_size must be at least 1"):
        predictor.predict(["rain"], {"batch_size": 0})
    predictor.loaded["model"].classifier.bias.data.fill_(torch.nan)
    with pytest.raises(ValueError, match="NaN for input 0"):
        predictor.predict(["rain"])


# Images and audio


@BOTH_ENGINES
def test_an_image_classifier_takes_files(engine):
    predictor = export(save_vit("model"), engine=engine)
    photo = Path(PHOTO).read_bytes()
    expected = pipeline("image-classification", "model")([PHOTO, PHOTO])
    assert_same(predictor.predict([photo, base64.b64encode(photo).decode()]), expected)
    with pytest.raises(ValueError, match="no image file"):
        predictor.predict([b"text"])


@pytest.mark.parametrize(("sizes", "side"), [("16,24", 24), ("32,48", 32)])
def test_images_keep_their_own_size_if_that_was_measured_and_else_get_the_largest(sizes, side):
    preprocessor = export(save_vit("model"), image_sizes=sizes).loaded["preprocessor"]
    assert preprocessor(preprocessor.read(PHOTO))["pixel_values"].shape == (1, 3, side, side)


def test_a_graph_for_each_image_size_is_refused():
    with pytest.raises(WorkFailed, match="a single size in --image-sizes"):
        export(save_vit("model"), engine="onnxruntime", image_sizes="16,32")


def test_a_segmenter_gives_its_pipelines_masks():
    sizes = {"hidden_sizes": [8, 8, 8, 8], "depths": [1, 1, 1, 1], "num_attention_heads": [1, 1, 1, 1]}
    config = transformers.SegformerConfig(num_labels=3, decoder_hidden_size=8, initializer_range=0.5, **sizes)
    transformers.set_seed(0)
    transformers.SegformerForSemanticSegmentation(config).save_pretrained("model")
    transformers.SegformerImageProcessorPil(size={"height": 64, "width": 64}).save_pretrained("model")
    (segments,) = export("model").predict([Path(PHOTO).read_bytes()])
    expected = pipeline("image-segmentation", "model")(PHOTO)
    assert len(expected) > 1
    for ours, theirs in zip(segments, expected, strict=True):
        mask = np.asarray(Image.open(io.BytesIO(base64.b64decode(ours["mask"]))))
        assert ours["label"] == theirs["label"] and (mask != np.asarray(theirs["mask"])).mean() < 0.001


def test_a_detector_gives_its_pipelines_boxes():
    config = transformers.YolosConfig(image_size=[32, 32], num_detection_tokens=4, initializer_range=0.5, **SIZES)
    transformers.set_seed(0)
    transformers.YolosForObjectDetection(config).save_pretrained("model")
    transformers.YolosImageProcessorPil(size={"shortest_edge": 32, "longest_edge": 64}).save_pretrained("model")
    expected = pipeline("object-detection", "model")(PHOTO)
    assert expected
    assert_same(export("model").predict([Path(PHOTO).read_bytes()]), [expected])


@BOTH_ENGINES
def test_each_clip_is_transcribed_as_it_is_alone(engine):
    save_wav2vec2("model")
    Path("vocab.json").write_text(
        json.dumps({letter: index for index, letter in enumerate("_|ABCDEFGHIJKLMNOPQRSTUVWXYZ'.,?")})
    )
    special = {"pad_token": "_", "unk_token": "?", "bos_token": None, "eos_token": None}
    transformers.Wav2Vec2CTCTokenizer("vocab.json", **special).save_pretrained("model")
    files = [Path(f"{seconds}.wav") for seconds in (0.5, 1)]
    for file in files:
        save_tone(file, float(file.stem))
    clips = [np.frombuffer(file.read_bytes()[44:], np.int16) / np.float32(32768) for file in files]
    expected = [pipeline("automatic-speech-recognition", "model")(clip)["text"] for clip in clips]
    assert all(expected)
    assert export("model", engine=engine).predict([file.read_bytes() for file in files]) == expected


# Adapters


@pytest.mark.parametrize(
    ("engine", "method"), [("transformers", "LoRA"), ("transformers", "prompt"), ("onnxruntime", "LoRA")]
)
def test_an_adapter_goes_along_with_its_head_and_its_base(engine, method):
    import peft

    base = load_base("AutoModelForSequenceClassification", save_bert("base"), num_labels=3)
    prompt = peft.PromptTuningConfig(task_type="SEQ_CLS", num_virtual_tokens=3)
    theirs = save_adapter(base, peft.LoraConfig(task_type="SEQ_CLS") if method == "LoRA" else prompt)
    export("adapter", engine=engine)
    expected = theirs(**bert_tokenizer()(TEXTS, padding=True, return_tensors="pt")).logits.softmax(-1).tolist()
    shutil.rmtree("base")
    by_label = [sorted(labels, key=lambda one: one["label"]) for labels in load_predictor(Path("moved")).predict(TEXTS)]
    assert_same([[one["score"] for one in labels] for labels in by_label], expected)


def test_an_adapter_of_sentence_transformers_keeps_its_pooling(monkeypatch):
    import peft

    theirs = sentence_model(str(Path(save_bert("base")).absolute()))
    theirs.add_adapter(peft.LoraConfig(r=4, task_type="FEATURE_EXTRACTION", init_lora_weights=False))
    theirs.save("saved", create_model_card=False)
    assert_same(export("saved").predict(TEXTS), theirs.encode(TEXTS))
    monkeypatch.chdir("moved")  # that library looks for an adapter's base from the working directory
    np.testing.assert_allclose(sentence_model("model").encode(TEXTS), theirs.encode(TEXTS), atol=1e-5)


# Recipes, and the code that `tune` prints


def load_best(**options):
    """Returns the names that the variant's load_best.py defines."""
    code = loading_code_of("forward", threads=torch.get_num_threads(), **options)
    Path("load_best.py").write_text(code)
    return runpy.run_path("load_best.py")


@pytest.mark.parametrize("recipe", ["int8wo", "int8dq", "int4wo-32", "4bit", "8bit"])
def test_a_recipe_gives_the_embeddings_that_were_measured(recipe, monkeypatch):
    monkeypatch.setattr("benchtrack.instruments.runtimes.library_warnings.collect", lambda: None)  # it is for workers
    model = ForwardModel(EncoderFolder(save_embedder(), False), "text")
    model.load(LoadConfig("bfloat16", quant=recipe), Runtime())
    measured = model.module.run(model.folder.text_preprocessor([[text] for text in TEXTS]))[0]
    predictor = export("saved", quant=recipe, dtype="bfloat16")
    assert_same(predictor.predict(TEXTS), measured)
    assert weights.layer_coverage(predictor.loaded["model"]).quantized


def test_an_audio_model_loads_with_a_recipe_of_torchao():
    written = write_unproven("forward", "best", model=save_wav2vec2("model"), quant="int8wo")
    subprocess.run([sys.executable, "best/load.py"], check=True)  # this process may have met such a model before
    assert "torchao" in written.exported.libraries


@BOTH_ENGINES
def test_the_code_that_tune_prints_has_the_tokenizer_the_truncation_and_the_pooling(engine):
    name = MINI_LM if engine == "transformers" else save_embedder()
    loaded = load_best(model=name, engine=engine)
    texts = ["rain", LONG_TEXT]
    (embeddings,) = loaded["encoder"].run(loaded["preprocessor"]([[text] for text in texts]))
    np.testing.assert_allclose(embeddings, sentence_model(name).encode(texts), atol=1e-5)
