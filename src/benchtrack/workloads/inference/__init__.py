"""The `inference` workload times text generation by any engine. `session.py` is its part in a worker."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from benchtrack.engines import registry
from benchtrack.results.chart import Chart
from benchtrack.results.result import RunResult
from benchtrack.results.roofline import Bottleneck
from benchtrack.results.row import Row
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput
from benchtrack.spec.metric import (
    ACCURACY,
    COMPILE_TIMES,
    COVERAGE,
    DIVERGENCE,
    NON_FINITE,
    TOP1_AGREEMENT,
    WEIGHTS,
    WORD_ERROR_RATE,
    Metric,
    energy_metric,
    roofline_metrics,
)
from benchtrack.spec.model_uri import MlflowModels, subject_of
from benchtrack.spec.options import Given, Option
from benchtrack.spec.plan import Plan
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Change, WorkerSpec, Workload
from benchtrack.system.own_files import cache_folder
from benchtrack.text.numerals import percent_change
from benchtrack.text.text_file import read_text
from benchtrack.workloads.inference import output_check, predicted, replies
from benchtrack.workloads.inference.cases import FillerCase, Inputs, QualityText
from benchtrack.workloads.inference.options import (
    DEFAULT_MODEL,
    GENERATION_OPTIONS,
    MODEL_OPTIONS,
    InferenceSettings,
    by_speculation,
    speculation_title,
    with_implied_defaults,
)
from benchtrack.workloads.inference.output_check import PERPLEXITY, PROMPT_TOKENS, TRANSCRIPT_TOKENS
from benchtrack.workloads.inference.prompts import OWN_TEXT, UserPrompt
from benchtrack.workloads.inference.recordings import timed_recordings
from benchtrack.workloads.inputs import formats, records
from benchtrack.workloads.inputs.examples import PROMPTS, FileInputs, prompts_in_json, read_inputs
from benchtrack.workloads.inputs.folders import read_folder
from benchtrack.workloads.options import engine_options, example_options, faster_settings, search_space

MAX_PROMPTS = 32  # no more are taken from a file, since each sample is a pass over all of them
_MAX_QUALITY_TEXT_BYTES = 4 * values.MIB
_TRANSCRIPTION_SESSION = "benchtrack.workloads.inference.transcription:TranscriptionSession"
_PREDICTION_SESSION = "benchtrack.workloads.inference.prediction_session:PredictionSession"
# The first method of these counted a server's hidden reasoning, its queue and its unreported cache.
_TTFT = Metric("ttft_ms", "speed", headline=True, unit="ms", method=2)
_PREFILL_RATE = Metric("prefill_tokens_per_s", "speed", "higher", unit="tokens/s", method=2)
_CHART_TITLES = {"ttft_ms": "Time to the first token", "token_latency_p50_ms": "Time for each further token"}


def _read_quality_text(path: str | None) -> QualityText:
    if path is None:
        return QualityText(OWN_TEXT.read_text(encoding="utf-8"))
    text = read_text(path, _MAX_QUALITY_TEXT_BYTES)
    if not formats.is_json(path, text):
        return QualityText(text)
    if not (prompts := prompts_in_json(text)):
        return QualityText(text, "--quality-text is JSON without prompts, and is scored as raw text")
    note = "--quality-text is JSONL, so the texts in it are scored; with --prompts, the replies to them would be"
    return QualityText("\n\n".join(map(records.words_of, prompts)), note)


def _read_inputs(settings: InferenceSettings, file: FileInputs) -> Inputs:
    converts = registry.engine_class(settings.engine).converts_checkpoints()
    quality_text = _read_quality_text(settings.quality_text)
    return Inputs(
        engine_class=registry.class_path(settings.engine),
        conversion_cache=str(cache_folder("conversions")) if converts else None,
        quality_text=quality_text,
        prompts=[UserPrompt(number, record) for number, record in records.evenly_spread(file.inputs, MAX_PROMPTS)],
        prompts_in_file=len(file.inputs),
        prompt_unit=file.unit,
        recordings=timed_recordings(settings.audio) if settings.audio else (),
    )


def _latency_chart(runs: Sequence[RunResult], metric: str) -> Chart | None:
    """Returns a chart of the metric against the prompt's length, with a line for each run and batch size."""
    lines: dict[str, dict[float, float]] = {}
    for run in runs:
        for case in run.cases:
            if metric in case.metrics and isinstance(case.data, FillerCase):
                batch = f"batch {case.data.batch_size}"
                name = f"{run.name}, {batch}" if len(runs) > 1 else batch
                lines.setdefault(name, {})[case.data.length] = case.metrics[metric]
    if sum(map(len, lines.values())) < 2:
        return None
    lengths = sorted({length for line in lines.values() for length in line})
    series = {name: [line.get(length) for length in lengths] for name, line in lines.items()}
    return Chart(f"{metric}.png", _CHART_TITLES[metric], "lines", "prompt tokens", metric, lengths, series)


