"""These are the probes of one variant's round, in their order, and the figures that they give."""

import statistics
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from benchtrack.protocol import Figures, Sample
from benchtrack.spec.errors import WorkFailed
from benchtrack.workloads.serve import figures, metrics
from benchtrack.workloads.serve.options import MIN_REQUESTS
from benchtrack.workloads.serve.prober import MAX_IN_FLIGHT, ClientWasLimit, Prober, SentProbe, lateness_ms
from benchtrack.workloads.serve.ramp import Ramp
from benchtrack.workloads.serve.search import CapacitySearch

MAX_REPEATS = 2  # of probes that the client has spoiled, in one round
CLOSED_LOOP_SHARE = 0.5  # of a probe's requests; throughput is steadier than a percentile
# For the curve, each round has a short probe at one of these shares of the capacity.
LOW_RATE_SHARES = (0.3, 0.7, 0.5)
LOW_RATE_TIME_SHARE = 0.25  # of another probe's time
# Without an objective, the curve has these shares of the saturated throughput. Each probe takes the same time.
CURVE_SHARES = (0.3, 0.5, 0.7, 0.9)
LONE_START_SHARE = 0.3  # of the rate of lone requests, where a search begins that has nothing else to go by
_MISSES_BEFORE_LONE_REQUESTS = 4
_LOWEST_OVERLAP = 0.02  # no rate is tried at which fewer requests than this meet another one
_LONGEST_PROBE_FACTOR = 3  # a probe far below the expected rate gets fewer requests, and takes this many times as long


@dataclass(frozen=True)
class SearchPlan:
    """This is the parent's plan for a round without --rates."""

    case: str
    ramp: Ramp
    expected_per_s: float  # the capacity so far
    lowest_per_s: float  # the budget has no time for a probe at a lower rate
    requests: int  # in a probe; all variants have the same
    seconds_per_request: float | None  # see `SECONDS_PER_REQUEST`; None if --samples has fixed the requests


@dataclass(frozen=True)
class RatePlan:
    case: str
    rate_per_s: float
    requests: int
    seconds_per_request: float | None  # as in `SearchPlan`


@dataclass(frozen=True)
class RoundPlan:
    index: int
    search: SearchPlan | None = None
    rates: Sequence[RatePlan] = ()


