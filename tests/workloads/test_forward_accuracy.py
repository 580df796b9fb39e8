"""Accuracy and word error rate in `forward`, against transformers' pipelines. The labels here are made up."""

import contextlib
import csv
import json
import string
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers
from encoders import SIZES, TEXTS, logits_of, save_bert, save_tone, save_wav2vec2
from PIL import Image
from support import ONCE, write

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.results.result_file import read_result_file
from benchtrack.spec.errors import BadInput
from benchtrack.spec.job import Job
from benchtrack.spec.plan import make_plan
from benchtrack.workloads.forward import WORKLOAD
from benchtrack.workloads.forward.scoring import case_to_score
from benchtrack.workloads.forward.session import ForwardSession
from benchtrack.workloads.inputs.audio import open_audio

pytestmark = pytest.mark.slow

MOODS = {0: "sad", 1: "calm", 2: "glad"}
WORDS = " ".join(TEXTS).split()
REVIEWS = [" ".join(WORDS[start : start + length]) for start in range(len(WORDS) - 3) for length in (1, 2, 4)]
CLASSIFIER = "BertForSequenceClassification"


@pytest.fixture(autouse=True)
def usual_logging(monkeypatch):
    """Preparing a model takes over the warnings of all loggers, which only a worker's process should suffer."""
    monkeypatch.setattr("benchtrack.instruments.runtimes.library_warnings.collect", lambda: None)


@pytest.fixture(scope="module")
def classifier(tmp_path_factory):
    return str(save_bert(tmp_path_factory.mktemp("classifier"), CLASSIFIER, id2label=MOODS))


