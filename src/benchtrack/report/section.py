"""A piece of a report as plain text. The terminal, Markdown and HTML only lay it out."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from benchtrack.core.metric import Metric
from benchtrack.core.result import RunResult
from benchtrack.core.table import Table

Labelled = list[tuple[str, str]]


@dataclass(frozen=True)
class Choice:
    """What to show beyond the headline metrics."""

    metrics: Sequence[str] = ()
    everything: bool = False
    explain: bool = False

    def shows(self, metric: Metric) -> bool:
        return self.everything or metric.headline or metric.name in self.metrics


@dataclass
class Section:
    title: str = ""
    facts: Labelled = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    notes: Labelled = field(default_factory=list)


def run_title(run: RunResult) -> str:
    return f"{run.name} ({run.run_id[:8]})" if run.run_id else run.name
