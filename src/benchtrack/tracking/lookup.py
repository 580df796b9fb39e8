"""Finds runs by what the user typed, and reads their results back."""

import math
import re
import tempfile
from collections.abc import Sequence

from benchtrack.analysis.figures import note_edits
from benchtrack.results.result import RunResult
from benchtrack.results.result_file import MAX_BYTES
from benchtrack.spec.errors import BadInput, WorkFailed, one_line
from benchtrack.spec.naming import short_run_id
from benchtrack.spec.secrets import redact
from benchtrack.text.text_file import read_text
from benchtrack.tracking import keys, result_tags
from benchtrack.tracking.recording import metrics_of
from benchtrack.tracking.store import MlflowRun, Store, tag_is
from benchtrack.upgrade import load_runs

IS_VARIANT = tag_is(keys.ROLE, "variant")


def short_id(run: MlflowRun) -> str:
    return short_run_id(run.info.run_id)


def title(run: MlflowRun) -> str:
    return f"{run.info.run_name} ({short_id(run)})"


def state_of(run: MlflowRun) -> str:
    """Returns our own state, unless MLflow's status contradicts it."""
    state = run.data.tags.get(keys.STATE, "running")
    return "interrupted" if state == "finished" and run.info.status != "FINISHED" else state


def in_order(runs: Sequence[MlflowRun]) -> list[MlflowRun]:
    return sorted(runs, key=lambda run: (run.info.start_time, run.data.tags.get(keys.POSITION, "").zfill(9)))


def family_of(run: MlflowRun) -> str:
    """Returns the key of the runs that are tagged together: those of a suite, or else of an invocation."""
    return run.data.tags.get(keys.SUITE) or run.data.tags.get(keys.INVOCATION, "")


def workload_name(run: MlflowRun) -> str:
    return run.data.tags.get(keys.WORKLOAD, "")


def is_measured_again(run: MlflowRun) -> bool:
    """Returns whether it measured old code, as a baseline's copy and a step of a bisection do."""
    tags = run.data.tags
    # The earliest versions set no BASELINE_COPY. Searches read only tags, so `upgrade.py` cannot fill it in.
    is_older_copy = keys.RERUN_OF in tags and tags.get(keys.POSITION) == "0"
    return keys.BASELINE_COPY in tags or is_older_copy or keys.BISECTION in tags


def baseline_names(run: MlflowRun) -> list[str]:
    return [value.partition(" ")[2] for key, value in run.data.tags.items() if key.startswith(keys.BASELINE_PREFIX)]


