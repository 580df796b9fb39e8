"""One round for variants that are alive together. A lone variant is the same loop with one worker."""

import contextlib
import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from benchtrack.core.numerals import some_of
from benchtrack.core.result import CaseResult
from benchtrack.measure.host_memory import available_bytes
from benchtrack.runner.entrant import Entrant
from benchtrack.runner.worker_handle import SAMPLE_STEPS, StepFailed


class DoNotFitTogether(Exception):
    """A variant lacks memory only because the others hold it."""


class RanOutInCompany(Exception):
    """It may or may not fit alone."""

    def __init__(self, entrant: Entrant) -> None:
        self.entrant = entrant


class Turns:
    def __init__(
        self,
        group: Sequence[Entrant],
        on_case: Callable[[str], None],
        on_result: Callable[[Entrant, CaseResult], None],
    ) -> None:
        self._group = group
        self._on_case, self._on_result = on_case, on_result
        self._random = random.Random()

    def run_round(self) -> None:
        try:
            for case in dict.fromkeys(name for entrant in self._group for name in entrant.cases):
                while players := [entrant for entrant in self._group if self._is_due(entrant, case)]:
                    self._on_case(case)
                    try:
                        self._run_case(players, case)
                    except RanOutInCompany as crowded:
                        self._try_alone(crowded.entrant, case)
                    for entrant in players if players[0].workload.hooks.process_per_case else ():
                        if any(self._is_due(entrant, other) for other in entrant.cases):
                            entrant.stop()
            self._finish_round()
        finally:
            self._stop_all()

    @staticmethod
    def _is_due(entrant: Entrant, case: str) -> bool:
        return entrant.wants(case) and not entrant.has_measured(case)

    def _stop_all(self) -> None:
        for entrant in self._group:
            entrant.stop()

    def _shuffled(self, entrants: Sequence[Entrant]) -> list[Entrant]:
        return self._random.sample(entrants, len(entrants))

    def _run_case(self, players: list[Entrant], case: str, rehearsal: bool = False) -> None:
        samples: dict[Entrant, dict[str, list[float]]] = {entrant: defaultdict(list) for entrant in players}

        def turn(step: str, keep: bool = False) -> list[Any]:
            answers = []
            for entrant in self._shuffled([entrant for entrant in players if entrant.wants(case)]):
                answers.append(figures := self._step(entrant, step, case))
                for name, value in figures.items() if keep and figures else ():
                    samples[entrant][name].append(value)
            return answers

        settings = players[0].result.settings
        turn("setup")
        turn("prepare")
        for _ in range(settings["warmup"]):
            turn("sample")
        if any(turn("start_sampling")):
            turn("rewarm")
        for _ in range(settings["samples"]):
            turn("sample", keep=True)
        turn("finish_case", keep=True)
        for entrant in players:
            if entrant.wants(case) and not rehearsal:
                self._on_result(entrant, entrant.record(case, samples[entrant]))

    def _step(self, entrant: Entrant, step: str, case: str | None = None) -> Any:
        """None when it fails, which costs that case. A step of no case, or the set-up, costs all that are due."""
        try:
            if step == "setup":
                return None if entrant.running else self._set_up(entrant)
            self._wake_before(entrant, step)
            return entrant.ask(step, **({"case": entrant.case_inputs[case]} if case and step == "prepare" else {}))
        except StepFailed as failure:
            if failure.status == "oom" and self._has_company(entrant):
                raise RanOutInCompany(entrant) from None
            # After a refusal the worker is sound. After anything else its memory or its GPU may not be.
            if step != "prepare" or failure.status != "unsupported":
                entrant.stop()
            lost = [case] if case and step != "setup" else [one for one in entrant.cases if self._is_due(entrant, one)]
            for name in lost:
                self._on_result(entrant, entrant.fail(name, failure))
            entrant.progress.warn(f"{entrant.result.name}: {some_of(lost, 2)}: {failure.status}: {failure.reason}")
            return None
        finally:
            if len(self._group) > 1:
                entrant.pause()

    def _wake_before(self, entrant: Entrant, step: str) -> None:
        if step in SAMPLE_STEPS and len({one.result.settings["threads"] for one in self._group}) > 1:
            entrant.ask("wake")

    def _has_company(self, entrant: Entrant) -> bool:
        return any(other.running for other in self._group if other is not entrant)

    def _set_up(self, entrant: Entrant) -> None:
        # A machine that swaps never reports a lack of memory; it only gives wrong times.
        sizes = [other.worker.private_bytes() for other in self._group if other.worker and other.running]
        if sizes and (available_bytes() or 0) < 1.25 * max(sizes):
            raise DoNotFitTogether
        entrant.set_up()

    def _try_alone(self, entrant: Entrant, case: str) -> None:
        """A case is `oom` only if it fails alone."""
        self._stop_all()
        self._run_case([entrant], case, rehearsal=True)
        if entrant.wants(case):
            raise DoNotFitTogether

    def _finish_round(self) -> None:
        crowded = []
        for entrant in self._shuffled([entrant for entrant in self._group if entrant.result.measured]):
            if entrant.running or not entrant.finished_a_round:
                with contextlib.suppress(RanOutInCompany):
                    self._finish(entrant)
                    continue
                crowded.append(entrant)
        for entrant in crowded:
            self._finish(entrant)

    def _finish(self, entrant: Entrant) -> None:
        try:
            if not entrant.running:
                entrant.set_up()
            entrant.ask("finish_round", first=not entrant.finished_a_round)
        except StepFailed as failure:
            if failure.status == "oom" and self._has_company(entrant):
                raise RanOutInCompany(entrant) from None
            entrant.note(f"the measurements after the last case, such as quality, are absent: {failure.reason}")
        finally:
            entrant.stop()
        entrant.finished_a_round = True
