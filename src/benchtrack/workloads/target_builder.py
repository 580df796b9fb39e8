"""Calls the user's `build` in a worker, and records which code that was."""

import copy
import inspect
import itertools
import os
import sys
from collections.abc import Iterable, Mapping
from typing import Any

from benchtrack.instruments.libraries import MEASURED_LIBRARIES
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.identity import file_sha256, fingerprint
from benchtrack.workloads.model_options import ModelSettings
from benchtrack.workloads.session import Session
from benchtrack.workloads.target import imported_files, load_target, strays, target_file, user_files


class TargetBuilder:
    def __init__(self, session: Session) -> None:
        self._session, self.target = session, ModelSettings(session.settings).target
        session.findings.pin("target_sha256", file_sha256(target_file(self.target)), "target")
        before = imported_files()
        self._build = load_target(self.target)
        self._packages = imported_files().keys() - before.keys() - set(MEASURED_LIBRARIES) - sys.stdlib_module_names
        self._hash_sources()
        for name in strays(self.target, self._packages):
            session.findings.note(
                f"it imports {name} from outside its checkout, which has a {name} too: that copy is not measured; "
                "add its folder to sys.path in the target, or install it and use --python"
            )
        if "first_round" not in session.context:  # once, when resolving, since a checkpoint is large
            self._pin_files("input_file_sha256", session.settings.keyed("set").values())
            self._pin_files("case_file_sha256", itertools.chain(*session.settings.keyed("cases").values()))
        self._signature = inspect.signature(self._build)

    def _pin_files(self, key: str, arguments: Iterable[Any]) -> None:
        if files := [value for value in arguments if isinstance(value, str) and os.path.isfile(value)]:
            self._session.findings.pin(key, fingerprint(list(map(file_sha256, files))), "input file")

    def _hash_sources(self) -> None:
        self._session.findings.sources = {file: file_sha256(file) for file in user_files(self._packages)}

    def names(self, argument: str) -> bool:
        return argument in self._signature.parameters

    def arguments(self, case: Mapping[str, Any] | None = None, /, **offered: Any) -> dict[str, Any]:
        """Those of --set and of the case, and of the device and `offered` what the function names."""
        parameters = self._signature.parameters
        from_variables = {key: os.environ[name] for key, name in self._session.settings.keyed("set_env").items()}
        arguments = {**self._session.settings.keyed("set"), **from_variables, **(case or {})}
        if not any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values()):
            for key in arguments.keys() - parameters.keys():
                flag = "--cases" if case and key in case else "--set"
                raise BadInput(f"{flag}: {self.target}: {unknown('argument', key, parameters)}")
        offered = {"device": self._session.device.name} | offered
        arguments |= {key: value for key, value in offered.items() if key in parameters and value is not None}
        try:
            self._signature.bind(**arguments)
        except TypeError as error:
            raise BadInput(f"--set: {self.target} is {error}; give it with --set KEY=VALUE") from None
        return copy.deepcopy(arguments)

    def build(self, case: Mapping[str, Any] | None = None, /, **offered: Any) -> Any:
        return self._build(**self.arguments(case, **offered))

    def record_code(self) -> None:
        """At the end, when the lazy imports have happened too."""
        self._hash_sources()
        findings = self._session.findings
        findings.pin("code_hash", fingerprint(sorted(findings.sources.values())), "code")
