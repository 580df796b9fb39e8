"""This module decodes a video or audio file as a stream of units, detects speech in it, and writes replies as WAV."""

import contextlib
import itertools
import wave
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import av
import numpy as np

from benchtrack.portable.audio import decode_audio, open_media, start_s
from benchtrack.spec.errors import BadInput
from benchtrack.workloads.duplex.backend import SAMPLE_RATE, Unit

CLIP = str(Path(__file__).with_name("clip.mp4"))
_SUFFIXES = ".mp4 .m4v .mov .mkv .webm .avi .mpg .mpeg .ts .3gp .wav .mp3 .m4a .aac .flac .ogg .opus"
_SLACK_S = 0.005  # containers round their times
_MAX_STATED_WAV_BYTES = 2**31 - 2**16  # a WAV file that was written as a stream states a size near its format's limit

# These are for voice activity. Loudness is the root mean square of a window, where full scale is 1.
_WINDOW = SAMPLE_RATE // 50  # 20 ms
_DIGITAL_SILENCE = 1e-4
_QUIETEST_VOICE = 0.01
_LOUDEST_NOISE = 0.015
_VOICE_OVER_NOISE = 3
_MIN_VOICE_WINDOWS = 3  # a click is no voice
_NOISE_MEMORY_UNITS = 3


class Unreadable(Exception):
    """A file cannot be decoded. The message is FFmpeg's reason."""


def files_in(folder: str) -> list[str]:
    files = (file for file in sorted(Path(folder).iterdir()) if file.is_file() and not file.name.startswith("."))
    found = [str(file) for file in files if file.suffix.lower() in _SUFFIXES.split()]
    if not found:
        raise BadInput(f"--video-dir: {folder} has no video or audio file ({_SUFFIXES})")
    return found


class _VideoReader:
    def __init__(self, container: Any) -> None:
        # The cover of a music file is a video stream too.
        moving = [one for one in container.streams.video if not one.disposition & av.stream.Disposition.attached_pic]
        self._frames = container.decode(moving[0]) if moving else iter(())
        self._step_s = 1 / float(moving[0].average_rate or 25) if moving else 0.0
        self._start_s = start_s(container)
        self.end_s = 0.0  # how far the video is known to reach
        self._next = next(self._frames, None)
        self._shown = self._next

    def frame_before(self, seconds: float) -> Any:
        """Returns the newest frame that a camera would have given by then."""
        while (frame := self._next) is not None:
            time = self.end_s if frame.time is None else frame.time - self._start_s
            if time >= seconds - _SLACK_S:
                self.end_s = max(self.end_s, time)
                break
            self.end_s = time + (float(frame.duration * frame.time_base) if frame.duration else self._step_s)
            self._shown = frame
            self._next = next(self._frames, None)
        return None if self._shown is None else self._shown.to_image().rotate(self._shown.rotation, expand=True)


def read_units(path: str, seconds: float) -> Iterator[Unit]:
    """Yields a file's whole units. Where one track ends first, the units have silence or its last frame."""
    size = round(seconds * SAMPLE_RATE)
    try:
        # Audio and video have a reader each, so that neither piles up in memory.
        with contextlib.closing(open_media(path)) as for_audio, contextlib.closing(open_media(path)) as for_video:
            sound = decode_audio(for_audio, SAMPLE_RATE)
            video = _VideoReader(for_video)
            waiting = np.zeros(0, np.float32)
            for index in itertools.count():
                while len(waiting) < size and (piece := next(sound, None)) is not None:
                    waiting = np.concatenate([waiting, piece])
                end_s = (index + 1) * seconds
                frame = video.frame_before(end_s)
                if len(waiting) < size - _SLACK_S * SAMPLE_RATE and video.end_s < end_s - _SLACK_S:
                    return
                audio = waiting[:size]
                waiting = waiting[size:]
                yield Unit(index, np.pad(audio, (0, size - len(audio))), frame)
    except (av.FFmpegError, OSError, ValueError) as error:
        raise Unreadable(getattr(error, "strerror", None) or str(error)) from error


def stated_seconds(path: str) -> float:
    """Returns the duration that a file's header states."""
    with contextlib.suppress(wave.Error, EOFError), wave.open(path) as sound:
        if sound.getnframes() * sound.getsampwidth() * sound.getnchannels() < _MAX_STATED_WAV_BYTES:
            return sound.getnframes() / sound.getframerate()  # FFmpeg would go by the file's size
    with contextlib.closing(open_media(path)) as container:
        return (container.duration or 0) / av.time_base


def read_audio(path: str, longest_s: float) -> Any:
    """Returns the start of a file's audio as one array."""
    try:
        pieces = [unit.audio for unit in itertools.islice(read_units(path, 0.1), round(longest_s * 10))]
    except Unreadable as error:
        raise BadInput(f"cannot decode {path}: {error}") from None
    if not any(piece.any() for piece in pieces):
        raise BadInput(f"{path} has no sound")
    return np.concatenate(pieces)


class VoiceActivity:
    """Detects speech by its loudness over the quietest stretch of the last few units. Loud music counts too."""

    def __init__(self) -> None:
        self._quietest: deque[float] = deque(maxlen=_NOISE_MEMORY_UNITS)

    def voice_ends_s(self, audio: Any) -> float | None:
        """Returns the time at which speech ends in this audio, or None if it has none."""
        windows = audio[: len(audio) // _WINDOW * _WINDOW].reshape(-1, _WINDOW)
        loudness = np.sqrt(np.square(windows).mean(axis=1))
        # Digital silence, as before a fade-in, says nothing about the room.
        audible = loudness[loudness > _DIGITAL_SILENCE]
        if len(audible):
            self._quietest.append(float(np.percentile(audible, 10)))
        noise = min([*self._quietest, _LOUDEST_NOISE])
        loud = np.flatnonzero(loudness > max(_QUIETEST_VOICE, _VOICE_OVER_NOISE * noise))
        if len(loud) < min(_MIN_VOICE_WINDOWS, len(windows)):
            return None
        return float((loud[-1] + 1) * _WINDOW / SAMPLE_RATE)


def as_samples(audio: Any) -> Any:
    """Returns audio as an array of float32, also from a list or from a tensor on any device."""
    return np.asarray(audio.detach().float().cpu() if hasattr(audio, "detach") else audio, np.float32)


class WavWriter:
    """Appends to a mono 16-bit file, so that a long reply needs no memory. The file is valid after every piece."""

    def __init__(self, path: Path, sample_rate: int) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._file = wave.open(str(path), "wb")  # noqa: SIM115
        self._file.setparams((1, 2, sample_rate, 0, "NONE", ""))

    def add(self, audio: Any) -> None:
        self._file.writeframes((as_samples(audio).clip(-1, 1) * 32767).astype(np.int16).tobytes())

    def close(self) -> None:
        self._file.close()
