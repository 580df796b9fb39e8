"""`benchtrack run WORKLOAD`: a command for each workload, made from its declaration."""

import functools
import sys
from collections.abc import Sequence

import click

from benchtrack.cli.compare import echo_gate
from benchtrack.cli.declared import DeclaredCommand
from benchtrack.spec.run_gate import RUN_GATE_OPTIONS
from benchtrack.workloads.registry import find_workload, workload_names


def _run(workload: str, /, **words: Sequence[str]) -> None:
    from benchtrack.api.running import measure_and_judge

    results = measure_and_judge(workload, words, quiet=False, is_printed=True)
    results.write(sys.stdout)
    if results.comparisons and results._format != "table":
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
        options = (*workload.options, *RUN_GATE_OPTIONS)
        return DeclaredCommand(workload.name, options, text, functools.partial(_run, workload.name))


run = Workloads("run", help="Measure a workload and record it.", subcommand_metavar="WORKLOAD [OPTIONS]")
