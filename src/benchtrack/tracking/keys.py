"""Declares the names under which runs are kept in MLflow. Stored runs depend on them, so they never change."""

import hashlib
import re

DEFAULT_EXPERIMENT = "benchtrack"
RESULT_ARTIFACT = "result.json"

KEY = "benchtrack.key"
ROLE = "benchtrack.role"  # "variant", "parent", "suite" or "bisection"
WORKLOAD = "benchtrack.workload"
INVOCATION = "benchtrack.invocation"
POSITION = "benchtrack.position"
SETTINGS = "benchtrack.settings"
SUITE = "benchtrack.suite"  # the suite's id, on all of its runs
SUITE_NAME = "benchtrack.suite_name"
RERUN_OF = "benchtrack.rerun_of"
BASELINE_COPY = "benchtrack.baseline_copy"  # marks a run that measured a baseline again, and so is no candidate
BISECTION = "benchtrack.bisection"  # the bisection's id, on its steps, which are neither candidates nor history
STATE = "benchtrack.state"
HEARTBEAT = "mlflow.benchtrack.heartbeat"  # when it last showed life, in seconds; see `heartbeat.py`
RESULT_FILE = "benchtrack.result_file"
# It holds the number of pieces, and with ".N" one piece; see `result_tags.py`. The UI hides tags under "mlflow.".
RESULT_PIECES = "mlflow.benchtrack.result"
BASELINE_PREFIX = "benchtrack.tag."  # the value is "<when it was tagged, in ms> <name>"
BASELINES = "benchtrack.baseline"  # the baseline names alone, for people and searches; parents and suites have it too
FULL_NAME = "benchtrack.full_name"  # see `spec/naming.py`
FAILED_START_PREFIX = "benchtrack.failed_start."  # on an experiment; see `failed_starts.py`

# These are on a registered version. Unity Catalog allows no period in a key.
VERSION_PREFIX = "benchtrack_"
VERSION_RUN = "benchtrack_run_id"
VERSION_MEASURED = "benchtrack_measured"  # the run's start in UTC, written so that a later one sorts after

OUTPUT_DIFFERS = "output_differs"  # a candidate's metric: 1 if any output is not its reference's, and else 0

USER = "mlflow.user"
PARENT = "mlflow.parentRunId"
COMMIT = "mlflow.source.git.commit"
NAME = "mlflow.runName"
ENTRY_POINT = "mlflow.project.entryPoint"
TABLES = "mlflow.loggedArtifacts"
DESCRIPTION = "mlflow.note.content"


def safe_key(name: str) -> str:
    """Returns a name as MLflow takes it. One that has to change gets its hash, so no two share a key."""
    if re.fullmatch(r"\w([\w.-]{0,118}\w)?", name, re.ASCII) and not re.search(r"--[0-9a-f]{12}$", name):
        return name
    digest = hashlib.sha256(name.encode(errors="backslashreplace")).hexdigest()[:12]
    return f"{re.sub(r'[^A-Za-z0-9_-]', '_', name)[:100]}--{digest}"


def baseline_key(name: str) -> str:
    return BASELINE_PREFIX + safe_key(name)
