"""Times the function that the user's `build` returns."""

import inspect

from benchtrack.instruments.compiling import compiled_so_far
from benchtrack.instruments.looping import Loop
from benchtrack.instruments.profiling.profiled import Profiled
from benchtrack.protocol import Figures, Resolution
from benchtrack.spec.errors import BadInput
from benchtrack.workloads.model_options import ModelSettings
from benchtrack.workloads.session import Session
from benchtrack.workloads.target_builder import TargetBuilder


class CustomSession(Session):
    settings: ModelSettings

    def resolve(self) -> Resolution:
        TargetBuilder(self).arguments()
        return Resolution(cases={"default": None})

    def setup(self) -> None:
        # Before the import, since a file may build its model at the top level.
        self.device.start_counting(self.settings.memory_limit)
        self._builder = TargetBuilder(self)
        start = self.device.now()
        self._function = self._builder.build()
        self.findings.metrics["build_s"] = (self.device.now() - start) / 1000
        if not callable(self._function):
            kind = type(self._function).__name__
            raise BadInput(f"--target: {self.settings.target} returned a {kind}; return the function to time")
        self._loop = Loop(self._first_call, self.device)

    def _first_call(self) -> None:
        self._loop.function = self._function
        if inspect.isgenerator(result := self._function()) or inspect.isasyncgen(result) or inspect.iscoroutine(result):
            raise BadInput(
                f"--target: the function of {self.settings.target} returns a generator or coroutine, so its call "
                "does no work; wrap it in a function that runs it to its end"
            )

    def sample(self) -> Figures:
        return {"latency_ms": self._loop.call_ms(), "calls_per_sample": self._loop.calls}

    def finish_round(self, first: bool) -> None:
        self.findings.metrics |= compiled_so_far().as_metric()
        self._builder.record_code()

    def profiled(self) -> Profiled:
        return Profiled(self._function, "latency_ms")
