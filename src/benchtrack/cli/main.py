"""The `benchtrack` command. Commands are imported when they are used, so that help and refusals are quick."""

import atexit
import errno
import gc
import importlib
import os
import sys
from collections.abc import Sequence
from typing import Any

import click

from benchtrack import __version__
from benchtrack.spec.errors import BadInput, BenchtrackError, unknown
from benchtrack.tracking.mlflow_env import borrowed_mlflow

_BROKEN_PIPE, _HUNG_UP = 141, 129  # as a shell reports SIGPIPE and SIGHUP
_COMMANDS = {
    "run": ("run", "Measure a workload and record it."),
    "compare": ("compare", "Compare runs with a baseline."),
    "tune": ("tune", "Find the fastest variant within your limits."),
    "bisect": ("bisect", "Find the commit that made a workload worse."),
    "suite": ("suite", "Run the benchmarks of a file."),
    "tag": ("stored", "Make a run the baseline of this name."),
    "runs": ("stored", "List the newest runs."),
    "show": ("stored", "Show everything about a run."),
    "history": ("history", "Show a metric across runs and commits, and where it changed."),
    "ui": ("stored", "Browse the runs in MLflow's UI."),
    "upload": ("stored", "Record result files in MLflow."),
    "doctor": ("doctor", "Check this machine, and find the smallest change it can detect."),
}


def _has_lost_its_terminal() -> bool:
    try:
        for descriptor in (1, 2):
            os.write(descriptor, b"")
    except OSError:
        return True
    return False


def _drop_output() -> None:
    """Python flushes once more at its exit, and a failure there would change the exit code."""
    for descriptor in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


class _Commands(click.Group):
    def list_commands(self, context: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, context: click.Context, name: str) -> click.Command:
        if name not in _COMMANDS:
            raise BadInput(unknown("command", name, _COMMANDS))
        return getattr(importlib.import_module(f"benchtrack.cli.{_COMMANDS[name][0]}"), name)

    def invoke(self, context: click.Context) -> Any:
        """When the reader of a pipe or the terminal has gone, click would exit with 1, the code of a failed gate."""
        try:
            try:
                return super().invoke(context)
            finally:
                sys.stdout.flush()
        except OSError as error:
            # A disk can give the terminal's error too, and then the streams still work.
            if error.errno != errno.EPIPE and not (error.errno == errno.EIO and _has_lost_its_terminal()):
                raise
            _drop_output()
            sys.exit(_BROKEN_PIPE if error.errno == errno.EPIPE else _HUNG_UP)

    def format_commands(self, context: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in _COMMANDS.items()])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="benchtrack")
def _benchtrack() -> None:
    """Benchmark PyTorch models, record the runs in MLflow, and compare them with intervals."""


def fail(message: str, exit_code: int) -> None:
    from benchtrack.text.safe_text import printable

    try:
        print(f"error: {printable(message)}", file=sys.stderr, flush=True)
    except OSError:
        _drop_output()
    sys.exit(exit_code)


def main(arguments: Sequence[str] | None = None) -> None:
    os.environ.setdefault("MLFLOW_LOGGING_LEVEL", "CRITICAL")
    atexit.register(gc.freeze)  # Python's last collections take half a second once MLflow is imported
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        with borrowed_mlflow():
            sys.exit(_benchtrack.main(arguments, "benchtrack", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(2)
    except click.ClickException as error:
        fail(" ".join(error.format_message().split()), 2)
    except BenchtrackError as error:
        fail(str(error), error.exit_code)
    except click.Abort as error:
        fail("interrupted", getattr(error.__cause__, "exit_code", 130))
    except Exception:
        import traceback

        from benchtrack.spec.secrets import redact

        # Python's own exit code for this is 1, which would read as a failed gate.
        print(redact(traceback.format_exc()), file=sys.stderr)
        fail("this is a fault in benchtrack; please report it with the lines above", 3)
