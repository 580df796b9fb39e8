"""A classifier's accuracy beside transformers' pipeline, and how the time for scoring grows with the examples.

python benchmarks/classifying.py SST2.tsv [agreement|scaling]

Each line of the file has a sentence, a tab, and 0 or 1.
"""

import contextlib
import csv
import itertools
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from unittest import mock

import transformers

import benchtrack
from benchtrack.results.result import RunResult
from benchtrack.results.result_file import read_result_file
from benchtrack.runner.scoring import run_scoring_round

MODEL = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
ONCE = {"rounds": 1, "samples": 1, "warmup": 0, "batch_sizes": 8, "device": "cpu", "threads": 1, "quiet": True}

Rows = Sequence[Sequence[str]]


def _measure(rows: Rows, **options: Any) -> list[RunResult]:
    with open("examples.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("text", "label"), *rows])
    benchtrack.run("forward", inputs="examples.csv", label_column="label", output="runs.json", **ONCE, **options)
    return read_result_file(Path("runs.json"))


def agreement(rows: Rows) -> None:
    """The pipeline gets one sentence at a time, and benchtrack pads batches of 8."""
    pipeline = transformers.pipeline("text-classification", MODEL, device="cpu")
    answers = [found["label"] for found in pipeline([text for text, _ in rows])]
    names = pipeline.model.config.id2label
    scores = [answer == names[int(label)] for answer, (_, label) in zip(answers, rows, strict=True)]
    print(f"pipeline: {sum(scores)} of {len(rows)} are right", flush=True)
    for run in _measure(rows, model=MODEL, engine=["transformers", "onnxruntime"], no_track=True):
        ours = run.scores["accuracy"].examples
        triples = zip(ours, answers, scores, strict=True)
        same = sum((one.answer, one.score) == (answer, score) for one, answer, score in triples)
        print(f"{run.name}: accuracy {run.metrics['accuracy']:.2%}; {same} of {len(rows)} answers are the pipeline's")


def _save_tiny_model() -> str:
    sizes = {"dim": 32, "hidden_dim": 32, "n_layers": 1, "n_heads": 2}
    transformers.set_seed(0)
    transformers.DistilBertForSequenceClassification(transformers.DistilBertConfig(**sizes)).save_pretrained("tiny")
    transformers.AutoTokenizer.from_pretrained(MODEL).save_pretrained("tiny")
    return "tiny"


def _seconds(rows: Rows, **options: Any) -> tuple[float, float]:
    """Returns the time of the scoring rounds, and that of the whole command with its comparison and its store."""
    scoring = []

    def timed_round(*arguments: Any) -> None:
        start = time.perf_counter()
        run_scoring_round(*arguments)
        scoring.append(time.perf_counter() - start)

    start = time.perf_counter()
    with mock.patch("benchtrack.runner.bench.run_scoring_round", timed_round):
        runs = _measure(rows, **options)
    assert all(len(run.scores["accuracy"].examples) == len(rows) for run in runs)
    return sum(scoring), time.perf_counter() - start


def scaling(rows: Rows) -> None:
    """A tiny model leaves mostly benchtrack's own work, up to its limit of examples."""
    tiny = {"model": _save_tiny_model(), "dtype": ["float32", "bfloat16"]}
    _seconds(rows[:8], **tiny)  # this imports MLflow and makes the store
    for name, count, options in (("DistilBERT", 200, {"model": MODEL}), ("a tiny model", 5_000, tiny)):
        texts = list(itertools.islice(itertools.cycle(rows), count))
        # The larger set has the same lengths, and a number keeps each copy an example of its own.
        numbered = [(f"{text} {number}", label) for number, (text, label) in enumerate(texts * 10, 100_000)]
        few, many = _seconds(numbered[:count], **options), _seconds(numbered, **options)
        for what, short, long in zip(("scoring", "the whole command"), few, many, strict=True):
            times = f"{short:.1f} s for {count:,} examples, {long:.1f} s for {10 * count:,}"
            print(f"{name}, {what}: {times}: {long / short:.1f} times as long", flush=True)


if __name__ == "__main__":
    figures = {"agreement": agreement, "scaling": scaling}
    lines = Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name in sys.argv[2:] or figures:
            figures[name]([line.split("\t") for line in lines])
