"""Runs a transformers model that does not generate, up to what its user consumes."""

import inspect
from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from torch import nn

from .pooling import Pooling
from .sentence_config import read_sentence_config
from .tensors import tensors_in, to_device
from .text_preprocessor import TextPreprocessor

NO_TOKEN = -1  # as the padding's id, it makes every token count

# The first group that an output has is what its user consumes.
_RESULT_KEYS = (
    ("logits", "pred_boxes", "pred_masks"),
    ("logits", "pred_boxes"),
    ("class_queries_logits", "masks_queries_logits"),
    ("embeddings",),  # of a speaker; the logits beside them are only for training
    ("logits",),
    ("prediction_logits",),
    ("text_embeds",),
    ("image_embeds",),
    ("audio_embeds",),
    ("predicted_depth",),
    ("last_hidden_state",),
)
_OPTIONAL_INPUTS = ("token_type_ids", "interpolate_pos_encoding")


def lacks_padding_token(model_class: type, config: Any) -> bool:
    """Tells whether it is a classifier that needs one: a decoder finds each text's last token by the padding's id."""
    own = getattr(config.get_text_config(), "pad_token_id", None)
    return model_class.__name__.endswith("ForSequenceClassification") and own in (None, NO_TOKEN)


class Encoder(nn.Module):
    """Runs a model through one of its towers, or through its pooling."""

    def __init__(
        self, model: Any, text: TextPreprocessor | None = None, tower: str | None = None, pooling: str | None = None
    ) -> None:
        """`text` makes its batches, if it takes texts. `tower` is a method. `pooling` is a folder with modules.json."""
        super().__init__()
        self.model = model
        self.pooling = None
        if pooling:
            if (saved := read_sentence_config(pooling)) is None:
                raise FileNotFoundError(f"{pooling} has no modules.json, which describes the pooling")
            self.pooling = Pooling(saved, with_weights=True, prompt_tokens=text.prompt_tokens if text else 0)
            self.pooling.to(model.device, model.dtype)
        self._tower = tower
        self._device = model.device
        self._dtype = model.dtype

        is_wrapped = hasattr(type(model), "get_base_model")  # by peft
        self._has_virtual_tokens = is_wrapped and model.active_peft_config.is_prompt_learning
        model_class = type(model.get_base_model() if is_wrapped else model)
        taken = inspect.signature(getattr(model_class, tower or "forward")).parameters
        self._unknown_inputs = [name for name in _OPTIONAL_INPUTS if name not in taken]
        if text and not text.gives_mask:
            self._unknown_inputs.append("attention_mask")
        self._options = {"logits_to_keep": 1} if "logits_to_keep" in taken and model.can_generate() else {}
        model.config.use_cache = False
        if text and lacks_padding_token(model_class, model.config):
            model.config.get_text_config().pad_token_id = text.tokenizer.pad_token_id
        self.eval()

    def without_unknown(self, batch: Mapping[str, Any]) -> dict[str, Any]:
        """Leaves out the optional inputs that this model does not take."""
        return {name: value for name, value in batch.items() if name not in self._unknown_inputs}

    def to_inputs(self, batch: Mapping[str, Any]) -> dict[str, Any]:
        """Returns a batch of arrays or tensors as `forward` takes it, on the model's device."""
        return to_device(as_tensors(self.without_unknown(batch)), self._device, self._dtype)

    def forward(self, **inputs: Any) -> Any:
        if self._tower:
            output = getattr(self.model, self._tower)(**inputs)
            output = getattr(output, "pooler_output", output)
        else:
            output = self.model(**inputs, **self._options)
        if self._has_virtual_tokens:  # what the model says at a learned prompt's positions is of no use
            length = inputs["input_ids"].shape[1]
            output = [result[:, -length:] if result.ndim == 3 else result for result in results_in(output)]
        if self.pooling is None:
            return output
        return self.pooling(results_in(output)[0], inputs.get("attention_mask"))

    @torch.no_grad()
    def run(self, batch: Mapping[str, Any]) -> list[np.ndarray]:
        """Returns the embeddings or logits of a preprocessor's batch."""
        return as_arrays(self(**self.to_inputs(batch)))


def as_tensors(batch: Mapping[str, Any]) -> dict[str, Any]:
    return {name: torch.from_numpy(value) if isinstance(value, np.ndarray) else value for name, value in batch.items()}


def as_arrays(output: Any) -> list[np.ndarray]:
    """Returns a model's results in float32, since numpy has no bfloat16."""
    return [result.float().cpu().numpy() for result in results_in(output)]


def results_in(output: Any) -> list[torch.Tensor]:
    """Returns the embeddings or logits, without what a model returns beside them."""
    if isinstance(output, Mapping):
        if "start_logits" in output:
            return [torch.stack([output["start_logits"], output["end_logits"]], dim=-1)]
        for names in _RESULT_KEYS:
            if all(name in output for name in names):
                return tensors_in([output[name] for name in names])
    return tensors_in(output)
