"""The pass or fail for CI.

A gate lists what it was asked to judge, and passes only if each item was judged and passed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from benchtrack.analysis.comparison import Comparison, compare_by, compare_runs
from benchtrack.analysis.gate_items import Checklist, Item, Status
from benchtrack.analysis.labels import labels_of
from benchtrack.results.result import RunResult
from benchtrack.spec.gate import Gate, Limit
from benchtrack.spec.workload import Criteria
from benchtrack.stats.intervals import corrected_confidence
from benchtrack.text.numerals import some_of
from benchtrack.workloads.registry import workload_of

_JUDGED = ("passed", "failed", "unclear")
# Only `worse` fails, which is one side of an interval. These two and the usual 95% so leave a risk of 5% in all.
_OVERALL_CONFIDENCE, _SECONDARY_CONFIDENCE = 0.96, 0.99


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
            words = [
                candidate and f"{candidate}:",
                some_of(list(dict.fromkeys(names))),
                None if subject in ("case", "run") else subject,
            ]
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


def corrected_criteria(gate: Gate, comparisons: Sequence[Comparison]) -> tuple[Criteria, int]:
    """With the number of tested rows. Each kind of row is corrected for its own number, so many do not blind a few."""
    tested = means = 0
    secondary: list[str] = []
    for comparison in comparisons:
        checklist, rows = Checklist(gate, comparison), [row for row in comparison.rows if row.has_interval]
        tested += sum(checklist.is_tested(row.metric) for row in rows)
        secondary += [row.metric.name for row in rows if checklist.is_secondary(row.metric)]
        means += gate.takes_verdicts and comparison.main_mean is not None
    overall = corrected_confidence(means, _OVERALL_CONFIDENCE) if means else None
    by_metric = dict.fromkeys(secondary, corrected_confidence(len(secondary), _SECONDARY_CONFIDENCE))
    return Criteria(gate.margin, corrected_confidence(tested), gate.tolerance, overall, by_metric), tested


def apply_gate(
    gate: Gate, comparisons: Sequence[Comparison], across_subjects: bool = False
) -> tuple[list[Comparison], Outcome]:
    """Returns the comparisons at the corrected confidence, so that the table and the exit code agree."""

    def is_asked(comparison: Comparison) -> bool:
        return across_subjects or comparison.baseline.subject == comparison.candidate.subject

    criteria, rows_tested = corrected_criteria(gate, list(filter(is_asked, comparisons)))
    outcome = Outcome(rows_tested=rows_tested, fails_on_unclear=gate.fail_on_unclear)
    corrected = [compare_by(plain.baseline, plain.candidate, criteria) for plain in comparisons]
    labels = labels_of([(one.baseline, one.candidate) for one in comparisons])
    for plain, comparison in zip(comparisons, corrected, strict=True):
        name = labels[comparison.candidate.key]
        if is_asked(comparison):
            checklist = Checklist(gate, comparison, name)
            outcome.items += (items := list(checklist.items()))
            outcome.hints += [f"{name}: {hint}" for hint in _hints(gate, checklist, plain, comparison, items)]
        else:
            reason = "its model is not the baseline's; name the run to judge it"
            outcome.items.append(Item(name, None, "run", "excused", reason))
    # A baseline beyond a limit is only a warning, since the change may be what brings the figure within it.
    outcome.hints += dict.fromkeys(
        f"{labels[comparison.baseline.key]} does not meet {limit}; it is the baseline, so it is not judged"
        for comparison in corrected
        for limit in broken_by_baseline(gate, comparison)
    )
    _add_what_was_never_met(gate, corrected, outcome)
    return corrected, outcome


def apply_limits(gate: Gate, runs: Sequence[RunResult]) -> Outcome:
    """Judges runs that have no baseline, each against an empty copy of itself."""
    comparisons = [compare_runs(replace(run, cases=[], metrics={}, outputs={}), run) for run in runs]
    return apply_gate(gate, comparisons)[1]


def broken_by_baseline(gate: Gate, comparison: Comparison) -> Iterator[Limit]:
    for limit in (limit for limit in gate.limit if not limit.needs_baseline):
        rows = [row for row in comparison.rows if row.metric.name == limit.metric]
        if any(row.baseline is not None and limit.is_broken(row.metric, row.baseline, limit.amount) for row in rows):
            yield limit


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
        if checklist.is_secondary(row.metric):
            continue
        if not checklist.is_tested(row.metric):
            if (
                row.verdict == "worse"
                and row.metric.headline
                and row.metric.name not in limited
                and not row.is_negligible
            ):
                ungated[row.metric.name] = True
        elif row.verdict == "unclear" and row.has_interval and (row.looks_worse or uncorrected.verdict == "worse"):
            change = row.change() if row.ratio and row.metric.kind == "speed" else "worse"
            place = " ".join(filter(None, (row.case, row.metric.name)))
            yield f"{place} looks {change}, but is too noisy to call"
    if ungated and gate.takes_verdicts and not comparison.non_finite:
        yield f"worse, but not gated without --limit: {', '.join(ungated)}"
    arguments = [key.removeprefix("config.set.") for key in comparison.differences if key.startswith("config.set.")]
    is_suspect = "config.code_hash" in comparison.differences or any(item.status == "failed" for item in items)
    if arguments and workload.option_of("cases") and is_suspect and gate.takes_verdicts:
        yield (
            f"it was judged against other --set values ({some_of(arguments)}); "
            f"if they are inputs, use --cases {arguments[0]}=… so that like meets like"
        )
