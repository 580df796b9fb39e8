"""These records hold what was measured for one variant. `codec.py` says where `result.json` differs from them."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from benchtrack.results.numbers import Count, Number
from benchtrack.results.params import Config, Environment
from benchtrack.results.roofline import Bound, Ceilings, Suggestion, Work
from benchtrack.results.tuning_limits import TuningLimits
from benchtrack.spec.gate import Gate
from benchtrack.spec.metric import Metric, interval_metrics
from benchtrack.spec.secrets import MASK
from benchtrack.stats.sequential import Stop

Status = Literal["ok", "oom", "timeout", "unsupported", "failed"]
Method = Literal["turns", "alternating", "stored"]
# `failed` ran to its end and measured nothing. `running` is all that a killed parent leaves.
State = Literal["running", "finished", "failed", "interrupted"]
# `tie` cannot be ahead of the best by the margin. `open` was not yet decided when the search ended.
TuningVerdict = Literal["best", "tie", "behind", "open", "ruled out"]
# The first and the last call of a round have the same seed, and `reseeded` has another.
OutputCall = Literal["first", "last", "reseeded"]
# One list of samples for each round, empty where that round has none.
ByRound = list[list[Number]]

# A variant does these disturbances to itself. Leaving out the turns that show them would keep its lucky ones.
SELF_INFLICTED = ("power_cap", "spilling")


class Speedup(NamedTuple):
    """Says how many times as fast a variant is as its reference, with the ends of the interval."""

    ratio: Number | None = None
    low: Number | None = None
    high: Number | None = None


@dataclass
class Operator:
    """This is one operator's cost in one profiled iteration."""

    name: str
    self_ms: Number
    calls: Number
    error_ms: Number = 0.0  # the standard error of `self_ms`
    with_callees_ms: Number | None = None
    with_callees_mib: Number | None = None  # the memory that it allocated, whether or not that was freed again


@dataclass
class ProfileRound:
    """This is one iteration under the light profiler, in a worker of its own."""

    wall_ms: Number
    self_ms: dict[str, Number]  # by operator
    plain_ms: Number | None = None  # the time without the profiler; it is not taken for a long iteration


@dataclass
class Profile:
    """A profile says where the time of a case goes."""

    device: str  # the device on which the operators were timed
    iterations: Count
    wall_ms: Number  # the time of one iteration, with the profiler's overhead
    metric: str | None  # the timed metric that measures the same work
    operators: list[Operator]
    modules: dict[str, Number]  # milliseconds by part of the model
    plain_ms: Number | None = None  # the time of one iteration without the profiler, at the same moment
    rounds: list[ProfileRound] = field(default_factory=list)  # these were taken in turns with the other variants


@dataclass
class OutputPart:
    """This is one array, number or text among what a function returned."""

    path: str  # such as "['logits'][0]"
    dtype: str  # also "text", or "other" for what cannot be compared
    values: list[Number] = field(default_factory=list)  # as `instruments/outputs/sketch.py` folds them
    digest: str = ""  # a hash of the text or of the exact values; for "other", the type
    nans: Count = 0
    infinities: Count = 0
    non_finite_places: Count = 0  # a checksum of the positions of the NaNs and infinities
    masked_places: Count = 0  # the same for the values that stand for "masked"
    exact_values: Count = 0  # how many of its values are integers or decimals
    # Where `values` are folded, these are the signed sums of its rows and of its columns.
    row_sums: list[Number] = field(default_factory=list)
    column_sums: list[Number] = field(default_factory=list)
    # These let its integers be compared exactly with floats that stand in their place.
    integer_sums: list[Count] = field(default_factory=list)  # beside floats, the `values` that only integers make up
    integer_columns: list[Count] = field(default_factory=list)  # the same for `column_sums`
    hides_integers: bool = False  # its sums do not show every integer exactly
    long_integers: Count = 0  # how many no float64 can hold


