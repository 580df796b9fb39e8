"""These are the limits of a load on a server, and its records. Times are in milliseconds from the load's start."""

from dataclasses import dataclass
from typing import Literal

# A request is "refused" if the server said that it is busy, and "cut" if the client gave up on it.
Outcome = Literal["ok", "failed", "refused", "cut"]
Stop = Literal["errors", "in_flight", "asked"]


@dataclass(frozen=True)
class Limits:
    """These bound what a server is sent."""

    in_flight: int = 256
    requests: int = 100_000
    drain_s: float = 30.0  # once the sending has ended, the requests in flight get this long
    errors: int = 10  # the sending ends once this many of the last twice as many requests were not ok


@dataclass(frozen=True)
class RequestRecord:
    """This is what became of one request. Only one that is ok has the times and counts of its tokens."""

    due_ms: float
    sent_ms: float | None  # None if it never went out
    ended_ms: float
    outcome: Outcome
    first_ms: float | None = None
    last_ms: float | None = None
    prompt_tokens: int = 0
    new_tokens: int = 0
    cached_tokens: int | None = None
    decoded_tokens: int = 0  # the tokens that are known to have come after `first_ms`
    error: str | None = None

    @property
    def ttft_ms(self) -> float | None:
        """Counts from when the request was due, so that no wait before it was sent is hidden."""
        return None if self.first_ms is None else self.first_ms - self.due_ms

    @property
    def tpot_ms(self) -> float | None:
        """Is None for a reply that came at once, or that does not show which of its tokens came when."""
        if self.first_ms is None or self.last_ms is None or not self.decoded_tokens:
            return None
        return (self.last_ms - self.first_ms) / self.decoded_tokens

    @property
    def total_ms(self) -> float | None:
        return None if self.last_ms is None else self.last_ms - self.due_ms


@dataclass(frozen=True)
class Load:
    """This is what one load has shown."""

    requests: list[RequestRecord]  # those that came due before the sending ended, in that order
    duration_ms: float  # this includes the draining
    stop: Stop | None  # why the sending ended early; "errors" also if they came after the last request went out
    most_in_flight: int
    # How long each request that was due and connected waited for the client.
    send_lags_ms: list[float]
    # How late the event loop was at regular times. A chunk that arrived then lay unread for at most so long.
    read_lags_ms: list[float]
