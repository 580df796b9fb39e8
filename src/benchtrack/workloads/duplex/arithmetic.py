"""The figures of one pass over the videos, from its timed units."""

import math
import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from benchtrack.stats.summary import percentile
from benchtrack.workloads.duplex.backend import GROUPS, STAGES

FEWEST_FOR_GROWTH = 20


@dataclass
class TimedUnit:
    video: str
    index: int
    decision: str  # listen, speak or failed
    wall_ms: float
    stages: dict[str, float] = field(default_factory=dict)
    text: str = ""
    heard: str = ""
    has_audio: bool = False
    voice_ends_s: float | None = None  # from the start of the unit
    context_tokens: int | None = None

    @property
    def other_ms(self) -> float:
        return self.wall_ms - sum(self.stages.values())


def stages_that_ran(units: Sequence[TimedUnit]) -> list[str]:
    return [stage for stage in STAGES if any(stage in unit.stages for unit in units)]


def times_by_part(units: Sequence[TimedUnit]) -> dict[str, list[float]]:
    """A stage that ran in some of these units counts as 0 in the others, so that the means add up."""
    ran = stages_that_ran(units)
    times = {"unit": [unit.wall_ms for unit in units]}
    for group, stages in GROUPS.items():
        if set(stages) & set(ran):
            times[group] = [sum(unit.stages.get(stage, 0.0) for stage in stages) for unit in units]
    times |= {stage: [unit.stages.get(stage, 0.0) for unit in units] for stage in ran}
    return times | {"other": [unit.other_ms for unit in units]}


def time_figures(times: Mapping[str, Sequence[float]]) -> dict[str, float]:
    """From each part's time in each unit."""
    figures: dict[str, float] = {}
    for part, own in times.items():
        figures |= {f"{part}_mean_ms": statistics.fmean(own), f"{part}_min_ms": min(own), f"{part}_max_ms": max(own)}
        figures |= {f"{part}_p{percent}_ms": percentile(own, percent) for percent in (50, 95)}
    return figures


def _growth(units: Sequence[TimedUnit], place: Callable[[TimedUnit], float]) -> tuple[float, float] | None:
    """The least-squares slope of their time, and its standard error.

    Only units that ran the same stages are set against each other: one that also transcribes is slower at any place.
    """
    alike: dict[frozenset[str], list[tuple[float, float]]] = {}
    for unit in units:
        alike.setdefault(frozenset(unit.stages), []).append((place(unit), unit.wall_ms))
    points = []
    for group in alike.values():
        middle_x, middle_y = map(statistics.fmean, zip(*group, strict=True))
        points += [(x - middle_x, y - middle_y) for x, y in group]
    freedom, spread = len(points) - len(alike) - 1, sum(x * x for x, _ in points)
    if freedom < 1 or spread < 1e-12:
        return None
    slope = sum(x * y for x, y in points) / spread
    return slope, math.sqrt(sum((y - slope * x) ** 2 for x, y in points) / freedom / spread)


def is_supported(slope: float, error: float, units: float) -> bool:
    """With few units the error is itself a guess, so only a slope far beyond it is no accident."""
    return units >= FEWEST_FOR_GROWTH or abs(slope) > 20 * error


def case_figures(units: Sequence[TimedUnit]) -> dict[str, float]:
    figures = {"units": len(units), **time_figures(times_by_part(units))}
    counted = [unit for unit in units if unit.context_tokens]
    for per, count, found in (
        ("unit", len(units), _growth(units, lambda unit: unit.index)),
        ("1k_tokens", len(counted), _growth(counted, lambda unit: (unit.context_tokens or 0) / 1000)),
    ):
        if found and is_supported(*found, count):
            figures[f"growth_ms_per_{per}"], figures[f"growth_error_ms_per_{per}"] = found
    return figures


def live_figures(units: Sequence[TimedUnit], seconds: float) -> dict[str, float]:
    """As if each unit had arrived when its last sample was recorded, and had waited for those before it."""
    backlog, delays = 0.0, []
    done_s, voice_ended_s = 0.0, None
    for unit, following in zip(units, [*units[1:], None], strict=True):
        if unit.index == 0:
            done_s, voice_ended_s = 0.0, None
        arrived_s = (unit.index + 1) * seconds
        done_s = max(done_s, arrived_s) + unit.wall_ms / 1000
        backlog = max(backlog, done_s - arrived_s - seconds)
        if unit.voice_ends_s is not None:
            voice_ended_s = unit.index * seconds + unit.voice_ends_s
        # Only a silent unit shows that the speech has ended; the end of a file may have cut it off.
        silence_follows = following and following.index and following.voice_ends_s is None
        if unit.has_audio and voice_ended_s is not None and (unit.voice_ends_s is None or silence_follows):
            delays.append((done_s - voice_ended_s) * 1000)
            voice_ended_s = None
    sound = [unit.wall_ms / 1000 for unit in units if unit.decision != "failed"]
    return {
        **({"real_time_factor": statistics.fmean(sound) / seconds} if sound else {}),
        "deadline_miss_share": 1 - sum(wall <= seconds for wall in sound) / len(units),
        "backlog_s": backlog,
        "failed_units": len(units) - len(sound),
        **({"reply_delay_ms": statistics.fmean(delays)} if delays else {}),
    }
