"""A VariantRun is one variant on the bench: its current worker, and how far it is with its cases."""

import contextlib
import math
import os
import tempfile
import threading
import uuid
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from benchtrack import protocol
from benchtrack.instruments.interference.nvml import combined_state
from benchtrack.instruments.runtimes.thread_pools import threadpoolctl_file
from benchtrack.models.hub import weight_stamps
from benchtrack.protocol import Reply, Request, Sample, Values
from benchtrack.results.chart import Chart
from benchtrack.results.params import Config
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.runner.devices import SharedGpu
from benchtrack.runner.launcher import Interpreter, Launcher, SystemClock
from benchtrack.runner.progress import Progress
from benchtrack.runner.ranks import Ranks
from benchtrack.runner.recorder import PassSamples, RecordedSample, Recorder
from benchtrack.runner.sample_monitor import SampleMonitor
from benchtrack.runner.time_limits import NO_LIMITS, SpentTime
from benchtrack.runner.time_limits import TimeLimits as TimeLimits
from benchtrack.runner.worker_handle import NeedsRuntime, OutOfTime, StepFailed, Worker
from benchtrack.spec.errors import about_variant
from benchtrack.spec.identity import identity, in_effect
from benchtrack.spec.job import Job
from benchtrack.spec.plan import Variant
from benchtrack.spec.secrets import masked, secrets_of
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import BuildingCost, WorkerSpec, Workload
from benchtrack.text.numerals import duration


@dataclass(frozen=True)
class RunContext:
    """All variants of an invocation share these."""

    launcher: Launcher
    clock: SystemClock
    progress: Progress
    origin_s: float  # perf_counter at the start of the invocation
    sample_lock: threading.Lock = field(default_factory=threading.Lock)  # is held during each sample and probe


def _users_compiler_cache() -> str | None:
    """Returns TORCHINDUCTOR_CACHE_DIR, unless it holds the default that importing torch's compiler puts there."""
    folder = os.environ.get("TORCHINDUCTOR_CACHE_DIR", "")
    is_default = folder.startswith(os.path.abspath(os.path.join(tempfile.gettempdir(), "torchinductor_")))
    return None if is_default else folder


