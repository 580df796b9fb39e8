"""Two runs' scores pair by example, and every command judges their difference alike."""

import csv
import io
import random
from dataclasses import replace

import mlflow
import pytest
from scored_runs import answers, scored_run
from support import made_up, together, upload

from benchtrack.analysis.answer import judge
from benchtrack.analysis.bisection import Search, SkipKind
from benchtrack.analysis.comparison import compare_runs
from benchtrack.analysis.history import BreakFinder
from benchtrack.analysis.scores import changed_examples
from benchtrack.analysis.series import BEGINNING, find_series
from benchtrack.analysis.settling import answers as settled
from benchtrack.analysis.settling import criteria_of, required_budget
from benchtrack.report.bisection import Bisection, Commit, places_shown
from benchtrack.report.notes import comparison_notes
from benchtrack.report.reasons import row_reason_text
from benchtrack.results.codec import dump_runs, load_runs
from benchtrack.results.result import ScoredExample, Scores
from benchtrack.results.row import NoneRight, ScoresNotPaired
from benchtrack.spec.gate import Gate, Limit
from benchtrack.spec.metric import ACCURACY, WORD_ERROR_RATE

TESTED = Gate(fail_on_regression=True, metric=["accuracy"])


def pair(before, after, **options):
    return together(scored_run("old", before, **options), scored_run("new", after, **options))


def scored_row(comparison):
    (row,) = (row for row in comparison.rows if row.estimates)
    return row


def row_of(before, after, **options):
    return scored_row(compare_runs(*pair(before, after, **options)))


def weighted(*examples):
    return Scores("words", [ScoredExample(str(index), *example) for index, example in enumerate(examples)])


@pytest.mark.parametrize(
    ("examples", "wrong_before", "wrong_after", "verdict"),
    [
        (24, (), (), "unclear"),
        (24, (), {3}, "unclear"),
        (24, (), range(8), "worse"),
        (24, range(8), (), "better"),
        (872, range(78), range(2, 81), "same"),
        (872, range(78), range(2, 98), "unclear"),
        (872, range(78), range(2, 120), "worse"),
    ],
)
@pytest.mark.parametrize("case", [None, "default"])
def test_the_verdict_follows_the_examples_that_changed(examples, wrong_before, wrong_after, verdict, case):
    comparison = compare_runs(*pair(answers(examples, wrong_before), answers(examples, wrong_after), case=case))
    row = scored_row(comparison)
    lost, gained = len({*wrong_after} - {*wrong_before}), len({*wrong_before} - {*wrong_after})
    assert (row.case, row.verdict, row.lost, row.gained, row.examples) == (case, verdict, lost, gained, examples)
    assert row.difference_low < row.difference == pytest.approx((gained - lost) / examples)
    assert row.difference < row.difference_high and row.ratio is None and row.rounds_to_settle is None
    assert (row.examples_to_settle is not None) == (verdict == "unclear")
    assert all(mean.metric != ACCURACY for mean in comparison.means)


