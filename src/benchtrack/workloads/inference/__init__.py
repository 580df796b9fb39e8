"""The `inference` workload: text generation, by transformers or another engine."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchtrack.engines import registry
from benchtrack.models.recipes import libraries_of
from benchtrack.results.chart import Chart
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput
from benchtrack.spec.metric import (
    COMPILE_TIMES,
    COVERAGE,
    NON_FINITE,
    PEAK_MEMORY,
    TOP1_AGREEMENT,
    WEIGHTS,
    Metric,
    energy_metric,
)
from benchtrack.spec.model_uri import subject_of
from benchtrack.spec.options import Given, Option, added_later, listed
from benchtrack.spec.plan import Plan
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Criteria, OutputCheck, WorkerSpec, Workload
from benchtrack.system.cache_folders import cache_of
from benchtrack.text.text_file import read_text
from benchtrack.workloads.inference import decoding_options, predicted, replies
from benchtrack.workloads.inference.charts import latency_charts
from benchtrack.workloads.inference.quality_check import DIVERGENCE, PERPLEXITY, check_quality
from benchtrack.workloads.inference.same_work import PROMPT_TOKENS, TRANSCRIPT_TOKENS, check_work
from benchtrack.workloads.inputs import records
from benchtrack.workloads.options import engine_options, model_options, search_space
from benchtrack.workloads.predicting import verdict

OWN_TEXT = Path(__file__).with_name("text.txt")
MOST_PROMPTS = 32
_TRANSCRIPTION = "benchtrack.workloads.inference.transcription:TranscriptionSession"
_ENGINE_SESSION = "benchtrack.workloads.inference.engine_session:EngineSession"
_SERVER_SESSION = "benchtrack.workloads.inference.server_session:ServerSession"
_PREDICTION_SESSION = "benchtrack.workloads.inference.prediction_session:PredictionSession"
_DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
_ENGINES = "transformers, onnxruntime, llama.cpp, openai or a plugin's; by default the model's form decides."
_LARGEST_TEXT_BYTES = 4 * values.MIB
_CONTEXTS = "Prompt tokens; 512,2048,8192 on a GPU and 32,128 on a CPU."
_NEW_TOKENS = "64 on a GPU; 8 on a CPU, or 32 with --prompts."
_CACHES = "The KV cache: dynamic, or static, which is the default with --compile."
_USUAL_MODE = " With a static cache on one NVIDIA card, reduce-overhead by default."
_DEVICE_MAPS = "auto spreads the model over all cards, then the CPU's memory, then the disk."


class InferenceSettings(model_options.ModelSettings):
    api_key_env: str | None
    cache: str
    context_lengths: list[int]
    batch_sizes: list[int]
    max_new_tokens: int
    image: str | None
    quality_text: str | None
    device_map: str
    prompts: str | None
    audio: str | None
    temperature: float
    top_p: float
    draft_model: str
    prompt_lookup: int
    predict: bool
    capacity: float | None


def _quality_text(path: str | None) -> dict[str, Any]:
    """The text to measure quality on, and perhaps a note about it, for a worker's context."""
    if path is None:
        return {"quality_text": OWN_TEXT.read_text(encoding="utf-8")}
    text = read_text(path, _LARGEST_TEXT_BYTES)
    if not records.is_json_lines(path, text):
        return {"quality_text": text}
    try:
        prompts = records.parse_records("--quality-text", path, text, records.as_prompt)
    except BadInput:
        return {
            "quality_text": text,
            "quality_note": "--quality-text is JSON without prompts, and is scored as raw text",
        }
    note = "--quality-text is JSONL, so the texts in it are scored; with --prompts, the replies to them would be"
    return {"quality_text": "\n\n".join(records.words_of(prompt) for _, prompt in prompts), "quality_note": note}


