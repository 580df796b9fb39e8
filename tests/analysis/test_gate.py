"""The gate passes only what it judged."""

import copy
import json
import os
import random
import subprocess
from pathlib import Path

import pytest
from support import BENCHTRACK, ONCE, SLEEPER, TWICE, all_runs, made_up, together, upload, write

import benchtrack
from benchtrack.analysis.answer import judge
from benchtrack.analysis.comparison import compare_runs
from benchtrack.analysis.gate import apply_gate
from benchtrack.commands.comparisons import Comparisons
from benchtrack.instruments.outputs.returned import describe_output
from benchtrack.report import wording
from benchtrack.report.gate import failure_lines, gate_summary, warning_lines
from benchtrack.report.notes import comparison_notes
from benchtrack.report.options import ReportOptions
from benchtrack.results.result import CaseResult
from benchtrack.results.result_file import ResultFile
from benchtrack.spec.gate import Gate, Limit
from benchtrack.spec.metric import Metric
from benchtrack.spec.requests import parse_run
from benchtrack.stats.summary import typical
from benchtrack.workloads.registry import find_workload

WIDE = ("--fail-on-regression", "--margin", "10000%")


def gated(*pairs, regression=True, **words):
    gate = Gate.parse(fail_on_regression=[str(regression)], **{key: [word] for key, word in words.items()})
    return apply_gate(gate, [compare_runs(*pair) for pair in pairs])[1]


def warnings(outcome):
    return list(map(str, warning_lines(outcome)))


def put(holder, metric, *rounds):
    holder.samples[metric] = [[value] for value in rounds]
    holder.metrics[metric] = typical(holder.samples[metric])


def fail(case, status="failed"):
    case.status, case.reason, case.metrics = status, "a reason", {}


def of_workload(workload, name="run", rounds=5, cases=(), whole=None, **settings):
    """`cases` and `whole` give each metric's value in every round."""
    run = made_up(name, rounds=rounds, cases=(), settings=settings, definitions=list(find_workload(workload).metrics))
    run.workload, run.cases = workload, [CaseResult(case, "ok", None) for case in cases]
    for holder, metrics in (*zip(run.cases, dict(cases).values(), strict=True), (run, whole or {})):
        for metric, value in metrics.items():
            put(holder, metric, *[value] * rounds)
    return run


def verdict_of(metric, baseline, candidate):
    (row,) = [row for row in compare_runs(baseline, candidate).rows if row.metric.name == metric]
    return row.verdict


def test_a_gate_judges_more_variants_than_the_ten_that_are_shown_without_one(cli, store):
    upload(cli, *together(*(made_up(str(index), tag="base") for index in range(12))))
    upload(cli, *together(*(made_up(str(index), 500 if index == 7 else 100, seed=1) for index in range(12))))
    report = cli("compare", "--baseline", "base", "--fail-on-regression", "--format", "json", code=1).json()
    assert len(report["comparisons"]) == len(report["gate"]["items"]) - 12 == 12
    assert [item["candidate"] for item in report["gate"]["items"] if item["status"] == "failed"] == ["7"]


def with_recall(run, recall):
    run.definitions.append(Metric("recall", "quality", "higher", exact=True))
    run.cases[0].samples["recall"] = [[recall]]
    run.cases[0].metrics["recall"] = recall
    return run


def test_a_metric_of_evaluate_is_judged_in_more_than_the_newest_ten_runs(cli, store):
    upload(cli, with_recall(made_up("base", tag="base"), 0.9))
    upload(cli, *together(*(with_recall(made_up(str(index)), 0.5) for index in range(11))))
    report = cli("compare", "--baseline", "base", "--metric", "recall", "--format", "json", code=1).json()
    assert [item["status"] for item in report["gate"]["items"]] == ["failed"] * 11


def test_assert_passed_judges_the_speed_beside_a_metric_of_evaluate():
    runs = together(with_recall(made_up("old"), 0.9), with_recall(made_up("new", 500), 0.9))
    gate = Gate.parse(metric="recall")
    with pytest.raises(AssertionError, match="slower"):
        Comparisons(judge(gate, [tuple(runs)]), ReportOptions.of(gate)).assert_passed()


