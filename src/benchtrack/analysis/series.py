"""Follows one metric across runs: which runs compare with each other, and where the metric changed for good."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from benchtrack.analysis.drift import HARDWARE, common_probe
from benchtrack.analysis.rows import Measured
from benchtrack.analysis.scores import examples_key, scored_row
from benchtrack.analysis.slow_calls import SHARE_OF_RISK, untrimmed_factors
from benchtrack.results.params import Environment
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.row import NOTABLE_CHANGE, Row, Verdict
from benchtrack.results.spread import own_half_width
from benchtrack.spec.git_ref import WORKING_TREE, ref_of
from benchtrack.spec.identity import fingerprint, identity
from benchtrack.spec.metric import Metric
from benchtrack.spec.workload import ComparisonCriteria
from benchtrack.stats import change_points
from benchtrack.stats.change_points import MIN_LASTING_VALUES, Shift
from benchtrack.stats.intervals import CONFIDENCE, Mean, claim
from benchtrack.stats.summary import typical
from benchtrack.workloads.registry import workload_of

FEWEST_RUNS = 2 * MIN_LASTING_VALUES
# The risk of finding a change in a flat history. Its series share it.
_FALSE_ALARM_RISK = 0.02
# The newest run is pointed out if it is worse by this many deviations.
_OUTLIER_DEVIATIONS = 5
# Slow calls have a part in a change of the mean if they move its logarithm by this much.
_LEAST_PART = math.log1p(NOTABLE_CHANGE) / 2
HARDWARE_FACTS = (*HARDWARE, Environment.system.key)
# Without these nothing says that two machines are alike.
_NAMES = (Environment.cpu_model.key, Environment.gpu_name.key)

_Hardware = tuple[Any, ...]


class Moment(NamedTuple):
    """A moment is a run's place in a history. The runs of one commit are in the order in which they were measured."""

    as_of_ms: int
    started_ms: int


BEGINNING = Moment(0, 0)


@dataclass(frozen=True)
class Point:
    run: RunResult
    value: float
    low: float | None = None  # the interval of this run alone, without the machine's drift
    high: float | None = None
    is_bound: bool = False  # see `Workload.is_only_bound`


@dataclass(frozen=True)
class Change:
    shift: Shift
    row: Row  # compares the level after the change with the level before it
    is_undone: bool = False

    @property
    def is_regression(self) -> bool:
        return self.row.verdict == "worse" and not self.is_undone


@dataclass(eq=False)
class Series:
    """A series holds the runs of the same settings on the same hardware, and of the same examples if it scores any."""

    key: str
    case: str | None
    points: list[Point]
    changes: list[Change] = field(default_factory=list)
    drifts: list[Shift] = field(default_factory=list)  # changes that the control probe had too
    stands_out: bool = False  # its newest run looks worse, and it is too early to call that lasting
    mean_of: "Series | None" = None  # the series of the typical figures, if this has the means of all their calls

    @property
    def first(self) -> RunResult:
        return self.points[0].run

    @property
    def last(self) -> RunResult:
        return self.points[-1].run

    @property
    def is_long_enough(self) -> bool:
        return len(self.points) >= FEWEST_RUNS

    @property
    def has_bounds(self) -> bool:
        """Returns whether its figures are only bounds. Those never share a series with sound ones."""
        return self.points[-1].is_bound

    @property
    def last_level(self) -> list[Point]:
        """Returns the points since its last change."""
        start = max((change.shift.latest for change in self.changes), default=0)
        return self.points[max(min(start, len(self.points) - MIN_LASTING_VALUES), 0) :]

    def is_scored(self, metric: Metric) -> bool:
        return all(metric.name in point.run.scores_in(self.case) for point in self.points)

    def shown_metric(self, metric: Metric) -> Metric:
        """Returns what its points are in a history of this metric."""
        return metric.untrimmed() if self.mean_of else metric

    def regressions_after(self, accepted: Moment = BEGINNING) -> int:
        regressions = (change for change in self.changes if change.is_regression)
        return sum(moment_of(self.points[change.shift.latest].run) > accepted for change in regressions)


def moment_of(run: RunResult) -> Moment:
    return Moment(run.as_of_ms, run.started_ms)


