"""OpenAI's interface cannot tell how likely a given reply is. This module finds a server's own way to tell it."""

import contextlib

from benchtrack.engines.llama_api import LlamaApi
from benchtrack.engines.openai_client import SHORTEST_CHAT, Client
from benchtrack.engines.vllm_api import VllmApi
from benchtrack.spec.errors import Unsupported, WorkFailed

ServerApi = LlamaApi | VllmApi


def _recognize(client: Client) -> ServerApi:
    # Another server lacks the endpoint, or answers without the fields.
    with contextlib.suppress(WorkFailed, KeyError):
        return LlamaApi(client.request_at_root)
    with contextlib.suppress(WorkFailed, KeyError):
        return VllmApi(client.request_at_root, client.model)
    raise Unsupported("the server does not tell the likelihood of a given reply, as llama-server and vLLM do")


def find_api(client: Client) -> ServerApi:
    """Returns an interface that has just given a likelihood, or raises Unsupported."""
    api = _recognize(client)
    try:
        tokens = api.encode(api.apply_chat_template(SHORTEST_CHAT["messages"], None) + "a", add_special_tokens=False)
        api.log_likelihoods([tokens], len(tokens) - 1)
    except WorkFailed as error:
        raise Unsupported(str(error)) from None
    except KeyError as error:
        raise Unsupported(f"the server's answer lacks the field {error}") from None
    return api
