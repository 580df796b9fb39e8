"""What users read of `serve`, and how its runs are ranked and gated. The servers are simulated."""

import re
from dataclasses import replace

import pytest
from matplotlib.figure import Figure
from simulated_serving import SimulatedServer, simulate

from benchtrack.analysis.answer import judge_runs
from benchtrack.report.answer import answer_report
from benchtrack.report.options import ReportOptions
from benchtrack.report.render import render
from benchtrack.spec import values
from benchtrack.spec.gate import Gate, Limit
from benchtrack.spec.requests import parse_tune
from benchtrack.workloads.serve import WORKLOAD, figures, metrics

SLO = "ttft_ms<=30"
SOUND = {"slo": SLO, "samples": 400, "rounds": 3}
URL = "http://127.0.0.1:1/v1"  # only planned, and never asked


def usual():
    return SimulatedServer(4, 16, 8)


def quick():
    return SimulatedServer(4, 12, 6)


def too_slow():
    """Its first token is late for the objective, and yet it has the highest throughput."""
    return SimulatedServer(16, 40, 8)


def report_of(answer):
    return answer_report(answer, ReportOptions())


def figure_of(run, name):
    return run.cases[0].metrics[name]


def numbers_in(pattern, answer):
    """Returns the headline's numbers in the places of each N of the pattern, which must be all of it."""
    headline = report_of(answer).headline
    match = re.fullmatch(re.escape(pattern).replace("N", r"([\d.]+)"), headline)
    assert match, headline
    return list(map(float, match.groups()))


@pytest.mark.parametrize("winner", [0, 1])
def test_the_headline_has_the_winners_gain_capacity_and_cost(winner):
    servers = [usual(), usual()]
    servers[winner] = quick()
    answer = simulate(*servers, price_per_hour=2.5, **SOUND)
    gain = f"server{winner} takes Nx as many requests as server{1 - winner} [N, N]"
    ratio, low, high, rate, cost = numbers_in(
        f"{gain}: N a second within your objective, at N a million tokens", answer
    )
    capacities = [figure_of(run, "capacity_per_s") for run in answer.runs]
    assert 1 < low <= ratio <= high
    assert ratio == pytest.approx(max(capacities) / min(capacities), abs=0.01)
    assert rate == pytest.approx(max(capacities), rel=0.01)
    assert cost == pytest.approx(2.5e6 / 3600 / (4 * rate), rel=0.01)


def test_equal_servers_tie():
    numbers_in(
        "server0 and server1 tie: server1 takes as many requests; "
        "server0 takes N requests a second [N, N] within your objective",
        simulate(usual(), usual(), **SOUND),
    )


def test_equal_upper_bounds_prove_no_tie():
    headline = report_of(simulate(usual(), usual(), slo="ttft_ms<=60", samples=40)).headline
    assert headline.startswith("server1 against server0: capacity not settled (only a bound is known); ")


def test_a_lone_server_has_its_own_interval():
    rate, low, high = numbers_in("takes N requests a second [N, N] within your objective", simulate(usual(), **SOUND))
    assert low < rate < high


def test_without_an_objective_the_headline_is_the_saturated_throughput():
    answer = simulate(usual(), quick(), samples=60, rounds=2)
    pattern = "server1 takes Nx as many requests as server0 [N, N]: N a second when saturated"
    assert numbers_in(pattern, answer) == pytest.approx([4 / 3, 4 / 3, 4 / 3, 4 / 0.030], rel=0.01)


def test_an_upper_bound_says_so_and_names_what_a_sound_figure_needs():
    bound = "takes at most N requests a second within your objective, at N or more a million tokens"
    answer = simulate(usual(), slo="ttft_ms<=60", price_per_hour=1, budget=20)
    *_, minutes = numbers_in(f"{bound}; a sound figure needs --budget Nmin", answer)
    assert 60 * minutes == figure_of(answer.runs[0], "needed_budget_s")
    assert "≤" in render(report_of(answer), "table")
    assert "upper bound" in WORKLOAD.charts(answer.runs)[0].title

    answer = simulate(usual(), slo="ttft_ms<=60", price_per_hour=1, samples=40)
    *_, requests = numbers_in(f"{bound}; a sound figure needs --samples N", answer)
    assert requests == figure_of(answer.runs[0], "needed_requests")


