"""`benchtrack run WORKLOAD` has a command for each workload, which is made from its declaration."""

import functools
import sys
from collections.abc import Sequence

import click

from benchtrack.cli.compare import echo_gate
from benchtrack.cli.parsing import DeclaredCommand
from benchtrack.spec.requests import parse_run, run_options
from benchtrack.spec.workload import Workload
from benchtrack.workloads.registry import find_workload, workload_names


def _run(workload: Workload, /, **words: Sequence[str]) -> None:
    request = parse_run(workload, words)
    # These are imported only now, so that a mistake in the options is told at once.
    from benchtrack.commands.run import execute
    from benchtrack.runner.progress import StderrProgress

    is_table = request.printed_format == "table"
    results = execute(request, StderrProgress(notes_follow=is_table))
    results.write(sys.stdout)
    if results.comparisons and not is_table:
        echo_gate(results.comparisons)
    if results.error:
        raise results.error
    sys.exit(results.comparisons.exit_code if results.comparisons else 0)


class Workloads(click.Group):
    def list_commands(self, context: click.Context) -> list[str]:
        return workload_names()

    def get_command(self, context: click.Context, name: str) -> click.Command:
        workload = find_workload(name)
        text = f"{workload.summary}\n\nA list of variants, such as --threads 1,2, is compared with its first."
        return DeclaredCommand(workload.name, run_options(workload), text, functools.partial(_run, workload))


run = Workloads("run", help="Measure a workload and record it.", subcommand_metavar="WORKLOAD [OPTIONS]")
