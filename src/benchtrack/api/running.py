"""`benchtrack.run`."""

import io
import json
import os
import shlex
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from benchtrack.api.comparisons import Comparisons
from benchtrack.api.run_gate import RunGate
from benchtrack.spec.common_options import VARIANT
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.gate import Limit, limit_word
from benchtrack.spec.options import Option, Unsplit, find_option
from benchtrack.spec.plan import Plan, make_plan
from benchtrack.spec.run_gate import RUN_GATE_OPTIONS
from benchtrack.spec.secrets import masked, redact
from benchtrack.spec.workload import Workload
from benchtrack.workloads.registry import find_workload
from benchtrack.workloads.repeating import as_flags, variant_text
from benchtrack.workloads.target import parse_target, target_of

if TYPE_CHECKING:
    import pandas

    from benchtrack.commands.keeping import Measurement
    from benchtrack.text.table import Section


def nearby(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


class Results:
    """The runs of one invocation. `error` says why they are incomplete, if they are.

    `comparisons` has each variant against its reference, and the gate's exit code. It is None for a lone variant
    without a gate.
    """

    def __init__(self, plan: Plan, measurement: "Measurement", preview: Sequence["Section"] = ()) -> None:
        self._plan, self._measurement, self._preview = plan, measurement, preview
        self.error = WorkFailed(measurement.problem, measurement.exit_code) if measurement.problem else None
        self.comparisons: Comparisons | None = None
        self._format = "table"  # of standard output
        self._shows_all = False

    @property
    def run_ids(self) -> list[str]:
        """Of the variants, in their order. Empty without tracking."""
        return [run.run_id for run in self._measurement.runs if run.run_id]

    def to_dict(self) -> dict[str, Any]:
        """As in `result.json`."""
        from benchtrack.results.codec import dump_runs

        return json.loads(dump_runs(self._measurement.runs))

    def to_dataframe(self) -> "pandas.DataFrame":
        """A row for each variant and case."""
        import pandas

        from benchtrack.report.records import run_records
        from benchtrack.text.safe_text import redact_uris

        return pandas.DataFrame(redact_uris(run_records(self._measurement.runs)))

    def _sections(self) -> Sequence["Section"]:
        from benchtrack.report.remedies import remedy_sections
        from benchtrack.report.runs import run_section
        from benchtrack.report.section import Choice

        if not self._has_figures:
            return self._preview
        if self.comparisons:
            return self.comparisons._sections(self._measurement.runs)
        runs = self._measurement.runs
        return [*(run_section(run, Choice(everything=self._shows_all)) for run in runs), *remedy_sections(runs)]

    @property
    def _has_figures(self) -> bool:
        return any(case.reached for run in self._measurement.runs for case in run.cases)

    def _ending(self) -> list[str]:
        from benchtrack.results.artifact_folder import artifact_root

        measurement, places = self._measurement, {}
        if file := measurement.file:
            places["results"] = nearby(file)
            places |= {"artifacts": nearby(artifact_root(file))} if artifact_root(file).exists() else {}
        places |= {"in MLflow": measurement.link} if measurement.link else {}
        places |= {"next": self._next_step()} if measurement.runs and not self.error else {}
        return ["", *(f"{label}: {place}" for label, place in places.items())] if places else []

    def write(self, file: IO[str]) -> None:
        """The tables, and the command to type next; or the comparison in the format that `run` was given."""
        from benchtrack.report.terminal import Terminal

        if self.comparisons and self._format != "table":
            self.comparisons.write(file, self._format)
        elif self.comparisons and self._has_figures:
            self.comparisons._print(file, self._ending(), self._measurement.runs)
        else:
            Terminal(file).report(self._sections(), self._ending())

    def _next_step(self) -> str:
        from benchtrack.commands.keeping import next_command

        plan, measurement, first = self._plan, self._measurement, self._measurement.runs[0]
        if not plan.track:
            return shlex.join(["benchtrack", "upload", nearby(Path(str(measurement.file)))])
        if plan.tag:
            return "run your change, then: " + next_command(plan, "compare", "--baseline", plan.tag)
        if first.parent_run_id and len(measurement.runs) > 1:
            return next_command(plan, "compare", first.parent_run_id[:8], "--all")
        if measurement.baseline_tag:
            return next_command(plan, "compare", "--baseline", measurement.baseline_tag)
        return next_command(plan, "tag", "baseline", str(first.run_id)[:8])

    def __repr__(self) -> str:
        self.write(text := io.StringIO())
        return text.getvalue()

    def _repr_html_(self) -> str:
        from benchtrack.report.html import render_sections

        return render_sections(self._sections())


def as_words(workload: Workload, option: Option, value: object) -> Any:
    """A Python caller's value, as if it had been typed."""
    if option is VARIANT and isinstance(value, Mapping | list | tuple):
        listed = [value] if isinstance(value, Mapping) else value
        return [variant_text(workload, one) if isinstance(one, Mapping) else str(one) for one in listed]
    if isinstance(value, Mapping) and option.parse == Limit.parse:
        return [limit_word(*item) for item in value.items()]
    if isinstance(value, Mapping):
        try:
            plain = json.loads(json.dumps(dict(value), allow_nan=False, default=_plain))
        except (TypeError, ValueError) as error:
            raise BadInput(f"{option.name}: its values go to another process, so must be plain data: {error}") from None
        for key in plain:
            if plain[key] == [] or not key.isidentifier():
                raise BadInput(f"{option.name}: {key!r} has no value, or is not the name of an argument")
        return {key: items if isinstance(items, list) else [items] for key, items in plain.items()}
    if value is None:
        return []
    items = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    return [_as_word(option, item) for item in items]


def _as_word(option: Option, item: object) -> str:
    if option.parse is parse_target and callable(item):
        return Unsplit(target_of(item))
    return Unsplit(os.fspath(item)) if isinstance(item, os.PathLike) else str(item)


def _plain(value: Any) -> Any:
    if isinstance(value, range):
        return list(value)
    return value.tolist() if hasattr(value, "tolist") else os.fspath(value)


def _command(workload: Workload, plan: Plan, words: Mapping[str, Any], asked: RunGate) -> list[str] | None:
    """What was typed, without the gate and the stop rule. None where it holds a secret."""
    flags = []
    for name, typed in words.items():
        if (option := find_option(workload.options, name)).name not in ("rounds", "precision", "budget"):
            flags += as_flags(option, typed)
    asked_for = {"--baseline": asked.baseline, "--format": asked.format, "--report": asked.report}
    flags += [f"{flag}={value}" for flag, value in asked_for.items() if value]
    flags += ["--trust-stored-code"] if asked.trust_stored_code else []
    if any(masked(one.settings) != one.settings for one in plan.variants) or any(
        redact(flag) != flag for flag in flags
    ):
        return None
    return ["benchtrack", "run", workload.name, *flags]


def run(workload: str, *, check: bool = True, quiet: bool = False, **options: object) -> Results:
    """Measures a workload and records it, as `benchtrack run WORKLOAD --name value` does.

    Options have the command line's names, with underscores. A list makes variants or cases, `set` takes a dict,
    and `target` may be a function that a worker can import.
    Inside an active MLflow run the new run is its child. Raises BadInput before measuring, and WorkFailed when the
    work could not be done; with `check=False`, a failure after measuring began is `Results.error` instead.
    A gate that fails raises nothing: see `Results.comparisons`.
    """
    results = measure_and_judge(workload, options, quiet, is_printed=False)
    if check and results.error:
        raise KeyboardInterrupt if results.error.exit_code > 128 else results.error
    return results


def measure_and_judge(workload: str, options: Mapping[str, object], quiet: bool, is_printed: bool) -> Results:
    """It raises nothing once the measuring has begun. `is_printed`: the caller will show the results."""
    declared = find_workload(workload)
    words, gate_words = {}, {}
    for name, value in options.items():
        if (option := find_option((*declared.options, *RUN_GATE_OPTIONS), name)) in RUN_GATE_OPTIONS:
            gate_words[option.name] = as_words(declared, option, value)
        else:
            words[name] = as_words(declared, option, value)
    plan, asked = make_plan(declared, words), RunGate.parse(declared, gate_words)
    plan = asked.with_report(plan)
    asked.check(plan)

    from benchtrack.api.progress import StderrProgress
    from benchtrack.commands.fetching import with_consent
    from benchtrack.commands.keeping import Measurement
    from benchtrack.commands.measuring import measure
    from benchtrack.commands.previewing import preview
    from benchtrack.tracking.mlflow_env import borrowed_mlflow

    if asked.trust_stored_code:
        plan = with_consent(plan)
    if plan.dry_run:
        with borrowed_mlflow():
            return Results(plan, Measurement(), preview(plan))
    progress = StderrProgress(
        quiet, notes_follow=is_printed and (asked.format in (None, "table") or bool(asked.report))
    )
    with borrowed_mlflow():
        if asked.baseline:
            from benchtrack.commands.against_baseline import measure_against

            measurement = measure_against(
                plan, asked.baseline, asked.gate, lambda code: asked.trust_stored_code, progress
            )
        else:
            measurement = measure(plan, progress, asked.gate)
    results = Results(plan, measurement)
    results._shows_all = asked.all
    if asked.format and not asked.report:
        results._format = asked.format
    try:
        results.comparisons = asked.judge(measurement.runs, _command(declared, plan, words, asked))
    except WorkFailed as error:  # the report could not be written
        results.error = results.error or error
    return results
