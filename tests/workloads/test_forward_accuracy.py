"""Accuracy and word error rate in `forward`, against transformers' pipelines. The examples are model-labelled."""

import csv

import numpy as np
import pytest
import transformers
from encoders import TEXTS, save_bert
from support import ONCE

from benchtrack.results.result_file import read_result_file

pytestmark = pytest.mark.slow

MOODS = {0: "sad", 1: "calm", 2: "glad"}
WORDS = " ".join(TEXTS).split()
REVIEWS = [" ".join(WORDS[start : start + length]) for start in range(len(WORDS) - 3) for length in (1, 2, 4)]


def write_csv(name, header, rows):
    with open(name, "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    return name


def test_every_example_gets_the_pipelines_answer(cli):
    model = save_bert("model", "BertForSequenceClassification", id2label=MOODS)
    answers = [found["label"] for found in transformers.pipeline("text-classification", model, device="cpu")(REVIEWS)]
    labels = [MOODS[number % 3] for number in range(len(REVIEWS))]
    assert len(set(answers)) > 1
    inputs = write_csv("in.csv", ["review", "mood"], zip(REVIEWS, map(str.upper, labels), strict=True))
    columns = "--inputs", inputs, "--text-column", "review", "--label-column", "mood"
    cli.measure("forward", "--model", model, *columns, "--batch-sizes", 8, *ONCE)
    for run in read_result_file("out.json"):
        examples = run.scores["accuracy"].examples
        assert [(one.input, one.label, one.answer) for one in examples] == list(
            zip(REVIEWS, labels, answers, strict=True)
        )
        assert run.metrics["accuracy"] == pytest.approx(np.mean(np.array(labels) == answers))
