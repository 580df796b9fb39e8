"""What a target's `build` returns, and the loop that times it."""

import contextlib
import inspect
import math
import numbers
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from typing import Any

from benchtrack.instruments.profiling.compilation import tally
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.instruments.runtimes.looping import Loop
from benchtrack.spec.errors import BadInput, unknown


def needs_argument(function: Callable[..., Any]) -> bool:
    function = getattr(function, "forward", function)  # a module's call takes anything
    with contextlib.suppress(ValueError, TypeError):  # many built-in functions have no signature
        parameters = inspect.signature(function, follow_wrapped=True).parameters.values()
        return any(one.default is one.empty and one.kind <= one.POSITIONAL_OR_KEYWORD for one in parameters)
    return False


@dataclass
class Built:
    run: Callable[..., Any]
    setup: Callable[[], Any] | None = None
    items: float | None = None
    evaluate: Callable[..., Any] | None = None

    def __post_init__(self) -> None:
        self._run_takes_input = self.setup is not None and needs_argument(self.run)

    @classmethod
    def of(cls, returned: object, target: str) -> "Built":
        if callable(returned):
            return cls(returned)
        if not isinstance(returned, Mapping):
            raise BadInput(f"--target: {target} returned a {type(returned).__name__}; return the function to time")
        names = [field.name for field in fields(cls)]
        for key, value in returned.items():
            if key not in names:
                raise BadInput(f"--target: {target} returned a dict with an {unknown('key', str(key), names)}")
            if key != "items" and value is not None and not callable(value):
                raise BadInput(f"--target: {target}: {key!r} should be a function, and is a {type(value).__name__}")
        if returned.get("run") is None:
            raise BadInput(f"--target: {target} returned a dict without 'run', the function to time")
        items = returned.get("items")
        if items is not None and not (isinstance(items, numbers.Real) and 0 < float(items) < math.inf):
            raise BadInput(f"--target: {target}: 'items' should be how many a call handles, and is {items!r:.60}")
        return cls(**{**returned, "items": items and float(items)})

    def arguments(self) -> tuple[Any, ...]:
        """Sets one call up, and gives its arguments."""
        made = self.setup() if self.setup else None
        return (made,) if self._run_takes_input else ()

    def call(self) -> Any:
        return self.run(*self.arguments())


class BuiltLoop(Loop):
    """It leaves `setup` out of the time, and shows the first call's result and time to `on_first`."""

    def __init__(self, built: Built, device: Runtime, on_first: Callable[[Any, float], None]) -> None:
        super().__init__(built.run, device)
        self._built = built
        self._on_first: Callable[[Any, float], None] | None = on_first

    def _time_ms(self, calls: int) -> tuple[float, float]:
        now, run = self._device.now, self._built.run
        if on_first := self._on_first:
            self._on_first, arguments = None, self._built.arguments()
            start = now()
            result = run(*arguments)
            elapsed = now() - start
            on_first(result, elapsed)
            return elapsed, elapsed
        if self._built.setup is None:
            return super()._time_ms(calls)
        began, timed, self._compiled_calls = now(), 0.0, 0
        for _ in range(calls):
            arguments = self._built.arguments()
            before, start = tally.graph_runs, now()
            run(*arguments)
            timed += now() - start
            self._compiled_calls += tally.graph_runs > before
            del arguments  # before the next is made, so that the peak holds one
        return timed, now() - began
