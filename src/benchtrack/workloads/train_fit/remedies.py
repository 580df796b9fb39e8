"""Searches for the fewest changes with which a case that does not fit would."""

import enum
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from benchtrack.models import recipes
from benchtrack.results.result import Remedy
from benchtrack.workloads.prediction import verdict
from benchtrack.workloads.train_fit.metrics import MemoryBreakdown
from benchtrack.workloads.train_fit.variants import ADAMW_FUSED, CHUNKED_LOSS, FSDP, STANDARD_LOSS

_RANK_COUNTS = (2, 4, 8, 16, 32, 64)
_LORA_RANK = 16
_MAX_REMEDIES = 3  # at most this many are offered with the same number of changes


class Change(enum.Enum):
    """Lists the changes in the order in which they are offered. The values are their names for the user."""

    CHUNKED_LOSS = "a chunked loss"
    FUSED_ADAMW = "fused AdamW"
    CHECKPOINTING = "checkpointing"
    SMALLER_BATCH = "a smaller batch"
    LORA = "LoRA"
    QLORA = "QLoRA"
    MORE_RANKS = f"up to {_RANK_COUNTS[-1]} ranks"


@dataclass(frozen=True)
class TrainingConfig:
    """Holds the settings that a remedy may change."""

    grad_checkpointing: bool
    batch_size: int | None
    grad_accum: int
    lora: int
    quant: str
    parallel: str
    ranks: int
    loss: str = STANDARD_LOSS
    optimizer: str | None = None
    has_own_adapter: bool = False  # this is no setting: the checkpoint brings one, which counts as a LoRA

    @property
    def shards(self) -> int:
        return self.ranks if self.parallel == FSDP else 1

    def as_settings(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if name != "has_own_adapter"}


def _with_adapter(config: TrainingConfig) -> TrainingConfig:
    return config if config.lora or config.has_own_adapter else replace(config, lora=_LORA_RANK)