class VariantRun:
    """Drives one variant's workers. Others read its public attributes, and change them only through its methods."""

    def __init__(
        self,
        workload: Workload,
        variant: Variant,
        spec: WorkerSpec,
        interpreter: Interpreter,
        observed: RunResult,
        gpus: Sequence[SharedGpu],
        context: RunContext,
        reference: "VariantRun | None",
    ) -> None:
        self.workload = workload
        self.variant = variant  # as it was planned
        self.spec = spec
        self.interpreter = interpreter
        self.gpus = gpus
        self.progress = context.progress
        # These keep the secrets for the workers. What is observed gets stored, so it has only masks.
        self.settings = Settings(observed.settings)
        observed.settings = Settings(masked(self.settings))
        self.observed = observed  # samples and facts; `analysis.figures` derives the figures
        self.recorder = Recorder(workload, observed, context.origin_s, self.note)
        self.cases: dict[str, CaseResult] = {}
        self.charts: list[Chart] = []
        self.has_finished_a_round = False
        self.least_mib: float | None = None  # the memory that it needs, where resolving could tell
        self.longest_sample_ms = 0.0
        self.spent = SpentTime()  # the times of its newest round
        self.has_overrun = False  # it took longer than its stop rule allowed

        self._shared = context
        self._reference = reference
        self._job = replace(variant.job, inputs=spec.inputs)
        self._failed_cases: set[str] = set()
        self._private_bytes = 0
        self._weight_stamps = weight_stamps(self.settings.get("model")) if spec.examples else []

        # The state of the round in progress:
        self._worker: Worker | Ranks | None = None
        self._monitor: SampleMonitor  # it watches the current worker
        self._deadline = math.inf
        self._limits = NO_LIMITS
        self._measures_setup = True
        self._loads_cold = True
        self._takes_turns = False
        self._is_profiling = False
        self._has_unmeasured_worker = False  # the current worker has no part in the figures
        self._finished_cases: set[str] = set()

    @property
    def name(self) -> str:
        return self.observed.name

    @property
    def position(self) -> int:
        return self.observed.position

    @property
    def rounds(self) -> Sequence[int]:
        """Returns the indices of the bench's rounds that it has taken part in."""
        return self.recorder.rounds

    @property
    def building_cost(self) -> BuildingCost:
        return self.workload.building_cost(self.variant.settings)

    @property
    def is_running(self) -> bool:
        return self._worker is not None and self._worker.alive

    @property
    def has_work(self) -> bool:
        """Returns whether a case is left. One that has failed is not tried again, since it can no longer be `ok`."""
        return len(self._failed_cases) < len(self.cases)

    @property
    def lacks_scores(self) -> bool:
        """Returns whether it was measured, and has examples that are not scored."""
        return bool(self.spec.examples) and self.observed.measured and not self.observed.scores

    def is_due(self, case: str) -> bool:
        """Returns whether the round in progress has yet to measure this case."""
        return case in self.cases and case not in self._failed_cases and case not in self._finished_cases

    # Before the rounds

    def resolve(self, dry_run: bool, deadline: float) -> None:
        """Has a worker find the variant's model, its cases, and the defaults that depend on them."""
        self._deadline = deadline
        try:
            gpu_memory_mib = self.observed.environment.gpu_memory_mib
            self._start_worker(replace(self._job, is_resolving=True, dry_run=dry_run, gpu_memory_mib=gpu_memory_mib))
            resolution = self.call(protocol.Resolve(self.spec.examples))
        finally:
            self.stop()
        if self.spec.examples_sha256:
            findings = protocol.RunMetadata()
            findings.pin(Config.examples_sha256.key, self.spec.examples_sha256, "set of labelled examples")
            self.recorder.record_findings(findings)
        for note in self.spec.notes:
            self.note(note)
        self.spec = replace(self.spec, preload=[*self.spec.preload, *resolution.preload])
        if not resolution.scores_examples:
            self.spec = replace(self.spec, examples=())
        self._job = replace(self._job, resolved=resolution.resolved)
        self.least_mib = resolution.least_mib
        self.settings |= resolution.settings
        self.observed.settings = Settings(masked(self.settings))
        effective = in_effect(self.observed.settings)
        applied = {key: value for key, value in effective.items() if self.workload.applies(key, self.settings)}
        self.observed.config = Config(applied | self.observed.config)
        for name, data in resolution.cases.items():
            self.add_case(name, data)
        for name, (status, reason) in resolution.refused.items():
            self.fail_case(name, StepFailed(status, reason))

    def identify(self, earlier: Sequence["VariantRun"]) -> None:
        """Computes its ids. Variants that differ only in a secret are told apart by their order."""
        alike = [run for run in (*earlier, self) if run.observed.settings == self.observed.settings]
        index = list(dict.fromkeys(repr(run.settings) for run in alike)).index(repr(self.settings))
        self.observed.identity = replace(
            self.observed.identity,
            variant_id=identity(self.workload, self.settings, "variant", secret_index=index),
            settings_id=identity(self.workload, self.settings, "variant", "case", secret_index=index),
        )

    def mark_as_rerun_of(self, stored: RunResult) -> None:
        """Takes over the stored run's ids, so that later comparisons match as before although a revision is pinned."""
        observed = self.observed
        observed.origin = replace(observed.origin, rerun_of=stored.origin.rerun_of or stored.key)
        observed.identity = replace(
            observed.identity, variant_id=stored.identity.variant_id, settings_id=stored.identity.settings_id
        )

    def rename(self, name: str) -> None:
        self.observed.name = name

    def add_case(self, name: str, data: Any) -> None:
        self.cases[name] = CaseResult(name, data=data)
        self.observed.cases.append(self.cases[name])

    def write_artifacts_to(self, folder: Path) -> None:
        self._job = replace(self._job, artifacts=str(folder))

    # Its workers

    @property
    def compiler_cache(self) -> str:
        """Returns a folder of its own, which makes the first round's compilation cold and the later ones cached."""
        return _users_compiler_cache() or str(self._shared.launcher.scratch / f"compiled-{self.position}")

    def _launch(self, device: str, gpus: Sequence[SharedGpu]) -> Worker:
        launcher = self._shared.launcher
        if device == "cpu":
            launcher.preload(self.interpreter, self.spec.modules)
        worker = launcher.start(self.interpreter, device, {"TORCHINDUCTOR_CACHE_DIR": self.compiler_cache})
        for gpu in gpus:
            gpu.add(worker)
        worker.hide(secrets_of(self.settings))
        return worker

    def _start_worker(self, job: Job, ranks: int | None = None) -> None:
        spec = self.spec
        device = "cpu" if job.dry_run or spec.is_client else self.settings.device
        if ranks:
            workers = [self._launch(device, self.gpus[rank : rank + 1]) for rank in range(ranks)]
            rendezvous = self._shared.launcher.scratch / f"ranks-{uuid.uuid4().hex}"
            self._worker = Ranks(workers, self.workload, rendezvous)
        else:
            self._worker = self._launch(device, self.gpus)
        self._worker.report_to(self._on_findings, self.progress)
        self._monitor = SampleMonitor(self._worker, self.gpus, self._shared.clock)
        context = dict(spec.context)
        pools = threadpoolctl_file()
        self.call(protocol.Open(spec.session, self.settings, context, job, pools, spec.spans_devices, spec.is_client))

    def set_up(self) -> None:
        """Starts a fresh worker, and has it load the model."""
        job = replace(
            self._job,
            scratch=str(self._shared.launcher.scratch),
            first_round=len(self.rounds) == 1 and not self._is_profiling,
            measures_setup=self._measures_setup and not self._is_profiling,
            loads_cold=self._loads_cold,
        )
        self._start_worker(job, self.spec.ranks)
        self.call(protocol.SetUp())
        self._loads_cold = False

    @contextlib.contextmanager
    def _unmeasured_worker(self) -> Iterator[None]:
        """Gives it a new worker, which is not set up and has no part in the times or the memory."""
        self.lift_limits()
        self._has_unmeasured_worker = True
        try:
            self._start_worker(replace(self._job, scratch=str(self._shared.launcher.scratch)))
            yield
        finally:
            self._has_unmeasured_worker = False
            self.stop()

    @property
    def sample_lock(self) -> threading.Lock:
        """Returns the lock with which another thread of the parent keeps its work out of all variants' samples."""
        return self._shared.sample_lock

    def ask_new_worker(self, request: Request[Reply]) -> Reply:
        with self._unmeasured_worker():
            return self.call(request)

    def score_examples(self, on_scored: Callable[[int, int], None], deadline: float = math.inf) -> None:
        """Has a new worker score the user's examples. `on_scored` gets how many are done, and their total.

        Raises StepFailed if they would not be the scores of the model that was timed, and OutOfTime at the deadline.
        """
        cases = {name: case.data for name, case in self.cases.items() if case.ok}
        with self._unmeasured_worker():
            assert self._worker is not None and not isinstance(self._worker, Ranks)
            self._deadline = deadline
            self._worker.report_scored_to(on_scored)
            self.call(protocol.SetUp())
            self._check_model_is_unchanged()
            self.call(protocol.ScoreExamples(self.spec.examples, cases))

    def _check_model_is_unchanged(self) -> None:
        if weight_stamps(self.settings.get("model")) != self._weight_stamps:
            raise StepFailed("failed", "the model's files have changed since it was timed")

    def call(self, request: Request[Reply]) -> Reply:
        """Raises StepFailed if the worker fails, and OutOfTime at the round's deadline."""
        assert self._worker is not None
        clock = self._shared.clock
        began = clock.monotonic()
        own_deadline = self._limits.deadline(began, self.spent.total_s)
        deadline = min(self._deadline, own_deadline)
        is_sample = isinstance(request, protocol.TakeSample | protocol.Resume)
        checkout = self._job.checkout
        try:
            with about_variant(self.position, checkout.commit if checkout else None):
                if is_sample:
                    return self._call_for_sample(request, deadline)
                return self._worker.call(request, deadline=deadline)
        except NeedsRuntime as need:
            self.interpreter = self.interpreter._replace(runtime=need.runtime)
            raise
        except OutOfTime:
            if self._deadline <= own_deadline:
                raise
            self.has_overrun = True
            which = "its first round" if len(self.rounds) == 1 else "the round"
            reason = f"{which} took over {duration(self.spent.total_s + own_deadline - began)}; raise --budget"
            raise StepFailed("timeout", reason) from None
        finally:
            self.spent.add(request, clock.monotonic() - began, is_resolving=not self.rounds)

    def _call_for_sample(self, request: Request[Reply], deadline: float) -> Reply:
        limit = self._limits.sample_limit(self.settings.timeout)
        with self.sample_lock:
            reply = self._monitor.call(request, limit, deadline, self._takes_turns)
        if self._monitor.gpu_disturbance == "spilling" and not self._takes_turns:
            self.note("it does not fit on the GPU, and the driver spills it into the host's memory, which is slow")
        return reply

    def with_circumstances(self, sample: Sample) -> RecordedSample:
        return self._monitor.with_circumstances(sample)

    def watch_interference(self) -> None:
        if self._worker and self.spec.watches_interference:
            self._monitor.watch_interference()

    def private_bytes(self) -> int:
        """Returns the memory of its first worker after setting up. That is slow to read, so it is read once."""
        if self._worker and not self._private_bytes:
            self._private_bytes = self._worker.private_bytes()
        return self._private_bytes

    def pause(self) -> None:
        if self._worker:
            self._worker.pause()

    def end_turn(self) -> None:
        """Pauses its worker if other variants are alive beside it."""
        if self._takes_turns:
            self.pause()

    def ask_to_stop(self) -> None:
        """Lets its worker begin to end, so that several can end at once."""
        if self._worker:
            self._worker.ask_to_end()

    def stop(self) -> None:
        if self._worker:
            self._worker.end()

    # The course of a round

    def begin_round(
        self, index: int, measures_setup: bool, loads_cold: bool, deadline: float, limits: TimeLimits
    ) -> None:
        if self.rounds:
            self.spent = SpentTime()
        self.recorder.begin_round(index)
        self._measures_setup = measures_setup or len(self.rounds) == 1
        self._loads_cold |= loads_cold
        self._deadline = deadline
        self._limits = limits
        self._finished_cases.clear()

    def follow(self, round_plan: Any) -> None:
        """Gives the workers of the round in progress what `Workload.plan_round` has planned for them."""
        self._job = replace(self._job, round_plan=round_plan)

    def lift_limits(self) -> None:
        self._deadline = math.inf
        self._limits = NO_LIMITS

    def join_group(self, size: int) -> None:
        """Tells it how many variants are alive together in the coming passes."""
        self._takes_turns = size > 1

    def finish_round(self) -> None:
        """Has the worker take the measurements after the last case, such as quality on the reference's outputs."""
        outputs = []
        if not self.has_finished_a_round and (name := self.spec.scored_outputs):
            runs = [self._reference, self] if self._reference else [self]
            outputs = [run.observed.outputs[name] for run in runs if name in run.observed.outputs]
        self.call(protocol.FinishRound(not self.has_finished_a_round, outputs))

    def leave_round(self) -> None:
        if not self.has_finished_a_round:
            self.stop()  # what the others measure only once may need this one's memory
        self.has_finished_a_round = True

    def begin_profiling(self) -> None:
        """Gives its later workers torch, and keeps their figures out of the measurements."""
        self.lift_limits()
        self._is_profiling = True
        self.interpreter = self.interpreter._replace(runtime="torch")
        # The profiler imports it when it starts, which takes seconds.
        self.spec = replace(self.spec, preload=[*self.spec.preload, "torch._inductor"])

    # Its notes and cases

    def note(self, text: str) -> None:
        """Records a note, and warns the user of it."""
        self.note_quietly(text)
        self.progress.warn_once(text, about=self.name)

    def note_quietly(self, text: str) -> None:
        self.observed.note(text)

    def record_case(self, name: str, samples: PassSamples, closing_values: Values) -> CaseResult:
        """Records a case that this round has finished, with the state of its GPUs."""
        case = self.cases[name]
        if self.recorder.changed_input:
            return case
        if self.workload.schedule == "turns" and len(samples.kept) < self.settings.samples:
            # Fewer calls may reach a lower peak. The earlier rounds have the true one.
            memory = {metric.name for metric in self.workload.metrics if metric.kind == "memory"}
            closing_values = {key: value for key, value in closing_values.items() if key not in memory}
        for recorded in samples.kept:
            self.longest_sample_ms = max(self.longest_sample_ms, recorded.wall_ms)
        gpu_state = combined_state([gpu.nvml for gpu in self.gpus])
        self.recorder.record_case(case, samples, closing_values, gpu_state)
        self._finished_cases.add(name)
        return case

    def skip_case(self, name: str, reason: str) -> CaseResult:
        """Passes over a case that a stream did not have in this round. It is unsupported while no round has had it."""
        case = self.cases[name]
        if not case.reached:
            case.status = "unsupported"
            case.reason = reason
        self._finished_cases.add(name)
        return case

    def fail_case(self, name: str, failure: StepFailed) -> CaseResult:
        """Gives up on a case, and keeps its samples of earlier rounds."""
        case = self.cases[name]
        case.status = failure.status
        case.reason = f"in round {len(self.rounds)}: {failure.reason}" if case.samples else failure.reason
        case.traceback = failure.traceback
        self._failed_cases.add(name)
        return case

    def _on_findings(self, findings: protocol.RunMetadata) -> None:
        for text in findings.notes:
            self.note(text)
        self.charts += findings.charts
        self.recorder.record_scores(findings.scores)
        if self._is_profiling or self._has_unmeasured_worker:
            return
        self.recorder.record_findings(findings)
        if (changed := self.recorder.changed_input) and self.has_work:
            reason = f"{changed} changed during the run, so its rounds did not measure one thing; measure it again"
            self.progress.warn(f"{self.name}: {reason}")
            for name in self.cases.keys() - self._failed_cases:
                self.fail_case(name, StepFailed("failed", reason))
