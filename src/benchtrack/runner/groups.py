"""Decides which variants of a round are alive together and take turns, and which alternate as whole processes."""

import itertools
import random
from collections.abc import Iterable, Iterator, Sequence

from benchtrack.runner.variant_run import VariantRun


def alive_together(runs: Sequence[VariantRun], order: random.Random) -> Iterator[list[VariantRun]]:
    """Yields one round's groups in a new order. A variant that alternates is a group of its own.

    If a group turns out not to fit, call `let_alternate` before asking for the next. Its variants then come one by one.
    """
    for related in by_reference(runs):
        groups = _by_threads([run for run in related if run.has_work])
        let_alternate(itertools.chain(*groups[1:]))
        for group in _in_new_order(groups, order):
            if not _all_alternate(group):
                yield group
            if _all_alternate(group):
                yield from _in_new_order([[run] for run in group], order)


def let_alternate(runs: Iterable[VariantRun]) -> None:
    """Has these variants run as whole processes from now on, which their intervals then allow for."""
    for run in runs:
        run.recorder.record_method("alternating")


def by_reference(runs: Sequence[VariantRun]) -> list[list[VariantRun]]:
    """Returns the groups of variants that are compared with the same one. Only those need to take turns."""
    groups: dict[int, list[VariantRun]] = {}
    for run in runs:
        groups.setdefault(run.observed.reference, []).append(run)
    return list(groups.values())


def _by_threads(runs: Sequence[VariantRun]) -> list[list[VariantRun]]:
    """Groups the variants by their number of threads. Only the first group takes turns; a server's client joins it.

    A core that a variant with fewer threads has left idle can take half a second to come back.
    """
    first_threads = next((run.settings.threads for run in runs if not run.spec.is_client), None)
    groups: dict[int | None, list[VariantRun]] = {}
    for run in runs:
        groups.setdefault(first_threads if run.spec.is_client else run.settings.threads, []).append(run)
    return list(groups.values())


def _all_alternate(group: Sequence[VariantRun]) -> bool:
    # A variant that `tune` has just added, or confirms, may fit where an earlier group did not.
    return all(run.observed.sampling.method == "alternating" for run in group)


def _in_new_order(groups: list[list[VariantRun]], order: random.Random) -> list[list[VariantRun]]:
    """Shuffles the groups. The first stays first while the others still need the outputs of its first variant."""
    if len(groups) < 2:
        return groups
    first = groups[0][0]
    shuffled = order.sample(groups, len(groups))
    if first.spec.scored_outputs and not first.has_finished_a_round:
        shuffled.sort(key=lambda group: group[0] is not first)
    return shuffled
