import functools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchtrack.spec.errors import BadInput
from benchtrack.spec.example import Example
from benchtrack.workloads.scoring.word_errors import check_transcripts, count_errors, score_transcripts, words_of

WORDS = st.lists(st.sampled_from(["a", "b", "ab"]), max_size=7).map(tuple)


def examples_of(*labels):
    return [Example(f"{index}.wav", f"/audio/{index}.wav", label) for index, label in enumerate(labels)]


@functools.cache
def edit_distance(one, other):
    if not (one and other):
        return len(one) + len(other)
    changed = edit_distance(one[1:], other[1:]) + (one[0] != other[0])
    return min(changed, edit_distance(one[1:], other) + 1, edit_distance(one, other[1:]) + 1)


@given(WORDS, WORDS)
def test_errors_are_the_edit_distance(right, written):
    assert count_errors(right, written) == edit_distance(right, written)


@given(st.text(), st.booleans())
def test_any_text_has_words_without_spaces(text, is_english):
    assert all(word.split() == [word] for word in words_of(text, is_english))


@pytest.mark.parametrize(
    ("label", "answer", "errors", "words"),
    [
        ("MISTER SMITH HAS TWENTY ONE DOGS", " Mr. Smith has 21 dogs.", 0, 5),
        ("I don\N{RIGHT SINGLE QUOTATION MARK}t know [noise]", "Um, I do not know!", 0, 4),
        ("the red ball", "red wall is there", 4, 3),
        (7, "Seven.", 0, 1),
        ("yes", "", 1, 1),
        ("", "Thank you.", 2, 1),
        ("Es ist schön um die Straße", "es ist schon, um die STRASSE", 1, 6),
        ("cafe\u0301 noir, s'il vous plaît", "Café noir s'il vous plaît.", 0, 6),
        ("यह किताब है", "यह कताब है।", 1, 3),
        ("今天天气很好。", "今天 天汽很好", 1, 6),
    ],
)
def test_case_punctuation_and_ways_of_writing_are_no_errors(label, answer, errors, words):
    (one,) = score_transcripts(examples_of(label), [answer], lambda done: None).examples
    assert (one.score, one.weight) == (errors / words, words)


def test_the_rate_is_of_all_words_and_no_mean_of_rates():
    progress = []
    scores = score_transcripts(examples_of("go", "the ball is red"), ["no", " The ball is red."], progress.append)
    assert scores.mean == pytest.approx(1 / 5) and progress == [1, 2]
    assert (scores.examples[1].place, scores.examples[1].answer) == ("1.wav", "The ball is red.")


def test_only_the_labels_decide_how_words_are_counted():
    english = examples_of(*["twenty dogs"] * 9, "twenty cafés")
    scores = score_transcripts(english, ["你好"] * 9 + ["20 cafes"], lambda done: None)
    assert scores.scorer == "English words" and scores.examples[-1].score == 0
    assert score_transcripts(examples_of("schön"), ["nice"], lambda done: None).scorer == "words"


@pytest.mark.parametrize(("labels", "cause"), [(["a", ["b"]], "of 1.wav should be text"), (["", "..."], "has a word")])
def test_labels_that_are_no_transcripts_are_refused(labels, cause):
    with pytest.raises(BadInput, match=cause):
        check_transcripts(examples_of(*labels))
