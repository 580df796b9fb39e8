"""The rounds of one invocation: how many, in which way, and with the control probe before each."""

import math
import random
import sys
import time
from collections.abc import Callable, Sequence

from benchtrack.core.plan import Plan
from benchtrack.core.result import CaseResult, RunResult
from benchtrack.measure.host import usable_cores
from benchtrack.runner.entrant import Entrant
from benchtrack.runner.launcher import Launcher
from benchtrack.runner.profiling import profile_cases
from benchtrack.runner.progress import Progress
from benchtrack.runner.streams import Streams
from benchtrack.runner.turns import DoNotFitTogether, Turns
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.stats.intervals import MOST_ROUNDS
from benchtrack.verdicts.precision import widest_interval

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
        self._cases_done = 0  # in this round

    def run(self) -> None:
        start, done, last_round_s = time.monotonic(), 0, 0.0
        while self._wants_another(done, time.monotonic() - start + last_round_s):
            began = time.monotonic()
            self._run_round(done)
            done, last_round_s = done + 1, time.monotonic() - began
        for entrant in self._entrants:
            profile_cases(entrant)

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

    def _tell_all(self, text: str, results: Sequence[RunResult] = ()) -> None:
        self._progress.warn(text)
        for result in results or self._results:
            result.note(text)

    def _run_round(self, index: int) -> None:
        for entrant in self._entrants:
            entrant.round_index = index
        self._cases_done = 0
        self._probe(index)
        remaining = self._remaining()
        for reference in dict.fromkeys(entrant.result.reference for entrant in remaining):
            self._run_group([entrant for entrant in remaining if entrant.result.reference == reference], index)

    def _run_group(self, group: Sequence[Entrant], index: int) -> None:
        """Variants that share a reference."""
        if group[0].result.method != "alternating":
            try:
                self._take_turns(group, index)
                return
            except DoNotFitTogether:
                results = [result for result in self._results if result.reference == group[0].result.reference]
                self._tell_all("the variants do not fit in memory together, so whole processes alternate", results)
                for result in results:
                    result.method = "alternating"
        for entrant in random.Random().sample(group, len(group)):
            self._take_turns([entrant], index)

    def _take_turns(self, group: Sequence[Entrant], index: int) -> None:
        hooks, rounds = group[0].workload.hooks, max(self._plan.rounds, index + 1)
        title = f"round {index + 1} of {rounds}" if index < self._plan.rounds else f"round {index + 1}"
        if len(group) < len(self._entrants) and len(group) == 1:
            title += f", {group[0].result.name}"
        total = sum(len(entrant.cases) for entrant in self._entrants)

        def on_case(case: str) -> None:
            self._progress.step(f"{title}: {case}", index * total + min(self._cases_done, total - 1), rounds * total)

        def on_result(entrant: Entrant, case: CaseResult) -> None:
            self._cases_done += 1
            self._on_result(entrant.result, case)

        course = Streams if hooks.course == "stream" else Turns
        course(group, on_case, on_result).run_round()
        for entrant in group if index == 0 else ():
            while another := hooks.next_case(entrant.result, entrant.case_inputs):
                entrant.add_case(*another)
                self._on_result(entrant.result, None)
                course([entrant], on_case, on_result).run_round()
        self._on_result(group[0].result, None)

    def _probe(self, index: int) -> None:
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
                    result.probe_ms += [*([] for _ in range(index - len(result.probe_ms))), answer["samples"]]
                    result.environment["probe"] = answer["kind"]
