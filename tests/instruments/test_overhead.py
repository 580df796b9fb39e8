"""A CPU's overhead is tested on steps far from any threshold, and a GPU's on a simulated stream."""

from types import SimpleNamespace

import pytest
import torch

from benchtrack.instruments.profiling import cpu_overhead
from benchtrack.instruments.profiling.overhead import overhead_by_phase, overhead_share
from benchtrack.instruments.roofline import step_work
from benchtrack.instruments.runtimes.base import Runtime

CPU = Runtime()
SMALL = torch.ones(4)
LARGE = torch.rand(100_000)


def many_small_operators():
    for _ in range(20):
        SMALL.add(SMALL)


def test_small_operators_are_overhead_and_a_long_one_is_not():
    assert overhead_share(many_small_operators, CPU) > 0.6
    assert overhead_share(LARGE.sort, CPU) < 0.3


def test_interrupted_calls_do_not_decide_the_share():
    calls = []

    def step():
        calls.append(None)
        many_small_operators()
        if len(calls) != 2:
            LARGE[:20_000].sort()  # as long as an interruption

    assert overhead_share(step, CPU) > 0.6


def test_each_phase_has_its_own_share_and_one_without_operators_has_none():
    def work(begin):
        begin("python")
        SMALL.neg()
        sum(range(3_000_000))
        begin(None)
        LARGE.sort()
        begin("no torch")
        begin("kernel")
        LARGE.repeat(5).sort()

    shares = overhead_by_phase(work, CPU)
    assert shares.keys() == {"python", "kernel"}
    assert shares["python"] > 0.6 and shares["kernel"] < 0.4


def test_only_operators_self_time_beyond_an_empty_call_is_kernel_time():
    def event(name, start_ns, end_ns):
        return SimpleNamespace(
            name=lambda: name, start_ns=lambda: start_ns, end_ns=lambda: end_ns, start_thread_id=lambda: 1
        )

    events = [
        event("aten::neg", 0, 90),  # before the first phase
        event(cpu_overhead._PHASE_MARK, 100, 101),
        event("autograd::engine::evaluate_function: MmBackward0", 200, 900),
        event("aten::mm", 300, 800),
        event("aten::resolve_conj", 300, 305),
        event(cpu_overhead._PHASE_MARK, 1100, 1101),
    ]
    nested = cpu_overhead._nested_events(SimpleNamespace(kineto_results=SimpleNamespace(events=lambda: events[::-1])))
    times = cpu_overhead._times_by_phase(nested, ["step", None], call_ns=10, recording_ns=4)["step"]
    assert (times.wall_ns, times.kernel_ns, times.operators) == (1000 - 4 * 4, 500 - 5 - 2 * 10, 2)


def test_an_overestimate_of_the_profilers_time_leaves_the_calls_their_overhead(monkeypatch):
    empty_call_ns = cpu_overhead._empty_call_ns

    def slow_under_the_profiler():
        return empty_call_ns() * (50 if torch.autograd._profiler_enabled() else 1)

    monkeypatch.setattr(cpu_overhead, "_empty_call_ns", slow_under_the_profiler)
    assert overhead_share(many_small_operators, CPU) > 0.6


def test_a_step_that_fails_or_an_unknown_device_has_no_share():
    assert overhead_share(lambda: SMALL.view(3), CPU) is None
    assert not torch.autograd._profiler_enabled()
    assert overhead_share(many_small_operators, Runtime("mps")) is None


def test_a_step_of_too_many_operators_is_counted_but_not_profiled(monkeypatch):
    def measure():
        return step_work.measure_work(many_small_operators, torch.nn.Identity(), CPU, "ms")

    assert measure().overhead_share is not None
    monkeypatch.setattr(step_work, "MAX_PROFILED_CALLS", 19)
    assert (measure().operator_calls, measure().overhead_share) == (20, None)


@pytest.mark.slow
def test_inductors_kernels_are_no_overhead_and_stay_compiled_on_a_gpu():
    compiled = torch.compile(lambda values: values.lgamma().sin().sum())
    values = LARGE.repeat(10)
    compiled(values)
    # On a busy machine a call can be interrupted outside its kernel.
    assert any(overhead_share(lambda: compiled(values), CPU) < 0.3 for _ in range(5))

    gpu = SimulatedGpu()
    assert overhead_share(lambda: (compiled(values), gpu.launch(0.03, 0.01)), gpu) is not None
    torch.compiler.reset()


class SimulatedGpu(Runtime):
    """A stream that runs what the host has queued, in order. The host's clock moves only as it is told."""

    def __init__(self):
        super().__init__("cuda:0")
        self.host_ms = 0.0
        self.queue_ends_ms = 0.0

    def sleep(self, milliseconds):
        self.queue_ends_ms = max(self.queue_ends_ms, self.host_ms) + milliseconds

    def launch(self, host_ms, kernel_ms):
        self.host_ms += host_ms
        SMALL.neg()  # the dispatcher sees each launch
        self.sleep(kernel_ms)

    def synchronize(self):
        self.host_ms = max(self.host_ms, self.queue_ends_ms)

    def mark(self):
        at_ms = max(self.host_ms, self.queue_ends_ms)
        return SimpleNamespace(at_ms=at_ms, query=lambda: self.host_ms >= at_ms)

    def between_ms(self, start, end):
        return end.at_ms - start.at_ms


@pytest.mark.parametrize("launches_between_waits", [100, 1000])
@pytest.mark.parametrize(("kernel_ms", "idle_share"), [(0.005, 0.75), (0.016, 0.2), (0.5, 0)])
def test_a_gpus_overhead_is_its_idle_time(kernel_ms, idle_share, launches_between_waits):
    gpu = SimulatedGpu()

    def work(begin):
        begin("prefill")
        gpu.launch(0.02, 50)
        gpu.synchronize()
        begin("decode")
        for number in range(1, 1001):
            gpu.launch(0.02, kernel_ms)
            if number % launches_between_waits == 0:
                gpu.synchronize()

    assert overhead_by_phase(work, gpu) == pytest.approx({"prefill": 0, "decode": idle_share}, abs=0.02)


def test_a_model_on_several_gpus_has_no_share():
    gpu = SimulatedGpu()
    assert overhead_share(lambda: gpu.launch(0.04, 0.01), gpu) == pytest.approx(0.75, abs=0.02)
    gpu.reserved_by_gpu_mib = lambda: {"cuda:0": 1, "cuda:1": 1}
    assert overhead_share(lambda: gpu.launch(0.04, 0.01), gpu) is None
