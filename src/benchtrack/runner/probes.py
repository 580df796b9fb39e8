"""Times the control probes, which show how fast the machine is in a round. A stored run is compared by them."""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from benchtrack import protocol
from benchtrack.instruments.environment import usable_cores
from benchtrack.instruments.interference.probe import FEW_SAMPLES, MAX_ATTEMPTS, SAMPLES, time_python_probe
from benchtrack.protocol import Reply, Request
from benchtrack.runner.launcher import Interpreter, SystemClock
from benchtrack.runner.variant_run import RunContext, VariantRun
from benchtrack.runner.worker_handle import StepFailed, Worker
from benchtrack.stats.summary import round_summary

# The control probe never runs in a variant's interpreter, so that nothing of a variant can change it.
OWN_TORCH = Interpreter(sys.executable, "torch")


class TorchProbe(NamedTuple):
    kind: str
    times_ms: Sequence[float]
    is_disturbed: bool


def is_probed_round(index: int, is_lone_run: bool) -> bool:
    """Returns whether a round has the control probe and the figures of setting up: the first, and ever fewer later.

    Only a comparison with a run of another time needs the probe. That is what a lone run is for, so it has more.
    """
    if is_lone_run:
        return index < 8 or index % 4 == 0
    return index < 3 or (index >= 8 and index.bit_count() == 1)


def time_probes(
    runs: Sequence[VariantRun],
    is_lone_run: bool,
    context: RunContext,
    warn: Callable[[str], None],
    after_probe: Callable[[str, Worker], None],
) -> dict[str, TorchProbe]:
    """Times both probes before a round's samples. It records Python's, and returns torch's by device.

    `after_probe` gets each device with the probe's worker, since starting another would take seconds on a GPU.
    """
    with context.sample_lock:
        python_ms = time_python_probe(SAMPLES)
    for run in runs:
        if run.settings.device == "cpu":
            run.recorder.record_python_probe(python_ms)
    probes = {}
    for device in dict.fromkeys(run.settings.device for run in runs if run.interpreter.runtime == "torch"):
        worker = context.launcher.start(OWN_TORCH, device)
        request = protocol.Probe(device, usable_cores(), SAMPLES if is_lone_run else FEW_SAMPLES)
        try:
            with context.sample_lock:
                try:
                    probes[device] = _time_torch_probe(worker, request, context.clock)
                except StepFailed as failure:
                    warn(f"the control probe did not run: {failure.reason}")
                after_probe(device, worker)
        finally:
            worker.kill()
    return probes


def record_torch_probes(runs: Sequence[VariantRun], probes: Mapping[str, TorchProbe]) -> None:
    """Records torch's probes after the round's samples, which show whether a disturbance has lasted."""
    for run in runs:
        if probe := probes.get(run.settings.device):
            # A disturbance that spared the samples says nothing about the machine that they met.
            is_telling = not probe.is_disturbed or run.recorder.was_disturbed
            run.recorder.record_torch_probe(probe.kind, probe.times_ms if is_telling else [])


def watched_call(worker: Worker, request: Request[Reply], clock: SystemClock) -> tuple[Reply, bool]:
    """Returns the worker's reply, and whether something else on the machine has disturbed it."""
    interference = worker.watch_interference()
    interference.begin()
    began = clock.monotonic()
    reply = worker.call(request)
    passed_ms = 1000 * (clock.monotonic() - began)
    signs = interference.end()
    return reply, bool(signs and signs.cause(passed_ms, usual_ms=passed_ms))


def _time_torch_probe(worker: Worker, request: protocol.Probe, clock: SystemClock) -> TorchProbe:
    """Repeats the probe while it is disturbed, as a turn is. If it stays so, the quickest attempt counts."""
    attempts = []
    for _ in range(MAX_ATTEMPTS):
        (kind, times_ms), is_disturbed = watched_call(worker, request, clock)
        attempts.append(TorchProbe(kind, times_ms, is_disturbed))
        if not is_disturbed:
            return attempts[-1]
    return min(attempts, key=lambda attempt: round_summary(attempt.times_ms))
