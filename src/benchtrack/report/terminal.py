"""Draws a report as text for a terminal or a file, and cuts that of many variants to one screen."""

import errno
import shutil
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from typing import IO

import rich.box
import rich.console
import rich.table
from rich.text import Text

from benchtrack.text.document import Code, Fact, Priority, Report, Section
from benchtrack.text.numerals import clipped
from benchtrack.text.safe_text import printable
from benchtrack.text.shell import command_lines
from benchtrack.text.table import COLUMN_GAP, LINE_WIDTH, Table, Tone, tone_of

_COLOURS = {Tone.GOOD: "green", Tone.DOUBTFUL: "yellow", Tone.BAD: "red", Tone.FAINT: "dim", None: ""}
_CODE_INDENT = "    "

_SCREEN_LINES = 25
# A screen has room for this many variants. Each further one adds a line.
_SCREEN_ROWS = 8
# A table has an empty line before it, its header, and a rule.
_LINES_AROUND_ROWS = 3
# Each section keeps this many facts whatever the room, and gets the second number before any command gets its lines.
_FEWEST_FACTS = 2
_FACTS_BEFORE_COMMANDS = 3


class _Console(rich.console.Console):
    def on_broken_pipe(self) -> None:
        """Raises the error, where rich would exit with 1, the code of a failed gate."""
        self.quiet = True
        raise BrokenPipeError(errno.EPIPE, "the reader has gone")


