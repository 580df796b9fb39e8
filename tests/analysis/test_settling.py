"""Measuring until there is an answer: the stop rule, its intervals, the gate's power and the advice."""

import math
import random
import shlex
from dataclasses import replace
from pathlib import Path

import numpy
import pytest
import scripted_bench
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from scripted_bench import steady
from support import EXAMPLES, made_up, together, upload, write

from benchtrack.analysis.comparison import compare_runs
from benchtrack.analysis.gate import apply_gate
from benchtrack.analysis.settling import Outlook, required_budget
from benchtrack.report import wording
from benchtrack.results.row import Row
from benchtrack.spec.gate import Gate
from benchtrack.stats.sequential import FIRST_LOOK, confidence_at, estimate_noise, optimal_samples
from benchtrack.workloads.custom.metrics import LATENCY
from benchtrack.workloads.registry import find_workload

# For real workers. Its clock is its own, and `wobble` alternates from round to round.
CLOCKED = """
    import time

    def build(ms=100, wobble=0):
        with open(f"rounds-{ms}", "a") as file:
            sign = (-1) ** file.tell()
            file.write(".")
        now = [time.perf_counter()]
        time.perf_counter = lambda: now[0]

        def run():
            now[0] += ms * (1 + sign * wobble) / 1000

        return run
"""


def wobbling_at_first_case(at, ms=100, wobble=0, n=1, **others):
    return steady(at, ms, wobble=wobble) if n == 1 else 100


def noisy_when_timed(at, ms, wobble):
    """Only the tenth call wobbles, so that all rounds take about as long."""
    return steady(at, ms, wobble=wobble if at.call == 9 else 0)


@pytest.fixture
def scripted(cli, monkeypatch):
    """Measures with made-up times, so that the verdicts do not depend on this machine."""
    launcher = scripted_bench.install(monkeypatch)

    def measure(*words, script=steady):
        launcher.script = script
        return cli.measure("custom", "--target", "t.py", *words)

    return measure


@pytest.mark.parametrize("confidence", [0.95, 0.99])
@pytest.mark.parametrize("budget", [10, 40, 300])
@pytest.mark.parametrize("tails", ["normal", "heavy"])
def test_no_look_up_to_the_budget_misses_the_truth_more_often_than_stated(confidence, budget, tails):
    generator, counts = numpy.random.default_rng(1), numpy.arange(1, budget + 1)
    values = generator.standard_normal((8000, budget)) if tails == "normal" else generator.standard_t(3, (8000, budget))
    means = (values.cumsum(1) / counts)[:, FIRST_LOOK - 1 :]
    squares, looks = (values**2).cumsum(1)[:, FIRST_LOOK - 1 :], counts[FIRST_LOOK - 1 :]
    scores = abs(means) / numpy.sqrt((squares - looks * means**2) / (looks - 1) / looks)

    def missed(levels):
        return (scores > stats.t.ppf((1 + numpy.array(levels)) / 2, looks - 1)).any(1).mean()

    levels = [confidence_at("budget" if look == budget else "settled", look, confidence) for look in looks]
    assert missed(levels) <= 1.15 * (1 - confidence) < missed([confidence] * len(looks)) / 2


def test_only_a_run_that_could_stop_early_has_wider_intervals():
    def row(stopped, metric="latency_ms"):
        runs = together(made_up("a", noise=0.05), made_up("b", noise=0.05))
        for run in runs:
            run.sampling = replace(run.sampling, stopped=stopped)
            run.cases[0].samples["peak_memory_mib"] = run.cases[0].samples["latency_ms"]
        found = next(row for row in compare_runs(*runs).rows if row.metric.name == metric)
        return math.log(found.high / found.low)

    assert row("settled") / row("rounds") == pytest.approx(2.25, abs=0.01)
    assert row("rounds") < row("budget") < row("settled") == row("open")
    assert row("settled", "peak_memory_mib") == row("rounds", "peak_memory_mib")


def test_settled_variants_stop_and_the_others_go_on(cli, scripted):
    base, clear, noisy = scripted("--variant", "ms=100|ms=150|ms=110;wobble=0.06")
    assert clear["rounds"] == 4 and 6 < noisy["rounds"] == base["rounds"] < 20
    assert {run["stopped"] for run in (base, clear, noisy)} == {"settled"}
    assert "unclear" not in cli.last.out.split("peak")[0] and "1.50x slower" in cli.last.out
    assert f"4 to {base['rounds']} rounds until settled, taking turns" in cli.last.out
    assert noisy["metrics"]["latency_speedup_high"] < 1 / 1.02 and "--rounds" not in base["command"]
    assert [index for index, samples in enumerate(base["python_probe_ms"][:8]) if samples] == [0, 1, 2, 3, 4]


