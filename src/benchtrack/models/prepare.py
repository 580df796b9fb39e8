"""`prepare_model` is the only way to a model that is ready to run.

transformers is imported only with a source that needs it, so that it is no part of a user's own model's memory.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

import torch
from torch import nn

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import adapters, lora, quantize, recipes, skeletons, weights
from benchtrack.models.compiler import Compiler
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.stored_quantization import StoredQuantization
from benchtrack.protocol import RunMetadata

if TYPE_CHECKING:
    from benchtrack.models.transformers_source import TransformersSource

# A checkpoint's folder or a preset, or a module that is already built and on its device, which is changed in place.
ModelSource: TypeAlias = "TransformersSource | nn.Module"


@dataclass(frozen=True)
class PreparedModel:
    model: Any  # not yet compiled, since what is compiled depends on the case
    coverage: weights.Coverage
    compiler: Compiler | None  # None unless the config asks for compiling
    load_s: float | None  # None unless weights were read from a checkpoint
    stored_quantization: StoredQuantization | None  # of a checkpoint that is measured as it was quantized
    head_layers: Sequence[str]  # are no part of the coverage

    def coverage_after_first_pass(self) -> weights.Coverage:
        """Counts the layers again, since some libraries unpack their weights only when they first run.

        Raises Unsupported if the checkpoint's quantization has not lasted. Read the weights' size after this too.
        """
        coverage = weights.layer_coverage(adapters.without_wrapper(self.model), self.head_layers)
        if self.stored_quantization and (lost := self.coverage.quantized - coverage.quantized) > 0:
            raise self.stored_quantization.dequantized_error(f"the first pass has dequantized {lost} of its layers")
        return coverage


def import_libraries(config: LoadConfig, runtime: Runtime, source: "TransformersSource | None" = None) -> None:
    """Imports what `prepare_model` will need. Call it before counting memory, so that the imports do not count."""
    if source:
        source.import_classes()
    quantize.require_library(config.quant)
    if config.compile:
        Compiler(config, runtime)  # making one imports inductor


def prepare_model(
    source: ModelSource, config: LoadConfig, runtime: Runtime, findings: RunMetadata | None = None
) -> PreparedModel:
    """Loads or builds the model, quantizes it and adds its adapter. Raises Unsupported unless each step took effect.

    On the meta device the result is a skeleton, to which `skeletons.make_fake` can give fake weights.
    `findings` gets the notes, the attention that is used, the compiler's settings and a quantized model's coverage.
    """
    findings = findings or RunMetadata()
    quantize.require_library(config.quant)
    compiler = Compiler(config, runtime) if config.compile else None
    if compiler:
        findings.config |= compiler.inductor_settings

    load_s = None
    stored = None
    head_layers: Sequence[str] = ()
    if isinstance(source, nn.Module):
        model = source
        _quantize_in_place(model, config, runtime.name)
    else:
        source.import_classes()
        source.check_supported(config, runtime.name)
        if config.random_weights or runtime.name == skeletons.META or not source.has_weights:
            model = source.build_model(config, runtime.name, findings)
        else:
            start_ms = runtime.now()
            model = source.load_model(config, runtime.name, findings)
            load_s = (runtime.now() - start_ms) / 1000
        findings.config["attn_implementation"] = source.attention_used(model)
        head_layers = source.head_layers() or ()
        if runtime.name != skeletons.META:
            stored = source.kept_quantization(config)
        if source.adapter and config.trains_adapter:
            adapters.cast_trainable(model, torch.float32)  # as peft does for training

    coverage = weights.layer_coverage(adapters.without_wrapper(model), head_layers)
    if stored and not coverage.quantized:
        raise stored.dequantized_error("after loading, none of its layers is quantized")
    has_recipe = config.quant != recipes.NONE or config.sparsity != recipes.NONE
    if has_recipe or (coverage.quantized and not isinstance(source, nn.Module)):
        coverage.record(findings)
    if has_recipe and not coverage.quantized:
        raise quantize.nothing_converted_error(
            model, config.sparsity if config.quant == recipes.NONE else config.quant, head_layers
        )
    if config.lora:
        lora.add_lora(model, config.lora.rank, config.lora.modules, findings)
    return PreparedModel(model, coverage, compiler, load_s, stored, head_layers)


def adopt_model(
    model: Any, source: "TransformersSource", config: LoadConfig, runtime: Runtime, findings: RunMetadata
) -> PreparedModel:
    """Describes a model that an exported folder's code has loaded from this source, and changes nothing in it."""
    compiler = Compiler(config, runtime) if config.compile else None
    findings.config["attn_implementation"] = source.attention_used(model)
    head_layers = source.head_layers() or ()
    coverage = weights.layer_coverage(adapters.without_wrapper(model), head_layers)
    return PreparedModel(model, coverage, compiler, None, source.kept_quantization(config), head_layers)


def _quantize_in_place(model: nn.Module, config: LoadConfig, device: str) -> None:
    if config.quant == config.sparsity == recipes.NONE:
        return
    before = weights.layer_coverage(model)
    if before.quantized:
        quantize.check_not_quantized(f"{before.quantized} of its {before.quantizable} layers", config.quant)
    dtype = getattr(torch, config.dtype or weights.dtype_of(model))
    quantize.apply_recipe(model, config.quant, config.sparsity, device, dtype)
