"""`tune` with labelled examples: which variants it scores, when, and what the scores decide."""

import os
from dataclasses import replace

import pytest
import scripted_bench
from scripted_bench import FOREVER, Answers, Call
from support import runs_in, write

import benchtrack
from benchtrack.models.hub import weight_stamps
from benchtrack.spec.example import Example
from benchtrack.spec.metric import ACCURACY
from benchtrack.workloads.custom import WORKLOAD, Custom
from benchtrack.workloads.options.example_options import DEFAULT_LIMITS

EXAMPLES = [Example(f"line {number}", f"text {number}", "yes") for number in range(1000)]


@pytest.fixture
def scored():
    """Returns the list to which each variant's `ms` is added when it is asked for its answers."""
    return []


@pytest.fixture
def launcher(monkeypatch, scored):
    """Gives the `custom` workload examples, as `forward` and `inference` have them."""

    def answer(at, ms, wrong=100, scoring_s=1, **others):
        scored.append(ms)
        if wrong == "fails":
            raise ValueError("it broke")
        if wrong == "ctrl-c":
            raise KeyboardInterrupt
        return Answers(wrong, FOREVER if scoring_s == "hangs" else 1000 * scoring_s)

    worker = Custom.worker
    metrics = (*WORKLOAD.metrics, ACCURACY)
    monkeypatch.setattr(Custom, "worker", lambda *given: replace(worker(*given), examples=EXAMPLES))
    monkeypatch.setattr(Custom, "metrics", property(lambda workload: metrics))
    monkeypatch.setitem(vars(WORKLOAD), "default_quality_limits", (*DEFAULT_LIMITS, "output_error<=0.02"))
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *given, **named: None)
    launcher = scripted_bench.install(monkeypatch, lambda at, ms, mib=0, **others: Call(ms, mib))
    launcher.answer = answer
    return launcher


@pytest.fixture
def tune(launcher):
    def search(*variants, **options):
        options = {"no_track": True, "output": "out.json", "device": "cpu", "threads": 1, **options}
        return benchtrack.tune("custom", target="t.py", variant=list(variants), **options)

    return search


def records():
    return {run["config"]["set.ms"]: run["tuned"] for run in runs_in("out.json")}


def outcomes():
    return {ms: record["outcome"] for ms, record in records().items()}


def test_it_scores_the_baseline_and_each_leader_once_and_no_loser(tune, scored, cli):
    found = tune(
        "ms=300", "ms=100;wrong=200", "ms=200", "ms=250", "ms=600", "ms=50;mib=80", limit="peak_memory_mib<=40"
    )
    assert scored == [300, 100, 200]
    assert outcomes() == {300: "behind", 100: "ruled out", 200: "best", 250: "behind", 600: "behind", 50: "ruled out"}
    assert records()[100]["reason"] == "accuracy=1% is not met"
    assert "accuracy=1% (the default" in repr(found) and "unclear" not in found.to_dict()["summary"]
    within = {entry["name"]: entry["within_limits"] for entry in found.to_dict()["ranking"]}
    assert (within["ms=200"], within["ms=250"], within["ms=100 wrong=200"]) == (True, None, False)

    later = cli("compare", "out.json", "--limit", "accuracy=20%", "--format", "json", code=3).json()
    assert {item["status"] for item in later["gate"]["items"] if item["candidate"] == "ms=250"} == {"unjudged"}


def test_the_figure_decides_where_the_interval_crosses_the_limit_and_the_headline_says_so(tune):
    found = tune("ms=300", "ms=100;wrong=110", "ms=200;wrong=108", limit="accuracy=1%")
    assert outcomes() == {300: "behind", 100: "ruled out", 200: "best"}
    assert records()[100]["limited_by"] == "accuracy" and "unclear" in found.to_dict()["summary"]


def test_a_baseline_that_is_the_only_one_scored_shows_its_accuracy_and_says_nothing_of_the_others(tune, scored, cli):
    found = tune("ms=100", "ms=300", limit="accuracy=2%")
    assert scored == [100] and "90.0%" in repr(found)
    later = cli("compare", "out.json", "--limit", "accuracy=2%", code=3)
    assert later.out.startswith("ms=100 is the only variant shown to be within your limits")