def test_given_rounds_and_samples_are_exact(scripted):
    for run in scripted("--set", "wobble=0,0.2", "--rounds", 5, "--samples", 10):
        assert list(map(len, run["cases"][0]["samples"]["latency_ms"])) == [10] * 5 and run["stopped"] == "rounds"
        assert "--rounds=5" in run["command"] and "--samples=10" in run["command"]


@pytest.mark.parametrize(("options", "seconds"), [((), 60), (("--budget", 40), 40)])
def test_the_budget_ends_what_does_not_settle(cli, scripted, options, seconds):
    _, run = scripted("--set", "wobble=0,0.2", *options)
    assert run["stopped"] == "budget" and "until the budget ended" in cli.last.out
    assert seconds - 3 < (run["updated_ms"] - run["started_ms"]) / 1000 < seconds + 1


def test_a_budget_adds_rounds_to_a_given_number_whatever_they_show(scripted):
    (run,) = scripted("--rounds", 2, "--samples", 7, "--warmup", 2, "--budget", 10.5)  # a round takes one second
    assert (run["rounds"], run["stopped"]) == (10, "rounds")


def test_a_lone_run_goes_on_only_while_it_scatters_more_than_a_machine_drifts(scripted):
    (usual,), (noisy,) = scripted("--set", "wobble=0.04"), scripted("--set", "wobble=0.1")
    assert usual["rounds"] == 5 and 7 < noisy["rounds"] < 15 and noisy["stopped"] == "settled"


@pytest.mark.parametrize(("round_s", "rounds"), [(7, 8), (14, 4), (100, 3)])
def test_a_lone_run_of_slow_work_keeps_the_default_budget(scripted, round_s, rounds):
    (run,) = scripted("--set", f"ms={100 * round_s};wobble=0.3", "--samples", 1, "--warmup", 9, script=noisy_when_timed)
    assert run["rounds"] == rounds


def test_a_slow_comparison_gets_ten_rounds_whatever_the_first_cost(cli, monkeypatch):
    scripted_bench.install(monkeypatch, noisy_when_timed, lambda at, **_: 200_000 if at.round == 1 else 0)
    options = "--set", "ms=1000;wobble=0,0.3", "--samples", 1, "--warmup", 9
    assert [run["rounds"] for run in cli.measure("custom", "--target", "t.py", *options)] == [10, 10]


@pytest.mark.slow
def test_a_stream_without_a_number_of_samples_is_measured_until_its_budget_ends(cli):
    backend = "--target", EXAMPLES / "backend.py", "--max-chunks", 1, "--warmup", 0, "--device", "cpu"
    assert cli.measure("duplex", *backend, "--budget", 0.1)[0]["rounds"] == 3


def test_a_precision_is_waited_for_although_the_verdict_is_clear(scripted):
    variants = "--variant", "ms=100|ms=200;wobble=0.04"
    (_, plain), (_, precise) = scripted(*variants), scripted(*variants, "--precision", "3%")
    assert plain["rounds"] < precise["rounds"] and precise["stopped"] == "settled"
    assert precise["metrics"]["latency_speedup_high"] / precise["metrics"]["latency_speedup"] <= 1.03


def test_a_gate_waits_for_every_row(cli, scripted):
    options = "--set", "ms=100;wobble=0,0.015", "--cases", "n=1,2,3,4,5,6", "--samples", 1, "--warmup", 0
    _, plain = scripted(*options, script=wobbling_at_first_case)
    _, gated = scripted(*options, "--fail-on-unclear", script=wobbling_at_first_case)
    assert plain["rounds"] < 10 < gated["rounds"] and "0 unclear" in cli.last.out


def test_a_variant_that_stopped_early_is_compared_with_the_same_rounds():
    old, new = together(made_up("a", 100, 0, rounds=10), made_up("b", 110, 0, rounds=5))
    old.cases[0].samples["latency_ms"][5:] = [[400.0]] * 5
    old.cases[0].metrics["latency_ms"] = 200
    old.sampling = replace(old.sampling, stopped="budget")
    new.sampling = replace(new.sampling, stopped="settled")
    row = compare_runs(old, new).rows[0]
    assert (row.baseline, row.candidate, row.ratio) == pytest.approx((100, 110, 1 / 1.1))


