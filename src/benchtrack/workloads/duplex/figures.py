"""This module derives the figures of `duplex` from its timed units, for one round and then for all rounds."""

import itertools
import math
import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from benchtrack.results.result import CaseResult, RunResult
from benchtrack.stats.summary import percentile
from benchtrack.workloads.duplex.backend import GROUPS, STAGES, Decision

# A part is whatever has times: the whole unit, a group of stages, a stage, or what no stage covers.
PARTS = ("unit", *(part for group, stages in GROUPS.items() for part in (group, *stages)), "other")
GROWTH_PER = ("unit", "1k_tokens")
MIN_UNITS_FOR_GROWTH = 20
_UNMISTAKABLE_STANDARD_ERRORS = 20  # a slope this far from zero needs fewer units
_LIVE_FIGURES = ("real_time_factor", "deadline_miss_share", "backlog_s", "reply_delay_ms")

Outcome = Decision | Literal["failed"]


@dataclass
class TimedUnit:
    video: str
    index: int
    decision: Outcome
    wall_ms: float
    stages: dict[str, float] = field(default_factory=dict)  # milliseconds
    text: str = ""  # what the backend said, or why the unit failed
    heard: str = ""
    has_audio: bool = False
    voice_ends_s: float | None = None  # when the user's speech ends, from the start of the unit; None without speech
    context_tokens: int | None = None

    @property
    def failed(self) -> bool:
        return self.decision == "failed"

    @property
    def letter(self) -> str:
        """Returns L, S or F, as schedules and the stored decisions spell it."""
        return self.decision[0].upper()

    @property
    def other_ms(self) -> float:
        return self.wall_ms - sum(self.stages.values())


class Growth(NamedTuple):
    """Says how much longer a unit takes as the context grows."""

    slope_ms: float
    error_ms: float  # the standard error

    def is_supported(self, units: float) -> bool:
        """Returns whether the slope is worth showing. With few units its error is itself a guess."""
        return units >= MIN_UNITS_FOR_GROWTH or abs(self.slope_ms) > _UNMISTAKABLE_STANDARD_ERRORS * self.error_ms


def growth_names(per: str) -> list[str]:
    """Returns the names of the metrics that hold a `Growth`, for one of `GROWTH_PER`."""
    return [f"growth_ms_per_{per}", f"growth_error_ms_per_{per}"]


def stages_that_ran(units: Sequence[TimedUnit]) -> list[str]:
    return [stage for stage in STAGES if any(stage in unit.stages for unit in units)]


def times_by_part(units: Sequence[TimedUnit]) -> dict[str, list[float]]:
    """Returns each part's time in each unit. A stage that some units skip counts as 0 there, so that means add up."""
    ran = stages_that_ran(units)
    times = {"unit": [unit.wall_ms for unit in units]}
    for group, stages in GROUPS.items():
        if set(stages) & set(ran):
            times[group] = [sum(unit.stages.get(stage, 0.0) for stage in stages) for unit in units]
    times |= {stage: [unit.stages.get(stage, 0.0) for unit in units] for stage in ran}
    return times | {"other": [unit.other_ms for unit in units]}


def time_figures(times: Mapping[str, Sequence[float]]) -> dict[str, float]:
    """Returns the mean, minimum, maximum and percentiles of each part's times."""
    figures: dict[str, float] = {}
    for part, own in times.items():
        figures |= {f"{part}_mean_ms": statistics.fmean(own), f"{part}_min_ms": min(own), f"{part}_max_ms": max(own)}
        figures |= {f"{part}_p{percent}_ms": percentile(own, percent) for percent in (50, 95)}
    return figures


