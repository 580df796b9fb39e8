"""`benchtrack bisect`: its search on made-up runs, and the command on real repositories."""

import contextlib
import json
import math
import random
import runpy
import signal
from pathlib import Path
from unittest import mock

import pytest
import scripted_bench
from forked_command import ForkedCommand
from repos import BENCH, begin, commit, git, snapshot, work
from scripted_bench import Call
from support import TWICE, all_runs, made_up, runs_in, together, wait_for, write

from benchtrack.analysis.bisection import DoesNotRun, Search
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.spec.gate import Gate
from benchtrack.tracking.recording import Recording

COMMITS = 32
QUICK = ("custom", "--target", "bench.py", *TWICE)


def search(costs, broken=(), noise=0.01, seed=0, cases=("default",)):
    """`costs` has the factor by which a commit slows the last case. Gives the verdict and the steps."""
    steps = []

    def run_at(place, rounds):
        name = f"{place} in step {len(steps)}"
        run = made_up(name, noise=noise, rounds=rounds, seed=seed, cases=cases, stopped="open")
        factor = math.prod(cost for at, cost in costs.items() if at <= place)
        last = run.cases[-1]
        last.metrics["latency_ms"] *= factor
        last.samples["latency_ms"] = [[ms * factor for ms in samples] for samples in last.samples["latency_ms"]]
        return run

    def measure(purpose, places, is_answered, middle=None):
        steps.append((purpose.value, *places))
        if not set(places).isdisjoint(broken):
            raise DoesNotRun("it does not import")
        for rounds in (4, 6, 10, 20):
            if is_answered(runs := together(*(run_at(place, rounds) for place in places))):
                break
        return runs

    return Search(COMMITS, measure, Gate()).run(), steps


def ranges(verdict):
    return [(culprit.good, culprit.bad) for culprit in verdict.culprits]


@pytest.mark.parametrize("slow", [1, 2, 13, 30, 31])
def test_one_slow_commit_is_named_after_fresh_rounds_against_its_parent(slow):
    verdict, steps = search({slow: 1.1}, seed=slow)
    assert ranges(verdict) == [(slow - 1, slow)] and verdict.culprits[0].row.ratio == pytest.approx(1 / 1.1, rel=0.03)
    assert steps[0] == ("ends", 0, 31) and steps[-1] == ("confirming", slow - 1, slow) and len(steps) <= 7


def test_noise_names_no_commit():
    assert not any(search({}, noise=0.08, seed=seed)[0].culprits for seed in range(40))


def test_two_slow_commits_are_found_among_some_that_do_not_run():
    for seed in range(5):
        first, second = sorted(random.Random(seed).sample([2, 5, 11, 19, 21, 27], 2))
        verdict, _ = search({first: 1.1, second: 1.1}, broken={7, 15, 16}, seed=seed)
        assert ranges(verdict) == [(first - 1, first), (second - 1, second)] and {15, 16} <= verdict.skipped.keys()


def test_a_culprit_beside_commits_that_do_not_run_is_a_range():
    assert ranges(search({12: 1.2}, broken={11, 12})[0]) == [(10, 13)]


def test_a_creep_is_never_blamed_on_one_commit():
    verdict, _ = search(dict.fromkeys(range(1, COMMITS), 1.004), noise=0.003)
    assert verdict.culprits and all(bad - good > 3 for good, bad in ranges(verdict))


def test_what_the_named_commit_does_not_explain_is_told():
    verdict, _ = search({3: 1.3, 6: 1.015, 12: 1.015, 20: 1.015}, noise=0.001)
    assert (2, 3) in ranges(verdict) and verdict.unexplained_ratio(0.02) < 0.98
    assert search({3: 1.3})[0].unexplained_ratio(0.02) is None


def test_one_slow_case_among_many_is_followed():
    verdict, _ = search({9: 1.2}, noise=0.002, cases=[f"n={n}" for n in range(20)])
    assert ranges(verdict) == [(8, 9)] and verdict.ends.case == "n=19"


def test_a_slowdown_that_was_taken_back_is_nothing():
    verdict, steps = search({5: 1.2, 9: 1 / 1.2}, noise=0.002)
    assert not verdict.culprits and verdict.ends.verdict == "same" and len(steps) == 1


@pytest.mark.parametrize("passing", [3, 1 / 2])
def test_a_change_that_was_taken_back_is_not_blamed_and_hides_nothing(passing):
    verdict, _ = search({8: passing, 20: 1 / passing, 27: 1.5})
    assert ranges(verdict) == [(26, 27)] and [(one.bad, other.bad) for one, other in verdict.reverted] == [(8, 20)]


def test_a_gain_of_another_size_is_told_beside_the_loss():
    verdict, _ = search({8: 2, 20: 1 / 1.3})
    assert ranges(verdict) == [(7, 8)] and [gain.bad for gain in verdict.gains] == [20]
    assert verdict.unexplained_ratio(0.02) is None


