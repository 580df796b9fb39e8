"""Holds the transformers engine's settings: their defaults, and which of them go together."""

from typing import Any

from benchtrack.engines.transformers import FreeMemory, placement
from benchtrack.models import compiler
from benchtrack.models.adapters import WRAPPED_ADAPTER
from benchtrack.models.loading import Purpose
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.settings import Settings


class TransformersSettings(Settings):
    """These are the types of the settings that the engine reads."""

    trust_remote_code: bool
    quant: str
    dtype: str
    compile: bool
    compile_mode: str
    cache: str
    device_map: str
    max_new_tokens: int
    temperature: float
    top_p: float
    draft_model: str
    prompt_lookup: int

    @property
    def speculates(self) -> bool:
        return bool(self.prompt_lookup) or self.draft_model != "none"


def default_settings(given: Settings, device_kind: str, has_wrapper: bool = False) -> dict[str, Any]:
    """Returns the cache and the compile mode, whose defaults depend on the device and on other options."""
    settings = TransformersSettings(given)
    needs_dynamic_cache = settings.speculates or has_wrapper
    cache = settings.cache or ("static" if settings.compile and not needs_dynamic_cache else "dynamic")
    if not settings.compile:
        return {"cache": cache, "compile_mode": None}
    # reduce-overhead is transformers' own mode, so it is the default wherever its CUDA graphs can work.
    has_cuda_graphs = device_kind == "cuda" and cache == "static" and settings.device_map != "auto"
    usual_mode = "reduce-overhead" if has_cuda_graphs else "default"
    return {"cache": cache, "compile_mode": settings.compile_mode or usual_mode}


def check_can_run_in_wrapper(settings: TransformersSettings, purpose: Purpose) -> None:
    """Raises Unsupported for what peft's `generate` cannot do. It decodes one token a step, in a cache that grows."""
    if purpose == "transcribing":
        raise Unsupported(f"{WRAPPED_ADAPTER}, which is not run on audio; measure it with the custom workload")
    if settings.speculates:
        raise Unsupported(f"{WRAPPED_ADAPTER}, which cannot check several proposed tokens at once")
    if settings.cache == "static":
        raise Unsupported(f"{WRAPPED_ADAPTER}, which needs a cache that grows; use --cache dynamic")


def check_can_run(
    settings: TransformersSettings, device_kind: str, free_memory: FreeMemory | None, weights_mib: float | None
) -> None:
    """Raises Unsupported for settings that do not go together."""
    if settings.speculates and settings.cache == "static":
        raise Unsupported("speculation takes tokens back out of the cache; use --cache dynamic")
    if settings.compile and settings.cache == "dynamic":
        compiler.check_growing_cache(settings.compile_mode, device_kind)
    if settings.compile and free_memory and free_memory.must_offload(weights_mib or 0, device_kind):
        raise Unsupported(placement.NOT_COMPILABLE)
