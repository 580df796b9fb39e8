"""The search for a capacity, its figures and its gate, against simulated servers."""

import itertools
import statistics

import pytest
from server_double import Behaviour
from simulated_serving import NEW_TOKENS, SimulatedServer, plan_for, simulate

from benchtrack.analysis.answer import judge
from benchtrack.analysis.reasons import ReasonKind
from benchtrack.results.spread import own_half_width
from benchtrack.spec.errors import WorkFailed
from benchtrack.spec.gate import Gate
from benchtrack.workloads.serve import figures, planning
from benchtrack.workloads.serve.objective import Objective
from benchtrack.workloads.serve.options import ServeSettings
from benchtrack.workloads.serve.prober import ClientWasLimit, Prober, poisson_arrivals_ms
from benchtrack.workloads.serve.probes import Probe, stored_probes
from benchtrack.workloads.serve.ramp import most_ramp_requests, run_ramp

TIGHT = "ttft_ms<=56"  # a request may wait for as long as one takes
LOOSE = "ttft_ms<=216"
REGRESSION = Gate(fail_on_regression=True)


def slower():
    return SimulatedServer(first_ms=17.6, token_ms=8.8)


def figures_of(answer, position=0, case=0):
    return answer.runs[position].cases[case].metrics


def reasons_of(answer):
    return {item.reason.kind for item in answer.gate.items if item.reason}


def test_arrivals_are_poisson_and_one_seed_is_stretched_to_each_rate():
    due_ms = poisson_arrivals_ms("seed", 50, 5000)
    gaps = [later - earlier for earlier, later in itertools.pairwise(due_ms)]
    assert statistics.fmean(gaps) == pytest.approx(20, rel=0.05)
    assert statistics.stdev(gaps) == pytest.approx(20, rel=0.05)
    assert poisson_arrivals_ms("seed", 25, 100) == pytest.approx([2 * due for due in due_ms[:100]])
    assert poisson_arrivals_ms("other", 50, 100) != due_ms[:100]


def test_capacity_is_near_the_truth_and_its_interval_covers_it():
    truth = Behaviour(slots=4, first_ms=16, token_ms=8).capacity_per_s(NEW_TOKENS, 56)
    covered = 0
    for seed in range(5):
        (run,) = simulate(SimulatedServer(), slo=TIGHT, seed=seed, budget=180).runs
        (case,) = run.cases
        assert case.metrics["capacity_per_s"] == pytest.approx(truth, rel=0.1)
        assert case.metrics["saturated_per_s"] == pytest.approx(100)
        assert not figures.is_upper_bound(run)
        half = own_half_width(run, case.samples["capacity_per_s"])
        covered += 1 / (1 + half) <= truth / case.metrics["capacity_per_s"] <= 1 + half
    assert covered >= 4


def test_variants_meet_the_same_arrivals_so_a_slower_one_is_found_and_an_equal_one_is_not():
    servers = SimulatedServer(), SimulatedServer(), slower()
    answer = simulate(*servers, slo=TIGHT)
    assert [one.main_row.verdict for one in answer.comparisons] == ["same", "worse"]
    assert answer.comparisons[1].main_row.metric.name == "capacity_per_s"
    last, last_of_slower = (server.loads[-1][1] for server in (servers[0], servers[2]))
    assert [due / last[0] for due in last] == pytest.approx([due / last_of_slower[0] for due in last_of_slower])


def test_latencies_at_each_sides_own_capacity_are_not_judged():
    (comparison,) = simulate(SimulatedServer(), slower(), slo=TIGHT).comparisons
    (row,) = [row for row in comparison.rows if row.metric.name == "ttft_p95_ms"]
    assert row.metric.better is None
    assert max(row.baseline, row.candidate) <= 56


@pytest.mark.parametrize("budget", [60, 240])
def test_the_budget_sets_the_length_of_the_probes(budget):
    servers = SimulatedServer(), slower()
    simulate(*servers, slo=TIGHT, budget=budget)
    assert sum(server.seconds for server in servers) == pytest.approx(budget, rel=0.3)


def test_rounds_that_overrun_the_budget_end_after_three_unless_their_number_is_given():
    assert simulate(SimulatedServer(first_ms=976), slo="ttft_ms<=2000", budget=10).runs[0].rounds == 3
    assert simulate(SimulatedServer(first_ms=976), slo="ttft_ms<=2000", budget=10, rounds=4).runs[0].rounds == 4