@dataclass
class ServeRound:
    """`samples` sends one probe for each that it yields, so that variants can take turns between them."""

    prober: Prober
    plan: RoundPlan
    new_tokens: int
    price_per_hour: float | None = None
    failures: dict[str, WorkFailed] = field(default_factory=dict)  # of the rates that have no figure
    _sent: dict[str, list[SentProbe]] = field(default_factory=dict)  # by case
    _figures: dict[str, Figures] = field(default_factory=dict)
    _repeats: int = 0

    def samples(self) -> Iterator[Sample]:
        if self.plan.search is None:
            return self._given_rates()
        return self._capacity(self.plan.search) if self.prober.objective.bounds else self._curve(self.plan.search)

    def figures_of(self, case: str) -> Figures:
        """Returns a case's figures once all samples are taken."""
        loads = [sent.load for sent in self._sent[case]]
        answered = [request for sent in self._sent[case] for request in sent.answered]
        found = self._figures[case] | {
            metrics.FAILED_SHARE.name: 1 - len(answered) / sum(len(load.requests) for load in loads),
            metrics.CLIENT_LATENESS.name: lateness_ms(loads, 99),
        }
        if not answered:
            return found
        cached = [request.cached_tokens for request in answered if request.cached_tokens is not None]
        return found | {
            metrics.PROMPT_TOKENS.name: statistics.fmean(request.prompt_tokens for request in answered),
            metrics.NEW_TOKENS.name: round(statistics.fmean(request.new_tokens for request in answered)),
            metrics.CACHED_TOKENS.name: statistics.fmean(cached) if cached else None,
        }

    def _keep(self, case: str, sent: SentProbe) -> Sample:
        self._sent.setdefault(case, []).append(sent)
        return Sample(case, sent.probe.as_series())

    def _unspoiled(self, send: Callable[[], SentProbe], fault_of: Callable[[SentProbe], str | None]) -> SentProbe:
        """Repeats a probe that the client has spoiled, unless the server has failed in it too."""
        while (sent := send()).load.stop != "errors" and (fault := fault_of(sent)):
            if self._repeats == MAX_REPEATS:
                rate = sent.probe.rate_per_s
                raise ClientWasLimit(f"at {rate:.3g} requests a second, {fault}" if rate else fault)
            self._repeats += 1
        return sent

    def _token_figures(self, case: str, answers_per_s: float) -> Figures:
        counts = [request.new_tokens for sent in self._sent[case] for request in sent.answered]
        tokens_per_s = answers_per_s * statistics.fmean(counts or [0])
        return {
            metrics.OUTPUT_RATE.name: tokens_per_s,
            metrics.COST.name: figures.cost_per_million_tokens(self.price_per_hour, tokens_per_s),
        }

    # With --rates

    def _given_rates(self) -> Iterator[Sample]:
        for position, rate in enumerate(self.plan.rates):
            try:
                sample = self._given_rate(rate)
            except WorkFailed as failure:
                self.failures[rate.case] = failure
                for higher in self.plan.rates[position + 1 :]:
                    self.failures[higher.case] = WorkFailed(f"not sent, since a lower rate has failed: {failure}")
                return
            yield sample

    def _given_rate(self, rate: RatePlan) -> Sample:
        sent = self._unspoiled(
            lambda: self.prober.at_rate(rate.rate_per_s, rate.requests), SentProbe.fault_in_latencies
        )
        if sent.load.stop == "errors":
            raise WorkFailed(f"stopped after sustained errors: {sent.last_error}")
        if sent.load.stop == "in_flight":
            raise WorkFailed(f"stopped with {MAX_IN_FLIGHT} requests unanswered, which is the most that it sends")
        sample = self._keep(rate.case, sent)
        objective = self.prober.objective
        requests = sent.probe.requests
        met_share = statistics.fmean(map(objective.is_met_by, requests))
        ended_per_s = rate.rate_per_s * sent.kept_pace
        self._figures[rate.case] = {
            metrics.GOODPUT.name: ended_per_s * met_share,
            metrics.SLO_SHARE.name: met_share if objective.bounds else None,
            metrics.REQUESTS_PER_PROBE.name: rate.requests,
            metrics.SECONDS_PER_REQUEST: rate.seconds_per_request,
            **figures.percentile_figures(requests, (*metrics.MEDIANS, *metrics.TAILS)),
            **self._token_figures(rate.case, ended_per_s * sent.probe.answered_share),
        }
        return sample

    # Without --rates

    def _curve_point(self, case: str, rate_per_s: float, requests: int) -> Iterator[Sample]:
        """Yields a probe that only the plot shows. It is left out if it is too short, or the client has spoiled it."""
        if requests >= figures.fewest_requests_for(50):
            sent = self.prober.at_rate(rate_per_s, requests)
            yield Sample(None, {}) if sent.fault_in_latencies() else self._keep(case, sent)

    def _saturate(self, plan: SearchPlan) -> tuple[Sample, float]:
        concurrency = plan.ramp.concurrency
        requests = round(CLOSED_LOOP_SHARE * plan.requests)
        sent = self._unspoiled(lambda: self.prober.at_concurrency(concurrency, requests), SentProbe.fault_in_throughput)
        if sent.is_overloaded:
            raise WorkFailed(f"stopped after sustained errors with {concurrency} in flight: {sent.last_error}")
        return self._keep(plan.case, sent), sent.throughput_per_s(concurrency)

    def _curve(self, plan: SearchPlan) -> Iterator[Sample]:
        for share in CURVE_SHARES:
            yield from self._curve_point(plan.case, share * plan.ramp.saturated_per_s, round(share * plan.requests))
        sample, saturated_per_s = self._saturate(plan)
        self._figures[plan.case] = {
            metrics.SATURATED.name: saturated_per_s,
            metrics.REQUESTS_PER_PROBE.name: plan.requests,
            **self._token_figures(plan.case, saturated_per_s),
        }
        yield sample

    def _capacity(self, plan: SearchPlan) -> Iterator[Sample]:
        objective = self.prober.objective
        share = LOW_RATE_SHARES[self.plan.index % len(LOW_RATE_SHARES)]
        if plan.expected_per_s:
            requests = round(share * LOW_RATE_TIME_SHARE * plan.requests)
            yield from self._curve_point(plan.case, share * plan.expected_per_s, requests)
        sample, saturated_per_s = self._saturate(plan)
        yield sample

        first_rate_per_s = max(plan.expected_per_s or LONE_START_SHARE / plan.ramp.lone_s, plan.lowest_per_s)
        search = CapacitySearch(objective, first_rate_per_s, saturated_per_s)
        capacity_per_s = yield from self._search(plan, search)
        passed = search.fastest_pass
        self._figures[plan.case] = {
            metrics.CAPACITY.name: capacity_per_s,
            metrics.SATURATED.name: saturated_per_s,
            metrics.GOODPUT.name: capacity_per_s * objective.attainment,
            metrics.REQUESTS_PER_PROBE.name: _requests_at(plan, passed.rate_per_s) if passed else plan.requests,
            metrics.SECONDS_PER_REQUEST: plan.seconds_per_request,
            **figures.percentile_figures(passed.requests if passed else (), metrics.TAILS),
            **self._token_figures(plan.case, capacity_per_s * (passed.answered_share if passed else 1)),
        }

    def _search(self, plan: SearchPlan, search: CapacitySearch) -> Generator[Sample, None, float]:
        """Returns the capacity. If that lies below what the budget has time for, it returns the lowest rate tried."""
        # Low rates take long, and none can pass if lone requests do not.
        misses_before_lone = _MISSES_BEFORE_LONE_REQUESTS if plan.expected_per_s else 0
        has_tried_lone = False
        while rate_per_s := search.next_rate():
            if search.fastest_pass is None:
                if search.probes and rate_per_s * plan.ramp.lone_s < _LOWEST_OVERLAP:
                    break
                takes_too_long = bool(search.probes) and rate_per_s < plan.lowest_per_s
                if not has_tried_lone and (takes_too_long or len(search.probes) == misses_before_lone):
                    has_tried_lone = True
                    lone = self._unspoiled(lambda: self._lone_requests(plan), self._fault_in_miss)
                    yield self._keep(plan.case, lone)
                    if not lone.probe.passes(search.objective):
                        break
                if takes_too_long:
                    return search.probes[-1].rate_per_s
            sent = self._search_probe(rate_per_s, _requests_at(plan, rate_per_s))
            search.probes.append(sent.probe)
            yield self._keep(plan.case, sent)
        return search.capacity_per_s

    def _lone_requests(self, plan: SearchPlan) -> SentProbe:
        return self.prober.at_concurrency(1, _requests_at(plan, 1 / plan.ramp.lone_s))

    def _search_probe(self, rate_per_s: float, requests: int) -> SentProbe:
        sent = self._unspoiled(lambda: self.prober.at_rate(rate_per_s, requests, True), self._fault_in_miss)
        if sent.load.stop == "in_flight" and sent.probe.passes(self.prober.objective):
            raise ClientWasLimit(f"{rate_per_s:.3g} requests a second need more than {MAX_IN_FLIGHT} in flight")
        return sent

    def _fault_in_miss(self, sent: SentProbe) -> str | None:
        """Says how the client spoiled a probe that missed. Its lateness counts in the latencies, so a pass stands."""
        objective = self.prober.objective
        if sent.probe.passes(objective):
            return None
        halfway_into_misses = 50 * (1 + objective.attainment)
        return sent.client_fault(halfway_into_misses, _tightest_ms(objective.bounds, self.new_tokens))


def _tightest_ms(bounds: Mapping[str, float], new_tokens: int) -> float:
    """Returns the shortest time that a bound allows. That of each token holds for all of them together."""
    return min(bound * (new_tokens - 1) if name == "tpot_ms" else bound for name, bound in bounds.items())


def _requests_at(plan: SearchPlan, rate_per_s: float) -> int:
    if plan.seconds_per_request is None or not plan.expected_per_s:
        return plan.requests
    affordable = round(_LONGEST_PROBE_FACTOR * plan.requests * rate_per_s / plan.expected_per_s)
    return max(min(plan.requests, affordable), MIN_REQUESTS)
