"""Runs `serve` against simulated servers, on a virtual clock. All but the processes and HTTP is the real code."""

import heapq
import math
import random
from dataclasses import dataclass, field
from types import SimpleNamespace

from benchtrack.analysis.answer import analyze
from benchtrack.engines.load import Load, RequestRecord
from benchtrack.results.result import CaseResult, Invocation, RunResult, Sampling
from benchtrack.runner.bench import RoundTiming
from benchtrack.runner.progress import Progress
from benchtrack.runner.recorder import PassSamples, RecordedSample, Recorder
from benchtrack.runner.stop_rules import stop_rule_for
from benchtrack.spec.errors import WorkFailed
from benchtrack.spec.gate import NO_GATE
from benchtrack.spec.plan import make_plan
from benchtrack.workloads.serve import WORKLOAD
from benchtrack.workloads.serve.objective import Objective
from benchtrack.workloads.serve.options import ServeSettings, case_names
from benchtrack.workloads.serve.prober import Prober
from benchtrack.workloads.serve.ramp import run_ramp
from benchtrack.workloads.serve.rounds import ServeRound

NEW_TOKENS = 4


@dataclass
class SimulatedServer:
    """It serves `slots` requests at once, and the others in the order of their arrival."""

    slots: int = 4
    first_ms: float = 16
    token_ms: float = 8
    queue_limit: float = math.inf  # it refuses a request while this many wait
    fails_after: float = math.inf  # requests; it then fails all
    failing_share: float = 0.0  # of the requests, whatever the load
    client_lag_ms: float = 0.0
    requests: int = 0
    seconds: float = 0.0
    loads: list = field(default_factory=list)  # ("open", due times) or ("closed", concurrency), in order
    _draws: random.Random = field(default_factory=lambda: random.Random(0))

    @property
    def service_ms(self):
        return self.first_ms + (NEW_TOKENS - 1) * self.token_ms

    def _serve(self, due_ms, free_ms, ends_ms):
        self.requests += 1
        while ends_ms and ends_ms[0] <= due_ms:
            heapq.heappop(ends_ms)
        if self.requests > self.fails_after or self._draws.random() < self.failing_share:
            return RequestRecord(due_ms, due_ms, due_ms + 1, "failed", error="the server answered 500")
        if len(ends_ms) >= self.slots + self.queue_limit:
            return RequestRecord(due_ms, due_ms, due_ms + 1, "refused", error="the server answered 503")
        start_ms = max(due_ms + self.client_lag_ms, free_ms[0])
        end_ms = start_ms + self.service_ms
        heapq.heapreplace(free_ms, end_ms)
        heapq.heappush(ends_ms, end_ms)
        times = (start_ms + self.first_ms, end_ms)
        return RequestRecord(due_ms, due_ms, end_ms, "ok", *times, 128, NEW_TOKENS, decoded_tokens=NEW_TOKENS - 1)

    def _load(self, records, stop):
        duration_ms = max(record.ended_ms for record in records)
        self.seconds += duration_ms / 1000
        return Load(records, duration_ms, stop, 0, [self.client_lag_ms], [0.0])

    def open_loop(self, due_ms, should_stop):
        self.loads.append(("open", list(due_ms)))
        free_ms, ends_ms, records = [0.0] * self.slots, [], []
        for due in due_ms:
            records.append(record := self._serve(due, free_ms, ends_ms))
            if record.outcome != "ok" and sum(one.outcome != "ok" for one in records[-40:]) >= 20:
                return self._load(records, "errors")
            if should_stop and should_stop(record):
                return self._load(records, "asked")
        return self._load(records, None)

    def closed_loop(self, concurrency, requests):
        self.loads.append(("closed", concurrency))
        free_ms, ends_ms, records = [0.0] * self.slots, [], []
        lanes_ms = [0.0] * concurrency
        for _ in range(requests):
            records.append(record := self._serve(lanes_ms[0], free_ms, ends_ms))
            heapq.heapreplace(lanes_ms, record.ended_ms)
            if record.outcome != "ok" and sum(one.outcome != "ok" for one in records[-20:]) >= 10:
                return self._load(records, "errors")
        return self._load(records, None)

    def rest(self):
        self.seconds += 1


def plan_for(servers, **options):
    urls = [f"http://server{number}/v1" for number in range(len(servers))]
    return make_plan(WORKLOAD, {"model": urls, "max_new_tokens": NEW_TOKENS, **options})


def _resolve(server, variant, position, invocation):
    settings = ServeSettings(variant.settings)
    ramp = None if settings.rates else run_ramp(Prober(server, Objective.of(settings), "ramp"))
    run = RunResult("serve", variant.name, Invocation(invocation), position=position, settings=settings)
    run.cases = [CaseResult(name, data=ramp) for name in case_names(settings)]
    run.definitions = list(WORKLOAD.metrics)
    run.state = "finished"
    return run


def _measure_round(server, run, recorder, round_plan):
    settings = run.settings
    prober = Prober(server, Objective.of(settings), f"{settings.seed} {round_plan.index}")
    one_round = ServeRound(prober, round_plan, NEW_TOKENS, settings.price_per_hour)
    samples = PassSamples([RecordedSample(sample, 0, None) for sample in one_round.samples()])
    for case in run.cases:
        if failure := one_round.failures.get(case.name):
            case.status, case.reason = "failed", str(failure)
        elif case.ok or not case.reached:
            figures = {name: value for name, value in one_round.figures_of(case.name).items() if value is not None}
            recorder.record_case(case, samples.of_case(case.name), figures, {})


def simulate(*servers, gate=NO_GATE, **options):
    """Returns the answer of `benchtrack run serve`. Where all of a variant's cases would fail, it raises WorkFailed."""
    plan = plan_for(servers, **options)
    invocation = repr(options)
    runs = [_resolve(server, plan.variants[index], index, invocation) for index, server in enumerate(servers)]
    for run in runs:
        run.sampling = Sampling("turns", adaptive=list(plan.adaptive), budget_s=plan.budget)
    recorders = [Recorder(WORKLOAD, run, 0, run.note) for run in runs]
    clock = SimpleNamespace(monotonic=lambda: sum(server.seconds for server in servers))
    working = [SimpleNamespace(workload=WORKLOAD, has_work=True)]
    timings = [RoundTiming(0, 0, False)]
    bench = SimpleNamespace(runs=working, clock=clock, rounds_done=0, timings=timings, progress=Progress())
    for index, next_round in enumerate(stop_rule_for(bench, plan).rounds()):
        bench.rounds_done += 1
        round_plans = WORKLOAD.plan_round(runs, index, next_round.seconds)
        for server, run, recorder, round_plan in zip(servers, runs, recorders, round_plans, strict=True):
            recorder.begin_round(index)
            _measure_round(server, run, recorder, round_plan)
    if failed := [run for run in runs if not run.measured]:
        raise WorkFailed(failed[0].cases[0].reason)
    return analyze(runs, gate)
