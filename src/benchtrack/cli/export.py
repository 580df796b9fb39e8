"""Defines the command line of `benchtrack export`."""

import sys

import click

from benchtrack.cli.compare import ask_consent
from benchtrack.cli.parsing import Command, store_options


@click.command(cls=Command)
@click.argument("run")
@click.argument("folder")
@click.option("--register", metavar="NAME", help="Make it a new version of this registered model.")
@click.option("--trust-stored-code", is_flag=True, help="Run the code that a result file or a shared store names.")
@store_options
def export(
    run: str,
    folder: str,
    register: str | None,
    trust_stored_code: bool,
    experiment: str | None,
    tracking_uri: str | None,
) -> None:
    """Write a variant of inference or forward as an MLflow model, and prove that the copy is what was measured.

    RUN is a variant, or a parent or a result file, which stands for its best. FOLDER must be new or empty.
    If the copy's outputs differ or it is slower, there is no folder, and the exit code is 1.
    """
    from benchtrack.commands.export import export as export_run

    trust = trust_stored_code or ask_consent
    exported = export_run(
        run, folder, register=register, trust_stored_code=trust, experiment=experiment, tracking_uri=tracking_uri
    )
    exported.write(sys.stdout)
