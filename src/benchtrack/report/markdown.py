"""Reports in Markdown, for a pull request's comment or a run's description in MLflow."""

import re
from collections.abc import Iterator, Sequence

from benchtrack.report.runs import invocation_sections
from benchtrack.results.result import RunResult
from benchtrack.text.safe_text import printable
from benchtrack.text.table import Labelled, Section, Table

LONGEST_COMMENT = 65_000  # GitHub refuses more than 65,536 characters
_LONGEST_DESCRIPTION = 7900  # MLflow cuts a tag at 8,000
_LONGEST_COMMAND = 2000

# An underscore inside a word, and brackets that make no link, are harmless and stay readable.
_MARKUP = re.compile(
    r"[&<|`*~$#\\]|(?<![^\W_])_|_(?![^\W_])|(?<=\])[(\[:]|:(?=//)|(?<=www)\.|^[-+>=\[]|:(?=[a-z+-]\w*:)"
)


def escape(text: str) -> str:
    """As entities, which every dialect reads alike. The invisible joiner keeps @name from notifying someone."""
    return _MARKUP.sub(lambda match: f"&#{ord(match[0])};", printable(text)).replace("@", "@&#8288;")


def _table(table: Table) -> Iterator[str]:
    yield from (escape(table.title), "") if table.title else ()
    if table.header:
        yield f"| {' | '.join(map(escape, table.header))} |"
        yield f"|{'|'.join('--:' if index in table.numeric else '---' for index in range(len(table.header)))}|"
        yield from (f"| {' | '.join(map(escape, row))} |" for row in table.rows)
        yield ""


def _list(items: Labelled) -> Iterator[str]:
    label = ""
    for own, text in items:
        yield f"- **{escape(label := own or label)}** {escape(text)}"
    yield from [""] if items else []


def _fenced(script: str) -> str:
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
            if section.command and len(section.command) <= _LONGEST_COMMAND:
                lines += [_fenced(printable(section.command)), ""]
        if len(text := "\n".join(lines)) <= longest - 200:
            break
    if with_tables:
        return text
    kept = text if len(text) <= longest - 200 else text[: longest - 200].rpartition("\n")[0]
    return f"{kept}\n\nThe tables are too long for this place; {whole_is_in}.\n"


def describe(runs: Sequence[RunResult], whole: bool) -> str:
    """The description of a run's page."""
    return describe_sections(invocation_sections(runs, whole), *(run.command for run in runs))


def describe_sections(sections: Sequence[Section], *commands: str) -> str:
    script, repeat = "\n".join(map(printable, commands)), ""
    if script.strip() and len(script) <= _LONGEST_COMMAND:
        repeat = f"\nTo repeat {'it' if len(commands) == 1 else 'each variant'}:\n\n{_fenced(script)}\n"
    text = render_markdown(sections, _LONGEST_DESCRIPTION - len(repeat), "see `benchtrack show RUN`, or result.json")
    # MLflow gives a cell no padding. This space takes the place of one, so the length stays the same.
    return text.replace(" | ", "\N{EM SPACE}\N{ZERO WIDTH SPACE}|") + repeat
