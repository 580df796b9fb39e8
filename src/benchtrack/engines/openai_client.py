"""This module talks to a server with OpenAI's interface, and turns its streamed chunks into timed steps."""

import ipaddress
import itertools
import os
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from benchtrack.engines.generation import Step
from benchtrack.engines.http import Refused, Request
from benchtrack.spec import secrets
from benchtrack.spec.errors import WorkFailed
from benchtrack.text.numerals import some_of

COMPLETIONS = "/completions"
CHAT = "/chat/completions"
_DEFAULT_KEY_VARIABLE = "OPENAI_API_KEY"
_OPENAI_URLS = ("https://api.openai.com", "https://eu.api.openai.com", "https://us.api.openai.com")
_SHORTEST_REAL_KEY = 8  # a shorter one, such as `test`, is a placeholder
_BURST_MS = 0.2  # no server decodes 5,000 tokens a second for one request

# HTTP statuses:
_BAD_REQUEST = (400, 422)
_NO_SUCH_PATH = (404, 405, 501)
_NOT_ALLOWED = (401, 403)

# These fields are beyond OpenAI's interface. A server refuses or ignores those of the others.
_EXTRA_FIELDS: dict[str, Any] = {
    "ignore_eos": True,  # vLLM, SGLang, llama-server
    "cache_prompt": False,  # llama-server
    "timings_per_token": True,  # llama-server
    "stream_options": {"include_usage": True, "continuous_usage_stats": True},  # vLLM, SGLang
}
_NO_END_OF_TEXT = {"generation_config": '{"eos_token_id": -1}'}  # transformers serve


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def key_variable_for(url: str, chosen: str | None) -> str | None:
    """Returns the variable whose key this server gets. OPENAI_API_KEY goes only where it is known to belong."""
    if chosen:
        return chosen
    server = urlsplit(url)
    if _is_loopback(server.hostname or ""):
        return _DEFAULT_KEY_VARIABLE
    for home in map(urlsplit, (*_OPENAI_URLS, os.environ.get("OPENAI_BASE_URL", "").strip())):
        if server.hostname == home.hostname and server.scheme in ("https", home.scheme):
            return _DEFAULT_KEY_VARIABLE
    return None


def without_keys(text: str) -> str:
    """Masks the key in a reply or a model's name."""
    return secrets.without_secrets(text, [key for key in secrets.known if len(key) >= _SHORTEST_REAL_KEY])


class Chunk(NamedTuple):
    ms: float
    text: str  # with its reasoning
    tokens_so_far: int | None  # where the server says so


class Arrivals(NamedTuple):
    """These are the steps in which a reply's tokens arrived."""

    steps: list[Step]
    is_exact: bool  # False if the tokens are shared out among the chunks by the lengths of their texts


@dataclass
class Reply:
    chunks: list[Chunk] = field(default_factory=list)  # those with output
    finished_ms: float | None = None
    text: str = ""  # without its reasoning
    has_reasoning: bool = False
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
    def hidden_tokens(self) -> int:
        """The number of reasoning tokens that the server has counted, but not sent."""
        if self.has_reasoning:
            return 0
        return (self.usage.get("completion_tokens_details") or {}).get("reasoning_tokens") or 0

    def add(self, event: Mapping[str, Any], ms: float) -> None:
        usage = event.get("usage") or {}
        self.usage = usage or self.usage
        tokens_so_far = usage.get("completion_tokens") or (event.get("timings") or {}).get("predicted_n")
        for choice in event.get("choices") or ():
            delta = choice.get("delta") or {}
            visible = choice.get("text") or delta.get("content") or ""
            reasoning = delta.get("reasoning") or delta.get("reasoning_content") or ""
            tool_calls = "".join(str(call.get("function")) for call in delta.get("tool_calls") or ())
            self.text += visible
            self.has_reasoning |= bool(reasoning)
            if text := reasoning + visible + tool_calls:
                self.chunks.append(Chunk(ms, text, tokens_so_far))
            finish_reason = choice.get("finish_reason")
            if finish_reason in ("error", "abort"):
                raise WorkFailed(f"the server ended the stream with {finish_reason!r}, after {len(self.chunks)} chunks")
            if finish_reason and self.finished_ms is None:
                self.finished_ms = ms

    def _chunk_arrivals(self) -> Arrivals:
        """Returns a step for each chunk that has a token."""
        total = self.completion_tokens
        count = len(self.chunks)
        ends = [chunk.tokens_so_far or 0 for chunk in self.chunks]
        is_exact = all(before < end for before, end in itertools.pairwise([0, *ends])) and ends[-1] <= total
        if not is_exact:
            # Reasoning that is not sent comes before the first text.
            hidden = min(self.hidden_tokens, max(total - count, 0))
            is_exact = total - hidden == count  # each chunk is one token
            sizes = [1 if is_exact else len(chunk.text) for chunk in self.chunks]
            size_so_far = list(itertools.accumulate(sizes))
            ends = [max(hidden + round(size / size_so_far[-1] * (total - hidden)), 1) for size in size_so_far]
        counts = [end - before for before, end in itertools.pairwise([0, *ends])]
        steps = [Step(chunk.ms, tokens) for chunk, tokens in zip(self.chunks, counts, strict=True) if tokens]
        return Arrivals(steps, is_exact)

    def arrivals(self) -> Arrivals:
        """Returns the steps of a finished reply, which hold all the tokens that its usage counts."""
        assert self.finished_ms is not None
        total = self.completion_tokens
        if not total:
            raise WorkFailed("the server made no token")
        if not self.chunks:
            return Arrivals([Step(self.finished_ms, total)], is_exact=total == 1)
        steps, is_exact = self._chunk_arrivals()
        # Tokens without a text may have followed the last chunk.
        if rest := total - sum(step.tokens for step in steps):
            steps.append(Step(self.finished_ms, rest))
        elif not is_exact and len(steps) > 1:
            steps[-1] = Step(self.finished_ms, steps[-1].tokens)
        return Arrivals(steps, is_exact)


