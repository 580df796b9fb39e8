"""Within a round: warming up, disturbed turns, and turns that are finer than a sample."""

import contextlib
import itertools
import os
import subprocess
import sys
from pathlib import Path

import pytest
import scripted_bench
from scripted_bench import Call
from shared_fork_server import patch_workers
from support import write

from benchtrack import protocol
from benchtrack.instruments.interference.counters import InterferenceCounters, InterferenceMonitor
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.instruments.runtimes.looping import TimingLoop, loop_policy
from benchtrack.runner.sampling import SamplingPolicy, is_warming_up
from benchtrack.runner.worker_handle import Worker
from benchtrack.spec.job import Job
from benchtrack.worker.request_handler import RequestHandler
from benchtrack.workloads.session import Session

BUSY = InterferenceCounters(run_queue_ms=9000, others_ms=9000)


@pytest.fixture
def scripted(cli, monkeypatch):
    def measure(script, *words, rounds=1):
        scripted_bench.install(monkeypatch, script)
        return cli.measure("custom", "--target", "t.py", "--rounds", rounds, *words)

    return measure


def test_what_counts_as_warming_up():
    assert is_warming_up([130, 125, 120, *[100] * 7]) and is_warming_up([200, 150, 100])
    assert is_warming_up([*[60] * 9, 20])
    assert not any(map(is_warming_up, ([500, 400, *[100] * 8], [900, 100, 100], [200, 100], list(range(100, 200, 10)))))


def test_a_slow_start_is_warm_up(scripted):
    (run,) = scripted(lambda at: 200 if at.call < 8 else 50)
    assert (run["cases"][0]["metrics"]["latency_ms"], run["cases"][0]["warmups"]) == (pytest.approx(50), [[12]])
    (run,) = scripted(lambda at: 200 if at.call < 8 else 50, "--warmup", 2)
    assert run["cases"][0]["metrics"]["latency_ms"] > 100 and run["cases"][0]["warmups"] == [[2]]
    assert scripted(lambda at: 50)[0]["cases"][0]["warmups"] == [[2]]


def test_a_gentle_fall_in_the_odd_round_is_no_warm_up(scripted):
    (run,) = scripted(
        lambda at: {3: 65, 4: 100}.get(at.round, 50) if at.call < (8 if at.round < 4 else 20) else 50, rounds=4
    )
    assert run["cases"][0]["warmups"] == [[2], [2], [2], [52]]


@pytest.mark.parametrize(("first_ms", "warmups"), [(900, 42), (90_000, 12)], ids=["in restarts", "in time"])
def test_the_warm_up_has_a_bound(scripted, first_ms, warmups):
    (run,) = scripted(lambda at: first_ms * 0.95**at.call)
    assert run["cases"][0]["warmups"] == [[warmups]] and "give a larger --warmup" in run["notes"][0]


def test_a_disturbed_turn_is_repeated_for_all_and_kept(cli, scripted):
    def stolen_from_one_side(at, side):
        is_hit = at.call in (3, 4, 5)
        return Call(
            900 if is_hit else 50, signs=InterferenceCounters(steal_ms=9000 if is_hit and side == at.call % 2 else 0)
        )

    for run in scripted(stolen_from_one_side, "--set", "side=0,1"):
        (case,) = run["cases"]
        assert case["samples"]["latency_ms"] == [[50] * 10] and case["signs"]["steal_ms"] == [[0] * 10]
        kept = [(turn["cause"], turn["repeated"], turn["values"]["latency_ms"]) for turn in case["disturbed"]]
        assert kept == [("steal", True, 900)] * 3
    assert "3 of 13 turns were disturbed by the hypervisor" in cli.last.out


def test_repeating_has_a_bound_and_given_samples_are_not_repeated(cli, scripted):
    for options, repeated in (((), 10), (("--samples", 10), 0)):
        (case,) = scripted(lambda at: Call(50, signs=BUSY), *options)[0]["cases"]
        assert [turn["repeated"] for turn in case["disturbed"]] == [False] * 10 + [True] * repeated
        assert "other processes on its cores; 10 are" in " ".join(cli.last.out.split())


