"""Decodes a file as a stream of units. Sound and picture have a reader each, so neither piles up."""

import contextlib
import itertools
import wave
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import av
import numpy as np

from benchtrack.spec.errors import BadInput
from benchtrack.workloads.duplex.backend import SAMPLE_RATE, Unit
from benchtrack.workloads.inputs.sounds import open_media, sound_of, start_s

CLIP = str(Path(__file__).with_name("clip.mp4"))
_SUFFIXES = ".mp4 .m4v .mov .mkv .webm .avi .mpg .mpeg .ts .3gp .wav .mp3 .m4a .aac .flac .ogg .opus"
_SLACK_S = 0.005  # containers round their times


class Unreadable(Exception):
    pass


def files_in(folder: str) -> list[str]:
    files = (file for file in sorted(Path(folder).iterdir()) if file.is_file() and not file.name.startswith("."))
    if not (found := [str(file) for file in files if file.suffix.lower() in _SUFFIXES.split()]):
        raise BadInput(f"--video-dir: {folder} has no video or audio file ({_SUFFIXES})")
    return found


class _Pictures:
    def __init__(self, container: Any) -> None:
        # The cover of a music file is a video stream too.
        moving = [one for one in container.streams.video if not one.disposition & av.stream.Disposition.attached_pic]
        self._frames = container.decode(moving[0]) if moving else iter(())
        self._step_s = 1 / float(moving[0].average_rate or 25) if moving else 0.0
        self._start_s, self.end_s = start_s(container), 0.0
        self._next = self._shown = next(self._frames, None)

    def before(self, seconds: float) -> Any:
        """The newest picture that a camera would have given by then."""
        while (frame := self._next) is not None:
            time = self.end_s if frame.time is None else frame.time - self._start_s
            if time >= seconds - _SLACK_S:
                self.end_s = max(self.end_s, time)
                break
            self.end_s = time + (float(frame.duration * frame.time_base) if frame.duration else self._step_s)
            self._shown, self._next = frame, next(self._frames, None)
        return None if self._shown is None else self._shown.to_image().rotate(self._shown.rotation, expand=True)


def read_units(path: str, seconds: float) -> Iterator[Unit]:
    """A last partial unit is dropped. Where one track ends first, there is silence or its last picture."""
    size = round(seconds * SAMPLE_RATE)
    try:
        with contextlib.closing(open_media(path)) as for_sound, contextlib.closing(open_media(path)) as for_pictures:
            sound, pictures, waiting = (
                sound_of(for_sound, SAMPLE_RATE),
                _Pictures(for_pictures),
                np.zeros(0, np.float32),
            )
            for index in itertools.count():
                while len(waiting) < size and (piece := next(sound, None)) is not None:
                    waiting = np.concatenate([waiting, piece])
                frame = pictures.before(end := (index + 1) * seconds)
                if len(waiting) < size - _SLACK_S * SAMPLE_RATE and pictures.end_s < end - _SLACK_S:
                    return
                audio, waiting = waiting[:size], waiting[size:]
                yield Unit(index, np.pad(audio, (0, size - len(audio))), frame)
    except (av.FFmpegError, OSError, ValueError) as error:
        raise Unreadable(getattr(error, "strerror", None) or str(error)) from error


def stated_seconds(path: str) -> float:
    """What the file's header says that it holds."""
    with contextlib.suppress(wave.Error, EOFError), wave.open(path) as sound:
        if sound.getnframes() * sound.getsampwidth() * sound.getnchannels() < 2**31 - 2**16:  # else it was streamed
            return sound.getnframes() / sound.getframerate()  # FFmpeg would go by the file's size
    with contextlib.closing(open_media(path)) as container:
        return (container.duration or 0) / av.time_base


def read_sound(path: str, longest_s: float) -> Any:
    try:
        pieces = [unit.audio for unit in itertools.islice(read_units(path, 0.1), round(longest_s * 10))]
    except Unreadable as error:
        raise BadInput(f"cannot decode {path}: {error}") from None
    if not any(piece.any() for piece in pieces):
        raise BadInput(f"{path} has no sound")
    return np.concatenate(pieces)
