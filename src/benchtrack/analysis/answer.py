"""Builds the answer of a command: its comparisons, the gate's outcome and the ranking. Every report is made from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from benchtrack.analysis.comparison import Comparison, compare_runs
from benchtrack.analysis.figures import add_speedups, with_own_figures
from benchtrack.analysis.gate import PASSED, GateOutcome, apply_gate, apply_limits
from benchtrack.analysis.labels import labels_of
from benchtrack.analysis.limited_rows import with_limit_checks
from benchtrack.analysis.pairing import Pair, with_references
from benchtrack.analysis.ranking import Entry, Ranking, are_regression_checks, rank
from benchtrack.analysis.reasons import Reason
from benchtrack.results.result import RunResult
from benchtrack.spec.gate import NO_GATE, Gate, Limit
from benchtrack.workloads.registry import workload_of


@dataclass
class Answer:
    comparisons: list[Comparison]
    rankings: list[Ranking] = field(default_factory=list)  # one for each baseline
    labels: dict[str, str] = field(default_factory=dict)  # each run's label, by the run's key
    gate: GateOutcome | None = None
    # These are the runs of one invocation. There are none if `compare` has selected the runs.
    runs: Sequence[RunResult] = ()

    # What it was judged by, so that it can be judged again by a stricter gate:
    asked: Gate = NO_GATE
    across_subjects: bool = True  # if so, a gate also judges one model against another
    gaps: Sequence[Reason] = ()  # what should have been compared, and could not be

    # What the command adds:
    notes: Sequence[Reason] = ()  # notes on how the runs were selected
    links: list[str] = field(default_factory=list)  # the URLs of the candidates' pages
    loading_code: str | None = None  # the Python that loads the best variant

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
        """Returns the winner. Several rankings have none, since ratios to different baselines do not compare."""
        return self.rankings[0].best if len(self.rankings) == 1 else None

    def comparison_of(self, run: RunResult) -> Comparison | None:
        """Returns a run's comparison with its baseline. A baseline and a lone run have none."""
        return next((one for one in self.comparisons if one.candidate.key == run.key), None)

    @property
    def exit_code(self) -> int:
        return self.gate.exit_code if self.gate else PASSED


def analyze(observed: Sequence[RunResult], gate: Gate = NO_GATE) -> Answer:
    """Derives all figures of one invocation from its samples, and judges it. `Answer.runs` are the derived copies."""
    runs = list(map(with_own_figures, observed))
    comparisons = _compare(gate, with_references(runs))
    for comparison in comparisons:
        add_speedups(comparison)
    return _judge_invocation(gate, runs, comparisons)


def judge_runs(runs: Sequence[RunResult], gate: Gate = NO_GATE) -> Answer:
    """Judges one invocation whose runs have their figures, as those of a result file do."""
    return _judge_invocation(gate, runs, _compare(gate, with_references(runs)))


def judge(gate: Gate, pairs: Sequence[Pair], across_subjects: bool = True, gaps: Sequence[Reason] = ()) -> Answer:
    """Judges each candidate against its baseline, whichever commands measured them."""
    return judge_comparisons(gate, _compare(gate, pairs), across_subjects, gaps)


def judge_comparisons(
    gate: Gate, comparisons: Sequence[Comparison], across_subjects: bool = True, gaps: Sequence[Reason] = ()
) -> Answer:
    """Applies the gate to comparisons that have its margin and tolerance, and ranks them."""
    answer = Answer(list(comparisons), asked=gate, across_subjects=across_subjects, gaps=gaps)
    gate = with_evaluated_metrics(gate, [run for one in comparisons for run in (one.baseline, one.candidate)])
    if gate.is_set:
        answer.comparisons, answer.gate = apply_gate(gate, comparisons, across_subjects)
        for gap in gaps:
            answer.gate.add_gap(gap)
    answer.comparisons = [with_limit_checks(_limiting_gate(gate, one), one) for one in answer.comparisons]
    answer.labels = labels_of([(comparison.baseline, comparison.candidate) for comparison in comparisons])
    by_baseline: dict[str, list[Comparison]] = {}
    for comparison in answer.comparisons:
        by_baseline.setdefault(comparison.baseline.key, []).append(comparison)
    answer.rankings = [rank(gate, own, answer.labels) for own in by_baseline.values()]
    if are_regression_checks(answer.rankings):
        answer.rankings.sort(key=_worst_gain)
    return answer


def _limiting_gate(gate: Gate, comparison: Comparison) -> Gate:
    """Returns the gate. Without one, the variants of a search are held to the limits of that search."""
    tuned = comparison.candidate.tuned
    if gate.is_set or tuned is None or comparison.method == "stored":
        return gate
    return replace(gate, limit=tuned.limits.on_metrics)


def with_evaluated_metrics(gate: Gate, runs: Sequence[RunResult]) -> Gate:
    """Returns the gate with a limit for each --metric that a target's `evaluate` names, which is a gate by itself."""
    if gate.takes_verdicts or any(run.tuned or run.origin.bisection for run in runs):
        return gate
    evaluated = set()
    for run in runs:
        workload = workload_of(run)
        if workload.target_names_metrics:
            evaluated |= {metric.name for metric in run.definitions} - {metric.name for metric in workload.metrics}
    limited = {limit.metric for limit in gate.limit}
    names = [name for name in dict.fromkeys(gate.metric) if name in evaluated - limited]
    return replace(gate, limit=[*gate.limit, *(Limit(name, gate.margin, "%") for name in names)]) if names else gate


def _worst_gain(ranking: Ranking) -> float:
    """Returns the lowest gain among the candidates. One whose figures do not count is below all others."""
    return min(
        entry.gain if entry.has_valid_figures else 0 for entry in ranking.entries if entry is not ranking.baseline
    )


def _compare(gate: Gate, pairs: Sequence[Pair]) -> list[Comparison]:
    return [compare_runs(baseline, candidate, gate.margin, tolerance=gate.tolerance) for baseline, candidate in pairs]


def _judge_invocation(gate: Gate, runs: Sequence[RunResult], comparisons: Sequence[Comparison]) -> Answer:
    if not comparisons:
        return Answer([], gate=apply_limits(gate, runs) if gate.is_set else None, runs=runs, asked=gate)
    answer = judge_comparisons(gate, comparisons)
    answer.runs = runs
    return answer
