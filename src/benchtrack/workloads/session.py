"""What a workload does inside a worker. The parent calls these steps one at a time."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import Any

from benchtrack.instruments.profiling.profiled import Profiled
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.protocol import Figures, Findings, Resolution, Sample, Values
from benchtrack.results.result import Output, Remedy
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.job import Job
from benchtrack.spec.metric import PEAK_MEMORY
from benchtrack.spec.settings import Settings


class Session:
    def __init__(
        self,
        settings: Mapping[str, Any],
        context: Mapping[str, Any],
        device: Runtime,
        untimed: Callable[[str], AbstractContextManager[None]],
        job: Job,
    ) -> None:
        self.settings = Settings(settings)
        self.context = context  # a plugin's `WorkerSpec.context`, and "dry_run"
        self.job = job
        # A built-in session declares the types of these two.
        self.inputs: Any = job.inputs
        self.resolved: Any = job.resolved
        self.device = device
        self.untimed = untimed  # lifts the time limit, and tells the user why
        self.findings = Findings()
        self.hand_over: Callable[[], None] | None = None  # see `can_split`
        self.outputs_to_score: list[Output] = []  # see `WorkerSpec.scored_outputs`

    def report_coverage(self, recipe: str, quantized: int, quantizable: int) -> None:
        """A recipe that converted nothing is not measured under its name."""
        self.findings.metrics |= {"quantized_layers": quantized, "quantizable_layers": quantizable}
        if recipe != "none" and quantizable == 0:
            raise Unsupported(f"{recipe} converts linear layers, and the model has none to convert; a head stays whole")
        if recipe != "none" and quantized == 0:
            raise Unsupported(f"{recipe} converted none of the model's {quantizable} layers")
        if 0 < quantized < quantizable:
            self.findings.note(f"only {quantized} of {quantizable} layers are quantized; the rest run as they are")

    def resolve(self) -> Resolution:
        """Once, in a process of its own: downloads, and raises BadInput for what can never work.

        In a dry run it should leave out large downloads, and the device cannot be used.
        """
        return Resolution({"default": None})

    def setup(self) -> None:
        """At the start of each round. Calls `device.start_counting` before it allocates."""
        self.device.start_counting(self.settings.memory_limit)

    def prepare(self, case: Any) -> None:
        """Before a case's warm-up. Raises Unsupported for a case that cannot run."""

    def start_sampling(self) -> None:
        """Between the warm-up and the samples. Again if those turn out to have been warm-up too."""
        self.device.reset_peak()

    def can_split(self) -> bool:
        """Whether other variants may run between the parts of a sample without changing its time.

        If all agree, `hand_over` is set, and `sample` calls it between its parts, off the clock.
        """
        return False

    def sample(self) -> Figures | Sample | None:
        """One iteration. A stream gives a Sample that names its case, and None at its end."""
        raise NotImplementedError

    def finish_case(self) -> Figures:
        """Figures that a round has once per case."""
        return {PEAK_MEMORY.name: self.device.peak_mib()}

    def finish_stream(self, case: str) -> Values:
        """In a stream's place of `finish_case`. Raises Unsupported for a case that this round did not have."""
        return {}

    def repeat_work(self) -> float | None:
        """After `finish_case`, for its energy: does the work once more, and says how many tokens or samples it had."""
        return None

    def finish_round(self, first: bool) -> None:
        """After the last case. Work that is needed only once belongs in the first round."""

    def profiled(self) -> Profiled:
        """The work of the prepared case, for the profiler."""
        return Profiled(self.sample, None)

    def loading_code(self) -> str | None:
        """For `tune`, in a worker that is not set up: a few lines of Python that load this variant."""
        return None

    def remedies(self, case: Any, metrics: Mapping[str, float]) -> list[Remedy]:
        """For `Workload.case_to_remedy`, in a worker that is not set up: changes with which the case would fit."""
        return []
