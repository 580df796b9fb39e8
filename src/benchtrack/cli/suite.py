"""Defines the command line of `benchtrack suite`."""

import sys

from benchtrack.cli.parsing import DeclaredCommand
from benchtrack.commands.suite.options import SUITE_OPTIONS


def _run_suite(**arguments: object) -> None:
    from benchtrack.commands.suite.request import parse_suite, preview
    from benchtrack.report.render import print_report

    suite, options = parse_suite(arguments)
    if options.dry_run:
        print_report(preview(suite), sys.stdout)
        return

    from benchtrack.commands.suite.runner import SuiteRunner
    from benchtrack.runner.progress import StderrProgress

    result = SuiteRunner(suite, options, StderrProgress()).run()
    print_report(result.report(), sys.stdout)
    if result.error:
        raise result.error
    sys.exit(result.exit_code)


_ABOUT = "Run a file's benchmarks: benchtrack suite FILE.yaml"
suite = DeclaredCommand("suite", SUITE_OPTIONS, _ABOUT, _run_suite, first="file")
