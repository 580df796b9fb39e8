"""Turns inputs into a model's batches: one class for each kind of input."""

import itertools
import random
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from benchtrack.workloads.inference import OWN_TEXT
from benchtrack.workloads.inputs.pictures import open_picture

LONGEST_SOUND_S = 30
_BUILT_IN, _BUILT_IN_SOUNDS = 64, 8


class Feed:
    """`items` are the user's inputs. Without any, built-in ones are used."""

    def __init__(self, preprocessor: Any, items: Sequence[Any], context: Any) -> None:
        self.preprocessor, self.items, self._context = preprocessor, items, context

    @property
    def count(self) -> int:
        return len(self.items) or _BUILT_IN

    def _built_in(self, place: int, size: Any) -> Any:
        raise NotImplementedError

    def pick(self, places: Sequence[int], size: Any) -> list[Any]:
        """The inputs at these places. Making built-in ones is no part of preprocessing, so it is a step of its own."""
        return [self.items[place] if self.items else self._built_in(place, size) for place in places]

    def preprocess(self, picked: Sequence[Any], size: Any) -> Any:
        """`size` is in tokens, pixels or seconds. None leaves each input its own."""
        raise NotImplementedError

    def batch(self, places: Sequence[int], size: Any) -> Any:
        return self.preprocess(self.pick(places, size), size)


class Texts(Feed):
    def _built_in(self, place: int, size: int | None) -> list[str]:
        """Each starts elsewhere. A word is at least one token, so it fills its length."""
        text = OWN_TEXT.read_text(encoding="utf-8").split()
        start = place * 37 % len(text)
        return [" ".join(itertools.islice(itertools.cycle(text), start, start + (size or 1)))]

    def preprocess(self, picked: Sequence[Any], size: int | None) -> dict[str, Any]:
        rows = [[text.lower() for text in row] for row in picked] if self._context["lower_case"] else picked
        if self.preprocessor.pad_token is None:
            self.preprocessor.pad_token = self.preprocessor.eos_token or self.preprocessor.unk_token
        encoded = self.preprocessor(
            [tuple(row) if len(row) > 1 else row[0] for row in rows],
            padding="max_length" if size else "longest",
            truncation=True,
            max_length=size or self._context["most_tokens"],
            return_attention_mask=True,
            return_tensors="pt",
        )
        return dict(encoded)


class Pictures(Feed):
    def _built_in(self, place: int, size: int | None) -> Any:
        """A part of one photo, of 50 to 100% of each side."""
        photo, numbers = open_picture("the built-in picture", self._context["photo"]), random.Random(place)
        width, height = (side * (1 + numbers.random()) / 2 for side in photo.size)
        left, top = numbers.random() * (photo.width - width), numbers.random() * (photo.height - height)
        return photo.crop((left, top, left + width, top + height))

    def preprocess(self, picked: Sequence[Any], size: int | None) -> dict[str, Any]:
        pictures = [open_picture("--inputs", path) for path in picked] if self.items else picked
        inputs = dict(self.preprocessor(images=pictures, return_tensors="pt"))
        if size is None or inputs["pixel_values"].shape[-2:] == (size, size):
            return inputs
        # Each processor names its size in a way of its own, so its result is scaled.
        return {"pixel_values": torch.nn.functional.interpolate(inputs["pixel_values"], (size, size), mode="bilinear")}


class Sounds(Feed):
    @property
    def count(self) -> int:
        return len(self.items) or _BUILT_IN_SOUNDS

    def read(self, path: str, longest_s: float = LONGEST_SOUND_S) -> tuple[Any, bool]:
        """Its samples, and whether it was cut."""
        from benchtrack.workloads.inputs.sounds import open_sound

        return open_sound("--inputs", path, self.preprocessor.sampling_rate, longest_s)

    def _built_in(self, place: int, size: float | None) -> Any:
        from benchtrack.workloads.duplex.media import CLIP

        speech, _ = self.read(CLIP)
        return np.roll(speech, -place * len(speech) // _BUILT_IN_SOUNDS)

    def preprocess(self, picked: Sequence[Any], size: float | None) -> dict[str, Any]:
        rate = self.preprocessor.sampling_rate
        sounds = [self.read(path, size or LONGEST_SOUND_S)[0] for path in picked] if self.items else picked
        if size:
            sounds = [np.resize(sound, round(size * rate)) for sound in sounds]
        # A model such as Whisper's encoder takes one length alone, which its extractor pads to by default.
        padding = {} if hasattr(self.preprocessor, "n_samples") else {"padding": True}
        return dict(self.preprocessor(sounds, sampling_rate=rate, return_tensors="pt", **padding))


class Arrays(Feed):
    """The input example of a model of the pytorch flavor."""

    def __init__(self, file: str) -> None:
        with np.load(file) as stored:
            self._arrays = {name: torch.from_numpy(stored[name]) for name in stored.files}

    @property
    def count(self) -> int:
        return len(next(iter(self._arrays.values())))

    def pick(self, places: Sequence[int], size: None) -> list[int]:
        return list(places)

    def preprocess(self, picked: Sequence[int], size: None) -> Any:
        """As `batches.forward` takes it. Arrays that had no names are called arr_0 and so on."""
        rows = {
            name: array[list(picked)] if array.shape[:1] == (self.count,) else array
            for name, array in self._arrays.items()
        }
        return [list(rows.values())] if "arr_0" in rows else rows


FEEDS: dict[str, type[Feed]] = {"text": Texts, "picture": Pictures, "sound": Sounds}
