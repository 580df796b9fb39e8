"""Reports as one HTML file without scripts or links, so that it works offline and in MLflow's preview."""

import functools
import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.explanation import explain
from benchtrack.analysis.gate import Outcome
from benchtrack.report import wording
from benchtrack.report.comparisons import comparison_section, gate_section, grouped_rows, row_cells
from benchtrack.report.section import Choice
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.text.numerals import counted, number, times
from benchtrack.text.safe_text import printable
from benchtrack.text.table import Section

_MOST_SAMPLE_PLOTS, _MOST_DOTS = 200, 300


@functools.cache
def _template(name: str) -> Any:
    import jinja2
    from markupsafe import Markup

    def shown(value: Any) -> Any:
        return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value

    loader = jinja2.FileSystemLoader(Path(__file__).with_name("templates"))
    options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": jinja2.StrictUndefined}
    return jinja2.Environment(loader=loader, autoescape=True, finalize=shown, **options).get_template(name)  # type: ignore[arg-type]


def _interval(row: Row, reach: float, margin: float) -> dict[str, float] | None:
    """Percentages of the plot's width, on a logarithmic axis with 1x in the middle."""
    if row.ratio is None:
        return None
    places = {"ratio": row.ratio, "low": row.low or row.ratio, "high": row.high or row.ratio}
    places |= {"margin_low": 1 / (1 + margin), "margin_high": 1 + margin}
    return {name: round(min(max(50 + 47 * math.log(value) / reach, 0), 100), 2) for name, value in places.items()}


def _rounds(run: RunResult, row: Row) -> list[list[float]]:
    holder = next((case for case in run.cases if case.name == row.case), run)
    return [samples for samples in holder.samples.get(row.metric.name, []) if samples]


def _samples(comparison: Comparison, row: Row) -> dict[str, Any] | None:
    sides = {"baseline": _rounds(comparison.baseline, row), "candidate": _rounds(comparison.candidate, row)}
    values = [value for rounds in sides.values() for samples in rounds for value in samples]
    if len(values) <= 2:
        return None
    low, span = min(values), max(values) - min(values)
    plots: dict[str, list[dict[str, Any]]] = {}
    for side, rounds in sides.items():
        dots = [(value, (index + 0.5) / len(rounds)) for index, samples in enumerate(rounds) for value in samples]
        plots[side] = []
        for value, height in dots[:: len(dots) // _MOST_DOTS + 1]:
            across = (value - low) / span if span else 0.5
            plots[side].append({"x": round(2 + 96 * across, 2), "y": round(100 * height), "text": number(value)})
    title = f"{row.case or 'run'}: {row.metric.name}"
    return {"title": title, "low": number(low), "high": number(max(values)), "plots": plots}


def _trade_off(comparison: Comparison) -> list[Row]:
    """The first speed, and every headline of memory and quality."""
    rows = [row for row in comparison.overall if row.metric.headline]
    if len(comparison.candidate.cases) == 1:  # an error of 0 has no mean
        rows += [
            row
            for row in comparison.rows
            if row.case and row.metric.headline and row.metric not in {one.metric for one in rows}
        ]
    speeds = [row for row in rows if row.metric.kind == "speed"]
    return [*speeds[:1], *(row for row in rows if row.metric.kind in ("memory", "quality"))]


def _cells(row: Row) -> dict[str, Any]:
    return {"cells": row_cells(row), "verdict": row.verdict}


def _view(comparison: Comparison, choice: Choice) -> dict[str, Any]:
    groups = grouped_rows(comparison, choice)
    rows = [row for _, members in groups for row in members]
    # By the speeds, so that one wild row of memory does not flatten them. What is beyond sits at the edge.
    rows = [row for row in rows if row.metric.kind == "speed" and row.ratio] or rows
    edges = [abs(math.log(row.ratio)) * 1.25 for row in rows if row.ratio]
    edges += [min(abs(math.log(bound)), math.log(4)) for row in rows for bound in (row.low, row.high) if bound]
    reach = max([*edges, 2.5 * math.log1p(comparison.criteria.margin), 0.01])
    measured = [row for title, members in groups if title != "geomean" for row in members][:_MOST_SAMPLE_PLOTS]
    lines = [("" if index else title, row) for title, members in groups for index, row in enumerate(members)]
    return {
        "section": comparison_section(comparison, choice),
        "cards": [_cells(row) | {"kind": row.metric.kind} for row in _trade_off(comparison)],
        "axis": (times(math.exp(-reach)), times(math.exp(reach)), f"{comparison.criteria.margin * 100:g}%"),
        "rows": [
            _cells(row) | {"case": case, "plot": _interval(row, reach, comparison.criteria.margin)}
            for case, row in lines
        ],
        "samples": [plot for row in measured if (plot := _samples(comparison, row))],
    }


def _overall_verdict(comparison: Comparison) -> str:
    found = {row.verdict for row in comparison.rows if row.metric.is_headline_speed}
    if comparison.is_wrong:
        return "wrong"
    if found & {"worse", "broke"}:
        return "worse"
    return "better" if "better" in found else "same" if found == {"same"} else "unclear"


def _verdict_sentence(comparisons: Sequence[Comparison]) -> str:
    if len(comparisons) == 1:
        (only,) = comparisons
        return f"{only.candidate.name} against {only.baseline.name}: {wording.summary(only)}."
    kinds = list(map(_overall_verdict, comparisons))
    words = {
        "wrong": "with wrong output",
        "worse": "slower or broken somewhere",
        "better": "faster",
        "same": "the same",
        "unclear": "unclear",
    }
    counts = ", ".join(f"{kinds.count(kind)} {text}" for kind, text in words.items() if kind in kinds)
    return f"Of {counted(len(comparisons), 'candidate')}: {counts}."


def render_html(
    comparisons: Sequence[Comparison], notes: Sequence[str], gate: Outcome | None, choice: Choice, page: bool = True
) -> str:
    """Without `page` it is a fragment for a notebook."""
    profiled = any(explain(comparison) for comparison in comparisons)
    choice = replace(choice, explain=choice.explain or profiled)
    return _template("comparison.html").render(
        page=page,
        verdict=_verdict_sentence(comparisons),
        gate=gate and gate_section(gate),
        notes=[("note", note) for note in notes],
        views=[_view(comparison, choice) for comparison in comparisons],
    )


def render_sections(sections: Sequence[Section]) -> str:
    return _template("sections.html").render(sections=sections)
