"""Writes a transformers model's weights and adapter for an export, as safetensors."""

import contextlib
import copy
import hashlib
import importlib.metadata
import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import torch
from transformers.dynamic_module_utils import get_imports

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.instruments.tensors import plain_tensors
from benchtrack.models import adapters, hub, recipes
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.loading import ModelFolder
from benchtrack.models.loading_code import Location, Pretrained
from benchtrack.models.prepare import prepare_model
from benchtrack.protocol import RunMetadata
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.exported import FOLDER_VARIABLE, path_in_folder
from benchtrack.spec.settings import Settings

_BASE_FOLDER = "base"  # holds the weights, where transformers cannot load their adapter from beside them
_FILES_BESIDE_WEIGHTS = ("config.json", "generation_config.json", "*.safetensors.index.json", "*quant*_config.json")
_KEYS_OF_PATHS = ("_path", "_file", "_dir")
# Whichever of these is installed has run a checkpoint that came quantized. Other methods are named for their library.
_LIBRARIES_BY_METHOD = {
    "gptq": ("gptqmodel", "optimum"),
    "awq": ("gptqmodel",),
    "quanto": ("optimum-quanto",),
    "fp8": ("kernels",),
    "mxfp4": ("kernels",),
}


class SavedWeights(NamedTuple):
    location: Location
    libraries: list[str]  # the distributions that loading needs
    applied_on_loading: list[str]  # the settings that change weights, and are not in those that were saved


class _Layout(NamedTuple):
    is_converted: bool  # the weights have the variant's dtype and recipe; otherwise they are the original's
    has_base_folder: bool


def installed(names: Iterable[str]) -> list[str]:
    """Returns those of these distributions that are installed."""
    return [name for name in names if any(importlib.metadata.distributions(name=name))]


