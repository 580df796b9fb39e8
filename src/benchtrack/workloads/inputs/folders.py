"""Finds the pictures or sounds in a folder."""

import os

from benchtrack.spec.errors import BadInput

SUFFIXES = {
    "picture": (".jpg", ".jpeg", ".png", ".webp", ".bmp", ".gif", ".tif", ".tiff", ".avif", ".ppm", ".pgm"),
    "sound": (".wav", ".mp3", ".m4a", ".aac", ".flac", ".ogg", ".opus", ".aiff", ".mp4", ".webm"),
}
_MOST_FILES = 200_000


def is_media(path: str) -> bool:
    return os.path.isdir(path) or any(path.lower().endswith(suffixes) for suffixes in SUFFIXES.values())


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "Thumbs.db", "desktop.ini")


def files_under(path: str) -> list[str]:
    """Sorted, and with those of its subfolders. A file stands for itself."""
    found = [] if os.path.isdir(path) else [path]
    for folder, subfolders, names in os.walk(path):
        subfolders[:] = [name for name in subfolders if not _is_hidden(name)]
        found += [os.path.join(folder, name) for name in names if not _is_hidden(name)]
        if len(found) > _MOST_FILES:
            raise BadInput(f"--inputs: {path} holds more than the limit of {_MOST_FILES:,} files")
    return sorted(found)


def of_kind(files: list[str], kind: str) -> list[str]:
    return [file for file in files if file.lower().endswith(SUFFIXES[kind])]
