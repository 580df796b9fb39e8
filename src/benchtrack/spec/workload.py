"""A workload declares itself to the parent here. The command line, logging and comparing derive from that."""

from __future__ import annotations

import enum
import itertools
import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from benchtrack.spec.common_options import COMMON
from benchtrack.spec.errors import BadInput
from benchtrack.spec.git_ref import ref_of
from benchtrack.spec.metric import COMPILED_SHARE, GPU_STATE, Metric
from benchtrack.spec.model_uri import MlflowModels, is_model_uri
from benchtrack.spec.options import Given, Option
from benchtrack.spec.settings import Settings

if TYPE_CHECKING:
    from pathlib import Path

    from benchtrack.results.chart import Chart
    from benchtrack.results.output_reasons import OutputDifference, PartsLeftOut, Unchecked, WorkDoubt
    from benchtrack.results.result import ReturnedValue, RunResult
    from benchtrack.results.roofline import Bottleneck, Bound
    from benchtrack.results.row import Row
    from benchtrack.spec.example import Example
    from benchtrack.spec.plan import Plan
    from benchtrack.text.document import Section
    from benchtrack.text.table import Table

MAX_VARIANTS = 200
MAX_CASES = 20_000

# turns: the variants are alive together, and take turns case by case.
# alone: each case of each variant has a process, and the device's memory, to itself.
# stream: the variants take turns in one pass over all cases, and each sample names its case.
Schedule = Literal["turns", "alone", "stream"]
# What a worker has imported and seeded before its session starts. torch includes numpy.
RuntimeName = Literal["python", "numpy", "torch"]
# These are the settings in which a variant differs from another.
Change = Mapping[str, Any]


def check_variant_count(variants: int) -> None:
    if variants > MAX_VARIANTS:
        raise BadInput(f"these lists make {variants:,} variants, and the limit is {MAX_VARIANTS}")


def check_case_count(cases: int) -> None:
    if cases > MAX_CASES:
        raise BadInput(f"this makes {cases:,} cases or more, and the limit is {MAX_CASES:,}")


def paired_by_code(variants: Sequence[Settings]) -> list[int] | None:
    """Returns, for each variant, the position of the first variant that differs from it only in its code.

    With `--git-ref main,. --set size=1,2`, each size is so compared with the same size on main. Returns None unless
    there are several commits, or else several targets beside a list in `--set`.
    """
    with_target = [settings for settings in variants if settings.get("target")]
    commits = {ref_of(settings) for settings in with_target}
    targets = {settings["target"] for settings in with_target}
    arguments = {repr(Settings(settings).keyed("set")) for settings in with_target}
    if len(commits) > 1:
        without_code = [repr({**settings, "git_ref": None}) for settings in variants]
    elif len(targets) > 1 and len(arguments) > 1:
        without_code = [repr({**one, "target": bool(one.get("target")), "git_ref": None}) for one in variants]
    else:
        return None
    return [
        without_code.index(rest) if settings.get("target") else 0
        for rest, settings in zip(without_code, variants, strict=True)
    ]


@dataclass(frozen=True)
class WorkerSpec:
    """This says what a variant's workers run."""

    session: str  # "module:Class"
    runtime: RuntimeName = "torch"
    preload: Sequence[str] = ()  # modules to import once for all rounds; none may start threads that compute
    context: Mapping[str, Any] = field(default_factory=dict)  # plain data for a plugin's session
    spans_devices: bool = False  # it may use every GPU, and the CPU beside them
    scored_outputs: str | None = None  # the output of the reference, or else its own, that `finish_round` works on
    is_client: bool = False  # the worker only talks to a server, whose device, threads and memory are not known
    # False if its session judges its own delays, since the server that it loads may rightly take every core.
    watches_interference: bool = True
    # This many workers do each request together, each on a GPU of its own. Each finds its rank in `Job.rank`.
    ranks: int | None = None
    inputs: Any = None  # a built-in workload's `context`, as a dataclass; see `Session.inputs`
    examples: Sequence[Example] = ()  # the user's labelled examples, for `Session.score_examples`
    examples_sha256: str = ""  # a rerun must have the same
    notes: Sequence[str] = ()  # say how the parent has read the user's files

    @property
    def modules(self) -> list[str]:
        return [*self.preload, self.session.partition(":")[0]]


