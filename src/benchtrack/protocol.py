"""The parent sends these requests to a worker, and gets these responses. Each is one line of JSON."""

import importlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, is_dataclass
from typing import IO, Any, Generic, Literal, TypeVar

from benchtrack.portable.manifest import InputKind, Manifest
from benchtrack.results.chart import Chart
from benchtrack.results.params import Config, Environment
from benchtrack.results.result import Output, Profile, Remedy, ReturnedValue, Scores, Status
from benchtrack.results.roofline import Ceilings, Work
from benchtrack.spec.example import Example
from benchtrack.spec.exported import ExpectedAnswers, Exported
from benchtrack.spec.job import Job
from benchtrack.spec.metric import Metric
from benchtrack.spec.workload import RuntimeName

Figures = dict[str, float | None]  # None means not measured, and is left out
Values = Mapping[str, float | Sequence[float]]
Reply = TypeVar("Reply")


@dataclass
class RunMetadata:
    """This is what a session has learnt about the run as a whole. It goes to the parent with every response."""

    metrics: Figures = field(default_factory=dict)
    config: Config = field(default_factory=Config)
    environment: Environment = field(default_factory=Environment)
    notes: list[str] = field(default_factory=list)
    sources: dict[str, str] = field(default_factory=dict)
    imports: dict[str, str] = field(default_factory=dict)
    pinned: dict[str, str] = field(default_factory=dict)
    # A stamp for each input file, which changes when the file is written.
    input_stamps: dict[str, str] = field(default_factory=dict)
    outputs: dict[str, Output] = field(default_factory=dict)
    scores: dict[str, Scores] = field(default_factory=dict)  # by metric
    charts: list[Chart] = field(default_factory=list)
    definitions: list[Metric] = field(default_factory=list)  # the metrics that the user's code names
    # What the calls of the case that is being finished have returned.
    returned: list[ReturnedValue] = field(default_factory=list)
    case_scores: dict[str, Scores] = field(default_factory=dict)  # of that case, by metric
    case_work: dict[str, Work] = field(default_factory=dict)  # of that case, by phase
    convertible_for: list[str] = field(default_factory=list)  # the installed engines that are known to take the model
    input_kind: InputKind | None = None  # of the user's own inputs

    def __post_init__(self) -> None:
        # JSON gives plain dicts.
        self.config = Config(self.config)
        self.environment = Environment(self.environment)

    def note(self, text: str) -> None:
        self.notes.append(text)

    def pin(self, key: str, digest: str, what: str) -> None:
        """Records a hash or revision, which must be the same in every round and in a rerun."""
        self.config[key], self.pinned[key] = digest, what


@dataclass
class Resolution:
    """This is what a session has found out about its variant before anything is measured."""

    cases: dict[str, Any]  # each case's name, and what `prepare` needs to know of it
    settings: dict[str, Any] = field(default_factory=dict)  # defaults that depend on the device or model
    preload: list[str] = field(default_factory=list)  # these modules are added to `WorkerSpec.preload`
    refused: dict[str, tuple[Status, str]] = field(default_factory=dict)  # cases not worth trying, and why
    least_mib: float | None = None  # the memory that every case needs at least
    scores_examples: bool = True  # False if the labels that a folder suggests turn out not to be the model's
    resolved: Any = None  # a dataclass of the workload's, which the rounds' workers get as `Session.resolved`


@dataclass(frozen=True)
class Sample:
    """A sample holds the figures of one timed iteration."""

    case: str | None  # a sample with None belongs to no case, and is dropped
    values: Values
    started_s: float = 0.0  # by perf_counter, which all processes share; the worker sets it


@dataclass
class Machine:
    """This is the machine as one interpreter sees it."""

    device: str  # the device that was asked for
    devices: list[str]
    threads: int
    environment: Environment
    uuids: dict[str, str] = field(default_factory=dict)  # the UUIDs of all the GPUs, by their names
    emulated_dtypes: list[str] = field(default_factory=list)  # the device has no matrix instructions for these

    def __post_init__(self) -> None:
        self.environment = Environment(self.environment)  # JSON gives a plain dict


@dataclass
class Request(Generic[Reply]):
    """The parent waits for the response to each request. `worker/request_handler.py` carries them out."""


@dataclass
class Survey(Request[Machine]):
    """Describes the devices and libraries, without opening a GPU."""

    device: str


@dataclass
class Probe(Request[tuple[str, list[float]]]):
    """Times the control probe. The reply is the probe's name and its times in milliseconds."""

    device: str
    cores: int
    samples: int


@dataclass
class MeasureCeilings(Request[list[Ceilings]]):
    """Measures the ceilings at each count of threads. The reply lacks the last ones if the time did not do for all."""

    device: str
    thread_counts: list[int]
    seconds: float


@dataclass
class Open(Request[None]):
    """Opens the device and creates the session."""

    session: str  # "module:Class"
    settings: dict[str, Any]
    context: dict[str, Any]
    job: Job
    threadpoolctl: str  # the path of the parent's threadpoolctl.py
    spans_devices: bool
    is_client: bool


@dataclass
class Resolve(Request[Resolution]):
    """Calls `Session.resolve`, which checks the examples' labels."""

    examples: Sequence[Example] = ()


