"""Which of a baseline's variants a candidate is compared with."""

from collections.abc import Sequence

from benchtrack.core.result import RunResult


def counterpart(candidate: RunResult, baselines: Sequence[RunResult]) -> RunResult | None:
    """The variant of the same settings, else the first; never the candidate itself."""
    if any(run.key == candidate.key for run in baselines):
        # Among its own siblings a variant has its reference, and the reference has nothing.
        siblings = [run for run in baselines if run.key != candidate.key and run.position < candidate.position]
        return next((run for run in siblings if run.position == candidate.reference), next(iter(siblings), None))
    for same in ("settings_id", "variant_id"):
        for run in baselines:
            if getattr(run, same) == getattr(candidate, same):
                return run
    return next(iter(baselines), None)