def test_a_variant_that_fails_is_not_called_settled(cli, scripted):
    def failing_late(at, wobble):
        assert not wobble or at.round < 7
        return steady(at, wobble=wobble)

    runs = scripted("--set", "wobble=0,0.2", script=failing_late)
    assert [run["stopped"] for run in runs] == ["open", "open"] and "settled" not in cli.last.out


def test_a_named_metric_of_setting_up_is_measured_in_every_round(scripted):
    (run,) = scripted("--rounds", 11, "--samples", 1, "--metric", "build_s")
    assert list(map(bool, run["python_probe_ms"])) == [True] * 11


def test_noise_is_split_into_its_parts():
    generator = random.Random(3)
    lucks = [generator.gauss(0, 0.03) for _ in range(300)]
    noise = estimate_noise([[math.exp(luck + generator.gauss(0, 0.06)) for _ in range(12)] for luck in lucks])
    assert (noise.within / 1.2, noise.between) == pytest.approx((0.06**2, 0.03**2), rel=0.3)
    assert optimal_samples([noise], 0.1, 2.5) == pytest.approx(5 * math.sqrt(noise.within / noise.between))
    assert optimal_samples([estimate_noise([[1, 1], [1, 1]])], 1, 1) is None and estimate_noise([[1], [2]]) is None


def test_noise_that_lasts_some_samples_is_not_taken_for_the_luck_of_a_process():
    generator = random.Random(5)
    steps = [[generator.gauss(0, 0.06) for _ in range(4)] for _ in range(200)]
    noise = estimate_noise([[math.exp(step) for step in some for _ in range(3)] for some in steps])
    assert noise.within > 2 * 0.06**2 and noise.between < 0.01**2


def test_samples_follow_the_noise(scripted):
    def counts(noise):
        _, run = scripted("--variant", f"ms=100|{noise}", "--margin", "0%", "--budget", 100)
        samples = run["cases"][0]["samples"]
        found = list(map(len, samples["latency_ms"]))
        assert len(samples["peak_memory_mib"]) == sum(count >= 10 for count in found)
        return found

    # Both begin faster than the baseline, since the long round is put off for what looks worse.
    between, within = counts("ms=100;wobble=-0.1"), counts("ms=99.5;wobble=-0.005;jitter=0.1")
    assert between[:4] == within[:4] == [10, 10, 10, 50] and set(between[4:]) == {4}
    assert set(within[4:8]) == {10} and min(within) == 10


def test_the_mean_of_many_cases_fails_a_gate_that_no_case_would():
    cases = list(map(str, range(50)))
    pair = together(made_up("a", 100, 0.05, cases=cases), made_up("b", 106, 0.05, cases=cases))
    _, outcome = apply_gate(Gate(True), [compare_runs(*pair)])
    failed = [(item.candidate, item.case, item.subject) for item in outcome.items if item.status == "failed"]
    assert failed == [("b", "geomean", "latency_ms")]


def test_fifty_unchanged_rows_rarely_fail():
    cases = list(map(str, range(50)))
    pairs = (together(*(made_up(name, noise=0.1, cases=cases, seed=seed) for name in "ab")) for seed in range(60))
    assert sum(apply_gate(Gate(True, margin=0), [compare_runs(*pair)])[1].exit_code == 1 for pair in pairs) <= 5


def duplex_pair(unit, stage):
    """Three rounds with 1% of noise, in which the candidate's units and one of its stages take this much longer."""
    metrics = [metric for metric in find_workload("duplex").metrics if metric.is_headline_speed]
    runs = together(*(made_up(name, rounds=3, cases=("listen", "speak")) for name in "ab"))
    for run in runs:
        run.workload, run.definitions = "duplex", metrics
        for case in run.cases:
            factors = {"unit_mean_ms": unit, metrics[3].name: stage} if run.position else {}
            levels = {metric.name: 100 * factors.get(metric.name, 1) for metric in metrics}
            case.samples = {
                name: [[level * (1 + run.position * off)] for off in (-0.01, 0, 0.01)] for name, level in levels.items()
            }
            case.metrics = levels
    return [compare_runs(*runs)]


