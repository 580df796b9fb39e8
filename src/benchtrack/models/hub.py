"""Finds a model's files: in a folder, in the local cache or on the Hub."""

import fnmatch
import json
import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from benchtrack.spec.errors import BadInput, WorkFailed, nearest_name, one_line
from benchtrack.spec.identity import local_revision
from benchtrack.spec.model_uri import is_model_uri
from benchtrack.spec.values import absolute_path

ADAPTER_CONFIG = "adapter_config.json"
_CONFIG_FILES = ("config.json", ADAPTER_CONFIG)
_HUB_TIMEOUT_S = 10
_UNSLOTH_MARK = "unsloth"  # older versions of unsloth saved this as every adapter's revision, which no base model has
_WEIGHT_SUFFIXES = (".safetensors", ".bin")  # in order of preference
_MODULE_FOLDERS = "[0-9]*_*"  # sentence-transformers names its modules' folders so, such as 1_Pooling
_SMALL_FILE_SUFFIXES = (".json", ".txt", ".model", ".jinja", ".py", ".tiktoken", ".spm")
_IN_CACHE = re.compile(r"/models--(?P<name>[^/]+)/(?:snapshots/(?P<revision>[0-9a-f]{40})|blobs/)")

# This context manager is entered around each download, with a line for the user. `Session.untimed` is one.
# If it gives a function, that is told the bytes that are done, and their total.
Downloading = Callable[[str], AbstractContextManager[Any]]


@dataclass(frozen=True)
class Checkpoint:
    folder: str
    revision: str
    adapter: str | None = None  # the folder of an adapter that belongs on these weights
    base_revision: str | None = None  # of these weights, if the adapter came without them


class Repository(NamedTuple):
    name: str
    revision: str | None

    @property
    def url(self) -> str:
        return f"https://huggingface.co/{self.name}"


class _Found(NamedTuple):
    checkpoint: Checkpoint
    has_weights: bool  # the model has weights beside an adapter's, whether or not they are downloaded


def parse_model(text: str) -> str:
    """Returns a folder's absolute path, or a Hub id."""
    if is_model_uri(text):
        raise ValueError(f"{text} is a model of MLflow, which only --model of inference and forward takes")
    path = absolute_path(text)
    if os.path.isdir(path):
        if not any(os.path.isfile(os.path.join(path, name)) for name in _CONFIG_FILES):
            raise ValueError(f"{path} has no config.json; give a folder written by save_pretrained, or a Hub id")
        return path
    if text.startswith((".", "~")) or os.path.isabs(text) or text.count("/") > 1 or os.path.exists(path):
        raise ValueError(f"no model folder {text!r} (looked for {path}); give a folder or a Hub id like owner/name")
    return text


def weight_files(folder: str) -> list[Path]:
    return [Path(folder, name) for name in _weights_among(os.listdir(folder))]


def _weights_among(names: Sequence[str]) -> list[str]:
    for ending in _WEIGHT_SUFFIXES:
        found = [name for name in names if name.endswith(ending) and not name.startswith(("training_args", "adapter_"))]
        # Some repositories hold the same weights a second time, in another framework's layout.
        if found := [name for name in found if name.startswith(("model", "pytorch_model"))] or found:
            return found
    return []


def find_checkpoint(
    model: str,
    revision: str | None,
    downloading: Downloading,
    weights: bool = True,
    everything: bool = False,
    flag: str = "--model",
    adapters: bool = False,
) -> Checkpoint:
    """Returns the model's local folder, and downloads what that lacks.

    Without `weights` only the small files are needed. `everything` takes each file of the repository.
    A model that holds an adapter is refused, unless `adapters` says that the caller can load one.
    """
    found, has_weights = _find_folder(model, revision, downloading, weights, everything, flag)
    if not Path(found.folder, ADAPTER_CONFIG).exists():
        return found
    if not adapters:
        raise BadInput(f"{flag}: {model} holds an adapter, which is not loaded here; merge it into its base model")
    if has_weights and Path(found.folder, "config.json").exists():  # without weights, the config only names the labels
        return replace(found, adapter=found.folder)
    try:
        base, base_revision = base_of_adapter(found.folder)
        base_checkpoint, _ = _find_folder(base, base_revision, downloading, weights, everything, flag)
    except (BadInput, OSError, ValueError, KeyError, TypeError) as error:
        raise BadInput(f"{flag}: {model} is an adapter, and its base model is not found: {one_line(error)}") from None
    if os.path.isdir(model):
        found = replace(found, revision=_folder_revision([found.revision, base_checkpoint.revision]))
    return Checkpoint(base_checkpoint.folder, found.revision, found.folder, base_checkpoint.revision)


