"""Writes what the imported benchtrack says of every stored run: python tests/write_reports.py FOLDER

Run it before and after a change to the analysis or the reports, and compare the two folders with `diff -r`.
"""

import contextlib
import io
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest
from test_released import RELEASES, STORED, open_store, unpack

from benchtrack.cli.main import main

FORMATS = ("table", "json", "markdown", "csv", "html")


def commands():
    yield ["runs", "--limit=1000"]
    for file in sorted(Path().glob("*.json")):
        if not file.read_text().startswith('{"schema": 1, "runs"'):
            continue
        run = json.loads(file.read_text())["runs"][-1]
        yield ["show", file.name]
        yield ["compare", file.name, "--all", "--explain"]
        yield ["compare", file.name, "--fail-on-regression"]
        yield from (["compare", file.name, f"--format={form}"] for form in FORMATS)
        yield ["compare", f"--baseline={file.stem}", "--fail-on-regression", "--format=json"]
        yield from (["history", f"--workload={run['workload']}", f"--format={form}"] for form in FORMATS[:3])


def said(words):
    with contextlib.redirect_stdout(text := io.StringIO()), contextlib.redirect_stderr(text):
        try:
            main(words)
        except SystemExit as ending:
            return f"{text.getvalue()}\nexit code {ending.code or 0}\n"


def write_reports(destination):
    os.environ.update(MLFLOW_DISABLE_TELEMETRY="true")
    for release in RELEASES:
        (destination / release).mkdir(parents=True)
        folder = Path(tempfile.gettempdir(), "benchtrack-stored")  # always the same, since reports name paths
        folder.mkdir()
        try:
            with contextlib.chdir(folder), pytest.MonkeyPatch.context() as patch:
                unpack(STORED / release, folder / release, {})
                os.chdir(release)
                open_store(patch)
                for words in commands():
                    (destination / release / " ".join(words)).write_text(said(words))
        finally:
            shutil.rmtree(folder)


if __name__ == "__main__":
    write_reports(Path(sys.argv[1]).absolute())
