"""The core: runtimes, the bench, identities, and what a plugin can do."""

import copy
import itertools
import json
import os
import re
import sys
import typing
import venv
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest
import scripted_bench
from hypothesis import given
from hypothesis import strategies as st
from scripted_bench import ScriptedLauncher
from support import BENCHTRACK, ONCE, PROJECT, SLEEPER, TWICE, cases_of, runs_in, shell, write

from benchtrack.analysis.answer import analyze
from benchtrack.runner.bench import Bench, Round
from benchtrack.runner.progress import Progress
from benchtrack.runner.time_limits import TimeLimits
from benchtrack.runner.worker_handle import SampleLimit, Worker
from benchtrack.spec.identity import identity
from benchtrack.spec.options import Option
from benchtrack.spec.plan import make_plan
from benchtrack.workloads import registry
from benchtrack.workloads.registry import BUILT_IN, find_workload

CUSTOM = find_workload("custom")


@pytest.mark.slow
def test_an_interpreter_without_torch_runs_a_target_without_torch(cli):
    venv.create("bare", symlinks=True)
    options = "--python", "bare", "--rounds", 2, "--samples", 2, "--enable-profiler"
    (run,) = cli.measure("custom", "--target", write("t.py", SLEEPER), *options)
    assert run["cases"][0]["metrics"]["latency_ms"] >= 12 and "torch" not in run["environment"]
    assert "cannot import torch" in run["notes"][0] and list(map(len, run["python_probe_ms"])) == [9, 9]
    assert "cannot import torch" in cli.refusal("run", "microbench", "--python", "bare", "--no-track")


@pytest.mark.slow
def test_no_process_imports_torch_for_a_target_that_does_not(monkeypatch):
    write("site/torch/__init__.py", "open('imported', 'w')")
    monkeypatch.setenv("PYTHONPATH", str(Path("site").absolute()))
    target = write("t.py", "import importlib.util\nassert importlib.util.find_spec('torch')\nbuild = lambda: int")
    shell(*BENCHTRACK, "run", "custom", "--target", target, "--no-track", *TWICE)
    assert not Path("imported").exists()


LATE = {
    "in a module of its own": "import helper\ndef build(): return lambda: helper.report()",
    "in build": "def build():\n    import helper\n    return helper.report",
    "in the function": "def build():\n    return lambda: __import__('helper').report()",
    "behind a bare except": "try: import helper\nexcept: pass\ndef build(): return helper.report",
}


@pytest.mark.slow
@pytest.mark.parametrize("target", LATE.values(), ids=LATE)
def test_torch_is_seeded_bound_and_not_counted_however_late_it_is_imported(cli, target):
    import torch

    report = "json.dump([torch.initial_seed(), torch.get_num_threads()], open('seen', 'w'))"
    write("helper.py", f"import json, torch\ndef report(): {report}")
    targets = f"{write('plain.py', SLEEPER)},{write('t.py', target)}"
    plain, run = cli.measure("custom", "--target", targets, "--seed", 7, "--threads", 3, "--rounds", 2, "--samples", 2)
    assert json.loads(Path("seen").read_text()) == [7 + 2, 3]  # a call has a stream of its own
    assert run["cases"][0]["metrics"]["peak_memory_mib"] < 20
    for one in (plain, run):
        assert list(map(len, one["samples"]["build_s"])) == [1, 1]
        assert list(map(len, one["cases"][0]["samples"]["latency_ms"])) == [2, 2]
        assert one["environment"]["torch"] == torch.__version__ and len(one["probe_ms"]) == 2


def test_numpy_is_seeded_without_torch(cli):
    import numpy

    report = "print(numpy.random.rand(), 'torch' in sys.modules, file=open('seen', 'w'))"
    code = f"def build():\n    import numpy, sys\n    {report}"
    cli.measure("custom", "--target", write("t.py", code + "\n    return int"), "--seed", 7, *ONCE)
    assert Path("seen").read_text().split() == [str(numpy.random.RandomState(7).rand()), "False"]


