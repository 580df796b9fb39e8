"""The `train_fit` workload: will training fit, how large can the batch be, and how long will it take?"""

from benchtrack.core import values
from benchtrack.core.metric import Metric, interval_names
from benchtrack.core.options import Option, split_words, switch
from benchtrack.workloads import model_options
from benchtrack.workloads.declaration import PEAK_MEMORY, Workload
from benchtrack.workloads.hooks import Hooks
from benchtrack.workloads.train_fit import fitting, summary, variants

_PARTS = ("weights_mib", "gradients_mib", "optimizer_state_mib", "activations_mib")


WORKLOAD = Workload(
    name="train_fit",
    summary="Find out whether training fits on this device, and how long it will take.",
    own_options=(
        Option(
            "cfgs",
            "variant",
            "pointnet, pointnet++msg, pointnext-xl, pointvector-xl (all four by default), or openpoints cfg files.",
            variants.parse_cfg,
            metavar="NAME",
            split=variants.split_cfgs,
            runs_code=True,
        ),
        model_options.SIZE,
        *model_options.MODEL_OR_TRAINING_TARGET,
        Option(
            "data", "case", "A folder of PLY files; generated scenes by default.", values.existing_folder, None, "DIR"
        ),
        model_options.BATCH_SIZE,
        Option(
            "voxel_max",
            "case",
            "Points a sample: 64000 on a GPU, 1024 on a CPU.",
            values.integer(),
            None,
            "N",
            split_words,
        ),
        model_options.SEQ_LENGTH,
        Option(
            "optimizer",
            "variant",
            "adamw, adam, sgd or adafactor; the network's own by default.",
            values.choice("optimizer", ("adamw", "adam", "sgd", "adafactor")),
            metavar="NAME",
            split=split_words,
        ),
        Option(
            "amp",
            "variant",
            "Autocast; true is bfloat16, or name float16.",
            variants.parse_amp,
            "none",
            split=split_words,
            switch=True,
        ),
        switch("grad_checkpointing", "variant", "Recompute activations."),
        Option("grad_accum", "variant", "Batches to a step.", values.integer(1, 100_000), 1, "N", split_words),
        model_options.TRAINING_DTYPE,
        model_options.ATTENTION,
        Option(
            "workers",
            "variant",
            "The loader's processes: 4 on a GPU, 0 on a CPU.",
            values.integer(0, 256),
            None,
            "N",
            split_words,
        ),
        Option("epochs", "method", "Estimate the hours for this many epochs.", values.integer(), None, "N"),
        Option(
            "dataset_size",
            "method",
            "Samples an epoch; by default those of the data.",
            values.integer(1, 10**15),
            None,
            "N",
        ),
        switch("find_max_batch", "case", "Search for the largest batch that fits."),
        switch("predict", "case", "Predict the peak without allocating it."),
        Option("capacity", "case", "With --predict: the card's memory, such as 24GiB.", values.size_mib, None, "SIZE"),
    ),
    own_metrics=(
        Metric("step_ms", "speed", headline=True),
        Metric("steps_per_s", "speed", "higher"),
        Metric("data_wait_ms", "speed", pooled="mean"),  # batches come in bursts
        Metric("samples_per_step", "work", None, pooled="mean"),
        Metric("data_move_ms", "speed"),
        PEAK_MEMORY,
        Metric("peak_reserved_mib", "memory", resolution=2.0),
        Metric("tensor_peak_mib", "memory"),
        *(Metric(name, "memory") for name in _PARTS),
        Metric("available_mib", "state", None, pooled="min"),
        Metric("fits", "state", None, pooled="min"),
        Metric("spilled", "state", None, pooled="max"),
        *(Metric(f"{things}_per_batch", "work", None) for things in ("samples", "points", "tokens")),
        Metric("samples_per_epoch", "state", None),
        Metric("parameters", "state", None),
        *(Metric(name, "state", None) for span in ("epoch", "total") for name in interval_names(f"{span}_hours")),
        Metric("max_batch_size", "state", None),
        Metric("predicted_peak_mib", "memory", headline=True, exact=True),
        *(Metric(f"predicted_{name}", "memory", exact=True) for name in _PARTS),
        Metric("predicted_fits", "state", None),
        Metric("predicted_max_batch_size", "state", None),
    ),
    session="benchtrack.workloads.train_fit.session:TrainFitSession",
    samples=8,
    rounds=3,
    hooks=Hooks(
        common_options={"samples": {"aliases": ("iters",)}},
        check=variants.check,
        expand=variants.expand,
        arrange=variants.by_network,
        title=variants.title,
        named_in_title=variants.NETWORKS,
        subject=variants.subject,
        course="alternating",
        process_per_case=True,
        preload=variants.preload,
        next_case=fitting.next_batch,
        conclude=summary.conclude,
        answered=lambda run: any(case.status in ("ok", "oom") for case in run.cases),
        overview=summary.overview,
        compares_subjects=False,
        charts=summary.charts,
    ),
)
