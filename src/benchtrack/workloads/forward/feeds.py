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

    def batch(self, places: Sequence[int], size: Any) -> Any:
        """`size` is in tokens, pixels or seconds. None leaves each input its own."""
        raise NotImplementedError


class Texts(Feed):
    def _own_text(self, place: int, words: int) -> list[str]:
        """Each starts elsewhere. A word is at least one token, so it fills its length."""
        text = OWN_TEXT.read_text(encoding="utf-8").split()
        start = place * 37 % len(text)
        return [" ".join(itertools.islice(itertools.cycle(text), start, start + words))]

    def batch(self, places: Sequence[int], size: int | None) -> dict[str, Any]:
        rows = [self.items[place] if self.items else self._own_text(place, size or 1) for place in places]
        if self._context["lower_case"]:
            rows = [[text.lower() for text in row] for row in rows]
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
    def _own_picture(self, place: int) -> Any:
        """A part of one photo, of 50 to 100% of each side."""
        photo, numbers = open_picture("the built-in picture", self._context["photo"]), random.Random(place)
        width, height = (side * (1 + numbers.random()) / 2 for side in photo.size)
        left, top = numbers.random() * (photo.width - width), numbers.random() * (photo.height - height)
        return photo.crop((left, top, left + width, top + height))

    def batch(self, places: Sequence[int], size: int | None) -> dict[str, Any]:
        pictures = [open_picture("--inputs", self.items[at]) if self.items else self._own_picture(at) for at in places]
        inputs = dict(self.preprocessor(images=pictures, return_tensors="pt"))
        if size is None or inputs["pixel_values"].shape[-2:] == (size, size):
            return inputs
        # Each processor names its size in a way of its own, so its result is scaled.
        return {"pixel_values": torch.nn.functional.interpolate(inputs["pixel_values"], (size, size), mode="bilinear")}


class Sounds(Feed):
    @property
    def count(self) -> int:
        return len(self.items) or _BUILT_IN_SOUNDS

    def sound(self, place: int, longest_s: float = LONGEST_SOUND_S) -> tuple[Any, bool]:
        """And whether it was cut."""
        from benchtrack.workloads.duplex.media import CLIP
        from benchtrack.workloads.inputs.sounds import open_sound

        rate = self.preprocessor.sampling_rate
        if self.items:
            return open_sound("--inputs", self.items[place], rate, longest_s)
        speech, _ = open_sound("the built-in sound", CLIP, rate, LONGEST_SOUND_S)
        return np.roll(speech, -place * len(speech) // _BUILT_IN_SOUNDS), False

    def batch(self, places: Sequence[int], size: float | None) -> dict[str, Any]:
        rate = self.preprocessor.sampling_rate
        sounds = [self.sound(place, size or LONGEST_SOUND_S)[0] for place in places]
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

    def batch(self, places: Sequence[int], size: None) -> Any:
        """As `batches.forward` takes it. Arrays that had no names are called arr_0 and so on."""
        rows = {
            name: array[list(places)] if array.shape[:1] == (self.count,) else array
            for name, array in self._arrays.items()
        }
        return [list(rows.values())] if "arr_0" in rows else rows


FEEDS: dict[str, type[Feed]] = {"text": Texts, "picture": Pictures, "sound": Sounds}
