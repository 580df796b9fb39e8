"""The figures of one pass over the videos, from its timed units."""

import contextlib
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field

from benchtrack.stats.summary import percentile
from benchtrack.workloads.duplex.backend import GROUPS, STAGES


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


def case_figures(units: Sequence[TimedUnit]) -> dict[str, float]:
    figures: dict[str, float] = {"units": len(units)}
    for part, times in times_by_part(units).items():
        figures |= {
            f"{part}_mean_ms": statistics.fmean(times),
            f"{part}_min_ms": min(times),
            f"{part}_max_ms": max(times),
        }
        figures |= {f"{part}_p{percent}_ms": percentile(times, percent) for percent in (50, 95)}
    contexts: dict[str, list[tuple[float, float]]] = {
        "growth_ms_per_unit": [(unit.index, unit.wall_ms) for unit in units],
        "growth_ms_per_1k_tokens": [
            (unit.context_tokens / 1000, unit.wall_ms) for unit in units if unit.context_tokens
        ],
    }
    for name, points in contexts.items():
        with contextlib.suppress(statistics.StatisticsError):
            if len(points) >= 3:
                figures[name] = statistics.linear_regression(*zip(*points, strict=True)).slope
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
        goes_on = unit.voice_ends_s is not None and following and following.index and following.voice_ends_s is not None
        if unit.has_audio and voice_ended_s is not None and not goes_on:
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