def write_csv(name, header, rows):
    with open(name, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    return name


def labelled(texts, labels):
    lines = (json.dumps({"text": text, "label": label}) for text, label in zip(texts, labels, strict=True))
    return {"inputs": write("in.jsonl", "\n".join(lines)), "label_column": "label"}


class InProcess:
    """Takes a variant through the steps that its workers would, without the timing."""

    def __init__(self, **options):
        plan = make_plan(WORKLOAD, {name: [str(value)] for name, value in (options | {"device": "cpu"}).items()})
        self._settings = plan.variants[0].settings
        self._spec = WORKLOAD.worker(self._settings)
        self.notes = []
        self.progress = []
        self.resolution = self._session(self._settings, None).resolve()

    def _session(self, settings, resolved):
        job = Job(inputs=self._spec.inputs, resolved=resolved)
        session = ForwardSession(settings, {}, Runtime(), contextlib.nullcontext, job)
        session.examples = self._spec.examples
        session.findings = replace(session.findings, notes=self.notes)
        session.report_scored = self.progress.append
        return session

    def score(self, *case_names):
        session = self._session(self._settings | self.resolution.settings, self.resolution.resolved)
        session.setup()
        session.score_examples({name: self.resolution.cases[name] for name in case_names or self.resolution.cases})
        (scores,) = session.findings.scores.values()
        return scores


def answers_in(scores):
    return [example.answer for example in scores.examples]


def pipeline_answers(task, model, inputs, **options):
    found = transformers.pipeline(task, str(model), device="cpu")(inputs, **options)
    return [(one[0] if isinstance(one, list) else one)["label"] for one in found]


def test_every_example_gets_the_pipelines_answer_also_beyond_those_that_are_timed(cli, classifier):
    texts = [f"{text} {number}" for number in range(6) for text in REVIEWS][:259]
    answers = pipeline_answers("text-classification", classifier, texts)
    labels = [MOODS[number % 3] for number in range(len(texts))]
    assert len(set(answers)) > 1
    inputs = write_csv("in.csv", ["review", "mood"], zip(texts, map(str.upper, labels), strict=True))
    options = "--inputs", inputs, "--text-column", "review", "--label-column", "mood", "--batch-sizes", 8
    cli.measure("forward", "--model", classifier, *options, *ONCE)
    (run,) = read_result_file("out.json")
    found = [(one.input, one.label, one.answer, one.score) for one in run.scores["accuracy"].examples]
    assert found == [(*one, one[1] == one[2]) for one in zip(texts, labels, answers, strict=True)]
    assert run.metrics["accuracy"] == pytest.approx(np.mean(np.array(labels) == answers))
    assert run.notes == ["256 of the 259 inputs are timed, evenly spread"]


def test_pairs_are_scored_by_index_and_another_numbering_is_pointed_out(classifier):
    pairs = [{"text": first, "text_pair": second} for first, second in zip(REVIEWS, REVIEWS[::-1], strict=True)]
    answers = pipeline_answers("text-classification", classifier, pairs)
    shifted = {"sad": 1, "calm": 2, "glad": 0}
    rows = [(*pair.values(), shifted[answer]) for pair, answer in zip(pairs, answers, strict=True)]
    inputs = write_csv("in.csv", ["premise", "hypothesis", "label"], rows)
    run = InProcess(model=classifier, inputs=inputs, text_column="premise,hypothesis", label_column="label")
    scores = run.score()
    assert (answers_in(scores), scores.mean, run.progress[-1]) == (answers, 0, len(pairs))
    read_as, suspicion = run.notes
    assert read_as.endswith("0 is sad, 1 is calm, 2 is glad") and "it mostly answers 0 with glad" in suspicion


def test_a_recipe_is_scored_as_it_was_timed(classifier):
    from torchao.quantization import Int8DynamicActivationInt8WeightConfig, quantize_

    # Its two likeliest classes are so close that the recipe's noise decides between them.
    model = transformers.AutoModelForSequenceClassification.from_pretrained(classifier)
    model.classifier.weight.data[1] = model.classifier.weight.data[0] + 1e-2 * model.classifier.weight.data[1]
    model.classifier.bias.data[2] = -100
    tokenizer = transformers.AutoTokenizer.from_pretrained(classifier)
    batch = tokenizer(REVIEWS, padding=True, return_tensors="pt")
    model.classifier.bias.data[0] += model(**batch).logits[:, :2].diff().median().item()
    model.save_pretrained("close")
    tokenizer.save_pretrained("close")
    plain = model(**batch).logits.argmax(1).tolist()
    quantize_(model.bert, Int8DynamicActivationInt8WeightConfig())
    with torch.no_grad():
        quantized = model(**batch).logits.argmax(1).tolist()
    assert plain != quantized
    scores = InProcess(model="close", quant="int8dq", batch_sizes=len(REVIEWS), **labelled(REVIEWS, plain)).score()
    assert answers_in(scores) == [MOODS[index] for index in quantized]


def test_a_multi_label_adapter_is_right_where_all_its_labels_are():
    import peft

    options = {"id2label": MOODS, "problem_type": "multi_label_classification"}
    base = transformers.AutoModelForSequenceClassification.from_pretrained(
        Path(save_bert("base")).absolute(), **options
    )
    adapted = peft.get_peft_model(base, peft.LoraConfig(task_type="SEQ_CLS", init_lora_weights=False)).eval()
    adapted.save_pretrained("adapter")
    base.config.save_pretrained("adapter")
    logits = adapted(**transformers.AutoTokenizer.from_pretrained("base")(REVIEWS, padding=True, return_tensors="pt"))
    sets = [[MOODS[index] for index in MOODS if row[index] > 0.5] for row in logits.logits.sigmoid()]
    assert len({tuple(one) for one in sets}) > 1
    labels = [sorted(set(one) ^ {"glad"}) if number % 4 == 0 else one for number, one in enumerate(sets)]
    scores = InProcess(model="adapter", **labelled(REVIEWS, labels)).score()
    assert answers_in(scores) == ["; ".join(one) or "no label" for one in sets]
    assert [example.score for example in scores.examples] == [number % 4 > 0 for number in range(len(sets))]


def test_output_that_is_not_finite_is_never_right(classifier):
    model = transformers.AutoModelForSequenceClassification.from_pretrained(classifier)
    model.classifier.bias.data[:] = torch.nan
    model.save_pretrained(save_bert("broken"))
    assert logits_of("broken", TEXTS).argmax(1).tolist() == [0] * 4
    scores = InProcess(model="broken", **labelled(TEXTS, ["sad"] * 4)).score()
    assert (scores.mean, set(answers_in(scores))) == (0, {"(the output is not finite)"})


def test_the_longest_case_is_scored_and_does_not_compare_with_a_shorter_one(classifier):
    run = InProcess(model=classifier, seq_lengths="4,32", **labelled(REVIEWS, ["sad"] * len(REVIEWS)))
    whole, cut = run.score(), run.score("b1-seq4", "b8-seq4")
    assert answers_in(whole) == pipeline_answers("text-classification", classifier, REVIEWS)
    assert answers_in(cut) == pipeline_answers(
        "text-classification", classifier, REVIEWS, truncation=True, max_length=4
    )
    assert answers_in(cut) != answers_in(whole) and cut.scorer != whole.scorer
    assert run.notes == [f"its accuracy is that of the case {name}" for name in ("b8-seq32", "b8-seq4")]


def test_labels_are_refused_before_the_weights_are_read(cli, classifier):
    Path(save_bert("model", CLASSIFIER, id2label=MOODS), "model.safetensors").write_bytes(b"")
    inputs = labelled(TEXTS, ["sad", "calm", "gald", "sad"])["inputs"]
    refusal = cli.refusal(
        "run", "forward", "--model", "model", "--inputs", inputs, "--label-column=label", "--no-track"
    )
    assert "--label-column: line 3 has the label 'gald', which is none of the model's; did you mean 'glad'?" in refusal


@pytest.mark.parametrize(
    ("head", "config", "message"),
    [
        ("BertModel", {}, "this BertModel chooses no class"),
        ("BertForTokenClassification", {}, "`evaluate` in the custom workload"),
        (CLASSIFIER, {"num_labels": 1}, "gives a score and no class"),
        (CLASSIFIER, {"num_labels": 2, "problem_type": "regression"}, "chooses no class"),
    ],
)
def test_a_model_that_chooses_no_class_takes_no_labels(head, config, message):
    with pytest.raises(BadInput, match=message):
        InProcess(model=save_bert("model", head, **config), **labelled(TEXTS, [0, 1, 0, 1]))


def save_pictures(folders):
    paths = []
    for number in range(9):
        paths.append(path := Path("in", folders[number % len(folders)], f"{number}.png"))
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (40, 30 + number), tuple(255 * (number >> bit & 1) for bit in range(3))).save(path)
    return sorted(map(str, paths))


