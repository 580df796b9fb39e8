"""The prober sends one probe at a time, lets the server drain, and checks that the client was not the limit."""

import itertools
import math
import random
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from benchtrack.engines.load import Load, RequestRecord
from benchtrack.spec.errors import Unsupported, WorkFailed
from benchtrack.stats.summary import percentile
from benchtrack.workloads.serve.objective import LATENCIES, Objective
from benchtrack.workloads.serve.probes import Latencies, Probe

MAX_IN_FLIGHT = 512
MIN_WAVES = 4  # a closed loop sends at least this many requests for each that it keeps in flight
_LEAD_SHARE = 0.1  # of a probe's requests, which fill the empty server and are not counted
_HOPELESS_FACTOR = 4  # a probe that may end early does so at this many times the misses that it is allowed
_OVERLOADED_SHARE = 0.25  # of a closed loop's requests; fewer failures may have nothing to do with the load
_FEWEST_OVERLOAD_FAILURES = 3

# The client is the limit if it is later than both of these, or busier than the third.
_HARMLESS_LATENESS_MS = 5
_HARMLESS_SHARE = 0.1  # of the latency or the bound that the lateness is a part of
_BUSY_CPU_SHARE = 0.85
_SHORTEST_CPU_READING_MS = 200


class ClientWasLimit(WorkFailed):
    """The load says more about this machine than about the server."""

    def __init__(self, how: str) -> None:
        super().__init__(f"the client was the limit, so there is no figure: {how}")


class Server(Protocol):
    """This is a server with its prompts. Each call begins the same sequence of prompts anew, and waits for its end."""

    def open_loop(self, due_ms: Sequence[float], should_stop: Callable[[RequestRecord], bool] | None) -> Load: ...

    def closed_loop(self, concurrency: int, requests: int) -> Load: ...

    def rest(self) -> None:
        """Gives the server a moment after errors."""


def poisson_arrivals_ms(seed: str, rate_per_s: float, requests: int) -> list[float]:
    """Returns when each request is due. A seed has one sequence, which is stretched to each rate."""
    draws = random.Random(seed)
    return list(itertools.accumulate(1000 * draws.expovariate(1) / rate_per_s for _ in range(requests)))


def _latencies(request: RequestRecord) -> Latencies:
    if request.outcome != "ok":
        return None
    return {name: round(value, 3) for name in LATENCIES if (value := getattr(request, name)) is not None}


def lateness_ms(loads: Sequence[Load], percent: float) -> float:
    """Returns a percentile of how late the client sent, or of how late it read, whichever is larger."""
    sending = [lag for load in loads for lag in load.send_lags_ms]
    reading = [lag for load in loads for lag in load.read_lags_ms]
    return max((percentile(lags, percent) for lags in (sending, reading) if lags), default=0.0)


@dataclass(frozen=True)
class SentProbe:
    """This is a probe with what only its worker knows of it."""

    probe: Probe
    load: Load
    cpu_share: float  # of one core, which the client used

    @property
    def answered(self) -> list[RequestRecord]:
        return [request for request in self.load.requests if request.outcome == "ok"]

    @property
    def last_error(self) -> str:
        errors = [request.error for request in self.load.requests if request.error]
        return errors[-1] if errors else "it did not answer in time"

    @property
    def is_overloaded(self) -> bool:
        failures = len(self.load.requests) - len(self.answered)
        are_many = failures >= _FEWEST_OVERLOAD_FAILURES and failures > _OVERLOADED_SHARE * len(self.load.requests)
        return are_many or self.load.stop == "errors"

    def throughput_per_s(self, concurrency: int) -> float:
        """Returns a closed loop's answers a second, between its first wave of requests and its last two.

        Those met a server that was not full. Answers come in batches, so each counts by its share of time in between.
        """
        ends_ms = sorted(request.ended_ms for request in self.load.requests)
        start_ms = ends_ms[concurrency - 1]
        end_ms = ends_ms[-2 * concurrency]
        answers = sum(
            max(min(request.ended_ms, end_ms) - max(request.due_ms, start_ms), 0) / (request.ended_ms - request.due_ms)
            for request in self.answered
        )
        return 1000 * answers / (end_ms - start_ms)

    @property
    def kept_pace(self) -> float:
        """Returns how quickly the answers came, as a share of how quickly their requests did. It is at most 1."""
        answered = self.answered[round(_LEAD_SHARE * len(self.answered)) :]
        ends_ms = [request.ended_ms for request in answered]
        if len(set(ends_ms)) < 2:
            return 1.0
        return min((answered[-1].due_ms - answered[0].due_ms) / (max(ends_ms) - min(ends_ms)), 1.0)

    def client_fault(self, percent: float, of_ms: float) -> str | None:
        """Says how the client spoiled the probe, if its lateness at that percentile matters beside `of_ms`."""
        if self.cpu_share > _BUSY_CPU_SHARE and self.load.duration_ms > _SHORTEST_CPU_READING_MS:
            return f"it used {self.cpu_share:.0%} of a core; send longer requests, or run it on a faster machine"
        late_ms = lateness_ms([self.load], percent)
        if late_ms > max(_HARMLESS_LATENESS_MS, _HARMLESS_SHARE * of_ms):
            return f"it ran {late_ms:.0f} ms late beside {of_ms:.0f} ms; give it an idle core"
        return None

    def fault_in_latencies(self) -> str | None:
        """Says how the client spoiled the percentiles of the time to the first token, if it did."""
        times_ms = [latencies["ttft_ms"] for latencies in self.probe.requests if latencies]
        return self.client_fault(95, percentile(times_ms, 95)) if times_ms else None

    def fault_in_throughput(self) -> str | None:
        """Says how the client spoiled a closed loop, if it did. Rare delays do not empty the server's queue."""
        times_ms = [latencies["total_ms"] for latencies in self.probe.requests if latencies]
        return self.client_fault(75, statistics.median(times_ms)) if times_ms else None


