"""Puts each typed reason into words. JSON and stored runs hold many of them, so programs may depend on them."""

from benchtrack.analysis.checklist import Aspect, GateItem
from benchtrack.analysis.drift import Drift
from benchtrack.analysis.explanation import Doubt, DoubtKind
from benchtrack.analysis.reasons import Reason, ReasonKind
from benchtrack.report.limits import broken_limit_text, unclear_limit_text
from benchtrack.report.output_reasons import output_reason_text
from benchtrack.report.scores import counts_text, needed_examples_text
from benchtrack.report.wording import CANNOT_RUN, change_text, range_text
from benchtrack.results.row import (
    CaseNotMeasured,
    CaseStatus,
    ExamplesLeftOut,
    LimitCheck,
    MethodChanged,
    NoneRight,
    QualityMismatch,
    Row,
    RowReason,
    ScoresNotPaired,
)
from benchtrack.text.numerals import is_very_wide, some_of

_MEASURE_AGAIN = "add --rerun, or measure the baseline again"
_FAILURES = {"unsupported": CANNOT_RUN, "oom": "runs out of memory", "timeout": "times out", "failed": "fails"}

# The braces name fields of `Reason`, or `some_names` for the first few names.
# Most texts follow the name of a variant, a case or a metric.
_TEXTS = {
    ReasonKind.MORE_RUNS_EXIST: "more runs exist than the newest {value:g} shown; name them to compare them",
    ReasonKind.NEWER_RUN_ELSEWHERE: (
        "the newer run {names} is in another experiment than the baseline; name it to compare it"
    ),
    ReasonKind.OWN_VARIANTS_COMPARED: (
        "there is no run since the baseline, so the variants of its own run are compared"
    ),
    ReasonKind.ONLY_IN_CANDIDATE_SUITE: "no counterpart in the baseline's suite: {some_names}",
    ReasonKind.ONLY_IN_BASELINE_SUITE: "in the baseline's suite, and not in the candidate's: {some_names}",
    ReasonKind.SUITE_NOT_TAGGED: (
        "in the baseline's suite, and not in the candidate's: {some_names}; "
        "if that is meant, make the run {run} the baseline {tag!r} with `benchtrack tag`"
    ),
    ReasonKind.SUITE_LACKS_RESULTS: "some benchmarks of the suite have no result",
    ReasonKind.RUNS_UNFINISHED: (
        "left out, since it is not finished: {some_names}; measure again, delete it, or name the runs to compare"
    ),
    ReasonKind.LATER_START_FAILED: "a later run of {some_names} failed before it measured anything: {detail}",
    ReasonKind.SOURCES_CHANGED_SINCE_RUN: (
        "{some_names} changed or went after it was measured; the gate is of the old code"
    ),
    ReasonKind.SOURCES_NOT_MEASURED: "{some_names} changed after the baseline, and nothing has measured it since",
    ReasonKind.PAIR_UNFINISHED: "it or its baseline did not finish",
    ReasonKind.OTHER_WORK_THAN_BASELINE: "it did other work than its baseline ({names})",
    ReasonKind.OTHER_MODEL: "its model is not the baseline's; name the run to judge it",
    ReasonKind.WORK_IN_DOUBT: "is in doubt: {of_output}",
    ReasonKind.NOTHING_JUDGED: "nothing could be judged",
    ReasonKind.NO_COMPARABLE_VALUES: "could not be checked: the runs have no comparable values",
    ReasonKind.NO_COMMON_CASE: "no figure has a verdict: both runs need a case in common",
    ReasonKind.OUTPUT_NOT_FINITE: "is not finite",
    ReasonKind.OUTPUT_NO_LONGER_FINITE: "is not finite where the baseline's is",
    ReasonKind.OUTPUT_WRONG: "is wrong: {of_output}",
    ReasonKind.OUTPUT_DIFFERS_BY_SETTINGS: "differs, as the settings do; --limit can bound it",
    ReasonKind.OUTPUT_UNCHECKED: "was not checked: {of_output}",
    ReasonKind.CASE_LOST: "is in the baseline, and not in the candidate",
    ReasonKind.CASE_NEW: "has no figures in the baseline",
    ReasonKind.CASE_UNSUPPORTED: "cannot run here ({detail})",
    ReasonKind.CASE_VOID: "could not be judged ({detail})",
    ReasonKind.CASE_BROKE: "broke ({status}: {detail})",
    ReasonKind.CASE_FAILS_ON_BOTH_SIDES: "is {status} on both sides",
    ReasonKind.CASE_LACKS_LIMITED_FIGURE: "has no figure to hold to its limit ({status}: {detail})",
    ReasonKind.NEW_CASE_BEYOND_MACHINE: "ended as {status}, and has no baseline",
    ReasonKind.NEW_CASE_FAILED: "failed, and has no baseline ({detail})",
    ReasonKind.FAILURES_ROSE: "rose from {row.baseline:g} to {row.candidate:g}",
    ReasonKind.FIGURE_LOST: "is lost: the baseline has it, and the candidate does not",
    ReasonKind.NOT_MEASURED_BY_SETTINGS: "is not measured with the candidate's settings",
    ReasonKind.NO_BASELINE_FIGURE: "has no figure in the baseline",
    ReasonKind.ONLY_A_BOUND: "could not be judged: the figure is only a bound; raise --budget",
    ReasonKind.NO_DIRECTION: "has no direction",
    ReasonKind.LIMIT_WITHIN_HEAP_LUCK: (
        "could not be checked: {value:.5g} is above {bound:.5g} only by freed memory that malloc has kept, "
        "which differs from command to command; add --rerun"
    ),
    ReasonKind.LIMIT_DOES_NOT_APPLY: "does not apply: neither side has that figure",
    ReasonKind.LIMIT_LACKS_DIRECTION: (
        "could not be checked: the metric has no direction; write the limit with <= or >="
    ),
    ReasonKind.LIMIT_LACKS_CANDIDATE: "is not met: the candidate has no value",
    ReasonKind.NOT_SCORED_BY_TUNE: "could not be checked: `tune` has not scored its examples; add --rerun",
    ReasonKind.TIMES_IN_DOUBT: "{of_output}, so its times may mean little",
    ReasonKind.WORSE_BUT_NOT_GATED: "worse, but not gated without --limit: {names}",
    ReasonKind.BASELINE_BEYOND_LIMIT: "{names} does not meet {limit}; it is the baseline, so it is not judged",
    ReasonKind.BEYOND_LIMITS: "is beyond your limits",
    ReasonKind.LIMITS_UNCHECKED: "cannot be held to your limits",
    ReasonKind.FAILS_GATE: "fails the gate",
    ReasonKind.UNFINISHED: "did not finish",
    ReasonKind.WRONG_OUTPUT: "gives wrong output",
    ReasonKind.OTHER_WORK: "did other work",
    ReasonKind.FAILS_MORE_OFTEN: "fails more often",
    ReasonKind.IN_DOUBT: "is in doubt ({of_output})",
    ReasonKind.NO_COMMON_FIGURE: "has no figure in common with the baseline",
    ReasonKind.RULED_OUT_BY_WORKLOAD: "{detail}",
}


