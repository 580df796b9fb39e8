"""Readies a model that an exported folder's code has loaded for timing, and keeps what that code has configured."""

from collections.abc import Mapping
from typing import Any

from benchtrack.instruments.runtimes.compilation import count_as_step
from benchtrack.models import adapters, compiler


class AdoptedModel:
    """The model runs eagerly until `resume_compiling`, since its first pass must be no part of compiling."""

    def __init__(self, loaded: Mapping[str, Any], device_kind: str) -> None:
        self.model = loaded["model"]
        self._unwrapped = adapters.without_wrapper(self.model)
        config = self._config = self._unwrapped.generation_config
        self.speculation_options = dict(loaded.get("generate_options", {}))
        if lookup := config.prompt_lookup_num_tokens:  # plain decoding must stay possible, to check the replies by
            self.speculation_options["prompt_lookup_num_tokens"] = lookup
            config.prompt_lookup_num_tokens = None

        self._compiled_forward = None
        if eager := getattr(self._unwrapped.forward, "_torchdynamo_orig_callable", None):
            self._compiled_forward = self._unwrapped.forward
            self._unwrapped.forward = eager
        may_compile = device_kind == "cuda" or getattr(config.compile_config, "_compile_all_devices", False)
        self._compiles_steps = bool(self._has_static_cache and may_compile and not config.disable_compile)
        config.disable_compile = True

    @property
    def _has_static_cache(self) -> bool:
        return bool(self._config.cache_implementation == "static")

    @property
    def compiles(self) -> bool:
        return self._compiles_steps or self._compiled_forward is not None

    def settings(self) -> dict[str, Any]:
        """Returns the settings that the loading code has in effect given it."""
        config = self._config
        sampling = {"temperature": config.temperature, "top_p": config.top_p}
        return (sampling if config.do_sample else {"temperature": 0}) | {
            "dtype": str(self._unwrapped.dtype).removeprefix("torch."),
            "cache": "static" if self._has_static_cache else "dynamic",
            "compile": self.compiles,
            "prompt_lookup": self.speculation_options.get("prompt_lookup_num_tokens", 0),
        }

    def run_past_end_of_text(self) -> None:
        self._config.eos_token_id = None

    def resume_compiling(self) -> None:
        if self._compiled_forward:
            self._unwrapped.forward = count_as_step(self._compiled_forward)
        if self._compiles_steps:
            self._config.disable_compile = False
            compiler.count_compiled_steps(self.model)
