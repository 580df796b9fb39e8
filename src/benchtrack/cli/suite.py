"""`benchtrack suite FILE`."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from benchtrack.cli.declared import DeclaredCommand
from benchtrack.commands.suite.options import SLURM_OPTIONS, SUITE_OPTIONS
from benchtrack.spec.errors import BadInput
from benchtrack.spec.options import as_flag, parse_once

if TYPE_CHECKING:
    from benchtrack.commands.suite.suite_file import Suite


def _options(words: dict[str, Sequence[str]]) -> tuple["Suite", dict[str, Any]]:
    from benchtrack.commands.suite.suite_file import read_suite

    given = parse_once(SUITE_OPTIONS, words)
    if "file" not in given:
        raise BadInput("name the suite's file: benchtrack suite FILE.yaml, or -P file=FILE.yaml")
    for option in SLURM_OPTIONS:
        if option.name in given and not given.get("slurm"):
            hint = "; for this machine's GPUs use --gpu-ids" if option.name == "gpus" else ""
            raise BadInput(f"{option.flag} does nothing without --slurm{hint}")
    for one, other in (("slurm", "gpu_ids"), ("no_track", "tag")):
        if given.get(one) and given.get(other):
            raise BadInput(f"{as_flag(one)} cannot go with {as_flag(other)}")
    suite = read_suite(given["file"])
    options = {option.name: option.default for option in SUITE_OPTIONS} | suite.options | given
    if suite.gate and not options["baseline"]:
        raise BadInput(f"{suite.path} has a gate and no baseline; add `baseline: TAG`, or give --baseline")
    if options["no_track"] and options["baseline"]:
        raise BadInput("a baseline is in the store, so it cannot go with --no-track")
    return suite, options


def _show_plan(suite: "Suite") -> None:
    from benchtrack.report import wording
    from benchtrack.report.terminal import Terminal
    from benchtrack.spec.secrets import masked
    from benchtrack.text.numerals import counted
    from benchtrack.text.table import Section, Table
    from benchtrack.workloads.registry import find_workload

    table = Table(("", "workload", "rounds", "variant", "cases"), (0, 2))
    for number, plan in enumerate(suite.plans, start=1):
        sizes = [option.name for option in find_workload(plan.workload).options if option.role == "case"]
        rows = []
        for one in plan.variants:
            chosen = {key: value for key, value in one.settings.items() if value and key.partition(".")[0] in sizes}
            given = [f"{key.rpartition('.')[2]} {wording.setting(masked(value, key))}" for key, value in chosen.items()]
            rows.append((one.name, "; ".join(given) or "the defaults"))
        table.add_group(
            [str(number), plan.workload, f"{plan.rounds}+" if plan.may_add_rounds else str(plan.rounds)], rows
        )
    counts = f"{counted(len(suite.plans), 'benchmark')}, {counted(len(table.rows), 'variant')}"
    title = f"{suite.name}: {counts}; nothing was run"
    Terminal(sys.stdout).sections([Section(title, [], [table])])


def _check_destinations(suite: "Suite", options: dict[str, Any]) -> None:
    from benchtrack.measuring import destinations

    inputs = {suite.path: "the suite"} | destinations.store_file(options["tracking_uri"])
    written = (
        [destinations.Destination("--output", options["output"], destinations.Kind.RESULTS)]
        if options["output"]
        else []
    )
    for plan in suite.plans:
        written += destinations.own_destinations(plan)
    for plan in suite.plans if written else ():
        inputs |= destinations.plan_inputs(plan)
    destinations.check_destinations(list(dict.fromkeys(written)), inputs, "`benchtrack compare` with --output")


def _run(**words: Sequence[str]) -> None:
    read, options = _options(words)
    _check_destinations(read, options)
    if options["dry_run"]:
        _show_plan(read)
        return

    from benchtrack.commands.suite.runner import SuiteRunner
    from benchtrack.commands.suite.slurm import require_slurm
    from benchtrack.measuring.stderr_progress import StderrProgress
    from benchtrack.report.answer import answer_sections
    from benchtrack.report.section import Choice
    from benchtrack.report.terminal import Terminal
    from benchtrack.text.table import Section

    if options["slurm"]:
        require_slurm()
    result = SuiteRunner(read, options, StderrProgress()).run()
    sections, answer = [result.summary], result.answer
    if answer:
        sections += [Section(facts=[("note", note) for note in answer.notes])] if answer.notes else []
        sections += answer_sections(answer, Choice(read.gate.named_metrics if read.gate else ()))
    Terminal(sys.stdout).report(sections, ["", *result.lines])
    if result.error:
        raise result.error
    sys.exit(answer.gate.exit_code if answer and answer.gate else 0)


suite = DeclaredCommand("suite", SUITE_OPTIONS, "Run a file's benchmarks: benchtrack suite FILE.yaml", _run, "file")