@pytest.fixture
def line(monkeypatch):
    """Nine commits. The sixth lowers the metric `version`, and the fifth does not import."""
    begin(monkeypatch)
    commits = [commit("first", {"bench.py": BENCH, "lib/__init__.py": "", "lib/work.py": work(version=10)})]
    texts = [work(version=10)] * 3 + ["import nowhere", work(version=10)] + [work(version=5)] * 3
    return commits + [commit(f"change [b]{n}", {"lib/work.py": text}) for n, text in enumerate(texts, start=1)]


def version_at_commit(at):
    return Call(50, metrics={"version": runpy.run_path(str(at.folder / "lib/work.py"))["VERSION"]})


@pytest.fixture
def scripted(line, monkeypatch, tmp_path):
    """The commits are really checked out, and scripted workers read their `version`."""
    with contextlib.chdir(tmp_path):
        return scripted_bench.install(monkeypatch, version_at_commit)


def test_a_slowdown_is_followed_until_each_step_has_its_answer(cli, line, scripted):
    scripted.script = lambda at: 500 / version_at_commit(at).metrics["version"] * (1 + 0.02 * (-1) ** at.round)
    found = cli("bisect", line[0], "main", *QUICK[:3], "--no-track", "--format=json").json()
    assert [(one["commit"], one["ratio"]) for one in found["commits"]] == [(line[6], pytest.approx(0.5))]
    steps = [runs_in(file) for file in Path(".benchtrack").glob("*-bisect-*/*.json")]
    whole = [run for runs in steps if all(run["rounds"] for run in runs) for run in runs]
    assert {(run["stopped"], run["rounds"]) for run in whole} == {("settled", 4)}


TOO_SLOW = 10**6


@pytest.fixture
def bisect_times(cli, monkeypatch, tmp_path):
    """Bisects commits whose last case takes these milliseconds, with a --timeout of 3 s. Negative ones fail."""

    def script(at, n=2):
        ms = int((at.folder / "ms").read_text()) if n == 2 else 50
        if ms < 0:
            raise StepFailed("oom", "out of memory")
        return Call(ms * (1 + 0.002 * (-1) ** at.round), mib=ms)

    def bisect(times, *words, code=0):
        begin(monkeypatch)
        commits = [commit(str(n), {"bench.py": BENCH, "ms": str(ms), "n": str(n)}) for n, ms in enumerate(times)]
        words = words if "--format=table" in words else (*words, "--format=json")
        return cli("bisect", commits[0], "main", *QUICK[:3], "--timeout=3", "--no-track", *words, code=code)

    scripted_bench.install(monkeypatch, script)
    return bisect


@pytest.mark.parametrize(
    ("times", "words", "culprits"),
    [
        ([50, 50, 50, TOO_SLOW, TOO_SLOW, TOO_SLOW], [], ["3"]),
        ([50, 70, 70, 70, TOO_SLOW], [], ["1", "4"]),  # the loss before it is still measured to its end
        ([50, TOO_SLOW, TOO_SLOW, 100, 100], [], ["1"]),  # it was mended only in part
        ([50, TOO_SLOW, TOO_SLOW, 50, 70], [], ["4"]),  # it was taken back
        ([50, 50, TOO_SLOW, TOO_SLOW], ["--cases=n=1,2"], ["2"]),
        ([50, 50, -1, -1], ["--metric=peak_memory_mib"], ["2"]),
        ([50, 50, -1, 70], [], ["2", "3"]),  # lack of memory says nothing of speed, so that commit is skipped
        ([TOO_SLOW, 50], [], []),
    ],
)
def test_a_commit_beyond_the_limit_is_worse_than_any_figure(bisect_times, times, words, culprits):
    found = bisect_times(times, *words).json()
    assert [one["subject"] for one in found["commits"]] == culprits
    assert found["verdict"] == ("worse" if culprits else "better")
    assert len(found["skipped"]) == (-1 in times and not words)


def test_the_headline_names_the_timeout(bisect_times):
    said = bisect_times([50, TOO_SLOW], "--format=table").out
    assert "made latency_ms worse: it was 49.9, and now a sample took more than 3 s (--timeout)" in " ".join(
        said.split()
    )


def test_ends_that_both_time_out_cannot_be_searched(bisect_times):
    assert "does not run: a sample took more than 3 s" in bisect_times([TOO_SLOW] * 2, code=3).err


def test_a_case_that_fails_at_the_end_is_not_called_the_same(bisect_times):
    said = bisect_times([50, -1], "--cases=n=1,2", "--format=table").out
    assert "nothing that still runs got worse" in said and "no longer runs n2" in said


