"""Parses what `run` and `tune` are asked to do: a plan, and how to compare, judge and report what it measures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from benchtrack.spec import values
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.gate import GATE_OPTIONS, Gate
from benchtrack.spec.options import Arguments, Option, by_option, parse_once, switch
from benchtrack.spec.plan import Plan, make_plan
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Workload

FORMATS = {  # by a file's ending
    ".txt": "table",
    ".json": "json",
    ".md": "markdown",
    ".markdown": "markdown",
    ".csv": "csv",
    ".html": "html",
    ".htm": "html",
}
parse_format = values.choice("format", tuple(dict.fromkeys(FORMATS.values())))
parse_format_without_csv = values.choice("format", ("table", "json", "markdown", "html"))

_ABOUT_FORMAT = "Of the report: table, json, markdown, csv or html; by default the ending of --report decides."
_ABOUT_BASELINE = "Measure this baseline again, taking turns, and compare with it."
_BASELINE = values.Text(str, expected="a tag, a result file, or a run's id such as results.run_ids[0]")
RUN_GATE_OPTIONS = (
    Option("baseline", "record", _ABOUT_BASELINE, _BASELINE, metavar="TAG"),
    *GATE_OPTIONS,
    switch("all", "record", "Show every case and metric, and not only the ranking."),
    Option("format", "record", _ABOUT_FORMAT, parse_format, None, "NAME"),
    Option("report", "record", "Write the report to this file, such as why.html.", values.output_file, None, "FILE"),
    switch("trust_stored_code", "record", "Run the code that a shared store names, or that a model of MLflow holds."),
)

_NOT_FOR_TUNE = ("rounds", "precision", "tag", "dry_run", "enable_profiler", "enable_memory_profiler")
_GATE_OPTIONS_OF_TUNE = ("limit", "margin", "tolerance", "all", "format", "report", "trust_stored_code")
_GOAL = Option("goal", "record", "The metric to improve; the main speed by default.", metavar="METRIC")
_HELP_IN_TUNE = {
    "budget": "The time that it may take; 10min by default.",
    "limit": "Drop what is beyond this: 'kl_divergence<=0.01' or 'peak_memory_mib<=400', say.",
}
# These say what is sought, and make no plan.
SEARCH_OPTIONS = (_GOAL, *(option for option in RUN_GATE_OPTIONS if option.name in _GATE_OPTIONS_OF_TUNE))
_ABOUT_EXPORT = "Write the best variant to this new folder as an MLflow model, and prove it."
_EXPORT = Option("export", "record", _ABOUT_EXPORT, values.real_path, None, "FOLDER")


def _search_options(workload: Workload) -> tuple[Option, ...]:
    return (*SEARCH_OPTIONS, _EXPORT) if workload.exports_model else SEARCH_OPTIONS


def tune_options(workload: Workload) -> list[Option]:
    own = [option for option in workload.options if option.name not in _NOT_FOR_TUNE]
    options = (*_search_options(workload), *own)
    return [
        replace(option, help=_HELP_IN_TUNE[option.name]) if option.name in _HELP_IN_TUNE else option
        for option in options
    ]


@dataclass(frozen=True)
class MeasureRequest:
    plan: Plan
    arguments: Mapping[str, Sequence[object]]  # the arguments that make the plan, by option and as they were given
    gate: Gate
    baseline: str | None = None
    format: str | None = None
    report: str | None = None
    trust_stored_code: bool = False
    all: bool = False
    goal: str | None = None  # only `tune` has a goal
    export: str | None = None  # the folder for the best variant of `tune`

    @property
    def printed_format(self) -> str:
        """Returns the format of standard output. With --report, --format is that of the file."""
        return "table" if self.report else self.format or "table"


def _trusting_mlflow_models(workload: Workload, plan: Plan) -> Plan:
    """Keeps the consent of --trust-stored-code among the settings, so that a rerun asks for it as for any code."""
    variants = list(plan.variants)
    for position, variant in enumerate(variants):
        if workload.names_mlflow_model(variant.settings):
            variants[position] = replace(variant, settings=Settings(variant.settings, trust_remote_code=True))
    return replace(plan, variants=tuple(variants))


def _parse(
    workload: Workload, arguments: Arguments, allowed: Sequence[Option], beside_the_plan: Sequence[Option]
) -> MeasureRequest:
    by_name = by_option(allowed, arguments)
    other_names = {option.name for option in beside_the_plan}
    plan_arguments = {name: items for name, items in by_name.items() if name not in other_names}
    plan = make_plan(workload, plan_arguments)
    given = parse_once(beside_the_plan, by_name)
    gate = Gate(**{option.name: given.pop(option.name) for option in GATE_OPTIONS if option.name in given})
    gate.check_names([*workload.metrics, *workload.compared_metrics], workload.target_names_metrics)
    needed = [*(limit.metric for limit in gate.limit), *filter(None, [given.get("goal")])]
    workload.check_metrics(needed, [variant.settings for variant in plan.variants])
    if given.get("trust_stored_code"):
        plan = _trusting_mlflow_models(workload, plan)
    if "report" in given:
        plan = replace(plan, reports={"--report": given["report"]})
    return MeasureRequest(plan, plan_arguments, gate, **given)


def run_options(workload: Workload) -> list[Option]:
    return [*workload.options, *RUN_GATE_OPTIONS]


def parse_run(workload: Workload, arguments: Arguments) -> MeasureRequest:
    """Returns the request of `run`. Raises BadInput for options that would have nothing to work on."""
    request = _parse(workload, arguments, run_options(workload), RUN_GATE_OPTIONS)
    plan = request.plan
    gate = request.gate
    if request.baseline and plan.tag:
        raise BadInput("--tag cannot go with --baseline, whose copy it would name too; use `benchtrack tag` later")
    has_stored_model = any(workload.names_mlflow_model(variant.settings) for variant in plan.variants)
    if request.trust_stored_code and not (request.baseline or has_stored_model):
        raise BadInput("--trust-stored-code does nothing without --baseline or a model of MLflow")
    if request.baseline or any(variant.reference != position for position, variant in enumerate(plan.variants)):
        return request
    if gate.takes_verdicts or any(limit.needs_baseline for limit in gate.limit):
        raise BadInput("the gate has nothing to compare this run with; list several variants, or add --baseline TAG")
    return request


def _checked_goal(workload: Workload, plan: Plan, named: str | None) -> str:
    if named is None:
        if (goal := workload.default_goal(plan.variants[0].settings)) is None:
            raise BadInput(f"{workload.name} has no main speed; name a metric with --goal")
        return goal.name
    if any(metric.name == named for metric in workload.compared_metrics):
        raise BadInput(f"--goal: {named} is a distance from the baseline, which would always win; give it as a --limit")
    directed = [metric.name for metric in workload.metrics if metric.better]
    if named not in directed and not workload.target_names_metrics:
        raise BadInput(f"--goal: {unknown('metric with a better direction', named, directed)}")
    return named


def parse_tune(workload: Workload, arguments: Arguments) -> MeasureRequest:
    """Returns the request of `tune`, which always has a goal."""
    request = _parse(workload, arguments, tune_options(workload), _search_options(workload))
    return replace(request, goal=_checked_goal(workload, request.plan, request.goal))
