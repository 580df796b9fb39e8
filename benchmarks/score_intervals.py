"""How often the interval of a difference in scores covers the truth: python benchmarks/score_intervals.py [--trials N]

It first adds up the exact probabilities for right and wrong answers, and then simulates other kinds of scores. It needs
no quiet machine. It exits with 1 if a coverage is below the target.
"""

import argparse
import math
import statistics
import sys
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.stats import binom

from benchtrack.stats.intervals import CONFIDENCE
from benchtrack.stats.scores import Ends, MeanScore, mean_difference

TARGET = 0.94
SIZES = (24, 50, 200, 1000, 5000)
Z = statistics.NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
MOST_CHANGED = 150  # examples that are expected to change; beyond that, all intervals are alike
GAINED_SHARES = (0, 0.05, 0.15, 0.3, 0.5)  # of the examples that change; more than half is the mirror image
POPULATION = 4_000_000  # examples from which the truth is taken

Array = NDArray[np.float64]
Method = Callable[[int, int, int], Ends]


def ours(lost: int, gained: int, examples: int) -> Ends:
    rise = (gained - lost) / examples
    return MeanScore(rise, math.sqrt((lost + gained) / examples - rise**2), examples, 1, -1, 1).bounds()


def plain(lost: int, gained: int, examples: int) -> Ends:
    rise = (gained - lost) / examples
    half = Z * math.sqrt(((lost + gained) / examples - rise**2) / examples)
    return rise - half, rise + half


def bonett_price(lost: int, gained: int, examples: int) -> Ends:
    return plain(lost + 1, gained + 1, examples + 2)


def exact_coverage(method: Method, examples: int) -> tuple[float, float]:
    """Returns the lowest coverage over all rates, and the highest chance that the loss is beyond the interval."""
    most = min(examples, 2 * MOST_CHANGED)
    counts = [(lost, gained) for lost in range(most + 1) for gained in range(most + 1 - lost)]
    low, high = np.array([method(*count, examples) for count in counts]).T
    lost, gained = np.array(counts).T
    splits = {share: binom.pmf(gained, lost + gained, share) for share in GAINED_SHARES}
    coverages = []
    understated = []
    for rate in np.geomspace(0.1 / examples, min(0.9, MOST_CHANGED / examples), 300):
        changed = binom.pmf(np.arange(most + 1), examples, rate)[lost + gained]
        for share, split in splits.items():
            truth = rate * (2 * share - 1)
            chances = changed * split
            coverages.append(chances[(low <= truth) & (truth <= high)].sum())
            understated.append(chances[truth < low].sum())
    return min(coverages), max(understated)


class Drawn(NamedTuple):
    before: Array
    after: Array
    weights: Array
    is_share: bool = True
    copies: int = 1  # of each example


def right_or_wrong(rng: np.random.Generator, count: int) -> Drawn:
    chance = rng.random(count)
    return Drawn(1.0 * (chance < 0.85), 1.0 * ((chance > 0.03) & (chance < 0.86)), np.ones(count))


def repeated(rng: np.random.Generator, count: int) -> Drawn:
    return right_or_wrong(rng, count)._replace(copies=4)


def graded(rng: np.random.Generator, count: int) -> Drawn:
    before = rng.beta(5, 2, count)
    return Drawn(before, np.clip(before + rng.normal(-0.01, 0.1, count), 0, 1), np.ones(count), is_share=False)


def collapsing(rng: np.random.Generator, count: int) -> Drawn:
    before = rng.uniform(0.8, 0.9, count)
    after = (before + rng.normal(0, 0.005, count)) * (rng.random(count) > 0.05)
    return Drawn(before, after, np.ones(count), is_share=False)


def losses(rng: np.random.Generator, count: int) -> Drawn:
    before = rng.lognormal(1, 1, count)
    return Drawn(before, before * rng.lognormal(0.02, 0.2, count), np.ones(count), is_share=False)


def word_errors(rng: np.random.Generator, count: int) -> Drawn:
    words = np.ceil(rng.lognormal(2.5, 0.8, count))
    errors = rng.poisson(words * rng.gamma(1, 0.08, count))
    after = rng.binomial(errors, 0.9) + rng.poisson(0.02 * words)
    return Drawn(errors / words, after / words, words)


def runaways(rng: np.random.Generator, count: int) -> Drawn:
    drawn = word_errors(rng, count)
    return drawn._replace(after=drawn.after + (rng.random(count) < 0.02) * 100 / drawn.weights)


KINDS = {
    "right or wrong: 3% lost, 1% gained": right_or_wrong,
    "the same, each example four times": repeated,
    "grades from 0 to 1": graded,
    "close grades, of which 5% fall to 0": collapsing,
    "losses with a long tail": losses,
    "word error rates, of clips of any length": word_errors,
}
# No interval can allow for a score without a bound that no example has shown.
BEYOND_REACH = {"the same, and 2% of the clips gain 100 words": runaways}


def simulated_coverage(draw: Callable[[np.random.Generator, int], Drawn], examples: int, trials: int) -> float:
    rng = np.random.default_rng(examples)
    everything = draw(rng, POPULATION)
    truth = np.average(everything.after - everything.before, weights=everything.weights)
    copies = everything.copies
    ids = [str(index) for index in range(examples // copies)] * copies
    covered = 0
    for _ in range(trials):
        drawn = draw(rng, examples // copies)
        before, after, weights = (one.tolist() * copies for one in (drawn.before, drawn.after, drawn.weights))
        low, high = mean_difference(before, after, weights, ids, drawn.is_share).bounds()
        covered += low <= truth <= high
    return covered / trials


def show(title: str, cells: list[str]) -> None:
    print(f"| {' | '.join([title, *cells])} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=2000)
    trials = parser.parse_args().trials

    show("examples", [f"{size:,}" for size in SIZES])
    judged = []
    for method in (ours, bonett_price, plain):
        coverages, understated = zip(*(exact_coverage(method, size) for size in SIZES), strict=True)
        show(f"{method.__name__}: the lowest coverage", [f"{one:.1%}" for one in coverages])
        show(f"{method.__name__}: the loss is beyond it, at most", [f"{one:.1%}" for one in understated])
        if method is ours:
            judged += coverages
    for title, draw in (KINDS | BEYOND_REACH).items():
        simulated = [simulated_coverage(draw, size, trials) for size in SIZES]
        show(title, [f"{one:.1%}" for one in simulated])
        if title in KINDS:
            judged += simulated
    sys.exit(0 if min(judged) >= TARGET else 1)


if __name__ == "__main__":
    main()
