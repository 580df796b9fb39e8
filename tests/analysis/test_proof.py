import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchtrack.analysis.proof import Proof, answer_error, judge_answers
from benchtrack.report.proof import proof_failure
from benchtrack.spec.exported import ExpectedAnswers

LABELS = [{"label": "spam", "score": 0.6}, {"label": "ham", "score": 0.4}]
ANSWERS = st.recursive(
    st.floats(-1e6, 1e6) | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=3),
    max_leaves=8,
)


@given(ANSWERS)
def test_an_answer_agrees_with_itself(answer):
    assert answer_error(answer, answer) == 0


@pytest.mark.parametrize(
    ("expected", "found", "error"),
    [
        ([3.0, 4.0], [3.0, 4.5], 0.1),
        ([3.0, 4.0], [6.0, 8.0], 1),  # a cosine would not see a dropped normalization
        (LABELS, LABELS[::-1], 0),
        (LABELS, [{"label": "ham", "score": 0.6}, {"label": "spam", "score": 0.4}], math.sqrt(0.08 / 0.52)),
        (LABELS, [{"label": "LABEL_0", "score": 0.6}, LABELS[1]], None),
        ([3.0, 4.0], [[3.0, 4.0]], None),
        ([3.0, 4.0], [3.0], None),
        ([3.0, 4.0], [3.0, math.nan], None),
        ([3.0, 4.0], [None, None], None),
        ([0.0], [1.0], None),
        ("Yes.", "No.", None),
    ],
)
def test_the_error_of_an_answer(expected, found, error):
    assert answer_error(expected, found) == pytest.approx(error)


def test_replies_may_part_only_at_a_near_tie():
    expected = ExpectedAnswers(["It rains a lot", "Hello there"], certain_starts=["It rains", None])
    assert judge_answers(expected, ["It rains often", "Hello there"], 0) == Proof([], 2, parted_replies=1)
    proof = judge_answers(expected, ["It pours", "Hello there, you"], 0)
    assert len(proof.faults) == 2
    assert 'its predict gives "It pours", and the variant "It rains a lot"' in proof_failure(proof)


def test_a_proof_without_turns_has_not_passed():
    assert not judge_answers(ExpectedAnswers(["a"]), ["a"], 0).passed
