"""Words the answer of `export`."""

import json
import shlex
from collections.abc import Iterator

from benchtrack.analysis.export import ExportFacts, LibraryChange
from benchtrack.portable.manifest import InputKind
from benchtrack.report.proof import proof_facts
from benchtrack.report.quality import summary_with_quality
from benchtrack.report.ranking import disqualification_text
from benchtrack.spec.options import as_flag
from benchtrack.text.document import Code, Fact, Section
from benchtrack.text.numerals import clipped, some_of

_EXAMPLE_LENGTH = 60  # as much of the input example is shown
_INPUT_WORDS: dict[InputKind, str] = {
    "text": "texts",
    "pair": "pairs of texts",
    "chat": "chats",
    "image": "images",
    "audio": "audio files",
    "image_and_text": "images with a text",
}


def library_change_text(change: LibraryChange) -> str:
    was = f"{change.name} {change.measured_with}" if change.measured_with else f"no {change.name}"
    return f"it was measured with {was}, and is exported with {change.exported_with or 'none'}"


def _example_text(facts: ExportFacts) -> str:
    if not facts.written.exported.are_users_inputs:
        return "input_example.json holds a built-in input"
    text = "input_example.json and serving_input_example.json hold one of your inputs"
    kind = facts.written.manifest.input_kind
    if kind == "text":
        text += f": {clipped(facts.written.example, _EXAMPLE_LENGTH)!r}"
    elif kind in ("pair", "chat"):  # a chat brings its system prompt and its tools along
        text += f": {clipped(json.dumps(facts.written.example, ensure_ascii=False), 2 * _EXAMPLE_LENGTH)}"
    return text


def model_notes(facts: ExportFacts) -> Iterator[str]:
    """Yields what anyone who gets the folder should know. It has no path."""
    manifest = facts.written.manifest
    yield from map(library_change_text, facts.library_changes)
    if facts.is_on_other_hardware:
        yield "it was measured on other hardware, which the figures against the baseline are of"
    if applied := manifest.applied_on_loading:
        flags = " and ".join(map(as_flag, applied))
        yield f"its {flags} cannot be saved safely, so loading applies it to the plain weights"
    for program, version in facts.written.exported.saved.programs.items():
        yield f"loading needs {program}, which pip does not install; it was exported with {version}"


def licence_gaps(facts: ExportFacts) -> Iterator[str]:
    for licence in facts.licences:
        if licence.is_hub_unread:
            yield f"the Hub did not answer, so licence files of {licence.source} may be missing"
        if licence.left_out:
            yield f"{some_of(licence.left_out)} of {licence.source} was not copied: it is a link, or its name is taken"


def _notes(facts: ExportFacts) -> Iterator[str]:
    yield from model_notes(facts)
    for path in facts.missing_files:
        yield f"{path} is not here, so built-in inputs stand in; put it into the working directory to use yours"
    for what in facts.changed_inputs:
        yield f"the {what} has changed since it was measured"
    yield from licence_gaps(facts)


def _registered(facts: ExportFacts) -> Iterator[Fact]:
    if facts.registration:
        yield Fact("registered", facts.registration.uri)
        if facts.registration.link:
            yield Fact("", facts.registration.link)


def _against_baseline(facts: ExportFacts) -> Iterator[Fact]:
    winner = facts.winner
    if comparison := winner.comparison:
        baseline = winner.answer.labels[comparison.baseline.key]
        yield Fact("measured", f"against {baseline}: {summary_with_quality(comparison)}")
    elif winner.answer.comparisons:
        yield Fact("measured", "it is the baseline of its run, and so brings no gain")
    for entry in winner.answer.entries:
        if entry.run.key == winner.run.key and entry.disqualification:
            yield Fact("but", f"it could not be the best of its run: it {disqualification_text(entry)}")


def export_section(facts: ExportFacts, folder: str) -> Section:
    """Returns the answer. `folder` is the path as the user would type it."""
    lines = [
        *_against_baseline(facts),
        *(proof_facts(facts.proof) if facts.proof else ()),
        Fact("predict", f"takes {_INPUT_WORDS[facts.written.manifest.input_kind]}"),
        Fact("example", _example_text(facts)),
        *_registered(facts),
        *(Fact("note", note) for note in _notes(facts)),
    ]
    serving = shlex.join(["mlflow", "models", "serve", "-m", folder, "--env-manager", "local"])
    code = [
        Code("To load it:", f"import mlflow\n\nmodel = mlflow.pyfunc.load_model({folder!r})\n", "python"),
        Code("To serve it:", serving),
    ]
    return Section(f"Exported {facts.winner.run.name} to {folder}", lines, code=code)
