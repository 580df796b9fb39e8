"""The commands for stored runs: `tag`, `runs`, `show`, `upload` and `ui`."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from benchtrack.cli.parsing import Command, parsed_by, store_options
from benchtrack.spec import values
from benchtrack.text.safe_text import printable

if TYPE_CHECKING:
    from benchtrack.tracking.lookup import Lookup


def open_lookup(tracking_uri: str | None, experiment: str | None) -> "Lookup":
    from benchtrack.tracking.lookup import Lookup
    from benchtrack.tracking.store import Store

    return Lookup(Store(tracking_uri, create=False), experiment)


@click.command(cls=Command)
@click.argument("name", callback=parsed_by(values.tag_name))
@click.argument("run", required=False)
@store_options
def tag(name: str, run: str | None, experiment: str | None, tracking_uri: str | None) -> None:
    """Make RUN, or your newest finished run, the baseline of this name, with all its variants."""
    from benchtrack.instruments.environment import now_ms, user_name
    from benchtrack.tracking.baselines import tag_run

    tagged, previous = tag_run(open_lookup(tracking_uri, experiment), name, run, user_name(), now_ms())
    click.echo(printable(f"{name!r} now names {', '.join(tagged)}"))
    if previous:
        click.echo(printable(f"it moved from {', '.join(previous)}"))


@click.command(cls=Command)
@click.option("--limit", metavar="N", default="20", callback=parsed_by(values.integer(1, 10**6)), help="20 by default.")
@store_options
def runs(limit: int, experiment: str | None, tracking_uri: str | None) -> None:
    """List the newest runs."""
    from benchtrack.report.terminal import Terminal, local_time
    from benchtrack.text.table import Table
    from benchtrack.tracking.keys import PARENT
    from benchtrack.tracking.lookup import IS_VARIANT, baseline_names, short_id, state_of, workload_name

    lookup = open_lookup(tracking_uri, experiment)
    found = lookup.store.search(lookup.experiments, IS_VARIANT, limit=limit + 1)
    table = Table(("run", "started", "workload", "state", "tags", "name"))
    parents = {name: lookup.store.get(name) for name in {run.data.tags.get(PARENT) for run in found} if name}
    for run in found[:limit]:
        started, workload, tags = local_time(run.info.start_time), workload_name(run), ", ".join(baseline_names(run))
        name, parent = run.info.run_name, parents.get(run.data.tags.get(PARENT))
        # A variant's name says only what differs, and its parent's starts with what they share.
        head, colon, _ = parent.info.run_name.partition(": ") if parent else ("", "", "")
        if colon and (shared := [word for word in head.split() if word != workload]):
            name += f", of {' '.join(shared)}"
        table.rows.append((short_id(run), started, workload, state_of(run), tags, name))
    Terminal(sys.stdout).table(table)
    if len(found) > limit:
        click.echo("more runs exist; raise --limit", err=True)


@click.command(cls=Command)
@click.argument("run")
@store_options
def show(run: str, experiment: str | None, tracking_uri: str | None) -> None:
    """Show every metric, setting and failure of RUN: a run id, its start, a run's name or a result file."""
    from benchtrack.measuring.unstored_runs import UnstoredRuns, is_result_file
    from benchtrack.report.remedies import remedy_sections
    from benchtrack.report.runs import details_section, run_section
    from benchtrack.report.section import Choice
    from benchtrack.report.terminal import Terminal

    if is_result_file(run):
        results = UnstoredRuns.read(run).runs
    else:
        lookup = open_lookup(tracking_uri, experiment)
        results = [lookup.result(variant) for variant in lookup.variants(run)]
    terminal = Terminal(sys.stdout)
    for index, result in enumerate(results):
        if index:
            terminal.line()
        own = run_section(result, Choice(everything=True))
        terminal.sections([own, *remedy_sections([result]), details_section(result)])
        for case in result.cases:
            if case.traceback:
                for line in ("", f"{case.name}:", *case.traceback.splitlines()):
                    terminal.line(line)
        if result.command:
            terminal.line()
            terminal.line(f"to repeat it: {result.command}")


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