def test_the_commit_that_brought_rare_slow_calls_is_named(cli, line, scripted):
    scripted.script = lambda at: 420 if at.call % 20 == 19 and version_at_commit(at).metrics["version"] < 10 else 20
    (named,) = cli("bisect", line[5], line[8], *QUICK[:3], "--no-track", "--format=json").json()["commits"]
    assert (named["commit"], named["ratio"]) == (line[6], pytest.approx(0.55, abs=0.1))


def test_the_commit_that_lowered_a_quality_is_named_in_one_parent_run(cli, line, store, scripted):
    cli("run", *QUICK, "--tag", "base")
    before = snapshot()
    found = cli("bisect", line[0], "main", *QUICK, "--metric", "version", "--format", "json").json()
    (named,) = found["commits"]
    assert (named["commit"], named["subject"], named["ratio"]) == (line[6], "change [b]6", pytest.approx(0.5))
    assert [one["commit"] for one in found["skipped"]] == [line[4]] and "nowhere" in found["skipped"][0]["reason"]
    assert snapshot() == before and not [path for path in Path(".benchtrack").iterdir() if path.is_dir()]

    base, parent = (run for run in all_runs(store) if "mlflow.parentRunId" not in run.data.tags)
    assert parent.info.run_id == found["run_id"] and parent.info.status == "FINISHED"
    assert line[6][:8] in parent.data.tags["mlflow.note.content"]
    # Its steps are old code: no candidates, no history, and no newest run.
    assert "nothing to compare" in cli("compare", "--baseline", "base", code=3).err
    assert [point["run_id"] for point in cli("history", "--format", "json").json()["points"]] == [base.info.run_id]
    assert base.info.run_id[:8] in cli("tag", "newest").out


def test_the_table_says_what_is_true(cli, line, scripted):
    quality = (*QUICK, "--metric", "version", "--no-track")
    assert f'{line[6][:8]} "change [b]6" made version worse: -50%' in cli("bisect", line[5], line[7], *quality).out
    assert "nothing got worse" in cli("bisect", line[6], line[8], *quality).out
    page = cli("bisect", line[5], line[6], *quality, "--format", "html").out
    assert "<table" in page and "made version worse" in page
    assert cli("bisect", line[0], line[3], *quality, "--format", "json").json()["commits"] == []
    assert f"{line[4][:8]} does not run" in cli("bisect", line[4], "main", *quality, code=3).err

    hidden = commit("unfinished", {"lib/work.py": "def ("}), commit("mended", {"lib/work.py": work(version=1)})
    found = cli("bisect", line[8], "main", *quality, "--format", "json").json()
    assert [(one["commit"], one["range"]) for one in found["commits"]] == [
        (one, f"{line[8]}..{hidden[1]}") for one in hidden
    ]
    assert "cannot be narrowed" in found["notes"][0]


def test_commits_that_give_no_function_or_another_output_are_skipped(cli, monkeypatch):
    begin(monkeypatch)
    returned = "{{'run': lambda: {}, 'evaluate': lambda: {{'version': {}}}}}".format
    texts = [returned(1, 10), returned(1, 10), "7", returned(2, 1), returned(1, 10), returned(1, 5)]
    commits = [commit(str(n), {"bench.py": f"def build(): return {text}"}) for n, text in enumerate(texts)]
    found = cli("bisect", commits[0], "main", *QUICK, "--metric=version", "--no-track", "--format=json").json()
    assert [one["commit"] for one in found["commits"]] == [commits[5]]
    no_function, other_output = (one["reason"] for one in found["skipped"])
    assert (
        no_function.startswith("--target: ")
        and "return the function to time" in no_function
        and "its output differs" in other_output
    )
    assert "the benchmark itself may be what changed" in found["notes"][0]


def test_memory_is_searched_along_first_parents(cli, monkeypatch):
    scripted_bench.install(monkeypatch, lambda at: Call(50, mib=int((at.folder / "mib").read_text())))
    begin(monkeypatch)
    first = commit("first", {"bench.py": BENCH, "mib": "20"})
    git("switch", "--quiet", "--create", "side")
    commit("hungry", {"mib": "80"})
    git("switch", "--quiet", "main")
    commit("other", {"other.txt": ""})
    git("merge", "--quiet", "--no-ff", "--message", "the merge", "side")
    commit("last")
    words = "--metric", "peak_memory_mib", "--rounds", "4", *TWICE[2:], "--no-track", "--format", "json"
    (named,) = cli("bisect", first, "main", *QUICK[:3], *words).json()["commits"]
    assert named["subject"] == "the merge" and named["after"] - named["before"] == pytest.approx(60)


