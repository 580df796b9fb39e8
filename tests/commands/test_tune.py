"""`tune`: its decisions with scripted workers, and its signals, code and search with real ones."""

import io
import json
import platform
import random
import runpy
import shlex
import shutil
import signal
import textwrap
from pathlib import Path

import pytest
import scripted_bench
from forked_command import ForkedCommand
from hypothesis import given
from hypothesis import strategies as st
from scripted_bench import FOREVER, Call
from support import BIN, PROJECT, all_runs, made_up, runs_in, shell, together, wait_for, write

import benchtrack
from benchtrack import protocol
from benchtrack.analysis.race import Race
from benchtrack.instruments.interference.counters import InterferenceCounters
from benchtrack.results.roofline import Work
from benchtrack.runner.bench import Bench
from benchtrack.runner.candidates import Candidates
from benchtrack.runner.progress import Progress
from benchtrack.runner.turns import CannotShare, Turns
from benchtrack.spec.gate import Gate
from benchtrack.spec.plan import make_plan
from benchtrack.spec.workload import SearchStage
from benchtrack.stats import sequential
from benchtrack.workloads.registry import find_workload

# For real workers. Its clock is its own, which makes every time exact.
KNOWN = """
    import time
    from benchtrack.instruments.runtimes.base import Runtime

    clock = [0.0]
    Runtime.now = lambda self: clock[0]

    def build(ms, late=None):
        with open(f"rounds-{ms}", "a+") as file:
            rounds = file.tell() + file.write(".")
        if late == "hangs" and rounds > 2:
            open("late", "w")
            time.sleep(600)

        def run():
            clock[0] += ms
            return 1.0

        return run
"""
CPU = {"device": "cpu", "threads": 1}


def known(at, ms, mib=0, answer=1.0, lucky=None, late=None):
    """`lucky` is its time in its first round."""
    if late == "samples":
        return FOREVER
    return Call(lucky if lucky and at.round == 1 else ms, mib, answer)


def going_wrong(at, late=None, **others):
    """`late` is what goes wrong after its second round, or in its first."""
    if late == "at once" or (late == "fails" and at.round > 2):
        raise ValueError("it broke")
    if late == "slowly":
        return 10_000
    return FOREVER if late == "builds" or (late == "hangs" and at.round > 2) else 0


@pytest.fixture
def launcher(monkeypatch):
    return scripted_bench.install(monkeypatch, known, set_up=going_wrong)


@pytest.fixture
def tune(launcher, monkeypatch):
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *given, **named: None)  # which is most of the time

    def search(*variants, **options):
        options = {"no_track": True, "output": "out.json", **CPU, **options}
        return benchtrack.tune("custom", target="t.py", variant=list(variants), **options)

    return search


def outcomes():
    return {run["config"]["set.ms"]: (run["tuned"]["outcome"], run["rounds"]) for run in runs_in("out.json")}


def headline(found):
    return found.to_dict()["summary"]


def reason_of(ms):
    return next(run["tuned"]["reason"] for run in runs_in("out.json") if run["config"]["set.ms"] == ms)


def test_it_drops_races_confirms_and_records(cli, store, launcher):
    variants = "ms=300", "ms=200,201,230,600", "ms=100;mib=80", "ms=101;answer=2.0"
    options = "--variant", "|".join(variants), "--limit", "peak_memory_mib<=40", "--output", "out.json"
    done = cli("tune", "custom", "--target", "t.py", *options, "--device", "cpu", "--threads", 1)
    found = outcomes()
    assert done.out.startswith("ms=200 is the fastest within your limits: 1.50x faster than the baseline [1.50, 1.50]")
    assert [found[ms] for ms in (600, 100, 101)] == [("behind", 1), ("ruled out", 1), ("ruled out", 1)]
    assert found[201][0] == "tie" and found[230][0] == "behind" and found[201][1] >= found[230][1]
    assert "peak_memory_mib<=40 is not met: it is 80" in reason_of(100) and "output differs" in reason_of(101)
    assert "3.00x slower than ms=200" in reason_of(600) and reason_of(600) in done.out

    (parent,) = [run for run in all_runs(store) if "mlflow.parentRunId" not in run.data.tags]
    assert len(all_runs(store)) == 8 and parent.data.tags["mlflow.note.content"].startswith("### ms=200 is the fastest")
    (winner,) = [run for run in all_runs(store) if run.info.run_name == "ms=200"]
    assert "rounds of 10 samples" in winner.data.tags["mlflow.note.content"]  # not the 4 of its first round
    assert "trade-off.png" in {file.path for file in store.list_artifacts(parent.info.run_id)}
    later = cli("compare", parent.info.run_id, "--format", "json").json()
    assert later["best"] == later["ranking"][0]["name"] == "ms=200" and later["summary"] == done.out.splitlines()[0]
    assert [one["within_limits"] for one in later["ranking"]] == [True] * 5 + [False] * 2
    assert (
        cli("compare", parent.info.run_id, "--format", "json", "--limit", "latency_ms>=220", code=1).json()["best"]
        != "ms=200"
    )

    command = next(line for line in done.out.splitlines() if line.startswith("    benchtrack run"))
    assert [run["config"]["set.ms"] for run in cli.measure(*shlex.split(command)[2:], "--rounds", 2)] == [300, 200]
    assert "1.50x faster" in cli.last.out
    assert "<table" in cli("compare", parent.info.run_id, "--format", "html").out