@dataclass(frozen=True)
class ComparisonCriteria:
    """These say what a comparison counts as a change."""

    margin: float
    confidence: float
    tolerance: float | None  # how far outputs may differ; with None their dtypes decide
    # Under a gate, in place of `confidence`:
    # The confidence at which the main speed's mean over several cases is called worse.
    overall_confidence: float | None = None
    # By its name, the confidence for each secondary speed, and for each scored metric whose verdict is not tested.
    secondary_confidence: Mapping[str, float] = field(default_factory=dict)


@dataclass
class OutputCheck:
    """This is the result of comparing a candidate's outputs with its baseline's."""

    rows: list[Row] = field(default_factory=list)  # each replaces an earlier row of its case and metric
    superseded: Sequence[str] = ()  # metrics whose measured rows are all left out
    redefined: Sequence[Metric] = ()  # metrics that have another kind or weight between these two runs
    mismatch: Unchecked | None = None  # why their quality does not compare
    notes: list[str] = field(default_factory=list)  # these are only shown
    # By case:
    agree: list[str] = field(default_factory=list)
    differ: dict[str, OutputDifference] = field(default_factory=dict)
    unchecked: dict[str, Unchecked | PartsLeftOut] = field(default_factory=dict)
    must_agree: bool = False  # only the code differs, so another output is a wrong one
    doubts: list[WorkDoubt] = field(default_factory=list)  # why the candidate's times may mean little

    @property
    def worst_difference(self) -> OutputDifference | None:
        return max(self.differ.values(), key=lambda difference: difference.error, default=None)


@dataclass(frozen=True)
class RunAnswer:
    """This is the answer of one run, for a workload that asks something else than which is faster."""

    phrase: str  # follows a variant's name, such as "fits"; empty where the figures say it all
    sentence: str  # with the figures
    rules_out: bool = False  # if so, the variant cannot be the best
    is_noted: bool = False  # comparisons and rankings have the sentence among their notes
    is_void: bool = False  # the measurement failed and not the variant, so no other can be called the best
    # For a server whose speed is the requests that it takes. It follows the winner's gain: "14.2 a second within ...".
    capacity: str = ""


@dataclass(frozen=True)
class SearchStage:
    """A stage holds variants that `tune` tries together, each as the settings that it changes."""

    changes: Sequence[Change]
    # The changes are made to the best variant so far that they apply to, and not to the baseline.
    of_leader: bool = False
    addresses: Collection[Bound] = ()  # it moves ahead of the other stages if one of these is the baseline's bound


class BuildingCost(enum.IntEnum):
    """Says what a variant needs before its first sample, from the least to the most."""

    NONE = 0
    CONVERTING = 1
    COMPILING = 2


