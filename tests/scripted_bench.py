"""Workers of the `custom` workload that start no process, and a clock that only they advance.

The parent's side is all real: plans, turns, stop rules, result files, MLflow and reports. Only the samples are made up,
so every time is exact and a budget of minutes passes at once. The target's file has to exist, and is never run.

    def test_it(cli, monkeypatch):
        scripted_bench.install(monkeypatch)
        cli.measure("custom", "--target", "t.py", "--set", "ms=100,150")
"""

import functools
import itertools
import math
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from benchtrack import protocol
from benchtrack.engines.libraries import describe_libraries
from benchtrack.instruments.interference.counters import InterferenceCounters
from benchtrack.measuring import lifecycle
from benchtrack.results.params import Environment
from benchtrack.results.result import OutputPart, ReturnedValue, ScoredExample, Scores
from benchtrack.results.roofline import Ceilings
from benchtrack.runner import bench, probes
from benchtrack.runner.worker_handle import OutOfTime, StepFailed
from benchtrack.spec.errors import BenchtrackError, one_line
from benchtrack.spec.settings import Settings
from benchtrack.spec.time_limits import SETUP_LIMIT_S
from benchtrack.workloads.custom.metrics import evaluated_metric
from benchtrack.workloads.session import LONGEST_REWARMED_MS

FOREVER = math.inf  # as a time: the worker hangs
START_S = 0.1  # what each worker takes to start
PROBE_MS = 10.0
LOOPED_MS = 10  # a quicker call is said to be looped


@dataclass(frozen=True)
class Moment:
    """Tells a script where its variant is."""

    round: int  # counts its workers that were set up, from 1
    call: int  # counts the calls of this case in this worker, from 0, with the warm-ups
    settings: Settings
    folder: Path  # has the code: a commit's checkout, or else the current folder


@dataclass(frozen=True)
class Call:
    """A script returns this for each call, or only its milliseconds."""

    ms: float
    mib: float = 0.0  # the case's peak is that of its largest call
    output: float = 1.0
    metrics: dict = field(default_factory=dict)  # as `evaluate` gives them; higher is better
    signs: InterferenceCounters = field(default_factory=InterferenceCounters)  # of a disturbance


def steady(at, ms=100, mib=0, output=1.0, wobble=0, jitter=0, **others):
    """The default script. `wobble` is a share of the time that alternates by round, and `jitter` by call."""
    return Call(ms * (1 - wobble * (-1) ** at.round + jitter * (-1) ** at.call), mib, output)


def instantly(at, **arguments):
    return 0


@dataclass(frozen=True)
class Answers:
    """A launcher's `answer` script returns this for all examples."""

    wrong: int = 0  # it gets this many wrong, from the first on
    ms: float = 0


