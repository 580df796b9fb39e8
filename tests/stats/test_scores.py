"""The intervals of a mean score, and of a difference between two on the same examples."""

import functools
import itertools
import random

import pytest
from scipy.stats import binomtest, multinomial

from benchtrack.stats.scores import MeanScore, mean_difference, mean_score


def difference(before, after, weights=None, ids=None, is_share=True):
    ids = ids or list(map(str, range(len(before))))
    return mean_difference(before, after, weights or [1] * len(before), ids, is_share)


@functools.cache
def flipped(lost, gained, examples):
    rest = [1] * (examples - lost - gained)
    return difference([1] * lost + [0] * gained + rest, [0] * lost + [1] * gained + rest)


@pytest.mark.parametrize(("right", "examples"), [(0, 1), (1, 1), (0, 24), (23, 24), (24, 24), (794, 872)])
@pytest.mark.parametrize("confidence", [0.95, 0.999])
def test_the_interval_of_an_accuracy_is_wilsons(right, examples, confidence):
    scores = [1] * right + [0] * (examples - right)
    estimate = mean_score(scores, [1] * examples, list(map(str, range(examples))), is_share=True)
    assert estimate.bounds(confidence) == pytest.approx(binomtest(right, examples).proportion_ci(confidence, "wilson"))


def test_a_difference_depends_only_on_the_counts_that_changed():
    rise = -1 / 872
    assert vars(flipped(3, 2, 872)) == pytest.approx(vars(MeanScore(rise, (5 / 872 - rise**2) ** 0.5, 872, 1, -1, 1)))
    assert flipped(3, 2, 872).bounds() == pytest.approx((-0.0088, 0.0065), abs=1e-4)


def test_examples_that_all_agree_still_leave_a_doubt():
    assert flipped(0, 0, 24).bounds() == pytest.approx((-0.138, 0.138), abs=1e-3)
    for score in (0.0, 1.0):
        assert difference([score] * 24, [score] * 24, is_share=False).bounds() == flipped(0, 0, 24).bounds()


@pytest.mark.parametrize("lost", [0.01, 0.04, 0.107, 0.14, 0.17, 0.21, 0.4])
@pytest.mark.parametrize("gained", [0, 0.01, 0.1])
def test_the_interval_covers_the_truth_with_24_examples(lost, gained):
    """Bonett and Price's interval fails this where 10.7% or 17% are lost and none is gained."""
    outcomes = [(down, up, 24 - down - up) for down, up in itertools.product(range(25), repeat=2) if down + up <= 24]
    ends = [flipped(down, up, 24).bounds() for down, up, _ in outcomes]
    covering = [outcome for outcome, (low, high) in zip(outcomes, ends, strict=True) if low <= gained - lost <= high]
    assert multinomial.pmf(covering, 24, [lost, gained, 1 - lost - gained]).sum() >= 0.95


def test_close_grades_that_rarely_collapse_are_covered():
    """A t interval covers about 70% here, since that many samples of 24 show a collapse at all."""
    generator = random.Random(0)
    covered = 0
    for _ in range(400):
        before = [generator.uniform(0.8, 0.9) for _ in range(24)]
        after = [(one + generator.gauss(0, 0.005)) * (generator.random() > 0.05) for one in before]
        low, high = difference(before, after, is_share=False).bounds()
        covered += low <= -0.05 * 0.85 <= high
    assert covered >= 0.95 * 400


@pytest.mark.parametrize("seed", range(20))
def test_an_interval_follows_neither_units_nor_sides_nor_copies(seed):
    generator = random.Random(seed)
    count = generator.choice([1, 2, 24, 100])
    before, after = ([generator.gauss(seed % 3 - 1, 1) for _ in range(count)] for _ in range(2))
    weights = [generator.lognormvariate(0, 1) for _ in range(count)]
    estimate = difference(before, after, weights, is_share=False)
    low, high = estimate.bounds()
    wider = estimate.bounds(0.99)
    assert wider[0] <= low <= estimate.value <= high <= wider[1] and low < high

    assert difference(after, before, weights, is_share=False).bounds() == pytest.approx((-high, -low))
    copied = difference(before * 7, after * 7, weights * 7, list(map(str, range(count))) * 7, is_share=False)
    assert copied.bounds() == pytest.approx((low, high))
    for unit in (1e-200, 1e200):
        sides = ([one * unit for one in side] for side in (before, after))
        scaled = difference(*sides, [1000 * weight for weight in weights], is_share=False)
        assert [end / unit for end in scaled.bounds()] == pytest.approx([low, high])


def test_one_heavy_example_is_not_many():
    heavy = difference([0.1] * 200, [0.1] * 200, [10_000] + [1] * 199)
    assert heavy.bounds()[1] > flipped(0, 0, 2).bounds()[1]


def test_a_wild_rate_on_one_short_clip_hardly_widens_the_interval():
    weights = [1] + [30] * 199
    low, high = difference([0.1] * 200, [20] + [0.1] * 199, weights).bounds()
    assert -0.02 < low < 0 < high < 0.03


def test_a_rise_of_all_losses_is_clear_although_they_have_a_long_tail():
    generator = random.Random(0)
    losses = [generator.lognormvariate(1, 1) for _ in range(200)]
    low, _ = difference(losses, [1.1 * loss for loss in losses], is_share=False).bounds()
    assert low > 0.02 * sum(losses) / 200


def test_the_examples_to_settle_are_the_fewest_that_would():
    def is_within_a_point(ends):
        return ends[0] >= -0.01

    needed = flipped(0, 0, 24).examples_until(is_within_a_point)
    assert is_within_a_point(flipped(0, 0, needed).bounds()) and not is_within_a_point(
        flipped(0, 0, needed - 1).bounds()
    )
    assert flipped(1, 0, 100).examples_until(is_within_a_point) is None
