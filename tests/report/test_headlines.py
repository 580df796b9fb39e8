"""A report says what is known, and nothing that another of its lines or figures contradicts."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from report.test_diagnosis import COMMAND, quantized_pair, work, working
from report.test_ranking import variant
from report.test_scores import judged, row_with, scored, text_of, words_of
from support import made_up, together

from benchtrack.analysis.answer import judge
from benchtrack.analysis.comparison import Advice, compare_runs
from benchtrack.analysis.settling import required_budget
from benchtrack.report import messages, wording
from benchtrack.report.descriptions import describe
from benchtrack.report.diagnosis import comparison_diagnosis
from benchtrack.report.headline import headline
from benchtrack.report.public_names import against_baseline
from benchtrack.report.scores import difference_text, score_phrase
from benchtrack.results.roofline import Suggestion
from benchtrack.results.row import Row, agreement_row
from benchtrack.spec.gate import Gate
from benchtrack.spec.metric import WEIGHTS, Metric
from benchtrack.spec.workload import ComparisonCriteria
from benchtrack.stats.summary import typical
from benchtrack.text.numerals import speed_range

LATENCY = Metric("latency_ms", "speed", "lower", headline=True)
# Against a steady 100 ms, these rounds look about twice as fast and prove nothing.
WILD = (20, 110, 25, 120, 35)


def timed(run, rounds):
    """Gives the run these samples, by round. A lone number stands for a round of three equal ones."""
    samples = [one if isinstance(one, list) else [one] * 3 for one in rounds]
    for case in run.cases:
        case.samples["latency_ms"], case.metrics["latency_ms"] = samples, typical(samples)
    return run


def weighing(run, mib):
    run.definitions.append(WEIGHTS)
    run.metrics[WEIGHTS.name], run.samples[WEIGHTS.name] = mib, [[mib]]
    return run


def test_what_is_settled_leads_and_the_speed_follows_as_a_range():
    plain = weighing(variant("none", 100, noise=0), 250)
    small = weighing(timed(variant("4bit", 1, 0.72), WILD), 105)
    answer = judged(plain, small)
    (comparison,) = answer.comparisons
    row = comparison.main_row
    assert row.verdict == "unclear" and row.ratio > 2
    known = f"58% smaller, accuracy -20%; speed not settled ({1 / row.low:.2f}x slower to {row.high:.2f}x faster)"
    assert headline(answer) == f"4bit against none: {known}"
    assert against_baseline(answer, comparison) == f"against none: {known}"  # an export's README and the registry
    assert describe(answer)[small.key].replace("\\", "").splitlines()[0].endswith(known)


@pytest.mark.parametrize(
    ("low", "high", "text"),
    [
        (0.8, 1.26, "1.25x slower to 1.26x faster"),
        (1.01, 1.3, "1.01x to 1.30x faster"),
        (0.5, 0.99, "1.01x to 2.00x slower"),
        (0.999, 1.3, "1.00x to 1.30x faster"),
        (0.8, 1.001, "1.00x to 1.25x slower"),
        (0.9, 40, "at most 12% slower"),
        (0.2, 40, "too noisy to give a range"),
        (None, None, "2.00x faster in a single round"),
    ],
)
def test_the_range_of_a_speed(low, high, text):
    assert wording.range_text(Row(None, LATENCY, 2, 1, "unclear", 2, low, high)) == text


@given(st.floats(0.3, 3), st.floats(1.05, 3))
def test_a_range_in_words_has_the_ends_of_the_interval(low, width):
    text = speed_range(low, low * width)
    first, first_word, second, word = re.fullmatch(r"(\S+)x(?: (\w+))? to (\S+)x (\w+)", text).groups()
    ends = [float(end) ** (-1 if way == "slower" else 1) for end, way in ((first, first_word or word), (second, word))]
    assert sorted(ends) == pytest.approx([low, low * width], rel=0.006)


@given(
    st.lists(
        st.tuples(st.sampled_from([50, 100, 200]), st.sampled_from([0, 0.6]), st.sampled_from([0.5, 0.9])),
        min_size=2,
        max_size=4,
    ),
    st.sampled_from([{}, {"limit": ["accuracy>=0.8"]}, {"fail_on_unclear": ["true"]}]),
)
def test_a_headline_has_whole_names_and_claims_only_what_has_a_verdict(described, gate):
    names = [f"v{index}-of-a-model-with-a-name-that-is-much-too-long" for index in range(len(described))]
    runs = [variant(name, ms, accuracy, noise) for name, (ms, noise, accuracy) in zip(names, described, strict=True)]
    answer = judged(*runs, **gate)
    text = headline(answer)
    assert set(re.findall(r"v\d[\w…-]*", text)) <= set(names) and "looks" not in text
    verdicts = {entry.goal.verdict for entry in answer.entries if entry.goal}
    if verdicts == {"unclear"} and not text.startswith("No variant"):
        assert "speed not settled (" in text and not re.search(r"\btie\b|fastest", text)
    if "unclear" not in verdicts:
        assert "not settled" not in text


def test_a_faster_variant_that_is_ruled_out_is_named_beside_one_that_is_not_settled():
    runs = variant("none", 100), timed(variant("fine", 1), WILD), variant("rough", 10, 0.5)
    text = headline(judged(*runs, limit="accuracy>=0.8"))
    assert text.startswith("fine against none: ") and text.endswith("faster); rough is beyond your limits")


def test_a_ratio_that_is_not_the_quotient_of_its_times_is_explained():
    assert "ratio" not in words_of(judged(variant("a", 100, noise=0), variant("b", 50, noise=0)))

    # The machine is slow in the last turns of each round, and b has a spike of its own in the first.
    old = timed(variant("a", 1), [[100, 120, 200]] * 5)
    new = timed(variant("b", 1), [[400, 60, 100]] * 5)
    words = words_of(judged(old, new))
    assert re.search(r"b 2.00x faster .* better 100 .* a baseline 120 ", words)
    assert "ratio a ratio compares samples taken side by side" in words


def test_a_ranking_says_when_its_times_are_of_fewer_rounds_than_a_ratio():
    runs = timed(variant("a", 1), [100] * 5), timed(variant("b", 1), [50, 50, 40, 40, 40]), variant("c", 300, rounds=2)
    words = words_of(judged(*runs))
    assert re.search(r"b 2.29x faster .* 50.0 .* a baseline 100.0 ", words)
    assert "ratio the table has the rounds and cases that all variants share" in words


def test_an_interval_that_allows_anything_is_left_out():
    criteria = ComparisonCriteria(0.02, 0.95, None)
    assert wording.change(agreement_row(None, 0.5, (-2.0, 3.0), criteria)) == "-"
    assert wording.change(agreement_row(None, 0.5, (0.0, 0.8), criteria)) == "[0.0%, 80.0%]"
    anything = row_with(-1.0, 1.0)
    assert difference_text(anything) == "0 points" and wording.ruled_out(anything) is None
    assert score_phrase(anything).startswith("has too few examples to judge its accuracy (")


def test_advice_names_the_speed_since_more_rounds_settle_no_score():
    old, new = together(scored("a", 100, 24), timed(scored("b", 1, 24), WILD))
    comparison = compare_runs(old, new)
    assert {row.metric.name for row in comparison.rows if row.verdict == "unclear"} == {"latency_ms", "accuracy"}
    text = messages.run_command(required_budget(Gate(), comparison), "a command").text
    assert "latency_ms" in text and "accuracy" not in text and "unclear" not in text


def test_no_more_rounds_are_advised_for_wrong_output():
    def words(non_finite):
        new = timed(made_up("new"), WILD)
        new.cases[0].metrics.update(non_finite)
        answer = judged(made_up("old"), new)
        answer.comparisons[0] = replace(answer.comparisons[0], advice=Advice("measure for longer"))
        return words_of(answer)

    assert "for longer" in words({}) and "for longer" not in words({"non_finite_outputs": 3})


def test_a_stored_suggestion_is_dropped_once_the_comparison_has_tried_it():
    def commands(quant):
        old, new = working("none", whole=work(2, 2)), working(quant, 200, whole=work(1, 2))
        old.suggestion = Suggestion("default", "", "memory", {"quant": "4bit"}, COMMAND)
        new.settings = {**new.settings, "quant": quant}
        return [code.text for code in comparison_diagnosis(judge(Gate(), [(old, new)])).code]

    assert commands("8bit") == [COMMAND] and commands("4bit") == []


def test_compare_keeps_speed_quality_and_the_bound_on_one_screen():
    def answer_of(cases):
        return judge(Gate(), [quantized_pair(cases=cases)])

    many = answer_of("abcdefgh")
    text = text_of(many)
    assert len(text.splitlines()) <= 25 and "2.40x slower" in text and "bound by kernels" in text
    assert "--all shows the figures of each" in text and "geomean" not in text
    assert "geomean" in text_of(many, everything=True) and "geomean" in text_of(many, "markdown")
