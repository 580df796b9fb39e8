"""This module talks to a server with OpenAI's interface, and finds out which requests it takes."""

import ipaddress
import itertools
import os
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlsplit

from benchtrack.engines.http import BeforeSending, Refused, Request, all_at_once
from benchtrack.engines.openai_reply import Reply
from benchtrack.spec import secrets
from benchtrack.spec.errors import WorkFailed
from benchtrack.text.numerals import some_of

if TYPE_CHECKING:
    from aiohttp import ClientSession

COMPLETIONS = "/completions"
CHAT = "/chat/completions"
_DEFAULT_KEY_VARIABLE = "OPENAI_API_KEY"
_OPENAI_URLS = ("https://api.openai.com", "https://eu.api.openai.com", "https://us.api.openai.com")
_SHORTEST_REAL_KEY = 8  # a shorter one, such as `test`, is a placeholder
# OpenAI's reasoning models refuse the first, and Ollama ignores the second.
_LIMIT_FIELDS = ("max_tokens", "max_completion_tokens")
_FEWEST_TOKENS = (1, 16)  # some of OpenAI's models refuse a limit below the second

# HTTP statuses:
BAD_REQUEST = (400, 422)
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
_FIELDS_AGAINST_END_OF_TEXT = ("ignore_eos", *_NO_END_OF_TEXT)

# It has the fields `prompt`, for a text as it is, or `messages` and perhaps `tools`.
Prompt = dict[str, Any]
SHORTEST_TEXT: Prompt = {"prompt": "a"}
SHORTEST_CHAT: Prompt = {"messages": [{"role": "user", "content": "a"}]}
_SHORTEST_PROMPTS = (SHORTEST_TEXT, SHORTEST_CHAT)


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


def now_ms() -> float:
    return time.perf_counter() * 1000


class _SharedClock:
    """It holds a batch's requests back until all are connected, and starts then."""

    def __init__(self, requests: int) -> None:
        import asyncio  # it would slow every start of the command

        self._unconnected = requests
        self._has_started = asyncio.Event()

    async def wait_for_all(self) -> None:
        self._unconnected -= 1
        if not self._unconnected:
            self._start_ms = now_ms()
            self._has_started.set()
        await self._has_started.wait()

    def now(self) -> float:
        return now_ms() - self._start_ms


