"""Words the README of an exported folder, and the description of its registered version.

Both are handed on, so they have no input or output of the user's, no path and no host's name.
"""

from collections.abc import Iterator

from benchtrack.analysis.export import ExportFacts, Licence
from benchtrack.analysis.reasons import ReasonKind
from benchtrack.portable.manifest import LOADING_FILE, WEIGHTS_FOLDER, InputKind
from benchtrack.report import wording
from benchtrack.report.comparisons import case_table
from benchtrack.report.descriptions import version_description
from benchtrack.report.environment import environment_facts
from benchtrack.report.export import licence_gaps, model_notes
from benchtrack.report.markdown import Venue, as_markdown
from benchtrack.report.options import ReportOptions
from benchtrack.report.proof import proof_facts
from benchtrack.report.public_names import against_baseline, public_name
from benchtrack.report.ranking import disqualification_text
from benchtrack.report.ratio_notes import ratio_facts, reasons_of_rows
from benchtrack.report.runs import figures_headline, method_text, metrics_table
from benchtrack.report.scores import counts_text
from benchtrack.spec.model_uri import is_model_uri
from benchtrack.spec.settings import Settings
from benchtrack.text.document import Code, Fact, Report, Section
from benchtrack.workloads.registry import workload_of

README_FILE = "README.md"

_README = Venue(longest_text=1_000_000, where_else="see the run")
_EXAMPLE_INPUTS: dict[InputKind, str] = {
    "text": '"a text"',
    "pair": '{"text": "a query", "text_pair": "a document"}',
    "chat": '{"messages": [{"role": "user", "content": "a question"}]}',
    "image": 'open("image.png", "rb").read()',
    "audio": 'open("audio.wav", "rb").read()',
    "image_and_text": '{"image": open("image.png", "rb").read(), "text": "a question"}',
}


def _answer(facts: ExportFacts) -> str:
    winner = facts.winner
    name = public_name(winner.run)
    if comparison := winner.comparison:
        return f"{name} {against_baseline(winner.answer, comparison)}"
    return f"{name}: {figures_headline(winner.run)}"


def _what_it_is(facts: ExportFacts) -> Iterator[Fact]:
    manifest = facts.written.manifest
    revision = facts.winner.run.config.remote_revision()
    if is_model_uri(revision):
        yield Fact("made from", str(revision))
    else:
        yield Fact("made from", f"{manifest.source}, at revision {revision}" if revision else manifest.source)
    run = facts.winner.run
    # An option that the engine has no use for holds its default, which says nothing of these weights.
    used = {
        name: value
        for name, value in manifest.settings.items()
        if workload_of(run).applies(name, Settings(run.settings))
    }
    settings = {name: value for name, value in used.items() if value is not None and value is not False}
    yield Fact("settings", ", ".join(f"{name}={wording.setting(value)}" for name, value in settings.items()))
    for entry in facts.winner.answer.entries:
        if entry.run.key == facts.winner.run.key and entry.disqualification:
            # Other reasons can quote an error, and with it a path or an input.
            why = f": it {disqualification_text(entry)}" if entry.is_disqualified_as(ReasonKind.BEYOND_LIMITS) else ""
            yield Fact("but", f"it could not be the best of its run{why}")
    if facts.proof:
        yield from proof_facts(facts.proof)
    yield from (Fact("note", note) for note in model_notes(facts))


