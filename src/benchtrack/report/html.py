from collections.abc import Sequence

from benchtrack.report.render import notebook_html
from benchtrack.text.document import Report, Section


def render_sections(sections: Sequence[Section]) -> str:
    return notebook_html(Report(list(sections)))
