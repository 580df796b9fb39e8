"""The `train_fit` workload tells whether training fits, how large the batch can be, and how long it will take."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from benchtrack.models.lora import ALL_LINEAR
from benchtrack.models.recipes import NONE, libraries_of
from benchtrack.results.result import RunResult
from benchtrack.results.roofline import Bottleneck
from benchtrack.results.row import Row
from benchtrack.spec import values
from benchtrack.spec.common_options import COMMON
from benchtrack.spec.options import Given, Option, added_later, listed, switch
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Change, ComparisonCriteria, OutputCheck, WorkerSpec, Workload, paired_by_code
from benchtrack.text.numerals import percent_change
from benchtrack.workloads.options import faster_settings, model_options
from benchtrack.workloads.options.sized_cases import SizedCase
from benchtrack.workloads.prediction import verdict
from benchtrack.workloads.train_fit import metrics, summary, tables, variants
from benchtrack.workloads.train_fit.variants import TrainFitSettings

_PREDICTION_SESSION = "benchtrack.workloads.train_fit.session:PredictionSession"


def _slow_imports(settings: TrainFitSettings) -> list[str]:
    modules = ["torch._dynamo"]  # an optimizer imports it when it is made
    if settings.size or settings.model:
        modules.append("benchtrack.workloads.hub_models.synthetic")
    if settings.lora:
        modules.append("peft")
    modules += libraries_of(settings.quant)
    if settings.parallel == variants.FSDP:
        modules.append("torch.distributed.fsdp")
    return modules


class TrainFit(Workload):
    add_figures = staticmethod(summary.add_figures)
    run_answer = staticmethod(summary.run_answer)
    case_to_remedy = staticmethod(summary.case_to_remedy)
    charts = staticmethod(tables.charts)
    tables = staticmethod(tables.tables)

    def variants(self, given: Given) -> Sequence[Settings]:
        variants.check(given)
        return self.product(*variants.expand(given))

    def references(self, planned: Sequence[TrainFitSettings]) -> list[int]:
        """Compares several ranks with the same on one rank, and any other variant with the first of its network."""
        subjects = [self.subject(settings) for settings in planned]
        by_code = paired_by_code(planned)
        references = []
        for position, (settings, subject) in enumerate(zip(planned, subjects, strict=True)):
            on_one_rank = variants.on_one_rank(settings)
            if settings.ranks > 1 and on_one_rank in planned[:position]:
                references.append(planned.index(on_one_rank))
            elif settings.target and by_code:
                references.append(by_code[position])
            elif subjects.count(subject) > 1:
                references.append(subjects.index(subject))
            else:
                references.append(0)
        return references

    def applies(self, setting: str, settings: TrainFitSettings) -> bool:
        if setting == "parallel":
            return settings.get("parallel") != variants.NOT_PARALLEL
        if setting == "lora_modules":
            return bool(settings.get("lora"))
        return True

    def title(self, settings: TrainFitSettings) -> dict[str, str]:
        return model_options.network_title(settings, variants.NETWORKS)

    def subject(self, settings: TrainFitSettings) -> str | None:
        return settings.cfgs or settings.size or settings.model

    def worker(self, settings: TrainFitSettings) -> WorkerSpec:
        has_real_ranks = settings.parallel != variants.NOT_PARALLEL and not settings.predict
        return WorkerSpec(
            _PREDICTION_SESSION if settings.predict else self.session,
            preload=_slow_imports(settings),
            ranks=settings.ranks if has_real_ranks else None,
            inputs=variants.read_cfg(settings.cfgs) if variants.is_cfg_file(settings.cfgs) else None,
        )

    def faster_settings(self, run: RunResult, bottleneck: Bottleneck) -> Iterator[Change]:
        settings = TrainFitSettings(run.settings)
        if settings.find_max_batch or not all(case.ok for case in run.cases):  # its question is what fits
            return
        yield from faster_settings.for_training(run, bottleneck)
        if not settings.target:  # a target may make its own batches
            yield from faster_settings.larger_batch(run, bottleneck, "batch_size")

    def next_case(self, run: RunResult) -> tuple[str, SizedCase] | None:
        if TrainFitSettings(run.settings).find_max_batch and (case := summary.next_trial(run)):
            return case.name, case
        return None

    def is_answered(self, run: RunResult) -> bool:
        return any(case.status in ("ok", "oom") for case in run.cases)

    def check_outputs(self, baseline: RunResult, candidate: RunResult, criteria: ComparisonCriteria) -> OutputCheck:
        differ_in_ranks = baseline.settings.get("ranks", 1) != candidate.settings.get("ranks", 1)
        return OutputCheck(
            rows=list(summary.max_batch_rows(baseline, candidate, criteria)),
            superseded=[metric.name for metric in metrics.MAX_BATCH_SIZES],
            redefined=metrics.ACROSS_RANKS if differ_in_ranks else (),
        )

    def may_lack(self, metric: str | None, baseline: RunResult, candidate: RunResult) -> bool:
        if metric is None:  # a search tries other batches
            return bool(candidate.settings.get("find_max_batch"))
        # A prediction has other metrics than a measurement.
        return baseline.settings.get("predict") != candidate.settings.get("predict")

    def shows_comparison(self, baseline: RunResult, candidate: RunResult) -> bool:
        return baseline.identity.subject == candidate.identity.subject  # its tables say enough about different networks

    def phrases(self, rows: Mapping[str, Row]) -> Iterator[str]:
        if (row := rows.get(verdict.PEAK.name)) and row.ratio:
            yield f"predicted peak memory {percent_change(row.factor(row.ratio))}"


_CFGS = Option(
    "cfgs",
    "variant",
    "pointnet, pointnet++msg, pointnext-xl, pointvector-xl (all four by default), or openpoints cfg files.",
    parse=variants.parse_cfg,
    metavar="NAME",
    split=variants.split_cfgs,
    runs_code=variants.is_cfg_file,
)
_OPTIMIZERS = (variants.ADAMW, variants.ADAMW_FUSED, variants.ADAMW_8BIT, "adam", "sgd", "adafactor")
_LOSS = model_options.one_of(
    "loss",
    "standard, or chunked: the same cross-entropy of a language model, without all its logits in memory at once.",
    (variants.STANDARD_LOSS, variants.CHUNKED_LOSS),
)
_AMP = replace(
    switch("amp", "variant", "Autocast; true is bfloat16, or name float16."), parse=variants.parse_amp, default="none"
)
_LORA = listed(
    "lora",
    "variant",
    "Train a LoRA of this rank in place of the weights; 0 trains them all.",
    values.integer(0, 4096),
    "RANK",
)
_LORA_MODULES = Option(
    "lora_modules",
    "variant",
    f"The layers that get a LoRA, such as q_proj,v_proj, or a regex; {ALL_LINEAR} is every linear one but the head.",
    parse=variants.parse_lora_modules,
    metavar="NAMES",
    split=variants.as_one_choice,
)
_QUANT = replace(model_options.QUANT, help="4bit or 8bit, for the weights under a LoRA.", parse=variants.parse_quant)
_PARALLEL = model_options.one_of(
    "parallel",
    "ddp copies the model to each rank, and fsdp shards it; ddp by default with --ranks.",
    (variants.NOT_PARALLEL, variants.DDP, variants.FSDP),
)
_RANKS = listed(
    "ranks",
    "variant",
    "Processes, each with a batch and a GPU of its own; 2 by default with --parallel.",
    values.integer(1, 4096),
    "N",
)
_DTYPE = replace(
    model_options.TRAINING_DTYPE,
    help="Of the weights: float32 by default, and bfloat16 with --quant; a target keeps its own.",
)

WORKLOAD = TrainFit(
    name="train_fit",
    summary="Find out whether training fits on this device, and how long it will take.",
    own_options=(
        _CFGS,
        model_options.SIZE,
        *model_options.MODEL_OR_TRAINING_TARGET,
        Option("data", "case", "A folder of PLY files; else generated scenes.", values.existing_folder, None, "DIR"),
        model_options.BATCH_SIZE,
        listed("voxel_max", "case", "Points a sample: 64000 on a GPU, 1024 on a CPU.", values.integer(), "N"),
        model_options.SEQ_LENGTH,
        model_options.one_of("optimizer", f"{', '.join(_OPTIMIZERS)}; the network's own by default.", _OPTIMIZERS),
        _AMP,
        switch("grad_checkpointing", "variant", "Recompute activations."),
        listed("grad_accum", "variant", "Batches to a step.", values.integer(1, 100_000), "N", 1),
        added_later(_LORA, 0),
        added_later(_LORA_MODULES, ALL_LINEAR),
        added_later(_QUANT, NONE),
        added_later(_PARALLEL, variants.NOT_PARALLEL),
        added_later(_RANKS, 1),
        added_later(_LOSS, variants.STANDARD_LOSS),
        _DTYPE,
        model_options.ATTENTION,
        listed("workers", "variant", "The loader's processes: 4 on a GPU, 0 on a CPU.", values.integer(0, 256), "N"),
        Option("epochs", "method", "Estimate the hours for this many epochs.", values.integer(), None, "N"),
        Option("dataset_size", "method", "Samples an epoch; else the data's.", values.integer(1, 10**15), None, "N"),
        switch("find_max_batch", "case", "Search for the largest batch that fits."),
        verdict.PREDICT,
        verdict.CAPACITY,
        replace(COMMON["samples"], aliases=("iters",)),
    ),
    own_metrics=metrics.METRICS,
    session="benchtrack.workloads.train_fit.session:MeasurementSession",
    counts_work=True,
    samples=8,
    rounds=3,
    schedule="alone",  # memory is the answer, so no case may leave its fragments to the next
)
