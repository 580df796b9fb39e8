"""The lines below a ranking. Each is said once, with the variants that it holds for."""

from collections.abc import Iterable, Iterator

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.explanation import explain
from benchtrack.analysis.ranking import FAILURES, Entry
from benchtrack.report import wording
from benchtrack.report.quality import quality_rows
from benchtrack.report.ranking import by_workload, quality_metric
from benchtrack.report.section import Choice
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.text.numerals import some_of
from benchtrack.text.table import Labelled

_SETTLED = ("better", "worse", "same")
# These follow from a setting, or say where and when a run was made.
_ORDINARY_DIFFERENCES = ("env.threads", "env.git_", "env.probe", "env.python_executable", "env.llama_cpp")


def failures(run: RunResult) -> list[str]:
    cases: dict[str, list[str]] = {}
    for case in run.cases:
        if not case.ok:
            what = FAILURES[case.status] if case.status == "unsupported" else case.status
            cases.setdefault(f"{what}: {case.reason}" if case.reached else "not measured", []).append(case.name)
    is_of_all = len(cases) == 1 and not run.measured
    return [why if is_of_all else f"{some_of(names)}: {why}" for why, names in cases.items()]


def _outcome(row: Row) -> str:
    return "the same" if row.verdict == "same" else row.change()


def _disagreements(entry: Entry) -> Iterator[str]:
    """The cases, and the other speeds, that have another verdict than the variant. The worst come first."""
    if entry.comparison is None or (main := entry.goal) is None or not entry.is_valid:
        return
    verdicts = {"better", "worse"} if main.verdict == "unclear" else set(_SETTLED) - {main.verdict}
    rows = [row for row in entry.comparison.rows if row.metric == main.metric and row.case and row.ratio]
    if cases := sorted((row for row in rows if row.verdict in verdicts), key=lambda row: row.ratio or 0):
        yield some_of([f"{row.case} is {_outcome(row)}" for row in cases], 3)
    others = [row for row in entry.comparison.overall if row.metric.is_headline_speed and row.metric != main.metric]
    if speeds := [row for row in others if row.ratio and row.verdict in verdicts - {"same"}]:
        speeds.sort(key=lambda row: row.ratio or 0)
        yield some_of([f"{row.metric.name} is {_outcome(row)}" for row in speeds], 2)


def _hidden_losses(answer: Answer, choice: Choice) -> Iterator[tuple[str, list[str]]]:
    """Where the table's quality metric is not worse, and another is."""
    for rankings in by_workload(answer.rankings):
        shown = quality_metric(rankings, choice)
        for entry in (entry for ranking in rankings for entry in ranking.entries):
            losses = (
                [row for row in quality_rows(entry.for_quality) if row.verdict == "worse"] if entry.for_quality else []
            )
            if losses and all(row.metric != shown for row in losses):
                yield entry.label, [f"quality is worse in {some_of([row.metric.name for row in losses], 2)}"]


def _bound(entry: Entry) -> Iterator[str]:
    if entry.goal and entry.verdict == "unclear" and (known := wording.ruled_out(entry.goal)):
        yield f"{entry.label} is {known}"


def _reasons(comparison: Comparison, choice: Choice) -> Iterator[str]:
    """Why rows have no verdict, where it is not that a case failed."""
    failed = {case.name for run in (comparison.baseline, comparison.candidate) for case in run.cases if not case.ok}
    places: dict[str, dict[str, None]] = {}
    for row in comparison.rows:
        if row.reason and choice.shows(row.metric) and row.case not in failed:
            places.setdefault(row.reason, {})[row.case or row.metric.name] = None
    return (f"{some_of(list(names))}: {reason}" for reason, names in places.items())


def _about_pair(comparison: Comparison, choice: Choice, names_differences: bool) -> Iterator[str]:
    yield from comparison.remarks
    yield from _reasons(comparison, choice)
    if comparison.drift and comparison.drift.is_notable:
        yield comparison.drift.note
    environment = (key for key in comparison.differences if key.startswith("env."))
    if names_differences and (keys := [key for key in environment if not key.startswith(_ORDINARY_DIFFERENCES)]):
        yield some_of([wording.difference(key, *comparison.differences[key]) for key in keys], 2)
    if choice.explain and not explain(comparison):
        yield wording.how_to_profile(comparison)


def _once(label: str, texts: Iterable[tuple[str, Iterable[str]]], everyone: int) -> Labelled:
    """`texts` are by a variant's name, which is left out of what holds for `everyone`."""
    names: dict[str, dict[str, None]] = {}
    for name, own in texts:
        for text in own:
            names.setdefault(text, {})[name] = None
    return [
        (label, text if len(some) == everyone else f"{some_of(list(some), 3)}: {text}") for text, some in names.items()
    ]


def _disturbances(answer: Answer) -> Iterator[tuple[str, list[str]]]:
    """Variants that took turns met the same ones, so the one with the most rounds speaks for them."""
    for entries in (ranking.entries for ranking in answer.rankings):
        if all(entry.comparison is None or entry.comparison.method == "turns" for entry in entries):
            text = wording.disturbance(max((entry.run for entry in entries), key=lambda run: run.rounds))
            yield from ((entry.label, [text]) for entry in entries if text)
        else:
            yield from ((entry.label, [text]) for entry in entries if (text := wording.disturbance(entry.run)))


def notes_of(answer: Answer, choice: Choice) -> Labelled:
    """The most important first."""
    entries, comparisons = answer.entries, answer.comparisons
    everyone = len({entry.label for entry in entries})
    unfinished = (
        (one.label, ["it did not finish, and its figures are partial"]) for one in entries if not one.run.complete
    )
    pairs = [(answer.labels[one.candidate.key], _about_pair(one, choice, len(comparisons) > 1)) for one in comparisons]
    bounds = [text for entry in entries for text in _bound(entry)]
    return [
        *_once("but", ((entry.label, _disagreements(entry)) for entry in entries), everyone),
        *_once("but", _hidden_losses(answer, choice), everyone),
        *_once("note", ((entry.label, failures(entry.run)) for entry in entries), everyone),
        *(_once("note", unfinished, everyone) if any(entry.run.complete for entry in entries) else []),
        *([("unclear", some_of(bounds, 3))] if bounds else []),
        *_once("note", pairs, len(comparisons)),
        *_once("note", ((entry.label, entry.run.notes) for entry in entries), everyone),
        *_once("note", _disturbances(answer), everyone),
    ]
