"""The load generator is tested against the double. A busy machine only makes things later, so times have one bound."""

import itertools
import math
import os
import resource
import signal
import time
from collections import Counter

import pytest
from server_double import Behaviour, serving, serving_apart
from support import free_port, wait_for

from benchtrack.engines.http import OutOfSockets
from benchtrack.engines.load import Limits
from benchtrack.engines.load_generator import closed_loop, open_loop
from benchtrack.engines.openai_client import Client

TOKENS = 4
NEVER = {"stalls": "comments"}


def prompts():
    return ({"prompt": f"rain {number}"} for number in itertools.count())


def send_to(url, due_ms, should_stop=None, timeout_s=60, hidden_tokens=0, **limits):
    chosen = list(itertools.islice(prompts(), len(due_ms)))
    client = Client(url, timeout_s)
    return open_loop(client, chosen, due_ms, TOKENS, {"temperature": 0}, Limits(**limits), should_stop, hidden_tokens)


def send(how, due_ms, **options):
    with serving(how) as url:
        return send_to(url, due_ms, **options)


def keep_busy(how, concurrency, duration_s=math.inf, **limits):
    with serving(how) as url:
        return closed_loop(Client(url, 60), prompts(), concurrency, duration_s, TOKENS, {}, Limits(**limits))


def outcomes(load):
    return Counter(request.outcome for request in load.requests)


def test_the_doubles_capacity_is_that_of_queueing_theory():
    # With one slot at a load r, the share that waits for at most one service time is (1 - r) * exp(r).
    how = Behaviour(slots=1, first_ms=70, token_ms=10)
    assert how.saturated_per_s(TOKENS) == 10
    assert how.capacity_per_s(TOKENS, ttft_ms=170, attainment=0.5 * math.exp(0.5)) == pytest.approx(5, rel=0.01)


def test_requests_go_out_when_they_are_due_and_their_wait_for_a_slot_counts():
    how = Behaviour(slots=1, first_ms=40, token_ms=20)
    load = send(how, due_ms := [0, 10, 20, 30])
    assert ([request.due_ms for request in load.requests], outcomes(load), load.stop) == (due_ms, {"ok": 4}, None)
    for place, request in enumerate(sorted(load.requests, key=lambda request: request.first_ms)):
        assert request.due_ms <= request.sent_ms < request.first_ms <= request.last_ms <= request.ended_ms
        assert request.ttft_ms == request.first_ms - request.due_ms >= 100 * place + 40 - request.due_ms
        assert (request.prompt_tokens, request.new_tokens, request.cached_tokens) == (2, TOKENS, 0)
    assert load.duration_ms >= 400 and len(load.send_lags_ms) == 4
    assert {request["temperature"] for request in how.requests} == {0}


def test_the_time_for_each_token_counts_tokens_and_is_absent_where_they_do_not_show():
    (paired,) = send(Behaviour(token_ms=150, chunk_tokens=2), [0]).requests
    assert paired.decoded_tokens == 2 and paired.tpot_ms == (paired.last_ms - paired.first_ms) / 2
    hiding = Behaviour(token_ms=50, reasoning=2, hides_reasoning=True, counts_reasoning=False)
    (hidden,) = send(hiding, [0], hidden_tokens=None).requests
    assert (hidden.outcome, hidden.tpot_ms) == ("ok", None) and hidden.ttft_ms >= 100


def test_a_client_that_stalls_says_so_and_hides_no_wait():
    stalls = iter([0.4])
    load = send(Behaviour(), range(0, 800, 50), should_stop=lambda record: time.sleep(next(stalls, 0)))
    assert max(load.send_lags_ms) >= 340 and max(request.ttft_ms for request in load.requests) >= 340
    assert sum(lag >= 200 for lag in load.read_lags_ms) >= 19


def test_no_pool_holds_requests_back_and_those_that_outlast_the_draining_are_cut():
    how = Behaviour(**NEVER)
    with serving(how) as url:
        load = send_to(url, [0] * 130, drain_s=1.5)
        wait_for(lambda: how.most_at_once == 130)
    assert (outcomes(load), load.most_in_flight, load.stop) == ({"cut": 130}, 130, None)