def test_the_command_of_the_search_repeats_it(cli, tune):
    options = {"goal": "peak_memory_mib", "limit": "latency_ms<=500", "budget": "200s", "seed": 3, "margin": "5%"}
    found = tune("ms=100;mib=60", "ms=200;mib=20", "ms=900;mib=5", **options)
    command = runs_in("out.json")[0]["tuned"]["command"]
    assert command in repr(found) and "--budget=200" in command
    again = cli(*shlex.split(command)[1:], "--no-track", "--output=again.json", "--format=json").json()
    assert again["summary"] == headline(found)
    for key in ("settings", "tuned"):
        assert [run[key] for run in runs_in("again.json")] == [run[key] for run in runs_in("out.json")]


def test_the_speedup_is_from_fresh_rounds_alone(tune):
    found = tune("ms=300", "ms=250;lucky=100")
    (row,) = [row for row in found.to_dict()["comparisons"][0]["rows"] if row["metric"] == "latency_ms"]
    assert (found.best, row["ratio"], row["low"], row["candidate"]) == (
        "ms=250 lucky=100",
        *map(pytest.approx, (1.2, 1.2, 250)),
    )


def test_a_lucky_leader_is_no_winner(tune):
    found = tune("ms=300", "ms=301;lucky=100")
    assert (found.best, found.exit_code) == ("ms=300", 0) and repr(found).startswith("Nothing beats the baseline")
    assert outcomes()[301][0] == "tie" and "in fresh rounds" in reason_of(301)


def test_a_leader_that_fails_late_makes_way(tune):
    assert tune("ms=300", "ms=100;late=fails", "ms=200").best == "ms=200"
    assert outcomes()[100][0] == "ruled out" and "it broke" in reason_of(100)


@pytest.mark.parametrize("limit", [None, "output_error<=0.01"])
def test_a_variant_stands_in_for_a_baseline_that_fails(tune, limit):
    found = tune(*(f"ms={ms};late=at once" for ms in (1, 2, 3)), "ms=400", "ms=100;answer=2", "ms=200", limit=limit)
    assert repr(found).startswith("ms=200 is the fastest within your limits: 2.00x faster than ms=400 [2.00, 2.00]")
    assert outcomes()[200] == ("best", 4) and "set.ms=400" in found.command and "the baseline fails, so" in repr(found)


def test_a_wrong_output_does_not_stand_in_for_a_baseline_that_fails_late(tune):
    found = tune("ms=400;late=fails", "ms=100;answer=2", "ms=200", "ms=300")
    assert found.best == "ms=200" and outcomes()[100][0] == "ruled out"
    assert "differs" not in headline(found)


def test_a_variant_that_takes_too_long_to_build_costs_no_other_its_round(tune):
    assert tune("ms=300", "ms=50;late=builds", "ms=200", budget="100s").best == "ms=200"
    assert "its first round took over" in reason_of(50)


def test_a_later_limit_replaces_that_on_its_metric_and_no_other(cli, tune):
    assert (
        tune("ms=200;mib=50", "ms=300;mib=10", "ms=100;mib=80", "ms=50;answer=2", limit="peak_memory_mib<=30").best
        == "ms=300 mib=10"
    )
    later = cli("compare", "out.json", "--limit", "peak_memory_mib<=100", "--format", "json").json()
    assert [one["name"] for one in later["ranking"] if not one["within_limits"]] == ["ms=50 answer=2"]
    assert "ms=300" not in later["summary"] and later["ranking"][0]["name"] == "ms=100 mib=80"


