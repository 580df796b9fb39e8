"""What the report says of the user's examples and of limits on quality, for runs whose answers are known."""

import html
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from report.test_ranking import variant
from report.test_reports import HOSTILE
from support import made_up, together, upload

from benchtrack.analysis.answer import analyze, judge, judge_comparisons, judge_runs
from benchtrack.analysis.checklist import Checklist
from benchtrack.analysis.comparison import compare_runs
from benchtrack.measuring.result_writer import ResultWriter
from benchtrack.report import changed, plots
from benchtrack.report.answer import answer_report
from benchtrack.report.descriptions import describe
from benchtrack.report.headline import headline
from benchtrack.report.options import ReportOptions
from benchtrack.report.reasons import reason_text
from benchtrack.report.render import render
from benchtrack.report.scores import score_phrase
from benchtrack.results.artifacts import artifact_folder
from benchtrack.results.result import ScoredExample, Scores, TuningRecord
from benchtrack.results.row import Row
from benchtrack.results.tuning_limits import TuningLimits
from benchtrack.runner.progress import Progress
from benchtrack.spec.gate import Gate, Limit
from benchtrack.spec.metric import (
    ACCURACY,
    NEIGHBOR_AGREEMENT,
    OUTPUT_COSINE_MIN,
    OUTPUT_ERROR,
    TOP1_AGREEMENT,
    WORD_ERROR_RATE,
    Metric,
)

DIVERGENCE = Metric("divergence", "quality", headline=True, exact=True, unit="fraction")


def with_scores(run, scores, metric=ACCURACY):
    examples = [
        ScoredExample(str(index), score, 1, f"line {index + 1}", f"text {index}", "yes", "yes" if score else "no")
        for index, score in enumerate(scores)
    ]
    run.definitions.append(metric)
    run.scores[metric.name] = Scores("label", examples)
    run.metrics[metric.name] = run.scores[metric.name].mean
    return run


def scored(name, ms, examples=872, lost=0, gained=0):
    """Without changes, it has the last tenth of the examples wrong."""
    wrong = examples // 10
    scores = [0] * lost + [1] * (examples - wrong - lost) + [1] * gained + [0] * (wrong - gained)
    return with_scores(made_up(name, ms, noise=0), scores)


def judged(*runs, **gate):
    return judge_runs(together(*runs), Gate.parse(**gate))


def text_of(answer, form="table", **options):
    return render(answer_report(answer, ReportOptions.of(answer.asked, **options)), form)


def words_of(answer, **options):
    return " ".join(text_of(answer, **options).split())


def statuses(answer):
    return [item.status for item in answer.gate.items]


def test_the_headline_states_the_trade():
    runs = scored("none", 180), scored("int8dq", 100, lost=3, gained=2), scored("4bit", 150, lost=40)
    answer = judged(*runs, limit="accuracy=1%")
    sentence = "int8dq is 1.80x faster and loses at most 0.9 points of accuracy (3 of 872 lost, 2 gained)"
    assert headline(answer) == sentence and statuses(answer) == ["passed", "failed"]
    words = words_of(answer)
    assert "int8dq: accuracy -0.1 points [-0.9, +0.7], 3 of 872 lost, 2 gained" in words
    assert "accuracy=1% allows a loss of 0.9 points, from 90.0% to 89.1%" in words
    assert "4bit: accuracy=1% is not met: the change is -4.6 points [" in words
    descriptions = describe(answer)
    assert "1.80x faster, loses at most 0.9 points" in descriptions[runs[1].key].splitlines()[0]
    assert re.search(r"accuracy 90.0% \[\d\d\.\d%, \d\d\.\d%\] on 872 examples", descriptions[runs[0].key])