def test_a_budget_of_hours_is_one_that_the_option_takes():
    answer = simulate(SimulatedServer(4, 1600, 800), slo="ttft_ms<=6000")
    budget = report_of(answer).headline.split()[-1]
    assert budget.endswith("h")
    assert 0 <= values.seconds(budget) - figure_of(answer.runs[0], "needed_budget_s") < 3600


@pytest.mark.parametrize(
    ("options", "headline"),
    [
        ({"slo": SLO, "rates": "5,10"}, "meets your objective at every given rate, up to 10 a second"),
        ({"slo": SLO, "rates": "95,10"}, r"meets your objective up to 10 requests a second; at 95 a second only \d.*"),
        ({"slo": "ttft_ms<=900", "rates": "150"}, r"may meet your .*; to see whether a queue .* takes --samples \d+"),
        ({"slo": "ttft_ms<=5", "rates": "10"}, "misses your objective: at 10 a second only 0% of requests meet it"),
        ({"rates": "5,10,95"}, r"the median time to the first token is 16.0 ms at 5 and [\d.]+ ms at 95 requests .*"),
    ],
)
def test_the_headline_of_given_rates(options, headline):
    assert re.fullmatch(headline, report_of(simulate(usual(), samples=100, rounds=2, **options)).headline)


def test_a_server_that_meets_the_objective_at_no_rate():
    alone = simulate(too_slow(), **SOUND)
    pattern = "meets your objective at no rate; without one it takes N requests a second"
    assert numbers_in(pattern, alone) == pytest.approx([16 / 0.064], rel=0.01)
    both = simulate(too_slow(), too_slow(), **SOUND)
    assert report_of(both).headline == "No variant qualifies: each meets your objective at no rate"
    gated = simulate(usual(), too_slow(), gate=Gate(fail_on_regression=True), **SOUND)
    assert report_of(gated).headline.startswith("server0 is the only choice: server1 meets your objective at no rate")
    assert gated.exit_code == 1


@pytest.mark.parametrize("place", [0, 2])
def test_a_capacity_of_zero_does_not_make_the_others_rank_by_throughput(place):
    roomy_but_late = SimulatedServer(3, 29.9, 0.03)
    servers = [roomy_but_late, SimulatedServer(3, 8, 8)]
    servers.insert(place, too_slow())
    answer = simulate(*servers, **SOUND)
    late, prompt = (run for run in answer.runs if figure_of(run, "capacity_per_s"))
    assert figure_of(late, "saturated_per_s") > figure_of(prompt, "saturated_per_s")
    assert (answer.best.run, answer.rankings[0].goal) == (prompt, metrics.CAPACITY)


@pytest.mark.parametrize("limited", [0, 1])
def test_a_limited_client_gives_no_winner_and_neither_passes_nor_fails_a_gate(limited):
    runs = simulate(usual(), quick(), **SOUND).runs
    runs[limited].config[metrics.CLIENT_WAS_LIMIT] = True
    runs[limited].cases = [replace(runs[limited].cases[0], status="failed", reason="it ran late", metrics={})]
    answer = judge_runs(runs, Gate(fail_on_regression=True))
    assert report_of(answer).headline == f"There is no answer, since server{limited} was limited by the client"
    assert (answer.best, answer.exit_code) == (None, 3)
    alone = report_of(judge_runs([replace(runs[limited], position=0)]))
    assert alone.headline == "no figure: the client was the limit, and not the server"
    assert "it ran late" in render(alone, "table")


@pytest.mark.parametrize(
    ("servers", "gate", "code"),
    [
        ((usual, quick), Gate(fail_on_regression=True), 0),
        ((quick, usual), Gate(fail_on_regression=True), 1),
        ((quick, usual), Gate(limit=[Limit.parse("capacity_per_s=5%")]), 1),
        ((usual,), Gate(limit=[Limit.parse("capacity_per_s>=20")]), 0),
        ((usual,), Gate(limit=[Limit.parse("capacity_per_s>=99")]), 1),
        ((usual,), Gate(limit=[Limit.parse("cost_per_million_tokens<=0.1")]), 1),
    ],
)
def test_a_gate_knows_that_more_is_better(servers, gate, code):
    assert simulate(*(server() for server in servers), gate=gate, price_per_hour=1, **SOUND).exit_code == code


