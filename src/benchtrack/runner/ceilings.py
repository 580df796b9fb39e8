"""Has a device's ceilings measured once for a whole command, within one allowance of time."""

import functools
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from benchtrack import protocol
from benchtrack.results.roofline import Ceilings
from benchtrack.runner.launcher import SystemClock
from benchtrack.runner.probes import watched_call
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import StepFailed, Worker
from benchtrack.spec.errors import BadInput

ALLOWANCE_S = 3.0  # for all devices, thread counts and attempts of a command
_USUAL_S = 1.0  # for one attempt at one count of threads
_LEAST_S = 0.5  # making the buffer and the fewest calls take about this long
_SHARE_OF_REST = 0.7  # one attempt leaves time for overrunning, and for the thread counts that `tune` adds later
# A virtual machine's neighbours can slow it for seconds, and no counter shows that. So there is a second attempt
# before the next round.
_USUAL_ATTEMPTS = 2
_SPARE_S = 1.5  # once so much is spent, only ceilings that are missing or disturbed get an attempt


class _Key(NamedTuple):
    device: str
    threads: int


def _key(device: str, threads: int) -> _Key:
    return _Key(device, threads if device == "cpu" else 1)  # the host's threads do not change a GPU's ceilings


def _key_of(run: VariantRun) -> _Key:
    threads = run.observed.config.threads  # the measured code may have set its own
    return _key(run.settings.device, threads if isinstance(threads, int) else run.settings.threads)


def _counting_work(runs: Sequence[VariantRun]) -> list[VariantRun]:
    """Returns the variants whose cases can have a share of a ceiling. A server's device is not this machine's."""
    counting = [run for run in runs if run.workload.counts_work and run.interpreter.runtime == "torch"]
    return [run for run in counting if not run.spec.is_client and not run.observed.is_prediction]


def _best_of(first: Ceilings, second: Ceilings) -> Ceilings:
    rates = {dtype: max(rate, first.gflop_per_s.get(dtype, 0)) for dtype, rate in second.gflop_per_s.items()}
    emulated = [dtype for dtype in second.emulated_dtypes if dtype in first.emulated_dtypes]
    if first.was_disturbed != second.was_disturbed:  # a disturbance can make any dtype look slow, or float32
        emulated = (second if first.was_disturbed else first).emulated_dtypes
    return replace(
        second,
        gb_per_s=max(first.gb_per_s, second.gb_per_s),
        gflop_per_s=first.gflop_per_s | rates,
        emulated_dtypes=emulated,
        was_disturbed=first.was_disturbed and second.was_disturbed,
    )


class CeilingMeter:
    """Keeps the ceilings that a command has measured, and the time that this has taken."""

    def __init__(self) -> None:
        self.spent_s = 0.0
        self._known: dict[_Key, Ceilings] = {}
        self._expected: list[_Key] = []
        self._attempts: Counter[_Key] = Counter()
        self._failures: dict[str, str] = {}  # why a device's ceilings could not be measured

    def expect(self, thread_counts: Iterable[int]) -> None:
        """Has these counts of a CPU's threads measured along with the first, since their variants may come later."""
        self._expected += [_Key("cpu", threads) for threads in thread_counts]

    def is_due(self, runs: Sequence[VariantRun]) -> bool:
        """Returns whether a ceiling of these variants is still to be measured."""
        return any(self._is_due(_key_of(run)) for run in _counting_work(runs) if run.has_work)

    def measure_for(self, runs: Sequence[VariantRun], device: str, worker: Worker, clock: SystemClock) -> None:
        """Measures what these variants lack on a device. The worker is none of theirs, and none of theirs is alive."""
        needed = [_key_of(run) for run in _counting_work(runs) if run.has_work and run.settings.device == device]
        if any(map(self._is_due, needed)):
            keys = dict.fromkeys(key for key in (*needed, *self._expected) if key.device == device)
            self._measure(list(filter(self._is_due, keys)), worker, clock)

    def measure(self, device: str, threads: int, worker: Worker, clock: SystemClock) -> Ceilings | str:
        """Returns the ceilings of a device, or why there are none."""
        key = _key(device, threads)
        while self._is_due(key):
            self._measure([key], worker, clock)
        return self._known.get(key) or self._why_absent(key)

    def record(self, runs: Sequence[VariantRun], warn: Callable[[Sequence[VariantRun], str], None]) -> None:
        """Gives each variant its ceilings, or a warning if it will get none."""
        for run in _counting_work(runs):
            key = _key_of(run)
            run.recorder.record_ceilings(self._known.get(key))
            if key not in self._known and not self._is_due(key) and run.observed.measured:
                text = f"the ceilings were not measured, so there is no mbu or mfu: {self._why_absent(key)}"
                if text not in run.observed.notes:
                    warn([run], text)

    def _why_absent(self, key: _Key) -> str:
        return self._failures.get(key.device, f"other devices or thread counts took the {ALLOWANCE_S:g} s for that")

    def _available_s(self) -> float:
        return _SHARE_OF_REST * (ALLOWANCE_S - self.spent_s)

    def _is_due(self, key: _Key) -> bool:
        if key.device in self._failures or self._available_s() < _LEAST_S:
            return False
        if key not in self._known or self._known[key].was_disturbed:
            return True
        return self._attempts[key] < _USUAL_ATTEMPTS and self.spent_s < _SPARE_S

    def _measure(self, keys: Sequence[_Key], worker: Worker, clock: SystemClock) -> None:
        device = keys[0].device
        seconds = min(_USUAL_S * len(keys), self._available_s())
        request = protocol.MeasureCeilings(device, [key.threads for key in keys], seconds)
        began = clock.monotonic()
        try:
            found, was_disturbed = watched_call(worker, request, clock)
        except (StepFailed, BadInput) as failure:  # the variant's torch may have a device that benchtrack's lacks
            self._failures[device] = str(failure)
            return
        finally:
            self.spent_s += clock.monotonic() - began
        for key, ceilings in zip(keys, found, strict=False):  # the time may not have done for all
            self._attempts[key] += 1
            ceilings = replace(ceilings, was_disturbed=was_disturbed)
            self._known[key] = _best_of(self._known[key], ceilings) if key in self._known else ceilings


@functools.lru_cache(maxsize=1)
def meter_of_series(series_id: str) -> CeilingMeter:
    """Returns the meter that the measurements of one suite or bisection share."""
    return CeilingMeter()
