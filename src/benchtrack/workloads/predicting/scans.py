"""Stands in for the scans of state-space and linear-attention layers, which loop over a prompt in Python.

On fake tensors such a loop would take hours. The scan itself runs on two short prompts, and what it holds for a
longer one follows from those, since each of its tensors is either of a fixed size or in proportion to the length.
"""

import math
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

import torch

from benchtrack.instruments.memory.tensor_tally import TensorTally
from benchtrack.spec.values import MIB


class _Scan(NamedTuple):
    time_axis: int  # of its first result, and of those arguments that are as long there as the first
    axes: tuple[int, ...]  # how many such an argument has
    short: int  # a length at which the tensors that grow are the larger ones; a whole number of its chunks


_SCANS = {"mamba_selective_scan": _Scan(2, (3,), 64), "torch_chunk_gated_delta_rule": _Scan(1, (3, 4), 1024)}


class _Shortened:
    def __init__(self, run: Callable[..., Any], scan: _Scan) -> None:
        self._run, self._scan = run, scan
        self._found: dict[str, tuple[float, float, Any]] = {}  # by the first argument's shape, without its length

    def _on_a_part(self, length: int, arguments: tuple[Any, ...], named: dict[str, Any]) -> tuple[float, Any]:
        """The MiB that it holds at most, and its results."""
        axis, whole = self._scan.time_axis, arguments[0].shape[self._scan.time_axis]

        def cut(one: Any) -> Any:
            is_in_time = torch.is_tensor(one) and one.ndim in self._scan.axes and one.shape[axis] == whole
            return one.narrow(axis, 0, length).contiguous() if is_in_time else one

        parts, named_parts = list(map(cut, arguments)), {name: cut(one) for name, one in named.items()}
        tally = TensorTally("cpu")
        tally.count([*parts, *named_parts.values()], "arguments")
        with tally:
            results = self._run(*parts, **named_parts)
        return tally.peak_of_mib(None), results

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        axis, short = self._scan.time_axis, self._scan.short
        if (length := arguments[0].shape[axis]) <= 2 * short:
            return self._run(*arguments, **named)
        key = str([size for index, size in enumerate(arguments[0].shape) if index != axis])
        if key not in self._found:
            with torch.utils._python_dispatch._pop_mode_temporarily():  # the caller's tally is not to see these
                first_mib, _ = self._on_a_part(short, arguments, named)
                self._found[key] = first_mib, *self._on_a_part(2 * short, arguments, named)
        first_mib, second_mib, results = self._found[key]
        torch.empty(math.ceil((first_mib + (second_mib - first_mib) * (length / short - 1)) * MIB), dtype=torch.uint8)
        output, *states = results if isinstance(results, tuple) else [results]
        output = output.new_empty(*output.shape[:axis], length, *output.shape[axis + 1 :])
        if not isinstance(results, tuple):
            return output
        return output, *(None if state is None else torch.empty_like(state) for state in states)


def shorten_scans(model: torch.nn.Module) -> None:
    """For the rest of this process. From then on they run only within a TensorTally."""
    for file in {sys.modules[type(module).__module__] for module in model.modules()}:
        for name in _SCANS.keys() & vars(file).keys():
            setattr(file, name, _Shortened(getattr(file, name), _SCANS[name]))
