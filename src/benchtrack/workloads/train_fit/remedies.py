"""The fewest changes with which a case that does not fit would."""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from benchtrack.models import recipes
from benchtrack.results.result import Remedy
from benchtrack.workloads.predicting import verdict
from benchtrack.workloads.train_fit.variants import FSDP

CHECKPOINTING, SMALLER_BATCH, LORA, QLORA, MORE_RANKS = CHANGES = ("checkpointing", "batch", "LoRA", "QLoRA", "ranks")
MOST_RANKS = 64
TITLES = {SMALLER_BATCH: "a smaller batch", MORE_RANKS: f"up to {MOST_RANKS} ranks"}
_LORA_RANK = 16
_MOST_REMEDIES = 3  # of one number of changes
_SHARDED = ("weights", "gradients", "optimizer_state", "optimizer_temporaries")

Parts = Mapping[str, float]  # as `Stepper.tallied_step` gives them


@dataclass(frozen=True)
class Job:
    """The settings that a remedy may change."""

    grad_checkpointing: bool
    batch_size: int | None
    grad_accum: int
    lora: int
    quant: str
    parallel: str
    ranks: int

    @property
    def shards(self) -> int:
        return self.ranks if self.parallel == FSDP else 1


def _choices(job: Job, change: str) -> list[Job]:
    """The mildest first."""
    if change == CHECKPOINTING:
        return [] if job.grad_checkpointing else [replace(job, grad_checkpointing=True)]
    if change == LORA:
        return [] if job.lora else [replace(job, lora=_LORA_RANK)]
    if change == QLORA:
        is_open = job.quant != "4bit" and job.parallel != FSDP
        return [replace(job, lora=job.lora or _LORA_RANK, quant="4bit")] if is_open else []
    if change == MORE_RANKS:  # only FSDP needs less with more ranks
        counts = (2**power for power in range(1, MOST_RANKS.bit_length()))
        more = sorted({count for count in (job.ranks, *counts) if count >= job.ranks and count > job.shards})
        return [replace(job, parallel=FSDP, ranks=count) for count in more] if job.quant == recipes.NONE else []
    batch = job.batch_size or 1  # its divisors keep the samples of a step
    parts = (count for count in range(2, batch + 1) if batch % count == 0)
    return [replace(job, batch_size=batch // count, grad_accum=job.grad_accum * count) for count in parts]


def _words(job: Job, change: str) -> str:
    if change == SMALLER_BATCH:
        return f"{job.grad_accum} accumulated batches of {job.batch_size}"
    return f"FSDP on {job.ranks} ranks" if change == MORE_RANKS else change


def _at_least(job: Job, known: Job, parts: Parts) -> float:
    """What `job` needs, as far as the prediction of another tells. It spares most predictions."""
    if job.quant != known.quant:
        return 0.0
    weights, state, gradients = (
        parts[f"{part}_mib"] * known.shards / job.shards for part in ("weights", "optimizer_state", "gradients")
    )
    if job.lora != known.lora:
        return weights
    if job.parallel == FSDP and replace(job, ranks=known.ranks) == known:  # only the shards are of another size
        sharded = sum(parts[f"{part}_mib"] for part in _SHARDED)
        return parts["peak_mib"] - sharded * max(1 - known.ranks / job.ranks, 0)
    activations = 0.0
    if (job.grad_checkpointing, job.parallel) == (known.grad_checkpointing, known.parallel):
        activations = parts["activations_mib"] * min((job.batch_size or 1) / (known.batch_size or 1), 1)
    return weights + state + max(gradients, activations)


class Search:
    def __init__(
        self, job: Job, parts: Parts, predict: Callable[[Job], Parts | None], room: Callable[[Job], verdict.Room]
    ) -> None:
        """`parts` are the job's own. `predict` gives None for a job that cannot run."""
        self._job, self._predict, self._room = job, predict, room
        self._known: dict[Job, Parts | None] = {job: parts}
        # A job that was measured not to fit may be predicted to. Then there is less room than its tensors suggest.
        is_at_odds = parts["peak_mib"] < room(job).usable
        self._ceiling = verdict.FITTING_SHARE * parts["peak_mib"] if is_at_odds else math.inf

    def _parts(self, job: Job) -> Parts | None:
        if job not in self._known:
            self._known[job] = self._predict(job)
        return self._known[job]

    def _fits(self, job: Job) -> bool:
        limit = min(self._room(job).usable, self._ceiling)
        if any(_at_least(job, known, parts) >= limit for known, parts in self._known.items() if parts):
            return False
        return (parts := self._parts(job)) is not None and parts["peak_mib"] < limit

    def _mildest(self, job: Job, changes: Sequence[str]) -> Job | None:
        """The mildest job that has all these changes and fits. The last change is the first to be made larger."""
        if not changes:
            return job if self._fits(job) else None
        found = (self._mildest(choice, changes[1:]) for choice in _choices(job, changes[0]))
        return next(filter(None, found), None)

    def _remedy(self, job: Job, changes: Sequence[str]) -> Remedy:
        parts = self._parts(job)
        assert parts is not None
        before: dict[str, Any] = vars(self._job)
        settings = {name: value for name, value in vars(job).items() if value != before[name]}
        words = " and ".join(_words(job, change) for change in changes)
        return Remedy(words, settings, parts["peak_mib"], verdict.is_tight(self._room(job).judge(parts["peak_mib"])))

    def _with_so_many(self, count: int, allowed: Sequence[str]) -> Iterator[Remedy]:
        for changes in itertools.combinations(allowed, count):
            if not {LORA, QLORA} <= set(changes) and (job := self._mildest(self._job, changes[::-1])):
                yield self._remedy(job, changes)

    def _fewest(self, allowed: Sequence[str]) -> list[Remedy]:
        counts = range(1, len(allowed) + 1)
        found = (list(itertools.islice(self._with_so_many(count, allowed), _MOST_REMEDIES)) for count in counts)
        return next(filter(None, found), [])

    def remedies(self, allowed: Sequence[str]) -> list[Remedy]:
        """Where all need more ranks, those that do without follow."""
        found = self._fewest(allowed)
        if found and all(remedy.changes.keys() & {"parallel", "ranks"} for remedy in found):
            found += self._fewest([change for change in allowed if change != MORE_RANKS])
        return found