def test_the_stages_of_duplex_do_not_blind_its_gate():
    unchanged, slower, moved = (
        apply_gate(Gate(True), duplex_pair(*change))[1] for change in ((1, 1), (1.1, 1), (1, 2))
    )
    assert (unchanged.exit_code, unchanged.rows_tested, slower.exit_code, moved.exit_code) == (0, 4, 1, 1)


@given(st.floats(0.11, 3), st.floats(1.001, 3))
def test_what_is_ruled_out_is_true(low, width):
    words = wording.ruled_out(Row(None, LATENCY, 1, 1, "unclear", low, low, low * width)).split()
    factors = [
        float(word[:-1]) if word[-1] == "x" else 1 + float(word[:-1]) / 100 for word in words if word[0].isdigit()
    ]
    if words[-1] == "faster":
        assert factors[0] <= low
    elif factors:
        assert 1 / low <= factors[-1] + 1e-9 < 1 / low + 0.1 and all(one <= 1 / low / width for one in factors[:-1])
    else:
        assert low >= 1


def test_a_wide_interval_is_never_blamed_on_the_margin():
    wide = compare_runs(*together(made_up("a", 100, 0.3), made_up("b", 103, 0.3)))
    assert "x slower to " in wording.summary(wide) and "at most" in wording.verdict(wide.rows[0])
    assert (found := required_budget(Gate(), wide)).margin is None and found.outlook != Outlook.SETTLES
    narrow = compare_runs(*together(made_up("a", 100, 0.002), made_up("b", 102, 0.002)))
    assert (found := required_budget(Gate(), narrow)).margin == 0.01 and found.outlook == Outlook.SETTLES


def advised(cli, *words):
    """Runs the command that the advice gives, and returns its comparison."""
    (found,) = cli(*words, "--format", "json").json()["comparisons"]
    assert found["rows"][0]["verdict"] == "unclear"
    return cli(*shlex.split(found["advice"]["command"])[1:], "--format", "json").json()["comparisons"][0]


@pytest.mark.parametrize(("slower", "margin"), [("ms=110;wobble=0.06", 0.02), ("ms=102;wobble=0.002", 0.01)])
def test_the_advised_run_settles_it(cli, scripted, slower, margin):
    options = "--target", write("my new, slow.py", "def build(): ..."), "--variant", f"ms=100|{slower}"
    found = advised(cli, "run", "custom", *options, "--rounds", 3, "--no-track")
    assert (found["rows"][0]["verdict"], found["margin"], found["advice"]) == ("worse", margin, None)


@pytest.mark.slow
def test_the_advised_rerun_does_not_refuse(cli, store):
    options = "run", "custom", "--target", write("t.py", CLOCKED), "--device", "cpu", "--rounds", 2, "--samples", 2
    cli(*options, "--tag", "base")
    cli(*options, "--set", "ms=120;wobble=0.06")
    assert advised(cli, "compare", "--baseline", "base")["rows"][0]["verdict"] == "worse"

    write("t.py", CLOCKED + "    # edited\n")
    cli(*options, "--set", "ms=120;wobble=0.06")
    (found,) = cli("compare", "--baseline", "base", "--format", "json").json()["comparisons"]
    assert found["advice"]["command"] is None and "keep both versions side by side" in found["advice"]["text"]


@pytest.mark.slow
def test_no_rerun_is_advised_across_library_versions(cli, store):
    old, new = upload(cli, made_up("a", noise=0.3))[0], upload(cli, made_up("b", noise=0.3))[0]
    (found,) = cli("compare", new, "--baseline", old, "--format", "json").json()["comparisons"]
    assert found["advice"]["command"] is None and "--rerun" in found["advice"]["text"]


def test_advice_shows_no_secret(cli, scripted):
    scripted("--set", "wobble=0,0.2;api_key=hunter2hunter2", "--rounds", 2)
    assert "repeat the command" in " ".join(cli.last.out.split())
    assert "hunter2" not in cli.last.out + Path("out.json").read_text()


def test_a_missed_precision_asks_for_time_and_not_for_more_precision(cli, scripted):
    base, _ = scripted("--set", "wobble=0,0.2", "--precision", "3%", "--budget", 30)
    assert "asked for, which would take about" in base["notes"][0] and "--precision" not in cli.last.out


def test_the_command_stays_on_one_line(cli, scripted):
    target = write(f"{'long ' * 30}.py", "def build(): ...")
    cli.measure("custom", "--target", target, "--set", "wobble=0,0.2", "--rounds", 2)
    assert any(str(target) in line and line.endswith("min") for line in cli.last.out.splitlines())