def test_more_samples_do_not_raise_the_peak(cli, monkeypatch):
    monkeypatch.setattr(InterferenceMonitor, "end", lambda _: BUSY)
    code = "import time\nkept = []\ndef build(): return lambda: kept.append(b'x' * 2**22) or time.sleep(0.02)"
    options = "custom", "--target", write("t.py", code), "--rounds", 1, "--device", "cpu"
    (repeated,), (exact,) = (cli.measure(*options, *more)[0]["cases"] for more in ((), ("--samples", 10)))
    assert sum(turn["repeated"] for turn in repeated["disturbed"]) == 10
    assert repeated["metrics"]["peak_memory_mib"] == pytest.approx(exact["metrics"]["peak_memory_mib"], abs=2)


@pytest.mark.parametrize(
    ("signs", "cause"),
    [
        (InterferenceCounters(run_queue_ms=40, others_ms=40), "processes"),
        (InterferenceCounters(run_queue_ms=40, others_ms=8), None),  # for its own threads
        (InterferenceCounters(others_ms=400), None),  # on cores that it did not need
        (InterferenceCounters(steal_ms=10), None),
        (InterferenceCounters(steal_ms=20), "steal"),
        (InterferenceCounters(major_faults=500), None),  # its own files
        (InterferenceCounters(major_faults=5, swapped_pages=5), "swapping"),
    ],
)
def test_a_variants_own_work_is_no_disturbance(signs, cause):
    assert signs.cause(70, 50) == cause
    # Neither in a long sample, nor in one that is slow by itself:
    assert signs.cause(5000, 5000) == signs.cause(190, 50) == (cause if cause == "swapping" else None)


@contextlib.contextmanager
def spinning(core):
    with subprocess.Popen([sys.executable, "-S", "-c", "while True: pass"]) as process:
        os.sched_setaffinity(process.pid, [core])
        try:
            yield
        finally:
            process.kill()


@pytest.mark.skipif(not os.path.exists("/proc/self/schedstat"), reason="needs Linux's scheduler statistics")
def test_a_real_process_on_the_same_core_is_noticed(cli):
    core = min(os.sched_getaffinity(0))
    code = f"import os, time\nos.sched_setaffinity(0, [{core}])\ndef build():\n    def run():\n"
    code += "        end = time.process_time() + 0.1\n        while time.process_time() < end: pass\n    return run"
    with spinning(core):
        (run,) = cli.measure("custom", "--target", write("t.py", code), "--rounds", 1, "--samples", 3, "--warmup", 0)
    assert [turn["cause"] for turn in run["cases"][0]["disturbed"]] == ["processes"] * 3
    assert min(run["cases"][0]["signs"]["run_queue_ms"][0]) > 30


def test_a_stretched_sample_has_more_calls(monkeypatch):
    device, now = Runtime(), [0.0]
    device.now = lambda: now[0]

    def calls(stretch):
        monkeypatch.setattr(loop_policy, "stretch", stretch)
        loop = TimingLoop(lambda: now.__setitem__(0, now[0] + 0.01), device)
        assert loop.call_ms() == pytest.approx(0.01)
        return loop.calls

    assert 1000 <= calls(1) <= 2000 and 8000 <= calls(8) <= 16000


def test_a_timed_sample_follows_its_own_work_when_variants_take_turns():
    """The session's caches go cold whenever the worker waits for the parent."""
    state = {"cold_ms": 0}

    class Cached(Session):
        def sample(self):
            return {"latency_ms": 23 + state.pop("cold_ms", 0)}

    handler = RequestHandler("python", lambda message: None, lambda: None)
    handler._session = Cached({}, {}, Runtime(), handler._untimed, Job())

    def latency_ms(*first):
        state["cold_ms"] = 2
        return [*map(handler.handle, (*first, protocol.TakeSample("case")))][-1].values["latency_ms"]

    assert [latency_ms(), latency_ms(protocol.Rewarm())] == [25, 23]


