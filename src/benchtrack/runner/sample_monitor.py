"""The parent watches each sample from outside: how long it takes, and what disturbs it."""

from collections.abc import Sequence

from benchtrack import protocol
from benchtrack.instruments.interference.counters import InterferenceCounters, InterferenceMonitor
from benchtrack.protocol import Reply, Request, Sample
from benchtrack.runner.devices import SharedGpu
from benchtrack.runner.launcher import SystemClock
from benchtrack.runner.ranks import Ranks
from benchtrack.runner.recorder import RecordedSample
from benchtrack.runner.worker_handle import SampleLimit, Worker


class SampleMonitor:
    """It asks one worker for its samples, and keeps what the parent has seen of the newest, over all its parts."""

    def __init__(self, worker: Worker | Ranks, gpus: Sequence[SharedGpu], clock: SystemClock) -> None:
        self.gpu_disturbance: str | None = None
        self._worker = worker
        self._gpus = gpus
        self._clock = clock
        self._interference: InterferenceMonitor | None = None
        self._wall_ms = 0.0
        self._signs: InterferenceCounters | None = None

    def watch_interference(self) -> None:
        """Starts reading the kernel's counters. Call it after the warm-up, when the work's processes have started."""
        self._interference = self._worker.watch_interference()

    def call(self, request: Request[Reply], limit: SampleLimit, deadline: float, takes_turns: bool) -> Reply:
        """Asks for a sample or its next part, and notes what has disturbed it."""
        if isinstance(request, protocol.TakeSample):
            self._wall_ms = 0.0
            self._signs = InterferenceCounters()
            self.gpu_disturbance = None
        if self._interference:
            self._interference.begin()
        began = self._clock.monotonic()
        reply = self._worker.call(request, limit, deadline)
        self._wall_ms += 1000 * (self._clock.monotonic() - began)
        # A worker that may take the next sample too has to stay warm. `Turns` pauses it before it asks another.
        is_whole = isinstance(request, protocol.TakeSample) and request.case is not None and not request.in_parts
        may_go_on = is_whole or isinstance(request, protocol.Rewarm)
        # A loader that worked on while the counters are read would make the next sample look quicker.
        if (takes_turns and not may_go_on) or (self._interference and self._interference.has_processes):
            self._worker.pause()
        signs = self._interference.end() if self._interference else None
        self._signs = self._signs + signs if self._signs and signs else None
        if self.gpu_disturbance is None:
            self.gpu_disturbance = next(filter(None, (gpu.disturbance() for gpu in self._gpus)), None)
        return reply

    def with_circumstances(self, sample: Sample) -> RecordedSample:
        """Adds what the parent has seen to the newest sample."""
        return RecordedSample(sample, self._wall_ms, self._signs, self.gpu_disturbance)