@pytest.mark.parametrize(("stop", "good"), [(signal.SIGINT, 5), (signal.SIGKILL, 0)])
def test_an_interrupted_search_resumes_in_the_same_run(cli, line, store, tmp_path, monkeypatch, stop, good):
    waiting = f"""
        import time
        from lib import work

        def build():
            if "{line[6][:12]}" in work.__file__:
                open("{tmp_path}/waiting", "w")
                time.sleep(100)
            return {{"run": work.run, "evaluate": lambda: {{"version": work.VERSION}}}}
    """
    write("waiting.py", waiting)
    words = (
        "bisect",
        line[good],
        "main",
        "custom",
        "--target",
        "waiting.py",
        *TWICE,
        "--metric=version",
        "--format=json",
    )
    with ForkedCommand(*words) as process:
        wait_for((tmp_path / "waiting").exists)
        process.send_signal(stop)
    assert process.returncode == (130 if stop == signal.SIGINT else -stop)
    scripted_bench.install(monkeypatch, version_at_commit)
    done = cli(*words)
    assert "resuming" in done.err and "the ends" not in done.err
    assert [one["commit"] for one in json.loads(done.out)["commits"]] == [line[6]]
    runs = all_runs(store)
    assert [run.info.status for run in runs if "mlflow.parentRunId" not in run.data.tags] == ["FINISHED"]
    assert "RUNNING" not in {run.info.status for run in runs}


def test_under_mlflow_run_the_search_has_a_run_of_its_own_below_the_projects(cli, line, store, scripted, monkeypatch):
    """MLflow passes a project its run in MLFLOW_RUN_ID. Only an entry point of this name could be taken over."""
    project = store.create_run(store.create_experiment("mine"), tags={"mlflow.project.entryPoint": "bisect"}).info
    monkeypatch.setenv("MLFLOW_RUN_ID", project.run_id)
    found = cli("bisect", line[5], line[6], *QUICK, "--metric", "version", "--format", "json").json()
    search, untouched = store.get_run(found["run_id"]), store.get_run(project.run_id)
    assert (search.info.status, search.info.experiment_id) == ("FINISHED", project.experiment_id)
    assert search.data.tags["mlflow.parentRunId"] == project.run_id
    assert untouched.info.status == "RUNNING" and not any(key.startswith("benchtrack") for key in untouched.data.tags)


def statuses(store):
    """Of the bisection's own run, and of the runs of its first step."""
    (parent,) = (run for run in all_runs(store) if "mlflow.parentRunId" not in run.data.tags)
    ends = [run for run in all_runs(store) if run.data.tags.get("benchtrack.result_file", "").count("/ends-")]
    return parent.info.status, [(run.info.status, bool(run.data.metrics)) for run in ends if run.data.params]


def test_a_signal_while_a_step_is_recorded_stops_the_search(cli, line, store, scripted, monkeypatch):
    complete, steps = Recording.complete, []

    def signalled(*arguments):
        steps.append(signal.raise_signal(signal.SIGTERM))
        complete(*arguments)

    monkeypatch.setattr(Recording, "complete", signalled)
    assert "resumes" in cli("bisect", line[0], "main", *QUICK, "--metric", "version", code=143).err
    parent, ends = statuses(store)
    assert (len(steps), parent, [status for status, _ in ends]) == (1, "KILLED", ["FINISHED"] * 3)


def test_a_crash_fails_the_search_and_resuming_uploads_the_step_that_it_had_finished(cli, line, store, scripted):
    words = "bisect", line[5], line[6], *QUICK, "--metric", "version"
    with mock.patch.object(Recording, "complete", side_effect=ZeroDivisionError):
        assert "a fault in benchtrack" in cli(*words, code=3).err
    assert statuses(store) == ("FAILED", [])
    assert "the ends" not in cli(*words).err
    parent, ends = statuses(store)
    assert (parent, sorted(ends)) == ("FINISHED", [("FINISHED", False), ("FINISHED", True), ("FINISHED", True)])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("main HEAD~2 custom --target bench.py", "GOOD is the older commit"),
        ("nowhere main custom --target bench.py", "no commit, branch or tag 'nowhere'"),
        ("HEAD~2 main custom --target bench.py --threads 1,2", "one variant"),
        ("HEAD~2 main custom --target bench.py --rounds 1", "one round gives no verdict"),
        ("HEAD~2 main custom --target bench.py --git-ref main", "--git-ref"),
        ("HEAD~2 main custom --target bench.py --metric version,peak_memory_mib", "one metric"),
        ("HEAD~2 main profile", "needs --target"),
        ("HEAD~2 main inference", "runs no code of yours"),
    ],
)
def test_refusals(cli, line, words, message):
    assert message in cli.refusal("bisect", *words.split())


def test_a_mistyped_metric_is_named(cli, line, scripted):
    assert (
        "did you mean 'version'"
        in cli("bisect", "HEAD~1", "main", *QUICK, "--metric=versoin", "--no-track", code=2).err
    )
