"""The rounds of one invocation: how many, in which way, and with the control probe before each."""

import math
import random
import sys
import time
from collections.abc import Callable, Sequence

from benchtrack.compare.precision import widest_interval
from benchtrack.core.result import CaseResult, RunResult
from benchtrack.core.spec import Plan
from benchtrack.measure.host import usable_cores
from benchtrack.runner.entrant import Entrant
from benchtrack.runner.launcher import Launcher
from benchtrack.runner.progress import Progress
from benchtrack.runner.turns import DoNotFitTogether, Turns
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.stats.intervals import MOST_ROUNDS

# With fewer, a narrow interval is too often luck.
_FEWEST_ROUNDS_FOR_PRECISION = 3


class Rounds:
    def __init__(
        self,
        plan: Plan,
        entrants: Sequence[Entrant],
        launcher: Launcher,
        progress: Progress,
        on_result: Callable[[RunResult, CaseResult | None], None],
    ) -> None:
        self._plan, self._entrants, self._launcher = plan, entrants, launcher
        self._progress, self._on_result = progress, on_result
        self._results = [entrant.result for entrant in entrants]

    def run(self) -> None:
        start, done, last_round_s = time.monotonic(), 0, 0.0
        while self._wants_another(done, time.monotonic() - start + last_round_s):
            began = time.monotonic()
            self._run_round(done)
            done, last_round_s = done + 1, time.monotonic() - began

    def _remaining(self) -> list[Entrant]:
        return [entrant for entrant in self._entrants if any(map(entrant.wants, entrant.cases))]

    def _wants_another(self, done: int, would_end_s: float) -> bool:
        plan = self._plan
        if not self._remaining():
            return False
        if done < plan.rounds or plan.budget is None:
            return done < plan.rounds
        # The width decides, never the verdict: stopping at the first significant round finds differences in noise.
        width = widest_interval(self._results)
        if plan.precision and width <= plan.precision and done >= _FEWEST_ROUNDS_FOR_PRECISION:
            return False
        if would_end_s <= plan.budget and done < MOST_ROUNDS:
            return True
        if plan.precision and width > plan.precision:
            reached = f"±{width:.1%}" if math.isfinite(width) else "unknown"
            self._tell_all(
                f"stopped after {done} rounds, at the budget of {plan.budget:g} s: the widest interval is "
                f"{reached}, not the ±{plan.precision * 100:g}% asked for"
            )
        return False

    def _tell_all(self, text: str) -> None:
        self._progress.warn(text)
        for result in self._results:
            result.note(text)

    def _run_round(self, index: int) -> None:
        for entrant in self._entrants:
            entrant.round_index = index
        self._probe()
        if self._results[0].method != "alternating":
            try:
                self._take_turns(self._remaining(), index)
                return
            except DoNotFitTogether:
                self._tell_all("the variants do not fit in memory together, so whole processes alternate")
                for result in self._results:
                    result.method = "alternating"
        remaining = self._remaining()
        for entrant in random.Random().sample(remaining, len(remaining)):
            self._take_turns([entrant], index)

    def _take_turns(self, group: Sequence[Entrant], index: int) -> None:
        places = {name: place for place, name in enumerate(dict.fromkeys(name for one in group for name in one.cases))}
        rounds = max(self._plan.rounds, index + 1)
        title = f"round {index + 1} of {rounds}" if index < self._plan.rounds else f"round {index + 1}"
        if len(group) < len(self._entrants) and len(group) == 1:
            title += f", {group[0].result.name}"

        def on_case(case: str) -> None:
            self._progress.step(f"{title}: {case}", index * len(places) + places[case], rounds * len(places))

        Turns(group, on_case, lambda entrant, case: self._on_result(entrant.result, case)).run_round()
        self._on_result(group[0].result, None)

    def _probe(self) -> None:
        """In a process of its own under this interpreter, so that nothing of a variant can change it."""
        for device in dict.fromkeys(result.settings["device"] for result in self._results):
            worker = self._launcher.start(sys.executable, device)
            try:
                answer = worker.ask("probe", device=device, cores=usable_cores())
            except StepFailed as failure:
                self._tell_all(f"the control probe did not run: {failure.reason}")
                continue
            finally:
                worker.kill()
            for result in self._results:
                if result.settings["device"] == device:
                    result.probe_ms.append(answer["samples"])
                    result.environment["probe"] = answer["kind"]