def test_the_examples_that_would_settle_a_verdict_or_a_limit_do():
    row = row_of(answers(24), answers(24, {0}))

    def at_the_same_rate(examples):
        return row_of(answers(examples), answers(examples, range(examples // 24)))

    whole = row.examples_to_settle // 24 * 24
    assert [at_the_same_rate(count).verdict for count in (whole - 24, whole + 24)] == ["unclear", "worse"]
    for is_relative in (True, False):
        whole = row.examples_to_clear(0.93, is_relative) // 24 * 24
        lows = [at_the_same_rate(count).ends_for_limit(is_relative)[0] for count in (whole - 24, whole + 24)]
        assert lows[0] < 0.93 < lows[1]


def test_the_order_of_the_examples_does_not_matter():
    shuffled = random.Random(0).sample(range(100), 100)
    before = answers(100, range(10))
    assert row_of(before, answers(shuffled, range(1, 13))) == row_of(before, answers(100, range(1, 13)))


def test_copies_of_examples_do_not_narrow_the_interval():
    comparison = compare_runs(*pair(answers([*range(24)] * 50), answers([*range(24)] * 50, {0})))
    row, once = scored_row(comparison), row_of(answers(24), answers(24, {0}))
    assert (row.verdict, row.lost, row.examples) == ("unclear", 50, 1200)
    assert (row.difference_low, row.candidate_low) == pytest.approx((once.difference_low, once.candidate_low))
    assert any("1,176 of the 1,200 examples repeat" in note for note in comparison_notes(comparison))


def test_runs_of_other_files_compare_on_the_examples_that_both_have():
    comparison = compare_runs(*pair(answers(400, {0, 1}), answers(range(1, 500), {1, *range(400, 500)})))
    row = scored_row(comparison)
    assert (row.verdict, row.examples, row.unpaired_examples, row.difference) == ("same", 399, 101, 0)
    assert row.baseline == row.candidate == 398 / 399
    assert any("399 examples that both runs have" in note and "101" in note for note in comparison_notes(comparison))


@pytest.mark.parametrize("gate", [TESTED, Gate(limit=[Limit.parse("accuracy=5%")])], ids=["verdict", "limit"])
def test_an_evaluate_that_leaves_out_its_failures_passes_no_gate(gate):
    before = answers(500, scorer="evaluate")
    answer = judge(gate, [pair(before, answers(300, scorer="evaluate"))])
    assert (scored_row(answer.comparisons[0]).difference, answer.exit_code) == (None, 3)
    assert "leaves out 200 of the baseline's" in row_reason_text(scored_row(answer.comparisons[0]).reason)
    assert judge(gate, [pair(before, answers(600, scorer="evaluate"))]).exit_code == 0


def test_a_floor_is_held_against_all_examples_of_the_candidate():
    runs = pair(answers(400), answers(500, range(400, 500)))
    answer = judge(Gate(limit=[Limit.parse("accuracy>=0.9")]), [runs])
    assert answer.exit_code == 1 and answer.gate.items[0].reason.row.limit_check.figure == 0.8


@pytest.mark.parametrize("after", [answers(range(500, 1000)), answers(500, scorer="contains")], ids=["file", "scorer"])
@pytest.mark.parametrize("gate", [TESTED, Gate(limit=[Limit.parse("accuracy=5%")])], ids=["verdict", "limit"])
def test_scores_that_do_not_pair_have_no_verdict_and_pass_no_gate(after, gate):
    answer = judge(gate, [pair(answers(500), after)])
    row = scored_row(answer.comparisons[0])
    assert (row.verdict, row.difference, row.reason) == (
        "unclear",
        None,
        ScoresNotPaired("accuracy", "label", after.scorer),
    )
    assert answer.exit_code == 3


@pytest.mark.parametrize("gate", [TESTED, Gate(limit=[Limit.parse("accuracy=5%")])], ids=["verdict", "limit"])
def test_runs_that_get_nothing_right_pass_no_gate(gate):
    answer = judge(gate, [pair(answers(500, range(500)), answers(500, range(500)))])
    assert scored_row(answer.comparisons[0]).reason == NoneRight("accuracy") and answer.exit_code == 3


def test_a_gain_over_a_baseline_that_gets_nothing_right_has_a_verdict_and_keeps_no_limit():
    answer = judge(Gate(limit=[Limit.parse("accuracy=5%")]), [pair(answers(500, range(500)), answers(500))])
    assert scored_row(answer.comparisons[0]).verdict == "better" and answer.exit_code == 3


def test_a_baseline_without_scores_leaves_the_candidate_its_own_interval():
    row = scored_row(compare_runs(made_up("old"), scored_run("new", answers(24, {0}))))
    assert (row.verdict, row.lost, row.ends_for_limit(True)) == ("missing", None, None)
    assert row.ends_for_limit(False) == pytest.approx((0.798, 0.993), abs=1e-3)


def test_an_error_rate_is_weighted_and_a_rise_is_a_loss():
    runs = pair(weighted(*[(0.1, 30), (0, 10)] * 100), weighted(*[(0.3, 30), (0, 10)] * 100), metric=WORD_ERROR_RATE)
    row = scored_row(compare_runs(*runs))
    assert (row.verdict, row.lost, row.gained) == ("worse", 100, 0) and row.difference == pytest.approx(0.15)


def test_the_difference_is_that_of_the_figures_also_where_the_weights_differ():
    row = row_of(weighted(*[(1, 1), (0, 1)] * 200), weighted(*[(1, 1), (0, 3)] * 200))
    assert (row.baseline, row.candidate, row.difference) == pytest.approx((0.5, 0.25, -0.25)) and row.verdict == "worse"


def test_the_changed_examples_come_with_the_largest_loss_first():
    runs = pair(
        weighted((0, 1), (0, 1), (1, 1), (0, 10)), weighted((1, 1), (0, 1), (0, 1), (0.5, 10)), metric=WORD_ERROR_RATE
    )
    assert [one.candidate.id for one in changed_examples(*runs, WORD_ERROR_RATE)] == ["3", "0", "2"]


def test_scores_without_a_direction_have_a_difference_and_no_verdict():
    answer = judge(TESTED, [pair(answers(500), answers(500, range(100)), metric=replace(ACCURACY, better=None))])
    row = scored_row(answer.comparisons[0])
    assert (row.verdict, row.difference, answer.exit_code) == ("unclear", -0.2, 3)


def test_a_gate_corrects_the_interval_only_where_it_tests_the_verdict():
    runs = pair(answers(500), answers(500, range(22)), cases=[f"n={n}" for n in range(20)])
    alone = scored_row(compare_runs(*runs))
    beside = judge(Gate(fail_on_regression=True, limit=[Limit.parse("accuracy=2%")]), [runs])
    assert scored_row(beside.comparisons[0]) == alone and alone.verdict == "worse" and beside.exit_code == 1
    tested = judge(TESTED, [runs])
    assert tested.gate.rows_tested == 21 and scored_row(tested.comparisons[0]).difference_high > alone.difference_high


@pytest.mark.parametrize("gate", [TESTED, Gate(metric=["accuracy"]), Gate(limit=[Limit.parse("accuracy=1%")])])
def test_no_run_waits_for_an_unclear_accuracy_and_none_is_advised(gate):
    runs = pair(answers(24), answers(24, {0}))
    comparison = compare_runs(*runs)
    assert scored_row(comparison).verdict == "unclear" and required_budget(gate, comparison) is None
    assert settled(runs, [1], gate, criteria_of(gate, runs)) == {1: True}


@pytest.mark.parametrize("scores", [Scores("label", []), weighted((1, 0)), weighted((1, 2), (0, -1))])
def test_a_file_whose_scores_have_no_mean_is_refused(scores):
    with pytest.raises(ValueError, match=r"runs\[0\] has scores of accuracy without any example, or with a weight"):
        load_runs(dump_runs([made_up(scores={"accuracy": scores})]))


def test_a_store_has_the_paired_figures_and_compare_pairs_its_runs_later(cli):
    before, after = answers(872, range(78)), answers(872, range(2, 81))
    old, new = upload(cli, *pair(before, after))
    expected = {"difference": -1 / 872, "difference_low": -0.00879, "difference_high": 0.00651, "lost": 3, "gained": 2}
    logged = mlflow.MlflowClient().get_run(new).data.metrics
    assert {key: logged[f"accuracy_{key}"] for key in expected} == pytest.approx(expected, abs=2e-5)
    assert logged["accuracy_low"] < logged["accuracy"] == 793 / 872 < logged["accuracy_high"]

    (later,) = upload(cli, scored_run("later", after))
    command = "compare", later, "--baseline", old, "--format"
    rows = {row["metric"]: row for row in cli(*command, "json").json()["comparisons"][0]["rows"]}
    assert {key: rows["accuracy"][key] for key in expected} == pytest.approx(expected, abs=2e-5)
    assert "lost" not in rows["latency_ms"]
    records = {record["metric"]: record for record in csv.DictReader(io.StringIO(cli(*command, "csv").out))}
    assert {key: float(records["accuracy"][key]) for key in expected} == pytest.approx(expected, abs=2e-5)
    assert records["latency_ms"]["lost"] == ""


def history(*levels, case=None):
    """Each level is the scores of six runs in a row."""
    runs = [scored_run("nightly", scores, case=case) for scores in levels for _ in range(6)]
    return runs, find_series(runs, ACCURACY, [case], 0.02)


@pytest.mark.parametrize("case", [None, "default"])
def test_a_history_does_not_take_one_example_for_a_regression_however_often_it_repeats(case):
    _, (series,) = history(answers(24), answers(24, {0}), case=case)
    assert [(change.row.verdict, change.row.lost) for change in series.changes] == [("unclear", 1)]
    assert not series.regressions_after()
    _, (series,) = history(answers(500), answers(500, range(40)), case=case)
    assert series.regressions_after() == 1 and series.changes[0].row.difference == pytest.approx(-0.08)


def test_a_history_adds_up_the_steps_that_are_too_small_alone():
    _, (series,) = history(*(answers(100, range(wrong)) for wrong in (0, 5, 10)))
    assert [(one.row.verdict, one.row.lost) for one in series.changes] == [("unclear", 5), ("worse", 10)]


def test_a_history_takes_harder_examples_for_no_regression_and_finds_one_behind_them():
    for lost, losses in ((0, []), (40, [40])):
        runs, series = history(answers(300), answers(500, {*range(lost), *range(300, 500)}))
        assert len(series) == 2 and not any(one.changes for one in series)
        assert [one.loss.lost for one in BreakFinder(runs, series, ACCURACY, 0.02).breaks_after(BEGINNING)] == losses


def test_a_history_passes_no_gate_on_a_large_loss_that_is_unclear(cli):
    for wrong in (0, 0, 0, 4, 4, 4):
        upload(cli, scored_run("nightly", answers(24, range(wrong))))
    command = "history", "accuracy", "--fail-on-regression", "--format", "json"
    found = cli(*command, code=3).json()
    assert [(change["verdict"], change["lost"]) for change in found["changes"]] == [("unclear", 4)]
    assert "examples would tell" in found["gate"]["summary"]
    for _ in range(2):
        upload(cli, scored_run("nightly", answers(30, range(4))))
    assert "where the examples changed" in cli(*command, code=3).json()["gate"]["summary"]


def bisection(scores_at):
    """Searches 16 commits. As in a real step, the runs have no scores until their rounds have ended."""

    def measure(purpose, places, is_answered, middle=None):
        runs = together(*(scored_run(str(place), scores_at(place)) for place in places))
        assert is_answered([replace(run, scores={}, metrics={}) for run in runs])
        return runs

    result = Search(16, measure, Gate(metric=["accuracy"])).run()
    commits = {place: Commit(f"{place:040}", "a commit") for place in places_shown(result, 16)}
    return Bisection(result, commits, 0.02, "good", "bad", began_before_good=False)


def test_bisect_names_the_commit_that_lost_the_examples_and_not_one_that_flipped_one():
    found = bisection(
        lambda place: answers(200, range((place >= 3) + 30 * (place >= 11)), "other" if place == 7 else "label")
    )
    assert [(one.good, one.bad) for one in found.result.culprits] == [(10, 11)]
    assert found.result.skipped[7].kind is SkipKind.OTHER_EXAMPLES and found.to_dict()["commits"][0]["lost"] == 30


def test_bisect_asks_for_examples_where_the_ends_are_unclear():
    found = bisection(lambda place: answers(24, range(place >= 3))).to_dict()
    needed = found["ends"]["examples_to_settle"]
    assert found["verdict"] == "unclear" and found["notes"] == [
        f"about {needed} examples or another --margin may settle it"
    ]
