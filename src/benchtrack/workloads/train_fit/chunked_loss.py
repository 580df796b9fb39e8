"""Computes a language model's cross-entropy for a few tokens at a time, so that its logits never exist at once.

torch's `checkpoint` runs the model's own head and torch's `cross_entropy` on each chunk, as TRL's `chunked_nll` does.
torch's `linear_cross_entropy` would not give the same loss: it sums bfloat16 losses in bfloat16, and knows neither
soft-capping nor a head with an adapter.
"""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint

from benchtrack.spec.errors import Unsupported

CHUNK_TOKENS = 256  # this is TRL's size; a chunk's float32 logits take 125 MiB with Llama 3's vocabulary
# With these, models cap, scale, shift or cast their logits. Each treats a chunk as it would treat the whole.
_POINTWISE = ("tanh", "sigmoid", "add", "sub", "mul", "div", "float", "to", "contiguous")


def vocabulary_head(model: Any) -> nn.Module | None:
    """Returns the layer that makes a logit for each token of the vocabulary, if the model names one."""
    head = model.get_output_embeddings() if hasattr(model, "get_output_embeddings") else None
    return head if hasattr(head, "out_features") else None


def _needs_whole_logits(use: str) -> Unsupported:
    return Unsupported(f"--loss chunked cannot give the same loss, since the logits are used in {use}")


def _is_same_for_each_token(operand: Any) -> bool:
    if isinstance(operand, Tensor):
        return operand.ndim <= 2 and operand.shape[:-1].numel() == 1
    return not isinstance(operand, _LazyLogits)


