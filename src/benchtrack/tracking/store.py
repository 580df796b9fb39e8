"""Connects to an MLflow store, and turns its failures into one-line errors."""

import contextlib
import errno
import functools
import heapq
import itertools
import os
import socket
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from benchtrack.instruments.imports import few_collections
from benchtrack.spec.errors import BadInput, BenchtrackError, WorkFailed, one_line, unknown
from benchtrack.spec.secrets import redact, scrub, secrets_of
from benchtrack.system import interrupts
from benchtrack.system.own_files import ARTIFACTS_FOLDER, ignores_itself, make_ignored_folder
from benchtrack.tracking import databricks, keys
from benchtrack.tracking.limited_client import LimitedClient
from benchtrack.tracking.sqlite_file import create_if_absent, is_absent, remedy_if_cut_short

MlflowRun = Any

_CONNECT_TIMEOUT_S = 4  # so that a dead store is reported within 10 s, before anything is measured
_DEFAULT_DATABASE_PORTS = {"postgresql": 5432, "mysql": 3306, "mssql": 1433}
_RUNS_PER_PAGE = 1000
_LONGEST_MESSAGE = 600  # SQLAlchemy's errors quote whole statements


class NoStoreYet(BadInput):
    def __init__(self, file: Path) -> None:
        remedy = "run a benchmark in this folder first, or name the store with --tracking-uri"
        super().__init__(f"there is no MLflow store at {file}; {remedy}")
        self.file = file


