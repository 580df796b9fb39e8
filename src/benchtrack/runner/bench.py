"""The measuring loop. It owns the processes and the device locks, and knows nothing of files or MLflow."""

import contextlib
import itertools
import math
import random
import sys
import time
import uuid
from collections.abc import Callable, Sequence
from dataclasses import replace

from benchtrack import protocol
from benchtrack.analysis.figures import summarize
from benchtrack.instruments.environment import describe_host, is_surely_cpu, now_ms, usable_cores, user_name
from benchtrack.instruments.interference.probe import FEW_SAMPLES, SAMPLES, time_python_probe
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.runner.cards import SharedCard
from benchtrack.runner.device_lock import DeviceLocks
from benchtrack.runner.launcher import Interpreter, Launcher
from benchtrack.runner.progress import Progress
from benchtrack.runner.ranks import devices_of
from benchtrack.runner.sampling import Pace
from benchtrack.runner.surveying import Surveyor
from benchtrack.runner.turns import CannotShare, Turns
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import NeedsRuntime, StepFailed
from benchtrack.spec.errors import WorkFailed, about_variant
from benchtrack.spec.identity import identity, in_effect
from benchtrack.spec.plan import Plan, Variant
from benchtrack.spec.secrets import masked
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import WorkerSpec, Workload

_PROBER = Interpreter(sys.executable, "torch")  # never a variant's, so that nothing of a variant can change the probe


def _is_thorough(index: int, is_lone: bool) -> bool:
    """Whether a round has the control probe and a timed first pass: the first three, and ever fewer of the later ones.

    Only a comparison with a run of another time needs the probe. That is what a lone run is for, so it has more.
    """
    if is_lone:
        return index < 8 or index % 4 == 0
    return index < 3 or (index >= 8 and index.bit_count() == 1)


