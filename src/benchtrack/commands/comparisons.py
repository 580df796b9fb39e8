"""Holds the comparisons that `run`, `compare` and `tune` return, and writes their report."""

import abc
import io
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Protocol

from benchtrack.analysis.answer import Answer, judge_comparisons
from benchtrack.report.answer import answer_report
from benchtrack.report.data_formats import comparison_records, render_json, run_records
from benchtrack.report.options import ReportOptions
from benchtrack.report.render import TEXT_FILE_MARK, notebook_html, print_report
from benchtrack.results.result_file import write_atomically
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.requests import FORMATS, MeasureRequest, parse_format
from benchtrack.text.document import Fact, Report
from benchtrack.text.table import as_csv

if TYPE_CHECKING:
    import pandas


def nearby(path: Path) -> str:
    """Returns the path from the current folder, if it lies in that."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


class Reported(abc.ABC):
    """This is a result with a report. A console shows its text, and a notebook its page."""

    @abc.abstractmethod
    def write(self, file: IO[str]) -> None: ...

    @abc.abstractmethod
    def _report(self) -> Report: ...

    def __repr__(self) -> str:
        text = io.StringIO()
        self.write(text)
        return text.getvalue()

    def _repr_html_(self) -> str:
        return notebook_html(self._report())


class Comparisons(Reported):
    """Holds each candidate's comparison with its baseline, and the gate's outcome."""

    def __init__(self, answer: Answer, options: ReportOptions, locations: Sequence[Fact] = ()) -> None:
        self._answer = answer
        self._options = options
        self._locations = locations

    @property
    def exit_code(self) -> int:
        """Returns 0 when there is no gate or it passed, 1 when it failed, and 3 when it could not judge."""
        return self._answer.exit_code

    def assert_passed(self) -> None:
        """Raises AssertionError, with the table, unless the gate passed. Without a gate, as `fail_on_regression`."""
        __tracebackhide__ = True  # pytest then shows the caller's line
        judged = self
        if not (answer := self._answer).asked.is_set:  # `metric` alone must not keep the speeds from being judged
            gate = replace(answer.asked, fail_on_regression=True)
            answer = judge_comparisons(gate, answer.comparisons, answer.across_subjects, answer.gaps)
            judged = Comparisons(answer, ReportOptions.of(gate))
        if judged.exit_code:
            raise AssertionError(f"\n{judged!r}")

    def to_dict(self) -> dict[str, Any]:
        """Returns what `compare --format json` prints."""
        return json.loads(render_json(self._answer, self._options.explain))

    def to_dataframe(self) -> "pandas.DataFrame":
        """Returns a row for each candidate, case and metric."""
        import pandas

        return pandas.DataFrame(comparison_records(self._answer.comparisons))

    def write(self, file: IO[str], format: str = "table") -> None:
        """Writes the report as a table, json, markdown, csv or html."""
        try:
            form = parse_format(str(format))
        except ValueError as error:
            raise BadInput(f"--format: {error}") from None
        if form == "json":
            file.write(render_json(self._answer, self._options.explain))
        elif form == "csv":
            file.write(as_csv(comparison_records(self._answer.comparisons) or run_records(self._answer.runs)))
        else:
            # A page or a comment is passed on, and the store's address and this machine's paths should not be.
            print_report(self._report(with_locations=form == "table"), file, form)

    def _report(self, with_locations: bool = True) -> Report:
        return answer_report(self._answer, self._options, self._locations if with_locations else ())


class InAnyFormat(Protocol):
    def write(self, file: IO[str], format: str) -> None: ...


def write_report(reported: InAnyFormat, path: str, form: str | None) -> None:
    """Writes the report to a file. Without a format, the file's ending decides."""
    form = form or FORMATS.get(Path(path).suffix.lower(), "table")
    text = io.StringIO()
    reported.write(text, form)
    if form == "table":
        text.write(f"\n{TEXT_FILE_MARK}\n")
    try:
        write_atomically(Path(path), text.getvalue())
    except OSError as error:
        raise WorkFailed(f"cannot write {path}: {error.strerror}") from None


def write_asked_report(comparisons: Comparisons, request: MeasureRequest) -> WorkFailed | None:
    """Writes the file of --report. It returns a failure, since raising would lose what was measured."""
    try:
        if request.report:
            write_report(comparisons, request.report, request.format)
    except WorkFailed as error:
        return error
    return None
