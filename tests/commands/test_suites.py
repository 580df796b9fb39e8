import signal
from pathlib import Path

import psutil
import pytest
import scripted_bench
from forked_command import ForkedCommand
from support import BIN, EXAMPLES, PROJECT, all_runs, have_ended, made_up, runs_in, shell, wait_for, write

from benchtrack.analysis.pairing import counterpart
from benchtrack.commands.suite.suite_file import read_suite

TARGET = """
    import os, time
    def build(name, ms=12):
        with open("built", "a") as log:
            print(name, os.environ.get("CUDA_VISIBLE_DEVICES"), file=log)
        while os.path.exists(f"hold-{name}"):
            time.sleep(0.02)
        assert not os.path.exists(f"break-{name}")
        return lambda: time.sleep(ms / 1000)
"""
SUITE = """\
name: nightly
defaults: {rounds: 1, samples: 1, warmup: 0, threads: 1, target: t.py}
benchmarks:
  - workload: custom
    set: {name: [a, b]}
  - workload: custom
    set: {name: c}
"""


@pytest.fixture
def suite():
    write("files/t.py", TARGET)
    return write("files/suite.yaml", SUITE)


@pytest.fixture
def scripted(monkeypatch):
    """Plays TARGET without workers."""

    def build(at, name):
        with open("built", "a") as log:
            print(name, file=log)
        assert not Path(f"break-{name}").exists()
        return 0

    scripted_bench.install(monkeypatch, set_up=build)


def built():
    return sorted(line.split()[0] for line in Path("built").read_text().splitlines()) if Path("built").exists() else []


def test_defaults_matrix_and_exclusions():
    plans = read_suite(str(EXAMPLES / "nightly.yaml")).plans
    chosen = [
        (plan.variants[0].settings["model"].partition("/")[2][:6], plan.variants[0].settings["dtype"])
        for plan in plans[:3]
    ]
    assert chosen == [("SmolLM", "bfloat16"), ("SmolLM", "float32"), ("distil", "float32")]
    assert [[one.settings["quant"] for one in plan.variants] for plan in plans[:3]] == [["none", "4bit"]] * 3
    assert [(one.settings["target"], one.settings["set.size"]) for one in plans[3].variants] == [
        (f"{EXAMPLES}/bench.py:build", size) for size in (100, 110)
    ]


def test_what_is_shared_applies_where_a_workload_has_it(suite):
    text = (
        SUITE
        + "  - workload: inference\nmatrix: {quant: [none, 4bit], seed: [1, 2]}\nexclude: [{quant: 4bit, seed: 2}]"
    )
    assert [plan.workload for plan in read_suite(str(write(suite, text))).plans] == ["custom"] * 4 + ["inference"] * 3


def test_a_benchmarks_own_arguments_override_the_defaults(suite):
    text = """\
        defaults: {workload: custom, target: t.py, set: {name: a, ms: 1}}
        benchmarks: [{set: {ms: [2, '3']}}, {set: "name=b"}]
    """
    plans = read_suite(str(write(suite, text))).plans
    assert [[one.settings.keyed("set") for one in plan.variants] for plan in plans] == [
        [{"name": "a", "ms": 2}, {"name": "a", "ms": "3"}],
        [{"name": "b"}],
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("set: {name: c}", "sett: {name: c}", "line 7: custom: unknown option 'sett'; did you mean 'set'"),
        ("set: {name: c}", "target_file: t.py", "unknown option 'target_file'; did you mean 'target'"),
        ("set: {name: c}", "rounds: 0", "line 7: rounds: expected a whole number"),
        ("set: {name: c}", "target: gone.py", "line 7: target: no file 'gone.py'"),
        ("set: {name: c}", "tag: x", "line 7: tag belongs to the whole suite"),
        ("warmup: 0", "wormup: 0", "line 2: defaults: no benchmark has it"),
        ("name: nightly", "```yaml", "line 1: not valid YAML: this line is the fence of a Markdown code block"),
        ("name: nightly", "gate: {limits: {latency_ms: fast}}", "line 1: limits: latency_ms: expected a bound"),
        ("name: nightly", "gate: true", "has a gate and no baseline"),
        ("name: nightly", "gate: {limits: {peak_memory: 5%}}", "did you mean 'peak_memory_mib'"),
        ("set: {name: c}", f"matrix: {{seed: {list(range(200))}, warmup: {list(range(200))}}}", "the limit is 10,000"),
    ],
    ids=range(11),
)
def test_the_whole_file_is_checked_before_anything_runs(cli, suite, old, new, cause):
    assert cause in cli.refusal("suite", write(suite, SUITE.replace(old, new)))
    assert not built()


