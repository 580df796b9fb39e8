"""Holds a metric's history across stored runs, with its gate and its gaps.

A gap is a run that was left out, or a place where a series stops. A loss can hide in either, so a gate does not pass
over them. `report/history.py` has the words.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from benchtrack.analysis.gate import COULD_NOT_JUDGE, FAILED, PASSED
from benchtrack.analysis.series import Change, Moment, Series, loss_between, moment_of, settings_key
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.spec.metric import Metric
from benchtrack.stats.change_points import MIN_LASTING_VALUES

LIVE = "live"  # the state of a run that another job was seen to be measuring, and that its own gate will judge


@dataclass(frozen=True)
class OlderRuns:
    """The store has more runs than were read."""

    limit: int


@dataclass(frozen=True)
class UnreadableRun:
    error: str
    is_newest: bool


@dataclass(frozen=True)
class TooManyCases:
    looked_at: int
    cases: int


@dataclass(frozen=True)
class UnfinishedRun:
    """A run has failed, was interrupted or may have been killed, and no later one has made up for it."""

    title: str
    state: str  # or LIVE


@dataclass(frozen=True)
class NeverStarted:
    """A command has failed before it had a run, and no later one has made up for it."""

    titles: Sequence[str]
    reason: str


@dataclass(frozen=True)
class Split:
    """A benchmark goes on in another series, since its settings, hardware, examples or method have changed."""

    old: Series
    new: Series
    loss: Row | None  # None while the new series is too short to be judged


@dataclass(frozen=True)
class Ended:
    """Later runs lack a series that they should have."""

    old: Series
    failure: str | None  # why its case failed in the newest of those runs, if it did


@dataclass(frozen=True)
class UnclearLoss:
    """A mean over examples has fallen notably and for good, but the examples are too few for a verdict."""

    series: Series
    change: Change


@dataclass(frozen=True)
class OnlyBounds:
    """The figures of a current series are only bounds, so the true one can fall while they stay level."""

    series: Series


Break = Split | Ended
Omission = OlderRuns | UnreadableRun | TooManyCases | UnfinishedRun | NeverStarted | UnclearLoss | OnlyBounds | Break


def is_gap(omission: Omission) -> bool:
    """Returns whether the omission keeps a gate from passing."""
    if isinstance(omission, UnfinishedRun):
        return omission.state != LIVE
    return omission.is_newest if isinstance(omission, UnreadableRun) else not isinstance(omission, OlderRuns)


def unclear_losses(all_series: Sequence[Series], margin: float, accepted: Moment) -> Iterator[UnclearLoss]:
    for series in all_series:
        for change in series.changes:
            is_accepted = moment_of(series.points[change.shift.latest].run) <= accepted
            if change.row.looks_worse(margin) and not (change.is_undone or is_accepted):
                yield UnclearLoss(series, change)


def _family(run: RunResult) -> str:
    return run.origin.suite or run.invocation.id


def _by_family(all_series: Sequence[Series]) -> dict[str, list[Series]]:
    found: dict[str, list[Series]] = {}
    for series in all_series:
        for family in {_family(point.run) for point in series.points}:
            found.setdefault(family, []).append(series)
    return found


def _begins_after(series: Series, other: Series) -> bool:
    return moment_of(series.first) > moment_of(other.last) and _family(series.first) != _family(other.last)


def _outlasts(series: Series, other: Series) -> bool:
    return moment_of(series.last) > moment_of(other.last) and _family(series.last) != _family(other.last)


def _is_same_benchmark(one: Series, other: Series) -> bool:
    if one.case != other.case:
        return False
    names = {series.last.full_name or series.last.name for series in (one, other)}
    return len(names) == 1 or settings_key(one.last) == settings_key(other.last)


class BreakFinder:
    """Finds the series that have stopped. A series has not stopped merely because another job was measured last."""

    def __init__(self, runs: Sequence[RunResult], all_series: Sequence[Series], metric: Metric, margin: float) -> None:
        """The last of the runs is the one that was measured last."""
        self._newest_by_settings = {settings_key(run): run for run in sorted(runs, key=moment_of)}
        self._all = all_series
        self._by_family = _by_family(all_series)
        self.current = self._measured_with(runs[-1])
        self._metric = metric
        self._margin = margin

    def breaks_after(self, accepted: Moment) -> list[Break]:
        found = [*self._splits_too_short_to_judge(), *filter(None, map(self._break_of, self._all))]
        return [one for one in found if moment_of(one.old.last) >= accepted]

    def _measured_with(self, run: RunResult) -> list[Series]:
        """Returns the series that have a point from the run's suite, or else from its invocation."""
        return self._by_family.get(_family(run), [])

    def _splits_too_short_to_judge(self) -> Iterator[Split]:
        """Yields the current series that only a split has left too short, also if every run splits it again."""
        for new in self.current:
            earlier = [old for old in self._all if _is_same_benchmark(old, new) and _begins_after(new, old)]
            if not new.is_long_enough and sum(len(old.points) for old in earlier) >= MIN_LASTING_VALUES:
                yield Split(max(earlier, key=lambda old: moment_of(old.last)), new, loss=None)

    def _break_of(self, old: Series) -> Break | None:
        if old in self.current:
            return None
        if failure := self._later_failure(old):
            return Ended(old, failure)
        if len(old.points) < MIN_LASTING_VALUES:
            return None
        later = [other for other in self._all if _is_same_benchmark(old, other) and _outlasts(other, old)]
        if any(not _begins_after(other, old) for other in later):
            return None  # the benchmark takes turns among machines, as on hosted runners
        if any(other in self.current and not other.is_long_enough for other in later):
            return None  # see `_splits_too_short_to_judge`
        successors = [other for other in later if len(other.points) >= MIN_LASTING_VALUES]
        if new := max(successors, key=lambda other: moment_of(other.last), default=self._sole_replacement(old)):
            loss = loss_between(old, new, self._metric, self._margin)
            return Split(old, new, loss) if loss else None
        if not old.is_long_enough:
            return None  # so short a series was only a trial
        companions = self._measured_with(old.last)
        is_left_behind = any(_outlasts(other, old) for other in companions) or self._is_replaced(old)
        return Ended(old, failure=None) if is_left_behind else None

    def _later_failure(self, old: Series) -> str | None:
        """Returns why its case has no figure in the newest run of its settings."""
        newest = self._newest_by_settings[settings_key(old.last)]
        return next((case.reason for case in newest.cases if case.name == old.case and not case.ok), None)

    def _is_replaced(self, old: Series) -> bool:
        """Returns whether all that is measured now began after this series had stopped."""
        return bool(self.current) and all(_begins_after(new, old) for new in self.current)

    def _sole_replacement(self, old: Series) -> Series | None:
        """Returns the series that followed it under another name, if each was the only one of its case."""
        if not (old.is_long_enough and self._is_replaced(old)):
            return None
        before = [one for one in self._measured_with(old.last) if one.case == old.case]
        after = [one for one in self.current if one.case == old.case]
        if not (len(before) == len(after) == 1 and after[0].is_long_enough):
            return None
        (new,) = after
        is_of_same_model = new.last.identity.subject == old.last.identity.subject
        between = (one for one in self._all if _begins_after(one, old) and _begins_after(new, one))
        is_next = not any(one.case == old.case and one.is_long_enough for one in between)
        return new if is_of_same_model and is_next else None


@dataclass(frozen=True)
class HistoryGate:
    regressions: int
    current: Sequence[Series]  # the series that the newest suite or invocation has added to
    gaps: Sequence[Omission]  # what else the gate could not look at

    @property
    def has_long_series(self) -> bool:
        return any(series.is_long_enough for series in self.current)

    @property
    def exit_code(self) -> int:
        if self.regressions:
            return FAILED
        return PASSED if self.has_long_series and not self.gaps else COULD_NOT_JUDGE


@dataclass
class History:
    workload: str
    metric: Metric
    case: str | None  # the case whose runs are shown
    series: list[Series]  # the series of all cases that were looked at
    baselines: dict[str, list[str]]  # the tags of the runs that are marked, by run id
    omissions: list[Omission]
    other_cases: Sequence[str]  # the cases that could be shown instead
    gate: HistoryGate | None = None
    flags: Sequence[str] = ()  # the command's flags that a suggested bisection should have too

    @property
    def shown(self) -> list[Series]:
        return [series for series in self.series if series.case == self.case]

    @property
    def breaks(self) -> list[Break]:
        return [omission for omission in self.omissions if isinstance(omission, Break)]