class Store:
    """Represents an open store. `uri` is safe to show. Make every call to `client` within `errors` or `writing`."""

    def __init__(self, uri: str | None, create: bool = True) -> None:
        try:
            with few_collections():
                import mlflow
        except ImportError:
            raise WorkFailed("mlflow is not installed; install it, or run with --no-track") from None

        self._uri = uri or mlflow.get_tracking_uri()
        self.workspace = databricks.Workspace(self._uri) if databricks.is_databricks(self._uri) else None
        self.sqlite_file = None
        if self._uri.startswith("sqlite:///"):
            location, mark, query = self._uri.removeprefix("sqlite:///").partition("?")
            # MLflow writes a path that it made absolute with percent escapes, which SQLAlchemy reads back.
            self.sqlite_file = Path(unquote(location)).absolute()
            if not os.path.isabs(location):
                here = os.getcwd().replace("%", "%25").replace("?", "%3F")
                self._uri = f"sqlite:///{os.path.join(here, location)}{mark}{query}"
        self.uri = redact(self._uri)
        if self.sqlite_file and not create and is_absent(self.sqlite_file):
            raise NoStoreYet(self.sqlite_file)
        if self.sqlite_file:
            with self.errors("cannot open", is_long=True), few_collections():
                create_if_absent(self.sqlite_file)
        with self.errors("cannot open"), few_collections():  # the client imports its store
            self._check_database_listens()
            # Artifacts that a server proxies are fetched through the global URI, whatever the client's is.
            if self.has_ui:
                mlflow.set_tracking_uri(self._uri)
            self.client = self._connect(mlflow.MlflowClient)

    @property
    def is_server(self) -> bool:
        return self._uri.startswith(("http://", "https://"))

    @property
    def has_ui(self) -> bool:
        return self.is_server or self.workspace is not None

    @property
    def is_shared(self) -> bool:
        """Returns whether other machines can write to it, as to a server or a database."""
        return self.has_ui or (self.sqlite_file is None and urlsplit(self._uri).scheme not in ("", "file"))

    @property
    def uri_with_credentials(self) -> str:
        return self._uri

    @property
    def address(self) -> str:
        """Returns a server's address without its credentials."""
        parts = urlsplit(self._uri)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}"

    def link(self, experiment: str, run_id: str | None = None) -> str | None:
        """Returns the link to a run or an experiment in the UI, or None if the store is no server."""
        if self.workspace:
            with self.errors():
                return self.workspace.link(experiment, run_id)
        return ui_link(self.address, experiment, run_id) if self.is_server else None

    def recorded_user(self, own_name: str) -> str:
        """Returns the name under which it records this user's runs. Databricks allows only that of the account."""
        with self.errors():
            return self.workspace.user if self.workspace else own_name

    @contextlib.contextmanager
    def errors(self, failure: str = "cannot read", is_long: bool = False) -> Iterator[None]:
        """Wraps calls to the store. A signal waits for a short one, which it could leave with SQLite's lock held."""
        try:
            with contextlib.nullcontext() if is_long else interrupts.postponed():
                yield
        except BenchtrackError:
            raise
        except Exception as error:  # MLflow passes on the errors of SQLAlchemy, requests and each artifact store
            cause = scrub(one_line(error, 10_000), secrets_of({"uri": self._uri}))
            if "Max retries exceeded" in cause:
                cause = "it does not answer"
            elif getattr(error, "error_code", None) == "UNAUTHENTICATED" or "error code 401" in cause:
                cause = "it refuses the login; check MLFLOW_TRACKING_USERNAME and _PASSWORD, or MLFLOW_TRACKING_TOKEN"
            raise WorkFailed(redact(f"{failure} the MLflow store {self.uri}: {cause}")[:_LONGEST_MESSAGE]) from error

    def writing(self) -> contextlib.AbstractContextManager[None]:
        return self.errors("cannot write to")

    def is_apart_from(self, artifact_uri: str) -> bool:
        """Returns whether these artifacts lie on this machine's disk, and not beside the store."""
        if (folder := _local_folder(artifact_uri)) is None:
            return False
        if self.sqlite_file:
            return not folder.resolve().is_relative_to(self.sqlite_file.parent.resolve() / ARTIFACTS_FOLDER)
        return self.is_shared

    def prepare_artifacts(self, artifact_uri: str) -> None:
        """Makes a local folder of artifacts, and has git ignore the part that is ours. Raises if it cannot."""
        if (folder := _local_folder(artifact_uri)) is None:
            return
        downwards = [*reversed(folder.parents), folder]
        try:
            for one in itertools.dropwhile(lambda one: one.name != ARTIFACTS_FOLDER, downwards):
                if one.name == "artifacts":  # a file in that folder would be an artifact
                    break
                make_ignored_folder(one)
                if ignores_itself(one):
                    break
            folder.mkdir(parents=True, exist_ok=True)
            if not os.access(folder, os.W_OK):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        except OSError as error:
            raise WorkFailed(
                f"cannot write the experiment's artifacts to {folder}: {error.strerror}; make room or get the right, "
                "choose another --experiment, or share the store through `mlflow server`"
            ) from None

    def check_artifacts(self, experiment: str) -> None:
        with self.errors():
            location = self.client.get_experiment(experiment).artifact_location
        self.prepare_artifacts(location)

    def _check_database_listens(self) -> None:
        parts = urlsplit(self._uri)
        if (port := _DEFAULT_DATABASE_PORTS.get(parts.scheme.partition("+")[0])) and parts.hostname:
            socket.create_connection((parts.hostname, parts.port or port), _CONNECT_TIMEOUT_S).close()

    def _connect(self, client_class: Any) -> Any:
        from mlflow.tracking.registry import UnsupportedModelRegistryStoreURIException

        try:
            client = LimitedClient(lambda: client_class(self._uri)) if self.is_shared else client_class(self._uri)
        except UnsupportedModelRegistryStoreURIException:
            raise BadInput(f"--tracking-uri: {self.uri} is no store; use sqlite:///FILE or http://HOST:PORT") from None
        except Exception as error:
            if self.sqlite_file and (remedy := remedy_if_cut_short(self.sqlite_file)):
                raise WorkFailed(f"cannot open the MLflow store {self.uri}: {remedy}") from error
            raise
        if self.is_server:
            _check_server_answers(self.address)
            client.search_experiments(max_results=1)
        return client

    def experiment_id(self, name: str, create: bool = False) -> str:
        with self.errors():
            if self.workspace:
                name = self.workspace.experiment_path(name)
            found = self.client.get_experiment_by_name(name)
            if found is None and create:
                try:
                    return self.client.create_experiment(name)
                except Exception:
                    # Another process may have made it just now.
                    if (found := self.client.get_experiment_by_name(name)) is None:
                        raise
            if found is None:
                raise BadInput(unknown("experiment", name, self.experiments().values()))
        if found.lifecycle_stage == "deleted":
            command = f"mlflow experiments restore -x {found.experiment_id}"
            raise BadInput(f"the experiment {name!r} is deleted; run `{command}`, or choose another")
        return found.experiment_id

    def chosen_experiment(self, name: str | None, create: bool = False) -> str | None:
        """Returns the id of the experiment that the user chose, by option or by MLflow's variables."""
        if name := name or os.environ.get("MLFLOW_EXPERIMENT_NAME"):
            return self.experiment_id(name, create)
        chosen = os.environ.get("MLFLOW_EXPERIMENT_ID") or None
        if chosen and chosen not in self.experiments():
            raise BadInput(f"MLFLOW_EXPERIMENT_ID: the store has no active experiment {chosen!r}")
        return chosen

    def experiment_for_new_runs(self, name: str | None) -> str:
        return self.chosen_experiment(name, create=True) or self.experiment_id(keys.DEFAULT_EXPERIMENT, create=True)

    def experiment_name(self, experiment: str) -> str:
        with self.errors():
            return self.client.get_experiment(experiment).name

    def experiments(self) -> dict[str, str]:
        """Returns the names of the active experiments, by their ids."""
        with self.errors():
            pages = paged(lambda token: self.client.search_experiments(page_token=token))
            return {experiment.experiment_id: experiment.name for experiment in pages}

    def search(
        self, experiments: Sequence[str], *conditions: str, limit: int | None = None, deleted: bool = False
    ) -> list[MlflowRun]:
        """Returns the runs that meet all conditions, the newest first."""
        from mlflow.entities import ViewType

        def page(some: Sequence[str], token: str | None) -> Any:
            view = ViewType.DELETED_ONLY if deleted else ViewType.ACTIVE_ONLY
            size = min(limit or _RUNS_PER_PAGE, _RUNS_PER_PAGE)
            return self.client.search_runs(list(some), " AND ".join(conditions), view, size, page_token=token)

        if not experiments:
            return []
        at_once = databricks.MAX_EXPERIMENTS_PER_SEARCH if self.workspace else len(experiments)
        groups = [experiments[start : start + at_once] for start in range(0, len(experiments), at_once)]
        with self.errors():
            found = [paged(functools.partial(page, group)) for group in groups]
            return list(itertools.islice(heapq.merge(*found, key=lambda run: -(run.info.start_time or 0)), limit))

    def get(self, run_id: str) -> MlflowRun | None:
        with self.errors():
            try:
                return self.client.get_run(run_id)
            except Exception as error:
                if getattr(error, "error_code", None) == "RESOURCE_DOES_NOT_EXIST":
                    return None
                raise


