"""Parses and checks the options of `train_fit`, and plans its variants."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchtrack.models import recipes
from benchtrack.models.load_config import PRESETS
from benchtrack.models.lora import ALL_LINEAR, is_pattern
from benchtrack.models.points import NAMES
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.options import Given, as_flag, split_paths, split_words
from benchtrack.text.text_file import read_text
from benchtrack.workloads.options import model_options
from benchtrack.workloads.prediction import verdict

NETWORKS = ("cfgs", "size", "model", "target")  # each of these options names what is trained
# These options apply only to some kinds of network.
_APPLIES_TO = {
    "data": ("cfgs",),
    "workers": ("cfgs",),
    "voxel_max": ("cfgs", "target"),
    "seq_length": ("size", "model", "target"),
    "attn_implementation": ("size", "model"),
    "lora": ("size", "model", "target"),
    "lora_modules": ("size", "model", "target"),
    "quant": ("size", "model"),
    "loss": ("size", "model", "target"),
}
NOT_PARALLEL = "none"
DDP = "ddp"
FSDP = "fsdp"
ADAMW = "adamw"
ADAMW_FUSED = "adamw_fused"
ADAMW_8BIT = "adamw8bit"
STANDARD_LOSS = "standard"
CHUNKED_LOSS = "chunked"
QUANT_NEEDS_LORA = "--quant freezes the weights, so something else has to be trained; add --lora 16"


class TrainFitSettings(model_options.ModelSettings):
    cfgs: str
    data: str | None
    voxel_max: list[int] | None
    optimizer: str | None
    loss: str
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
    """Splits at spaces too, except within the path of a file that exists."""
    words = []
    for item in split_paths(text):
        words += [item] if os.path.exists(item) else split_words(item)
    return words


def parse_cfg(text: str) -> str:
    if (name := text.strip().lower()) in NAMES:
        return name
    if name in PRESETS:
        raise ValueError(f"{name} is a decoder preset; use --size {name}")
    if name.endswith((".yaml", ".yml")) or os.sep in text or os.path.isfile(text):
        return values.existing_file(text)
    raise ValueError(unknown("network", text, NAMES))


def parse_amp(text: str) -> str:
    """Returns the dtype of autocast, or "none". It takes a boolean or a dtype."""
    if text.strip().lower() == "none":
        return "none"
    try:
        return "bfloat16" if values.boolean(text) else "none"
    except ValueError:
        dtype = values.dtype(text)
        return "none" if dtype == "float32" else dtype


def as_one_choice(text: str) -> list[str]:
    """Keeps a list with commas together, so that it makes one variant. In --variant it stands in quotes."""
    return [text.strip().strip('"')]


def parse_lora_modules(text: str) -> str:
    if is_pattern(text):
        try:
            re.compile(text)
        except re.error as error:
            raise ValueError(f"{text!r} is neither names nor a regular expression: {error}") from None
        return text
    names = sorted({ALL_LINEAR if name.lower() == ALL_LINEAR else name for name in split_words(text)})
    if not names or (ALL_LINEAR in names and len(names) > 1):
        raise ValueError(f"expected {ALL_LINEAR}, or names such as q_proj,v_proj, got {text!r}")
    return ",".join(names)


def parse_quant(text: str) -> str:
    if (recipe := recipes.parse_recipe(text)) not in (recipes.NONE, *recipes.BITSANDBYTES):
        raise ValueError(f"an adapter is trained on 4bit or 8bit, and not on {recipe}")
    return recipe


def _check_adapters(given: Given) -> None:
    has_lora = any(given.get("lora", ()))
    if "lora_modules" in given and not has_lora:
        raise BadInput("--lora-modules does nothing without --lora RANK")
    is_quantized = any(recipe != recipes.NONE for recipe in given.get("quant", ()))
    # A model may bring its own adapter, which only its files tell.
    if is_quantized and not has_lora and "model" not in given:
        raise BadInput(QUANT_NEEDS_LORA)


def _check_ranks(given: Given) -> None:
    strategies = set(given.get("parallel", ()))
    has_ranks = max(given.get("ranks", [1])) > 1
    if strategies == {NOT_PARALLEL} and has_ranks:
        raise BadInput(f"--ranks needs --parallel {DDP} or {FSDP}")
    for name in ("enable_profiler", "enable_memory_profiler"):
        if any(given.get(name, ())) and (has_ranks or strategies - {NOT_PARALLEL}):
            raise BadInput(f"{as_flag(name)} follows one process, so it cannot go with --parallel or --ranks")


def check(given: Given) -> None:
    model_options.check_model_options(given)
    model_options.check_target_arguments(given)
    networks = (given.keys() & NETWORKS) or {"cfgs"}
    for name, kinds in _APPLIES_TO.items():
        if name in given and not networks & set(kinds):
            raise BadInput(f"{as_flag(name)} applies only to {' and '.join(map(as_flag, kinds))}")
    verdict.check_options(given, "epochs")
    _check_adapters(given)
    _check_ranks(given)
    if "dataset_size" in given and "epochs" not in given:
        raise BadInput("--dataset-size does nothing without --epochs")
    if any(given.get("find_max_batch", ())) and len(given.get("batch_size", ())) > 1:
        raise BadInput("--find-max-batch starts at one --batch-size, and was given several")


def _split_by_network(given: Given) -> list[Given]:
    """Returns a part for each kind of network, with only the options that apply to it."""
    parts = model_options.one_network_each(given, NETWORKS) or [given | {"cfgs": list(NAMES)}]
    return [
        {name: items for name, items in part.items() if part.keys() & _APPLIES_TO.get(name, NETWORKS)} for part in parts
    ]


def _split_by_adapter(given: Given) -> list[Given]:
    """Separates `--lora 0` from the other ranks, since full training is not quantized and has no LoRA modules."""
    lora_ranks = given.get("lora", [])
    if 0 not in lora_ranks or not any(lora_ranks):
        return [given]
    full = {name: items for name, items in given.items() if name not in ("quant", "lora_modules")} | {"lora": [0]}
    adapted = given | {"lora": [rank for rank in lora_ranks if rank]}
    return [full, adapted] if lora_ranks[0] == 0 else [adapted, full]


def _single_rank_settings(settings: Mapping[str, Any]) -> dict[str, Any]:
    # A target may ask for its rank, so it gets a process group. DDP on one rank is nothing more than that.
    return {"parallel": DDP if settings.get("target") else NOT_PARALLEL, "ranks": 1}


def on_one_rank(settings: Mapping[str, Any]) -> dict[str, Any]:
    return {**settings, **_single_rank_settings(settings)}


def _split_by_ranks(given: Given) -> list[Given]:
    """Puts a single rank before several, where it is listed or is needed to measure the scaling."""
    strategies = [strategy for strategy in given.get("parallel", [DDP]) if strategy != NOT_PARALLEL]
    counts = given.get("ranks", [2] if "parallel" in given else [1])
    several = [count for count in counts if count > 1]
    if not strategies or not several:
        return [given]
    is_measured = not any(given.get("predict", ()))
    if is_measured:
        given = {"threads": [1]} | given  # as under torchrun, since the ranks share the cores
    single: Given = given | {name: [value] for name, value in _single_rank_settings(given).items()}
    parallel: Given = given | {"parallel": strategies, "ranks": several}
    is_listed = 1 in counts or NOT_PARALLEL in given.get("parallel", ())
    return [single, parallel] if is_listed or is_measured else [parallel]


def expand(given: Given) -> list[Given]:
    """Returns the parts for `Workload.product`."""
    if any(given.get("predict", ())):
        given = given | verdict.ONCE
    elif any(given.get("find_max_batch", ())):
        given = {"rounds": [1]} | given
    parts = _split_by_network(given)
    for split in (_split_by_adapter, _split_by_ranks):
        parts = [piece for part in parts for piece in split(part)]
    return parts


def is_cfg_file(cfg: str | None) -> bool:
    """Tells a path, which runs the user's openpoints, from the name of a built-in network such as `pointnet`."""
    return cfg is not None and cfg not in NAMES


@dataclass(frozen=True)
class CfgFiles:
    """Holds an openpoints cfg and the default.yaml of each folder above it, which the parent reads for the workers."""

    texts: dict[str, str]  # the files' texts by path; each file overrides those before it


def read_cfg(path: str) -> CfgFiles:
    # YAML is imported only for a command that has a cfg.
    from benchtrack.text.yaml_file import MAX_BYTES, read_yaml

    defaults = (folder / f"default{Path(path).suffix}" for folder in reversed(Path(path).parents))
    files = [*(str(file) for file in defaults if file.is_file() and str(file) != path), path]
    for file in files:
        read_yaml(file).entries("an openpoints cfg")  # this applies its limits, and its errors name the line
    return CfgFiles({file: read_text(file, MAX_BYTES) for file in files})


@dataclass(frozen=True)
class SceneFiles:
    """Holds the PLY files of --data for a built-in point network. Without any, the scenes are generated."""

    paths: list[str]
