"""`benchtrack show` reports everything about one run, or about the variants of a parent or a result file."""

from benchtrack.measuring.unstored_runs import UnstoredRuns, is_result_file
from benchtrack.report.runs import show_report
from benchtrack.text.document import Report
from benchtrack.tracking.lookup import Lookup
from benchtrack.tracking.store import Store


def show(named: str, tracking_uri: str | None, experiment: str | None) -> Report:
    """Returns the report of a result file, for which no store is opened, or of the runs that an id or name means."""
    if is_result_file(named):
        return show_report(UnstoredRuns.read(named).runs)
    lookup = Lookup(Store(tracking_uri, create=False), experiment)
    return show_report([lookup.result(variant) for variant in lookup.variants(named)])
