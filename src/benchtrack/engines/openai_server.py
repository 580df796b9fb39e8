"""The engine `openai` times a running server with OpenAI's interface, such as vLLM, SGLang or Ollama.

A server takes text, so its own counts say how long a prompt and a reply were.
"""

import functools
import os
import re
import statistics
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlsplit

from benchtrack.engines.engine import Engine, HandOver
from benchtrack.engines.generation import Batch, ChatPrompt, Generation, Prefill, Tokens, WrittenReply
from benchtrack.engines.http import Refused
from benchtrack.engines.openai_client import BAD_REQUEST, CHAT, COMPLETIONS, Client, Prompt, without_keys
from benchtrack.engines.openai_prompts import Prompter, as_written
from benchtrack.engines.openai_reply import Reply, without_bursts
from benchtrack.engines.server_apis import ServerApi, find_api
from benchtrack.protocol import Figures, Resolution
from benchtrack.spec.errors import Unsupported, WorkFailed
from benchtrack.spec.options import Option

if TYPE_CHECKING:
    from benchtrack.models.loading import ModelFolder

# The first token or two of any prompt are cached, so only more than both of these gets a note.
_USUAL_CACHED_SHARE = 0.1
_USUAL_CACHED_TOKENS = 3
# Where a server does not report its cache, a prefill rate is given only if the cache can hold no more than this.
_MAX_UNREPORTED_SHARE = 0.05
_MAX_UNREPORTED_TOKENS = 1  # a server may leave out the token that begins every text

_WHAT_IS_UNKNOWN = "a server does not tell its memory, device or threads"
_PARTLY_CACHED = "the server took a part of the prompts from its cache; see cached_prompt_tokens"
_MAYBE_CACHED = (
    "a case has no prefill rate: the server does not say how much of its chat template it takes from a cache, "
    "and that is over a twentieth of the prompt; ttft_ms is with that cache, as in real use"
)
_QUEUED = (
    "the server ended some requests of a batch before it began others, so ttft_ms includes their wait, and the decode "
    "rate is of the last ones; Ollama takes one at a time unless OLLAMA_NUM_PARALLEL is set"
)
_HIDDEN_START = (
    "the server holds back the start of its replies, such as reasoning, so ttft_ms is that of a request for one token"
)
_HIDDEN_AND_QUEUED = "a batch has no ttft_ms: the server holds back the start of replies that may have had to wait"
_NO_PREFILL = (
    "the server holds back the start of some replies, such as reasoning, and refuses a request for one token, "
    "so the first token cannot be timed"
)
_HIDDEN_COUNT = "there is no decode rate for replies that do not show which of their tokens came when"
_BUFFERED = "its chunks arrive in bursts, as behind a proxy that buffers, so ttft_ms is to the first burst"
_ESTIMATED = "its chunks are not one token each, so the decode rate is estimated from their lengths"


def is_url(model: object) -> bool:
    return isinstance(model, str) and bool(re.match(r"https?://", model, re.I))


def url_title(url: str) -> str:
    """Returns the words for a server in a run's name, such as `llama3@localhost:8000`."""
    parts = urlsplit(url)
    model = os.path.basename(unquote(parts.fragment))
    return f"{model}@{parts.netloc}" if model else parts.netloc


def _parse_key_variable(text: str) -> str:
    # The text is not shown: the shell may have put the key in its place.
    if not os.environ.get(text.strip(), "").strip():
        raise ValueError("that variable is not set; export it, and give its name without a $")
    return text.strip()


# It takes no list, since lists multiply and each key would go to every server.
_API_KEY_ENV = Option(
    "api_key_env",
    "variant",
    "The variable that holds a server's key. OPENAI_API_KEY goes only to OpenAI, OPENAI_BASE_URL and loopback.",
    _parse_key_variable,
    metavar="NAME",
    runs_code=True,  # a stored run could name any variable
    implied=None,
    identifies=False,
)


