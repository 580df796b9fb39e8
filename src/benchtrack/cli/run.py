"""`benchtrack run WORKLOAD`: a command for each workload, made from its declaration."""

import shlex
import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import click

from benchtrack.cli.parsing import Command
from benchtrack.core.errors import BadInput, WorkFailed
from benchtrack.core.options import Option, as_flag
from benchtrack.core.spec import Plan
from benchtrack.workloads.declaration import Workload
from benchtrack.workloads.planning import make_plan
from benchtrack.workloads.registry import WORKLOADS, find_workload

if TYPE_CHECKING:
    from benchtrack.jobs.measuring import Measurement


def _click_option(option: Option) -> click.Option:
    default = "" if option.default is None or option.default is False else f"  [default: {option.default}]"
    return click.Option(
        [*map(as_flag, (option.name, *option.aliases)), option.name],
        multiple=True,
        metavar="[true|false]" if option.switch else option.metavar + (",..." if option.split else ""),
        help=option.help + default,
    )


class WorkloadCommand(Command):
    def __init__(self, workload: Workload) -> None:
        super().__init__(
            workload.name,
            params=[_click_option(option) for option in workload.options],
            help=(
                f"{workload.summary}\n\nA list of variants, such as --threads 1,2, "
                "takes turns and is compared with the first."
            ),
            callback=self._run,
        )
        self._workload = workload
        self._declared = {
            as_flag(name): option for option in workload.options for name in (option.name, *option.aliases)
        }

    def value_is_optional(self, option: click.Option) -> bool:
        return True

    def respelled(self, context: click.Context, words: Sequence[str]) -> Iterator[str]:
        """Gives each word its own `--option=`, which is how click takes lists."""
        given: list[tuple[str, list[str]]] = []
        for word in super().respelled(context, words):
            flag, equals, value = word.partition("=")
            if flag in self._declared:
                given.append((flag, [value] if equals else []))
            elif word in context.help_option_names:
                yield word
                return
            elif given:
                given[-1][1].append(word)
            else:
                raise BadInput(f"unexpected {word!r}; options are written --name value, and --help lists them")
        for flag, values in given:
            if not values and not self._declared[flag].switch:
                raise BadInput(f"{flag} needs a value")
            yield from (f"{flag}={value}" for value in values or ["true"])

    def _run(self, **words: Sequence[str]) -> None:
        plan = make_plan(self._workload, words)

        from benchtrack.cli.progress import StderrProgress
        from benchtrack.jobs.measuring import measure

        measurement = measure(plan, StderrProgress())
        _print(plan, measurement)
        if measurement.problem:
            raise WorkFailed(measurement.problem, measurement.exit_code)


def _print(plan: Plan, measurement: "Measurement") -> None:
    from benchtrack.report.tables import Choice
    from benchtrack.report.terminal import Terminal

    if not any(case.reached for run in measurement.runs for case in run.cases):
        return
    terminal = Terminal(sys.stdout)
    for run in measurement.runs:
        terminal.line()
        terminal.run(run, Choice())
    if measurement.comparisons:
        terminal.line()
        terminal.comparisons(measurement.comparisons, Choice())
    terminal.line()
    if measurement.file:
        terminal.line(f"results: {measurement.file}", wrap=False)
    if not measurement.problem:
        terminal.line(f"next: {_next_step(plan, measurement)}", wrap=False)


def _next_step(plan: Plan, measurement: "Measurement") -> str:
    first = measurement.runs[0]
    if not plan.track:
        return shlex.join(["benchtrack", "upload", str(measurement.file)])
    store = ["--tracking-uri", plan.tracking_uri] if plan.tracking_uri else []
    if plan.tag:
        return "run your change, then: " + shlex.join(["benchtrack", "compare", "--baseline", plan.tag, *store])
    if first.parent_run_id and len(measurement.runs) > 1:
        return shlex.join(["benchtrack", "compare", first.parent_run_id[:8], "--all", *store])
    if measurement.baseline_tag:
        return shlex.join(["benchtrack", "compare", "--baseline", measurement.baseline_tag, *store])
    return shlex.join(["benchtrack", "tag", "baseline", str(first.run_id)[:8], *store])


class Workloads(click.Group):
    def list_commands(self, context: click.Context) -> list[str]:
        return list(WORKLOADS)

    def get_command(self, context: click.Context, name: str) -> click.Command:
        return WorkloadCommand(find_workload(name))


run = Workloads("run", help="Measure a workload and record it.", subcommand_metavar="WORKLOAD [OPTIONS]")
