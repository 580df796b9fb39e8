"""The measuring loop. It owns the processes and the device locks, and knows nothing of files or MLflow."""

import contextlib
import random
import sys
import time
import uuid
from collections.abc import Callable, Sequence
from dataclasses import replace

from benchtrack import protocol
from benchtrack.analysis.figures import summarize
from benchtrack.instruments.host import describe_host, is_surely_cpu, now_ms, usable_cores, user_name
from benchtrack.instruments.nvml import Card
from benchtrack.instruments.probe import FEW_SAMPLES, SAMPLES, time_python_probe
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.runner.device_lock import DeviceLocks
from benchtrack.runner.launcher import Interpreter, Launcher
from benchtrack.runner.progress import Progress
from benchtrack.runner.sampling import Pace
from benchtrack.runner.turns import DoNotFitTogether, Turns
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import NeedsRuntime, StepFailed
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.identity import identity, in_effect
from benchtrack.spec.plan import Plan, Variant
from benchtrack.spec.secrets import masked
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import RuntimeName, WorkerSpec, Workload

_PROBER = Interpreter(sys.executable, "torch")  # never a variant's, so that nothing of a variant can change the probe


def _is_thorough(index: int, is_lone: bool) -> bool:
    """Whether a round has the control probe and a cold load: the first three, and ever fewer of the later ones.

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
        self._machines: dict[tuple[Interpreter, str], protocol.Machine] = {}
        self._host = describe_host()
        self._begin_invocation()

    def _begin_invocation(self) -> None:
        self.runs: list[VariantRun] = []
        self.rounds_done = self._cases_done = 0
        self.pace = Pace()
        self._invocation, self._started_ms, self._origin_s = uuid.uuid4().hex, now_ms(), time.perf_counter()

    def survey(self, interpreter: Interpreter, device: str) -> protocol.Machine:
        if (interpreter, device) not in self._machines:
            worker = self._launcher.start(interpreter, "cpu" if is_surely_cpu(device) else device)
            try:
                self._machines[interpreter, device] = worker.call(protocol.Survey(device))
            except StepFailed as failure:
                if interpreter.python == sys.executable:
                    raise WorkFailed(failure.reason) from None
                raise BadInput(f"--python: {interpreter.python} cannot run a worker: {failure.reason}") from None
            finally:
                worker.kill()
        return self._machines[interpreter, device]

    def _interpreter(self, settings: Settings, runtime: RuntimeName) -> Interpreter:
        """Only torch can find a GPU and wait for it. Without torch, `auto` is the CPU."""
        asked = Interpreter(settings.python or sys.executable, runtime)
        if runtime == "torch" or is_surely_cpu(settings.device):
            return asked
        if settings.device == "auto" and "torch" not in self.survey(asked, "cpu").environment:
            return asked
        return asked._replace(runtime="torch")

    def warm_up(self, workload: Workload, variants: Sequence[Variant]) -> None:
        """Waits for the CPU, and starts its workers' imports in the background."""
        on_cpu = [variant.settings for variant in variants if is_surely_cpu(variant.settings.device)]
        self._locks.take(["cpu"] if on_cpu else [])
        for settings in on_cpu:
            spec = workload.worker(settings)
            self._launcher.preload(self._interpreter(settings, spec.runtime), spec.modules)
            if spec.runtime == "torch":
                self._launcher.preload(_PROBER)

    def add_plan(self, workload: Workload, plan: Plan) -> list[VariantRun]:
        """Begins a new invocation with the plan's variants."""
        self._begin_invocation()
        return [self.add(workload, variant) for variant in plan.variants]

    def add(self, workload: Workload, variant: Variant) -> VariantRun:
        """Finds its device, libraries, model and cases. Nothing is measured yet."""
        spec = workload.worker(variant.settings)
        interpreter = self._interpreter(variant.settings, spec.runtime)
        while True:
            run = self._new_run(workload, spec, variant, interpreter)
            try:
                resolution = run.resolve()
                break
            except NeedsRuntime:
                interpreter = run.interpreter
            except StepFailed as failure:
                raise WorkFailed(f"{variant.name}: {failure.reason}") from None
        run.spec = replace(spec, preload=[*spec.preload, *resolution.preload])
        run.context = resolution.context
        run.settings |= resolution.settings
        observed = run.observed
        observed.settings = Settings(masked(run.settings))
        observed.config = in_effect(observed.settings) | observed.config
        observed.variant_id = identity(workload, run.settings, "variant")
        observed.settings_id = identity(workload, run.settings, "variant", "case")
        for name, data in resolution.cases.items():
            run.add_case(name, data)
        for name, (status, reason) in resolution.refused.items():
            run.fail(name, StepFailed(status, reason))
        if self.runs:
            observed.method = self.runs[0].observed.method = "alternating" if workload.schedule == "alone" else "turns"
        self.runs.append(run)
        return run

    def _new_run(self, workload: Workload, spec: WorkerSpec, variant: Variant, interpreter: Interpreter) -> VariantRun:
        machine = self.survey(interpreter, variant.settings.device)
        card = Card(machine.environment.get("gpu_uuid"))
        threads = variant.settings.threads or machine.threads
        settings = Settings(variant.settings, device=machine.device, threads=threads)
        observed = RunResult(
            workload.name,
            variant.name,
            self._invocation,
            config={"threads": settings.threads},
            environment=self._host | machine.environment | card.facts(),
            full_name=variant.full_name,
            position=len(self.runs),
            reference=variant.reference,
            started_ms=self._started_ms,
            updated_ms=self._started_ms,
            user=user_name(),
            settings=settings,
            subject=workload.subject(settings),
            definitions=list(workload.metrics),
        )
        return VariantRun(workload, spec, interpreter, observed, card, self._launcher, self.progress, self._origin_s)

    def lock_devices(self) -> None:
        self._locks.take(run.observed.environment.get("gpu_uuid") or run.settings.device for run in self.runs)

    def warn(self, runs: Sequence[VariantRun], text: str) -> None:
        self.progress.warn(text)
        for run in runs:
            run.observed.note(text)

    def round(self, runs: Sequence[VariantRun], planned: int = 0, is_bound: bool = False) -> None:
        """A fresh worker for each of these. The progress counts up to `planned` rounds, which may be a mere bound."""
        self.lock_devices()
        is_thorough = self.pace.is_thorough or _is_thorough(self.rounds_done, is_lone=len(self.runs) == 1)
        for run in runs:
            run.begin_round(self.rounds_done, is_thorough)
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
            except DoNotFitTogether:
                related = [run for run in self.runs if run.observed.reference == first.reference]
                self.warn(related, "the variants do not fit in memory together, so whole processes alternate")
                for run in related:
                    run.observed.method = "alternating"
        for run in self._order.sample(group, len(group)):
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