@pytest.mark.slow
def test_a_target_that_no_longer_imports_does_not_pass(cli, store):
    write("old.py", SLEEPER), write("new.py", SLEEPER), write("other.py", SLEEPER)
    write("new.py", "import os\nassert not os.path.exists('broken')\n" + Path("old.py").read_text())
    cli("run", "custom", "--target", "old.py,new.py", "--tag", "base", *TWICE)
    assert "gate passed" in cli("compare", "--baseline", "base", *WIDE).out  # the recipe for CI

    Path("broken").touch()
    cli("run", "custom", "--target", "new.py", *TWICE, code=2)
    assert len(all_runs(store)) == 3
    assert "failed before it measured anything" in cli("compare", "--baseline", "base", *WIDE, code=3).err
    cli("run", "custom", "--target", "other.py", *TWICE)
    cli("compare", "--baseline", "base", *WIDE, code=3)
    Path("broken").unlink()
    cli("run", "custom", "--target", "new.py", *TWICE)
    cli("compare", "--baseline", "base", *WIDE)


@pytest.mark.slow
def test_an_earlier_run_does_not_vouch_for_a_target_that_has_failed_since(cli, store):
    for name in ("old", "new", "other"):
        write(f"{name}.py", SLEEPER)
        cli("run", "custom", "--target", f"{name}.py", *TWICE, *(["--tag", "base"] if name == "old" else []))
    write("new.py", "import gone")
    assert "new.py changed or went" in cli("compare", "--baseline", "base", *WIDE, "--format", "json").err
    cli("run", "custom", "--target", "new.py", *TWICE, code=2)
    cli("run", "custom", "--target", "other.py", *TWICE)
    cli("compare", "--baseline", "base", *WIDE, code=3)


def test_a_bound_is_not_met_by_a_case_without_a_figure_and_a_baseline_beyond_it_is_named():
    hanging = made_up("b", cases=("default", "large"))
    fail(hanging.cases[1], "timeout")
    assert gated((made_up("a"), hanging), regression=False, limit="latency_ms<=200").exit_code == 3
    outcome = gated((made_up("a", 300), made_up("b")), regression=False, limit="latency_ms<=200")
    assert outcome.exit_code == 0 and warnings(outcome)[-1].startswith("a does not meet latency_ms<=200")


def test_a_metric_whose_direction_is_in_doubt_is_not_judged_on_a_guess():
    old, new = made_up("a"), made_up("b")
    for run, better, value in ((old, "lower", 1), (new, "higher", 9)):
        run.definitions.append(Metric("score", "quality", better, headline=True, exact=True))
        put(run.cases[0], "score", value)
    asked = {"metric": "score"}, {"limit": "score=5%"}, {"limit": "score<=2"}
    assert [gated((old, new), **words).exit_code for words in asked] == [3, 3, 1]


def test_a_baselines_own_variants_do_not_vouch_for_code_that_has_changed(cli, store):
    gone = {str(Path("t.py").absolute()): "0" * 64}
    upload(cli, *together(made_up("a", tag="base"), made_up("b", tag="base", sources=gone)))
    assert "nothing has measured it since" in cli("compare", "--baseline", "base", *WIDE, code=3).err
    elsewhere = {"/another/machines/t.py": "0" * 64}
    upload(cli, *together(made_up("a", tag="base"), made_up("b", tag="base", sources=elsewhere)))
    cli("compare", "--baseline", "base", *WIDE)


@pytest.mark.slow
def test_a_benchmark_of_a_tagged_suite_that_no_longer_imports_does_not_pass(cli, store):
    write("a.py", SLEEPER), write("b.py", SLEEPER)
    write(
        "s.yaml",
        """
        defaults: {workload: custom, rounds: 2, samples: 1, warmup: 0}
        benchmarks: [{target: a.py, cases: {ms: [11, 12]}}, {target: b.py}]
    """,
    )
    assert "ms 11, 12" in cli("suite", "s.yaml", "--dry-run").out
    cli("suite", "s.yaml", "--tag", "base")
    write("b.py", "import gone")
    suite = cli("suite", "s.yaml").out.partition("suite run: ")[2][:32]
    for named in ((), (suite,)):
        assert "not in the candidate's: custom b.py" in cli("compare", *named, "--baseline", "base", *WIDE, code=3).err
    write("a.py", "import gone")
    cli("suite", "s.yaml", code=3)
    cli("compare", "--baseline", "base", *WIDE, code=3)


def test_a_figure_that_is_lost_fails_unless_the_settings_have_none():
    both, eager = {"s": {"eager_ms": 5, "compiled_ms": 4}}, {"s": {"eager_ms": 5}}
    baseline = of_workload("microbench", cases=both, compile=True)
    (failure,) = failure_lines(gated((baseline, of_workload("microbench", cases=eager, compile=True))))
    assert "compiled_ms is lost" in failure.text
    not_compiled = of_workload("microbench", cases=eager, compile=False)
    assert [gated((baseline, not_compiled), **words).exit_code for words in ({}, {"metric": "compiled_ms"})] == [0, 3]
    speeds = {"c": {"total_ms": 5}}
    sound, nan = (
        of_workload("inference", cases=speeds, whole={"perplexity": 20}),
        of_workload("inference", cases=speeds),
    )
    assert gated((sound, nan)).exit_code == 1


