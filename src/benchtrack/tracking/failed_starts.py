"""Keeps a trace of invocations that failed before they had a run, as when a target no longer imports.

Without it, a gate would judge the runs before them and pass. Each is a tag on the experiment, which
the next failure of the same user and subject replaces.
"""

import contextlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from benchtrack.results.result import RunResult
from benchtrack.spec.errors import WorkFailed
from benchtrack.spec.identity import fingerprint
from benchtrack.spec.secrets import redact
from benchtrack.spec.settings import Settings
from benchtrack.tracking import keys
from benchtrack.tracking.store import Store
from benchtrack.workloads.registry import workload_of


@dataclass(frozen=True)
class FailedStart:
    user: str
    workload: str
    titles: list[str]  # the target or model of each variant
    when_ms: int
    reason: str

    def still_stands(self, runs: Sequence[RunResult]) -> bool:
        """Tells whether no later run has made up for this failure.

        The failure of a target or model of these runs counts until that is measured; another, until anything is.
        """
        later = [run for run in runs if run.started_ms > self.when_ms and run.workload == self.workload]
        return not later or bool(_titles(runs) & set(self.titles) - _titles(later))


def _titles(runs: Sequence[RunResult]) -> set[str]:
    return {workload_of(run).title_text(Settings(run.settings)) for run in runs if run.settings}


def record_failed_start(store: Store, experiment: str, failure: FailedStart) -> None:
    key = keys.FAILED_START_PREFIX + fingerprint([failure.user, failure.workload, failure.titles])
    # A tag's value is limited to 5,000 characters.
    fields = asdict(failure) | {
        "titles": [title[:100] for title in failure.titles[:20]],
        "reason": redact(failure.reason)[:300],
    }
    # The failure itself is what the user must hear of.
    with contextlib.suppress(WorkFailed), store.errors():
        fields["user"] = store.recorded_user(failure.user)
        store.client.set_experiment_tag(experiment, key, json.dumps(fields))


def failed_starts(store: Store, experiment: str, user: str, workload: str, since_ms: int) -> list[FailedStart]:
    with store.errors():
        tags = store.client.get_experiment(experiment).tags
    found = []
    for text in (text for key, text in tags.items() if key.startswith(keys.FAILED_START_PREFIX)):
        with contextlib.suppress(ValueError, TypeError):  # someone has edited the tag
            failure = FailedStart(**json.loads(text))
            if (failure.user, failure.workload) == (user, workload) and failure.when_ms > since_ms:
                found.append(failure)
    return found
