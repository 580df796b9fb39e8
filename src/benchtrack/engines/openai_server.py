"""A client of a running server with OpenAI's interface, such as vLLM, SGLang or Ollama."""

import ipaddress
import os
import secrets
import string
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from benchtrack.engines.http import Refused, Request
from benchtrack.spec import secrets as known_secrets
from benchtrack.spec.errors import WorkFailed
from benchtrack.text.numerals import some_of

KEY_VARIABLE = "OPENAI_API_KEY"
_OPENAI_URLS = ("https://api.openai.com", "https://eu.api.openai.com", "https://us.api.openai.com")
COMPLETIONS, CHAT = "/completions", "/chat/completions"
_FRESH_LETTERS = 6
_SHORTEST_REAL_KEY = 8
_BAD_REQUEST, _NO_SUCH_PATH, _NOT_ALLOWED = (400, 422), (404, 405, 501), (401, 403)

# Beyond OpenAI's interface. A server refuses or ignores those of the others.
_EXTRAS: dict[str, Any] = {
    "ignore_eos": True,  # vLLM, SGLang, llama-server
    "cache_prompt": False,  # llama-server
    "timings_per_token": True,  # llama-server
    "stream_options": {"include_usage": True, "continuous_usage_stats": True},  # vLLM, SGLang
}
_NO_END_OF_TEXT = {"generation_config": '{"eos_token_id": -1}'}  # transformers serve


def parse_url(text: str) -> str:
    """The base of the interface, and after a # the name of the served model."""
    parts = urlsplit(text.strip())
    if "@" in parts.netloc or parts.query:
        raise ValueError(
            "a server's URL takes no password or query; put its key in a variable, and name that with --api-key-env"
        )
    if not parts.hostname or parts.port == 0 or not (parts.path.isascii() and parts.path.isprintable()):
        raise ValueError(f"expected a URL such as http://localhost:8000/v1, got {text!r}")
    path = parts.path.rstrip("/").removesuffix(CHAT).removesuffix(COMPLETIONS) or "/v1"
    return parts._replace(path=path).geturl()


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def key_variable_for(url: str, chosen: str | None) -> str | None:
    """Returns the variable whose key this server gets. OPENAI_API_KEY goes only where it is known to belong."""
    server = urlsplit(url)
    if chosen or _is_loopback(server.hostname or ""):
        return chosen or KEY_VARIABLE
    for home in map(urlsplit, (*_OPENAI_URLS, os.environ.get("OPENAI_BASE_URL", "").strip())):
        if server.hostname == home.hostname and server.scheme in ("https", home.scheme):
            return KEY_VARIABLE
    return None


def parse_key_variable(text: str) -> str:
    # The text is not shown: the shell may have put the key in its place.
    if not os.environ.get(text.strip(), "").strip():
        raise ValueError("that variable is not set; export it, and give its name without a $")
    return text.strip()


def without_keys(text: str) -> str:
    """Masks the key in a reply or a model's name. A short one, such as `test`, is a placeholder."""
    return known_secrets.without_secrets(text, [key for key in known_secrets.known if len(key) >= _SHORTEST_REAL_KEY])


def url_title(url: str) -> str:
    parts = urlsplit(url)
    return "@".join(filter(None, [os.path.basename(unquote(parts.fragment)), parts.netloc]))


class Chunk(NamedTuple):
    ms: float
    text: str  # with its reasoning
    tokens_so_far: int | None  # where the server says so


