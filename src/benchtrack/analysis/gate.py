"""Decides the pass or fail for CI. A gate passes only if each item that it was asked about was judged and passed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from benchtrack.analysis.checklist import Aspect, Checklist, GateItem, ItemStatus, Subject
from benchtrack.analysis.comparison import Comparison, compare_runs
from benchtrack.analysis.labels import labels_of
from benchtrack.analysis.reasons import Reason, ReasonKind
from benchtrack.results.params import Config
from benchtrack.results.result import RunResult
from benchtrack.spec.gate import Gate, Limit
from benchtrack.spec.workload import ComparisonCriteria
from benchtrack.stats.intervals import CONFIDENCE, corrected_confidence
from benchtrack.workloads.registry import workload_of

PASSED = 0
FAILED = 1
COULD_NOT_JUDGE = 3

# Only `worse` fails, which is one side of an interval. So these two and the usual 95% leave a risk of 5% in all.
_CONFIDENCE_OF_GEOMEANS = 0.96
_CONFIDENCE_OF_SECONDARY_SPEEDS = 0.99


class GateWarning(NamedTuple):
    candidate: str | None  # the candidate's label
    reason: Reason


@dataclass
class GateOutcome:
    items: list[GateItem] = field(default_factory=list)
    warnings: list[GateWarning] = field(default_factory=list)  # these come in addition to the items that are excused
    rows_tested: int = 0  # the number of intervals that the confidence is corrected for
    fails_on_unclear: bool = False

    def count(self, *statuses: ItemStatus) -> int:
        return sum(item.status in statuses for item in self.items)

    @property
    def judged(self) -> list[GateItem]:
        return [item for item in self.items if item.status in ("passed", "failed", "unclear")]

    @property
    def exit_code(self) -> int:
        if self.count(*failing_statuses(self.fails_on_unclear)):
            return FAILED
        return COULD_NOT_JUDGE if self.count("unjudged") else PASSED

    def add_gap(self, reason: Reason) -> None:
        """Adds something that should have been compared, and is in no comparison."""
        self.items.append(_gap(reason))

    def add_warning(self, reason: Reason) -> None:
        self.warnings.append(GateWarning(None, reason))


class Corrected(NamedTuple):
    criteria: ComparisonCriteria
    rows_tested: int


class Gated(NamedTuple):
    comparisons: list[Comparison]  # these are at the corrected confidence, so that the tables and the exit code agree
    outcome: GateOutcome


def failing_statuses(fails_on_unclear: bool) -> list[ItemStatus]:
    return ["failed", "unclear"] if fails_on_unclear else ["failed"]


def corrected_criteria(gate: Gate, comparisons: Sequence[Comparison]) -> Corrected:
    """Corrects each kind of row for its own number, so that many of one kind do not hide a change in another."""
    tested = 0
    means = 0
    secondary: list[str] = []
    uncorrected: dict[str, float] = {}
    for comparison in comparisons:
        checklist = Checklist(gate, comparison)
        metrics = [row.metric for row in comparison.rows if row.has_interval]
        tested += sum(map(checklist.is_tested, metrics))
        secondary += [metric.name for metric in metrics if checklist.is_secondary(metric)]
        # Otherwise a gate on many speeds would widen a score's interval, until a limit that it breaks is only unclear.
        scored = (row.metric for row in comparison.rows if row.estimates and not checklist.is_tested(row.metric))
        uncorrected |= {metric.name: CONFIDENCE for metric in scored}
        if gate.takes_verdicts and comparison.main_mean:
            means += 1
    of_means = corrected_confidence(means, _CONFIDENCE_OF_GEOMEANS) if means else None
    of_secondary = dict.fromkeys(secondary, corrected_confidence(len(secondary), _CONFIDENCE_OF_SECONDARY_SPEEDS))
    by_name = of_secondary | uncorrected
    criteria = ComparisonCriteria(gate.margin, corrected_confidence(tested), gate.tolerance, of_means, by_name)
    return Corrected(criteria, tested)


def apply_gate(gate: Gate, comparisons: Sequence[Comparison], across_subjects: bool = False) -> Gated:
    """Judges the comparisons. Without `across_subjects`, a candidate with another model is excused."""

    def is_asked(comparison: Comparison) -> bool:
        return across_subjects or comparison.baseline.identity.subject == comparison.candidate.identity.subject

    criteria, rows_tested = corrected_criteria(gate, list(filter(is_asked, comparisons)))
    outcome = GateOutcome(rows_tested=rows_tested, fails_on_unclear=gate.fail_on_unclear)
    corrected = [comparison.under(criteria) for comparison in comparisons]
    labels = labels_of([(comparison.baseline, comparison.candidate) for comparison in comparisons])
    for comparison in corrected:
        label = labels[comparison.candidate.key]
        if not is_asked(comparison):
            outcome.items.append(GateItem(label, None, Aspect.RUN, "excused", Reason(ReasonKind.OTHER_MODEL)))
            continue
        items = list(Checklist(gate, comparison, label).items())
        outcome.items += items
        outcome.warnings += [GateWarning(label, reason) for reason in _warnings(gate, comparison, items)]
    # A baseline beyond a limit is only a warning, since the change may be what brings the figure within it.
    beyond = (
        Reason(ReasonKind.BASELINE_BEYOND_LIMIT, names=(labels[comparison.baseline.key],), limit=limit)
        for comparison in corrected
        for limit in broken_by_baseline(gate, comparison)
    )
    outcome.warnings += [GateWarning(None, reason) for reason in dict.fromkeys(beyond)]
    if not outcome.count("failed", "unjudged"):
        outcome.items += list(_never_judged(gate, corrected, outcome.judged))
    return Gated(corrected, outcome)


def apply_limits(gate: Gate, runs: Sequence[RunResult]) -> GateOutcome:
    """Judges runs that have no baseline, each against an empty copy of itself."""
    comparisons = [compare_runs(replace(run, cases=[], metrics={}, outputs={}, scores={}), run) for run in runs]
    return apply_gate(gate, comparisons).outcome


def broken_by_baseline(gate: Gate, comparison: Comparison) -> Iterator[Limit]:
    for limit in gate.limit:
        if limit.needs_baseline:
            continue
        rows = [row for row in comparison.rows if row.metric.name == limit.metric]
        if any(row.baseline is not None and limit.is_broken(row.metric, row.baseline, limit.amount) for row in rows):
            yield limit


def _gap(reason: Reason, subject: Subject = Aspect.RUN) -> GateItem:
    return GateItem(None, None, subject, "unjudged", reason)


def _never_judged(gate: Gate, comparisons: Sequence[Comparison], judged: Sequence[GateItem]) -> Iterator[GateItem]:
    """Yields what the gate was asked about and no comparison has answered."""
    if not judged:
        yield _gap(Reason(ReasonKind.NOTHING_JUDGED))
        return
    subjects = {item.subject for item in judged}
    present = {row.metric.name for comparison in comparisons for row in comparison.rows}
    unmet: list[Subject] = [limit for limit in gate.limit if limit not in subjects]
    if gate.takes_verdicts:
        unmet += [name for name in gate.metric if name not in present]
    for subject in unmet:
        yield _gap(Reason(ReasonKind.NO_COMPARABLE_VALUES), subject)
    if gate.takes_verdicts and subjects <= {*gate.limit, Aspect.OUTPUT, Aspect.WORK}:
        yield _gap(Reason(ReasonKind.NO_COMMON_CASE))


def _warnings(gate: Gate, comparison: Comparison, items: Sequence[GateItem]) -> Iterator[Reason]:
    checklist = Checklist(gate, comparison)
    uncorrected = ComparisonCriteria(gate.margin, CONFIDENCE, gate.tolerance)
    for row in comparison.rows:
        is_let_pass = checklist.is_tested(row.metric) and row.verdict == "unclear" and not row.looks_worse(gate.margin)
        if is_let_pass and row.under(uncorrected).verdict == "worse":
            yield Reason(ReasonKind.TOO_NOISY, row=row)
    if not gate.takes_verdicts:
        for doubt in comparison.outputs.doubts:
            yield Reason(ReasonKind.TIMES_IN_DOUBT, of_output=doubt)
        return
    for calls in comparison.slow_calls:
        if calls.is_open and not calls.recur and calls.mean.looks_worse(gate.margin):
            yield Reason(ReasonKind.TOO_NOISY, row=calls.mean)
    if not comparison.non_finite and (ungated := _ungated_losses(gate, comparison, checklist)):
        yield Reason(ReasonKind.WORSE_BUT_NOT_GATED, names=ungated)
    arguments = [key.removeprefix("config.set.") for key in comparison.differences if key.startswith("config.set.")]
    is_suspect = Config.code_hash.param in comparison.differences or any(item.status == "failed" for item in items)
    if arguments and is_suspect and workload_of(comparison.candidate).option_of("cases"):
        yield Reason(ReasonKind.OTHER_ARGUMENTS, names=tuple(arguments))


def _ungated_losses(gate: Gate, comparison: Comparison, checklist: Checklist) -> tuple[str, ...]:
    """Returns the headline metrics that are worse, and that no item covers."""
    covered = set(gate.named_metrics)
    if comparison.outputs.differ:
        covered.update(metric.name for metric in workload_of(comparison.candidate).compared_metrics)
    worse = [row.metric for row in comparison.rows if row.verdict == "worse" and not row.is_negligible]
    untested = [metric for metric in worse if not checklist.is_tested(metric) and not checklist.is_secondary(metric)]
    return tuple(dict.fromkeys(metric.name for metric in untested if metric.headline and metric.name not in covered))