class Lookup:
    """Finds runs in the experiment that the user chose, or else in all of them."""

    def __init__(self, store: Store, experiment: str | None) -> None:
        self.store = store
        chosen = store.chosen_experiment(experiment)
        self.experiments = [chosen] if chosen else list(store.experiments())
        self._results: dict[str, RunResult] = {}

    def by_id(self, text: str) -> MlflowRun | None:
        """Returns the run whose id starts with this text."""
        prefix = text.strip().lower()
        if not re.fullmatch(r"[0-9a-f]{4,32}", prefix):
            return None
        condition = f"attributes.run_id LIKE '{prefix}%'"
        if len(prefix) == 32:
            found = [run for run in [self.store.get(prefix)] if run]
        else:
            found = self.store.search(self.experiments, condition, limit=5)
            found = found or self.store.search(self.experiments, condition, limit=1, deleted=True)
        if len(found) > 1:
            some = " and ".join(run.info.run_id for run in found[:2])
            raise BadInput(f"{text!r} starts several run ids, such as {some}; give more of it")
        if found and found[0].info.lifecycle_stage == "deleted":
            command = f"mlflow runs restore --run-id {found[0].info.run_id}"
            raise BadInput(f"the run {title(found[0])} is deleted; restore it with `{command}`")
        return found[0] if found else None

    def newest(self, limit: int, *conditions: str, with_reruns: bool = True) -> list[MlflowRun]:
        """Returns finished variants, the newest first, without those that measured old code again."""
        finished = tag_is(keys.STATE, "finished")
        asked = limit
        while True:
            found = self.store.search(self.experiments, IS_VARIANT, finished, *conditions, limit=asked)
            kept = [run for run in found if state_of(run) == "finished" and not is_measured_again(run)]
            kept = [run for run in kept if with_reruns or keys.RERUN_OF not in run.data.tags]
            if len(kept) >= limit or len(found) < asked:
                return kept[:limit]
            asked *= 4

    def variants(self, text: str) -> list[MlflowRun]:
        return self.expand(self.named(text))

    def _tagged(self, key: str, value: str) -> list[MlflowRun]:
        found = self.store.search(self.experiments, tag_is(key, value), limit=100)
        return [run for run in found if run.data.tags.get(key) == value]

    def _by_name(self, text: str) -> MlflowRun | None:
        """Returns the newest run of this name.

        A full name wins over another run's short one, so that a program still gets the run that it means.
        """
        named = self._tagged(keys.NAME, text)
        in_full = [*self._tagged(keys.FULL_NAME, text), *(run for run in named if keys.FULL_NAME not in run.data.tags)]
        return max(in_full or named, key=lambda run: run.info.start_time, default=None)

    def named(self, text: str) -> MlflowRun:
        """Returns the run that RUN means: an id, the start of one, or the newest run of that name."""
        run = self.by_id(text) or self._by_name(text)
        if run is None:
            raise BadInput(f"no run {text!r} in {self.store.uri}; `benchtrack runs` lists them")
        return run

    def expand(self, run: MlflowRun) -> list[MlflowRun]:
        """Returns the variants that a run stands for: itself, or the children of a parent or a suite."""
        role = run.data.tags.get(keys.ROLE)
        if role is None:
            why = "another tool made it, or it failed before measuring"
            raise BadInput(f"the run {title(run)} holds no benchtrack result: {why}")
        if role == "bisection":
            raise BadInput(f"the run {title(run)} is a bisection, whose answer is on its page; name one of its steps")
        if role == "variant":
            return [run]
        if not (children := self.family(run) if role == "suite" else self.siblings(run)):
            raise BadInput(f"the run {title(run)} has no variants: they are deleted, or none was measured")
        return children

    def family(self, run: MlflowRun) -> list[MlflowRun]:
        """Returns all variants of the run's suite, or else of its invocation."""
        if keys.SUITE not in run.data.tags:
            return self.siblings(run)
        return in_order(self.store.search([run.info.experiment_id], IS_VARIANT, tag_is(keys.SUITE, family_of(run))))

    def suite_of(self, run: MlflowRun) -> MlflowRun | None:
        if keys.SUITE not in run.data.tags:
            return None
        return next(iter(self.store.search([run.info.experiment_id], tag_is(keys.KEY, family_of(run)), limit=1)), None)

    def siblings(self, run: MlflowRun) -> list[MlflowRun]:
        """Returns all variants of the run's invocation, itself included."""
        invocation = tag_is(keys.INVOCATION, run.data.tags.get(keys.INVOCATION, ""))
        return in_order(self.store.search([run.info.experiment_id], IS_VARIANT, invocation))

    def result(self, run: MlflowRun) -> RunResult:
        if run.info.run_id not in self._results:
            self._results[run.info.run_id] = self._read(run)
        return self._results[run.info.run_id]

    def link(self, result: RunResult) -> str | None:
        run = self.store.get(result.run_id) if self.store.has_ui and result.run_id else None
        return self.store.link(run.info.experiment_id, result.run_id) if run else None

    def _read(self, run: MlflowRun) -> RunResult:
        if state_of(run) == "running":
            raise WorkFailed(
                f"the run {title(run)} has no result yet: it is still running, or was killed; "
                f"`benchtrack upload {run.data.tags.get(keys.RESULT_FILE, 'FILE')}` stores what it measured"
            )
        with tempfile.TemporaryDirectory() as folder:
            try:
                if (text := result_tags.from_tags(run.data.tags)) is None:
                    path = self.store.client.download_artifacts(run.info.run_id, keys.RESULT_ARTIFACT, folder)
                    text = read_text(path, MAX_BYTES)
                result = load_runs(text)[0]
            except Exception as error:
                cause = str(error) if type(error) is ValueError else one_line(error, 250)
                if self.store.is_apart_from(run.info.artifact_uri):
                    cause += (
                        f"; it is in {run.info.artifact_uri} where it was measured, so restore that or measure again"
                    )
                raise WorkFailed(f"cannot read {keys.RESULT_ARTIFACT} of the run {title(run)}: {cause}") from error
        if result.name != redact(run.info.run_name):  # the user has named it
            result.full_name = run.info.run_name
        result.run_id, result.name = run.info.run_id, run.info.run_name
        if state_of(run) == "interrupted":
            result.state = "interrupted"
        note_edits(result)
        logged = run.data.metrics
        stored = metrics_of(result)
        edited = [key for key in stored if not math.isclose(logged.get(key, math.nan), stored[key])]
        if edited:
            result.note(f"its metrics in MLflow differ from its result.json, such as {edited[0]}; the file is used")
        return result
