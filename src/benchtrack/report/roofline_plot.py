"""Draws the roofline: each phase's rate against its FLOPs per byte, below the ceilings that were measured."""

import functools
import itertools
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from benchtrack.analysis.diagnosis import Absence, Diagnosis, diagnose
from benchtrack.report.diagnosis import LabelledRuns, rate
from benchtrack.report.pictures import (
    AMBER,
    BLUE,
    GREEN,
    GREY,
    MAX_LABEL_LENGTH,
    RED,
    WIDTH_INCHES,
    PointName,
    draw_names,
    label_logarithmic,
    plain_text,
)
from benchtrack.report.wording import names_by_message
from benchtrack.results.result import RunResult
from benchtrack.text.document import Picture
from benchtrack.text.numerals import clipped, some_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_STYLES: dict[str | None, dict[str, Any]] = {  # by bound
    "memory": {"marker": "o", "color": BLUE},
    "compute": {"marker": "s", "color": GREEN},
    "overhead": {"marker": "^", "color": AMBER},
    "kernels": {"marker": "X", "color": RED},
    None: {"marker": "d", "color": GREY},
}
_ROOF_DASHES = ("-", "--", "-.", (0, (5, 1, 1, 1, 1, 1)), (0, (9, 3)))
_MAX_POINTS = 60  # more names would not be readable. The table has all.
_ROOM_AROUND_POINTS = 2.5  # an axis goes on by this factor
_INCHES_PER_NAME = 0.19


class _Roof(NamedTuple):
    gb_per_s: float
    gflop_per_s: float
    dtype: str
    is_emulated: bool = False

    def at(self, intensity: float) -> float:
        return min(self.gb_per_s * intensity, self.gflop_per_s)

    @property
    def ridge(self) -> float:
        return self.gflop_per_s / self.gb_per_s


class _Point(NamedTuple):
    variant: str
    diagnosis: Diagnosis
    intensity: float
    gflop_per_s: float
    roofs: Sequence[_Roof]  # that of its shares is the first


def _point(variant: str, run: RunResult, diagnosis: Diagnosis) -> _Point | None:
    """Returns the phase's place, or None if it lacks a count or a ceiling, or if one of them must be wrong."""
    compute = diagnosis.compute
    if not (run.ceilings and diagnosis.intensity and compute.rate and compute.ceiling and diagnosis.ceiling_dtype):
        return None
    if diagnosis.is_above_a_ceiling:
        return None
    ceilings = run.ceilings
    roofs = [_Roof(ceilings.gb_per_s, compute.ceiling, diagnosis.ceiling_dtype)]
    dtype = diagnosis.work.dtype
    if dtype != diagnosis.ceiling_dtype and (emulated := ceilings.gflop_per_s.get(dtype)):
        roofs.append(_Roof(ceilings.gb_per_s, emulated, dtype, is_emulated=True))
    return _Point(variant, diagnosis, diagnosis.intensity, compute.rate, roofs)


def roofline_pictures(runs: LabelledRuns) -> list[Picture]:
    """Returns the one picture of all the runs, or none if no phase has a place in it."""
    phases = [(label, run, one) for label, run in runs if run.complete for one in diagnose(run)]
    points = list(filter(None, itertools.starmap(_point, phases)))
    if not points:
        return []
    # Where there are too many, cases are left out before variants are.
    cases = list(dict.fromkeys(point.diagnosis.case for point in points))
    points = sorted(points, key=lambda point: cases.index(point.diagnosis.case))[:_MAX_POINTS]
    caption = (
        "The slope is the memory's bandwidth, and the flat part is the rate of a matrix product. Both were measured. "
        "A point's distance below the roof is the most that the same work could gain."
    )
    if any(point.diagnosis.memory.absence is Absence.WEIGHTS_IN_CACHE for point in points):
        caption += " Weights that fit in the cache are not held to the slope."
    if len(points) < len(phases):
        caption += f" This shows {len(points)} of {len(phases):,} phases; the table of shares has all."
    return [Picture("Roofline", functools.partial(_draw_roofline, points, len(runs) > 1), caption)]