@dataclass(frozen=True)
class ExploredServer:
    """Holds what resolving has found out about the server, for the workers of the rounds."""

    prompter: Prompter
    sampling_fields: dict[str, Any]


class OpenAiServer(Engine):
    own_options = (_API_KEY_ENV,)
    can_sample = True
    is_server_client = True
    reloads_for_each_size = False

    _server: ExploredServer

    @classmethod
    def is_own_format(cls, model: str) -> bool:
        return is_url(model)

    @classmethod
    def parse_own_format(cls, text: str) -> str | None:
        """Returns the base of the interface, and after a # the name of the served model."""
        if not is_url(text):
            return None
        parts = urlsplit(text.strip())
        if "@" in parts.netloc or parts.query:
            raise ValueError(
                "a server's URL takes no password or query; put its key in a variable, and name that with --api-key-env"
            )
        if not parts.hostname or parts.port == 0 or not (parts.path.isascii() and parts.path.isprintable()):
            raise ValueError(f"expected a URL such as http://localhost:8000/v1, got {text!r}")
        path = parts.path.rstrip("/").removesuffix(CHAT).removesuffix(COMPLETIONS) or "/v1"
        return parts._replace(path=path).geturl()

    def version(self) -> str:
        return "needs only a running server's URL"

    @property
    def _prompter(self) -> Prompter:
        return self._server.prompter

    @property
    def _client(self) -> Client:
        return self._server.prompter.client

    # Resolving

    def resolve_details(self, resolution: Resolution, folder: "ModelFolder | None") -> ExploredServer:
        client = Client(self.settings["model"], self.settings.timeout, self.settings[_API_KEY_ENV.name])
        short_prompt = client.explore()
        prompter = Prompter(client)
        prompter.explore()
        self._server = ExploredServer(prompter, self._sampling_fields(client, short_prompt))
        self.findings.config["served_model"] = without_keys(client.model)
        self.findings.config["prefix_cache"] = prompter.prefix_cache
        self.findings.note(_WHAT_IS_UNKNOWN)
        return self._server

    def _sampling_fields(self, client: Client, short_prompt: Prompt) -> dict[str, Any]:
        """Returns the fields for the variant's sampling. OpenAI's reasoning models take only the default values."""
        settings = self.settings
        fields = {"temperature": settings["temperature"]}
        if not client.probe_if_taken(short_prompt | fields):
            remedy = "reasoning models may need --temperature 1"
            raise Unsupported(f"the server refuses a temperature of {settings['temperature']:g}; {remedy}")
        if settings["temperature"]:
            fields["seed"] = settings.seed
            # Where it is taken, 1 must be sent too, since a server may have another default.
            if settings["top_p"] < 1 or client.probe_if_taken(short_prompt | {"top_p": 1}):
                fields["top_p"] = settings["top_p"]
        return fields

    def fit_filler(self, text: str, length: int, new_tokens: int) -> str:
        """Returns a part of the text that makes a prompt of that many tokens."""
        filler = self._prompter.fit_filler(text, length)
        if (counted := self.check_prompt(filler, new_tokens)) != length:
            self.findings.note(f"no prompt of {length} tokens was found for this server, and it gets {counted}")
        return filler

    def check_prompt(self, prompt: str | ChatPrompt, new_tokens: int) -> int:
        """Returns the prompt's length, or raises if it does not fit into the server's context with its reply."""
        self._prompter.template_of(prompt)  # so that no round has to ask for it
        return self._prompter.check_fits(prompt, new_tokens)

    # A round

    def before_load(self) -> None:
        """Counts no memory, since the model is in the server's."""

    def files_to_load(self, model: str) -> list[Path]:
        return []

    def load(self, model: str, sequences: int, length: int) -> None:
        self._server = self.worker_session.model.details

    def timed_load(self, model: str, sequences: int, length: int) -> None:
        self.load(model, sequences, length)

    def prepare_case(self, batches: Sequence[Batch]) -> None:
        self._most_cached_tokens: int | None = None

    def rewarm(self, batch: Batch, new_tokens: int) -> None:
        """Sends nothing, since `timed_generate` begins with a short request."""

    def _send(self, batch: Batch, new_tokens: int) -> list[Reply]:
        requests = [self._prompter.uncached(prompt) for prompt in batch.prompts]
        replies = self._client.generate(requests, new_tokens, **self._server.sampling_fields)
        for request, reply in zip(requests, replies, strict=True):
            self._check_cache(reply, has_template="messages" in request)
        return replies

    def _check_cache(self, reply: Reply, has_template: bool) -> None:
        cached = reply.cached_tokens
        if cached is None:
            return
        self._most_cached_tokens = max(self._most_cached_tokens or 0, cached)
        # A chat template's own beginning is cached in real use too.
        if cached > reply.prompt_tokens / 2 and not has_template:
            took = f"the server took {cached} of {reply.prompt_tokens} prompt tokens from a cache"
            raise WorkFailed(f"{took}; turn that off")
        if cached > max(_USUAL_CACHED_SHARE * reply.prompt_tokens, _USUAL_CACHED_TOKENS):
            self.findings.note(_PARTLY_CACHED)

    def _computed_tokens(self, batch: Batch, replies: Sequence[Reply]) -> int | None:
        """Returns how many tokens of the prompts the server did not take from a cache, or None if that is unknown."""
        tokens = sum(reply.prompt_tokens for reply in replies)
        # vLLM, where it reports its cache, leaves out a count of zero.
        if self._prompter.prefix_cache != "not reported" or all(reply.cached_tokens for reply in replies):
            return tokens - sum(reply.cached_tokens or 0 for reply in replies)
        cacheable = sum(self._prompter.template_of(prompt).tokens for prompt in batch.prompts)
        if cacheable <= max(_MAX_UNREPORTED_SHARE * tokens, _MAX_UNREPORTED_TOKENS * len(replies)):
            return tokens
        self.findings.note(_MAYBE_CACHED)
        return None

    def _as_generation(self, batch: Batch, replies: Sequence[Reply]) -> Generation:
        note = self.findings.note
        arrivals = [
            reply.arrivals(self._prompter.template_of(prompt).hidden_tokens)
            for prompt, reply in zip(batch.prompts, replies, strict=True)
        ]
        steps = [without_bursts(arrival.steps) for arrival in arrivals]
        is_buffered = 2 * sum(map(len, steps)) <= sum(len(arrival.steps) for arrival in arrivals)
        is_exact = all(arrival.is_exact for arrival in arrivals)
        generation = Generation(
            steps,
            prompt_tokens=[reply.prompt_tokens for reply in replies],
            has_token_times=is_exact and not is_buffered,
            is_buffered=is_buffered,
            hides_start=any(arrival.hidden_tokens != 0 for arrival in arrivals),
            has_token_counts=all(arrival.hidden_tokens is not None for arrival in arrivals),
        )
        if is_buffered:
            note(_BUFFERED)
        if not generation.has_token_counts or (generation.hides_start and not generation.decoded_tokens):
            note(_HIDDEN_COUNT)
        elif not is_exact:
            note(_ESTIMATED)
        if any(len(own) > 1 and own[-1].ms < generation.first_ms for own in steps):
            note(_QUEUED)
        return generation

    def _time_prefill_alone(self, batch: Batch) -> Prefill:
        if self._client.fewest_tokens > 1:
            self.findings.note(_NO_PREFILL)
            return Prefill(None, None)
        replies = self._send(batch, new_tokens=1)
        return Prefill(max(reply.arrivals().steps[0].ms for reply in replies), self._computed_tokens(batch, replies))

    def timed_generate(self, batch: Batch, new_tokens: int, hand_over: HandOver | None = None) -> Generation:
        """Sends the batch as concurrent requests. How many tokens a chunk has is known only once its stream ends."""
        if batch.index == 0:  # the server may have unloaded the model during another variant's turn
            self._client.probe(self._prompter.shortest_like(batch.prompts[0]))
        replies = self._send(batch, new_tokens)
        if statistics.mean(reply.completion_tokens for reply in replies) != new_tokens:
            self.findings.note(f"the server does not keep to {new_tokens} new tokens; see new_tokens")

        generation = self._as_generation(batch, replies)
        has_decoded_first = generation.hides_start or generation.is_buffered or not generation.is_concurrent
        if has_decoded_first and new_tokens > 1:
            generation.server_prefill = self._time_prefill_alone(batch)
        else:
            generation.server_prefill = Prefill(generation.first_ms, self._computed_tokens(batch, replies))
        if generation.hides_start and generation.prefill.ms:
            self.findings.note(_HIDDEN_START if generation.is_concurrent else _HIDDEN_AND_QUEUED)
        return generation

    def replies_up_to_end(self, batch: Batch, generation: Generation, new_tokens: int) -> list[str]:
        """Asks again, since the timed requests had random letters, and no end of text."""
        requests = [as_written(prompt) for prompt in batch.prompts]
        replies = self._client.generate(requests, new_tokens, may_end=True, **self._server.sampling_fields)
        return [reply.text for reply in replies]

    def generate_until_end(
        self, prompts: Sequence[ChatPrompt], max_tokens: int, end_tokens: Tokens, seed: int
    ) -> list[WrittenReply]:
        """Sends the prompts at once and as they are written. The server knows its own ends of text."""

        def request(position: int, prompt: ChatPrompt) -> WrittenReply:
            return self._write_reply(prompt, max_tokens, seed + position)

        with ThreadPoolExecutor(len(prompts)) as pool:
            return list(pool.map(request, range(len(prompts)), prompts))

    def _write_reply(self, prompt: ChatPrompt, max_tokens: int, seed: int) -> WrittenReply:
        fields = self._server.sampling_fields
        if "seed" in fields:
            fields = fields | {"seed": seed}
        try:
            (reply,) = self._client.generate([as_written(prompt)], max_tokens, may_end=True, **fields)
        except Refused as error:
            # vLLM refuses a limit that its context has no room for. The timed length is known to fit.
            timed_tokens = self.settings["max_new_tokens"]
            if error.status not in BAD_REQUEST or max_tokens <= timed_tokens:
                raise
            return self._write_reply(prompt, max(max_tokens // 2, timed_tokens), seed)
        return WrittenReply(reply.text + without_keys(reply.tool_calls), is_cut=not reply.has_ended_by_itself)

    @functools.cached_property
    def _own_api(self) -> ServerApi:
        return find_api(self._client)

    def tokenizer(self) -> Any:
        """Returns the server's tokenizer, or raises Unsupported if it gives no likelihoods. Only choices need it."""
        self.positions = self._own_api.context_length
        return self._own_api

    def sequence_log_likelihoods(self, sequences: Sequence[Tokens], start: int) -> list[float]:
        return self._own_api.log_likelihoods(sequences, start)

    def finish_case(self, batches: Sequence[Batch], generations: Sequence[Generation]) -> Figures:
        return {"cached_prompt_tokens": self._most_cached_tokens}

    def loading_code(self, model: str) -> str:
        client: Client = self.worker_session.model.details.prompter.client
        # Without a key of its own, OpenAI's library would send OPENAI_API_KEY.
        key = f"os.environ.get({client.key_variable!r}, 'none')" if client.key_variable else "'none'"
        return (
            "import os\n\n"
            "import openai\n\n"
            f"client = openai.OpenAI(base_url={client.base_url!r}, api_key={key})\n"
            f"model = {without_keys(client.model)!r}\n"
        )
