"""The pass or fail for CI."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from benchtrack.analysis.comparison import Comparison, compare_runs, unequal_work
from benchtrack.analysis.rows import Row
from benchtrack.spec.gate import Gate, Limit
from benchtrack.stats.intervals import corrected_confidence
from benchtrack.text.numerals import some_of


@dataclass
class Outcome:
    failures: list[str] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)  # what the gate was asked to judge and could not
    warnings: list[str] = field(default_factory=list)
    rows_tested: int = 0

    @property
    def exit_code(self) -> int:
        return 1 if self.failures else 3 if self.gaps else 0


def _place(comparison: Comparison, row: Row) -> str:
    return " ".join(filter(None, (f"{comparison.candidate.name}:", row.case, row.metric.name)))


def _is_tested(gate: Gate, row: Row) -> bool:
    return gate.fail_on_regression and (row.metric.is_headline_speed or row.metric.name in gate.metric)


def apply_gate(
    gate: Gate, comparisons: Sequence[Comparison], across_subjects: bool = False
) -> tuple[list[Comparison], Outcome]:
    """Returns the comparisons at the corrected confidence, so that the table and the exit code agree."""

    def is_judged(comparison: Comparison) -> bool:
        return across_subjects or comparison.baseline.subject == comparison.candidate.subject

    rows = [row for comparison in comparisons if is_judged(comparison) for row in comparison.rows]
    outcome = Outcome(rows_tested=sum(_is_tested(gate, row) and row.low is not None for row in rows))
    confidence = corrected_confidence(outcome.rows_tested)
    corrected = [compare_runs(old.baseline, old.candidate, old.margin, confidence) for old in comparisons]

    judged = []
    for plain, comparison in zip(comparisons, corrected, strict=True):
        name = comparison.candidate.name
        if not is_judged(comparison):
            outcome.warnings.append(f"{name}: not judged, as its model is not the baseline's; name the run to judge it")
        elif not (comparison.baseline.complete and comparison.candidate.complete):
            outcome.gaps.append(f"{name}: it or its baseline did not finish")
        else:
            judged.append(comparison)
            if gate.fail_on_regression:
                _check_verdicts(gate, plain, comparison, outcome)
    if not judged and not outcome.gaps:
        outcome.gaps.append("no candidate could be judged")
    elif gate.fail_on_regression and not outcome.rows_tested and not outcome.failures:
        outcome.gaps.append("no row has an interval: both runs need a case in common and at least 2 rounds")
    if judged:
        for limit in gate.limit:
            _check_limit(limit, judged, outcome)
    return corrected, outcome


def _check_verdicts(gate: Gate, plain: Comparison, comparison: Comparison, outcome: Outcome) -> None:
    name, limited = comparison.candidate.name, {limit.metric for limit in gate.limit}
    broke = [row for row in comparison.rows if row.verdict == "broke"]
    broken = {row.case or "the run": row.reason or f"{row.metric.name} is {row.candidate:g}" for row in broke}
    outcome.failures += [f"{name}: {case} broke ({reason})" for case, reason in broken.items()]
    if unequal := unequal_work(comparison.rows):
        outcome.gaps.append(f"{name}: it did other work than its baseline ({', '.join(unequal)})")
    lacking = [row for row in comparison.rows if _is_tested(gate, row) and row.low is None and row.case not in broken]
    if lacking:
        rows = [f"{row.metric.name} of {row.case or 'the run'}" for row in lacking]
        outcome.warnings.append(f"{name}: could not be judged on {some_of(rows, 6)}")
    ungated: dict[str, None] = {}
    for uncorrected, row in zip(plain.rows, comparison.rows, strict=True):
        if row.ratio is None:
            continue
        change = f"{1 / row.ratio:.2f} times worse"
        if not _is_tested(gate, row):
            if row.verdict == "worse" and row.metric.headline and row.metric.name not in limited:
                ungated[row.metric.name] = None
        elif row.verdict == "worse":
            outcome.failures.append(f"{_place(comparison, row)} is {change}")
        elif row.looks_worse or uncorrected.verdict == "worse":
            outcome.warnings.append(f"{_place(comparison, row)} looks {change}, but is too noisy to call; try --rerun")
    if ungated:
        outcome.warnings.append(f"{name}: worse, but not gated without --limit: {', '.join(ungated)}")


def _bound(limit: Limit, row: Row) -> float | None:
    if limit.unit != "%":
        return limit.amount
    if row.baseline is None or row.reason:
        return None
    slack = max(abs(row.baseline) * limit.amount, row.metric.resolution)
    return row.baseline - slack if row.metric.better == "higher" else row.baseline + slack


def _check_limit(limit: Limit, comparisons: Sequence[Comparison], outcome: Outcome) -> None:
    checked = False
    for comparison in comparisons:
        for row in comparison.rows:
            if row.metric.name != limit.metric or (row.verdict == "missing" and row.case and row.candidate is None):
                continue
            if row.candidate is None:
                outcome.failures.append(f"{_place(comparison, row)} has a limit, and the candidate has no value")
                checked = True
            elif (bound := _bound(limit, row)) is not None:
                checked = True
                if row.candidate < bound if row.metric.better == "higher" else row.candidate > bound:
                    beyond = f"{row.candidate:.5g}, beyond its limit of {bound:.5g}"
                    outcome.failures.append(f"{_place(comparison, row)} is {beyond}")
    if not checked:
        outcome.gaps.append(f"the limit on {limit.metric} could not be checked: the runs have no comparable values")