@pytest.mark.slow
@pytest.mark.parametrize(("variable", "dynamic"), [("", ""), ("1", ""), ("64", ""), ("1,1", ""), ("8", "FALSE")])
def test_the_default_threads_are_those_that_torch_would_choose(variable, dynamic):
    """They are part of the identity, so stored runs of a target without torch depend on it."""
    environment = {name: value for name, value in os.environ.items() if not name.endswith("_NUM_THREADS")}
    code = """if True:
        import gc, os
        from benchtrack.instruments.runtimes.base import default_threads
        print(default_threads())
        gc.disable()  # collecting, and tearing down, would be a third of the time
        import torch
        print(torch.get_num_threads(), flush=True)
        os._exit(0)
    """
    environment |= {"OMP_NUM_THREADS": variable} | ({"MKL_DYNAMIC": dynamic} if dynamic else {})
    own, torchs = shell(sys.executable, "-c", code, env=environment).out.split()
    assert own == torchs


def test_each_workers_memory_is_read_once(cli, monkeypatch):
    reads, real = [], Worker.private_bytes
    monkeypatch.setattr(Worker, "private_bytes", lambda worker: reads.append(worker.pid) or real(worker))
    cli.measure("custom", "--target", write("t.py", SLEEPER), "--set", "ms=1,2,3,4,5,6,7,8", *ONCE)
    assert len(reads) == len(set(reads)) == 8


@pytest.mark.slow
def test_the_order_of_turns_is_seeded_and_recorded(cli):
    code = "import time\ndef build(side): return lambda: open('turns', 'a').write(side) and time.sleep(0.02)"
    options = "--target", write("t.py", code), "--set", "side=a,b,c", "--rounds", 2, "--samples", 4, "--warmup", 0
    orders = []
    for seed in (1, 1, 2):
        runs = cli.measure("custom", *options, "--device", "cpu", "--seed", seed)
        starts = {
            at: run["config"]["set.side"] for run in runs for at in itertools.chain(*run["cases"][0]["started_s"])
        }
        orders.append("".join(starts[at] for at in sorted(starts)))
        # Untimed calls come right before a variant's sample.
        called, recorded = (
            [side for side, _ in itertools.groupby(log)] for log in (Path("turns").read_text(), orders[-1])
        )
        assert called == recorded and len(orders[-1]) == 24
        assert 0 < min(starts) < max(starts) < (runs[0]["updated_ms"] - runs[0]["started_ms"]) / 1000
        Path("turns").unlink()
    assert orders[0] == orders[1] != orders[2]


def scripted_bench_with(variants):
    plan = make_plan(CUSTOM, {"target": write("t.py", SLEEPER), "set": variants, "samples": 2, "device": "cpu"})
    launcher = ScriptedLauncher()
    return Bench(Progress(), launcher=launcher, clock=launcher.clock), plan


def test_variants_with_other_threads_run_as_they_would_alone():
    options = {"target": write("t.py", SLEEPER), "set": "ms=10,20", "threads": "1,2", "samples": 3, "device": "cpu"}
    launcher = ScriptedLauncher()
    with Bench(Progress(), launcher=launcher, clock=launcher.clock) as bench:
        runs = bench.add_plan(CUSTOM, make_plan(CUSTOM, options))
        for _ in range(6):
            bench.round(Round(runs))
    assert {(run.settings.threads, run.observed.sampling.method) for run in runs} == {(1, "turns"), (2, "alternating")}
    orders = set()
    for index in range(6):
        starts = sorted((at, run.settings.threads) for run in runs for at in run.cases["default"].started_s[index])
        orders.add(tuple(threads for threads, _ in itertools.groupby(threads for _, threads in starts)))
    assert orders == {(1, 2), (2, 1)}


