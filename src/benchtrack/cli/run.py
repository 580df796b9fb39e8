"""`benchtrack run WORKLOAD`: a command for each workload, made from its declaration."""

import functools
import sys
from collections.abc import Sequence

import click

from benchtrack.cli.declared import DeclaredCommand
from benchtrack.workloads.registry import find_workload, workload_names


def _run(workload: str, /, **words: Sequence[str]) -> None:
    from benchtrack import api

    results = api.run(workload, check=False, quiet=False, **words)
    results.write(sys.stdout)
    if results.error:
        raise results.error


class Workloads(click.Group):
    def list_commands(self, context: click.Context) -> list[str]:
        return workload_names()

    def get_command(self, context: click.Context, name: str) -> click.Command:
        workload = find_workload(name)
        text = f"{workload.summary}\n\nA list of variants, such as --threads 1,2, is compared with its first."
        return DeclaredCommand(workload.name, workload.options, text, functools.partial(_run, workload.name))


run = Workloads("run", help="Measure a workload and record it.", subcommand_metavar="WORKLOAD [OPTIONS]")
