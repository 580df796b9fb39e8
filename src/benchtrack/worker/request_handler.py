"""This module carries out the parent's requests in a worker."""

import contextlib
import gc
import importlib
import math
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchtrack import protocol
from benchtrack.instruments.interference import probe
from benchtrack.instruments.memory import host_memory
from benchtrack.instruments.runtimes import library_warnings
from benchtrack.instruments.runtimes.base import Runtime, UnopenedRuntime
from benchtrack.instruments.runtimes.compilation import CompileWatch
from benchtrack.instruments.runtimes.looping import loop_policy
from benchtrack.instruments.runtimes.thread_pools import ThreadPools
from benchtrack.protocol import ClockState, Machine, RunMetadata, Sample, Values
from benchtrack.results.params import Config, Environment
from benchtrack.results.result import Profile
from benchtrack.spec import secrets
from benchtrack.spec.errors import BadInput, Unsupported, WorkFailed, one_line
from benchtrack.spec.exported import Exported
from benchtrack.spec.job import Job
from benchtrack.spec.metric import FREED_MEMORY, PEAK_MEMORY
from benchtrack.spec.settings import Settings
from benchtrack.spec.values import MIB
from benchtrack.spec.workload import RuntimeName
from benchtrack.workloads.session import Session

_EMULATED_BFLOAT16 = "this GPU only emulates bfloat16, slowly, and torch.compile leaves such work alone; use float16"


def _finite(figures: Mapping[str, Any]) -> dict[str, Any]:
    """Leaves out the figures that are None, infinite or NaN, since those were not measured."""
    measured = {name: value for name, value in figures.items() if value is not None}
    return {name: value for name, value in measured.items() if isinstance(value, list) or math.isfinite(value)}


def _protect_linked_data(job: Job) -> None:
    if job.checkout and job.checkout.read_only_method:
        writable = [folder for folder in (job.scratch, job.artifacts) if folder]
        for folder in writable:
            Path(folder).mkdir(parents=True, exist_ok=True)
        job.checkout.protect_linked_data(writable)


