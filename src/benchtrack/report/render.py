"""Draws a report in the format that is asked for. Each format's library is imported only when it is used."""

import functools
import io
from pathlib import Path
from typing import IO, TYPE_CHECKING

from benchtrack.report.markdown import as_markdown
from benchtrack.report.pictures import as_svg
from benchtrack.text.document import Code, Report
from benchtrack.text.safe_text import printable
from benchtrack.text.shell import command_lines, with_relative_paths
from benchtrack.text.table import tone_of
from benchtrack.workloads.targets.target import is_project_root

if TYPE_CHECKING:
    import jinja2

# These end a report, and tell a later command that it may replace the file. They never change.
MARKDOWN_MARK = "<!-- benchtrack report -->"
TEXT_FILE_MARK = "[benchtrack report]"


def print_report(report: Report, file: IO[str], form: str = "table") -> None:
    """Writes the report as "table", "markdown" or "html". The page has no scripts or links, so it works offline."""
    if form == "markdown":
        file.write(f"{as_markdown(report)}\n{MARKDOWN_MARK}\n")
    elif form == "html":
        file.write(_template().render(report=report, is_page=True))
    else:
        from benchtrack.report.terminal import Terminal

        Terminal(file).draw(report)


def render(report: Report, form: str) -> str:
    text = io.StringIO()
    print_report(report, text, form)
    return text.getvalue()


def notebook_html(report: Report) -> str:
    return _template().render(report=report, is_page=False)


def _for_any_clone(code: Code) -> Code:
    """Returns a command with paths from the project's root, if the page is written there.

    A page is read on other machines, as a CI job's artifact is, and those have the project in another place.
    """
    folder = Path.cwd()
    # A target in a package needs the package's folder in its path.
    if code.language != "sh" or not is_project_root(folder) or (folder / "__init__.py").exists():
        return code
    if (command := with_relative_paths(code.text, str(folder))) == code.text:
        return code
    return Code(code.caption and f"{code.caption.removesuffix(':')}, in the project's root folder:", command)


@functools.cache
def _template() -> "jinja2.Template":
    import jinja2
    from markupsafe import Markup

    def shown(value: object) -> object:
        return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        finalize=shown,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters["svg"] = lambda picture: Markup(as_svg(picture))  # matplotlib has escaped its text
    environment.filters["command_lines"] = command_lines
    environment.filters["for_any_clone"] = _for_any_clone
    environment.filters["tone"] = tone_of
    return environment.get_template("report.html")
