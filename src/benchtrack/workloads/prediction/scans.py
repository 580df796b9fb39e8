"""Stands in for the scans of state-space and linear-attention layers, which loop over a prompt in Python.

On fake tensors such a loop would take hours. The scan itself runs on two short prompts, and what it holds for a
longer one follows from those, since each of its tensors is either of a fixed size or in proportion to the length.
"""

import math
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch

from benchtrack.instruments.memory.tensor_tally import TensorTally
from benchtrack.spec.values import MIB


@dataclass(frozen=True)
class _ScanLayout:
    time_axis: int  # the time axis of the first result, and of each argument that is a sequence
    sequence_ndims: tuple[int, ...]  # an argument that is a sequence has so many axes
    # At this length the tensors that grow are already the larger ones; it is a whole number of chunks.
    short_length: int


# The keys are the functions' names in transformers' modeling files.
_LAYOUTS = {
    "mamba_selective_scan": _ScanLayout(time_axis=2, sequence_ndims=(3,), short_length=64),
    "torch_chunk_gated_delta_rule": _ScanLayout(time_axis=1, sequence_ndims=(3, 4), short_length=1024),
}


@dataclass(frozen=True)
class _Trial:
    peak_mib: float
    results: Any


class _ExtrapolatedScan:
    def __init__(self, scan: Callable[..., Any], layout: _ScanLayout) -> None:
        self._scan = scan
        self._layout = layout
        # These are the trials at the short length and at twice that, by the first argument's other axes.
        self._trials: dict[tuple[int, ...], list[_Trial]] = {}

    def _try(self, length: int, args: tuple[Any, ...], kwargs: dict[str, Any]) -> _Trial:
        """Runs the scan on the start of its sequences."""
        axis = self._layout.time_axis
        full_length = args[0].shape[axis]

        def shortened(arg: Any) -> Any:
            if torch.is_tensor(arg) and arg.ndim in self._layout.sequence_ndims and arg.shape[axis] == full_length:
                return arg.narrow(axis, 0, length).contiguous()
            return arg

        short_args = [shortened(arg) for arg in args]
        short_kwargs = {name: shortened(arg) for name, arg in kwargs.items()}
        tally = TensorTally("cpu")
        tally.count([*short_args, *short_kwargs.values()], "arguments")
        with tally:
            results = self._scan(*short_args, **short_kwargs)
        return _Trial(tally.peak_of_mib(None), results)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        axis = self._layout.time_axis
        short_length = self._layout.short_length
        length = args[0].shape[axis]
        if length <= 2 * short_length:
            return self._scan(*args, **kwargs)

        other_axes = tuple(size for index, size in enumerate(args[0].shape) if index != axis)
        if other_axes not in self._trials:
            with torch.utils._python_dispatch._pop_mode_temporarily():  # the caller's tally must not see the trials
                self._trials[other_axes] = [self._try(factor * short_length, args, kwargs) for factor in (1, 2)]
        short, double = self._trials[other_axes]
        peak_mib = short.peak_mib + (double.peak_mib - short.peak_mib) * (length / short_length - 1)
        torch.empty(math.ceil(peak_mib * MIB), dtype=torch.uint8)  # the caller's tally sees this come and go

        has_states = isinstance(double.results, tuple)
        output, *states = double.results if has_states else [double.results]
        output = output.new_empty(*output.shape[:axis], length, *output.shape[axis + 1 :])
        if not has_states:
            return output
        return output, *(None if state is None else torch.empty_like(state) for state in states)


def shorten_scans(model: torch.nn.Module) -> None:
    """Replaces the model's scans for the rest of this process. From then on they run only within a TensorTally."""
    for modeling_file in {sys.modules[type(module).__module__] for module in model.modules()}:
        for name in _LAYOUTS.keys() & vars(modeling_file).keys():
            setattr(modeling_file, name, _ExtrapolatedScan(getattr(modeling_file, name), _LAYOUTS[name]))
