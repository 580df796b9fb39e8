"""Times the function that the user's `build` returns, and keeps what it gives."""

import inspect
import io
import math
import sys
from collections.abc import Iterator, Mapping
from typing import Any, Literal

from benchtrack.instruments.outputs.returned import OTHER, describe_output, non_finite_in
from benchtrack.instruments.outputs.sketch import WIDTH
from benchtrack.instruments.profiling.compilation import Compiled, compiled_so_far
from benchtrack.instruments.profiling.profiled import Profiled
from benchtrack.protocol import Figures, Resolution
from benchtrack.results.result import Part, Returned
from benchtrack.spec.errors import BadInput, one_line
from benchtrack.spec.identity import fingerprint
from benchtrack.spec.metric import NON_FINITE
from benchtrack.workloads.custom import CustomSettings, metrics
from benchtrack.workloads.custom.built import Built, BuiltLoop, needs_argument
from benchtrack.workloads.custom.cases import named_cases
from benchtrack.workloads.session import Session
from benchtrack.workloads.targets.builder import TargetBuilder

# With more cases each keeps less, so that a result file stays small.
_VALUES_OF_ALL_CASES = 32 * WIDTH


def _is_lazy(result: Any) -> bool:
    futures = sys.modules.get("concurrent.futures")
    if futures and isinstance(result, futures.Future):
        return not result.done()
    return isinstance(result, Iterator) and not isinstance(result, io.IOBase)


