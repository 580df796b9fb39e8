"""Runs one round for variants that are alive together. A lone variant is the same loop with one worker."""

import contextlib
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from benchtrack import protocol
from benchtrack.instruments.memory.host_memory import available_bytes
from benchtrack.protocol import Reply, Request, Sample
from benchtrack.results.result import CaseResult
from benchtrack.runner.energy import measure_energy
from benchtrack.runner.launcher import SystemClock
from benchtrack.runner.recorder import PassSamples
from benchtrack.runner.sampling import Sampler, SamplingHistory, SamplingPolicy
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import NeedsRuntime, StepFailed
from benchtrack.spec.errors import WorkFailed, unknown
from benchtrack.system.interrupts import raise_if_received
from benchtrack.text.numerals import some_of

_MEMORY_HEADROOM = 1.25  # times the largest worker so far, since the next may be larger

_NO_ROOM = "the variants do not fit in memory together"
_SPILLING = "the variants do not fit on the GPU together, and its driver would spill them into the host's memory"
_EXCLUSIVE = "the GPU takes one process at a time (exclusive compute mode)"


class CannotShare(Exception):
    """The variants cannot be alive together. Its text says why."""


class _OomWhileSharing(Exception):
    """A variant ran out of memory while others were loaded, so it is tried again alone."""

    def __init__(self, run: VariantRun) -> None:
        self.run = run


@dataclass(frozen=True)
class RoundContext:
    """All groups of one round share these."""

    order: random.Random
    policy: SamplingPolicy
    history: SamplingHistory
    clock: SystemClock
    on_case_ended: Callable[[VariantRun, CaseResult], None]


def _with_work_in(runs: Sequence[VariantRun], cases: Sequence[str]) -> list[VariantRun]:
    return [run for run in runs if any(map(run.is_due, cases))]


