"""Writes the twin of a GGUF model: a Llama with its vocabulary and its number of layers, and next to no weights.

llama-server does not tell the time of its kernels. What the twin takes is all the rest: the request, building and
dispatching the graph, sampling, and streaming each token.
"""

import math
import struct
from pathlib import Path

from benchtrack.engines.gguf_header import ALIGNMENT, FLOAT32_VALUE, MAGIC, STRING_VALUE, UINT32_VALUE, GgufHeader
from benchtrack.engines.gguf_work import layer_count

_VERSION = 3
_WIDTH = 8  # a row of float32 then fills one unit of the alignment, so no tensor needs padding
_FLOAT32_TENSOR = 0
_NORMS = ("attn_norm", "ffn_norm")
_MATRICES = ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down")
_WEIGHT_SCALE = 2  # a few tokens then have most of the probability, which decides what sampling costs


def _string(text: str) -> bytes:
    return struct.pack("<Q", len(text.encode())) + text.encode()


def _metadata(layers: int, positions: int) -> list[bytes]:
    sizes = {
        "block_count": layers,
        "context_length": positions,
        "embedding_length": _WIDTH,
        "feed_forward_length": _WIDTH,
        "attention.head_count": 1,
    }
    return [
        _string("general.architecture") + struct.pack("<I", STRING_VALUE) + _string("llama"),
        _string("llama.attention.layer_norm_rms_epsilon") + struct.pack("<If", FLOAT32_VALUE, 1e-5),
        *(_string(f"llama.{name}") + struct.pack("<II", UINT32_VALUE, size) for name, size in sizes.items()),
    ]


def write_twin(header: GgufHeader, vocab_size: int, positions: int, path: Path) -> None:
    import numpy as np

    layers = layer_count(header)
    shapes: dict[str, tuple[int, ...]] = {"token_embd": (_WIDTH, vocab_size), "output_norm": (_WIDTH,)}
    for layer in range(layers):
        shapes |= {f"blk.{layer}.{name}": (_WIDTH,) for name in _NORMS}
        shapes |= {f"blk.{layer}.{name}": (_WIDTH, _WIDTH) for name in _MATRICES}
    entries = [*_metadata(layers, positions), *header.tokenizer_entries]
    parts = [MAGIC, struct.pack("<IQQ", _VERSION, len(shapes), len(entries)), *entries]
    values = 0
    for name, shape in shapes.items():
        layout = struct.pack(f"<I{len(shape)}QIQ", len(shape), *shape, _FLOAT32_TENSOR, 4 * values)
        parts.append(_string(f"{name}.weight") + layout)
        values += math.prod(shape)
    parts.append(bytes(-sum(map(len, parts)) % ALIGNMENT))
    parts.append(np.random.default_rng(0).normal(scale=_WEIGHT_SCALE, size=values).astype("<f4").tobytes())
    path.write_bytes(b"".join(parts))
