"""The `microbench` workload times recipes on small models, eager and compiled, across shapes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from benchtrack.models.recipes import NONE, libraries_of, parse_sparsity
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.spec import values
from benchtrack.spec.metric import COMPILE_TIMES, COVERAGE, NON_FINITE, WEIGHTS, Metric, roofline_metrics
from benchtrack.spec.options import Given, Option, listed
from benchtrack.spec.plan import Plan
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import WorkerSpec, Workload
from benchtrack.workloads.microbench import shapes, summary, variants
from benchtrack.workloads.microbench.variants import MicrobenchSettings
from benchtrack.workloads.options import model_options

_MODEL_TYPE_HELP = "linear, ln_linear, ln_linear_ACTIVATION or transformer_block."
_SHAPES_HELP = (
    "MxKxN, a set such as llama or pow2:10-12, or a Hub model for its layers' shapes; "
    f"{','.join(variants.DEFAULT_SHAPES)} by default."
)
_OUTPUT_DIR = Option(
    "output_dir", "record", "Also write results.csv and profiles here.", values.output_folder, None, "DIR"
)


class Microbench(Workload):
    references = staticmethod(variants.baseline_positions)
    add_figures = staticmethod(summary.add_figures)
    speedup_notes = staticmethod(summary.speedup_notes)
    tables = staticmethod(summary.tables)
    charts = staticmethod(summary.charts)
    preview = staticmethod(summary.preview)

    def variants(self, given: Given) -> Sequence[Settings]:
        variants.check(given)
        return variants.with_baselines(self.product(*variants.expand(given)))

    def title(self, settings: MicrobenchSettings) -> dict[str, str]:
        return {"model_type": settings.model_type, "quant": variants.recipe_name(settings), "sparsity": ""}

    def subject(self, settings: MicrobenchSettings) -> str:
        return settings.model_type

    def worker(self, settings: MicrobenchSettings) -> WorkerSpec:
        compiler = ["torch._inductor.compile_fx"] if settings.compile else []
        return WorkerSpec(self.session, preload=[*libraries_of(settings.quant), *compiler])

    def may_lack(self, metric: str | None, baseline: RunResult, candidate: RunResult) -> bool:
        if metric == "sqnr_db":
            return True  # an output without any noise has none
        return metric == "compiled_ms" and not candidate.settings.get("compile", True)

    def shows_comparison(self, baseline: RunResult, candidate: RunResult) -> bool:
        return False  # its tables have the speedups

    def export(self, runs: Sequence[RunResult], result_file: Path, plan: Plan) -> Iterable[str]:
        output_dir = plan.path_of(_OUTPUT_DIR)
        yield from summary.write_csv(runs, result_file, output_dir)
        if output_dir:
            yield from summary.copy_profiles(runs, result_file, output_dir)

    def phrases(self, rows: Mapping[str, Row]) -> Iterable[str]:
        if (row := rows.get("sqnr_db")) and row.candidate is not None:
            yield f"SQNR {row.candidate:.0f} dB"


WORKLOAD = Microbench(
    name="microbench",
    summary="Time quantization and sparsity recipes on small models, against the unquantized baseline.",
    own_options=(
        listed("model_type", "variant", _MODEL_TYPE_HELP, shapes.parse_model_type, "NAME", "linear"),
        Option("shapes", "case", _SHAPES_HELP, shapes.parse_shapes, None, "SHAPE", shapes.split_shapes),
        listed("rows", "case", "The M of a Hub model's shapes; 1,256 by default.", values.integer(), "M"),
        replace(model_options.QUANT, help="See docs/microbench.md; int8wo by default.", default=None),
        listed("sparsity", "variant", "none, semi-sparse (2:4) or block.", parse_sparsity, "NAME", NONE),
        model_options.DTYPE,
        replace(model_options.COMPILE, help="Also time it compiled, as one graph.", default=True),
        model_options.COMPILE_MODE,
        Option("config", "record", "A torchao YAML file; flags override it.", values.existing_file, None, "FILE"),
        _OUTPUT_DIR,
    ),
    own_metrics=(
        Metric("eager_ms", "speed", headline=True, unit="ms"),
        Metric("compiled_ms", "speed", headline=True, unit="ms"),
        Metric("sqnr_db", "quality", "higher", headline=True, exact=True, unit="dB"),
        NON_FINITE,
        WEIGHTS,
        *(Metric(f"{mode}_kernel_ms", "speed", unit="ms") for mode in summary.MODES),
        Metric("peak_memory_mib", "memory", headline=True, unit="MiB"),
        Metric("compiled_peak_memory_mib", "memory", unit="MiB"),
        *(Metric(f"{mode}_gflops_per_s", "speed", "higher", unit="1/s") for mode in summary.MODES),
        # These are never judged, or a recipe that is faster because it moves fewer bytes would be called worse.
        *(Metric(f"{mode}_gb_per_s", "state", None, unit="1/s", at_least=True) for mode in summary.MODES),
        *COMPILE_TIMES,
        *COVERAGE,
        Metric("cache_mib", "state", None, unit="MiB"),
        *roofline_metrics("", "compiled"),
    ),
    default_quality_limits=("sqnr_db>=34",),  # an error of 2%
    session="benchtrack.workloads.microbench.session:MicrobenchSession",
    counts_work=True,
)