@pytest.mark.parametrize(
    "limits", ["{mAP: 5%, top-5: 1%, Peak_Memory_MiB: 9%}", "[mAP=5%, top-5=1%, Peak_Memory_MiB=9%]"]
)
def test_a_limit_names_a_metric_as_its_target_spells_it(suite, limits):
    gate = read_suite(str(write(suite, f"{SUITE}gate: {{limits: {limits}}}"))).gate
    assert [limit.metric for limit in gate.limit] == ["mAP", "top-5", "peak_memory_mib"]


@pytest.mark.slow
def test_a_failure_does_not_stop_the_rest_and_suites_are_compared_variant_by_variant(cli, store, suite, scripted):
    write(suite, SUITE.replace("rounds: 1", "rounds: 2") + "tag: nightly\nbaseline: nightly\ngate: {margin: 500%}")
    assert "2 benchmarks, 3 variants; nothing was run" in cli("suite", "--dry-run", suite).out
    first = cli("suite", suite, "--output", "o.json")
    assert "[1 of 2]" in first.err and "left" in first.err and "nightly: 2 benchmarks run" in first.out
    tagged = [run["run_id"] for run in runs_in("o.json")]
    parents = {run.info.run_id: run.data.tags.get("mlflow.parentRunId") for run in all_runs(store)}
    assert len(parents) == 5 and parents[parents[tagged[0]]] == parents[tagged[2]] is not None

    Path("break-a").touch()
    second = cli("suite", suite, code=1)
    assert "broke" in second.out and "was not moved" in second.err
    found = cli("compare", "--baseline", "nightly", "--format", "json").json()["comparisons"]
    assert [one["baseline"]["run_id"] for one in found] == tagged
    assert [one["baseline"]["name"] for one in found] == [one["candidate"]["name"] for one in found]


@pytest.mark.slow
def test_resume_after_kill_9_under_mlflow_run(store, suite):
    Path("hold-c").touch()
    with ForkedCommand("suite", suite) as process:
        wait_for(lambda: "c" in built())
        family = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(signal.SIGKILL)
    assert have_ended(family)
    Path("hold-c").unlink()
    shell(BIN / "mlflow", "run", PROJECT, "-e", "suite", "-P", "file=files/suite.yaml", "-P", "resume=true")
    assert built() == ["a", "b", "c", "c"]
    runs = all_runs(store)
    assert [run.info.status for run in runs] == ["FINISHED"] * 5
    assert {run.data.tags.get("mlflow.parentRunId") for run in runs} < {None, *(run.info.run_id for run in runs)}


@pytest.mark.slow
def test_without_a_store_the_output_can_be_uploaded_later(cli, store, suite):
    cli("suite", suite, "--no-track", "--gpu-ids", "0,1", "--output", "o.json")
    assert built() == ["a", "b", "c"] and not all_runs(store)
    assert cli("upload", "o.json").out == cli("upload", "o.json").out
    assert [run.info.status for run in all_runs(store)] == ["FINISHED"] * 5


@pytest.mark.slow
def test_a_benchmark_that_failed_holds_the_tag_back_and_is_replaced_on_resuming(cli, store, suite, scripted):
    Path("break-c").touch()
    first = cli("suite", suite, "--tag", "base")
    assert "failed: nothing was measured" in first.err and "was not moved" in first.err
    Path("break-c").unlink()
    cli("suite", suite, "--tag", "base", "--resume")
    assert built() == ["a", "b", "c", "c"] and cli("runs").out.count(" base ") == 3
    assert [run.info.status for run in all_runs(store)] == ["FINISHED"] * 5


def test_between_suites_a_name_matches_only_the_same_settings_in_another_folder():
    def variant(folder, ms):
        settings = {"target": f"/{folder}/b.py:build", "set.ms": ms}
        return made_up("attention", suite=folder, settings=settings, settings_id=f"{folder}{ms}")

    baselines = [variant("monday", 20)]
    assert counterpart(variant("tuesday", 20), baselines) is baselines[0]
    assert counterpart(variant("tuesday", 80), baselines) is None
