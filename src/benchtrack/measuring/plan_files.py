"""Brings what a plan names onto this machine: models by MLflow's URIs, since workers have no MLflow, and commits."""

import contextlib
import hashlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from benchtrack.engines import registry
from benchtrack.measuring.checkouts.git_refs import with_own_commits
from benchtrack.measuring.exported_models import with_exported_folder
from benchtrack.portable.manifest import LOADING_FILE, MANIFEST_FILE
from benchtrack.results.params import Config
from benchtrack.runner.progress import Progress
from benchtrack.runner.reaper import Reaper
from benchtrack.spec.errors import BadInput
from benchtrack.spec.job import FetchedModel, InputExample, Job
from benchtrack.spec.model_uri import MlflowModels, is_model_uri
from benchtrack.spec.plan import Plan, Variant
from benchtrack.spec.workload import Workload
from benchtrack.tracking.logged_models import ModelFiles, StoredModel, find_model
from benchtrack.tracking.store import Store
from benchtrack.workloads.inputs import records
from benchtrack.workloads.options.engine_options import engine_of
from benchtrack.workloads.options.exported_folders import is_exported
from benchtrack.workloads.registry import find_workload

_FLAVORS = ("transformers", "sentence_transformers", "pytorch")
_EXPORTED = "exported"  # stands for the flavor of a folder that `export` has written
_WEIGHT_SUFFIXES = (".safetensors", ".bin", ".pth", ".pt2", ".onnx", ".data", ".gguf")


class _Flavor(NamedTuple):
    name: str
    settings: dict[str, Any]  # its entry in MLmodel


class _Location(NamedTuple):
    model: str  # a folder as `save_pretrained` writes it, or a Hub id for a model that was logged by name
    hub_revision: str | None = None


def _pinned_uri(variant: Variant) -> str:
    """Returns the URI to fetch. In a rerun, that is the revision that the stored run has recorded."""
    uri = variant.settings["model"]
    revision = variant.settings["revision"]
    if revision and not is_model_uri(revision):
        raise BadInput(f"--revision is for Hub models; name the version in {uri}, as in models:/NAME/3")
    return revision or uri


def _usable_flavor(files: ModelFiles, declared: MlflowModels, variant: Variant) -> _Flavor:
    """Returns the flavor to load the model by. It raises before any weights are downloaded."""
    uri = variant.settings["model"]
    if "MLmodel" not in files.paths:
        raise BadInput(f"--model: {uri} holds no logged model, or its files are gone")
    if {MANIFEST_FILE, LOADING_FILE} <= set(files.paths):
        return _Flavor(_EXPORTED, {})
    if suffixes := registry.engine_class(engine := engine_of(variant.settings)).suffixes:
        raise BadInput(f"--engine {engine} takes a {' or '.join(suffixes)} file as --model, and not {uri}")
    flavors = files.flavors()
    if (name := next((name for name in _FLAVORS if name in flavors), None)) is None:
        raise BadInput(f"--model: {uri} has the flavors {', '.join(flavors)}; benchtrack reads {', '.join(_FLAVORS)}")
    if name == "pytorch" and not declared.takes_pytorch_flavor:
        raise BadInput(
            f"--model: {uri} has the pytorch flavor, without a tokenizer; measure it with the forward workload"
        )
    if name == "pytorch" and not variant.settings["trust_remote_code"]:
        raise BadInput(
            f"--model: {uri} is a pickle or an exported program, and loading either can run its code; "
            "if you trust whoever logged it, add --trust-stored-code"
        )
    return _Flavor(name, flavors[name])


def _location(folder: Path, flavor: _Flavor) -> _Location:
    if flavor.name in ("pytorch", _EXPORTED):
        return _Location(str(folder))
    if flavor.name == "sentence_transformers":
        return _Location(str(folder / "model.sentence_transformer"))
    model = next((one for one in (folder / "peft", folder / "model") if one.is_dir()), None)
    if model is None:
        return _Location(str(flavor.settings.get("source_model_name")), flavor.settings.get("source_model_revision"))
    # MLflow keeps the tokenizer and the processor apart, and transformers looks for them beside the weights.
    for file in sorted(folder.glob("components/*/*")):
        if not (model / file.name).exists():
            file.rename(model / file.name)
    return _Location(str(model))


class _ModelFetcher:
    """Downloads each model of a plan once, into a folder below `root`."""

    def __init__(self, plan: Plan, declared: MlflowModels, root: Path, progress: Progress) -> None:
        self._plan = plan
        self._declared = declared
        self._root = root
        self._progress = progress
        self._store = Store(plan.tracking_uri, create=False)
        self._found: dict[str, StoredModel] = {}  # each URI is looked up once, since an alias could move meanwhile
        self._files: dict[str, ModelFiles] = {}
        self._locations: dict[str, _Location] = {}

    def fetch(self, variant: Variant) -> FetchedModel:
        uri = _pinned_uri(variant)
        if uri not in self._found:
            self._found[uri] = find_model(self._store, uri)
        model = self._found[uri]
        if model.uri not in self._files:
            folder = self._root / str(len(self._files))
            folder.mkdir()
            self._files[model.uri] = ModelFiles(self._store, model, folder)
        files = self._files[model.uri]
        flavor = _usable_flavor(files, self._declared, variant)
        if model.uri not in self._locations:
            self._progress.say(f"downloading {model.uri}")
            skipped = _WEIGHT_SUFFIXES if self._plan.dry_run else ()
            files.download([path for path in files.paths if not path.endswith(skipped)])
            self._locations[model.uri] = _location(files.folder, flavor)
        location = self._locations[model.uri]
        known = {"model_version": model.version, Config.model_id.key: model.model_id}
        config = {key: value for key, value in known.items() if value}
        return FetchedModel(model.uri, flavor.name, location.model, location.hub_revision, config)

    def first_example(self) -> InputExample | None:
        """Returns one example for all variants, since they must have the same inputs."""
        for uri, files in self._files.items():
            # An exported folder is measured as it is on a disk. Its one short input would stand for nothing.
            if MANIFEST_FILE not in files.paths and (example := files.input_example()) is not None:
                return _read_input_example(self._declared, example, uri, self._root)
        return None


