"""`benchtrack suite FILE`."""

import sys

from benchtrack.cli.declared import DeclaredCommand
from benchtrack.commands.suite.options import SUITE_OPTIONS


def _run_suite(**arguments: object) -> None:
    from benchtrack.commands.suite.request import parse_suite, preview
    from benchtrack.report.terminal import Terminal

    suite, options = parse_suite(arguments)
    if options.dry_run:
        Terminal(sys.stdout).sections([preview(suite)])
        return

    from benchtrack.commands.suite.runner import SuiteRunner
    from benchtrack.measuring.stderr_progress import StderrProgress
    from benchtrack.report.answer import answer_sections
    from benchtrack.report.section import Choice
    from benchtrack.text.table import Section

    result = SuiteRunner(suite, options, StderrProgress()).run()
    sections, answer = [result.summary], result.answer
    if answer:
        sections += [Section(facts=[("note", note) for note in answer.notes])] if answer.notes else []
        sections += answer_sections(answer, Choice(suite.gate.named_metrics if suite.gate else ()))
    Terminal(sys.stdout).report(sections, ["", *result.lines])
    if result.error:
        raise result.error
    sys.exit(result.exit_code)


_ABOUT = "Run a file's benchmarks: benchtrack suite FILE.yaml"
suite = DeclaredCommand("suite", SUITE_OPTIONS, _ABOUT, _run_suite, first="file")
