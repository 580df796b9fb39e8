"""`benchtrack doctor` asks each engine for its version with this session."""

from benchtrack.engines import registry
from benchtrack.engines.engine import ResolvedModel
from benchtrack.protocol import Resolution
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.spec.settings import Settings
from benchtrack.workloads.session import Session


class EngineCheck(Session):
    model = ResolvedModel("")  # no model is loaded

    def _version(self, name: str) -> str:
        try:
            engine = registry.engine_class(name)
            defaults = {option.name: option.default for option in engine.own_options}
            return engine(Settings(defaults | self.settings), self).version()
        except Unsupported as error:
            return f"missing: {one_line(error)}"
        except Exception as error:
            return f"broken: {one_line(error)}"

    def resolve(self) -> Resolution:
        for name in registry.engine_names():
            self.findings.config[f"engine {name}"] = self._version(name)
        return Resolution({})
