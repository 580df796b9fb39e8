"""Runs transformers' `from_pretrained`, and reads what it says about a checkpoint that it has loaded or refused."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from benchtrack.instruments.memory.errors import mentions_out_of_memory
from benchtrack.instruments.memory.host_memory import room_for_mapping
from benchtrack.instruments.memory.mappings import file_mappings
from benchtrack.instruments.runtimes import library_warnings
from benchtrack.instruments.tensors import plain_tensors
from benchtrack.models.hub import weight_files
from benchtrack.protocol import RunMetadata
from benchtrack.spec.errors import Unsupported, WorkFailed, one_line

_ONLY_FOR_MASKING = ".masked_spec_embed"  # wav2vec2 uses this only in training, and its checkpoints leave it out
# These are the names under which quantized checkpoints store packed weights and their scales.
_OF_A_QUANTIZED_WEIGHT = re.compile(r"(\.(qweight|weight_packed|weight_scale\w*|scale_weight|scales|SCB)|proj_scales)$")


def notes_of(report: Mapping[str, Any]) -> Iterator[str]:
    if missing := sorted(name for name in report["missing_keys"] if not name.endswith(_ONLY_FOR_MASKING)):
        yield f"{len(missing)} weights are not in the checkpoint and are random, such as {missing[0]}"
    if unused := sorted(report["unexpected_keys"]):
        yield f"the model does not use {len(unused)} of the checkpoint's weights, such as {unused[0]}"


def _innermost_module(model: Any, weight_name: str) -> Any:
    """Returns the last module on the weight's path that the model has."""
    module = model
    for name in weight_name.split("."):
        if name in module._modules:
            module = module._modules[name]
        elif not (module is model and name == model.base_model_prefix):
            break
    return module


def check_scales_are_used(model: Any, report: Mapping[str, Any]) -> None:
    """Raises Unsupported if a layer has passed over its scales or packed values, so that its weights are wrong.

    That happens where no config names the quantization, and to the stacked experts of a GPTQ checkpoint.
    The scales of a part that the model leaves out do no harm.
    """
    for name in sorted(filter(_OF_A_QUANTIZED_WEIGHT.search, report["unexpected_keys"])):
        layer = _innermost_module(model, name)
        if layer is not model and any(weight.ndim > 1 for weight in layer.parameters(recurse=False)):
            raise Unsupported(
                f"the checkpoint is quantized in a way that transformers has not loaded: it ignores {name}, "
                "so the weights would be wrong; measure its base model"
            )


def record_forced_dtype(model: Any, asked: Any, findings: RunMetadata) -> None:
    """Records the dtype that a quantizer has put in place of the one asked for, as AWQ's does on a GPU."""
    if (used := model.config.dtype) not in (None, asked):
        name = str(used).removeprefix("torch.")
        findings.config.dtype = name
        findings.note(f"transformers runs this checkpoint's quantization only in {name}, so that is its dtype")


def _hidden_cause(error: Exception) -> Exception | None:
    """Returns what went wrong while weights were converted. transformers only logs that, and raises a bare error."""
    if "above report" not in str(error) or not (report := library_warnings.newest_with("LOAD REPORT")):
        return None
    lines = [" ".join(line.split()) for line in re.sub(r"\x1b\[[\d;]*m", "", report).splitlines()]
    raised = [line for line in lines if re.match(r"[\w.]*(Error|Exception)\b", line)]
    if of_memory := [line for line in raised if mentions_out_of_memory(line)]:
        return MemoryError(f"while converting the weights: {of_memory[0]}")
    if mismatched := [line for line in lines if "| MISMATCH" in line]:
        name, _, shapes = (cell.strip() for cell in mismatched[0].split("|")[:3])
        return WorkFailed(
            f"the checkpoint's {name} has another shape than its config says: {shapes.partition(' - ')[2]}"
        )
    return WorkFailed(f"the weights could not be converted: {raised[0]}") if raised else None


def _copy_out_of_files(model: Any) -> None:
    """Ends the lazy mapping of the checkpoint.

    Otherwise the reading would be timed as the first forward pass, and a quantized model would hold
    the whole original file in memory through the one tensor that was not converted.
    """
    mappings = [mapping.addresses for mapping in file_mappings()]
    for tensor in (*model.parameters(), *model.buffers()):
        for plain in plain_tensors(tensor):
            address = plain.data_ptr()
            if plain.is_cpu and any(address in mapping for mapping in mappings):
                plain.data = plain.data.clone()


def load_into_memory(
    folder: str, from_pretrained: Callable[..., Any], options: Mapping[str, Any], is_attention_chosen: bool
) -> tuple[Any, Mapping[str, Any]]:
    """Returns the model, and transformers' report of the weights that are missing or unused."""
    try:
        with room_for_mapping(sum(file.stat().st_size for file in weight_files(folder))):
            model, report = from_pretrained(folder, output_loading_info=True, **options)
            _copy_out_of_files(model)
    except ImportError as error:
        raise Unsupported(one_line(error)) from error
    except ValueError as error:
        if is_attention_chosen and "attention" in str(error).lower():
            raise Unsupported(one_line(error, 200)) from error
        raise
    except RuntimeError as error:
        if cause := _hidden_cause(error):
            raise cause from error
        raise
    return model, report
