"""Handles where MLflow on Databricks differs from MLflow's own server.

This follows its docs, and has never run against it.
"""

import functools
from typing import Any
from urllib.parse import urlsplit

from benchtrack.spec.time_limits import QUERY_LIMIT_S
from benchtrack.tracking.limited_client import within

MAX_EXPERIMENTS_PER_SEARCH = 100
# A param or a tag in a batch can have this many bytes. A tag that is set alone can hold 64 KB.
LONGEST_VALUE_IN_BATCH = 250
_CURRENT_USER = "/api/2.0/preview/scim/v2/Me"


def is_databricks(tracking_uri: str) -> bool:
    return "databricks" in (tracking_uri, urlsplit(tracking_uri).scheme)


def is_unity_catalog(registry_uri: str) -> bool:
    """Returns whether the registry is Databricks' Unity Catalog or the open-source one."""
    return (urlsplit(registry_uri).scheme or registry_uri) in ("databricks-uc", "uc")


class Workspace:
    """Stands for the workspace that a tracking URI names. Use it within `Store.errors`."""

    def __init__(self, tracking_uri: str) -> None:
        self._uri = tracking_uri

    @functools.cached_property
    def _credentials(self) -> Any:
        from mlflow.utils.databricks_utils import get_databricks_host_creds

        return within(QUERY_LIMIT_S, lambda: get_databricks_host_creds(self._uri))

    @functools.cached_property
    def user(self) -> str:
        """Returns the name of the account, which is an e-mail address or a service principal's id."""
        from mlflow.utils.rest_utils import http_request_safe

        reply = within(QUERY_LIMIT_S, lambda: http_request_safe(self._credentials, _CURRENT_USER, "GET"))
        return reply.json()["userName"]

    def experiment_path(self, name: str) -> str:
        """Returns the name as the absolute path that an experiment needs. A plain one is in the user's folder."""
        if name.startswith("/Workspace/"):  # Databricks makes an experiment by that path, but does not find it again
            return name.removeprefix("/Workspace")
        return name if name.startswith("/") else f"/Users/{self.user}/{name}"

    def link(self, experiment: str, run_id: str | None) -> str:
        page = f"{self._credentials.host.rstrip('/')}/#mlflow/experiments/{experiment}"
        return f"{page}/runs/{run_id}" if run_id else page
