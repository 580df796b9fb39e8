"""`benchtrack export` and `benchtrack.export` write a measured variant as an MLflow model, and prove the copy."""

import contextlib
import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

from benchtrack.analysis.drift import same_hardware
from benchtrack.analysis.export import ExportFacts, Winner
from benchtrack.analysis.proof import Proof
from benchtrack.commands.comparisons import Reported, nearby
from benchtrack.commands.run import RunsLocation
from benchtrack.measuring.consent import Consent, require_consent
from benchtrack.measuring.exported_models import remember_as_own
from benchtrack.measuring.exporting import restoring, staging
from benchtrack.measuring.exporting.folder import write_folder
from benchtrack.measuring.exporting.licences import copy_licences
from benchtrack.measuring.exporting.proof import prove
from benchtrack.measuring.exporting.winner import find_winner, winner_among
from benchtrack.measuring.lifecycle import open_bench
from benchtrack.measuring.unstored_runs import UnstoredRuns, is_result_file
from benchtrack.report.export import export_section
from benchtrack.report.model_card import README_FILE, model_card, registered_description
from benchtrack.report.proof import proof_failure
from benchtrack.report.render import print_report
from benchtrack.report.version_tags import version_tags
from benchtrack.runner.progress import Progress, StderrProgress
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput, WorkFailed, names_nearest_keyword
from benchtrack.system import interrupts
from benchtrack.text.document import Report
from benchtrack.tracking.lookup import Lookup
from benchtrack.tracking.mlflow_env import borrowed_mlflow
from benchtrack.tracking.registry import NewVersion
from benchtrack.tracking.store import Store
from benchtrack.workloads.registry import find_workload


@dataclass(frozen=True)
class ExportRequest:
    run: str | UnstoredRuns  # an id or a name in the store, or the variants of one invocation
    folder: Path  # absolute, and without links
    register: str | None = None
    trust_stored_code: bool | Consent = False
    experiment: str | None = None
    tracking_uri: str | None = None


class Export(Reported):
    """Holds a proven export. `folder` is where it is, and `model_uri` names its registered version, if any."""

    def __init__(self, facts: ExportFacts, folder: Path) -> None:
        self._facts = facts
        self.folder = folder
        self.model_uri = facts.registration.uri if facts.registration else None

    def write(self, file: IO[str]) -> None:
        print_report(self._report(), file)

    def _report(self) -> Report:
        return Report([export_section(self._facts, nearby(self.folder))])


def _find(request: ExportRequest) -> Winner:
    """Returns the variant to export, once the user has agreed to any code that it names."""
    if isinstance(request.run, UnstoredRuns):
        winner = winner_among(request.run.runs)
        is_shared = not request.run.is_own
    else:
        store = Store(request.tracking_uri, create=False)
        winner = find_winner(Lookup(store, request.experiment), request.run)
        is_shared = store.is_shared
    require_consent([winner.run], is_shared, request.trust_stored_code, "export")
    return winner


def _write(winner: Winner, restored: restoring.Restored, partial: Path, progress: Progress) -> ExportFacts:
    """Writes the model as it was measured, and returns what differs from then."""
    stored = winner.run
    progress.say(f"exporting {stored.name}")
    with open_bench(restored.plan, progress) as opened:
        (run,) = opened.bench.add_plan(find_workload(stored.workload), opened.plan)
        if not run.has_work:
            raise WorkFailed(f"{stored.name} cannot run here: {run.observed.cases[0].reason}")
        restoring.check_same_model(stored, run.observed)
        restoring.check_same_variables(stored, run.observed)
        written = write_folder(run, partial, stored.run_id, takes_chats=stored.input_kind == "chat")
        restoring.check_same_inputs(stored, written.manifest.input_kind, restored.missing_files)
        # A model of MLflow is on this machine only while the bench is open.
        licences = copy_licences(written.exported.source_paths, written.manifest.source, partial)
    return ExportFacts(
        winner,
        written,
        library_changes=list(restoring.library_changes(stored, run.observed)),
        is_on_other_hardware=not same_hardware(stored, run.observed),
        missing_files=restored.missing_files,
        licences=licences,
        changed_inputs=restoring.changed_inputs(stored, run.observed),
    )