@pytest.fixture(scope="module")
def vit(tmp_path_factory):
    transformers.set_seed(0)
    config = transformers.ViTConfig(image_size=32, patch_size=8, id2label=MOODS, initializer_range=0.2, **SIZES)
    transformers.ViTForImageClassification(config).save_pretrained(folder := tmp_path_factory.mktemp("vit"))
    transformers.ViTImageProcessorPil(size={"height": 32, "width": 32}).save_pretrained(folder)
    return folder


def test_images_take_their_labels_from_subfolders(vit):
    paths = save_pictures(["Sad", "glad"])
    save_tone("in/glad/sound.wav", 0.2)
    scores = InProcess(model=vit, inputs="in").score()
    answers = pipeline_answers("image-classification", vit, paths)
    assert answers_in(scores) == answers and len(set(answers)) > 1
    assert [example.label for example in scores.examples] == [Path(path).parent.name.lower() for path in paths]


def test_a_corrupt_image_is_refused_though_it_is_not_timed(vit, monkeypatch):
    monkeypatch.setattr("benchtrack.workloads.forward.resolving.MAX_INPUTS", 1)
    Path(save_pictures(["sad", "glad"])[1]).write_bytes(b"no image")
    with pytest.raises(BadInput, match=r"3\.png as an image"):
        InProcess(model=vit, inputs="in", label_column="label")


