"""The `profile` workload: where a model's time and memory go."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from benchtrack.models.recipes import NONE, libraries_of
from benchtrack.results.result import RunResult
from benchtrack.spec import values
from benchtrack.spec.common_options import COMMON
from benchtrack.spec.errors import BadInput
from benchtrack.spec.metric import COMPILE_TIMES, COVERAGE, NON_FINITE, PEAK_MEMORY, WEIGHTS, Metric, energy_metric
from benchtrack.spec.options import Given, Option, switch
from benchtrack.spec.plan import Plan
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import WorkerSpec, Workload
from benchtrack.workloads.options import model_options
from benchtrack.workloads.profile.traces import export_traces

_NETWORKS = ("size", "model", "target")
_MODES = "train also times the backward pass, and profiles it; inference does not."


class ProfileSettings(model_options.ModelSettings):
    mode: str
    num_iters: int
    stacks: bool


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
        slow_import = "torch._dynamo" if settings.target else "benchtrack.workloads.hub_models.language_models"
        return WorkerSpec(self.session, preload=[slow_import, *libraries_of(settings.quant)])

    def may_lack(self, metric: str | None, baseline: RunResult, candidate: RunResult) -> bool:
        return metric == "forward_backward_ms" and candidate.settings.get("mode") == "inference"

    def export(self, runs: Sequence[RunResult], result_file: Path, plan: Plan) -> Iterable[str]:
        target = plan.extras.get("export_trace")
        return export_traces(runs, result_file, Path(target)) if target else ()


WORKLOAD = Profile(
    name="profile",
    summary="Time a model's forward and backward passes, then show where the time and memory go.",
    own_options=(
        replace(model_options.SIZE, help=model_options.SIZE.help + " tiny by default."),
        *model_options.MODEL_OR_TRAINING_TARGET,
        model_options.BATCH_SIZE,
        model_options.SEQ_LENGTH,
        model_options.one_of("mode", _MODES, ("train", "inference"), "train", "MODE"),
        model_options.TRAINING_DTYPE,
        replace(model_options.QUANT, help=f"{model_options.QUANT.help} It makes the mode inference.", implied=NONE),
        model_options.ATTENTION,
        model_options.COMPILE,
        model_options.COMPILE_MODE,
        Option("num_iters", "method", "Profiled iterations.", values.integer(1, 10_000), 5, "N"),
        switch("stacks", "method", "Record Python stacks in the trace.", default=True),
        Option("export_trace", "record", "Also write the Chrome trace here.", values.output_file, None, "FILE"),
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
    ),
    session="benchtrack.workloads.profile.session:ProfileSession",
    samples=3,
    warmup=1,
)
