"""A worker scores its model on a text or on the baseline's replies: perplexity, top-1 tokens and distributions."""

import hashlib
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch

from benchtrack.engines.generation import Tokens
from benchtrack.protocol import RunMetadata
from benchtrack.results.result import Output
from benchtrack.spec.errors import BadInput
from benchtrack.spec.identity import fingerprint
from benchtrack.spec.metric import NON_FINITE
from benchtrack.workloads.inference import distributions
from benchtrack.workloads.inference.distributions import LOWEST_LOG_PROBABILITY, TOKENS_KEPT, Distribution
from benchtrack.workloads.inference.output_check import passage_means

_WINDOW_TOKENS = 512
_MIN_TOKENS = 4
_MAX_LOSS = 600  # beyond it a perplexity overflows a float
_SLICE_ROWS = 32  # float32 logits for a whole window can outweigh a small model


class ScoredText(NamedTuple):
    tokens: Tokens
    start: int  # the position of the first token that is scored; an encoder reads those before it


class Corpus(NamedTuple):
    texts: list[ScoredText]
    positions: int  # about how many positions are scored, which decides at which of them distributions are kept
    id: str  # it follows from the token ids, so that another tokenizer counts as another text


class Prediction(NamedTuple):
    logits: torch.Tensor  # a row for each position
    expected: torch.Tensor  # the token that each row should predict


@dataclass
class Quality:
    perplexity: float | None
    non_finite: int  # the number of positions whose logits are no distribution
    outputs: dict[str, Output]

    def report(self, findings: RunMetadata) -> None:
        findings.outputs |= self.outputs
        findings.metrics |= {"perplexity": self.perplexity, NON_FINITE.name: self.non_finite or None}
        if self.perplexity is None:
            findings.note("the model's perplexity is not finite: do not use this variant")


def text_tokens(tokenizer: Any, text: str) -> Tokens:
    tokens: Tokens = tokenizer.encode(text.strip(), add_special_tokens=False)
    if len(tokens) < _MIN_TOKENS:
        raise BadInput(f"--quality-text: it has {len(tokens)} tokens, and at least {_MIN_TOKENS} are needed")
    return tokens


def corpus_of_text(tokenizer: Any, text: str, position_limit: int | None, is_encoder_decoder: bool) -> Corpus:
    """Cuts the text into windows. An encoder reads the first half of each, and the second half is scored."""
    tokens = text_tokens(tokenizer, text)
    bos = [token for token in tokenizer.encode("a")[:1] if token == tokenizer.bos_token_id]
    size = min(_WINDOW_TOKENS, position_limit or _WINDOW_TOKENS) - len(bos)
    windows = [tokens[start : start + size] for start in range(0, len(tokens) - 1, size)]
    if is_encoder_decoder:
        texts = [ScoredText(window, math.ceil(len(window) / 2)) for window in windows]
    else:
        texts = [ScoredText(bos + window, 1) for window in windows]
    return Corpus(texts, len(tokens), fingerprint([tokens, size, is_encoder_decoder]))


def corpus_of_replies(prompts: Sequence[Tokens], replies: Sequence[Tokens]) -> Corpus:
    texts = [ScoredText(prompt + reply, len(prompt)) for prompt, reply in zip(prompts, replies, strict=True)]
    return Corpus(texts, sum(map(len, replies)), fingerprint([prompts, replies]))


def _log_random_numbers(count: int, position: int) -> torch.Tensor:
    """Returns the logarithms of numbers between 0 and 1 that are the same on every machine and in every version."""
    data = bytearray(hashlib.shake_128(b"benchtrack %d" % position).digest(4 * count))
    return ((torch.frombuffer(data, dtype=torch.int32).double() + 0.5) / 2**32 + 0.5).log().float()


def priority_sample(log_probabilities: torch.Tensor, position: int) -> Distribution:
    """Returns the small form of a distribution. Each position has its own random numbers, so errors average out."""
    missing = max(TOKENS_KEPT + 1 - len(log_probabilities), 0)
    padded = torch.nn.functional.pad(log_probabilities, (0, missing), value=-math.inf).clamp(min=LOWEST_LOG_PROBABILITY)
    priorities, tokens = (padded - _log_random_numbers(len(padded), position)).topk(TOKENS_KEPT + 1)
    kept = tokens[:-1]
    return Distribution(priorities[-1].item(), dict(zip(kept.tolist(), padded[kept].tolist(), strict=True)))


@torch.no_grad()
def score(predictions: Iterable[Prediction], positions: int, text_id: str, is_normalized: bool = False) -> Quality:
    """Scores the predictions one at a time, so that a generator need not hold more than one."""
    stride = math.ceil(positions / distributions.MAX_POSITIONS)
    losses: list[float] = []
    top1: list[int] = []
    kept: list[Distribution] = []
    non_finite = 0
    for prediction in predictions:
        top1 += prediction.logits.argmax(dim=-1).tolist()
        slices = zip(prediction.logits.split(_SLICE_ROWS), prediction.expected.split(_SLICE_ROWS), strict=True)
        for logits, expected in slices:
            log_probabilities = logits if is_normalized else logits.float().log_softmax(dim=-1)
            non_finite += int(log_probabilities.isnan().any(dim=-1).sum())
            first_kept = -len(losses) % stride
            for row in log_probabilities[first_kept::stride].cpu():
                kept.append(priority_sample(row, len(kept)))
            losses += (-log_probabilities.gather(1, expected[:, None])[:, 0]).tolist()

    outputs = {"top1": Output(list(top1), text_id)}
    if not non_finite:
        outputs["distributions"] = Output(distributions.encode(kept), text_id)
    mean_loss = sum(losses) / len(losses)
    if math.isnan(mean_loss) or mean_loss >= _MAX_LOSS:
        return Quality(None, non_finite, outputs)
    outputs["passage_losses"] = Output(passage_means(losses), text_id)
    return Quality(math.exp(mean_loss), non_finite, outputs)
