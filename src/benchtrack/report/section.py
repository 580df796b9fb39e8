"""The choice of what a report shows, and a run's title in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from benchtrack.results.result import RunResult
from benchtrack.spec.gate import Gate
from benchtrack.spec.metric import Metric


@dataclass(frozen=True)
class Choice:
    """What to show beyond the headline metrics."""

    metrics: Sequence[str] = ()
    everything: bool = False
    explain: bool = False
    is_detailed: bool = False  # each comparison's cases

    @classmethod
    def of(cls, gate: Gate, everything: bool = False, explain: bool = False) -> "Choice":
        return cls(gate.named_metrics, everything, explain, everything or explain or bool(gate.metric))

    def shows(self, metric: Metric) -> bool:
        return self.everything or metric.headline or metric.name in self.metrics


def run_title(run: RunResult) -> str:
    return f"{run.name} ({run.run_id[:8]})" if run.run_id else run.name
