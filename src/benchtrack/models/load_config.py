"""`LoadConfig` says how a model is to be prepared, and `PRESETS` gives the decoder presets. It imports no torch."""

from dataclasses import dataclass
from typing import Any

from benchtrack.models import recipes
from benchtrack.spec.settings import Settings


@dataclass(frozen=True)
class Lora:
    rank: int
    modules: str  # "all-linear", a regular expression, or names of layers with commas between them


@dataclass(frozen=True)
class LoadConfig:
    dtype: str | None = None  # None means float32. A module that is already built is never cast.
    attn_implementation: str = "auto"
    static_cache: bool = False
    random_weights: bool = False  # the checkpoint's weights are not read
    device_map: dict[str, Any] | None = None  # the options with which `from_pretrained` spreads it over devices
    # A skeleton has the layers that loading on this device would give it. None is a GPU that has every kernel.
    predicted_device: str | None = None

    quant: str = recipes.NONE
    sparsity: str = recipes.NONE  # only for a module that is already built

    lora: Lora | None = None  # a new adapter
    # An adapter will be trained: a LoRA, which may be added by a later call, or the checkpoint's own.
    trains_adapter: bool = False
    profiles_training: bool = False  # a backward pass runs, with or without an adapter

    compile: bool = False
    compile_mode: str | None = None
    tune_inductor: bool = True  # turns on the settings that quantized layers need on a GPU, also for their baseline

    @property
    def needs_backward_pass(self) -> bool:
        return self.trains_adapter or self.profiles_training

    @classmethod
    def from_settings(cls, settings: Settings) -> "LoadConfig":
        """Reads those of the shared model options that the workload has."""
        return cls(
            dtype=settings.get("dtype"),
            attn_implementation=settings.get("attn_implementation", "auto"),
            static_cache=settings.get("cache") == "static",
            random_weights=settings.get("no_weights", False),
            predicted_device=None if settings.get("capacity") else settings.get("device"),
            quant=settings.get("quant", recipes.NONE),
            sparsity=settings.get("sparsity", recipes.NONE),
            profiles_training=settings.get("mode") == "train",
            compile=settings.get("compile", False),
            compile_mode=settings.get("compile_mode"),
        )


def _preset(width: int, layers: int, heads: int) -> dict[str, Any]:
    return {
        "hidden_size": width,
        "intermediate_size": 4 * width,
        "num_hidden_layers": layers,
        "num_attention_heads": heads,
        "num_key_value_heads": heads // 2,
        "vocab_size": 50_257,
        "tie_word_embeddings": False,
        "max_position_embeddings": 2**20,
    }


# Each holds the arguments of transformers' LlamaConfig.
PRESETS = {"tiny": _preset(256, 4, 4), "small": _preset(768, 12, 12), "medium": _preset(1024, 24, 16)}
