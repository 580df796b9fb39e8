"""Lists the models that ONNX Runtime is known to run, so that it is suggested only for those. Others may run too."""

import importlib.util
from collections.abc import Sequence

from benchtrack.engines.onnx_genai import OnnxGenAi

ENGINE = "onnxruntime"
# GenAI's builder has a branch for each of these.
GENERATING_ARCHITECTURES = (
    "LlamaForCausalLM",
    "MistralForCausalLM",
    "Qwen2ForCausalLM",
    "Qwen3ForCausalLM",
    "Phi3ForCausalLM",
)
# torch exports these, and most of their work is in the MatMul operators that the recipes convert.
FORWARD_MODEL_TYPES = ("bert", "distilbert", "roberta", "xlm-roberta", "mpnet", "vit")


def _if_installed(libraries: Sequence[str]) -> list[str]:
    return [ENGINE] if all(map(importlib.util.find_spec, libraries)) else []


def engines_to_generate(architectures: Sequence[str] | None) -> list[str]:
    """Returns the installed engines that convert a causal model of text that has no adapter and is not quantized."""
    is_known = bool(architectures and architectures[0] in GENERATING_ARCHITECTURES)
    return _if_installed(OnnxGenAi.conversion_libraries) if is_known else []


def engines_for_forward(model_type: str) -> list[str]:
    """Returns the installed engines that convert such a model for a forward pass, if it is not quantized."""
    return _if_installed(("onnx", "onnxscript", "onnxruntime")) if model_type in FORWARD_MODEL_TYPES else []
