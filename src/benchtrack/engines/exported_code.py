"""Runs the loading code of an exported folder in a worker, so that what is timed is what its users get."""

import runpy
import shutil
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from benchtrack.portable.manifest import CODE_FOLDER, LOADING_FILE
from benchtrack.protocol import RunMetadata
from benchtrack.spec.job import Job


def runs_exported_code(job: Job) -> bool:
    return job.exported is not None and job.exported.runs_code


def run_loading_code(job: Job) -> dict[str, Any]:
    """Returns the names that the folder's loading code defines."""
    assert job.exported
    folder = Path(job.exported.path)
    # Importing a copy writes no bytecode into the folder, and runs none that has come with it.
    copy = Path(tempfile.mkdtemp(dir=job.scratch), CODE_FOLDER)
    shutil.copytree(folder / CODE_FOLDER, copy, ignore=shutil.ignore_patterns("__pycache__"))
    sys.path.append(str(copy))
    return runpy.run_path(str(folder / LOADING_FILE))


def record_loaded(findings: RunMetadata, settings: Mapping[str, Any], loaded: Mapping[str, Any]) -> None:
    """Records each setting to which the loading code has given another value than the folder's manifest says."""
    for name, value in loaded.items():
        if value != settings[name]:
            findings.config.set_loaded(name, value)
            findings.note(f"its {LOADING_FILE} gives {name}={value}, though it was exported with {settings[name]}")