def without_bursts(steps: Sequence[Step]) -> list[Step]:
    """Joins the steps that arrive together, since the server or a proxy has held them back together."""
    joined = list(steps[:1])
    for before, step in itertools.pairwise(steps):
        if step.ms - before.ms < _BURST_MS:
            joined[-1] = Step(step.ms, joined[-1].tokens + step.tokens)
        else:
            joined.append(step)
    return joined


def _now_ms() -> float:
    return time.perf_counter() * 1000


@dataclass
class Client:
    """A client holds what `explore` has found out about a server. It is plain data, so each round's worker gets it."""

    url: str
    timeout_s: float
    chosen_key_variable: str | None = None
    model: str = ""
    has_completions: bool = True
    extra_fields: dict[str, Any] = field(default_factory=dict)

    @property
    def base_url(self) -> str:
        return self.url.partition("#")[0]

    @property
    def key_variable(self) -> str | None:
        return key_variable_for(self.url, self.chosen_key_variable)

    def _request(self, path: str) -> Request:
        variable = self.key_variable
        key = os.environ.get(variable, "").strip() if variable else ""
        if key:
            secrets.known.add(key)
            if not (key.isascii() and key.isprintable()):
                raise WorkFailed(f"{variable} holds characters that no key has")
        return Request(self.base_url + path, key, self.timeout_s)

    def _receive(self, request: Request, body: dict[str, Any], start_ms: float) -> Reply:
        reply = Reply()
        try:
            for event in request.events(body):
                reply.add(event, _now_ms() - start_ms)
        except (AttributeError, TypeError):
            raise WorkFailed("the server's stream does not have the form of OpenAI's") from None
        if reply.finished_ms is None:
            raise WorkFailed(f"the stream broke off after {len(reply.chunks)} chunks, without a finish_reason")
        if not all(isinstance(reply.usage.get(name), int) for name in ("prompt_tokens", "completion_tokens")):
            raise WorkFailed("the server's stream has no usage, so its tokens cannot be counted")
        reply.text = without_keys(reply.text)  # only now, since a key can span several chunks
        return reply

    def generate(self, prompts: Sequence[Mapping[str, Any]], **options: Any) -> list[Reply]:
        """Sends all prompts at once, each with a `prompt` or `messages`. The clock starts when all are connected."""
        shared = {"model": self.model, "stream": True, "stream_options": {"include_usage": True}, **self.extra_fields}
        requests = [self._request(COMPLETIONS if "prompt" in prompt else CHAT) for prompt in prompts]
        with ThreadPoolExecutor(len(prompts)) as pool:
            start_ms = _now_ms()
            replies = [
                pool.submit(self._receive, request, {**shared, **prompt, **options}, start_ms)
                for request, prompt in zip(requests, prompts, strict=True)
            ]
        return [reply.result() for reply in replies]

    def as_prompt(self, text: str) -> dict[str, Any]:
        """Returns the fields that send this text, without a chat template where the server allows that."""
        return {"prompt": text} if self.has_completions else {"messages": [{"role": "user", "content": text}]}

    def probe(self, text: str = "The rain", **fields: Any) -> Reply:
        """Asks for one token."""
        return self.generate([self.as_prompt(text)], max_tokens=1, **fields)[0]

    def _only_model(self) -> str:
        remedy = f"name the model as in {self.url}#NAME"
        try:
            listed = self._request("/models").json().get("data")
        except Refused as error:
            if error.status in _NO_SUCH_PATH:
                raise WorkFailed(f"{self.url}/models: {error}; check the URL, or {remedy}") from None
            raise
        names = [str(model.get("id")) for model in listed or () if isinstance(model, dict)]
        if len(names) != 1:
            raise WorkFailed(f"the server has {some_of(names) or 'no model'}; {remedy}")
        return names[0]

    def _accepts(self, fields: Mapping[str, Any]) -> bool:
        try:
            self.probe(**fields)
        except Refused as error:
            if error.status in _BAD_REQUEST:
                return False
            raise
        return True

    def _find_endpoint(self) -> None:
        try:
            self.probe()
        except Refused as error:
            if error.status not in (*_NO_SUCH_PATH, *_BAD_REQUEST):
                raise
            self.has_completions = False
            self.probe()

    def _key_remedy(self) -> str:
        variable = self.key_variable
        sent = f"the key in {variable} was refused" if variable and os.environ.get(variable) else "no key was sent"
        return f"{sent}; put the server's key in a variable, and name that with --api-key-env NAME"

    def explore(self) -> None:
        """Finds the model, the endpoint and the fields that it takes, with a few requests of one token."""
        try:
            self.model = unquote(urlsplit(self.url).fragment) or self._only_model()
            self._find_endpoint()
        except Refused as error:
            if error.status in _NOT_ALLOWED:
                raise WorkFailed(f"{self._key_remedy()}: {error}") from None
            raise
        self.extra_fields = {name: value for name, value in _EXTRA_FIELDS.items() if self._accepts({name: value})}
        if "ignore_eos" not in self.extra_fields and self._accepts(_NO_END_OF_TEXT):
            self.extra_fields |= _NO_END_OF_TEXT