class CustomSession(Session):
    settings: CustomSettings
    _built: Built
    _loop: BuiltLoop

    def resolve(self) -> Resolution:
        cases = named_cases(self.settings.keyed("cases"))
        TargetBuilder(self).arguments(next(iter(cases.values())))
        return Resolution(cases, context={"most_values": min(WIDTH, _VALUES_OF_ALL_CASES // len(cases))})

    def loading_code(self) -> str | None:
        return TargetBuilder(self).loading_code(next(iter(named_cases(self.settings.keyed("cases")).values())))

    def setup(self) -> None:
        # Before the import, since a file may build its model at the top level.
        self.device.start_counting(self.settings.memory_limit)
        self._builder = TargetBuilder(self)
        self._compiled_earlier = self._before_case = Compiled()
        if not self.settings.keyed("cases"):
            self.findings.metrics["build_s"] = self._build({})

    def _build(self, case: Mapping[str, Any]) -> float:
        """Returns its seconds."""
        start = self.device.now()
        returned = self._builder.build(case)
        seconds = (self.device.now() - start) / 1000
        self._built = Built.of(returned, self.settings.target)
        return seconds

    def _forget_case(self) -> None:
        for name in ("_built", "_loop"):
            vars(self).pop(name, None)
        # Each case compiles for itself, so that none meets dynamo's limit and runs eagerly.
        if compiled_so_far().graphs:
            before = compiled_so_far()
            sys.modules["torch"].compiler.reset()
            self._compiled_earlier += before - compiled_so_far()
        self._before_case = compiled_so_far()
        self.device.release()

    def _seed(self, stream: int) -> None:
        """The import, a case's `build` and a call each have a stream, so that they do not draw the same numbers."""
        self.device.seed((self.settings.seed + stream) % 2**32)

    def prepare(self, case: Any) -> None:
        self._once: Figures = {}
        self._returned: list[Returned] = []
        if case:
            self._forget_case()
            self._seed(1)
            self._once["build_s"] = self._build(case)
        self._loop = BuiltLoop(self._built, self.device, self._see_first_call)
        self._compile_s = compiled_so_far().seconds
        if self.settings.check_output:
            self._seed(2)
            self._undrawn = self.device.draw()
            self._seed(2)

    def _see_first_call(self, result: Any, elapsed_ms: float) -> None:
        if inspect.isgenerator(result) or inspect.isasyncgen(result) or inspect.iscoroutine(result):
            raise BadInput(
                f"--target: the function of {self.settings.target} returns a generator or coroutine, so its call "
                "does no work; wrap it in a function that runs it to its end"
            )
        self._once[metrics.FIRST_CALL] = elapsed_ms - 1000 * (compiled_so_far().seconds - self._compile_s)
        inside = result.values() if type(result) is dict else result[:100] if type(result) in (list, tuple) else ()
        self._once[metrics.LAZY_RESULTS] = sum(map(_is_lazy, (result, *inside))) or None
        if self.settings.check_output:
            self._keep("first", result)

    def _keep(self, call: Literal["first", "last"], result: Any) -> None:
        drawn = {name: number for name, number in self.device.draw().items() if number != self._undrawn.get(name)}
        layout: str | None
        try:
            with self.untimed(""):
                layout, parts = describe_output(result, self.context["most_values"])
        except Exception as error:  # the user's objects can raise anything, and the timing still stands
            layout, parts = None, [Part("", OTHER, digest=one_line(error, 200))]
        self._returned.append(Returned(call, layout, parts, fingerprint(drawn) if drawn else ""))

    def start_sampling(self) -> None:
        # Only the runs of inductor's graphs are counted, and only it has a cache.
        done = compiled_so_far() - self._before_case
        self._loop.is_compiled = done.cache_hits + done.cache_misses > 0
        super().start_sampling()

    def sample(self) -> Figures:
        call_ms, items = self._loop.call_ms(), self._built.items
        rate = items / call_ms * 1000 if items and call_ms else None
        return {"latency_ms": call_ms, "items_per_s": rate, "calls_per_sample": self._loop.calls}

    def finish_case(self) -> Figures:
        self.device.watch_processes(self._built.call)
        figures = super().finish_case() | self._once
        evaluated: dict[str, float] = {}
        if self.job.first_round:
            if any(part.dtype != OTHER for first in self._returned for part in first.parts):
                self._call_once_more()
            evaluated = self._evaluate()
        self.findings.returned = self._returned
        non_finite = max((non_finite_in(returned.parts) for returned in self._returned), default=0)
        non_finite += sum(not math.isfinite(value) for value in evaluated.values())
        return figures | evaluated | {NON_FINITE.name: non_finite or None}

    def repeat_work(self) -> float | None:
        return None if self._built.setup else self._loop.repeat()

    def _call_once_more(self) -> None:
        """A function can be right at first and wrong in the calls that were timed."""
        self._seed(2)
        try:
            result = self._built.call()
        except Exception as error:
            self.findings.note(f"one more call, to check its output, raised {one_line(error, 200)}")
        else:
            self._keep("last", result)

    def _evaluate(self) -> dict[str, float]:
        if (evaluate := self._built.evaluate) is None:
            return {}
        self._seed(2)
        try:
            given = evaluate(self._built.call()) if needs_argument(evaluate) else evaluate()
        except Exception as error:
            self.findings.note(f"evaluate raised {one_line(error, 200)}, so its metrics are absent")
            return {}
        if not isinstance(given, Mapping):
            raise BadInput(f'evaluate returned a {type(given).__name__}; return a dict, such as {{"accuracy": 0.93}}')
        figures = {}
        for name, value in given.items():
            number, better = value if isinstance(value, tuple | list) and len(value) == 2 else (value, None)
            self.findings.definitions.append(metric := metrics.evaluated_metric(name, better))
            try:
                figures[name] = float(number)
            except (TypeError, ValueError, RuntimeError, OverflowError):
                raise BadInput(f"evaluate: {name} should be one number, and is {number!r:.60}") from None
            if metric.better is None:
                self.findings.note(
                    f'{name} has no verdict until evaluate says which is better: {{"{name}": (value, "lower")}}'
                )
        return figures

    def finish_round(self, first: bool) -> None:
        self.findings.metrics |= (self._compiled_earlier + compiled_so_far()).as_metric()
        self._builder.record_code()

    def profiled(self) -> Profiled:
        # The profiler sees `setup` too, so its times are then not those of the metric.
        return Profiled(self._built.call, None) if self._built.setup else Profiled(self._built.run, "latency_ms")
