"""MLflow's settings while benchtrack uses it, and the run that the caller has open."""

import contextlib
import os
import sys
from collections.abc import Iterator

# By default it waits four minutes for a dead server, and prints bars and links with passwords.
_SETTINGS = {
    "MLFLOW_HTTP_REQUEST_MAX_RETRIES": "2",
    "MLFLOW_HTTP_REQUEST_TIMEOUT": "30",
    "MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR": "false",
    "MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT": "true",
}


@contextlib.contextmanager
def borrowed_mlflow() -> Iterator[None]:
    """Leaves the caller's MLflow as it was. The user's own variables win."""
    added = _SETTINGS.keys() - os.environ.keys()
    os.environ.update({name: _SETTINGS[name] for name in added})
    mlflow = sys.modules.get("mlflow")
    uri = (
        mlflow.get_tracking_uri() if mlflow and mlflow.is_tracking_uri_set() else os.environ.get("MLFLOW_TRACKING_URI")
    )
    try:
        yield
    finally:
        for name in added:
            os.environ.pop(name, None)
        if (mlflow := sys.modules.get("mlflow")) and mlflow.is_tracking_uri_set() and mlflow.get_tracking_uri() != uri:
            mlflow.set_tracking_uri(uri)


def active_run_id() -> str | None:
    run = sys.modules["mlflow"].active_run() if "mlflow" in sys.modules else None
    return run.info.run_id if run else None