@dataclass
class Client:
    """A client holds what `explore` has found out about a server. It is plain data, so each round's worker gets it."""

    url: str
    timeout_s: float
    chosen_key_variable: str | None = None
    model: str = ""
    limit_field: str = _LIMIT_FIELDS[0]
    fewest_tokens: int = _FEWEST_TOKENS[0]  # the lowest limit on new tokens that a request may have
    extra_fields: dict[str, Any] = field(default_factory=dict)
    own_key: str | None = field(default=None, repr=False)  # that of a server which benchtrack has started

    @property
    def base_url(self) -> str:
        return self.url.partition("#")[0]

    @property
    def key_variable(self) -> str | None:
        return None if self.own_key else key_variable_for(self.url, self.chosen_key_variable)

    def _request(self, path: str) -> Request:
        return self._request_to(self.base_url + path)

    def request_at_root(self, path: str) -> Request:
        """Returns a request to one of the server's own endpoints, which lie beside OpenAI's /v1."""
        return self._request_to(self.base_url.removesuffix("/v1") + path)

    def _request_to(self, url: str) -> Request:
        variable = self.key_variable
        key = os.environ.get(variable, "").strip() if variable else self.own_key
        if key:
            secrets.known.add(key)
            if not (key.isascii() and key.isprintable()):
                raise WorkFailed(f"{variable} holds characters that no key has")
        return Request(url, key, self.timeout_s)

    def request_fields(self, new_tokens: int, may_end: bool = False) -> dict[str, Any]:
        """Returns a request's fields apart from its prompt and sampling. `may_end` allows an end of text."""
        left_out = _FIELDS_AGAINST_END_OF_TEXT if may_end else ()
        fields = {"model": self.model, "stream": True, "stream_options": {"include_usage": True}}
        fields |= {name: value for name, value in self.extra_fields.items() if name not in left_out}
        return fields | {self.limit_field: new_tokens}

    async def stream(
        self, session: "ClientSession", body: Mapping[str, Any], now: Callable[[], float], before_sending: BeforeSending
    ) -> Reply:
        """Sends one request, and returns its whole reply with the times that `now` gave."""
        request = self._request(COMPLETIONS if "prompt" in body else CHAT)
        reply = Reply()
        try:
            await request.stream(session, body, lambda event: reply.add(event, now()), before_sending)
        except (AttributeError, TypeError):
            raise WorkFailed("the server's stream does not have the form of OpenAI's") from None
        if reply.finished_ms is None:
            raise WorkFailed(f"the stream broke off after {len(reply.chunks)} chunks, without a finish_reason")
        if not all(isinstance(reply.usage.get(name), int) for name in ("prompt_tokens", "completion_tokens")):
            raise WorkFailed("the server's stream has no usage, so its tokens cannot be counted")
        reply.text = without_keys(reply.text)  # only now, since a key can span several chunks
        return reply

    def generate(
        self, prompts: Sequence[Prompt], new_tokens: int, may_end: bool = False, **options: Any
    ) -> list[Reply]:
        """Sends all prompts at once. The clock starts when all are connected. `may_end` allows an end of text."""
        fields = self.request_fields(new_tokens, may_end)
        bodies = [fields | prompt | options for prompt in prompts]
        clock = _SharedClock(len(bodies))
        return all_at_once(
            lambda session: [self.stream(session, body, clock.now, clock.wait_for_all) for body in bodies]
        )

    def probe(self, prompt: Prompt) -> Reply:
        """Asks for the shortest reply."""
        return self.generate([prompt], self.fewest_tokens)[0]

    def probe_if_taken(self, prompt: Prompt) -> Reply | None:
        """Probes, and returns None if the server has no such endpoint, or takes no such request."""
        try:
            return self.probe(prompt)
        except Refused as error:
            if error.status in (*_NO_SUCH_PATH, *BAD_REQUEST):
                return None
            raise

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

    def _find_limit(self) -> Prompt:
        """Finds how to make the server keep to a number of new tokens, and returns a prompt that it takes."""
        for fewest_tokens, limit_field, prompt in itertools.product(_FEWEST_TOKENS, _LIMIT_FIELDS, _SHORTEST_PROMPTS):
            self.fewest_tokens = fewest_tokens
            self.limit_field = limit_field
            reply = self.probe_if_taken(prompt)
            if reply and reply.completion_tokens <= fewest_tokens:
                return prompt
        self.fewest_tokens = _FEWEST_TOKENS[0]
        self.limit_field = _LIMIT_FIELDS[0]
        if self.probe_if_taken(SHORTEST_TEXT):
            return SHORTEST_TEXT
        self.probe(SHORTEST_CHAT)  # if the server takes no request at all, this raises with its reason
        return SHORTEST_CHAT

    def _key_remedy(self) -> str:
        variable = self.key_variable
        sent = f"the key in {variable} was refused" if variable and os.environ.get(variable) else "no key was sent"
        return f"{sent}; put the server's key in a variable, and name that with --api-key-env NAME"

    def explore(self) -> Prompt:
        """Finds the model and the fields that it takes, and returns a prompt for further probes."""
        try:
            self.model = unquote(urlsplit(self.url).fragment) or self._only_model()
            prompt = self._find_limit()
        except Refused as error:
            if error.status in _NOT_ALLOWED:
                raise WorkFailed(f"{self._key_remedy()}: {error}") from None
            raise
        extras = _EXTRA_FIELDS.items()
        self.extra_fields = {name: value for name, value in extras if self.probe_if_taken(prompt | {name: value})}
        if "ignore_eos" not in self.extra_fields and self.probe_if_taken(prompt | _NO_END_OF_TEXT):
            self.extra_fields |= _NO_END_OF_TEXT
        return prompt
