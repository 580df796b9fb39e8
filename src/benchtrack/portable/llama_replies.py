"""Answers with a GGUF file, through the llama-server that the folder's loading code has started."""

import functools
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from .chat import Tokens
from .llama_client import LlamaClient, completion_body
from .llama_server import LlamaServer
from .replies import ReplyPredictor

_MAX_DRAWS = 8  # at a high temperature, many replies have a part of a character, which the server refuses to send
_CRASH_PATIENCE_S = 0.5  # a server that crashes closes its connections a moment before it has ended


class LlamaPredictor(ReplyPredictor):
    @property
    def _server(self) -> LlamaServer:
        return self.loaded["model"]

    @functools.cached_property
    def tokenizer(self) -> LlamaClient:
        return LlamaClient(self._server.ask)

    def replies(self, inputs: Sequence[Any], params: Mapping[str, Any]) -> list[str]:
        self._server.make_room(1, 1)  # a crash fails only the call that it happens in
        try:
            return super().replies(inputs, params)
        except RuntimeError:
            self._server.check_alive(_CRASH_PATIENCE_S)  # its cause says more than the broken connection
            raise

    def generate(self, prompts: Sequence[Tokens], max_new_tokens: int, params: Mapping[str, Any]) -> list[Tokens]:
        def reply(prompt: Tokens) -> Tokens:
            body = completion_body(prompt, max_new_tokens, params["temperature"], params["top_p"], params["seed"])
            return self.tokenizer.reply(body, self.end_tokens, _MAX_DRAWS)

        self._server.make_room(len(prompts), max(map(len, prompts)) + max_new_tokens)
        with ThreadPoolExecutor(self._server.sequences) as pool:
            return list(pool.map(reply, prompts))
