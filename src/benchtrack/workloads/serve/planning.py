"""The parent sizes each round here, alike for all variants, and says what a whole run would send."""

import json
import math
from collections.abc import Sequence
from typing import NamedTuple

from benchtrack.results.result import RunResult
from benchtrack.spec.plan import Plan
from benchtrack.stats.summary import typical
from benchtrack.workloads.serve import metrics, rounds
from benchtrack.workloads.serve.options import (
    BUDGET_PER_VARIANT_S,
    MAX_REQUESTS,
    MIN_REQUESTS,
    ROUNDS,
    ServeSettings,
    case_names,
)
from benchtrack.workloads.serve.prober import MAX_IN_FLIGHT, MIN_WAVES
from benchtrack.workloads.serve.prompts import CHECKED_PROMPTS, read_prompts
from benchtrack.workloads.serve.ramp import Ramp, most_ramp_requests
from benchtrack.workloads.serve.rounds import RatePlan, RoundPlan, SearchPlan
from benchtrack.workloads.serve.search import MAX_SEARCH_PROBES

_USUAL_SEARCH_PROBES = 3.2  # in simulations
_ALWAYS_TRIED_SHARE = 0.25  # of the rate of lone requests; a search goes down to this, whatever its budget
_FASTEST_PLANNED_PER_S = 250  # a faster server gets no more requests, so that their number has a bound
_MAX_EXPLORING_REQUESTS = 40  # find the server's fields and template, and fit the filler
_EXPLORING_REQUESTS_PER_PROMPT = 11  # find its template, and check that it fits
_MAX_ADDED_BYTES = 16  # the random letters before a prompt


def budget_s(plan: Plan) -> float:
    return plan.budget or BUDGET_PER_VARIANT_S * len(plan.variants)


def _bounded(requests: float) -> int:
    return min(max(round(requests), MIN_REQUESTS), MAX_REQUESTS)


def _seconds_per_request(has_objective: bool, expected_per_s: float, saturated_per_s: float) -> float:
    """Returns how much longer a variant's round gets with one more request in each probe."""
    saturated_s = 1 / min(saturated_per_s, _FASTEST_PLANNED_PER_S)
    if not has_objective:
        return (len(rounds.CURVE_SHARES) + rounds.CLOSED_LOOP_SHARE) * saturated_s
    searching_s = (_USUAL_SEARCH_PROBES + rounds.LOW_RATE_TIME_SHARE) / min(expected_per_s, _FASTEST_PLANNED_PER_S)
    return searching_s + rounds.CLOSED_LOOP_SHARE * saturated_s


def _expected_per_s(run: RunResult, ramp: Ramp) -> float:
    earlier = run.cases[0].samples.get(metrics.CAPACITY.name, [])
    return typical(earlier) if any(earlier) else ramp.starting_per_s


def _search_plans(runs: Sequence[RunResult], seconds: float) -> list[SearchPlan]:
    settings = ServeSettings(runs[0].settings)
    ramps: list[Ramp] = [run.cases[0].data for run in runs]
    expected = [_expected_per_s(run, ramp) for run, ramp in zip(runs, ramps, strict=True)]
    seconds_per_request = sum(
        _seconds_per_request(bool(settings.slo), rate or 1 / ramp.lone_s, ramp.saturated_per_s)
        for rate, ramp in zip(expected, ramps, strict=True)
    )
    requests = settings.samples or _bounded(seconds / seconds_per_request)
    plans = []
    for run, ramp, expected_per_s in zip(runs, ramps, expected, strict=True):
        name = run.cases[0].name
        if settings.samples:
            plans.append(SearchPlan(name, ramp, expected_per_s, 0, requests, None))
        else:
            lowest_per_s = min(MIN_REQUESTS / max(seconds, 1), _ALWAYS_TRIED_SHARE / ramp.lone_s)
            plans.append(SearchPlan(name, ramp, expected_per_s, lowest_per_s, requests, seconds_per_request))
    return plans


def _rate_plans(settings: ServeSettings, seconds: float, variants: int) -> list[RatePlan]:
    """Gives each rate of each variant the same part of a round's time."""
    rates = {name: rate for name, rate in case_names(settings).items() if rate}
    if settings.samples:
        return [RatePlan(name, rate, settings.samples, None) for name, rate in rates.items()]
    probes = variants * len(rates)
    return [RatePlan(name, rate, _bounded(rate * seconds / probes), probes / rate) for name, rate in rates.items()]


