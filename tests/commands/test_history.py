"""`benchtrack history`, and the finding of lasting changes."""

import shlex

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from repos import BENCH, begin, commit, work
from support import TWICE, made_up, upload

from benchtrack.analysis.history import find_series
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
    assert [shift.place for shift in found] == sorted({shift.place for shift in found})
    assert all(0 <= one.start < one.earliest <= one.place <= one.latest < one.end <= len(values) for one in found)
    assert all(MIN_LASTING_VALUES <= one.place <= len(values) - MIN_LASTING_VALUES for one in found if not one.is_creep)


def nights(times, probes=None, name="nightly", seed=0, **fields):
    random, runs = np.random.default_rng(seed), []
    for night, ms in enumerate(times):
        probe = (probes[night] if probes else 10) * random.lognormal(0, 0.01)
        run = made_up(name, ms * random.lognormal(0, 0.01), seed=night, probe=probe, **fields)
        run.environment = run.environment | {"git_commit": f"{night:02}" * 20}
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


def test_older_commits_that_are_measured_later_come_first(cli, store, monkeypatch):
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


def test_the_command_that_it_prints_finds_the_commit(cli, store, monkeypatch):
    begin(monkeypatch)
    commits = [commit("first", {"bench.py": BENCH, "lib/__init__.py": "", "lib/work.py": work(version=10)})]
    commits += [commit(str(n), {"lib/work.py": work(version=10 if n < 5 else 5)}) for n in range(1, 11)]
    cli("run", "custom", "--target", "bench.py", "--git-ref", ",".join([*commits[:-1:2], "."]), *TWICE)
    (change,) = cli("history", "version", "--margin=7%", "--format", "json").json()["changes"]
    assert change["command"].endswith("--margin=7%")
    assert (change["commit_before"], change["commit_after"]) == (commits[4], commits[6])
    words = shlex.split(change["command"])[1:]
    assert [one["commit"] for one in cli(*words, "--rounds=2", "--format=json").json()["commits"]] == [commits[5]]
