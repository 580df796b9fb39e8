"""One round of a stream: the variants take turns unit by unit, and a unit's case is known only afterwards."""

from typing import Any

from benchtrack.runner.entrant import Entrant
from benchtrack.runner.turns import DoNotFitTogether, RanOutInCompany, Turns
from benchtrack.runner.worker_handle import StepFailed


class Streams(Turns):
    def run_round(self) -> None:
        try:
            self._on_case("loading and warming up")
            for entrant in self._shuffled(self._group):
                self._step(entrant, "setup")
            streaming, count = [entrant for entrant in self._group if entrant.running], 0
            while streaming:
                self._on_case(f"unit {(count := count + 1)}")
                streaming = [entrant for entrant in self._shuffled(streaming) if self._step(entrant, "next_unit")]
            for entrant in self._group:
                if entrant.running and (cases := self._step(entrant, "finish_stream")):
                    self._record(entrant, cases)
            self._finish_round()
        except RanOutInCompany:
            raise DoNotFitTogether from None
        finally:
            self._stop_all()

    def _record(self, entrant: Entrant, cases: dict[str, Any]) -> None:
        for name, found in cases.items():
            case = entrant.cases[name]
            # A case that no unit of a round was decided as is unsupported only while no round has had it.
            if case.reached and found.get("status") == "unsupported":
                continue
            if not self._is_due(entrant, name) and case.status != "unsupported":
                continue
            if "status" in found:
                self._on_result(entrant, entrant.fail(name, StepFailed(**found)))
            else:
                entrant.keep(case.samples, found["units"])
                figures = {metric: [value] for metric, value in found["figures"].items()}
                self._on_result(entrant, entrant.record(name, figures))
