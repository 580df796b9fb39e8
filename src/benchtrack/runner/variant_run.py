"""One variant on the bench: its worker of the moment, and what has been observed of it."""

import math
import os
import tempfile
import time
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from benchtrack import protocol
from benchtrack.instruments.interference.counters import Interference, Signs
from benchtrack.instruments.interference.nvml import state_of
from benchtrack.instruments.runtimes.thread_pools import threadpoolctl_file
from benchtrack.protocol import Reply, Request, Values
from benchtrack.results.chart import Chart
from benchtrack.results.result import ByRound, CaseResult, Disturbed, Returned, RunResult
from benchtrack.runner.cards import SharedCard
from benchtrack.runner.launcher import Interpreter, Launcher
from benchtrack.runner.progress import Progress
from benchtrack.runner.ranks import Ranks
from benchtrack.runner.taken import Sampled, Taken
from benchtrack.runner.worker_handle import NeedsRuntime, OutOfTime, SampleLimit, StepFailed, Worker
from benchtrack.spec.errors import WorkFailed, about_variant
from benchtrack.spec.job import Job
from benchtrack.spec.secrets import masked, secrets_of
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import WorkerSpec, Workload


def _chosen_compiler_cache() -> str | None:
    """In a process that has imported torch's compiler the variable holds torch's default, which nobody chose."""
    folder = os.environ.get("TORCHINDUCTOR_CACHE_DIR", "")
    is_default = folder.startswith(os.path.abspath(os.path.join(tempfile.gettempdir(), "torchinductor_")))
    return None if is_default else folder


def _keep_if_new(kept: list[Returned], returned: Returned) -> None:
    """Two of a kind are enough to show that a function's output varies."""
    is_new = all(replace(other, call=returned.call) != returned for other in kept)
    if is_new and sum(other.call == returned.call for other in kept) < 2:
        kept.append(returned)


