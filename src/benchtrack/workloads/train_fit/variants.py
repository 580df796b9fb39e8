"""Which networks are trained, and which options apply to each."""

import os
from pathlib import Path

from benchtrack.models.points import NAMES
from benchtrack.models.presets import PRESETS
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.options import Given, as_flag, split_paths, split_words
from benchtrack.text.text_file import read_text
from benchtrack.workloads import model_options

NETWORKS = ("cfgs", "size", "model", "target")
_APPLIES_TO = {
    "data": ("cfgs",),
    "workers": ("cfgs",),
    "voxel_max": ("cfgs", "target"),
    "seq_length": ("size", "model", "target"),
    "attn_implementation": ("size", "model"),
}


class TrainFitSettings(model_options.ModelSettings):
    cfgs: str
    data: str | None
    voxel_max: list[int] | None
    optimizer: str | None
    amp: str
    grad_checkpointing: bool
    grad_accum: int
    workers: int
    epochs: int
    dataset_size: int | None
    find_max_batch: bool
    predict: bool
    capacity: float | None


def split_cfgs(text: str) -> list[str]:
    return [word for item in split_paths(text) for word in ([item] if os.path.exists(item) else split_words(item))]


def parse_cfg(text: str) -> str:
    if (name := text.strip().lower()) in NAMES:
        return name
    if name in PRESETS:
        raise ValueError(f"{name} is a decoder preset; use --size {name}")
    if name.endswith((".yaml", ".yml")) or os.sep in text or os.path.isfile(text):
        return values.existing_file(text)
    raise ValueError(unknown("network", text, NAMES))


def parse_amp(text: str) -> str:
    try:
        return "bfloat16" if text.strip().lower() != "none" and values.boolean(text) else "none"
    except ValueError:
        return "none" if (dtype := values.dtype(text)) == "float32" else dtype


def check(given: Given) -> None:
    model_options.check_model_options(given)
    model_options.check_target_arguments(given)
    networks = given.keys() & NETWORKS or {"cfgs"}
    for name, kinds in _APPLIES_TO.items():
        if name in given and not networks & set(kinds):
            raise BadInput(f"{as_flag(name)} applies only to {' and '.join(map(as_flag, kinds))}")
    predicts = any(given.get("predict", ()))
    if "capacity" in given and not predicts:
        raise BadInput("--capacity goes with --predict; to measure within a size, use --memory-limit")
    for name in ("epochs", "enable_profiler", "enable_memory_profiler", "precision", "budget"):
        if predicts and any(given.get(name, ())):
            raise BadInput(f"{as_flag(name)} needs real steps, so it cannot go with --predict")
    if "dataset_size" in given and "epochs" not in given:
        raise BadInput("--dataset-size does nothing without --epochs")
    if any(given.get("find_max_batch", ())) and len(given.get("batch_size", ())) > 1:
        raise BadInput("--find-max-batch starts at one --batch-size, and was given several")


def expand(given: Given) -> list[Given]:
    if any(given.get("predict", ())):
        given = given | {"rounds": [1], "samples": [1], "warmup": [0]}
    elif any(given.get("find_max_batch", ())):
        given = {"rounds": [1]} | given
    parts = model_options.one_network_each(given, NETWORKS) or [given | {"cfgs": list(NAMES)}]
    return [{key: part[key] for key in part if part.keys() & _APPLIES_TO.get(key, NETWORKS)} for part in parts]


def is_cfg_file(cfg: str | None) -> bool:
    """A name such as `pointnet` is a network of ours, where a path runs the user's openpoints."""
    return cfg is not None and cfg not in NAMES


def read_cfg(path: str) -> dict[str, str]:
    """The text of the default.yaml of each folder above it, outermost first, and then its own."""
    from benchtrack.text.yaml_file import LARGEST_BYTES, read_yaml

    defaults = (folder / f"default{Path(path).suffix}" for folder in reversed(Path(path).parents))
    files = [*(str(file) for file in defaults if file.is_file() and str(file) != path), path]
    for file in files:
        read_yaml(file).entries("an openpoints cfg")  # for its limits, and errors that name the line
    return {file: read_text(file, LARGEST_BYTES) for file in files}