@pytest.mark.slow
def test_the_printed_code_has_no_secret_and_is_not_masked(monkeypatch):
    monkeypatch.setenv("MY_KEY", "swordfish")
    target = write("k.py", "def build(n, api_key): return lambda: len(api_key)")
    options = {"set": {"n": [1, 2]}, "set_env": "api_key=MY_KEY", "goal": "peak_memory_mib", "no_track": True}
    printed = repr(found := benchtrack.tune("custom", target=target, samples=1, warmup=0, **options, **CPU))
    assert [file.read_text() for file in Path(".benchtrack").rglob("load_best.py")] == [found.loading_code]
    code = textwrap.dedent(printed.partition("To load it:")[2].partition("To repeat the search:")[0])
    assert "swordfish" not in printed and shell(BIN / "python", "-c", f"{code}\nprint(built())").out == "9\n"


def test_another_goal_a_baseline_beyond_the_limits_and_no_variant_within(tune):
    found = tune("ms=100;mib=60", "ms=200;mib=20", "ms=900;mib=5", goal="peak_memory_mib", limit="latency_ms<=500")
    assert found.best == "ms=200 mib=20" and "is the best in peak_memory_mib" in repr(found)
    found = tune("ms=100;mib=60", "ms=200;mib=20", limit="peak_memory_mib<=30")
    assert "within your limits: 2.00x slower than the baseline" in repr(found) and "is not met" in reason_of(100)
    found = tune("ms=100;mib=60", "ms=200;mib=20", limit="peak_memory_mib<=3")
    assert (found.best, found.exit_code, found.to_dict()["best"], found.loading_code) == (None, 1, None, None)


def test_a_limit_on_quality_takes_the_place_of_the_cautious_one(tune):
    found = tune("ms=300", "ms=200;answer=1.01", "ms=100;answer=2", limit="output_error<=0.05")
    assert found.best == "ms=200 answer=1.01" and "its output differs from the baseline's" in repr(found)


def test_a_leader_that_hangs_late_costs_only_its_slice(tune, launcher):
    found = tune("ms=300", "ms=100;late=hangs", "ms=200", budget="100s")
    assert launcher.clock.monotonic() < 70 and (found.best, found.error, found.exit_code) == ("ms=200", None, 0)
    assert headline(found).startswith("ms=200 is the fastest so far: 1.50x faster")
    assert headline(found).endswith("; ms=100 hangs ran out of time") and outcomes()[100][0] == "open"


@pytest.mark.parametrize("hangs", [[1], [0], [1, 2], [1, 3, 4], [1, 2, 3, 4, 5]])
@pytest.mark.parametrize("how", ["samples", "builds"])
def test_candidates_that_hang_keep_no_other_from_winning(tune, launcher, hangs, how):
    variants = [f"ms={40 + place};late={how if place in hangs else 'never'}" for place in range(6)]
    found = tune(*variants, "ms=20", budget="60s")
    assert (found.best, found.exit_code) == ("ms=20", 0) and outcomes()[20] == ("best", 4)
    assert launcher.clock.monotonic() < 60 and "ran out of time" in headline(found)


@pytest.mark.parametrize("hangs", [4, 6])
def test_hangs_leave_time_for_a_race_that_the_baseline_leads_at_first(tune, launcher, hangs):
    launcher.script = lambda at, ms, late=None: FOREVER if late else 102 if (ms, at.round) == (80, 1) else ms
    found = tune("ms=100", "ms=80", *(f"ms={ms};late=samples" for ms in range(hangs)), budget="200s")
    assert found.best == "ms=80" and "1.25x faster" in headline(found)


@pytest.mark.parametrize("late", ["at once", "samples"])
def test_a_lone_variant_beside_a_baseline_that_fails_is_no_answer(cli, tune, late):
    found = tune(f"ms=300;late={late}", "ms=200", "ms=100;late=at once", budget="100s")
    assert (found.best, found.exit_code, found.loading_code) == (None, 3, None)
    assert headline(found).startswith("There is no answer, since only ms=200 was measured: the baseline ")
    assert cli("compare", "out.json", "--format=json").json()["summary"] == headline(found)


