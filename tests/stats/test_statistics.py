import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from benchtrack.stats import intervals
from benchtrack.stats.summary import percentile, round_summary

times = st.lists(st.floats(0.01, 1e4), min_size=2, max_size=12)


@pytest.mark.parametrize("rounds", [2, 5, 20])
@pytest.mark.parametrize("method", ["paired", "unpaired", "in_turns"])
def test_intervals_cover_the_true_ratio_at_their_stated_rate(method, rounds):
    generator, covered, trials = random.Random(1), 0, 1500
    for _ in range(trials):
        machine = [generator.lognormvariate(0, 0 if method == "unpaired" else 0.3) for _ in range(rounds)]
        sides = [
            [level * speed * generator.lognormvariate(0, noise) for speed in machine]
            for level, noise in ((1.3, 0.05), (1, 0.08))
        ]
        if method == "in_turns":
            sides = [
                [[level * generator.lognormvariate(0, 0.05) for _ in range(4)] for level in side] for side in sides
            ]
        low, high = getattr(intervals, method)(*sides).bounds()
        covered += low <= 1.3 <= high
    # Welch's interval is cautious with two values a side.
    assert 0.93 <= covered / trials <= (0.99 if (method, rounds) == ("unpaired", 2) else 0.97)


@pytest.mark.parametrize("follows", [0, 0.5, 1])
def test_a_stored_interval_holds_however_much_the_work_follows_the_probe(follows):
    from support import made_up

    from benchtrack.analysis.comparison import compare_runs

    generator, covered = random.Random(2), 0
    for seed in range(400):
        drift = generator.lognormvariate(0, 0.2)
        old, new = (
            made_up("a", 100, 0.05, seed=seed),
            made_up("b", 100 * drift**follows, 0.05, probe=10 * drift, seed=seed),
        )
        row = compare_runs(old, new).rows[0]
        covered += row.low <= 1 <= row.high
    assert covered / 400 >= 0.925


@given(times, times)
def test_swapping_sides_inverts_the_ratio(one, other):
    size = min(len(one), len(other))
    for estimate, a, b in ((intervals.unpaired, one, other), (intervals.paired, one[:size], other[:size])):
        forward, backward = estimate(a, b), estimate(b, a)
        assert forward.ratio * backward.ratio == pytest.approx(1)
        assert forward.bounds()[0] * backward.bounds()[1] == pytest.approx(1)


@given(times, times, st.floats(1e-3, 1e3), st.randoms(use_true_random=False))
def test_units_and_the_order_of_unpaired_values_change_nothing(one, other, unit, generator):
    shuffled = [[value * unit for value in generator.sample(side, len(side))] for side in (one, other)]
    assert intervals.unpaired(*shuffled).bounds() == pytest.approx(intervals.unpaired(one, other).bounds(), rel=1e-6)
    assert round_summary(shuffled[0]) == pytest.approx(round_summary(one) * unit)


def test_welch_agrees_with_scipy():
    one, other = [10, 12, 11, 15, 9], [20, 21, 19.5]
    expected = stats.ttest_ind(
        *([math.log(v) for v in side] for side in (one, other)), equal_var=False
    ).confidence_interval()
    assert intervals.unpaired(one, other).bounds() == pytest.approx((math.exp(expected.low), math.exp(expected.high)))


def test_turns_cancel_what_both_sides_met():
    machine = [[1, 3, 1, 9], [5, 1, 2, 1], [2, 2, 7, 1]]
    estimate = intervals.in_turns([[1.1 * time for time in turn] for turn in machine], machine)
    assert estimate.bounds() == pytest.approx((1.1, 1.1))


def test_one_round_makes_no_claim():
    estimate = intervals.paired([10], [1])
    assert (estimate.ratio, estimate.bounds(), estimate.claim(0.02)) == (pytest.approx(10), (None, None), "unclear")


def test_the_rounds_to_settle_are_the_fewest_that_would():
    estimate = intervals.Estimate(math.log(1.05), 0.03, 5, 4)
    needed = estimate.rounds_to_settle(0.02)
    claims = [
        intervals.Estimate(math.log(1.05), 0.03 * (5 / n) ** 0.5, n, n - 1).claim(0.02) for n in (needed - 1, needed)
    ]
    assert claims == ["unclear", "better"]


@given(times, st.floats(0, 100))
def test_percentiles_agree_with_numpy(values, percent):
    import numpy

    assert percentile(values, percent) == pytest.approx(numpy.percentile(values, percent))
