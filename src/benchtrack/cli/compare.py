"""`benchtrack compare`."""

import io
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import IO, TYPE_CHECKING

import click

from benchtrack.cli.parsing import Command, parsed_by, store_options
from benchtrack.core import values
from benchtrack.core.errors import BadInput, WorkFailed
from benchtrack.core.options import split_words
from benchtrack.core.safe_text import printable

if TYPE_CHECKING:
    from benchtrack.jobs.comparing import Answer
    from benchtrack.report.tables import Choice

_FORMATS = ("table", "json")


def _ask_consent(code: list[str]) -> bool:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    lines = "".join(f"  {printable(line)}\n" for line in code)
    return click.confirm(f"The stored settings would run this code here:\n{lines}Run it?", err=True)


@click.command(cls=Command)
@click.argument("runs", nargs=-1, metavar="[RUN]...")
@click.option("--baseline", metavar="TAG", help="A tag, an MLflow tag as KEY=VALUE, or a run id or its start.")
@click.option(
    "--metric", "metrics", metavar="NAME,...", multiple=True, help="Also show these; a gate tests only these."
)
@click.option("--all", "everything", is_flag=True, help="Show every metric.")
@click.option(
    "--margin",
    metavar="PERCENT",
    default="2%",
    show_default=True,
    callback=parsed_by(values.fraction),
    help="Smaller changes count as the same.",
)
@click.option(
    "--format",
    "form",
    metavar="|".join(_FORMATS),
    default="table",
    callback=parsed_by(values.choice("format", _FORMATS)),
)
@click.option(
    "--output",
    metavar="FILE",
    callback=parsed_by(values.output_file),
    help="Write it here, not to standard output.",
)
@click.option("--fail-on-regression", is_flag=True, help="Exit 1 when a headline speed is worse or a case broke.")
@click.option(
    "--limit",
    "limits",
    metavar="METRIC=AMOUNT",
    multiple=True,
    help="Exit 1 beyond this: perplexity=5% or peak_memory_mib=8GiB.",
)
@click.option("--rerun", is_flag=True, help="Measure both sides again from their settings, taking turns.")
@click.option(
    "--rounds", metavar="N", callback=parsed_by(values.integer(1, 100_000)), help="With --rerun: as in `run`."
)
@click.option(
    "--precision",
    metavar="PERCENT",
    callback=parsed_by(values.positive_fraction),
    help="With --rerun: as in `run`.",
)
@click.option("--budget", metavar="SECONDS", callback=parsed_by(values.seconds), help="With --rerun: as in `run`.")
@click.option(
    "--trust-stored-code",
    is_flag=True,
    help="With --rerun: run the code that a shared store names, without asking.",
)
@store_options
def compare(
    runs: Sequence[str],
    baseline: str | None,
    metrics: Sequence[str],
    everything: bool,
    margin: float,
    form: str,
    output: str | None,
    fail_on_regression: bool,
    limits: Sequence[str],
    rerun: bool,
    rounds: int | None,
    precision: float | None,
    budget: float | None,
    trust_stored_code: bool,
    experiment: str | None,
    tracking_uri: str | None,
) -> None:
    """Compare runs with a baseline.

    Without RUN, the candidates are your finished runs since the baseline: the newest for each set of settings.
    """
    if not rerun and (rounds or precision or budget or trust_stored_code):
        raise BadInput("--rounds, --precision, --budget and --trust-stored-code do nothing without --rerun; add it")

    from benchtrack.cli.progress import StderrProgress
    from benchtrack.compare.gate import Limit
    from benchtrack.core.result_file import write_atomically
    from benchtrack.jobs import comparing
    from benchtrack.report.tables import Choice
    from benchtrack.report.terminal import Terminal

    try:
        parsed_limits = [Limit.parse(item) for text in limits for item in text.split(",")]
    except ValueError as error:
        raise BadInput(f"--limit: {error}") from None
    names = [name for text in metrics for name in split_words(text)]
    again = comparing.Rerun(lambda code: trust_stored_code or _ask_consent(code), rounds, precision, budget)
    request = comparing.Request(
        baseline,
        runs,
        margin,
        names,
        fail_on_regression,
        parsed_limits,
        again if rerun else None,
        experiment,
        tracking_uri,
    )
    progress = StderrProgress()
    answer = comparing.compare(request, progress)
    for note in answer.notes:
        progress.warn(note)

    choice = Choice([*names, *(limit.metric for limit in parsed_limits)], everything)
    _render(answer, form, choice, text := io.StringIO() if output else sys.stdout)
    if output:
        assert isinstance(text, io.StringIO)
        try:
            write_atomically(Path(output), text.getvalue())
        except OSError as error:
            raise WorkFailed(f"cannot write {output}: {error.strerror}") from None
    if answer.gate:
        if output or form != "table":
            Terminal(sys.stderr).gate(answer.gate)
        sys.exit(answer.gate.exit_code)


def _render(answer: "Answer", form: str, choice: "Choice", file: IO[str]) -> None:
    from benchtrack.report.json_format import render_json
    from benchtrack.report.terminal import Terminal

    if form == "json":
        file.write(render_json(answer.comparisons, answer.notes, answer.gate))
        return
    terminal = Terminal(file)
    terminal.comparisons(answer.comparisons, choice)
    if answer.gate:
        terminal.line()
        terminal.gate(answer.gate)