def test_a_floor_can_rule_the_baseline_out(tune):
    tune("ms=100", "ms=200;wrong=10", "ms=150;wrong=90", limit="accuracy>=0.95")
    assert outcomes() == {100: "ruled out", 200: "best", 150: "ruled out"}


def test_under_another_limit_on_quality_only_the_winner_is_scored_and_its_score_decides_nothing(tune, scored):
    found = tune("ms=300", "ms=200", "ms=250", "ms=100;wrong=500", limit="output_error<=0.1")
    assert scored == [300, 100] and outcomes()[100] == "best" and "accuracy" in found.to_dict()["summary"]


def test_a_baseline_without_a_right_answer_gives_no_limit_on_accuracy(tune):
    tune("ms=300;wrong=1000", "ms=200;wrong=1000")
    assert records()[300]["limits"] == ["output_error<=0.02"]


@pytest.mark.parametrize(("wrong", "cause"), [("fails", "it broke"), (1000, "gets no example right")])
def test_a_baseline_whose_scores_can_judge_nothing_ends_the_search(tune, scored, wrong, cause):
    with pytest.raises(benchtrack.WorkFailed, match=f"no variant can be held to accuracy=2%.* {cause}"):
        tune(f"ms=300;wrong={wrong}", "ms=200", "ms=100", limit="accuracy=2%")
    assert scored == [300] and runs_in("out.json")


def test_accuracy_as_the_goal_scores_all_that_are_within_the_limits(tune, scored, launcher):
    options = {"goal": "accuracy", "limit": ["peak_memory_mib<=40", "accuracy>=0.5"]}
    found = tune("ms=100", "ms=200;wrong=10", "ms=150;wrong=60", "ms=50;mib=80", **options)
    assert sorted(scored) == [100, 150, 200] and found.best == "ms=200 wrong=10"
    assert launcher.clock.monotonic() < 60  # more rounds would add nothing


@pytest.mark.parametrize(("trouble", "outcome"), [("wrong=fails", "ruled out"), ("scoring_s=hangs", "open")])
def test_a_leader_that_gets_no_scores_yields_to_the_next(tune, launcher, trouble, outcome):
    tune("ms=300", f"ms=100;{trouble}", "ms=200", budget=200)
    assert outcomes() == {300: "behind", 100: outcome, 200: "best"} and launcher.clock.monotonic() < 200
    assert records()[100]["reason"].endswith("its examples were not scored")


def test_the_budget_holds_and_an_unscored_leader_is_not_the_answer(tune, launcher):
    found = tune("ms=300;scoring_s=60", "ms=100;scoring_s=60", budget=100)
    assert outcomes() == {300: "best", 100: "open"} and launcher.clock.monotonic() <= 100
    assert "ran out of time" in found.to_dict()["summary"]


def test_a_budget_that_is_too_short_for_the_baselines_answers_says_so(tune, launcher):
    with pytest.raises(benchtrack.WorkFailed, match="before the baseline had answered all examples"):
        tune("ms=300;scoring_s=500", "ms=100", budget=100)
    assert launcher.clock.monotonic() <= 100


def test_after_ctrl_c_the_best_so_far_is_one_that_was_scored(tune):
    found = tune("ms=300", "ms=200", "ms=250", "ms=100;wrong=ctrl-c")
    assert found.error and outcomes()[200] == "best" and outcomes()[100] == "open"


def test_a_stand_in_for_a_failed_baseline_is_scored_first(tune, launcher, scored):
    launcher.script = lambda at, ms, **others: 1 / 0 if ms == 300 else ms
    tune("ms=300", "ms=200", "ms=100;wrong=300", "ms=150")
    assert scored[0] == 200 and (outcomes()[100], outcomes()[150]) == ("ruled out", "best")


def test_a_model_that_has_changed_since_it_was_timed_gets_no_scores(launcher, cli, monkeypatch):
    # `custom` has no --model.
    monkeypatch.setattr("benchtrack.runner.variant_run.weight_stamps", lambda model: weight_stamps("model"))
    os.mkdir("model")
    weights = write("model/model.safetensors", "trained")

    def answer(at, **others):
        write(weights, "trained further")
        return Answers()

    launcher.answer = answer
    first, second = cli.measure("custom", "--target", "t.py", "--set", "ms=20,40", "--rounds", 1)
    assert first["metrics"]["accuracy"] == 1 and "accuracy" not in second["metrics"]
    assert "files have changed since it was timed" in second["notes"][-1]
