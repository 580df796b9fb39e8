"""The bench measures rounds. It owns the processes and the device locks, and knows nothing of files or MLflow."""

import contextlib
import functools
import math
import random
import uuid
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from benchtrack import protocol
from benchtrack.analysis.figures import summarize
from benchtrack.instruments.environment import describe_host, is_surely_cpu, user_name
from benchtrack.instruments.interference.probe import PROBED_ROUNDS
from benchtrack.results.params import Config, Environment
from benchtrack.results.result import CaseResult, Identity, Invocation, Origin, RunResult
from benchtrack.results.roofline import Ceilings
from benchtrack.runner.ceilings import CeilingMeter, meter_of_series
from benchtrack.runner.devices import DeviceDiscovery, DeviceLocks, SharedGpu
from benchtrack.runner.groups import alive_together, let_alternate
from benchtrack.runner.launcher import Interpreter, Launcher, SystemClock
from benchtrack.runner.probes import OWN_TORCH, is_probed_round, record_torch_probes, time_probes
from benchtrack.runner.profiling import ProfilerRound, run_profiler_round
from benchtrack.runner.progress import Progress, TimeLeft
from benchtrack.runner.ranks import devices_of
from benchtrack.runner.sampling import SamplingHistory, SamplingPolicy
from benchtrack.runner.scoring import ScoringRound, run_scoring_round
from benchtrack.runner.time_limits import NO_LIMITS, TimeLimits
from benchtrack.runner.turns import CannotShare, RoundContext, Turns
from benchtrack.runner.variant_run import RunContext, VariantRun
from benchtrack.runner.worker_handle import NeedsRuntime, OutOfTime, StepFailed, Worker
from benchtrack.spec.errors import WorkFailed, about_variant
from benchtrack.spec.plan import Plan, Variant
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import WorkerSpec, Workload


@dataclass(frozen=True)
class Round:
    """In a round each of these variants gets a fresh worker, which samples all its cases."""

    runs: Sequence[VariantRun]
    policy: SamplingPolicy = field(default_factory=SamplingPolicy)
    deadline: float = math.inf  # by the bench's clock; the round is cut short there
    limits: Mapping[VariantRun, TimeLimits] = field(default_factory=dict)
    expected_rounds: int | None = None  # for the progress bar; None if the stop rule shows the progress itself
    may_end_sooner: bool = False  # if so, `expected_rounds` is only an upper bound
    left: TimeLeft | None = None  # for it and all later rounds, when it begins
    seconds: float | None = None  # how long it should take, for a workload that sizes its rounds


@dataclass(frozen=True)
class RoundTiming:
    total_s: float
    sampling_s: float  # the part that grows with the number of samples
    hit_deadline: bool


class StopRule(Protocol):
    """A stop rule decides which variants the next round measures, and when there is no next round."""

    def rounds(self) -> Generator[Round | ProfilerRound | ScoringRound, None, None]:
        """Yields one round at a time. When it is resumed, the bench has measured that round."""


class ResultSink(Protocol):
    """The bench hands its observations to a sink as they come in."""

    def artifact_folder(self, run: RunResult) -> Path: ...

    def follow(self, runs: Sequence[RunResult]) -> None:
        """Makes these the runs that are saved."""

    def save(self) -> None: ...

    def save_case(self, run: RunResult, case: CaseResult) -> None: ...


