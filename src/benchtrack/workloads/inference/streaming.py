"""What the sessions of engines and of servers share: batches whose sequences have times of their own."""

from collections.abc import Sequence
from typing import Any

from benchtrack.instruments.profiling.profiled import Profiled
from benchtrack.protocol import Figures
from benchtrack.spec.errors import Unsupported
from benchtrack.workloads.inference import InferenceSettings
from benchtrack.workloads.inference.figures import Streams, latency_figures, text_figures
from benchtrack.workloads.session import Session


class StreamingSession(Session):
    """A case's data is a length and a batch size, or a dict for the user's prompts."""

    settings: InferenceSettings

    def _batches_of(self, case: Any) -> list[Sequence[Any]]:
        raise NotImplementedError

    def _generate(self, batch: Sequence[Any]) -> Streams:
        raise NotImplementedError

    def _keep_replies(self) -> None:
        """Those of the newest sample."""
        raise NotImplementedError

    def prepare(self, case: Any) -> None:
        self._case, self._batches, self._is_warming_up = case, self._batches_of(case), True
        self._latencies: list[float] = []
        self._replies: list[Any] = []  # of the newest sample

    def start_sampling(self) -> None:
        self._latencies, self._is_warming_up = [], False
        super().start_sampling()

    def _timed_batches(self) -> list[Sequence[Any]]:
        """A whole file of prompts would double the run's time, so a warm-up is the largest batch."""
        return [max(self._batches, key=lambda batch: len(str(batch)))] if self._is_warming_up else self._batches

    def sample(self) -> Figures:
        self._replies = []
        made = list(map(self._generate, self._timed_batches()))
        self._latencies += [ms for one in made for ms in one.token_latencies_ms()]
        return text_figures(made)

    def finish_case(self) -> Figures:
        figures = latency_figures(self._latencies)
        if isinstance(self._case, dict):  # the name of a case of prompts may not tell its batch size
            figures["batch_size"] = self._case["batch_size"]
            if self.job.first_round and self._case["keeps_replies"]:
                self._keep_replies()
        return figures

    def profiled(self) -> Profiled:
        raise Unsupported(f"the profiler sees torch's operators, and not those of {self.settings.engine}")
