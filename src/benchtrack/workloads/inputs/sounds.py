"""Decodes the sound of any file that FFmpeg reads."""

import contextlib
from collections.abc import Iterator
from typing import Any

import av
import numpy as np

from benchtrack.spec.errors import BadInput


def open_media(path: str) -> Any:
    # A playlist could name addresses on the network.
    return av.open(path, options={"protocol_whitelist": "file"}, metadata_errors="ignore")


def start_s(container: Any) -> float:
    return (container.start_time or 0) / av.time_base


def sound_of(container: Any, rate: int) -> Iterator[Any]:
    """Mono, in pieces, with silence where the track starts late or has a gap."""
    resampler, form, elapsed = None, None, 0.0
    if not container.streams.audio:
        return
    for frame in container.decode(audio=0):
        gap = 0 if frame.time is None else frame.time - start_s(container) - elapsed
        while gap > 0.05:
            yield np.zeros(round(min(gap, 1) * rate), np.float32)
            elapsed, gap = elapsed + min(gap, 1), gap - min(gap, 1)
        elapsed, frame.pts = elapsed + frame.samples / frame.sample_rate, None
        if resampler is None or form != (frame.format.name, frame.layout.name, frame.sample_rate):
            form = frame.format.name, frame.layout.name, frame.sample_rate
            resampler = av.AudioResampler("s16", "mono", rate)  # in floats its downmix would exceed 1
        yield from (piece.to_ndarray()[0] / np.float32(32768) for piece in resampler.resample(frame))
    if resampler:
        yield from (piece.to_ndarray()[0] / np.float32(32768) for piece in resampler.resample(None))


def open_sound(flag: str, path: str, rate: int, longest_s: float) -> tuple[Any, bool]:
    """Its first `longest_s` seconds, and whether it goes on."""
    most, count, pieces = round(longest_s * rate), 0, []
    try:
        with contextlib.closing(open_media(path)) as container:
            for piece in sound_of(container, rate):
                pieces.append(piece)
                if (count := count + len(piece)) > most:
                    break
    except (av.FFmpegError, OSError, ValueError) as error:
        raise BadInput(f"{flag}: cannot decode {path}: {getattr(error, 'strerror', None) or error}") from None
    if count < rate / 10:
        raise BadInput(f"{flag}: {path} has no sound, or less than 0.1 s")
    return np.concatenate(pieces)[:most], count > most
