"""The recorder writes what is observed of one variant into its record, round by round."""

import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from benchtrack import protocol
from benchtrack.instruments.interference.counters import DISTURBING_SHARE, InterferenceCounters
from benchtrack.protocol import Sample, Values
from benchtrack.results.result import (
    ByRound,
    CaseResult,
    DisturbedSample,
    Method,
    Profile,
    ProfileRound,
    Remedy,
    ReturnedValue,
    RunResult,
    Scores,
)
from benchtrack.results.roofline import Ceilings, Work
from benchtrack.spec.errors import WorkFailed
from benchtrack.spec.metric import FREED_MEMORY
from benchtrack.spec.workload import Workload
from benchtrack.stats.sequential import Stop


@dataclass(frozen=True)
class RecordedSample:
    """A worker's sample comes with what the parent saw while it was taken."""

    sample: Sample
    wall_ms: float  # this includes what the session has left out of its own time
    signs: InterferenceCounters | None
    gpu_disturbance: str | None = None  # what disturbed this variant's own GPUs
    disturbance: str | None = None  # what disturbed its turn, whichever variant it hit


@dataclass
class PassSamples:
    """These are one variant's samples of one pass."""

    kept: list[RecordedSample] = field(default_factory=list)
    repeated: list[RecordedSample] = field(default_factory=list)  # the disturbed samples that others have replaced
    warmups: int | None = None

    def of_case(self, case: str) -> "PassSamples":
        return replace(self, kept=[recorded for recorded in self.kept if recorded.sample.case == case])


def keep_output(workload: Workload, kept: list[ReturnedValue], returned: ReturnedValue) -> None:
    """Keeps two outputs for each kind of call: the first, and the one that strays furthest.

    Two show that an output varies. Keeping just any two would let harmless rounding crowd out a wrong output.
    """
    if any(replace(other, call=returned.call) == returned for other in kept):
        return
    of_its_kind = [other for other in kept if other.call == returned.call]
    if len(of_its_kind) < 2:
        kept.append(returned)
    elif workload.output_deviation(kept[0], returned) > workload.output_deviation(kept[0], of_its_kind[-1]):
        kept[kept.index(of_its_kind[-1])] = returned


