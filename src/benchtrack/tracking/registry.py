"""Writes to MLflow's model registry: a new version for an export, and tags on versions that were measured."""

import contextlib
import json
import re
import time
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from benchtrack.analysis.export import Registration
from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput
from benchtrack.spec.model_uri import REGISTERED
from benchtrack.text.numerals import clipped
from benchtrack.text.safe_text import printable
from benchtrack.tracking import keys
from benchtrack.tracking.databricks import is_unity_catalog
from benchtrack.tracking.logged_models import NOT_FOUND_CODES, model_id_of
from benchtrack.tracking.store import MlflowRun, Store

_LONGEST_NAME = 255  # of a model in an SQL store, and of each of a name's parts in Unity Catalog
_LONGEST_TAG = 250  # Unity Catalog takes 256 characters
# MLflow refuses the first two. The others mean something else in `models:/NAME/1`.
_RESERVED_IN_NAMES = "/:@?#%\\"
_UNITY_CATALOG_NAME = re.compile(r"[^. ]+\.[^. ]+\.[^. ]+")
_EXISTS_CODES = ("RESOURCE_ALREADY_EXISTS", "ALREADY_EXISTS")
_LOGGED_MODEL_NAME = "export"
_VERSIONS_OF_LOGGED_MODEL = "mlflow.modelVersions"  # by this tag, a logged model's page links to its versions


class Version(NamedTuple):
    name: str
    number: str

    @property
    def uri(self) -> str:
        return f"models:/{self.name}/{self.number}"


def _why_invalid(name: str, uses_unity_catalog: bool) -> str | None:
    if not name.strip() or name != name.strip() or not name.isprintable():
        return "a name is printable text, without spaces around it"
    if reserved := [character for character in name if character in _RESERVED_IN_NAMES]:
        return f"a name cannot have {reserved[0]!r}; give the name alone, since the registry numbers the version"
    if name == "." or name.startswith(".."):
        return "MLflow would take it for a path"
    if uses_unity_catalog and not _UNITY_CATALOG_NAME.fullmatch(name):
        return "a name in Unity Catalog is CATALOG.SCHEMA.MODEL, without spaces"
    if max(map(len, name.split(".") if uses_unity_catalog else [name])) > _LONGEST_NAME:
        return f"it is longer than {_LONGEST_NAME} characters"
    return None


def _version_tags(run: RunResult, figures: Mapping[str, str]) -> dict[str, str]:
    """Returns the tags as every registry takes them, with the run that they are from."""
    tags = {keys.VERSION_PREFIX + re.sub(r"\W", "_", name, flags=re.ASCII): text for name, text in figures.items()}
    tags[keys.VERSION_MEASURED] = time.strftime("%Y-%m-%d %H:%M:%S UTC", time.gmtime(run.started_ms / 1000))
    tags[keys.VERSION_RUN] = str(run.run_id)
    return {key: clipped(printable(text), _LONGEST_TAG) for key, text in tags.items()}


def _not_stored(run: RunResult, problem: str) -> BadInput:
    remedy = "store its result file with `benchtrack upload`, and export the run by its id"
    return BadInput(f"--register: a version is linked to its run, and {run.name} {problem}; {remedy}")