def test_subfolders_that_are_no_classes_are_timed_and_not_scored(cli, vit):
    save_pictures(["00", "01"])
    (run,) = cli.measure("forward", "--model", vit, "--inputs", "in", "--batch-sizes", 1, *ONCE)
    (note,) = run["notes"]
    assert "accuracy" not in run["metrics"] and "labels are not used: they are numbers" in note
    assert len(InProcess(model=vit, inputs="in", label_column="label").score().examples) == 9


def save_clips():
    """Returns the samples of three clips that differ in length and in pitch."""
    Path("in").mkdir()
    for name, seconds, rate in (("a", 0.2, 16_000), ("b", 0.6, 8000), ("c", 0.4, 44_100)):
        save_tone(f"in/{name}.wav", seconds, rate)
    return [open_audio("", f"in/{name}.wav", 16_000, 30).samples for name in "abc"]


def test_a_clip_is_classified_without_padding():
    clips = save_clips()
    transformers.set_seed(0)
    config = transformers.AutoConfig.from_pretrained(save_wav2vec2("model"), id2label=MOODS, initializer_range=0.5)
    transformers.Wav2Vec2ForSequenceClassification(config).save_pretrained("model")
    write_csv("in/metadata.csv", ["file_name", "label"], [(f"{name}.wav", "calm") for name in "abc"])
    run = InProcess(model="model", inputs="in")
    assert answers_in(run.score()) == pipeline_answers("audio-classification", "model", clips)
    assert case_to_score(run.resolution.cases.values(), run.resolution.resolved.dataset).name == "b1"
    assert run.notes == []


@pytest.fixture
def ctc_model():
    """It knows only capitals, as wav2vec2-base-960h does, and takes a mask, so that padding changes nothing."""
    transformers.set_seed(0)
    config = transformers.AutoConfig.from_pretrained(save_wav2vec2("ctc"), feat_extract_norm="layer")
    transformers.Wav2Vec2ForCTC(config).save_pretrained("ctc")
    transformers.Wav2Vec2FeatureExtractor(return_attention_mask=True).save_pretrained("ctc")
    letters = ["<pad>", "<s>", "</s>", "<unk>", "|", "'", *string.ascii_uppercase]
    vocabulary = write("vocab.json", json.dumps({letter: index for index, letter in enumerate(letters)}))
    transformers.Wav2Vec2CTCTokenizer(str(vocabulary)).save_pretrained("ctc")
    return "ctc"


def test_a_ctc_model_has_the_word_error_rate_of_the_pipelines_transcripts(ctc_model):
    pipeline = transformers.pipeline("automatic-speech-recognition", ctc_model, device="cpu")
    heard = [pipeline(clip)["text"].strip() for clip in save_clips()]
    transcripts = [heard[0].lower(), heard[1], f"{heard[2]} again"]
    write_csv(
        "in/metadata.csv", ["file_name", "transcription"], zip(("a.wav", "b.wav", "c.wav"), transcripts, strict=True)
    )
    run = InProcess(model=ctc_model, inputs="in")
    for scores in (run.score(), run.score("b8")):
        assert answers_in(scores) == heard
        assert [round(example.score * example.weight) for example in scores.examples] == [0, 0, 1]

    asked = {"model": ctc_model, "inputs": "in", "label_column": "transcription"}
    with pytest.raises(BadInput, match="--seconds cuts or repeats"):
        InProcess(**asked, seconds=1)
    save_tone("in/b.wav", 31, 8000)
    with pytest.raises(BadInput, match=r"b\.wav is longer than 30 s"):
        InProcess(**asked)


def test_the_folders_of_speakers_are_no_transcripts(ctc_model):
    for speaker in ("ann", "bob"):
        Path("in", speaker).mkdir(parents=True)
        save_tone(f"in/{speaker}/1.wav", 0.2)
    assert not InProcess(model=ctc_model, inputs="in").resolution.scores_examples
