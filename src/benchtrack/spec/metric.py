"""This module declares what a metric is, and the metrics that several workloads share."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

Kind = Literal["speed", "memory", "quality", "setup", "work", "state", "failures"]

JOULES = "J"
_UNITS_BY_ENDING = {"_tokens_per_s": "tokens/s", "_per_s": "1/s", "_ms": "ms", "_s": "s", "_mib": "MiB"}


@dataclass(frozen=True)
class Metric:
    """A metric says how a figure is named, summed up over rounds, shown and judged."""

    name: str
    kind: Kind
    better: Literal["lower", "higher"] | None = "lower"  # with None it is shown, and never judged
    headline: bool = False  # a comparison shows it by default, and a gate judges it
    shown: bool = False  # a run's own table shows it, though comparisons leave it out
    exact: bool = False  # it is the same in every round, so it has no sampling error
    resolution: float = 0.0  # differences below this, in the metric's unit, mean nothing
    # Its figure is this over all rounds, in place of a typical value.
    pooled: Literal["min", "max", "mean"] | None = None
    unit: str | None = None  # "" for a count. A "share" is written as a percentage, and a "fraction" is not.
    at_least: bool = False  # a limit on it is a floor, and not a ceiling; this is for a metric that is never judged
    # This marks a headline speed that is a part of another. No run waits for it, and a gate takes only a clear verdict.
    secondary: bool = field(default=False, compare=False)
    # Raise this when it is measured in a new way, so that it is not judged against older runs.
    # For a metric of memory, that applies only on a CPU.
    method: int = field(default=1, compare=False)

    def __post_init__(self) -> None:
        # Plugins and stored runs may state no unit. Their names end in it.
        if self.unit is None:
            units = (unit for ending, unit in _UNITS_BY_ENDING.items() if self.name.endswith(ending))
            object.__setattr__(self, "unit", next(units, ""))

    @property
    def speedup_name(self) -> str:
        """Returns the name under which its speedup is stored: `ttft_speedup` for `ttft_ms`."""
        return f"{self._stem}_speedup"

    @property
    def _stem(self) -> str:
        endings = {unit: ending for ending, unit in _UNITS_BY_ENDING.items()}
        return self.name.removesuffix(endings.get(self.unit or "", ""))

    def untrimmed(self) -> "Metric":
        """Returns the secondary speed that is the mean of all its samples: `ttft_mean_ms` for `ttft_ms`."""
        return replace(self, name=f"{self._stem}_mean{self.name.removeprefix(self._stem)}", secondary=True)

    @property
    def is_headline_speed(self) -> bool:
        return self.headline and self.kind == "speed"


# Resident memory moves by a few pages from process to process.
PEAK_MEMORY = Metric("peak_memory_mib", "memory", headline=True, resolution=1.0, unit="MiB", method=2)
# The worker samples this beside the peak on a CPU: the freed blocks that malloc has kept. It is no metric itself.
FREED_MEMORY = "freed_memory_mib"
WEIGHTS = Metric("weights_mib", "memory", headline=True, exact=True, unit="MiB")
COMPILE_TIMES = (Metric("compile_cold_s", "setup", unit="s"), Metric("compile_cached_s", "setup", unit="s"))
# The worker gives it, for the steps that a session has marked as compiled.
COMPILED_SHARE = Metric("compiled_share", "state", None, pooled="mean", unit="share", at_least=True)
QUANTIZED_LAYERS = Metric("quantized_layers", "state", None, at_least=True)
COVERAGE = (QUANTIZED_LAYERS, Metric("quantizable_layers", "state", None, at_least=True))
# A session gives it only where there are some.
NON_FINITE = Metric("non_finite_outputs", "failures", headline=True, pooled="max")
# Only a comparison gives these.
OUTPUT_ERROR = Metric("output_error", "quality", headline=True, exact=True, unit="fraction")
OUTPUT_COSINE = Metric("output_cosine", "quality", "higher", headline=True, exact=True, unit="fraction")
OUTPUT_COSINE_MIN = Metric("output_cosine_min", "quality", "higher", headline=True, exact=True, unit="fraction")
NEIGHBOR_AGREEMENT = Metric("neighbor_agreement", "quality", "higher", headline=True, exact=True, unit="share")
TOP1_AGREEMENT = Metric("top1_agreement", "quality", "higher", headline=True, exact=True, unit="share")
DIVERGENCE = Metric("kl_divergence", "quality", headline=True, exact=True, unit="nats")
# These are means over the user's labelled examples; see `RunResult.scores`.
ACCURACY = Metric("accuracy", "quality", "higher", headline=True, exact=True, unit="share")
WORD_ERROR_RATE = Metric("word_error_rate", "quality", headline=True, exact=True, unit="share")
GPU_STATE = (
    Metric("gpu_temperature_c", "state", None, unit="°C"),
    Metric("gpu_power_w", "state", None, unit="W"),
    Metric("gpu_clock_mhz", "state", None, unit="MHz", at_least=True),
    Metric("gpu_used_mib", "state", None, unit="MiB"),
)
CEILING_BANDWIDTH = Metric("ceiling_gb_per_s", "state", None, unit="GB/s", at_least=True)
CEILING_FLOP_RATE = Metric("ceiling_gflop_per_s", "state", None, unit="GFLOP/s", at_least=True)


def phase_key(phase: str, name: str) -> str:
    """Returns the name of a phase's figure, such as `decode_mbu`. A case of one phase has an empty one."""
    return f"{phase}_{name}" if phase else name


def roofline_metrics(*phases: str) -> tuple[Metric, ...]:
    """Returns the ceilings, and the shares of each phase for which a workload's session records its `Work`.

    They are never judged, or a recipe that is faster because it moves fewer bytes would be called worse.
    """
    names = [phase_key(phase, share) for phase in phases for share in ("mbu", "mfu")]
    shares = [Metric(name, "state", None, unit="share", at_least=True) for name in names]
    return *shares, CEILING_BANDWIDTH, CEILING_FLOP_RATE


def energy_metric(per: str) -> Metric:
    """Returns the metric for the energy of one token, sample or call.

    A workload that declares one needs `Session.repeat_work`. It is measured once, so it is never judged.
    """
    return Metric(f"joules_per_{per}", "state", None, shown=True, unit=JOULES)


def interval_names(name: str) -> tuple[str, str, str]:
    """Returns the names of the three metrics that hold a figure and the ends of its interval."""
    return name, f"{name}_low", f"{name}_high"


def interval_metrics(name: str, *figures: float | None) -> dict[str, float]:
    return {key: value for key, value in zip(interval_names(name), figures, strict=True) if value is not None}


def read_interval(metrics: Mapping[str, float], name: str) -> tuple[float | None, ...]:
    return tuple(map(metrics.get, interval_names(name)))
