"""Passes the arguments of `benchtrack.run` and `benchtrack.tune` on."""

from collections.abc import Sequence

from benchtrack.spec.options import Arguments, Option, Unsplit
from benchtrack.spec.workload import Workload
from benchtrack.workloads.targets.target import target_of


def words_of(workload: Workload, options: Sequence[Option], arguments: Arguments) -> Arguments:
    target = arguments.get("target")
    targets = target if isinstance(target, list | tuple) else [target]
    if any(map(callable, targets)):
        return {**arguments, "target": [Unsplit(target_of(one)) if callable(one) else one for one in targets]}
    return arguments
