"""Defines the command line of `benchtrack history`."""

import json
import sys
from typing import Any

import click

from benchtrack.cli.parsing import Command, parsed_by, store_options
from benchtrack.spec import values
from benchtrack.spec.requests import parse_format_without_csv
from benchtrack.text.safe_text import printable

_ABOUT_GATE = "Exit 1 for a lasting change for the worse that was not undone; with --baseline, one after that run."


@click.command(cls=Command)
@click.argument("metric", required=False)
@click.option("--case", metavar="NAME", help="By default all are looked at, and the first that got worse is shown.")
@click.option("--workload", metavar="NAME", help="That of the newest run with this metric by default.")
@click.option("--baseline", metavar="TAG", help="The baseline to mark; every tagged run by default.")
@click.option(
    "--limit", metavar="N", default="100", callback=parsed_by(values.integer(1, 10**5)), help="100 runs by default."
)
@click.option(
    "--margin",
    metavar="PERCENT",
    default="2%",
    callback=parsed_by(values.fraction),
    help="Smaller changes do not count; 2% by default.",
)
@click.option("--fail-on-regression", is_flag=True, help=_ABOUT_GATE)
@click.option(
    "--format",
    "form",
    metavar="NAME",
    callback=parsed_by(parse_format_without_csv),
    help="table, json, markdown or html.",
)
@click.option("--output", metavar="FILE", callback=parsed_by(values.output_file), help="Draw it: .png, .svg or .pdf.")
@store_options
def history(form: str | None, **options: Any) -> None:
    """Show METRIC across runs and commits, and where it changed; by default the first speed of the newest run."""
    from benchtrack.commands.history import HistoryRequest, find_history, save_picture
    from benchtrack.report.history import gate_text, history_dict, history_report
    from benchtrack.report.render import print_report

    request = HistoryRequest(**options)
    found = find_history(request)
    if form == "json":
        click.echo(json.dumps(history_dict(found), indent=2))
    else:
        print_report(history_report(found), sys.stdout, form or "table")
    if request.output:
        save_picture(found, request.output)
        click.echo(printable(f"wrote {request.output}"), err=True)
    if found.gate and form not in (None, "table"):
        click.echo(printable(f"gate {gate_text(found, found.gate)}"), err=True)
    sys.exit(found.gate.exit_code if found.gate else 0)
