"""The parent chooses which recordings of --audio are timed."""

import os
from pathlib import PurePath

from benchtrack.spec.errors import BadInput
from benchtrack.spec.example import Example
from benchtrack.workloads.inputs import media, records

_MAX_TIMED = 8  # each sample is a pass over all of them, and even a short one costs a window of 30 s


def timed_recordings(path: str) -> list[Example]:
    """Returns the one file, or some of a folder's, evenly spread."""
    if not os.path.isdir(path):
        if media.is_metadata(path):
            raise BadInput(f"--audio: {path} lists recordings; give its folder")
        return [Example(os.path.basename(path), path)]
    files = media.of_modality(media.files_under(path), "audio")
    if not files:
        raise BadInput(f"--audio: {path} has no file that ends in one of {', '.join(media.SUFFIXES['audio'])}")
    chosen = records.evenly_spread(files, _MAX_TIMED)
    return [Example(PurePath(os.path.relpath(file, path)).as_posix(), file) for file in chosen]
