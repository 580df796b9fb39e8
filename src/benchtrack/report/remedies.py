"""What would fit, where a case does not."""

from collections.abc import Mapping, Sequence

from benchtrack.results.result import RunResult
from benchtrack.text.numerals import number
from benchtrack.text.table import Section


def remedy_sections(runs: Sequence[RunResult], labels: Mapping[str, str] | None = None) -> list[Section]:
    """One for each remedy, since each has its command. A command that several runs arrive at stands once."""
    sections: dict[str, Section] = {}
    for run in runs:
        for case in run.cases:
            subject = f"{labels.get(run.key, run.name)}, {case.name}" if labels else case.name
            for remedy in case.remedies:
                peak = f"{number(remedy.predicted_mib)} MiB{', which is tight' if remedy.is_tight else ''}"
                fact = "would fit", f"{subject} with {remedy.words}: predicted to need {peak}"
                sections.setdefault(remedy.command, Section(facts=[fact], command=remedy.command))
    return list(sections.values())
