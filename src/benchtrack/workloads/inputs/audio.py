"""Decodes the audio of any file that FFmpeg reads."""

import contextlib
from collections.abc import Iterator
from typing import Any, NamedTuple

import av
import numpy as np

from benchtrack.spec.errors import BadInput

_SHORTEST_GAP_S = 0.05  # a smaller gap is rounding in the timestamps
_INT16_RANGE = np.float32(32768)
_CHECKED_RATE = 16_000
_CHECKED_S = 0.2  # more than the shortest recording that is taken


class AudioClip(NamedTuple):
    samples: Any  # mono, from -1 to 1
    is_cut: bool  # the file is longer than these samples


def open_media(path: str) -> Any:
    # A playlist could name addresses on the network.
    return av.open(path, options={"protocol_whitelist": "file"}, metadata_errors="ignore")


def start_s(container: Any) -> float:
    return (container.start_time or 0) / av.time_base


def _resample(resampler: Any, frame: Any) -> Iterator[Any]:
    return (piece.to_ndarray()[0] / _INT16_RANGE for piece in resampler.resample(frame))


def decode_audio(container: Any, rate: int) -> Iterator[Any]:
    """Yields the first audio track as pieces of mono, with silence where it starts late or has a gap."""
    if not container.streams.audio:
        return
    resampler = None
    last_format = None
    elapsed_s = 0.0
    for frame in container.decode(audio=0):
        gap_s = 0 if frame.time is None else frame.time - start_s(container) - elapsed_s
        while gap_s > _SHORTEST_GAP_S:
            silence_s = min(gap_s, 1)
            yield np.zeros(round(silence_s * rate), np.float32)
            elapsed_s += silence_s
            gap_s -= silence_s
        elapsed_s += frame.samples / frame.sample_rate
        frame.pts = None
        frame_format = frame.format.name, frame.layout.name, frame.sample_rate
        if frame_format != last_format:
            last_format = frame_format
            resampler = av.AudioResampler("s16", "mono", rate)  # in floats its downmix would exceed 1
        yield from _resample(resampler, frame)
    if resampler:
        yield from _resample(resampler, None)


def open_audio(flag: str, path: str, rate: int, longest_s: float) -> AudioClip:
    """Returns the file's first `longest_s` seconds."""
    most_samples = round(longest_s * rate)
    pieces = []
    count = 0
    try:
        with contextlib.closing(open_media(path)) as container:
            for piece in decode_audio(container, rate):
                pieces.append(piece)
                count += len(piece)
                if count > most_samples:
                    break
    except (av.FFmpegError, OSError, ValueError) as error:
        raise BadInput(f"{flag}: cannot decode {path}: {getattr(error, 'strerror', None) or error}") from None
    if count < rate / 10:
        raise BadInput(f"{flag}: {path} has no sound, or less than 0.1 s")
    return AudioClip(np.concatenate(pieces)[:most_samples], count > most_samples)


def check_audio(flag: str, path: str, longest_s: float) -> None:
    """Raises BadInput unless the file starts with sound and is short enough. Only its start is decoded."""
    open_audio(flag, path, _CHECKED_RATE, _CHECKED_S)
    with contextlib.closing(open_media(path)) as container:
        if (container.duration or 0) / av.time_base > longest_s:
            raise BadInput(f"{flag}: {path} is longer than the limit of {longest_s:g} s for a scored recording")