def settings_key(run: RunResult) -> str:
    """Returns the identity of the run's settings without its commit."""
    if ref_of(run.settings) == WORKING_TREE:
        return run.identity.settings_id
    return identity(workload_of(run), {**run.settings, "git_ref": WORKING_TREE}, "variant", "case")


def length_settings(run: RunResult) -> list[float | None]:
    """Returns the --budget, --samples and --rounds that were given. A figure that is only a bound depends on them."""
    rounds = None if "rounds" in run.sampling.adaptive else run.rounds
    return [run.sampling.budget_s, run.settings.get("samples"), rounds]


def _is_same_machine_with_fewer_facts(hardware: _Hardware, other: _Hardware) -> bool:
    """Returns whether both may be one machine, of which the other has more facts."""
    pairs = zip(HARDWARE_FACTS, hardware, other, strict=True)
    return hardware != other and all(own == its or (own is None and name not in _NAMES) for name, own, its in pairs)


def _hardware_of(runs: Sequence[RunResult]) -> list[_Hardware]:
    """Returns each run's hardware. A fact that a run lacks, as when NVML did not give it, is taken from the others.

    That is done only where they leave no doubt about it.
    """
    recorded = [tuple(run.environment.get(name) for name in HARDWARE_FACTS) for run in runs]
    distinct = [one for index, one in enumerate(recorded) if one not in recorded[:index]]
    fullest = [one for one in distinct if not any(_is_same_machine_with_fewer_facts(one, other) for other in distinct)]
    found = []
    for hardware in recorded:
        fuller = [other for other in fullest if _is_same_machine_with_fewer_facts(hardware, other)]
        found.append(fuller[0] if len(fuller) == 1 else hardware)
    return found


def _series_key(run: RunResult, hardware: _Hardware, metric: Metric) -> str:
    method = max(run.methods_of(metric.name), default=1)
    *machine, system = hardware
    parts = [settings_key(run), machine, method]
    return fingerprint([*parts, system] if system else parts)  # a series' name in JSON can hold its key


def _case_of(run: RunResult, name: str | None) -> CaseResult | None:
    return next((case for case in run.cases if case.name == name), None)


def _point(run: RunResult, metric: Metric, case: str | None) -> Point | None:
    measured = run if case is None else _case_of(run, case)
    if measured is None or (value := run.figures(measured).get(metric.name)) is None:
        return None
    if workload_of(run).is_only_bound(run, metric.name):
        return Point(run, value, is_bound=True)
    is_typical = not metric.exact and metric.pooled in (None, "mean")
    if is_typical and (half := own_half_width(run, measured.samples.get(metric.name, []))) is not None:
        return Point(run, value, value / (1 + half), value * (1 + half))
    return Point(run, value)


def probes_of(points: Sequence[Point]) -> list[float] | None:
    """Returns the typical time of their common control probe, for each point."""
    by_run = common_probe([point.run for point in points])
    return list(map(typical, by_run)) if by_run else None


