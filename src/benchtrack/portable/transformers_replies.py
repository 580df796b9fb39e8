"""These predictors reply to texts, chats, images and audio with transformers' `generate`."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch

from .chat import Tokens, with_image_placeholder
from .images import decode_image
from .replies import NO_SEED, ReplyPredictor

# With these, Whisper decodes a window once and to its end, without timestamps.
WHISPER_OPTIONS = {"return_timestamps": False, "force_unique_generate_call": True}


def padded(prompts: Sequence[Tokens], on_the_left: bool) -> dict[str, torch.Tensor]:
    """Returns the `input_ids` and the `attention_mask` of a batch."""
    width = max(map(len, prompts))
    pad_token = prompts[0][0]  # any token that the model has will do, since it is masked

    def filled(row: list[int], filler: int) -> list[int]:
        padding = [filler] * (width - len(row))
        return padding + row if on_the_left else row + padding

    return {
        "input_ids": torch.tensor([filled(prompt, pad_token) for prompt in prompts]),
        "attention_mask": torch.tensor([filled([1] * len(prompt), 0) for prompt in prompts]),
    }


def start_of_reply(model: Any, inputs: Mapping[str, Any]) -> int:
    """Returns the position of the first new token in the output of `generate`."""
    return 1 if model.config.is_encoder_decoder else inputs["input_ids"].shape[1]


def sampling_options(temperature: float, top_p: float) -> dict[str, Any]:
    """Returns the options of a `GenerationConfig`. A temperature of 0 is greedy."""
    if not temperature:
        return {"do_sample": False}
    # Without top_k=0 transformers would keep only the 50 likeliest tokens.
    return {"do_sample": True, "temperature": temperature, "top_p": top_p, "top_k": 0}


class TextReplies(ReplyPredictor):
    @property
    def model(self) -> Any:
        return self.loaded["model"]

    def generate(self, prompts: Sequence[Tokens], max_new_tokens: int, params: Mapping[str, Any]) -> list[Tokens]:
        speculates = self.loaded["generate_options"] or self.model.generation_config.prompt_lookup_num_tokens
        if speculates and len(prompts) > 1:  # transformers does that for one sequence at a time
            return [self.generate([prompt], max_new_tokens, params)[0] for prompt in prompts]
        inputs = padded(prompts, on_the_left=not self.model.config.is_encoder_decoder)
        return self._generate(inputs, max_new_tokens, params)

    def _on_device(self, inputs: Mapping[str, Any]) -> dict[str, Any]:
        dtype = getattr(torch, self.manifest.details["dtype"])
        return {
            name: value.to(self.manifest.details["device"], dtype if value.is_floating_point() else None)
            if isinstance(value, torch.Tensor)
            else value
            for name, value in inputs.items()
        }

    def _generate(self, inputs: Mapping[str, Any], max_new_tokens: int, params: Mapping[str, Any]) -> list[Tokens]:
        options = self.loaded["generate_options"] | sampling_options(params["temperature"], params["top_p"])
        if params["seed"] != NO_SEED:
            torch.manual_seed(params["seed"])
        output = self.model.generate(**self._on_device(inputs), **options, max_new_tokens=max_new_tokens)
        if params["seed"] != NO_SEED:
            torch.seed()  # or else the next caller's draws would follow from this one's seed
        return output[:, start_of_reply(self.model, inputs) :].tolist()


class ImageReplies(TextReplies):
    def replies(self, inputs: Sequence[Any], params: Mapping[str, Any]) -> list[str]:
        return [self._reply(one["image"], one["text"], params) for one in inputs]

    def _reply(self, image: bytes, question: str, params: Mapping[str, Any]) -> str:
        processor = self.loaded["processor"]
        text = with_image_placeholder(processor, question)
        inputs = processor(text=text, images=[decode_image(image)], return_tensors="pt")
        limit = self.reply_limit(inputs["input_ids"].shape[1], params)
        return self.text_of(self._generate(inputs, limit, params)[0])


class Transcripts(TextReplies):
    """Whisper transcribes a recording in its windows of 30 s, one after the other."""

    def replies(self, inputs: Sequence[Any], params: Mapping[str, Any]) -> list[str]:
        from .audio import read_audio, split_into_windows  # only a folder that takes audio requires av

        extractor = self.loaded["processor"].feature_extractor
        recordings = (split_into_windows(read_audio(one, extractor.sampling_rate).samples, extractor) for one in inputs)
        return [" ".join(self._transcribe(window, params) for window in windows) for windows in recordings]

    def _transcribe(self, window: Any, params: Mapping[str, Any]) -> str:
        processor = self.loaded["processor"]
        extractor = processor.feature_extractor
        features = extractor([window], sampling_rate=extractor.sampling_rate, return_tensors="pt")["input_features"]
        inputs = self._on_device({"input_features": features})
        output = self.model.generate(**inputs, **WHISPER_OPTIONS, max_new_tokens=params["max_new_tokens"])
        return processor.tokenizer.decode(output[0], skip_special_tokens=True).strip()
