"""This module derives the figures of `serve` that need the requests of all rounds, and the curve of latency."""

import math
import statistics
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from benchtrack.results.result import CaseResult, RunResult
from benchtrack.spec.metric import Metric
from benchtrack.stats.summary import mean, typical
from benchtrack.workloads.serve import metrics
from benchtrack.workloads.serve.objective import LATENCIES, Objective
from benchtrack.workloads.serve.options import ROUNDS
from benchtrack.workloads.serve.probes import Latencies, Probe, quantile, stored_probes
from benchtrack.workloads.serve.search import requests_for_sound_capacity, requests_for_sound_share

_REQUESTS_BEYOND_PERCENTILE = 5  # so the median needs 10 requests, p95 needs 100, and p99 needs 500
_CURVE_PERCENTS = (50, 95, 99)
_POOLED_RATES_FACTOR = 1.08  # the curve has one point for rates within this factor
_BUDGET_HEADROOM = 1.3  # longer probes find a lower capacity, and so take longer still


class CurvePoint(NamedTuple):
    rate_per_s: float
    requests: int
    slo_share: float | None  # None without an objective
    percentiles: dict[str, float]  # by `percentile_name`, where there are enough requests


def percentile_name(latency: str, percent: float) -> str:
    return f"{latency.removesuffix('_ms')}_p{percent:g}_ms"


def fewest_requests_for(percent: float) -> int:
    return round(_REQUESTS_BEYOND_PERCENTILE / (1 - percent / 100))


def percentiles(requests: Sequence[Latencies], percents: Iterable[float] = _CURVE_PERCENTS) -> dict[str, float]:
    """Returns the percentiles that have enough requests behind them.

    A request that failed counts as endless, so that a server gains nothing by dropping its slow ones. A percentile that
    lies among those is absent.
    """
    found = {}
    for latency in LATENCIES:
        times_ms = [math.inf if one is None else one[latency] for one in requests if one is None or latency in one]
        for percent in percents:
            if len(times_ms) >= fewest_requests_for(percent):
                found[percentile_name(latency, percent)] = quantile(times_ms, percent / 100)
    return {name: value for name, value in found.items() if math.isfinite(value)}


def percentile_figures(requests: Sequence[Latencies], wanted: Sequence[Metric]) -> dict[str, float]:
    found = percentiles(requests)
    return {metric.name: found[metric.name] for metric in wanted if metric.name in found}


def cost_per_million_tokens(price_per_hour: float | None, tokens_per_s: float) -> float | None:
    return 1e6 * price_per_hour / (3600 * tokens_per_s) if price_per_hour and tokens_per_s else None


def was_client_limited(run: RunResult) -> bool:
    """Tells whether a case has no figure through the client's fault, and not the server's."""
    return bool(run.config.get(metrics.CLIENT_WAS_LIMIT))


def is_upper_bound(run: RunResult) -> bool:
    """Tells whether the probes were too short for a sound capacity, or to show that a given rate is sustained."""
    return any(metrics.NEEDED_REQUESTS.name in case.metrics for case in run.cases)


def _open_probes(case: CaseResult) -> list[list[Probe]]:
    return [[probe for probe in probes if probe.rate_per_s] for probes in stored_probes(case.samples)]


def _pooled(probes: Iterable[Probe]) -> list[Latencies]:
    return [request for probe in probes for request in probe.requests]


def _groups_of_nearby_rates(probes: Iterable[Probe], factor: float) -> list[list[Probe]]:
    groups: list[list[Probe]] = []
    for probe in sorted(probes, key=lambda probe: probe.rate_per_s):
        if groups and probe.rate_per_s <= factor * groups[-1][0].rate_per_s:
            groups[-1].append(probe)
        else:
            groups.append([probe])
    return groups


