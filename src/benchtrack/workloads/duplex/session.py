"""A session of `duplex` owns the loop and the clock: it feeds a backend one unit at a time.

`DuplexSession` has all that the backends share. A subclass finds and loads one backend: `TargetSession` the user's,
and `cascade.py` and `minicpm.py` the built-in ones.
"""

import contextlib
import itertools
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy
import torch

from benchtrack.instruments.memory.errors import is_out_of_memory
from benchtrack.instruments.profiling.trace import ProfiledWork
from benchtrack.instruments.runtimes.compilation import compiled_so_far
from benchtrack.models.compiler import check_growing_cache
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.prepare import PreparedModel, import_libraries
from benchtrack.protocol import Figures, Resolution, Sample, Values
from benchtrack.results.result import Output
from benchtrack.spec.errors import BadInput, Unsupported, WorkFailed, one_line
from benchtrack.spec.identity import file_sha256, fingerprint
from benchtrack.spec.metric import NON_FINITE
from benchtrack.spec.options import as_flag
from benchtrack.workloads.duplex import figures, media, presentation
from benchtrack.workloads.duplex.backend import Backend, Decision, Reply, Stages, Unit
from benchtrack.workloads.duplex.figures import Outcome, TimedUnit
from benchtrack.workloads.duplex.options import NEUTRAL_VALUES, SHARED_OPTIONS, DuplexCase, DuplexFiles, DuplexSettings
from benchtrack.workloads.session import Session
from benchtrack.workloads.targets.builder import TargetBuilder

_DECISIONS: dict[str, Decision] = {"L": "listen", "S": "speak"}
_MAX_FAILURES_IN_A_ROW = 3
_MAX_PROBLEMS_NAMED = 5  # a message names at most this many refused files or failed units
_LONGEST_WAIT_TO_SPEAK_S = 12  # the warm-up feeds at most this much audio while it waits for the backend to speak
_DURATION_SLACK_S = 0.5  # a header's duration may be an estimate


class _UnitOfFile(NamedTuple):
    file: str
    unit: Unit


class UnitResult(NamedTuple):
    timed: TimedUnit
    reply: Reply | None  # None if the unit failed