@dataclass
class ReturnedValue:
    """This is what one call of a timed function returned, in a bounded size."""

    call: OutputCall
    layout: str | None  # equal for equal containers and shapes; None if it could not be read
    parts: list[OutputPart]
    draws: str = ""  # equal for calls that drew the same random numbers; empty for one that drew none
    method: Count = 1  # the version of the method by which it was read
    oldest_method: Count = 1  # the oldest method that reads this value in the same way

    def is_read_like(self, other: "ReturnedValue") -> bool:
        """Tells whether some one method would have read both values as they are."""
        return max(self.oldest_method, other.oldest_method) <= min(self.method, other.method)


@dataclass
class DisturbedSample:
    """This is a sample that something else on the machine disturbed."""

    round: Count
    started_s: Number
    cause: str  # processes, steal, swapping; on a GPU also gpu_processes, throttling, power_cap, spilling
    repeated: bool
    # The figures of a sample that was repeated; those of the others are among the samples.
    values: dict[str, Number | list[Number]]

    @property
    def is_self_inflicted(self) -> bool:
        return self.cause in SELF_INFLICTED


@dataclass
class Remedy:
    """A remedy is a change with which a case is predicted to fit."""

    words: str  # such as "checkpointing and LoRA"
    changes: dict[str, Any]  # the settings that it changes
    predicted_mib: Number  # the predicted peak memory
    is_tight: bool
    command: str = ""


@dataclass
class CaseResult:
    """This is what was measured for one case of a variant, such as one batch size."""

    name: str
    status: Status = "failed"
    reason: str | None = None  # why it has that status, unless that is "ok" or the case was never reached
    metrics: dict[str, Number] = field(default_factory=dict)
    samples: dict[str, ByRound] = field(default_factory=dict)
    traceback: str | None = None
    profile: Profile | None = None
    started_s: ByRound = field(default_factory=list)  # when each sample began, from the run's start
    signs: dict[str, ByRound] = field(default_factory=dict)  # the counters that show a disturbance, for each sample
    disturbed: list[DisturbedSample] = field(default_factory=list)
    warmups: ByRound = field(default_factory=list)  # how many untimed samples came first
    speedups: dict[str, Speedup] = field(default_factory=dict)  # over the variant's reference, by metric
    # These are the results of the first call, and of a few that gave something else.
    returned: list[ReturnedValue] = field(default_factory=list)
    scores: "dict[str, Scores]" = field(default_factory=dict)  # by metric, where each case scores examples itself
    work: dict[str, Work] = field(default_factory=dict)  # by phase, such as "decode"; a case of one phase has ""
    bounds: dict[str, Bound] = field(default_factory=dict)  # by phase; they follow from the work, as the shares do
    remedies: list[Remedy] = field(default_factory=list)  # only a case that does not fit has any
    data: Any = field(default=None, compare=False)  # what the session's `prepare` gets; it is not stored

    @property
    def ok(self) -> bool:
        return self.status == "ok"

    @property
    def reached(self) -> bool:
        """Returns whether anything has become of it. Until then it has no figures, and no cause of a failure."""
        return self.status != "failed" or self.reason is not None


@dataclass
class Output:
    """An output is what a variant computed for a fixed input. Its workload knows how to compare two."""

    values: list[Number] | str
    input_id: str = ""  # equal for equal inputs


@dataclass
class ScoredExample:
    """This is a variant's answer to one of the user's examples, and its score."""

    id: str  # equal for equal examples; two runs are paired by it
    score: Number  # 1 for a right answer and 0 for a wrong one; of an error rate, the example's own rate
    weight: Number = 1  # its weight in the mean, such as the words of its transcript
    # These are for people, and may be cut short:
    place: str = ""  # where the user finds it, such as "line 3"
    input: str = ""
    label: str = ""
    answer: str = ""


EVALUATE_SCORER = "evaluate"  # with it, each variant's own code says which examples there are


@dataclass
class Scores:
    """These are one metric's scores of all examples. The run's figure is their weighted mean."""

    scorer: str  # such as "label" or "contains"; only the scores of one scorer compare
    examples: list[ScoredExample]

    @property
    def mean(self) -> float:
        return sum(one.score * one.weight for one in self.examples) / sum(one.weight for one in self.examples)


