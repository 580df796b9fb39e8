"""Calls the user's `build` in a worker, and records which code that was."""

import copy
import inspect
from typing import Any

from benchtrack.core.errors import BadInput, unknown
from benchtrack.core.result import file_sha256, fingerprint
from benchtrack.workloads.session import Session
from benchtrack.workloads.target import load_target, target_file, user_sources


class TargetBuilder:
    def __init__(self, session: Session) -> None:
        self._session, self.target = session, session.settings["target"]
        session.findings.config["target_sha256"] = file_sha256(target_file(self.target))
        self._build = load_target(self.target)
        session.findings.sources = user_sources()
        self._signature = inspect.signature(self._build)

    def names(self, argument: str) -> bool:
        return argument in self._signature.parameters

    def arguments(self, **offered: Any) -> dict[str, Any]:
        """Those of --set, and of the device and `offered` what the function names."""
        parameters = self._signature.parameters
        arguments = {key[4:]: value for key, value in self._session.settings.items() if key.startswith("set.")}
        if not any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values()):
            for key in arguments.keys() - parameters.keys():
                raise BadInput(f"--set: {self.target}: {unknown('argument', key, parameters)}")
        offered = {"device": self._session.device.name} | offered
        arguments |= {key: value for key, value in offered.items() if key in parameters and value is not None}
        try:
            self._signature.bind(**arguments)
        except TypeError as error:
            raise BadInput(f"--set: {self.target} is {error}; give it with --set KEY=VALUE") from None
        return copy.deepcopy(arguments)

    def build(self, **offered: Any) -> Any:
        return self._build(**self.arguments(**offered))

    def record_code(self) -> None:
        """At the end, when the lazy imports have happened too."""
        findings = self._session.findings
        findings.sources = user_sources()
        findings.config["code_hash"] = fingerprint(sorted(findings.sources.values()))
