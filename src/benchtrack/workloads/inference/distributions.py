"""A run keeps its next-token distributions in a small form, from which the KL divergence of two runs follows.

Whole distributions would take 100 kB a position. Each side keeps a priority sample instead: the tokens with the
highest probability over a random number, which is the same for all models. Likely tokens are then always kept, and
the sides mostly keep the same unlikely ones. Weighting those by their chance of being kept gives an unbiased sum.
"""

import base64
import functools
import math
import struct
from collections.abc import Iterator, Sequence
from typing import NamedTuple

TOKENS_KEPT = 64
MAX_POSITIONS = 1024
LOWEST_LOG_PROBABILITY = -80.0

_FORMAT = struct.Struct(f"<f{TOKENS_KEPT}i{TOKENS_KEPT}f")


class Distribution(NamedTuple):
    """All values are logarithms. A token is kept with the chance probability / threshold, or surely if that is 1."""

    threshold: float
    probabilities: dict[int, float]


def encode(distributions: Sequence[Distribution]) -> str:
    packed = (_FORMAT.pack(threshold, *kept, *kept.values()) for threshold, kept in distributions)
    return base64.b64encode(b"".join(packed)).decode()


def _decode(text: str) -> Iterator[Distribution]:
    for threshold, *fields in _FORMAT.iter_unpack(base64.b64decode(text, validate=True)):
        yield Distribution(threshold, dict(zip(fields[:TOKENS_KEPT], fields[TOKENS_KEPT:], strict=True)))


def _term(old: float, new: float) -> float:
    """Returns p log(p/q) - p + q, from the logarithms. These add up to the divergence, and none is negative."""
    return math.exp(old) * (old - new + math.expm1(new - old))


def _sure_part(old: Distribution, new: Distribution, token: int) -> float:
    """Returns the least that the term of a token can be if only one side finds it likely. It needs no lucky sample."""
    p = old.probabilities.get(token, -math.inf)
    q = new.probabilities.get(token, -math.inf)
    if p >= old.threshold and q < new.threshold < p:
        return _term(p, new.threshold)
    if q >= new.threshold and p < old.threshold < q:
        return _term(old.threshold, q)
    return 0.0


def divergence(old: Distribution, new: Distribution) -> float:
    total = 0.0
    for token in old.probabilities.keys() | new.probabilities.keys():
        sure = _sure_part(old, new, token)
        total += sure
        if token in old.probabilities and token in new.probabilities:
            p = old.probabilities[token]
            q = new.probabilities[token]
            total += (_term(p, q) - sure) / math.exp(min(0, p - old.threshold, q - new.threshold))
    return total


@functools.lru_cache(maxsize=32)
def divergences(baseline: str, candidate: str) -> Sequence[float]:
    """Returns the divergence at each position in nats, or nothing if a stored text is damaged."""
    try:
        found = [divergence(old, new) for old, new in zip(_decode(baseline), _decode(candidate), strict=True)]
    except (ValueError, ArithmeticError, struct.error):
        return ()
    return found if all(map(math.isfinite, found)) else ()
