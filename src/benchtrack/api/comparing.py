"""`benchtrack.compare`."""

import io
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import IO, TYPE_CHECKING, Any, TypeVar

from benchtrack.api.running import Results
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput
from benchtrack.spec.gate import Gate
from benchtrack.spec.options import as_flag

if TYPE_CHECKING:
    import pandas

    from benchtrack.commands.comparing import Answer
    from benchtrack.report.section import Choice
    from benchtrack.text.table import Section

FORMATS = ("table", "json", "markdown", "csv", "html")

Parsed = TypeVar("Parsed")


def _parsed(name: str, parse: Callable[[str], Parsed], value: object) -> Parsed:
    try:
        return parse(str(value))
    except ValueError as error:
        raise BadInput(f"{as_flag(name)}: {error}") from None


class Comparisons:
    """Each candidate against its baseline."""

    def __init__(self, answer: "Answer", choice: "Choice") -> None:
        self._answer, self._choice = answer, choice

    @property
    def exit_code(self) -> int:
        """0 when there is no gate or it passed, 1 when it failed, and 3 when it could not judge."""
        return self._answer.gate.exit_code if self._answer.gate else 0

    def to_dict(self) -> dict[str, Any]:
        """As `compare --format json`."""
        return json.loads(self._text("json"))

    def to_dataframe(self) -> "pandas.DataFrame":
        """A row for each candidate, case and metric."""
        import pandas

        from benchtrack.report.records import comparison_records

        return pandas.DataFrame(comparison_records(self._answer.comparisons))

    def _sections(self) -> list["Section"]:
        from benchtrack.report.comparisons import comparison_section, gate_section

        gate = [gate_section(self._answer.gate)] if self._answer.gate else []
        return [*(comparison_section(comparison, self._choice) for comparison in self._answer.comparisons), *gate]

    def _text(self, form: str) -> str:
        from benchtrack.report import html, json_format, markdown, records
        from benchtrack.text.table import Section, as_csv

        answer = self._answer
        if form == "json":
            return json_format.render_json(answer.comparisons, answer.notes, answer.gate, self._choice.explain)
        if form == "csv":
            return as_csv(records.comparison_records(answer.comparisons))
        if form == "html":
            return html.render_html(answer.comparisons, answer.notes, answer.gate, self._choice)
        sections = self._sections()
        # A reader of a pull request wants the gate first.
        ordered = [sections[-1], *sections[:-1]] if answer.gate else sections
        ordered.append(Section(notes=[("note", note) for note in answer.notes]))
        return markdown.render_markdown(ordered, markdown.LONGEST_COMMENT, "use `--format html`")

    def write(self, file: IO[str], format: str = "table") -> None:
        """As a table, json, markdown, csv or html."""
        from benchtrack.report.terminal import Terminal

        if (form := _parsed("format", values.choice("format", FORMATS), format)) != "table":
            file.write(self._text(form))
            return
        (terminal := Terminal(file)).sections(self._sections())
        for link in self._answer.links:
            terminal.line(f"in MLflow: {link}")

    def __repr__(self) -> str:
        self.write(text := io.StringIO())
        return text.getvalue()

    def _repr_html_(self) -> str:
        from benchtrack.report.html import render_html

        return render_html(self._answer.comparisons, self._answer.notes, self._answer.gate, self._choice, page=False)


def _listed(given: str | Iterable[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)


def _run_ids(run: str | Results) -> list[str]:
    if isinstance(run, Results) and not run.run_ids:
        raise BadInput("these results were not recorded, so they cannot be compared; leave out no_track")
    return run.run_ids if isinstance(run, Results) else [run]


def _whole(baseline: str | Results) -> str:
    """Several variants are named by their parent, so that each candidate meets its own."""
    first, *more = _run_ids(baseline)
    return str(baseline._measurement.runs[0].parent_run_id) if more and isinstance(baseline, Results) else first


def compare(
    *runs: str | Results,
    baseline: str | Results | None = None,
    margin: str | float = "2%",
    metric: str | Sequence[str] = (),
    all: bool = False,
    explain: bool = False,
    fail_on_regression: bool = False,
    limit: str | Sequence[str] | Mapping[str, str | float] = (),
    rerun: bool = False,
    rounds: int | str | None = None,
    precision: str | float | None = None,
    budget: str | float | None = None,
    trust_stored_code: bool | Callable[[list[str]], bool] = False,
    log: bool = False,
    experiment: str | None = None,
    tracking_uri: str | None = None,
    quiet: bool = False,
) -> Comparisons:
    """Compares runs with a baseline, as `benchtrack compare` does with the flags of these names.

    A run or a baseline can also be what `run` returned. `trust_stored_code` can be a function that is shown the
    code and answers. A gate that fails raises nothing: see `Comparisons.exit_code`.
    """
    if not rerun and (rounds or precision or budget or trust_stored_code is True):
        raise BadInput("--rounds, --precision, --budget and --trust-stored-code do nothing without --rerun; add it")
    limits = [f"{name}={amount}" for name, amount in limit.items()] if isinstance(limit, Mapping) else _listed(limit)
    asked = [str(bool(fail_on_regression))]
    gate = Gate.parse(fail_on_regression=asked, margin=[str(margin)], metric=_listed(metric), limit=limits)

    from benchtrack.api.progress import StderrProgress
    from benchtrack.commands import comparing
    from benchtrack.report.section import Choice
    from benchtrack.tracking.mlflow_env import borrowed_mlflow

    again = comparing.Rerun(
        trust_stored_code if callable(trust_stored_code) else lambda code: bool(trust_stored_code),
        None if rounds is None else _parsed("rounds", values.integer(1, 100_000), rounds),
        None if precision is None else _parsed("precision", values.positive_fraction, precision),
        None if budget is None else _parsed("budget", values.seconds, budget),
    )
    recorded = [one._plan.tracking_uri for one in (*runs, baseline) if isinstance(one, Results)]
    run_ids, uri = [run_id for run in runs for run_id in _run_ids(run)], tracking_uri or next(iter(recorded), None)
    named = None if baseline is None else _whole(baseline)
    request = comparing.Request(named, run_ids, gate, again if rerun else None, explain, experiment, uri)
    choice, progress = Choice([*gate.metric, *(one.metric for one in gate.limit)], all, explain), StderrProgress(quiet)
    with borrowed_mlflow():
        answer = comparing.compare(request, progress)
        if log:
            comparing.log_reports(answer, choice, request.tracking_uri, progress)
    for note in answer.notes:
        progress.warn(note)
    return Comparisons(answer, choice)