def test_the_plot_has_each_variants_curve_and_each_bound_within_its_axes():
    answer = simulate(usual(), quick(), **SOUND | {"slo": "ttft_ms<=30,tpot_ms<=50"})
    (picture,) = [picture for section in report_of(answer).sections for picture in section.pictures]
    picture.draw(figure := Figure())
    for axes, name, bound in zip(figure.axes, ("ttft_p95_ms", "tpot_p95_ms"), (30, 50), strict=True):
        lines = [list(zip(*line.get_data(), strict=True)) for line in axes.lines]
        assert [(0, bound), (1, bound)] in lines and axes.get_ylim()[1] > bound
        for run in answer.runs:
            points = [point for point in figures.curve(run) if name in point.percentiles]
            assert points and [(point.rate_per_s, point.percentiles[name]) for point in points] in lines
            assert [(figure_of(run, "capacity_per_s"), end) for end in (0, 1)] in lines
    assert "ttft_ms objective: 30" in render(report_of(answer), "html")


def test_the_table_has_the_percentile_of_the_attainment_and_none_without_enough_requests():
    answer = simulate(usual(), slo=SLO, attainment="90%", rates="10,20", rounds=1, budget=8)
    _, table = WORKLOAD.tables(answer.runs)
    column = table.header.index("ttft p90")
    assert [(row[0], row[column] == "-") for row in table.rows] == [("10.0", True), ("20.0", False)]


def test_the_dry_run_adds_up_what_the_servers_would_get(cli):
    words = ("--model", f"{URL},http://127.0.0.1:2/v1", "--rates", 2, "--samples", 20, "--max-new-tokens", 10)
    printed = cli("run", "serve", *words, "--dry-run").out.replace(",", "")
    usual = 5 * (1 + 20)
    assert f"about {2 * usual} requests for {20 * usual} generated tokens; nothing was sent" in printed
    rows = re.findall(r"(?:about|at most) +(\d+) +(\d+) +(\d+)$", printed, re.M)
    assert len(rows) == 4 and int(rows[0][0]) == usual < int(rows[1][0])
    for requests, prompt_tokens, new_tokens in (map(int, row) for row in rows):
        assert (prompt_tokens, new_tokens) == (128 * requests + 10, 10 * requests)  # one prompt is padded


@pytest.mark.parametrize(("budget", "time"), [("90s", "90 s"), ("150s", "2.5 min"), ("7min", "7 min")])
def test_the_dry_run_of_a_search_gives_examples_and_repeats_the_budget(cli, budget, time):
    printed = cli("run", "serve", "--model", URL, "--slo", SLO, "--budget", budget, "--dry-run").out
    assert "if a server takes 10 a second" in printed and "if it takes 100 a second" in printed
    assert re.search(f"^time:? +about {time}$", printed, re.M)


@pytest.mark.parametrize(
    ("options", "goal"),
    [({"slo": SLO}, "capacity_per_s"), ({}, "saturated_per_s"), ({"slo": SLO, "rates": "1"}, "ttft_p50_ms")],
)
def test_tune_ranks_by_the_speed_that_the_run_has(options, goal):
    assert parse_tune(WORKLOAD, {"model": f"{URL},http://127.0.0.1:2/v1", **options}).goal == goal


def test_a_limit_that_only_bounds_keep_is_unclear_for_all_and_rules_out_none():
    gate = Gate(limit=[Limit.parse("capacity_per_s>=5")])
    answer = simulate(usual(), quick(), slo="ttft_ms<=60", samples=40, gate=gate)
    headline = report_of(answer).headline
    assert headline.startswith("server1 takes 1.")
    assert headline.endswith("the limit capacity_per_s>=5 is unclear for server1, server0")
    assert answer.exit_code == 3


def test_the_share_within_the_objective_is_that_of_the_table_when_rounds_differ_in_length():
    (run,) = simulate(SimulatedServer(4, 160, 80), slo="ttft_ms<=600", rates="0.2,11", budget=400).runs
    assert len(set(map(tuple, run.cases[1].samples["requests_per_probe"]))) > 1
    assert run.cases[1].metrics["slo_share"] == figures.curve(run)[1].slo_share < 1
