"""The cascade runs its vision-language model on one growing KV cache."""

import inspect
import re
from typing import Any, NamedTuple

import torch
import transformers

from benchtrack.models.loading import ModelFolder
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.workloads.duplex.backend import Stages

_SLOT = "BENCHTRACKSLOT"  # stands for a message's text while the chat template is taken apart
# SmolVLM and Idefics 3 put these around an image.
_AROUND_A_FRAME = ("<fake_token_around_image><global-img>", "<fake_token_around_image>")


class _ChatTemplate(NamedTuple):
    """Holds the tokens that the chat template puts around the messages."""

    opening: list[int]  # the system prompt, and the start of the user's first turn
    before_reply: list[int]
    after_reply: list[int]


class Dialogue:
    """Holds a conversation with the model. Its KV cache has the frames and the finished turns.

    A turn in progress is fed again after each frame, since a frame in the middle of a sentence would derail it.
    """

    def __init__(self, model: Any, folder: ModelFolder, system_prompt: str, frame_size: int | None) -> None:
        self.model = model
        self._position_limit = folder.position_limit or 2**31
        self._tokenizer = folder.tokenizer()
        self._image_processor = transformers.AutoImageProcessor.from_pretrained(folder.folder)
        self._image_options: dict[str, Any] = {}
        self._before_frame: list[int] = []
        self._after_frame: list[int] = []
        if hasattr(self._image_processor, "max_image_size"):
            side = {"longest_edge": frame_size or self._image_processor.max_image_size["longest_edge"]}
            self._image_options = {"do_image_splitting": False, "size": side, "max_image_size": side}
            self._before_frame, self._after_frame = map(self._encode, _AROUND_A_FRAME)
        self._template = self._split_chat_template(folder, system_prompt)
        ends = model.generation_config.eos_token_id
        self._end_tokens = list({self._tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])} - {None})
        # transformers is renaming it, and a model would swallow the wrong name with its **kwargs.
        self._cache_argument = "cache" if "cache" in inspect.signature(model.forward).parameters else "past_key_values"
        self.restarts = 0  # how often a full context was emptied

    def _encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False)

    def _split_chat_template(self, folder: ModelFolder, system_prompt: str) -> _ChatTemplate:
        texts = (("system", system_prompt), ("user", _SLOT), ("assistant", _SLOT), ("user", _SLOT))
        messages = [{"role": role, "content": [{"type": "text", "text": text}]} for role, text in texts]
        try:
            templated = self._tokenizer if self._tokenizer.chat_template else folder.processor()
            pieces = re.split(f" ?{_SLOT}", templated.apply_chat_template(messages, tokenize=False))
        except Exception as error:
            raise Unsupported(f"the model's chat template takes no conversation: {one_line(error, 200)}") from error
        return _ChatTemplate(*map(self._encode, pieces[:3]))

    def reset(self) -> None:
        """Starts a conversation. Call it before the first one too."""
        self._cache = transformers.DynamicCache(config=self.model.config.get_text_config())
        self._kept = 0  # the cache's length without the turn in progress
        self._finished: list[int] = []  # a turn that has ended, and is not yet in the cache
        self._question: list[int] | None = None
        self._reply: list[int] = []
        self._keep(self._embed(self._template.opening))

    @property
    def context_tokens(self) -> int:
        return self._cache.get_seq_length()

    @property
    def is_replying(self) -> bool:
        return self._question is not None

    def _embed(self, tokens: list[int]) -> torch.Tensor:
        return self.model.get_input_embeddings()(torch.tensor(tokens, device=self.model.device, dtype=torch.long))

    def _feed(self, embeddings: torch.Tensor) -> torch.Tensor:
        """Adds to the cache, and returns the logits of the next token."""
        cache = {self._cache_argument: self._cache}
        output = self.model(inputs_embeds=embeddings[None], use_cache=True, logits_to_keep=1, **cache)
        return output.logits[0, -1]

    def _keep(self, embeddings: torch.Tensor) -> None:
        """Adds to the cache for good, in place of the turn in progress."""
        self._make_room(len(embeddings))
        self._feed(embeddings)
        self._kept = self.context_tokens

    def _make_room(self, tokens: int) -> None:
        """Drops the turn in progress from the cache. A full context starts again from the system prompt."""
        if extra := self.context_tokens - self._kept:
            self._cache.crop(-extra)
        if self._kept + tokens > self._position_limit:
            if len(self._template.opening) + tokens > self._position_limit or not self._kept:
                raise Unsupported(f"one unit needs more than the model's {self._position_limit} positions")
            turn = self._question, self._reply
            self.reset()
            self._question, self._reply = turn
            self.restarts += 1

    def see(self, frame: Any, stages: Stages) -> None:
        """Feeds the turn that has just ended, if any, and then the frame."""
        if self._finished:
            with stages("close_unit"):
                finished = self._finished
                self._finished = []
                self._keep(self._embed(finished))
        if frame is None:
            return
        with stages("vision_process"):
            pixels = self._image_processor(images=[frame], return_tensors="pt", **self._image_options)
            inputs = {name: value.to(self.model.device) for name, value in pixels.items() if torch.is_tensor(value)}
            inputs["pixel_values"] = inputs["pixel_values"].to(self.model.dtype)
        with stages("vision_embed"):
            found = self.model.get_image_features(**inputs)
            features = torch.cat([part.reshape(-1, part.shape[-1]) for part in getattr(found, "pooler_output", found)])
        with stages("vision_feed"):
            self._keep(torch.cat([self._embed(self._before_frame), features, self._embed(self._after_frame)]))

    def ask(self, question: str) -> None:
        self._question = self._encode(f" {question}") + self._template.before_reply
        self._reply = []

    def end_reply(self) -> None:
        if self._question is not None:
            self._finished = self._question + self._reply + self._template.after_reply
            self._question = None

    def speak(self, budget: int, may_end: bool, stages: Stages) -> str:
        """Decodes up to `budget` more tokens of the reply, greedily. Without `may_end` it decodes exactly that many."""
        assert self._question is not None
        with stages("audio_feed"):
            if len(self._question) + len(self._reply) + budget > self._position_limit // 2:
                self._reply = self._reply[-budget:]
            self._make_room(len(self._question) + len(self._reply) + budget)
            logits = self._feed(self._embed(self._question + self._reply))
        said: list[int] = []
        with stages("llm"):
            while True:
                if not may_end:
                    logits[self._end_tokens] = -torch.inf
                token = int(logits.argmax())
                ended = token in self._end_tokens
                if ended:
                    break
                said.append(token)
                if len(said) == budget:
                    break
                logits = self._feed(self._embed([token]))
        self._reply += said
        if ended:
            self.end_reply()
        return self._tokenizer.decode(said, skip_special_tokens=True)
