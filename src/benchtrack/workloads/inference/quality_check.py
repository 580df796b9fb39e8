"""A candidate's quality against its baseline's, with intervals over passages of the text.

Neighbouring tokens share a topic, so the passage is the unit, as the round is for times.
"""

import itertools
import math
import operator
import statistics
from collections.abc import Iterator, Sequence

from benchtrack.results.result import Output, RunResult
from benchtrack.results.row import Row, agreement_row, ratio_row
from benchtrack.spec.metric import NON_FINITE, Metric
from benchtrack.spec.workload import Criteria, OutputCheck
from benchtrack.stats.intervals import Estimate, Mean, claim, mean_of
from benchtrack.workloads.inference import replies
from benchtrack.workloads.inference.distributions import divergences

PERPLEXITY = Metric("perplexity", "quality", headline=True, exact=True)
DIVERGENCE = Metric("kl_divergence", "quality", headline=True, exact=True, unit="nats")

_PASSAGE_TOKENS, _MOST_PASSAGES = 32, 200


def passage_means(values: Sequence[float]) -> list[float]:
    count = min(max(len(values) // _PASSAGE_TOKENS, 2), _MOST_PASSAGES, len(values))
    ends = [len(values) * index // count for index in range(count + 1)]
    return [statistics.fmean(values[start:end]) for start, end in itertools.pairwise(ends)]


def _over_passages(values: Sequence[float]) -> Mean:
    return mean_of(passage_means(values))._replace(value=statistics.fmean(values))


def _agreement_row(old: Output, new: Output, criteria: Criteria) -> Row:
    share = _over_passages([one == other for one, other in zip(old.values, new.values, strict=True)])
    return agreement_row(None, share.value, share.bounds(criteria.confidence), criteria)


def _divergence_row(by_position: Sequence[float], criteria: Criteria) -> Row:
    """Its ratio is exp(-KL): the ratio of the perplexities on text that the baseline would write."""
    found = _over_passages(by_position)
    if (ends := found.bounds(criteria.confidence)) is None:
        return Row(None, DIVERGENCE, 0.0, found.value, "unclear")
    low, high = max(ends[0], 0.0), ends[1]
    verdict = claim((-high, -low), math.log1p(criteria.margin))
    ratios = [math.exp(-min(value, 700)) for value in (found.value, high, low)]
    return Row(None, DIVERGENCE, 0.0, found.value, verdict, ratios[0], ratios[1], ratios[2], None, None, low, high)


def _perplexity_rows(baseline: RunResult, candidate: RunResult, criteria: Criteria) -> Iterator[Row]:
    old, new = (run.outputs.get("passage_losses") for run in (baseline, candidate))
    before, after = (run.metrics.get(PERPLEXITY.name, 0) for run in (baseline, candidate))
    if old and new and min(before, after) > 0 and len(old.values) == len(new.values) > 0:
        gains = mean_of(list(map(operator.sub, old.values, new.values)))
        yield ratio_row(
            None, PERPLEXITY, before, after, Estimate(*gains._replace(value=math.log(before / after))), criteria
        )


def _why_mismatched(baseline: RunResult, candidate: RunResult) -> str:
    old, new = (run.outputs.get(replies.NAME) for run in (baseline, candidate))
    if old and new and old.input_id == new.input_id and not candidate.settings.get("quality_text"):
        return "each run was scored on its own replies; add --rerun to score both on the baseline's"
    return "measured on another text or with another tokenizer"


def check_quality(baseline: RunResult, candidate: RunResult, criteria: Criteria) -> OutputCheck:
    old, new = baseline.outputs.get("top1"), candidate.outputs.get("top1")
    if old is None or new is None or not old.values:
        return OutputCheck()
    if old.input_id != new.input_id or len(old.values) != len(new.values):
        return OutputCheck(mismatch=_why_mismatched(baseline, candidate))
    check = OutputCheck([*_perplexity_rows(baseline, candidate, criteria), _agreement_row(old, new, criteria)])
    kept = [str(run.outputs["distributions"].values) for run in (baseline, candidate) if "distributions" in run.outputs]
    if len(kept) == 2 and (by_position := divergences(*kept)):
        check.rows.append(_divergence_row(by_position, criteria))
    elif NON_FINITE.name in candidate.metrics:
        check.rows.append(Row(None, DIVERGENCE, 0.0, None, "worse"))
    elif NON_FINITE.name not in baseline.metrics:
        check.notes.append("there is no kl_divergence, since a run kept no distributions; add --rerun to get it")
    if any(row.verdict == "unclear" for row in check.rows):
        remedy = "give a longer --quality-text"
        if replies.NAME in candidate.outputs and not candidate.settings.get("quality_text"):
            remedy = (
                "give a longer --audio" if candidate.settings.get("audio") else "give more prompts or --max-new-tokens"
            )
        check.notes.append(f"to settle the quality, {remedy}; more rounds do not narrow it")
    return check
