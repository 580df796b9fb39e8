"""`ForwardPass` is the part of an engine that runs a model that does not generate. Only workers import it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models.forward_model import ForwardModel
from benchtrack.protocol import RunMetadata
from benchtrack.results.roofline import Work
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.exported import SavedModel
from benchtrack.spec.job import Job
from benchtrack.spec.settings import Settings

TIME_METRIC = "latency_ms"  # the time of the mean batch


class WorkerSession(Protocol):
    """This is the part of the workload's session that a forward pass uses."""

    findings: RunMetadata
    device: Runtime
    job: Job


class ForwardPass:
    """Runs one batch. An engine names its subclass in `forward_class`, and the workload reads the clock.

    `converted` is the folder that `convert` has filled. It is None for an engine that runs in torch.
    Any method may raise Unsupported.
    """

    def __init__(self, settings: Settings, worker_session: WorkerSession, model: ForwardModel) -> None:
        self.settings = settings
        self.worker_session = worker_session
        self.model = model

    # Before the rounds, for an engine that does not run in torch

    def version(self) -> str:
        raise NotImplementedError

    def conversion_key(self) -> object:
        """Returns what a conversion depends on, beside the model, its inputs, the recipe and the libraries."""
        return None

    def convert(self, example: Any, has_any_length: bool, folder: Path) -> None:
        """Fills the folder with a model for batches like the example, of any batch size. That is cached."""
        raise NotImplementedError

    # In each round, in this order

    def import_libraries(self) -> None:
        """Imports what `load` needs. Memory counts only from after this."""

    def load(self, converted: str | None) -> None:
        """Loads the model. This or `after_first_pass` records its weights' size and what its recipe has converted."""
        raise NotImplementedError

    def prepare_case(self, converted: str | None) -> None:
        """Forgets what the last case has left."""

    def to_inputs(self, batch: Any) -> Any:
        """Returns a batch of tensors as `run` takes it. This counts as preprocessing."""
        raise NotImplementedError

    def run(self, inputs: Any) -> Any:
        """Makes the one call that is timed."""
        raise NotImplementedError

    def after_first_pass(self, run_every_shape: Callable[[], None], has_one_shape: bool) -> None:
        """Does what needs a model that has run once, such as compiling it for the case."""

    def run_for_tensors(self, inputs: Any) -> Any:
        """Returns the output of `run` as torch's tensors."""
        return self.run(inputs)

    def record_kernels(self, run_case: Callable[[], None]) -> None:
        """Records which kernels the case uses, where the engine tells."""

    def count_work(self, timed_batches: Sequence[Any], latency_ms: float) -> Work:
        """Returns what the mean batch needs, which has taken `latency_ms`. An exception only leaves the shares out."""
        raise Unsupported(f"the engine {self.settings['engine']} does not count its bytes and FLOPs")

    def finish_round(self) -> None:
        """Records the figures of the whole round."""

    # On request

    def profiled_module(self) -> Any:
        """Returns the module whose parts the profiler marks, or None if it can see only the operators."""
        raise Unsupported(f"the profiler sees torch's operators, and not those of {self.settings['engine']}")

    def loading_code(self, converted: str | None) -> str | None:
        """Returns a few lines of Python that load the model, as `model`. `tune` prints them."""
        return None

    def export_weights(self, converted: str | None, folder: Path) -> SavedModel:
        """Writes the model into the empty folder, with its tokenizer or processor. The model is not loaded."""
        raise Unsupported(f"the engine {self.settings['engine']} cannot export its model")