class Bench(contextlib.ExitStack):
    """The bench measures variants. Use it in a `with` statement: add variants, and then `run` a stop rule.

    Others read its public attributes, and change them only through its methods.
    """

    def __init__(
        self,
        progress: Progress,
        verbose: bool = False,
        launcher: Launcher | None = None,
        clock: SystemClock | None = None,
    ) -> None:
        """Tests can give a `launcher` whose workers are scripted, together with the `clock` that those advance."""
        super().__init__()
        self.progress = progress
        self.clock = clock or SystemClock()
        self._opened_at = self.clock.monotonic()
        self._locks = self.enter_context(DeviceLocks(progress))
        self._launcher = self.enter_context(launcher or Launcher(verbose))
        self._discovery = DeviceDiscovery(self._launcher)
        self._gpus: dict[str, SharedGpu] = {}  # by UUID
        self._host = describe_host()
        self._ceilings = CeilingMeter()
        self._begin_invocation()

    def _begin_invocation(self) -> None:
        self.runs: Sequence[VariantRun] = ()
        self.timings: Sequence[RoundTiming] = ()  # one for each round so far
        self._sink: ResultSink | None = None
        self._history = SamplingHistory()
        self._cases_done = 0  # the count is for the round in progress
        self._round_began = self.clock.monotonic()
        self._invocation = uuid.uuid4().hex
        self._started_ms = self.clock.epoch_ms()
        self._run_context = RunContext(self._launcher, self.clock, self.progress, self.clock.perf_counter())

    @property
    def rounds_done(self) -> int:
        return len(self.timings)

    @property
    def began_at(self) -> float:
        """Returns when the bench was opened, by its clock, plus the time that it has waited for devices."""
        return self._opened_at + self._locks.waited_s

    def discover_devices(self, device: str) -> protocol.Machine:
        """Returns what benchtrack's own interpreter finds for this device."""
        return self._discovery.machine(OWN_TORCH, device)

    def measure_ceilings(self, machine: protocol.Machine) -> Ceilings | str:
        """Returns the ceilings of that machine's device at its default threads, or why there are none."""
        self._locks.take([machine.uuids.get(machine.device, machine.device)])
        worker = self._launcher.start(OWN_TORCH, machine.device)
        try:
            return self._ceilings.measure(machine.device, machine.threads, worker, self.clock)
        finally:
            worker.kill()

    def redirect_progress(self, progress: Progress) -> None:
        """Reports the progress of the coming invocations to another `Progress`."""
        self.progress = progress

    def warn(self, runs: Sequence[VariantRun], text: str) -> None:
        """Warns the user once, and records the text as a note of each of these runs."""
        self.progress.warn(text)
        for run in runs:
            run.note_quietly(text)

    # The variants

    def preload(self, workload: Workload, variants: Sequence[Variant]) -> None:
        """Waits for the CPU, and starts its workers' imports in the background."""
        on_cpu = [variant.settings for variant in variants if is_surely_cpu(variant.settings.device)]
        if on_cpu:
            self._locks.take(["cpu"])
        self._ceilings.expect(settings.threads for settings in on_cpu if settings.threads)
        for settings in on_cpu:
            spec = workload.worker(settings)
            self._launcher.preload(self._discovery.interpreter(settings, spec.runtime), spec.modules)
            if spec.runtime == "torch":
                self._launcher.preload(OWN_TORCH)

    def add_plan(self, workload: Workload, plan: Plan) -> list[VariantRun]:
        """Begins a new invocation with the plan's variants. It waits for their devices, since resolving opens them."""
        if not plan.dry_run:
            self._locks.take([name for one in plan.variants for name in self._lock_names(workload, one.settings)])
        self._begin_invocation()
        if series := plan.suite or plan.bisection:
            self._ceilings = meter_of_series(series.id)
        for position, variant in enumerate(plan.variants):
            with about_variant(position):
                self.add(workload, variant, plan.dry_run)
        return list(self.runs)

    def add(
        self, workload: Workload, variant: Variant, dry_run: bool = False, deadline: float = math.inf
    ) -> VariantRun:
        """Finds a variant's device, libraries, model and cases. Raises OutOfTime at the deadline."""
        run = self._resolve(workload, variant, dry_run, deadline)
        run.identify(self.runs)
        if len(self.runs) == 1:  # a lone run has no method of comparison, and now it needs one
            self.reset_method(self.runs)
        if self.runs:
            self.reset_method([run])
        self._set_runs([*self.runs, run])
        return run

    def start_over(self, run: VariantRun, deadline: float) -> VariantRun:
        """Puts the variant in its place anew, without what was observed of it. It raises as `add` does."""
        fresh = self._resolve(run.workload, run.variant, False, deadline)
        fresh.observed.position = run.position
        fresh.identify(self.runs[: run.position])
        self.reset_method([fresh])
        self._set_runs([fresh if other is run else other for other in self.runs])
        self._save()
        return fresh

    def withdraw(self, runs: Sequence[VariantRun]) -> None:
        """Forgets variants, which must be the last that were added."""
        self._set_runs([run for run in self.runs if run not in runs])

    def reset_method(self, runs: Sequence[VariantRun]) -> None:
        """Lets these variants take turns from now on, where their workload allows that."""
        for run in runs:
            run.recorder.record_method("alternating" if run.workload.schedule == "alone" else "turns")

    def save_to(self, sink: ResultSink) -> None:
        """Hands this invocation's results to the sink from now on."""
        self._sink = sink
        self._set_runs(self.runs)

    def _set_runs(self, runs: Sequence[VariantRun]) -> None:
        self.runs = tuple(runs)
        if self._sink:
            for run in runs:
                run.write_artifacts_to(self._sink.artifact_folder(run.observed))
            self._sink.follow([run.observed for run in runs])

    def _resolve(self, workload: Workload, variant: Variant, dry_run: bool, deadline: float) -> VariantRun:
        spec = workload.worker(variant.settings)
        interpreter = self._discovery.interpreter(variant.settings, spec.runtime)
        discover = self._discovery.machine_for_dry_run if dry_run else self._discovery.machine
        while True:
            run = self._new_run(workload, spec, variant, interpreter, discover(interpreter, variant.settings.device))
            try:
                run.resolve(dry_run, deadline)
                return run
            except NeedsRuntime:
                interpreter = run.interpreter
            except StepFailed as failure:
                raise WorkFailed(failure.reason, about=variant.name) from None

    def _new_run(
        self,
        workload: Workload,
        spec: WorkerSpec,
        variant: Variant,
        interpreter: Interpreter,
        machine: protocol.Machine,
    ) -> VariantRun:
        gpus = self._gpus_of(machine, spec)
        gpu_facts = gpus[0].nvml.facts() if gpus else {}
        threads = variant.settings.threads or machine.threads
        settings = Settings(variant.settings, device=machine.device, threads=threads)
        observed = RunResult(
            workload.name,
            variant.name,
            Invocation(self._invocation),
            config=Config(device="a server") if spec.is_client else Config(threads=settings.threads),
            environment=Environment({**self._host, **variant.environment, **machine.environment, **gpu_facts}),
            full_name=variant.full_name,
            position=len(self.runs),
            reference=variant.reference,
            started_ms=self._started_ms,
            updated_ms=self._started_ms,
            origin=Origin(user=user_name(), committed_ms=variant.committed_ms),
            settings=settings,
            identity=Identity(subject=workload.subject(settings)),
            definitions=list(workload.metrics),
        )
        reference = self.runs[variant.reference] if variant.reference < len(self.runs) else None
        return VariantRun(workload, variant, spec, interpreter, observed, gpus, self._run_context, reference)

    # The devices

    def _gpus_of(self, machine: protocol.Machine, spec: WorkerSpec) -> list[SharedGpu]:
        if spec.is_client:  # a GPU that the server uses would look disturbed by it
            return []
        own = devices_of(machine.device, spec.ranks or 1)
        gpus = []
        for name, gpu_uuid in machine.uuids.items():
            if spec.spans_devices or name in own:
                if gpu_uuid not in self._gpus:
                    self._gpus[gpu_uuid] = SharedGpu(name, gpu_uuid)
                gpus.append(self._gpus[gpu_uuid])
        return gpus

    def _lock_names(self, workload: Workload, settings: Settings) -> list[str]:
        spec = workload.worker(settings)
        machine = self._discovery.machine(self._discovery.interpreter(settings, spec.runtime), settings.device)
        names = [gpu.uuid for gpu in self._gpus_of(machine, spec)] or [machine.device]
        return ["cpu", *names] if spec.spans_devices else names

    def lock_devices(self) -> None:
        """Locks every variant's devices. `add_plan` misses those of later variants, and of code that needs torch."""
        names = []
        for run in self.runs:
            names += [gpu.uuid for gpu in run.gpus] or [run.settings.device]
        self._locks.take(names)

    # The rounds

    def run(self, stop_rule: StopRule) -> None:
        """Measures rounds until the stop rule gives no more. This is the loop of every command that measures."""
        with contextlib.closing(stop_rule.rounds()) as rounds:
            for next_round in rounds:
                if isinstance(next_round, ProfilerRound):
                    run_profiler_round(next_round, self.clock)
                elif isinstance(next_round, ScoringRound):
                    run_scoring_round(next_round, self.clock)
                    self._save()
                else:
                    self.round(next_round)

    def round(self, next_round: Round) -> None:
        """Measures one round, and adds its timing to `timings`."""
        self._round_began = self.clock.monotonic()
        sampled_before_s = self._history.timed_s
        ceilings_before_s = self._ceilings.spent_s
        hit_deadline = False
        self.lock_devices()
        try:
            self._measure(next_round)
        except OutOfTime:
            hit_deadline = True  # the round counts all the same, so that no later round adds samples to it
        self._ceilings.record(next_round.runs, self.warn)  # the round has shown how many threads each really has
        self._save()
        # The stop rules expect later rounds to take as long, and those measure no ceilings.
        total_s = self.clock.monotonic() - self._round_began - (self._ceilings.spent_s - ceilings_before_s)
        timing = RoundTiming(total_s, self._history.timed_s - sampled_before_s, hit_deadline)
        self.timings = (*self.timings, timing)

    def _save(self) -> None:
        if self._sink:
            self._sink.save()

    def _on_case_ended(self, run: VariantRun, case: CaseResult) -> None:
        self._cases_done += 1
        if self._sink:
            self._sink.save_case(run.observed, case)

    def _measure(self, this_round: Round) -> None:
        runs = this_round.runs
        policy = this_round.policy
        is_lone_run = len(self.runs) == 1
        is_probed = policy.always_measures_setup or is_probed_round(self.rounds_done, is_lone_run)
        for run in runs:
            limits = this_round.limits.get(run, NO_LIMITS)
            run.begin_round(self.rounds_done, is_probed, policy.always_loads_cold, this_round.deadline, limits)
        if working := [run for run in runs if run.has_work]:
            observed = [run.observed for run in working]
            round_plans = working[0].workload.plan_round(observed, self.rounds_done, this_round.seconds)
            for run, round_plan in zip(working, round_plans, strict=True):
                run.follow(round_plan)

        def measure_ceilings(device: str, worker: Worker) -> None:
            self._ceilings.measure_for(runs, device, worker, self.clock)

        probes = {}
        if is_probed or self.rounds_done < PROBED_ROUNDS or self._ceilings.is_due(runs):
            warn = functools.partial(self.warn, runs)
            probes = time_probes(runs, is_lone_run, self._run_context, warn, after_probe=measure_ceilings)
        self._ceilings.record(runs, self.warn)
        self._cases_done = 0
        order = random.Random(f"{runs[0].settings.seed} {self.rounds_done}")
        context = RoundContext(order, policy, self._history, self.clock, self._on_case_ended)
        for group in alive_together(runs, order):
            try:
                self._take_turns(group, this_round, context)
            except CannotShare as error:
                related = [run for run in self.runs if run.observed.reference == group[0].observed.reference]
                self.warn(related, f"{error}, so whole processes alternate")
                let_alternate(related)
        record_torch_probes(runs, probes)

    def _take_turns(self, group: Sequence[VariantRun], this_round: Round, context: RoundContext) -> None:
        def on_progress(activity: str) -> None:
            self._show_progress(this_round, group, activity)

        Turns(group, context, on_progress).run()
        for run in group:
            # In a variant's first round its workload may search for cases, such as the largest batch that fits.
            while len(run.rounds) == 1 and (another := run.workload.next_case(summarize(run.observed))):
                run.add_case(*another)
                self._save()
                Turns([run], context, on_progress).run()

    def _show_progress(self, this_round: Round, group: Sequence[VariantRun], activity: str) -> None:
        if (expected := this_round.expected_rounds) is None:
            return
        number = self.rounds_done + 1
        if this_round.may_end_sooner:
            title = f"until it is settled: round {number} of at most {expected}"
        elif number <= expected:
            title = f"round {number} of {expected}"
        else:
            title = f"round {number}"
        if len(group) == 1 < len(self.runs):
            title += f", {group[0].name}"
        cases_per_round = sum(len(run.cases) for run in self.runs)
        cases_done = self.rounds_done * cases_per_round + min(self._cases_done, cases_per_round - 1)
        left = this_round.left
        if left and self.timings:  # a round that overruns does not shorten the later ones
            left = left.after(min(self.clock.monotonic() - self._round_began, self.timings[-1].total_s))
        self.progress.step(f"{title}: {activity}", cases_done, max(expected, number) * cases_per_round, left)
