"""`benchtrack show`: everything about one run, or about the variants of a parent or a result file."""

from collections.abc import Sequence

from benchtrack.measuring.unstored_runs import UnstoredRuns, is_result_file
from benchtrack.results.result import RunResult
from benchtrack.tracking.lookup import Lookup
from benchtrack.tracking.store import Store


def find_runs(named: str, tracking_uri: str | None, experiment: str | None) -> Sequence[RunResult]:
    """Returns the runs of a result file, for which no store is opened, or those that an id or a name means."""
    if is_result_file(named):
        return UnstoredRuns.read(named).runs
    lookup = Lookup(Store(tracking_uri, create=False), experiment)
    return [lookup.result(variant) for variant in lookup.variants(named)]