class DuplexSession(Session):
    settings: DuplexSettings
    resolved: DuplexFiles

    decided_by = "the model"  # who decides when to speak, unless --schedule is given
    follows_schedule = True

    def resolve_backend(self, resolution: Resolution) -> None:
        """Checks the backend's options, and adds its defaults and its files to the resolution."""
        raise NotImplementedError

    def start_counting(self) -> None:
        """Starts to count memory, and does what must come just before or after that. It is no part of `load_s`."""
        self.device.start_counting(self.settings.memory_limit)

    def load_backend(self) -> Backend:
        """Loads the backend. Its time is `load_s`, unless it sets that metric itself."""
        raise NotImplementedError

    def _usable_files(self) -> list[str]:
        settings = self.settings
        named = list(settings.video or ())
        if settings.video_dir:
            named += media.files_in(settings.video_dir)
        usable = []
        refusals = []
        for file in dict.fromkeys(named or [media.CLIP]):
            try:
                if next(media.read_units(file, settings.chunk_seconds), None):
                    usable.append(file)
                else:
                    refusals.append(f"{file} is shorter than one unit of {settings.chunk_seconds:g} s")
            except media.Unreadable as error:
                refusals.append(f"{file} cannot be decoded: {error}")
        if not usable:
            raise BadInput("; ".join(refusals[:_MAX_PROBLEMS_NAMED]))
        self.findings.notes += [f"left out: {refusal}" for refusal in refusals]
        return usable

    def resolve(self) -> Resolution:
        files = self._usable_files()
        resolution = Resolution({name: DuplexCase(name) for name in _DECISIONS.values()}, resolved=DuplexFiles(files))
        self.resolve_backend(resolution)
        self.findings.config.decided_by = "the schedule" if self.settings.schedule else self.decided_by
        self.findings.pin("videos_sha256", fingerprint([file_sha256(file) for file in files]), "video")
        return resolution

    def setup(self) -> None:
        self.start_counting()
        start_s = self._clock_without_compiling_s()
        self._backend = self.load_backend()
        self.findings.metrics.setdefault("load_s", self._clock_without_compiling_s() - start_s)
        self._warm_up()
        self._units: list[TimedUnit] = []
        self._non_finite = 0  # counts the samples of the replies' audio that are NaN or infinite
        self._reply_file: media.WavWriter | None = None
        self._stream = self._read_files()
        self._profiled_units: Iterator[Unit] | None = None
        self.device.release()

    def _clock_without_compiling_s(self) -> float:
        return self.device.now() / 1000 - compiled_so_far().seconds

    def endless_clip(self) -> Iterator[Unit]:
        """Returns units for untimed work, with our clip's audio, since that has speech, and a frame of the user's."""
        seconds = self.settings.chunk_seconds
        first_units = (next(media.read_units(file, seconds)) for file in self.resolved.media)
        with_frame = next((unit for unit in first_units if unit.frame), None)
        first = with_frame or next(media.read_units(self.resolved.media[0], seconds))
        audios = [unit.audio for unit in media.read_units(media.CLIP, seconds)] or [first.audio]
        return (Unit(index, audio, first.frame) for index, audio in enumerate(itertools.cycle(audios)))

    def _warm_up_schedule(self) -> str:
        letters = ""
        if self.settings.warmup:
            letters = "L" * (self.settings.warmup - 1) + "S"
        if self.settings.compile:
            letters += "SLS"  # the compiler needs to see each path at two lengths
        return letters

    def _warm_up(self) -> None:
        """Holds a throwaway conversation. A unit that fails here will fail again where it is counted."""
        metrics = self.findings.metrics
        start_s = self._clock_without_compiling_s()
        self._backend.prepare()
        metrics["init_s"] = (metrics.get("init_s") or 0) + self._clock_without_compiling_s() - start_s
        clip = self.endless_clip()

        def feed(decision: Decision) -> Outcome:
            return self.time_unit(replace(next(clip), scheduled=decision), "the warm-up").timed.decision

        outcomes = [feed(_DECISIONS[letter]) for letter in self._warm_up_schedule()]
        # A model that decides for itself speaks only once the clip's question has ended.
        while set(outcomes) == {"listen"} and len(outcomes) * self.settings.chunk_seconds < _LONGEST_WAIT_TO_SPEAK_S:
            outcomes.append(feed("speak"))
        self._speaks_cold = set(outcomes) == {"listen"}
        if self.settings.compile and not compiled_so_far().graphs:
            raise Unsupported("--compile compiled nothing")

    def _read_files(self) -> Iterator[_UnitOfFile]:
        schedule = self.settings.schedule
        for file in self.resolved.media:
            units = media.read_units(file, self.settings.chunk_seconds)
            count = 0
            try:
                for unit in itertools.islice(units, self.settings.max_chunks or None):
                    scheduled = _DECISIONS[schedule[unit.index % len(schedule)]] if schedule else None
                    count += 1
                    yield _UnitOfFile(file, replace(unit, scheduled=scheduled))
                self._note_if_truncated(file, count)
            except media.Unreadable as error:
                self.findings.note(f"{file} cannot be decoded beyond its first {count} units: {error}")

    def _note_if_truncated(self, file: str, units: int) -> None:
        stated_s = media.stated_seconds(file)
        read_s = units * self.settings.chunk_seconds
        if units != self.settings.max_chunks and stated_s > read_s + self.settings.chunk_seconds + _DURATION_SLACK_S:
            self.findings.note(f"{file} is truncated: it states {stated_s:.1f} s, and only {read_s:g} s decode")

    @torch.no_grad()
    def time_unit(self, unit: Unit, video: str) -> UnitResult:
        """Feeds one unit to the backend and times it. An error fails only the unit, unless it would recur in all."""
        stages = Stages(self.device.now)
        start = self.device.now()
        try:
            self._backend.feed(unit, stages)
            reply = self._backend.respond(stages)
        except Exception as error:
            if isinstance(error, BadInput) or is_out_of_memory(error):
                raise
            self._last_error = error
            wall_ms = self.device.now() - start
            return UnitResult(TimedUnit(video, unit.index, "failed", wall_ms, stages.times_ms, one_line(error)), None)
        wall_ms = self.device.now() - start
        if not isinstance(reply, Reply) or reply.decision not in _DECISIONS.values():
            raise BadInput('the backend\'s respond() should return benchtrack.extend.Reply("listen" or "speak", ...)')
        timed = TimedUnit(video, unit.index, reply.decision, wall_ms, stages.times_ms, reply.text, reply.heard)
        timed.has_audio = reply.decision == "speak" and reply.audio is not None and len(reply.audio) > 0
        timed.context_tokens = reply.context_tokens
        return UnitResult(timed, reply)

    def _start_conversation(self) -> None:
        torch.manual_seed(self.settings.seed)
        self._backend.prepare()
        self._voice_activity = media.VoiceActivity()

    def _time_unit_of_stream(self, file: str, unit: Unit) -> UnitResult:
        """Times a unit. If memory runs out as the context grows, the error says how far the conversation got."""
        folders = [os.path.dirname(one) for one in self.resolved.media]
        video = os.path.relpath(file, os.path.commonpath(folders))
        try:
            return self.time_unit(unit, video)
        except Exception as error:
            if not self._units or not is_out_of_memory(error):
                raise
            self._write_artifacts()
            tokens = self._units[-1].context_tokens
            context = f", after {tokens:,} tokens of context" if tokens else ""
            raise MemoryError(f"at unit {unit.index} of {video}{context}: {one_line(error, 250)}") from error

    def sample(self) -> Sample | Figures | None:
        if self._profiled_units:
            return self._feed_profiled_unit(next(self._profiled_units))
        upcoming = next(self._stream, None)
        if upcoming is None:
            self._end_stream()
            return None
        file, unit = upcoming
        if unit.index == 0:
            self._start_conversation()
        timed, reply = self._time_unit_of_stream(file, unit)
        timed.voice_ends_s = self._voice_activity.voice_ends_s(unit.audio)
        self._units.append(timed)
        if reply is None:
            self._report_failure(timed)
            return Sample(None, {"unit_ms": timed.wall_ms})
        if unit.scheduled not in (None, reply.decision):
            raise BadInput(f"--schedule: the backend ignores Unit.scheduled: unit {unit.index} should {unit.scheduled}")
        if timed.has_audio:
            self._keep_audio(reply)
        return Sample(reply.decision, {"unit_ms": timed.wall_ms})

    def _keep_audio(self, reply: Reply) -> None:
        self._non_finite += int(numpy.count_nonzero(~numpy.isfinite(media.as_samples(reply.audio))))
        if self.job.first_round:
            if self._reply_file is None:
                self._reply_file = media.WavWriter(Path(self.job.artifacts, "reply.wav"), reply.sample_rate)
            self._reply_file.add(reply.audio)

    def _report_failure(self, unit: TimedUnit) -> None:
        text = f"unit {unit.index} of {unit.video} failed: {unit.text}"
        if sum(one.failed for one in self._units[-_MAX_FAILURES_IN_A_ROW:]) == _MAX_FAILURES_IN_A_ROW:
            self._write_artifacts()
            raise WorkFailed(f"{_MAX_FAILURES_IN_A_ROW} units in a row failed; {text}") from self._last_error
        if sum(one.failed for one in self._units) <= _MAX_PROBLEMS_NAMED:
            self.findings.note(text)

    def _write_artifacts(self) -> None:
        if self.job.first_round:
            self.findings.charts.append(presentation.timeline(self._units, self.settings.chunk_seconds))
            with contextlib.suppress(OSError):  # a full disk must not cost the timings
                presentation.write_units(Path(self.job.artifacts), self._units)
                if self._reply_file:
                    self._reply_file.close()

    def _end_stream(self) -> None:
        findings = self.findings
        findings.metrics |= {"peak_memory_mib": self.device.peak_mib(), **compiled_so_far().as_metric()}
        findings.metrics |= figures.live_figures(self._units, self.settings.chunk_seconds)
        findings.metrics[NON_FINITE.name] = self._non_finite or None
        findings.outputs["decisions"] = Output("".join(unit.letter for unit in self._units))
        if self._speaks_cold and any(unit.decision == "speak" for unit in self._units):
            findings.note("the backend never spoke in the warm-up, so its first speaking unit ran cold")
        self._write_artifacts()

    def finish_stream(self, case: str) -> Values:
        if units := [unit for unit in self._units if unit.decision == case]:
            # Only now is it known which stages ran in some units, and so count as 0 in the others.
            parts = {f"{part}_ms": times for part, times in figures.times_by_part(units).items() if part != "unit"}
            return {**parts, **figures.case_figures(units)}
        if any(unit.failed for unit in self._units):
            raise WorkFailed(f"no unit got to {case}: {one_line(self._last_error)}")
        hint = "; see --schedule" if self.follows_schedule else ""
        raise Unsupported(f"no unit was decided as {case}{hint}")

    def prepare(self, case: DuplexCase) -> None:
        """Starts a conversation whose units all belong to one case. In a stream, only the profiler asks for that."""
        self._profiled_units = (replace(unit, scheduled=case.decision) for unit in self.endless_clip())
        self._backend.prepare()

    def _feed_profiled_unit(self, unit: Unit) -> Figures:
        outcome = self.time_unit(unit, "the profile").timed.decision
        if outcome != unit.scheduled:
            raise Unsupported(f"the backend cannot be told to {unit.scheduled}: its unit's outcome was {outcome}")
        return {}

    def profiled(self) -> ProfiledWork:
        return ProfiledWork(self.sample, None)


