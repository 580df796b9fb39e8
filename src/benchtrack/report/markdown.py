"""Reports in Markdown, for a pull request's comment or a run's description in MLflow."""

import re
from collections.abc import Iterator, Sequence

from benchtrack.text.safe_text import printable
from benchtrack.text.shell import folded
from benchtrack.text.table import Labelled, Section, Table

LONGEST_COMMENT = 65_000  # GitHub refuses more than 65,536 characters
_LONGEST_COMMAND = 2000

# An underscore inside a word, and brackets that make no link, are harmless and stay readable.
_MARKUP = re.compile(
    r"[&<|`*~$#\\]|(?<![^\W_])_|_(?![^\W_])|(?<=\])[(\[:]|:(?=//)|(?<=www)\.|^[-+>=\[]|:(?=[a-z+-]\w*:)"
)


def escape(text: str) -> str:
    """As entities, which every dialect reads alike. The invisible joiner keeps @name from notifying someone."""
    return _MARKUP.sub(lambda match: f"&#{ord(match[0])};", printable(text)).replace("@", "@&#8288;")


def _cell(text: str) -> str:
    """Markdown drops the spaces with which a stage stands below its group."""
    inner = text.lstrip(" ")
    return "&ensp;" * (len(text) - len(inner)) + escape(inner)


def _table(table: Table) -> Iterator[str]:
    yield from (escape(table.title), "") if table.title else ()
    if table.header:
        yield f"| {' | '.join(map(escape, table.header))} |"
        yield f"|{'|'.join('--:' if index in table.numeric else '---' for index in range(len(table.header)))}|"
        yield from (f"| {' | '.join(map(_cell, row))} |" for row in table.rows)
        yield ""


def _list(items: Labelled) -> Iterator[str]:
    label = ""
    for own, text in items:
        yield f"- **{escape(label := own or label)}** {escape(text)}"
    yield from [""] if items else []


def fenced(*commands: str, width: int = _LONGEST_COMMAND) -> str:
    """Empty where they are too long."""
    if not 0 < sum(map(len, commands)) <= _LONGEST_COMMAND:
        return ""
    script = "\n".join(line for command in commands for line in folded(printable(command), width))
    fence = "`" * max(3, *(len(ticks) + 1 for ticks in re.findall("`*", script)))
    return f"{fence}\n{script}\n{fence}"


def render_markdown(sections: Sequence[Section], longest: int, whole_is_in: str) -> str:
    """When it is too long, the tables go first and the verdicts last."""
    for with_tables in (True, False):
        lines = []
        for section in sections:
            lines += [f"### {escape(section.title)}", ""] if section.title else []
            tables = [line for table in section.tables for line in _table(table)]
            lines += [*_list(section.facts), *(tables if with_tables else ()), *_list(section.notes)]
            lines += [fenced(section.command), ""] if section.command else []
        if len(text := "\n".join(lines)) <= longest - 200:
            break
    if with_tables:
        return text
    kept = text if len(text) <= longest - 200 else text[: longest - 200].rpartition("\n")[0]
    return f"{kept}\n\nThe tables are too long for this place; {whole_is_in}.\n"