@dataclass
class TuningRecord:
    """This is what became of a variant in `tune`."""

    goal: str  # the name of the metric that `tune` optimized
    limits: TuningLimits
    outcome: TuningVerdict
    reason: str = ""  # why it is not the best
    limited_by: str = ""  # the metric whose limit has ruled the variant out
    is_confirmed: bool = False  # the variant has only rounds that had no say in choosing it
    overran: bool = False  # the variant took more than its slice of the budget
    is_unscored: bool = False  # the limits or the goal need scores for the user's examples, and it has none
    # Only the baseline's record has these, which are of the whole search:
    untried: list[str] = field(default_factory=list)  # the names of the candidates that had no round
    command: str = ""  # repeats the search


# The next six records are frozen, since copies of a run share them.


@dataclass(frozen=True)
class Invocation:
    """An invocation is one command's measurement. All its variants share this record."""

    id: str
    name: str = ""
    full_name: str = ""  # see `RunResult.full_name`
    command: str = ""  # repeats it with all its variants
    parent_run_id: str | None = None
    gate: Gate | None = None  # what its variants were judged by, which decides their best


@dataclass(frozen=True)
class Origin:
    """The origin says who has made a run, and what it is a part of."""

    user: str = ""
    tag: str | None = None
    experiment: str | None = None
    suite: str | None = None  # the id that all runs of one suite share
    suite_name: str | None = None
    bisection: str | None = None  # the id that all steps of one bisection share
    rerun_of: str | None = None  # the key of the stored run that this one measured again
    committed_ms: Count = 0  # when the commit of its git ref was made


@dataclass(frozen=True)
class Identity:
    """The identity says what was measured, so that a run can be paired with a stored one."""

    variant_id: str = ""  # equal for equal variant options
    settings_id: str = ""  # equal for equal variant and case options
    subject: str | None = None  # the model or network; a gate does not judge one against another
    sources: dict[str, str] = field(default_factory=dict)  # SHA-256 of each file of the user's that ran
    imports: dict[str, str] = field(default_factory=dict)  # a short hash of each module that its target has imported
    pinned: dict[str, str] = field(default_factory=dict)  # keys of `config` that identify an input, and what it is


@dataclass(frozen=True)
class Sampling:
    """This says how the rounds were taken and why they ended, which a run's intervals must allow for."""

    method: Method = "stored"
    stopped: Stop = "rounds"
    watched: list[str] = field(default_factory=list)  # metrics beside the speeds that had a say in stopping
    adaptive: list[str] = field(default_factory=list)  # which of rounds, samples and warmup the user left to benchtrack
    budget_s: float | None = None  # the --budget that was given


@dataclass(frozen=True)
class CommandGaps:
    """These are the parts of a run that its command cannot hold."""

    lacks_secret: bool = False  # it has a mask in its place
    lacks_commit: bool = False  # it measures the working tree, wherever that is by then
    revisions: list[str] = field(default_factory=list)  # the keys in `config` of those that it does not name


@dataclass(frozen=True)
class Upgrade:
    """This is what `upgrade.py` has found out about a run of an older version. It is never stored."""

    implied: tuple[str, ...] = ()  # the settings that were filled in
    later_methods: dict[str, int] = field(default_factory=dict)  # see `RunResult.methods_of`
    derived_notes: dict[int, str] = field(default_factory=dict)  # that were taken out of its notes, by position
    had_free_blas: bool = False  # BLAS could use more cores than its --threads


@dataclass
class ControlProbes:
    """These are the times of fixed work, which show how fast the machine was in each round."""

    torch_ms: ByRound = field(default_factory=list)  # `Environment.probe` names its kind
    python_ms: ByRound = field(default_factory=list)