def _with_folder(workload: Workload, variant: Variant) -> Variant:
    """Returns the variant as it is, unless its model is an exported folder, on this disk or fetched."""
    fetched = variant.job.fetched_model
    if fetched and fetched.flavor == _EXPORTED:
        exported = with_exported_folder(workload, variant, Path(fetched.location))
        fetched = replace(fetched, location=exported.job.replaced_settings["model"])
        job = replace(exported.job, fetched_model=fetched, input_example=variant.job.input_example)
    elif workload.exports_model and is_exported(variant.settings["model"]):
        exported = with_exported_folder(workload, variant, Path(variant.settings["model"]))
        job = replace(exported.job, input_example=variant.job.input_example)
    else:
        return variant
    return replace(exported, job=job)


@contextlib.contextmanager
def with_files(plan: Plan, progress: Progress) -> Iterator[Plan]:
    """Gives the plan with its variants' jobs: their checkouts, or models that are removed afterwards."""
    workload = find_workload(plan.workload)
    with _fetched(workload, plan, progress) as fetched:
        yield replace(fetched, variants=tuple(_with_folder(workload, variant) for variant in fetched.variants))


@contextlib.contextmanager
def _fetched(workload: Workload, plan: Plan, progress: Progress) -> Iterator[Plan]:
    declared = workload.mlflow_models
    if declared is None or not any(workload.names_mlflow_model(variant.settings) for variant in plan.variants):
        with with_own_commits(plan, progress) as checked_out:
            yield checked_out
        return
    with Reaper() as reaper:
        fetcher = _ModelFetcher(plan, declared, reaper.scratch, progress)
        models = [fetcher.fetch(one) if workload.names_mlflow_model(one.settings) else None for one in plan.variants]
        example = fetcher.first_example()
        variants = []
        for variant, model in zip(plan.variants, models, strict=True):
            has_own_inputs = any(map(variant.settings.get, declared.input_options))
            job = Job(fetched_model=model, input_example=None if has_own_inputs else example)
            variants.append(replace(variant, job=job))
        yield replace(plan, variants=tuple(variants))


def _arrays(example: Any) -> dict[str, Any] | None:
    """Returns numeric arrays by the names of the model's arguments, or else by numpy's names for positions."""
    import numpy

    if hasattr(example, "to_numpy"):
        example = example.to_numpy()
    if isinstance(example, dict):
        arrays = example
    else:
        positional = example if isinstance(example, list | tuple) else [example]
        arrays = {f"arr_{position}": one for position, one in enumerate(positional)}
    are_numbers = all(
        isinstance(one, numpy.ndarray) and one.dtype.kind in "biuf" and one.ndim for one in arrays.values()
    )
    return arrays if arrays and are_numbers else None


def _records(example: Any) -> list[Any]:
    """Returns the example as records, like the lines of a JSONL file."""
    if hasattr(example, "columns"):
        return example.iloc[:, 0].tolist() if len(example.columns) == 1 else example.to_dict("records")
    if hasattr(example, "tolist"):
        example = example.tolist()
    if isinstance(example, dict) and "input" in example:  # as a request for embeddings has it
        example = example["input"]
    if (
        isinstance(example, dict)
        and "messages" not in example
        and all(isinstance(one, list) for one in example.values())
    ):
        return [dict(zip(example, row, strict=False)) for row in zip(*example.values(), strict=False)]
    if isinstance(example, list) and all(isinstance(one, dict) and "role" in one for one in example):
        return [{"messages": example}]
    return example if isinstance(example, list) else [example]


def _as_text(declared: MlflowModels, example: Any, uri: str) -> InputExample:
    """Raises ValueError for an example that is no text."""
    parsed = list(map(declared.parse_record, _records(example)))
    if declared.numbers_records:
        parsed = list(enumerate(parsed, start=1))
    return InputExample(uri, records=records.evenly_spread(parsed, declared.max_records), record_count=len(parsed))


def _read_input_example(declared: MlflowModels, example: Any, uri: str, folder: Path) -> InputExample:
    """Turns what MLflow has loaded into plain data for a worker. Arrays go into a file in `folder`."""
    import numpy

    if arrays := _arrays(example):
        file = folder / "example.npz"
        numpy.savez(file, **arrays)
        digest = hashlib.sha256(b"".join(array.tobytes() for array in arrays.values())).hexdigest()[:16]
        return InputExample(uri, arrays_file=str(file), arrays_sha256=digest)
    try:
        return _as_text(declared, example, uri)
    except (ValueError, TypeError):
        return InputExample(uri)
