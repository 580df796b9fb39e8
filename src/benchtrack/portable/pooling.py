"""Rebuilds the modules that sentence-transformers puts after a model: pooling, dense layers and normalization."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import nn

from .sentence_config import SavedModule, SentenceConfig, not_known

WEIGHTS_FILE = "model.safetensors"
_OLD_WEIGHTS_FILE = "pytorch_model.bin"

# Several modes are concatenated in this order.
_MODES_BY_FLAG = {
    "pooling_mode_cls_token": "cls",
    "pooling_mode_max_tokens": "max",
    "pooling_mode_mean_tokens": "mean",
    "pooling_mode_mean_sqrt_len_tokens": "mean_sqrt_len_tokens",
    "pooling_mode_weightedmean_tokens": "weightedmean",
    "pooling_mode_lasttoken": "lasttoken",
}


class Step(nn.Module):
    """A step is one saved module. Its weights have the names under which they were saved.

    `forward` gets the output of the step before it, and a mask that is 1 for a real token and 0 for padding.
    """

    def __init__(self, config: Mapping[str, Any]) -> None:
        super().__init__()


class TokenPooling(Step):
    """Makes one vector of a text's tokens. Padding may be on either side."""

    prompt_tokens = 0  # the length of the prompt at the start of each text

    def __init__(self, config: Mapping[str, Any]) -> None:
        super().__init__(config)
        flagged = [mode for flag, mode in _MODES_BY_FLAG.items() if config.get(flag)]
        modes = config.get("pooling_mode") or flagged or "mean"
        self._modes = [modes] if isinstance(modes, str) else modes
        self._includes_prompt = config.get("include_prompt", True)
        if unknown := set(self._modes) - set(_MODES_BY_FLAG.values()):
            raise not_known(f"the pooling {unknown.pop()!r}")

    def forward(self, tokens: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        pooled = mask
        if self.prompt_tokens and not self._includes_prompt:
            pooled = mask * (mask.cumsum(dim=1) > self.prompt_tokens)
        return torch.cat([self._pool(mode, tokens, pooled, mask) for mode in self._modes], dim=-1)

    @staticmethod
    def _pool(mode: str, tokens: torch.Tensor, pooled: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        """Returns one vector for each text. `pooled` marks the tokens that count, and `mask` all real ones."""
        if mode == "max":
            return tokens.masked_fill(pooled[..., None] == 0, -torch.inf).amax(dim=1)
        if mode in ("cls", "lasttoken"):
            positions = (pooled if mode == "cls" else pooled.cumsum(dim=1)).argmax(dim=1)
            return tokens[torch.arange(tokens.shape[0], device=tokens.device), positions]
        token_weights = (pooled * mask.cumsum(dim=1) if mode == "weightedmean" else pooled).float()
        totals = token_weights.sum(dim=1, keepdim=True).clamp(min=1)
        divisors = totals.sqrt() if mode == "mean_sqrt_len_tokens" else totals
        return ((tokens * token_weights[..., None]).sum(dim=1) / divisors).to(tokens.dtype)


class SpladePooling(Step):
    """Makes one weight for each word of the vocabulary, from a masked language model's logits."""

    def __init__(self, config: Mapping[str, Any]) -> None:
        super().__init__(config)
        self._takes_maximum = config.get("pooling_strategy", "max") == "max"
        self._saturates_twice = config.get("activation_function") == "log1p_relu"

    def forward(self, logits: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        weights = (logits * mask[..., None].to(logits.dtype)).relu_().log1p_()
        if self._saturates_twice:
            weights = weights.log1p_()
        return weights.amax(dim=1) if self._takes_maximum else weights.sum(dim=1)


class LogitScore(Step):
    """Scores a pair by a language model's logit for its next token, such as "yes" against "no"."""

    def __init__(self, config: Mapping[str, Any]) -> None:
        super().__init__(config)
        self._true_token = config["true_token_id"]
        self._false_token = config.get("false_token_id")

    def forward(self, logits: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        score = logits[:, -1, self._true_token, None]
        return score if self._false_token is None else score - logits[:, -1, self._false_token, None]


class Dense(Step):
    def __init__(self, config: Mapping[str, Any]) -> None:
        super().__init__(config)
        widths = config["in_features"], config["out_features"]
        self.linear = nn.Linear(*widths, bias=config.get("bias", True))
        activation = config.get("activation_function", "torch.nn.Tanh")
        if not activation.startswith("torch."):
            raise not_known(f"the activation {activation}")
        self.activation_function = getattr(nn, activation.rpartition(".")[2])()
        self.residual: nn.Module | None = None
        if config.get("use_residual"):
            self.residual = nn.Identity() if widths[0] == widths[1] else nn.Linear(*widths, bias=False)

    def forward(self, values: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        output = self.activation_function(self.linear(values))
        return output if self.residual is None else output + self.residual(values)


class LayerNorm(Step):
    def __init__(self, config: Mapping[str, Any]) -> None:
        super().__init__(config)
        self.norm = nn.LayerNorm(config["dimension"])

    def forward(self, values: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return self.norm(values)


class Normalize(Step):
    def forward(self, values: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return nn.functional.normalize(values, dim=-1)


_STEPS: dict[str, type[Step]] = {
    "Pooling": TokenPooling,
    "SpladePooling": SpladePooling,
    "LogitScore": LogitScore,
    "Dense": Dense,
    "LayerNorm": LayerNorm,
    "Normalize": Normalize,
}
_STEPS_THAT_POOL = (TokenPooling, SpladePooling, LogitScore)


def read_weights(saved: SavedModule) -> dict[str, torch.Tensor]:
    """Returns a module's weights, which are none if it has no such file."""
    from transformers.modeling_utils import load_state_dict

    files = (saved.folder / name for name in (WEIGHTS_FILE, _OLD_WEIGHTS_FILE))
    return next((load_state_dict(str(file)) for file in files if file.exists()), {})


def _make_step(saved: SavedModule, with_weights: bool) -> Step:
    if saved.kind not in _STEPS:
        raise not_known(f"its module {saved.kind}")
    if saved.kind != "Normalize" and not saved.config:
        raise ValueError(f"{saved.folder / 'config.json'} is missing")
    step = _STEPS[saved.kind](saved.config)
    if with_weights and step.state_dict():
        step.load_state_dict(read_weights(saved))
    return step


class Pooling(nn.Module):
    """Runs all saved modules in their order, and cuts the embedding to the saved width."""

    def __init__(self, config: SentenceConfig, with_weights: bool, prompt_tokens: int = 0) -> None:
        super().__init__()
        self._width = config.truncate_dim
        saved = [module for module in config.modules if module.kind != "Dropout"]
        self.steps = nn.ModuleList(_make_step(module, with_weights) for module in saved)
        for step in self.steps:
            if isinstance(step, TokenPooling):
                step.prompt_tokens = prompt_tokens

    @property
    def pools_tokens(self) -> bool:
        return any(isinstance(step, _STEPS_THAT_POOL) for step in self.steps)

    def forward(self, values: torch.Tensor, mask: torch.Tensor | None) -> torch.Tensor:
        if values.ndim == 4:  # each pixel of a convolutional network is a token
            values = values.flatten(2).transpose(1, 2)
        if mask is None or (values.ndim == 3 and mask.shape[1] != values.shape[1]):
            mask = torch.ones(values.shape[:2], dtype=torch.long, device=values.device)
        for step in self.steps:
            values = step(values, mask)
        return values[..., : self._width] if self._width else values
