"""Makes the plan of one invocation, from the caller's arguments or from stored settings."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from benchtrack.spec.common_options import VARIANT
from benchtrack.spec.errors import BadInput
from benchtrack.spec.job import Job
from benchtrack.spec.listed_variants import parse_variant
from benchtrack.spec.naming import full_names, name_runs
from benchtrack.spec.options import Arguments, Given, Option, by_option
from benchtrack.spec.settings import Settings
from benchtrack.spec.values import output_file, output_folder
from benchtrack.spec.workload import Workload, check_variant_count

STOP_RULE_OPTIONS = ("rounds", "precision", "budget")  # they belong to the plan, and to no variant's settings


@dataclass(frozen=True)
class Variant:
    name: str
    settings: Settings
    reference: int = 0  # position of the variant that this one is compared with
    full_name: str = ""
    job: Job = field(default_factory=Job)  # it holds what the parent has fetched for the variant
    # These facts replace the caller's, such as the variant's own commit.
    environment: Mapping[str, Any] = field(default_factory=dict)
    committed_ms: int = 0  # when the commit of its git ref was made


class RecordedBisection(NamedTuple):
    """Identifies the MLflow run of a bisection, below which its steps are recorded."""

    id: str
    experiment: str
    run_id: str


class OwningSuite(NamedTuple):
    """Identifies the suite in which a plan is one benchmark."""

    id: str
    name: str


class OwnPath(NamedTuple):
    """Holds a file or folder that a workload's own option names, and that is no setting of a variant."""

    flag: str
    path: str
    use: Literal["input", "output file", "output folder"]


@dataclass(frozen=True)
class Plan:
    workload: str
    name: str
    variants: tuple[Variant, ...]
    rounds: int  # the planned rounds, to which a stop rule may add
    precision: float | None = None
    budget: float | None = None
    adaptive: Sequence[str] = ()  # which of rounds, samples and warmup the user left to benchtrack
    tag: str | None = None
    output: str | None = None
    track: bool = True
    experiment: str | None = None
    tracking_uri: str | None = None
    verbose: bool = False
    suite: OwningSuite | None = None
    bisection: RecordedBisection | None = None  # the search that it is a step of
    keeps_own_targets: bool = False  # no commit runs its baseline's target, since that edit may be what is looked for
    own_paths: Sequence[OwnPath] = ()
    full_name: str = ""
    given: Given = field(default_factory=dict)  # the options that make this plan; empty if none do
    baseline: str | None = None  # the stored baseline that its first variants measure again
    dry_run: bool = False
    reports: Mapping[str, str] = field(default_factory=dict)  # the files that its comparison goes to, by flag

    @property
    def settles(self) -> bool:
        """Returns whether it measures until there is an answer. One or two rounds are never meant to give one."""
        return "rounds" in self.adaptive and self.rounds > 2

    @property
    def may_add_rounds(self) -> bool:
        return self.settles or bool(self.precision or self.budget)

    def path_of(self, option: Option) -> str | None:
        """Returns the path that one of the workload's own options names."""
        return next((own.path for own in self.own_paths if own.flag == option.flag), None)


def parse_options(workload: Workload, arguments: Arguments) -> Given:
    """Returns the checked values. Those of `variant` are themselves a `Given` for each listed variant."""
    by_name = by_option(workload.options, arguments)
    given: Given = {}
    for option in workload.options:
        given |= option.values(by_name.get(option.name))
    if VARIANT in workload.options and VARIANT.name in given:
        check_variant_count(len(given[VARIANT.name]))
        given[VARIANT.name] = [parse_variant(workload, variant) for variant in given[VARIANT.name]]
    return given