def search(largest, lengths=("",), rounds=1):
    batches = sorted({*(2**power for power in range(1, largest.bit_length())), largest, largest + 1})
    cases = {f"b{batch}{length}": {"step_ms": batch, "fits": 1} for batch in batches for length in lengths}
    whole = {"max_batch_size": largest} if len(lengths) == 1 else {}
    run = of_workload("train_fit", rounds=rounds, cases=cases, whole=whole, find_max_batch=True)
    for case in run.cases:
        if (batch := case.metrics["step_ms"]) == largest:
            case.metrics["max_batch_size"] = largest
        elif batch > largest:
            fail(case, "oom")
            case.metrics["fits"] = 0
    # As the release stored them.
    run.definitions = [Metric(one.name, "state", None) if one.kind == "state" else one for one in run.definitions]
    return run


@pytest.mark.parametrize("lengths", [("",), ("-seq64", "-seq512")])
def test_a_limit_on_the_largest_batch_is_a_floor(lengths):
    def code(largest):
        return gated(
            (search(64, lengths), search(largest, lengths)), regression=False, limit="max_batch_size=10%"
        ).exit_code

    assert [code(8), code(57), code(60), code(64), code(128)] == [1, 1, 0, 0, 0]


def test_what_does_not_fit_fails_a_limit_on_fits():
    fitting, full, oom = (of_workload("train_fit", cases={"b2": {"step_ms": 5, "fits": fits}}) for fits in (1, 0, 0))
    oom.cases[0].status, oom.cases[0].metrics = "oom", {"fits": 0}
    pairs = [(fitting, fitting), (full, fitting), (oom, fitting), (fitting, full), (fitting, oom), (oom, oom)]
    assert [gated(pair, regression=False, limit="fits=1").exit_code for pair in pairs] == [0, 0, 0, 1, 1, 1]


def test_figures_at_and_below_zero_are_judged_by_their_difference():
    def with_sqnr(value):
        return of_workload("microbench", cases={"s": {"eager_ms": 5, "sqnr_db": value}})

    assert [verdict_of("sqnr_db", with_sqnr(-1), with_sqnr(value)) for value in (-50, -1.01, 3)] == [
        "worse",
        "same",
        "better",
    ]
    assert gated((with_sqnr(-1), with_sqnr(-50)), metric="sqnr_db").exit_code == 1
    for nothing in ([0.0] * 5, [0.0, 0.3, 0.0, 0.1, 0.0], [1e-9, 0.4, 1e-7, 0.1, 1e-9]):
        old, new = made_up("old"), made_up("new")
        put(old.cases[0], "peak_memory_mib", *nothing)
        put(new.cases[0], "peak_memory_mib", 899, 900, 901, 900, 900)
        assert (verdict_of("peak_memory_mib", old, new), verdict_of("peak_memory_mib", new, old)) == ("worse", "better")
        assert "more peak memory" in wording.summary(compare_runs(old, new))
        assert gated((old, new), metric="peak_memory_mib").exit_code == 1
        assert gated((old, new), limit="peak_memory_mib=5%").exit_code == 1


def test_a_prediction_needs_no_rounds():
    old, same, new = (
        of_workload("train_fit", rounds=1, cases={"b2": {"predicted_peak_mib": size}}, predict=True)
        for size in (1000, 1001, 3000)
    )
    assert verdict_of("predicted_peak_mib", old, new) == "worse"
    assert not any("rounds" in note for note in comparison_notes(compare_runs(old, new)))
    assert (gated((old, same)).exit_code, gated((old, new)).exit_code) == (0, 1)


@pytest.mark.parametrize("fields", [{"rounds": 1}, {"state": "interrupted"}])
def test_a_sound_run_does_not_cover_for_one_that_cannot_be_judged(cli, store, fields):
    upload(cli, made_up("a", tag="base"))
    upload(cli, made_up("slow", 1000, **fields))
    upload(cli, made_up("sound"))
    (gap,) = cli("compare", "--baseline", "base", "--fail-on-regression", "--format", "json", code=3).json()["gate"][
        "gaps"
    ]
    assert "slow" in gap