@dataclass
class Reply:
    chunks: list[Chunk] = field(default_factory=list)  # those with output
    finished_ms: float | None = None
    text: str = ""  # without its reasoning
    has_reasoning: bool = False
    usage: Mapping[str, Any] = field(default_factory=dict)

    @property
    def cached_tokens(self) -> int | None:
        return (self.usage.get("prompt_tokens_details") or {}).get("cached_tokens")

    @property
    def hidden_tokens(self) -> int:
        """Of reasoning that was counted, and not sent."""
        counted = (self.usage.get("completion_tokens_details") or {}).get("reasoning_tokens")
        return 0 if self.has_reasoning else counted or 0

    def add(self, event: Mapping[str, Any], ms: float) -> None:
        self.usage = event.get("usage") or self.usage
        so_far = (event.get("usage") or {}).get("completion_tokens") or (event.get("timings") or {}).get("predicted_n")
        for choice in event.get("choices") or ():
            delta, end = choice.get("delta") or {}, choice.get("finish_reason")
            visible = choice.get("text") or delta.get("content") or ""
            reasoning = delta.get("reasoning") or delta.get("reasoning_content") or ""
            calls = "".join(str(call.get("function")) for call in delta.get("tool_calls") or ())
            self.text, self.has_reasoning = self.text + visible, self.has_reasoning or bool(reasoning)
            if text := reasoning + visible + calls:
                self.chunks.append(Chunk(ms, text, so_far))
            if end in ("error", "abort"):
                raise WorkFailed(f"the server ended the stream with {end!r}, after {len(self.chunks)} chunks")
            if end and self.finished_ms is None:
                self.finished_ms = ms


def _now_ms() -> float:
    return time.perf_counter() * 1000


@dataclass
class Server:
    """What has been found out about one. It is plain data, so that each round's worker can have it."""

    url: str
    timeout_s: float
    chosen_key_variable: str | None = None
    model: str = ""
    has_completions: bool = True
    extras: dict[str, Any] = field(default_factory=dict)

    def _request(self, path: str) -> Request:
        variable = key_variable_for(self.url, self.chosen_key_variable)
        if key := os.environ.get(variable, "").strip() if variable else "":
            known_secrets.known.add(key)
            if not (key.isascii() and key.isprintable()):
                raise WorkFailed(f"{variable} holds characters that no key has")
        return Request(self.url.partition("#")[0] + path, key, self.timeout_s)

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
        """All at once. Each has a `prompt` or `messages`. Times are from when the first is sent."""
        shared = {"model": self.model, "stream": True, "stream_options": {"include_usage": True}, **self.extras}
        requests = [self._request(COMPLETIONS if "prompt" in prompt else CHAT) for prompt in prompts]
        with ThreadPoolExecutor(len(prompts)) as pool:
            start_ms, pairs = _now_ms(), zip(requests, prompts, strict=True)
            replies = [
                pool.submit(self._receive, one, {**shared, **prompt, **options}, start_ms) for one, prompt in pairs
            ]
        return [reply.result() for reply in replies]

    def as_prompt(self, text: str) -> dict[str, Any]:
        """Without a chat template, where the server allows that."""
        return {"prompt": text} if self.has_completions else {"messages": [{"role": "user", "content": text}]}

    def _only_model(self) -> str:
        remedy = f"name the model as in {self.url}#NAME"
        try:
            listed = self._request("/models").json().get("data")
        except Refused as error:
            if error.status in _NO_SUCH_PATH:
                raise WorkFailed(f"{self.url}/models: {error}; check the URL, or {remedy}") from None
            raise
        names = [str(one.get("id")) for one in listed or () if isinstance(one, dict)]
        if len(names) != 1:
            raise WorkFailed(f"the server has {some_of(names) or 'no model'}; {remedy}")
        return names[0]

    def _probe(self, **extra: Any) -> None:
        self.generate([self.as_prompt("The rain")], max_tokens=1, **extra)

    def _takes(self, extra: Mapping[str, Any]) -> bool:
        try:
            self._probe(**extra)
        except Refused as error:
            if error.status in _BAD_REQUEST:
                return False
            raise
        return True

    def _find_endpoint(self) -> None:
        try:
            self._probe()
        except Refused as error:
            if error.status not in (*_NO_SUCH_PATH, *_BAD_REQUEST):
                raise
            self.has_completions = False
            self._probe()

    def _key_remedy(self) -> str:
        variable = key_variable_for(self.url, self.chosen_key_variable)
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
        self.extras = {name: value for name, value in _EXTRAS.items() if self._takes({name: value})}
        if "ignore_eos" not in self.extras and self._takes(_NO_END_OF_TEXT):
            self.extras |= _NO_END_OF_TEXT


def fresh_start() -> str:
    """Words to put before a prompt, so that no prefix cache has it. A lone letter is one token, whichever it is."""
    return " ".join(secrets.choice(string.ascii_lowercase) for _ in range(_FRESH_LETTERS))
