"""Words the proof of an exported folder."""

import json
from typing import Any

from benchtrack.analysis.proof import (
    CannotRun,
    Fault,
    NotCompared,
    OtherAnswer,
    OtherOutputs,
    OtherSetting,
    Proof,
    Slower,
)
from benchtrack.report import wording
from benchtrack.report.output_reasons import output_reason_text
from benchtrack.results.row import Row
from benchtrack.text.document import Fact
from benchtrack.text.numerals import clipped, counted, fraction

_ANSWER_LENGTH = 80  # as much of an answer is shown


def _answer_text(answer: Any) -> str:
    return clipped(json.dumps(answer, ensure_ascii=False), _ANSWER_LENGTH)


def _other_answer_text(fault: OtherAnswer) -> str:
    if fault.error is not None:
        return f"its predict gives other numbers (relative error {fraction(fault.error)})"
    return f"its predict gives {_answer_text(fault.found)}, and the variant {_answer_text(fault.expected)}"


def _in_case(case: str | None) -> str:
    return f" in {case}" if case else ""


def _fault_text(fault: Fault) -> str:
    match fault:
        case CannotRun(case, reason):
            return f"it fails{_in_case(case)}: {reason}"
        case OtherSetting(name, measured, exported):
            return f"it loads with {name}={wording.setting(exported)}, and the variant with {wording.setting(measured)}"
        case OtherAnswer():
            return _other_answer_text(fault)
        case OtherOutputs(row):
            figure = wording.figure(row.metric, row.candidate)
            return f"its outputs differ{_in_case(row.case)} ({row.metric.name} {figure})"
        case NotCompared(why):
            return f"its outputs cannot be compared: {output_reason_text(why)}"
        case Slower(row):
            return f"it is {wording.change_text(row, with_interval=True)}{_in_case(row.case)}"


def proof_failure(proof: Proof) -> str:
    """Returns the message of a failed proof, with the first fault of each kind."""
    first_of_kind = {type(fault): fault for fault in reversed(proof.faults)}
    faults = "; ".join(_fault_text(fault) for fault in reversed(first_of_kind.values()))
    return f"the copy is not the variant that was measured: {faults}. No folder was written, and nothing was registered"


def _speed_text(row: Row) -> str:
    change = wording.change_text(row, with_interval=True)
    if row.verdict == "same":
        return f"it is as fast as the measured variant ({change})"
    if row.verdict == "unclear":
        known = wording.ruled_out(row) or "the interval is too wide to say more"
        return f"its speed against the measured variant is unclear, and was not found worse ({change}; {known})"
    return f"it is {change} than the measured variant"


def proof_facts(proof: Proof) -> list[Fact]:
    """Returns what a passed proof has shown. No input or answer is among it."""
    comparison = proof.comparison
    assert comparison and comparison.main_row
    inputs = counted(proof.predicted_inputs, "input")
    rounds = counted(comparison.candidate.rounds, "round")
    confidence = comparison.criteria.confidence
    agreement = f"in a fresh process without benchtrack, predict answers {inputs} as the measured variant does"
    if proof.parted_replies:
        agreement += f", {proof.parted_replies} of them only up to a near tie of two tokens"
    return [
        Fact("proof", agreement),
        Fact("", f"{_speed_text(comparison.main_row)}; {rounds} in turns, {confidence:.0%} interval"),
    ]
