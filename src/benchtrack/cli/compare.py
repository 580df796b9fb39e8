"""Defines the command line of `benchtrack compare`."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from benchtrack.cli.parsing import Command, gate_options, parsed_by, store_options, take_gate
from benchtrack.spec import values
from benchtrack.spec.common_options import COMMON
from benchtrack.spec.plan import STOP_RULE_OPTIONS
from benchtrack.spec.requests import parse_format
from benchtrack.text.safe_text import printable

if TYPE_CHECKING:
    from benchtrack.commands.comparisons import Comparisons

_AS_IN_RUN = "With --rerun: as in `run`."
ABOUT_FORMAT = "table, json, markdown, csv or html; by default the ending of --output decides."


def echo_gate(comparisons: "Comparisons") -> None:
    """Prints the gate's outcome on standard error, for a CI log when the report goes elsewhere."""
    if gate := comparisons.to_dict()["gate"]:
        for line in (*gate["warnings"], *gate["gaps"], *gate["failures"], gate["summary"]):
            click.echo(printable(line), err=True)


def ask_consent(code: list[str]) -> bool:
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
@click.option("--format", "form", metavar="NAME", callback=parsed_by(parse_format), help=ABOUT_FORMAT)
@click.option("--output", metavar="FILE", callback=parsed_by(values.output_file), help="Write it to this file.")
@click.option("--log", is_flag=True, help="Attach the HTML report to each candidate's run.")
@click.option("--rerun", is_flag=True, help="Measure both sides again from their settings, taking turns.")
@click.option("--rounds", metavar="N", callback=parsed_by(COMMON["rounds"].parse), help=_AS_IN_RUN)
@click.option("--precision", metavar="PERCENT", callback=parsed_by(COMMON["precision"].parse), help=_AS_IN_RUN)
@click.option("--budget", metavar="SECONDS", callback=parsed_by(COMMON["budget"].parse), help=_AS_IN_RUN)
@click.option("--trust-stored-code", is_flag=True, help="With --rerun: run the code that a shared store names.")
@store_options
def compare(
    runs: Sequence[str],
    baseline: str | None,
    form: str | None,
    output: str | None,
    rerun: bool,
    trust_stored_code: bool,
    **options: Any,
) -> None:
    """Compare runs with a baseline.

    RUN may be a result file, and then no store is needed.
    Without RUN, the candidates are your finished runs since the baseline: the newest for each set of settings.
    """
    gate = take_gate(options)
    stop_rule = {name: options.pop(name) for name in STOP_RULE_OPTIONS}
    from benchtrack.commands.compare import CompareRequest, execute, locate
    from benchtrack.commands.comparisons import write_report
    from benchtrack.measuring.reruns import RerunOptions
    from benchtrack.runner.progress import StderrProgress

    rerun_options = RerunOptions(trust_stored_code or ask_consent, **stop_rule).if_rerun(rerun)
    request = CompareRequest(
        baseline=None if baseline is None else locate(baseline)[0],
        runs=[locate(run)[0] for run in runs],
        gate=gate,
        rerun=rerun_options,
        output=output,
        **options,
    )
    comparisons = execute(request, StderrProgress())
    if output:
        write_report(comparisons, output, form)
    else:
        comparisons.write(sys.stdout, form or "table")
    if output or form not in (None, "table"):
        echo_gate(comparisons)
    sys.exit(comparisons.exit_code)