def test_a_round_that_meets_its_deadline_counts_and_its_limits_end_with_it():
    bench, plan = scripted_bench_with("ms=1000,5000")
    with bench:
        quick, slow = bench.add_plan(CUSTOM, plan)
        bench.round(Round([quick, slow], deadline=bench.clock.monotonic() + 3))
        assert not quick.is_running and not slow.is_running and not quick.observed.measured
        bench.round(Round([quick, slow], limits={quick: TimeLimits(sample=SampleLimit(2, "a test's"))}))
        bench.round(Round([quick, slow], limits={slow: TimeLimits(sample=SampleLimit(2, "a test's"))}))
    assert [timing.hit_deadline for timing in bench.timings] == [True, False, False]
    assert bench.timings[0].total_s == pytest.approx(3) and bench.timings[1].sampling_s == pytest.approx(12)
    assert quick.cases["default"].samples["latency_ms"] == [[], [1000] * 2, [1000] * 2]
    assert slow.cases["default"].reason == "in round 3: a sample took more than 2 s (a test's)"


def test_every_command_measures_through_the_one_loop(cli, monkeypatch):
    scripted_bench.install(monkeypatch)
    rules, run = [], Bench.run
    monkeypatch.setattr(Bench, "run", lambda bench, rule: rules.append(type(rule).__name__) or run(bench, rule))
    write("suite.yaml", "benchmarks: [{workload: custom, target: t.py, rounds: 2}]")
    options = "custom", "--target", "t.py", "--set", "ms=20,40", "--no-track"
    commands = [
        (("run", *options, "--output", "a.json"), "UntilSettled"),
        (("run", *options, "--baseline", "a.json", "--trust-stored-code", "--precision", "5%"), "UntilPrecise"),
        (("compare", "a.json", "--rerun", "--trust-stored-code", "--rounds", 2, "--budget", 9), "UntilBudgetEnds"),
        (("suite", "suite.yaml", "--no-track"), "FixedRounds"),
        (("tune", *options), "Tuner"),
    ]
    for words, rule in commands:
        rules.clear()
        cli(*words)
        assert rules == ([rule] if rule == "Tuner" else [rule, "ScoringRounds", "ProfilerRounds"])


def test_a_run_compares_its_pair_once_for_its_figures_its_page_and_its_report(cli, store, monkeypatch):
    scripted_bench.install(monkeypatch)
    with mock.patch.object(
        type(CUSTOM), "check_outputs", autospec=True, side_effect=type(CUSTOM).check_outputs
    ) as check:
        done = cli("run", "custom", "--target", "t.py", "--set", "ms=20,40", "--rounds", 2, "--report", "r.md")
    assert check.call_count == 1 and "2.00x slower" in done.out


def test_a_bench_takes_variants_that_join_and_leave():
    bench, plan = scripted_bench_with("ms=12,12,48")
    with bench:
        first, leaver = (bench.add(CUSTOM, variant) for variant in plan.variants[:2])
        bench.round(Round([first, leaver]))
        joiner = bench.add(CUSTOM, plan.variants[2])
        bench.round(Round([first, joiner]))
        bench.round(Round([first, joiner]))
    observed = [run.observed for run in bench.runs]
    assert [list(map(len, run.cases[0].samples["latency_ms"])) for run in observed] == [[2, 2, 2], [2], [0, 2, 2]]
    assert [run.rounds for run in observed] == [3, 1, 2] and not any(run.cases[0].metrics for run in observed)

    before = copy.deepcopy(observed)
    derived = analyze(observed).runs
    assert observed == before and analyze(derived).runs == derived
    assert derived[2].speedups["latency_ms"].ratio == pytest.approx(0.25) and set(derived[2].metrics) == {"build_s"}


