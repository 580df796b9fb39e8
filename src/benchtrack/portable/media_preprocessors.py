"""Turns images and audio into a model's arrays, with the model's own processor."""

import inspect
from typing import Any

import numpy as np

from .images import decode_image


def scale_images(inputs: dict[str, Any], side: int | None) -> dict[str, Any]:
    """Scales a processor's result to a square, since each processor names its size in a way of its own."""
    pixels = inputs["pixel_values"]
    if side is None or pixels.shape[-2:] == (side, side):
        return inputs
    if pixels.ndim != 4:
        raise ValueError("its processor makes patches, which cannot be scaled")
    import torch

    scaled = torch.nn.functional.interpolate(torch.as_tensor(pixels), (side, side), mode="bilinear")
    return {
        "pixel_values": scaled.numpy() if isinstance(pixels, np.ndarray) else scaled,
        "interpolate_pos_encoding": True,
    }


def padding_options(extractor: Any) -> dict[str, bool]:
    """Returns the extractor's arguments for padding.

    An extractor that pads by default keeps its way: Whisper's fills 30 s, and CLAP's repeats the clip.
    """
    own = inspect.signature(extractor.__call__).parameters.get("padding")
    return {"padding": True} if own is None or own.default is False else {}


class ImagePreprocessor:
    def __init__(self, processor: Any, side: int | None = None) -> None:
        """With `side`, images are scaled to so many pixels, in place of the processor's own size."""
        self.processor = processor
        self.side = side

    def read(self, file: str | bytes) -> Any:
        return decode_image(file)

    def __call__(self, image: Any) -> dict[str, Any]:
        """Returns a batch of one image."""
        return scale_images(dict(self.processor(images=[image], return_tensors="np")), self.side)


class AudioPreprocessor:
    def __init__(self, processor: Any) -> None:
        self.processor = processor

    def read(self, file: str | bytes) -> np.ndarray:
        from .audio import read_audio  # a folder for images has no FFmpeg

        return read_audio(file, self.processor.sampling_rate).samples

    def __call__(self, samples: np.ndarray) -> dict[str, Any]:
        """Returns a batch of one clip."""
        rate = self.processor.sampling_rate
        return dict(
            self.processor([samples], sampling_rate=rate, return_tensors="np", **padding_options(self.processor))
        )
