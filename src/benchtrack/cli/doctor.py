"""Defines the command line of `benchtrack doctor`."""

import sys

import click

from benchtrack.cli.parsing import Command, parsed_by
from benchtrack.spec import values
from benchtrack.spec.errors import WorkFailed


@click.command(cls=Command)
@click.option("--device", metavar="NAME", default="auto", callback=parsed_by(values.device), help="The one to check.")
@click.option("--tracking-uri", metavar="URI", help="The MLflow store; ./mlflow.db by default.")
def doctor(device: str, tracking_uri: str | None) -> None:
    """Check this machine, and find the smallest change it can detect. Exits 3 when the store does not answer."""
    from benchtrack.commands.doctor import examine
    from benchtrack.report.render import print_report
    from benchtrack.runner.progress import StderrProgress

    diagnosis = examine(device, tracking_uri, StderrProgress())
    print_report(diagnosis.report, sys.stdout)
    sys.exit(0 if diagnosis.is_sound else WorkFailed.exit_code)
