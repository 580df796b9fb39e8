"""Rebuilds what sentence-transformers puts after an encoder: pooling, dense layers and normalization.

They are read from the checkpoint's files, so that no worker needs that library, and no stored name is imported.
"""

import json
from pathlib import Path
from typing import Any

import torch
from torch import nn

from benchtrack.models.hub import weight_files
from benchtrack.spec.errors import BadInput, one_line

# Several modes are concatenated in this order.
_MODES_BY_FLAG = {
    "pooling_mode_cls_token": "cls",
    "pooling_mode_max_tokens": "max",
    "pooling_mode_mean_tokens": "mean",
    "pooling_mode_mean_sqrt_len_tokens": "mean_sqrt_len_tokens",
    "pooling_mode_weightedmean_tokens": "weightedmean",
    "pooling_mode_lasttoken": "lasttoken",
}


def _pool(mode: str, tokens: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
    """Returns one vector a text. `mask` is 1 for a real token and 0 for padding, which may be on either side."""
    if mode == "max":
        return tokens.masked_fill(mask[..., None] == 0, -torch.inf).amax(dim=1)
    if mode in ("cls", "lasttoken"):
        positions = (mask if mode == "cls" else mask.cumsum(dim=1)).argmax(dim=1)
        return tokens[torch.arange(len(tokens), device=tokens.device), positions]
    token_weights = (mask * mask.cumsum(dim=1) if mode == "weightedmean" else mask).float()
    totals = token_weights.sum(dim=1, keepdim=True)
    divisors = totals.sqrt() if mode == "mean_sqrt_len_tokens" else totals
    return ((tokens * token_weights[..., None]).sum(dim=1) / divisors).to(tokens.dtype)


class Normalize(nn.Module):
    def forward(self, embeddings: torch.Tensor) -> torch.Tensor:
        return nn.functional.normalize(embeddings, dim=-1)


class Pooling(nn.Module):
    def __init__(self, modes: list[str], layers: list[nn.Module]) -> None:
        super().__init__()
        self.modes = modes
        self.layers = nn.Sequential(*layers)

    def forward(self, tokens: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return self.layers(torch.cat([_pool(mode, tokens, mask) for mode in self.modes], dim=-1))


def _read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _modes(config: dict[str, Any]) -> list[str]:
    modes = config.get("pooling_mode") or [mode for flag, mode in _MODES_BY_FLAG.items() if config.get(flag)] or "mean"
    modes = [modes] if isinstance(modes, str) else modes
    if unknown := set(modes) - set(_MODES_BY_FLAG.values()):
        raise ValueError(f"the pooling {unknown.pop()!r} is not known")
    return modes


def _dense(folder: Path, with_weights: bool) -> nn.Module:
    from transformers.modeling_utils import load_state_dict

    config = _read_json(folder / "config.json")
    if config.get("use_residual"):
        raise ValueError("a dense layer with a residual is not known")
    linear = nn.Linear(config["in_features"], config["out_features"], config.get("bias", True))
    if with_weights:
        stored = load_state_dict(str(weight_files(str(folder))[0]))
        linear.load_state_dict({name.removeprefix("linear."): tensor for name, tensor in stored.items()})
    return nn.Sequential(linear, getattr(nn, config.get("activation_function", "Tanh").rpartition(".")[2])())


def read_pooling(folder: str, with_weights: bool) -> Pooling | None:
    """Returns None for a checkpoint that has no pooling."""
    if not (listing := Path(folder, "modules.json")).exists():
        return None
    modes: list[str] = []
    layers: list[nn.Module] = []
    try:
        for module in _read_json(listing):
            kind = module["type"].rpartition(".")[2]
            subfolder = Path(folder, module["path"])
            if kind == "Pooling":
                modes = _modes(_read_json(subfolder / "config.json"))
            elif kind in ("Dense", "Normalize") and modes:
                layers.append(_dense(subfolder, with_weights) if kind == "Dense" else Normalize())
            elif kind not in ("Transformer", "Dropout"):
                raise ValueError(f"its module {kind} is not known here; measure it with the custom workload")
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise BadInput(f"--model: cannot follow its sentence-transformers modules: {one_line(error, 200)}") from None
    return Pooling(modes, layers) if modes else None


def text_settings(folder: str) -> dict[str, Any]:
    """Returns sentence-transformers' settings, such as `max_seq_length` and `do_lower_case`."""
    path = Path(folder, "sentence_bert_config.json")
    return _read_json(path) if path.exists() else {}
