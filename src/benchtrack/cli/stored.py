"""Defines the command lines of `tag`, `runs`, `show`, `upload` and `ui`, which work on stored runs."""

import sys
from collections.abc import Sequence

import click

from benchtrack.cli.compare import ABOUT_FORMAT
from benchtrack.cli.parsing import Command, parsed_by, store_options
from benchtrack.spec import values
from benchtrack.spec.requests import parse_format
from benchtrack.text.safe_text import printable


@click.command(cls=Command)
@click.argument("name", callback=parsed_by(values.tag_name))
@click.argument("run", required=False)
@store_options
def tag(name: str, run: str | None, experiment: str | None, tracking_uri: str | None) -> None:
    """Make RUN, or your newest finished run, the baseline of this name, with all its variants."""
    from benchtrack.commands.tag import tag as tag_run

    for line in tag_run(name, run, tracking_uri, experiment):
        click.echo(printable(line))


@click.command(cls=Command)
@click.option("--limit", metavar="N", default="20", callback=parsed_by(values.integer(1, 10**6)), help="20 by default.")
@store_options
def runs(limit: int, experiment: str | None, tracking_uri: str | None) -> None:
    """List the newest runs."""
    from benchtrack.commands.runs import list_runs
    from benchtrack.report.render import print_report

    listed = list_runs(limit, tracking_uri, experiment)
    print_report(listed.report, sys.stdout)
    if listed.has_more:
        click.echo("more runs exist; raise --limit", err=True)


@click.command(cls=Command)
@click.argument("run")
@click.option("--format", "form", metavar="NAME", callback=parsed_by(parse_format), help=ABOUT_FORMAT)
@click.option("--output", metavar="FILE", callback=parsed_by(values.output_file), help="Write it to this file.")
@store_options
def show(run: str, form: str | None, output: str | None, experiment: str | None, tracking_uri: str | None) -> None:
    """Show every metric, setting and failure of RUN: a run id, its start, a run's name or a result file."""
    from benchtrack.commands.comparisons import write_report
    from benchtrack.commands.show import show as find_runs

    shown = find_runs(run, tracking_uri, experiment, output)
    if output:
        write_report(shown, output, form)
    else:
        shown.write(sys.stdout, form or "table")


@click.command(cls=Command)
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@store_options
def upload(files: Sequence[str], experiment: str | None, tracking_uri: str | None) -> None:
    """Record result files in MLflow. A run that is already there is completed, never doubled.

    It also takes the JSON of pytest-benchmark, llama-bench and optimum-benchmark.
    """
    from benchtrack.commands.upload import upload as upload_files

    for line in upload_files(files, tracking_uri, experiment):
        click.echo(printable(line))


@click.command(cls=Command)
@click.option("--port", metavar="N", callback=parsed_by(values.integer(1, 65535)), help="Else 5000, or a free one.")
@store_options
def ui(port: int | None, experiment: str | None, tracking_uri: str | None) -> None:
    """Serve MLflow's UI on this machine alone, and print the link to the runs. Ctrl-C stops it."""
    click.echo("starting MLflow's UI; its link follows in a few seconds, and Ctrl-C stops it", err=True)
    from benchtrack.commands.ui import serve

    serve(tracking_uri, experiment, port, click.echo)
