"""Times the function that the user's `build` returns."""

import copy
import inspect
import itertools
import math
from collections.abc import Callable
from typing import Any

from benchtrack.core.errors import BadInput, unknown
from benchtrack.core.result import file_sha256, fingerprint
from benchtrack.measure.compiling import compiled_so_far
from benchtrack.workloads.session import Figures, Resolution, Session
from benchtrack.workloads.target import load_target, target_file, user_sources

# Long enough for the clock, and for the caches that the other variants' turns left cold.
_SAMPLE_MS = 20


class CustomSession(Session):
    def _arguments(self, build: Callable[..., Any]) -> dict[str, Any]:
        arguments = {key[4:]: value for key, value in self.settings.items() if key.startswith("set.")}
        signature = inspect.signature(build)
        if "device" in signature.parameters:
            arguments["device"] = self.device.name
        if not any(parameter.kind is parameter.VAR_KEYWORD for parameter in signature.parameters.values()):
            for key in arguments.keys() - signature.parameters.keys():
                raise BadInput(f"--set: {self.settings['target']}: {unknown('argument', key, signature.parameters)}")
        try:
            signature.bind(**arguments)
        except TypeError as error:
            raise BadInput(f"--set: {self.settings['target']} is {error}; give it with --set KEY=VALUE") from None
        return copy.deepcopy(arguments)

    def _load(self) -> Callable[..., Any]:
        self.findings.config["target_sha256"] = file_sha256(target_file(self.settings["target"]))
        return load_target(self.settings["target"])

    def resolve(self) -> Resolution:
        self._arguments(self._load())
        return Resolution(cases={"default": None})

    def setup(self) -> None:
        # Before the import, since a file may build its model at the top level.
        self.device.start_counting(self.settings["memory_limit"])
        build = self._load()
        arguments = self._arguments(build)
        start = self.device.now()
        self._function = build(**arguments)
        self.findings.metrics["build_s"] = (self.device.now() - start) / 1000
        self.findings.sources = user_sources()
        self._calls = 1
        self._refuse_what_would_not_run()

    def _refuse_what_would_not_run(self) -> None:
        function, target = self._function, self.settings["target"]
        if not callable(function):
            raise BadInput(f"--target: {target} returned a {type(function).__name__}; return the function to time")
        lazy = (inspect.iscoroutinefunction, inspect.isgeneratorfunction, inspect.isasyncgenfunction)
        if any(is_lazy(function) for is_lazy in lazy):
            raise BadInput(
                f"--target: {target} returned an async or generator function, whose call does no work; "
                "wrap it in a function that runs it to its end"
            )

    def sample(self) -> Figures:
        function = self._function
        while True:
            calls = itertools.repeat(None, self._calls)
            start = self.device.now()
            for _ in calls:
                function()
            elapsed = self.device.now() - start
            if elapsed >= _SAMPLE_MS / 2:
                return {"latency_ms": elapsed / self._calls, "calls_per_sample": self._calls}
            self._calls = math.ceil(self._calls * min(_SAMPLE_MS / max(elapsed, 1e-6), 100))

    def finish_round(self, first: bool) -> None:
        self.findings.metrics |= compiled_so_far().as_metric()
        self.findings.sources = user_sources()
        self.findings.config["code_hash"] = fingerprint(sorted(self.findings.sources.values()))
