"""The `profile` workload: where a model's time and memory go."""

import os
from dataclasses import replace

from benchtrack.core import values
from benchtrack.core.errors import BadInput
from benchtrack.core.metric import Metric
from benchtrack.core.options import Option, Settings, split_words, switch
from benchtrack.workloads import model_options
from benchtrack.workloads.declaration import COMPILE_TIMES, PEAK_MEMORY, Workload
from benchtrack.workloads.hooks import Given, Hooks
from benchtrack.workloads.target import target_title

_NETWORKS = ("size", "model", "target")


def _check(given: Given) -> None:
    model_options.check_compile_mode(given)
    model_options.check_model_options(given)
    model_options.check_target_arguments(given)
    if "export_trace" in given and given.get("enable_profiler") == [False]:
        raise BadInput("--export-trace needs the profiler; leave --enable-profiler on")


def _title(settings: Settings) -> str:
    return (
        target_title(settings["target"])
        if settings["target"]
        else settings["size"] or os.path.basename(settings["model"])
    )


WORKLOAD = Workload(
    name="profile",
    summary="Time a model's forward and backward passes, then show where the time and memory go.",
    own_options=(
        replace(model_options.SIZE, help=model_options.SIZE.help + " tiny by default."),
        *model_options.MODEL_OR_TRAINING_TARGET,
        model_options.BATCH_SIZE,
        model_options.SEQ_LENGTH,
        Option(
            "mode",
            "variant",
            "train also times the backward pass, and profiles it; inference does not.",
            values.choice("mode", ("train", "inference")),
            "train",
            "MODE",
            split_words,
        ),
        model_options.TRAINING_DTYPE,
        model_options.ATTENTION,
        model_options.COMPILE,
        model_options.COMPILE_MODE,
        Option("num_iters", "method", "Profiled iterations.", values.integer(1, 10_000), 5, "N"),
        switch("stacks", "method", "Record Python stacks in the trace.", default=True),
        Option("export_trace", "record", "Also write the Chrome trace here.", values.output_file, None, "FILE"),
    ),
    own_metrics=(
        Metric("forward_ms", "speed", headline=True),
        Metric("forward_backward_ms", "speed", headline=True),
        Metric("tokens_per_s", "speed", "higher", shown=True),
        Metric("samples_per_s", "speed", "higher", shown=True),
        Metric("gflops_per_s", "speed", "higher", shown=True),
        Metric("flops_per_step", "state", None, shown=True),
        Metric("forward_flops", "state", None),
        PEAK_MEMORY,
        Metric("tensor_peak_mib", "memory", shown=True),
        Metric("allocated_mib", "memory", resolution=1.0),
        Metric("reserved_mib", "memory", resolution=2.0),
        Metric("peak_reserved_mib", "memory", resolution=2.0),
        Metric("parameters", "state", None, shown=True),
        Metric("trainable_parameters", "state", None),
        Metric("weights_mib", "memory", headline=True, exact=True),
        Metric("trainable_weights_mib", "state", None),
        *COMPILE_TIMES,
    ),
    session="benchtrack.workloads.profile.session:ProfileSession",
    samples=3,
    warmup=1,
    hooks=Hooks(
        common_options={"enable_profiler": {"default": True}, "enable_memory_profiler": {"default": True}},
        check=_check,
        expand=lambda given: model_options.one_network_each(given, _NETWORKS) or [given | {"size": ["tiny"]}],
        title=_title,
        named_in_title=_NETWORKS,
        subject=lambda settings: settings["size"] or settings["model"],
        preload=lambda settings: ["torch._dynamo" if settings["target"] else "benchtrack.workloads.language_models"],
    ),
)
