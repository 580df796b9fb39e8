"""Before the rounds, a ramp doubles the requests in flight from one, until the server answers no more a second."""

import statistics
from dataclasses import dataclass

from benchtrack.spec.errors import WorkFailed
from benchtrack.workloads.serve.prober import MAX_IN_FLIGHT, MIN_WAVES, ClientWasLimit, Prober, SentProbe

_LEAST_GAIN = 1.05  # a doubling that gains less has saturated the server
_STEP_S = 0.5  # a step has requests for about this long, unless its waves take longer
_MAX_REQUESTS_FOR_TIME = 100
_MAX_HALVINGS = 4  # between a concurrency that the server takes and one that it refuses
_MAX_ATTEMPTS = 2  # of a step that the client has spoiled
# Poisson arrivals come in bursts, so the search starts at this share of what a closed loop got within the objective.
_STARTING_SHARE = 0.6


@dataclass(frozen=True)
class Ramp:
    """This is what the ramp has found. It only steers the rounds, and is in no figure."""

    concurrency: int  # saturates the server
    saturated_per_s: float
    lone_s: float  # the time of a request on an idle server
    starting_per_s: float  # where the first round's search begins; 0 if no step met the objective


def most_ramp_requests() -> int:
    """Returns an upper bound on the requests of a ramp, with the one that may follow each step."""
    doublings = [2**power for power in range(MAX_IN_FLIGHT.bit_length())]
    steps = [*doublings, *[MAX_IN_FLIGHT] * _MAX_HALVINGS]
    return _MAX_ATTEMPTS * sum(max(MIN_WAVES * step, _MAX_REQUESTS_FOR_TIME + step) + 1 for step in steps)


def _step(prober: Prober, concurrency: int, expected_per_s: float) -> SentProbe:
    requests = min(round(_STEP_S * expected_per_s), _MAX_REQUESTS_FOR_TIME)
    for _ in range(_MAX_ATTEMPTS):
        sent = prober.at_concurrency(concurrency, requests)
        if sent.is_overloaded or not (fault := sent.fault_in_throughput()):
            return sent
    raise ClientWasLimit(f"with {concurrency} in flight, {fault}")


def run_ramp(prober: Prober) -> Ramp:
    lone = _step(prober, 1, 0)
    if lone.is_overloaded:
        raise WorkFailed(f"stopped after sustained errors: {lone.last_error}")
    steps = {1: lone}
    taken = 1  # the highest concurrency that it has taken
    refused = None
    halvings = 0
    while True:
        best_per_s = max(sent.throughput_per_s(concurrency) for concurrency, sent in steps.items())
        if refused and (refused - taken == 1 or halvings == _MAX_HALVINGS):
            break
        if taken == MAX_IN_FLIGHT:
            raise ClientWasLimit(f"it keeps at most {MAX_IN_FLIGHT} requests in flight, and the server takes more")
        halvings += refused is not None
        concurrency = (taken + refused) // 2 if refused else 2 * taken
        sent = _step(prober, concurrency, 2 * best_per_s)
        if sent.is_overloaded:
            refused = concurrency
            continue
        steps[concurrency] = sent
        taken = concurrency
        # Two requests at once can gain nothing where four do, and noise can hide the first doubling's gain.
        if not refused and concurrency > 2 and sent.throughput_per_s(concurrency) < _LEAST_GAIN * best_per_s:
            break

    throughputs = {concurrency: sent.throughput_per_s(concurrency) for concurrency, sent in steps.items()}
    # Beyond saturation, more requests in flight can cost throughput.
    saturating = max(one for one in steps if _LEAST_GAIN * throughputs[one] >= max(throughputs.values()))
    within = [throughputs[concurrency] for concurrency, sent in steps.items() if sent.probe.passes(prober.objective)]
    lone_s = statistics.median(request.ended_ms - request.due_ms for request in lone.answered) / 1000
    return Ramp(saturating, throughputs[saturating], lone_s, _STARTING_SHARE * max(within, default=0))
