"""Reads the user's audio files, and names the option of one that cannot be used."""

import contextlib

import av

from benchtrack.portable.audio import AudioClip, open_media, read_audio
from benchtrack.spec.errors import BadInput

_CHECKED_RATE = 16_000
_CHECKED_S = 0.2  # more than the shortest recording that is taken


def open_audio(flag: str, path: str, rate: int, longest_s: float) -> AudioClip:
    """Returns the file's first `longest_s` seconds."""
    try:
        return read_audio(path, rate, longest_s)
    except ValueError as error:
        raise BadInput(f"{flag}: {error}") from None


def check_audio(flag: str, path: str, longest_s: float) -> None:
    """Raises BadInput unless the file starts with sound and is short enough. Only its start is decoded."""
    open_audio(flag, path, _CHECKED_RATE, _CHECKED_S)
    with contextlib.closing(open_media(path)) as container:
        if (container.duration or 0) / av.time_base > longest_s:
            raise BadInput(f"{flag}: {path} is longer than the limit of {longest_s:g} s for a scored recording")
