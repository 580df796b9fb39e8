"""This module words the prompts for a server, so that it has to compute them whole, and checks that it does.

A server may put a template around a prompt, take its beginning from a cache, or cut it to its context. Only the token
counts of short requests show any of that.
"""

import itertools
import json
import secrets
import string
from dataclasses import dataclass, field
from typing import Any, Literal

from benchtrack.engines.generation import ChatPrompt
from benchtrack.engines.openai_client import SHORTEST_CHAT, SHORTEST_TEXT, Client, Prompt
from benchtrack.spec.errors import Unsupported, WorkFailed

_RANDOM_LETTERS = 6
_ONE_TOKEN = " a"
_MAX_FITTING_REQUESTS = 8
_CACHE_PROBE = " The rain fell on the town all night, and in the morning the river was high." * 3
_MAX_SPECIAL_TOKENS = 2  # a tokenizer adds at most this many to a text; more are a chat template
_MAX_OPENING_TOKENS = 8  # tags such as <think> or <|channel|>analysis<|message|> take fewer
_SHORTEST_WITH_SYSTEM: Prompt = {"messages": [{"role": "system", "content": "a"}, *SHORTEST_CHAT["messages"]]}
_NO_PARAMETERS = {"type": "object", "properties": {}}

PrefixCache = Literal["on", "off", "not reported"]


def _random_letters() -> str:
    """Returns words to put before a prompt, so that no prefix cache has it. Any lone letter is one token."""
    return " ".join(secrets.choice(string.ascii_lowercase) for _ in range(_RANDOM_LETTERS))


def _filler(text: str, words: int, padding: int = 0) -> str:
    """Returns that many words of the text, after that many single tokens."""
    chosen = itertools.islice(itertools.cycle(text.split()), words)
    return _ONE_TOKEN * padding + "".join(f" {word}" for word in chosen)


def as_written(chat: ChatPrompt) -> Prompt:
    return {"messages": chat.messages, "tools": chat.tools} if chat.tools else {"messages": chat.messages}


def _first_function(tools: Any) -> dict[str, Any] | None:
    """Returns the first tool's function, unless the tools have another form than OpenAI's."""
    first = tools[0] if isinstance(tools, list) and tools else None
    function = first.get("function") if isinstance(first, dict) else None
    return function if isinstance(function, dict) else None


def _uncached_chat(chat: ChatPrompt) -> Prompt:
    """Starts the first message and the first tool with random letters, since a template may write either first."""
    first, *rest = chat.messages
    messages = [first | {"content": f"{_random_letters()}\n{first['content']}"}, *rest]
    tools = chat.tools
    if function := _first_function(tools):
        described = {"description": f"{_random_letters()}\n{function.get('description') or ''}"}
        # A template may write the keys in this order, so the description is to come first.
        tools = [tools[0] | {"function": described | function | described}, *tools[1:]]
    return as_written(ChatPrompt(messages, tools))


def _padded(prompt: str | ChatPrompt, tokens: int) -> str | ChatPrompt:
    """Lengthens the user's first message, which is what a server drops first from a conversation that is too long."""
    padding = _ONE_TOKEN * tokens
    if isinstance(prompt, str):
        return prompt + padding
    messages = list(prompt.messages)
    first = next((index for index, message in enumerate(messages) if message["role"] == "user"), 0)
    messages[first] = messages[first] | {"content": messages[first]["content"] + padding}
    return ChatPrompt(messages, prompt.tools)


def _cuts_prompts(tokens: int) -> WorkFailed:
    return WorkFailed(f"the server cuts prompts at {tokens} tokens, or their replies there; raise its context length")


@dataclass(frozen=True)
class Template:
    """This is what a server does with every prompt of one form."""

    tokens: int  # the tokens that it adds; at most these come before the random letters, where a cache can have them
    hidden_tokens: int | None  # the tokens that it makes before it sends any text; None if they are many, or unknown


