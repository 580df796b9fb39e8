"""Voice activity, and writing speech to a file."""

import wave
from collections import deque
from pathlib import Path
from typing import Any

import numpy as np

from benchtrack.workloads.duplex.backend import SAMPLE_RATE

_WINDOW = SAMPLE_RATE // 50
_QUIETEST_VOICE = 0.01
_LOUDEST_NOISE = 0.015


class VoiceActivity:
    """By loudness above the quietest stretch of the last few units. Loud music counts as a voice."""

    def __init__(self) -> None:
        self._quietest: deque[float] = deque(maxlen=3)

    def voice_ends_s(self, audio: Any) -> float | None:
        """From the start of this audio; None where it has no voice."""
        windows = audio[: len(audio) // _WINDOW * _WINDOW].reshape(-1, _WINDOW)
        loudness = np.sqrt(np.square(windows).mean(axis=1))
        # Digital silence, as before a fade-in, says nothing about the room.
        if len(audible := loudness[loudness > 1e-4]):
            self._quietest.append(float(np.percentile(audible, 10)))
        loud = np.flatnonzero(loudness > max(_QUIETEST_VOICE, 3 * min([*self._quietest, _LOUDEST_NOISE])))
        # A click is no voice.
        return float((loud[-1] + 1) * _WINDOW / SAMPLE_RATE) if len(loud) >= min(3, len(windows)) else None


def as_samples(audio: Any) -> Any:
    """An array of float32, also from a list or from a tensor on any device."""
    return np.asarray(audio.detach().float().cpu() if hasattr(audio, "detach") else audio, np.float32)


class WavWriter:
    """Appends, so that a long reply needs no memory. The file is whole after every piece."""

    def __init__(self, path: Path, sample_rate: int) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._file = wave.open(str(path), "wb")  # noqa: SIM115
        self._file.setparams((1, 2, sample_rate, 0, "NONE", ""))

    def add(self, audio: Any) -> None:
        self._file.writeframes((as_samples(audio).clip(-1, 1) * 32767).astype(np.int16).tobytes())

    def close(self) -> None:
        self._file.close()
