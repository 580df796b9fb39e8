"""Calls that are only sometimes slow count, and the machine's stalls do not."""

import math
import random
import statistics

import pytest
import scripted_bench
from hypothesis import given
from hypothesis import strategies as st
from scripted_bench import Call
from support import made_up, together

from benchtrack.analysis.comparison import compare_runs
from benchtrack.analysis.figures import summarize
from benchtrack.analysis.gate import apply_gate
from benchtrack.instruments.interference.counters import InterferenceCounters
from benchtrack.report.gate import gap_lines, warning_lines
from benchtrack.results.result import DisturbedSample
from benchtrack.spec.gate import Gate
from benchtrack.stats import intervals
from benchtrack.workloads.registry import find_workload


def every_twentieth(at, slow=0, ms=20):
    return 21 * ms if slow and at.call % 20 == 19 else ms


@pytest.fixture
def run(cli, monkeypatch):
    launcher = scripted_bench.install(monkeypatch)

    def measure(*words, script=every_twentieth, code=0):
        launcher.script = script
        return cli.measure("custom", "--target", "t.py", *words, code=code)

    return measure


def counts(run):
    return list(map(len, run["cases"][0]["samples"]["latency_ms"]))


def sampled(name, rounds, metric="latency_ms", workload="custom"):
    run = made_up(name, rounds=len(rounds), definitions=list(find_workload(workload).metrics))
    run.workload = workload
    run.cases[0].samples = {metric: rounds}
    return summarize(run)


def with_slow(*per_round, usual=20.0, slow=420.0):
    """Returns rounds of 40 samples, after three that count as warm-up."""
    return [[usual] * (43 - count) + [slow] * count for count in per_round]


def test_a_call_that_short_rounds_never_reach_fails_the_gate(cli, run):
    _, slow = run("--set", "slow=0,1", "--fail-on-regression", code=1)
    assert counts(slow)[:4] == [10, 10, 10, 50] and slow["stopped"] == "settled"
    assert slow["cases"][0]["metrics"]["latency_ms"] == 20
    assert "slower on average" in cli.last.out.splitlines()[0] and "latency_mean_ms is 1." in cli.last.out


def test_it_is_no_tie_without_a_gate_and_losing_the_slow_calls_is_a_gain(cli, run):
    run("--set", "slow=0,1")
    assert " tie" not in cli.last.out and "slower on average" in cli.last.out
    run("--set", "slow=1,0", "--fail-on-regression")
    assert "faster on average" in cli.last.out.splitlines()[0]


def test_lone_runs_see_enough_of_them_for_a_later_comparison(cli, run, tmp_path):
    (old,) = run()
    (tmp_path / "out.json").rename("old.json")
    (new,) = run("--set", "slow=1")
    assert counts(old) == [10, 10, 10, 50, 10] and counts(new) == [10] * 3 + [50] * 5
    assert "latency_mean_ms" in cli("compare", "out.json", "--baseline", "old.json", "--fail-on-regression", code=1).out


def test_slow_work_gets_a_long_round_only_where_it_would_tie_or_pass(run):
    assert counts(run("--set", "ms=2000,3000")[1]) == counts(run("--set", "ms=3000,2000")[1]) == [10] * 4
    *short, long = counts(run("--set", "ms=2000,2001")[1])
    assert short == [10] * 4 and 25 <= long < 50


def test_a_gate_passes_only_after_enough_samples_to_meet_a_random_slow_call(run):
    assert counts(run("--set", "ms=30,20", "--fail-on-regression")[1]) == [10, 10, 10, 50, 50]
    *short, long, longer = counts(run("--set", "ms=3000,2000", "--fail-on-regression")[1])
    assert short == [10] * 4 and 25 <= min(long, longer) < 50


def test_what_looks_worse_gets_no_long_round_until_half_the_budget_is_spent(run):
    assert counts(run("--set", "ms=50,55", "--fail-on-regression", code=1)[1]) == [10] * 4
    assert counts(run("--set", "ms=55,50")[1]) == [10, 10, 10, 50]

    def unclear(at, slow):
        return 50 * (1.03 - 0.05 * (-1) ** at.round if slow else 1)

    found = counts(run("--set", "slow=0,1", "--fail-on-regression", script=unclear)[1])
    assert found.count(50) == 1 and found.index(50) > 3


def test_a_busy_machine_does_not_hide_them(run):
    def on_a_busy_machine(at, slow):
        ms = every_twentieth(at, slow)
        is_hit = ms > 20 or at.call % 3 == 0  # a long call always meets another process
        return Call(2 * ms, signs=InterferenceCounters(ms, ms, all_waits_ms=ms)) if is_hit else ms

    run("--set", "slow=0,1", "--fail-on-regression", script=on_a_busy_machine, code=1)


def test_a_stall_of_the_baseline_does_not_mask_them(run):
    def with_a_stall(at, slow):
        return every_twentieth(at, slow=slow or at.round == 4)

    run("--set", "slow=0,1", "--fail-on-regression", script=with_a_stall, code=(1, 3))


