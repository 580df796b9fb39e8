"""Reads the JSON of `llama-bench -o json`. A model with its settings is a variant, and each test is a case."""

from dataclasses import dataclass, fields
from datetime import datetime
from pathlib import Path, PureWindowsPath
from typing import Any

from benchtrack.commands.importing.imported import Imported, Samples, milliseconds
from benchtrack.results.codec import validated
from benchtrack.spec.metric import Metric

NAME = "llama-bench"

_RATE = Metric("tokens_per_s", "speed", "higher", headline=True, pooled="mean", unit="tokens/s")
_NOT_SETTINGS = {"build_number", "avg_ns", "stddev_ns", "avg_ts", "stddev_ts", "samples_ns", "model_type"}
# Settings come and go between builds. One that is left at its default must not split a history.
_OFF_VALUES = (0, "", "none", "0x0", "0.00")
_DEFAULTS = {"poll": 50, "use_mmap": True, "devices": "auto"}  # of those that are not off by default


@dataclass
class _Test:
    model_filename: str
    n_prompt: int
    n_gen: int
    test_time: datetime
    samples_ts: Samples
    n_depth: int = 0
    build_commit: str = ""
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
    return value == _DEFAULTS[key] if key in _DEFAULTS else value in _OFF_VALUES


def _settings(row: dict[str, Any], test: _Test) -> dict[str, Any]:
    others = row.keys() - _NOT_SETTINGS - {field.name for field in fields(_Test)}
    chosen = {key: row[key] for key in sorted(others) if not _is_default(key, row[key])}
    # Builds write a switch as true or as 1. A Windows path knows both kinds of slash.
    switches = {key: int(value) for key, value in chosen.items() if isinstance(value, bool)}
    return {"model": PureWindowsPath(test.model_filename).stem, **chosen, **switches}


def read(document: Any, path: Path) -> list[Imported]:
    variants: dict[str, Imported] = {}
    for index, row in enumerate(document):
        test: _Test = validated(_Test, row, f"[{index}]")
        settings = _settings(row, test)
        environment = {"cpu_model": test.cpu_info, "gpu_name": test.gpu_info, "git_commit": test.build_commit}
        first = Imported(settings["model"], settings, environment, [_RATE], milliseconds(test.test_time))
        variants.setdefault(repr([settings, environment]), first).add_case(test.name, {_RATE.name: test.samples_ts})
    # Variants of one model are named by the settings in which they differ.
    for variant in variants.values():
        namesakes = [one.settings for one in variants.values() if one.settings["model"] == variant.settings["model"]]
        own = (key for key in variant.settings if any(other.get(key) != variant.settings[key] for other in namesakes))
        variant.name += "".join(f" {key}={variant.settings[key]}" for key in own)
    return list(variants.values())