class RequestHandler:
    """The handler holds a worker's session, and calls the step that each request asks for."""

    def __init__(
        self, runtime: RuntimeName, tell_parent: Callable[[object], None], hand_over: Callable[[], None]
    ) -> None:
        self._runtime = runtime
        self._tell_parent = tell_parent
        self._hand_over = hand_over
        self._is_client = False
        self._last_sample_ms = math.inf
        self._session = Session({}, {}, Runtime(), self._untimed, Job())  # a placeholder until a session is opened
        self._compiling = CompileWatch(tell_parent)

    def handle(self, request: protocol.Request[Any]) -> object:
        """Carries out a request, and returns its reply."""
        session = self._session
        match request:
            case protocol.Survey(device):
                from benchtrack.engines.libraries import describe_libraries  # only this worker needs the engines

                runtime = self._open_runtime(device)
                facts = Environment(describe_libraries() | runtime.describe())
                emulated = runtime.emulated_dtypes()
                return Machine(runtime.name, runtime.devices(), runtime.threads(), facts, runtime.uuids(), emulated)
            case protocol.Probe(device, cores, samples):
                return self._time_probe(device, cores, samples)
            case protocol.MeasureCeilings(device, thread_counts, seconds):
                from benchtrack.instruments.roofline.ceilings import measure_ceilings

                return measure_ceilings(self._open_runtime(device), thread_counts, seconds)
            case protocol.Open():
                self._open_session(request)
            case protocol.Resolve(examples):
                session.examples = examples
                return self._resolve()
            case protocol.SetUp():
                session.setup()
            case protocol.Prepare(data):
                loop_policy.reset()
                library_warnings.set_muted(False)
                self._compiling.forget_graphs()
                session.device.forget_held_peak()
                session.prepare(data)
            case protocol.StartSampling():
                library_warnings.set_muted(True)
                session.start_sampling()
                self._compiling.start_sampling()
                return protocol.Readiness(loop_policy.has_looped, session.can_split())
            case protocol.StretchSamples(factor):
                loop_policy.stretch = factor
            case protocol.HoldPeak():
                session.device.hold_peak()
            case protocol.Rewarm():
                if not loop_policy.warms_itself:
                    session.hand_over = None
                    session.rewarm(self._last_sample_ms)
            case protocol.TakeSample(case, in_parts):
                session.hand_over = self._hand_over if in_parts else None
                return self._sample(case)
            case protocol.FinishCase(case, of_stream):
                return self._finish_case(case, of_stream)
            case protocol.RepeatWork(seconds):
                return self._repeat_work(seconds)
            case protocol.FinishRound(first, outputs):
                library_warnings.set_muted(False)
                session.outputs_to_score = outputs
                session.finish_round(first)
                if first and not self._is_client:
                    self._record_pools()
            case protocol.ScoreExamples(examples, cases):
                session.examples = examples
                session.report_scored = lambda done: self._tell_parent(protocol.ExamplesScored(done, len(examples)))
                session.score_examples(cases)
            case protocol.WarmUpProfiler(of_stream):
                if of_stream and type(session).profiled is Session.profiled:
                    raise Unsupported("a stream's samples cannot be repeated, and the profiler needs that")
                library_warnings.set_muted(True)
                for _ in range(session.settings.warmup):
                    session.sample()
            case protocol.ProfileTurn():
                from benchtrack.instruments.profiling.capture import light_profile

                return light_profile(session.profiled(), session.device, Path(session.job.scratch))
            case protocol.ProfileCase(case):
                return self._profile(case)
            case protocol.WriteLoadingCode():
                return self._loading_code()
            case protocol.Export(folder):
                return self._export(Path(folder))
            case protocol.AnswerInputs(manifest, inputs):
                with self._untimed(""):
                    return session.answer_inputs(manifest, inputs)
            case protocol.FindRemedies(data, metrics):
                return session.remedies(data, metrics)
        return None

    def take_findings(self) -> RunMetadata:
        """Returns what the session has found since the last answer, without secrets."""
        findings = self._session.findings
        self._session.findings = RunMetadata()
        notes = [secrets.scrub(note) for note in findings.notes]
        config = Config(secrets.masked(findings.config))
        return replace(findings, metrics=_finite(findings.metrics), notes=notes, config=config)

    def held_mib(self) -> dict[str, float] | None:
        """Returns the memory that torch has reserved on each GPU."""
        with contextlib.suppress(RuntimeError):  # its GPU has failed, which the reply says
            return self._session.device.reserved_by_gpu_mib()
        return None

    @contextlib.contextmanager
    def _untimed(self, activity: str) -> Iterator[Callable[[int, int], None]]:
        self._tell_parent(ClockState("stopped", activity))
        try:
            yield lambda done, total: self._tell_parent(protocol.BytesDownloaded(activity, done, total))
        finally:
            self._tell_parent(ClockState("running"))

    def _open_runtime(self, device: str) -> Runtime:
        if self._runtime == "numpy":
            with contextlib.suppress(ImportError):  # a target may bring its own
                importlib.import_module("numpy.random")
        if self._runtime != "torch" and "torch" not in sys.modules:
            return Runtime()
        try:
            from benchtrack.instruments.runtimes.torch_devices import open_device
        except ImportError as error:
            raise WorkFailed(f"{sys.executable} cannot import torch: {one_line(error)}") from error
        return open_device(device)

    def _time_probe(self, device: str, cores: int, samples: int) -> tuple[str, list[float]]:
        from benchtrack.instruments.runtimes.torch_devices import time_torch_probe

        # The variant's torch may have a device that this interpreter's lacks.
        runtime = self._open_runtime(device if device in self._open_runtime("cpu").devices() else "cpu")
        if runtime.kind != "cpu":
            runtime.configure(cores, 0)
        return f"{runtime.kind}-{probe.PROBE_VERSION}", time_torch_probe(runtime, cores, samples)

    def _open_session(self, request: protocol.Open) -> None:
        settings = Settings(request.settings)
        module, _, name = request.session.partition(":")
        secrets.known.update(secrets.secrets_of(settings))
        self._is_client = request.is_client
        job = request.job
        sys.dont_write_bytecode |= job.dry_run
        _protect_linked_data(job)
        if request.is_client or (job.dry_run and settings.device != "cpu"):
            runtime: Runtime = UnopenedRuntime(settings.device, job.gpu_memory_mib)
        else:
            runtime = self._open_runtime(settings.device)
        if request.spans_devices:
            runtime.span_all_gpus()
        self._pools = ThreadPools(request.threadpoolctl)
        self._pools.bind(settings.threads)
        runtime.configure(settings.threads, settings.seed)
        sys.path.append(str(Path.cwd()))
        try:
            session_class = getattr(importlib.import_module(module), name)
        except ImportError as error:
            raise BadInput(f"{sys.executable} lacks a library that this workload needs: {one_line(error)}") from error
        gc.freeze()
        context = request.context | {"dry_run": job.dry_run}
        self._session = session_class(settings, context, runtime, self._untimed, job)

    def _resolve(self) -> protocol.Resolution:
        session = self._session
        resolution = session.resolve()
        if session.device.emulates_bfloat16() and "bfloat16" in (session.settings | resolution.settings).values():
            session.findings.note(_EMULATED_BFLOAT16)
        return resolution

    def _sample(self, case: str | None) -> Sample | None:
        self._compiling.listen()
        loop_policy.started_warm.clear()
        started_s = time.perf_counter()
        found = self._session.sample()
        self._last_sample_ms = 1000 * (time.perf_counter() - started_s)
        if isinstance(found, Sample):
            return Sample(found.case, _finite(found.values), started_s)
        if case is None and found is not None:
            raise WorkFailed("a stream's sample() should return Sample(case, values), and None at its end")
        if case is None:
            return None
        if found is None:
            raise WorkFailed("the session's sample() returned None; it should return {metric: value}")
        return Sample(case, _finite(found), started_s)

    def _finish_case(self, case: str, of_stream: bool) -> Values:
        session = self._session
        compile_figures = self._compiling.finish(session.findings, session.device.kind)
        figures = _finite(session.finish_stream(case) if of_stream else session.finish_case())
        if PEAK_MEMORY.name in figures and session.device.kind == "cpu":
            figures = figures | {FREED_MEMORY: host_memory.trimmed_bytes() / MIB}
        if session.job.first_round and type(session).count_case_work is not Session.count_case_work:
            with session.device.uncounted_memory():
                session.findings.case_work = session.count_case_work()
        # These are read last, since the measured code may have set its own.
        if not self._is_client:
            session.findings.config |= Config(threads=session.device.threads()) | session.device.numerics()
        return figures | compile_figures

    def _repeat_work(self, seconds: float) -> float | None:
        session = self._session
        done = 0.0
        deadline = time.monotonic() + seconds
        while count := session.repeat_work():
            done += count
            if time.monotonic() > deadline:
                session.device.synchronize()
                return done
        return None

    def _loading_code(self) -> str | None:
        code = self._session.loading_code()
        if not isinstance(code, str | None):
            raise WorkFailed(f"loading_code() should return one string or None, and returned a {type(code).__name__}")
        return code

    def _export(self, folder: Path) -> Exported:
        from importlib import metadata

        with self._untimed("writing the weights"):
            exported = self._session.export(folder)
        return replace(exported, libraries={name: metadata.version(name) for name in exported.saved.libraries})

    def _record_pools(self) -> None:
        findings = self._session.findings
        threads = self._session.device.threads()
        for kind, used in self._pools.used().items():
            findings.environment.set_pool_threads(kind, used)
            if used > threads:
                findings.note(f"its {kind} pool has {used} threads, though the run is recorded with {threads}")

    def close(self) -> None:
        """Lets go of the measured code's objects."""
        vars(self._session).clear()

    def _profile(self, case: str) -> Profile | None:
        from benchtrack.instruments.profiling.capture import capture

        session = self._session
        settings = session.settings
        folder = Path(session.job.artifacts)
        found = capture(
            session.profiled(), session.device, folder, case, settings.enable_profiler, settings.enable_memory_profiler
        )
        session.findings = RunMetadata(notes=found.notes, charts=found.charts)
        return found.profile
