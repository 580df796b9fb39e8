"""This module counts the bytes and the FLOPs that a step of torch needs, by running it once with the model as it is."""

import contextlib
import re
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from unittest import mock

import torch
from torch import nn
from torch.utils import checkpoint

from benchtrack.instruments.profiling.flops import (
    ATTENTION,
    FLASH_ATTENTION,
    FlopCounter,
    left_factor_position,
    unfused,
)
from benchtrack.instruments.roofline.traffic import Traffic, storage_key
from benchtrack.instruments.tensors import plain_tensors
from benchtrack.results.roofline import Work
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.text.numerals import some_of

# These take floats, and quantize them before they multiply.
_INT8_PRODUCTS = r"quantized\.\w+(?<!_fp16)|bitsandbytes\.int8_\w+"
_MAX_OPERATOR_CALLS = 300_000  # counting this many takes about 20 s
_MAX_NUMPY_VALUES = 1024  # with fewer, such as a loss or some lengths, NumPy has no real work to do


@dataclass(frozen=True)
class PassCount:
    """This is what one pass through a model has needed."""

    flops: int
    dtype: str  # most of the FLOPs are in this one
    weight_bytes: int  # the weights that were read
    state_bytes: int  # all else that was there before and was read or overwritten, such as inputs and the KV cache
    output_bytes: int  # the new tensors that have lasted
    operator_calls: int
    recomputed_flops: int  # these are not among `flops`

    @property
    def moved_bytes(self) -> int:
        return self.weight_bytes + self.state_bytes + self.output_bytes


def _dtype_name(tensor: torch.Tensor) -> str:
    return str(tensor.dtype).removeprefix("torch.")


def _product_dtype(name: str, args: Sequence[Any]) -> str:
    if re.fullmatch(_INT8_PRODUCTS, name):
        return "int8"
    dtype = _dtype_name(args[left_factor_position(name) or 0])
    return "int8" if dtype == "uint8" else dtype  # x86's int8 instructions take unsigned activations


def _attended_share(operator: Any, args: Sequence[Any], kwargs: Any) -> float:
    """Returns the share of its FLOPs that an operator computes. A causal attention kernel skips the future's scores."""
    name = str(operator.overloadpacket)
    named = dict(zip((argument.name for argument in operator._schema.arguments), args, strict=False)) | kwargs
    if re.fullmatch(ATTENTION, name) and named.get("is_causal"):
        queries = named["query"].shape[-2]
        keys = named["key"].shape[-2]
        return sum(min(row + 1, keys) for row in range(queries)) / (queries * keys)
    if name == FLASH_ATTENTION and named["causal"]:  # its last query sees the last key, and it may have a window
        queries = named["q"].shape[1]
        keys = named["k"].shape[1]
        window = keys if named["window_size_left"] < 0 else named["window_size_left"] + 1
        return sum(min(seen, window) for seen in range(max(keys - queries, 0) + 1, keys + 1)) / (queries * keys)
    return 1


def _is_recomputing() -> bool:
    """Tells whether activation checkpointing is running a forward pass again, within the backward pass."""
    if torch._C._current_graph_task_id() == -1:
        return False
    # A reentrant checkpoint also starts a backward pass of its own, so the innermost of the two decides.
    files = (frame.f_code.co_filename for frame, _ in traceback.walk_stack(None))
    deciding = (checkpoint.__file__, torch.autograd.graph.__file__)
    return next((file for file in files if file in deciding), None) == checkpoint.__file__


def _weight_keys(module: nn.Module) -> set[int]:
    return {storage_key(part) for tensor in (*module.parameters(), *module.buffers()) for part in plain_tensors(tensor)}


def _is_layer_with_matrix(module: nn.Module) -> bool:
    if any(module.children()) or isinstance(module, torch.jit.ScriptModule):
        return False
    return any(tensor.ndim > 1 for tensor in (*module.parameters(), *module.buffers()))