def _folder_revision(contents: object) -> str:
    # The prefix tells --rerun that this is no revision of the Hub.
    return local_revision(contents)


def _files_in(folder: str) -> list[Path]:
    return [*sorted(Path(folder).iterdir()), *sorted(Path(folder).glob(f"{_MODULE_FOLDERS}/*"))]


def _stamps(files: Iterable[Path]) -> list[tuple[str, int, int]]:
    return [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files if file.exists()]


def weight_stamps(model: str | None) -> list[tuple[str, int, int]]:
    """Returns the names, sizes and times of a local model's weights and config, and nothing for any other model."""
    if model and os.path.isdir(model):
        suffixes = (*_WEIGHT_SUFFIXES, ".gguf", ".onnx", ".data")
        return _stamps(file for file in _files_in(model) if file.suffix in suffixes or file.name in _CONFIG_FILES)
    return _stamps([Path(model)]) if model and os.path.isfile(model) else []


def base_of_adapter(folder: str) -> tuple[str, str | None]:
    """Returns the base model, and the revision of it that the adapter was trained on, if that is known."""
    written = json.loads(Path(folder, ADAPTER_CONFIG).read_bytes())
    if not (base := written["base_model_name_or_path"]):
        raise ValueError(f"{ADAPTER_CONFIG} names none")
    beside = Path(folder).parent / base
    base = parse_model(str(beside) if beside.is_dir() and not os.path.isdir(base) else base)
    revision = written.get("revision")
    return base, None if os.path.isdir(base) or revision == _UNSLOTH_MARK else revision


def _find_folder(
    model: str,
    revision: str | None,
    downloading: Downloading,
    weights: bool,
    everything: bool,
    flag: str,
) -> _Found:
    if os.path.isdir(model):
        if revision:
            raise BadInput(f"--revision is for Hub models, and {model} is a folder")
        stamps = _stamps(file for file in _files_in(model) if file.suffix in _WEIGHT_SUFFIXES + _SMALL_FILE_SUFFIXES)
        return _Found(Checkpoint(model, _folder_revision(stamps)), bool(weight_files(model)))

    import huggingface_hub as hub

    try:
        info = hub.model_info(model, revision=revision, timeout=_HUB_TIMEOUT_S)
    except Exception as error:
        if cached := _find_in_cache(model, revision, weights):
            return _Found(cached, bool(weight_files(cached.folder)))
        raise _explain(flag, model, revision, error) from None
    names = [file.rfilename for file in info.siblings or () if "/" not in file.rfilename]
    if not set(_CONFIG_FILES) & set(names):
        raise BadInput(f"{flag}: {model} has no config.json, so it is not a transformers model")
    wanted = [name for name in names if name.endswith(_SMALL_FILE_SUFFIXES) or name.startswith("adapter_model.")]
    wanted += _weights_among(names) if weights else []
    if "modules.json" in names:
        wanted += _files_of_modules([file.rfilename for file in info.siblings or ()], weights)
    if everything:
        wanted = [file.rfilename for file in info.siblings or ()]
    paths = {name: hub.try_to_load_from_cache(model, name, revision=info.sha) for name in wanted}
    if all(isinstance(path, str) for path in paths.values()):
        folder = Path(str(paths.get("config.json") or paths[ADAPTER_CONFIG])).parent
    else:
        from benchtrack.models.download_progress import reporting_bar

        with downloading(f"downloading {model}") as report:
            bar = reporting_bar(report) if callable(report) else None
            try:
                folder = Path(hub.snapshot_download(model, revision=revision, allow_patterns=wanted, tqdm_class=bar))
            except Exception as error:
                raise _explain(flag, model, revision, error) from None
    return _Found(Checkpoint(str(folder), folder.name), bool(_weights_among(names)))