def _growth(units: Sequence[TimedUnit], place: Callable[[TimedUnit], float]) -> Growth | None:
    """Returns the least-squares slope of the units' time over their `place`, if there are enough units.

    Only units that ran the same stages are set against each other: one that also transcribes is slower at any place.
    """
    alike: dict[frozenset[str], list[tuple[float, float]]] = {}
    for unit in units:
        alike.setdefault(frozenset(unit.stages), []).append((place(unit), unit.wall_ms))
    points = []
    for group in alike.values():
        middle_x, middle_y = map(statistics.fmean, zip(*group, strict=True))
        points += [(x - middle_x, y - middle_y) for x, y in group]
    freedom = len(points) - len(alike) - 1
    spread = sum(x * x for x, _ in points)
    if freedom < 1 or spread < 1e-12:
        return None
    slope = sum(x * y for x, y in points) / spread
    return Growth(slope, math.sqrt(sum((y - slope * x) ** 2 for x, y in points) / freedom / spread))


def case_figures(units: Sequence[TimedUnit]) -> dict[str, float]:
    """Returns one round's figures for the units of one case."""
    figures = {"units": len(units), **time_figures(times_by_part(units))}
    per_unit = _growth(units, lambda unit: unit.index)
    if per_unit and per_unit.is_supported(len(units)):
        figures.update(zip(growth_names("unit"), per_unit, strict=True))
    with_context = [unit for unit in units if unit.context_tokens]
    per_tokens = _growth(with_context, lambda unit: (unit.context_tokens or 0) / 1000)
    if per_tokens and per_tokens.is_supported(len(with_context)):
        figures.update(zip(growth_names("1k_tokens"), per_tokens, strict=True))
    return figures


def live_figures(units: Sequence[TimedUnit], unit_s: float) -> dict[str, float]:
    """Returns one round's figures for a live conversation.

    There each unit would arrive when its last sample is recorded, and would wait for the units before it.
    """
    backlog_s = 0.0
    delays_ms = []
    done_s = 0.0
    voice_ended_s = None
    for unit, following in zip(units, [*units[1:], None], strict=True):
        if unit.index == 0:  # a new conversation starts
            done_s = 0.0
            voice_ended_s = None
        arrived_s = (unit.index + 1) * unit_s
        done_s = max(done_s, arrived_s) + unit.wall_ms / 1000
        backlog_s = max(backlog_s, done_s - arrived_s - unit_s)
        if unit.voice_ends_s is not None:
            voice_ended_s = unit.index * unit_s + unit.voice_ends_s
        # Only a silent unit shows that the speech has ended; the end of a file may have cut it off.
        silence_follows = following is not None and following.index > 0 and following.voice_ends_s is None
        if unit.has_audio and voice_ended_s is not None and (unit.voice_ends_s is None or silence_follows):
            delays_ms.append((done_s - voice_ended_s) * 1000)
            voice_ended_s = None

    succeeded_s = [unit.wall_ms / 1000 for unit in units if not unit.failed]
    figures = {}
    if succeeded_s:
        figures["real_time_factor"] = statistics.fmean(succeeded_s) / unit_s
    figures["deadline_miss_share"] = 1 - sum(seconds <= unit_s for seconds in succeeded_s) / len(units)
    figures["backlog_s"] = backlog_s
    figures["failed_units"] = len(units) - len(succeeded_s)
    if delays_ms:
        figures["reply_delay_ms"] = statistics.fmean(delays_ms)
    return figures


def _pool_units(case: CaseResult, rounds: int) -> None:
    count = sum(map(len, case.samples["unit_ms"]))
    times = {part: list(itertools.chain(*case.samples.get(f"{part}_ms", ()))) for part in PARTS}
    # A stage counts as 0 in the units of a round in which it never ran.
    case.metrics |= time_figures({part: own + [0.0] * (count - len(own)) for part, own in times.items() if own})
    case.metrics["units"] = count / rounds if count % rounds else count // rounds


def pool_rounds(run: RunResult) -> None:
    """Sets a run's figures from the units of all rounds, since rounds may have decided differently.

    Comparisons still go by each round's own figures.
    """
    for case in run.cases:
        if case.ok:
            _pool_units(case, run.rounds)
    if not run.measured:  # what is left is from the rounds before a failure
        run.metrics = {name: value for name, value in run.metrics.items() if name not in _LIVE_FIGURES}
    run.metrics["run_s"] = (run.updated_ms - run.started_ms) / 1000
