"""`benchtrack history`, and the finding of lasting changes."""

import runpy
import shlex
from dataclasses import replace

import numpy as np
import pytest
import scripted_bench
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.figure import Figure
from PIL import Image
from repos import BENCH, begin, commit, work
from scripted_bench import Call
from support import TWICE, made_up, together, upload, write

from benchtrack.analysis.history import BreakFinder, Ended, History, Split
from benchtrack.analysis.series import BEGINNING, find_series, find_series_of_means, moment_of
from benchtrack.report.history import history_picture
from benchtrack.results.result import CaseResult
from benchtrack.stats.change_points import MIN_LASTING_VALUES, find_shifts
from benchtrack.workloads.custom.metrics import LATENCY

NOISES = {
    "normal": lambda random, count: random.normal(0, 0.03, count),
    "spiky": lambda random, count: random.normal(0, 0.02, count) + 0.4 * (random.random(count) < 0.1),
    "two states": lambda random, count: random.normal(0, 0.005, count) + 0.08 * (random.random(count) < 0.35),
}


def shifts(values):
    return find_shifts(np.array(values, dtype=float), 0.02, 0.02)


@pytest.mark.parametrize("kind", NOISES)
def test_flat_series_get_no_change_and_a_step_is_placed(kind):
    random = np.random.default_rng(0)
    assert sum(bool(shifts(NOISES[kind](random, 60))) for _ in range(30)) <= 1
    placed = 0
    for place in range(10, 50, 2):
        found = shifts(NOISES[kind](random, 60) + np.log(1.2) * (np.arange(60) >= place))
        placed += len(found) == 1 and abs(found[0].place - place) <= 2 and not found[0].is_creep
    assert placed >= 18


OUTLIERS = {
    "at the start": {0: 2.2, 1: 2.2},
    "at the end": {25: 2.2, 26: 2.2},
    "fast": {5: -1, 6: -1},
    "scattered": {2: 0.5, 9: 2, 13: 0.9, 22: 1.2},
    "a wild spell": {0: 2.2, 1: 0.7, 2: 1.5, 3: 3},
    "beside the step": {16: 1},
    "as high as the step": {3: 0.14},
}


@pytest.mark.parametrize("kind", OUTLIERS)
def test_outliers_neither_hide_a_step_nor_move_it_nor_change_its_height(kind):
    for seed in range(3):
        values = np.random.default_rng(seed).normal(0, 0.01, 27) + 0.14 * (np.arange(27) >= 17)
        values[list(OUTLIERS[kind])] += list(OUTLIERS[kind].values())
        (step,) = (one for one in find_shifts(values, 0.02, 0.02 / 26) if one.levels(values)[1].value > 0)
        low, high = step.levels(values)[1].bounds(0.999)
        assert 15 <= step.earliest <= 17 == step.latest and 0.1 < low < 0.14 < high < 0.18


def test_two_runs_that_are_twice_as_high_as_the_step_do_not_hide_it_in_a_short_series():
    for seed in range(3):
        values = np.log([1.3, 1.3] + [1] * 6 + [1.15] * 4) + np.random.default_rng(seed).normal(0, 0.01, 12)
        assert [step.place for step in find_shifts(values, 0.02, 0.02 / 5)] == [8]


def test_an_outlier_does_not_turn_a_creep_around():
    values = np.random.default_rng(0).normal(0, 0.005, 30) + 0.01 * np.clip(np.arange(30) - 10, 0, None)
    values[[1, 2]] += 3
    (creep,) = shifts(values)
    assert creep.is_creep and creep.levels(values)[1].value == pytest.approx(0.19, abs=0.02)


def test_a_creep_of_one_percent_a_night_is_one_change():
    for seed in range(5):
        values = NOISES["normal"](np.random.default_rng(seed), 60) + 0.01 * np.clip(np.arange(60) - 25, 0, None)
        (creep,) = shifts(values)
        assert (
            creep.is_creep
            and abs(creep.earliest - 26) <= 7
            and creep.levels(values)[1].value == pytest.approx(0.33, abs=0.06)
        )


