"""The `forward` workload times one forward pass of a model that does not generate."""

import importlib.util
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from benchtrack.engines import registry
from benchtrack.models.recipes import libraries_of
from benchtrack.results.result import RunResult
from benchtrack.results.roofline import Bottleneck
from benchtrack.results.row import Row
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput
from benchtrack.spec.example import Labelled
from benchtrack.spec.metric import (
    ACCURACY,
    COMPILE_TIMES,
    COVERAGE,
    NEIGHBOR_AGREEMENT,
    NON_FINITE,
    OUTPUT_COSINE,
    OUTPUT_COSINE_MIN,
    OUTPUT_ERROR,
    TOP1_AGREEMENT,
    WEIGHTS,
    WORD_ERROR_RATE,
    Metric,
    energy_metric,
    roofline_metrics,
)
from benchtrack.spec.model_uri import MlflowModels, subject_of
from benchtrack.spec.options import Given, Option, listed
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Change, WorkerSpec, Workload
from benchtrack.system.own_files import cache_folder
from benchtrack.text.numerals import fraction
from benchtrack.workloads.forward.cases import ForwardInputs
from benchtrack.workloads.forward.output_check import check_outputs
from benchtrack.workloads.inputs import media, records
from benchtrack.workloads.inputs.examples import TEXTS, read_inputs
from benchtrack.workloads.inputs.folders import read_folder
from benchtrack.workloads.options import engine_options, example_options, faster_settings, model_options, search_space

MAX_INPUTS = 256
_DEFAULT_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_INPUTS_HELP = "Texts as lines, CSV, Parquet or JSON, or a folder of images or audio; else built-in ones."
_SEQ_LENGTHS_HELP = "Tokens a text: 128,512 on a GPU and 64 on a CPU; with --inputs, their own."
_BUILT_IN_ENGINES = [name for name, engine in registry.BUILT_IN.items() if engine.forward_class]
_MODEL_OPTIONS = (
    replace(model_options.MODEL_OR_URI, parse=engine_options.parse_checkpoint, default=_DEFAULT_MODEL),
    engine_options.engine_option(registry.forward_engines, f"{', '.join(_BUILT_IN_ENGINES)} or a plugin's."),
    model_options.REVISION,
    model_options.TRUST_REMOTE_CODE,
    engine_options.QUANT,
    replace(model_options.DTYPE, help="bfloat16, float16 or float32; the checkpoint's by default.", default=None),
    model_options.ATTENTION,
    model_options.COMPILE,
    model_options.COMPILE_MODE,
)


class ForwardSettings(model_options.ModelSettings):
    inputs: str | None
    text_column: str | None
    label_column: str | None
    batch_sizes: list[int]
    seq_lengths: list[int] | None
    image_sizes: list[int] | None
    seconds: list[float] | None


def _sample_photo() -> str:
    """Returns matplotlib's photo. The parent looks for it, since a worker's environment may lack that library."""
    found = importlib.util.find_spec("matplotlib")
    assert found and found.origin
    return str(Path(found.origin).parent / "mpl-data" / "sample_data" / "grace_hopper.jpg")


class _ClipSeconds(values.Seconds):
    """Keeps a whole number an int, since it becomes a part of a case's name."""

    def __call__(self, given: object) -> float:
        seconds = super().__call__(given)
        return int(seconds) if seconds == int(seconds) else seconds


