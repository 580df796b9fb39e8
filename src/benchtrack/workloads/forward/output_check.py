"""Measures how far a candidate's outputs are from its baseline's, case by case."""

import base64
import math
import struct
from collections.abc import Sequence

from benchtrack.instruments.outputs.returned import rounding_of
from benchtrack.instruments.outputs.sketch import error_and_cosine
from benchtrack.results.result import Output, RunResult
from benchtrack.results.row import Row, Verdict, agreement_row
from benchtrack.spec.metric import NON_FINITE, OUTPUT_COSINE, OUTPUT_ERROR, TOP1_AGREEMENT
from benchtrack.spec.workload import Criteria, OutputCheck
from benchtrack.stats.intervals import share_bounds
from benchtrack.text.numerals import fraction

_LARGEST_FLOAT32 = 3e38


def sketch_name(case: str) -> str:
    return f"sketch/{case}"


def top1_name(case: str) -> str:
    return f"top1/{case}"


def encode(sums: Sequence[float]) -> str:
    clamped = (max(min(value, _LARGEST_FLOAT32), -_LARGEST_FLOAT32) for value in sums)
    return base64.b64encode(struct.pack(f"<{len(sums)}f", *clamped)).decode()


def _decode(output: Output) -> Sequence[float]:
    """Returns nothing for an output that is damaged."""
    try:
        sums = [value for (value,) in struct.iter_unpack("<f", base64.b64decode(str(output.values), validate=True))]
    except (ValueError, struct.error):
        return ()
    return sums if all(map(math.isfinite, sums)) else ()


def _rounding(run: RunResult) -> float:
    dtype = str(run.config.get("dtype"))
    # A GPU's float32 convolutions run in TF32, which has the precision of float16.
    return rounding_of("float16" if dtype == "float32" and run.config.get("device") != "cpu" else dtype)


def _must_agree(baseline: RunResult, candidate: RunResult) -> bool:
    """Only the same weights in float32 must. In fewer bits a deep model's rounding has no safe bound."""
    is_same = all(baseline.config.get(key) == candidate.config.get(key) for key in ("revision", "device"))
    is_plain = all(
        (run.config.get("dtype"), run.config.get("quant")) == ("float32", "none") for run in (baseline, candidate)
    )
    return is_same and is_plain


def _why_unchecked(baseline: RunResult, candidate: RunResult, old: Output | None, new: Output | None) -> str | None:
    if old is None or new is None:
        return "a run has kept none"
    if baseline.config.get("inputs_sha256") != candidate.config.get("inputs_sha256"):
        return "the runs had different inputs"
    if old.input_id != new.input_id:
        return "the models' outputs have different shapes"
    return None


def _top1_row(case: str, old: Output, new: Output, inputs: int, is_rounding: bool, criteria: Criteria) -> Row:
    """The interval counts inputs, also where each of an input's tokens has a class."""
    share = sum(one == other for one, other in zip(old.values, new.values, strict=True)) / len(old.values)
    if share == 1 and is_rounding:
        return Row(case, TOP1_AGREEMENT, 1.0, 1.0, "same")
    return agreement_row(case, share, share_bounds(share, inputs, criteria.confidence), criteria)


def _check_case(check: OutputCheck, case: str, baseline: RunResult, candidate: RunResult, criteria: Criteria) -> float:
    """Adds the case's rows to the check, and returns its output error."""
    old, new = (run.outputs[sketch_name(case)] for run in (baseline, candidate))
    sketches = [_decode(old), _decode(new)]
    if not all(sketches) or len(sketches[0]) != len(sketches[1]):
        check.unchecked[case] = "what a run has kept of it is damaged"
        return 0.0
    error, cosine = error_and_cosine(*sketches)
    tolerance = max(_rounding(baseline), _rounding(candidate)) if criteria.tolerance is None else criteria.tolerance
    verdict: Verdict = "worse" if error > tolerance else "same"
    check.rows.append(Row(case, OUTPUT_ERROR, 0, error, verdict))
    check.rows.append(Row(case, OUTPUT_COSINE, 1, cosine, verdict if cosine < 1 else "same"))
    if verdict == "same":
        check.agree.append(case)
    else:
        check.differ[case] = f"the error is {fraction(error)}, and --tolerance is {tolerance:g}"
    before, after = (run.outputs.get(top1_name(case)) for run in (baseline, candidate))
    if before and after and len(before.values) == len(after.values) > 0:
        inputs = int(candidate.config.get("quality_inputs", 1))
        check.rows.append(_top1_row(case, before, after, inputs, verdict == "same", criteria))
    return error


def check_outputs(baseline: RunResult, candidate: RunResult, criteria: Criteria) -> OutputCheck:
    check = OutputCheck(must_agree=_must_agree(baseline, candidate))
    errors = {}
    before = {case.name: case for case in baseline.cases if case.ok}
    for case in (case for case in candidate.cases if case.ok and case.name in before):
        name = case.name
        kept = (run.outputs.get(sketch_name(name)) for run in (baseline, candidate))
        if NON_FINITE.name in before[name].metrics:
            check.unchecked[name] = "the baseline's is not finite"
        elif NON_FINITE.name in case.metrics:
            check.rows += [Row(name, OUTPUT_ERROR, 0, None, "worse"), Row(name, OUTPUT_COSINE, 1, None, "worse")]
        elif reason := _why_unchecked(baseline, candidate, *kept):
            check.unchecked[name] = reason
        else:
            errors[name] = _check_case(check, name, baseline, candidate, criteria)
    if check.differ:
        worst = max(errors, key=errors.__getitem__)
        cosine = next(row.candidate for row in check.rows if (row.case, row.metric) == (worst, OUTPUT_COSINE))
        check.extent = f"error {fraction(errors[worst])}, cosine {fraction(cosine or 0)}"
    return check