class SetUp(Request[None]):
    """Calls `Session.setup`."""


@dataclass
class Prepare(Request[None]):
    """Calls `Session.prepare` with a case's data."""

    data: Any


@dataclass
class Readiness:
    """This is what the warm-up has shown of a case."""

    is_looped: bool = False  # a call is too short for the clock, so a sample is a loop of calls
    can_split: bool = False  # see `Session.can_split`


class StartSampling(Request[Readiness]):
    """Ends the warm-up."""


@dataclass
class StretchSamples(Request[None]):
    """Makes the loops of this case longer."""

    factor: float


class Rewarm(Request[None]):
    """Calls `Session.rewarm`, since another variant has had a turn."""


class HoldPeak(Request[None]):
    """Freezes the peak memory, so that further samples do not count in it."""


@dataclass
class HandedOver:
    """A part of a sample is done. The worker waits for Resume, off the clock."""


@dataclass
class TakeSample(Request[Sample | HandedOver | None]):
    """Calls `Session.sample`. With `in_parts` it may stop halfway, and answer `HandedOver`."""

    case: str | None  # None asks for a stream's next sample; the reply is None at the stream's end
    in_parts: bool = False


class Resume(Request[Sample | HandedOver | None]):
    """Goes on with a sample that was handed over."""


@dataclass
class FinishCase(Request[Values]):
    """Calls `Session.finish_case`, or `finish_stream`."""

    case: str
    of_stream: bool


@dataclass
class RepeatWork(Request[float | None]):
    """Repeats the case's work while its energy is measured. The reply is how many tokens, samples or calls it did."""

    seconds: float


@dataclass
class FinishRound(Request[None]):
    """Calls `Session.finish_round`."""

    first: bool
    outputs: list[Output] = field(default_factory=list)  # see `WorkerSpec.scored_outputs`


@dataclass
class ScoreExamples(Request[None]):
    """Calls `Session.score_examples`."""

    examples: Sequence[Example]
    cases: dict[str, Any]  # the data of the cases that were measured, by their names


@dataclass
class WarmUpProfiler(Request[None]):
    """Warms up the prepared case before it is profiled."""

    of_stream: bool


class ProfileTurn(Request[Profile]):
    """Profiles one iteration lightly, so that variants can take turns at it."""


@dataclass
class ProfileCase(Request[Profile | None]):
    """Profiles the prepared case in full, and writes its trace and memory snapshot."""

    case: str


class WriteLoadingCode(Request[str | None]):
    """Calls `Session.loading_code`."""


@dataclass
class Export(Request[Exported]):
    """Calls `Session.export`."""

    folder: str


@dataclass
class AnswerInputs(Request[ExpectedAnswers]):
    """Calls `Session.answer_inputs`."""

    manifest: Manifest
    inputs: Sequence[Any]


@dataclass
class FindRemedies(Request[list[Remedy]]):
    """Calls `Session.remedies`."""

    data: Any
    metrics: dict[str, float]


@dataclass
class Failure:
    """This is the reply to a request that raised an error."""

    status: Status | Literal["bad_input"]
    reason: str
    traceback: str | None = None


@dataclass
class Response:
    """A worker ends each request with one response."""

    reply: Any  # the request's result, or a Failure
    findings: RunMetadata
    detached: list[int]  # processes of the measured code that have left the worker's group
    held_mib: dict[str, float] | None = None  # what torch has reserved on each GPU; None if that has not changed


@dataclass
class ClockState:
    """A worker sends this during a request, since neither compiling nor downloading counts against its limit."""

    state: Literal["running", "compiling", "stopped"]
    activity: str | None = None


@dataclass
class BytesDownloaded:
    """A worker sends this while it downloads a model."""

    activity: str
    done: int
    total: int


@dataclass
class ExamplesScored:
    """A worker sends this while it scores. It renews the request's time limit."""

    done: int
    total: int


@dataclass
class RuntimeNeeded:
    """A worker sends this and ends when the measured code imports a library that its runtime has not prepared."""

    runtime: RuntimeName


_TYPE_KEY = "\x1etype"
# An interpreter's start-up hooks can print before the worker takes over its standard output.
_MARK = b"\x1ebenchtrack "


def _encode(record: object) -> dict[str, Any]:
    """Turns any of benchtrack's dataclasses into JSON. A plugin's subclass of one travels as its base."""
    for kind in type(record).__mro__:
        if is_dataclass(kind) and kind.__module__.startswith("benchtrack."):
            return {_TYPE_KEY: f"{kind.__module__}:{kind.__name__}", **vars(record)}
    raise TypeError(f"a {type(record).__name__} is not plain data, so it cannot go to another process")


def _decode(fields: dict[str, Any]) -> Any:
    if _TYPE_KEY not in fields:
        return fields
    module, _, name = fields.pop(_TYPE_KEY).partition(":")
    return getattr(importlib.import_module(module), name)(**fields)


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(_MARK + json.dumps(message, default=_encode).encode() + b"\n")
    pipe.flush()


def receive(pipe: IO[bytes]) -> Iterator[Any]:
    for line in pipe:
        _, mark, body = line.partition(_MARK)
        if mark and body.endswith(b"\n"):
            yield json.loads(body, object_hook=_decode)