def test_load_starts_low_rises_step_by_step_and_never_passes_the_saturated_throughput():
    server = SimulatedServer()
    (run,) = simulate(server, slo="ttft_ms<=60000", samples=50).runs
    assert server.loads[:4] == [("closed", 1), ("closed", 2), ("closed", 4), ("closed", 8)]
    first, *later = stored_probes(run.cases[0].samples)
    rates = [probe.rate_per_s for probe in first if probe.rate_per_s]
    assert rates[0] <= 60.001
    assert all(1 < higher / lower <= 2 for lower, higher in itertools.pairwise(rates))
    assert max(probe.rate_per_s for probes in (first, *later) for probe in probes) <= 100.001
    assert run.cases[0].metrics["capacity_per_s"] <= run.cases[0].metrics["saturated_per_s"]


def test_short_probes_give_an_upper_bound_and_the_budget_that_it_names_gives_a_sound_figure():
    short = simulate(SimulatedServer(), slo=LOOSE, budget=20)
    assert figures.is_upper_bound(short.runs[0])
    long = simulate(SimulatedServer(), slo=LOOSE, budget=figures_of(short)["needed_budget_s"])
    assert not figures.is_upper_bound(long.runs[0])
    assert figures_of(long)["capacity_per_s"] < figures_of(short)["capacity_per_s"]


def test_with_fixed_samples_an_upper_bound_names_requests_and_no_budget():
    found = figures_of(simulate(SimulatedServer(), slo=TIGHT, samples=40))
    assert found["requests_per_probe"] == 40
    assert found["needed_requests"] >= 200
    assert "needed_budget_s" not in found


def test_no_gate_passes_an_upper_bound():
    # With short probes both reach their saturated throughput, although the second has much less room for a queue.
    hidden = simulate(
        SimulatedServer(), SimulatedServer(first_ms=37, token_ms=1), slo=LOOSE, samples=20, gate=REGRESSION
    )
    assert (hidden.exit_code, reasons_of(hidden)) == (3, {ReasonKind.ONLY_A_BOUND})
    kept = simulate(SimulatedServer(), slo=LOOSE, samples=20, gate=Gate.parse(limit="capacity_per_s>=50"))
    assert (kept.exit_code, reasons_of(kept)) == (3, {ReasonKind.ONLY_A_BOUND})


def test_an_upper_bound_can_fail_a_gate():
    assert simulate(SimulatedServer(), slower(), slo=LOOSE, samples=20, gate=REGRESSION).exit_code == 1
    limit = Gate.parse(limit="capacity_per_s>=101")
    assert simulate(SimulatedServer(), slo=LOOSE, samples=20, gate=limit).exit_code == 1


def test_a_sound_capacity_passes_a_gate_and_does_not_fail_against_a_stored_upper_bound():
    sound = simulate(SimulatedServer(), SimulatedServer(), slo=TIGHT, samples=600, gate=REGRESSION)
    assert sound.exit_code == 0
    (flattered,) = simulate(SimulatedServer(), slo=TIGHT, samples=20, rounds=100).runs
    answer = judge(REGRESSION, [(flattered, sound.runs[0])])
    assert answer.comparisons[0].main_row.verdict == "worse"
    assert answer.exit_code == 3


def test_an_objective_that_lone_requests_miss_has_a_capacity_of_zero_which_fails_a_gate():
    too_slow = SimulatedServer(first_ms=60)
    answer = simulate(SimulatedServer(), too_slow, slo=TIGHT, samples=400, price_per_hour=1, gate=REGRESSION)
    assert figures_of(answer, 1)["capacity_per_s"] == 0
    assert "cost_per_million_tokens" not in figures_of(answer, 1)
    assert all(kind == "closed" for kind, _ in too_slow.loads)
    assert answer.exit_code == 1


def test_a_capacity_too_low_for_the_budget_is_an_upper_bound_and_does_not_take_hours():
    # With one slot and no room to wait, only a twentieth of the saturated rate meets the objective.
    server = SimulatedServer(slots=1, first_ms=976)
    short = simulate(server, slo="ttft_ms<=977")
    assert figures.is_upper_bound(short.runs[0])
    assert 0.05 < figures_of(short)["capacity_per_s"] < 0.5
    assert server.seconds < 600
    long = simulate(SimulatedServer(slots=1, first_ms=976), slo="ttft_ms<=977", samples=1000)
    assert figures_of(long)["capacity_per_s"] == pytest.approx(0.05, rel=0.2)


