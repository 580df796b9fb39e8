"""What the tables hold, as plain text. Each format only lays it out."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from benchtrack.compare.comparison import Comparison
from benchtrack.compare.precision import own_half_width
from benchtrack.compare.rows import Row
from benchtrack.core.metric import Metric
from benchtrack.core.result import CaseResult, RunResult
from benchtrack.report import wording

# These repeat a difference that another key shows.
_REDUNDANT = ("env.threads",)


@dataclass(frozen=True)
class Choice:
    """Which metrics to show."""

    metrics: Sequence[str] = ()
    everything: bool = False

    def shows(self, metric: Metric) -> bool:
        return self.everything or metric.headline or metric.name in self.metrics


@dataclass
class Table:
    header: Sequence[str]
    numeric: Sequence[int] = ()  # columns that are aligned to the right
    groups: list[list[Sequence[str]]] = field(default_factory=list)

    @property
    def rows(self) -> list[Sequence[str]]:
        return [row for group in self.groups for row in group]


def run_title(run: RunResult) -> str:
    return f"{run.name} ({run.run_id[:8]})" if run.run_id else run.name


def differences(comparison: Comparison) -> list[str]:
    return [
        f"{key}: {wording.setting(old)} -> {wording.setting(new)}"
        for key, (old, new) in comparison.differences.items()
        if key not in _REDUNDANT
    ]


def shown_rows(comparison: Comparison, choice: Choice) -> list[Row]:
    return [row for row in comparison.rows if choice.shows(row.metric)]


def comparison_table(comparison: Comparison, choice: Choice) -> Table:
    groups: dict[str | None, list[Row]] = {}
    for row in shown_rows(comparison, choice):
        groups.setdefault(row.case, []).append(row)
    whole_run = groups.pop(None, [])
    titled = [(str(case), rows) for case, rows in groups.items()]
    if sum(any(row.ratio for row in rows) for _, rows in titled) > 1:
        titled.append(("geomean", [row for row in comparison.means if choice.shows(row.metric)]))
    table = Table(("case", "metric", "baseline", "candidate", "speedup [interval]", "verdict"), numeric=(2, 3))
    for title, rows in (*titled, ("run", whole_run)):
        cells = [
            (
                "" if index else title,
                row.metric.name,
                wording.figure(row.metric, row.baseline),
                wording.figure(row.metric, row.candidate),
                wording.speedup(row),
                wording.verdict(row),
            )
            for index, row in enumerate(rows)
        ]
        if cells:
            table.groups.append(list(cells))
    return table


def comparison_notes(comparison: Comparison, choice: Choice) -> list[str]:
    rows = shown_rows(comparison, choice)
    reasons = dict.fromkeys(f"{row.case or row.metric.name}: {row.reason}" for row in rows if row.reason)
    advice = wording.advice(comparison, rows)
    return [*reasons, *comparison.notes, *([advice] if advice else [])]


def _with_spread(case: CaseResult, metric: Metric) -> str:
    text = wording.number(case.metrics.get(metric.name))
    half = own_half_width(case.samples.get(metric.name, [])) if metric.kind == "speed" and case.ok else None
    return text if half is None else f"{text} ±{half:.0%}" if half < 10 else f"{text} ±>999%"


def run_table(run: RunResult, choice: Choice) -> Table:
    """A row for each case, or for each case and metric when the columns would not fit."""
    present = {name for case in run.cases for name in case.metrics}
    metrics = [metric for metric in run.definitions if choice.shows(metric) and metric.name in present]
    if len(metrics) <= 5:
        table = Table(("case", "status", *(metric.name for metric in metrics)), numeric=range(2, 2 + len(metrics)))
        table.groups.append(
            [(case.name, case.status, *(_with_spread(case, metric) for metric in metrics)) for case in run.cases]
        )
        return table
    table = Table(("case", "status", "metric", "value"), numeric=(3,))
    for case in run.cases:
        cells = [(metric.name, _with_spread(case, metric)) for metric in metrics if metric.name in case.metrics] or [
            ("", "")
        ]
        table.groups.append(
            [("" if index else case.name, "" if index else case.status, *pair) for index, pair in enumerate(cells)]
        )
    return table


def run_figures(run: RunResult, choice: Choice) -> list[str]:
    always = ("load_s", "compile_cold_s", "compile_cached_s")
    names = [metric.name for metric in run.definitions if choice.shows(metric) or metric.name in always]
    figures = [f"{name} {wording.number(run.metrics[name])}" for name in names if name in run.metrics]
    if run.metrics.get("quantized_layers") and not choice.everything:
        figures.append(
            f"{run.metrics['quantized_layers']:.0f} of {run.metrics.get('quantizable_layers', 0):.0f} layers quantized"
        )
    return figures


def run_notes(run: RunResult) -> list[str]:
    failed: dict[str, list[str]] = {}
    for case in run.cases:
        if not case.ok:
            failed.setdefault(f"{case.status}: {case.reason}", []).append(case.name)
    lines = [
        f"{', '.join(names) if len(names) <= 4 else f'{len(names)} cases'}: {why}" for why, names in failed.items()
    ]
    return [
        *([] if run.complete else ["this run did not finish, and its figures are partial"]),
        *lines,
        *run.notes,
    ]
