"""Gives the sizes of the decoder presets, as arguments of transformers' LlamaConfig."""

from typing import Any


def _preset(width: int, layers: int, heads: int) -> dict[str, Any]:
    return {
        "hidden_size": width,
        "intermediate_size": 4 * width,
        "num_hidden_layers": layers,
        "num_attention_heads": heads,
        "num_key_value_heads": heads // 2,
        "vocab_size": 50_257,
        "tie_word_embeddings": False,
        "max_position_embeddings": 2**20,
    }


PRESETS = {"tiny": _preset(256, 4, 4), "small": _preset(768, 12, 12), "medium": _preset(1024, 24, 16)}
