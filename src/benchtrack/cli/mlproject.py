"""Prints the MLproject file, which derives from the workloads: `make MLproject`."""

import textwrap

from benchtrack.cli.project import OPTIONS_OF_MLFLOW
from benchtrack.commands.suite.options import SUITE_OPTIONS
from benchtrack.spec.options import Option
from benchtrack.spec.requests import run_options
from benchtrack.workloads.registry import BUILT_IN, find_workload

_HEAD = """\
# Written by `make MLproject` from the workloads' declarations.
# An entry point takes each option of its workload as `-P name=value`; an empty value means "not given".
# They are not declared, since MLflow would log every declared one on every run.
name: benchtrack

# The one form of project for which MLflow builds no environment, so that `mlflow run` measures the
# active one and needs neither conda nor pyenv. It has nothing to do with Spark. The entry points
# fall back on .venv and conda.yaml themselves.
databricks_spark_job: {}

entry_points:
"""
_TUNE = """\
  tune:
    # workload (inference by default), goal, limit, budget, export, and the options of that workload
    command: python3 entrypoints/tune.py
"""


def _options_of(script: str) -> tuple[Option, ...]:
    if script == "suite":
        return SUITE_OPTIONS
    return tuple(run_options(find_workload(script)))


def mlproject() -> str:
    scripts = {spelling: name for name in BUILT_IN for spelling in (name, name.replace("_", "-"))} | {"suite": "suite"}
    text = _HEAD
    for entry_point, script in scripts.items():
        names = ", ".join(option.name for option in _options_of(script) if option.flag not in OPTIONS_OF_MLFLOW)
        listed = textwrap.fill(names, 100, initial_indent="    # ", subsequent_indent="    # ")
        text += f"  {entry_point}:\n{listed}\n    command: python3 entrypoints/{script}.py\n"
    return text + _TUNE


if __name__ == "__main__":
    print(mlproject(), end="")
