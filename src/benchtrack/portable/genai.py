"""Generates with ONNX Runtime GenAI, for measuring a model and for an exported one."""

import importlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .chat import Tokens
from .replies import NO_SEED, ReplyPredictor

# These replace what the model's genai_config.json would choose.
_GREEDY = {"do_sample": False, "repetition_penalty": 1.0, "num_beams": 1, "no_repeat_ngram_size": 0}
_SEED_LIMIT = 2**31  # GenAI's seed is a signed integer of 32 bits


def sampling_options(temperature: float, top_p: float, seed: int | None) -> dict[str, Any]:
    """Returns GenAI's search options. Without a seed, each generation takes a random one."""
    if not temperature:
        return {}
    random_seed = -1 if seed is None else seed % _SEED_LIMIT
    return {"do_sample": True, "top_k": 0, "random_seed": random_seed, "temperature": temperature, "top_p": top_p}


def make_generator(model: Any, sequences: int, length: int, **search: Any) -> Any:
    genai = importlib.import_module("onnxruntime_genai")
    options = genai.GeneratorParams(model)
    options.set_search_options(batch_size=sequences, max_length=length, **_GREEDY | search)
    return genai.Generator(model, options)


def steps(model: Any, prompts: Sequence[Tokens], new_tokens: int, sampling: Mapping[str, Any]) -> Iterator[Tokens]:
    """Yields each step's token of every sequence. A single sequence runs past an end of text.

    GenAI insists on an end-of-text token within the vocabulary, and stops a sequence there. Appending that token
    is the same forward pass as the next step's, and resumes it. GenAI refuses to append to a batch of several,
    so in those `min_length` forbids the token.
    """
    import numpy as np

    length = len(prompts[0]) + new_tokens
    min_length = length if len(prompts) > 1 else 0
    generator = make_generator(model, len(prompts), length, min_length=min_length, **sampling)
    generator.append_tokens(np.array(prompts, dtype=np.int32))
    step: Tokens = []
    for _ in range(new_tokens):
        if generator.is_done():
            generator.append_tokens(step)
        generator.generate_next_token()
        step = generator.get_next_tokens().tolist()
        yield step


def reply(model: Any, prompt: Tokens, max_tokens: int, end_tokens: Tokens, sampling: Mapping[str, Any]) -> Tokens:
    """Returns one prompt's reply up to its end. In a batch of GenAI, prompts have one length and cannot end."""
    tokens = []
    for (token,) in steps(model, [prompt], max_tokens, sampling):
        tokens.append(token)
        if token in end_tokens:
            break
    return tokens


class GenAiPredictor(ReplyPredictor):
    def generate(self, prompts: Sequence[Tokens], max_new_tokens: int, params: Mapping[str, Any]) -> list[Tokens]:
        seed = None if params["seed"] == NO_SEED else params["seed"]
        sampling = sampling_options(params["temperature"], params["top_p"], seed)
        return [reply(self.loaded["model"], prompt, max_new_tokens, self.end_tokens, sampling) for prompt in prompts]
