"""A feed turns a dataset into a model's batches. There is one class for each kind of input."""

import functools
import itertools
import random
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from benchtrack.models.forward_model import ForwardModel
from benchtrack.portable.encoder import as_tensors
from benchtrack.portable.media_preprocessors import padding_options, scale_images
from benchtrack.portable.text_preprocessor import ChatTemplateError
from benchtrack.spec.errors import BadInput, Unsupported, one_line
from benchtrack.workloads.forward.cases import Dataset
from benchtrack.workloads.inference.prompts import OWN_TEXT
from benchtrack.workloads.inputs.media import open_image

MAX_AUDIO_S = 30
_BUILT_IN_COUNT = 64
_BUILT_IN_AUDIO_COUNT = 8
_WORDS_BETWEEN_PASSAGES = 37  # a prime, so that the built-in passages all start elsewhere


class Feed:
    built_in_count = _BUILT_IN_COUNT

    def __init__(self, dataset: Dataset, preprocessor: Any) -> None:
        self.dataset = dataset
        self.preprocessor = preprocessor
        self.user_inputs: Sequence[Any] = dataset.texts or dataset.files

    @property
    def count(self) -> int:
        return len(self.user_inputs) or self.built_in_count

    def built_in(self, index: int, size: Any) -> Any:
        raise NotImplementedError

    def pick(self, indices: Sequence[int], size: Any) -> list[Any]:
        """Returns these inputs. It is a step of its own, since making built-in inputs is no part of preprocessing."""
        if self.user_inputs:
            return [self.user_inputs[index] for index in indices]
        return [self.built_in(index, size) for index in indices]

    def preprocess(self, picked: Sequence[Any], size: Any) -> Any:
        """Returns a batch of tensors. `size` is in tokens, pixels or seconds, and None leaves each input its own."""
        raise NotImplementedError

    def batch(self, indices: Sequence[int], size: Any) -> Any:
        return self.preprocess(self.pick(indices, size), size)


class TextFeed(Feed):
    def built_in(self, index: int, size: int | None) -> list[str]:
        """Returns a passage of `size` words. A word is at least one token, so the passage fills its length."""
        words = OWN_TEXT.read_text(encoding="utf-8").split()
        start = index * _WORDS_BETWEEN_PASSAGES % len(words)
        return [" ".join(itertools.islice(itertools.cycle(words), start, start + (size or 1)))]

    def preprocess(self, picked: Sequence[Any], size: int | None) -> dict[str, Any]:
        try:
            return as_tensors(self.preprocessor(picked, size))
        except ChatTemplateError as error:
            raise BadInput(f"--model: {error}: {one_line(error.__cause__ or error, 200)}") from None

    def context_tokens(self, indices: Sequence[int], size: int | None) -> torch.Tensor:
        """Marks the tokens of a batch in which an answer can lie."""
        picked = self.pick(indices, size)
        return torch.from_numpy(self.preprocessor.is_context(self.preprocessor(picked, size), picked))


class ImageFeed(Feed):
    def built_in(self, index: int, size: int | None) -> Any:
        """Returns a crop of one photo, with 50 to 100% of each side."""
        photo = open_image("the built-in image", self.dataset.sample_photo)
        generator = random.Random(index)
        width, height = (side * (1 + generator.random()) / 2 for side in photo.size)
        left = generator.random() * (photo.width - width)
        top = generator.random() * (photo.height - height)
        crop = photo.crop((left, top, left + width, top + height))
        return crop.resize(photo.size) if self.dataset.keeps_image_shapes else crop  # only one shape makes a batch

    def preprocess(self, picked: Sequence[Any], size: int | None) -> dict[str, Any]:
        images = [open_image("--inputs", path) for path in picked] if self.user_inputs else picked
        if self.dataset.keeps_image_shapes and len(images) > 1:
            return self._preprocess_each(images, size)
        return self._scaled(dict(self.preprocessor(images=images, return_tensors="pt")), size)

    def _preprocess_each(self, images: Sequence[Any], size: int | None) -> dict[str, Any]:
        """Makes a batch for a processor that neither crops nor pads, as a depth model's."""
        each = [self._scaled(dict(self.preprocessor(images=[image], return_tensors="pt")), size) for image in images]
        if len({inputs["pixel_values"].shape for inputs in each}) > 1:
            raise Unsupported("its processor keeps each image's shape, so they make no batch; give --image-sizes")
        stacked = [name for name, value in each[0].items() if isinstance(value, torch.Tensor)]
        return each[0] | {name: torch.cat([inputs[name] for inputs in each]) for name in stacked}

    @staticmethod
    def _scaled(inputs: dict[str, Any], size: int | None) -> dict[str, Any]:
        try:
            return scale_images(inputs, size)
        except ValueError as error:
            raise Unsupported(f"{error}; leave out --image-sizes") from None


class AudioFeed(Feed):
    built_in_count = _BUILT_IN_AUDIO_COUNT

    def read(self, path: str, longest_s: float = MAX_AUDIO_S) -> Any:
        from benchtrack.workloads.inputs.audio import open_audio

        return open_audio("--inputs", path, self.preprocessor.sampling_rate, longest_s)

    def built_in(self, index: int, size: float | None) -> Any:
        from benchtrack.workloads.duplex.media import CLIP

        speech = self.read(CLIP).samples
        return np.roll(speech, -index * len(speech) // self.built_in_count)

    def preprocess(self, picked: Sequence[Any], size: float | None) -> dict[str, Any]:
        rate = self.preprocessor.sampling_rate
        clips = [self.read(path, size or MAX_AUDIO_S).samples for path in picked] if self.user_inputs else picked
        if size:
            clips = [np.resize(clip, round(size * rate)) for clip in clips]
        return dict(self.preprocessor(clips, sampling_rate=rate, return_tensors="pt", **self._padding))

    @functools.cached_property
    def _padding(self) -> dict[str, bool]:
        return padding_options(self.preprocessor)


def unpadded_shares(lengths: Sequence[float], batch: Any) -> list[float]:
    """Returns the share of each clip of a batch that is no padding, or nothing if the batch does not tell."""
    if "input_values" in batch and batch["input_values"].ndim == 2:
        longest = max(lengths)
        return [length / longest for length in lengths]
    return batch["attention_mask"].float().mean(dim=1).tolist() if "attention_mask" in batch else []


class ArrayFeed(Feed):
    def __init__(self, dataset: Dataset, preprocessor: None = None) -> None:
        super().__init__(dataset, preprocessor)
        with np.load(dataset.files[0]) as stored:
            self._arrays = {name: torch.from_numpy(stored[name]) for name in stored.files}

    @property
    def count(self) -> int:
        return len(next(iter(self._arrays.values())))

    def pick(self, indices: Sequence[int], size: None) -> list[int]:
        return list(indices)

    def preprocess(self, picked: Sequence[int], size: None) -> Any:
        """Returns the rows as `batches.forward` takes them. Arrays that had no names are called arr_0 and so on."""
        rows = {
            name: array[list(picked)] if array.shape[:1] == (self.count,) else array
            for name, array in self._arrays.items()
        }
        return [list(rows.values())] if "arr_0" in rows else rows


_FEEDS: dict[str, type[Feed]] = {"text": TextFeed, "image": ImageFeed, "audio": AudioFeed, "arrays": ArrayFeed}


def make_feed(dataset: Dataset, preprocessor: Any) -> Feed:
    return _FEEDS[dataset.kind](dataset, preprocessor)


def feed_for(model: ForwardModel, dataset: Dataset) -> Feed:
    return make_feed(dataset, model.folder.preprocessor(dataset.kind) if model.folder else None)