def test_each_timed_sample_follows_its_own_worker_which_was_not_paused_since(cli, monkeypatch):
    scripted_bench.install(monkeypatch)
    events, call = [], scripted_bench.ScriptedWorker.call

    def recording_call(worker, request, *limits, **deadline):
        events.append((worker, type(request)))
        return call(worker, request, *limits, **deadline)

    monkeypatch.setattr(scripted_bench.ScriptedWorker, "call", recording_call)
    monkeypatch.setattr(scripted_bench.ScriptedWorker, "pause", lambda worker: events.append((worker, "pause")))
    cli.measure("custom", "--target", "t.py", "--set", "ms=20,21,22", "--rounds", 2, "--samples", 8, "--warmup", 0)
    for (earlier, what), (worker, request) in itertools.pairwise(events):
        if request is protocol.TakeSample:
            assert earlier is worker and what in (protocol.Rewarm, protocol.TakeSample)
        if what in (protocol.Rewarm, protocol.TakeSample):
            assert worker is earlier  # so it is paused before any other works
    assert [request for _, request in events].count(protocol.Rewarm) == 2 * (3 + 7 * 2)


@pytest.mark.parametrize(("sizes", "stretched"), [("50,51", 0), ("5,51", 2)])
def test_samples_are_stretched_for_all_variants_if_one_is_looped(cli, monkeypatch, sizes, stretched):
    launcher = scripted_bench.install(monkeypatch)
    monkeypatch.setattr(SamplingPolicy, "of", lambda *given: SamplingPolicy(stretch=8))
    cli.measure("custom", "--target", "t.py", "--set", f"ms={sizes}", "--rounds", 1)
    assert launcher.requests.count(protocol.StretchSamples(8)) == stretched


COUNTS_ITS_CALLS = """
    import itertools, pathlib, time
    def build(ms):
        calls = itertools.count(1)
        def run():
            time.sleep(ms / 1000)
            pathlib.Path(f"calls-{ms}").write_text(str(next(calls)))
        return run
"""


def test_only_short_work_in_turns_gets_untimed_calls_and_only_after_another_variant(cli):
    def calls(sizes, samples):
        fixed = ["--rounds", 1, "--warmup", 1, "--samples", samples, "--check-output", "false"]
        cli.measure("custom", "--target", write("t.py", COUNTS_ITS_CALLS), "--set", f"ms={sizes}", *fixed)
        return [int(Path(f"calls-{ms}").read_text()) - 1 - samples for ms in sizes.split(",")]

    assert calls("11", 3) == [0]
    assert calls("260,261", 1) == [0, 0]
    assert sorted(calls("11,12", 8)) == [4, 5]


@pytest.mark.slow
def test_a_generation_leaves_out_the_others_turns(tiny_model):
    import torch
    import transformers

    from benchtrack.engines.transformers import generation

    model, device, now = transformers.AutoModelForCausalLM.from_pretrained(tiny_model), Runtime(), [0.0]
    generation.make_greedy(model, "dynamic")
    device.now = lambda: now[0]

    def spend(ms):
        now[0] += ms

    model.register_forward_hook(lambda *_: spend(7))
    inputs = {"input_ids": torch.ones(1, 4, dtype=torch.long)}
    (steps,) = generation.generate(model, inputs, 3, device, lambda: spend(1000)).steps
    assert [step.ms for step in steps] == [7, 14, 21] and now[0] > 3000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cache_mib", "slowness", "threads", "overlap"),
    [(0.1, 1e3, "1,1", True), (4, 1e3, "1,1", False), (0.1, 1e-3, "1,1", False), (0.1, 1e3, "1,2", False)],
)
def test_only_a_large_and_slow_model_takes_turns_at_each_token(
    cli, tiny_model, monkeypatch, cache_mib, slowness, threads, overlap
):
    requests = []

    def recording_call(worker, request, *limit, call=Worker.call, **deadline):
        requests.append(request)
        return call(worker, request, *limit, **deadline)

    monkeypatch.setattr(Worker, "call", recording_call)
    patch = f"from benchtrack.instruments.runtimes.base import Runtime\nRuntime.cache_mib = lambda runtime: {cache_mib}"
    patch += f"\nRuntime.between_ms = lambda runtime, start, end: (end - start) * {slowness}"
    patch_workers(monkeypatch, patch)
    options = "--threads", threads, "--context-lengths", 8, "--rounds", 2, "--samples", 2, "--warmup", 1
    text = "--quality-text", write("text.txt", "The rain fell on the town all night.")
    runs = cli.measure("inference", "--model", tiny_model, "--device", "cpu", *text, *options)
    assert sum(type(request).__name__ == "Resume" for request in requests) == overlap * 2 * 2 * 2 * 8
    for run in runs:
        assert run["cases"][0]["metrics"]["new_tokens"] == 8 and len(run["samples"]["load_s"]) == 1