def test_a_candidate_whose_conversion_hangs_is_named_and_costs_only_its_slice(tune, launcher, monkeypatch):
    answer = scripted_bench.ScriptedWorker._answer

    def converting(worker, request, findings):
        if isinstance(request, protocol.Resolve) and worker._settings["set.ms"] == 10:
            worker._spend(FOREVER)
        return answer(worker, request, findings)

    monkeypatch.setattr(scripted_bench.ScriptedWorker, "_answer", converting)
    found = tune("ms=300", "ms=10", "ms=200", budget="100s")
    assert found.best == "ms=200" and headline(found).endswith("; not tried: ms=10")
    assert "ms=10 could not be tried: preparing it took over 22 s" in repr(found)
    with pytest.raises(benchtrack.WorkFailed, match="no candidate could be tried: ms=10"):
        tune("ms=300", "ms=10", budget="100s")


@pytest.mark.parametrize(
    ("rivals", "options", "cause"),
    [
        (["ms=1;late=samples", "ms=2;late=builds"], {}, "; ms=1 samples and 1 more ran out of time"),
        (["ms=9000"], {"timeout": 1}, ": ms=9000 times out"),
        (["ms=1;late=at once", "ms=2;late=at once"], {"limit": "latency_ms<=5"}, "fails, and 1 more gave no figures"),
    ],
)
def test_without_a_measured_rival_there_is_no_answer(cli, tune, rivals, options, cause):
    found = tune("ms=300", *rivals, budget="100s", **options)
    assert (found.best, found.exit_code, found.loading_code) == (None, 3, None)
    assert headline(found).startswith("There is no answer, since only the baseline") and cause in headline(found)
    assert cli("compare", "out.json", "--format=json").json()["summary"] == headline(found)


def test_what_the_budget_leaves_untried_is_in_the_headline_and_not_recorded(cli, tune, launcher):
    found = tune("ms=1000", *(f"ms={ms}" for ms in range(2000, 2020)), budget="200s")
    baseline, *tried = runs_in("out.json")
    assert found.error is None and 2 <= len(tried) < 20 and all(run["rounds"] for run in tried)
    assert launcher.clock.monotonic() > 160  # of the 180 s that the search has
    untried = f"not tried: ms={2000 + len(tried)} and {19 - len(tried)} more"
    assert headline(found) == f"Nothing was shown to beat the baseline; {untried}"
    assert f"the budget ended before it had tried {20 - len(tried)} variants" in baseline["notes"][0]
    stored = cli("compare", "out.json", "--format=json").json()
    assert stored["summary"] == headline(found) and len(stored["untried"]) == 20 - len(tried)


# These take far longer to build than the first two, so those of one batch leave each other too little time.
CROWDED = "ms=30", "ms=25", *(f"ms={ms};late=slowly" for ms in (*range(40, 48), 10))


def test_the_time_that_confirming_leaves_goes_to_candidates_that_had_too_little(tune, launcher):
    found = tune(*CROWDED, budget="220s")
    assert headline(found).startswith("ms=10 slowly is the fastest: 3.00x faster") and launcher.clock.monotonic() < 200
    assert [run["name"] for run in runs_in("out.json") if run["tuned"]["is_confirmed"]] == ["ms=25", "ms=10 slowly"]
    assert reason_of(25) == "2.50x slower than ms=10 slowly"


def test_a_late_leader_that_cannot_be_confirmed_is_named_beside_the_winner(tune):
    found = tune(*CROWDED, budget="190s")
    assert found.best == "ms=25" and outcomes()[10][0] == "open" and "fastest so far" in headline(found)
    assert headline(found).endswith("; ms=10 slowly is not settled (3.00x faster in a single round), so raise --budget")


def test_what_lost_to_a_lucky_leader_comes_back(tune):
    assert tune("ms=300", "ms=301;lucky=50", "ms=200").best == "ms=200"
    assert tune("ms=300", "ms=250;lucky=50", "ms=200").best == "ms=200"


def test_a_leader_that_falls_back_in_the_race_does_not_end_the_search(tune):
    assert tune("ms=300", "ms=200", "ms=2000;lucky=50", "ms=900").best == "ms=200"


def test_a_slow_spell_is_no_hang_of_the_baseline(tune, launcher):
    launcher.script = lambda at, ms: 4 * ms if (ms, at.round) == (1000, 2) else ms
    assert "ran out of time" not in headline(tune("ms=1000", "ms=500", budget="130s"))


