"""Which networks are trained, and which options apply to each."""

import os

from benchtrack.core import values
from benchtrack.core.errors import BadInput, unknown
from benchtrack.core.options import Settings, as_flag, split_paths, split_words
from benchtrack.models.points import NAMES
from benchtrack.models.presets import PRESETS
from benchtrack.workloads import model_options
from benchtrack.workloads.hooks import Arranged, Given
from benchtrack.workloads.target import target_title

NETWORKS = ("cfgs", "size", "model", "target")
_APPLIES_TO = {
    "data": ("cfgs",),
    "workers": ("cfgs",),
    "voxel_max": ("cfgs", "target"),
    "seq_length": ("size", "model", "target"),
    "attn_implementation": ("size", "model"),
}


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
    for name in ("epochs", "enable_profiler", "enable_memory_profiler", "precision", "budget") if predicts else ():
        if any(given.get(name, ())):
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


def subject(settings: Settings) -> str | None:
    return settings["cfgs"] or settings["size"] or settings["model"]


def title(settings: Settings) -> str:
    return os.path.basename(subject(settings) or "") or target_title(settings["target"])


def by_network(variants: list[Settings]) -> Arranged:
    """A network with several variants has its own first as their reference."""
    subjects = [subject(settings) for settings in variants]
    return [
        (settings, subjects.index(one) if subjects.count(one) > 1 else 0)
        for settings, one in zip(variants, subjects, strict=True)
    ]


def preload(settings: Settings) -> list[str]:
    # An optimizer imports dynamo when it is made, which takes seconds.
    language = ["benchtrack.workloads.language_models"] if settings["size"] or settings["model"] else []
    return ["torch._dynamo", *language]
