"""`benchtrack tune WORKLOAD` has a command for each workload."""

import functools
import sys
from collections.abc import Sequence

import click

from benchtrack.cli.parsing import DeclaredCommand
from benchtrack.cli.run import Workloads
from benchtrack.spec.requests import parse_tune, tune_options
from benchtrack.spec.workload import Workload
from benchtrack.workloads.registry import find_workload

_ABOUT = """Find the fastest variant within your limits.

It races the lists that you give. Without any, inference and forward search what works on this machine."""


def _tune(workload: Workload, /, **words: Sequence[str]) -> None:
    request = parse_tune(workload, words)
    from benchtrack.commands.tune import execute
    from benchtrack.runner.progress import StderrProgress

    tuning = execute(request, StderrProgress(notes_follow=True))
    tuning.write(sys.stdout, request.printed_format)
    if tuning.exported and request.printed_format != "table":
        tuning.exported.write(sys.stderr)
    if tuning.error:
        raise tuning.error
    sys.exit(tuning.exit_code)


class _TuneGroup(Workloads):
    def get_command(self, context: click.Context, name: str) -> click.Command:
        workload = find_workload(name)
        text = f"{workload.summary}\n\n{_ABOUT}"
        return DeclaredCommand(workload.name, tune_options(workload), text, functools.partial(_tune, workload))


tune = _TuneGroup("tune", help=_ABOUT, subcommand_metavar="WORKLOAD [OPTIONS]")
