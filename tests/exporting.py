"""Writes a variant's folder without measuring or proving it, for the tests of what a folder holds and predicts."""

import contextlib
from pathlib import Path

from benchtrack import protocol
from benchtrack.measuring.exporting.folder import write_folder
from benchtrack.measuring.lifecycle import open_bench
from benchtrack.runner.progress import StderrProgress
from benchtrack.spec.plan import make_plan
from benchtrack.tracking.mlflow_env import borrowed_mlflow
from benchtrack.workloads.registry import find_workload


@contextlib.contextmanager
def _last_variant(workload_name, options):
    workload = find_workload(workload_name)
    with borrowed_mlflow(), open_bench(make_plan(workload, options), StderrProgress(quiet=True)) as opened:
        yield opened.bench.add_plan(workload, opened.plan)[-1]


def write_unproven(workload_name, folder, **options):
    """Takes options as `benchtrack.run` does, and writes the last variant. Returns the `WrittenFolder`."""
    with _last_variant(workload_name, options) as run:
        return write_folder(run, Path(folder).absolute(), run_id=None)


def loading_code_of(workload_name, **options):
    """Returns the last variant's load_best.py, without a search."""
    with _last_variant(workload_name, options) as run:
        return run.ask_new_worker(protocol.WriteLoadingCode())