def test_a_step_and_a_later_creep_are_told_apart():
    values = np.log([10] * 8 + [12] * 8 + [12 * 1.015**night for night in range(14)])
    step, creep = shifts(values + np.random.default_rng(0).normal(0, 0.01, 30))
    assert (step.place, step.is_creep, creep.is_creep) == (8, False, True) and creep.latest >= 27


@given(st.lists(st.floats(-1e6, 1e6) | st.sampled_from([0, 1]), max_size=25))
def test_shifts_are_in_order_and_within_the_series(values):
    found = shifts(values)
    assert all(np.isfinite(shift.levels(np.array(values, dtype=float))[1].value) for shift in found)
    assert [shift.place for shift in found] == sorted({shift.place for shift in found})
    assert all(0 <= one.start < one.earliest <= one.place <= one.latest < one.end <= len(values) for one in found)
    assert all(MIN_LASTING_VALUES <= one.place <= len(values) - MIN_LASTING_VALUES for one in found if not one.is_creep)


def nights(times, probes=None, name="nightly", seed=0, **fields):
    random, runs = np.random.default_rng(seed), []
    for night, ms in enumerate(times):
        probe = (probes[night] if probes else 10) * random.lognormal(0, 0.01)
        run = made_up(name, ms * random.lognormal(0, 0.01), seed=night, probe=probe, **fields)
        run.environment.git_commit = f"{night:02}" * 20
        runs.append(run)
    return runs


def changes(runs):
    return [change for series in find_series(runs, LATENCY, ["default"], 0.02) for change in series.changes]


def test_what_the_control_probe_had_too_is_the_machines():
    flat, step = [10] * 20, [10] * 10 + [13] * 10
    (series,) = find_series(nights(step, probes=step), LATENCY, ["default"], 0.02)
    assert not series.changes and [shift.place for shift in series.drifts] == [10]
    assert not changes(nights(flat, probes=step))  # work that does not follow the probe
    (change,) = changes(nights([10] * 10 + [15.6] * 10, probes=step))
    assert change.row.verdict == "worse" and change.row.ratio == pytest.approx(1 / 1.2, rel=0.03)


def test_a_step_shows_through_a_machine_that_varies_more():
    machine = list(np.random.default_rng(1).lognormal(2, 0.3, 30))
    (change,) = changes(nights([ms * (1.1 if night >= 17 else 1) for night, ms in enumerate(machine)], probes=machine))
    assert change.shift.place == 17 and change.row.low < 1 / 1.1 < change.row.high < 1


def test_other_hardware_and_other_settings_are_other_series():
    elsewhere = nights([20] * 8, environment={"cpu_model": "another", "probe": "cpu-1"})
    series = find_series([*nights([10] * 8), *elsewhere, *nights([30] * 8, name="big")], LATENCY, ["default"], 0.02)
    assert [len(one.points) for one in series] == [8, 8, 8] and not any(one.changes for one in series)


def test_a_regression_that_was_mended_is_undone():
    assert [(one.row.verdict, one.is_regression) for one in changes(nights([10] * 9 + [13] * 5 + [10] * 9))] == [
        ("worse", False),
        ("better", False),
    ]
    assert [one.is_regression for one in changes(nights([10] * 9 + [15] * 6 + [12] * 9))] == [True, False]


def test_an_outlier_undoes_nothing_and_a_mended_regression_stays_undone():
    worse, better = changes(nights([10] * 12 + [13] * 6 + [40] + [13] * 5 + [12] * 12))
    assert worse.is_regression and better.row.low > 1
    assert [one.is_regression for one in changes(nights(([10] * 9 + [12] * 9) * 2))] == [False, False, True]


def gaps(runs, accepted=BEGINNING):
    """Returns each break as its kind, and whether it has a loss or a failure."""
    cases = list(dict.fromkeys(case.name for run in runs for case in run.cases))
    breaks = BreakFinder(runs, find_series(runs, LATENCY, cases, 0.02), LATENCY, 0.02).breaks_after(accepted)
    return [(type(one), bool(one.loss if isinstance(one, Split) else one.failure)) for one in breaks]


def on(cpu):
    return {"environment": {"cpu_model": cpu, "probe": "cpu-1"}}


