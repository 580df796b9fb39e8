"""Copies the licence files of the models that an export was made from, and finds the licences that cards name."""

import re
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

import yaml

from benchtrack.analysis.export import Licence
from benchtrack.engines.gguf_header import read_gguf_header
from benchtrack.models import hub
from benchtrack.spec.errors import Unsupported, WorkFailed

FURTHER_FOLDER = "licences"  # it has a folder for each model but the first

_WORDS = r"LICEN[CS]ES?|COPYING|COPYRIGHT|NOTICES?|PATENTS|USE[-_ ]POLICY"
# Within a longer name the word counts only in capitals or at its end, since license_plates.txt is somebody's data.
_LICENCE_STEM = re.compile(rf"(?i:(.*[-_. ])?({_WORDS}))|(.*[-_. ])?({_WORDS})[-_. ].*")
# These are the endings of documents, of LICENSE.APACHE and of LICENSE-2.0.
_DOCUMENT_SUFFIX = re.compile(r"(?i:|\.txt|\.md|\.rst|\.html|\.pdf)|\.[A-Z0-9-]+")
_HUB_CARD = "README.md"
_MLFLOW_CARD = "model_card_data.yaml"  # the transformers flavor keeps the card's metadata in this file
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)\n---[ \t]*(\n|$)", re.DOTALL)


def is_licence_file(path: str) -> bool:
    """Returns whether a path within a model is a licence or a notice, or lies in a folder of those."""
    file = PurePosixPath(path)
    if ".." in file.parts or file.is_absolute() or not _DOCUMENT_SUFFIX.fullmatch(file.suffix):
        return False
    if len(file.parts) > 1:
        return bool(re.fullmatch(_WORDS, file.parts[0], re.IGNORECASE))
    return bool(_LICENCE_STEM.fullmatch(file.stem))


def _card_metadata(folder: Path) -> dict[str, Any]:
    """Returns the metadata of the model card in this folder. A card that cannot be read has none."""
    try:
        if (folder / _MLFLOW_CARD).is_file():
            metadata = yaml.safe_load((folder / _MLFLOW_CARD).read_bytes())
        else:
            found = _FRONT_MATTER.match((folder / _HUB_CARD).read_text(encoding="utf-8-sig", errors="replace"))
            metadata = yaml.safe_load(found[1]) if found else None
    except (OSError, ValueError, yaml.YAMLError):
        return {}
    return metadata if isinstance(metadata, dict) else {}


def _gguf_metadata(file: Path) -> dict[str, Any]:
    """Returns what a GGUF file says of its licence, under the keys of a model card."""
    try:
        metadata = read_gguf_header(file).metadata
    except Unsupported:
        return {}
    return {
        key: metadata.get(f"general.{key.replace('_', '.')}") for key in ("license", "license_name", "license_link")
    }


def _text(value: Any) -> str | None:
    texts = value if isinstance(value, list) else [value]
    return ", ".join(text for text in texts if isinstance(text, str)) or None


def _named(source: str, metadata: dict[str, Any]) -> Licence:
    link = _text(metadata.get("license_link"))
    return Licence(
        source,
        name=_text(metadata.get("license_name")) or _text(metadata.get("license")),
        link=link if link and link.startswith(("https://", "http://")) else None,
    )


def _wanted(paths: Iterable[str], metadata: dict[str, Any]) -> list[str]:
    """Returns the licence files among these, with a file of any other name that the card links to."""
    linked = (_text(metadata.get("license_link")) or "").removeprefix("./")
    is_document = _DOCUMENT_SUFFIX.fullmatch(PurePosixPath(linked).suffix) and linked != _HUB_CARD
    return sorted(path for path in paths if is_licence_file(path) or (is_document and path == linked))


def _paths_in(folder: Path) -> list[str]:
    """Returns the files at the top of a folder, and those in its folders of licences."""
    files = list(folder.iterdir())
    for inner in [one for one in files if re.fullmatch(_WORDS, one.name, re.IGNORECASE)]:
        files += inner.rglob("*")
    return [file.relative_to(folder).as_posix() for file in files if not file.is_dir()]


def _copy_from(origin: Path, source: str, metadata: dict[str, Any], folder: Path, place: PurePosixPath) -> Licence:
    copied = []
    left_out = []
    for path in _wanted(_paths_in(origin), metadata):
        file = (origin / path).resolve()
        # A link could put any file of this machine into a folder that is handed on.
        is_own = file.is_relative_to(origin.resolve()) or hub.repository_of(file)
        if not (is_own and file.is_file()) or (folder / place / path).exists():
            left_out.append(path)
            continue
        (folder / place / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, folder / place / path)
        copied.append(str(place / path))
    return replace(_named(source, metadata), files=copied, left_out=left_out)


def _copy_from_hub(repository: hub.Repository, cached: Path, folder: Path, place: PurePosixPath) -> Licence:
    """Asks the Hub, since measuring has downloaded only the files that it needs."""
    with tempfile.TemporaryDirectory() as scratch:
        origin = Path(scratch)
        try:
            paths = hub.list_files(repository)
            hub.download_files(repository, [path for path in paths if path == _HUB_CARD], origin)
            hub.download_files(repository, _wanted(paths, _card_metadata(origin)), origin)
        except WorkFailed:
            origin = cached
        found = _copy_from(origin, repository.name, _card_metadata(origin), folder, place)
    return replace(found, card_url=repository.url, is_hub_unread=origin == cached)


def _mlflow_root(folder: Path) -> Path | None:
    """Returns the MLflow model that holds these weights. That keeps the licence beside its MLmodel."""
    return next((one for one in (folder, folder.parent) if (one / "MLmodel").is_file()), None)


def _copy_one(path: Path, name: str, folder: Path, place: PurePosixPath) -> Licence:
    origin = path if path.is_dir() else path.parent
    if repository := hub.repository_of(path):
        return _copy_from_hub(repository, origin, folder, place)
    metadata = _gguf_metadata(path) if path.is_file() else _card_metadata(origin)
    found = _copy_from(origin, name, metadata, folder, place)
    if not (found.files or found.name) and (root := _mlflow_root(origin)):
        return _copy_from(root, name, _card_metadata(root), folder, place)
    return replace(found, lay_beside_file=path.is_file())


def copy_licences(source_paths: Sequence[str], source: str, folder: Path) -> list[Licence]:
    """Returns what was found for each model. The first is `source`, whose files go to the top of the folder."""
    found = []
    for position, path in enumerate(map(Path, source_paths)):
        repository = hub.repository_of(path)
        name = repository.name if repository else path.name
        place = PurePosixPath(FURTHER_FOLDER, f"{position}-{name.replace('/', '--')}") if position else PurePosixPath()
        found.append(_copy_one(path, name if position else source, folder, place))
    return found
