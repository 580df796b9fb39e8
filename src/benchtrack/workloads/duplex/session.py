"""Owns the loop and the clock: feeds a backend one unit at a time."""

import contextlib
import itertools
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy
import torch

from benchtrack.instruments.memory.errors import is_out_of_memory
from benchtrack.instruments.profiling import attention
from benchtrack.instruments.profiling.compilation import compiled_so_far
from benchtrack.instruments.profiling.profiled import Profiled
from benchtrack.models import compiler
from benchtrack.protocol import Figures, Resolution, Sample, Values
from benchtrack.results.result import Output
from benchtrack.spec.errors import BadInput, Unsupported, WorkFailed, one_line
from benchtrack.spec.identity import file_sha256, fingerprint
from benchtrack.spec.metric import NON_FINITE
from benchtrack.spec.options import as_flag
from benchtrack.workloads.duplex import arithmetic, artifacts, media
from benchtrack.workloads.duplex.arithmetic import TimedUnit
from benchtrack.workloads.duplex.backend import Backend, Decision, Reply, Stages, Unit
from benchtrack.workloads.duplex.choices import NOT_ASKED, SHARED, DuplexSettings
from benchtrack.workloads.duplex.sound import VoiceActivity, WavWriter, as_samples
from benchtrack.workloads.session import Session
from benchtrack.workloads.targets.builder import TargetBuilder

_DECISIONS: dict[str, Decision] = {"L": "listen", "S": "speak"}
_MOST_FAILURES_IN_A_ROW = 3
_LONGEST_WAIT_TO_SPEAK_S = 12
_SLACK_S = 0.5  # a header's duration may be an estimate


