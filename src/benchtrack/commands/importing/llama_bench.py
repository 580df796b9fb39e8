"""Reads the JSON of `llama-bench -o json`. A model with its settings is a variant, and each test is a case."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import datetime
from pathlib import Path, PureWindowsPath
from typing import Any

from benchtrack.commands.importing.imported import Imported, Samples, milliseconds
from benchtrack.results.codec import validated
from benchtrack.results.params import Environment
from benchtrack.spec.metric import Metric

NAME = "llama-bench"

_RATE = Metric("tokens_per_s", "speed", "higher", headline=True, pooled="mean", unit="tokens/s")
_NOT_SETTINGS = {"avg_ns", "stddev_ns", "avg_ts", "stddev_ts", "samples_ns", "model_type"}
# Settings come and go between builds. One that is left at its default must not split a history.
_OFF_VALUES = (0, "", "none", "0x0", "0.00")
# These are the defaults of the settings that are not off by default.
_DEFAULTS = {"poll": 50, "use_mmap": True, "devices": "auto"}
_OFF_IS_A_CHOICE = ("repack", "load_mode")

# These values describe a build without the key, as a stored run has them.
_AS_WITHOUT_THE_KEY = {
    "f16_kv": (1,),
    "mul_mat_q": (1,),
    "type_k": ("f16",),
    "type_v": ("f16",),
    "n_ubatch": (512,),
    "defrag_thold": (-1,),
    "load_mode": ("auto", "mmap"),
    "lazy_mode": ("auto",),
    "repack": (1,),
}
_ALL_LAYERS = (99, -1)  # the default of n_gpu_layers has been either
# Before `backends`, each had a switch. `gpu_blas` only said that one of the others was on.
_BACKEND_SWITCHES = ("cuda", "opencl", "vulkan", "kompute", "metal", "sycl", "rpc", "blas", "gpu_blas")
_NO_GPU_BACKENDS = {"CPU", "BLAS", "GPU_BLAS", "RPC", ""}


@dataclass
class _Test:
    model_filename: str
    n_prompt: int
    n_gen: int
    test_time: datetime
    samples_ts: Samples
    n_depth: int = 0
    build_commit: str = ""
    build_number: int | None = None
    cpu_info: str = ""
    gpu_info: str = ""

    @property
    def name(self) -> str:
        """Returns the name that llama-bench's own table has."""
        parts = [f"{word}{count}" for word, count in (("pp", self.n_prompt), ("tg", self.n_gen)) if count]
        return "+".join(parts) + (f" @ d{self.n_depth}" if self.n_depth else "")


def wrote(document: Any) -> bool:
    first = document[0] if isinstance(document, list) and document else None
    return isinstance(first, dict) and "model_filename" in first


def _is_default(key: str, value: object) -> bool:
    if key in _DEFAULTS:
        return value == _DEFAULTS[key]
    return value in _OFF_VALUES and key not in _OFF_IS_A_CHOICE


def _settings(row: dict[str, Any], test: _Test) -> dict[str, Any]:
    others = row.keys() - _NOT_SETTINGS - {field.name for field in fields(_Test)}
    chosen = {key: row[key] for key in sorted(others) if not _is_default(key, row[key])}
    # Builds write a switch as true or as 1. A Windows path knows both kinds of slash.
    switches = {key: int(value) for key, value in chosen.items() if isinstance(value, bool)}
    return {"model": PureWindowsPath(test.model_filename).stem, **chosen, **switches}


def _backends(settings: Mapping[str, Any]) -> str:
    """Returns the GPU backends, or else whether the CPU has BLAS, however the build spells them."""
    listed = [*str(settings.get("backends", "")).split(","), *(settings.keys() & _BACKEND_SWITCHES)]
    names = {name.strip().upper().replace("MTL", "METAL") for name in listed}
    return ",".join(sorted(names - _NO_GPU_BACKENDS)) or ("BLAS" if "BLAS" in names else "CPU")


def lasting_settings(stored: Mapping[str, Any]) -> dict[str, Any]:
    settings = {key: value for key, value in stored.items() if key not in _BACKEND_SWITCHES}
    settings["backends"] = _backends(stored)
    if settings.pop("use_mmap", 1) == 0:
        settings["load_mode"] = "none"
    if settings.pop("use_direct_io", 0):
        settings["load_mode"] = "dio"
    if settings.get("n_gpu_layers") in _ALL_LAYERS:
        settings["n_gpu_layers"] = "all"
    return {key: value for key, value in settings.items() if value not in _AS_WITHOUT_THE_KEY.get(key, ())}


def read(document: Any, path: Path) -> list[Imported]:
    variants: dict[str, Imported] = {}
    for index, row in enumerate(document):
        test: _Test = validated(_Test, row, f"[{index}]")
        settings = _settings(row, test)
        environment = Environment(cpu_model=test.cpu_info, gpu_name=test.gpu_info)
        # A build outside git has neither.
        environment.git_commit = None if test.build_commit == "unknown" else test.build_commit
        environment["llama_cpp_build"] = test.build_number or None
        first = Imported(settings["model"], settings, environment, [_RATE], milliseconds(test.test_time))
        variants.setdefault(repr([settings, environment]), first).add_case(test.name, {_RATE.name: test.samples_ts})
    # Variants of one model are named by the settings in which they differ.
    for variant in variants.values():
        namesakes = [one.settings for one in variants.values() if one.settings["model"] == variant.settings["model"]]
        own = (key for key in variant.settings if any(other.get(key) != variant.settings[key] for other in namesakes))
        variant.name += "".join(f" {key}={variant.settings[key]}" for key in own)
    return list(variants.values())
