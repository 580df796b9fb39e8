"""Perplexity, top-1 predictions and next-token distributions on a fixed text, or on the baseline's replies."""

import hashlib
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch

from benchtrack.protocol import Findings
from benchtrack.results.result import Output
from benchtrack.spec.errors import BadInput
from benchtrack.spec.identity import fingerprint
from benchtrack.spec.metric import NON_FINITE
from benchtrack.workloads.inference.distributions import (
    LOWEST_LOG_PROBABILITY,
    MOST_POSITIONS,
    TOKENS_KEPT,
    Distribution,
    encode,
)
from benchtrack.workloads.inference.quality_check import passage_means
from benchtrack.workloads.inference.replies import Reply

Prediction = tuple[torch.Tensor, torch.Tensor]  # logits, and the tokens that they should foresee

WINDOW = 512
_FEWEST_TOKENS = 4
_LARGEST_LOSS = 600  # beyond it a perplexity is no float


def text_tokens(tokenizer: Any, text: str) -> list[int]:
    tokens: list[int] = tokenizer.encode(text.strip(), add_special_tokens=False)
    if len(tokens) < _FEWEST_TOKENS:
        raise BadInput(f"--quality-text: it has {len(tokens)} tokens, and at least {_FEWEST_TOKENS} are needed")
    return tokens


def _predict(model: Any, window: list[int], bos: list[int], device: str) -> Prediction:
    """An encoder reads the first half of the window."""
    if model.config.is_encoder_decoder:
        source, labels = torch.tensor([window], device=device).chunk(2, dim=1)
        return model(input_ids=source, labels=labels.contiguous()).logits[0], labels[0]
    ids = torch.tensor([bos + window], device=device)
    return model(input_ids=ids, use_cache=False).logits[0, :-1], ids[0, 1:]


def _log_random_numbers(count: int, position: int) -> torch.Tensor:
    """Of numbers between 0 and 1 that are the same on every machine and in every version."""
    data = bytearray(hashlib.shake_128(b"benchtrack %d" % position).digest(4 * count))
    return ((torch.frombuffer(data, dtype=torch.int32).double() + 0.5) / 2**32 + 0.5).log().float()


def priority_sample(log_probabilities: torch.Tensor, position: int) -> Distribution:
    """Each position has random numbers of its own, so that the errors of the samples average out."""
    room = max(TOKENS_KEPT + 1 - len(log_probabilities), 0)
    padded = torch.nn.functional.pad(log_probabilities, (0, room), value=-math.inf).clamp(min=LOWEST_LOG_PROBABILITY)
    priorities, tokens = (padded - _log_random_numbers(len(padded), position)).topk(TOKENS_KEPT + 1)
    kept = tokens[:-1]
    return Distribution(priorities[-1].item(), dict(zip(kept.tolist(), padded[kept].tolist(), strict=True)))


@dataclass
class Quality:
    perplexity: float | None
    non_finite: int  # positions whose logits are no distribution
    outputs: dict[str, Output]

    def report(self, findings: Findings) -> None:
        findings.outputs |= self.outputs
        findings.metrics |= {"perplexity": self.perplexity, NON_FINITE.name: self.non_finite or None}
        if self.perplexity is None:
            findings.note("the model's perplexity is not finite: do not use this variant")


class Text(NamedTuple):
    windows: list[list[int]]
    bos: list[int]  # to go before each
    tokens: int
    id: str


def text_windows(tokenizer: Any, text: str, position_limit: int | None, is_encoder_decoder: bool = False) -> Text:
    tokens = text_tokens(tokenizer, text)
    bos = [token for token in tokenizer.encode("a")[:1] if token == tokenizer.bos_token_id]
    size = min(WINDOW, position_limit or WINDOW) - len(bos)
    windows = [tokens[start : start + size] for start in range(0, len(tokens) - 1, size)]
    # By the token ids, so that another tokenizer counts as another text.
    return Text(windows, bos, len(tokens), fingerprint([tokens, size, is_encoder_decoder]))


def on_text(model: Any, tokenizer: Any, text: str, position_limit: int | None, device: str) -> Quality:
    found = text_windows(tokenizer, text, position_limit, model.config.is_encoder_decoder)
    return score((_predict(model, window, found.bos, device) for window in found.windows), found.tokens, found.id)


def _predict_reply(model: Any, prompt: list[int], reply: list[int], device: str) -> Prediction:
    expected = torch.tensor(reply, device=device)
    if model.config.is_encoder_decoder:
        return model(input_ids=torch.tensor([prompt], device=device), labels=expected[None]).logits[0], expected
    # The logits of a long prompt could outweigh the model.
    only_these = {"logits_to_keep": len(reply)} if model._supports_logits_to_keep() else {}
    ids = torch.tensor([prompt + reply[:-1]], device=device)
    return model(input_ids=ids, use_cache=False, **only_these).logits[0, -len(reply) :], expected


def on_replies(model: Any, prompts: Sequence[list[int]], replies: Sequence[Reply], device: str) -> Quality:
    rows = [reply.tokens for reply in replies]
    predictions = (_predict_reply(model, *pair, device) for pair in zip(prompts, rows, strict=True))
    return score(predictions, sum(map(len, rows)), fingerprint([prompts, rows]))


@torch.no_grad()
def score(predictions: Iterable[Prediction], positions: int, text_id: str, is_normalized: bool = False) -> Quality:
    """The predictions are made one at a time, as they are asked for."""
    stride = math.ceil(positions / MOST_POSITIONS)
    losses, top1, distributions, non_finite = list[float](), list[int](), list[Distribution](), 0
    for logits, expected in predictions:
        top1 += logits.argmax(dim=-1).tolist()
        # In slices, since float32 logits for a whole window can outweigh a small model.
        for some_logits, some_expected in zip(logits.split(32), expected.split(32), strict=True):
            rows = some_logits if is_normalized else some_logits.float().log_softmax(dim=-1)
            non_finite += int(rows.isnan().any(dim=-1).sum())
            for row in rows[-len(losses) % stride :: stride].cpu():
                distributions.append(priority_sample(row, len(distributions)))
            losses += (-rows.gather(1, some_expected[:, None])[:, 0]).tolist()
    outputs, mean_loss = {"top1": Output(list(top1), text_id)}, sum(losses) / len(losses)
    if not non_finite:
        outputs["distributions"] = Output(encode(distributions), text_id)
    if not mean_loss < _LARGEST_LOSS:
        return Quality(None, non_finite, outputs)
    return Quality(
        math.exp(mean_loss), non_finite, outputs | {"passage_losses": Output(passage_means(losses), text_id)}
    )
