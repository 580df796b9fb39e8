"""What would fit, where a case does not."""

from collections.abc import Mapping, Sequence

from benchtrack.results.result import Remedy, RunResult
from benchtrack.text.numerals import number, some_of
from benchtrack.text.table import Section


def remedy_sections(runs: Sequence[RunResult], labels: Mapping[str, str] | None = None) -> list[Section]:
    """One for each remedy, since each has its command. One that several runs share stands once."""
    found: dict[tuple[str, str], tuple[str, Remedy, list[str]]] = {}
    for run in runs:
        for case in run.cases:
            for remedy in case.remedies:
                *_, names = found.setdefault((remedy.command, remedy.words), (case.name, remedy, []))
                names += [labels.get(run.key, run.name)] if labels else []
    sections = []
    for case_name, remedy, names in found.values():
        peak = f"{number(remedy.predicted_mib)} MiB{', which is tight' if remedy.is_tight else ''}"
        text = f"{f'{some_of(names)}: ' if names else ''}{case_name} with {remedy.words} is predicted to need {peak}"
        sections.append(Section(facts=[("would fit", text)], command=remedy.command))
    return sections
