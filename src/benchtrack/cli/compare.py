"""`benchtrack compare`."""

import io
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from benchtrack.cli.parsing import Command, gate_options, parsed_by, store_options
from benchtrack.spec import values
from benchtrack.spec.errors import WorkFailed
from benchtrack.text.safe_text import printable

_FORMATS = {".txt": "table", ".json": "json", ".md": "markdown", ".csv": "csv", ".html": "html"}
_FORMAT = values.choice("format", tuple(_FORMATS.values()))
_ABOUT_FORMAT = "table, json, markdown, csv or html; by default the ending of --output decides."


def _ask_consent(code: list[str]) -> bool:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    lines = "".join(f"  {printable(line)}\n" for line in code)
    return click.confirm(f"The stored settings would run this code here:\n{lines}Run it?", err=True)


@click.command(cls=Command)
@click.argument("runs", nargs=-1, metavar="[RUN]...")
@click.option("--baseline", metavar="TAG", help="A tag, an MLflow tag as KEY=VALUE, or a run id or its start.")
@gate_options
@click.option("--all", is_flag=True, help="Show every metric.")
@click.option("--explain", is_flag=True, help="For profiled runs: the operators that account for the change.")
@click.option("--format", "form", metavar="NAME", callback=parsed_by(_FORMAT), help=_ABOUT_FORMAT)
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

    Without RUN, the candidates are your finished runs since the baseline: the newest for each set of settings.
    """
    from benchtrack import api
    from benchtrack.results.result_file import write_atomically

    given = {name: value for name, value in options.items() if value is not None}
    comparisons = api.compare(*runs, trust_stored_code=trust_stored_code or _ask_consent, **given)
    form = form or _FORMATS.get(Path(output or "").suffix.lower(), "table")
    if output:
        comparisons.write(text := io.StringIO(), form)
        try:
            write_atomically(Path(output), text.getvalue())
        except OSError as error:
            raise WorkFailed(f"cannot write {output}: {error.strerror}") from None
    else:
        comparisons.write(sys.stdout, form)
    if (output or form != "table") and (gate := comparisons.to_dict()["gate"]):
        for line in (*gate["warnings"], *gate["gaps"], *gate["failures"], gate["summary"]):
            click.echo(printable(line), err=True)
    sys.exit(comparisons.exit_code)
