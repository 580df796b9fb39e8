"""Computes the logits of a given text in one forward pass, from which a variant's quality is scored."""

from typing import Any

import torch

from benchtrack.engines.generation import Tokens
from benchtrack.models import adapters


def logits(model: Any, tokens: Tokens, start: int, device: str, invocation_tokens: Tokens) -> Any:
    """Returns the logits that predict `tokens[start:]`. An encoder reads the tokens before `start`.

    They are counted from the end, since those of a learned prompt come first.
    """
    ids = torch.tensor([tokens], device=device)
    scored = len(tokens) - start
    if model.config.is_encoder_decoder:
        return model(input_ids=ids[:, :start], labels=ids[:, start:].contiguous()).logits[0, -scored:]
    if start == 1:
        options = _alora_options(tokens[:start], scored, invocation_tokens)
        return model(input_ids=ids, use_cache=False, **options).logits[0, -scored - 1 : -1]
    # The logits of a long prompt could outweigh the model.
    only_scored = {"logits_to_keep": scored} if model._supports_logits_to_keep() else {}
    options = _alora_options(tokens[:start], scored - 1, invocation_tokens)
    return model(input_ids=ids[:, :-1], use_cache=False, **only_scored, **options).logits[0, -scored:]


def _alora_options(prompt: Tokens, fed_after: int, invocation_tokens: Tokens) -> dict[str, Any]:
    """Activates an aLoRA where generating from the prompt does. Without an invocation, it is active throughout."""
    if not invocation_tokens:
        return {}
    start = adapters.last_invocation(prompt, invocation_tokens) or 0
    return {"alora_offsets": [len(prompt) - start + fed_after]}
