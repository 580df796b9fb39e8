"""Finds code of the user's repository that a worker has imported from an installed copy.

After `pip install packages/core`, every commit runs that same copy, so a comparison of commits would find no change.
"""

import contextlib
import filecmp
import itertools
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from benchtrack.instruments.imports import is_installed
from benchtrack.workloads.targets.checkout import Checkout
from benchtrack.workloads.targets.target import imported_files


class _Install(NamedTuple):
    folder: Path  # a site-packages folder
    files: list[str]  # these are relative to it


def _installs_from(repository: str) -> Iterator[_Install]:
    """Yields the distributions that were installed from a folder or a wheel in this repository (PEP 610)."""
    for folder in map(Path, filter(is_installed, sys.path)):
        for origin in folder.glob("*.dist-info/direct_url.json"):
            with contextlib.suppress(OSError, ValueError, KeyError):
                url = urlsplit(json.loads(origin.read_bytes())["url"])
                if url.scheme == "file" and Path(unquote(url.path)).resolve().is_relative_to(repository):
                    record = origin.with_name("RECORD").read_text(encoding="utf-8")
                    yield _Install(folder, [line.partition(",")[0] for line in record.splitlines()])


def _source_folder(checkout: Checkout, files: list[str]) -> Path | None:
    """Returns the folder of the checkout that has most of these files. A folder of tests may have a few of them."""
    top = Path(files[0]).parts[0]
    folders = sorted(found.parent for found in Path(checkout.folder).rglob(top))
    return max(folders, key=lambda folder: sum((folder / file).is_file() for file in files), default=None)


def file_hidden_by_an_install(checkout: Checkout) -> Path | None:
    """Returns a file of the repository that was imported from an installed copy with other content.

    The working tree's file counts too, since its own variant imports the same copy. The path is relative to the root.
    """
    for install in _installs_from(checkout.working_tree):
        imported = set(itertools.chain(*imported_files().values()))
        files = [file for file in install.files if file.endswith(".py") and str(install.folder / file) in imported]
        if not files or (source := _source_folder(checkout, files)) is None:
            continue
        for file in files:
            relative = (source / file).relative_to(checkout.folder)
            versions = Path(checkout.folder, relative), Path(checkout.working_tree, relative)
            if any(one.is_file() and not filecmp.cmp(one, install.folder / file, shallow=False) for one in versions):
                return relative
    return None
