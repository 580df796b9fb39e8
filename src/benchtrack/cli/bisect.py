"""`benchtrack bisect GOOD BAD WORKLOAD` has a command for each workload that has a target."""

import functools
import json
import sys
from collections.abc import Sequence

import click

from benchtrack.cli.parsing import DeclaredCommand
from benchtrack.spec.errors import BadInput
from benchtrack.spec.gate import GATE_OPTIONS, Gate
from benchtrack.spec.options import Option, parse_once
from benchtrack.spec.requests import parse_format_without_csv
from benchtrack.spec.workload import Workload
from benchtrack.workloads.options.model_options import has_git_refs
from benchtrack.workloads.registry import find_workload, workload_names

_NOT_FOR_A_SEARCH = ("git_ref", "variant", "tag", "label", "output", "dry_run")
_CRITERIA = [option for option in GATE_OPTIONS if option.name in ("margin", "metric", "tolerance")]
_FORMAT = Option("format", "record", "table, json, markdown or html.", parse_format_without_csv, "table", "NAME")
_ABOUT = """Find the commits after GOOD, up to BAD, that made a workload worse.

It follows the main speed, or the metric of --metric. After an interruption, the same command resumes."""


def _bisect(workload: Workload, /, **words: Sequence[str]) -> None:
    ends = click.get_current_context().parent.params  # type: ignore[union-attr]
    form = parse_once([_FORMAT], {"format": words.pop("format")}).get("format", "table")
    gate = Gate.parse(**{option.name: words.pop(option.name) for option in _CRITERIA})
    gate.check_names([*workload.metrics, *workload.compared_metrics], workload.target_names_metrics)

    from benchtrack.commands.bisect import BisectRequest, bisect
    from benchtrack.report.bisection import bisection_report
    from benchtrack.report.render import print_report
    from benchtrack.runner.progress import StderrProgress

    found = bisect(BisectRequest(ends["good"], ends["bad"], workload, words, gate), StderrProgress())
    if form == "json":
        click.echo(json.dumps(found.to_dict(), indent=2))
    else:
        print_report(bisection_report(found, with_locations=form == "table"), sys.stdout, form)


class _BisectGroup(click.Group):
    def list_commands(self, context: click.Context) -> list[str]:
        return [name for name in workload_names() if has_git_refs(find_workload(name))]

    def get_command(self, context: click.Context, name: str) -> click.Command:
        workload = find_workload(name)
        if not has_git_refs(workload):
            raise BadInput(f"{name} runs no code of yours; bisect takes {', '.join(self.list_commands(context))}")
        own_options = [option for option in workload.options if option.name not in _NOT_FOR_A_SEARCH]
        options = (*own_options, *_CRITERIA, _FORMAT)
        text = f"{workload.summary}\n\n{_ABOUT}"
        return DeclaredCommand(workload.name, options, text, functools.partial(_bisect, workload))


bisect = _BisectGroup(
    "bisect",
    params=[click.Argument(["good"]), click.Argument(["bad"])],
    help=_ABOUT,
    subcommand_metavar="WORKLOAD [OPTIONS]",
)