SPLITS = {
    "other settings": {"settings_id": "moved"},
    "another name too": {"name": "renamed"},
    "other hardware": on("another"),
    "another method": {"definitions": [replace(LATENCY, method=9)]},
}


@pytest.mark.parametrize("kind", SPLITS)
def test_a_split_hides_no_loss_and_is_no_alarm_without_one(kind):
    assert gaps(runs := [*nights([10] * 7), *nights([14] * 7, **SPLITS[kind])]) == [(Split, True)]
    assert not gaps(runs, accepted=moment_of(runs[7]))
    assert not gaps([*nights([10] * 7), *nights([10] * 7, seed=1, **SPLITS[kind])])


def with_slow_calls(runs, samples=40):
    """Gives the runs a longer last round, in which every twentieth call takes 21 times as long."""
    for run in runs:
        last = run.cases[0].samples["latency_ms"][-1]
        last[:] = [last[0] * (21 if call % 20 == 19 else 1) for call in range(samples)]
    return runs


def with_long_round(runs):
    for run in runs:
        run.cases[0].samples["latency_ms"][-1] *= 14
    return runs


def test_slow_calls_that_begin_fail_the_gate_as_a_series_of_their_own(cli, store):
    runs = nights([10] * 7)
    ids = upload(cli, *with_long_round(runs[:4]), *with_slow_calls(runs[4:]))
    (change,) = cli("history", "--fail-on-regression", "--format=json", code=1).json()["changes"]
    assert (change["metric"], change["run_id"]) == ("latency_mean_ms", ids[4])
    assert change["ratio"] == pytest.approx(49 / 89, rel=0.03)  # 49 calls after the warm-up, and two of them slow
    said = " ".join(cli("history", "--output=history.png").out.split())
    assert "nightly, mean of all calls: 1.8" in said and "latency_mean_ms" in said


def test_the_mean_gets_a_series_only_for_what_slow_calls_have_changed():
    def regressions(runs):
        found = find_series_of_means(find_series(runs, LATENCY, ["default"], 0.02), LATENCY, 0.02)
        return [series.regressions_after() for series in found]

    assert not regressions(with_slow_calls(nights([10] * 6 + [15] * 6)))
    assert not regressions([*nights([10] * 6), *with_slow_calls(nights([10] * 6))])  # short rounds never reached them
    assert regressions([*with_long_round(nights([10] * 6)), *with_slow_calls(nights([10] * 6), samples=20)]) == [1]
    assert regressions([*with_long_round(nights([10] * 6)), *with_slow_calls(nights([8] * 6))]) == [1]
    assert regressions([*with_slow_calls(nights([10] * 6)), *with_long_round(nights([10] * 6))]) == [0]


def test_a_split_hides_no_slow_calls():
    runs = [*with_long_round(nights([10] * 7)), *with_slow_calls(nights([10] * 7, settings_id="moved"))]
    assert gaps(runs) == [(Split, True)]


def test_a_loss_just_before_a_split_and_a_second_split_hide_nothing():
    assert gaps([*nights([10] * 7 + [14] * 2), *nights([14] * 7, settings_id="b")]) == [(Split, True)]
    runs = [*nights([10] * 7), *nights([14], settings_id="b"), *nights([14] * 6, settings_id="c")]
    assert gaps(runs) == [(Split, True)]


def test_an_unrelated_benchmark_that_comes_later_is_no_successor():
    assert gaps([*nights([10] * 6, subject="a/small"), *nights([900] * 6, name="b", subject="a/big")]) == [
        (Ended, False)
    ]
    runs = [*nights([10] * 6), *nights([900] * 6, name="big"), *nights([1400] * 6, name="big", settings_id="b")]
    assert gaps(runs) == [(Ended, False), (Split, True)]


def test_a_slower_machine_that_the_probe_shows_is_no_loss():
    assert not gaps([*nights([10] * 7), *nights([14] * 7, probes=[14] * 7, **on("slower"))])


def in_turns(*makers, count):
    """Returns runs of nights in which each of these is one variant."""
    return [run for night in range(count) for run in together(*(make(night) for make in makers))]


def variant(name, **fields):
    return lambda night: made_up(name, seed=night, **fields)