class Bench(contextlib.ExitStack):
    """Add variants, then call `round` until a stop rule is met. Use it in a `with` statement."""

    def __init__(self, progress: Progress, verbose: bool = False) -> None:
        super().__init__()
        self.progress = progress
        # Told of each case that ends, and with None of anything else that is worth saving.
        self.on_change: Callable[[VariantRun, CaseResult | None], None] = lambda run, case: None
        self._locks = self.enter_context(DeviceLocks(progress))
        self._launcher = self.enter_context(Launcher(verbose))
        self.surveyor = Surveyor(self._launcher)
        self._cards: dict[str, SharedCard] = {}  # by UUID
        self._host = describe_host()
        self.deadline = math.inf  # by time.monotonic; `add` and `round` raise OutOfTime there
        self._begin_invocation()

    def _begin_invocation(self) -> None:
        self.runs: list[VariantRun] = []
        self.rounds_done = self._cases_done = 0
        self.pace = Pace()
        self._invocation, self._started_ms, self._origin_s = uuid.uuid4().hex, now_ms(), time.perf_counter()

    @property
    def waited_s(self) -> float:
        """For devices that another benchtrack was using."""
        return self._locks.waited_s

    def warm_up(self, workload: Workload, variants: Sequence[Variant]) -> None:
        """Waits for the CPU, and starts its workers' imports in the background."""
        on_cpu = [variant.settings for variant in variants if is_surely_cpu(variant.settings.device)]
        self._locks.take(["cpu"] if on_cpu else [])
        for settings in on_cpu:
            spec = workload.worker(settings)
            self._launcher.preload(self.surveyor.interpreter(settings, spec.runtime), spec.modules)
            if spec.runtime == "torch":
                self._launcher.preload(_PROBER)

    def add_plan(self, workload: Workload, plan: Plan) -> list[VariantRun]:
        """Begins a new invocation with the plan's variants, once their devices are free. Resolving opens them."""
        if not plan.dry_run:
            self._locks.take([name for variant in plan.variants for name in self._locks_of(workload, variant.settings)])
        self._begin_invocation()
        for position, variant in enumerate(plan.variants):
            with about_variant(position):
                self.add(workload, variant, plan.dry_run)
        return list(self.runs)

    def _cards_of(self, machine: protocol.Machine, spec: WorkerSpec) -> list[SharedCard]:
        own = devices_of(machine.device, spec.ranks or 1)
        uuids = {name: one for name, one in machine.uuids.items() if spec.spans_devices or name in own}
        if spec.is_client:  # a card that the server uses would look disturbed by it
            return []
        for name, card_uuid in uuids.items():
            if card_uuid not in self._cards:
                self._cards[card_uuid] = SharedCard(name, card_uuid)
        return [self._cards[card_uuid] for card_uuid in uuids.values()]

    def _locks_of(self, workload: Workload, settings: Settings) -> list[str]:
        spec = workload.worker(settings)
        machine = self.surveyor.machine(self.surveyor.interpreter(settings, spec.runtime), settings.device)
        own = [card.uuid for card in self._cards_of(machine, spec)] or [machine.device]
        return ["cpu", *own] if spec.spans_devices else own

    def add(self, workload: Workload, variant: Variant, dry_run: bool = False) -> VariantRun:
        """Finds its device, libraries, model and cases. Nothing is measured yet."""
        spec = workload.worker(variant.settings)
        interpreter = self.surveyor.interpreter(variant.settings, spec.runtime)
        survey = self.surveyor.planned_machine if dry_run else self.surveyor.machine
        while True:
            run = self._new_run(workload, spec, variant, interpreter, survey(interpreter, variant.settings.device))
            run.deadline = self.deadline
            run.job = replace(variant.job, inputs=spec.inputs)
            try:
                resolution = run.resolve(dry_run)
                break
            except NeedsRuntime:
                interpreter = run.interpreter
            except StepFailed as failure:
                raise WorkFailed(f"{variant.name}: {failure.reason}") from None
        run.spec = replace(spec, preload=[*spec.preload, *resolution.preload])
        run.job = replace(run.job, resolved=resolution.resolved)
        run.context, run.least_mib = resolution.context, resolution.least_mib
        run.settings |= resolution.settings
        observed = run.observed
        observed.settings = Settings(masked(run.settings))
        applied = {key: one for key, one in in_effect(observed.settings).items() if workload.applies(key, run.settings)}
        observed.config = applied | observed.config
        secret_index = self._secret_index(run)
        observed.variant_id = identity(workload, run.settings, "variant", secret_index=secret_index)
        observed.settings_id = identity(workload, run.settings, "variant", "case", secret_index=secret_index)
        for name, data in resolution.cases.items():
            run.add_case(name, data)
        for name, (status, reason) in resolution.refused.items():
            run.fail(name, StepFailed(status, reason))
        if self.runs:
            observed.method = self.runs[0].observed.method = "alternating" if workload.schedule == "alone" else "turns"
        run.reference = self.runs[variant.reference].observed if variant.reference < len(self.runs) else None
        self.runs.append(run)
        return run

    def _secret_index(self, run: VariantRun) -> int:
        """Returns the place of its secrets among those of the variants that differ from it in nothing else."""
        alike = [other for other in (*self.runs, run) if other.observed.settings == run.observed.settings]
        return list(dict.fromkeys(repr(other.settings) for other in alike)).index(repr(run.settings))

    def _new_run(
        self,
        workload: Workload,
        spec: WorkerSpec,
        variant: Variant,
        interpreter: Interpreter,
        machine: protocol.Machine,
    ) -> VariantRun:
        cards = self._cards_of(machine, spec)
        of_the_card = cards[0].nvml.facts() if cards else {}
        threads = variant.settings.threads or machine.threads
        settings = Settings(variant.settings, device=machine.device, threads=threads)
        observed = RunResult(
            workload.name,
            variant.name,
            self._invocation,
            config={"device": "a server"} if spec.is_client else {"threads": settings.threads},
            environment={**self._host, **variant.environment, **machine.environment, **of_the_card},
            full_name=variant.full_name,
            position=len(self.runs),
            reference=variant.reference,
            started_ms=self._started_ms,
            updated_ms=self._started_ms,
            committed_ms=variant.committed_ms,
            user=user_name(),
            settings=settings,
            subject=workload.subject(settings),
            definitions=list(workload.metrics),
        )
        return VariantRun(workload, spec, interpreter, observed, cards, self._launcher, self.progress, self._origin_s)

    def lock_devices(self) -> None:
        """Those of variants that were added one by one, or whose code turned out to need torch."""
        names = ([card.uuid for card in run.cards] or [run.settings.device] for run in self.runs)
        self._locks.take(itertools.chain(*names))

    def warn(self, runs: Sequence[VariantRun], text: str) -> None:
        self.progress.warn(text)
        for run in runs:
            run.observed.note(text)

    def round(self, runs: Sequence[VariantRun], planned: int = 0, is_bound: bool = False) -> None:
        """A fresh worker for each of these. The progress counts up to `planned` rounds, which may be a mere bound.

        Without `planned` the caller shows the progress.
        """
        self.lock_devices()
        is_thorough = self.pace.is_thorough or _is_thorough(self.rounds_done, is_lone=len(self.runs) == 1)
        for run in runs:
            run.begin_round(self.rounds_done, is_thorough, self.pace.loads_cold)
            run.deadline = self.deadline
        self._cases_done, self._planned, self._is_bound = 0, planned, is_bound
        self._order = random.Random(f"{runs[0].settings.seed} {self.rounds_done}")
        if is_thorough:
            self._probe(runs)
        for reference in dict.fromkeys(run.observed.reference for run in runs):
            if group := [run for run in runs if run.observed.reference == reference and run.has_work]:
                self._run_group(group)
        self.rounds_done += 1
        self.on_change(runs[0], None)

    def _run_group(self, group: Sequence[VariantRun]) -> None:
        """Variants that share a reference."""
        first = group[0].observed
        if first.method != "alternating":
            try:
                self._take_turns(group)
                return
            except CannotShare as error:
                related = [run for run in self.runs if run.observed.reference == first.reference]
                self.warn(related, f"{error}, so whole processes alternate")
                for run in related:
                    run.observed.method = "alternating"
        order = self._order.sample(group, len(group))
        if group[0].spec.scored_outputs and not group[0].finished_a_round:  # the others need its outputs
            order.sort(key=lambda run: run is not group[0])
        for run in order:
            self._take_turns([run])

    def _take_turns(self, group: Sequence[VariantRun]) -> None:
        done, total = self.rounds_done, sum(len(run.cases) for run in self.runs)
        title = f"round {done + 1} of {self._planned}" if done < self._planned else f"round {done + 1}"
        if self._is_bound:
            title = f"until it is settled: round {done + 1} of at most {self._planned}"
        if len(group) == 1 < len(self.runs):
            title += f", {group[0].observed.name}"

        def on_progress(text: str) -> None:
            cases = done * total + min(self._cases_done, total - 1)
            if self._planned:
                self.progress.step(f"{title}: {text}", cases, max(self._planned, done + 1) * total)

        def on_case(run: VariantRun, case: CaseResult) -> None:
            self._cases_done += 1
            self.on_change(run, case)

        Turns(group, self._order, self.pace, on_progress, on_case).run_round()
        for run in group:
            while len(run.rounds) == 1 and (another := run.workload.next_case(summarize(run.observed))):
                run.add_case(*another)
                self.on_change(run, None)
                Turns([run], self._order, self.pace, on_progress, on_case).run_round()

    def _probe(self, runs: Sequence[VariantRun]) -> None:
        samples = SAMPLES if len(self.runs) == 1 else FEW_SAMPLES
        python_ms = time_python_probe(samples)
        for run in runs:
            if run.settings.device == "cpu":
                run.append(run.observed.python_probe_ms, python_ms)
        for device in dict.fromkeys(run.settings.device for run in runs if run.interpreter.runtime == "torch"):
            worker = self._launcher.start(_PROBER, device)
            try:
                kind, torch_ms = worker.call(protocol.Probe(device, usable_cores(), samples))
            except StepFailed as failure:
                self.warn(runs, f"the control probe did not run: {failure.reason}")
                continue
            finally:
                worker.kill()
            for run in runs:
                if run.settings.device == device:
                    run.append(run.observed.probe_ms, torch_ms)
                    run.observed.environment["probe"] = kind
