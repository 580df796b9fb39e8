"""Holds the report of a command as data. `report/render.py` draws it as terminal text, Markdown or HTML.

All its text is plain, and may be a user's: each format escapes it.
"""

import enum
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from benchtrack.text.table import Table

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Priority(enum.IntEnum):
    """A fact's priority decides whether it stays when a report is cut to one screen."""

    LOW = 0  # these facts are left out
    NORMAL = 1
    HIGH = 2  # these are the last to go


class Fact(NamedTuple):
    """A fact is a line with a short label, such as "note". An empty label continues the fact before it."""

    label: str
    text: str
    priority: Priority = Priority.NORMAL


class Code(NamedTuple):
    """Holds text that the reader may copy. With the language "sh" it is one command."""

    caption: str
    text: str
    language: Literal["sh", "python", "text"] = "sh"
    label: str = ""  # with one, a terminal saves the caption's line and puts the command below the section's facts


@dataclass(frozen=True)
class Picture:
    """A picture plots figures that the report's tables have too. Only a format that can show it draws it."""

    title: str
    draw: Callable[["Figure"], None]
    caption: str = ""


@dataclass
class Section:
    """A section is one part of a report. Its fields are drawn in this order."""

    title: str = ""
    facts: list[Fact] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    notes: list[Fact] = field(default_factory=list)
    _: KW_ONLY
    code: list[Code] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    # A page is read from its top, and a terminal shows its end. So a terminal prints such a section last.
    is_conclusion: bool = False
    # A terminal leaves such a section to --all where it would push the headline off the screen.
    is_optional: bool = False

    @property
    def has_text(self) -> bool:
        return bool(self.title or self.facts or self.tables or self.notes or self.code)


@dataclass
class Report:
    sections: list[Section]  # the title of the first is the headline
    locations: Sequence[Fact] = ()  # files, links and the command to type next; none is ever wrapped
    _: KW_ONLY
    is_brief: bool = False  # a terminal cuts it to one screen
    # This builds the sections of cases, samples and machines that were not asked for. Only HTML has room for them.
    appendix: Callable[[], list[Section]] = list

    @property
    def headline(self) -> str:
        return self.sections[0].title if self.sections else ""
