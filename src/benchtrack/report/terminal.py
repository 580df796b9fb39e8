"""Reports for a terminal or a text file."""

import errno
import shutil
import time
from collections.abc import Iterable, Sequence
from typing import IO

import rich.box
import rich.console
import rich.table
from rich.text import Text

from benchtrack.text.safe_text import printable
from benchtrack.text.shell import folded
from benchtrack.text.table import WIDTH, Labelled, Section, Table

_COLOURS = dict.fromkeys(("better", "fixed"), "green") | dict.fromkeys(("unclear", "unsupported"), "yellow")
_COLOURS |= dict.fromkeys(("worse", "broke", "oom", "timeout", "failed", "wrong"), "red")


class _Console(rich.console.Console):
    def on_broken_pipe(self) -> None:
        """rich would exit with 1, the code of a failed gate."""
        self.quiet = True
        raise BrokenPipeError(errno.EPIPE, "the reader has gone")


class Terminal:
    """Everything is printed as Text, so that brackets in a label are never read as markup."""

    def __init__(self, file: IO[str]) -> None:
        width = min(shutil.get_terminal_size().columns, WIDTH) if file.isatty() else WIDTH
        self._console = _Console(file=file, width=width, highlight=False, emoji=False)

    def line(self, text: str = "") -> None:
        """Not wrapped, so that a command or a link can be copied."""
        self._console.print(Text(printable(text)), soft_wrap=True)

    def _wrapped(self, content: rich.table.Table | Text) -> None:
        for segments in self._console.render_lines(content, pad=False):
            line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            self._console.print(line, soft_wrap=True)

    def _labelled(self, rows: Labelled) -> None:
        grid = rich.table.Table.grid(padding=(0, 2))
        grid.add_column(style="dim", no_wrap=True)
        grid.add_column(overflow="fold")
        for label, text in rows:
            grid.add_row(Text(printable(label)), Text(printable(text)))
        if rows:
            self._wrapped(grid)

    def table(self, table: Table) -> None:
        if table.title:
            self._wrapped(Text(printable(table.title)))
        drawn = rich.table.Table(box=rich.box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
        for index, title in enumerate(table.header):
            side: rich.console.JustifyMethod = "right" if index in table.numeric else "left"
            drawn.add_column(Text(printable(title)), justify=side, overflow="fold")
        for row in table.rows:
            styles = [
                _COLOURS.get(cell.split(" ")[0].rstrip(":"), "") if title in ("verdict", "status") else ""
                for title, cell in zip(table.header, row, strict=True)
            ]
            drawn.add_row(*map(Text, map(printable, row), styles))
        if table.header:
            self._wrapped(drawn)

    def sections(self, sections: Iterable[Section]) -> None:
        for index, section in enumerate(sections):
            if index:
                self.line()
            if section.title:
                self._wrapped(Text(printable(section.title), "bold"))
            self._labelled(section.facts)
            for place, table in enumerate(section.tables):
                if place or section.title or section.facts:
                    self.line()
                self.table(table)
            if section.notes:
                self.line()
                self._labelled(section.notes)
            if section.command:
                command = printable(section.command)
                for line in folded(command, WIDTH) if section.folds_command else [f"      {command}"]:
                    self.line(line)

    def report(self, sections: Iterable[Section], ending: Sequence[str]) -> None:
        """`ending` are lines with paths, links and commands."""
        self.sections(sections)
        for line in ending:
            self.line(line)


def local_time(milliseconds: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(milliseconds / 1000))