class Terminal:
    """Prints everything as rich's Text, so that brackets in a label are never read as markup."""

    def __init__(self, file: IO[str]) -> None:
        width = min(shutil.get_terminal_size().columns, LINE_WIDTH) if file.isatty() else LINE_WIDTH
        self._console = _Console(file=file, width=width, highlight=False, emoji=False)

    def draw(self, report: Report) -> None:
        sections = [section for section in report.sections if section.has_text]
        sections.sort(key=lambda section: section.is_conclusion)
        locations = [f"{location.label}: {location.text}" for location in report.locations]
        if locations:
            locations.insert(0, "")
        if report.is_brief:
            sections = _on_one_screen(sections, reserved_lines=len(locations))
        elif any(section.is_optional for section in sections):
            with self._console.capture() as whole:
                self._sections(sections, locations, folds_commands=False)
            if len(whole.get().splitlines()) > _SCREEN_LINES:
                sections = _without_optional(sections)
        self._sections(sections, locations, folds_commands=report.is_brief)

    def _sections(self, sections: Sequence[Section], locations: Sequence[str], folds_commands: bool) -> None:
        for index, section in enumerate(sections):
            if index:
                self._line()
            self._section(section, folds_commands)
        for line in locations:
            self._line(line)

    def _section(self, section: Section, folds_commands: bool) -> None:
        if section.title:
            self._wrapped(Text(printable(section.title), "bold"))
        labelled = [code for code in section.code if code.label]
        labels = [*(fact.label for fact in section.facts), *(code.label for code in labelled)]
        label_width = max((len(printable(label)) for label in labels), default=0)
        self._facts(section.facts, label_width if labelled else None)
        for code in labelled:
            self._labelled_command(code, label_width)
        has_begun = bool(section.title or section.facts or labelled)
        for table in section.tables:
            if has_begun:
                self._line()
            self._table(table.fitted_to_line())
            has_begun = True
        if section.notes:
            self._line()
            self._facts(section.notes)
            has_begun = True
        for code in section.code:
            if code.label:
                continue
            if code.caption and has_begun:
                self._line()
            self._code(code, folds_commands)
            has_begun = True

    def _line(self, text: str = "") -> None:
        """Prints a line without wrapping it, so that a command or a link can be copied."""
        self._console.print(Text(printable(text)), soft_wrap=True)

    def _wrapped(self, content: rich.table.Table | Text) -> None:
        for segments in self._console.render_lines(content, pad=False):
            line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            self._console.print(line, soft_wrap=True)

    def _facts(self, facts: Sequence[Fact], label_width: int | None = None) -> None:
        if not facts:
            return
        grid = rich.table.Table.grid(padding=(0, COLUMN_GAP))
        grid.add_column(style="dim", no_wrap=True, min_width=label_width)
        grid.add_column(overflow="fold")
        for fact in facts:
            grid.add_row(Text(printable(fact.label)), Text(printable(fact.text)))
        self._wrapped(grid)

    def _labelled_command(self, code: Code, label_width: int) -> None:
        """Prints the command like a fact, but never wraps it, so that it can be copied."""
        (command,) = command_lines(code.text)
        label = code.label.ljust(label_width + COLUMN_GAP)
        self._console.print(Text.assemble((label, "dim"), printable(command)), soft_wrap=True)

    def _table(self, table: Table) -> None:
        if table.title:
            self._wrapped(Text(printable(table.title)))
        if not table.header:
            return
        drawn = rich.table.Table(box=rich.box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
        for index, title in enumerate(table.header):
            side: rich.console.JustifyMethod = "right" if index in table.numeric else "left"
            drawn.add_column(Text(printable(title)), justify=side, overflow="fold")
        for row in table.rows:
            drawn.add_row(*(Text(printable(cell), _COLOURS[tone_of(cell)]) for cell in row))
        self._wrapped(drawn)

    def _code(self, code: Code, folds_commands: bool) -> None:
        if code.caption:
            self._line(code.caption)
        if code.language != "sh":
            lines = [f"{_CODE_INDENT}{line}".rstrip() for line in code.text.splitlines()]
        elif folds_commands:
            lines = _folded_lines(code)
        else:
            lines = [f"{_CODE_INDENT}{line}" for line in command_lines(code.text)]
        for line in lines:
            self._line(line)


def _without_optional(sections: Sequence[Section]) -> list[Section]:
    """Leaves the optional sections out, and says so at the start of the section that followed."""
    kept = []
    pointers: list[Fact] = []
    for section in sections:
        if section.is_optional:
            pointers = [Fact("cases", "--all shows the figures of each")]
        else:
            kept.append(replace(section, facts=[*pointers, *section.facts]))
            pointers = []
    return kept


def _folded_lines(command: Code) -> list[str]:
    return command_lines(command.text, LINE_WIDTH)


def _lines_beside_facts_and_rows(section: Section) -> int:
    title_lines = len(textwrap.wrap(section.title, LINE_WIDTH))
    return 1 + title_lines + sum(_LINES_AROUND_ROWS + bool(table.title) for table in section.tables)


def _most_important(facts: Sequence[Fact], lines: int) -> list[Fact]:
    """Returns at most this many facts, in their order. The last one counts those that were left out."""
    if len(facts) <= lines:
        return list(facts)
    by_priority = sorted(range(len(facts)), key=lambda index: -facts[index].priority)
    kept = [facts[index] for index in sorted(by_priority[: max(lines - 1, 0)])]
    return [*kept, Fact("", f"and {len(facts) - len(kept)} more lines, which --all shows")]


def _each_on_one_line(facts: Sequence[Fact]) -> list[Fact]:
    width = LINE_WIDTH - COLUMN_GAP - max((len(fact.label) for fact in facts), default=0)
    return [fact._replace(text=clipped(printable(fact.text), width)) for fact in facts]


def _on_one_screen(sections: Sequence[Section], reserved_lines: int) -> list[Section]:
    """Shares the screen's lines out among the sections' facts and commands. Tables stay whole."""
    sections = [replace(one, facts=[fact for fact in one.facts if fact.priority > Priority.LOW]) for one in sections]
    for section in sections:  # a command on one line would wrap, and take lines that are not counted here
        section.code = [code for code in section.code if not code.label]
    sections = [section for section in sections if section.has_text]
    rows = sum(len(table.rows) for section in sections for table in section.tables)
    # The first section has no empty line before it.
    room = _SCREEN_LINES + 1 - min(rows, _SCREEN_ROWS) - reserved_lines
    room -= sum(map(_lines_beside_facts_and_rows, sections))
    shares = [min(len(section.facts), _FEWEST_FACTS) for section in sections]

    def share_out(most: Sequence[int]) -> None:
        for _ in range(room):
            for index, section in enumerate(sections):
                if sum(shares) < room and shares[index] < min(most[index], len(section.facts)):
                    shares[index] += 1

    important = [sum(fact.priority == Priority.HIGH for fact in section.facts) for section in sections]
    share_out([max(count + 1, _FACTS_BEFORE_COMMANDS) for count in important])

    # A section's last fact introduces its command, so the two stay together or go together.
    introductions: list[list[Fact]] = [[] for _ in sections]
    for section, introduction in zip(sections, introductions, strict=True):
        if not (section.code and section.facts):
            continue
        lines = 1 + sum(len(_folded_lines(code)) for code in section.code)
        if sum(shares) + lines <= room:
            room -= lines
            introduction.append(section.facts.pop())
        else:
            section.facts[-1] = section.facts[-1]._replace(text="--all shows how, with the command")
            section.code = []
    share_out([len(section.facts) for section in sections])

    for section, share, introduction in zip(sections, shares, introductions, strict=True):
        section.facts = _each_on_one_line([*_most_important(section.facts, share), *introduction])
    return sections