@pytest.mark.parametrize(
    ("others", "sentence"),
    [
        ([("b", 200, 0)], r"a is the fastest within your limits: b is 2.00x slower and loses at most .* changed\)"),
        ([("b", 50, 80)], r"a is the only variant within your limits: b is 2.00x faster and loses [\d.]+ to .*"),
        ([("b", 50, 80), ("c", 80, 0)], r"c is the fastest within your limits: it is 1.25x faster and loses at .*"),
        ([("b", 50, 1), ("c", 50, 0)], r"b and c tie as .*: 2.00x faster than a, and b loses .* \(1 of 872 .*"),
    ],
)
def test_every_headline_says_whose_loss_it_states(others, sentence):
    runs = [scored(name, ms, lost=lost) for name, ms, lost in others]
    assert re.fullmatch(sentence, headline(judged(scored("a", 100), *runs, limit="accuracy=1%")))


def row_with(low, high, metric=ACCURACY):
    ends = {"difference": (low + high) / 2, "difference_low": low, "difference_high": high}
    return Row(None, metric, 0.5, 0.5, "unclear", **ends, lost=1200, gained=2, examples=5000)


@pytest.mark.parametrize(
    ("row", "phrase"),
    [
        (row_with(-0.009, 0.001), "loses at most 0.9 points of accuracy (1,200 of 5,000 lost, 2 gained)"),
        (row_with(-0.0512, -0.0219), "loses 2.1 to 5.2 points of accuracy"),
        (row_with(0.0129, 0.05), "gains at least 1.2 points of accuracy"),
        (row_with(-0.00012, 0.05), "loses at most 0.02 points of accuracy"),
        (row_with(0, 0.05), "loses no accuracy"),
        (row_with(-0.05, 0.0101, WORD_ERROR_RATE), "adds at most 1.1 points of word error rate (1,200 of 5,000 worse"),
        (row_with(-0.05, -0.02, WORD_ERROR_RATE), "saves at least 2.0 points of word error rate"),
        (row_with(-0.0312, 1, Metric("f1", "quality", "higher")), "loses at most 0.032 of f1 (1,200 of 5,000 worse"),
        (row_with(-2, 4, Metric("length", "quality", None)), "changes length by +1.0 [-2.0, +4.0] (1,200 of 5,000 low"),
    ],
)
def test_the_phrase_follows_the_interval_and_the_direction(row, phrase):
    assert score_phrase(row).startswith(phrase)


@given(st.floats(1e-6, 0.89))
def test_the_largest_loss_is_never_rounded_down(loss):
    stated = float(re.search(r"at most ([\d.]+) points", score_phrase(row_with(-loss, 0.1)))[1])
    assert 100 * loss - 1e-6 <= stated <= 100 * loss + 0.1


