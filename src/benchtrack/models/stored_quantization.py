"""Says how a checkpoint is already quantized, and whether transformers would run it that way.

Where transformers has no kernel for a format, it dequantizes the weights and only logs that.
"""

import copy
import importlib.util
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from benchtrack.spec.errors import Unsupported, one_line

BITSANDBYTES = "bitsandbytes"
COMPRESSED_TENSORS = "compressed-tensors"
_UNNAMED = "unnamed"  # MLX writes no quant_method
_USE_A_SERVER = "measure its base model, or serve it with an engine that has its kernels and use --engine openai"
_FP8_KERNELS = "a GPU of compute capability 8.9 or later"
_NEEDS_BY_METHOD = {
    "fp8": _FP8_KERNELS,
    "mxfp8": _FP8_KERNELS,
    "mxfp4": "the packages triton and kernels, and on a GPU compute capability 7.5 or later",
    "metal": "Apple's MPS",
}


@dataclass(frozen=True)
class StoredQuantization:
    options: Mapping[str, Any]  # the checkpoint's `quantization_config`

    @classmethod
    def from_config(cls, config: Any) -> "StoredQuantization | None":
        """Looks where transformers does: in the model's config, and then in that of its text model."""
        for holder in (config, config.get_text_config(decoder=True)):
            if found := getattr(holder, "quantization_config", None):
                return cls(found if isinstance(found, dict) else found.to_dict())
        return None

    @property
    def method(self) -> str:
        if self.options.get("load_in_4bit") or self.options.get("load_in_8bit"):
            return BITSANDBYTES
        method = self.options.get("quant_method") or _UNNAMED
        return str(getattr(method, "value", method))

    @property
    def bits(self) -> int | None:
        """Returns the bits of one weight, where the config has one number for them."""
        if self.method == BITSANDBYTES:
            return 4 if self.options.get("load_in_4bit") else 8
        bits = self.options.get("bits")
        return bits if isinstance(bits, int) else None

    def __str__(self) -> str:
        """Returns its name in a run's config, such as `bitsandbytes-4bit`."""
        return f"{self.method}-{self.bits}bit" if self.bits else self.method

    @property
    def kernels_need(self) -> str | None:
        """Says what a machine must have, for a format that transformers dequantizes on the others."""
        return _NEEDS_BY_METHOD.get(self.method)

    def quantizer(self) -> Any:
        from transformers.quantizers import AutoHfQuantizer

        return AutoHfQuantizer.from_config(copy.deepcopy(dict(self.options)), pre_quantized=True)

    def quantizer_for(self, device: str) -> Any:
        """Returns a quantizer that has looked at this machine, and so knows which kernels it would use."""
        if self.method == "gptq" and not importlib.util.find_spec("gptqmodel"):  # optimum would raise a NameError
            raise Unsupported(f"a {self} checkpoint needs two packages; run `pip install gptqmodel optimum`")
        try:
            quantizer = self.quantizer()
            quantizer.validate_environment(device_map={"": device}, weights_only=True)
        except (ImportError, RuntimeError, TypeError, ValueError) as error:
            raise Unsupported(f"transformers cannot load this {self} checkpoint here: {one_line(error)}") from error
        return quantizer

    def config_for_training(self) -> Any:
        """Returns what makes gptqmodel choose kernels that have a backward pass, or None for other libraries."""
        from transformers.quantizers import AutoQuantizationConfig

        if self.method not in ("awq", "gptq"):
            return None
        return AutoQuantizationConfig.from_dict({**self.options, "backend": "auto_trainable"})

    def check_known(self) -> None:
        """Raises Unsupported for a method that transformers would skip, to read the packed values as plain weights."""
        from transformers.quantizers.auto import AUTO_QUANTIZER_MAPPING

        if self.method != BITSANDBYTES and self.method not in AUTO_QUANTIZER_MAPPING:
            raise Unsupported(
                f"transformers does not know the checkpoint's quantization ({self}), "
                f"and would run on wrong weights; {_USE_A_SERVER}"
            )

    def why_always_dequantized(self) -> str | None:
        """Returns why transformers dequantizes the checkpoint on any machine, or None if it does not."""
        if self.options.get("dequantize"):
            return "its config asks for that"
        if self.method == COMPRESSED_TENSORS and not self.options.get("use_optimized_inference"):
            return "that format is decompressed in the first forward pass"
        return None

    def why_dequantized_here(self, device: str) -> str | None:
        """Asks transformers, which may open the GPU. Raises Unsupported if it cannot load the format here at all."""
        if reason := self.why_always_dequantized():
            return reason
        quantizer = self.quantizer_for(device)
        # transformers looks at the machine's GPU, also where the model is to run on its CPU.
        lacks_a_gpu = self.kernels_need == _FP8_KERNELS and device == "cpu"
        if lacks_a_gpu or getattr(quantizer.quantization_config, "dequantize", False):
            return f"its kernels need {self.kernels_need or 'another machine'}"
        return None

    def dequantized_error(self, reason: str) -> Unsupported:
        return Unsupported(f"transformers would not run this {self} checkpoint quantized: {reason}; {_USE_A_SERVER}")
