"""Shares of the ceilings, the bound that follows from them, and where they are stored."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from roofline_runs import AVX2, case_of, planned_runs, work

from benchtrack.analysis.answer import analyze, judge
from benchtrack.analysis.bottleneck import find_bottleneck
from benchtrack.analysis.diagnosis import MAX_SHARE, Absence, diagnose_case
from benchtrack.report.data_formats import render_json, run_records
from benchtrack.results.codec import dump_runs, load_runs
from benchtrack.results.result import DisturbedSample
from benchtrack.spec.gate import Gate
from benchtrack.tracking.recording import metrics_of

_, (RUN,) = planned_runs("forward", {}, {"": work("latency_ms", 100)})
SHARES = st.floats(0.001, 2)


def diagnosed(memory=0.01, compute=0.01, overhead=0.01, dtype="float32", ceilings=AVX2, **changes):
    ms, one = work("latency_ms", 100, memory, compute, overhead, dtype)
    (diagnosis,) = diagnose_case(replace(RUN, ceilings=ceilings), case_of({"": (ms, replace(one, **changes))}))
    return diagnosis


def generation(prefill_ms=1000, decode_ms=300, decode_share=0.3):
    return {
        "prefill": work("ttft_ms", prefill_ms, compute=0.09, dtype="bfloat16"),
        "decode": work("decode_ms", decode_ms, memory=decode_share, overhead=0.4, dtype="bfloat16"),
    }


def test_the_shares_are_the_rates_over_the_ceilings():
    found = diagnosed(moved_bytes=1e9, flops=2e9)  # in 100 ms
    assert (found.memory.rate, found.compute.rate, found.intensity) == (10, 20, 2)
    assert (found.mbu, found.mfu, found.nearer_ceiling) == (0.5, 0.1, "memory")


@pytest.mark.parametrize(
    ("memory", "compute", "overhead", "bound", "max_gain"),
    [
        (0.8, 0.05, 0.1, "memory", 1.25),
        (0.1, 0.625, None, "compute", 1.6),
        (0.05, 0.02, 0.75, "overhead", 4),
        (0.05, 0.02, 0.15, "kernels", 5),
        (0.28, 0.04, 0.4, "overhead", 1 / 0.6),  # the largest of three parts
        (0.4, 0.04, 0.35, "memory", 2.5),
        (0.1, 0.01, 1.0, "overhead", 10),  # no fix passes the ceiling
        (1.03, 0.01, 0.0, "memory", 1),
    ],
)
def test_the_largest_part_of_the_time_is_the_bound(memory, compute, overhead, bound, max_gain):
    found = diagnosed(memory, compute, overhead)
    assert (found.bound, found.max_gain, found.absence) == (bound, pytest.approx(max_gain), None)


def test_an_emulated_dtype_is_held_against_the_best_floating_point_one():
    prefill = diagnosed(compute=0.09, dtype="bfloat16")
    assert (prefill.ceiling_dtype, prefill.mfu, prefill.bound) == ("float32", pytest.approx(0.09), "kernels")
    assert prefill.is_slowed_by_emulation
    one_token = diagnosed(memory=0.1, compute=0.01, dtype="bfloat16")
    assert one_token.bound == "kernels" and not one_token.is_slowed_by_emulation
    assert diagnosed(compute=1.5, dtype="int8").mfu == pytest.approx(0.75)


@pytest.mark.parametrize(
    ("options", "absence"),
    [
        ({"ceilings": None}, Absence.NO_CEILINGS),
        ({"dtype": "float64"}, Absence.NO_CEILINGS),
        ({"flops": None}, Absence.NOT_COUNTED),
        ({"moved_bytes": None}, Absence.NOT_COUNTED),
        ({"memory": 1.6}, Absence.ABOVE_CEILING),
        ({"ceilings": replace(AVX2, was_disturbed=True), "compute": 0.9}, Absence.CEILINGS_DISTURBED),
        ({"memory": 0.9, "weight_bytes": 2**20}, Absence.WEIGHTS_IN_CACHE),
        ({"overhead": None}, Absence.OVERHEAD_NOT_MEASURED),
    ],
)
def test_a_bound_is_not_guessed(options, absence):
    found = diagnosed(**options)
    assert (found.bound, found.max_gain, found.absence) == (None, None, absence)


@pytest.mark.parametrize("bound", ["memory", "compute"])
def test_a_phase_that_slightly_passes_a_ceiling_is_bound_by_it_and_has_no_share_of_it(bound):
    found = diagnosed(**{bound: 1.15})
    assert (found.bound, getattr(found, bound).value, found.share, found.max_gain) == (bound, None, None, None)


def test_recomputation_is_no_part_of_mfu_and_no_fault_of_the_kernels():
    found = diagnosed(compute=0.42, recomputed_flops=0.14 * 200e6 * 100)
    assert (found.mfu, found.bound) == (pytest.approx(0.42), "compute")
    assert diagnosed(compute=0.42).bound == "kernels"


def test_disturbed_ceilings_are_no_figures():
    (run,) = analyze(planned_runs("inference", {}, generation(), ceilings=replace(AVX2, was_disturbed=True))[1]).runs
    assert [key for key in metrics_of(run) if "mbu" in key or "mfu" in key or "ceiling" in key] == []


def test_a_time_or_an_overhead_from_a_busy_machine_gives_no_bound():
    def diagnosis(rounds, repeated=False):
        case = case_of({"": work("latency_ms", 100, memory=0.1, overhead=0.2)})
        case.started_s = [[float(index)] for index in range(5)]
        case.disturbed = [DisturbedSample(index, float(index), "processes", repeated, {}) for index in rounds]
        (found,) = diagnose_case(RUN, case)
        return found.mbu, found.overhead_share, found.bound or found.absence

    assert diagnosis([1, 2]) == diagnosis(range(5), repeated=True) == (pytest.approx(0.1), 0.2, "kernels")
    assert diagnosis([1, 2, 3]) == (None, None, Absence.SAMPLES_DISTURBED)
    assert diagnosis([0]) == (pytest.approx(0.1), None, Absence.OVERHEAD_NOT_MEASURED)


def test_weights_in_the_cache_have_no_mbu_and_may_still_have_a_bound():
    cached = {"weight_bytes": 32 * 2**20}
    found = diagnosed(memory=3, compute=0.7, **cached)
    assert (found.mbu, found.memory.absence, found.bound) == (None, Absence.WEIGHTS_IN_CACHE, "compute")
    assert diagnosed(overhead=0.8, **cached).bound == "overhead"
    assert diagnosed(memory=0.1, **cached).bound == "kernels"  # it is far even from the memory's bandwidth


@given(SHARES, SHARES, st.none() | st.floats(0, 1), st.sampled_from([2**20, 2**30]))
def test_no_share_is_impossible_and_a_bound_or_its_absence_is_given(memory, compute, overhead, weight_bytes):
    found = diagnosed(memory, compute, overhead, weight_bytes=weight_bytes)
    assert max(found.mbu or 0, found.mfu or 0) <= MAX_SHARE + 1e-9
    assert (found.bound is None) != (found.absence is None)
    if found.max_gain and found.share:
        assert 1 <= found.max_gain <= max(1 / found.share, 1) + 1e-9


def test_a_case_that_failed_or_a_phase_without_a_time_has_no_diagnosis():
    case = case_of(generation())
    assert diagnose_case(RUN, replace(case, status="oom")) == []
    del case.metrics["decode_ms"]
    assert [one.phase for one in diagnose_case(RUN, case)] == ["prefill"]


def test_shares_ceilings_and_bounds_reach_the_file_mlflow_and_json():
    answer = analyze(planned_runs("inference", {}, generation())[1])
    text = dump_runs(answer.runs)
    (stored,) = json.loads(text)["runs"][0]["cases"]
    assert (stored["prefill_bound"], stored["decode_bound"]) == ("kernels", "overhead") and "bounds" not in stored
    assert dump_runs(load_runs(text)) == text
    expected = {"decode_mbu/case": 0.3, "prefill_mfu/case": 0.09, "ceiling_gb_per_s": 20, "ceiling_gflop_per_s": 200}
    assert {key: metrics_of(answer.runs[0])[key] for key in expected} == pytest.approx(expected, rel=1e-4)
    assert run_records(answer.runs)[0]["decode_bound"] == "overhead"
    diagnoses = json.loads(render_json(answer, False))["diagnoses"]
    assert [(one["phase"], one["bound"]) for one in diagnoses] == [("prefill", "kernels"), ("decode", "overhead")]
    with pytest.raises(ValueError, match=r"cases\[0\].*'memory', 'compute'"):
        load_runs(text.replace('"decode_bound": "overhead"', '"decode_bound": "luck"'))


def test_a_lower_or_missing_share_does_not_touch_a_gate():
    _, runs = planned_runs("inference", {"quant": "none,4bit"}, generation(), generation(decode_share=0.05))
    for run in runs:
        run.cases[0].work["prefill"] = replace(run.cases[0].work["prefill"], flops=None if run.position else 1e9)
    baseline, candidate = analyze(runs).runs
    answer = judge(Gate(fail_on_regression=True), [(baseline, candidate)])
    verdicts = {row.verdict for row in answer.comparisons[0].rows if row.metric.name.endswith(("mbu", "mfu"))}
    assert answer.exit_code == 0 and verdicts and not verdicts & {"better", "worse"}


def test_the_bottleneck_is_the_phase_that_takes_most_of_the_cases_or_of_the_goal():
    def bottleneck(*times, goal=None):
        cases = [case_of(generation(*pair), f"case{index}") for index, pair in enumerate(times)]
        found = find_bottleneck(replace(RUN, cases=cases), goal)
        return found.case, found.phase, found.bound

    assert bottleneck((400, 300), (1500, 300)) == ("case1", "prefill", "kernels")
    assert bottleneck((10, 90), (10, 100), (6000, 4000)) == ("case2", "decode", "overhead")  # each case counts alike
    assert bottleneck((1500, 300), goal="decode_tokens_per_s") == ("case0", "decode", "overhead")
    assert bottleneck((100, 300), goal="ttft_ms") == ("case0", "prefill", "kernels")
    by_step = case_of(generation(400, 20))
    by_step.work["decode"] = replace(by_step.work["decode"], repeats=30)
    assert find_bottleneck(replace(RUN, cases=[by_step])).phase == "decode"
    unknown = generation() | {"prefill": work("ttft_ms", 1000, overhead=None)}
    assert find_bottleneck(replace(RUN, cases=[case_of(unknown)])) is None
