"""The `train_fit` workload: will training fit, how large can the batch be, and how long will it take?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from benchtrack.models.adapters import ALL_LINEAR
from benchtrack.models.recipes import NONE, libraries_of
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.spec import values
from benchtrack.spec.common_options import COMMON
from benchtrack.spec.metric import COVERAGE, NON_FINITE, PEAK_MEMORY, Metric, energy_metric, interval_names
from benchtrack.spec.options import Given, Option, added_later, listed, switch
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Criteria, OutputCheck, WorkerSpec, Workload, paired_by_code
from benchtrack.workloads.options import model_options
from benchtrack.workloads.predicting import verdict
from benchtrack.workloads.train_fit import fitting, summary, tables, variants
from benchtrack.workloads.train_fit.variants import TrainFitSettings

_PARTS = [f"{part}_mib" for part in tables.PARTS]
_CFGS = "pointnet, pointnet++msg, pointnext-xl, pointvector-xl (all four by default), or openpoints cfg files."
_OPTIMIZERS = ("adamw", "adam", "sgd", "adafactor", variants.ADAMW_8BIT)
_LORA = "Train a LoRA of this rank in place of the weights; 0 trains them all."
_MODULES = f"The layers that get a LoRA, such as q_proj,v_proj; {ALL_LINEAR} is every linear one but the head."
_QUANT = "4bit or 8bit, for the weights under a LoRA."
_DTYPE = "Of the weights: float32 by default, and bfloat16 with --quant; a target keeps its own."
_PARALLEL = "ddp copies the model to each rank, and fsdp shards it; ddp by default with --ranks."
_RANKS = "Processes, each with a batch and a card of its own; 2 by default with --parallel."
_WAYS = (variants.NOT_PARALLEL, variants.DDP, variants.FSDP)

_LORA_MODULES = Option(
    "lora_modules", "variant", _MODULES, variants.parse_modules, None, "NAMES", variants.as_one_choice
)

_STEP = Metric("step_ms", "speed", headline=True, unit="ms")
_STEP_RATE = Metric("steps_per_s", "speed", "higher", unit="1/s")
_SAMPLE_RATE = Metric("samples_per_s", "speed", "higher", unit="1/s")
_SAMPLES = Metric("samples_per_step", "work", None, pooled="mean", method=2)
# More ranks take more samples in a step, so only the samples of a second compare.
_ACROSS_RANKS = (
    replace(_SAMPLE_RATE, headline=True),
    *(replace(metric, kind="state", better=None, headline=False) for metric in (_STEP, _STEP_RATE, _SAMPLES)),
)
_AMP = "Autocast; true is bfloat16, or name float16."


class TrainFit(Workload):
    add_figures = staticmethod(summary.add_figures)
    charts = staticmethod(tables.charts)
    tables = staticmethod(tables.tables)
    finding = staticmethod(summary.finding)
    case_to_remedy = staticmethod(fitting.case_to_remedy)

    def variants(self, given: Given) -> Sequence[Settings]:
        variants.check(given)
        return self.product(*variants.expand(given))

    def references(self, planned: Sequence[TrainFitSettings]) -> list[int]:
        """A network with several variants has its own first as their reference. Ranks have their twin on one rank."""
        subjects = list(map(self.subject, planned))
        by_network = [subjects.index(subject) if subjects.count(subject) > 1 else 0 for subject in subjects]
        by_code = paired_by_code(planned) or by_network
        found = [by_code[index] if one.target else by_network[index] for index, one in enumerate(planned)]
        for index, one in enumerate(planned):
            if one.ranks > 1 and (twin := variants.on_one_rank(one)) in planned[:index]:
                found[index] = planned.index(twin)
        return found

    def applies(self, setting: str, settings: TrainFitSettings) -> bool:
        if setting == "parallel":
            return settings.get(setting) != variants.NOT_PARALLEL
        return setting != "lora_modules" or bool(settings.get("lora"))

    def title(self, settings: TrainFitSettings) -> dict[str, str]:
        return model_options.network_title(settings, variants.NETWORKS)

    def subject(self, settings: TrainFitSettings) -> str | None:
        return settings.cfgs or settings.size or settings.model

    def worker(self, settings: TrainFitSettings) -> WorkerSpec:
        # An optimizer imports dynamo when it is made, which takes seconds.
        language = ["benchtrack.workloads.hub_models.language_models"] if settings.size or settings.model else []
        context = {"cfg_texts": variants.read_cfg(settings.cfgs)} if variants.is_cfg_file(settings.cfgs) else {}
        preload = ["torch._dynamo", *language, *(["peft"] if settings.lora else []), *libraries_of(settings.quant)]
        preload += ["torch.distributed.fsdp"] if settings.parallel == variants.FSDP else []
        has_ranks = settings.parallel != variants.NOT_PARALLEL and not settings.predict
        return WorkerSpec(self.session, "torch", preload, context, ranks=settings.ranks if has_ranks else None)

    def next_case(self, run: RunResult) -> tuple[str, Any] | None:
        return fitting.next_batch(run) if TrainFitSettings(run.settings).find_max_batch else None

    def is_answered(self, run: RunResult) -> bool:
        return any(case.status in ("ok", "oom") for case in run.cases)

    def check_outputs(self, baseline: RunResult, candidate: RunResult, criteria: Criteria) -> OutputCheck:
        rows = summary.largest_batch_rows(baseline, candidate, criteria)
        have_other_ranks = baseline.settings.get("ranks", 1) != candidate.settings.get("ranks", 1)
        superseded = [metric.name for metric in summary.LARGEST_BATCHES]
        return OutputCheck(list(rows), superseded, redefined=_ACROSS_RANKS if have_other_ranks else ())

    def may_lack(self, metric: str | None, baseline: RunResult, candidate: RunResult) -> bool:
        """A search tries other batches, and a prediction has other metrics than a measurement."""
        if metric is None:
            return bool(candidate.settings.get("find_max_batch"))
        return baseline.settings.get("predict") != candidate.settings.get("predict")

    def shows_comparison(self, baseline: RunResult, candidate: RunResult) -> bool:
        return baseline.subject == candidate.subject  # its tables say enough about different networks

    def phrases(self, rows: Mapping[str, Row]) -> Iterator[str]:
        if (row := rows.get("predicted_peak_mib")) and row.ratio:
            yield f"predicted peak memory {row.change()}"


WORKLOAD = TrainFit(
    name="train_fit",
    summary="Find out whether training fits on this device, and how long it will take.",
    own_options=(
        Option(
            "cfgs",
            "variant",
            _CFGS,
            variants.parse_cfg,
            None,
            "NAME",
            variants.split_cfgs,
            runs_code=variants.is_cfg_file,
        ),
        model_options.SIZE,
        *model_options.MODEL_OR_TRAINING_TARGET,
        Option("data", "case", "A folder of PLY files; else generated scenes.", values.existing_folder, None, "DIR"),
        model_options.BATCH_SIZE,
        listed("voxel_max", "case", "Points a sample: 64000 on a GPU, 1024 on a CPU.", values.integer(), "N"),
        model_options.SEQ_LENGTH,
        model_options.one_of("optimizer", f"{', '.join(_OPTIMIZERS)}; the network's own by default.", _OPTIMIZERS),
        replace(switch("amp", "variant", _AMP), parse=variants.parse_amp, default="none"),
        switch("grad_checkpointing", "variant", "Recompute activations."),
        listed("grad_accum", "variant", "Batches to a step.", values.integer(1, 100_000), "N", 1),
        added_later(listed("lora", "variant", _LORA, values.integer(0, 4096), "RANK"), 0),
        added_later(_LORA_MODULES, ALL_LINEAR),
        added_later(replace(model_options.QUANT, help=_QUANT, parse=variants.parse_quant), NONE),
        added_later(model_options.one_of("parallel", _PARALLEL, _WAYS), variants.NOT_PARALLEL),
        added_later(listed("ranks", "variant", _RANKS, values.integer(1, 4096), "N"), 1),
        replace(model_options.TRAINING_DTYPE, help=_DTYPE),
        model_options.ATTENTION,
        listed("workers", "variant", "The loader's processes: 4 on a GPU, 0 on a CPU.", values.integer(0, 256), "N"),
        Option("epochs", "method", "Estimate the hours for this many epochs.", values.integer(), None, "N"),
        Option("dataset_size", "method", "Samples an epoch; else the data's.", values.integer(1, 10**15), None, "N"),
        switch("find_max_batch", "case", "Search for the largest batch that fits."),
        verdict.PREDICT,
        verdict.CAPACITY,
        replace(COMMON["samples"], aliases=("iters",)),
    ),
    own_metrics=(
        _STEP,
        _STEP_RATE,
        _SAMPLE_RATE,
        Metric("data_wait_ms", "speed", pooled="mean", unit="ms"),  # batches come in bursts
        _SAMPLES,
        Metric("data_move_ms", "speed", unit="ms"),
        PEAK_MEMORY,
        NON_FINITE,
        Metric("peak_reserved_mib", "memory", resolution=2.0, unit="MiB"),
        Metric("tensor_peak_mib", "memory", unit="MiB"),
        *(Metric(name, "memory", unit="MiB") for name in _PARTS),
        verdict.AVAILABLE,
        Metric("fits", "state", "higher", exact=True, pooled="min"),
        Metric("spilled", "state", None, pooled="max"),
        *(Metric(f"{things}_per_batch", "work", None, method=2) for things in ("samples", "points", "tokens")),
        Metric("samples_per_epoch", "state", None),
        Metric("batches_per_epoch", "state", None),
        *(Metric(name, "state", None) for name in ("parameters", "trainable_parameters", "adapted_layers")),
        *COVERAGE,
        *(Metric(name, "state", None) for name in ("loss", "loss_before", "loss_after")),
        Metric("communication_share", "state", None, unit="share"),
        *(
            Metric(name, "state", None, unit="h")
            for span in ("epoch", "total")
            for name in interval_names(f"{span}_hours")
        ),
        *summary.LARGEST_BATCHES,
        verdict.PEAK,
        *(Metric(f"predicted_{name}", "memory", exact=True, unit="MiB") for name in _PARTS),
        verdict.RESERVE,
        verdict.FITS,
        energy_metric("sample"),
    ),
    session="benchtrack.workloads.train_fit.session:TrainFitSession",
    samples=8,
    rounds=3,
    schedule="alone",  # memory is the answer, so no case may leave its fragments to the next
)
