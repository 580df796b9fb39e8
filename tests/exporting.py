"""Writes a variant's folder without measuring or proving it, for the tests of what a folder holds and predicts."""

from pathlib import Path

from benchtrack.measuring.exporting.folder import write_folder
from benchtrack.measuring.lifecycle import open_bench
from benchtrack.runner.progress import StderrProgress
from benchtrack.spec.plan import make_plan
from benchtrack.tracking.mlflow_env import borrowed_mlflow
from benchtrack.workloads.registry import find_workload


def write_unproven(workload_name, folder, **options):
    """Takes options as `benchtrack.run` does, and writes the last variant. Returns the `WrittenFolder`."""
    workload = find_workload(workload_name)
    with borrowed_mlflow(), open_bench(make_plan(workload, options), StderrProgress(quiet=True)) as opened:
        run = opened.bench.add_plan(workload, opened.plan)[-1]
        return write_folder(run, Path(folder).absolute(), run_id=None)
