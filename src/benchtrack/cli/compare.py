"""`benchtrack compare`."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from benchtrack.cli.parsing import Command, gate_options, parsed_by, store_options
from benchtrack.spec import values
from benchtrack.spec.run_gate import parse_format
from benchtrack.text.safe_text import printable

if TYPE_CHECKING:
    from benchtrack.api import Comparisons

_ABOUT_FORMAT = "table, json, markdown, csv or html; by default the ending of --output decides."


def echo_gate(comparisons: "Comparisons") -> None:
    """For a CI log, when the report goes elsewhere."""
    if gate := comparisons.to_dict()["gate"]:
        for line in (*gate["warnings"], *gate["gaps"], *gate["failures"], gate["summary"]):
            click.echo(printable(line), err=True)


def _ask_consent(code: list[str]) -> bool:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    lines = "".join(f"  {printable(line)}\n" for line in code)
    return click.confirm(f"The stored settings would run this code here:\n{lines}Run it?", err=True)


@click.command(cls=Command)
@click.argument("runs", nargs=-1, metavar="[RUN]...")
@click.option(
    "--baseline", metavar="TAG", help="A tag, an MLflow tag as KEY=VALUE, a run id or its start, or a result file."
)
@gate_options
@click.option("--all", is_flag=True, help="Show every case and metric, and not only the ranking.")
@click.option("--explain", is_flag=True, help="For profiled runs: the operators that account for the change.")
@click.option("--format", "form", metavar="NAME", callback=parsed_by(parse_format), help=_ABOUT_FORMAT)
@click.option("--output", metavar="FILE", callback=parsed_by(values.output_file), help="Write it to this file.")
@click.option("--log", is_flag=True, help="Attach the HTML report to each candidate's run.")
@click.option("--rerun", is_flag=True, help="Measure both sides again from their settings, taking turns.")
@click.option("--rounds", metavar="N", help="With --rerun: as in `run`.")
@click.option("--precision", metavar="PERCENT", help="With --rerun: as in `run`.")
@click.option("--budget", metavar="SECONDS", help="With --rerun: as in `run`.")
@click.option("--trust-stored-code", is_flag=True, help="With --rerun: run the code that a shared store names.")
@store_options
def compare(runs: Sequence[str], form: str | None, output: str | None, trust_stored_code: bool, **options: Any) -> None:
    """Compare runs with a baseline.

    RUN may be a result file, and then no store is needed.

    Without RUN, the candidates are your finished runs since the baseline: the newest for each set of settings.
    """
    from benchtrack import api
    from benchtrack.api.comparisons import write_report

    given = {name: value for name, value in options.items() if value is not None}
    comparisons = api.compare(*runs, trust_stored_code=trust_stored_code or _ask_consent, _output=output, **given)
    if output:
        write_report(comparisons, output, form)
    else:
        comparisons.write(sys.stdout, form or "table")
    if output or form not in (None, "table"):
        echo_gate(comparisons)
    sys.exit(comparisons.exit_code)
