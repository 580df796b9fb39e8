"""One round of a stream: the variants take turns unit by unit, and a unit's case is known only afterwards."""

from typing import Any

from benchtrack.runner.entrant import Entrant
from benchtrack.runner.turns import DoNotFitTogether, Turns
from benchtrack.runner.worker_handle import StepFailed


class Streams(Turns):
    def run_round(self) -> None:
        try:
            players = [entrant for entrant in self._shuffled(self._group) if self._ask(entrant, "setup")]
            streaming, count = list(players), 0
            while streaming:
                self._on_case(f"unit {(count := count + 1)}")
                streaming = [entrant for entrant in self._shuffled(streaming) if self._ask(entrant, "next_unit")]
            for entrant in players:
                if entrant.running and (cases := self._ask(entrant, "finish_stream")):
                    self._record(entrant, cases)
            self._finish_round()
        finally:
            self._stop_all()

    def _ask(self, entrant: Entrant, step: str) -> Any:
        try:
            if step != "setup":
                self._wake_before(entrant, step)
                return entrant.ask(step)
            self._set_up(entrant)
            return True
        except StepFailed as failure:
            if failure.status == "oom" and self._has_company(entrant):
                raise DoNotFitTogether from None
            entrant.stop()
            for name in filter(entrant.wants, entrant.cases):
                self._on_result(entrant, entrant.fail(name, failure))
            entrant.progress.warn(f"{entrant.result.name}: {failure.status}: {failure.reason}")
            return None
        finally:
            if len(self._group) > 1:
                entrant.pause()

    def _record(self, entrant: Entrant, cases: dict[str, Any]) -> None:
        for name, found in cases.items():
            if not entrant.wants(name):
                continue
            if "status" in found:
                self._on_result(entrant, entrant.fail(name, StepFailed(**found)))
            else:
                entrant.keep(entrant.cases[name].samples, found["units"])
                figures = {metric: [value] for metric, value in found["figures"].items()}
                self._on_result(entrant, entrant.record(name, figures))
