"""This session times the function that the user's `build` returns, and keeps what that function returns."""

import contextlib
import enum
import inspect
import itertools
import json
import math
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from benchtrack.instruments.memory.host_memory import bytes_written
from benchtrack.instruments.outputs.conversion import is_array
from benchtrack.instruments.outputs.returned import OTHER, count_non_finite_values, describe_output
from benchtrack.instruments.outputs.sketch import SKETCH_WIDTH
from benchtrack.instruments.profiling.trace import ProfiledWork
from benchtrack.instruments.runtimes.compilation import CompileStats, compiled_so_far
from benchtrack.protocol import Figures, Resolution
from benchtrack.results.result import OutputCall, OutputPart, ReturnedValue
from benchtrack.spec.errors import BadInput, one_line
from benchtrack.spec.identity import fingerprint
from benchtrack.spec.metric import NON_FINITE
from benchtrack.spec.secrets import masked
from benchtrack.workloads.custom import CustomSettings, metrics, skipped_work
from benchtrack.workloads.custom.built import Built, BuiltLoop, FirstCall, needs_argument
from benchtrack.workloads.custom.evaluation import read_evaluation
from benchtrack.workloads.custom.stored_copy import is_stored_copy
from benchtrack.workloads.session import Session
from benchtrack.workloads.targets.builder import TargetBuilder

# With more cases each keeps less of its output, so that a result file stays small.
_KEPT_VALUES_OF_ALL_CASES = 32 * SKETCH_WIDTH
_MAX_CASE_NAME_LENGTH = 80


@dataclass(frozen=True)
class CustomCase:
    arguments: dict[str, Any]  # for `build`, from --cases; empty without that option
    kept_values: int  # about this many numbers of its output are kept


class _SeedStream(enum.IntEnum):
    """A stream's value is added to --seed, so that the import (at 0), `build` and a call draw different numbers."""

    BUILD = 1
    CALL = 2
    RESEEDED_CALL = 3


def _name_part(key: str, value: Any) -> str:
    value = masked(value, key)
    if type(value) in (int, float):
        return f"{key}{value}"
    text = value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))
    return f"{key}_{text}"


def _arguments_by_case(lists: Mapping[str, Sequence[Any]]) -> dict[str, dict[str, Any]]:
    """Returns each combination of --cases under a name such as `heads8-n64`."""
    keys = sorted(lists)  # so that their order makes no other case
    cases: dict[str, dict[str, Any]] = {}
    for row in itertools.product(*(lists[key] for key in keys)):
        name = "-".join(map(_name_part, keys, row)) or "default"
        if name in cases or len(name) > _MAX_CASE_NAME_LENGTH:
            shown = [masked(value, key) for key, value in zip(keys, row, strict=True)]
            # A secret could be guessed from its hash, so such a case is told apart by its position.
            ending = fingerprint(row if shown == list(row) else [shown, len(cases)])[:8]
            name = f"{name[:_MAX_CASE_NAME_LENGTH]}-{ending}"
        cases[name] = dict(zip(keys, row, strict=True))
    return cases


