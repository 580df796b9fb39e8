"""An engine gets a `Batch` of prompts, and gives back a `Generation` with the time of each token."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from benchtrack.spec.errors import WorkFailed

if TYPE_CHECKING:
    from benchtrack.models.loading import ModelFolder

Tokens = list[int]


@dataclass
class Batch:
    """These prompts are generated together. A case has one batch, or as many as the user's prompts fill."""

    # Each is a list of token ids. For a server it is a filler text or a `ChatPrompt`, and for a multimodal model it
    # may be an `ImagePrompt` or a window of audio.
    prompts: Sequence[Any]
    index: int = 0  # its position in the case
    size: int = 0  # in any unit that grows with the work, to find the case's largest batch
    inputs: Any = None  # what the engine has made of the prompts off the clock, such as tensors on the device


@dataclass(frozen=True)
class ChatPrompt:
    messages: list[dict[str, Any]]
    tools: Any = None

    def as_input(self) -> dict[str, Any]:
        """Returns the chat as an exported model takes it."""
        return {"messages": self.messages} | ({"tools": self.tools} if self.tools else {})


@dataclass(frozen=True)
class ImagePrompt:
    image: Any  # a PIL image
    question: str


@dataclass(frozen=True)
class WrittenReply:
    """This is a reply that was allowed to end by itself."""

    text: str
    is_cut: bool  # it reached its limit of tokens first


class Step(NamedTuple):
    """A step is the arrival of one or more new tokens of a sequence."""

    ms: float  # the time since the start of the generation
    tokens: int = 1


class Prefill(NamedTuple):
    """The prefill computes a batch's prompts, up to the first token of each."""

    ms: float | None  # None if a server neither shows the prefill, nor can make only one token
    tokens: int | None  # the computed tokens, without those from a cache; None if a server does not tell


@dataclass
class Generation:
    """This is the outcome of one batch. Its lists have an entry for each sequence."""

    steps: Sequence[Sequence[Step]]
    prompt_tokens: Sequence[int]  # without padding
    tokens: Sequence[Tokens] = ()  # the new tokens; a server does not tell them
    in_lockstep: bool = False  # all sequences share their steps
    has_token_times: bool = True  # False where the tokens of each step are estimated
    # Only a server's client sets these.
    is_buffered: bool = False  # the steps were held back, and came in bursts
    hides_start: bool = False  # tokens that were not sent, such as reasoning, came before a first step
    has_token_counts: bool = True  # False if the number of those hidden tokens is not known
    server_prefill: Prefill | None = None  # a server's prefill is timed by itself where the first steps do not show it

    @property
    def prefill(self) -> Prefill:
        return self.server_prefill or Prefill(self.first_ms, sum(self.prompt_tokens))

    @property
    def is_concurrent(self) -> bool:
        """Tells whether every sequence had its first step before any had ended."""
        return self.first_ms <= min(steps[-1].ms for steps in self.steps)

    @property
    def ttft_ms(self) -> float | None:
        """Returns the time at which every sequence has its first token, or None if that cannot be told."""
        if not self.hides_start:
            return self.first_ms
        return self.prefill.ms if self.is_concurrent else None

    @property
    def first_ms(self) -> float:
        """Returns the time at which every sequence has had its first step."""
        return max(steps[0].ms for steps in self.steps)

    @property
    def last_ms(self) -> float:
        return max(steps[-1].ms for steps in self.steps)

    @property
    def new_tokens(self) -> int:
        """Counts the new tokens in all sequences together."""
        return sum(step.tokens for steps in self.steps for step in steps)

    @property
    def decoded_tokens(self) -> int:
        """Counts the tokens after `first_ms`. A server that takes one request at a time made the others before."""
        first_ms = self.first_ms
        return sum(step.tokens for steps in self.steps for step in steps[1:] if step.ms >= first_ms)

    def token_latencies_ms(self) -> list[float]:
        """Returns the latency of each token after the first step. The tokens of one step share its time."""
        latencies = []
        for steps in self.steps[:1] if self.in_lockstep else self.steps:
            for before, step in itertools.pairwise(steps):
                latencies += [(step.ms - before.ms) / step.tokens] * step.tokens
        return latencies


def check_token_count(maker: str, asked: int, tokens: Sequence[int], steps: Sequence[Step]) -> None:
    """Raises unless a sequence has as many new tokens as were asked for, and all of them were timed."""
    timed = sum(step.tokens for step in steps)
    if len(tokens) != asked or timed != asked:
        raise WorkFailed(f"asked for {asked} tokens, and the {maker} made {len(tokens)}, of which {timed} were timed")


def longest_prompt(folder: "ModelFolder", new_tokens: int) -> int | None:
    """Returns the length of the longest prompt that the model's positions allow, or None if they have no limit."""
    limit = folder.position_limit
    if not limit:
        return None
    if folder.config.is_encoder_decoder:
        return limit if new_tokens <= limit else 0
    return limit - new_tokens + 1  # the last token is chosen, but never fed back


def why_too_long(folder: "ModelFolder", prompt_tokens: int, new_tokens: int) -> str | None:
    longest = longest_prompt(folder, new_tokens)
    if longest is None or prompt_tokens <= longest:
        return None
    limit = folder.position_limit
    return f"{prompt_tokens} prompt and {new_tokens} new tokens are beyond the model's limit of {limit} positions"


def as_tokens(configured: int | Tokens | None) -> Tokens:
    """Returns the tokens of a config's field that holds one, several or none."""
    return [configured] if isinstance(configured, int) else configured or []