def test_one_lost_example_in_24_is_unclear_and_the_advice_is_more_examples():
    def runs(times=1):
        return scored("old", 200, 24 * times), scored("new", 100, 24 * times, lost=times)

    answer = judged(*runs(), limit="accuracy=1%")
    assert (statuses(answer), answer.exit_code, answer.best.label) == (["unclear"], 0, "old")
    assert headline(answer).startswith("old is the only variant shown to be within your limits: new is 2.00x faster")
    assert headline(answer).endswith("(1 of 24 lost, 0 gained); the limit accuracy=1% is unclear for new")
    words = words_of(answer, everything=True)
    assert "gate passed, but a limit is unclear" in words and not re.search("worse|--rounds|--budget", words)
    assert judged(*runs(), limit="accuracy=1%", fail_on_unclear=True).exit_code == 1

    needed = int(re.search(r"about (\d+) examples would settle it", words)[1])
    assert statuses(judged(*runs(needed // 24 + 1), limit="accuracy=1%")) == ["failed"]
    assert statuses(judged(*runs(needed // 48), limit="accuracy=1%")) == ["unclear"]
    assert re.search(r"1 of 24 lost, 0 gained; about [\d,]+ examples would settle it", words_of(judged(*runs())))


def test_a_figure_within_an_unclear_limit_can_win_but_is_not_called_within_it():
    answer = judged(scored("old", 200, 50), scored("new", 100, 50), limit="accuracy=1%")
    assert (statuses(answer), answer.best.label) == (["unclear"], "new")
    assert headline(answer).endswith("(none of 50 changed); the limit accuracy=1% is unclear for new")
    assert re.search(r"^new .* 90.0% unclear +unclear$", text_of(answer), re.M)


def test_the_plot_shows_that_a_scores_interval_crosses_its_limit():
    from matplotlib.figure import Figure

    answer = judged(scored("a", 200, 100), scored("b", 100, 100, lost=1), limit="accuracy=2%")
    plots.trade_off(answer.rankings[0], ReportOptions()).draw(figure := Figure())
    (limit,) = (line for line in figure.axes[0].lines if line.get_label() == "accuracy=2%")
    (low, gain), (high, _) = figure.axes[0].collections[-1].get_segments()[0]
    assert low < limit.get_xdata()[0] == pytest.approx(0.882) and high > 0.89 and gain == pytest.approx(2)


def test_a_tie_is_not_said_to_be_within_an_unclear_limit():
    answer = judged(scored("a", 100, 50), scored("b", 100, 50), limit="accuracy=1%")
    assert headline(answer).startswith("a and b tie: b is as fast and loses at most")
    assert "95% intervals, margin" in words_of(answer)


def test_a_distance_from_the_baseline_is_no_objection_beside_the_users_examples():
    def words(*runs, **gate):
        comparison = compare_runs(*together(*runs))
        rows = [*comparison.rows, Row("default", OUTPUT_ERROR, 0, 0.1, "worse")]
        return words_of(judge_comparisons(Gate.parse(**gate), [replace(comparison, rows=rows)]))

    assert "quality is worse in output_error" in words(variant("a", 200), variant("b", 100), limit="accuracy=5%")
    assert "quality is worse" not in words(scored("a", 200), scored("b", 100), limit="accuracy=5%")


def test_a_large_loss_does_not_pass_for_want_of_examples():
    answer = judged(scored("old", 200, 10), scored("new", 100, 10, lost=2), limit="accuracy=1%")
    assert (statuses(answer), answer.exit_code) == (["unjudged"], 3)
    assert "accuracy=1% looks unmet, but is unclear" in words_of(answer)


@pytest.mark.parametrize(
    ("floor", "status"), [(0.85, "passed"), (0.89, "unclear"), (0.91, "unclear"), (0.95, "failed")]
)
def test_a_floor_is_held_against_the_variants_own_interval(floor, status):
    limit = f"accuracy>={floor}"
    assert statuses(judged(scored("old", 200), scored("new", 100), limit=limit)) == [status]
    lone = analyze([scored("new", 100)], Gate.parse(limit=limit))
    title = answer_report(lone, ReportOptions()).headline
    assert statuses(lone) == [status] and "accuracy 90.0% [" in title
    assert title.endswith(f"; the limit {limit} is unclear") == (status == "unclear")


@pytest.mark.parametrize(
    ("row", "limit", "status"),
    [
        (Row(None, DIVERGENCE, 0, 0.019, "same", candidate_low=0.015, candidate_high=0.023), "<=0.02", "unclear"),
        (Row(None, DIVERGENCE, 0, 0.021, "same", candidate_low=0.015, candidate_high=0.027), "<=0.02", "unclear"),
        (Row(None, DIVERGENCE, 0, 0.03, "same", candidate_low=0.015, candidate_high=0.045), "<=0.02", "unjudged"),
        (Row(None, DIVERGENCE, 0, 0.03, "same", candidate_low=0.025, candidate_high=0.035), "<=0.02", "failed"),
        (Row(None, TOP1_AGREEMENT, 1, 0.9, "same", candidate_low=0.84, candidate_high=0.96), ">=0.95", "unjudged"),
        (Row(None, TOP1_AGREEMENT, 1, 1, "same", candidate_low=0.95, candidate_high=1), ">=0.95", "passed"),
        (Row(None, DIVERGENCE, 20, 20.8, "worse", 1 / 1.04, 1 / 1.07, 1 / 1.03), "=5%", "unclear"),
        (Row(None, DIVERGENCE, 20, 20.8, "worse", 1 / 1.04, 1 / 1.07, 1 / 1.03), "=8%", "passed"),
        (Row(None, Metric("load_s", "setup"), 20, 20.8, "worse", 1 / 1.04, 1 / 1.07, 1 / 1.03), "=5%", "passed"),
    ],
)
def test_every_limit_on_quality_is_held_against_its_interval(row, limit, status):
    comparison = replace(compare_runs(made_up("a"), made_up("b")), rows=[row])
    (item,) = Checklist(Gate.parse(limit=row.metric.name + limit), comparison).items()
    assert item.status == status
    if status in ("unclear", "unjudged"):
        assert re.search(r"is unclear: .* \[.*, .*\]$", reason_text(item.reason))


def test_a_figure_that_keeps_the_users_limit_is_not_called_worse():
    def runs():
        return scored("old", 200), scored("new", 100, lost=40)

    assert "worse" in text_of(judged(*runs()))
    answer = judged(*runs(), limit="accuracy=10%")
    assert "85.4% within limit" in text_of(answer) and "loses 2.9 to 6.2 points" in headline(answer)
    for text in (text_of(answer, everything=True), text_of(answer, "markdown"), *describe(answer).values()):
        assert "worse" not in text
    assert "85.4% worse" in text_of(judge_comparisons(Gate(), answer.comparisons))  # the limit is not remembered
    # A gate that takes the verdict fails on it, so the table must still show it.
    gated = judged(*runs(), limit="accuracy=10%", fail_on_regression=True, metric="accuracy")
    assert gated.exit_code == 1 and "85.4% worse" in text_of(gated)
    assert "accuracy is worse: -4.6 points [" in text_of(gated)


def test_that_holds_for_other_metrics_too():
    def text(**gate):
        return text_of(judged(variant("old", 100, cases="ab"), variant("new", 105, 0.8, cases="ab"), **gate))

    assert "worse" not in text(limit=["latency_ms=10%", "accuracy>=0.7"])
    assert re.search(r"^new .* within limit .* 0.800 worse", text(limit="latency_ms=10%"), re.M)
    assert re.search(r"^new .* worse .* 0.800 within limit", text(limit=["latency_ms=3%", "accuracy>=0.7"]), re.M)


def test_a_winner_without_a_score_is_not_said_to_keep_its_quality():
    old = with_scores(variant("old", 200), [1, 0], replace(ACCURACY, name="solved"))
    assert headline(judged(old, variant("new", 100))).endswith("than old, solved not measured")


def test_the_headline_of_a_search_has_the_trade_and_the_unclear_limit():
    runs = scored("default", 200, 100), scored("quick", 100, 100, lost=1, gained=1), scored("slow", 300, 100)
    for run, outcome in zip(runs, ("behind", "best", "behind"), strict=True):
        run.tuned = TuningRecord("latency_ms", TuningLimits([Limit.parse("accuracy=2%")]), outcome, is_confirmed=True)
    answer = judged(*runs)
    assert headline(answer).startswith("quick is the fastest: 2.00x faster than the baseline")
    assert headline(answer).endswith("(1 of 100 lost, 1 gained); the limit accuracy=2% is unclear for quick")
    assert re.search(r"quick: accuracy=2% is unclear: .* examples would settle it", words_of(answer))


def test_an_embeddings_worst_input_and_neighbors_show_beside_any_limit():
    comparison = compare_runs(*together(made_up("old"), made_up("new")))
    rows = [Row(None, OUTPUT_COSINE_MIN, 1, 0.958, "worse"), Row(None, NEIGHBOR_AGREEMENT, 1, 0.923, "same")]
    answer = judge_comparisons(Gate.parse(limit="latency_ms=5%"), [replace(comparison, rows=comparison.rows + rows)])
    assert "new: output_cosine_min 0.958 worse, neighbor_agreement 92.3% same" in words_of(answer)


def with_hostile_texts():
    old, new = scored("old", 200, 30), scored("new", 100, 30, lost=2, gained=1)
    for run in (old, new):
        example = run.scores["accuracy"].examples[1]
        example.input = HOSTILE + " and a long review" * 15
        example.answer = f"<b>{run.name}</b>\n{'x' * 200}"
    return old, new


def test_the_page_shows_each_changed_example_as_text(monkeypatch):
    answer = judged(*with_hostile_texts())
    (table,) = changed.changed_section(answer).tables
    assert list(table.header) == ["change", "example", "input", "label", "answer of old", "answer of new"]
    assert [row[:2] for row in table.rows] == [("lost", "line 1"), ("lost", "line 2"), ("gained", "line 28")]
    assert table.rows[2][2:] == ("text 27", "yes", "no", "yes")
    monkeypatch.setattr("benchtrack.report.render.as_svg", lambda picture: "")  # drawing takes seconds
    page = text_of(answer, "html")
    assert "<b>" not in page and "<img" not in page and "<b>new</b>" in html.unescape(page)
    assert "text 27" not in text_of(answer, "markdown")  # a pull request's comment gets none of the user's data

    monkeypatch.setattr(changed, "_MAX_ON_PAGE", 2)
    section = changed.changed_section(answer)
    assert len(section.tables[0].rows) == 2 and "the worst 2 of 3" in section.facts[0].text


def test_a_cases_own_graded_scores_are_shown_without_empty_columns():
    runs = made_up("old"), made_up("new")
    for run, scores in zip(runs, ([0.5, 0.25, 1], [0.5, 0.75, 0.75]), strict=True):
        run.definitions.append(Metric("loss", "quality", headline=True))
        examples = [ScoredExample(str(index), score, place=f"#{index}") for index, score in enumerate(scores)]
        run.cases[0].scores["loss"] = Scores("evaluate", examples)
        run.cases[0].metrics["loss"] = sum(scores) / 3
    (table,) = changed.changed_section(judged(*runs)).tables
    assert table.rows == [("worse", "#1", "0.250 -> 0.750"), ("better", "#2", "1 -> 0.750")]


def test_the_parent_and_each_candidate_get_their_table(tmp_path):
    runs = scored("a", 100, 30), scored("b", 100, 30, lost=1), scored("c", 100, 30), scored("d", 100, 30, gained=1)
    path = tmp_path / "out.json"
    ResultWriter(path, Progress(), lambda run: run).write_artifacts(None, judged(*runs), [[]] * 4)

    def records(key):
        table = json.loads((artifact_folder(path, key) / "changed.table.json").read_text())
        return [dict(zip(table["columns"], row, strict=True)) for row in table["data"]]

    lost, gained = records(runs[0].invocation.id)
    assert (records(runs[1].key), records(runs[2].key), records(runs[3].key)) == ([lost], [], [gained])
    texts = {"place": "line 1", "input": "text 0", "label": "yes", "baseline_answer": "yes", "candidate_answer": "no"}
    assert lost.items() >= (texts | {"change": "lost", "candidate": "b", "candidate_score": 0}).items()
    assert changed.changed_table(judge(Gate(), [(made_up("a"), made_up("b"))]).comparisons) is None


def test_compare_attaches_the_table_of_stored_runs(cli, store, monkeypatch):
    monkeypatch.setattr("benchtrack.report.render.as_svg", lambda picture: "")
    (old,), (new,) = (upload(cli, run) for run in (scored("old", 200, 30), scored("new", 100, 30, lost=2)))
    for _ in range(2):  # the second adds nothing
        assert "2 of 30 lost" in cli("compare", new, "--baseline", old, "--log").out
    (listed,) = json.loads(store.get_run(new).data.tags["mlflow.loggedArtifacts"])
    assert listed == {"path": f"reports/against-{old[:8]}/changed.table.json", "type": "table"}
    assert len(json.loads(Path(store.download_artifacts(new, listed["path"])).read_text())["data"]) == 2
