"""The `inference` workload: text generation with a transformers model."""

import os
from dataclasses import replace

from benchtrack.core import values
from benchtrack.core.metric import Metric
from benchtrack.core.options import Option, Settings, split_words
from benchtrack.models.recipes import library_of
from benchtrack.workloads import model_options
from benchtrack.workloads.declaration import COMPILE_TIMES, PEAK_MEMORY, Workload
from benchtrack.workloads.hooks import Hooks
from benchtrack.workloads.inference.charts import latency_charts


def _preload(settings: Settings) -> list[str]:
    library = library_of(settings["quant"])
    return ["transformers.modeling_utils", *([library] if library else [])]


WORKLOAD = Workload(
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
        model_options.COMPILE_MODE,
        Option(
            "cache",
            "variant",
            "The KV cache: dynamic, or static, which is the default with --compile.",
            values.choice("cache", ("dynamic", "static")),
            metavar="KIND",
            split=split_words,
        ),
        Option(
            "context_lengths",
            "case",
            "Prompt tokens; 512,2048,8192 on a GPU and 32,128 on a CPU.",
            values.integer(),
            metavar="N",
            split=split_words,
        ),
        Option("batch_sizes", "case", "1,2,4 on a GPU and 1 on a CPU.", values.integer(), None, "N", split_words),
        Option(
            "max_new_tokens",
            "case",
            "Tokens to generate; 64 on a GPU and 8 on a CPU.",
            values.integer(),
            None,
            "N",
        ),
        Option(
            "image",
            "case",
            "Adds the case `image` for a vision-language model.",
            values.existing_file,
            None,
            "FILE",
        ),
        Option("quality_text", "case", "Measure perplexity on this text.", values.existing_file, None, "FILE"),
    ),
    own_metrics=(
        Metric("total_ms", "speed", headline=True),
        Metric("ttft_ms", "speed", headline=True),
        Metric("decode_tokens_per_s", "speed", "higher", headline=True),
        PEAK_MEMORY,
        Metric("prefill_tokens_per_s", "speed", "higher"),
        Metric("decode_ms", "speed"),
        Metric("token_latency_p50_ms", "speed"),
        Metric("token_latency_p99_ms", "speed"),
        Metric("preprocess_ms", "speed", headline=True),
        Metric("preprocess_min_ms", "state", None, pooled="min"),
        Metric("preprocess_max_ms", "state", None, pooled="max"),
        Metric("prompt_tokens", "work", None),
        Metric("new_tokens", "work", None),
        Metric("weights_mib", "memory", headline=True, exact=True),
        Metric("perplexity", "quality", headline=True, exact=True),
        Metric("resident_memory_mib", "memory", resolution=1.0),
        Metric("rss_before_load_mib", "state", None),
        Metric("rss_after_load_mib", "state", None),
        Metric("load_s", "setup"),
        Metric("first_forward_ms", "setup"),
        *COMPILE_TIMES,
        Metric("compiled_graphs", "state", None),
        Metric("quantized_layers", "state", None),
        Metric("quantizable_layers", "state", None),
    ),
    session="benchtrack.workloads.inference.session:InferenceSession",
    samples=None,
    warmup=1,
    hooks=Hooks(
        check=model_options.check_compile_mode,
        title=lambda settings: f"{os.path.basename(settings['model'])} {settings['quant']}",
        named_in_title=("model", "quant"),
        subject=lambda settings: settings["model"],
        preload=_preload,
        charts=latency_charts,
    ),
)
