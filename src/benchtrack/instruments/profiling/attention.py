"""This module finds out which attention kernels ran. torch's `sdpa` chooses at each call, by dtype, mask and shape."""

import contextlib
import re
import sys
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from benchtrack.instruments.runtimes.compilation import tally
from benchtrack.protocol import RunMetadata
from benchtrack.spec.errors import one_line

# Each kernel is known by its operator. The math kernel is made of ordinary ones, and only its softmax is its own.
_KERNELS = {
    "cudnn": r"_scaled_dot_product_cudnn_attention",
    "efficient": r"_scaled_dot_product_efficient_attention",
    "flash": r"_scaled_dot_product_flash_attention",
    "math": r"_scaled_dot_product_attention_math|_safe_softmax",
}
_MATH_NOTE = (
    "its attention falls back to torch's math kernel, which is slow and keeps all scores; "
    "float32 with grouped-query attention does that, and bfloat16 does not"
)


class _OperatorRecorder(TorchDispatchMode):
    """Collects the operators that run. The profiler could too, but after it a GPU's launches may stay slower."""

    supports_higher_order_operators = True  # such as flex_attention

    def __init__(self) -> None:
        super().__init__()
        self.seen: set[Any] = set()

    def __torch_dispatch__(self, operator: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        self.seen.add(operator)
        return operator(*args, **(kwargs or {}))


def note_kernels(findings: RunMetadata, device_kind: str, kernels: list[str]) -> None:
    """Records the kernels in the run's config, with a note if a GPU fell back to the slow one."""
    if kernels:
        findings.config["attention_kernel"] = "+".join(kernels)
    if "math" in kernels and device_kind == "cuda":
        findings.note(_MATH_NOTE)


@contextlib.contextmanager
def recording(findings: RunMetadata, device_kind: str) -> Iterator[None]:
    """Records the kernels of the block, which runs eagerly, and of the compiled graphs that ran in the samples."""
    # A compiled function that meets a dispatch mode would stay eager from then on.
    eagerly = torch.compiler.set_stance("force_eager") if "torch._dynamo" in sys.modules else contextlib.nullcontext()
    with eagerly, _OperatorRecorder() as operators:
        yield
    evidence = " ".join([*map(str, operators.seen), tally.source_code()])
    note_kernels(findings, device_kind, [name for name, pattern in _KERNELS.items() if re.search(pattern, evidence)])


def record(findings: RunMetadata, device_kind: str, work: Callable[[], object] | None) -> None:
    """Notes the kernels of `work`, if any, and of the compiled graphs. A failure is a note: the samples stand."""
    try:
        with recording(findings, device_kind):
            if work:
                work()
    except Exception as error:  # not every operator runs under a dispatch mode
        findings.note(f"its attention kernel could not be told: {one_line(error, 200)}")