class PassCounter(FlopCounter):
    """This dispatch mode counts one pass after another, each as if it began with an empty cache."""

    def __init__(self, model: nn.Module | None) -> None:
        super().__init__()
        self._weights = None if model is None else _weight_keys(model)
        self._start_pass()

    def _start_pass(self) -> None:
        self._traffic = Traffic()
        self._operator_calls = 0
        self._flops: Counter[str] = Counter()  # by dtype
        self._recomputed_flops = 0
        self._has_used_numpy = False
        self._elements: Counter[str] = Counter()  # of the results by dtype, for a pass without products
        self._called_layers: set[nn.Module] = set()

    def add_call(self, operator: Any, args: Any, kwargs: Any, result: Any, flops: int) -> None:
        self._operator_calls += 1
        if self._operator_calls > _MAX_OPERATOR_CALLS:
            raise Unsupported(f"a pass calls over {_MAX_OPERATOR_CALLS:,} operators, which is too many to count")
        self._traffic.add_call(operator, args, kwargs, result)
        if flops:
            flops = round(flops * _attended_share(operator, args, kwargs))
            if _is_recomputing():
                self._recomputed_flops += flops
            else:
                self._flops[_product_dtype(str(operator.overloadpacket), args)] += flops
        elif not self._flops and isinstance(result, torch.Tensor) and result.is_floating_point():
            self._elements[_dtype_name(result)] += result.numel()

    def add_layer_call(self, layer: nn.Module, args: Any) -> None:
        self._called_layers.add(layer)

    @contextlib.contextmanager
    def watching_numpy(self) -> Iterator[None]:
        """Notices tensors that go to or come from NumPy, whose work would be missing and would pass for overhead."""
        to_numpy = torch.Tensor.numpy
        from_numpy = torch.from_numpy

        def watched_to(tensor: torch.Tensor, **options: Any) -> Any:
            self._has_used_numpy |= tensor.numel() > _MAX_NUMPY_VALUES
            return to_numpy(tensor, **options)

        def watched_from(array: Any) -> torch.Tensor:
            tensor = from_numpy(array)
            self._has_used_numpy |= tensor.numel() > _MAX_NUMPY_VALUES
            return tensor

        with mock.patch.object(torch.Tensor, "numpy", watched_to), mock.patch.object(torch, "from_numpy", watched_from):
            yield

    def _check_layers_were_seen(self) -> None:
        """Raises Unsupported for a layer that has run without an operator, as one that launches Triton's kernels."""
        unseen = {
            type(layer).__name__ for layer in self._called_layers if not self._traffic.has_read_any(_weight_keys(layer))
        }
        if unseen:
            raise Unsupported(f"torch's operators do not show how {some_of(sorted(unseen))} reads its weights")

    def end_pass(self) -> PassCount:
        """Returns the count since the last call. Raises Unsupported if that would be only a part of the work."""
        self.check_complete()
        self._check_layers_were_seen()
        if self._has_used_numpy:
            raise Unsupported("it exchanges tensors with NumPy, whose work torch's operators do not show")
        traffic = self._traffic
        weight_bytes = traffic.read_bytes(self._weights)
        dtypes = self._flops or self._elements
        count = PassCount(
            flops=self._flops.total(),
            dtype=max(dtypes, key=dtypes.__getitem__, default="float32"),
            weight_bytes=weight_bytes,
            state_bytes=traffic.read_bytes() - weight_bytes + traffic.overwritten_bytes(),
            output_bytes=traffic.output_bytes(),
            operator_calls=self._operator_calls,
            recomputed_flops=self._recomputed_flops,
        )
        self._start_pass()
        return count


@contextlib.contextmanager
def counting_passes(model: nn.Module | None) -> Iterator[PassCounter]:
    """Counts the block, in which compiled code runs eagerly. Without a model, all that is read counts as weights."""
    counter = PassCounter(model)
    with contextlib.ExitStack() as hooks:
        for layer in filter(_is_layer_with_matrix, () if model is None else model.modules()):
            hooks.enter_context(layer.register_forward_pre_hook(counter.add_layer_call))
        with unfused(model), counter.watching_numpy(), counter:
            yield counter


def why_uncounted(error: Exception) -> str:
    """Returns the text of `Work.uncounted` for an error that counting has met."""
    return str(error) if isinstance(error, Unsupported) else f"counting failed: {one_line(error, 200)}"


def count_work(step: Callable[[], object], model: nn.Module | None = None, *, time_metric: str) -> Work:
    """Runs `step` once, and returns its work, or why that is not known. What `step` returns counts as written."""
    try:
        with counting_passes(model) as counter:
            outputs = step()
            count = counter.end_pass()
            del outputs
    except Exception as error:  # not every operator runs under a dispatch mode
        return Work(time_metric, "", uncounted=why_uncounted(error))
    return Work(
        time_metric,
        count.dtype,
        count.flops,
        count.moved_bytes,
        count.weight_bytes,
        operator_calls=count.operator_calls,
        recomputed_flops=count.recomputed_flops,
    )
