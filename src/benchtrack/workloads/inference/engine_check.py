"""The session with which `benchtrack doctor` asks each engine whether it is there."""

import pkgutil

from benchtrack.engines import registry
from benchtrack.protocol import Resolution
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.workloads.session import Session


class EngineCheck(Session):
    def resolve(self) -> Resolution:
        for name in set(registry.engine_names()) - {registry.TRANSFORMERS, registry.OPENAI}:
            try:
                found = pkgutil.resolve_name(registry.class_path(name))(self.settings, lambda: self.findings).version()
            except Exception as error:
                found = f"{'missing' if isinstance(error, Unsupported) else 'does not load'}: {one_line(error)}"
            self.findings.config[f"engine {name}"] = found
        return Resolution({})