def test_what_lost_in_one_disturbed_round_gets_another(tune, launcher):
    busy = Call(200, signs=InterferenceCounters(180, 180, all_waits_ms=180))
    launcher.script = lambda at, ms: busy if (ms, at.round) == (20, 1) else ms
    assert tune("ms=100", "ms=80", "ms=20", "ms=200").best == "ms=20" and outcomes()[200] == ("behind", 1)


def test_a_candidate_beyond_its_slice_gets_the_time_that_nothing_else_needs(tune):
    found = tune("ms=10", "ms=20;late=slowly", budget="40s")
    assert (headline(found), found.exit_code) == ("Nothing beats the baseline: keep ms=10", 0)


def test_a_candidate_that_fails_has_broken_no_limit(tune):
    assert headline(tune("ms=10", "ms=20", "ms=5;late=at once")) == "Nothing beats the baseline: keep ms=10"


def test_a_budget_that_ends_in_the_first_round_says_so(tune):
    found = tune("ms=5000", "ms=4000", budget="10s")
    assert found.error.exit_code == 3 and "its first round took over 4 s; raise --budget" in str(found.error)


def test_a_settled_search_asks_for_no_more_rounds(tune):
    found = tune("ms=300", "ms=200", "ms=900")
    assert outcomes()[900] == ("behind", 1) and "more rounds" not in json.dumps(found.to_dict())


def test_a_later_candidate_does_not_change_how_the_baseline_was_measured(tune, monkeypatch):
    def set_up(turns, run):
        if len(turns._group) > 2:
            raise CannotShare("three do not fit")
        run.set_up()

    monkeypatch.setattr(Turns, "_set_up", set_up)
    assert tune("ms=300", "ms=400", "ms=500", "ms=200").best == "ms=200"
    assert [run["method"] for run in runs_in("out.json")] == ["alternating"] * 3 + ["turns"]


def test_a_hopeless_candidate_is_cut_off_and_no_worker_gets_other_settings(tune, launcher, monkeypatch):
    stages = [SearchStage([{"threads": 2}]), SearchStage([{"threads": 3}], of_leader=True)]
    monkeypatch.setattr(type(find_workload("custom")), "search", lambda *given: stages)
    launcher.script = lambda at: {1: 1000, 2: 500, 3: 100_000}[at.settings.threads]
    assert tune(threads=None).best == "threads=2"
    assert runs_in("out.json")[2]["cases"][0]["reason"] == "a sample took more than 3 s (5 times the leader's)"
    opened = [request for request in launcher.requests if isinstance(request, protocol.Open)]
    assert {request.settings["timeout"] for request in opened} == {600}


@pytest.mark.slow
def test_a_signal_keeps_the_best_so_far_in_runs_that_are_killed(cli, store):
    options = "--target", write("t.py", KNOWN), "--variant", "ms=300|ms=100;late=hangs|ms=200", "--device", "cpu"
    with ForkedCommand("tune", "custom", *options, "--output", "out.json", "--format", "json") as process:
        wait_for(Path("late").exists)
        shutil.copy("out.json", "as-after-a-kill.json")
        process.send_signal(signal.SIGTERM)
    answer = json.loads(process.out)
    assert (process.returncode, answer["best"]) == (143, "ms=100 hangs") and "not confirmed" in answer["summary"]
    assert outcomes()[100][0] == "best"
    assert [run.info.status for run in all_runs(store)] == ["KILLED"] * 4
    stored = cli("compare", runs_in("out.json")[0]["parent_run_id"], "--format=json").json()
    assert (stored["best"], stored["summary"]) == (answer["best"], answer["summary"])
    killed = cli("compare", "as-after-a-kill.json").out
    assert "unfinished" in killed and "ruled out" not in killed


@pytest.mark.slow
def test_the_entry_point_has_one_parent_run(store):
    words = (
        "workload=custom",
        f"target={write('t.py', KNOWN)}",
        "variant=ms=300|ms=200",
        "device=cpu",
        "samples=1",
        "limit=latency_ms<=400",
    )
    done = shell(BIN / "mlflow", "run", PROJECT, "-e", "tune", *(part for word in words for part in ("-P", word)))
    parent, *children = sorted(all_runs(store), key=lambda run: "mlflow.parentRunId" in run.data.tags)
    assert "ms=200 is the fastest" in done.out and parent.data.tags["mlflow.project.entryPoint"] == "tune"
    assert [child.data.tags["mlflow.parentRunId"] for child in children] == [parent.info.run_id] * 2


