"""What was measured for one variant. The field names are the keys of `result.json`."""

import hashlib
import json
from dataclasses import dataclass, field
from typing import Any, Literal

from benchtrack.core.metric import Metric

Status = Literal["ok", "oom", "timeout", "unsupported", "failed"]
Method = Literal["turns", "alternating", "stored"]
# `failed` ran to its end and measured nothing. `running` is all that a killed parent leaves.
State = Literal["running", "finished", "failed", "interrupted"]
# One list of samples for each round, empty where that round has none.
ByRound = list[list[float]]

NOT_REACHED = "the run ended before this case was measured"


@dataclass
class Operator:
    """Per profiled iteration."""

    name: str
    self_ms: float
    calls: float
    error_ms: float = 0.0  # the standard error of `self_ms`


@dataclass
class Profile:
    device: str  # whose time the operators' is
    iterations: int
    wall_ms: float  # of one iteration, with the profiler's overhead
    metric: str | None  # the timed metric that measures the same work
    operators: list[Operator]
    modules: dict[str, float]  # milliseconds by part of the model
    plain_ms: float | None = None  # of one iteration without the profiler, at the same moment


@dataclass
class CaseResult:
    name: str
    status: Status = "failed"
    reason: str | None = NOT_REACHED
    metrics: dict[str, float] = field(default_factory=dict)
    samples: dict[str, ByRound] = field(default_factory=dict)
    traceback: str | None = None
    profile: Profile | None = None

    @property
    def ok(self) -> bool:
        return self.status == "ok"

    @property
    def reached(self) -> bool:
        return self.reason != NOT_REACHED


@dataclass
class Predictions:
    """A model's top-1 token at each position of a text."""

    text_sha256: str  # of the token ids, so that another tokenizer counts as another text
    top1: list[int]


@dataclass
class RunResult:
    workload: str
    name: str
    invocation: str  # shared by the variants that one command measured
    run_id: str | None = None
    parent_run_id: str | None = None
    config: dict[str, Any] = field(default_factory=dict)
    environment: dict[str, Any] = field(default_factory=dict)
    metrics: dict[str, float] = field(default_factory=dict)
    cases: list[CaseResult] = field(default_factory=list)
    state: State = "running"
    notes: list[str] = field(default_factory=list)

    invocation_name: str = ""
    position: int = 0
    reference: int = 0
    method: Method = "stored"
    rounds: int = 0
    started_ms: int = 0
    updated_ms: int = 0
    user: str = ""
    tag: str | None = None
    experiment: str | None = None

    suite: str | None = None  # shared by all runs of one suite
    suite_name: str | None = None

    rerun_of: str | None = None  # the key of the stored run that this one measured again
    command: str = ""  # repeats this run
    settings: dict[str, Any] = field(default_factory=dict)  # the options that repeat this run
    variant_id: str = ""  # equal for equal variant options
    settings_id: str = ""  # equal for equal variant and case options
    subject: str | None = None  # the model or network; a gate does not judge one against another
    sources: dict[str, str] = field(default_factory=dict)  # SHA-256 of each file of the user's that ran

    definitions: list[Metric] = field(default_factory=list)
    samples: dict[str, ByRound] = field(default_factory=dict)
    probe_ms: ByRound = field(default_factory=list)
    predictions: Predictions | None = None
    decisions: str | None = None  # a stream's units in the first round: L, S, or F for failed

    @property
    def key(self) -> str:
        """Names this run in any store, also before it has a run id."""
        return f"{self.invocation}-{self.position}"

    @property
    def measured(self) -> bool:
        return any(case.ok for case in self.cases)

    @property
    def complete(self) -> bool:
        return self.state in ("finished", "failed")

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)


def fingerprint(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def file_sha256(path: str) -> str:
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        while block := file.read(2**20):
            digest.update(block)
    return digest.hexdigest()
