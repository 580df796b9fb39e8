"""Finds the image and audio files in a folder, and opens an image."""

import os
from typing import Any

from benchtrack.portable.images import decode_image
from benchtrack.spec.errors import BadInput, one_line

SUFFIXES = {
    "image": (".jpg", ".jpeg", ".png", ".webp", ".bmp", ".gif", ".tif", ".tiff", ".avif", ".ppm", ".pgm"),
    "audio": (".wav", ".mp3", ".m4a", ".aac", ".flac", ".ogg", ".opus", ".aiff", ".mp4", ".webm"),
}
_METADATA_NAMES = ("metadata.csv", "metadata.tsv", "metadata.jsonl", "metadata.parquet")
_MOST_FILES = 200_000


def is_media(path: str) -> bool:
    return os.path.isdir(path) or any(path.lower().endswith(suffixes) for suffixes in SUFFIXES.values())


def is_metadata(path: str) -> bool:
    """Tells whether the file holds the labels of a folder's images or audio."""
    return os.path.basename(path).lower() in _METADATA_NAMES


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "Thumbs.db", "desktop.ini")


def files_under(path: str) -> list[str]:
    """Returns the files of a folder and its subfolders, sorted. A file stands for itself."""
    found = [] if os.path.isdir(path) else [path]
    for folder, subfolders, names in os.walk(path):
        subfolders[:] = [name for name in subfolders if not _is_hidden(name)]
        found += [os.path.join(folder, name) for name in names if not _is_hidden(name)]
        if len(found) > _MOST_FILES:
            raise BadInput(f"--inputs: {path} holds more than the limit of {_MOST_FILES:,} files")
    return sorted(found)


def of_modality(files: list[str], modality: str) -> list[str]:
    return [file for file in files if file.lower().endswith(SUFFIXES[modality])]


def open_image(flag: str, path: str) -> Any:
    """Returns the image upright and in RGB."""
    try:
        return decode_image(path)
    except ValueError as error:
        raise BadInput(f"{flag}: cannot read {path} as an image: {one_line(error)}") from None
