"""The pass or fail for CI.

A gate lists what it was asked to judge, and passes only if each item was judged and passed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from benchtrack.analysis.comparison import Comparison, compare_runs
from benchtrack.analysis.gate_items import Checklist, Item, Status
from benchtrack.results.result import RunResult
from benchtrack.spec.gate import Gate
from benchtrack.stats.intervals import corrected_confidence
from benchtrack.text.numerals import some_of
from benchtrack.workloads.registry import workload_of

_JUDGED = ("passed", "failed", "unclear")


@dataclass
class Outcome:
    items: list[Item] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    rows_tested: int = 0  # the intervals that the confidence is corrected for
    fails_on_unclear: bool = False

    def count(self, *statuses: Status) -> int:
        return sum(item.status in statuses for item in self.items)

    @property
    def judged(self) -> list[Item]:
        return [item for item in self.items if item.status in _JUDGED]

    def lines(self, status: Status) -> list[str]:
        """What holds for several cases of a candidate is said once."""
        cases: dict[tuple[str | None, str, str | None], list[str]] = {}
        for item in (item for item in self.items if item.status == status):
            cases.setdefault((item.candidate, item.subject, item.reason), []).extend(filter(None, [item.case]))
        lines = []
        for (candidate, subject, reason), names in cases.items():
            words = [candidate and f"{candidate}:", some_of(names), None if subject in ("case", "run") else subject]
            lines.append(" ".join(filter(None, [*words, reason or f"is {status}"])))
        return lines

    @property
    def failures(self) -> list[str]:
        return self.lines("failed") + (self.lines("unclear") if self.fails_on_unclear else [])

    @property
    def gaps(self) -> list[str]:
        return self.lines("unjudged")

    @property
    def warnings(self) -> list[str]:
        return [*self.lines("excused"), *self.hints]

    @property
    def exit_code(self) -> int:
        return 1 if self.failures else 3 if self.gaps else 0

    def add_gap(self, reason: str, subject: str = "run") -> None:
        """For what is asked about and is in no comparison."""
        self.items.append(Item(None, None, subject, "unjudged", reason))


def apply_gate(
    gate: Gate, comparisons: Sequence[Comparison], across_subjects: bool = False
) -> tuple[list[Comparison], Outcome]:
    """Returns the comparisons at the corrected confidence, so that the table and the exit code agree."""

    def is_asked(comparison: Comparison) -> bool:
        return across_subjects or comparison.baseline.subject == comparison.candidate.subject

    outcome = Outcome(fails_on_unclear=gate.fail_on_unclear)
    for comparison in filter(is_asked, comparisons):
        is_tested = Checklist(gate, comparison).is_tested
        outcome.rows_tested += sum(is_tested(row.metric) and row.has_interval for row in comparison.rows)
    confidence = corrected_confidence(outcome.rows_tested)
    corrected = [
        compare_runs(plain.baseline, plain.candidate, gate.margin, confidence, gate.tolerance) for plain in comparisons
    ]
    for plain, comparison in zip(comparisons, corrected, strict=True):
        name = comparison.candidate.name
        if is_asked(comparison):
            checklist = Checklist(gate, comparison)
            outcome.items += (items := list(checklist.items()))
            outcome.hints += [f"{name}: {hint}" for hint in _hints(gate, checklist, plain, comparison, items)]
        else:
            reason = "its model is not the baseline's; name the run to judge it"
            outcome.items.append(Item(name, None, "run", "excused", reason))
    outcome.hints += dict.fromkeys(hint for comparison in corrected for hint in _baseline_beyond(gate, comparison))
    _add_what_was_never_met(gate, corrected, outcome)
    return corrected, outcome


def apply_limits(gate: Gate, runs: Sequence[RunResult]) -> Outcome:
    """To runs that have no baseline."""
    comparisons = [compare_runs(replace(run, cases=[], metrics={}, outputs={}), run) for run in runs]
    return apply_gate(gate, comparisons)[1]


def _baseline_beyond(gate: Gate, comparison: Comparison) -> Iterator[str]:
    """It fails nothing, since the change may be what brings a figure within its limit."""
    for limit in (limit for limit in gate.limit if not limit.needs_baseline):
        rows = [row for row in comparison.rows if row.metric.name == limit.metric]
        if any(row.baseline is not None and limit.is_broken(row.metric, row.baseline, limit.amount) for row in rows):
            yield f"{comparison.baseline.name} does not meet {limit}; it is the baseline, so it is not judged"


def _add_what_was_never_met(gate: Gate, comparisons: Sequence[Comparison], outcome: Outcome) -> None:
    if outcome.count("failed", "unjudged"):
        return
    if not outcome.judged:
        outcome.add_gap("nothing could be judged")
        return
    subjects = {item.subject for item in outcome.judged}
    shown = {row.metric.name for comparison in comparisons for row in comparison.rows}
    unmet = [str(limit) for limit in gate.limit if str(limit) not in subjects]
    unmet += [name for name in gate.metric if gate.takes_verdicts and name not in shown]
    for subject in unmet:
        outcome.add_gap("could not be checked: the runs have no comparable values", subject)
    if gate.takes_verdicts and not subjects - {str(limit) for limit in gate.limit} - {"output", "work"}:
        outcome.add_gap("no figure has a verdict: both runs need a case in common")


def _hints(
    gate: Gate, checklist: Checklist, plain: Comparison, comparison: Comparison, items: Sequence[Item]
) -> Iterator[str]:
    yield from (f"{doubt}, so its times may mean little" for doubt in comparison.outputs.doubts)
    workload, ungated = workload_of(comparison.candidate), {}
    limited = {*gate.named_metrics, *(one.name for one in workload.compared_metrics if comparison.outputs.differ)}
    for uncorrected, row in zip(plain.rows, comparison.rows, strict=True):
        if not checklist.is_tested(row.metric):
            if row.verdict == "worse" and row.metric.headline and row.metric.name not in limited:
                ungated[row.metric.name] = True
        elif row.verdict == "unclear" and row.has_interval and (row.looks_worse or uncorrected.verdict == "worse"):
            change = f"{1 / row.ratio:.2f} times worse" if row.ratio else "worse"
            place = " ".join(filter(None, (row.case, row.metric.name)))
            yield f"{place} looks {change}, but is too noisy to call; measure more rounds, taking turns"
    if ungated and gate.takes_verdicts and not comparison.non_finite:
        yield f"worse, but not gated without --limit: {', '.join(ungated)}"
    arguments = [key.removeprefix("config.set.") for key in comparison.differences if key.startswith("config.set.")]
    is_suspect = "config.code_hash" in comparison.differences or any(item.status == "failed" for item in items)
    if arguments and workload.option_of("cases") and is_suspect:
        yield (
            f"it was judged against other --set values ({some_of(arguments)}); "
            f"if they are inputs, use --cases {arguments[0]}=… so that like meets like"
        )
