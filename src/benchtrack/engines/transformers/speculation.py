"""In speculative decoding a draft model or the prompt proposes tokens, and the model checks several at once."""

from collections.abc import Callable, Mapping
from typing import Any

import torch

from benchtrack.engines.generation import Generation, Step
from benchtrack.engines.transformers import generation
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.portable.transformers_replies import start_of_reply
from benchtrack.protocol import Figures
from benchtrack.spec.errors import Unsupported, WorkFailed, one_line

# Checking several tokens at once rounds differently from making one, which can flip tokens that are this close.
_NEAR_TIE_IN_FLOAT32_NATS = 0.01
_NEAR_TIE_IN_FEWER_BITS_NATS = 1.0
_CANNOT_TRANSLATE = (
    "transformers cannot sample with a draft that has another tokenizer, but no token that the model lacks; "
    "leave out --temperature and --top-p"
)


def near_tie_nats(is_float32: bool) -> float:
    return _NEAR_TIE_IN_FLOAT32_NATS if is_float32 else _NEAR_TIE_IN_FEWER_BITS_NATS


def vocab_size(model: Any) -> int:
    """Returns the rows of the model's embedding, which may be padded beyond its tokenizer's."""
    return int(model.config.get_text_config().vocab_size)


def size_for_draft(model_size: int, draft_size: int, shares_tokenizer: bool) -> int:
    """Returns the rows that a draft's embedding needs. transformers translates its tokens if the two sizes differ."""
    if shares_tokenizer:
        return model_size
    return draft_size + 1 if draft_size == model_size else draft_size


@torch.no_grad()
def resize_vocabulary(draft: Any, size: int) -> None:
    """Cuts or pads the draft's embedding and head. A new row is the mean of the others, so it never wins."""
    old_size = vocab_size(draft)
    if size == old_size:
        return
    draft.resize_token_embeddings(size, mean_resizing=False)
    for layer in (draft.get_input_embeddings(), draft.get_output_embeddings()):
        for parameter in layer.parameters():
            parameter[old_size:] = parameter[:old_size].mean(dim=0)


class _StepClock:
    """The clock is a streamer: `generate` gives it the prompt, and then the tokens that each step has accepted."""

    def __init__(self, device: Runtime, after_step: Callable[[], None] | None) -> None:
        self._device = device
        self._after_step = after_step
        self.marks: list[tuple[Any, int]] = []

    def put(self, tokens: torch.Tensor) -> None:
        self.marks.append((self._device.mark(), tokens.shape[-1]))
        if self._after_step and len(self.marks) > 1:
            self._after_step()

    def end(self) -> None:
        pass


class Speculation:
    def __init__(self, model: Any, device: Runtime, options: Mapping[str, Any]) -> None:
        """Takes the options of `generate` that turn speculation on."""
        self._model = model
        self._device = device
        self.options = options
        self.draft = options.get("assistant_model")
        self.reset_counts()

    def reset_counts(self) -> None:
        self._proposed = 0
        self._accepted = 0
        self._steps = 0

    def generate(
        self, inputs: Mapping[str, Any], new_tokens: int, after_step: Callable[[], None] | None = None
    ) -> Generation:
        model = self._model
        clock = _StepClock(self._device, after_step)
        input_name = "decoder_input_ids" if model.config.is_encoder_decoder else "input_ids"
        fed: list[int] = []  # the number of tokens in each forward pass

        def count_fed(module: Any, args: Any, kwargs: Mapping[str, Any]) -> None:
            fed.append(kwargs[input_name].shape[1])

        if self.draft:  # what transformers has learnt about the draft would carry over from sample to sample
            generation.make_greedy(self.draft, "dynamic")
        with model.register_forward_pre_hook(count_fed, with_kwargs=True):
            self._device.synchronize()
            start = self._device.mark()
            try:
                output = model.generate(**inputs, **self.options, max_new_tokens=new_tokens, streamer=clock)
            except ValueError as error:
                if "assisted" not in str(error).lower():
                    raise
                raise Unsupported(one_line(error, 200)) from error
            except AttributeError as error:
                if error.name != "assistant_overlap_token_ids":
                    raise
                raise Unsupported(_CANNOT_TRANSLATE) from error
            self._device.synchronize()
        steps = [Step(self._device.between_ms(start, mark), tokens) for mark, tokens in clock.marks[1:]]
        # Beside the proposals, the first step is fed the prompt, and each later one the newest token.
        self._proposed += sum(fed) - start_of_reply(model, inputs) - (len(fed) - 1)
        self._accepted += new_tokens - len(steps)  # a step's last token is the model's own
        self._steps += len(steps)
        return generation.as_generation(model, inputs, output, steps, new_tokens)

    def figures(self) -> Figures:
        """Returns the figures of all generations since the counts were reset."""
        return {
            "acceptance_rate": self._accepted / self._proposed if self._proposed else None,
            "tokens_per_step": (self._accepted + self._steps) / self._steps,
        }

    def is_unchanged(self, inputs: Mapping[str, Any], tokens: list[int], is_float32: bool) -> bool:
        """Returns whether plain greedy decoding gives these tokens. Raises if they differ by more than rounding."""
        plain = self._model.generate(
            **inputs, max_new_tokens=len(tokens), return_dict_in_generate=True, output_logits=True
        )
        expected = plain.sequences[0, start_of_reply(self._model, inputs) :].tolist()
        if expected == tokens:
            return True
        place = next(place for place, token in enumerate(tokens) if token != expected[place])
        logits = plain.logits[place][0]
        gap = (logits[expected[place]] - logits[tokens[place]]).item()
        if gap > near_tie_nats(is_float32):
            raise WorkFailed(
                f"speculation changes the greedy output: its token {place + 1} is {gap:.2g} nats less likely"
            )
        return False
