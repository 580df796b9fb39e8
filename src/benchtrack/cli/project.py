"""Runs the command as `mlflow run` starts it: in the project's folder, below the `mlflow` process."""

import contextlib
import os
import select
import signal
import sys
import threading
from collections.abc import Sequence

import psutil

from benchtrack.cli.main import fail, main
from benchtrack.spec.options import as_flag
from benchtrack.spec.secrets import redact

# Under `mlflow run` MLflow decides these, so each has what to do instead.
OPTIONS_OF_MLFLOW = {
    "--experiment": "pass --experiment-name to `mlflow run`",
    "--tracking-uri": "set MLFLOW_TRACKING_URI",
    "--no-track": "use `benchtrack run`",
}


_SECRET_WARNING = (
    "warning: `mlflow run` has logged a -P value that holds a secret, before benchtrack could mask it; "
    "replace that secret, and pass the next one with -P set_env=KEY=VARIABLE"
)


def _stop_when_mlflow_ends(mlflow: psutil.Process) -> None:
    """Waits for `mlflow run` to end, and then stops this process, which a SIGTERM to its parent does not reach."""
    try:
        select.select([os.pidfd_open(mlflow.pid)], [], [])
    except (AttributeError, OSError):
        with contextlib.suppress(psutil.Error):
            mlflow.wait()
    os.kill(os.getpid(), signal.SIGTERM)


def _holds_secret(argument: str) -> bool:
    names_variables = argument.startswith(("--set-env=", "--set_env="))
    return not names_variables and redact(argument) != argument


def _joined(arguments: Sequence[str]) -> Sequence[str]:
    """Turns MLflow's `--name value` into `--name=value`, so that a value that looks like an option stays a value."""
    flags = arguments[::2]
    values = arguments[1::2]
    if len(flags) != len(values) or not all(flag.startswith("--") and "=" not in flag for flag in flags):
        return arguments
    return [f"{flag}={value}" for flag, value in zip(flags, values, strict=True)]


def _command(entry_point: str, arguments: Sequence[str]) -> list[str]:
    if entry_point == "suite":
        return ["suite", *arguments]
    if entry_point != "tune":
        return ["run", entry_point, *arguments]
    named = [word for word in arguments if word.startswith("--workload=")]
    workload = named[0].partition("=")[2] if named else ""
    return ["tune", workload or "inference", *(word for word in arguments if word not in named)]


def run_entry_point(entry_point: str, arguments: Sequence[str], mlflow_pid: int | None) -> None:
    if mlflow_pid:
        arguments = _joined(arguments)
        for argument in arguments:
            flag = as_flag(argument[2:].partition("=")[0]) if argument.startswith("--") else ""
            if flag in OPTIONS_OF_MLFLOW:
                remedy = f"in place of {flag[2:]}, {OPTIONS_OF_MLFLOW[flag]}"
                fail(f"under `mlflow run`, MLflow chooses where the run goes; {remedy}", 2)
        if any(map(_holds_secret, arguments)):
            print(_SECRET_WARNING, file=sys.stderr)
        try:
            mlflow = psutil.Process(mlflow_pid)
            # Relative paths and a relative SQLite URI are the caller's.
            os.chdir(mlflow.cwd())
        except (psutil.Error, OSError) as error:
            fail(f"cannot find the folder that `mlflow run` was called in ({error}); use `benchtrack run`", 3)
        os.environ["PWD"] = os.getcwd()
        threading.Thread(target=_stop_when_mlflow_ends, args=[mlflow], daemon=True).start()
    main(_command(entry_point, arguments), "mlflow run" if mlflow_pid else None)
