"""All that is known about some candidates: their comparisons, the gate's outcome and their ranking."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from benchtrack.analysis.comparison import Comparison, compare_runs
from benchtrack.analysis.gate import Outcome, apply_gate
from benchtrack.analysis.labels import labels_of
from benchtrack.analysis.ranking import Entry, Ranking, rank
from benchtrack.results.result import RunResult
from benchtrack.spec.gate import Gate

Pair = tuple[RunResult, RunResult]  # a baseline and a candidate


@dataclass
class Answer:
    comparisons: list[Comparison]
    notes: list[str] = field(default_factory=list)
    gate: Outcome | None = None
    links: list[str] = field(default_factory=list)  # to the candidates' pages
    rankings: list[Ranking] = field(default_factory=list)  # one for each baseline
    labels: dict[str, str] = field(default_factory=dict)  # by a run's key
    # What a gate has to know beside the comparisons, also one that is asked for later:
    across_subjects: bool = True
    gaps: Sequence[str] = ()  # what should have been compared, and could not be

    @property
    def entries(self) -> list[Entry]:
        return [entry for ranking in self.rankings for entry in ranking.entries]

    @property
    def is_tuned(self) -> bool:
        return len(self.rankings) == 1 and self.rankings[0].is_tuned

    @property
    def best_first(self) -> list[Comparison]:
        places = {entry.run.key: place for place, entry in enumerate(self.entries)}
        return sorted(self.comparisons, key=lambda comparison: places[comparison.candidate.key])

    @property
    def best(self) -> Entry | None:
        """Ratios to different baselines do not compare, so several rankings have none."""
        return self.rankings[0].best if len(self.rankings) == 1 else None


def judge(gate: Gate, pairs: Sequence[Pair], across_subjects: bool = True, gaps: Sequence[str] = ()) -> Answer:
    answer = Answer([compare_runs(*pair, gate.margin, tolerance=gate.tolerance) for pair in pairs])
    answer.across_subjects, answer.gaps = across_subjects, gaps
    if gate.is_set:
        answer.comparisons, answer.gate = apply_gate(gate, answer.comparisons, across_subjects)
        for gap in gaps:
            answer.gate.add_gap(gap)
    by_baseline: dict[str, list[Comparison]] = {}
    for comparison in answer.comparisons:
        by_baseline.setdefault(comparison.baseline.key, []).append(comparison)
    answer.labels = labels_of(pairs)
    answer.rankings = [rank(gate, comparisons, answer.labels) for comparisons in by_baseline.values()]
    return answer