def _local_folder(artifact_uri: str) -> Path | None:
    from mlflow.utils.file_utils import local_file_uri_to_path

    is_local = os.path.isabs(artifact_uri) or urlsplit(artifact_uri).scheme in ("", "file")
    return Path(local_file_uri_to_path(artifact_uri)) if is_local else None


def ui_link(base: str, experiment: str, run_id: str | None = None) -> str:
    # Without the workflow type a fresh browser opens the GenAI page, which shows no runs.
    page = f"runs/{run_id}" if run_id else "runs"
    return f"{base}/#/experiments/{experiment}/{page}?workflowType=machine_learning"


def paged(fetch: Callable[[str | None], Any]) -> Iterator[Any]:
    token = None
    while True:
        page = fetch(token)
        yield from page
        if not (token := page.token):
            return


def _check_server_answers(base: str) -> None:
    """Asks without MLflow, whose retries would take minutes for a silent server. A busy one answers this at once."""
    import requests

    try:
        requests.get(f"{base}/health", timeout=_CONNECT_TIMEOUT_S, allow_redirects=False).close()
    except requests.exceptions.SSLError:
        pass  # MLflow has settings of its own for certificates
    except (requests.ConnectionError, requests.Timeout):
        raise WorkFailed(f"the MLflow server {base} does not answer; start it, or use --no-track") from None


def tag_is(key: str, value: str) -> str:
    """Returns a search condition. MLflow's filters cannot escape quotes, so such characters match anything.

    Check the value again on the runs that are found.
    """
    plain = "".join(character if character.isalnum() or character in " ._-/:@" else "_" for character in value)
    return f"tags.`{key}` {'=' if plain == value else 'LIKE'} '{plain}'"
