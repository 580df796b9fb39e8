"""`benchtrack tune WORKLOAD`: a command for each workload."""

import functools
import sys
from collections.abc import Sequence

import click

from benchtrack.cli.declared import DeclaredCommand
from benchtrack.cli.run import Workloads
from benchtrack.spec.tune_options import tune_options
from benchtrack.workloads.registry import find_workload

_ABOUT = """Find the fastest variant within your limits.

It races the lists that you give. Without any, inference and forward search what works on this machine."""


def _tune(workload: str, /, **words: Sequence[str]) -> None:
    from benchtrack import api

    found = api.tune(workload, quiet=False, **words)
    found.write(sys.stdout, found._format)
    if found.error:
        raise found.error
    sys.exit(found.exit_code)


class _Workloads(Workloads):
    def get_command(self, context: click.Context, name: str) -> click.Command:
        workload = find_workload(name)
        text = f"{workload.summary}\n\n{_ABOUT}"
        return DeclaredCommand(workload.name, tune_options(workload), text, functools.partial(_tune, workload.name))


tune = _Workloads("tune", help=_ABOUT, subcommand_metavar="WORKLOAD [OPTIONS]")
