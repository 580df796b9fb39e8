"""Measures how far a candidate's outputs are from its baseline's, case by case."""

import base64
import functools
import math
import struct
from collections.abc import Sequence

from benchtrack.instruments.outputs.distance import judge_distances, rows_without_a_distance
from benchtrack.instruments.outputs.rounding import rounding_tolerance
from benchtrack.instruments.outputs.sketch import error_and_cosine
from benchtrack.results.output_reasons import Distance, Unchecked, UncheckedKind
from benchtrack.results.params import Config
from benchtrack.results.result import Output, RunResult
from benchtrack.results.row import Row, agreement_row, judged
from benchtrack.spec.metric import NON_FINITE, TOP1_AGREEMENT
from benchtrack.spec.workload import ComparisonCriteria, OutputCheck
from benchtrack.stats.intervals import share_bounds
from benchtrack.workloads.forward.embedding_check import decode_embeddings, embedding_rows, embeddings_name

_LARGEST_FLOAT32 = 3e38
NOTHING = -1  # this is stored for a token that is no entity, and for a frame that is blank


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
    dtype = str(run.config.dtype)
    # A GPU's float32 convolutions run in TF32, which has the precision of float16.
    return rounding_tolerance("float16" if dtype == "float32" and run.config.device != "cpu" else dtype)


def _must_agree(baseline: RunResult, candidate: RunResult) -> bool:
    """Returns whether both have the same weights in float32. With fewer bits, rounding has no safe bound."""
    fields = (Config.revision, Config.device, Config.head, Config.text_format)
    is_same = all(baseline.config.get(field.key) == candidate.config.get(field.key) for field in fields)
    is_plain = all((run.config.dtype, run.config.quant) == ("float32", "none") for run in (baseline, candidate))
    return is_same and is_plain


def _why_unchecked(
    baseline: RunResult, candidate: RunResult, old: Output | None, new: Output | None
) -> Unchecked | None:
    if old is None or new is None:
        return Unchecked(UncheckedKind.NOT_KEPT, "candidate" if new is None else "baseline")
    if baseline.config.inputs_sha256 != candidate.config.inputs_sha256:
        return Unchecked(UncheckedKind.OTHER_INPUTS)
    if old.input_id != new.input_id:
        return Unchecked(UncheckedKind.SHAPES_OF_OTHER_MODELS)
    return None


def _top1_row(case: str, old: Output, new: Output, inputs: int, is_rounding: bool, criteria: ComparisonCriteria) -> Row:
    """Returns the row of top-1 agreement. Its interval counts inputs, also where each token has a class.

    Positions at which neither predicts anything do not count, or a model that finds no entity would mostly agree.
    """
    pairs = [pair for pair in zip(old.values, new.values, strict=True) if pair != (NOTHING, NOTHING)]
    share = sum(one == other for one, other in pairs) / len(pairs) if pairs else 1.0
    inputs = min(inputs, len(pairs) or inputs)
    if share == 1 and is_rounding:
        return Row(case, TOP1_AGREEMENT, 1.0, 1.0, "same")
    return agreement_row(case, share, share_bounds(share, inputs, criteria.confidence), criteria)


def _embedding_rows(case: str, baseline: RunResult, candidate: RunResult, tolerance: float, differs: bool) -> list[Row]:
    """Returns no rows unless both runs have kept each input's embedding."""
    count = int(candidate.config.quality_inputs or 0)
    kept = (run.outputs.get(embeddings_name(case)) for run in (baseline, candidate))
    old, new = (decode_embeddings(output, count) if output else None for output in kept)
    if old is None or new is None or old.shape != new.shape:
        return []
    # The built-in images are all cut from one photo, and the clips from one recording, so none is nearest.
    has_neighbors = bool(candidate.config.inputs_sha256 or candidate.settings.get("seq_lengths"))
    return embedding_rows(case, old, new, tolerance, differs, has_neighbors)


def _check_case(
    check: OutputCheck, case: str, baseline: RunResult, candidate: RunResult, criteria: ComparisonCriteria
) -> None:
    """Adds the case's rows to the check."""
    old, new = (_decode(run.outputs[sketch_name(case)]) for run in (baseline, candidate))
    if not old or len(old) != len(new):
        check.unchecked[case] = Unchecked(UncheckedKind.DAMAGED)
        return
    tolerance = max(_rounding(baseline), _rounding(candidate)) if criteria.tolerance is None else criteria.tolerance
    distance = Distance(*error_and_cosine(old, new), tolerance)
    # These rows come first, since a ranking shows the first of the metrics that are equally often worse.
    check.rows += _embedding_rows(case, baseline, candidate, tolerance, distance.is_beyond_tolerance)
    judge_distances(check, case, [distance])
    before, after = (run.outputs.get(top1_name(case)) for run in (baseline, candidate))
    if before and after and before.input_id == after.input_id and len(before.values) == len(after.values) > 0:
        inputs = int(candidate.config.quality_inputs or 1)
        is_rounding = case in check.agree
        check.rows.append(judged(functools.partial(_top1_row, case, before, after, inputs, is_rounding), criteria))


def check_outputs(baseline: RunResult, candidate: RunResult, criteria: ComparisonCriteria) -> OutputCheck:
    check = OutputCheck(must_agree=_must_agree(baseline, candidate))
    before = {case.name: case for case in baseline.cases if case.ok}
    for case in (case for case in candidate.cases if case.ok and case.name in before):
        kept = (run.outputs.get(sketch_name(case.name)) for run in (baseline, candidate))
        if NON_FINITE.name in before[case.name].metrics:
            check.unchecked[case.name] = Unchecked(UncheckedKind.BASELINE_NOT_FINITE)
        elif NON_FINITE.name in case.metrics:
            check.rows += rows_without_a_distance(case.name)
        elif reason := _why_unchecked(baseline, candidate, *kept):
            check.unchecked[case.name] = reason
        else:
            _check_case(check, case.name, baseline, candidate, criteria)
    return check
