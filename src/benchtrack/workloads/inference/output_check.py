"""The parent compares a candidate's quality with its baseline's, and checks that both did the same work.

Neighbouring tokens share a topic, so intervals are over passages of the text, as they are over rounds for times.
"""

import functools
import itertools
import math
import operator
import statistics
from collections.abc import Sequence
from dataclasses import replace

from benchtrack.results.output_reasons import DoubtKind, ShortTranscript, Unchecked, UncheckedKind
from benchtrack.results.result import Output, RunResult
from benchtrack.results.row import Row, agreement_row, judged, ratio_row
from benchtrack.spec.metric import DIVERGENCE, NON_FINITE, Metric
from benchtrack.spec.workload import ComparisonCriteria, OutputCheck
from benchtrack.stats.intervals import Estimate, Mean, claim, mean_of
from benchtrack.workloads.inference import replies
from benchtrack.workloads.inference.distributions import divergences

PERPLEXITY = Metric("perplexity", "quality", headline=True, exact=True)
PROMPT_TOKENS = Metric("prompt_tokens", "work", None)
TRANSCRIPT_TOKENS = Metric("transcript_tokens", "state", None, shown=True)

_MIN_PASSAGE_TOKENS = 32
_MAX_PASSAGES = 200  # each is stored
_MAX_EXPONENT = 700  # exp() of minus this is still above zero
# A transcript that is shorter than the baseline's by more than both of these has left something out.
_USUAL_SHORTFALL_SHARE = 0.1
_USUAL_SHORTFALL_TOKENS = 3


def passage_means(values: Sequence[float]) -> list[float]:
    """Divides the values of all positions into passages, and returns the mean of each."""
    count = min(max(len(values) // _MIN_PASSAGE_TOKENS, 2), _MAX_PASSAGES, len(values))
    ends = [len(values) * index // count for index in range(count + 1)]
    return [statistics.fmean(values[start:end]) for start, end in itertools.pairwise(ends)]


def _mean_over_passages(values: Sequence[float]) -> Mean:
    return mean_of(passage_means(values))._replace(value=statistics.fmean(values))


def _agreement_row(old: Output, new: Output, criteria: ComparisonCriteria) -> Row:
    share = _mean_over_passages([one == other for one, other in zip(old.values, new.values, strict=True)])
    return agreement_row(None, share.value, share.bounds(criteria.confidence), criteria)


def _divergence_row(by_position: Sequence[float], criteria: ComparisonCriteria) -> Row:
    """Returns a row whose ratio is exp(-KL): the ratio of the perplexities on text that the baseline would write."""
    mean = _mean_over_passages(by_position)
    bounds = mean.bounds(criteria.confidence)
    if bounds is None:
        return Row(None, DIVERGENCE, 0.0, mean.value, "unclear")
    low = max(bounds[0], 0.0)
    high = bounds[1]
    verdict = claim((-high, -low), math.log1p(criteria.margin))
    ratio, lowest_ratio, highest_ratio = (math.exp(-min(nats, _MAX_EXPONENT)) for nats in (mean.value, high, low))
    return Row(None, DIVERGENCE, 0.0, mean.value, verdict, ratio, lowest_ratio, highest_ratio, None, None, low, high)


def _perplexity_row(baseline: RunResult, candidate: RunResult, criteria: ComparisonCriteria) -> Row | None:
    old = baseline.outputs.get("passage_losses")
    new = candidate.outputs.get("passage_losses")
    before = baseline.metrics.get(PERPLEXITY.name, 0)
    after = candidate.metrics.get(PERPLEXITY.name, 0)
    if not (old and new and min(before, after) > 0 and len(old.values) == len(new.values) > 0):
        return None
    gains = mean_of(list(map(operator.sub, old.values, new.values)))
    estimate = Estimate(*gains._replace(value=math.log(before / after)))
    return judged(functools.partial(ratio_row, None, PERPLEXITY, before, after, estimate), criteria)


def _why_mismatched(baseline: RunResult, candidate: RunResult) -> Unchecked:
    old = baseline.outputs.get(replies.NAME)
    new = candidate.outputs.get(replies.NAME)
    if old and new and old.input_id == new.input_id and not candidate.settings.get("quality_text"):
        return Unchecked(UncheckedKind.OWN_REPLIES)
    return Unchecked(UncheckedKind.OTHER_TEXT)


def _how_to_settle(candidate: RunResult) -> str:
    if replies.NAME not in candidate.outputs or candidate.settings.get("quality_text"):
        return "give a longer --quality-text"
    return "give a longer --audio" if candidate.settings.get("audio") else "give more prompts or --max-new-tokens"


def _check_quality(baseline: RunResult, candidate: RunResult, criteria: ComparisonCriteria) -> OutputCheck:
    old = baseline.outputs.get("top1")
    new = candidate.outputs.get("top1")
    if old is None or new is None or not old.values:
        return OutputCheck()
    if old.input_id != new.input_id or len(old.values) != len(new.values):
        return OutputCheck(mismatch=_why_mismatched(baseline, candidate))
    check = OutputCheck()
    if row := _perplexity_row(baseline, candidate, criteria):
        check.rows.append(row)
    check.rows.append(judged(functools.partial(_agreement_row, old, new), criteria))
    kept = [str(run.outputs["distributions"].values) for run in (baseline, candidate) if "distributions" in run.outputs]
    if len(kept) == 2 and (by_position := divergences(*kept)):
        check.rows.append(judged(functools.partial(_divergence_row, by_position), criteria))
    elif NON_FINITE.name in candidate.metrics:
        check.rows.append(Row(None, DIVERGENCE, 0.0, None, "worse"))
    elif NON_FINITE.name not in baseline.metrics:
        check.notes.append("there is no kl_divergence, since a run kept no distributions; add --rerun to get it")
    if any(row.verdict == "unclear" for row in check.rows):
        check.notes.append(f"to settle the quality, {_how_to_settle(candidate)}; more rounds do not narrow it")
    return check


def _check_same_work(check: OutputCheck, baseline: RunResult, candidate: RunResult) -> None:
    """Adds whether two runs on the user's prompts or audio did the same work, which token counts do not tell."""
    has_same_prompts = baseline.config.prompts_sha256 == candidate.config.prompts_sha256
    baseline_metrics = {case.name: case.metrics for case in baseline.cases if case.ok}
    for case in candidate.cases:
        if not (case.ok and case.name in baseline_metrics):
            continue
        old = baseline_metrics[case.name]
        if not case.name.startswith("prompts"):
            before = old.get(TRANSCRIPT_TOKENS.name, 0)
            after = case.metrics.get(TRANSCRIPT_TOKENS.name, 0)
            if before - after > max(_USUAL_SHORTFALL_SHARE * before, _USUAL_SHORTFALL_TOKENS):
                check.doubts = [ShortTranscript(before, after)]
        elif not has_same_prompts:
            check.doubts = [DoubtKind.OTHER_PROMPTS]
        else:
            # Another tokenizer or template makes other tokens of the same prompts, and its user pays for those.
            old_count = old.get(PROMPT_TOKENS.name)
            new_count = case.metrics.get(PROMPT_TOKENS.name)
            if old_count != new_count:
                check.rows.append(Row(case.name, replace(PROMPT_TOKENS, kind="state"), old_count, new_count, "unclear"))


def check_outputs(baseline: RunResult, candidate: RunResult, criteria: ComparisonCriteria) -> OutputCheck:
    check = _check_quality(baseline, candidate, criteria)
    _check_same_work(check, baseline, candidate)
    return check
