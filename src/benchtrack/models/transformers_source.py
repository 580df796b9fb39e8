"""Defines what every source of a transformers model shares, and the simplest one: a preset."""

import copy
from typing import Any

import torch
import transformers

from benchtrack.instruments.runtimes import library_warnings
from benchtrack.models import adapters, kernels, packed_skeletons, quantize, recipes, skeletons
from benchtrack.models.load_config import PRESETS, LoadConfig
from benchtrack.models.stored_quantization import BITSANDBYTES, StoredQuantization
from benchtrack.protocol import RunMetadata
from benchtrack.spec.errors import Unsupported

# torchao's other recipes have layouts that only a GPU can make.
_PREDICTABLE_RECIPES = (*recipes.BITSANDBYTES, "int8wo", "int8dq", "float8wo")


def collect_warnings() -> None:
    transformers.logging.disable_progress_bar()
    # The cause of a failed load is only in a warning.
    transformers.logging.set_verbosity(min(transformers.logging.get_verbosity(), transformers.logging.WARNING))
    library_warnings.collect()


def torch_dtype(config: LoadConfig) -> torch.dtype:
    return getattr(torch, config.dtype or "float32")


class TransformersSource:
    """A source from which transformers makes a model. Only `prepare_model` calls `build_model` and `load_model`."""

    config: Any
    adapter: str | None = None  # the folder of an adapter that belongs on the model
    saved_adapter: adapters.SavedAdapter | None = None  # what the files in that folder say
    has_weights = False  # without any, it is built with random ones

    @property
    def has_wrapper(self) -> bool:
        """Tells whether the prepared model is peft's wrapper around transformers' model."""
        return bool(self.saved_adapter and self.saved_adapter.needs_wrapper)

    @property
    def virtual_tokens(self) -> int:
        """Returns the length of an adapter's learned prompt."""
        return self.saved_adapter.virtual_tokens if self.saved_adapter else 0

    @property
    def invocation_tokens(self) -> list[int]:
        """Returns the tokens that activate an aLoRA, and none for any other model."""
        return self.saved_adapter.invocation_tokens if self.saved_adapter else []

    @property
    def runs_own_code(self) -> bool:
        """Tells whether the checkpoint's own code makes the model, and so may load its weights in its own way."""
        return False

    def model_class(self) -> Any:
        raise NotImplementedError

    def _from_config(self, **options: Any) -> Any:
        raise NotImplementedError

    def load_model(self, config: LoadConfig, device: str, findings: RunMetadata) -> Any:
        raise NotImplementedError

    def import_classes(self) -> None:
        collect_warnings()
        self.model_class()

    def head_layers(self) -> list[str] | None:
        """Returns the layers that a recipe leaves whole. None is the LM head, which transformers finds itself."""
        return None

    @property
    def stored_quantization(self) -> StoredQuantization | None:
        return StoredQuantization.from_config(self.config)

    def stored_bitsandbytes(self) -> Any:
        """Returns the BitsAndBytesConfig of a checkpoint that bitsandbytes has quantized, or else None."""
        stored = self.stored_quantization
        if stored is None or stored.method != BITSANDBYTES:
            return None
        return transformers.BitsAndBytesConfig.from_dict(dict(stored.options))

    def kept_quantization(self, config: LoadConfig) -> StoredQuantization | None:
        """Returns the checkpoint's quantization if the prepared model has it too.

        Random weights are built unquantized, except bitsandbytes' under an adapter, which is how QLoRA trains.
        """
        if config.random_weights and not (self.stored_bitsandbytes() and (config.trains_adapter or self.adapter)):
            return None
        return self.stored_quantization

    def check_supported(self, config: LoadConfig, device: str) -> None:
        """Raises Unsupported for what the model's config already rules out, so it needs no weights."""
        if self.saved_adapter:
            self.saved_adapter.check_supported()
        kept = self.kept_quantization(config)
        if kept:
            quantize.check_not_quantized(str(kept), config.quant)
            if not self.runs_own_code:  # which may register a method
                kept.check_known()
        if device != skeletons.META:
            if kept and (reason := kept.why_always_dequantized()):
                raise kept.dequantized_error(reason)
            return
        if kept:
            packed_skeletons.check_predictable(kept, config)
        if config.quant not in (recipes.NONE, *_PREDICTABLE_RECIPES):
            raise Unsupported(
                f"{config.quant} cannot be predicted, only measured; {', '.join(_PREDICTABLE_RECIPES)} can"
            )
        if config.attn_implementation not in ("auto", "sdpa", "eager"):
            raise Unsupported(f"{config.attn_implementation} cannot be predicted; sdpa has the same flash kernel")

    def check_loadable(self, config: LoadConfig, device: str) -> None:
        """Raises Unsupported if this machine cannot run the checkpoint as it is quantized. It needs no weights."""
        kept = self.kept_quantization(config)
        if kept is None or self.runs_own_code:
            return
        if reason := kept.why_dequantized_here(device):
            raise kept.dequantized_error(reason)
        if config.needs_backward_pass and not kept.quantizer_for(device).is_trainable:
            remedy = "use --mode inference" if config.profiles_training else "train its base model"
            raise Unsupported(f"the layers of a {kept} checkpoint have no backward pass; {remedy}")

    def attention_used(self, model: Any) -> str:
        return kernels.attention_used(model)

    def attention_to_request(self, config: LoadConfig, device: str) -> str | None:
        # With a static cache, flash attention waits for the GPU and breaks the graph in every layer.
        takes_flash = getattr(self.model_class(), "_supports_flash_attn", False) and not config.static_cache
        return kernels.choose_attention(config.attn_implementation, device, torch_dtype(config), takes_flash)

    def _options(self, config: LoadConfig, device: str) -> dict[str, Any]:
        return {"attn_implementation": self.attention_to_request(config, device), "dtype": torch_dtype(config)}

    def _recipe_config(self, config: LoadConfig, device: str) -> Any:
        if config.quant == recipes.NONE:
            return None
        return quantize.transformers_config(config.quant, device, torch_dtype(config), self.head_layers())

    def _untie_head(self, model: Any) -> None:
        """Gives a built model a head of its own, where loading would."""

    def build_model(self, config: LoadConfig, device: str, findings: RunMetadata) -> Any:
        """Returns what `load_model` would, but from the config alone, with random weights."""
        dtype = torch_dtype(config)
        options = self._options(config, device)
        kept = self.kept_quantization(config)
        quantization = self.stored_bitsandbytes() if kept else self._recipe_config(config, device)
        model = skeletons.build(lambda: self._from_config(**options), device, dtype, quantization)
        self._untie_head(model)
        if kept and kept.method != BITSANDBYTES:  # only a prediction keeps the other formats
            packed_skeletons.apply(model, kept, config, findings)
        quantize.check_4bit_widths(model)
        with torch.device(device):
            model = self._finish(model, with_weights=False)
        if self.adapter:  # on the meta device peft leaves it in float32, which loading does not
            adapters.cast_trainable(model, dtype)
        return model.eval()

    def _finish(self, model: Any, with_weights: bool) -> Any:
        for config in (module.config for module in model.modules() if isinstance(module, transformers.PreTrainedModel)):
            config.return_dict = True  # some checkpoints were saved for tracing
        return adapters.add_adapter(model, self.saved_adapter, with_weights) if self.saved_adapter else model


class Preset(TransformersSource):
    """A Llama decoder in one of the sizes of --size. It has only random weights."""

    def __init__(self, size: str) -> None:
        self.config = transformers.LlamaConfig(**PRESETS[size])

    def model_class(self) -> Any:
        return transformers.LlamaForCausalLM

    def _from_config(self, **options: Any) -> Any:
        return transformers.AutoModelForCausalLM.from_config(copy.deepcopy(self.config), **options)
