"""Lists what a pass of llama.cpp reads and multiplies, from the header of its GGUF file."""

import math
import re
from collections.abc import Mapping
from typing import Any

from benchtrack.engines.decoder_work import AttentionLayer, Decoder, Weight
from benchtrack.engines.gguf_header import GgufHeader, GgufTensor
from benchtrack.spec.errors import Unsupported
from benchtrack.text.numerals import some_of

_EMBEDDING = "token_embd.weight"
_HEAD = "output.weight"
_POSITION_TABLE = "position_embd.weight"
# Any other matrix may be used in a way that needs a formula of its own, as in state space models and latent attention.
_KNOWN_MATRIX = re.compile(
    r"blk\.\d+\.(attn_(q|k|v|qkv|output|[qk]_norm)|ffn_(gate_inp|gate|up|down|gate_up)(_exps|_shexp)?)\.(weight|bias)"
)
# These are the bytes of one value in the KV cache. A quantized type has blocks of 32 values.
_CACHE_TYPE_BYTES = {
    "f32": 4,
    "f16": 2,
    "bf16": 2,
    "q8_0": 34 / 32,
    "q5_1": 24 / 32,
    "q5_0": 22 / 32,
    "q4_1": 20 / 32,
    "q4_0": 18 / 32,
    "iq4_nl": 18 / 32,
}
# In these architectures the last of every so many layers sees all positions. llama.cpp has that in its code.
_WINDOW_PERIODS = {"gemma2": 2, "gemma3": 6, "gpt-oss": 2}


def _hyperparameter(header: GgufHeader, name: str) -> Any:
    return header.metadata.get(f"{header.metadata['general.architecture']}.{name}")


def layer_count(header: GgufHeader) -> int:
    return _hyperparameter(header, "block_count")


def _weight(header: GgufHeader, tensor: GgufTensor, product_dtypes: Mapping[str | None, str]) -> Weight:
    chosen_share = 1
    if "_exps." in tensor.name:
        chosen_share = _hyperparameter(header, "expert_used_count") / _hyperparameter(header, "expert_count")
    if len(tensor.shape) < 2 or tensor.name.endswith((".bias", "_norm.weight")):
        return Weight(tensor.stored_bytes, chosen_share=chosen_share)
    # llama.cpp drops the rows that give no logits after the last layer's attention.
    is_for_last_token = tensor.name.startswith((_EMBEDDING, _HEAD, f"blk.{layer_count(header) - 1}.ffn_"))
    dtype = product_dtypes[tensor.float_dtype]
    return Weight(tensor.stored_bytes, math.prod(tensor.shape), dtype, chosen_share, is_for_last_token)


def _weights(header: GgufHeader, product_dtypes: Mapping[str | None, str]) -> list[Weight]:
    is_tied = all(tensor.name != _HEAD for tensor in header.tensors)
    tables = (_POSITION_TABLE,) if is_tied else (_POSITION_TABLE, _EMBEDDING)
    read = [tensor for tensor in header.tensors if tensor.name not in tables]
    matrices = [tensor.name for tensor in read if len(tensor.shape) > 1 and tensor.name not in (_EMBEDDING, _HEAD)]
    if unknown := {re.sub(r"^blk\.\d+\.", "", name) for name in matrices if not _KNOWN_MATRIX.fullmatch(name)}:
        raise Unsupported(f"there is no formula for {some_of(sorted(unknown))}")
    return [_weight(header, tensor, product_dtypes) for tensor in read]


def _windows(header: GgufHeader, longest: int) -> list[int | None]:
    """Returns each layer's sliding window, for sequences of at most `longest` tokens."""
    layers = layer_count(header)
    window = _hyperparameter(header, "attention.sliding_window")
    if not window or longest <= window:
        return [None] * layers
    pattern = _hyperparameter(header, "attention.sliding_window_pattern")
    if isinstance(pattern, list) and len(pattern) == layers:
        return [window if slides else None for slides in pattern]
    period = _WINDOW_PERIODS.get(header.metadata["general.architecture"])
    if period is None or pattern not in (None, period):
        raise Unsupported(f"the file does not say which layers keep to its sliding window of {window} tokens")
    return [window if (layer + 1) % period else None for layer in range(layers)]


def _attention(header: GgufHeader, cache_types: tuple[str, str], longest: int) -> list[AttentionLayer]:
    if unknown := set(cache_types) - set(_CACHE_TYPE_BYTES):
        raise Unsupported(f"the size of a KV cache in {some_of(sorted(unknown))} is not known")
    key_bytes, value_bytes = (_CACHE_TYPE_BYTES[name] for name in cache_types)

    def of_layer(name: str, layer: int) -> Any:
        found = _hyperparameter(header, name)
        return found[layer] if isinstance(found, list) else found

    layers = []
    for layer, window in enumerate(_windows(header, longest)):
        heads = of_layer("attention.head_count", layer)
        cached_heads = of_layer("attention.head_count_kv", layer)
        if cached_heads is None:
            cached_heads = heads
        if not cached_heads:  # a pruned model has layers without attention
            continue
        usual_size = _hyperparameter(header, "embedding_length") // heads
        key_size = of_layer("attention.key_length", layer) or usual_size
        value_size = of_layer("attention.value_length", layer) or usual_size
        cache_bytes = cached_heads * (key_size * key_bytes + value_size * value_bytes)
        layers.append(AttentionLayer(heads * (key_size + value_size), cache_bytes, window))
    return layers


def describe_gguf(
    header: GgufHeader, product_dtypes: Mapping[str | None, str], cache_types: tuple[str, str], longest: int
) -> Decoder:
    """Returns the decoder, or raises Unsupported if only a part of its work could be counted.

    `product_dtypes` has the dtype that a product computes in, for each `GgufTensor.float_dtype`.
    `cache_types` are llama.cpp's names for the types of the cached keys and values.
    """
    if any(key.endswith(("_length_swa", ".shared_kv_layers", ".nextn_predict_layers")) for key in header.metadata):
        raise Unsupported(f"there is no formula for the layers of {header.metadata['general.architecture']}")
    return Decoder(_weights(header, product_dtypes), _attention(header, cache_types, longest))