class NewVersion:
    """Registers one export. Making this object checks what can be known beforehand, and writes nothing."""

    def __init__(self, tracking_uri: str | None, name: str, run: RunResult) -> None:
        if run.run_id is None:
            raise _not_stored(run, "was not recorded")
        self._store = store = Store(tracking_uri, create=False)
        self._name = name
        self._run = run
        self._uses_unity_catalog = is_unity_catalog(store.client._registry_uri)
        if why := _why_invalid(name, self._uses_unity_catalog):
            raise BadInput(f"--register: {clipped(name, 60)!r} cannot name a registered model: {why}")
        self._stored = self._find_run()
        self._check_registry()
        store.check_artifacts(self._stored.info.experiment_id)

    def _find_run(self) -> MlflowRun:
        run = self._run
        stored = self._store.get(str(run.run_id))
        if stored is None or stored.data.tags.get(keys.KEY) != run.key:
            raise _not_stored(run, f"is not in {self._store.uri}")
        if stored.info.lifecycle_stage == "deleted":
            command = f"mlflow runs restore --run-id {run.run_id}"
            raise BadInput(f"--register: the run of {run.name} is deleted; restore it with `{command}`")
        return stored

    def _check_registry(self) -> None:
        """Raises if the registry does not answer, or if the name is that of a prompt, with which models share names."""
        with self._store.errors("cannot read the registry of"):
            try:
                self._store.client.get_registered_model(self._name)
            except Exception as error:
                code = getattr(error, "error_code", None)
                if code == "PERMISSION_DENIED":  # a server with logins may say so of a name that is free
                    return
                if code not in NOT_FOUND_CODES:
                    raise
                if not self._uses_unity_catalog and self._store.client.get_prompt(self._name):
                    raise BadInput(f"--register: {self._name} is a prompt in the registry; take another name") from None

    def _log_model(self, folder: Path) -> str:
        """Copies the folder into the store as a logged model of the run, with the run's figures. Returns its id."""
        from mlflow.entities import LoggedModelOutput, Metric

        client = self._store.client
        run = self._stored.info
        with self._store.writing():
            model = client.create_logged_model(run.experiment_id, _LOGGED_MODEL_NAME, run.run_id)
        try:
            self._store.prepare_artifacts(model.artifact_location)
            with self._store.errors("cannot copy the folder to", is_long=True):
                client.log_model_artifacts(model.model_id, str(folder))
        except BaseException:
            with contextlib.suppress(Exception):
                client.delete_logged_model(model.model_id)
            raise
        with self._store.writing():
            client.finalize_logged_model(model.model_id, "READY")
            client.log_outputs(run.run_id, [LoggedModelOutput(model.model_id, step=0)])
            figures = self._stored.data.metrics.items()
            metrics = [Metric(key, value, self._run.updated_ms, 0, model.model_id) for key, value in figures]
            client.log_batch(run.run_id, metrics, synchronous=True)
        return model.model_id

    def _create_name(self) -> None:
        try:
            self._store.client.create_registered_model(self._name)
        except Exception as error:
            if getattr(error, "error_code", None) not in _EXISTS_CODES:
                raise

    def _link(self, version: Version) -> str | None:
        if self._store.is_server and self._store.client._registry_uri == self._store.uri_with_credentials:
            return f"{self._store.address}/#/models/{quote(version.name, safe='')}/versions/{version.number}"
        return None

    def register(self, folder: Path, description: str, figures: Mapping[str, str]) -> Registration:
        """Makes the version once all files are in the store. Call it within `borrowed_mlflow`."""
        import mlflow

        client = self._store.client
        # MLflow looks a logged model up in the global store, whichever URIs its client has.
        mlflow.set_tracking_uri(self._store.uri_with_credentials)
        model_id = self._log_model(folder)
        with self._store.errors("cannot register a version in", is_long=self._uses_unity_catalog):
            self._create_name()
            made = client.create_model_version(
                self._name,
                f"models:/{model_id}",
                self._run.run_id,
                tags=_version_tags(self._run, figures),
                description=description,
                model_id=model_id,
            )
            version = Version(made.name, str(made.version))
            with contextlib.suppress(Exception):  # the version is there, and only a link to it would be missing
                listed = json.dumps([{"name": made.name, "version": made.version}])
                client.set_logged_model_tags(model_id, {_VERSIONS_OF_LOGGED_MODEL: listed})
        return Registration(version.uri, self._link(version))


def measured_version(run: RunResult) -> Version | None:
    """Returns the registered version that the run has measured, whichever alias has named it."""
    found = REGISTERED.fullmatch(run.config.revision or "")
    return Version(found["name"], found["version"]) if found and found["version"] else None


def tag_version(store: Store, version: Version, run: RunResult, figures: Mapping[str, str], is_upload: bool) -> None:
    """Replaces our tags on the version, unless they are from a later run. Everything else on it stays."""
    tags = _version_tags(run, figures)
    with store.writing():
        try:
            stored = store.client.get_model_version(*version)
        except Exception as error:
            if is_upload and getattr(error, "error_code", None) in NOT_FOUND_CODES:
                return
            raise
        # A file can come from another store, where this name and number were those of another model.
        if model_id_of(stored) != run.config.model_id or (is_upload and run.config.model_id is None):
            return
        old = {key: text for key, text in stored.tags.items() if key.startswith(keys.VERSION_PREFIX)}
        if old.get(keys.VERSION_MEASURED, "") > tags[keys.VERSION_MEASURED]:
            return
        # The old ones go first, so that a failure never leaves the figures of two runs side by side.
        for key, text in old.items():
            if tags.get(key) != text:
                store.client.delete_model_version_tag(*version, key)
        for key, text in tags.items():
            if old.get(key) != text:
                store.client.set_model_version_tag(*version, key, text)
