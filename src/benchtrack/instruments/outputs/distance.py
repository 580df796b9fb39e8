"""This module turns the distance between two outputs into a comparison's rows and verdict, for any workload."""

from collections.abc import Sequence

from benchtrack.results.output_reasons import Distance
from benchtrack.results.row import Row, Verdict
from benchtrack.spec.metric import OUTPUT_COSINE, OUTPUT_ERROR
from benchtrack.spec.workload import OutputCheck


def judge_distances(check: OutputCheck, case: str, distances: Sequence[Distance]) -> None:
    """Adds a case's rows to the check, and lists the case as agreeing or differing by its worst distance."""
    beyond = [distance for distance in distances if distance.is_beyond_tolerance]
    verdict: Verdict = "worse" if beyond else "same"
    check.rows.append(Row(case, OUTPUT_ERROR, 0, max(distance.error for distance in distances), verdict))
    if cosines := [distance.cosine for distance in distances if distance.cosine is not None]:
        check.rows.append(Row(case, OUTPUT_COSINE, 1, min(cosines), verdict if min(cosines) < 1 else "same"))
    if beyond:
        check.differ[case] = max(beyond, key=lambda distance: distance.error)
    else:
        check.agree.append(case)


def rows_without_a_distance(case: str) -> list[Row]:
    """Returns the rows of an output that is too wrong to have a distance: it is not finite, or has another shape."""
    return [Row(case, OUTPUT_ERROR, 0, None, "worse"), Row(case, OUTPUT_COSINE, 1, None, "worse")]