@pytest.mark.parametrize("limit", ["latency_ms=10%", "peak_memory_mib<=600"])
@pytest.mark.parametrize("regression", [False, True])
def test_a_variant_that_is_oom_on_both_sides_passes_and_is_said(limit, regression):
    large = made_up("large"), made_up("large")
    for run in large:
        fail(run.cases[0], "oom")
    outcome = gated((made_up("a"), made_up("a")), large, regression=regression, limit=limit)
    assert outcome.exit_code == 0 and "large: default is oom on both sides" in warnings(outcome)
    assert gated(large, regression=regression, limit=limit).exit_code == 3


@pytest.mark.slow
@pytest.mark.parametrize("form", ["table", "json"])
def test_a_reader_that_leaves_is_no_failed_gate(form):
    ResultFile(Path("r.json"), together(made_up("a"), made_up("b"))).save()
    reading, writing = os.pipe()
    os.close(reading)
    command = [*BENCHTRACK, "compare", "r.json", "--fail-on-regression", "--format", form]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, text=True)
    os.close(writing)
    assert done.returncode == 141 and "Traceback" not in done.stderr


def test_unclear_items_are_counted_and_can_fail():
    noisy = made_up("a", noise=0.05, cases="xy"), made_up("b", noise=0.05, cases="xy")
    assert gate_summary(gated(noisy)).endswith("of 2 items, 0 passed, 2 unclear") and gated(noisy).exit_code == 0
    assert gated(noisy, regression=False, fail_on_unclear="true").exit_code == 1
    assert gated((made_up("a"), made_up("b")), fail_on_unclear="true").exit_code == 0


def test_a_failure_across_set_values_points_to_cases():
    assert "use --cases name=" in warnings(gated((made_up("small"), made_up("large", 4000))))[-1]


@pytest.mark.parametrize(
    ("text", "code"),
    [("latency_ms<=101", 0), ("latency_ms <= 99", 1), ("latency_ms>=99", 0), ("peak_memory_mib>=1GiB", 1)],
)
def test_a_limit_with_a_relation(text, code):
    assert gated((made_up("a"), made_up("b")), regression=False, limit=text).exit_code == code
    assert Limit.parse(str(Limit.parse(text))).amount == Limit.parse(text).amount


def _returns(case, value):
    case.returned = [describe_output(value, 64).of_call("first")]


def _slow_down(run, case):
    case.samples["latency_ms"] = [[3 * value for value in samples] for samples in case.samples["latency_ms"]]
    case.metrics["latency_ms"] *= 3


def _keep_one_round(run, case):
    run.rounds, case.samples = 1, {name: rounds[:1] for name, rounds in case.samples.items()}


HARMS = {
    "slower": _slow_down,
    "more memory": lambda run, case: put(case, "peak_memory_mib", *[5000] * run.rounds),
    "worse quality": lambda run, case: put(case, "accuracy", -3),
    "wrong output": lambda run, case: _returns(case, [1.0, 2.5]),
    "no output": lambda run, case: _returns(case, None),
    "not finite": lambda run, case: put(case, "non_finite_outputs", 1),
    "failed": lambda run, case: fail(case),
    "oom": lambda run, case: fail(case, "oom"),
    "timeout": lambda run, case: fail(case, "timeout"),
    "unsupported": lambda run, case: fail(case, "unsupported"),
    "no case": lambda run, case: run.cases.remove(case),
    "no latency": lambda run, case: case.metrics.pop("latency_ms"),
    "no memory": lambda run, case: case.metrics.pop("peak_memory_mib"),
    "no quality": lambda run, case: case.metrics.pop("accuracy"),
    "one round": _keep_one_round,
    "interrupted": lambda run, case: setattr(run, "state", "interrupted"),
}


@pytest.mark.parametrize("seed", range(12))
def test_no_item_of_a_passing_gate_can_be_harmed_unnoticed(seed):
    generator, pairs = random.Random(seed), []
    for index in range(generator.randint(1, 4)):
        shape = {"cases": "xyz"[: generator.randint(1, 3)], "rounds": generator.randint(4, 7), "noise": 0.01}
        pair = [made_up(f"v{index}", seed=2 * seed + side, **shape) for side in (0, 1)]
        for run in pair:
            run.definitions.append(Metric("accuracy", "quality", "higher", headline=True, exact=True))
            for case in run.cases:
                put(case, "accuracy", 0.9)
                _returns(case, [1.0, 2.0])
        pairs.append(together(*pair) if generator.random() < 0.5 else pair)
    asked = generator.choice([{"metric": "peak_memory_mib,accuracy"}, {"limit": "peak_memory_mib=10%,accuracy>=0.8"}])
    assert gated(*pairs, **asked).exit_code == 0
    for name, harm in HARMS.items():
        harmed = copy.deepcopy(pairs)
        candidate = generator.choice(harmed)[1]
        harm(candidate, generator.choice(candidate.cases))
        assert gated(*harmed, **asked).exit_code in (1, 3), name


