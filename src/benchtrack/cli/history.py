"""`benchtrack history`."""

import json
import sys
from pathlib import Path

import click

from benchtrack.cli.parsing import Command, parsed_by, store_options
from benchtrack.cli.stored import open_lookup
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.gate import DEFAULT_MARGIN
from benchtrack.spec.secrets import redact
from benchtrack.text.safe_text import printable

_FORMATS = values.choice("format", ("table", "json", "markdown"))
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
@click.option("--format", "form", metavar="NAME", callback=parsed_by(_FORMATS), help="table, json or markdown.")
@click.option("--output", metavar="FILE", callback=parsed_by(values.output_file), help="Draw it: .png, .svg or .pdf.")
@store_options
def history(
    metric: str | None,
    case: str | None,
    workload: str | None,
    baseline: str | None,
    limit: int,
    margin: float,
    fail_on_regression: bool,
    form: str | None,
    output: str | None,
    experiment: str | None,
    tracking_uri: str | None,
) -> None:
    """Show METRIC across runs and commits, and where it changed; by default the first speed of the newest run."""
    if output and not output.lower().endswith((".png", ".svg", ".pdf")):
        raise BadInput(f"--output: {output} should end in .png, .svg or .pdf")
    if metric and "/" in metric:
        metric, _, case = metric.partition("/")

    from benchtrack.commands.history import find_history
    from benchtrack.measuring.destinations import Destination, Kind, check_destinations
    from benchtrack.report.history import history_chart, history_dict, history_sections
    from benchtrack.report.markdown import LONGEST_COMMENT, render_markdown
    from benchtrack.report.pictures import draw
    from benchtrack.report.terminal import Terminal
    from benchtrack.tracking.history import find_runs

    if output:
        check_destinations([Destination("--output", output, Kind.PICTURE)], {})
    stored = find_runs(open_lookup(tracking_uri, experiment), metric, workload, baseline, limit)
    found = find_history(stored, metric, case, margin, fail_on_regression, has_baseline=bool(baseline))
    shown_uri = tracking_uri and redact(tracking_uri) == tracking_uri and tracking_uri  # never a password
    given = {
        "margin": margin != DEFAULT_MARGIN and f"{100 * margin:g}%",
        "experiment": experiment,
        "tracking-uri": shown_uri,
    }
    found.flags = [f"--{name}={value}" for name, value in given.items() if value]
    if form == "json":
        click.echo(json.dumps(history_dict(found), indent=2))
    elif form == "markdown":
        runs, *answer = history_sections(found)
        click.echo(render_markdown([*answer, runs], LONGEST_COMMENT, "use `--format json`"), nl=False)
    else:
        Terminal(sys.stdout).sections(history_sections(found))
    if output:
        try:
            draw(history_chart(found), Path(output))
        except OSError as error:
            raise WorkFailed(f"cannot write {output}: {error.strerror}") from None
        click.echo(printable(f"wrote {output}"), err=True)
    if found.gate and form not in (None, "table"):
        click.echo(printable(f"gate {found.gate[1]}"), err=True)
    sys.exit(found.gate[0] if found.gate else 0)