class BuiltInSession(DuplexSession):
    """This is the base of the backends that benchtrack loads and compiles itself."""

    prepared: PreparedModel  # the backend's main model, which `load_backend` sets

    def start_counting(self) -> None:
        # The compiler is imported first, so that it counts in neither the memory nor the load time.
        if self.settings.compile:
            import_libraries(LoadConfig(compile=True, tune_inductor=False), self.device)
            check_growing_cache(self.settings.compile_mode, self.device.kind)
        super().start_counting()

    def _end_stream(self) -> None:
        # The model is sure to have run only now, since --warmup can be 0.
        self.prepared.coverage_after_first_pass()
        super()._end_stream()


class TargetSession(DuplexSession):
    """Runs the backend that the user's `build` returns."""

    def _offered(self) -> dict[str, Any]:
        """Returns the shared options that the user has set, which become arguments of `build`."""
        return {name: self.settings[name] for name in SHARED_OPTIONS if self.settings[name] not in NEUTRAL_VALUES}

    def resolve_backend(self, resolution: Resolution) -> None:
        builder = TargetBuilder(self)
        for name in self._offered():
            if not builder.names(name):
                raise BadInput(f"{as_flag(name)} would be ignored: {builder.target} has no argument {name}")
        builder.arguments(**self._offered())  # this refuses arguments that do not suit `build`

    def start_counting(self) -> None:
        super().start_counting()
        self._builder = TargetBuilder(self)  # a file may build its model at the top level, and that must count

    def load_backend(self) -> Backend:
        backend = self._builder.build(**self._offered())
        for method in ("prepare", "feed", "respond"):
            if not hasattr(backend, method):
                raise BadInput(f"--target: {self.settings.target} should return a Backend, and it has no {method}()")
        return backend

    def finish_round(self, first: bool) -> None:
        self._builder.record_code()
