"""Results and comparisons for a terminal or a text file."""

import shutil
import time
from collections.abc import Iterable, Mapping, Sequence
from typing import IO, Any

import rich.box
import rich.console
import rich.table
from rich.text import Text

from benchtrack.compare.comparison import Comparison
from benchtrack.compare.gate import Outcome
from benchtrack.core.result import RunResult
from benchtrack.core.safe_text import printable
from benchtrack.report import tables, wording
from benchtrack.report.tables import Choice, Table

WIDTH = 100
_COLOURS = {
    "better": "green",
    "fixed": "green",
    "worse": "red",
    "broke": "red",
    "unclear": "yellow",
    "oom": "red",
    "timeout": "red",
    "failed": "red",
    "unsupported": "yellow",
}


class Terminal:
    """Everything is printed as Text, so that brackets in a label are never read as markup."""

    def __init__(self, file: IO[str]) -> None:
        width = min(shutil.get_terminal_size().columns, WIDTH) if file.isatty() else WIDTH
        self._console = rich.console.Console(file=file, width=width, highlight=False, emoji=False)

    def line(self, text: str = "", style: str = "", wrap: bool = True) -> None:
        self._console.print(Text(printable(text), style), soft_wrap=not wrap)

    def _labelled(self, rows: Iterable[tuple[str, str]]) -> None:
        grid = rich.table.Table.grid(padding=(0, 2))
        grid.add_column(style="dim", no_wrap=True)
        grid.add_column(overflow="fold")
        for label, text in rows:
            grid.add_row(Text(printable(label)), Text(printable(text)))
        if grid.row_count:
            self._print_trimmed(grid)

    def _print_trimmed(self, table: rich.table.Table) -> None:
        for segments in self._console.render_lines(table, pad=False):
            line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            self._console.print(line, soft_wrap=True)

    def table(self, table: Table) -> None:
        drawn = rich.table.Table(box=rich.box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
        for index, title in enumerate(table.header):
            drawn.add_column(Text(title), justify="right" if index in table.numeric else "left", overflow="fold")
        for row in table.rows:
            styles = [
                _COLOURS.get(cell.split(" ")[0].rstrip(","), "") if title in ("verdict", "status") else ""
                for title, cell in zip(table.header, row, strict=True)
            ]
            drawn.add_row(*map(Text, map(printable, row), styles))
        self._print_trimmed(drawn)

    def notes(self, notes: Iterable[str]) -> None:
        self._labelled(("note", note) for note in notes)

    def run(self, run: RunResult, choice: Choice) -> None:
        self.line(tables.run_title(run), "bold")
        config = run.config
        self.line(
            f"{run.workload} on {config.get('device')}, {config.get('threads')} threads; {run.rounds} "
            f"round{'s' * (run.rounds != 1)} of {config.get('samples')} samples; ± is the 95% interval",
            "dim",
        )
        self.line()
        self.table(tables.run_table(run, choice))
        self.line()
        self._labelled([("run", ", ".join(figures))] if (figures := tables.run_figures(run, choice)) else [])
        self.notes(tables.run_notes(run))

    def details(self, run: RunResult) -> None:
        groups: Mapping[str, Mapping[str, Any]] = {"config": run.config, "env": run.environment}
        self.line()
        self._labelled(
            (f"{prefix}.{key}", wording.setting(value))
            for prefix, group in groups.items()
            for key, value in group.items()
        )
        for case in run.cases:
            if case.traceback:
                self.line()
                for line in (f"{case.name}:", *case.traceback.splitlines()):
                    self.line(line, wrap=False)

    def comparison(self, comparison: Comparison, choice: Choice) -> None:
        self.line(f"{comparison.candidate.name}: {wording.summary(comparison)}", "bold")
        differences = tables.differences(comparison) or ["nothing in the settings or the environment"]
        self._labelled(
            [
                ("baseline", tables.run_title(comparison.baseline)),
                ("candidate", tables.run_title(comparison.candidate)),
                *(("" if index else "differs", text) for index, text in enumerate(differences)),
                ("method", wording.method(comparison)),
            ]
        )
        self.line()
        self.table(tables.comparison_table(comparison, choice))
        if notes := tables.comparison_notes(comparison, choice):
            self.line()
            self.notes(notes)

    def comparisons(self, comparisons: Sequence[Comparison], choice: Choice) -> None:
        for index, comparison in enumerate(comparisons):
            if index:
                self.line()
            self.comparison(comparison, choice)

    def gate(self, outcome: Outcome) -> None:
        self._labelled(
            [
                *(("warning", text) for text in outcome.warnings),
                *(("not judged", text) for text in outcome.gaps),
                *(("FAILED", text) for text in outcome.failures),
            ]
        )
        self.line(wording.gate(outcome), "bold green" if outcome.exit_code == 0 else "bold red")


def local_time(milliseconds: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(milliseconds / 1000))
