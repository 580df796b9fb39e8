"""Decodes the audio of any file that FFmpeg reads."""

import contextlib
import io
from collections.abc import Iterator
from typing import Any, NamedTuple

import av
import numpy as np

_SHORTEST_GAP_S = 0.05  # a smaller gap is rounding in the timestamps
_INT16_RANGE = np.float32(32768)


class AudioClip(NamedTuple):
    samples: Any  # mono, from -1 to 1
    is_cut: bool  # the file is longer than these samples


def open_media(file: str | bytes) -> Any:
    # A playlist could name addresses on the network, and one that was sent to a server could name its files too.
    if isinstance(file, bytes):
        return av.open(io.BytesIO(file), options={"protocol_whitelist": "none"}, metadata_errors="ignore")
    return av.open(file, options={"protocol_whitelist": "file"}, metadata_errors="ignore")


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


def read_audio(file: str | bytes, rate: int, longest_s: float | None = None) -> AudioClip:
    """Returns the first `longest_s` seconds at a path, or in a file's bytes. Raises ValueError with the reason."""
    name = "an input" if isinstance(file, bytes) else file
    most_samples = None if longest_s is None else round(longest_s * rate)
    pieces = []
    count = 0
    try:
        with contextlib.closing(open_media(file)) as container:
            for piece in decode_audio(container, rate):
                pieces.append(piece)
                count += len(piece)
                if most_samples is not None and count > most_samples:
                    break
    except (av.FFmpegError, OSError, ValueError) as error:
        raise ValueError(f"cannot decode {name}: {getattr(error, 'strerror', None) or error}") from None
    if count < rate / 10:
        raise ValueError(f"{name} has no sound, or less than 0.1 s")
    samples = np.concatenate(pieces)[:most_samples]
    return AudioClip(samples, len(samples) < count)


def split_into_windows(waveform: Any, extractor: Any) -> list[Any]:
    """Returns a recording in the windows that Whisper's feature extractor takes."""
    # A rest of under 0.1 s, as a codec's padding leaves one, would cost a whole window.
    starts = range(0, max(len(waveform) - extractor.sampling_rate // 10, 1), extractor.n_samples)
    return [waveform[start : start + extractor.n_samples] for start in starts]