@pytest.mark.slow
def test_it_searches_by_itself_under_a_cautious_limit():
    from encoders import save_bert

    options = {"model": save_bert("bert"), "batch_sizes": 1, "seq_lengths": 8, "compile": False, "samples": 1, **CPU}
    found = benchtrack.tune("forward", warmup=0, goal="weights_mib", no_track=True, output="out.json", **options)
    tried = {run["name"]: run["tuned"] for run in runs_in("out.json")}
    assert {"default", "bfloat16", "int8wo", "4bit", "int8 onnxruntime", "onnxruntime"} <= tried.keys()
    assert (
        tried["default"]["limits"] == ["output_error<=0.02"] and "output_error" in tried["int4 onnxruntime"]["reason"]
    )
    assert "bfloat16" in found.best and "output_error<=0.02 (the default, since" in repr(found)
    assert runpy.run_path(str(write("load.py", found.loading_code)))["model"].dtype.itemsize == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["inference", "--goal", "ttft_s"], "did you mean 'ttft_ms'"),
        (["inference", "--goal", "kl_divergence"], "give it as a --limit"),
        (["inference", "--limit", "kl_divergance<=1"], "did you mean 'kl_divergence'"),
        (["inference", "--rounds", "3"], "--rounds"),
        (["custom", "--target", "t.py", "--no-track"], "nothing to choose from"),
    ],
)
def test_refusals(cli, launcher, options, cause):
    assert cause in cli.refusal("tune", *options)


def searched(device="cpu", best=(), emulated=(), workload="inference", bound=None, **words):
    workload = find_workload(workload)
    plan = make_plan(workload, {name: [word] for name, word in words.items()})
    resolved = plan.variants[0].settings | {"device": device, "threads": 4}
    candidates = Candidates(workload, plan, made_up(settings=resolved, environment={"cpu_cores": 8}), emulated)
    foreseen = [variant.name for variant in candidates.remaining([])]
    names = []
    while ready := candidates.ready([name for name in best if name in names]):
        names.append(ready[0].name)
        candidates.remove(ready[0])
        if bound and len(names) == 1:
            candidates.prefer_remedies_for(bound)
    assert len(set(names)) == len(names) and (best or bound or foreseen == names)
    return names


def are_in_order(names, *expected):
    return [name for name in names if name in expected] == list(expected)


def test_the_search_refines_the_leader_and_leaves_what_was_given():
    names = searched(best=["int8 onnxruntime", "float32"])
    refined = "int8 onnxruntime threads=2", "float32 eager", "int8wo", "float32 compile", "int8wo compile"
    assert names[:2] == ["float32", "int8 onnxruntime"] and are_in_order(names, *refined)
    assert searched(engine="onnxruntime", threads="4") == ["int8 onnxruntime", "int4 onnxruntime"]
    assert not [name for name in searched(quant="none", compile="false") if "int" in name or "compile" in name]
    on_a_gpu = searched("cuda:0")
    assert are_in_order(on_a_gpu, "compile", "int8wo", "float8dq compile") and "onnx" not in str(on_a_gpu)


@pytest.mark.parametrize(
    ("device", "bound", "order"),
    [
        ("cpu", "overhead", ["compile", "threads=2", "int8wo"]),
        ("cpu", "memory", ["int8wo", "threads=2", "compile"]),
        ("cpu", "compute", ["threads=2", "int8wo", "compile"]),
        ("cuda:0", "overhead", ["compile", "int8wo", "int8wo compile"]),
        ("cuda:0", "memory", ["int8wo", "int8wo compile", "compile", "float8dq compile"]),
        ("cuda:0", "compute", ["float8dq compile", "compile", "int8wo"]),
    ],
)
def test_the_remedies_for_the_bound_come_first_and_no_candidate_is_lost(device, bound, order):
    names = searched(device, bound=bound)
    plain = searched(device)
    assert are_in_order(names, *order) and sorted(names) == sorted(plain)
    assert device != "cpu" or names[:2] == plain[:2] == ["float32", "int8 onnxruntime"]


