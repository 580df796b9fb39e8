"""Pairs two runs' scores example by example, and judges their difference."""

import functools
from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from benchtrack.analysis.rows import Measured
from benchtrack.results.result import EVALUATE_SCORER, ScoredExample, Scores
from benchtrack.results.row import ExamplesLeftOut, NoneRight, Row, ScoreEstimates, ScoresNotPaired, judged
from benchtrack.spec.identity import fingerprint
from benchtrack.spec.metric import Metric
from benchtrack.spec.workload import ComparisonCriteria
from benchtrack.stats.intervals import Claim, claim
from benchtrack.stats.scores import Ends, MeanScore, mean_difference, mean_score


class ExamplePair(NamedTuple):
    """Holds both runs' answers to one example."""

    baseline: ScoredExample
    candidate: ScoredExample

    def gain(self, metric: Metric) -> float:
        """Returns how much better the candidate's score is. It is negative for an example that was lost."""
        rise = self.candidate.score - self.baseline.score
        return -rise if metric.better == "lower" else rise


def pair_examples(baseline: Scores, candidate: Scores) -> list[ExamplePair]:
    """Returns the examples that both have, in the candidate's order. The copies of one example pair in their order."""
    if baseline.scorer != candidate.scorer:
        return []
    waiting: dict[str, deque[ScoredExample]] = defaultdict(deque)
    for example in baseline.examples:
        waiting[example.id].append(example)
    return [ExamplePair(waiting[one.id].popleft(), one) for one in candidate.examples if waiting[one.id]]


def changed_examples(baseline: Measured, candidate: Measured, metric: Metric) -> list[ExamplePair]:
    """Returns the examples whose score has changed: the largest loss first, and the largest gain last."""
    if metric.name not in baseline.scores or metric.name not in candidate.scores:
        return []
    pairs = pair_examples(baseline.scores[metric.name], candidate.scores[metric.name])
    changed = (pair for pair in pairs if pair.gain(metric))
    return sorted(changed, key=lambda pair: pair.gain(metric) * pair.candidate.weight)


def examples_key(scores: Scores) -> str:
    """Returns a hash that is equal for scores of the same examples by the same scorer, in any order."""
    return fingerprint([scores.scorer, sorted(one.id for one in scores.examples)])


def own_mean(metric: Metric, examples: Sequence[ScoredExample]) -> MeanScore:
    """Estimates one run's figure, with an interval that says how it might do on other examples like these."""
    scores = [one.score for one in examples]
    return mean_score(scores, [one.weight for one in examples], [one.id for one in examples], metric.unit == "share")


def scored_row(
    case: str | None, metric: Metric, baseline: Measured, candidate: Measured, criteria: ComparisonCriteria
) -> Row | None:
    """Returns the row of a metric that is a mean over examples, or None if a run has only a figure of it."""
    before = baseline.scores.get(metric.name)
    after = candidate.scores.get(metric.name)
    if after is None or (before is None and metric.name in baseline.metrics):
        return None
    estimates = ScoreEstimates(own_mean(metric, after.examples))
    if before is None:
        row = Row(case, metric, None, after.mean, "missing")
    elif not (pairs := pair_examples(before, after)):
        not_paired = ScoresNotPaired(metric.name, before.scorer, after.scorer)
        row = Row(case, metric, before.mean, after.mean, "unclear", reason=not_paired)
    elif after.scorer == EVALUATE_SCORER and len(pairs) < len(before.examples):
        left_out = ExamplesLeftOut(metric.name, len(before.examples) - len(pairs))
        row = Row(case, metric, before.mean, after.mean, "unclear", reason=left_out)
    else:
        copies = len(pairs) - len({pair.candidate.id for pair in pairs})
        estimates = replace(estimates, difference=_difference(metric, pairs), copies=copies)
        unpaired = len(before.examples) + len(after.examples) - 2 * len(pairs)
        row = replace(_paired_row(case, metric, pairs), unpaired_examples=unpaired)
    if metric.unit == "share" and metric.better == "higher" and row.baseline == 0 and not row.reason:
        row = replace(row, reason=NoneRight(metric.name))
        if not row.gained:  # a gain can still have its verdict
            estimates = replace(estimates, difference=None)
    return judged(functools.partial(_draw, row, estimates), criteria)


def _difference(metric: Metric, pairs: Sequence[ExamplePair]) -> MeanScore:
    old, new = zip(*pairs, strict=True)
    weights = [one.weight for one in new]
    before = [one.score for one in old]
    if weights != [one.weight for one in old]:  # as where a weight counts each model's own tokens
        before = _reweighted(old, weights)
    after = [one.score for one in new]
    return mean_difference(before, after, weights, [one.id for one in new], metric.unit == "share")


def _reweighted(examples: Sequence[ScoredExample], weights: Sequence[float]) -> list[float]:
    """Returns scores that under these weights have the examples' mean, and each its example's influence on it."""
    mean = Scores("", list(examples)).mean
    factor = sum(weights) / sum(one.weight for one in examples)
    pairs = zip(examples, weights, strict=True)
    return [mean + (one.score - mean) * factor * one.weight / weight for one, weight in pairs]


def _paired_row(case: str | None, metric: Metric, pairs: Sequence[ExamplePair]) -> Row:
    """Returns what the row has at any confidence."""
    before = Scores("", [pair.baseline for pair in pairs]).mean
    after = Scores("", [pair.candidate for pair in pairs]).mean
    gains = [pair.gain(metric) for pair in pairs]
    lost = sum(gain < 0 for gain in gains)
    gained = sum(gain > 0 for gain in gains)
    return Row(case, metric, before, after, "unclear", lost=lost, gained=gained, examples=len(pairs))


def _draw(row: Row, estimates: ScoreEstimates, criteria: ComparisonCriteria) -> Row:
    confidence = criteria.secondary_confidence.get(row.metric.name, criteria.confidence)
    own_low, own_high = estimates.candidate.bounds(confidence)
    estimates = replace(estimates, confidence=confidence)
    row = replace(row, candidate_low=own_low, candidate_high=own_high, estimates=estimates)
    if (difference := estimates.difference) is None:
        return row
    low, high = difference.bounds(confidence)
    row = replace(row, difference=difference.value, difference_low=low, difference_high=high)
    if row.metric.better is None:
        return row
    verdict = _claim(row, criteria.margin, (low, high))
    if verdict != "unclear":
        return replace(row, verdict=verdict)
    needed = difference.examples_until(lambda ends: _claim(row, criteria.margin, ends) != "unclear", confidence)
    return replace(row, examples_to_settle=needed)


def _claim(row: Row, margin: float, rise: Ends) -> Claim:
    assert row.baseline is not None
    gain = rise if row.metric.better == "higher" else (-rise[1], -rise[0])
    return claim(gain, max(margin * abs(row.baseline), row.metric.resolution))
