"""Sets MLflow's environment variables while benchtrack uses it, and finds the run that the caller has open."""

import contextlib
import os
import sys
from collections.abc import Iterator

# By default MLflow waits four minutes for a dead server, and prints bars and links with passwords.
_SETTINGS = {
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "2",
    "MLFLOW_HTTP_REQUEST_TIMEOUT": "30",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
}
_URI_VARIABLE = "MLFLOW_TRACKING_URI"


def _uri_set_in_code() -> str | None:
    """Returns what `mlflow.set_tracking_uri` was last given. MLflow's getter would read the variable too."""
    if (mlflow := sys.modules.get("mlflow")) is None:
        return None
    variable = os.environ.pop(_URI_VARIABLE, None)
    uri = mlflow.get_tracking_uri() if mlflow.is_tracking_uri_set() else None
    _restore({_URI_VARIABLE: variable})
    return uri


def _restore(variables: dict[str, str | None]) -> None:
    for name, value in variables.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value


@contextlib.contextmanager
def borrowed_mlflow() -> Iterator[None]:
    """Gives MLflow our settings, unless the user has set them, and then leaves it as the caller had it."""
    variables = {name: os.environ.get(name) for name in (*_SETTINGS, _URI_VARIABLE)}
    uri = _uri_set_in_code()
    for name, value in _SETTINGS.items():
        os.environ.setdefault(name, value)
    try:
        yield
    finally:
        if mlflow := sys.modules.get("mlflow"):
            mlflow.set_tracking_uri(uri)
        _restore(variables)


def active_run_id() -> str | None:
    run = sys.modules["mlflow"].active_run() if "mlflow" in sys.modules else None
    return run.info.run_id if run else None
