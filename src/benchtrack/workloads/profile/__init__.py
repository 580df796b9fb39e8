"""The `profile` workload shows where a model's time and memory go."""

import gzip
import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from benchtrack.models.recipes import NONE, libraries_of
from benchtrack.results.artifacts import artifact_folder
from benchtrack.results.result import RunResult
from benchtrack.results.roofline import Bottleneck
from benchtrack.spec import values
from benchtrack.spec.common_options import COMMON
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.metric import (
    COMPILE_TIMES,
    COVERAGE,
    NON_FINITE,
    PEAK_MEMORY,
    WEIGHTS,
    Metric,
    energy_metric,
    roofline_metrics,
)
from benchtrack.spec.options import Given, Option, switch
from benchtrack.spec.plan import Plan
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Change, WorkerSpec, Workload
from benchtrack.workloads.options import faster_settings, model_options

_NETWORKS = ("size", "model", "target")  # each of these options names what is profiled
_MODE_HELP = "train also times the backward pass, and profiles it; inference does not."
_EXPORT_TRACE = Option("export_trace", "record", "Also write the Chrome trace here.", values.output_file, None, "FILE")


class ProfileSettings(model_options.ModelSettings):
    mode: str
    num_iters: int
    stacks: bool


def _copy_trace(source: Path, destination: Path) -> None:
    """Copies the file, and packs or unpacks it as the two names say."""
    open_source = gzip.open if source.suffix == ".gz" else open
    open_destination = gzip.open if destination.suffix == ".gz" else open
    with open_source(source, "rb") as reader, open_destination(destination, "wb") as writer:
        shutil.copyfileobj(reader, writer)


def _export_traces(runs: Sequence[RunResult], result_file: Path, destination: Path) -> Iterator[str]:
    """Writes the Chrome traces for --export-trace, and yields a line about each.

    If there are several, each name gets the number of its variant and the name of its case.
    """
    traces = {
        f"{run.position + 1}-{trace.parent.name}": trace
        for run in runs
        for trace in sorted(artifact_folder(result_file, run.key).glob("profile/*/trace.json*"))
    }
    if not traces:
        raise WorkFailed(f"there is no trace to write to {destination}")
    destination.parent.mkdir(parents=True, exist_ok=True)
    stem, dot, suffix = destination.name.partition(".")
    for label, trace in traces.items():
        path = destination.with_name(f"{stem}-{label}{dot}{suffix}") if len(traces) > 1 else destination
        _copy_trace(trace, path)
        yield f"wrote the trace to {path}"


class Profile(Workload):
    def variants(self, given: Given) -> Sequence[Settings]:
        model_options.check_compile_mode(given)
        model_options.check_model_options(given)
        model_options.check_target_arguments(given)
        if "export_trace" in given and given.get("enable_profiler") == [False]:
            raise BadInput("--export-trace needs the profiler; leave --enable-profiler on")
        if any(recipe != NONE for recipe in given.get("quant", ())):
            given = {"mode": ["inference"]} | given  # quantized weights cannot be trained
        return self.product(*model_options.one_network_each(given, _NETWORKS) or [given | {"size": ["tiny"]}])

    def title(self, settings: ProfileSettings) -> dict[str, str]:
        return model_options.network_title(settings, _NETWORKS)

    def subject(self, settings: ProfileSettings) -> str | None:
        return settings.size or settings.model

    def worker(self, settings: ProfileSettings) -> WorkerSpec:
        slow_import = "torch._dynamo" if settings.target else "benchtrack.workloads.hub_models.synthetic"
        return WorkerSpec(self.session, preload=[slow_import, *libraries_of(settings.quant)])

    def faster_settings(self, run: RunResult, bottleneck: Bottleneck) -> Iterator[Change]:
        yield from faster_settings.in_torch(run, bottleneck)
        if not run.settings["target"]:  # a target may make its own batches
            yield from faster_settings.larger_batch(run, bottleneck, "batch_size")

    def may_lack(self, metric: str | None, baseline: RunResult, candidate: RunResult) -> bool:
        return metric == "forward_backward_ms" and candidate.settings.get("mode") == "inference"

    def export(self, runs: Sequence[RunResult], result_file: Path, plan: Plan) -> Iterable[str]:
        destination = plan.path_of(_EXPORT_TRACE)
        return _export_traces(runs, result_file, Path(destination)) if destination else ()


WORKLOAD = Profile(
    name="profile",
    summary="Time a model's forward and backward passes, then show where the time and memory go.",
    own_options=(
        replace(model_options.SIZE, help=model_options.SIZE.help + " tiny by default."),
        *model_options.MODEL_OR_TRAINING_TARGET,
        model_options.BATCH_SIZE,
        model_options.SEQ_LENGTH,
        model_options.one_of("mode", _MODE_HELP, ("train", "inference"), "train", "MODE"),
        model_options.TRAINING_DTYPE,
        replace(model_options.QUANT, help=f"{model_options.QUANT.help} It makes the mode inference.", implied=NONE),
        model_options.ATTENTION,
        model_options.COMPILE,
        model_options.COMPILE_MODE,
        Option("num_iters", "method", "Profiled iterations.", values.integer(1, 10_000), 5, "N"),
        switch("stacks", "method", "Record Python stacks in the trace.", default=True),
        _EXPORT_TRACE,
        replace(COMMON["enable_profiler"], default=True),
        replace(COMMON["enable_memory_profiler"], default=True),
    ),
    own_metrics=(
        Metric("forward_ms", "speed", headline=True, unit="ms"),
        Metric("forward_backward_ms", "speed", headline=True, unit="ms"),
        Metric("tokens_per_s", "speed", "higher", shown=True, unit="tokens/s", method=2),
        Metric("samples_per_s", "speed", "higher", shown=True, unit="1/s", method=2),
        Metric("gflops_per_s", "speed", "higher", shown=True, unit="1/s", method=2),
        Metric("flops_per_step", "state", None, shown=True, method=2),
        Metric("forward_flops", "state", None, method=2),
        PEAK_MEMORY,
        NON_FINITE,
        Metric("tensor_peak_mib", "memory", shown=True, unit="MiB"),
        Metric("allocated_mib", "memory", resolution=1.0, unit="MiB", method=2),
        Metric("reserved_mib", "memory", resolution=2.0, unit="MiB"),
        Metric("peak_reserved_mib", "memory", resolution=2.0, unit="MiB"),
        Metric("parameters", "state", None, shown=True),
        Metric("trainable_parameters", "state", None),
        WEIGHTS,
        Metric("trainable_weights_mib", "state", None, unit="MiB"),
        *COMPILE_TIMES,
        *COVERAGE,
        energy_metric("sample"),
        *roofline_metrics(""),
    ),
    session="benchtrack.workloads.profile.session:ProfileSession",
    counts_work=True,
    samples=3,
    warmup=1,
)
