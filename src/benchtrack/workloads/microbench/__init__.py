"""The `microbench` workload: recipes on small models, eager and compiled, across shapes."""

from dataclasses import replace

from benchtrack.core import values
from benchtrack.core.metric import Metric
from benchtrack.core.options import Option, Settings, split_words, switch
from benchtrack.models.recipes import NONE, library_of, parse_sparsity
from benchtrack.workloads import model_options
from benchtrack.workloads.declaration import COMPILE_TIMES, Workload
from benchtrack.workloads.hooks import Hooks
from benchtrack.workloads.microbench import shapes, summary, variants
from benchtrack.workloads.microbench.model_types import parse_model_type


def _preload(settings: Settings) -> list[str]:
    library = library_of(settings["quant"])
    return [*([library] if library else []), *(["torch._inductor.compile_fx"] if settings["compile"] else [])]


WORKLOAD = Workload(
    name="microbench",
    summary="Time quantization and sparsity recipes on small models, against the unquantized baseline.",
    own_options=(
        Option(
            "model_type",
            "variant",
            "linear, ln_linear, ln_linear_ACTIVATION or transformer_block.",
            parse_model_type,
            "linear",
            "NAME",
            split_words,
        ),
        Option(
            "shapes",
            "case",
            "MxKxN, a set such as llama or pow2:10-12, or a Hub model for its layers' shapes; "
            f"{','.join(variants.DEFAULT_SHAPES)} by default.",
            shapes.parse_shapes,
            metavar="SHAPE",
            split=shapes.split_shapes,
        ),
        Option(
            "rows", "case", "The M of a Hub model's shapes; 1,256 by default.", values.integer(), None, "M", split_words
        ),
        replace(
            model_options.QUANT,
            help="As for inference, and more: see docs/microbench.md. int8wo by default.",
            default=None,
        ),
        Option("sparsity", "variant", "none, semi-sparse (2:4) or block.", parse_sparsity, NONE, "NAME", split_words),
        model_options.DTYPE,
        replace(model_options.COMPILE, help="Also time it compiled, as one graph.", default=True),
        model_options.COMPILE_MODE,
        Option("config", "record", "A torchao YAML file; flags override it.", values.existing_file, None, "FILE"),
        Option("output_dir", "record", "Also write results.csv here.", values.output_folder, None, "DIR"),
        switch("dry_run", "record", "List the variants and cases, and run nothing."),
    ),
    own_metrics=(
        Metric("eager_ms", "speed", headline=True),
        Metric("compiled_ms", "speed", headline=True),
        Metric("sqnr_db", "quality", "higher", headline=True, exact=True),
        Metric("weights_mib", "memory", headline=True, exact=True),
        Metric("peak_memory_mib", "memory", headline=True),
        Metric("compiled_peak_memory_mib", "memory"),
        *(Metric(f"{mode}_gflops_per_s", "speed", "higher") for mode in summary.MODES),
        # Never judged: a recipe that is faster because it moves fewer bytes would be called worse.
        *(Metric(f"{mode}_gb_per_s", "state", None) for mode in summary.MODES),
        *COMPILE_TIMES,
        Metric("quantized_layers", "state", None),
        Metric("quantizable_layers", "state", None),
        Metric("cache_mib", "state", None),
    ),
    session="benchtrack.workloads.microbench.session:MicrobenchSession",
    hooks=Hooks(
        check=variants.check,
        expand=variants.expand,
        arrange=variants.with_baselines,
        title=lambda settings: f"{settings['model_type']} {variants.recipe_name(settings)}",
        named_in_title=("model_type", "quant", "sparsity"),
        subject=lambda settings: settings["model_type"],
        preview=variants.preview,
        preload=_preload,
        conclude=summary.conclude,
        overview=summary.overview,
        prints_comparisons=False,
        charts=summary.charts,
        records=summary.records,
    ),
)
