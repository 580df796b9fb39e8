"""Ranks are workers that do each request together, as in torch.distributed. They answer as one."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from concurrent import futures
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchtrack import protocol
from benchtrack.instruments.interference.counters import InterferenceMonitor
from benchtrack.protocol import Reply, Request, Sample, Values
from benchtrack.runner.progress import Progress
from benchtrack.runner.worker_handle import SampleLimit, StepFailed, Worker
from benchtrack.spec.job import RankPlace
from benchtrack.spec.metric import Metric
from benchtrack.spec.workload import Workload
from benchtrack.text.numerals import some_of

_WAIT_FOR_OTHER_FAILURES_S = 1.0  # when one rank fails the others soon do, and the first may not be the cause
# gloo and NCCL say this in a rank that is itself sound.
_WAITED = re.compile(r"Timed out waiting|timeout caused pair closure|collective operation timeout", re.I)
_LOST_A_PEER = re.compile(r"(closed|reset) by peer|Broken pipe|remote process exited", re.I)


def devices_of(first: str, count: int) -> list[str]:
    """Returns a GPU for each rank, from `first` on, or the CPU for all."""
    kind, _, index = first.partition(":")
    return [f"{kind}:{int(index) + rank}" if index else kind for rank in range(count)]


def worst_values(metrics: Sequence[Metric], by_rank: Sequence[Values]) -> Values:
    """Returns each metric's worst value, such as the largest peak. One without a direction is the first rank's."""
    merged = dict(by_rank[0])
    for metric in metrics:
        worst = {"lower": max, "max": max, "higher": min, "min": min}.get(metric.better or metric.pooled or "")
        found: list[Any] = [values[metric.name] for values in by_rank if metric.name in values]
        if worst and found:
            merged[metric.name] = worst(found)
    return merged


def _says(pattern: re.Pattern[str], failure: StepFailed) -> bool:
    return bool(pattern.search(f"{failure.reason} {failure.traceback}"))


def _named(ranks: Sequence[int]) -> str:
    return f"rank{'s' if len(ranks) > 1 else ''} {some_of(list(map(str, ranks)))}"


def cause_of(failures: Mapping[int, StepFailed], silent: Sequence[int], count: int) -> StepFailed:
    """Returns the failure that the others follow from. The `silent` ranks have neither answered nor failed."""
    if waited := [rank for rank, failure in failures.items() if _says(_WAITED, failure)]:
        hanging = sorted([*silent, *(rank for rank, failure in failures.items() if failure.status == "timeout")])
        what = f"{_named(hanging)} hung" if hanging else "the ranks wait for each other"
        reason = f"{what}, and {_named(waited)} gave up waiting in a collective (--timeout)"
        return StepFailed("timeout", reason, failures[waited[0]].traceback)
    first = min(failures, key=lambda rank: (_says(_LOST_A_PEER, failures[rank]), failures[rank].status == "failed"))
    cause = failures[first]
    alike = [rank for rank, failure in failures.items() if failure.reason == cause.reason]
    if len(alike) == count or cause.status == "unsupported":
        return cause
    return StepFailed(cause.status, f"{_named(alike)}: {cause.reason}", cause.traceback)


class Ranks:
    """The ranks together take the place of one Worker. When one fails, all are ended."""

    def __init__(self, workers: Sequence[Worker], workload: Workload, rendezvous: Path) -> None:
        self._workers = workers
        self._workload = workload
        self._rendezvous = rendezvous
        # Each rank is called in its own thread, since any of them may be the first to fail.
        self._threads = futures.ThreadPoolExecutor(len(workers))

    @property
    def alive(self) -> bool:
        return any(worker.alive for worker in self._workers)

    def report_to(self, on_findings: Callable[[protocol.RunMetadata], None], progress: Progress) -> None:
        """Passes on the findings and the activity of the first rank, which speaks for all."""
        self._workers[0].report_to(on_findings, progress)

    def watch_interference(self) -> InterferenceMonitor:
        return InterferenceMonitor(*(worker.pid for worker in self._workers))

    def _for_rank(self, request: Request[Any], rank: int) -> Request[Any]:
        if not isinstance(request, protocol.Open):
            return request
        device = devices_of(request.settings["device"], len(self._workers))[rank]
        job = replace(request.job, rank=RankPlace(rank, str(self._rendezvous)))
        return replace(request, settings=request.settings | {"device": device}, job=job)

    def call(self, request: Request[Reply], limit: SampleLimit | None = None, deadline: float = math.inf) -> Reply:
        if not self.alive:
            raise StepFailed("failed", "the ranks had ended")
        calls = []
        for rank, worker in enumerate(self._workers):
            calls.append(self._threads.submit(worker.call, self._for_rank(request, rank), limit, deadline))
        futures.wait(calls, return_when=futures.FIRST_EXCEPTION)
        done, _ = futures.wait(calls, _WAIT_FOR_OTHER_FAILURES_S)
        errors = {rank: error for rank, call in enumerate(calls) if call in done and (error := call.exception())}
        if not errors:
            return self._merged([call.result() for call in calls])
        self.end()
        failures = {rank: error for rank, error in errors.items() if isinstance(error, StepFailed)}
        for rank in errors.keys() - failures.keys():
            raise errors[rank]
        raise cause_of(failures, [rank for rank, call in enumerate(calls) if call not in done], len(calls))

    def _merged(self, replies: list[Any]) -> Any:
        if isinstance(replies[0], Sample) and (speed := self._workload.main_speed):
            # The slowest sample counts as a whole, since one rank's wait for its data is a part of another's step.
            slowest = max if speed.better == "lower" else min
            return slowest(replies, key=lambda sample: sample.values[speed.name])
        return worst_values(self._workload.metrics, replies) if isinstance(replies[0], Mapping) else replies[0]

    def pause(self) -> None:
        for worker in self._workers:
            worker.pause()

    def private_bytes(self) -> int:
        return sum(worker.private_bytes() for worker in self._workers)

    def ask_to_end(self) -> None:
        for worker in self._workers:
            worker.ask_to_end()

    def end(self) -> None:
        self.ask_to_end()
        for worker in self._workers:
            worker.end()
        self._threads.shutdown()