@dataclass(frozen=True)
class Workload:
    """A workload declares its options and metrics, plans its variants, and presents its results.

    Only the parent calls its methods. Where `settings` is Any, a subclass names its own kind of Settings.
    """

    name: str
    summary: str
    own_options: Sequence[Option]  # an option with the name of a common option takes its place
    own_metrics: Sequence[Metric]  # the first is the speed that sums up a comparison
    session: str  # "module:Class". Only workers import it.
    samples: int | None = 10  # with None the session chooses, by the device
    warmup: int = 2
    rounds: int = 5  # more rounds follow until there is an answer, unless this is 1 or 2
    _: KW_ONLY
    schedule: Schedule = "turns"
    series: Sequence[str] = ()  # what is sampled only for `add_figures`, and is no metric itself
    compared_metrics: Sequence[Metric] = ()  # the metrics that only `check_outputs` gives
    mlflow_models: MlflowModels | None = None  # without it, --model may mean anything
    counts_work: bool = False  # its cases count their bytes and FLOPs, so the device's ceilings are measured
    exports_model: bool = False  # its session has `export`
    shows_charts: bool = False  # a report has its charts too, so `charts` must work on stored runs
    target_names_metrics: bool = False  # if so, a run can have metrics that are not declared here
    # Without a limit on quality, `tune` uses the first of these for which the baseline has a figure. Each is written
    # as for --limit. If there are none, the outputs must be the same.
    default_quality_limits: Sequence[str] = ()
    # If set, the rounds are fixed in number and share the budget; see `plan_round`. This is the default for a variant.
    budget_per_variant_s: float | None = None

    @cached_property
    def options(self) -> tuple[Option, ...]:
        own = {option.name: option for option in self.own_options}
        common = {name: own.pop(name, option) for name, option in COMMON.items()}
        for name, default in (("samples", self.samples), ("warmup", self.warmup)):
            common[name] = replace(common[name], default=default)
        return (*own.values(), *common.values())

    @property
    def metrics(self) -> tuple[Metric, ...]:
        return (*self.own_metrics, COMPILED_SHARE, *GPU_STATE)

    @property
    def main_speed(self) -> Metric | None:
        return next((metric for metric in self.own_metrics if metric.is_headline_speed), None)

    def default_goal(self, settings: Any) -> Metric | None:
        """Returns what `tune` ranks by without --goal, for a baseline with these settings."""
        return self.main_speed

    def option_of(self, setting: str) -> Option | None:
        return next((option for option in self.options if option.name == setting.partition(".")[0]), None)

    def names_mlflow_model(self, settings: Mapping[str, Any]) -> bool:
        return self.mlflow_models is not None and is_model_uri(settings["model"])

    def product(self, *parts: Given) -> list[Settings]:
        """Returns the variants of each part, one for each combination of its lists."""
        variants = []
        for given in parts:
            shared = {option.name: option.default for option in self.options if not option.parse_keys}
            axes = {}
            for setting, items in given.items():
                option = self.option_of(setting)
                assert option is not None
                if option.role == "variant":
                    axes[setting] = items
                elif option.takes_list:
                    without_repeats = {repr(item): item for item in items}
                    shared[setting] = list(without_repeats.values())
                else:
                    shared[setting] = items[0]
            check_variant_count(math.prod(map(len, axes.values())))
            check_case_count(math.prod(len(items) for items in shared.values() if isinstance(items, list)))
            for row in itertools.product(*axes.values()):
                variants.append(Settings(shared | dict(zip(axes, row, strict=True))))
        return variants

    def variants(self, given: Given) -> Sequence[Settings]:
        """Plans the variants. Raises BadInput for options that contradict each other."""
        return self.product(given)

    def check_variants(self, parts: Sequence[Given], variants: Sequence[Any]) -> None:
        """Raises BadInput for what only all of them together show. `parts` are what `variants` was called with."""

    def check_metrics(self, names: Collection[str], variants: Sequence[Any]) -> None:
        """Raises BadInput if a limit or a goal names a metric that none of these variants can have."""

    def applies(self, setting: str, settings: Any) -> bool:
        """Tells whether the variant has a use for a setting. If not, that keeps its default and is in no name."""
        return True

    def search(self, baseline: RunResult, emulated_dtypes: Collection[str]) -> Sequence[SearchStage]:
        """Returns what `tune` tries without lists, in that order. `baseline` is resolved, and not yet measured."""
        return ()

    def faster_settings(self, run: RunResult, bottleneck: Bottleneck) -> Iterable[Change]:
        """Returns the changes that address the run's bottleneck and can run here, the likeliest to help first."""
        return ()

    def building_cost(self, settings: Any) -> BuildingCost:
        """Tells `tune` which variants need more time for their first round."""
        return BuildingCost.NONE

    def references(self, variants: Sequence[Any]) -> list[int]:
        """Returns, for each variant, the position of the one that it is compared with."""
        return paired_by_code(variants) or [0] * len(variants)

    def title(self, settings: Any) -> dict[str, str]:
        """Returns the words that a run's name starts with, by the setting that each stands for."""
        return {}

    def title_text(self, settings: Any) -> str:
        return " ".join(filter(None, self.title(settings).values())) or self.name

    def subject(self, settings: Any) -> str | None:
        """Returns the name of the model or network. A gate does not judge one against another."""
        return None

    def worker(self, settings: Any) -> WorkerSpec:
        return WorkerSpec(self.session)

    def plan_round(self, runs: Sequence[RunResult], index: int, seconds: float | None) -> Sequence[Any]:
        """Returns a `Job.round_plan` for each run of the coming round, from what has been observed of them all.

        `seconds` is how long the round should take, if the stop rule says so.
        """
        return [None] * len(runs)

    def next_case(self, run: RunResult) -> tuple[str, Any] | None:
        """Returns the name and data of one more case, or None. It is asked after each case of the first round."""
        return None

    def add_figures(self, run: RunResult) -> None:
        """Adds the figures and notes that follow from all rounds. `run` is a copy, and its samples are read-only."""

    def speedup_notes(self, run: RunResult) -> Iterable[str]:
        """Returns the notes that follow from the run's speedups, which `add_figures` does not have yet."""
        return ()

    def is_answered(self, run: RunResult) -> bool:
        """Tells whether the run counts as finished. If not, it has failed."""
        return run.measured

    def check_outputs(self, baseline: RunResult, candidate: RunResult, criteria: ComparisonCriteria) -> OutputCheck:
        """Compares what the two runs computed."""
        return OutputCheck()

    def output_deviation(self, first: ReturnedValue, other: ReturnedValue) -> tuple[float, ...]:
        """Returns a key that grows with the distance of a later output from the first. The furthest one is kept."""
        return ()

    def may_lack(self, metric: str | None, baseline: RunResult, candidate: RunResult) -> bool:
        """Tells whether the candidate lacks this metric of the baseline's by design. None asks about a whole case."""
        return metric is not None and baseline.identity.variant_id != candidate.identity.variant_id

    def is_only_bound(self, run: RunResult, metric: str) -> bool:
        """Tells whether the run's true figure may be worse than this one, beyond its interval. No gate passes that."""
        return False

    def run_answer(self, run: RunResult) -> RunAnswer | None:
        """Returns the run's own answer, such as whether it fits, where the workload has one."""
        return None

    def case_to_remedy(self, run: RunResult) -> str | None:
        """Returns a case that does not fit in memory, for `Session.remedies`. It is asked after the rounds."""
        return None

    def tables(self, runs: Sequence[RunResult]) -> list[Table] | None:
        """Returns an overview of an invocation, in place of each run's own table."""
        return None

    def charts(self, runs: Sequence[RunResult]) -> list[Chart]:
        """Returns the charts for the artifacts. It is asked for each run alone, and for several together."""
        return []

    def shows_comparison(self, baseline: RunResult, candidate: RunResult) -> bool:
        """Tells whether `benchtrack run` prints this comparison below the tables."""
        return True

    def phrases(self, rows: Mapping[str, Row]) -> Iterable[str]:
        """Returns what a comparison's headline says after speed and memory."""
        return ()

    def export(self, runs: Sequence[RunResult], result_file: Path, plan: Plan) -> Iterable[str]:
        """Writes files of its own once the measuring is over, and returns the lines that tell the user."""
        return ()

    def preview(self, plan: Plan, list_cases: Callable[[Settings], list[str]]) -> list[Section]:
        """Returns what --dry-run shows, in place of the usual table. `list_cases` asks a worker."""
        return []
