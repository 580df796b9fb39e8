"""The command as `mlflow run` starts it: in the project's folder, below the `mlflow` process."""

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

MLFLOWS_OWN = {
    "--experiment": "pass --experiment-name to `mlflow run`",
    "--tracking-uri": "set MLFLOW_TRACKING_URI",
    "--no-track": "use `benchtrack run`",
}


_LOGGED_BY_MLFLOW = (
    "warning: `mlflow run` has logged a -P value that holds a secret, before benchtrack could mask it; "
    "replace that secret, and pass the next one with -P set_env=KEY=VARIABLE"
)


def _stop_with(mlflow: psutil.Process) -> None:
    """A SIGTERM to `mlflow run` does not reach its child."""
    try:
        select.select([os.pidfd_open(mlflow.pid)], [], [])
    except (AttributeError, OSError):
        with contextlib.suppress(psutil.Error):
            mlflow.wait()
    os.kill(os.getpid(), signal.SIGTERM)


def _values(arguments: Sequence[str]) -> list[str]:
    """Without those of --set-env, which only name variables."""
    return [word for word in arguments if not word.startswith(("--set-env=", "--set_env="))]


def _joined(arguments: Sequence[str]) -> Sequence[str]:
    """MLflow passes `--name value`. As `--name=value`, a value that looks like an option stays a value."""
    flags, values = arguments[::2], arguments[1::2]
    if len(flags) != len(values) or not all(flag.startswith("--") and "=" not in flag for flag in flags):
        return arguments
    return [f"{flag}={value}" for flag, value in zip(flags, values, strict=True)]


def _command(entry_point: str, arguments: Sequence[str]) -> list[str]:
    if entry_point != "tune":
        return [*([] if entry_point == "suite" else ["run"]), entry_point, *arguments]
    named = [word for word in arguments if word.startswith("--workload=")]
    workload = named[0].partition("=")[2] if named else ""
    return ["tune", workload or "inference", *(word for word in arguments if word not in named)]


def run_entry_point(workload: str, arguments: Sequence[str], mlflow_pid: int | None) -> None:
    if mlflow_pid:
        arguments = _joined(arguments)
        for argument in arguments:
            flag = as_flag(argument[2:].partition("=")[0]) if argument.startswith("--") else ""
            if flag in MLFLOWS_OWN:
                remedy = f"in place of {flag[2:]}, {MLFLOWS_OWN[flag]}"
                fail(f"under `mlflow run`, MLflow chooses where the run goes; {remedy}", 2)
        if any(redact(value) != value for value in _values(arguments)):
            print(_LOGGED_BY_MLFLOW, file=sys.stderr)
        try:
            mlflow = psutil.Process(mlflow_pid)
            # Relative paths and a relative SQLite URI are the caller's.
            os.chdir(mlflow.cwd())
        except (psutil.Error, OSError) as error:
            fail(f"cannot find the folder that `mlflow run` was called in ({error}); use `benchtrack run`", 3)
        os.environ["PWD"] = os.getcwd()
        threading.Thread(target=_stop_with, args=[mlflow], daemon=True).start()
    main(_command(workload, arguments))
