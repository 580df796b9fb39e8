"""This module plans a variant's cases from its settings, alike for every engine and for predictions."""

import itertools
import math
from typing import Any

from benchtrack.engines.generation import why_too_long
from benchtrack.models.loading import ModelFolder
from benchtrack.protocol import Resolution
from benchtrack.workloads.inference.cases import FillerCase, ImageCase, PromptsCase
from benchtrack.workloads.inference.options import InferenceSettings

IMAGE_CASE = "image"
_GPU_DEFAULTS = {"context_lengths": [512, 2048, 8192], "batch_sizes": [1, 2, 4], "max_new_tokens": 64, "samples": 5}
_CPU_DEFAULTS = {"context_lengths": [32, 128], "batch_sizes": [1], "max_new_tokens": 8, "samples": 3}
_MIN_DEFAULT_REPLY_TOKENS = 32  # a shorter reply to a user's prompt would say nothing


def _case_settings(given: InferenceSettings, device_kind: str, prompt_count: int) -> dict[str, Any]:
    """Returns the sizes of the cases and the number of samples, as they were given or by default."""
    defaults: dict[str, Any] = dict(_CPU_DEFAULTS if device_kind == "cpu" else _GPU_DEFAULTS)
    if prompt_count:
        # A sample is a pass over all prompts, so a round has about as many generations as it has otherwise.
        generations = math.ceil(prompt_count / min(given.batch_sizes or [1]))
        defaults["samples"] = math.ceil(defaults["samples"] / generations)
        defaults["context_lengths"] = None
        defaults["batch_sizes"] = [1]
        defaults["max_new_tokens"] = max(defaults["max_new_tokens"], _MIN_DEFAULT_REPLY_TOKENS)
    return {name: given[name] or default for name, default in defaults.items()}


def plan_cases(given: InferenceSettings, device_kind: str, prompt_count: int = 0) -> Resolution:
    """Returns the cases, which are the same for every engine."""
    settings = _case_settings(given, device_kind, prompt_count)
    batch_sizes = settings["batch_sizes"]
    resolution = Resolution({}, settings)
    for size in batch_sizes if prompt_count else ():
        name = "prompts" if len(batch_sizes) == 1 else f"prompts-b{size}"
        resolution.cases[name] = PromptsCase(size, keeps_replies=size == min(batch_sizes))
        if size > prompt_count:
            reason = f"there are only {prompt_count} prompts, so no batch of that size"
            resolution.refused[name] = "unsupported", reason
    for length, size in itertools.product(settings["context_lengths"] or (), batch_sizes):
        resolution.cases[f"ctx{length}-b{size}"] = FillerCase(length, size)
    if given.image:
        resolution.cases[IMAGE_CASE] = ImageCase()
    return resolution


def refuse_too_long(resolution: Resolution, folder: ModelFolder) -> None:
    new_tokens = resolution.settings["max_new_tokens"]
    for name, case in resolution.cases.items():
        if isinstance(case, FillerCase) and (reason := why_too_long(folder, case.length, new_tokens)):
            resolution.refused[name] = "unsupported", reason