class Inference(Workload):
    finding = staticmethod(predicted.finding)
    tables = staticmethod(predicted.tables)
    search = staticmethod(search_space.stages)
    building_cost = staticmethod(search_space.building_cost)

    def variants(self, given: Given) -> Sequence[Settings]:
        model_options.check_compile_mode(given)
        names_a_card = any(re.fullmatch(r"cuda:0*[1-9]\d*", name) for name in given.get("device", ()))
        if names_a_card and "auto" in given.get("device_map", ()):
            raise BadInput("--device-map auto uses every card; choose them with CUDA_VISIBLE_DEVICES, not --device")
        verdict.check_options(given)
        parts = decoding_options.completed(given | verdict.ONCE if any(given.get("predict", ())) else given)
        return self.product(*(one for part in parts for one in engine_options.by_engine(part, _DEFAULT_MODEL)))

    def check_variants(self, parts: Sequence[Given], variants: Sequence[InferenceSettings]) -> None:
        engine_options.check_all_used(self, parts, variants)
        for settings in variants:
            predicted.check(settings)
            if settings.audio and settings.engine != registry.TRANSFORMERS:
                raise BadInput(f"--audio needs the engine transformers, and not {settings.engine}")

    def applies(self, setting: str, settings: InferenceSettings) -> bool:
        return engine_options.applies(setting, engine_options.engine_of(settings))

    def title(self, settings: InferenceSettings) -> dict[str, str]:
        return engine_options.title(settings) | decoding_options.title(settings)

    def subject(self, settings: InferenceSettings) -> str:
        return subject_of(settings.model)

    def worker(self, settings: InferenceSettings) -> WorkerSpec:
        context = _quality_text(settings.quality_text)
        if settings.prompts:
            prompts = records.read_records("--prompts", settings.prompts, records.as_prompt)
            context |= {"prompts": records.evenly_spread(prompts, MOST_PROMPTS), "prompt_count": len(prompts)}
        if settings.engine == registry.OPENAI:
            return WorkerSpec(_SERVER_SESSION, "torch", context=context, is_client=True)
        if settings.engine != registry.TRANSFORMERS:
            context |= {"engine": registry.class_path(settings.engine), "conversions": str(cache_of("conversions"))}
            context["is_own_form"] = registry.TRANSFORMERS not in registry.engines_of(settings.model)
            return WorkerSpec(_ENGINE_SESSION, "torch", context=context, scored_outputs=replies.NAME)
        preload = ["transformers.modeling_utils", *libraries_of(settings.quant)]
        if settings.predict:
            return WorkerSpec(_PREDICTION_SESSION, "torch", preload)
        session = _TRANSCRIPTION if settings.audio else self.session
        return WorkerSpec(session, "torch", preload, context, settings.device_map == "auto", replies.NAME)

    def add_figures(self, run: RunResult) -> None:
        """Notes how speculation went. A comparison's table leaves that out, since a plain baseline has no such rows."""
        for case in (case for case in run.cases if "acceptance_rate" in case.metrics):
            rate, tokens = case.metrics["acceptance_rate"], case.metrics["tokens_per_step"]
            checked = "; the greedy output is unchanged" if case.metrics.get("greedy_unchanged") == 1 else ""
            run.note(f"{case.name}: {rate:.0%} of the proposed tokens were accepted, {tokens:.1f} a step{checked}")

    def charts(self, runs: Sequence[RunResult]) -> list[Chart]:
        return [*latency_charts(runs), *predicted.charts(runs)]

    def check_outputs(self, baseline: RunResult, candidate: RunResult, criteria: Criteria) -> OutputCheck:
        check_work(check := check_quality(baseline, candidate, criteria), baseline, candidate)
        return check

    def may_lack(self, metric: str | None, baseline: RunResult, candidate: RunResult) -> bool:
        """Without a second step nothing is decoded. An engine or a prediction may lack what another run has."""
        if bool(baseline.settings.get("predict")) != bool(candidate.settings.get("predict")):
            return True
        old, new = (engine_options.engine_of(Settings(run.settings)) for run in (baseline, candidate))
        if metric and new not in (old, registry.TRANSFORMERS):
            return True
        has_one_step = any(
            case.metrics.get("tokens_per_step", 1) == case.metrics.get("new_tokens") for case in candidate.cases
        )
        return metric == "decode_tokens_per_s" and has_one_step

    def export(self, runs: Sequence[RunResult], result_file: Path, plan: Plan) -> Iterable[str]:
        return replies.export_table(runs, result_file)

    def phrases(self, rows: Mapping[str, Row]) -> Iterator[str]:
        if (row := rows.get(PERPLEXITY.name)) and row.ratio:
            yield f"perplexity {row.change()}"
        if row := rows.get(TOP1_AGREEMENT.name):
            yield f"top-1 agreement {row.candidate:.1%}"
        if (row := rows.get(DIVERGENCE.name)) and row.candidate is not None:
            yield f"KL divergence {row.candidate:.2g}"


WORKLOAD = Inference(
    name="inference",
    summary="Time text generation with a language model.",
    own_options=(
        # A stored run's URL would get the key in the environment, so it needs consent as code does.
        replace(engine_options.MODEL, default=_DEFAULT_MODEL, runs_code=registry.is_url),
        engine_options.engine_option(registry.engine_names, _ENGINES),
        engine_options.API_KEY_ENV,
        model_options.REVISION,
        model_options.TRUST_REMOTE_CODE,
        engine_options.QUANT,
        model_options.DTYPE,
        model_options.ATTENTION,
        model_options.COMPILE,
        replace(model_options.COMPILE_MODE, help=model_options.COMPILE_MODE.help + _USUAL_MODE, default_changed=True),
        replace(model_options.one_of("device_map", _DEVICE_MAPS, ("none", "auto"), "none"), implied="none"),
        model_options.one_of("cache", _CACHES, ("dynamic", "static"), metavar="KIND"),
        listed("context_lengths", "case", _CONTEXTS, values.integer(), "N"),
        listed("batch_sizes", "case", "1,2,4 on a GPU and 1 on a CPU.", values.integer(), "N"),
        Option("max_new_tokens", "case", _NEW_TOKENS, values.integer(), None, "N"),
        Option("image", "case", "Adds a case for a vision-language model.", values.existing_file, None, "FILE"),
        Option("quality_text", "case", "Measure quality on this text.", values.existing_file, None, "FILE"),
        *decoding_options.OPTIONS,
        added_later(verdict.PREDICT, False),
        added_later(verdict.CAPACITY),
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
        PROMPT_TOKENS,
        Metric("new_tokens", "work", None),
        Metric("batch_size", "work", None),
        Metric("cached_prompt_tokens", "state", None, pooled="max"),
        Metric("real_time_factor", "speed", headline=True, secondary=True),
        Metric("audio_s", "work", None, unit="s"),
        TRANSCRIPT_TOKENS,
        Metric("acceptance_rate", "state", None, shown=True, unit="share", at_least=True),
        Metric("tokens_per_step", "state", None, shown=True, at_least=True),
        Metric("greedy_unchanged", "state", None, shown=True, unit="share", at_least=True),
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
        *predicted.METRICS,
    ),
    session="benchtrack.workloads.inference.session:InferenceSession",
    samples=None,
    warmup=1,
    compared_metrics=(TOP1_AGREEMENT, DIVERGENCE),
    cautious_limit="kl_divergence<=0.01",
)