class _ChangeFinder:
    def __init__(self, series: Series, metric: Metric, margin: float) -> None:
        self._series = series
        self._metric = metric
        values = np.array([point.value for point in series.points], dtype=float)
        self._by_ratio = bool(values.min() > 0)
        self._raw = np.log(values) if self._by_ratio else values
        typical_size = float(np.median(np.abs(values)))
        resolution = metric.resolution / typical_size if self._by_ratio else metric.resolution
        self._smallest = max(math.log1p(margin) if self._by_ratio else margin * typical_size, resolution)
        self._sign = 1 if metric.better == "higher" else -1
        probes = probes_of(series.points) if metric.kind in ("speed", "setup") and self._by_ratio else None
        # How much of each figure the machine would account for, if the work followed the probe.
        self._drift = -self._sign * np.log(probes) if probes else np.zeros(len(values))
        self._adjusted = self._raw - self._drift
        self._steadier = min(self._raw, self._adjusted, key=change_points.deviation)

    def _own_rise(self, shift: Shift) -> Mean | None:
        """Returns the part of a shift that is not the machine's."""
        # The work may follow the probe or not, so if the probe has moved, the shift must show both ways.
        raw, adjusted, drift = (shift.levels(values)[1] for values in (self._raw, self._adjusted, self._drift))
        if claim(drift.bounds(), 0) not in ("better", "worse"):
            return shift.levels(self._steadier)[1]
        claims = {claim(rise.bounds(), self._smallest) for rise in (raw, adjusted)}
        return min(raw, adjusted, key=lambda rise: abs(rise.value)) if claims in ({"better"}, {"worse"}) else None

    def _row(self, shift: Shift, gain: Mean) -> Row:
        level, rise = shift.levels(self._raw)
        verdict: Verdict = "unclear" if self._metric.better is None else "better" if gain.value > 0 else "worse"
        if not self._by_ratio:
            return Row(self._series.case, self._metric, level, level + rise.value, verdict)
        low, high = gain.bounds() or (gain.value, gain.value)
        before, after, ratio, low, high = map(math.exp, (level, level + rise.value, gain.value, low, high))
        return Row(self._series.case, self._metric, before, after, verdict, ratio, low, high)

    def _is_undone(self, loss: Mean, later: Sequence[Mean]) -> bool:
        """Returns whether the level ever came back. Noise may excuse a remainder, but never half of the loss."""
        for count in range(1, len(later) + 1):
            since = [loss, *later[:count]]
            doubt = min(2 * math.hypot(*(one.error or 0 for one in since)), -loss.value / 2)
            if sum(one.value for one in since) > -max(self._smallest, doubt):
                return True
        return False

    def find(self, risk: float) -> None:
        series = self._series
        gains = {}
        for shift in change_points.find_shifts(self._steadier, self._smallest, risk):
            if (rise := self._own_rise(shift)) and abs(rise.value) > self._smallest:
                gains[shift] = rise._replace(value=self._sign * rise.value)
        for index, (shift, gain) in enumerate(gains.items()):
            is_undone = gain.value < 0 and self._is_undone(gain, list(gains.values())[index + 1 :])
            series.changes.append(Change(shift, self._row(shift, gain), is_undone))
        if self._drift.any():
            seen = change_points.find_shifts(self._raw, self._smallest, risk)
            series.drifts = [shift for shift in seen if self._own_rise(shift) is None]
        series.stands_out = self._newest_stands_out()

    def loss_at(self, place: int) -> Row | None:
        """Returns the row of a step at a place that is known beforehand, if it is clearly for the worse."""
        shift = Shift(0, place, len(self._raw), place, place)
        if (rise := self._own_rise(shift)) is None or self._metric.better is None:
            return None
        gain = rise._replace(value=self._sign * rise.value)
        return self._row(shift, gain) if claim(gain.bounds(), self._smallest) == "worse" else None

    def _newest_stands_out(self) -> bool:
        if any(change.shift.is_creep and change.shift.end == len(self._raw) for change in self._series.changes):
            return False
        start = max((change.shift.place for change in self._series.changes), default=0)
        losses = [self._sign * (np.median(values[start:-1]) - values[-1]) for values in (self._raw, self._adjusted)]
        return bool(
            min(losses) > max(2 * self._smallest, _OUTLIER_DEVIATIONS * change_points.deviation(self._steadier))
        )