@pytest.mark.slow
def test_run_measures_its_baseline_again_and_judges_in_one_command(cli, store):
    write("old.py", SLEEPER), write("new.py", SLEEPER.replace("ms / 1000", "ms / 100"))
    cli("run", "custom", "--target", "old.py", "--set", "ms=11,12", "--tag", "base", *ONCE)
    again = "run", "custom", "--set", "ms=12", "--baseline", "base", *TWICE
    done = cli(*again, "--target", "old.py", *WIDE, "--report", "r.json")
    (comparison,) = json.loads(Path("r.json").read_text())["comparisons"]
    assert "gate passed" in done.out and (comparison["method"], comparison["differences"]) == ("turns", {})
    assert comparison["baseline"]["name"].startswith("old ")
    (later,) = cli("compare", "--baseline", "base", "--format", "json").json()["comparisons"]
    assert (later["baseline"], later["method"]) == (comparison["baseline"], "turns")

    done = cli(*again, "--target", "new.py", "--limit", "latency_ms=100%", "--format", "markdown", code=1)
    assert done.out.startswith("### old.py is") and "### gate failed" in done.out and "gate failed" in done.err
    assert "ms=11" not in done.out
    write("old.py", SLEEPER + "    # changed")
    assert "--baseline: " in cli.refusal(*again, "--target", "old.py")


def test_a_lone_run_can_have_a_limit_and_python_gets_the_exit_code():
    options = {"target": write("t.py", SLEEPER), "rounds": 1, "samples": 1, "warmup": 0, "no_track": True}
    assert benchtrack.run("custom", limit={"latency_ms": "<=5"}, **options).comparisons.exit_code == 1
    assert benchtrack.run("custom", limit="latency_ms<=60000", **options).comparisons.exit_code == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--fail-on-regression", "nothing to compare this run with"),
        ("--limit latency_ms=5%", "nothing to compare this run with"),
        ("--limit latency=5", "did you mean 'latency_ms'"),
        ("--limit latency_ms<5", "METRIC<=VALUE"),
        ("--limit latency_ms<=5%", "is ambiguous"),
        ("--baseline b --tag b", "--tag cannot go with --baseline"),
        ("--baseline b --no-track", "cannot go with --no-track"),
        ("--set ms=1,2 --format jsn", "did you mean 'json'"),
        ("--set ms=1,2 --tolerance=-1", "--tolerance"),
    ],
)
def test_a_gate_that_can_never_work_is_refused_before_measuring(cli, words, cause):
    assert cause in cli.refusal("run", "custom", "--target", write("t.py", "open('imported', 'w')"), *words.split())
    assert not Path("imported").exists()


@pytest.mark.slow
@pytest.mark.parametrize("workload", ["profile", "train_fit"])
def test_a_training_target_that_is_not_finite_fails_the_gate(cli, workload):
    write(
        "t.py",
        """
        import torch
        def build(scale=1.0): return {"model": torch.nn.Linear(4, 2), "loader": [scale * torch.ones(3, 4)]}
        def broken(): return build(torch.nan)
    """,
    )
    options = "--target", "t.py,t.py:broken", "--no-track", "--enable-profiler", "false", *ONCE
    assert "broken gives wrong output" in cli("run", workload, *options, "--limit", "parameters=5%", code=1).out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("run forward --limit accuracy=0.01", "accuracy=0.01 is ambiguous; write accuracy=1% for a loss"),
        ("run forward --limit output_cosine_min=0", "is ambiguous"),
        ("run forward --limit accuracy>=90", "the figure is at most 1"),
        ("run forward --limit accuracy=1%", "accuracy needs examples with their right answers"),
        ("run inference --limit word_error_rate<=0.1", "name those in --label-column"),
        ("tune forward --goal accuracy", "name those in --label-column"),
    ],
)
def test_a_limit_on_quality_that_would_judge_nothing_is_refused_before_measuring(cli, words, cause):
    assert cause in cli.refusal(*words.split(), "--quant", "none,int8dq")


@pytest.mark.parametrize("limit", ["accuracy=0.9", "accuracy>=0.05", "accuracy>=90%", "word_error_rate=0.05"])
def test_a_plain_bound_on_a_score_is_taken_for_a_folder_which_may_have_labels(tmp_path, limit):
    request = parse_run(find_workload("forward"), {"inputs": tmp_path, "limit": limit})
    assert request.gate.limit == [Limit.parse(limit)]