class _LazyLogits:
    """Stands for the logits in the model's own code, and records what is done to them until the cross-entropy.

    So the label shift, the soft-capping and any auxiliary loss stay the model's. Any use that a chunk cannot repeat
    raises Unsupported. It is no dataclass, since DDP and FSDP would take the fields of one for the model's outputs.
    """

    def __init__(
        self, hidden: Tensor, to_logits: Callable[[Tensor], Tensor], vocabulary: int, on_loss: Callable[[], None]
    ) -> None:
        self.hidden = hidden  # the head's input, which is sliced and reshaped in the logits' place
        self.to_logits = to_logits
        self.vocabulary = vocabulary
        self.on_loss = on_loss

    @property
    def shape(self) -> torch.Size:
        return torch.Size([*self.hidden.shape[:-1], self.vocabulary])

    @property
    def ndim(self) -> int:
        return self.hidden.ndim

    @property
    def device(self) -> torch.device:
        return self.hidden.device

    def size(self, dim: int | None = None) -> torch.Size | int:
        return self.shape if dim is None else self.shape[dim]

    def _with_hidden(self, hidden: Tensor) -> "_LazyLogits":
        return _LazyLogits(hidden, self.to_logits, self.vocabulary, self.on_loss)

    def _with_shape(self, shape: torch.Size) -> "_LazyLogits":
        if shape[-1] != self.vocabulary:
            raise _needs_whole_logits("a shape whose last axis is not the vocabulary")
        return self._with_hidden(self.hidden.reshape(*shape[:-1], self.hidden.shape[-1]))

    def _without_values(self) -> Tensor:
        return torch.empty(self.shape, device="meta")

    def reshape(self, *shape: Any) -> "_LazyLogits":
        return self._with_shape(self._without_values().reshape(*shape).shape)

    view = reshape

    def flatten(self, *args: int, **kwargs: int) -> "_LazyLogits":
        return self._with_shape(self._without_values().flatten(*args, **kwargs).shape)

    def __getitem__(self, index: Any) -> "_LazyLogits":
        parts = index if isinstance(index, tuple) else (index,)
        if not all(part is ... or isinstance(part, slice) for part in parts):
            raise _needs_whole_logits("an index that is no slice")
        reaches_vocabulary = ... in parts or len(parts) == self.ndim
        if reaches_vocabulary and parts[-1] not in (..., slice(None)):
            raise _needs_whole_logits("a slice of the vocabulary")
        return self._with_hidden(self.hidden[index])

    def _then(self, function: Callable[..., Tensor], args: tuple[Any, ...], kwargs: dict[str, Any]) -> "_LazyLogits":
        """Records a pointwise function, among whose `args` these logits are."""
        others = [operand for operand in args if operand is not self]
        if not all(map(_is_same_for_each_token, (*others, *kwargs.values()))):
            raise _needs_whole_logits(f"{function.__name__} with a tensor that differs between tokens")

        def to_logits(hidden: Tensor) -> Tensor:
            logits = self.to_logits(hidden)
            return function(*(logits if operand is self else operand for operand in args), **kwargs)

        return _LazyLogits(self.hidden, to_logits, self.vocabulary, self.on_loss)

    def __getattr__(self, name: str) -> Any:
        if name in _POINTWISE:
            return lambda *args, **kwargs: self._then(getattr(Tensor, name), (self, *args), kwargs)
        if name.startswith("_") or not hasattr(Tensor, name):  # libraries ask what kind of object it is
            raise AttributeError(name)
        raise _needs_whole_logits(f"Tensor.{name}")

    def __add__(self, other: Any) -> "_LazyLogits":
        return self._then(Tensor.add, (self, other), {})

    def __sub__(self, other: Any) -> "_LazyLogits":
        return self._then(Tensor.sub, (self, other), {})

    def __mul__(self, other: Any) -> "_LazyLogits":
        return self._then(Tensor.mul, (self, other), {})

    def __truediv__(self, other: Any) -> "_LazyLogits":
        return self._then(Tensor.div, (self, other), {})

    __radd__ = __add__
    __rmul__ = __mul__

    def __setitem__(self, index: Any, value: Any) -> None:
        raise _needs_whole_logits("an assignment")

    @classmethod
    def __torch_function__(cls, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        logits = next((operand for operand in args if isinstance(operand, cls)), None)
        if function is F.cross_entropy and isinstance(args[0], cls):
            return args[0]._cross_entropy(*args[1:], **kwargs)
        if function.__name__ in _POINTWISE and logits is not None:
            return logits._then(function, args, kwargs or {})
        raise _needs_whole_logits(function.__name__)

    def _cross_entropy(self, labels: Any, reduction: str, ignore_index: int, **options: Any) -> Tensor:
        if self.ndim != 2 or labels.shape != self.shape[:1]:
            raise _needs_whole_logits("a cross-entropy that has not one row and one label for each token")
        if any(options[name] is not None for name in ("weight", "size_average", "reduce")):
            raise _needs_whole_logits("a cross-entropy with weight, size_average or reduce")

        def token_losses(hidden: Tensor, chunk_labels: Tensor) -> Tensor:
            logits = self.to_logits(hidden)
            return F.cross_entropy(logits, chunk_labels, reduction="none", ignore_index=ignore_index, **options)

        chunks = zip(self.hidden.split(CHUNK_TOKENS), labels.split(CHUNK_TOKENS), strict=True)
        losses = torch.cat([checkpoint(token_losses, *chunk, use_reentrant=False) for chunk in chunks])
        self.on_loss()
        if reduction == "none":
            return losses
        total = losses.sum(dtype=torch.promote_types(losses.dtype, torch.float32))
        return total if reduction == "sum" else total / (labels != ignore_index).sum()


@contextlib.contextmanager
def chunking(model: nn.Module) -> Iterator[None]:
    """Chunks the cross-entropy that the block takes of the model's logits. Raises Unsupported if it takes none."""
    head: Any = vocabulary_head(model)
    if head is None:
        raise Unsupported("--loss chunked needs a language model, whose get_output_embeddings() gives its head")
    forward = head.forward
    was_chunked = False

    def on_loss() -> None:
        nonlocal was_chunked
        was_chunked = True

    with mock.patch.object(head, "forward", lambda hidden: _LazyLogits(hidden, forward, head.out_features, on_loss)):
        yield
    if not was_chunked:
        raise Unsupported("--loss chunked found no cross-entropy of the head's logits; does the batch have labels?")