@pytest.mark.parametrize(("overhead_share", "first"), [(0.9, "threads=5"), (0.0, "threads=4")])
def test_the_baselines_first_round_orders_the_search(tune, launcher, monkeypatch, overhead_share, first):
    stages = [
        SearchStage([{"threads": 2}, {"threads": 3}]),
        SearchStage([{"threads": 4}], of_leader=True),
        SearchStage([{"threads": 5}], of_leader=True, addresses=["overhead"]),
    ]
    monkeypatch.setattr(type(find_workload("custom")), "search", lambda *given: stages)
    finish_case = scripted_bench.ScriptedWorker._finish_case

    def with_work(worker, findings):
        findings.case_work = {"": Work("latency_ms", "float32", overhead_share=overhead_share)}
        return finish_case(worker, findings)

    monkeypatch.setattr(scripted_bench.ScriptedWorker, "_finish_case", with_work)
    launcher.script = lambda at: 100 * at.settings.threads
    tune(threads=None)
    assert runs_in("out.json")[3]["name"] == first


def test_what_computes_in_an_emulated_dtype_comes_late():
    names = searched(best=["float32"], emulated=["bfloat16"])  # which is the baseline's
    assert names[:2] == ["float32", "int8 onnxruntime"] and are_in_order(names, "float32 compile", "int8wo", "4bit")
    options = {"workload": "forward", "best": ["int8 onnxruntime"]}
    assert searched(**options)[0] == "bfloat16"
    assert are_in_order(searched(emulated=["bfloat16"], **options), "int8 onnxruntime", "4bit", "compile", "bfloat16")


@pytest.mark.slow
@pytest.mark.skipif(platform.machine() != "x86_64", reason="the switch is for x86")
def test_bfloat16_is_emulated_where_torch_is_held_to_avx2(monkeypatch):
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", "AVX2")
    with Bench(Progress()) as bench:
        assert bench.discover_devices("cpu").emulated_dtypes == ["bfloat16"]


@given(st.lists(st.lists(st.floats(-1, 1), min_size=1, max_size=9), min_size=1, max_size=5))
def test_the_highest_plausible_gain_is_above_the_mean(all_gains):
    scatter = sequential.pooled_scatter(all_gains)
    assert scatter > 0 and all(sequential.highest_gain(gains, scatter) > sum(gains) / len(gains) for gains in all_gains)


def test_a_noisy_race_finds_a_variant_near_the_best_in_a_part_of_the_rounds():
    misses, spent = 0, 0
    for seed in range(10):
        costs = random.Random(seed).sample([100 * 1.04**place for place in range(12)], 12)
        whole = together(*(made_up(f"v{place}", ms, 0.03, 40, seed=seed) for place, ms in enumerate(costs)))
        race, rounds = Race(Gate(), "latency_ms"), dict.fromkeys(range(12), 0)
        series = [run.cases[0].samples.pop("latency_ms") for run in whole]
        for index in range(40):
            for position in race.contenders if index else rounds:
                rounds[position] += 1
                whole[position].cases[0].samples["latency_ms"] = series[position][: index + 1]
            race.look(whole)
            if race.is_decided:
                break
        misses, spent = misses + (costs[race.leader] > 103), spent + sum(rounds.values()) / (12 * max(rounds.values()))
    assert misses <= 1 and spent / 10 < 0.7


def test_a_refusal_leaves_an_earlier_result_file_alone(tune):
    write("out.json", "an earlier result")
    with pytest.raises(benchtrack.BadInput, match="nothing to choose from"):
        tune("ms=300")
    assert Path("out.json").read_text() == "an earlier result"


@pytest.mark.slow
def test_a_search_profiles_nothing_even_where_the_workload_does_by_default():
    sizes = {"size": "tiny", "seq_length": 8, "batch_size": 1, "mode": "inference", "num_iters": 1, "margin": "90%"}
    # These are as fast as each other on any CPU. A ratio near the margin would be measured for the whole budget.
    alike = {"attn_implementation": ["sdpa", "eager"]}
    benchtrack.tune("profile", no_track=True, output="out.json", **alike, **sizes, **CPU)
    assert [case["profile"] for run in runs_in("out.json") for case in run["cases"]] == [None, None]


@pytest.mark.parametrize(("form", "has_paths"), [("table", True), ("markdown", False), ("html", False)])
def test_only_the_terminal_gets_this_machines_paths(launcher, form, has_paths):
    tuning = benchtrack.tune("custom", target="t.py", set={"ms": [100, 50]}, no_track=True, output="out.json", **CPU)
    tuning.write(text := io.StringIO(), form)
    assert ("out.json" in text.getvalue()) == has_paths
