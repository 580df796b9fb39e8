"""What a session hands to the profiler. Describing it needs no torch."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass
class Profiled:
    step: Callable[[], object]
    metric: str | None  # the timed metric that measures the same work
    model: Any = None  # the torch module whose parts are marked; a compiled model has none
    iterations: int = 3
    stacks: bool = True
