"""Random batches, with the labels that its head takes, for a model that predicts no tokens."""

import re
from typing import Any

import numpy as np
import torch

from benchtrack.models.encoders import EncoderFolder

_SOUND_S = 5
_LETTERS = 60  # of its transcript


def input_shapes(folder: EncoderFolder) -> dict[str, list[int]]:
    """Of one sample's pictures and sounds, as the model's own preprocessing makes them."""
    from PIL import Image

    shapes = {}
    if "image" in folder.modalities:
        made = folder.preprocessor("image")(Image.new("RGB", (640, 480)), return_tensors="pt")
        shapes["pixel_values"] = list(made["pixel_values"].shape[1:])
    if "audio" in folder.modalities:
        rate = (extractor := folder.preprocessor("audio")).sampling_rate
        made = extractor(np.zeros(_SOUND_S * rate, np.float32), sampling_rate=rate, return_tensors="pt")
        shapes |= {name: list(made[name].shape[1:]) for name in ("input_values", "input_features") if name in made}
    return shapes


def labels_for(model: Any, batch_size: int, length: int | None) -> dict[str, torch.Tensor]:
    """Random labels for the model's head. An unknown head gets none, and its loss is then the mean of its output."""
    head, classes = type(model).__name__, model.config.num_labels
    if head.endswith("ForTokenClassification") and length:
        return {"labels": torch.randint(classes, (batch_size, length))}
    if head.endswith("ForQuestionAnswering") and length:
        return {name: torch.randint(length, (batch_size,)) for name in ("start_positions", "end_positions")}
    if head.endswith("ForCTC"):
        return {"labels": torch.randint(1, model.config.vocab_size, (batch_size, _LETTERS))}
    if not re.search("For(Sequence|Image|Audio)Classification$", head):
        return {}
    if classes == 1 or model.config.problem_type in ("regression", "multi_label_classification"):
        return {"labels": torch.rand(batch_size, classes)}
    return {"labels": torch.randint(classes, (batch_size,))}
