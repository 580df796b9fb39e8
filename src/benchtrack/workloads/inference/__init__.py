"""The `inference` workload: text generation with a transformers model."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from benchtrack.models.recipes import libraries_of
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput
from benchtrack.spec.metric import COMPILE_TIMES, COVERAGE, NON_FINITE, PEAK_MEMORY, WEIGHTS, Metric, energy_metric
from benchtrack.spec.options import Given, Option, listed
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import WorkerSpec, Workload
from benchtrack.text.text_file import read_text
from benchtrack.workloads import model_options
from benchtrack.workloads.inference.charts import latency_charts
from benchtrack.workloads.inference.quality_check import AGREEMENT, DIVERGENCE, PERPLEXITY, check_quality

OWN_TEXT = Path(__file__).with_name("text.txt")
_LARGEST_TEXT_BYTES = 4 * values.MIB
_CONTEXTS = "Prompt tokens; 512,2048,8192 on a GPU and 32,128 on a CPU."
_CACHES = "The KV cache: dynamic, or static, which is the default with --compile."
_USUAL_MODE = " With a static cache on one NVIDIA card, reduce-overhead by default."
_DEVICE_MAPS = "auto spreads the model over all cards, then the CPU's memory, then the disk."


class InferenceSettings(model_options.ModelSettings):
    cache: str
    context_lengths: list[int]
    batch_sizes: list[int]
    max_new_tokens: int
    image: str | None
    quality_text: str | None
    device_map: str


class Inference(Workload):
    charts = staticmethod(latency_charts)
    check_outputs = staticmethod(check_quality)

    def variants(self, given: Given) -> Sequence[Settings]:
        model_options.check_compile_mode(given)
        names_a_card = any(re.fullmatch(r"cuda:0*[1-9]\d*", name) for name in given.get("device", ()))
        if names_a_card and "auto" in given.get("device_map", ()):
            raise BadInput("--device-map auto uses every card; choose them with CUDA_VISIBLE_DEVICES, not --device")
        return self.product(given)

    def title(self, settings: InferenceSettings) -> dict[str, str]:
        return {"model": os.path.basename(settings.model), "quant": settings.quant}

    def subject(self, settings: InferenceSettings) -> str:
        return settings.model

    def worker(self, settings: InferenceSettings) -> WorkerSpec:
        given = settings.quality_text
        text = read_text(given, _LARGEST_TEXT_BYTES) if given else OWN_TEXT.read_text(encoding="utf-8")
        preload = ["transformers.modeling_utils", *libraries_of(settings.quant)]
        return WorkerSpec(
            self.session, "torch", preload, {"quality_text": text}, spans_devices=settings.device_map == "auto"
        )

    def may_lack(self, metric: str | None, baseline: RunResult, candidate: RunResult) -> bool:
        return metric == "decode_tokens_per_s" and candidate.settings.get("max_new_tokens") == 1

    def phrases(self, rows: Mapping[str, Row]) -> Iterator[str]:
        if (row := rows.get(PERPLEXITY.name)) and row.ratio:
            yield f"perplexity {row.change()}"
        if row := rows.get(AGREEMENT.name):
            yield f"top-1 agreement {row.candidate:.1%}"
        if (row := rows.get(DIVERGENCE.name)) and row.candidate is not None:
            yield f"KL divergence {row.candidate:.2g}"


WORKLOAD = Inference(
    name="inference",
    summary="Time text generation with a language model.",
    own_options=(
        replace(model_options.MODEL, default="HuggingFaceTB/SmolLM2-135M-Instruct"),
        model_options.REVISION,
        model_options.TRUST_REMOTE_CODE,
        model_options.QUANT,
        model_options.DTYPE,
        model_options.ATTENTION,
        model_options.COMPILE,
        replace(model_options.COMPILE_MODE, help=model_options.COMPILE_MODE.help + _USUAL_MODE, default_changed=True),
        replace(model_options.one_of("device_map", _DEVICE_MAPS, ("none", "auto"), "none"), implied="none"),
        model_options.one_of("cache", _CACHES, ("dynamic", "static"), metavar="KIND"),
        listed("context_lengths", "case", _CONTEXTS, values.integer(), "N"),
        listed("batch_sizes", "case", "1,2,4 on a GPU and 1 on a CPU.", values.integer(), "N"),
        Option("max_new_tokens", "case", "64 on a GPU and 8 on a CPU.", values.integer(), None, "N"),
        Option("image", "case", "Adds a case for a vision-language model.", values.existing_file, None, "FILE"),
        Option("quality_text", "case", "Measure quality on this text.", values.existing_file, None, "FILE"),
    ),
    own_metrics=(
        Metric("total_ms", "speed", headline=True, unit="ms"),
        Metric("ttft_ms", "speed", headline=True, unit="ms"),
        Metric("decode_tokens_per_s", "speed", "higher", headline=True, unit="tokens/s"),
        replace(PEAK_MEMORY, method=1),  # it never had imports, mapped weights or processes to count
        Metric("prefill_tokens_per_s", "speed", "higher", unit="tokens/s"),
        Metric("decode_ms", "speed", unit="ms"),
        Metric("token_latency_p50_ms", "speed", unit="ms"),
        Metric("token_latency_p99_ms", "speed", unit="ms"),
        Metric("preprocess_ms", "speed", headline=True, unit="ms"),
        Metric("preprocess_min_ms", "state", None, pooled="min", unit="ms"),
        Metric("preprocess_max_ms", "state", None, pooled="max", unit="ms"),
        Metric("prompt_tokens", "work", None),
        Metric("new_tokens", "work", None),
        WEIGHTS,
        PERPLEXITY,
        NON_FINITE,
        Metric("resident_memory_mib", "memory", resolution=1.0, unit="MiB"),
        Metric("rss_before_load_mib", "state", None, unit="MiB"),
        Metric("rss_after_load_mib", "state", None, unit="MiB"),
        Metric("load_s", "setup", unit="s"),
        Metric("first_forward_ms", "setup", unit="ms"),
        *COMPILE_TIMES,
        Metric("compiled_graphs", "state", None),
        *COVERAGE,
        energy_metric("token"),
    ),
    session="benchtrack.workloads.inference.session:InferenceSession",
    samples=None,
    warmup=1,
    compared_metrics=(AGREEMENT, DIVERGENCE),
)