@dataclass(eq=False)
class VariantRun:
    workload: Workload
    spec: WorkerSpec
    interpreter: Interpreter
    observed: RunResult  # samples and facts; `analysis.figures` derives the figures
    cards: list[SharedCard]  # none on a CPU
    launcher: Launcher
    progress: Progress
    origin_s: float  # perf_counter at the run's start
    job: Job = field(default_factory=Job)  # what all its workers are told
    context: dict[str, Any] = field(default_factory=dict)
    reference: RunResult | None = None  # what has been observed of the variant that it is compared with
    least_mib: float | None = None  # of memory, where resolving could tell
    cases: dict[str, CaseResult] = field(default_factory=dict)
    charts: list[Chart] = field(default_factory=list)
    worker: Worker | Ranks | None = None
    rounds: list[int] = field(default_factory=list)  # those of the bench that it has taken part in
    finished_a_round: bool = False
    private_bytes: int = 0  # of its first worker, once it was set up
    takes_turns: bool = False  # so its worker is paused between requests
    deadline: float = math.inf  # see `Worker.deadline`
    allowance_s: float = math.inf  # for all its requests together; beyond it they time out
    _spent_s: float = 0.0
    timeout_cause: str = "--timeout"  # what has set the limit on a sample
    longest_sample_ms: float = 0.0
    is_thorough: bool = True  # in this round, so that it also measures what only some rounds need
    # Of its newest sample:
    passed_ms: float = 0.0
    signs: Signs | None = None
    card_cause: str | None = None  # of a disturbance
    _loads_cold: bool = True  # at its next set-up
    _interference: Interference | None = None
    _profiling: bool = False  # the figures of that pass are not measurements
    _failed: set[str] = field(default_factory=set)
    _done_this_round: set[str] = field(default_factory=set)
    _returned: list[Returned] = field(default_factory=list)  # with the newest answer
    _config_values: dict[str, list[Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # Only these keep the secrets, for the workers. What is observed is stored.
        self.settings = Settings(self.observed.settings)
        self.observed.settings = Settings(masked(self.settings))
        self._declared = {*self.workload.series, *(metric.name for metric in self.workload.metrics)}

    @property
    def running(self) -> bool:
        return self.worker is not None and self.worker.alive

    @property
    def has_work(self) -> bool:
        """A case that failed is not tried again: it can no longer be `ok`."""
        return len(self._failed) < len(self.cases)

    def is_due(self, case: str) -> bool:
        return case in self.cases and case not in self._failed and case not in self._done_this_round

    def begin_round(self, index: int, is_thorough: bool, loads_cold: bool) -> None:
        self.rounds.append(index)
        self._loads_cold |= loads_cold
        self.is_thorough = is_thorough or len(self.rounds) == 1
        self._done_this_round.clear()

    def add_case(self, name: str, data: Any) -> None:
        self.cases[name] = CaseResult(name, data=data)
        self.observed.cases.append(self.cases[name])

    def _launch(self, device: str, cards: Sequence[SharedCard]) -> Worker:
        if device == "cpu":
            self.launcher.preload(self.interpreter, self.spec.modules)
        # A compiler cache of its own makes the first round's compilation cold and the later ones cached.
        cache = _chosen_compiler_cache() or str(self.launcher.scratch / f"compiled-{self.observed.position}")
        worker = self.launcher.start(self.interpreter, device, {"TORCHINDUCTOR_CACHE_DIR": cache})
        for card in cards:
            card.add(worker)
        worker.secrets = secrets_of(self.settings)
        return worker

    def _start_worker(self, job: Job, ranks: int | None = None) -> None:
        device = "cpu" if job.dry_run or self.spec.is_client else self.settings.device
        if ranks:
            workers = [self._launch(device, self.cards[rank : rank + 1]) for rank in range(ranks)]
            first, rendezvous = workers[0], self.launcher.scratch / f"ranks-{uuid.uuid4().hex}"
            self.worker = Ranks(workers, self.workload, rendezvous)
        else:
            self.worker = first = self._launch(device, self.cards)
        first.on_findings, first.on_activity = self._absorb, self.progress.say
        self._interference = None
        context = {**self.spec.context, **self.context}
        spec, pools = self.spec, threadpoolctl_file()
        self.call(protocol.Open(spec.session, self.settings, context, job, pools, spec.spans_devices, spec.is_client))

    def resolve(self, dry_run: bool) -> protocol.Resolution:
        try:
            gpu_memory_mib = self.observed.environment.get("gpu_memory_mib")
            self._start_worker(replace(self.job, is_resolving=True, dry_run=dry_run, gpu_memory_mib=gpu_memory_mib))
            return self.call(protocol.Resolve())
        finally:
            self.stop()

    def ask_afterwards(self, request: Request[Reply]) -> Reply:
        """In a worker of its own, which is not set up and has no part in the figures."""
        self.deadline = self.allowance_s = math.inf
        try:
            self._start_worker(replace(self.job, scratch=str(self.launcher.scratch)))
            return self.call(request)
        finally:
            self.stop()

    def set_up(self) -> None:
        job = replace(
            self.job,
            scratch=str(self.launcher.scratch),
            first_round=len(self.rounds) == 1 and not self._profiling,
            measures_setup=self.is_thorough and not self._profiling,
            loads_cold=self._loads_cold,
        )
        self._start_worker(job, self.spec.ranks)
        self.call(protocol.SetUp())
        self._loads_cold = False

    def finish_round(self) -> None:
        name = None if self.finished_a_round else self.spec.scored_outputs
        runs = filter(None, (self.reference, self.observed))
        outputs = [run.outputs[name] for run in runs if name in run.outputs]
        self.call(protocol.FinishRound(not self.finished_a_round, outputs))

    def forget_set_up(self) -> None:
        """Of this round, when it starts again."""
        for rounds in self.observed.samples.values():
            del rounds[self.rounds[-1] :]

    def forget_rounds_before(self, index: int) -> None:
        """What is measured only once, such as quality, stays."""
        of_runs = [*self.observed.samples.values()]
        for case in self.cases.values():
            of_runs += [*case.samples.values(), *case.signs.values(), case.started_s, case.warmups]
            case.disturbed = [one for one in case.disturbed if one.round >= index]
        for rounds in (rounds for rounds in of_runs if any(rounds[index:])):
            rounds[:index] = [[] for _ in range(index)]
        self.rounds = [one for one in self.rounds if one >= index]
        self.observed.rounds = len(self.rounds)

    def call(self, request: Request[Reply]) -> Reply:
        assert self.worker is not None
        began = time.monotonic()
        self.worker.deadline = min(self.deadline, began + self.allowance_s - self._spent_s)
        try:
            is_sample = isinstance(request, protocol.TakeSample | protocol.Resume)
            with about_variant(self.observed.position):
                return self._sample(self.worker, request) if is_sample else self.worker.call(request)
        except NeedsRuntime as need:
            self.interpreter = self.interpreter._replace(runtime=need.runtime)
            raise
        except OutOfTime:
            if self.worker.deadline == self.deadline:
                raise
            raise StepFailed("timeout", f"its first round took over {self.allowance_s:.0f} s; raise --budget") from None
        finally:
            self._spent_s += time.monotonic() - began

    def watch_interference(self) -> None:
        """After the warm-up, when the processes of its work have started."""
        if self.worker:
            self._interference = Interference(*self.worker.pids)

    def _sample(self, worker: Worker | Ranks, request: Request[Reply]) -> Reply:
        """A sample, or its next part."""
        if isinstance(request, protocol.TakeSample):
            self.passed_ms, self.signs, self.card_cause = 0.0, Signs(), None
        if self._interference:
            self._interference.begin()
        began = time.monotonic()
        reply = worker.call(request, SampleLimit(self.settings.timeout, self.timeout_cause))
        self.passed_ms += 1000 * (time.monotonic() - began)
        # A loader that worked on while the signs are read would make the next sample look quicker.
        if self.takes_turns or (self._interference and self._interference.has_processes):
            worker.pause()
        signs = self._interference.end() if self._interference else None
        self.signs = self.signs + signs if self.signs and signs else None
        self.card_cause = self.card_cause or next(filter(None, (card.disturbance() for card in self.cards)), None)
        if self.card_cause == "spilling" and not self.takes_turns:
            self.note("it does not fit on the card, and the driver spills it into the host's memory, which is slow")
        return reply

    def pause(self) -> None:
        if self.worker:
            self.worker.pause()

    def stop(self) -> None:
        if self.worker:
            self.worker.end()

    def begin_profiling(self) -> None:
        self._profiling, self.interpreter = True, self.interpreter._replace(runtime="torch")
        # The profiler imports it when it starts, which takes seconds.
        self.spec = replace(self.spec, preload=[*self.spec.preload, "torch._inductor"])

    def note(self, text: str) -> None:
        self.observed.note(text)
        self.progress.warn_once(text, about=self.observed.name)

    def _absorb(self, findings: protocol.Findings) -> None:
        observed = self.observed
        for text in findings.notes:
            self.note(text)
        self.charts += findings.charts
        if self._profiling:
            return
        self._returned = findings.returned
        for metric in findings.definitions:
            if metric.name not in self._declared:
                self._declared.add(metric.name)
                observed.definitions.append(metric)
        observed.pinned |= findings.pinned
        observed.environment |= findings.environment
        for key, value in findings.config.items():
            seen = self._config_values.setdefault(key, [])
            if value not in seen:
                seen.append(value)
            observed.config[key] = value if len(seen) == 1 else " / ".join(map(str, seen))
            if len(seen) > 1 and key in observed.pinned:
                self.note("its code changed during the run, so the rounds did not all measure the same thing")
        if "threads" in observed.config:
            observed.environment["threads"] = observed.config["threads"]
        observed.sources = findings.sources | observed.sources
        for name, output in findings.outputs.items():
            if observed.outputs.setdefault(name, output) != output:
                self.note(f"the rounds gave different {name}, so they did not all do the same work")
        self._keep(observed.samples, {name: value for name, value in findings.metrics.items() if value is not None})

    def append(self, rounds: ByRound, values: Sequence[float]) -> None:
        """To the round in progress."""
        index = self.rounds[-1] if self.rounds else 0
        rounds += [[] for _ in range(index + 1 - len(rounds))]
        rounds[index] += values

    def _keep(self, samples: dict[str, ByRound], values: Values) -> None:
        for name, value in values.items():
            if name not in self._declared:
                raise WorkFailed(f"the workload {self.workload.name} gave {name!r}, a metric that it does not declare")
            self.append(samples.setdefault(name, []), value if isinstance(value, Sequence) else [value])

    def _started_s(self, taken: Taken) -> float:
        return round(taken.sample.started_s - self.origin_s, 6)

    def _record_circumstances(self, case: CaseResult, sampled: Sampled) -> None:
        if sampled.warmups is not None:
            self.append(case.warmups, [sampled.warmups])
        if all(taken.signs for taken in sampled.kept):
            for sign in ("run_queue_ms", "steal_ms", "major_faults"):
                values = [round(getattr(taken.signs, sign), 1) for taken in sampled.kept]
                self.append(case.signs.setdefault(sign, []), values)
        for is_repeated, some in ((False, sampled.kept), (True, sampled.repeated)):
            for taken in (taken for taken in some if taken.cause):
                own: dict[str, Any] = dict(taken.sample.values) if is_repeated else {}
                case.disturbed.append(
                    Disturbed(self.rounds[-1], self._started_s(taken), str(taken.cause), is_repeated, own)
                )

    def record(self, name: str, sampled: Sampled, closing: Values) -> CaseResult:
        case = self.cases[name]
        if self.workload.schedule == "turns" and len(sampled.kept) < self.settings.samples:
            # Fewer calls may reach a lower peak. The earlier rounds have it.
            of_memory = {metric.name for metric in self.workload.metrics if metric.kind == "memory"}
            closing = {key: value for key, value in closing.items() if key not in of_memory}
        for values in (
            *(taken.sample.values for taken in sampled.kept),
            closing,
            state_of([card.nvml for card in self.cards]),
        ):
            self._keep(case.samples, values)
        self.append(case.started_s, list(map(self._started_s, sampled.kept)))
        self._record_circumstances(case, sampled)
        for returned in self._returned:
            _keep_if_new(case.returned, returned)
        self.longest_sample_ms = max([self.longest_sample_ms, *(taken.passed_ms for taken in sampled.kept)])
        case.status, case.reason = "ok", None
        self.observed.rounds = len(self.rounds)
        self._done_this_round.add(name)
        return case

    def skip(self, name: str, reason: str) -> CaseResult:
        """A case that a stream did not have in this round. It is unsupported while no round has had it."""
        if not (case := self.cases[name]).reached:
            case.status, case.reason = "unsupported", reason
        self._done_this_round.add(name)
        return case

    def fail(self, name: str, failure: StepFailed) -> CaseResult:
        """The samples of earlier rounds stay."""
        case = self.cases[name]
        where = f"in round {len(self.rounds)}: " if case.samples else ""
        case.status, case.reason, case.traceback = failure.status, where + failure.reason, failure.traceback
        self._failed.add(name)
        return case