@dataclass(slots=True)
class RunResult:
    """This is the record of one variant, which becomes one MLflow run."""

    # Which run it is:
    workload: str
    name: str
    invocation: Invocation
    full_name: str = ""  # see `spec/naming.py`; empty where `name` is the full one
    run_id: str | None = None
    position: Count = 0  # its position among the variants of its invocation
    reference: Count = 0  # the position of the variant that it is compared with
    origin: Origin = field(default_factory=Origin)

    # What was measured, and where:
    settings: dict[str, Any] = field(default_factory=dict)  # the options that repeat this run
    command: str = ""  # repeats this run alone
    command_gaps: CommandGaps | None = None  # None until it has a command
    identity: Identity = field(default_factory=Identity)
    config: Config = field(default_factory=Config)
    environment: Environment = field(default_factory=Environment)
    upgrade: Upgrade = field(default_factory=Upgrade)

    # How it went:
    state: State = "running"
    error: str | None = None  # what has interrupted it, unless that was a signal
    started_ms: Count = 0
    updated_ms: Count = 0
    rounds: Count = 0
    sampling: Sampling = field(default_factory=Sampling)

    # What the workers saw:
    definitions: list[Metric] = field(default_factory=list)
    cases: list[CaseResult] = field(default_factory=list)
    # The samples of the run as a whole, such as its load time.
    samples: dict[str, ByRound] = field(default_factory=dict)
    outputs: dict[str, Output] = field(default_factory=dict)  # the outputs of the first round
    scores: dict[str, Scores] = field(default_factory=dict)  # of the user's labelled examples, by metric
    probes: ControlProbes = field(default_factory=ControlProbes)
    ceilings: Ceilings | None = None
    convertible_for: list[str] = field(default_factory=list)  # the installed engines that are known to take its model
    input_kind: str | None = None  # of the user's own inputs, which an export takes even where their file is gone
    notes: list[str] = field(default_factory=list)

    # What follows from that:
    metrics: dict[str, Number] = field(default_factory=dict)
    speedups: dict[str, Speedup] = field(default_factory=dict)  # the geometric means of the cases' speedups
    tuned: TuningRecord | None = None
    suggestion: Suggestion | None = None  # at most one variant of an invocation has one

    def __post_init__(self) -> None:
        # A file gives plain dicts.
        if not isinstance(self.config, Config):
            self.config = Config(self.config)
        if not isinstance(self.environment, Environment):
            self.environment = Environment(self.environment)

    @property
    def as_of_ms(self) -> int:
        """Returns its place in a history. An old commit that is measured late belongs in its own time."""
        return self.origin.committed_ms or self.started_ms

    @property
    def key(self) -> str:
        """Names this run in any store, also before it has a run id."""
        return f"{self.invocation.id}-{self.position}"

    @property
    def measured(self) -> bool:
        return any(case.ok for case in self.cases)

    @property
    def is_prediction(self) -> bool:
        return bool(self.config.predict)

    @property
    def complete(self) -> bool:
        return self.state in ("finished", "failed")

    def differs_in_a_secret(self, other: "RunResult") -> bool:
        """Tells whether the two runs' settings look the same only because they are masked."""
        return (
            MASK in repr(self.settings)
            and self.settings == other.settings
            and self.identity.variant_id != other.identity.variant_id
        )

    def methods_of(self, metric: str) -> set[int]:
        """Returns the `method` by which it measured a metric, and any later one that measures such a run alike."""
        methods = {definition.method for definition in self.definitions if definition.name == metric}
        if metric in self.upgrade.later_methods:
            methods.add(self.upgrade.later_methods[metric])
        return methods

    def figures(self, holder: "CaseResult | RunResult") -> dict[str, float]:
        """Returns the metrics and speedups of the run or one of its cases, under their public names."""
        figures = dict(holder.metrics)
        for metric in self.definitions:
            if metric.name in holder.speedups:
                figures |= interval_metrics(metric.speedup_name, *holder.speedups[metric.name])
        return figures

    def scores_in(self, case: str | None) -> dict[str, Scores]:
        """Returns the scores of the case of that name by metric, or for None those of the run as a whole."""
        if case is None:
            return self.scores
        return next((one.scores for one in self.cases if one.name == case and one.ok), {})

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)