def _without_paths(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {
        key: _without_paths(inner)
        for key, inner in value.items()
        if not (key.endswith(_KEYS_OF_PATHS) and isinstance(inner, str) and os.path.isabs(inner))
    }


def remove_paths(folder: Path) -> None:
    """Takes this machine's paths out of the folder's configs, which remember where they were loaded from."""
    for file in folder.rglob("*config.json"):
        written = json.loads(file.read_bytes())
        if (cleaned := _without_paths(written)) != written:
            file.write_text(json.dumps(cleaned, indent=2) + "\n", encoding="utf-8")


def _fingerprint(model: Any) -> dict[str, tuple[str, ...]]:
    """Returns each weight's type and the hashes of its values and scales."""

    def digest(tensor: torch.Tensor) -> str:
        as_bytes = tensor.detach().cpu().contiguous().flatten().view(torch.uint8)
        return f"{tensor.dtype} {hashlib.sha256(as_bytes.numpy().data).hexdigest()}"

    weights = model.state_dict().items()
    return {name: (type(weight).__name__, *map(digest, plain_tensors(weight))) for name, weight in weights}


@contextlib.contextmanager
def _without_adapter(source: ModelFolder) -> Iterator[ModelFolder]:
    base = copy.copy(source)
    base.adapter = base.saved_adapter = None
    with tempfile.TemporaryDirectory() as links:
        if source.adapter == source.folder:  # transformers would load it, and then save nothing else
            base.folder = links
            for file in Path(source.folder).iterdir():
                if not file.name.startswith("adapter_"):
                    Path(links, file.name).symlink_to(file)
        yield base


class _Writer:
    def __init__(self, source: ModelFolder, settings: Settings, runtime: Runtime, root: Path, parts: list[str]) -> None:
        """`root` is the export's folder of weights, and `parts` lead from there to this model's."""
        self._source = source
        self._settings = settings
        self._runtime = runtime
        self._root = root
        self._parts = parts
        self._folder = root.joinpath(*parts)
        self._config = replace(LoadConfig.from_settings(settings), compile=False)

    def write(self) -> Location:
        """Writes the first layout that loads as the measured model. No library says which ones do, so it tries."""
        source = self._source
        original = _Layout(is_converted=False, has_base_folder=bool(source.adapter))
        if self._settings.get("device_map") == "auto":  # it may not fit into memory
            return self._write(original)
        conversions = [False] if source.stored_quantization else [True, False]
        base_folders = [True] if source.has_wrapper else [False, True] if source.adapter else [False]
        layouts = [_Layout(converts, apart) for converts in conversions for apart in base_folders]
        expected = None
        if self._config.quant != recipes.NONE or source.adapter:
            torch.manual_seed(0)  # a weight that the checkpoint lacks is random
            expected = _fingerprint(prepare_model(source, self._config, self._runtime).model)
        for layout in layouts[: layouts.index(original)]:
            self._runtime.release()
            with contextlib.suppress(Exception):  # each library refuses with errors of its own
                location = self._write(layout)
                if expected is None or _fingerprint(self._load(location)) == expected:
                    return location
        return self._write(original)

    def _load(self, location: Location) -> Any:
        defined: dict[str, Any] = {FOLDER_VARIABLE: self._root.parent}
        torch.manual_seed(0)
        exec(self._source.loading_code(self._settings, [], location), defined)
        return defined["model"]

    def _write(self, layout: _Layout) -> Location:
        shutil.rmtree(self._folder, ignore_errors=True)
        base_parts = [*self._parts, _BASE_FOLDER] if layout.has_base_folder else self._parts
        base_folder = self._root.joinpath(*base_parts)
        base_folder.mkdir(parents=True)
        if layout.is_converted:
            self._save_loaded(self._config, self._runtime.name, base_folder)
        else:
            self._copy_original(base_folder)
        own = Pretrained(path_in_folder(*self._parts))
        location = Location(
            Pretrained(path_in_folder(*base_parts)),
            preprocessor=own,
            has_recipe=layout.is_converted,
            trust_remote_code=self._settings["trust_remote_code"],
        )
        if adapter := self._source.saved_adapter:
            base_name = f"./{base_folder.relative_to(self._root.parent).as_posix()}"  # which no Hub id can be
            experts = adapters.save_adapter(adapter, self._folder, base_name)
            if layout.has_base_folder:
                places = {number: path_in_folder(*self._parts, name) for number, name in experts.items()}
                location = replace(location, adapter=own, experts=places)
        remove_paths(self._folder)
        return location

    def _save_loaded(self, config: LoadConfig, device: str, folder: Path) -> None:
        torch.manual_seed(0)
        with _without_adapter(self._source) as base:
            model = base.load_model(config, device, RunMetadata())
            if self._source.saved_adapter:
                adapters.resize_for(model, self._source.saved_adapter)
            # transformers refuses to save settings that it loads with a warning, so that file is copied.
            model.can_generate = lambda: False
            model.save_pretrained(folder)
        self._copy(["generation_config.json"], folder)

    def _copy_original(self, folder: Path) -> None:
        source = self._source
        files = [file.name for file in hub.weight_files(source.folder)]
        if all(name.endswith(".safetensors") for name in files):
            self._copy([*files, *_FILES_BESIDE_WEIGHTS, *(["*.py"] if source.runs_own_code else [])], folder)
        elif source.stored_quantization:
            raise Unsupported(f"its {source.stored_quantization} weights are a pickle; save them as safetensors")
        else:
            self._save_loaded(LoadConfig(self._config.dtype), "cpu", folder)

    def _copy(self, patterns: Iterable[str], folder: Path) -> None:
        for pattern in patterns:
            for file in Path(self._source.folder).glob(pattern):
                shutil.copyfile(file, folder / file.name)


def _libraries(source: ModelFolder, settings: Settings, folder: Path) -> list[str]:
    names = ["torch", "transformers", "accelerate", *recipes.libraries_of(settings["quant"])]
    optional: list[str] = []
    if source.adapter:
        names.append("peft")
    if stored := source.stored_quantization:
        optional += _LIBRARIES_BY_METHOD.get(stored.method, [stored.method])
    attention = source.attention_to_request(LoadConfig.from_settings(settings), settings.device) or ""
    # bitsandbytes takes its fastest kernel for a CPU from the Hub.
    if "/" in attention or "bitsandbytes" in [*names, *optional]:
        optional.append("kernels")
    if attention == "flash_attention_2":
        optional.append("flash-attn")
    if own_code := sorted(folder.rglob("*.py")):
        by_module = importlib.metadata.packages_distributions()
        names += [name for file in own_code for module in get_imports(file) for name in by_module.get(module, ())]
    return list(dict.fromkeys([*names, *installed(optional)]))


def save_weights(
    source: ModelFolder, settings: Settings, runtime: Runtime, folder: Path, subfolder: str | None = None
) -> SavedWeights:
    """Writes the variant's weights and adapter, without a tokenizer, into the export's empty folder of weights."""
    parts = [subfolder] if subfolder else []
    location = _Writer(source, settings, runtime, folder, parts).write()
    applied = ["quant"] if settings["quant"] != recipes.NONE and not location.has_recipe else []
    return SavedWeights(location, _libraries(source, settings, folder.joinpath(*parts)), applied)
