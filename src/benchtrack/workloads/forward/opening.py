"""Opens a variant's model and its engine's forward pass, and converts the model for an engine that needs that."""

import os
import pkgutil
from dataclasses import replace
from pathlib import Path

from benchtrack.engines import registry
from benchtrack.engines.conversions import converted
from benchtrack.engines.forward_pass import ForwardPass
from benchtrack.models.encoders import EncoderFolder
from benchtrack.models.forward_model import ForwardModel
from benchtrack.models.transformers_source import collect_warnings
from benchtrack.protocol import Resolution
from benchtrack.results.params import Config
from benchtrack.spec.errors import Unsupported
from benchtrack.workloads.forward.cases import Dataset, ForwardCase, ResolvedForward
from benchtrack.workloads.forward.feeds import feed_for
from benchtrack.workloads.hub_models import downloading
from benchtrack.workloads.session import Session

# Text and audio of all lengths share one conversion, which is traced at this many tokens or seconds.
_EXAMPLE_SIZES = {"text": 8, "audio": 1}
# Raise this when a checkpoint gets another head, pooling or inputs, so that no cached conversion has the old ones.
_CONVERSION_VERSION = 2


def _image_side(session: Session, dataset: Dataset) -> int | None:
    """Returns the size to ship: None for the model's own if that was measured, and else the largest that was."""
    sides = session.settings["image_sizes"]
    return max(sides) if sides and dataset.native_side not in sides else None


def open_model(session: Session, resolved: ResolvedForward) -> ForwardModel:
    if checkpoint := resolved.checkpoint:
        folder = EncoderFolder(checkpoint.folder, session.settings["trust_remote_code"], adapter=checkpoint.adapter)
        return ForwardModel(folder, resolved.dataset.kind, _image_side(session, resolved.dataset))
    assert session.job.fetched_model
    return ForwardModel(session.job.fetched_model.location, resolved.dataset.kind)


def open_forward_pass(session: Session, model: ForwardModel) -> ForwardPass:
    class_path = registry.engine_class(session.settings["engine"]).forward_class
    assert class_path
    return pkgutil.resolve_name(class_path)(session.settings, session, model)


def _convert(session: Session, engine: ForwardPass, dataset: Dataset, case: ForwardCase, cache: str) -> str:
    """Returns the folder of the case's model, which is converted unless the cache has it."""
    model, name, recipe = (session.settings[key] for key in ("model", "engine", "quant"))
    size = _EXAMPLE_SIZES.get(dataset.kind, case.size)

    def convert(folder: Path) -> None:
        with session.untimed(f"converting {os.path.basename(model)} for {name}, {recipe}"):
            collect_warnings()
            feed = feed_for(engine.model, dataset)
            # The example has two inputs, since an exporter would take a batch size of one as fixed.
            example = feed.batch([0, 1 % feed.count], size)
            engine.convert(example, dataset.kind in _EXAMPLE_SIZES, folder)

    revision = session.findings.config[Config.revision.key]  # it must not be absent from the key of a cache
    made_of = [model, revision, name, recipe, dataset.kind, size, engine.conversion_key()]
    engine_class = registry.engine_class(name)
    made_of += [_CONVERSION_VERSION, *engine_class.key_of_options(session.settings)]
    title = f"{os.path.basename(model)}-forward-{recipe}"
    return str(converted(cache, title, made_of, convert, engine_class.conversion_libraries))


def convert_for_engine(session: Session, resolution: Resolution, cache: str) -> None:
    """Adds each case's conversion to the resolution, or raises Unsupported if the engine cannot run the model."""
    name = session.settings["engine"]
    resolved: ResolvedForward = resolution.resolved
    model = open_model(session, resolved)
    engine = open_forward_pass(session, model)
    session.findings.pin("engine_version", engine.version(), "engine's version")
    devices = registry.engine_class(name).devices
    if session.device.kind not in devices:
        raise Unsupported(f"{name} runs here on {' or '.join(devices)} only; add --device {devices[0]}")
    if model.folder and model.folder.stored_quantization:
        raise Unsupported(f"{name} is given only models that are not yet quantized")
    if session.job.exported:  # it is converted already
        resolution.resolved = replace(resolved, conversions=dict.fromkeys(resolution.cases, session.settings["model"]))
    elif downloading.needs_weights(session, resolution):
        cases = resolution.cases.values()
        folders = {case.name: _convert(session, engine, resolved.dataset, case, cache) for case in cases}
        resolution.resolved = replace(resolved, conversions=folders)
        session.findings.config["converted_model"] = next(iter(folders.values()))
