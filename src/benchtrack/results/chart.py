"""Holds a chart as data. Workers and workloads describe charts, and `report/pictures.py` draws them."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass
class Chart:
    file: str  # relative to the run's artifacts
    title: str
    kind: Literal["lines", "bars", "areas"]  # bars and areas are stacked
    x_label: str
    y_label: str
    x: list[float] | list[str]
    series: dict[str, list[float | None]]
    bounds: dict[str, list[tuple[float, float] | None]] = field(default_factory=dict)  # the intervals, by series
    levels: dict[str, float] = field(default_factory=dict)  # horizontal lines
    marks: dict[str, int] = field(default_factory=dict)  # vertical lines, by index into x; one may have a series' name
    logarithmic: bool = False
    dotted: dict[str, list[float | None]] = field(default_factory=dict)  # a second, fainter line for a series
    beside: list["Chart"] = field(default_factory=list)  # further panels with the same series; only axes and data count
    caption: str = ""  # stands below it in a report
