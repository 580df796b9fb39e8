"""Which networks are trained, and which options apply to each."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from benchtrack.models import recipes
from benchtrack.models.adapters import ALL_LINEAR
from benchtrack.models.points import NAMES
from benchtrack.models.presets import PRESETS
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.options import Given, as_flag, split_paths, split_words
from benchtrack.text.text_file import read_text
from benchtrack.workloads.options import model_options
from benchtrack.workloads.predicting import verdict

NETWORKS = ("cfgs", "size", "model", "target")
_APPLIES_TO = {
    "data": ("cfgs",),
    "workers": ("cfgs",),
    "voxel_max": ("cfgs", "target"),
    "seq_length": ("size", "model", "target"),
    "attn_implementation": ("size", "model"),
    "lora": ("size", "model", "target"),
    "lora_modules": ("size", "model", "target"),
    "quant": ("size", "model"),
}
NOT_PARALLEL, DDP, FSDP = "none", "ddp", "fsdp"
ADAMW_8BIT = "adamw8bit"
QUANT_NEEDS_LORA = "--quant freezes the weights, so something else has to be trained; add --lora 16"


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
    lora: int
    lora_modules: str
    parallel: str
    ranks: int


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


def as_one_choice(text: str) -> list[str]:
    """Its commas make no variants. In --variant it stands in quotes."""
    return [text.strip().strip('"')]


def parse_modules(text: str) -> str:
    names = sorted(set(split_words(text)))
    if not names or (ALL_LINEAR in names and len(names) > 1):
        raise ValueError(f"expected {ALL_LINEAR}, or names such as q_proj,v_proj, got {text!r}")
    return ",".join(names)


def parse_quant(text: str) -> str:
    if (recipe := recipes.parse_recipe(text)) not in (recipes.NONE, *recipes.BITSANDBYTES):
        raise ValueError(f"an adapter is trained on 4bit or 8bit, and not on {recipe}")
    return recipe


def _check_adapters_and_ranks(given: Given) -> None:
    has_lora = any(given.get("lora", ()))
    if "lora_modules" in given and not has_lora:
        raise BadInput("--lora-modules does nothing without --lora RANK")
    # A model may bring its own adapter, which only its files tell.
    if set(given.get("quant", ())) - {recipes.NONE} and not has_lora and "model" not in given:
        raise BadInput(QUANT_NEEDS_LORA)
    ways, has_ranks = set(given.get("parallel", ())), max(given.get("ranks", [1])) > 1
    if ways == {NOT_PARALLEL} and has_ranks:
        raise BadInput(f"--ranks needs --parallel {DDP} or {FSDP}")
    for name in ("enable_profiler", "enable_memory_profiler"):
        if any(given.get(name, ())) and (has_ranks or ways - {NOT_PARALLEL}):
            raise BadInput(f"{as_flag(name)} follows one process, so it cannot go with --parallel or --ranks")


def check(given: Given) -> None:
    model_options.check_model_options(given)
    model_options.check_target_arguments(given)
    networks = given.keys() & NETWORKS or {"cfgs"}
    for name, kinds in _APPLIES_TO.items():
        if name in given and not networks & set(kinds):
            raise BadInput(f"{as_flag(name)} applies only to {' and '.join(map(as_flag, kinds))}")
    verdict.check_options(given, "epochs")
    _check_adapters_and_ranks(given)
    if "dataset_size" in given and "epochs" not in given:
        raise BadInput("--dataset-size does nothing without --epochs")
    if any(given.get("find_max_batch", ())) and len(given.get("batch_size", ())) > 1:
        raise BadInput("--find-max-batch starts at one --batch-size, and was given several")


def _by_adapter(given: Given) -> list[Given]:
    """Beside a LoRA, full training is neither quantized nor has it modules."""
    ranks = given.get("lora", [])
    if 0 not in ranks or not any(ranks):
        return [given]
    full = {key: items for key, items in given.items() if key not in ("quant", "lora_modules")} | {"lora": [0]}
    adapted = given | {"lora": [rank for rank in ranks if rank]}
    return [full, adapted] if ranks[0] == 0 else [adapted, full]


def _one_rank(settings: Mapping[str, Any]) -> dict[str, Any]:
    """A target may ask for its rank, so it gets a process group. DDP on one rank is nothing more than that."""
    return {"parallel": DDP if settings.get("target") else NOT_PARALLEL, "ranks": 1}


def _by_ranks(given: Given) -> list[Given]:
    """One plain process comes first where it is listed, or is needed to measure the scaling."""
    ways = [way for way in given.get("parallel", [DDP]) if way != NOT_PARALLEL]
    counts = given.get("ranks", [2] if "parallel" in given else [1])
    several = [count for count in counts if count > 1]
    if not (ways and several):
        return [given]
    is_measured = not any(given.get("predict", ()))
    if is_measured:
        given = {"threads": [1]} | given  # as torchrun has it, since the ranks share the cores
    plain: Given = given | {name: [value] for name, value in _one_rank(given).items()}
    is_listed = 1 in counts or NOT_PARALLEL in given.get("parallel", ())
    parallel: Given = given | {"parallel": ways, "ranks": several}
    return [plain, parallel] if is_listed or is_measured else [parallel]


def expand(given: Given) -> list[Given]:
    if any(given.get("predict", ())):
        given = given | verdict.ONCE
    elif any(given.get("find_max_batch", ())):
        given = {"rounds": [1]} | given
    networks = model_options.one_network_each(given, NETWORKS) or [given | {"cfgs": list(NAMES)}]
    networks = [{key: one[key] for key in one if one.keys() & _APPLIES_TO.get(key, NETWORKS)} for one in networks]
    return [part for network in networks for adapted in _by_adapter(network) for part in _by_ranks(adapted)]


def on_one_rank(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {**settings, **_one_rank(settings)}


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