def _name(point: _Point, names_variant: bool, names_case: bool) -> str:
    diagnosis = point.diagnosis
    rest = [part for part in (diagnosis.phase, diagnosis.case if names_case else "") if part]
    if not names_variant:
        return ", ".join(rest) or diagnosis.case
    room = max(MAX_LABEL_LENGTH - sum(len(part) + 2 for part in rest), MAX_LABEL_LENGTH // 3)
    return ", ".join([clipped(point.variant, room), *rest])


def _roof_label(roof: _Roof, variants: Sequence[str]) -> str:
    flat = f"{rate(roof.gflop_per_s)} GFLOP/s in {roof.dtype}"
    text = f"{flat}, emulated" if roof.is_emulated else f"{rate(roof.gb_per_s)} GB/s, {flat}"
    return plain_text(f"{text}: {some_of(variants, 2)}" if variants else text, 64)


def _draw_roofs(axes: "Axes", points: Sequence[_Point], left: float, right: float) -> None:
    variants_by_roof = names_by_message((point.variant, roof) for point in points for roof in point.roofs)
    variants = len({point.variant for point in points})
    dashes = itertools.cycle(_ROOF_DASHES)
    for roof, own in variants_by_roof.items():
        corners = [roof.ridge, right] if roof.is_emulated else [left, roof.ridge, right]
        label = _roof_label(roof, own if len(own) < variants else ())
        line = ":" if roof.is_emulated else next(dashes)
        axes.plot(corners, list(map(roof.at, corners)), color="black", linewidth=1.2, linestyle=line, label=label)


def _draw_roofline(points: Sequence[_Point], names_variants: bool, figure: "Figure") -> None:
    roofs = {roof for point in points for roof in point.roofs}
    figure.set_size_inches(WIDTH_INCHES, max(3.8, 1 + _INCHES_PER_NAME * len(points)) + _INCHES_PER_NAME * len(roofs))
    axes = figure.subplots()
    intensities = [*(point.intensity for point in points), *(point.roofs[0].ridge for point in points)]
    left = min(intensities) / _ROOM_AROUND_POINTS
    right = max(intensities) * _ROOM_AROUND_POINTS
    rates = [*(point.gflop_per_s for point in points), *(roof.gflop_per_s for roof in roofs)]
    lowest = min(*rates, *(roof.at(min(intensities)) for roof in roofs)) / _ROOM_AROUND_POINTS
    axes.set(xscale="log", yscale="log", xlim=(left, right), ylim=(lowest, max(rates) * _ROOM_AROUND_POINTS))
    _draw_roofs(axes, points, left, right)
    for bound, style in _STYLES.items():
        if own := [point for point in points if point.diagnosis.bound == bound]:
            across = [point.intensity for point in own]
            up = [point.gflop_per_s for point in own]
            label = f"bound by {bound}" if bound else "bound not known"
            axes.plot(across, up, linestyle="none", markersize=8, label=label, **style)
            to_roof = [point.roofs[0].at(point.intensity) for point in own]
            axes.vlines(across, up, to_roof, color=style["color"], linewidth=0.6, alpha=0.4)
    names_cases = len({point.diagnosis.case for point in points}) > 1
    names = [
        PointName(_name(one, names_variants, names_cases), one.intensity, one.gflop_per_s, _colour(one))
        for one in points
    ]
    draw_names(axes, names)
    label_logarithmic(axes.xaxis)
    label_logarithmic(axes.yaxis)
    axes.set(xlabel="FLOPs per byte", ylabel="GFLOP/s")
    figure.legend(loc="outside lower left", ncols=2, frameon=False, fontsize="small", handlelength=3)


def _colour(point: _Point) -> str:
    return _STYLES[point.diagnosis.bound]["color"]