def _proven(restored: restoring.Restored, partial: Path, facts: ExportFacts, progress: Progress) -> Proof:
    proof = prove(restored.plan, partial, facts.written, progress)
    if not proof.passed:
        raise WorkFailed(proof_failure(proof), exit_code=1)
    remember_as_own(partial)
    return proof


def _register(version: NewVersion, facts: ExportFacts, folder: Path, progress: Progress) -> ExportFacts:
    progress.say("copying the folder into the store")
    kept = f"{nearby(folder)} is exported and proven"
    try:
        tags = version_tags(facts.winner.answer, facts.winner.run)
        return replace(facts, registration=version.register(folder, registered_description(facts), tags))
    except WorkFailed as error:
        raise WorkFailed(f"{kept}, but registering it has failed: {error}") from error
    except KeyboardInterrupt:
        progress.warn(f"{kept}, but registering it was interrupted")
        raise


def execute(request: ExportRequest, progress: Progress) -> Export:
    """Writes, proves and publishes the folder. Whatever it raises before the last step leaves no folder."""
    staging.check_free(request.folder)
    with borrowed_mlflow(), interrupts.caught(), contextlib.closing(progress):
        winner = _find(request)
        version = None if request.register is None else NewVersion(request.tracking_uri, request.register, winner.run)
        restored = restoring.restore(winner.run, request.tracking_uri)
        with staging.staged(request.folder) as partial:
            facts = _write(winner, restored, partial, progress)
            facts = replace(facts, proof=_proven(restored, partial, facts, progress))
            (partial / README_FILE).write_text(model_card(facts), encoding="utf-8")
            staging.publish(partial, request.folder)
        if version:
            facts = _register(version, facts, request.folder, progress)
    return Export(facts, request.folder)


def locate(run: str | os.PathLike[str]) -> str | UnstoredRuns:
    """Returns the runs of a result file, or else the name to look for in the store."""
    if isinstance(run, os.PathLike) or is_result_file(run):
        return UnstoredRuns.read(os.fspath(run))
    if run.lower().endswith(".json"):
        raise BadInput(f"there is no file {run}")
    return run


@names_nearest_keyword
def export(
    run: str | os.PathLike[str] | Reported,
    folder: str | os.PathLike[str],
    *,
    register: str | None = None,
    trust_stored_code: bool | Callable[[list[str]], bool] = False,
    experiment: str | None = None,
    tracking_uri: str | None = None,
    quiet: bool = False,
) -> Export:
    """Writes a variant as an MLflow model and proves it, as `benchtrack export RUN FOLDER` does.

    `run` can also be what `run` or `tune` returned, which stands for its best variant. Raises BadInput if there is
    nothing to export, and WorkFailed if the work or the proof fails. A failed proof has the `exit_code` 1.
    """
    located: str | UnstoredRuns
    if isinstance(location := getattr(run, "location", None), RunsLocation):
        if not location.in_memory.runs:
            raise BadInput("a dry run has nothing to export")
        located = location.in_memory
        tracking_uri = tracking_uri or location.tracking_uri
    elif isinstance(run, str | os.PathLike):
        located = locate(run)
    else:
        raise BadInput(str(values.unexpected(run, "a run's id or name, a result file, or what `run` or `tune` gave")))
    if not isinstance(register, str | None):
        raise BadInput(str(values.unexpected(register, "the name of a registered model")))
    trust = trust_stored_code if callable(trust_stored_code) else bool(trust_stored_code)
    request = ExportRequest(located, parse_folder(folder), register, trust, experiment, tracking_uri)
    return execute(request, StderrProgress(quiet))


def parse_folder(given: object) -> Path:
    if not isinstance(given, str | os.PathLike) or not os.fspath(given).strip():
        raise BadInput(str(values.unexpected(given, "the folder to export to")))
    return Path(values.real_path(os.fspath(given)))
