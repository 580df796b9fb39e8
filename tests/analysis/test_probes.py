"""A disturbed control probe hides no slowdown, and a gate does not pass what looks much worse."""

import itertools
from pathlib import Path

import pytest
import scripted_bench
from scripted_bench import PROBE_MS, Call
from support import made_up, together

from benchtrack import protocol
from benchtrack.analysis.answer import judge
from benchtrack.analysis.comparison import compare_runs
from benchtrack.analysis.gate import apply_gate
from benchtrack.instruments.interference.counters import InterferenceCounters
from benchtrack.report.gate import gap_lines
from benchtrack.report.headline import headline
from benchtrack.report.ranking import rows_of
from benchtrack.spec.gate import Gate

BUSY = InterferenceCounters(run_queue_ms=10**6, others_ms=10**6)


def test_a_slowdown_in_one_of_24_variants_fails_although_a_probe_was_disturbed():
    before = {"probe_ms": [[10.0], [38.0], [10.4]]}
    after = {"probe_ms": [[95.0], [10.2], [9.9]]}
    pairs = [
        (made_up(str(index), **before), made_up(str(index), 500 if index == 7 else 100, seed=1, **after))
        for index in range(24)
    ]
    answer = judge(Gate(True), pairs)
    assert [item.candidate for item in answer.gate.items if item.status in ("failed", "unjudged")] == ["7"]
    assert answer.exit_code == 1 and rows_of(answer.rankings)[0].entry.label == "7"
    assert answer.comparisons[0].drift.machine_speed == pytest.approx(1, abs=0.05)


def test_a_probe_that_is_calm_in_only_two_rounds_still_bounds_the_drift():
    old = made_up("a", probe_ms=[[16.0], [16.0], [11.0], [20.0], [10.0]])
    row = compare_runs(old, made_up("b", 500, probe_ms=[[21.0], [11.0], [30.0], [18.0], [10.0]]), 0.02, 0.998).rows[0]
    assert row.verdict == "worse" and 1 / 6 < row.low < row.high < 1 / 4


def test_a_probe_that_slowed_down_with_the_work_still_counts():
    paces = [1, 2, 2, 2, 2]
    new = made_up("b", noise=0, probe_ms=[[10.0 * pace] for pace in paces])
    new.cases[0].samples["latency_ms"] = [[100.0 * pace] for pace in paces]
    row = compare_runs(made_up("a", noise=0), new).rows[0]
    assert row.verdict == "unclear" and row.high == pytest.approx(1)


def test_what_looks_much_worse_is_not_judged_and_comes_first():
    slower = {"a": 105, "b": 130, "c": 100, "d": 480}
    answer = judge(Gate(True), [(made_up(name), made_up(name, ms, probe=50)) for name, ms in slower.items()])
    assert answer.exit_code == 3 and answer.gate.count("unclear") == 2
    assert [line.candidate for line in gap_lines(answer.gate)] == ["d", "b"]
    assert [row.entry.label for row in rows_of(answer.rankings)] == ["d", "b", "a", "c"]
    assert "2 seemingly worse, 2 unclear; d looks worse, but is not settled (" in headline(answer)


@pytest.mark.parametrize(("gate", "code"), [(Gate(True, margin=0.35), 0), (Gate(fail_on_unclear=True), 1)])
def test_a_wider_margin_allows_it_and_a_stricter_gate_fails_it(gate, code):
    assert apply_gate(gate, [compare_runs(made_up("a"), made_up("a", 130, probe=5))]).outcome.exit_code == code


@pytest.mark.parametrize("before", [500.0, 0.0])
def test_that_holds_for_memory_too(before):
    old, new = together(made_up("a"), made_up("b"))
    for run, rounds in ((old, [before] * 5), (new, [400.0, 400.0, 500.0, 900.0, 4000.0])):
        run.cases[0].samples["peak_memory_mib"] = [[value] for value in rounds]
        run.cases[0].metrics["peak_memory_mib"] = sum(rounds) / 5
    assert apply_gate(Gate(True, metric=["peak_memory_mib"]), [compare_runs(old, new)]).outcome.exit_code == 3


@pytest.mark.parametrize(
    ("disturbed_attempts", "signs_of_samples", "recorded"),
    [(2, InterferenceCounters(), [PROBE_MS]), (3, InterferenceCounters(), []), (3, BUSY, [50.0])],
)
def test_a_disturbed_probe_is_repeated_and_kept_only_beside_disturbed_samples(
    cli, monkeypatch, disturbed_attempts, signs_of_samples, recorded
):
    scripted_bench.install(monkeypatch, lambda at: Call(20, signs=signs_of_samples))
    answer = scripted_bench.ScriptedWorker._answer
    attempts = itertools.count()

    def with_disturbed_probes(worker, request, findings):
        if not isinstance(request, protocol.Probe):
            return answer(worker, request, findings)
        attempt = next(attempts)
        call = Call([80.0, 50.0, 60.0][attempt], signs=BUSY) if attempt < disturbed_attempts else Call(PROBE_MS)
        worker._calls.append(call)
        return "cpu-1", [call.ms]

    monkeypatch.setattr(scripted_bench.ScriptedWorker, "_answer", with_disturbed_probes)
    Path("t.py").write_text("import torch\ndef build(): ...")
    (run,) = cli.measure("custom", "--target", "t.py", "--rounds", 1)
    assert run["probe_ms"] == [recorded] and run["python_probe_ms"][0]
