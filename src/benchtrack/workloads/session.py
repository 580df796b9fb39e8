"""A session is what a workload does inside a worker."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from benchtrack.instruments.profiling.trace import ProfiledWork
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.portable.manifest import Manifest
from benchtrack.protocol import Figures, Resolution, RunMetadata, Sample, Values
from benchtrack.results.result import Output, Remedy
from benchtrack.results.roofline import Work
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.example import Example
from benchtrack.spec.exported import ExpectedAnswers, Exported
from benchtrack.spec.job import Job
from benchtrack.spec.metric import PEAK_MEMORY
from benchtrack.spec.settings import Settings

LONGEST_REWARMED_MS = 250  # cold caches cost 2 or 3 ms, which is about 1% of this


class Session:
    """The parent calls a session's steps one at a time.

    One worker only calls `resolve`. Each round then has a new worker, which calls `setup`; for each case `prepare`,
    `sample` for the warm-up, `start_sampling`, `sample` again and `finish_case`; and at last `finish_round`.
    """

    def __init__(
        self,
        settings: Mapping[str, Any],
        context: Mapping[str, Any],
        device: Runtime,
        untimed: Callable[[str], AbstractContextManager[object]],
        job: Job,
    ) -> None:
        self.settings = Settings(settings, **job.replaced_settings)
        self.context = context  # a plugin's `WorkerSpec.context`, and "dry_run"
        self.job = job
        # A built-in session declares the types of these two.
        self.inputs: Any = job.inputs
        self.resolved: Any = job.resolved
        self.device = device
        self.untimed = untimed  # lifts the time limit, and tells the user why
        self.findings = RunMetadata()
        self.hand_over: Callable[[], None] | None = None  # see `can_split`
        self.outputs_to_score: list[Output] = []  # see `WorkerSpec.scored_outputs`
        self.examples: Sequence[Example] = ()  # only `resolve` and `score_examples` have them
        self.report_scored: Callable[[int], None] = lambda done: None  # shows how many examples are scored

    def resolve(self) -> Resolution:
        """Downloads what the variant needs and returns its cases. Raises BadInput for what can never work.

        In a dry run it should leave out large downloads, and the device cannot be used.
        """
        return Resolution({"default": None})

    def setup(self) -> None:
        """Loads what the round needs. It must call `device.start_counting` before it allocates."""
        self.device.start_counting(self.settings.memory_limit)

    def prepare(self, case: Any) -> None:
        """Makes a case ready for its warm-up. Raises Unsupported for a case that cannot run."""

    def start_sampling(self) -> None:
        """Resets the counters after the warm-up. It is called again if the samples turn out to be warm-up too."""
        self.device.reset_peak()

    def can_split(self) -> bool:
        """Tells whether other variants may run between the parts of a sample without changing its time.

        If all agree, `hand_over` is set, and `sample` calls it between its parts, off the clock.
        """
        return False

    def rewarm(self, last_sample_ms: float) -> None:
        """Repeats short work off the clock before a sample, since other variants' turns have left the caches cold."""
        if last_sample_ms < LONGEST_REWARMED_MS:
            self.sample()

    def sample(self) -> Figures | Sample | None:
        """Times one iteration. A stream returns a Sample that names its case, and None at its end."""
        raise NotImplementedError

    def finish_case(self) -> Figures:
        """Returns the figures that a round has once for each case."""
        return {PEAK_MEMORY.name: self.device.peak_mib()}

    def count_case_work(self) -> dict[str, Work]:
        """Returns the case's work by phase. It follows the first round's `finish_case`, outside all memory figures."""
        return {}

    def finish_stream(self, case: str) -> Values:
        """Replaces `finish_case` in a stream. Raises Unsupported for a case that this round did not have."""
        return {}

    def repeat_work(self) -> float | None:
        """Does the case's work once more, to measure its energy. Returns how many tokens or samples it had."""
        return None

    def finish_round(self, first: bool) -> None:
        """Ends the round. Work that is needed only once belongs in the first round."""

    def score_examples(self, cases: Mapping[str, Any]) -> None:
        """Scores all `examples` into `findings.scores`, off the clock. The worker is new, and is set up.

        `cases` are those that were measured, each with what `prepare` gets.
        """

    def profiled(self) -> ProfiledWork:
        """Returns the work of the prepared case, for the profiler."""
        return ProfiledWork(self.sample, None)

    def loading_code(self) -> str | None:
        """Returns a few lines of Python that load this variant, for `tune`. The worker is not set up."""
        return None

    def export(self, folder: Path) -> Exported:
        """Writes the variant's weights into the empty folder, for `export`. The worker is not set up."""
        raise Unsupported("its workload has no model to export")

    def answer_inputs(self, manifest: Manifest, inputs: Sequence[Any]) -> ExpectedAnswers:
        """Answers inputs as the variant's exported folder must, without that folder. The worker is not set up."""
        raise Unsupported("its workload has no model to export")

    def remedies(self, case: Any, metrics: Mapping[str, float]) -> list[Remedy]:
        """Returns changes with which the case of `Workload.case_to_remedy` would fit. The worker is not set up."""
        return []
