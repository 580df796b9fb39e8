"""Declares the metrics of `train_fit`, and the records in which a worker collects them."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace

from benchtrack.spec.metric import (
    COVERAGE,
    NON_FINITE,
    PEAK_MEMORY,
    Metric,
    energy_metric,
    interval_names,
    roofline_metrics,
)
from benchtrack.workloads.prediction import verdict

PREDICTED = "predicted_"  # a predicted metric has this before the name of the measured one
MEMORY_PARTS = (
    "weights_mib",
    "gradients_mib",
    "optimizer_state_mib",
    "activations_mib",
    "loss_mib",
    "optimizer_temporaries_mib",
    "parallel_buffers_mib",
)


@dataclass
class StepFigures:
    """These are the figures of one training step on one rank."""

    step_ms: float = 0.0  # this excludes waiting for the data and moving it
    data_wait_ms: float = 0.0
    data_move_ms: float = 0.0
    samples_per_step: float = 0.0  # NaN, and so left out, if a batch's samples cannot be counted


@dataclass(frozen=True)
class MemoryBreakdown:
    """Divides the tensors of one rank's step by kind. Each kind is at its largest, so the peak is not their sum."""

    weights_mib: float
    gradients_mib: float
    optimizer_state_mib: float
    optimizer_temporaries_mib: float
    parallel_buffers_mib: float | None  # None where the training is not parallel
    activations_mib: float
    loss_mib: float | None  # the logits and the loss, which are among the activations; None without a vocabulary
    peak_mib: float

    def as_measured_metrics(self) -> dict[str, float | None]:
        """Leaves out the peak, which the allocator measures better."""
        return {name: size for name, size in asdict(self).items() if name in MEMORY_PARTS}

    def as_predicted_metrics(self) -> dict[str, float]:
        return {PREDICTED + name: size for name, size in asdict(self).items() if size is not None}

    @classmethod
    def from_predicted_metrics(cls, metrics: Mapping[str, float]) -> "MemoryBreakdown":
        return cls(
            weights_mib=metrics["predicted_weights_mib"],
            gradients_mib=metrics["predicted_gradients_mib"],
            optimizer_state_mib=metrics["predicted_optimizer_state_mib"],
            optimizer_temporaries_mib=metrics["predicted_optimizer_temporaries_mib"],
            parallel_buffers_mib=metrics.get("predicted_parallel_buffers_mib"),
            activations_mib=metrics["predicted_activations_mib"],
            loss_mib=metrics.get("predicted_loss_mib"),
            peak_mib=metrics[verdict.PEAK.name],
        )


_STEP_TIME = Metric("step_ms", "speed", headline=True, unit="ms")
_STEP_RATE = Metric("steps_per_s", "speed", "higher", unit="1/s")
_SAMPLE_RATE = Metric("samples_per_s", "speed", "higher", unit="1/s")
_SAMPLES_PER_STEP = Metric("samples_per_step", "work", None, pooled="mean", method=2)
MAX_BATCH_SIZE = Metric("max_batch_size", "state", "higher", exact=True)
MAX_BATCH_SIZES = (MAX_BATCH_SIZE, verdict.MAX_BATCH_SIZE)

# More ranks take more samples in a step, so between them only the samples of a second compare.
ACROSS_RANKS = (
    replace(_SAMPLE_RATE, headline=True),
    *(replace(one, kind="state", better=None, headline=False) for one in (_STEP_TIME, _STEP_RATE, _SAMPLES_PER_STEP)),
)

METRICS = (
    _STEP_TIME,
    _STEP_RATE,
    _SAMPLE_RATE,
    Metric("data_wait_ms", "speed", pooled="mean", unit="ms"),  # batches come in bursts
    _SAMPLES_PER_STEP,
    Metric("data_move_ms", "speed", unit="ms"),
    PEAK_MEMORY,
    NON_FINITE,
    Metric("peak_reserved_mib", "memory", resolution=2.0, unit="MiB"),
    Metric("tensor_peak_mib", "memory", unit="MiB"),
    *(Metric(name, "memory", unit="MiB") for name in MEMORY_PARTS),
    verdict.AVAILABLE,
    verdict.MEASURED_FITS,
    verdict.SPILLED,
    *(Metric(name, "work", None, method=2) for name in ("samples_per_batch", "points_per_batch", "tokens_per_batch")),
    Metric("samples_per_epoch", "state", None),
    Metric("batches_per_epoch", "state", None),
    *(Metric(name, "state", None) for name in ("parameters", "trainable_parameters", "adapted_layers")),
    *COVERAGE,
    *(Metric(name, "state", None) for name in ("loss", "loss_before", "loss_after")),
    Metric("communication_share", "state", None, unit="share"),
    *(Metric(name, "state", None, unit="h") for name in interval_names("epoch_hours")),
    *(Metric(name, "state", None, unit="h") for name in interval_names("total_hours")),
    *MAX_BATCH_SIZES,
    verdict.PEAK,
    *(Metric(PREDICTED + name, "memory", exact=True, unit="MiB") for name in MEMORY_PARTS),
    verdict.RESERVE,
    verdict.FITS,
    energy_metric("sample"),
    *roofline_metrics(""),
)