def test_one_long_series_does_not_excuse_the_others():
    a, b = variant("a"), variant("b")
    assert gaps([*in_turns(a, b, count=6), *in_turns(a, count=1)]) == [(Ended, False)]
    assert gaps([*in_turns(a, b, count=6), *in_turns(a, variant("b", settings_id="new"), count=2)]) == [(Split, False)]
    assert gaps(in_turns(a, lambda night: made_up("b", settings_id=str(night)), count=6)) == [(Split, False)]
    assert not gaps([*in_turns(a, count=6), *in_turns(a, b, count=2)])


def test_a_case_that_went_or_fails_is_a_gap():
    assert gaps([*nights([10] * 7, cases=("a", "b")), *nights([10], cases=("a", "renamed"))]) == [(Ended, False)]
    runs = nights([10] * 7, cases=("a", "b"))
    runs[-1].cases[1] = CaseResult("b", "timeout", "a sample took more than 3 s")
    assert gaps(runs) == [(Ended, True)]
    assert not gaps([*runs, *nights([10], cases=("a", "b"))])


def test_what_merely_was_not_measured_last_has_not_stopped():
    two_jobs = [made_up(name, ms, seed=night) for night in range(7) for name, ms in (("a", 10), ("b", 30))]
    shards = [made_up(cases=[case], seed=night) for night in range(7) for case in "ab"]
    runners = [made_up(ms=10 * cpu, seed=night, **on(str(cpu))) for night, cpu in enumerate([1, 2] * 6 + [3, 2])]
    a_trial = [*nights([5] * 4, name="trial"), *nights([10] * 7)]
    assert not any(map(gaps, (two_jobs, shards, runners, a_trial)))


def test_a_fact_that_older_runs_lack_splits_nothing_unless_it_is_in_doubt():
    def lengths(*cores):
        runs = [made_up(environment={"cpu_model": "a CPU", "cpu_cores": count}) for count in cores]
        return [len(series.points) for series in find_series(runs, LATENCY, ["default"], 0.02)]

    on_both = [made_up(environment={"system": system}) for system in ("Linux", "Windows")]
    assert len(find_series(on_both, LATENCY, ["default"], 0.02)) == 2
    assert lengths(None, None, 8) == [3] and lengths(None, 4, 8) == [1, 1, 1]


def test_the_gate_does_not_pass_over_a_split_or_over_later_runs_without_a_result(cli, store):
    moved = {"settings": {"target": "b.py"}, "config": {"target": "b.py"}, "settings_id": "moved"}
    ids = upload(cli, *nights([10] * 3, config={"target": "a.py"}), *nights([14] * 6, **moved))
    found = cli("history", "--fail-on-regression", "--format=json", code=3).json()
    assert "target went from a.py to b.py, and against the old one it is 1.4" in found["gate"]["summary"]
    assert "but a new series is worse than the one before it" in " ".join(cli("history").out.split())
    cli("tag", "accepted", ids[4])
    gate = "history", "--fail-on-regression", "--baseline=accepted", "--format=json"
    cli(*gate)
    upload(cli, made_up("nightly", state="interrupted", **moved))
    upload(cli, *nights([10], name="another job"))
    assert "was interrupted" in cli(*gate, code=3).json()["gate"]["summary"]
    upload(cli, *nights([14], **moved))
    cli(*gate)
    cli("run", "custom", "--target", write("b.py", "import nowhere"), code=2)
    assert "failed before it measured anything" in cli(*gate, code=3).json()["gate"]["summary"]


def test_each_series_has_an_axis_that_its_step_fills_and_the_baseline_is_on_its_run():
    runs = [*nights([90, 90] + [10] * 8 + [11.5] * 6), *nights([900] * 8, name="big")]
    runs[4].run_id = "tagged"
    series = find_series(runs, LATENCY, ["default"], 0.02)
    (split,) = BreakFinder(runs, series, LATENCY, 0.02).breaks_after(BEGINNING)
    history = History("custom", LATENCY, "default", series, {"tagged": ["v1"]}, [split], [])
    history_picture(history).draw(figure := Figure())
    stepped, flat = figure.axes
    bottom, top = stepped.get_ylim()
    assert bottom < 10 and 11.5 < top < bottom + 3 and flat.get_ylim()[0] > 800
    lines = {line.get_label(): line for line in stepped.lines}
    assert lines["baseline: v1"].get_xdata()[0] == stepped.lines[0].get_xdata()[4]
    assert [float(text.get_text()) for text in stepped.texts] == pytest.approx([90, 90], rel=0.03)


