"""Tells a run that is being measured from one that was killed, since MLflow shows both as running.

A live one keeps changing a tag. Only a change that is seen counts, since a kill may be a second ago.
"""

import contextlib
import threading
import time
from collections.abc import Iterator, Sequence

from benchtrack.tracking import keys
from benchtrack.tracking.lookup import state_of
from benchtrack.tracking.store import MlflowRun, Store

_BEAT_S = 10
_PATIENCE_S = 60  # a beat waits for the end of a sample
_POLL_S = 1
_LONG_DEAD_S = 3600  # far more than two machines' clocks differ by


@contextlib.contextmanager
def beating(store: Store, run_id: str, sampling: contextlib.AbstractContextManager[object]) -> Iterator[None]:
    """Marks the run as live during the block. It takes the lock `sampling`, so that it never writes during a sample."""
    has_ended = threading.Event()

    def beat() -> None:
        # A store that fails is not asked again, since the samples would wait for each attempt. The upload reports it.
        with contextlib.suppress(Exception):
            while not has_ended.wait(_BEAT_S):
                with sampling:
                    store.client.set_tag(run_id, keys.HEARTBEAT, str(time.time()), synchronous=True)

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        has_ended.set()


def _last_beat_s(store: Store, run: MlflowRun) -> float:
    """Returns when the run last showed life. The variants of one invocation share their parent's beat."""
    parent_id = run.data.tags.get(keys.PARENT)
    parent = store.get(parent_id) if parent_id else None
    holder = parent if parent and parent.data.tags.get(keys.ROLE) == "parent" else run
    try:
        return float(holder.data.tags[keys.HEARTBEAT])
    except (KeyError, ValueError):
        return run.info.start_time / 1000


def live_among(store: Store, runs: Sequence[MlflowRun]) -> set[str]:
    """Returns the ids of the running runs that beat or finish while it waits, which is a minute at most."""
    beats = {run.info.run_id: _last_beat_s(store, run) for run in runs if state_of(run) == "running"}
    awaited = {run_id for run_id, beat_s in beats.items() if time.time() - beat_s < _LONG_DEAD_S}
    live = set()
    deadline = time.monotonic() + _PATIENCE_S
    while awaited and time.monotonic() < deadline:
        time.sleep(_POLL_S)
        for run_id in list(awaited):
            run = store.get(run_id)
            state = state_of(run) if run else None
            is_silent = state == "running" and _last_beat_s(store, run) == beats[run_id]
            if not is_silent:
                awaited.remove(run_id)
                if state in ("running", "finished"):
                    live.add(run_id)
    return live