class ScriptedClock:
    def __init__(self):
        self._elapsed_s = 0.0
        self._began_ms = time.time_ns() // 10**6

    def advance(self, seconds):
        self._elapsed_s += seconds

    def monotonic(self):
        return self._elapsed_s

    perf_counter = monotonic

    def epoch_ms(self):
        return self._began_ms + round(1000 * self._elapsed_s)

    def catch_up(self):
        """Moves its date forward to the real one, or a run could seem older than a commit that was made before it."""
        self._began_ms += max(time.time_ns() // 10**6 - self.epoch_ms(), 0)


class ScriptedInterference:
    has_processes = False

    def __init__(self, calls):
        self._calls = calls

    def begin(self):
        pass

    def end(self):
        return self._calls[-1].signs


class ScriptedWorker:
    def __init__(self, launcher):
        self._calls = [Call(PROBE_MS)]  # of the control probe, until a case is prepared
        self.alive = True
        self._launcher = launcher
        self._clock = launcher.clock
        self._on_findings = lambda findings: None
        self._round = 0

    def report_to(self, on_findings, progress):
        self._on_findings = on_findings

    def report_scored_to(self, on_scored):
        pass

    def call(self, request, limit=None, deadline=math.inf):
        if not self.alive:
            raise StepFailed("failed", "the worker had ended")
        self._launcher.requests.append(request)
        self._limit = limit
        self._deadline = deadline
        findings = protocol.RunMetadata()
        try:
            reply = self._answer(request, findings)
        except (StepFailed, OutOfTime, BenchtrackError):
            raise
        except Exception as error:
            raise StepFailed("failed", one_line(error)) from error
        self._on_findings(findings)
        return reply

    def _spend(self, ms):
        limit_s = self._limit.seconds if self._limit else SETUP_LIMIT_S
        left_s = max(self._deadline - self._clock.monotonic(), 0)
        self._clock.advance(min(ms / 1000, limit_s, left_s))
        if ms / 1000 <= min(limit_s, left_s):
            return
        self.kill()
        if left_s <= limit_s:
            raise OutOfTime
        cause = f" ({self._limit.cause})" if self._limit else ""
        raise StepFailed("timeout", f"a sample took more than {limit_s:g} s{cause}")

    def _ask(self, script, call=0, **case):
        folder = Path(self._job.checkout.folder) if self._job.checkout else Path.cwd()
        return script(Moment(self._round, call, self._settings, folder), **self._settings.keyed("set"), **case)

    def _answer(self, request, findings):
        match request:
            case protocol.Survey():
                return protocol.Machine("cpu", ["cpu"], 1, Environment(_libraries()))
            case protocol.Probe():
                return "cpu-1", [PROBE_MS] * request.samples
            case protocol.MeasureCeilings(_, thread_counts, seconds):
                self._spend(1000 * seconds)
                return [Ceilings(10.0 * threads, {"float32": 100.0 * threads}) for threads in thread_counts]
            case protocol.Open():
                self._settings = Settings(request.settings)
                self._job = request.job
                self._spend(1000 * START_S)
            case protocol.Resolve():
                return protocol.Resolution(_cases(self._settings.keyed("cases")))
            case protocol.SetUp():
                self._launcher.rounds[self._job.artifacts] += 1
                self._round = self._launcher.rounds[self._job.artifacts]
                self._spend(ms := self._ask(self._launcher.set_up))
                findings.metrics["build_s"] = START_S + ms / 1000
            case protocol.Prepare():
                self._case = request.data
                self._calls = []
                self._peak_calls = None  # all count
            case protocol.StartSampling():
                return protocol.Readiness(is_looped=self._calls[-1].ms < LOOPED_MS if self._calls else False)
            case protocol.Rewarm() if self._launcher.rewarms and self._calls:
                if self._calls[-1].ms < LONGEST_REWARMED_MS:
                    self._sample(None)
            case protocol.HoldPeak():
                self._peak_calls = self._peak_calls or len(self._calls)
            case protocol.TakeSample():
                return self._sample(request.case)
            case protocol.FinishCase():
                return self._finish_case(findings)
            case protocol.ScoreExamples(examples):
                answers = self._ask(self._launcher.answer)
                self._spend(answers.ms)
                scored = [ScoredExample(one.id, int(index >= answers.wrong)) for index, one in enumerate(examples)]
                findings.scores["accuracy"] = Scores("scripted", scored)
        return None

    def _sample(self, case):
        call = self._ask(self._launcher.script, len(self._calls), **self._case)
        self._calls.append(call if isinstance(call, Call) else Call(call))
        started_s = self._clock.perf_counter()
        self._spend(self._calls[-1].ms)
        return protocol.Sample(case, {"latency_ms": self._calls[-1].ms}, started_s)

    def _finish_case(self, findings):
        first = self._calls[0]
        figures = {"peak_memory_mib": max(call.mib for call in self._calls[: self._peak_calls])}
        findings.returned = [ReturnedValue("first", "a number", [OutputPart("", "float64", [first.output])])]
        if self._job.first_round:
            findings.definitions = [evaluated_metric(name, "higher") for name in first.metrics]
            figures |= first.metrics
        return figures

    def watch_interference(self):
        return ScriptedInterference(self._calls)

    def kill(self):
        self.alive = False

    end = kill

    def private_bytes(self):
        return 0

    def hide(self, secrets):
        pass

    def pause(self):
        pass

    def ask_to_end(self):
        pass


class ScriptedLauncher:
    def __init__(self, script=steady, set_up=instantly):
        self.script = script
        self.set_up = set_up
        self.answer = None  # the script that gives a variant's Answers, where a test gives the workload examples
        self.clock = ScriptedClock()
        self.rewarms = False  # whether its workers make untimed calls in turns, as real ones do
        self.requests = []  # all that its workers were asked
        self.rounds = Counter()  # by each variant's folder of artifacts
        self.scratch = Path("scratch")  # nothing is written there

    def __enter__(self):
        self.clock.catch_up()
        return self

    def __exit__(self, *error):
        pass

    def preload(self, interpreter, modules=()):
        pass

    def start(self, interpreter, device, environment=None):
        return ScriptedWorker(self)


_libraries = functools.cache(describe_libraries)


def _cases(lists):
    cases = [dict(zip(lists, values, strict=True)) for values in itertools.product(*lists.values())]
    return {"-".join(f"{key}{value}" for key, value in case.items()) or "default": case for case in cases}


def install(monkeypatch, script=steady, set_up=instantly):
    """Gives every command of this process scripted workers, writes a `t.py` if there is none, and returns the launcher.

    `script(at, **arguments)` is asked for each call, with a Moment and the values of --set and --cases. `set_up` is
    asked in the same way for the milliseconds of setting a worker up. Either can raise, as a target would.
    """
    launcher = ScriptedLauncher(script, set_up)
    monkeypatch.setattr(lifecycle, "Bench", functools.partial(bench.Bench, launcher=launcher, clock=launcher.clock))
    monkeypatch.setattr(probes, "time_python_probe", lambda samples: [PROBE_MS] * samples)
    if not Path("t.py").exists():
        Path("t.py").write_text("def build(**arguments): ...\n")
    return launcher
