"""Finds and downloads MLflow's logged and registered models."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchtrack.spec.errors import BadInput, one_line
from benchtrack.spec.model_uri import LOGGED, OF_A_RUN, REGISTERED
from benchtrack.tracking.databricks import is_unity_catalog
from benchtrack.tracking.mlflow_env import borrowed_mlflow
from benchtrack.tracking.store import Store, paged

# MLflow gives the last of these for an unknown alias or stage.
NOT_FOUND_CODES = ("RESOURCE_DOES_NOT_EXIST", "NOT_FOUND", "INVALID_PARAMETER_VALUE")


@dataclass(frozen=True)
class StoredModel:
    uri: str  # this always names the same model, whereas an alias can move
    location: str  # where the model's files are stored
    model_id: str | None  # a version that was registered from plain files has none
    version: str | None = None


def _uses_unity_catalog(store: Store) -> bool:
    return is_unity_catalog(store.client._registry_uri)


def _newest_in_unity_catalog(store: Store, name: str, stage: str) -> Any:
    """Returns the highest version of a model in Unity Catalog.

    Unity Catalog has neither stages nor `get_latest_versions`, and does not sort what it finds.
    """
    if stage.lower() != "latest":
        raise BadInput(f"--model: Unity Catalog has no stages; name an alias, as in models:/{name}@champion")
    if "'" in name:  # a filter cannot escape it
        raise BadInput(f"--model: the versions of {name} cannot be searched; name one, or an alias")
    found = paged(lambda token: store.client.search_model_versions(f"name = '{name}'", page_token=token))
    if (newest := max((int(one.version) for one in found), default=None)) is None:
        raise BadInput(f"--model: the registered model {name} has no version")
    return store.client.get_model_version(name, str(newest))  # a search leaves some of its fields out


def _version(store: Store, name: str, alias: str | None, version: str | None) -> Any:
    if alias:
        return store.client.get_model_version_by_alias(name, alias)
    if str(version).isdigit():
        return store.client.get_model_version(name, version)
    if _uses_unity_catalog(store):
        return _newest_in_unity_catalog(store, name, str(version))
    stages = None if str(version).lower() == "latest" else [version]
    if not (found := store.client.get_latest_versions(name, stages)):
        raise BadInput(f"--model: the registered model {name} has no version that is {version}")
    return max(found, key=lambda one: int(one.version))


def _of_a_run(store: Store, run_id: str, path: str) -> StoredModel:
    """Returns the model that a run has logged under this path.

    MLflow 3 keeps a run's models apart from its artifacts, and MLflow 2 among them.
    """
    run = store.client.get_run(run_id)
    logged = [store.client.get_logged_model(output.model_id) for output in run.outputs.model_outputs]
    if named := [model for model in logged if model.name == path]:
        model_id = max(named, key=lambda model: model.creation_timestamp).model_id
        uri = f"models:/{model_id}"
        return StoredModel(uri, uri, model_id)
    return StoredModel(f"runs:/{run_id}/{path}", f"{run.info.artifact_uri}/{path}", None)


def model_id_of(version: Any) -> str | None:
    """Returns the logged model behind a registered version. An SQL store leaves the version's own field empty."""
    source = LOGGED.fullmatch(version.source or "")
    return version.model_id or (source["id"] if source else None)


def _find(store: Store, uri: str) -> StoredModel:
    if found := OF_A_RUN.fullmatch(uri):
        return _of_a_run(store, found["run"], found["path"])
    if found := REGISTERED.fullmatch(uri):
        version = _version(store, *found.groups())
        pinned = f"models:/{version.name}/{version.version}"
        return StoredModel(pinned, pinned, model_id_of(version), str(version.version))
    return StoredModel(uri, uri, store.client.get_logged_model(uri.removeprefix("models:/")).model_id)


def find_model(store: Store, uri: str) -> StoredModel:
    with store.errors():
        try:
            return _find(store, uri)
        except Exception as error:
            if getattr(error, "error_code", None) not in NOT_FOUND_CODES:
                raise
            cause = one_line(error, 200).partition(": ")[2]
            registered = REGISTERED.fullmatch(uri)
            if registered and registered["name"].count(".") != 2 and _uses_unity_catalog(store):
                cause += "; a name in Unity Catalog is CATALOG.SCHEMA.MODEL"
            raise BadInput(f"--model: {uri} is not in the MLflow store {store.uri}: {cause}") from None


class ModelFiles:
    """Lists a stored model's files, and downloads those that are needed into a folder."""

    def __init__(self, store: Store, model: StoredModel, folder: Path) -> None:
        import mlflow
        from mlflow.store.artifact.artifact_repository_registry import get_artifact_repository

        self._store = store
        self.folder = folder
        with store.errors(), borrowed_mlflow():
            # MLflow looks a model's location up in the global store, whichever URIs it is given.
            mlflow.set_tracking_uri(store.uri_with_credentials)
            uris = {"tracking_uri": store.uri_with_credentials, "registry_uri": store.client._registry_uri}
            self._repository = get_artifact_repository(model.location, **uris)
            self.paths = list(self._files_under(""))

    def _files_under(self, folder: str) -> Iterator[str]:
        for entry in self._repository.list_artifacts(folder):
            if entry.is_dir:
                yield from self._files_under(entry.path)
            else:
                yield entry.path

    def download(self, paths: list[str]) -> None:
        with self._store.errors("cannot download a model from", is_long=True):
            for path in paths:
                if not (self.folder / path).resolve().is_relative_to(self.folder.resolve()):
                    raise BadInput(f"--model: the store lists a file outside the model's folder: {path}")
                if not (self.folder / path).exists():
                    self._repository.download_artifacts(path, str(self.folder))

    def flavors(self) -> dict[str, Any]:
        from mlflow.models import Model

        self.download(["MLmodel"])
        with self._store.errors("cannot read a model of"):
            return Model.load(self.folder / "MLmodel").flavors

    def input_example(self) -> Any:
        """Returns the model's input example, which is texts, lists, dicts, arrays or a DataFrame, or else None."""
        from mlflow.models import Model

        with self._store.errors("cannot read a model of"):
            example = Model.load(self.folder / "MLmodel").load_input_example(str(self.folder))
        has_params = isinstance(example, tuple) and isinstance(example[-1], dict)
        return example[0] if has_params else example


def has_model(store: Store, model_id: str) -> bool:
    """Returns whether this store has the model. A result file may be uploaded to another store than the model's."""
    try:
        store.client.get_logged_model(model_id)
    except Exception as error:
        if getattr(error, "error_code", None) not in (*NOT_FOUND_CODES, "PERMISSION_DENIED"):
            raise
        return False
    return True