class Forward(Workload):
    check_outputs = staticmethod(check_outputs)
    search = staticmethod(search_space.stages)
    building_cost = staticmethod(search_space.building_cost)

    @property
    def options(self) -> tuple[Option, ...]:
        """Adds the engines' own options. That imports the plugins, which is why it waits until it is asked for."""
        others = super().options[len(_MODEL_OPTIONS) :]
        return (*_MODEL_OPTIONS, *engine_options.declared_forward_options(), *others)

    def variants(self, given: Given) -> Sequence[Settings]:
        model_options.check_compile_mode(given)
        parts = engine_options.by_engine(given, _DEFAULT_MODEL)
        return engine_options.planned_variants(self, parts)

    def check_variants(self, parts: Sequence[Given], variants: Sequence[ForwardSettings]) -> None:
        engine_options.check_all_used(self, parts, variants)
        for settings in variants:  # the model's format or `tune` may have chosen the engine
            example_options.check_columns(settings, "inputs")
            if settings.engine not in registry.forward_engines():
                raise BadInput(f"the engine {settings.engine} only generates text; measure it with `inference`")

    def check_metrics(self, names: Collection[str], variants: Sequence[ForwardSettings]) -> None:
        example_options.check_labels_given(names, variants, "inputs")

    def applies(self, setting: str, settings: ForwardSettings) -> bool:
        return engine_options.applies(setting, engine_options.engine_of(settings))

    def title(self, settings: ForwardSettings) -> dict[str, str]:
        return engine_options.title(settings)

    def subject(self, settings: ForwardSettings) -> str:
        return subject_of(settings.model)

    def worker(self, settings: ForwardSettings) -> WorkerSpec:
        texts = []
        labelled = Labelled()
        if settings.inputs and media.is_media(settings.inputs):
            labelled = read_folder("--inputs", settings.inputs, settings.label_column)
        elif settings.inputs:
            file = read_inputs(TEXTS, settings.inputs, settings.text_column, settings.label_column)
            texts = [record.value for record in file.inputs]
            labelled = file.labelled
        used_texts = records.evenly_spread(texts, MAX_INPUTS)
        inputs = ForwardInputs(_sample_photo(), str(cache_folder("conversions")), used_texts, len(texts))
        preload = []
        if registry.engine_class(settings.engine).runs_in_torch:
            preload = ["transformers.modeling_utils", *libraries_of(settings.quant)]
        return WorkerSpec(
            self.session,
            "torch",
            preload,
            inputs=inputs,
            examples=labelled.examples,
            examples_sha256=labelled.sha256,
            notes=labelled.notes,
        )

    def faster_settings(self, run: RunResult, bottleneck: Bottleneck) -> Iterator[Change]:
        if run.config.loaded_by:  # an exported folder's settings are fixed
            return
        yield from faster_settings.in_any_engine(run, bottleneck)
        if not run.settings["inputs"]:  # the user's may be too few for it
            yield from faster_settings.larger_batch(run, bottleneck, "batch_sizes")

    def phrases(self, rows: Mapping[str, Row]) -> Iterator[str]:
        if (row := rows.get(OUTPUT_COSINE_MIN.name)) and row.verdict == "worse" and row.candidate is not None:
            yield f"lowest cosine {fraction(row.candidate)}"
        if (row := rows.get(NEIGHBOR_AGREEMENT.name)) and row.verdict == "worse":
            yield f"neighbor agreement {row.candidate:.1%}"
        if row := rows.get(TOP1_AGREEMENT.name):
            yield f"top-1 agreement {row.candidate:.1%}"
        elif len(rows) == 1 and (row := rows.get(OUTPUT_ERROR.name)) and row.candidate is not None:
            yield f"output error {fraction(row.candidate)}"


WORKLOAD = Forward(
    name="forward",
    summary="Time one forward pass of an embedding model, classifier, reranker, vision or audio model.",
    mlflow_models=MlflowModels(["inputs"], records.as_texts, MAX_INPUTS, takes_pytorch_flavor=True),
    own_options=(
        *_MODEL_OPTIONS,
        Option("inputs", "case", _INPUTS_HELP, values.existing_path, None, "PATH"),
        example_options.TEXT_COLUMN,
        example_options.LABEL_COLUMN,
        listed("batch_sizes", "case", "1,32 on a GPU and 1,8 on a CPU.", values.integer(1, 100_000), "N"),
        listed("seq_lengths", "case", _SEQ_LENGTHS_HELP, values.integer(4, 1_000_000), "N"),
        listed("image_sizes", "case", "Pixels a side; the model's own by default.", values.integer(8, 16_384), "N"),
        listed(
            "seconds",
            "case",
            "Seconds of audio: 5 by default; with --inputs, their own.",
            _ClipSeconds(within=(0.1, 3600)),
            "S",
        ),
    ),
    own_metrics=(
        Metric("latency_ms", "speed", headline=True, unit="ms"),
        Metric("samples_per_s", "speed", "higher", shown=True, unit="1/s"),
        Metric("preprocess_ms", "speed", shown=True, unit="ms"),
        engine_options.ENGINE_PEAK_MEMORY,
        WEIGHTS,
        ACCURACY,
        WORD_ERROR_RATE,
        NON_FINITE,
        Metric("input_length", "work", None),
        Metric("tokens_per_sample", "state", None),
        *COMPILE_TIMES,
        *COVERAGE,
        energy_metric("sample"),
        *roofline_metrics(""),
    ),
    session="benchtrack.workloads.forward.session:ForwardSession",
    counts_work=True,
    exports_model=True,
    samples=5,
    compared_metrics=(OUTPUT_ERROR, OUTPUT_COSINE, OUTPUT_COSINE_MIN, NEIGHBOR_AGREEMENT, TOP1_AGREEMENT),
    default_quality_limits=(
        *example_options.DEFAULT_LIMITS,
        "output_cosine_min>=0.99,neighbor_agreement>=0.95",
        "output_error<=0.02",
    ),
)
