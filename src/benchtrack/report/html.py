"""Reports as one HTML file without scripts or links, so that it works offline and in MLflow's preview."""

import functools
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.ranking import Ranking, are_regression_checks
from benchtrack.instruments.libraries import MEASURED_LIBRARIES
from benchtrack.report import wording
from benchtrack.report.answer import closing_section, detail_title
from benchtrack.report.comparisons import comparison_facts, explanation_tables, gate_section, grouped_rows, row_cells
from benchtrack.report.ranking import by_workload, caption, columns, rows_of
from benchtrack.report.scatter import scatter_of
from benchtrack.report.section import Choice
from benchtrack.report.sentence import sentence
from benchtrack.report.terminal import local_time
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.text.numerals import counted, number, some_of, speed_change
from benchtrack.text.safe_text import printable
from benchtrack.text.table import Labelled, Section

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


def _interval(row: Row, reach: float, margin: float) -> dict[str, Any] | None:
    """Percentages of the plot's width, on a logarithmic axis with 1x in the middle."""
    if row.ratio is None or row.is_negligible:
        return None
    ratios = {"ratio": row.ratio, "low": row.low or row.ratio, "high": row.high or row.ratio}
    ratios |= {"margin_low": 1 / (1 + margin), "margin_high": 1 + margin}
    places = {name: 50 + 47 * math.log(value) / reach for name, value in ratios.items()}
    beyond = {"beyond_low": places["low"] < 0, "beyond_high": places["high"] > 100}
    beyond["is_beyond"] = not 0 <= places["ratio"] <= 100
    return {name: round(min(max(place, 0), 100), 2) for name, place in places.items()} | beyond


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


def _view(answer: Answer, comparison: Comparison, choice: Choice) -> dict[str, Any]:
    groups, margin = grouped_rows(comparison, choice), comparison.criteria.margin
    rows = [row for _, members in groups for row in members]
    # By the speeds, so that one wild row of memory does not flatten them.
    rows = [row for row in rows if row.metric.kind == "speed" and row.ratio] or rows
    edges = [abs(math.log(row.ratio)) * 1.25 for row in rows if row.ratio]
    edges += [min(abs(math.log(bound)), math.log(4)) for row in rows for bound in (row.low, row.high) if bound]
    reach = max([*edges, 2.5 * math.log1p(margin), 0.01])
    measured = [row for title, members in groups if title != "geomean" for row in members][:_MOST_SAMPLE_PLOTS]

    def line(row: Row) -> dict[str, Any]:
        cells = row_cells(row)
        return {"cells": cells, "verdict": row.verdict if cells[-1] else "", "plot": _interval(row, reach, margin)}

    return {
        "title": detail_title(answer, comparison),
        "facts": comparison_facts(comparison) if len(answer.comparisons) > 1 else [],
        "reach": speed_change(math.exp(reach)).partition(" ")[0],
        "margin": f"{margin * 100:g}%",
        "groups": [(title, list(map(line, members))) for title, members in groups],
        "explanations": explanation_tables(comparison),
        "samples": [plot for row in measured if (plot := _samples(comparison, row))],
    }


def _setup(run: RunResult) -> dict[str, str]:
    found = run.environment
    machine = [found.get("gpu_name"), found.get("cpu_model")]
    machine.append(counted(found["cpu_cores"], "core") if "cpu_cores" in found else None)
    machine += [f"{found['ram_mib']} MiB" if "ram_mib" in found else None, found.get("platform")]
    names = ("python", *MEASURED_LIBRARIES, "cuda", "benchtrack")
    return {
        "machine": ", ".join(map(str, filter(None, machine))),
        "libraries": ", ".join(f"{name} {found[name]}" for name in names if found.get(name)),
        "commit": wording.setting(found.get("git_commit") or "") + (", with changes" if found.get("git_dirty") else ""),
        "measured": local_time(run.started_ms),
    }


def _setup_facts(answer: Answer) -> Labelled:
    """What differs among the variants is given for each."""
    by_fact: dict[str, dict[str, list[str]]] = {}
    for entry in answer.entries:
        for fact, text in _setup(entry.run).items():
            by_fact.setdefault(fact, {}).setdefault(text, []).append(entry.label)
    return [
        (fact, text if len(texts) == 1 else f"{some_of(names)}: {text}")
        for fact, texts in by_fact.items()
        for text, names in texts.items()
        if text
    ]


def _ranking(rankings: Sequence[Ranking], choice: Choice) -> dict[str, Any]:
    entries = [
        (entry, entry in ranking.leaders and not are_regression_checks(rankings))
        for ranking, entry in rows_of(rankings)
    ]
    kinds = ["ruled-out" if entry.objection else "best" if leads else "" for entry, leads in entries]
    pictures = [scatter_of(ranking, choice) for ranking in rankings if len(rankings) == 1 or len(ranking.entries) > 2]
    return {
        "caption": caption(rankings),
        "columns": columns(rankings, choice),
        "kinds": kinds,
        "pictures": list(filter(None, pictures)),
    }


def render_html(answer: Answer, choice: Choice, page: bool = True) -> str:
    """Without `page` it is a fragment for a notebook."""
    closing = closing_section(answer, choice)
    return _template("comparison.html").render(
        page=page,
        sentence=sentence(answer),
        rankings=[_ranking(rankings, choice) for rankings in by_workload(answer.rankings)],
        gate=answer.gate and gate_section(answer.gate),
        notes=[*closing.facts, *(("note", note) for note in answer.notes)],
        command=closing.command,
        setup=_setup_facts(answer),
        views=[_view(answer, comparison, choice) for comparison in answer.best_first],
    )


def render_sections(sections: Sequence[Section]) -> str:
    return _template("sections.html").render(sections=sections)