def plan_round(runs: Sequence[RunResult], index: int, seconds: float | None) -> list[RoundPlan]:
    """Gives all variants the same number of requests. With the round's seed, they then meet the same arrivals."""
    if seconds is None:
        seconds = len(runs) * BUDGET_PER_VARIANT_S / ROUNDS
    settings = ServeSettings(runs[0].settings)
    if not settings.rates:
        return [RoundPlan(index, search=search) for search in _search_plans(runs, seconds)]
    rates = _rate_plans(settings, seconds, len(runs))
    plans = []
    for run in runs:
        failed = {case.name for case in run.cases if case.reached and not case.ok}
        plans.append(RoundPlan(index, rates=[rate for rate in rates if rate.case not in failed]))
    return plans


class Traffic(NamedTuple):
    """This is what one variant's server gets in a whole run."""

    requests: int
    prompt_tokens: int | None  # of filler prompts
    prompt_bytes: int | None  # of --prompts, if each were the longest; only the server can count their tokens
    new_tokens: int


def _most_requests_in_round(settings: ServeSettings, seconds: float) -> int:
    """Counts each probe with the request that may follow it. A variant has all `seconds` if the others fail."""
    if settings.rates:
        sizes = [rate.requests for rate in _rate_plans(settings, seconds, variants=1)]
    else:
        requests = settings.samples or _bounded(seconds / _seconds_per_request(bool(settings.slo), math.inf, math.inf))
        closed_loop = max(round(rounds.CLOSED_LOOP_SHARE * requests) + MAX_IN_FLIGHT, MIN_WAVES * MAX_IN_FLIGHT)
        # A search also has its low rate, and its lone requests.
        open_loops = MAX_SEARCH_PROBES + 2 if settings.slo else len(rounds.CURVE_SHARES)
        sizes = [closed_loop, *[requests] * open_loops]
    return settings.warmup + sum(size + 1 for size in [*sizes, *[max(sizes)] * rounds.MAX_REPEATS])


def _usual_requests_in_round(settings: ServeSettings, seconds: float, variants: int, per_s: float) -> float:
    if settings.rates:
        return settings.warmup + sum(rate.requests for rate in _rate_plans(settings, seconds, variants))
    seconds_per_request = variants * _seconds_per_request(bool(settings.slo), per_s, per_s)
    requests = settings.samples or _bounded(seconds / seconds_per_request)
    open_loops = _USUAL_SEARCH_PROBES + rounds.LOW_RATE_TIME_SHARE if settings.slo else sum(rounds.CURVE_SHARES)
    return settings.warmup + (open_loops + rounds.CLOSED_LOOP_SHARE) * requests


def _traffic_of(settings: ServeSettings, requests: int) -> Traffic:
    new_tokens = requests * settings.max_new_tokens
    # To check that a prompt fits with its reply, it is sent once with that many tokens more, each of two bytes.
    padding = settings.max_new_tokens
    if not settings.prompts:
        return Traffic(requests, requests * settings.context_length + padding, None, new_tokens)
    longest = max(len(json.dumps(prompt.record, ensure_ascii=False).encode()) for prompt in read_prompts(settings))
    return Traffic(requests, None, requests * (longest + _MAX_ADDED_BYTES) + 2 * CHECKED_PROMPTS * padding, new_tokens)


def usual_traffic(plan: Plan, settings: ServeSettings, per_s: float) -> Traffic:
    """Estimates what the rounds send to a server, if all take `per_s` requests a second and nothing goes wrong."""
    in_round = _usual_requests_in_round(settings, budget_s(plan) / plan.rounds, len(plan.variants), per_s)
    return _traffic_of(settings, round(plan.rounds * in_round))


def traffic_bound(plan: Plan, settings: ServeSettings) -> Traffic:
    """Returns the most that a server gets, however fast it turns out to be."""
    requests = plan.rounds * _most_requests_in_round(settings, budget_s(plan) / plan.rounds)
    requests += _MAX_EXPLORING_REQUESTS + _EXPLORING_REQUESTS_PER_PROMPT * (CHECKED_PROMPTS if settings.prompts else 1)
    if not settings.rates:
        requests += most_ramp_requests()
    return _traffic_of(settings, requests)
