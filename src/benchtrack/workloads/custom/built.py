"""`Built` is what a target's `build` returns, and `BuiltLoop` times it."""

import contextlib
import inspect
import math
import numbers
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.instruments.runtimes.compilation import tally
from benchtrack.instruments.runtimes.looping import TimedCalls, TimingLoop
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.workloads.custom.skipped_work import WarmUpClock


def needs_argument(function: Callable[..., Any]) -> bool:
    """Returns whether a function has a positional parameter without a default."""
    function = getattr(function, "forward", function)  # a module's call takes anything
    with contextlib.suppress(ValueError, TypeError):  # many built-in functions have no signature
        parameters = inspect.signature(function, follow_wrapped=True).parameters.values()
        return any(one.default is one.empty and one.kind <= one.POSITIONAL_OR_KEYWORD for one in parameters)
    return False


@dataclass
class Built:
    """The fields are the keys of the dict that `build` may return. docs/custom.md describes them."""

    run: Callable[..., Any]
    setup: Callable[[], Any] | None = None
    items: float | None = None
    evaluate: Callable[..., Any] | None = None

    def __post_init__(self) -> None:
        self._run_takes_input = self.setup is not None and needs_argument(self.run)

    @classmethod
    def from_returned(cls, returned: object, target: str) -> "Built":
        """Checks what `build` returned: a function, or a dict."""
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
        return cls(**{**returned, "items": None if items is None else float(items)})

    def arguments(self) -> tuple[Any, ...]:
        """Runs `setup`, and returns the arguments for one call of `run`."""
        made = self.setup() if self.setup else None
        return (made,) if self._run_takes_input else ()

    def call(self) -> Any:
        return self.run(*self.arguments())


class FirstCall(NamedTuple):
    result: Any
    ms: float
    warm_up: WarmUpClock


class BuiltLoop(TimingLoop):
    """This loop leaves `setup` out of the time, and passes the first call to `on_first_call`."""

    def __init__(self, built: Built, device: Runtime, on_first_call: Callable[[FirstCall], None]) -> None:
        super().__init__(built.run, device)
        self._built = built
        self._on_first_call = on_first_call
        self._is_first_call = True

    def time_calls(self, calls: int) -> TimedCalls:
        if self._is_first_call:
            self._is_first_call = False
            return self._time_first_call()
        if self._built.setup is None:
            return super().time_calls(calls)
        return self._time_calls_after_setup(calls)

    def _time_first_call(self) -> TimedCalls:
        now = self.device.now
        run = self._built.run
        arguments = self._built.arguments()
        with WarmUpClock(self.device) as warm_up:
            start = now()
            result = run(*arguments)
            elapsed_ms = now() - start
        self._on_first_call(FirstCall(result, elapsed_ms, warm_up))
        return TimedCalls(elapsed_ms, elapsed_ms)

    def _time_calls_after_setup(self, calls: int) -> TimedCalls:
        now = self.device.now
        run = self._built.run
        timed_ms = 0.0
        compiled_calls = 0
        began = now()
        for _ in range(calls):
            arguments = self._built.arguments()
            graph_runs = tally.graph_runs
            start = now()
            run(*arguments)
            timed_ms += now() - start
            compiled_calls += tally.graph_runs > graph_runs
            del arguments  # they are freed before the next are made, so that the peak holds those of one call
        return TimedCalls(timed_ms, now() - began, compiled_calls)
