"""What a workload tells the parent. The command line, MLproject, logging and comparing derive from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from benchtrack.core import values
from benchtrack.core.errors import BadInput
from benchtrack.core.metric import Metric
from benchtrack.core.options import Option, Settings, split_paths, split_words, switch
from benchtrack.workloads.hooks import Hooks

DEFAULT_BUDGET_S = 600
MOST_CASES = 20_000

# Resident memory moves by a few pages from process to process.
PEAK_MEMORY = Metric("peak_memory_mib", "memory", headline=True, resolution=1.0)
COMPILE_TIMES = (Metric("compile_cold_s", "setup"), Metric("compile_cached_s", "setup"))
_GPU_STATE = tuple(
    Metric(name, "state", None) for name in ("gpu_temperature_c", "gpu_power_w", "gpu_clock_mhz", "gpu_used_mib")
)


def check_case_count(cases: int) -> None:
    if cases > MOST_CASES:
        raise BadInput(f"this makes {cases:,} cases or more, and the limit is {MOST_CASES:,}")


def _common_options(workload: "Workload") -> tuple[Option, ...]:
    count = values.integer(1, 100_000)
    return (
        Option("device", "variant", "cpu, cuda, cuda:N or mps.", values.device, "auto", "NAME", split_words),
        Option(
            "threads",
            "variant",
            "CPU threads; torch's own choice by default.",
            values.integer(1, 4096),
            metavar="N",
            split=split_words,
        ),
        Option(
            "python",
            "variant",
            "Another interpreter or environment. It needs neither benchtrack nor mlflow.",
            values.interpreter,
            metavar="PATH",
            split=split_paths,
            runs_code=True,
        ),
        Option("rounds", "method", "Fresh worker processes per variant.", count, workload.rounds, "N"),
        Option("samples", "method", "Timed iterations per case and round.", count, workload.samples, "N"),
        Option(
            "warmup",
            "method",
            "Untimed iterations before them.",
            values.integer(0, 100_000),
            workload.warmup,
            "N",
        ),
        Option(
            "precision",
            "method",
            "Add rounds until the intervals are this narrow, such as 2%.",
            values.positive_fraction,
            None,
            "PERCENT",
        ),
        Option(
            "budget",
            "method",
            f"Add no round that would end after this time; {DEFAULT_BUDGET_S} s with --precision.",
            values.seconds,
            metavar="SECONDS",
        ),
        Option("seed", "method", "Seeds the random generators.", values.integer(0, 2**32 - 1), 0, "N"),
        Option("timeout", "method", "The limit for one sample.", values.seconds, 600, "SECONDS"),
        Option("memory_limit", "method", "Memory for each worker, such as 8GiB.", values.size_mib, None, "SIZE"),
        switch(
            "enable_profiler",
            "method",
            "Log a Chrome trace and the operators of each case, from a pass after the timing.",
        ),
        switch(
            "enable_memory_profiler",
            "method",
            "Log a memory snapshot, timeline and statistics of each case, from that pass.",
        ),
        Option("tag", "record", "Make this run the baseline of this name.", values.tag_name, None, "NAME"),
        Option("label", "record", "The run's name.", _label),
        Option("output", "record", "Also write the results to this JSON file.", values.output_file, None, "FILE"),
        switch("verbose", "record", "Show what the workers print."),
        switch("no_track", "record", "Do not record in MLflow."),
        Option("experiment", "record", "The MLflow experiment; benchtrack by default.", metavar="NAME"),
        Option("tracking_uri", "record", "The MLflow store; ./mlflow.db by default.", metavar="URI"),
    )


def _label(text: str) -> str:
    if len(text) > 200:
        raise ValueError(f"a label has at most 200 characters, and this one has {len(text):,}")
    return text.encode(errors="replace").decode()


@dataclass(frozen=True)
class Workload:
    name: str
    summary: str
    own_options: Sequence[Option]
    own_metrics: Sequence[Metric]  # the first is the speed that sums up a comparison
    session: str  # "module:Class". Only workers import it.
    samples: int | None = 10  # None: the session chooses, by the device
    warmup: int = 2
    rounds: int = 5
    hooks: Hooks = field(default_factory=Hooks)

    @cached_property
    def options(self) -> tuple[Option, ...]:
        changes = self.hooks.common_options
        return (*self.own_options, *(replace(one, **changes.get(one.name, {})) for one in _common_options(self)))

    def title(self, settings: Settings) -> str:
        return self.hooks.title(settings) or self.name

    @property
    def metrics(self) -> tuple[Metric, ...]:
        return (*self.own_metrics, *_GPU_STATE)

    def option_of(self, setting: str) -> Option | None:
        return next((option for option in self.options if option.name == setting.partition(".")[0]), None)
