"""Whether a case fits, and the search for the largest batch that does."""

import math
from collections.abc import Mapping

from benchtrack.results.result import CaseResult, RunResult
from benchtrack.workloads.options.sized_cases import Sizes, case_name
from benchtrack.workloads.predicting.verdict import FITTING_SHARE, is_tight

LARGEST_BATCH = 2**20


def judge(
    peak_mib: float, available_mib: float, reserved_mib: float | None, capacity_mib: float | None
) -> dict[str, float]:
    """A step that completed above what the card has left was spilled into the host's memory, as WSL2 does."""
    spilled = capacity_mib is not None and max(peak_mib, reserved_mib or 0) > min(available_mib, capacity_mib)
    return {"fits": int(peak_mib < FITTING_SHARE * available_mib and not spilled), "spilled": int(spilled)}


def fits(case: CaseResult) -> bool | None:
    """None where the case says nothing about memory."""
    if case.status == "oom":
        return False
    found = case.metrics.get("fits", case.metrics.get("predicted_fits"))
    return None if found is None else bool(found)


def in_words(case: CaseResult) -> str:
    if (answer := fits(case)) is None:
        return "unknown" if case.ok else f"unknown ({case.status})"
    if answer:
        return "tight" if is_tight(case.metrics) else "yes"
    if "predicted_fits" in case.metrics:
        return "no"
    if case.status == "oom":
        return "no (out of memory)"
    return "no (spilling)" if case.metrics.get("spilled") else f"no (over {FITTING_SHARE:.0%})"


def case_to_remedy(run: RunResult) -> str | None:
    """The largest that does not fit, whose remedies hold for the others too. A search ends on such a case by design."""
    too_large = [case for case in run.cases if fits(case) is False]
    size = min if run.settings["find_max_batch"] else max
    if not too_large or (run.settings["find_max_batch"] and any(map(fits, run.cases))):
        return None
    return size(too_large, key=lambda case: math.prod(filter(None, case.data.values()))).name


def by_length(run: RunResult) -> dict[str, dict[int, CaseResult]]:
    """The cases by length, such as `pts4096` or `default`, and then by batch size."""
    found: dict[str, dict[int, CaseResult]] = {}
    for case in run.cases:
        found.setdefault(case_name(case.data | {"batch_size": None}), {})[case.data["batch_size"]] = case
    return found


def largest_fitting(tried: Mapping[int, bool | None]) -> int:
    too_large = min((batch for batch, answer in tried.items() if answer is False), default=LARGEST_BATCH + 1)
    return max((batch for batch, answer in tried.items() if answer and batch < too_large), default=0)


def next_to_try(tried: Mapping[int, bool | None]) -> int | None:
    """Doubles until a batch does not run, then halves the gap.

    A failure of another kind at batch 1, such as BatchNorm's, says nothing about larger batches.
    """
    low = largest_fitting(tried)
    above = [batch for batch, answer in tried.items() if batch > low and (batch > 1 or answer is False)]
    high = min(above, default=None)
    candidate = min(max(2 * low, 2), LARGEST_BATCH) if high is None else (low + high) // 2
    return None if candidate in tried or candidate < 1 else candidate


def next_batch(run: RunResult) -> tuple[str, Sizes] | None:
    for cases in by_length(run).values():
        if batch := next_to_try({batch: fits(case) for batch, case in cases.items()}):
            sizes = next(iter(cases.values())).data | {"batch_size": batch}
            return case_name(sizes), sizes
    return None
