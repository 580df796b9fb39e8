"""When the ceilings are measured, and for whom. Most of the workers are scripted, so every time is exact."""

from dataclasses import replace

import pytest
import scripted_bench
from scripted_bench import ScriptedLauncher, ScriptedWorker
from support import ONCE, SLEEPER, write

from benchtrack import protocol
from benchtrack.instruments.interference.counters import InterferenceCounters
from benchtrack.results.roofline import Ceilings
from benchtrack.runner import probes
from benchtrack.runner.bench import Bench, Round
from benchtrack.runner.ceilings import ALLOWANCE_S
from benchtrack.runner.progress import Progress
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.spec.plan import OwningSuite, make_plan
from benchtrack.workloads.custom import WORKLOAD as CUSTOM

COUNTING = replace(CUSTOM, counts_work=True)
QUIET = InterferenceCounters()
BUSY = InterferenceCounters(run_queue_ms=500, others_ms=500)


@pytest.fixture
def launcher(monkeypatch):
    monkeypatch.setattr(probes, "time_python_probe", lambda samples: [1.0] * samples)
    return ScriptedLauncher()


def bench_of(launcher):
    return Bench(Progress(), launcher=launcher, clock=launcher.clock)


def plan_of(**options):
    target = write("t.py", SLEEPER)
    target.write_text("import torch\n" + target.read_text())
    return make_plan(CUSTOM, {"target": target, "samples": 2, "device": "cpu", **options})


def measured(launcher, plan, rounds=3, workload=COUNTING):
    with bench_of(launcher) as bench:
        runs = bench.add_plan(workload, plan)
        for _ in range(rounds):
            bench.round(Round(runs))
    return [run.observed for run in runs]


def asked(launcher):
    return [request for request in launcher.requests if isinstance(request, protocol.MeasureCeilings)]


def answer_with(monkeypatch, *attempts):
    """Each attempt is its ceilings and its signs of a disturbance, or an error."""
    left = list(attempts)

    def answer(worker, request, findings, usual=ScriptedWorker._answer):
        if not isinstance(request, protocol.MeasureCeilings):
            return usual(worker, request, findings)
        if isinstance(attempt := left.pop(0), Exception):
            raise attempt
        worker._spend(1000 * request.seconds)
        worker._calls.append(scripted_bench.Call(0, signs=attempt[1]))
        return [attempt[0]]

    monkeypatch.setattr(ScriptedWorker, "_answer", answer)


def test_variants_share_one_measurement_before_any_is_loaded(launcher):
    runs = measured(launcher, plan_of(set="ms=10,20", threads="1,2"))
    (request,) = asked(launcher)
    assert request.thread_counts == [1, 2] and request.seconds < ALLOWANCE_S
    kinds = [type(one) for one in launcher.requests]
    assert kinds.index(protocol.MeasureCeilings) < kinds.index(protocol.SetUp)
    assert [run.ceilings.gb_per_s for run in runs] == [10.0 * run.config.threads for run in runs]


def test_their_time_is_not_expected_of_later_rounds(launcher):
    with bench_of(launcher) as bench:
        runs = bench.add_plan(COUNTING, plan_of())
        bench.round(Round(runs))
        bench.round(Round(runs))
    assert asked(launcher) and bench.timings[0].total_s == pytest.approx(bench.timings[1].total_s, abs=0.3)


def test_a_workload_that_counts_no_work_has_none(launcher):
    (run,) = measured(launcher, plan_of(), workload=CUSTOM)
    assert run.ceilings is None and not asked(launcher) and not run.notes


def test_a_servers_client_has_none(launcher, monkeypatch):
    spec = replace(CUSTOM.worker(plan_of().variants[0].settings), is_client=True)
    monkeypatch.setattr(type(CUSTOM), "worker", lambda workload, settings: spec)
    (run,) = measured(launcher, plan_of())
    assert run.ceilings is None and not asked(launcher) and not run.notes


def test_a_prediction_has_none(launcher):
    with bench_of(launcher) as bench:
        (run,) = bench.add_plan(COUNTING, plan_of())
        run.observed.config.predict = True
        bench.round(Round([run]))
    assert run.observed.measured and not asked(launcher)


