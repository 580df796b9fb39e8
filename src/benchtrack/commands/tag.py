"""`benchtrack tag` makes a stored run the baseline of a name."""

from benchtrack.instruments.environment import now_ms, user_name
from benchtrack.spec.errors import BadInput
from benchtrack.tracking import keys
from benchtrack.tracking.baselines import tag_family
from benchtrack.tracking.lookup import Lookup, state_of, title
from benchtrack.tracking.store import MlflowRun, Store, tag_is


def _find_run(lookup: Lookup, named: str | None) -> MlflowRun:
    if named is not None:
        return lookup.variants(named)[0]
    if newest := lookup.newest(1, tag_is(keys.USER, lookup.store.recorded_user(user_name()))):
        return newest[0]
    raise BadInput(f"{user_name()} has no finished run in {lookup.store.uri}; run a benchmark first, or name a run")


def _check_finished(family: list[MlflowRun], suite: MlflowRun | None) -> None:
    """Raises BadInput unless these runs can be a baseline.

    A failed variant is tagged with the others, so that a later comparison can call it fixed.
    """
    has_finished_variant = any(state_of(member) == "finished" for member in family)
    for member in [suite, *family] if suite else family:
        if not has_finished_variant or state_of(member) not in ("finished", "failed"):
            raise BadInput(f"the run {title(member)} is {state_of(member)}, and only a finished run can be a baseline")


def tag(name: str, run: str | None, tracking_uri: str | None, experiment: str | None) -> list[str]:
    """Tags the named run, or the user's newest, with all of its invocation or suite. Returns the lines to print."""
    lookup = Lookup(Store(tracking_uri, create=False), experiment)
    found = _find_run(lookup, run)
    family = lookup.family(found)
    _check_finished(family, lookup.suite_of(found))
    previous = tag_family(lookup.store, name, family, now_ms())
    lines = [f"{name!r} now names {', '.join(map(title, family))}"]
    if previous:
        lines.append(f"it moved from {', '.join(previous)}")
    return lines