def curve(run: RunResult) -> list[CurvePoint]:
    """Returns the latencies at the rates that were probed, the lowest first."""
    objective = Objective.of(run.settings)
    percents = (*_CURVE_PERCENTS, round(100 * objective.attainment, 6))
    probes = [probe for case in run.cases if case.ok for probes in _open_probes(case) for probe in probes]
    points = []
    for group in _groups_of_nearby_rates(probes, 1 if run.settings["rates"] else _POOLED_RATES_FACTOR):
        requests = _pooled(group)
        share = statistics.fmean(map(objective.is_met_by, requests)) if objective.bounds else None
        rate_per_s = mean([probe.rate_per_s for probe in group])
        points.append(CurvePoint(rate_per_s, len(requests), share, percentiles(requests, percents)))
    return points


def _fastest_passes(case: CaseResult, objective: Objective) -> list[Probe]:
    by_round = ([probe for probe in probes if probe.passes(objective)] for probes in _open_probes(case))
    return [max(passed, key=lambda probe: probe.rate_per_s) for passed in by_round if passed]


def _requests_needed_for_capacity(case: CaseResult, passes: Sequence[Probe], objective: Objective) -> int:
    """Returns how many requests a probe needs. Each round has at most one of `passes`."""
    capacity_per_s = case.metrics[metrics.CAPACITY.name]
    if not capacity_per_s:
        return 0
    utilization = capacity_per_s / case.metrics[metrics.SATURATED.name]
    total_s = statistics.fmean([request["total_ms"] for request in _pooled(passes) if request] or [0]) / 1000
    requests = requests_for_sound_capacity(utilization, capacity_per_s * total_s, objective.attainment)
    # A round that had no time for a lower rate gives the lowest that it tried, although that missed.
    if len(passes) < sum(any(values) for values in case.samples[metrics.CAPACITY.name]):
        return max(requests, round(2 * case.metrics[metrics.REQUESTS_PER_PROBE.name]))
    return requests


def _requests_needed_at_rate(probes: Sequence[Probe]) -> int:
    times_ms = [request["total_ms"] for request in _pooled(probes) if request]
    return requests_for_sound_share(probes[0].rate_per_s, quantile(times_ms, 0.95) / 1000)


def _needs(run: RunResult, case: CaseResult, requests: int) -> dict[str, float]:
    """Returns the figures that say how to get probes of that many requests, or nothing if the case had them."""
    if case.metrics[metrics.REQUESTS_PER_PROBE.name] >= requests:
        return {}
    needs: dict[str, float] = {metrics.NEEDED_REQUESTS.name: requests}
    if any(per_request_s := case.samples.get(metrics.SECONDS_PER_REQUEST, [])):
        minutes = math.ceil(_BUDGET_HEADROOM * max(run.rounds, ROUNDS) * requests * typical(per_request_s) / 60)
        needs[metrics.NEEDED_BUDGET.name] = 60 * minutes
    return needs


def _pool_case(run: RunResult, case: CaseResult) -> None:
    objective = Objective.of(run.settings)
    pooled_metrics = (*metrics.MEDIANS, *metrics.TAILS, metrics.COST)
    for metric in pooled_metrics:
        case.metrics.pop(metric.name, None)
    if cost := cost_per_million_tokens(run.settings["price_per_hour"], case.metrics[metrics.OUTPUT_RATE.name]):
        case.metrics[metrics.COST.name] = cost
    if run.settings["rates"]:
        probes = [probe for probes in _open_probes(case) for probe in probes]
        requests = _pooled(probes)
        case.metrics |= percentile_figures(requests, (*metrics.MEDIANS, *metrics.TAILS))
        if objective.bounds:
            share = statistics.fmean(map(objective.is_met_by, requests))  # the rounds can differ in length
            case.metrics[metrics.SLO_SHARE.name] = share
            if share >= objective.attainment:  # longer probes cannot undo a miss
                case.metrics |= _needs(run, case, _requests_needed_at_rate(probes))
    elif objective.bounds:
        passes = _fastest_passes(case, objective)
        case.metrics |= percentile_figures(_pooled(passes), metrics.TAILS)
        case.metrics |= _needs(run, case, _requests_needed_for_capacity(case, passes, objective))


def pool_rounds(run: RunResult) -> None:
    """Sets the percentiles from the requests of all rounds. Comparisons still go by each round's own figures."""
    for case in run.cases:
        if case.ok:
            _pool_case(run, case)