class CustomSession(Session):
    settings: CustomSettings
    _built: Built
    _loop: BuiltLoop

    def _first_arguments(self) -> dict[str, Any]:
        return {key: values[0] for key, values in sorted(self.settings.keyed("cases").items())}

    def resolve(self) -> Resolution:
        TargetBuilder(self).arguments(self._first_arguments())  # refuses those that do not suit `build`
        cases = _arguments_by_case(self.settings.keyed("cases"))
        kept_values = min(SKETCH_WIDTH, _KEPT_VALUES_OF_ALL_CASES // len(cases))
        return Resolution({name: CustomCase(arguments, kept_values) for name, arguments in cases.items()})

    def loading_code(self) -> str | None:
        return TargetBuilder(self).loading_code(self._first_arguments())

    def setup(self) -> None:
        # Counting starts before the import, since a file may build its model at the top level.
        self.device.start_counting(self.settings.memory_limit)
        self._builder = TargetBuilder(self)
        self._compiled_before_resets = CompileStats()  # which a reset of the compiler has dropped from its counters
        self._compiled_before_case = CompileStats()
        if not self.settings.keyed("cases"):
            self.findings.metrics["build_s"] = self._build({})

    def _build(self, arguments: Mapping[str, Any]) -> float:
        """Calls `build`, and returns the seconds that it took."""
        start = self.device.now()
        returned = self._builder.build(arguments)
        seconds = (self.device.now() - start) / 1000
        self._builder.hash_sources()
        self._built = Built.from_returned(returned, self.settings.target)
        return seconds

    def _forget_case(self) -> None:
        """Frees what the last case built, before the next one builds its own."""
        for name in ("_built", "_loop"):
            vars(self).pop(name, None)
        # Each case compiles for itself, so that none meets dynamo's limit and runs eagerly.
        if compiled_so_far().graphs:
            before = compiled_so_far()
            sys.modules["torch"].compiler.reset()
            self._compiled_before_resets += before - compiled_so_far()
        self._compiled_before_case = compiled_so_far()
        self.device.release()

    def _seed(self, stream: _SeedStream) -> None:
        self.device.seed((self.settings.seed + stream) % 2**32)

    def prepare(self, case: CustomCase) -> None:
        self._case = case
        self._case_figures: Figures = {}
        self._returned: list[ReturnedValue] = []
        if case.arguments:
            self._forget_case()
            self._seed(_SeedStream.BUILD)
            self._case_figures["build_s"] = self._build(case.arguments)
        self._loop = BuiltLoop(self._built, self.device, self._inspect_first_call)
        self._result_has_code = False
        self._reused_id: int | None = None  # that all results so far have had
        if self.settings.check_output:
            self._start_call(_SeedStream.CALL)

    def _start_call(self, stream: _SeedStream) -> None:
        """Seeds the generators, and notes the numbers that they would give next."""
        self._seed(stream)
        self._next_draws = self.device.draw()
        self._seed(stream)

    def _inspect_first_call(self, first: FirstCall) -> None:
        result = first.result
        if inspect.isgenerator(result) or inspect.isasyncgen(result) or inspect.iscoroutine(result):
            raise BadInput(
                f"--target: the function of {self.settings.target} returns a generator or coroutine, so its call "
                "does no work; wrap it in a function that runs it to its end"
            )
        # This comes first, since a proxy lets go of its function when it is first looked at.
        self._case_figures[metrics.HELD_CODE] = skipped_work.count_held_code(result)
        self._case_figures[metrics.LAZY_RESULTS] = skipped_work.count_lazy(result) or None
        self._builder.hash_sources()
        self._case_figures[metrics.FIRST_CALL] = first.warm_up.rest_of(first.ms)
        self._case_figures[metrics.MAY_HAVE_COMPILED] = 1 if first.warm_up.may_have_compiled else None
        self._case_figures[metrics.USES_TORCH] = 1 if "torch" in sys.modules else None
        if self.settings.check_output:
            self._result_has_code = skipped_work.has_code_to_read(result)
            self._reused_id = id(result) if skipped_work.has_own_identity(result) else None
            self._keep_output("first", result)

    def _keep_output(self, call: OutputCall, result: Any) -> None:
        """Keeps a description of a call's result, and of how far the call has advanced the random generators."""
        drawn = {name: number for name, number in self.device.draw().items() if number != self._next_draws.get(name)}
        draws = fingerprint(drawn) if drawn else ""
        try:
            with self.untimed(""):
                returned = describe_output(result, self._case.kept_values).of_call(call, draws)
        except Exception as error:  # the user's objects can raise anything, and the timing still stands
            returned = ReturnedValue(call, None, [OutputPart("", OTHER, digest=one_line(error, 200))], draws)
        self._returned.append(returned)
        if id(result) != self._reused_id:
            self._reused_id = None

    def start_sampling(self) -> None:
        # Only the runs of inductor's graphs are counted, and only it has a cache.
        done = compiled_so_far() - self._compiled_before_case
        self._loop.is_compiled = done.cache_hits + done.cache_misses > 0
        super().start_sampling()

    def sample(self) -> Figures:
        call_ms = self._loop.call_ms()
        items = self._built.items
        rate = items / call_ms * 1000 if items and call_ms else None
        return {"latency_ms": call_ms, "items_per_s": rate, "calls_per_sample": self._loop.calls}

    def finish_case(self) -> Figures:
        self.device.watch_processes(self._built.call)
        figures = super().finish_case()
        evaluated: dict[str, float] = {}
        if self.job.first_round:
            self._keep_later_outputs()
            evaluated = self._evaluate()
            figures |= self._examine_results()
        self.findings.returned = self._returned
        non_finite = max((count_non_finite_values(returned.parts) for returned in self._returned), default=0)
        non_finite += sum(not math.isfinite(value) for value in evaluated.values())
        return figures | self._case_figures | evaluated | {NON_FINITE.name: non_finite or None}

    def repeat_work(self) -> float | None:
        return None if self._built.setup else self._loop.repeat()

    def _keep_later_outputs(self) -> None:
        """Makes one more call, since a function can be right at first and wrong in the timed calls.

        One that draws random numbers gets another with a new seed, since no output may depend on them, as on a pivot.
        """
        if not any(part.dtype != OTHER for first in self._returned for part in first.parts):
            return
        self._call_once_more("last", _SeedStream.CALL)
        first = self._returned[0]
        last = self._returned[-1]
        if first.draws and last.call == "last" and first.parts == last.parts:
            self._call_once_more("reseeded", _SeedStream.RESEEDED_CALL)

    def _call_once_more(self, call: OutputCall, stream: _SeedStream) -> None:
        self._start_call(stream)
        written = bytes_written()
        try:
            result = self._built.call()
        except Exception as error:
            self.findings.note(f"one more call, to check its output, raised {one_line(error, 200)}")
        else:
            # The search alters what the function holds, so one that writes could save altered data.
            writes_nothing = written is not None and bytes_written() == written
            self._keep_output(call, result)
            if call == "last" and writes_nothing and self._returned[-1].parts == self._returned[0].parts:
                self._look_for_stored_copy(result)

    def _look_for_stored_copy(self, result: Any) -> None:
        with contextlib.suppress(Exception):  # the user's objects can raise anything
            if is_stored_copy(result, self._built.run, self._built.call):
                self._case_figures[metrics.STORED_COPY] = 1

    def _examine_results(self) -> Figures:
        """Makes further calls where their results can show that work is skipped."""
        figures: Figures = {}
        with contextlib.suppress(Exception):  # a function need not bear more calls than its samples
            if self._reused_id is not None:  # which is no proof, since a freed object's id is given out again
                result = self._built.call()
                if result is self._built.call():
                    figures[metrics.SAME_ARRAY if is_array(result) else metrics.SAME_OBJECT] = 1
            if self._result_has_code:
                figures[metrics.READING] = skipped_work.reading_ms(self._built.call, self.device)
        return figures

    def _evaluate(self) -> dict[str, float]:
        """Calls the target's `evaluate`, declares the metrics that it names, and returns their values."""
        evaluate = self._built.evaluate
        if evaluate is None:
            return {}
        self._seed(_SeedStream.CALL)
        try:
            given = evaluate(self._built.call()) if needs_argument(evaluate) else evaluate()
        except Exception as error:
            self.findings.note(f"evaluate raised {one_line(error, 200)}, so its metrics are absent")
            return {}
        figures = {}
        for metric, value, scores in read_evaluation(given):
            name = metric.name
            self.findings.definitions.append(metric)
            figures[name] = value
            if scores:
                self.findings.case_scores[name] = scores
            if metric.better is None:
                self.findings.note(
                    f'{name} has no verdict until evaluate says which is better: {{"{name}": (value, "lower")}}'
                )
        return figures

    def finish_round(self, first: bool) -> None:
        self.findings.metrics |= (self._compiled_before_resets + compiled_so_far()).as_metric()
        self._builder.record_code()

    def profiled(self) -> ProfiledWork:
        if self._built.setup:
            return ProfiledWork(
                self._built.call, None
            )  # the profiler sees `setup` too, so its times are not the metric's
        return ProfiledWork(self._built.run, metrics.LATENCY.name)