def _files_of_modules(paths: Sequence[str], weights: bool) -> list[str]:
    by_folder: dict[str, list[str]] = {}
    for folder, _, name in (path.partition("/") for path in fnmatch.filter(paths, f"{_MODULE_FOLDERS}/*")):
        by_folder.setdefault(folder, []).append(name)
    return [
        f"{folder}/{name}"
        for folder, names in by_folder.items()
        for name in names
        if name.endswith(".json") or (weights and name in _weights_among(names))
    ]


def find_file(repository: str, name: str, flag: str, downloading: Downloading) -> str:
    import huggingface_hub as hub

    if isinstance(cached := hub.try_to_load_from_cache(repository, name), str):
        return cached
    with downloading(f"downloading {name}"):
        try:
            hub.get_hf_file_metadata(hub.hf_hub_url(repository, name), timeout=_HUB_TIMEOUT_S)
            return hub.hf_hub_download(repository, name)
        except Exception as error:
            if getattr(getattr(error, "response", None), "status_code", None) in (401, 403, 404):
                raise BadInput(f"{flag}: the Hub's {repository} has no {name} that you can read") from None
            raise _explain(flag, repository, None, error) from None


def repository_of(path: Path) -> Repository | None:
    """Returns the Hub's model that a path in its cache belongs to. A blob's path does not tell the revision."""
    found = _IN_CACHE.search(path.as_posix())
    return Repository(found["name"].replace("--", "/"), found["revision"]) if found else None


def list_files(repository: Repository) -> list[str]:
    """Returns the paths in the repository, or raises WorkFailed."""
    import huggingface_hub as hub

    try:
        info = hub.model_info(repository.name, revision=repository.revision, timeout=_HUB_TIMEOUT_S)
    except Exception as error:
        raise WorkFailed(f"cannot list the files of {repository.name}: {one_line(error, 200)}") from None
    return [file.rfilename for file in info.siblings or ()]


def download_files(repository: Repository, paths: Sequence[str], folder: Path) -> None:
    """Downloads small files into a folder, and not into the cache, which may be read-only. Raises WorkFailed."""
    import huggingface_hub as hub
    from huggingface_hub.utils.tqdm import are_progress_bars_disabled, disable_progress_bars, enable_progress_bars

    had_bars = not are_progress_bars_disabled()
    try:
        if had_bars:
            disable_progress_bars()
        for path in paths:
            hub.hf_hub_download(repository.name, path, revision=repository.revision, local_dir=folder)
    except Exception as error:
        raise WorkFailed(f"cannot download from {repository.name}: {one_line(error, 200)}") from None
    finally:
        if had_bars:
            enable_progress_bars()


def _find_in_cache(model: str, revision: str | None, weights: bool) -> Checkpoint | None:
    import huggingface_hub as hub

    try:
        config, adapter = (hub.try_to_load_from_cache(model, name, revision=revision) for name in _CONFIG_FILES)
    except ValueError:
        return None
    if isinstance(adapter, str):
        return Checkpoint(os.path.dirname(adapter), Path(adapter).parent.name)
    if not isinstance(config, str) or (weights and not weight_files(os.path.dirname(config))):
        return None
    return Checkpoint(os.path.dirname(config), Path(config).parent.name)


def _cached_models() -> list[str]:
    from huggingface_hub.constants import HF_HUB_CACHE

    return [folder.name.removeprefix("models--").replace("--", "/") for folder in Path(HF_HUB_CACHE).glob("models--*")]


def _explain(flag: str, model: str, revision: str | None, error: Exception) -> Exception:
    from huggingface_hub import errors

    status = getattr(getattr(error, "response", None), "status_code", None)
    if isinstance(error, errors.GatedRepoError):
        return BadInput(f"{flag}: {model} is gated; accept its terms on the Hub and run `hf auth login`")
    if revision and status == 404 and not isinstance(error, errors.RepositoryNotFoundError):
        return BadInput(f"--revision: {model} has no revision {revision!r}; give a branch, tag or commit")
    if status in (401, 403, 404) or isinstance(error, errors.HFValidationError):
        advice = "; check the spelling, or run `hf auth login` if it is private"
        if nearest := nearest_name(model, _cached_models()):
            advice = f"; did you mean {nearest!r}?"
        return BadInput(
            f"{flag}: {model!r} is neither a folder ({absolute_path(model)}) nor a model that the Hub lets you read"
            + advice
        )
    return WorkFailed(f"{model} is not in the local cache and cannot be downloaded: {one_line(error, 200)}")