def _loading_section(facts: ExportFacts) -> Section:
    manifest = facts.written.manifest
    whose = (
        "one of the inputs that it was measured on" if facts.written.exported.are_users_inputs else "a built-in input"
    )
    lines = [
        Fact(f"{WEIGHTS_FOLDER}/", f"has the weights in the usual format of {manifest.engine}"),
        Fact(LOADING_FILE, "loads them with the settings above, and needs no MLflow"),
        Fact("input_example.json", f"and serving_input_example.json hold {whose}"),
    ]
    if manifest.workload == "forward":
        lines.append(Fact("encoder", f"and preprocessor of {LOADING_FILE} add any pooling and truncation to its model"))
    if manifest.params:
        defaults = ", ".join(f"{name}={wording.setting(value)}" for name, value in manifest.params.items())
        lines.append(Fact("params", f"of predict, with their defaults: {defaults}"))
    predicting = (
        f'model = mlflow.pyfunc.load_model(".")\noutputs = model.predict([{_EXAMPLE_INPUTS[manifest.input_kind]}])'
    )
    code = [
        Code("In this folder, install its libraries:", "pip install -r requirements.txt"),
        Code(
            "Load it with MLflow. predict gives one output for each input:", f"import mlflow\n\n{predicting}", "python"
        ),
        Code("Or serve it:", "mlflow models serve -m . --env-manager local"),
        Code(
            f"Or get the model of {manifest.engine} itself:",
            f'import runpy\n\nmodel = runpy.run_path("{LOADING_FILE}")["model"]',
            "python",
        ),
    ]
    return Section("How to load it", lines, code=code)


def _figures_section(facts: ExportFacts) -> Section:
    winner = facts.winner
    options = ReportOptions(winner.answer.asked.named_metrics)
    if (comparison := winner.comparison) is None:
        role = "it is the baseline of its run" if winner.answer.comparisons else "it was measured alone"
        lines = [
            Fact("baseline", f"it has none, since {role}"),
            Fact("method", method_text(winner.run, shows_intervals=True)),
        ]
        return Section("Its figures", lines, [metrics_table(winner.run, options)])
    lines = [
        Fact("baseline", public_name(comparison.baseline)),
        Fact("candidate", "the variant that this model is a copy of"),
        Fact("method", wording.method(comparison)),
    ]
    notes = [Fact(row.metric.name, counts_text(row)) for row in comparison.scored_rows]
    notes += ratio_facts(reasons_of_rows(comparison, options))
    table = case_table(comparison, options, with_bounds=True)
    return Section("Speed, memory and quality against the baseline", lines, [table], notes)


def _measured_on(facts: ExportFacts) -> Iterator[Fact]:
    run = facts.winner.run
    # The commit is that of the user's own project, which the model has nothing of.
    yield from (fact for fact in environment_facts([(run.name, run)]) if fact.label != "commit")
    if run.run_id:
        yield Fact("run", f"{run.run_id} in MLflow")
    else:
        yield Fact("run", "it was not recorded in MLflow")


def _licence_text(licence: Licence) -> str:
    parts = [licence.name] if licence.name else []
    if licence.files:
        beside = ", from the folder that its file lay in" if licence.lay_beside_file else ""
        parts.append(f"see {', '.join(licence.files)}{beside}")
    elif not (licence.left_out or licence.is_hub_unread):
        is_named = licence.name or licence.link
        parts.append("it came with no licence file" + ("" if is_named else ", and names no licence"))
    return "; ".join(parts) or "see the note"


def _licence_section(facts: ExportFacts) -> Section:
    lines = [Fact(licence.source, _licence_text(licence)) for licence in facts.licences]
    notes = [Fact("note", gap) for gap in licence_gaps(facts)]
    links = [
        Code(f"The {what} of {licence.source}:", link, "text")
        for licence in facts.licences
        for what, link in (("licence", licence.link), ("model card", licence.card_url))
        if link
    ]
    return Section("Licences of the original", lines, notes=notes, code=links)


def model_card(facts: ExportFacts) -> str:
    """Returns the text of README.md."""
    answer = Fact("measured", _answer(facts))
    sections = [
        Section(f"{facts.written.manifest.source}, as an MLflow model", [answer, *_what_it_is(facts)]),
        _loading_section(facts),
        _figures_section(facts),
        Section("Measured on", list(_measured_on(facts))),
        _licence_section(facts),
    ]
    return as_markdown(Report(sections), _README)


def registered_description(facts: ExportFacts) -> str:
    """Returns the description of the registered version, which starts with the answer."""
    sections = [
        Section(_answer(facts), list(_what_it_is(facts))),
        _figures_section(facts),
        Section("Measured on", list(_measured_on(facts))),
    ]
    return version_description(Report(sections))