class DuplexSession(Session):
    settings: DuplexSettings

    def _backend_module(self) -> Any:
        """Imported apart, since MiniCPM-o's environment has a transformers that the cascade does not run on."""
        if self.settings.backend == "cascade":
            from benchtrack.workloads.duplex import cascade

            return cascade
        from benchtrack.workloads.duplex import minicpm

        return minicpm

    def _usable_files(self) -> list[str]:
        settings, usable, refusals = self.settings, [], []
        named = [*(settings.video or ()), *(media.files_in(settings.video_dir) if settings.video_dir else ())]
        for file in dict.fromkeys(named or [media.CLIP]):
            try:
                if next(media.read_units(file, settings.chunk_seconds), None):
                    usable.append(file)
                else:
                    refusals.append(f"{file} is shorter than one unit of {settings.chunk_seconds:g} s")
            except media.Unreadable as error:
                refusals.append(f"{file} cannot be decoded: {error}")
        if not usable:
            raise BadInput("; ".join(refusals[:5]))
        self.findings.notes += [f"left out: {refusal}" for refusal in refusals]
        return usable

    def _offered(self) -> dict[str, Any]:
        return {name: self.settings[name] for name in SHARED if self.settings[name] not in NOT_ASKED}

    def resolve(self) -> Resolution:
        files = self._usable_files()
        resolution = Resolution({name: name for name in _DECISIONS.values()}, context={"files": files})
        if self.settings.target:
            builder = TargetBuilder(self)
            for name in (name for name in self._offered() if not builder.names(name)):
                raise BadInput(f"{as_flag(name)} would be ignored: {builder.target} has no argument {name}")
            builder.arguments(**self._offered())
        else:
            self._backend_module().resolve(self, resolution)
        own = "voice activity" if self.settings.backend == "cascade" else "the model"
        self.findings.config["decided_by"] = "the schedule" if self.settings.schedule else own
        self.findings.pin("videos_sha256", fingerprint([file_sha256(file) for file in files]), "video")
        return resolution

    def setup(self) -> None:
        if self.settings.compile and not self.settings.target:
            compiler.require_compiler(self.device.kind)
            compiler.check_growing_cache(self.settings.compile_mode, self.device.kind)
        module = None if self.settings.target else self._backend_module()
        super().setup()
        self._builder = None if module else TargetBuilder(self)
        start = self._clock_without_compiling_s()
        self._backend: Backend = self._builder.build(**self._offered()) if self._builder else module.load(self)  # type: ignore[union-attr]
        self.findings.metrics.setdefault("load_s", self._clock_without_compiling_s() - start)
        for method in (name for name in ("prepare", "feed", "respond") if not hasattr(self._backend, name)):
            raise BadInput(f"--target: {self.settings.target} should return a Backend, and it has no {method}()")
        self._warm_up()
        self._units: list[TimedUnit] = []
        self._non_finite = 0  # samples of the replies' sound
        self._reply_file: WavWriter | None = None
        self._stream = self._read_files()
        self._profiled_units: Iterator[Unit] | None = None
        self.device.release()

    def _clock_without_compiling_s(self) -> float:
        return self.device.now() / 1000 - compiled_so_far().seconds

    def _endless_clip(self) -> Iterator[Unit]:
        """Our clip's sound, since it has speech, with a picture of the user's files."""
        seconds = self.settings.chunk_seconds
        firsts = (next(media.read_units(file, seconds)) for file in self.context["files"])
        with_picture = next((unit for unit in firsts if unit.frame), None)
        first = with_picture or next(media.read_units(self.context["files"][0], seconds))
        sounds = [unit.audio for unit in media.read_units(media.CLIP, seconds)] or [first.audio]
        return (Unit(index, audio, first.frame) for index, audio in enumerate(itertools.cycle(sounds)))

    def _warm_up(self) -> None:
        metrics, start, count = self.findings.metrics, self._clock_without_compiling_s(), self.settings.warmup
        self._backend.prepare()
        metrics["init_s"] = (metrics.get("init_s") or 0) + self._clock_without_compiling_s() - start
        clip = self._endless_clip()

        def take(letter: str) -> str:
            """A unit that fails here will fail again where it is counted."""
            return self._take(replace(next(clip), scheduled=_DECISIONS[letter]), "the warm-up")[0].decision

        # Compiling needs to see each path at two lengths.
        letters = ("L" * (count - 1) + "S" if count else "") + ("SLS" if self.settings.compile else "")
        made = [take(letter) for letter in letters]
        # A model that decides for itself speaks only once the clip's question has ended.
        while set(made) == {"listen"} and len(made) * self.settings.chunk_seconds < _LONGEST_WAIT_TO_SPEAK_S:
            made.append(take("S"))
        self._speaks_cold = set(made) == {"listen"}
        if self.settings.compile and not compiled_so_far().graphs:
            raise Unsupported("--compile compiled nothing")

    def _read_files(self) -> Iterator[tuple[str, Unit]]:
        schedule = self.settings.schedule
        for file in self.context["files"]:
            units = media.read_units(file, self.settings.chunk_seconds)
            done = 0
            try:
                for done, unit in enumerate(itertools.islice(units, self.settings.max_chunks or None), start=1):
                    scheduled = _DECISIONS[schedule[(done - 1) % len(schedule)]] if schedule else None
                    yield file, replace(unit, scheduled=scheduled)
                stated_s, read_s = media.stated_seconds(file), done * self.settings.chunk_seconds
                if done != self.settings.max_chunks and stated_s > read_s + self.settings.chunk_seconds + _SLACK_S:
                    self.findings.note(f"{file} is truncated: it states {stated_s:.1f} s, and only {read_s:g} s decode")
            except media.Unreadable as error:
                self.findings.note(f"{file} cannot be decoded beyond its first {done} units: {error}")

    @torch.no_grad()
    def _take(self, unit: Unit, video: str) -> tuple[TimedUnit, Reply | None]:
        stages, start = Stages(self.device.now), self.device.now()
        try:
            self._backend.feed(unit, stages)
            reply = self._backend.respond(stages)
        except Exception as error:
            if isinstance(error, BadInput) or is_out_of_memory(error):
                raise
            self._last_error = error
            wall_ms = self.device.now() - start
            return TimedUnit(video, unit.index, "failed", wall_ms, stages.times_ms, one_line(error)), None
        wall_ms = self.device.now() - start
        if not isinstance(reply, Reply) or reply.decision not in _DECISIONS.values():
            raise BadInput('the backend\'s respond() should return benchtrack.extend.Reply("listen" or "speak", ...)')
        has_audio = reply.decision == "speak" and reply.audio is not None and len(reply.audio) > 0
        timed = TimedUnit(video, unit.index, reply.decision, wall_ms, stages.times_ms, reply.text, reply.heard)
        return replace(timed, has_audio=has_audio, context_tokens=reply.context_tokens), reply

    def sample(self) -> Sample | Figures | None:
        if self._profiled_units:
            return self._take_profiled(next(self._profiled_units))
        file, unit = next(self._stream, ("", None))
        if unit is None:
            self._end_stream()
            return None
        if unit.index == 0:
            torch.manual_seed(self.settings.seed)
            self._backend.prepare()
            self._voice = VoiceActivity()
        video = os.path.relpath(file, os.path.commonpath([os.path.dirname(one) for one in self.context["files"]]))
        try:
            timed, reply = self._take(unit, video)
        except Exception as error:
            if not self._units or not is_out_of_memory(error):
                raise
            self._write_artifacts()
            context = f", after {tokens:,} tokens of context" if (tokens := self._units[-1].context_tokens) else ""
            raise MemoryError(f"at unit {unit.index} of {video}{context}: {one_line(error, 250)}") from error
        timed.voice_ends_s = self._voice.voice_ends_s(unit.audio)
        self._units.append(timed)
        if reply and timed.has_audio:
            self._non_finite += int(numpy.count_nonzero(~numpy.isfinite(as_samples(reply.audio))))
        if reply is None:
            self._report_failure(timed)
        elif unit.scheduled not in (None, reply.decision):
            raise BadInput(f"--schedule: the backend ignores Unit.scheduled: unit {unit.index} should {unit.scheduled}")
        elif timed.has_audio and self.job.first_round:
            path = Path(self.job.artifacts, "reply.wav")
            self._reply_file = self._reply_file or WavWriter(path, reply.sample_rate)
            self._reply_file.add(reply.audio)
        return Sample(reply.decision if reply else None, {"unit_ms": timed.wall_ms})

    def _report_failure(self, unit: TimedUnit) -> None:
        text = f"unit {unit.index} of {unit.video} failed: {unit.text}"
        if [one.decision for one in self._units[-_MOST_FAILURES_IN_A_ROW:]] == ["failed"] * _MOST_FAILURES_IN_A_ROW:
            self._write_artifacts()
            raise WorkFailed(f"{_MOST_FAILURES_IN_A_ROW} units in a row failed; {text}") from self._last_error
        if sum(one.decision == "failed" for one in self._units) <= 5:
            self.findings.note(text)

    def _write_artifacts(self) -> None:
        if self.job.first_round:
            self.findings.charts.append(artifacts.timeline(self._units, self.settings.chunk_seconds))
            with contextlib.suppress(OSError):  # a full disk must not cost the timings
                artifacts.write_units(Path(self.job.artifacts), self._units)
                if self._reply_file:
                    self._reply_file.close()

    def _end_stream(self) -> None:
        findings, decisions = self.findings, "".join(unit.decision[0].upper() for unit in self._units)
        findings.metrics |= {"peak_memory_mib": self.device.peak_mib(), **compiled_so_far().as_metric()}
        findings.metrics |= arithmetic.live_figures(self._units, self.settings.chunk_seconds)
        findings.metrics[NON_FINITE.name] = self._non_finite or None
        findings.outputs["decisions"] = Output(decisions)
        if self._speaks_cold and "S" in decisions:
            findings.note("the backend never spoke in the warm-up, so its first speaking unit ran cold")
        self._write_artifacts()

    def finish_stream(self, case: str) -> Values:
        if units := [unit for unit in self._units if unit.decision == case]:
            # Only now is it known which stages ran in some units, and so count as 0 in the others.
            parts = {f"{part}_ms": times for part, times in arithmetic.times_by_part(units).items() if part != "unit"}
            return {**parts, **arithmetic.case_figures(units)}
        if any(unit.decision == "failed" for unit in self._units):
            raise WorkFailed(f"no unit got to {case}: {one_line(self._last_error)}")
        hint = "" if self.settings.backend == "minicpm-o" else "; see --schedule"
        raise Unsupported(f"no unit was decided as {case}{hint}")

    def finish_round(self, first: bool) -> None:
        if self._builder:
            self._builder.record_code()
        elif first and self.settings.backend == "cascade":
            attention.record(self.findings, self.device.kind, None if self.settings.compile else self._speak_once)

    def _speak_once(self) -> None:
        self._take(replace(next(self._endless_clip()), scheduled="speak"), "the check of its attention")

    # The profiled pass takes units of one case, one after another.

    def prepare(self, case: Any) -> None:
        self._profiled_units = (replace(unit, scheduled=case) for unit in self._endless_clip())
        self._backend.prepare()

    def _take_profiled(self, unit: Unit) -> Figures:
        if (decision := self._take(unit, "the profile")[0].decision) != unit.scheduled:
            raise Unsupported(f"the backend cannot be told to {unit.scheduled}: its unit's outcome was {decision}")
        return {}

    def profiled(self) -> Profiled:
        return Profiled(self.sample, None)
