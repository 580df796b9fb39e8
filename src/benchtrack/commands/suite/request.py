"""Checks what `benchtrack suite` is asked to do, before anything runs, and shows it for --dry-run."""

from typing import Any

from benchtrack.commands.suite.options import SLURM_OPTIONS, SUITE_OPTIONS, SlurmOptions, SuiteOptions
from benchtrack.commands.suite.suite_file import Suite, read_suite
from benchtrack.measuring import destinations
from benchtrack.report import wording
from benchtrack.spec.errors import BadInput
from benchtrack.spec.options import Arguments, as_flag, parse_once
from benchtrack.spec.plan import Plan, Variant
from benchtrack.spec.secrets import masked
from benchtrack.text.document import Report, Section
from benchtrack.text.numerals import counted
from benchtrack.text.table import Table
from benchtrack.workloads.registry import find_workload


def _check_flags(given: dict[str, Any]) -> None:
    if "file" not in given:
        raise BadInput("name the suite's file: benchtrack suite FILE.yaml, or -P file=FILE.yaml")
    for option in SLURM_OPTIONS:
        if option.name in given and not given.get("slurm"):
            hint = "; for this machine's GPUs use --gpu-ids" if option.name == "gpus" else ""
            raise BadInput(f"{option.flag} does nothing without --slurm{hint}")
    for one, other in (("slurm", "gpu_ids"), ("no_track", "tag")):
        if given.get(one) and given.get(other):
            raise BadInput(f"{as_flag(one)} cannot go with {as_flag(other)}")


def _check_destinations(suite: Suite, options: SuiteOptions) -> None:
    written = [one for plan in suite.plans for one in destinations.own_destinations(plan)]
    if options.output:
        written.insert(0, destinations.Destination("--output", options.output, destinations.Kind.RESULTS))
    if not written:
        return
    inputs = {suite.path: "the suite"} | destinations.store_file(options.tracking_uri)
    for plan in suite.plans:
        inputs |= destinations.plan_inputs(plan)
    destinations.check_destinations(list(dict.fromkeys(written)), inputs, "`benchtrack compare` with --output")


def parse_suite(arguments: Arguments) -> tuple[Suite, SuiteOptions]:
    """Reads the suite's file, and returns it with the options in effect. Raises BadInput."""
    given = parse_once(SUITE_OPTIONS, arguments)
    _check_flags(given)
    suite = read_suite(given["file"])
    chosen = {option.name: option.default for option in SUITE_OPTIONS} | suite.options | given
    del chosen["file"]
    slurm = SlurmOptions(**{option.name: chosen.pop(option.name) for option in SLURM_OPTIONS})
    chosen["slurm"] = slurm if chosen["slurm"] else None
    options = SuiteOptions(**chosen)
    if suite.gate and not options.baseline:
        raise BadInput(f"{suite.path} has a gate and no baseline; add `baseline: TAG`, or give --baseline")
    if options.no_track and options.baseline:
        raise BadInput("a baseline is in the store, so it cannot go with --no-track")
    _check_destinations(suite, options)
    return suite, options


def _cases_text(plan: Plan, variant: Variant) -> str:
    case_options = {option.name for option in find_workload(plan.workload).options if option.role == "case"}
    given = [
        f"{setting.rpartition('.')[2]} {wording.setting(masked(value, setting))}"
        for setting, value in variant.settings.items()
        if value and setting.partition(".")[0] in case_options
    ]
    return "; ".join(given) or "the defaults"


def preview(suite: Suite) -> Report:
    table = Table(("", "workload", "rounds", "variant", "cases"), (0, 2))
    for number, plan in enumerate(suite.plans, start=1):
        rounds = f"{plan.rounds}+" if plan.may_add_rounds else str(plan.rounds)
        rows = [(variant.name, _cases_text(plan, variant)) for variant in plan.variants]
        table.add_group([str(number), plan.workload, rounds], rows)
    counts = f"{counted(len(suite.plans), 'benchmark')}, {counted(len(table.rows), 'variant')}"
    return Report([Section(f"{suite.name}: {counts}; nothing was run", tables=[table])])