def test_the_bound_on_requests_in_flight_ends_the_sending():
    how = Behaviour(**NEVER)
    with serving(how) as url:
        load = send_to(url, range(0, 100, 10), in_flight=3, drain_s=0.3)
        wait_for(lambda: how.abandoned == 3)
    assert (outcomes(load), load.stop, len(how.requests)) == ({"cut": 4}, "in_flight", 3)
    assert [request.sent_ms is None for request in load.requests] == [False, False, False, True]


@pytest.mark.parametrize(
    ("how", "outcome", "cause"),
    [
        (Behaviour(fault="429"), "refused", "a rate limit"),
        (Behaviour(fault="503"), "refused", "503"),
        (Behaviour(fault="500"), "failed", "500"),
        (Behaviour(fault="break"), "failed", "broke off after 1 chunks"),
        (Behaviour(**NEVER), "cut", "within 1 s"),
    ],
)
def test_sustained_errors_end_the_sending_and_each_has_its_kind(how, outcome, cause):
    load = send(how, [0, 0, 0, 60_000], errors=3, timeout_s=1 if how.stalls else 60)
    assert (outcomes(load), load.stop) == ({outcome: 3}, "errors")
    assert all(cause in request.error and request.ttft_ms is None for request in load.requests)


def test_a_server_that_is_down_fails_requests_only_once_they_are_due():
    load = send_to(f"http://127.0.0.1:{free_port()}/v1", [0, 50, 60_000], errors=2)
    assert (outcomes(load), load.stop) == ({"failed": 2}, "errors")
    assert all(one.ended_ms >= one.due_ms and one.error.endswith("Connection refused") for one in load.requests)


def test_the_caller_can_end_the_sending_and_what_is_in_flight_is_answered():
    load = send(Behaviour(slots=1, first_ms=100), [0, 0, 60_000], should_stop=lambda record: True)
    assert (outcomes(load), load.stop) == ({"ok": 2}, "asked")


def test_a_closed_loop_keeps_its_concurrency_until_the_requests_or_the_time_run_out():
    load = keep_busy(how := Behaviour(first_ms=30), concurrency=3, requests=10)
    assert (outcomes(load), load.most_in_flight, len(how.requests), load.stop) == ({"ok": 10}, 3, 10, None)
    assert how.most_at_once <= 3
    load = keep_busy(Behaviour(first_ms=400), concurrency=1, duration_s=0.3)
    assert outcomes(load) == {"ok": 1} and load.duration_ms >= 400
    load = keep_busy(Behaviour(fails_after=5), concurrency=1)
    assert (outcomes(load), load.stop) == ({"ok": 5, "failed": 10}, "errors")


def test_more_than_the_limits_allow_is_not_begun():
    how = Behaviour()
    with pytest.raises(ValueError, match="at most 2 prompts"):
        send(how, [0, 1, 2], requests=2)
    with pytest.raises(ValueError, match="1 to 2 requests in flight"):
        keep_busy(how, concurrency=3, in_flight=2)
    assert not how.requests


@pytest.mark.parametrize("error", [KeyboardInterrupt, SystemExit])
def test_a_signal_cancels_what_is_in_flight(error):
    """A worker's handler raises a SystemExit."""
    how = Behaviour(**NEVER)

    def interrupt_once_all_have_arrived(*unused):
        if len(how.requests) == 3:
            signal.setitimer(signal.ITIMER_REAL, 0)
            raise error

    before = signal.signal(signal.SIGALRM, interrupt_once_all_have_arrived)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.05, 0.05)
        with serving(how) as url, pytest.raises(error):
            send_to(url, [0, 0, 0, 60_000])
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
    wait_for(lambda: how.abandoned == 3)
    assert len(how.requests) == 3


def test_a_lack_of_sockets_is_not_blamed_on_the_server(monkeypatch):
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    with serving_apart(Behaviour()) as url:
        send_to(url, [0])
        free = [os.open(os.devnull, os.O_RDONLY) for _ in range(20)]
        for descriptor in free:
            os.close(descriptor)
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(free), limits[1]))
            with monkeypatch.context() as patch, pytest.raises(OutOfSockets, match="ulimit -n"):
                patch.setattr("benchtrack.engines.load_generator._WANTED_OPEN_FILES", 0)
                send_to(url, [0] * 100)
            assert outcomes(send_to(url, [0] * 100)) == {"ok": 100}
        finally:
            resource.setrlimit(resource.RLIMIT_NOFILE, limits)