@given(st.sampled_from(["variant", "case", "method"]), st.sampled_from([None, "a", "b"]), st.sampled_from([None, "a"]))
def test_an_option_that_is_added_later_changes_an_identity_only_by_a_new_value(role, value, implied):
    later = replace(CUSTOM, own_options=(*CUSTOM.own_options, Option("engine", role, "", implied=implied)))
    settings = {"target": "t.py:build", "set.size": None, "device": "cpu", "python": None}
    old, new = (
        identity(CUSTOM, settings, "variant", "case"),
        identity(later, settings | {"engine": value}, "variant", "case"),
    )
    assert (old == new) == (value == implied or role == "method")


# A stream without torch, which plans, searches and presents for itself. ENGINE is an option of its next version.
PLUGIN = """
    import os, time
    from benchtrack.extend import BadInput, Chart, Metric, Option, Resolution, Sample, Session, Table, Unsupported
    from benchtrack.extend import WorkerSpec, Workload, split_words

    class Plain(Session):
        def resolve(self):
            return Resolution(dict.fromkeys(["even", "odd", "never"]))
        def setup(self):
            self.numbers = iter(range(self.context["length"]))
        def sample(self):
            if (number := next(self.numbers, None)) is not None:
                return Sample("odd" if number % 2 else "even", {"wait_ms": self.cost(), "number": number})
        def cost(self):
            return self.settings["level"]
        def finish_stream(self, case):
            if case == "never":
                raise Unsupported("no number is")
            return {}

    class Quick(Plain):
        def cost(self):
            return self.settings["level"] / 2

    class Counting(Workload):
        def variants(self, given):
            if 0 in given.get("level", ()):
                raise BadInput("no zero")
            return self.product(given | {"level": sorted(given["level"])})
        def title(self, settings):
            return {"level": f"level {settings['level']}"}
        def worker(self, settings):
            session = "counting:Quick" if settings.get("engine") == "quick" else self.session
            return WorkerSpec(session, "python", context={"length": 5})
        def add_figures(self, run):
            run.note(f"the last even number is {run.cases[0].samples['number'][0][-1]}")
        def tables(self, runs):
            return [Table(["my own table"], rows=[[run.name] for run in runs])]
        def charts(self, runs):
            return [Chart("mine.png", "mine", "bars", "", "", ["a"], {"one": [1.0]})] if len(runs) > 1 else []

    DEFAULT = open("next").read() if os.path.exists("next") else None
    ENGINE = [Option("engine", "variant", "", default=DEFAULT, implied="plain")] if DEFAULT else []
    OPTIONS = (Option("level", "variant", "", int, split=split_words), *ENGINE)
    METRICS = (Metric("wait_ms", "speed", headline=True),)
    STREAM = {"schedule": "stream", "series": ["number"]}
    COUNTING = Counting("counting", "", OPTIONS, METRICS, "counting:Plain", rounds=2, **STREAM)
"""


@pytest.fixture
def install_plugin(monkeypatch):
    write("site/counting.py", PLUGIN)
    write("site/counting-1.dist-info/METADATA", "Name: counting\nVersion: 1\n")
    write("site/counting-1.dist-info/entry_points.txt", "[benchtrack.workloads]\ncounting = counting:COUNTING\n")
    monkeypatch.syspath_prepend(site := str(Path("site").absolute()))
    monkeypatch.setenv("PYTHONPATH", site, prepend=os.pathsep)

    def forget():
        sys.modules.pop("counting", None)
        registry._installed_or_empty.cache_clear()

    yield forget
    forget()


def test_a_plugin_plans_schedules_and_presents_for_itself(cli, install_plugin):
    assert cli.refusal("run", "counting", "--level", "0") == "error: no zero"
    low, high = cli.measure("counting", "--level", "8,2", saves_pictures=True)
    assert (low["name"], high["metrics"]["wait_speedup"]) == ("level 2", pytest.approx(0.25))
    cases = cases_of(low)
    assert [cases[name]["samples"]["number"] for name in ("even", "odd")] == [[[0, 2, 4]] * 2, [[1, 3]] * 2]
    assert (cases["never"]["status"], set(cases["odd"]["metrics"])) == ("unsupported", {"wait_ms"})
    assert "my own table" in cli.last.out and "the last even number is 4" in cli.last.out
    assert Path("out.artifacts", low["invocation"], "mine.png").exists()


