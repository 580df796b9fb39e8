"""Declares why an item of a gate did not pass, a variant cannot be the best, or a comparison deserves a note.

`report/reasons.py` has the words for each kind. The comment beside a kind names the fields of `Reason` that it uses.
"""

from dataclasses import dataclass
from enum import Enum, auto

from benchtrack.results.output_reasons import OutputReason
from benchtrack.results.result import CaseResult, Status
from benchtrack.results.row import Row
from benchtrack.spec.gate import Limit


class ReasonKind(Enum):
    # What the selection of runs notes, warns of, or lacks for a gate.
    MORE_RUNS_EXIST = auto()  # value
    NEWER_RUN_ELSEWHERE = auto()  # names
    OWN_VARIANTS_COMPARED = auto()
    ONLY_IN_CANDIDATE_SUITE = auto()  # names
    ONLY_IN_BASELINE_SUITE = auto()  # names
    SUITE_NOT_TAGGED = auto()  # names, run, tag
    SUITE_LACKS_RESULTS = auto()
    RUNS_UNFINISHED = auto()  # names
    LATER_START_FAILED = auto()  # names, detail
    SOURCES_CHANGED_SINCE_RUN = auto()  # names
    SOURCES_NOT_MEASURED = auto()  # names

    # A gate's items on a whole run.
    PAIR_UNFINISHED = auto()
    OTHER_WORK_THAN_BASELINE = auto()  # names
    OTHER_MODEL = auto()
    WORK_IN_DOUBT = auto()  # of_output
    NOTHING_JUDGED = auto()
    NO_COMPARABLE_VALUES = auto()
    NO_COMMON_CASE = auto()

    # A gate's items on an output.
    OUTPUT_NOT_FINITE = auto()
    OUTPUT_NO_LONGER_FINITE = auto()
    OUTPUT_WRONG = auto()  # of_output
    OUTPUT_DIFFERS_BY_SETTINGS = auto()
    OUTPUT_UNCHECKED = auto()  # of_output

    # A gate's items on a case that lacks figures on a side.
    CASE_LOST = auto()
    CASE_NEW = auto()
    CASE_UNSUPPORTED = auto()  # status, detail
    CASE_BROKE = auto()  # status, detail
    CASE_VOID = auto()  # status, detail
    CASE_FAILS_ON_BOTH_SIDES = auto()  # status
    CASE_LACKS_LIMITED_FIGURE = auto()  # status, detail
    NEW_CASE_BEYOND_MACHINE = auto()  # status
    NEW_CASE_FAILED = auto()  # status, detail

    # A gate's items on a metric or a limit.
    WORSE = auto()  # row
    LOOKS_WORSE = auto()  # row
    FAILURES_ROSE = auto()  # row
    FIGURE_LOST = auto()
    NOT_MEASURED_BY_SETTINGS = auto()
    NO_BASELINE_FIGURE = auto()
    NO_DIRECTION = auto()
    NO_INTERVAL = auto()  # row
    ONLY_A_BOUND = auto()  # row; names: the run whose figure is one
    NOT_IN_OUTPUTS = auto()  # of_output, if the workload says why
    LIMIT_BROKEN = auto()  # value, bound
    SCORE_BEYOND_LIMIT = auto()  # row, with its limit_check
    LIMIT_UNCLEAR = auto()  # row, with its limit_check
    LIMIT_WITHIN_HEAP_LUCK = auto()  # value, bound
    LIMIT_DOES_NOT_APPLY = auto()
    LIMIT_LACKS_DIRECTION = auto()
    LIMIT_LACKS_BASELINE = auto()  # row
    LIMIT_LACKS_CANDIDATE = auto()
    NOT_SCORED_BY_TUNE = auto()

    # A gate's warnings.
    TIMES_IN_DOUBT = auto()  # of_output
    TOO_NOISY = auto()  # row
    WORSE_BUT_NOT_GATED = auto()  # names
    OTHER_ARGUMENTS = auto()  # names
    BASELINE_BEYOND_LIMIT = auto()  # names, limit

    # Why a variant cannot be the best.
    BEYOND_LIMITS = auto()
    LIMITS_UNCHECKED = auto()
    FAILS_GATE = auto()
    UNFINISHED = auto()
    WRONG_OUTPUT = auto()
    OTHER_WORK = auto()
    DOES_NOT_RUN = auto()  # status
    FAILS_CASES = auto()  # status, names
    FAILS_MORE_OFTEN = auto()
    SLOWER_ON_AVERAGE = auto()  # row
    IN_DOUBT = auto()  # of_output
    NO_COMMON_FIGURE = auto()
    RULED_OUT_BY_WORKLOAD = auto()  # detail


@dataclass(frozen=True)
class Reason:
    kind: ReasonKind
    detail: str = ""  # a message of a workload or of the measured code. It is shown, and never searched.
    names: tuple[str, ...] = ()  # names of cases, metrics, arguments or variants
    status: Status = "ok"
    value: float = 0.0
    bound: float = 0.0
    row: Row | None = None
    limit: Limit | None = None
    of_output: OutputReason | None = None  # what the output check has found
    run: str = ""  # the start of a run's id
    tag: str = ""

    @property
    def looks_beyond(self) -> bool:
        """Returns whether it is about a limit that the figure itself has passed."""
        return bool(self.row and self.row.limit_check and self.row.limit_check.looks_beyond)

    @classmethod
    def of_case(cls, kind: ReasonKind, case: CaseResult) -> "Reason":
        return cls(kind, str(case.reason), status=case.status)
