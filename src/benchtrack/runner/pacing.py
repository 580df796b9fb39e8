"""Chooses the samples of the coming rounds, from the noise and the cost of those so far."""

import statistics
from collections.abc import Sequence
from typing import NamedTuple

from benchtrack.analysis.settling import turn_ratios
from benchtrack.results.result import RunResult
from benchtrack.runner.sampling import Pace
from benchtrack.runner.variant_run import VariantRun
from benchtrack.stats.allocation import best_samples, noise_of

_FEWEST_SAMPLES, _MOST_SAMPLES, _MOST_STRETCH = 4, 50, 8
# An interval from few rounds is wide however good they are. Rounds grow only when so many are done, and left.
_ENOUGH_ROUNDS = 8


class RoundTime(NamedTuple):
    whole_s: float
    sampling_s: float  # the part that grows with the samples


def choose_samples(
    pace: Pace,
    first: VariantRun,
    pairs: Sequence[tuple[RunResult, RunResult]],
    times: Sequence[RoundTime],
    left_s: float,
) -> None:
    """Sets them in `pace`, for turns only. A lone run keeps its samples, so that its figures are like stored ones."""
    if first.workload.schedule != "turns" or (speed := first.workload.main_speed) is None:
        return
    ratios = [rounds for pair in pairs for rounds in turn_ratios(*pair, speed.name)]
    noises = [noise for rounds in ratios if (noise := noise_of(rounds))]
    samples = pace.samples or first.settings.samples
    sample_s = statistics.median(time.sampling_s for time in times[-3:]) / samples
    overhead_s = statistics.median(time.whole_s - time.sampling_s for time in times[-3:])
    if (best := best_samples(noises, sample_s, overhead_s)) is None:
        return
    affordable = (left_s / _ENOUGH_ROUNDS - overhead_s) / sample_s
    most = max(affordable, samples) if len(times) >= _ENOUGH_ROUNDS else first.settings.samples
    fewest = first.settings.samples if pace.is_thorough else min(first.settings.samples, _FEWEST_SAMPLES)
    wanted = max(min(best, most), fewest)
    pace.samples = min(round(wanted), _MOST_SAMPLES)
    pace.stretch = min(max(wanted / _MOST_SAMPLES, 1), _MOST_STRETCH)