def reason_text(reason: Reason) -> str:
    match reason:
        case Reason(ReasonKind.WORSE, row=Row() as row):
            return f"is {_how_much_worse(row)}"
        case Reason(ReasonKind.NO_INTERVAL, row=Row() as row):
            return row_reason_text(row.reason) or "has no interval, which takes at least 2 rounds on each side"
        case Reason(ReasonKind.NOT_IN_OUTPUTS):
            cause = output_reason_text(reason.of_output) if reason.of_output else "the outputs do not give it"
            return f"could not be checked: {cause}"
        case Reason(ReasonKind.LIMIT_LACKS_BASELINE, row=Row() as row):
            return f"could not be checked: {row_reason_text(row.reason) or 'the baseline has no value'}"
        case Reason(ReasonKind.LIMIT_BROKEN):
            side = "below" if reason.value < reason.bound else "above"
            return f"is not met: it is {reason.value:.5g}, {side} {reason.bound:.5g}"
        case Reason(ReasonKind.SCORE_BEYOND_LIMIT, row=Row(limit_check=LimitCheck() as check) as row):
            return broken_limit_text(row, check)
        case Reason(ReasonKind.LIMIT_UNCLEAR, row=Row(limit_check=LimitCheck() as check) as row):
            return unclear_limit_text(row, check)
        case Reason(ReasonKind.TOO_NOISY, row=Row() as row):
            place = f"{row.case} {row.metric.name}" if row.case else row.metric.name
            return f"{place} {_looks_worse(row)}"
        case Reason(ReasonKind.LOOKS_WORSE, row=Row() as row):
            return _looks_worse(row)
        case Reason(ReasonKind.SLOWER_ON_AVERAGE, row=Row() as row):
            return (
                f"{'is' if row.verdict == 'worse' else 'looks'} {change_text(row)} on average, through its slow calls"
            )
        case Reason(ReasonKind.OTHER_ARGUMENTS):
            return (
                f"it was judged against other --set values ({some_of(reason.names)}); "
                f"if they are inputs, use --cases {reason.names[0]}=… so that like meets like"
            )
        case Reason(ReasonKind.DOES_NOT_RUN):
            return _FAILURES[reason.status]
        case Reason(ReasonKind.FAILS_CASES):
            cases = reason.names[0] if len(reason.names) == 1 else f"{len(reason.names)} cases"
            return f"{_FAILURES[reason.status]} in {cases}"
    words = {"names": ", ".join(reason.names), "some_names": some_of(reason.names)}
    if reason.of_output is not None:
        words["of_output"] = output_reason_text(reason.of_output)
    return _TEXTS[reason.kind].format_map(vars(reason) | words)