def _candidates(config: TrainingConfig, change: Change) -> list[TrainingConfig]:
    """Returns the ways to make this change, the mildest first. There is none if it is made already, or cannot be."""
    match change:
        case Change.CHUNKED_LOSS if config.loss != CHUNKED_LOSS:
            return [replace(config, loss=CHUNKED_LOSS)]
        case Change.FUSED_ADAMW if config.optimizer != ADAMW_FUSED:
            return [replace(config, optimizer=ADAMW_FUSED)]
        case Change.CHECKPOINTING if not config.grad_checkpointing:
            return [replace(config, grad_checkpointing=True)]
        case Change.SMALLER_BATCH if config.batch_size:
            # Only a divisor keeps the samples of a step.
            divisors = [count for count in range(2, config.batch_size + 1) if config.batch_size % count == 0]
            return [
                replace(config, batch_size=config.batch_size // count, grad_accum=config.grad_accum * count)
                for count in divisors
            ]
        case Change.LORA if _with_adapter(config) != config:
            return [_with_adapter(config)]
        case Change.QLORA if config.quant != "4bit":
            return [replace(_with_adapter(config), quant="4bit")]
        case Change.MORE_RANKS if config.quant != "8bit":
            # Only FSDP needs less with more ranks. It may also take DDP's place on the same ranks.
            counts = [count for count in {config.ranks, *_RANK_COUNTS} if count >= config.ranks]
            return [replace(config, parallel=FSDP, ranks=count) for count in sorted(counts) if count > config.shards]
    return []


def _describe(config: TrainingConfig, change: Change) -> str:
    if change is Change.SMALLER_BATCH:
        return f"{config.grad_accum} accumulated batches of {config.batch_size}"
    if change is Change.MORE_RANKS:
        return f"FSDP on {config.ranks} ranks"
    return change.value


def _lower_bound_mib(config: TrainingConfig, known: TrainingConfig, memory: MemoryBreakdown) -> float:
    """Returns what `config` needs at least, given the `memory` of `known`. That spares most predictions."""
    if config.quant != known.quant:
        return 0.0
    shard_ratio = known.shards / config.shards
    if config.quant != recipes.NONE:  # FSDP leaves the scales whole, so fewer shards do not multiply them
        shard_ratio = min(shard_ratio, 1)
    weights_mib = memory.weights_mib * shard_ratio
    if config.lora != known.lora:
        return weights_mib
    if config.loss != known.loss and known.loss == CHUNKED_LOSS:  # summing the chunks' gradients takes memory too
        return weights_mib + memory.optimizer_state_mib * shard_ratio
    saved_loss_mib = (memory.loss_mib or 0) if config.loss != known.loss else 0
    if replace(config, ranks=known.ranks, loss=known.loss, optimizer=known.optimizer) == known:
        # Only the size of the shards, the logits and the optimizer's temporaries can differ.
        sharded_mib = (
            memory.weights_mib + memory.gradients_mib + memory.optimizer_state_mib + memory.optimizer_temporaries_mib
        )
        saved_temporaries_mib = memory.optimizer_temporaries_mib if config.optimizer != known.optimizer else 0
        # The logits have gone when the temporaries come, so a peak has only one of the two.
        return memory.peak_mib - sharded_mib * max(1 - shard_ratio, 0) - max(saved_loss_mib, saved_temporaries_mib)
    activations_mib = 0.0
    if config.grad_checkpointing == known.grad_checkpointing and config.parallel == known.parallel:
        batch_ratio = min((config.batch_size or 1) / (known.batch_size or 1), 1)
        activations_mib = (memory.activations_mib - saved_loss_mib) * batch_ratio
    state_mib = memory.optimizer_state_mib * shard_ratio
    return weights_mib + state_mib + max(memory.gradients_mib * shard_ratio, activations_mib)


class RemedySearch:
    def __init__(
        self,
        start: TrainingConfig,
        memory: MemoryBreakdown,
        predict: Callable[[TrainingConfig], MemoryBreakdown | None],
        budget_for: Callable[[int], verdict.MemoryBudget],
    ) -> None:
        """Starts the search at `start`, which needs `memory`.

        `predict` gives None for a config that cannot run. `budget_for` takes the number of ranks.
        """
        self._start = start
        self._predict = predict
        self._budget_for = budget_for
        self._predictions: dict[TrainingConfig, MemoryBreakdown | None] = {start: memory}
        self._ceiling_mib = math.inf
        # What was measured not to fit may be predicted to. Then there is less room than its tensors suggest.
        if memory.peak_mib < budget_for(start.ranks).usable_mib:
            self._ceiling_mib = verdict.USABLE_SHARE * memory.peak_mib

    def find(self, allowed: Sequence[Change]) -> list[Remedy]:
        """Returns the remedies with the fewest changes. If all of them need more ranks, those without follow."""
        found = self._with_fewest_changes(allowed)
        if found and all("parallel" in remedy.changes or "ranks" in remedy.changes for remedy in found):
            found += self._with_fewest_changes([change for change in allowed if change is not Change.MORE_RANKS])
        return found

    def _with_fewest_changes(self, allowed: Sequence[Change]) -> list[Remedy]:
        for count in range(1, len(allowed) + 1):
            if found := list(itertools.islice(self._with_changes(allowed, count), _MAX_REMEDIES)):
                return found
        return []

    def _with_changes(self, allowed: Sequence[Change], count: int) -> Iterator[Remedy]:
        for changes in itertools.combinations(allowed, count):
            adapters = {Change.LORA, Change.QLORA}.intersection(changes)
            if len(adapters) > 1 or (adapters and Change.FUSED_ADAMW in changes):  # an adapter has few temporaries
                continue
            if config := self._mildest(self._start, changes):
                yield self._as_remedy(config, changes)

    def _mildest(self, config: TrainingConfig, changes: Sequence[Change]) -> TrainingConfig | None:
        """Returns the mildest config that has all these changes and fits. It keeps the last of them the mildest."""
        if not changes:
            return config if self._fits(config) else None
        for candidate in _candidates(config, changes[-1]):
            if found := self._mildest(candidate, changes[:-1]):
                return found
        return None

    def _fits(self, config: TrainingConfig) -> bool:
        limit_mib = min(self._budget_for(config.ranks).usable_mib, self._ceiling_mib)
        for known, memory in self._predictions.items():
            if memory and _lower_bound_mib(config, known, memory) >= limit_mib:
                return False
        if config not in self._predictions:
            self._predictions[config] = self._predict(config)
        memory = self._predictions[config]
        return memory is not None and memory.peak_mib < limit_mib

    def _as_remedy(self, config: TrainingConfig, changes: Sequence[Change]) -> Remedy:
        memory = self._predictions[config]
        assert memory is not None
        before = self._start.as_settings()
        return Remedy(
            words=" and ".join(_describe(config, change) for change in changes),
            changes={name: value for name, value in config.as_settings().items() if value != before[name]},
            predicted_mib=memory.peak_mib,
            is_tight=verdict.is_tight(self._budget_for(config.ranks).judge(memory.peak_mib)),
        )