def given_of(workload: Workload, settings: Mapping[str, Any]) -> Given:
    """Returns what a user would give to get one variant with these settings, which leaves out the defaults."""
    given: Given = {}
    for setting, value in settings.items():
        option = workload.option_of(setting)
        if option is None or option.role == "record":
            raise BadInput(f"this version of benchtrack has no setting {setting!r}; upgrade it, or install its plugin")
        if option.parse_keys:
            given[setting] = [value] if option.role == "variant" else value
        # A count that is given stays fixed, so it matters even if it equals the default.
        elif value is not None and (value != option.default or setting in ("samples", "warmup")):
            given[setting] = value if isinstance(value, list) else [value]
    return given


def _adaptive_counts(workload: Workload, given: Given, settings: Settings) -> list[str]:
    """Returns the counts that neither the user has fixed, nor the workload, as it does for a prediction."""
    counts = (option for option in workload.options if option.name in ("rounds", "samples", "warmup"))
    return [option.name for option in counts if option.name not in given and settings[option.name] == option.default]


def planned_settings(workload: Workload, given: Given) -> list[Settings]:
    """Returns the settings of all variants. Each --variant overrides the options that all share."""
    parts = [given]
    if VARIANT in workload.options and VARIANT.name in given:
        shared = {setting: items for setting, items in given.items() if setting != VARIANT.name}
        parts = [shared | own for own in given[VARIANT.name]]
    variants: list[Settings] = []
    for part in parts:
        # A workload may plan a baseline before each, and one is enough.
        *before, last = workload.variants(part)
        variants += [*(settings for settings in before if settings not in variants), last]
        check_variant_count(len(variants))
    workload.check_variants(parts, variants)
    return variants


def make_plan(workload: Workload, arguments: Arguments) -> Plan:
    """Returns the plan of these words or Python values, or raises BadInput."""
    return _plan_of(workload, parse_options(workload, arguments))


def restore_variant(workload: Workload, settings: Mapping[str, Any]) -> Variant:
    """Plans a stored run's settings again, so that they pass the checks that new ones do. Raises BadInput."""
    given = {}
    for setting, stored in given_of(workload, settings).items():
        option = workload.option_of(setting)
        assert option is not None
        given[setting] = option.restore(setting, stored)
    return _plan_of(workload, given).variants[-1]  # a workload may plan a baseline before it


def _own_paths(workload: Workload, settings: Settings) -> Iterator[OwnPath]:
    for option in workload.own_options:
        if option.role != "record" or not isinstance(path := settings[option.name], str):
            continue
        if option.parse is output_file:
            yield OwnPath(option.flag, path, "output file")
        elif option.parse is output_folder:
            yield OwnPath(option.flag, path, "output folder")
        elif os.path.isfile(path):
            yield OwnPath(option.flag, path, "input")


def _plan_of(workload: Workload, given: Given) -> Plan:
    variants = planned_settings(workload, given)
    # All variants have the same values for these, which become the plan's own fields.
    of_the_plan = [*STOP_RULE_OPTIONS, *(option.name for option in workload.options if option.role == "record")]
    own = {name: variants[0][name] for name in of_the_plan}
    if own["no_track"] and own["tag"]:
        raise BadInput("--tag marks a recorded run, so it cannot go with --no-track")
    all_settings = [Settings({key: one[key] for key in one if key not in own}) for one in variants]
    name, names = name_runs(workload, all_settings, own["label"])
    full_name, variants_full_names = full_names(workload, all_settings, own["label"])
    return Plan(
        workload=workload.name,
        name=name,
        variants=tuple(map(Variant, names, all_settings, workload.references(all_settings), variants_full_names)),
        rounds=own["rounds"] or workload.rounds,
        precision=own["precision"],
        budget=own["budget"],
        adaptive=_adaptive_counts(workload, given, variants[0]),
        tag=own["tag"],
        output=own["output"],
        track=not own["no_track"],
        experiment=own["experiment"],
        tracking_uri=own["tracking_uri"],
        verbose=own["verbose"],
        own_paths=tuple(_own_paths(workload, variants[0])),
        full_name=full_name,
        given=given,
        dry_run=bool(own.get("dry_run")),
    )
