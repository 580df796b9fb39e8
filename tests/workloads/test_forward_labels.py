"""How the labels of a user's examples are matched to a classifier's classes."""

import random

import pytest

from benchtrack.spec.errors import BadInput
from benchtrack.spec.example import Example
from benchtrack.workloads.forward.labels import ModelLabels, better_numbering

MOODS = ["NEGATIVE", "POSITIVE"]
TOPICS = ["sport", "world_news", "Sci-Fi"]
STARS = ["1 star", "2 stars", "3 stars"]
UNNAMED = ["LABEL_0", "LABEL_1"]
IMAGENET = ["tabby, tabby cat", "crane", "Cardigan, Cardigan Welsh corgi", "crane", "cardigan"]


def match(names, labels, is_multi_label=False):
    examples = [Example(f"line {number}", ["text"], label) for number, label in enumerate(labels, 1)]
    return ModelLabels(dict(enumerate(names)), is_multi_label).match(examples)


@pytest.mark.parametrize(
    ("names", "labels", "classes", "by_index"),
    [
        (MOODS, ["positive", " Negative ", ["POSITIVE"]], [{1}, {0}, {1}], False),
        (MOODS, [1, "0", 1.0, "1.0", "00"], [{1}, {0}, {1}, {1}, {0}], True),
        (MOODS, [True, "FALSE"], [{1}, {0}], True),
        (["true", "false"], [True, "False"], [{0}, {1}], False),
        (TOPICS, ["World News", "world-news", "sci fi"], [{1}, {1}, {2}], False),
        (TOPICS, [[0, 0, 1], [1, 0, 0]], [{2}, {0}], True),
        (UNNAMED, ["label_1"], [{1}], False),
        (["1", "2", "3"], [1, 2.0], [{0}, {1}], False),
        (["1", "2", "3"], [0, 1, 2], [{0}, {1}, {2}], True),
        (["-1", "0", "1"], [-1, "-1.0", "+1", 0], [{0}, {0}, {2}, {1}], False),
        (["a", "A"], ["A", "a"], [{1}, {0}], False),
        (IMAGENET, ["tabby_cat", "tabby, tabby cat", "crane", "cardigan"], [{0}, {0}, {1, 3}, {4}], False),
    ],
)
def test_a_label_is_a_name_or_else_an_index(names, labels, classes, by_index):
    matched = match(names, labels)
    assert (matched.classes, matched.by_index) == (classes, by_index)


@pytest.mark.parametrize(
    ("labels", "classes"),
    [
        ([["sport", "sci-fi"], [], "world news"], [{0, 2}, set(), {1}]),
        (["sport, sci-fi", "sport|world_news", "sport;"], [{0, 2}, {0, 1}, {0}]),
        ([[0, 2], "0,1", 1], [{0, 2}, {0, 1}, {1}]),
        ([[0, 1, 1], [1.0, 0.0, 0.0], "0,0,0", [True, False, True]], [{1, 2}, {0}, set(), {0, 2}]),
    ],
)
def test_several_labels_are_a_list_or_a_cell_or_a_flag_for_each_class(labels, classes):
    assert match(TOPICS, labels, is_multi_label=True).classes == classes


def test_the_one_label_of_a_model_is_there_or_not():
    assert match(["toxic"], [1, 0, "true"], is_multi_label=True).classes == [{0}, set(), {0}]
    assert match(["toxic"], ["toxic", []], is_multi_label=True).classes == [{0}, set()]


def test_a_set_of_labels_is_right_only_as_a_whole():
    labels = ModelLabels(dict(enumerate(TOPICS)), is_multi_label=True)
    answers = [frozenset(answer) for answer in ([0, 2], [0], [0, 1, 2], [])]
    assert [labels.is_right(answer, frozenset([0, 2])) for answer in answers] == [True, False, False, False]
    assert [labels.written(answer) for answer in answers[::3]] == ["sport; Sci-Fi", "no label"]


@pytest.mark.parametrize(
    ("names", "labels", "message"),
    [
        (MOODS, ["positive", "postive"], "line 2 has the label 'postive', .* did you mean 'POSITIVE'"),
        (MOODS, ["good", "bad", "so-so"], r"'good', .* \(nor are 'bad', 'so-so'\); .* 0 is NEGATIVE, 1 is POSITIVE"),
        (MOODS, [0, 1, -1], "line 3 has the label '-1'"),
        (MOODS, [0.5], "'0.5', which is none"),
        (MOODS, ["positive", "negative", 1], "line 3 .* all labels as names, or all as indices"),
        (MOODS, ["positive", []], "line 2 has no label"),
        (MOODS, ["positive", "positive,negative"], "line 2 has 2 labels, .*multi_label_classification"),
        (MOODS, [{"mood": 1}], "which is none"),
        (TOPICS, [True], "'True', which is none"),
        (STARS, [1, 2, 3], "line 3 .* indices start at 0: 0 is 1 star"),
        (STARS, [1, 2], "could count from 0 or from 1"),
        (UNNAMED, ["spam"], "no names, so give indices from 0 to 1"),
    ],
)
def test_other_labels_are_refused_with_their_place(names, labels, message):
    with pytest.raises(BadInput, match=message):
        match(names, labels)


def test_every_way_to_write_the_labels_gives_the_same_classes():
    generator = random.Random(0)
    for _ in range(100):
        names = generator.sample([*TOPICS, *MOODS, "x y"], generator.randint(3, 6))
        rows = [generator.sample(range(len(names)), generator.randrange(len(names))) for _ in range(5)]
        forms = (
            rows,
            [[names[index].swapcase() for index in row] for row in rows],
            [generator.choice([",", " | ", "; "]).join(names[index] for index in row) for row in rows],
            [[int(index in row) for index in range(len(names))] for row in rows],
        )
        for labels in forms:
            assert match(names, labels, is_multi_label=True).classes == list(map(set, rows))


def test_another_numbering_is_suspected_only_if_it_fits_far_better():
    swapped = [(0, 2)] * 9 + [(1, 1)] * 9 + [(2, 0)] * 9 + [(0, 0), (1, 2), (2, 1)]
    assert better_numbering(swapped) == {0: 2, 1: 1, 2: 0}
    assert better_numbering(swapped[::3]) is None  # too few
    assert better_numbering([(0, 0), (1, 0)] * 20) is None  # a broken model gives one answer
    assert better_numbering([(0, 1), (1, 0)] * 11 + [(0, 0), (1, 1)] * 10) is None  # chance