@pytest.mark.parametrize("name", ["limit", "goal"])
def test_a_plugin_cannot_take_an_option_of_the_gate_or_of_tune(cli, install_plugin, name):
    write("site/counting.py", PLUGIN.replace('Option("level"', f'Option("{name}"'))
    assert f"declares --{name}, which is benchtrack's own" in cli("run", "counting", code=3).err


@pytest.mark.parametrize(
    ("sample", "cause"),
    [("dict(wait_ms=1) or (", "should return Sample(case, values)"), ('Sample("od", {}) or (', "did you mean 'odd'")],
)
def test_a_stream_loses_no_sample_silently(cli, install_plugin, sample, cause):
    write("site/counting.py", PLUGIN.replace("return Sample(", f"return {sample}").replace("run.note(", "0 and ("))
    assert cause in cli("run", "counting", "--level", "2", "--no-track", code=3).err


def test_a_case_of_a_stream_without_a_sample_is_not_ok(cli, install_plugin):
    write("site/counting.py", PLUGIN.replace('case == "never"', "False"))
    assert cases_of(cli.measure("counting", "--level", "2")[0])["never"]["status"] == "unsupported"


@pytest.mark.slow
def test_an_option_that_is_added_later_splits_no_history(cli, store, install_plugin):
    cli("run", "counting", "--level", "2,8", "--tag", "base", "--output", "old.json")
    write("suite.yaml", "benchmarks: [{workload: counting, level: 2}]")
    cli("suite", "suite.yaml", "--no-track")
    write("next", "plain")
    install_plugin()
    assert "0 of 1 benchmark to measure" in cli("suite", "suite.yaml", "--no-track", "--resume").err

    write("next", "quick")
    install_plugin()
    cli("run", "counting", "--level", "8", "--engine", "plain", "--output", "new.json")
    (new,), old = runs_in("new.json"), runs_in("old.json")[1]
    assert new["settings_id"] == old["settings_id"] and "--engine=plain" in new["command"]
    for more in ((), ("--rerun",)):
        (found,) = cli("compare", new["run_id"], "--baseline", "base", "--format", "json", *more).json()["comparisons"]
        assert (found["rows"][0]["baseline"], found["rows"][0]["ratio"], found["differences"]) == (8, 1, {})
    cli("run", "counting", "--level", "2", "--output", "new.json")
    (found,) = cli("compare", runs_in("new.json")[0]["run_id"], "--baseline", "base", "--format", "json").json()[
        "comparisons"
    ]
    assert found["differences"] == {"config.engine": ["plain", "quick"]}


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_typed_settings_of_a_workload_are_its_options(name):
    workload = find_workload(name)
    typed = typing.get_type_hints(type(workload).title)["settings"]
    own = set() if typed.__name__ == "ModelSettings" else vars(typed).get("__annotations__", {}).keys()
    assert own <= {option.name for option in workload.options}


def test_the_core_knows_no_workload_and_no_metric():
    names = {*BUILT_IN} - {"profile", "serve"}  # also what the profiler gives, and what a worker does
    for workload in map(find_workload, BUILT_IN):
        names |= {metric.name for metric in (*workload.metrics, *workload.compared_metrics) if "_" in metric.name}
    names |= {"perplexity", "decisions", "top1"}
    names -= {"cache_mib"}  # also a field of every run's ceilings
    pattern = re.compile(rf"\b({'|'.join(names)})\b")
    packages = [PROJECT / "src/benchtrack" / package for package in ("runner", "worker", "analysis", "results")]
    files = [file for package in packages for file in package.glob("*.py") if file.name != "codec.py"]
    assert (
        len(files) > 20 and {(file.name, word) for file in files for word in pattern.findall(file.read_text())} == set()
    )
