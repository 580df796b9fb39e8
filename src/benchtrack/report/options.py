"""Holds what the user has asked a report to show beyond the headline metrics."""

from collections.abc import Sequence
from dataclasses import dataclass

from benchtrack.spec.gate import Gate
from benchtrack.spec.metric import Metric


@dataclass(frozen=True)
class ReportOptions:
    metrics: Sequence[str] = ()
    everything: bool = False  # --all
    explain: bool = False
    is_detailed: bool = False  # the report shows each comparison's cases

    @classmethod
    def of(cls, gate: Gate, everything: bool = False, explain: bool = False) -> "ReportOptions":
        return cls(gate.named_metrics, everything, explain, everything or explain or bool(gate.metric))

    def shows(self, metric: Metric) -> bool:
        return self.everything or metric.headline or metric.name in self.metrics