def test_refused_requests_are_misses():
    # Erlang's loss formula: four slots without a queue refuse 5% at a load of 1.525.
    found = figures_of(simulate(SimulatedServer(queue_limit=0), slo="ttft_ms<=1000", samples=1500))
    assert found["capacity_per_s"] == pytest.approx(1.525 / 0.04, rel=0.07)
    assert found["saturated_per_s"] == pytest.approx(100)
    assert found["failed_share"] > 0
    assert found["output_tokens_per_s"] == pytest.approx(0.955 * NEW_TOKENS * found["capacity_per_s"], rel=0.01)


def test_failures_that_no_load_causes_count_against_the_attainment():
    assert figures_of(simulate(SimulatedServer(failing_share=0.12), slo=LOOSE, samples=200))["capacity_per_s"] == 0
    rare = figures_of(simulate(SimulatedServer(failing_share=0.01), slo=LOOSE, samples=400))
    assert rare["capacity_per_s"] > 85


@pytest.mark.parametrize(("failures", "passes"), [(1, True), (2, False)])
def test_a_short_probe_may_have_the_failures_that_the_attainment_allows(failures, passes):
    probe = Probe(1, [{"ttft_ms": 1.0}] * 22 + [None] * failures)
    assert probe.passes(Objective({"ttft_ms": 2})) == passes


@pytest.mark.parametrize("slots", [1, 3, 6, 100, 256])
@pytest.mark.parametrize("queue_limit", [0, 1000])
def test_the_ramp_finds_the_saturated_throughput(slots, queue_limit):
    server = SimulatedServer(slots, first_ms=976, queue_limit=queue_limit)
    assert run_ramp(Prober(server, Objective(), "")).saturated_per_s == pytest.approx(slots, rel=0.02)
    assert server.requests <= most_ramp_requests()


def test_a_server_that_takes_more_than_the_client_sends_has_no_figure():
    with pytest.raises(ClientWasLimit, match="at most 512 requests in flight"):
        simulate(SimulatedServer(slots=1000, first_ms=976))


def test_a_late_client_gives_no_figure_unless_its_lateness_is_harmless():
    with pytest.raises(ClientWasLimit, match="ran 20 ms late"):
        simulate(SimulatedServer(client_lag_ms=20), slo=TIGHT)
    with pytest.raises(ClientWasLimit, match="ran 20 ms late beside 56 ms"):
        simulate(SimulatedServer(token_ms=200, client_lag_ms=20), slo=TIGHT, samples=100)
    with pytest.raises(WorkFailed, match="the client was the limit"):
        simulate(SimulatedServer(client_lag_ms=20), rates=[10])
    found = figures_of(simulate(SimulatedServer(first_ms=1000, client_lag_ms=20), slo="ttft_ms<=2000"))
    assert found["client_late_p99_ms"] == 20
    assert found["capacity_per_s"] > 0


@pytest.mark.parametrize("fails_after", [0, 50, 400, 1500])
def test_sustained_errors_stop_the_load(fails_after):
    server = SimulatedServer(fails_after=fails_after)
    with pytest.raises(WorkFailed, match=r"sustained errors.*answered 500"):
        simulate(server, slo=TIGHT)
    assert server.requests <= fails_after + 45


def test_without_an_objective_there_is_the_saturated_throughput_its_cost_and_a_curve():
    answer = simulate(SimulatedServer(), slower(), price_per_hour=3.6)
    found = figures_of(answer)
    assert "capacity_per_s" not in found
    assert found["output_tokens_per_s"] == pytest.approx(400)
    assert found["cost_per_million_tokens"] == pytest.approx(2.5)
    main = answer.comparisons[0].main_row
    assert (main.metric.name, main.verdict, main.ratio) == ("saturated_per_s", "worse", pytest.approx(1 / 1.1))
    points = figures.curve(answer.runs[0])
    assert [point.rate_per_s for point in points] == pytest.approx([30, 50, 70, 90])
    tails = [point.percentiles["ttft_p95_ms"] for point in points]
    assert tails == sorted(tails) and tails[-1] > 2 * tails[0]


