"""Perplexity and top-1 predictions on a fixed text."""

import math
from typing import Any

import torch

from benchtrack.results.result import Output
from benchtrack.spec.errors import BadInput
from benchtrack.spec.identity import fingerprint

_WINDOW = 512
_FEWEST_TOKENS = 4


def text_tokens(tokenizer: Any, text: str) -> list[int]:
    tokens: list[int] = tokenizer.encode(text.strip(), add_special_tokens=False)
    if len(tokens) < _FEWEST_TOKENS:
        raise BadInput(f"--quality-text: it has {len(tokens)} tokens, and at least {_FEWEST_TOKENS} are needed")
    return tokens


def _predict(model: Any, window: list[int], bos: list[int]) -> tuple[torch.Tensor, torch.Tensor]:
    """Logits, and the tokens that they should foresee. An encoder reads the first half of the window."""
    if model.config.is_encoder_decoder:
        source, labels = torch.tensor([window], device=model.device).chunk(2, dim=1)
        return model(input_ids=source, labels=labels.contiguous()).logits[0], labels[0]
    ids = torch.tensor([bos + window], device=model.device)
    return model(input_ids=ids, use_cache=False).logits[0, :-1], ids[0, 1:]


@torch.no_grad()
def measure_quality(model: Any, tokenizer: Any, text: str, position_limit: int | None) -> tuple[float, Output]:
    tokens = text_tokens(tokenizer, text)
    bos = [token for token in tokenizer.encode("a")[:1] if token == tokenizer.bos_token_id]
    size = min(_WINDOW, position_limit or _WINDOW) - len(bos)
    loss, top1 = 0.0, []
    for start in range(0, len(tokens) - 1, size):
        logits, expected = _predict(model, tokens[start : start + size], bos)
        # In slices, since float32 logits for a whole window can outweigh a small model.
        for some_logits, some_expected in zip(logits.split(32), expected.split(32), strict=True):
            loss += torch.nn.functional.cross_entropy(some_logits.float(), some_expected, reduction="sum").item()
        top1 += logits.argmax(dim=-1).tolist()
    mean_loss = loss / len(top1)
    perplexity = math.exp(mean_loss) if mean_loss < 600 else math.inf
    # By the token ids, so that another tokenizer counts as another text.
    return perplexity, Output(top1, fingerprint([tokens, size, model.config.is_encoder_decoder]))