def test_the_thread_counts_that_a_search_lists_are_measured_together(launcher):
    variants = plan_of(threads="1,2,4,8").variants
    with bench_of(launcher) as bench:
        bench.preload(COUNTING, variants)
        for variant in variants:
            bench.round(Round([bench.add(COUNTING, variant)]))
    assert len(asked(launcher)) == 1 and [run.observed.ceilings.gb_per_s for run in bench.runs] == [10, 20, 40, 80]


def test_thread_counts_that_come_late_share_the_allowance_and_the_last_is_told_why_it_has_none(launcher):
    variants = plan_of(threads="1,2,3").variants
    with bench_of(launcher) as bench:
        first = bench.add(COUNTING, variants[0])
        for _ in range(9):  # after these, a round has no control probe of its own accord
            bench.round(Round([first]))
        for variant in variants[1:]:
            bench.round(Round([first, bench.add(COUNTING, variant)]))
    assert sum(request.seconds for request in asked(launcher)) <= ALLOWANCE_S
    assert [run.observed.ceilings and run.observed.ceilings.gb_per_s for run in bench.runs] == [10, 20, None]
    assert any("thread counts took the 3 s" in note for note in bench.runs[-1].observed.notes)


def test_the_benchmarks_of_a_suite_share_them_and_another_command_does_not(launcher, tmp_path):
    plan = replace(plan_of(), suite=OwningSuite(str(tmp_path), "nightly"))
    runs = measured(launcher, plan) + measured(launcher, plan)
    assert len(asked(launcher)) == 2 and runs[1].ceilings == runs[0].ceilings is not None
    measured(launcher, plan_of())
    assert len(asked(launcher)) == 4


@pytest.mark.parametrize("signs", [(QUIET, QUIET), (BUSY, QUIET), (QUIET, BUSY)])
def test_the_higher_rates_of_two_attempts_count(launcher, monkeypatch, signs):
    first = Ceilings(12, {"float32": 90, "bfloat16": 21})
    second = Ceilings(26, {"float32": 178, "bfloat16": 19, "int8": 300})
    answer_with(monkeypatch, (first, signs[0]), (second, signs[1]))
    (run,) = measured(launcher, plan_of(), rounds=4)
    rates = {"float32": 178, "bfloat16": 21, "int8": 300}
    assert run.ceilings == Ceilings(26, rates)


@pytest.mark.parametrize("last", [QUIET, BUSY])
def test_disturbed_attempts_are_repeated_within_the_allowance(launcher, monkeypatch, last):
    slowed = Ceilings(2, {"float32": 13})
    right = Ceilings(26, {"float32": 178, "bfloat16": 19}, ["bfloat16"])
    answer_with(monkeypatch, (slowed, BUSY), (slowed, BUSY), (right, last))
    (run,) = measured(launcher, plan_of(), rounds=6)
    assert sum(request.seconds for request in asked(launcher)) <= ALLOWANCE_S
    assert run.ceilings.was_disturbed if last is BUSY else run.ceilings == right


def test_a_failure_costs_only_the_ceilings(launcher, monkeypatch):
    answer_with(monkeypatch, StepFailed("oom", "no room"))
    (run,) = measured(launcher, plan_of())
    assert run.ceilings is None and run.measured and run.rounds == 3
    assert run.notes == ["the ceilings were not measured, so there is no mbu or mfu: no room"]


def test_code_that_sets_its_own_threads_never_gets_the_ceilings_of_others(launcher, monkeypatch):
    def finish_case(worker, findings, usual=ScriptedWorker._finish_case):
        findings.config.threads = 4
        return usual(worker, findings)

    monkeypatch.setattr(ScriptedWorker, "_finish_case", finish_case)
    assert measured(launcher, plan_of(threads="1"), rounds=1)[0].ceilings is None
    assert measured(launcher, plan_of(threads="1"), rounds=2)[0].ceilings.gb_per_s == 40


@pytest.mark.slow
def test_a_real_run_stores_them(cli, unseen_disturbances):
    options = "--quant", "none", "--compile", "false", "--shapes", "8x64x64", "--dtype", "float32", "--device", "cpu"
    (run,) = cli.measure("microbench", *options, *ONCE)
    assert run["ceilings"]["gb_per_s"] == run["metrics"]["ceiling_gb_per_s"] > 0
    assert {"float32", "bfloat16", "float16"} <= run["ceilings"]["gflop_per_s"].keys()
