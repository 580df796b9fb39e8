"""One round for variants that are alive together. A lone variant is the same loop with one worker."""

import contextlib
import random
from collections.abc import Callable, Sequence
from typing import Any

from benchtrack import protocol
from benchtrack.instruments.memory.host_memory import available_bytes
from benchtrack.protocol import Reply, Request, Sample
from benchtrack.results.result import CaseResult
from benchtrack.runner.energy import add_energy
from benchtrack.runner.sampling import Pace, Sampling
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import NeedsRuntime, StepFailed
from benchtrack.spec.errors import WorkFailed, unknown
from benchtrack.system.interrupts import raise_if_received
from benchtrack.text.numerals import some_of

_NO_ROOM = "the variants do not fit in memory together"
_SPILLING = "the variants do not fit on the card together, and its driver would spill them into the host's memory"
_EXCLUSIVE = "the card takes one process at a time (exclusive compute mode)"


class CannotShare(Exception):
    """The variants cannot be alive together. Its text says why."""


class OomWhileSharing(Exception):
    """A variant ran out of memory while others were loaded; it is retried alone."""

    def __init__(self, run: VariantRun) -> None:
        self.run = run


class Turns:
    """A pass measures one case. A stream has a single pass, which measures all its cases."""

    def __init__(
        self,
        group: Sequence[VariantRun],
        order: random.Random,
        pace: Pace,
        on_progress: Callable[[str], None],
        on_case: Callable[[VariantRun, CaseResult], None],
    ) -> None:
        self._group, self._order, self._on_progress, self._on_case = group, order, on_progress, on_case
        self._pace = pace
        for run in group:
            run.takes_turns = len(group) > 1
        self._schedule = group[0].workload.schedule
        self._threads_differ = len({run.settings.threads for run in group}) > 1
        self._largest_worker_bytes = 0

    def run_round(self) -> None:
        names = list(dict.fromkeys(name for run in self._group for name in run.cases))
        passes = [names] if self._schedule == "stream" else [[name] for name in names]
        try:
            for cases in passes:
                while players := self._due(self._group, cases):
                    try:
                        self._run_pass(players, cases)
                    except OomWhileSharing as error:
                        self._try_alone(error.run, cases)
                    except NeedsRuntime:
                        self._stop_all()
                        for run in players:
                            run.forget_set_up()
                    if self._schedule == "alone" and self._due(self._group, names):
                        self._stop_all()
            self._finish_round()
        finally:
            self._stop_all()

    @staticmethod
    def _due(runs: Sequence[VariantRun], cases: Sequence[str]) -> list[VariantRun]:
        return [run for run in runs if any(map(run.is_due, cases))]

    def _shuffled(self, runs: Sequence[VariantRun]) -> list[VariantRun]:
        return self._order.sample(runs, len(runs))

    def _stop_all(self) -> None:
        for run in self._group:
            if run.worker:
                run.worker.ask_to_end()
        for run in self._group:
            run.stop()

    def _run_pass(self, players: list[VariantRun], cases: list[str], rehearsal: bool = False) -> None:
        is_stream = self._schedule == "stream"
        self._on_progress(", ".join(cases))
        self._turn(players, cases, lambda run: protocol.SetUp())

        def ask(some: list[VariantRun], request: Request[Any]) -> dict[VariantRun, Any]:
            return self._turn(some, cases, lambda run: request)

        # Waking the threads before each part of a sample would take longer than the parts.
        sampling = Sampling(players, ask, self._pace, may_split=not self._threads_differ)
        if is_stream:
            sampled = sampling.of_stream(lambda number: self._on_progress(f"sample {number}"))
        else:
            self._turn(players, cases, lambda run: protocol.Prepare(run.cases[cases[0]].data))
            sampled = sampling.of_case(cases[0])
        for case in cases:
            closing = self._turn(players, [case], lambda run: protocol.FinishCase(case, is_stream))  # noqa: B023
            for run in players:
                if run not in closing or rehearsal:
                    continue
                if (own := sampled[run].of_case(case)).kept or closing[run]:
                    recorded = run.record(case, own, closing[run])
                    if not is_stream:
                        add_energy(run, recorded)
                    self._on_case(run, recorded)
                else:
                    self._on_case(run, run.skip(case, "no sample belonged to this case"))

    def _turn(
        self, players: list[VariantRun], cases: list[str], request_for: Callable[[VariantRun], Request[Reply]]
    ) -> dict[VariantRun, Reply]:
        """Asks each in a new order, and gives the replies of those that did not fail."""
        replies = {}
        for run in self._shuffled(self._due(players, cases)):
            raise_if_received()
            request = request_for(run)
            try:
                replies[run] = self._call(run, request)
                if any(card.is_spilling() for card in run.cards) and self._is_sharing(run):
                    raise CannotShare(_SPILLING)
            except StepFailed as failure:
                self._check_sharing(run, failure)
                self._fail(run, request, cases, failure)
            finally:
                if run.takes_turns:
                    run.pause()
        return replies

    def _call(self, run: VariantRun, request: Request[Any]) -> Any:
        if isinstance(request, protocol.SetUp):
            return None if run.running else self._set_up(run)
        if isinstance(request, protocol.TakeSample) and self._threads_differ:
            run.call(protocol.Wake())
        reply = run.call(request)
        if isinstance(reply, Sample) and reply.case is not None and reply.case not in run.cases:
            raise WorkFailed(f"{run.workload.name} gave a sample of an {unknown('case', reply.case, run.cases)}")
        return reply

    def _set_up(self, run: VariantRun) -> None:
        # A machine that swaps never reports a lack of memory; it only gives wrong times.
        if self._is_sharing(run) and (available_bytes() or 0) < 1.25 * self._largest_worker_bytes:
            raise CannotShare(_NO_ROOM)
        run.set_up()
        if run.worker and run.takes_turns:
            run.private_bytes = run.private_bytes or run.worker.private_bytes()
            self._largest_worker_bytes = max(self._largest_worker_bytes, run.private_bytes)

    def _is_sharing(self, run: VariantRun) -> bool:
        return any(other.running for other in self._group if other is not run)

    def _check_sharing(self, run: VariantRun, failure: StepFailed) -> None:
        if failure.status == "oom" and self._is_sharing(run):
            raise OomWhileSharing(run) from None
        # Not told by NVML's compute mode, since with NVIDIA's MPS several processes do share such a card.
        if run.cards and "busy or unavailable" in failure.reason and self._is_sharing(run):
            raise CannotShare(_EXCLUSIVE) from None

    def _fail(self, run: VariantRun, request: Request[Any], cases: list[str], failure: StepFailed) -> None:
        """It costs the cases of this pass. A failed set-up costs all that are due."""
        is_refusal = failure.status == "unsupported"
        ends_stream = isinstance(request, protocol.FinishCase) and request.of_stream
        if is_refusal and ends_stream:
            self._on_case(run, run.skip(cases[0], failure.reason))
            return
        # After a refusal the worker is sound. After anything else its memory or its GPU may not be.
        if not (is_refusal and isinstance(request, protocol.Prepare)) and not ends_stream:
            run.stop()
        lost = list(filter(run.is_due, run.cases if isinstance(request, protocol.SetUp) else cases))
        for name in lost:
            self._on_case(run, run.fail(name, failure))
        run.progress.warn(f"{run.observed.name}: {some_of(lost, 2)}: {failure.status}: {failure.reason}")

    def _try_alone(self, run: VariantRun, cases: list[str]) -> None:
        """A case is `oom` only if it fails alone. A stream has no other pass to save, so it alternates at once."""
        self._stop_all()
        if self._schedule != "stream":
            with contextlib.suppress(NeedsRuntime):
                self._run_pass([run], cases, rehearsal=True)
        if self._due([run], cases):
            raise CannotShare(_NO_ROOM)

    def _finish_round(self) -> None:
        waiting = self._shuffled([run for run in self._group if run.observed.measured])
        waiting = [run for run in waiting if run.running or not run.finished_a_round]
        while waiting:
            run = waiting.pop(0)
            try:
                self._finish(run)
            except (OomWhileSharing, NeedsRuntime):
                for other in (other for other in self._group if other not in waiting):
                    other.stop()
                waiting.append(run)  # again, when the others have gone

    def _finish(self, run: VariantRun) -> None:
        try:
            if not run.running:
                run.set_up()
            run.finish_round()
        except StepFailed as failure:
            self._check_sharing(run, failure)
            run.note(f"the measurements after the last case, such as quality, are absent: {failure.reason}")
            run.stop()
        if not run.finished_a_round:  # what is measured only once may need the memory of the others
            run.stop()
        run.finished_a_round = True