class Turns:
    """Takes a group through its passes. A pass measures one case, or all cases of a stream."""

    def __init__(self, group: Sequence[VariantRun], context: RoundContext, on_progress: Callable[[str], None]) -> None:
        self._group = group
        self._context = context
        self._on_progress = on_progress
        self._schedule = group[0].workload.schedule
        self._largest_worker_bytes = 0
        self._unpaused: VariantRun | None = None  # its worker waits as it would alone, until another is asked

    def run(self) -> None:
        """Measures every case that is due. Raises CannotShare if the variants have to alternate."""
        for run in self._group:
            run.join_group(len(self._group))
        names = list(dict.fromkeys(name for run in self._group for name in run.cases))
        passes = [names] if self._schedule == "stream" else [[name] for name in names]
        try:
            for cases in passes:
                while runs := _with_work_in(self._group, cases):
                    try:
                        self._run_pass(runs, cases)
                    except _OomWhileSharing as error:
                        self._try_alone(error.run, cases)
                    except NeedsRuntime:
                        self._stop_all()
                        for run in runs:
                            run.recorder.forget_set_up()
                    if self._schedule == "alone" and _with_work_in(self._group, names):
                        self._stop_all()
            self._finish_round()
        finally:
            self._stop_all()

    def _shuffled(self, runs: Sequence[VariantRun]) -> list[VariantRun]:
        return self._context.order.sample(runs, len(runs))

    def _stop_all(self) -> None:
        for run in self._group:
            run.ask_to_stop()
        for run in self._group:
            run.stop()

    def _run_pass(self, runs: list[VariantRun], cases: list[str], records: bool = True) -> None:
        self._on_progress(", ".join(cases))
        self._ask_each(runs, cases, protocol.SetUp())
        samples = self._take_samples(runs, cases)
        is_stream = self._schedule == "stream"
        for case in cases:
            closing_values = self._ask_each(runs, [case], protocol.FinishCase(case, is_stream))
            if records:
                for run in runs:
                    if run in closing_values:
                        self._record(run, case, samples[run].of_case(case), closing_values[run])

    def _take_samples(self, runs: list[VariantRun], cases: list[str]) -> dict[VariantRun, PassSamples]:
        context = self._context
        sampler = Sampler(
            runs,
            lambda some, request: self._ask_each(some, cases, request),
            context.policy,
            context.history,
            context.clock,
            context.order,
        )
        if self._schedule == "stream":
            return sampler.sample_stream(lambda number: self._on_progress(f"sample {number}"))
        (case,) = cases
        self._turn(runs, cases, lambda run: protocol.Prepare(run.cases[case].data))
        return sampler.sample_case(case)

    def _record(self, run: VariantRun, name: str, samples: PassSamples, closing_values: protocol.Values) -> None:
        if samples.kept or closing_values:
            case = run.record_case(name, samples, closing_values)
            if self._schedule != "stream":
                measure_energy(run, name)
        else:
            case = run.skip_case(name, "no sample belonged to this case")
        self._context.on_case_ended(run, case)

    def _ask_each(self, runs: list[VariantRun], cases: list[str], request: Request[Reply]) -> dict[VariantRun, Reply]:
        return self._turn(runs, cases, lambda run: request)

    def _turn(
        self, runs: list[VariantRun], cases: list[str], request_for: Callable[[VariantRun], Request[Reply]]
    ) -> dict[VariantRun, Reply]:
        """Asks each variant in a new order, and returns the replies of those that did not fail."""
        replies = {}
        for run in self._shuffled(_with_work_in(runs, cases)):
            raise_if_received()
            request = request_for(run)
            if self._unpaused and self._unpaused is not run:
                self._unpaused.end_turn()
            try:
                replies[run] = self._call(run, request)
                if any(gpu.is_spilling() for gpu in run.gpus) and self._has_company(run):
                    raise CannotShare(_SPILLING)
            except StepFailed as failure:
                self._raise_if_caused_by_sharing(run, failure)
                self._fail(run, request, cases, failure)
            finally:
                may_go_on = self._schedule == "turns" and isinstance(request, protocol.Rewarm | protocol.TakeSample)
                self._unpaused = run if may_go_on else None
                if not may_go_on:
                    run.end_turn()
        return replies

    def _call(self, run: VariantRun, request: Request[Any]) -> Any:
        if isinstance(request, protocol.SetUp):
            if not run.is_running:
                self._set_up(run)
            return None
        reply = run.call(request)
        if isinstance(reply, Sample) and reply.case is not None and reply.case not in run.cases:
            raise WorkFailed(f"{run.workload.name} gave a sample of an {unknown('case', reply.case, run.cases)}")
        return reply

    def _set_up(self, run: VariantRun) -> None:
        # A machine that swaps never reports a lack of memory; it only gives wrong times.
        if self._has_company(run) and (available_bytes() or 0) < _MEMORY_HEADROOM * self._largest_worker_bytes:
            raise CannotShare(_NO_ROOM)
        run.set_up()
        if len(self._group) > 1:
            self._largest_worker_bytes = max(self._largest_worker_bytes, run.private_bytes())

    def _has_company(self, run: VariantRun) -> bool:
        return any(other.is_running for other in self._group if other is not run)

    def _raise_if_caused_by_sharing(self, run: VariantRun, failure: StepFailed) -> None:
        if failure.status == "oom" and self._has_company(run):
            raise _OomWhileSharing(run) from None
        # NVML's compute mode cannot tell, since with NVIDIA's MPS several processes do share such a GPU.
        if run.gpus and "busy or unavailable" in failure.reason and self._has_company(run):
            raise CannotShare(_EXCLUSIVE) from None

    def _fail(self, run: VariantRun, request: Request[Any], cases: list[str], failure: StepFailed) -> None:
        """Fails the cases of this pass, or after a failed set-up all that are due."""
        is_refusal = failure.status == "unsupported"
        ends_stream = isinstance(request, protocol.FinishCase) and request.of_stream
        if is_refusal and ends_stream:
            self._context.on_case_ended(run, run.skip_case(cases[0], failure.reason))
            return
        # After a refusal the worker is sound. After anything else its memory or its GPU may not be.
        refused_the_case = is_refusal and isinstance(request, protocol.Prepare)
        if not refused_the_case and not ends_stream:
            run.stop()
        affected = run.cases if isinstance(request, protocol.SetUp) else cases
        lost = [name for name in affected if run.is_due(name)]
        for name in lost:
            self._context.on_case_ended(run, run.fail_case(name, failure))
        run.progress.warn(f"{run.name}: {some_of(lost, 2)}: {failure.status}: {failure.reason}")

    def _try_alone(self, run: VariantRun, cases: list[str]) -> None:
        """Lets a case be `oom` only if it fails alone too. Otherwise the variants have to alternate."""
        self._stop_all()
        if self._schedule != "stream":  # a stream has no other pass that turns could still be kept for
            with contextlib.suppress(NeedsRuntime):
                self._run_pass([run], cases, records=False)
        if _with_work_in([run], cases):
            raise CannotShare(_NO_ROOM)

    def _finish_round(self) -> None:
        measured = self._shuffled([run for run in self._group if run.observed.measured])
        waiting = [run for run in measured if run.is_running or not run.has_finished_a_round]
        while waiting:
            run = waiting.pop(0)
            try:
                self._finish(run)
            except (_OomWhileSharing, NeedsRuntime):
                for other in self._group:
                    if other not in waiting:
                        other.stop()
                waiting.append(run)  # it is tried again when the others have gone

    def _finish(self, run: VariantRun) -> None:
        try:
            if not run.has_finished_a_round:
                self._on_progress("one-time figures, such as quality")
            if not run.is_running:
                run.set_up()
            run.finish_round()
        except StepFailed as failure:
            self._raise_if_caused_by_sharing(run, failure)
            run.note(f"the measurements after the last case, such as quality, are absent: {failure.reason}")
            run.stop()
        run.leave_round()
