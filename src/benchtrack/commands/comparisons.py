"""The comparisons that `run`, `compare` and `tune` return, and how they are written."""

import io
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from benchtrack.analysis.answer import Answer, judge
from benchtrack.report import json_format, markdown, records
from benchtrack.report.answer import answer_sections, gate_first, is_brief
from benchtrack.report.screen import on_one_screen
from benchtrack.report.section import Choice
from benchtrack.results.result import RunResult
from benchtrack.results.result_file import write_atomically
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.gate import NO_GATE, Gate
from benchtrack.spec.requests import FORMATS, parse_format
from benchtrack.text.table import Section, as_csv

if TYPE_CHECKING:
    import pandas


def nearby(path: Path) -> str:
    """Returns the path from the current folder, if it lies in that."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


class Comparisons:
    """Each candidate against its baseline."""

    def __init__(self, answer: Answer, choice: Choice, gate: Gate = NO_GATE) -> None:
        self._answer, self._choice, self._gate = answer, choice, gate

    @property
    def exit_code(self) -> int:
        """0 when there is no gate or it passed, 1 when it failed, and 3 when it could not judge."""
        return self._answer.gate.exit_code if self._answer.gate else 0

    def assert_passed(self) -> None:
        """Raises AssertionError, with the table, unless the gate passed. Without a gate, as `fail_on_regression`."""
        __tracebackhide__ = True  # pytest then shows the caller's line
        judged = self if self._answer.gate else self._under(replace(self._gate, fail_on_regression=True))
        if judged.exit_code:
            raise AssertionError(f"\n{judged!r}")

    def _under(self, gate: Gate) -> "Comparisons":
        pairs = [(comparison.baseline, comparison.candidate) for comparison in self._answer.comparisons]
        answer = judge(gate, pairs, self._answer.across_subjects, self._answer.gaps)
        return Comparisons(answer, Choice.of(gate, False), gate)

    def to_dict(self) -> dict[str, Any]:
        """As `compare --format json`."""
        return json.loads(self._text("json"))

    def to_dataframe(self) -> "pandas.DataFrame":
        """A row for each candidate, case and metric."""
        import pandas

        return pandas.DataFrame(records.comparison_records(self._answer.comparisons))

    def _sections(self, measured: Sequence[RunResult] = ()) -> list[Section]:
        return answer_sections(self._answer, self._choice, measured)

    def _text(self, form: str) -> str:
        answer = self._answer
        if form == "json":
            return json_format.render_json(answer, self._choice.explain)
        if form == "csv":
            return as_csv(records.comparison_records(answer.comparisons))
        if form == "html":
            from benchtrack.report.html import render_html

            return render_html(answer, self._choice)
        sections = [*gate_first(answer, self._sections()), Section(notes=[("note", note) for note in answer.notes])]
        return markdown.render_markdown(sections, markdown.LONGEST_COMMENT, "use `--format html`")

    def _print(self, file: IO[str], ending: Sequence[str], measured: Sequence[RunResult] = ()) -> None:
        from benchtrack.report.terminal import Terminal

        sections = self._sections(measured)
        if is_brief(self._answer, self._choice):
            sections = on_one_screen(sections, reserved=len(ending))
        Terminal(file).report(sections, ending)

    def write(self, file: IO[str], format: str = "table") -> None:
        """As a table, json, markdown, csv or html."""
        try:
            form = parse_format(str(format))
        except ValueError as error:
            raise BadInput(f"--format: {error}") from None
        if form != "table":
            file.write(self._text(form))
            return
        links = self._answer.links
        self._print(file, [f"in MLflow: {link}" for link in (links if self._choice.is_detailed else links[:1])])

    def __repr__(self) -> str:
        self.write(text := io.StringIO())
        return text.getvalue()

    def _repr_html_(self) -> str:
        from benchtrack.report.html import render_html

        return render_html(self._answer, self._choice, page=False)


def write_report(comparisons: Comparisons, path: str, form: str | None) -> None:
    """Without a format, the file's ending decides."""

    comparisons.write(text := io.StringIO(), form or FORMATS.get(Path(path).suffix.lower(), "table"))
    try:
        write_atomically(Path(path), text.getvalue())
    except OSError as error:
        raise WorkFailed(f"cannot write {path}: {error.strerror}") from None