def test_a_late_warm_up_is_no_slow_call(cli, run):
    run("--set", "late=0,1", "--fail-on-unclear", script=lambda at, late: 900 if late and at.call == 3 else 20)
    assert " tie: " in cli.last.out and "latency_mean_ms" not in cli.last.out


@pytest.mark.parametrize("seed", range(3))
def test_unchanged_code_is_the_same_on_a_machine_that_stalls(cli, run, seed):
    generator = random.Random(seed)

    def stalling(at, side):
        return 20 * generator.lognormvariate(0, 0.02) * (generator.uniform(2, 10) if generator.random() < 0.02 else 1)

    run("--set", "side=0,1", "--fail-on-unclear", script=stalling)
    assert " tie: " in cli.last.out and "latency_mean_ms" not in cli.last.out


@pytest.mark.parametrize(
    ("workload", "metric", "name", "usual", "slow", "mean"),
    [
        ("forward", "latency_ms", "latency_mean_ms", 20, 420, 40),
        ("train_fit", "step_ms", "step_mean_ms", 20, 420, 40),
        ("inference", "decode_tokens_per_s", "decode_mean_tokens_per_s", 42, 2, 21),
    ],
)
def test_the_mean_is_that_of_the_times(workload, metric, name, usual, slow, mean):
    rounds = (with_slow(*[count] * 4, usual=usual, slow=slow) for count in (0, 2))
    typical, untrimmed = compare_runs(*together(*(sampled("a", one, metric, workload) for one in rounds))).rows
    assert (typical.verdict, untrimmed.verdict, untrimmed.metric.name) == ("same", "worse", name)
    assert (untrimmed.baseline, untrimmed.candidate, untrimmed.ratio) == pytest.approx((usual, mean, 0.5))


def test_too_few_rounds_to_say_what_they_cost_do_not_pass():
    def gated(*per_round):
        pair = together(sampled("a", with_slow(0, 0, 0, 0)), sampled("b", with_slow(*per_round)))
        return apply_gate(Gate(True), [compare_runs(*pair)]).outcome

    recurring, once = gated(0, 4, 1, 2), gated(0, 1, 0, 0)
    assert recurring.exit_code == 3 and "latency_mean_ms looks 1.8" in gap_lines(recurring)[0].text
    assert once.exit_code == 0 and "latency_mean_ms looks 1.1" in warning_lines(once)[-1].text


def test_slow_calls_that_are_costly_or_frequent_do_not_pass_although_they_scatter():
    def code(old, new):
        return apply_gate(Gate(True), [compare_runs(*together(sampled("a", old), sampled("b", new)))]).outcome.exit_code

    assert code(with_slow(0, 0, 0, 0), with_slow(0, 3, 0, 0)) == 3
    stall = with_slow(1, slow=300.0)
    assert code(stall + with_slow(0, 0, 0), with_slow(1, 10, 2, 10, slow=50.0)) == 3
    # The baseline's two stalls cost it nearly as much as the candidate's many slow calls do.
    assert code(with_slow(0, 1, 0, 1, slow=300.0), with_slow(9, 9, 9, 9, slow=40.0)) == 3
    assert code(with_slow(0, 0, 0, 0), with_slow(0, 1, 0, 0, slow=2000.0)) == 0  # one stall, however long


def test_a_limit_on_a_slowdown_holds_for_the_mean_too(cli, run):
    def also_a_little_slower(at, slow):
        return every_twentieth(at, slow) * (1 + 0.03 * slow)

    for script in (every_twentieth, also_a_little_slower):
        run("--set", "slow=0,1", "--limit", "latency_ms=5%", script=script, code=1)
        assert "latency_ms=5%: latency_mean_ms is 1." in cli.last.out
    run("--set", "slow=0,1", "--limit", "latency_ms=200%", "--limit", "latency_ms<=25")


def test_disturbed_samples_are_no_slow_calls_unless_the_variant_disturbs_itself():
    for cause, verdicts in (("steal", ["same"]), ("power_cap", ["same", "worse"])):
        old, new = sampled("a", with_slow(0, 0, 0, 0)), sampled("b", with_slow(2, 2, 2, 2))
        (case,) = new.cases
        case.started_s = [[43 * index + place for place in range(43)] for index in range(4)]
        case.disturbed = [DisturbedSample(i, at, cause, False, {}) for i in range(4) for at in case.started_s[i][-2:]]
        assert [row.verdict for row in compare_runs(old, new).rows] == verdicts


@given(st.lists(st.lists(st.floats(0.01, 1000), min_size=1, max_size=6), min_size=1, max_size=6))
def test_the_jackknifed_rounds_give_the_mean_of_all_samples(rounds):
    mean = statistics.fmean(value for samples in rounds for value in samples)
    assert intervals.single(intervals.jackknifed_means(rounds)).ratio == pytest.approx(mean)


def test_their_interval_covers_the_mean_although_rounds_differ_in_length():
    generator, covered = random.Random(1), 0
    for _ in range(300):
        rounds = [[21 if generator.random() < 0.05 else 1 for _ in range(size)] for size in [10] * 3 + [50] * 6]
        low, high = intervals.single(intervals.jackknifed_means(rounds)).bounds()
        covered += low <= 2 <= high and math.isfinite(high)
    assert covered / 300 >= 0.93
