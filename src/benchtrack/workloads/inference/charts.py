"""Latency against context and batch."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from benchtrack.core.chart import Chart

if TYPE_CHECKING:
    from benchtrack.core.result import RunResult

_TITLES = {"ttft_ms": "Time to the first token", "token_latency_p50_ms": "Time for each further token"}


def latency_charts(runs: Sequence["RunResult"]) -> list[Chart]:
    charts = []
    for metric, title in _TITLES.items():
        lines: dict[str, dict[float, float]] = {}
        for run in runs:
            for case in run.cases:
                if metric in case.metrics and (size := re.fullmatch(r"ctx(\d+)-b(\d+)", case.name)):
                    name = f"{run.name}, batch {size[2]}" if len(runs) > 1 else f"batch {size[2]}"
                    lines.setdefault(name, {})[int(size[1])] = case.metrics[metric]
        if sum(map(len, lines.values())) > 1:
            lengths = sorted({length for line in lines.values() for length in line})
            series = {name: [line.get(length) for length in lengths] for name, line in lines.items()}
            charts.append(Chart(f"{metric}.png", title, "lines", "prompt tokens", metric, lengths, series))
    return charts
