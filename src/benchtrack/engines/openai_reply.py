"""A server streams a reply in chunks of text. This module finds out when its tokens arrived, as far as that shows."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from benchtrack.engines.generation import Step
from benchtrack.spec.errors import WorkFailed

_BURST_MS = 0.2  # no server decodes 5,000 tokens a second for one request


class Chunk(NamedTuple):
    ms: float
    text: str  # this includes reasoning and tool calls; it is empty where the server has kept a token's text back
    tokens_so_far: int | None  # None unless the server tells it


class Arrivals(NamedTuple):
    """These are the steps in which a reply's tokens arrived."""

    steps: list[Step]
    is_exact: bool  # False if the tokens are shared out among the chunks by the lengths of their texts
    # These tokens were made before the first step, and count in it. None means that their number is not known.
    hidden_tokens: int | None = 0


def _as_text(function: Mapping[str, Any]) -> str:
    """Returns a piece of a tool call. The first has the function's name, and its arguments may come in several."""
    name = f"\n{function['name']} " if function.get("name") else ""
    return f"{name}{function.get('arguments') or ''}"


@dataclass
class Reply:
    chunks: list[Chunk] = field(default_factory=list)
    finished_ms: float | None = None
    text: str = ""  # this excludes the reasoning
    tool_calls: str = ""  # the name and the arguments of each, as text
    has_reasoning: bool = False
    starts_with_tool_call: bool = False
    has_ended_by_itself: bool = False  # it ended with an end-of-text token, which no chunk shows
    usage: Mapping[str, Any] = field(default_factory=dict)

    @property
    def prompt_tokens(self) -> int:
        return self.usage["prompt_tokens"]

    @property
    def completion_tokens(self) -> int:
        return self.usage["completion_tokens"]

    @property
    def cached_tokens(self) -> int | None:
        return (self.usage.get("prompt_tokens_details") or {}).get("cached_tokens")

    @property
    def _written_chunks(self) -> list[Chunk]:
        return [chunk for chunk in self.chunks if chunk.text]

    @property
    def has_output(self) -> bool:
        return bool(self._written_chunks)

    def add(self, event: Mapping[str, Any], ms: float) -> None:
        usage = event.get("usage") or {}
        self.usage = usage or self.usage
        tokens_so_far = usage.get("completion_tokens") or (event.get("timings") or {}).get("predicted_n")
        for choice in event.get("choices") or ():
            delta = choice.get("delta") or {}
            visible = choice.get("text") or delta.get("content") or ""
            reasoning = delta.get("reasoning") or delta.get("reasoning_content") or ""
            functions = [call.get("function") for call in delta.get("tool_calls") or ()]
            tool_calls = "".join(map(str, functions))
            finish_reason = choice.get("finish_reason")
            self.text += visible
            self.tool_calls += "".join(map(_as_text, filter(None, functions)))
            self.has_reasoning |= bool(reasoning)
            if tool_calls and not self.has_output:
                self.starts_with_tool_call = True
            # A chat opens with an empty chunk that has only the role, so there it takes a count to show a token.
            may_be_token = (tokens_so_far or "text" in choice) and not finish_reason
            if (text := reasoning + visible + tool_calls) or may_be_token:
                self.chunks.append(Chunk(ms, text, tokens_so_far))
            if finish_reason in ("error", "abort"):
                raise WorkFailed(f"the server ended the stream with {finish_reason!r}, after {len(self.chunks)} chunks")
            if finish_reason and self.finished_ms is None:
                self.finished_ms = ms
                self.has_ended_by_itself = finish_reason != "length"

    def _counted_arrivals(self, starts_hidden: bool) -> Arrivals | None:
        """Returns the steps by the server's running count, if every chunk with a text has one."""
        steps = []
        counted = 0
        for chunk in self.chunks:
            if chunk.tokens_so_far is None and chunk.text:
                return None
            if (more := (chunk.tokens_so_far or 0) - counted) > 0:
                steps.append(Step(chunk.ms, more))
                counted += more
        if not steps or counted > self.completion_tokens:
            return None
        return Arrivals(steps, is_exact=True, hidden_tokens=steps[0].tokens - 1 if starts_hidden else 0)

    def _single_arrivals(self, hidden_tokens: int) -> Arrivals | None:
        """Returns a step for each chunk, if there is one chunk for each token after the hidden ones."""
        shown_tokens = self.completion_tokens - hidden_tokens
        for chunks in (self._written_chunks, self.chunks):
            if chunks and shown_tokens - len(chunks) in (0, int(self.has_ended_by_itself)):
                first, *rest = chunks
                steps = [Step(first.ms, hidden_tokens + 1), *(Step(chunk.ms) for chunk in rest)]
                return Arrivals(steps, is_exact=True, hidden_tokens=hidden_tokens)
        return None

    def _estimated_arrivals(self, hidden_tokens: int) -> Arrivals:
        chunks = self._written_chunks
        shown_tokens = self.completion_tokens - hidden_tokens
        # Where most chunks are one token, a long text is a long token, and says nothing about the count.
        is_mostly_single = shown_tokens < 2 * len(chunks)
        sizes = list(itertools.accumulate(1 if is_mostly_single else len(chunk.text) for chunk in chunks))
        ends = [hidden_tokens + max(size * shown_tokens // sizes[-1], 1) for size in sizes]
        counts = [end - before for before, end in itertools.pairwise([0, *ends])]
        steps = [Step(chunk.ms, tokens) for chunk, tokens in zip(chunks, counts, strict=True) if tokens]
        return Arrivals(steps, is_exact=False, hidden_tokens=hidden_tokens)

    def _hidden_tokens(self, usually_hidden: int | None) -> int | None:
        """Returns how many tokens came before the first text, or None if that is not known."""
        reasoning_tokens = (self.usage.get("completion_tokens_details") or {}).get("reasoning_tokens")
        if self.starts_with_tool_call:  # a server may hold a tool call back until it is whole
            return None
        if reasoning_tokens and not self.has_reasoning:
            return reasoning_tokens
        return usually_hidden

    def _chunk_arrivals(self, usually_hidden: int | None) -> Arrivals | None:
        hidden = self._hidden_tokens(usually_hidden)
        if exact := self._counted_arrivals(starts_hidden=hidden != 0) or self._single_arrivals(0):
            return exact
        if not self.has_output:
            return None
        if hidden is None:
            return self._estimated_arrivals(0)._replace(hidden_tokens=None)
        hidden = min(hidden, max(self.completion_tokens - len(self._written_chunks), 0))
        return self._single_arrivals(hidden) or self._estimated_arrivals(hidden)

    def arrivals(self, usually_hidden: int | None = 0) -> Arrivals:
        """Returns the steps of a finished reply, which hold all the tokens that its usage counts.

        `usually_hidden` is how many tokens this server makes before its first text, or None if that is unknown.
        """
        assert self.finished_ms is not None
        total = self.completion_tokens
        if not total:
            raise WorkFailed("the server made no token")
        found = self._chunk_arrivals(usually_hidden)
        if found is None:
            return Arrivals([Step(self.finished_ms, total)], is_exact=True, hidden_tokens=total - 1)
        steps = found.steps
        # Tokens without a text may have followed the last chunk.
        if rest := total - sum(step.tokens for step in steps):
            steps.append(Step(self.finished_ms, rest))
        elif not found.is_exact and len(steps) > 1:
            steps[-1] = Step(self.finished_ms, steps[-1].tokens)
        return found


def without_bursts(steps: Sequence[Step]) -> list[Step]:
    """Joins the steps that arrive together, since the server or a proxy has held them back together."""
    joined = list(steps[:1])
    for before, step in itertools.pairwise(steps):
        if step.ms - before.ms < _BURST_MS:
            joined[-1] = Step(step.ms, joined[-1].tokens + step.tokens)
        else:
            joined.append(step)
    return joined