class _ScoreChangeFinder(_ChangeFinder):
    """Judges a mean over examples as `compare` does. Runs repeat it exactly, which makes one example look certain."""

    def __init__(self, series: Series, metric: Metric, margin: float) -> None:
        super().__init__(series, metric, margin)
        self._criteria = ComparisonCriteria(margin, CONFIDENCE, None)

    def _typical(self, points: Sequence[Point]) -> Measured:
        run = sorted(points, key=lambda point: point.value)[len(points) // 2].run
        return _case_of(run, self._series.case) or run

    def _paired(self, before: Sequence[Point], after: Sequence[Point]) -> Row:
        row = scored_row(self._series.case, self._metric, self._typical(before), self._typical(after), self._criteria)
        assert row is not None
        return row

    def _level_before(self, shift: Shift) -> list[Point]:
        return self._series.points[shift.start : max(shift.earliest, shift.start + 1)]

    def _row(self, shift: Shift, gain: Mean) -> Row:
        """Returns the row of this step, or of the steps since the last clear one if only their sum is clear."""
        points = self._series.points
        after = points[min(shift.latest, shift.end - 1) : shift.end]  # a creep can last to the end
        row = self._paired(self._level_before(shift), after)
        if row.verdict != "unclear":
            return row
        for earlier in itertools.takewhile(lambda one: one.row.verdict == "unclear", reversed(self._series.changes)):
            in_sum = self._paired(self._level_before(earlier.shift), after)
            if in_sum.verdict == ("better" if gain.value > 0 else "worse"):
                return in_sum
        return row

    def loss_at(self, place: int) -> Row | None:
        row = self._paired(self._series.points[:place], self._series.points[place:])
        return row if row.verdict == "worse" else None

    def _newest_stands_out(self) -> bool:
        *level, newest = self._series.last_level
        return super()._newest_stands_out() and self._paired(level, [newest]).verdict == "worse"


def _change_finder(series: Series, metric: Metric, margin: float) -> _ChangeFinder:
    return (_ScoreChangeFinder if series.is_scored(metric) else _ChangeFinder)(series, metric, margin)


def find_series(runs: Sequence[RunResult], metric: Metric, cases: Sequence[str | None], margin: float) -> list[Series]:
    """Returns the series of each case with their changes. The case None stands for the run as a whole."""
    runs = sorted(runs, key=moment_of)
    keys = [_series_key(run, hardware, metric) for run, hardware in zip(runs, _hardware_of(runs), strict=True)]
    found: dict[tuple[str, str | None], Series] = {}
    for case in cases:
        for key, run in zip(keys, runs, strict=True):
            if scores := run.scores_in(case).get(metric.name):
                key = fingerprint([key, examples_key(scores)])
            if point := _point(run, metric, case):
                if point.is_bound:
                    key = fingerprint([key, length_settings(run)])
                found.setdefault((key, case), Series(key, case, [])).points.append(point)
    judged = [series for series in found.values() if series.is_long_enough]
    for series in judged:
        _change_finder(series, metric, margin).find(_FALSE_ALARM_RISK / len(judged))
    return list(found.values())


def _untrimmed_factors(series: Series, metric: Metric) -> dict[int, float]:
    """Returns by a point's place the factor that turns its figure into the mean of all calls, where that is known."""
    cases = {place: case for place, point in enumerate(series.points) if (case := _case_of(point.run, series.case))}
    factors = untrimmed_factors(list(cases.values()), metric)
    return {place: factor for place, factor in zip(cases, factors, strict=True) if factor}


def _series_of_means(series: Series, factors: dict[int, float]) -> Series:
    points = [Point(series.points[place].run, series.points[place].value * factor) for place, factor in factors.items()]
    return Series(f"mean-{series.key}", series.case, points, mean_of=series)


def find_series_of_means(all_series: Sequence[Series], metric: Metric, margin: float) -> list[Series]:
    """Returns the series of the untrimmed means that rare slow calls have changed, with only those changes."""
    judged = [series for series in all_series if series.is_long_enough]
    found = []
    for series in judged:
        factors = _untrimmed_factors(series, metric)
        means = _series_of_means(series, factors)
        if not means.is_long_enough:
            continue
        risk = SHARE_OF_RISK * _FALSE_ALARM_RISK / len(judged)
        _ChangeFinder(means, metric.untrimmed(), max(margin, NOTABLE_CHANGE)).find(risk)
        # The typical figure has already shown a change in which the slow calls have no part.
        log_factors = np.log(list(factors.values()))
        changes = [one for one in means.changes if abs(one.shift.levels(log_factors)[1].value) > _LEAST_PART]
        if changes:
            found.append(replace(means, changes=changes, drifts=[], stands_out=False))
    return found


def loss_between(old: Series, new: Series, metric: Metric, margin: float) -> Row | None:
    """Returns the last level of one series against that of another, if it is clearly worse."""
    before = old.last_level
    joined = Series(new.key, new.case, [*before, *new.last_level])
    if loss := _change_finder(joined, metric, margin).loss_at(len(before)):
        return loss
    factors = _untrimmed_factors(joined, metric)
    place = sum(place < len(before) for place in factors)
    if min(place, len(factors) - place) < MIN_LASTING_VALUES:
        return None
    means = _series_of_means(joined, factors)
    return _ChangeFinder(means, metric.untrimmed(), max(margin, NOTABLE_CHANGE)).loss_at(place)
