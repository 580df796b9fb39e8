"""Which of an example's choices its label names."""

import random
import string

import pytest

from benchtrack.spec.errors import BadInput
from benchtrack.spec.example import Example
from benchtrack.workloads.scoring.choice_labels import right_choices

CITIES = ["Paris", "Rome", "Oslo"]


def read(labels, choices=CITIES):
    return right_choices([Example(f"line {number}", {}, label, choices) for number, label in enumerate(labels, 1)])


@pytest.mark.parametrize(
    "labels",
    [
        ["Oslo", "Paris"],
        [" oslo ", "PARIS"],
        [2, 0],
        ["2", "0"],
        [2.0, "0.0"],
        [3, 1],
        ["C", "A"],
        ["(c)", "A."],
        [["Oslo"], "Paris"],
    ],
)
def test_a_label_is_a_text_a_position_or_a_letter(labels):
    assert read(labels) == ([["Oslo"], ["Paris"]], None)


def test_a_list_names_several_right_choices():
    assert read([[0, 2]]).texts == [["Paris", "Oslo"]]


def test_texts_are_matched_in_their_own_case_first():
    assert read(["polish", "Polish"], ["Polish", "polish"]).texts == [["polish"], ["Polish"]]
    assert read([True, "false"], ["True", "False"]).texts == [["True"], ["False"]]


def test_positions_are_not_taken_for_the_choices_that_are_numbers():
    assert read([1, 0, 2], ["3", "2", "1"]) == ([["2"], ["3"], ["1"]], None)
    assert read([1, 3.0, 2], ["3", "2", "1"]).texts == [["1"], ["3"], ["2"]]


def test_a_note_says_how_labels_were_read_that_fit_in_two_ways():
    note = "the labels are read as positions from 0, and could also be positions from 1"
    assert read([1, 2]) == ([["Rome"], ["Oslo"]], note)
    assert read(["B", "A"], ["A", "B"]).note is None  # texts and letters agree


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        (["Rome", "Bern"], "line 2: the label 'Bern' names none of the 3 choices .* are the choices' texts"),
        ([0, 1, 3], "line 3: the label 3 .* the labels before it are positions from 0"),
        (["A", "D"], "line 2: .* letters from A"),
        (["A", "Rome"], "line 2: .* letters from A"),
        *(([label], "line 1: .* give a choice's text") for label in (-1, 1.5, True, None, [], "", "9" * 5000)),
    ],
)
def test_a_label_that_names_no_choice_is_refused_with_its_place(labels, message):
    with pytest.raises(BadInput, match=message):
        read(labels)


@pytest.mark.parametrize("seed", range(5))
def test_each_way_of_writing_labels_gives_the_same_answers_among_numbers(seed):
    rng = random.Random(seed)
    choices = [[str(number) for number in rng.sample(range(8), rng.randint(2, 5))] for _ in range(40)]
    right = [rng.randrange(len(own)) for own in choices]
    texts = [own[position] for own, position in zip(choices, right, strict=True)]
    for labels in (texts, right, [str(at + 1) for at in right], [string.ascii_uppercase[at] for at in right]):
        examples = [Example("", {}, label, own) for label, own in zip(labels, choices, strict=True)]
        assert right_choices(examples) == ([[text] for text in texts], None)