@pytest.fixture
def scripted(monkeypatch):
    """Commits are really checked out, and scripted workers read their `version`."""
    scripted_bench.install(
        monkeypatch, lambda at: Call(50, metrics={"version": runpy.run_path(str(at.folder / "lib/work.py"))["VERSION"]})
    )


def test_older_commits_that_are_measured_later_come_first(cli, store, scripted, monkeypatch):
    begin(monkeypatch)
    commits = []
    for day in range(1, 7):
        monkeypatch.setenv("GIT_COMMITTER_DATE", f"2025-01-0{day}T12:00:00Z")
        files = {"bench.py": BENCH, "lib/__init__.py": "", "lib/work.py": work(version=5 if day < 4 else 10)}
        commits.append(commit(str(day), files))
    for some in (commits[3:], commits[:3]):
        cli("run", "custom", "--target", "bench.py", "--git-ref", ",".join(some), *TWICE)
    found = cli("history", "version", "--fail-on-regression", "--format", "json").json()
    assert [point["commit"] for point in found["points"]] == commits and found["changes"][0]["verdict"] == "better"


def test_the_gate_the_json_and_the_picture(cli, store):
    runs = nights([10] * 7 + [12] * 4)
    ids = upload(cli, *runs[:5])
    assert "cannot judge" in cli("history", "--fail-on-regression", code=3).out
    ids += upload(cli, *runs[5:8])
    assert "the newest run looks worse" in cli("history", "--fail-on-regression").out
    ids += upload(cli, *runs[8:])

    found = cli("history", "--fail-on-regression", "--format", "json", "--output", "h.png", code=1).json()
    (change,) = found["changes"]
    assert (change["run_id"], change["commit_before"], change["commit_after"]) == (ids[7], "06" * 20, "07" * 20)
    assert change["low"] < change["ratio"] == pytest.approx(1 / 1.2, rel=0.03)
    assert [point["run_id"] for point in found["points"]] == ids
    assert all(point["low"] < point["value"] < point["high"] for point in found["points"])
    assert Image.open("h.png").size[0] > 800
    assert "06060606..07070707" in cli("history").out and "1 lasting change" in cli("history", "--format=markdown").out
    cli("history", "--fail-on-regression", "--margin", "30%")
    cli("tag", "accepted", ids[8])
    cli("history", "--fail-on-regression", "--baseline", "accepted")


def test_every_case_is_judged_and_the_one_that_got_worse_is_shown(cli, store):
    runs = nights([10] * 10, cases=("small", "large"))
    for run, slow in zip(runs[6:], nights([14] * 4, cases=("small", "large")), strict=True):
        run.cases[1] = slow.cases[1]
    upload(cli, *runs)
    found = cli("history", "--fail-on-regression", "--format", "json", code=1).json()
    assert found["case"] == "large" and [change["case"] for change in found["changes"]] == ["large"]
    cli("history", "--fail-on-regression", "--case", "small")


def test_the_command_that_it_prints_finds_the_commit(cli, store, scripted, monkeypatch):
    begin(monkeypatch)
    commits = [commit("first", {"bench.py": BENCH, "lib/__init__.py": "", "lib/work.py": work(version=10)})]
    commits += [commit(str(n), {"lib/work.py": work(version=10 if n < 5 else 5)}) for n in range(1, 11)]
    cli("run", "custom", "--target", "bench.py", "--git-ref", ",".join([*commits[:-1:2], "."]), *TWICE)
    (change,) = cli("history", "version", "--margin=7%", "--format", "json").json()["changes"]
    assert change["command"].endswith("--margin=7%")
    assert (change["commit_before"], change["commit_after"]) == (commits[4], commits[6])
    words = shlex.split(change["command"])[1:]
    assert [one["commit"] for one in cli(*words, "--rounds=2", "--format=json").json()["commits"]] == [commits[5]]
