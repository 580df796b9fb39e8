"""Keeps the report of many variants to one screen."""

import itertools
import textwrap
from collections.abc import Sequence
from dataclasses import replace

from benchtrack.text.numerals import clipped
from benchtrack.text.safe_text import printable
from benchtrack.text.shell import folded
from benchtrack.text.table import WIDTH, Labelled, Section

_LINES, _MOST_ROWS = 25, 8  # each further variant adds a line
_FEWEST_FACTS, _FACTS_BEFORE_ADVICE = 2, 3
_LAST_TO_GO = ("FAILED", "not judged", "but")


def _fixed_lines(section: Section) -> int:
    """With the empty line before it, and without its facts and its tables' rows."""
    return 1 + len(textwrap.wrap(section.title, WIDTH)) + sum(3 + bool(table.title) for table in section.tables)


def _shortened(facts: Labelled, room: int) -> Labelled:
    """Each on one line."""
    by_weight = sorted(facts, key=lambda fact: fact[0] not in _LAST_TO_GO)
    kept = [fact for fact in facts if fact in by_weight[: room if len(facts) <= room else room - 1]]
    if len(kept) < len(facts):
        kept.append(("", f"and {len(facts) - len(kept)} more lines, which --all shows"))
    width = WIDTH - 2 - max((len(label) for label, _ in kept), default=0)
    return [(label, clipped(printable(text), width)) for label, text in kept]


def on_one_screen(sections: Sequence[Section], reserved: int = 0) -> list[Section]:
    """`reserved` lines follow them. A command that does not fit goes, with the line that introduces it."""
    sections = [replace(one, facts=[fact for fact in one.facts if fact[0] != "asked"]) for one in sections]
    rows = sum(len(table.rows) for section in sections for table in section.tables)
    room = _LINES + 1 - min(rows, _MOST_ROWS) - reserved - sum(map(_fixed_lines, sections))
    rooms = [min(len(section.facts), _FEWEST_FACTS) for section in sections]
    weighty = [sum(label in _LAST_TO_GO for label, _ in section.facts) for section in sections]

    def share_out(most: Sequence[int]) -> None:
        for _, index in itertools.product(range(room), range(len(sections))):
            if sum(rooms) < room and rooms[index] < min(most[index], len(sections[index].facts)):
                rooms[index] += 1

    share_out([max(count + 1, _FACTS_BEFORE_ADVICE) for count in weighty])
    advice: dict[int, tuple[Labelled, str]] = {}
    for index, section in enumerate(sections):
        lines = folded(printable(section.command), WIDTH) if section.command else []
        if lines and sum(rooms) + len(lines) + 1 <= room:
            room -= len(lines) + 1
            advice[index] = [section.facts.pop()], str(section.command)
        elif lines:
            section.facts[-1] = ("next", "--all shows the command that would settle what is unclear")
    share_out([len(section.facts) for section in sections])

    fitted = []
    for index, section in enumerate(sections):
        last, command = advice.get(index, ([], None))
        facts = _shortened(section.facts, rooms[index])
        fitted.append(
            replace(section, facts=_shortened([*facts, *last], len(facts) + 1), command=command, folds_command=True)
        )
    return fitted
