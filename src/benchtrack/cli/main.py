"""Defines the `benchtrack` command. Subcommands are imported when used, so that help and refusals are quick."""

import atexit
import errno
import gc
import importlib
import os
import sys
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import click

from benchtrack import __version__
from benchtrack.spec.errors import BadInput, BenchtrackError, as_known_error, unknown
from benchtrack.system import interrupts
from benchtrack.tracking.mlflow_env import borrowed_mlflow

_BROKEN_PIPE = 141  # the exit code by which a shell reports SIGPIPE
_HUNG_UP = 129  # the exit code by which a shell reports SIGHUP


class _Entry(NamedTuple):
    module: str  # the module in `cli` that has a click command of the entry's name
    summary: str


_COMMANDS = {
    "run": _Entry("run", "Measure a workload and record it."),
    "compare": _Entry("compare", "Compare runs with a baseline."),
    "tune": _Entry("tune", "Find the fastest variant within your limits."),
    "export": _Entry("export", "Hand a variant over as an MLflow model."),
    "bisect": _Entry("bisect", "Find the commit that made a workload worse."),
    "suite": _Entry("suite", "Run the benchmarks of a file."),
    "tag": _Entry("stored", "Make a run the baseline of this name."),
    "runs": _Entry("stored", "List the newest runs."),
    "show": _Entry("stored", "Show everything about a run."),
    "history": _Entry("history", "Show a metric across runs and commits, and where it changed."),
    "ui": _Entry("stored", "Browse the runs in MLflow's UI."),
    "upload": _Entry("stored", "Record result files in MLflow."),
    "doctor": _Entry("doctor", "Check this machine, and find the smallest change it can detect."),
}


def _has_lost_its_terminal() -> bool:
    try:
        for descriptor in (1, 2):
            os.write(descriptor, b"")
    except OSError:
        return True
    return False


def _drop_output() -> None:
    """Discards further output, since a failure of Python's last flush would change the exit code."""
    for descriptor in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


class _Commands(click.Group):
    def list_commands(self, context: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, context: click.Context, name: str) -> click.Command:
        if name not in _COMMANDS:
            raise BadInput(unknown("command", name, _COMMANDS))
        return getattr(importlib.import_module(f"benchtrack.cli.{_COMMANDS[name].module}"), name)

    def invoke(self, context: click.Context) -> Any:
        """Runs the command. If its output has no reader, click alone would exit with 1, as a failed gate does."""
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
            formatter.write_dl([(name, entry.summary) for name, entry in _COMMANDS.items()])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="benchtrack")
def _benchtrack() -> None:
    """Benchmark PyTorch models, record the runs in MLflow, and compare them with intervals."""


def _print_error(message: str) -> None:
    from benchtrack.text.safe_text import printable

    try:
        print(f"error: {printable(message)}", file=sys.stderr, flush=True)
    except OSError:
        _drop_output()


def fail(message: str, exit_code: int) -> None:
    _print_error(message)
    sys.exit(exit_code)


def _report(error: BaseException) -> int:
    """Tells the user what has ended the command, and returns its exit code."""
    if isinstance(error, SystemExit):
        return int(error.code or 0)
    if isinstance(error, click.exceptions.NoArgsIsHelpError):
        error.show()
        return 2
    if isinstance(error, click.ClickException):
        _print_error(" ".join(error.format_message().split()))
        return 2
    if isinstance(error, click.Abort | KeyboardInterrupt):
        _print_error("interrupted")
        return 130
    if known := as_known_error(error):
        _print_error(str(known))
        return known.exit_code
    import traceback

    from benchtrack.spec.secrets import scrub

    print(scrub("".join(traceback.format_exception(error))), file=sys.stderr)
    _print_error("this is a fault in benchtrack; please report it with the lines above")
    return 3  # Python's own exit code is 1, which would read as a failed gate


def main(arguments: Sequence[str] | None = None, caller: Literal["mlflow run"] | None = None) -> None:
    os.environ.setdefault("MLFLOW_LOGGING_LEVEL", "CRITICAL")
    atexit.register(gc.freeze)  # Python's last collections take half a second once MLflow is imported
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    with interrupts.caught() as signals:
        try:
            try:
                with borrowed_mlflow():
                    exit_code = _benchtrack.main(arguments, "benchtrack", standalone_mode=False, obj=caller)
            finally:
                signals.hold()
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            # A library that a signal hits may raise an error of its own in its place.
            is_side_effect = signals.received and not isinstance(error, SystemExit | BenchtrackError)
            exit_code = _report(KeyboardInterrupt() if is_side_effect else error)
        sys.exit(signals.received.exit_code if signals.received else exit_code)
