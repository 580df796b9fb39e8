"""What the operators of bitsandbytes and gloo allocate and free again. Fake tensors show only an operator's result."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

_FLOAT32_BYTES = _INT32_BYTES = 4
_COPIES_OF_A_CPU_UPDATE = 5  # both moments, the gradient and two steps of the denominator


@dataclass(frozen=True)
class Workspaces:
    for_a_card: bool
    is_training: bool

    def _unpacks_4bit(self) -> bool:
        """A card does for all but a few rows, and those come after a prompt's many."""
        from bitsandbytes.functional import has_avx512bf16

        return self.for_a_card or self.is_training or not has_avx512bf16()

    def __call__(self, operator: Any, arguments: Sequence[Any]) -> int:
        if operator.namespace not in ("bitsandbytes", "c10d"):
            return 0
        first = arguments[0]
        match operator.name().partition("::")[2]:
            case "gemm_4bit" if self._unpacks_4bit():
                return math.prod(arguments[2]) * first.element_size()
            case "int8_scaled_mm":
                # The products are int32. A CPU scales them in three float32 copies, and has no result yet.
                each = _INT32_BYTES if self.for_a_card else _INT32_BYTES + 3 * _FLOAT32_BYTES - arguments[5].itemsize
                return math.prod(first.shape[:-1]) * len(arguments[1]) * each
            case "optimizer_update_8bit_blockwise" if not self.for_a_card:
                copies = _COPIES_OF_A_CPU_UPDATE + (arguments[1].element_size() < _FLOAT32_BYTES)  # and the weight's
                return arguments[1].numel() * _FLOAT32_BYTES * copies
            case "_reduce_scatter_base_" if not self.for_a_card:  # gloo reduces a copy of the whole
                return arguments[1].nbytes
            case "_allgather_base_" if not self.for_a_card:  # and gathers into one
                return first.nbytes
        return 0