class Prober:
    def __init__(self, server: Server, objective: Objective, seed: str) -> None:
        self.objective = objective
        self._server = server
        self._seed = seed

    def at_rate(self, rate_per_s: float, requests: int, may_end_early: bool = False) -> SentProbe:
        """Sends Poisson arrivals. With `may_end_early`, it spares the server the rest of a probe that is lost."""
        due_ms = poisson_arrivals_ms(self._seed, rate_per_s, requests)
        lead = round(_LEAD_SHARE * requests)
        most_misses = math.ceil(_HOPELESS_FACTOR * (1 - self.objective.attainment) * requests)
        misses = 0

        def is_lost(request: RequestRecord) -> bool:
            nonlocal misses
            misses += request.due_ms >= due_ms[lead] and not self.objective.is_met_by(_latencies(request))
            return misses > most_misses

        load, cpu_share = self._send(lambda: self._server.open_loop(due_ms, is_lost if may_end_early else None))
        found = list(map(_latencies, load.requests))
        if load.stop == "errors":  # the rest was not sent, and so has not been served either
            found += [None] * (requests - len(found))
        counted = found[lead:] or found
        return self._drained(SentProbe(Probe(rate_per_s, counted), load, cpu_share))

    def at_concurrency(self, concurrency: int, requests: int) -> SentProbe:
        """Keeps that many requests in flight, for at least that many in all."""
        requests = concurrency * max(math.ceil(requests / concurrency), MIN_WAVES)
        load, cpu_share = self._send(lambda: self._server.closed_loop(concurrency, requests))
        found = list(map(_latencies, load.requests))
        counted = found[concurrency:] or found  # the first ones came all at once
        return self._drained(SentProbe(Probe(0, counted), load, cpu_share))

    def _send(self, send: Callable[[], Load]) -> tuple[Load, float]:
        began_s = time.process_time()
        load = send()
        return load, 1000 * (time.process_time() - began_s) / load.duration_ms

    def _drained(self, sent: SentProbe) -> SentProbe:
        """Waits until the server is idle, and raises if it no longer answers or a bound cannot be checked."""
        was_cut = any(request.outcome == "cut" for request in sent.load.requests)
        # A server may go on with requests that were cut. One more is answered only after them.
        if was_cut or sent.is_overloaded:
            self._server.rest()
            (lone,) = self._server.closed_loop(1, 1).requests
            if lone.outcome != "ok":
                raise WorkFailed(f"stopped after sustained errors: {lone.error or sent.last_error}")
        untimed = sum(request.tpot_ms is None and request.new_tokens > 1 for request in sent.answered)
        if "tpot_ms" in self.objective.bounds and 2 * untimed > len(sent.answered) and not sent.fault_in_latencies():
            raise Unsupported("its replies arrive in one piece, as behind a proxy that buffers, so tpot_ms is unknown")
        return sent
