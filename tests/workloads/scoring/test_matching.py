"""The ways to compare a reply with its label."""

import random
import sys
from decimal import Decimal

import pytest
from support import write

from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.workloads.scoring import matching
from benchtrack.workloads.scoring.scorers import scorer_for


@pytest.mark.parametrize(
    ("reply", "label", "is_exact", "contains"),
    [
        (" paris.\n", "Paris", True, True),
        ("**The Nile**", "Nile", True, True),
        ("Nile", "the Nile", True, True),
        ("An apple!", "apple", True, True),
        ("It is Paris, of course.", "paris", False, True),
        ("Parisian", "Paris", False, False),
        ("I do not know", "no", False, False),
        ("STRASSE", "Straße", True, True),
        ("cafe\u0301", "café", True, True),
        ("cafe", "café", False, False),
        ("don\u2019t", "don't", True, True),
        ("Washington DC", "Washington, DC", True, True),
        ("York, New", "New York", False, False),
        ("(B)", "B", True, True),
        ("b", "B", True, True),
        ("A, B", "B", False, True),
        ("That is a hard one: B", "A", False, False),
        ("", "A", False, False),
        ("1,000.0", 1000, True, True),
        ("3", 3.0, True, True),
        ("-5", "5", False, False),
        ("\u22125", -5, True, True),
        ("It is 3.5", "5", False, False),
        ("0.5", "5", False, False),
        (".5", "5", False, False),
        ("314", "3.14", False, False),
        ("15", "5", False, False),
        ("1914-1918", "1918", False, True),
        ("C", "C++", False, False),
        ("It is C++.", "C", False, False),
        ("c++", "C++", True, True),
        ("O+", "O-", False, False),
        ("B", "B-", False, False),
        ("Type AB\u2212.", "AB-", False, True),
        ("X-ray", "x ray", True, True),
        ("a/b", "a*b", False, False),
        ("True.", True, True, True),
        ("首都是北京。", "北京", False, True),
        ("किताब", "कि", False, False),
        ("यह किताब है।", "किताब", False, True),
        ("NYC", ["New York", "NYC"], True, True),
        ("👍", "👍", True, True),
    ],
)
def test_exact_and_contains(reply, label, is_exact, contains):
    assert [scorer_for(name).score(reply, label) for name in ("exact", "contains")] == [is_exact, contains]


@pytest.mark.parametrize(
    ("reply", "number"),
    [
        ("3 + 4 = 7.", "7"),
        ("She pays $1,234.50 in all", "1234.5"),
        ("It falls to -3 degrees", "-3"),
        ("a loss: -$5", "-5"),
        ("10-3", "3"),
        ("1,2,3", "3"),
        ("about .5", "0.5"),
        ("Well...5", "5"),
        ("3/4", "0.75"),
        ("1/0", "0"),
        ("2.5e3", "2500"),
        ("50%", "50"),
        ("2 and 9 make\n#### 18\nThat took 3 steps.", "18"),
        ("#### 1. Add them\nThat makes 12", "12"),
        ("#### Step 1\nThat makes 12", "12"),
        (r"So \boxed{\frac{1}{2}}, as step 3 shows", "0.5"),
        (r"\boxed{\$1{,}200}", "1200"),
        ("The room has 12 m²", "12"),
        ("9" * 5000, "9" * 5000),
    ],
    ids=lambda value: value[:20],
)
def test_the_number_of_a_reply_is_its_last_or_the_one_that_it_marks(reply, number):
    assert matching.numbers_in(reply)[-1] == Decimal(number)
    assert scorer_for("number").score(reply, number) == 1
    assert scorer_for("number").score(reply, "41") == scorer_for("number").score("I cannot say.", number) == 0


def test_a_number_is_found_however_it_is_written():
    draw = random.Random(0)
    for _ in range(300):
        number = Decimal(draw.randint(-(10**9), 10**9)) / 10 ** draw.randint(0, 4)
        written = format(number, draw.choice(["f", ",f", ",.6f"]))
        reply = draw.choice(["{}", "After 2 steps it is {}.", "**{}** kg", "x = {}, I think"]).format(written)
        assert matching.has_number(reply, str(float(number))), reply
        assert not matching.has_number(reply, str(number + Decimal("0.0001"))), reply


def test_any_text_matches_itself_and_an_exact_reply_contains_its_label():
    draw = random.Random(0)
    pieces = [*"aAB5 .,-*()/_'\n北ि", "the ", "no", "1,000"]
    for _ in range(3000):
        reply, label = ("".join(draw.choices(pieces, k=draw.randint(1, 4))) for _ in range(2))
        if matching.normalized(label):
            assert matching.is_exact(label, label) and matching.contains(label, label), label
            assert matching.contains(reply, label) or not matching.is_exact(reply, label), (reply, label)


@pytest.mark.parametrize(
    ("score", "label", "cause"),
    [
        ("contains", " ?", "has no word or number"),
        ("exact", ["yes", ""], "has no word or number"),
        ("exact", [], "is no text"),
        ("exact", {"text": "a"}, "is no text"),
        ("exact", None, "is no text"),
        ("number", "four", "has no number"),
        ("number", "3,5", "has 2 numbers"),
    ],
)
def test_a_label_that_cannot_be_matched_is_refused(score, label, cause):
    with pytest.raises(ValueError, match=cause):
        scorer_for(score).check_label(label)


@pytest.mark.parametrize(
    ("reply", "is_within", "answer"),
    [("<think>Rome?</think>\n Paris", False, "Paris"), ("<think>Rome", False, ""), ("Rome", True, "")],
)
def test_reasoning_is_no_part_of_the_answer(reply, is_within, answer):
    assert matching.without_reasoning(reply, is_within) == answer


@pytest.fixture
def function(monkeypatch):
    for name in ("path", "meta_path", "argv"):  # loading a function changes these
        monkeypatch.setattr(sys, name, list(getattr(sys, name)))
    return lambda code: scorer_for(f"{write('own_judge.py', code)}:judge")


def test_a_function_gives_a_score_from_0_to_1_and_its_name_changes_with_its_code(function):
    share = function("import numpy\ndef judge(reply, label): return numpy.float32(len(reply) / label['most'])")
    assert share.score("a", {"most": 4}) == 0.25
    with pytest.raises(WorkFailed, match=r"own_judge.py:judge returned 2.0, and a score is"):
        share.score("ab", {"most": 1})
    with pytest.raises(WorkFailed, match=r"own_judge.py:judge raised KeyError: 'most'"):
        share.score("ab", {})
    echo = function("def judge(reply, label): return label")
    assert echo.name != share.name and echo.score("", True) == 1
    for wrong in (None, "1", float("nan")):
        with pytest.raises(WorkFailed, match="a score is True, False or a number"):
            echo.score("", wrong)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("def judge(reply): pass", "must take two"),
        ("1 / 0", "ZeroDivisionError"),
        ("def jugde(): pass", "did you mean"),
    ],
)
def test_a_function_that_cannot_score_is_refused(function, code, cause):
    with pytest.raises(BadInput, match=f"^--score: .*{cause}"):
        function(code)