class Recorder:
    """Only the recorder adds samples to a variant's `RunResult`. It files each value under the round in progress."""

    def __init__(self, workload: Workload, observed: RunResult, origin_s: float, note: Callable[[str], None]) -> None:
        self.rounds: list[int] = []  # the indices of the bench's rounds that the variant has taken part in
        self.changed_input: str | None = None  # a file, or what a pin stands for, that was not the same throughout
        self._workload = workload
        self._observed = observed
        self._origin_s = origin_s  # perf_counter at the start of the invocation
        self._note = note
        self._declared_metrics = {FREED_MEMORY, *workload.series, *(metric.name for metric in workload.metrics)}
        self._config_values: dict[str, list[Any]] = {}  # every value that the rounds gave for each key
        self._input_stamps: dict[str, str] = {}  # the stamps of the input files that must stay as they are
        self._returned: list[ReturnedValue] = []  # what came with the newest answer
        self._case_scores: dict[str, Scores] = {}  # these too
        self._case_work: dict[str, Work] = {}  # and this
        self._lost_shares: list[float] = []  # the share of its time that each sample of this round lost to others

    def begin_round(self, index: int) -> None:
        self.rounds.append(index)
        self._lost_shares = []

    @property
    def was_disturbed(self) -> bool:
        """Returns whether the variant's own samples of the round in progress have mostly waited for a core."""
        return bool(self._lost_shares) and statistics.median(self._lost_shares) > DISTURBING_SHARE

    def record_method(self, method: Method) -> None:
        self._observed.sampling = replace(self._observed.sampling, method=method)

    def record_stop(self, stop: Stop, watched: Sequence[str]) -> None:
        """Records why the variant stopped, and which metrics beside the speeds had a say, for its intervals."""
        self._observed.sampling = replace(self._observed.sampling, stopped=stop, watched=list(watched))

    def record_python_probe(self, times_ms: Sequence[float]) -> None:
        self._append(self._observed.probes.python_ms, times_ms)

    def record_torch_probe(self, kind: str, times_ms: Sequence[float]) -> None:
        self._append(self._observed.probes.torch_ms, times_ms)
        self._observed.environment.probe = kind

    def record_ceilings(self, ceilings: Ceilings | None) -> None:
        self._observed.ceilings = ceilings

    def record_value(self, case: CaseResult, metric: str, value: float) -> None:
        """Records what the parent itself has measured of a case."""
        self._record_values(case.samples, {metric: value})

    def record_remedies(self, case: CaseResult, remedies: Sequence[Remedy]) -> None:
        case.remedies = list(remedies)

    def record_scores(self, scores: Mapping[str, Scores]) -> None:
        self._observed.scores |= scores

    def record_profile(self, case: CaseResult, profile: Profile | None) -> None:
        case.profile = profile

    def record_profile_round(self, case: CaseResult, profile_round: ProfileRound) -> None:
        if profile := case.profile:
            profile.rounds.append(profile_round)

    def record_case(self, case: CaseResult, samples: PassSamples, closing_values: Values, gpu_state: Values) -> None:
        """Records a case's samples, and the figures that the round has only once for it."""
        for recorded in samples.kept:
            self._record_values(case.samples, recorded.sample.values)
        self._record_values(case.samples, closing_values)
        self._record_values(case.samples, gpu_state)
        self._record_circumstances(case, samples)
        for returned in self._returned:
            keep_output(self._workload, case.returned, returned)
        case.scores |= self._case_scores
        case.work |= self._case_work
        case.status = "ok"
        case.reason = None
        self._observed.rounds = len(self.rounds)

    def forget_set_up(self) -> None:
        """Drops this round's figures of setting up, since the round starts again."""
        for rounds in self._observed.samples.values():
            del rounds[self.rounds[-1] :]

    def forget_rounds_before(self, index: int) -> None:
        """Drops the earlier rounds' samples. What is measured only once, such as quality, stays."""
        series = list(self._observed.samples.values())
        for case in self._observed.cases:
            series += [*case.samples.values(), *case.signs.values(), case.started_s, case.warmups]
            case.disturbed = [turn for turn in case.disturbed if turn.round >= index]
        for rounds in series:
            if any(rounds[index:]):
                rounds[:index] = [[] for _ in range(index)]
        self.rounds = [kept for kept in self.rounds if kept >= index]
        self._observed.rounds = len(self.rounds)

    def record_findings(self, findings: protocol.RunMetadata) -> None:
        """Records what has come with a worker's answer."""
        observed = self._observed
        self._returned = findings.returned
        self._case_scores = findings.case_scores
        self._case_work = findings.case_work
        self.changed_input = self.changed_input or self._find_changed_input(findings)
        if self.changed_input:
            observed.samples.clear()
            return
        for metric in findings.definitions:
            if metric.name not in self._declared_metrics:
                self._declared_metrics.add(metric.name)
                observed.definitions.append(metric)
        observed.identity = replace(observed.identity, pinned=observed.identity.pinned | findings.pinned)
        observed.environment |= findings.environment
        observed.convertible_for = findings.convertible_for or observed.convertible_for
        observed.input_kind = findings.input_kind or observed.input_kind
        for key, value in findings.config.items():
            self._record_config(key, value)
        if observed.config.threads is not None:
            observed.environment.threads = observed.config.threads
        identity = observed.identity
        observed.identity = replace(
            identity, sources=findings.sources | identity.sources, imports=findings.imports | identity.imports
        )
        for name, output in findings.outputs.items():
            if observed.outputs.setdefault(name, output) != output:
                self._note(f"the rounds gave different {name}, so they did not all do the same work")
        measured = {name: value for name, value in findings.metrics.items() if value is not None}
        self._record_values(observed.samples, measured)

    def _find_changed_input(self, findings: protocol.RunMetadata) -> str | None:
        known = self._observed.identity.sources
        for file, sha256 in findings.sources.items():
            if known.get(file, sha256) != sha256:
                return file
        for key, what in findings.pinned.items():
            if key in self._observed.identity.pinned and self._observed.config[key] != findings.config[key]:
                return f"the {what}"
        if not self.rounds:
            self._input_stamps |= findings.input_stamps
        for file, stamp in findings.input_stamps.items():
            if self._input_stamps.get(file, stamp) != stamp:
                if len(self.rounds) > 1:
                    return file
                del self._input_stamps[file]  # the target may well write it, as it does a log
        return None

    def _record_config(self, key: str, value: Any) -> None:
        seen = self._config_values.setdefault(key, [])
        if value not in seen:
            seen.append(value)
        self._observed.config[key] = value if len(seen) == 1 else " / ".join(map(str, seen))

    def _append(self, rounds: ByRound, values: Sequence[float]) -> None:
        """Adds the values to the round in progress."""
        index = self.rounds[-1] if self.rounds else 0
        rounds += [[] for _ in range(index + 1 - len(rounds))]
        rounds[index] += values

    def _record_values(self, samples: dict[str, ByRound], values: Values) -> None:
        for name, value in values.items():
            if name not in self._declared_metrics:
                raise WorkFailed(f"the workload {self._workload.name} gave {name!r}, a metric that it does not declare")
            self._append(samples.setdefault(name, []), value if isinstance(value, Sequence) else [value])

    def _started_s(self, recorded: RecordedSample) -> float:
        return round(recorded.sample.started_s - self._origin_s, 6)

    def _record_circumstances(self, case: CaseResult, samples: PassSamples) -> None:
        self._append(case.started_s, [self._started_s(recorded) for recorded in samples.kept])
        if samples.warmups is not None:
            self._append(case.warmups, [samples.warmups])
        if all(recorded.signs for recorded in samples.kept):
            for sign in ("run_queue_ms", "steal_ms", "major_faults"):
                values = [round(getattr(recorded.signs, sign), 1) for recorded in samples.kept]
                self._append(case.signs.setdefault(sign, []), values)
        for recorded in samples.kept:
            self._record_disturbance(case, recorded, was_repeated=False)
            if (signs := recorded.signs) and recorded.wall_ms:
                self._lost_shares.append((signs.run_queue_ms + signs.steal_ms) / recorded.wall_ms)
        for recorded in samples.repeated:
            self._record_disturbance(case, recorded, was_repeated=True)

    def _record_disturbance(self, case: CaseResult, recorded: RecordedSample, was_repeated: bool) -> None:
        if cause := recorded.disturbance:
            values: dict[str, Any] = dict(recorded.sample.values) if was_repeated else {}
            case.disturbed.append(
                DisturbedSample(self.rounds[-1], self._started_s(recorded), cause, was_repeated, values)
            )