@dataclass
class Prompter:
    """A prompter turns filler texts and the user's prompts into requests. It is plain data, as its client is."""

    client: Client
    filler_start: Literal["text", "user", "system"] = "text"  # where a filler prompt has its random letters
    prefix_cache: PrefixCache = "not reported"
    templates: dict[str, Template] = field(default_factory=dict)  # by the JSON of `shortest_like`

    def explore(self) -> None:
        """Chooses the form of filler prompts that the server adds least to, and finds out about its cache."""
        text = self.client.probe_if_taken(SHORTEST_TEXT)
        has_template = text is None or text.prompt_tokens > 1 + _MAX_SPECIAL_TOKENS
        # Ollama applies the chat template to a text too, and then leaves the reasoning out of the reply.
        if has_template and (chat := self.client.probe_if_taken(SHORTEST_CHAT)):
            # A system message takes the place of the model's default one, which a cache would hold.
            with_system = self.client.probe_if_taken(_SHORTEST_WITH_SYSTEM)
            self.filler_start = "system" if with_system and with_system.prompt_tokens < chat.prompt_tokens else "user"

        repeated = self.uncached(_CACHE_PROBE)
        # The prompt may be too long for a tiny model.
        second = self.client.probe_if_taken(repeated) and self.client.probe(repeated)
        if second and second.cached_tokens is not None:
            self.prefix_cache = "on" if second.cached_tokens else "off"

    def uncached(self, prompt: str | ChatPrompt) -> Prompt:
        """Returns the fields of a request for a filler text or a chat, with a beginning that no cache has."""
        if isinstance(prompt, ChatPrompt):
            return _uncached_chat(prompt)
        letters = _random_letters()
        if self.filler_start == "text":
            return {"prompt": letters + prompt}
        if self.filler_start == "user":
            return {"messages": [{"role": "user", "content": letters + prompt}]}
        return {"messages": [{"role": "system", "content": letters}, {"role": "user", "content": f"a{prompt}"}]}

    def shortest_like(self, prompt: str | ChatPrompt) -> Prompt:
        """Returns the shortest request that the server puts into the same template as this prompt."""
        if isinstance(prompt, str):
            return {"text": SHORTEST_TEXT, "user": SHORTEST_CHAT, "system": _SHORTEST_WITH_SYSTEM}[self.filler_start]
        shortest = _SHORTEST_WITH_SYSTEM if prompt.messages[0]["role"] == "system" else SHORTEST_CHAT
        tools = prompt.tools
        if _first_function(tools):
            tools = [{"type": "function", "function": {"name": "a", "description": "a", "parameters": _NO_PARAMETERS}}]
        return as_written(ChatPrompt(shortest["messages"], tools))

    def template_of(self, prompt: str | ChatPrompt) -> Template:
        """Returns the template of a prompt. The server is asked only the first time."""
        shortest = self.shortest_like(prompt)
        key = json.dumps(shortest)
        if key not in self.templates:
            self.templates[key] = self._find_template(shortest)
        return self.templates[key]

    def _find_template(self, shortest: Prompt) -> Template:
        reply = self.client.probe(shortest)
        tokens = reply.prompt_tokens - 1
        if self.client.fewest_tokens > 1:
            return Template(tokens, None)
        for hidden_tokens in range(_MAX_OPENING_TOKENS):
            if hidden_tokens:
                (reply,) = self.client.generate([shortest], hidden_tokens + 1)
            if reply.has_output or reply.has_ended_by_itself:
                return Template(tokens, hidden_tokens)
        return Template(tokens, None)

    def _count_tokens(self, prompt: str | ChatPrompt) -> int:
        return self.client.probe(self.uncached(prompt)).prompt_tokens

    def check_fits(self, prompt: str | ChatPrompt, new_tokens: int) -> int:
        """Returns the prompt's length. Raises if the server cuts it, or would drop a part of it during the reply."""
        tokens = self._count_tokens(prompt)
        room = max(new_tokens - 1, 1)  # the last token is never fed back
        with_room = self._count_tokens(_padded(prompt, room))
        if with_room < tokens + room:
            raise _cuts_prompts(max(tokens, with_room))
        return tokens

    def fit_filler(self, text: str, length: int) -> str:
        """Adds words while the server counts fewer tokens, and then pads. It never sends a much longer prompt."""
        words = 0
        tokens = self._count_tokens("")
        if tokens > length:
            raise Unsupported(f"the shortest prompt that no cache has takes {tokens} tokens on this server")
        tokens_per_word = 2.0
        for _ in range(_MAX_FITTING_REQUESTS):
            more_words = int(0.95 * (length - tokens) / tokens_per_word)
            if not more_words:
                break
            counted = self._count_tokens(_filler(text, words + more_words))
            if counted <= tokens:
                raise _cuts_prompts(tokens)
            tokens_per_word = (counted - tokens) / more_words
            if counted <= length:
                words += more_words
                tokens = counted
        return _filler(text, words, padding=length - tokens)
