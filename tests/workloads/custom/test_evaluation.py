"""What `evaluate` may return, and the paired verdict on a score for each example."""

import itertools
import math

import numpy
import pandas
import pytest
from support import ONCE, write

from benchtrack.spec.errors import BadInput
from benchtrack.workloads.custom.evaluation import read_evaluation


def read(value, name="hit"):
    (evaluated,) = read_evaluation({name: value})
    return evaluated


def ids(value):
    return [example.id for example in read(value).scores.examples]


@pytest.mark.parametrize(
    "make",
    [
        list,
        tuple,
        iter,
        numpy.array,
        pandas.Series,
        lambda scores: list(numpy.array(scores)),
        lambda scores: dict(enumerate(scores)),
        lambda scores: [{"score": score} for score in scores],
    ],
    ids=range(8),
)
def test_scores_come_in_any_collection(make):
    metric, value, scores = read(make([True, False, True, True]))
    assert [example.score for example in scores.examples] == [1, 0, 1, 1]
    assert (value, metric.unit, metric.better) == (0.75, "share", "higher")


@pytest.mark.parametrize(
    ("given", "value", "better", "examples"),
    [
        (0.5, 0.5, "higher", 0),
        ([0.5, "lower"], 0.5, "lower", 0),
        ((0.5, None), 0.5, "higher", 0),
        ([1, 4], 2.5, "higher", 2),
        (([1, 4], "lower"), 2.5, "lower", 2),
        ([{"score": 1, "weight": 3}, {"score": -3}], 0, "higher", 2),
    ],
)
def test_a_direction_is_told_from_a_second_score(given, value, better, examples):
    found = read(given)
    assert (found.value, found.metric.better, found.metric.unit) == (value, better, "")
    assert len(found.scores.examples if found.scores else ()) == examples


def test_an_accuracy_is_a_share_unless_it_is_in_percent():
    assert [read([0.0, top], "accuracy").metric.unit for top in (1.0, 100.0)] == ["share", ""]


def test_examples_pair_by_name_then_by_input_then_by_position():
    assert ids({"a": 1, "b": 0}) == ids({"b": 1, "a": {"score": 1, "input": "reworded"}})[::-1]
    records = [{"score": 1, "input": text, "label": 1} for text in "ab"]
    assert ids(records) == ids([record | {"score": 0, "answer": 0} for record in records[::-1]])[::-1]
    assert ids(records[:1]) != ids([records[0] | {"label": 0}])
    assert ids([1, 0, 1]) == ids([0, 0, 0]) and len(set(ids([1, 1, 1]))) == 3
    assert set(ids([1, 0, 1])).isdisjoint(ids([1, 0, 1, 1]))


@pytest.mark.parametrize("broken", [math.nan, math.inf])
def test_one_score_that_is_not_finite_leaves_no_figure(broken):
    _, value, scores = read([1, broken, 1])
    assert math.isnan(value) and scores is None


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ([], "has no scores"),
        ("good", "one number or a score for each example"),
        ({0, 1}, "one number or a score for each example"),
        ((0.9, 0.02), "a list of scores"),
        ([1, 0, None], r"hit\[2\] should have one number"),
        (numpy.ones((3, 2)), r"hit\[0\] should have one number"),
        ({"a": {"scor": 1}}, r"hit\['a'\] .* did you mean 'score'"),
        ([{"score": 1, "weight": 0}], "weight above 0"),
        (itertools.repeat(1), "limit of 50,000"),
    ],
    ids=range(9),
)
def test_what_is_no_score_is_refused_with_its_place(given, cause):
    with pytest.raises(BadInput, match=cause):
        read(given)


@pytest.mark.slow
def test_each_case_has_a_paired_verdict_that_compare_finds_again(cli):
    write(
        "t.py",
        """
        def build(wrong, n):
            # The candidate lists its examples in the opposite order.
            order = range(n)[::-1] if wrong else range(n)
            scores = {f"q{index}": index >= wrong * n // 24 for index in order}
            return {"run": lambda: sum(range(9)), "evaluate": lambda: {"accuracy": scores}}
        """,
    )
    cli.measure("custom", "--target", "t.py", "--set", "wrong=0,1", "--cases", "n=24,2400", *ONCE)
    (comparison,) = cli("compare", "out.json", "--format", "json").json()["comparisons"]
    rows = {row["case"]: row for row in comparison["rows"] if row["metric"] == "accuracy"}
    found = {case: (row["verdict"], row["lost"], row["gained"]) for case, row in rows.items()}
    assert found == {"n24": ("unclear", 1, 0), "n2400": ("worse", 100, 0)}
    assert all(row["difference_low"] < -1 / 24 < row["difference_high"] for row in rows.values())
    cli("compare", "out.json", "--metric", "accuracy", code=1)
