"""Latency against context and batch."""

from collections.abc import Sequence

from benchtrack.results.chart import Chart
from benchtrack.results.result import RunResult

_TITLES = {"ttft_ms": "Time to the first token", "token_latency_p50_ms": "Time for each further token"}


def latency_charts(runs: Sequence[RunResult]) -> list[Chart]:
    charts = []
    for metric, title in _TITLES.items():
        lines: dict[str, dict[float, float]] = {}
        for run in runs:
            for case in run.cases:
                if metric in case.metrics and isinstance(case.data, list):
                    length, batch = case.data
                    name = f"{run.name}, batch {batch}" if len(runs) > 1 else f"batch {batch}"
                    lines.setdefault(name, {})[length] = case.metrics[metric]
        if sum(map(len, lines.values())) > 1:
            lengths = sorted({length for line in lines.values() for length in line})
            series = {name: [line.get(length) for length in lengths] for name, line in lines.items()}
            charts.append(Chart(f"{metric}.png", title, "lines", "prompt tokens", metric, lengths, series))
    return charts
