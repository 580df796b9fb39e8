"""Turns a model's logits into what it predicts, as transformers' pipeline for its head does."""

import zlib
from collections.abc import Sequence
from typing import Any

import torch

from benchtrack.models.encoders import EncoderFolder
from benchtrack.models.heads import Prediction
from benchtrack.portable.head_outputs import NO_ENTITY_LABEL, best_span
from benchtrack.workloads.forward.feeds import Feed, TextFeed
from benchtrack.workloads.forward.output_check import NOTHING


def _class_of_nothing(kind: Prediction, config: Any) -> int | None:
    if kind is Prediction.TRANSCRIPT:
        return config.pad_token_id  # it is CTC's blank
    if kind is Prediction.TOKEN_CLASSES:
        return next((number for number, label in config.id2label.items() if label == NO_ENTITY_LABEL), None)
    return None


class Predictor:
    def __init__(self, kind: Prediction, config: Any, feed: Feed) -> None:
        self.kind = kind
        self._class_of_nothing = _class_of_nothing(kind, config)
        self._feed = feed

    def asked_tokens(self, batch: Any, indices: Sequence[int], size: Any) -> torch.Tensor | None:
        """Marks the tokens of a batch at which the model predicts. Returns None for a head that is not per token."""
        feed = self._feed
        if not isinstance(feed, TextFeed):
            return None
        if self.kind is Prediction.SPAN:
            return feed.context_tokens(indices, size)
        if self.kind is Prediction.MASKED_TOKENS and feed.preprocessor.format.adds_masks:
            return batch["input_ids"] == feed.preprocessor.tokenizer.mask_token_id
        if self.kind is Prediction.TOKEN_CLASSES:
            return torch.from_numpy(feed.preprocessor.is_text(batch["input_ids"].numpy()))
        return None

    def predict(self, logits: torch.Tensor) -> list[int]:
        """Returns a number for each prediction that one input's logits make. Equal predictions get equal numbers."""
        if not logits.numel():
            return []
        if self.kind is Prediction.LABELS:
            return [zlib.crc32((logits > 0).numpy().tobytes())]  # above 0, a label's sigmoid is above a half
        if self.kind is Prediction.SPAN:
            start, end = best_span(logits.float().numpy())
            return [start * len(logits) + end]
        axis = 0 if self.kind is Prediction.PIXEL_CLASSES else -1
        if logits.shape[axis] == 1:  # the one logit says yes or no
            return (logits > 0).flatten().int().tolist()
        classes = logits.argmax(dim=axis).flatten().tolist()
        return [NOTHING if found == self._class_of_nothing else found for found in classes]


def make_predictor(folder: EncoderFolder | None, feed: Feed) -> Predictor | None:
    """Returns None for a model whose output decides nothing, or is not known."""
    if folder is None or folder.prediction is None:
        return None
    return Predictor(folder.prediction, folder.config, feed)