class Inference(Workload):
    check_outputs = staticmethod(output_check.check_outputs)
    run_answer = staticmethod(predicted.run_answer)
    tables = staticmethod(predicted.tables)
    search = staticmethod(search_space.stages)
    building_cost = staticmethod(search_space.building_cost)

    @property
    def options(self) -> tuple[Option, ...]:
        """Adds the engines' own options. That imports the plugins, which is why it waits until it is asked for."""
        others = super().options[len(MODEL_OPTIONS) :]
        return (*MODEL_OPTIONS, *engine_options.declared_options(), *others)

    def variants(self, given: Given) -> Sequence[Settings]:
        parts = []
        for part in by_speculation(with_implied_defaults(given)):
            parts += engine_options.by_engine(part, DEFAULT_MODEL)
        return engine_options.planned_variants(self, parts)

    def check_variants(self, parts: Sequence[Given], variants: Sequence[InferenceSettings]) -> None:
        engine_options.check_all_used(self, parts, variants)
        for settings in variants:
            registry.engine_class(settings.engine).check_variant(settings)
            predicted.check(settings)
            example_options.check_columns(settings, "audio" if settings.audio else "prompts")
            if settings.audio and settings.engine != registry.TRANSFORMERS:
                raise BadInput(f"--audio needs the engine transformers, and not {settings.engine}")

    def check_metrics(self, names: Collection[str], variants: Sequence[InferenceSettings]) -> None:
        example_options.check_labels_given(names, variants, "audio")

    def applies(self, setting: str, settings: InferenceSettings) -> bool:
        return engine_options.applies(setting, engine_options.engine_of(settings))

    def title(self, settings: InferenceSettings) -> dict[str, str]:
        return engine_options.title(settings) | speculation_title(settings)

    def subject(self, settings: InferenceSettings) -> str:
        return subject_of(settings.model)

    def worker(self, settings: InferenceSettings) -> WorkerSpec:
        engine = registry.engine_class(settings.engine)
        preload = engine.modules_to_preload(settings)
        if settings.predict:
            return WorkerSpec(_PREDICTION_SESSION, "torch", preload)
        file = FileInputs()
        if settings.prompts:
            file = read_inputs(PROMPTS, settings.prompts, settings.text_column, settings.label_column)
        labelled = file.labelled
        if settings.audio:
            labelled = read_folder("--audio", settings.audio, settings.label_column, transcripts=True)
        return WorkerSpec(
            _TRANSCRIPTION_SESSION if settings.audio else self.session,
            "torch",
            preload,
            inputs=_read_inputs(settings, file),
            examples=labelled.examples,
            examples_sha256=labelled.sha256,
            notes=labelled.notes,
            spans_devices=engine.spans_devices(settings),
            is_client=engine.is_server_client,
            scored_outputs=None if engine.is_server_client else replies.NAME,
        )

    def faster_settings(self, run: RunResult, bottleneck: Bottleneck) -> Iterator[Change]:
        if run.config.loaded_by:  # an exported folder's settings are fixed
            return
        settings = InferenceSettings(run.settings)
        # With a static cache, transformers compiles only the decoding steps.
        yield from faster_settings.in_any_engine(run, bottleneck, compiles_phase=bottleneck.phase == "decode")
        speculates = any(speculation_title(settings).values())
        if not (speculates or settings.prompts or settings.audio):
            yield from faster_settings.larger_batch(run, bottleneck, "batch_sizes")

    def add_figures(self, run: RunResult) -> None:
        """Notes how speculation went. A comparison's table leaves that out, since a plain baseline has no such rows."""
        for case in run.cases:
            if "acceptance_rate" not in case.metrics:
                continue
            accepted = f"{case.metrics['acceptance_rate']:.0%} of the proposed tokens were accepted"
            note = f"{case.name}: {accepted}, {case.metrics['tokens_per_step']:.1f} a step"
            if case.metrics.get("greedy_unchanged") == 1:
                note += "; the greedy output is unchanged"
            run.note(note)

    def charts(self, runs: Sequence[RunResult]) -> list[Chart]:
        charts = [*(_latency_chart(runs, metric) for metric in _CHART_TITLES), predicted.memory_chart(runs)]
        return [chart for chart in charts if chart]

    def may_lack(self, metric: str | None, baseline: RunResult, candidate: RunResult) -> bool:
        # A prediction has other figures than a measurement, and another engine may give fewer than transformers.
        if bool(baseline.settings.get("predict")) != bool(candidate.settings.get("predict")):
            return True
        old_engine = engine_options.engine_of(Settings(baseline.settings))
        new_engine = engine_options.engine_of(Settings(candidate.settings))
        if metric and new_engine not in (old_engine, registry.TRANSFORMERS):
            return True
        # Without a second step nothing is decoded.
        has_one_step = any(
            case.metrics.get("tokens_per_step", 1) == case.metrics.get("new_tokens") for case in candidate.cases
        )
        return metric == "decode_tokens_per_s" and has_one_step

    def export(self, runs: Sequence[RunResult], result_file: Path, plan: Plan) -> Iterable[str]:
        return replies.export_table(runs, result_file)

    def phrases(self, rows: Mapping[str, Row]) -> Iterator[str]:
        if (row := rows.get(PERPLEXITY.name)) and row.ratio:
            yield f"perplexity {percent_change(row.factor(row.ratio))}"
        if row := rows.get(TOP1_AGREEMENT.name):
            yield f"top-1 agreement {row.candidate:.1%}"
        if (row := rows.get(DIVERGENCE.name)) and row.candidate is not None:
            yield f"KL divergence {row.candidate:.2g}"


WORKLOAD = Inference(
    name="inference",
    summary="Time text generation with a language model.",
    mlflow_models=MlflowModels(["prompts", "audio"], records.as_prompt, MAX_PROMPTS, numbers_records=True),
    own_options=(*MODEL_OPTIONS, *GENERATION_OPTIONS),
    own_metrics=(
        Metric("total_ms", "speed", headline=True, unit="ms"),
        _TTFT,
        Metric("decode_tokens_per_s", "speed", "higher", headline=True, unit="tokens/s"),
        engine_options.ENGINE_PEAK_MEMORY,
        _PREFILL_RATE,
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
        ACCURACY,
        WORD_ERROR_RATE,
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
        *roofline_metrics("prefill", "decode"),
        *predicted.METRICS,
    ),
    session="benchtrack.workloads.inference.session:GenerationSession",
    counts_work=True,
    exports_model=True,
    samples=None,
    warmup=1,
    compared_metrics=(TOP1_AGREEMENT, DIVERGENCE),
    default_quality_limits=(*example_options.DEFAULT_LIMITS, "kl_divergence<=0.01"),
)