def test_given_rates_are_cases_and_an_overloaded_one_shows_what_the_server_finished():
    answer = simulate(SimulatedServer(), rates=[150, 10], samples=300)
    assert [case.name for case in answer.runs[0].cases] == ["rate10-ctx128", "rate150-ctx128"]
    assert figures_of(answer)["goodput_per_s"] == pytest.approx(10, rel=0.01)
    assert (figures_of(answer)["ttft_p50_ms"], figures_of(answer)["tpot_p99_ms"]) == (16, 8)
    assert figures_of(answer, case=1)["goodput_per_s"] == pytest.approx(100, rel=0.02)
    assert figures_of(simulate(SimulatedServer(), rates=[150], slo=TIGHT, samples=300))["slo_share"] < 0.1


@pytest.mark.parametrize(("rate", "code"), [(4, 0), (8, 1)])
def test_a_rate_passes_no_gate_before_its_probes_are_long_enough_for_a_queue(rate, code):
    def answer(**options):
        server = SimulatedServer(slots=200, first_ms=100, token_ms=10_000)  # it finishes 6.6 requests a second
        return simulate(server, slo="ttft_ms<=500", rates=[rate], gate=Gate.parse(limit="slo_share>=0.95"), **options)

    short = answer()
    assert figures_of(short)["slo_share"] >= 0.95
    assert (short.exit_code, reasons_of(short)) == (3, {ReasonKind.ONLY_A_BOUND})
    assert answer(budget=figures_of(short)["needed_budget_s"]).exit_code == code


def test_after_sustained_errors_at_one_rate_no_higher_one_is_sent():
    server = SimulatedServer(queue_limit=0)
    (run,) = simulate(server, rates=[5, 1000, 2000], samples=100, rounds=2).runs
    assert [case.status for case in run.cases] == ["ok", "failed", "failed"]
    assert run.cases[2].reason.startswith("not sent")
    assert sum(kind == "open" for kind, _ in server.loads) == 3


@pytest.mark.parametrize(("requests", "last"), [(9, None), (10, "p50"), (99, "p50"), (100, "p95"), (500, "p99")])
def test_a_percentile_needs_enough_requests(requests, last):
    names = list(figures.percentiles([{"ttft_ms": 1.0}] * requests))
    assert names[-1:] == ([f"ttft_{last}_ms"] if last else [])


def test_a_percentile_among_the_failed_requests_is_absent():
    requests = [{"ttft_ms": float(number)} for number in range(1, 91)] + [None] * 10
    assert figures.percentiles(requests, [50, 95])["ttft_p50_ms"] == 50.5
    assert "ttft_p95_ms" not in figures.percentiles(requests, [50, 95])


def test_probes_come_back_from_their_stored_series():
    probes = [Probe(2.0, [{"ttft_ms": 1.0, "total_ms": 1.0}, None]), Probe(0, [{"ttft_ms": 0.0, "tpot_ms": 2.0}])]
    first, second = (probe.as_series() for probe in probes)
    assert list(stored_probes({name: [[], first[name] + second[name]] for name in first})) == [probes]


@pytest.mark.parametrize("options", [{"slo": TIGHT}, {"slo": TIGHT, "samples": 20}, {}, {"rates": [3, 30]}])
@pytest.mark.parametrize("how", [{}, {"slots": 200, "queue_limit": 0}, {"slots": 1}])
def test_no_server_gets_more_than_the_bound_of_a_dry_run(options, how):
    server = SimulatedServer(**how)
    # The simulation's own work would count as the client's on a server this fast.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("time.process_time", lambda: 0)
        simulate(server, budget=20, **options)
    plan = plan_for([server], budget=20, **options)
    bound = planning.traffic_bound(plan, ServeSettings(plan.variants[0].settings))
    assert 0 < server.requests <= bound.requests
    assert bound.new_tokens == NEW_TOKENS * bound.requests
    assert bound.prompt_tokens >= 128 * bound.requests


@pytest.mark.parametrize("options", [{"slo": TIGHT}, {"slo": TIGHT, "samples": 300}, {}, {"rates": [3, 30]}])
def test_a_server_gets_about_what_a_dry_run_expects(options):
    servers = SimulatedServer(), SimulatedServer()
    found = figures_of(simulate(*servers, **options))
    per_s = found.get("capacity_per_s") or found.get("saturated_per_s") or 1
    plan = plan_for(servers, **options)
    expected = planning.usual_traffic(plan, ServeSettings(plan.variants[0].settings), per_s)
    assert servers[0].requests == pytest.approx(expected.requests, rel=0.01 if "rates" in options else 0.25)
