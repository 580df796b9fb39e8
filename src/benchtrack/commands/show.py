"""`benchtrack show` reports everything about one run, or about the variants of a parent or a result file."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import IO

from benchtrack.analysis.answer import Answer
from benchtrack.commands.comparisons import Comparisons
from benchtrack.measuring.destinations import Destination, Kind, check_destinations, inputs_of, store_file
from benchtrack.measuring.unstored_runs import UnstoredRuns, is_result_file
from benchtrack.report.options import ReportOptions
from benchtrack.report.render import print_report
from benchtrack.report.run_page import show_report
from benchtrack.results.result import RunResult
from benchtrack.tracking.lookup import Lookup
from benchtrack.tracking.store import Store


@dataclass(frozen=True)
class ShownRuns:
    runs: Sequence[RunResult]

    def write(self, file: IO[str], format: str) -> None:
        """Writes text with everything in it, or else what `run --report` writes for runs without a comparison."""
        if format in ("table", "markdown"):
            print_report(show_report(self.runs), file, format)
        else:
            Comparisons(Answer([], runs=self.runs), ReportOptions()).write(file, format)


def show(named: str, tracking_uri: str | None, experiment: str | None, output: str | None = None) -> ShownRuns:
    """Returns the runs of a result file, for which no store is opened, or those that an id or name means.

    `output` is the file that the caller will write them to.
    """
    inputs = store_file(tracking_uri)
    if is_result_file(named):
        runs = UnstoredRuns.read(named).runs
        inputs[named] = "show"
    else:
        lookup = Lookup(Store(tracking_uri, create=False), experiment)
        runs = [lookup.result(variant) for variant in lookup.variants(named)]
    if output:
        inputs |= inputs_of(run.settings for run in runs)
        check_destinations([Destination("--output", output, Kind.REPORT)], inputs)
    return ShownRuns(runs)