def _how_much_worse(row: Row) -> str:
    if row.difference is not None:
        return f"worse: {change_text(row, with_interval=True)}, with {counts_text(row)}"
    if row.ratio:
        return change_text(row) if row.metric.kind == "speed" else f"worse: {change_text(row)}"
    if row.candidate is None:
        return "worse"
    return f"worse: {row.candidate:.5g} against {row.baseline:.5g}"


def _looks_worse(row: Row) -> str:
    if row.difference is not None:
        return f"looks {_how_much_worse(row)}; {needed_examples_text(row.examples_to_settle)}"
    known = f" ({range_text(row)})" if row.low and row.high and not is_very_wide(row.low, row.high) else ""
    return f"looks {_how_much_worse(row)}, but is too noisy to call{known}"


def subject_text(item: GateItem) -> str:
    return item.subject.value if isinstance(item.subject, Aspect) else str(item.subject)


def _ending(case: CaseStatus) -> str:
    return f"{case.status}: {case.reason if case.reached else 'the run ended before this case was measured'}"


def row_reason_text(reason: RowReason | None) -> str | None:
    match reason:
        case CaseNotMeasured():
            sides = {"baseline": reason.baseline, "candidate": reason.candidate}
            texts = [f"not in the {side}" for side, case in sides.items() if case is None]
            texts += [f"{side} {_ending(case)}" for side, case in sides.items() if case and case.status != "ok"]
            return "; ".join(texts)
        case MethodChanged(metric):
            cause = f"{metric} is measured in another way than in the older run's version"
            return f"{cause}, so it has no verdict; {_MEASURE_AGAIN}"
        case QualityMismatch(why):
            return output_reason_text(why)
        case NoneRight(metric):
            cause = f"the baseline gets no example right, so {metric} cannot show a loss"
            return f"{cause}; check the labels and how they are scored"
        case ExamplesLeftOut(metric, count):
            cause = f"the candidate's evaluate leaves out {count:,} of the baseline's examples"
            return f"{cause}, so {metric} has no verdict; score each, a failure too, or measure the baseline again"
        case ScoresNotPaired(metric, before, after):
            cause = "the runs have no example with the same input and label"
            if before != after:
                cause = f"the baseline was scored by {before} and the candidate by {after}"
            return f"{cause}, so {metric} has no verdict; score both in the same way, on the same examples"
    return None


def drift_text(drift: Drift) -> str:
    if not drift.is_same_hardware:
        return "the runs used different hardware, and the ratios include that difference"
    if (speed := drift.machine_speed) is None:
        cause = "the runs have no control probe in common, so the intervals leave out the machine's drift"
        return f"{cause}; {_MEASURE_AGAIN}"
    change = f"{speed - 1:.1%} faster" if speed >= 1 else f"{1 / speed - 1:.1%} slower"
    found = f"the control probe found the machine {change} than at the baseline's time"
    return f"{found}; the intervals of times are widened to allow for that"


def doubt_text(doubt: Doubt) -> str:
    if doubt.kind is DoubtKind.MOSTLY_OUTSIDE:
        return "most of it is outside operators, in Python or in waiting"
    if doubt.kind is DoubtKind.OUTSIDE_OPPOSES:
        return "the time outside operators moved the other way"
    return (
        f"the timing changed by {doubt.timed_change:+.0%}, and the profiled iterations by {doubt.profiled_change:+.0%}"
    )
