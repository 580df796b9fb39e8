"""Writes the code that loads a variant, for `tune` and for an exported folder alike, and fills that folder."""

import contextlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from benchtrack.engines.engine import WorkerSession
from benchtrack.engines.generation import as_tokens
from benchtrack.engines.transformers import generation
from benchtrack.engines.transformers.settings import TransformersSettings
from benchtrack.engines.transformers.speculation import size_for_draft
from benchtrack.models import hub, recipes, saving
from benchtrack.models.loading import ModelFolder
from benchtrack.models.loading_code import Location, as_program, call_lines
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.exported import SavedModel
from benchtrack.spec.settings import Settings

_DRAFT_FOLDER = "draft"
_SLOW_TOKENIZER_LIBRARIES = ("sentencepiece", "protobuf", "tiktoken", "sacremoses")


class _Engine(Protocol):
    """This is the part of `TransformersEngine` that is needed here."""

    settings: TransformersSettings
    worker_session: WorkerSession

    @property
    def folder(self) -> ModelFolder: ...

    def open_folder(self, checkpoint: hub.Checkpoint) -> ModelFolder: ...


class _Draft(NamedTuple):
    folder: ModelFolder
    settings: Settings
    shares_tokenizer: bool


def _open_draft(engine: _Engine) -> _Draft | None:
    model = engine.worker_session.model
    if model.draft is None:
        return None
    name = engine.settings.draft_model
    plain = {"quant": recipes.NONE, "attn_implementation": "auto", "cache": "dynamic", "device_map": "none"}
    revision = None if Path(name).is_dir() else model.draft.revision
    settings = Settings(engine.settings, model=name, revision=revision, compile=False, **plain)
    return _Draft(engine.open_folder(model.draft), settings, model.draft_shares_tokenizer)


def _arguments(options: Mapping[str, Any]) -> list[str]:
    return [f"{name}={value!r}" for name, value in options.items()]


def _generation_config_lines(variable: str, options: Mapping[str, Any]) -> list[str]:
    given = {name: value for name, value in options.items() if value is not None}
    return call_lines(f"{variable}.generation_config = transformers.GenerationConfig", _arguments(given))


def _draft_lines(draft: _Draft, location: Location, model_rows: int) -> list[str]:
    """Returns the lines that do what `TransformersEngine._load_draft` does."""
    lines = [*draft.folder.loading_lines(draft.settings, location), "draft = model"]
    rows = draft.folder.vocabulary_rows()
    if (needed := size_for_draft(model_rows, rows, draft.shares_tokenizer)) != rows:
        lines += [
            f"draft.resize_token_embeddings({needed}, mean_resizing=False)",
            "for layer in (draft.get_input_embeddings(), draft.get_output_embeddings()):",
            "    for weight in layer.parameters():",
            f"        weight.data[{rows}:] = weight.data[:{rows}].mean(dim=0)",
        ]
    lines += _generation_config_lines("draft", generation.decoding_options(draft.folder.generation_config(), "dynamic"))
    if not draft.shares_tokenizer:
        lines.append(location.preprocessor_code("draft_tokenizer", "AutoTokenizer"))
    return [*lines, ""]


def _decoding_lines(folder: ModelFolder, settings: TransformersSettings, model: str) -> list[str]:
    """Returns the lines that make the model decode as it was measured, but only up to the end of its text."""
    if settings.get("audio"):
        return call_lines("model.generation_config.update", _arguments(generation.whisper_options(settings.cache)))
    saved = folder.generation_config()
    options = generation.decoding_options(saved, settings.cache, settings.temperature, settings.top_p)
    ends = dict.fromkeys([*as_tokens(saved.eos_token_id), *as_tokens(folder.tokenizer().eos_token_id)])
    if ends:  # a sequence that has ended is filled up with the padding token
        options |= {"eos_token_id": list(ends), "pad_token_id": next(iter(ends))}
    return _generation_config_lines(model, options | {"prompt_lookup_num_tokens": settings.prompt_lookup or None})


def _compiling_lines(settings: TransformersSettings, model: str) -> list[str]:
    if not settings.compile:
        return []
    if settings.cache != "static":
        return [f"{model}.forward = torch.compile({model}.forward, mode={settings.compile_mode!r}, dynamic=True)"]
    config = f"transformers.CompileConfig(mode={settings.compile_mode!r}, dynamic=None)"
    return [
        f"model.generation_config.compile_config = compiling = {config}",
        "compiling._compile_all_devices = True",
        "model.generation_config.disable_compile = False",
    ]


def _needs_processor(settings: Settings) -> bool:
    return bool(settings.get("audio") or settings.get("image"))


def loading_code(engine: _Engine, location: Location | None = None, draft_location: Location | None = None) -> str:
    """Returns the code that defines `model`, `tokenizer`, `generate_options` and perhaps `processor` and `draft`.

    Without locations it loads the originals.
    """
    folder = engine.folder
    settings = engine.settings
    location = location or folder.location(settings)
    lines = []
    options = ""
    if draft := _open_draft(engine):
        lines += _draft_lines(draft, draft_location or draft.folder.location(draft.settings), folder.vocabulary_rows())
        options = '"assistant_model": draft'
        if not draft.shares_tokenizer:
            options += ', "tokenizer": tokenizer, "assistant_tokenizer": draft_tokenizer'
    unwrapped = "model.get_base_model()" if folder.has_wrapper else "model"
    lines += folder.loading_lines(settings, location)
    lines += _decoding_lines(folder, settings, unwrapped)
    lines += _compiling_lines(settings, unwrapped)
    lines.append(location.preprocessor_code("tokenizer", "AutoTokenizer"))
    if _needs_processor(settings):
        lines.append(location.preprocessor_code("processor", "AutoProcessor"))
    lines.append(f"generate_options = {{{options}}}  # for model.generate")
    return as_program(lines)


def _save_preprocessors(source: ModelFolder, settings: Settings, folder: Path) -> None:
    """Saves last the one that was measured, since a tokenizer and a processor share the file of their chat template."""
    if source.sees_images and not _needs_processor(settings):
        with contextlib.suppress(Unsupported):  # texts do without it
            source.processor().save_pretrained(folder)
    source.tokenizer().save_pretrained(folder)
    if _needs_processor(settings):
        source.processor().save_pretrained(folder)


def export_weights(engine: _Engine, folder: Path) -> SavedModel:
    source = engine.folder
    settings = engine.settings
    device = engine.worker_session.device
    saved = saving.save_weights(source, settings, device, folder)
    libraries = list(saved.libraries)
    _save_preprocessors(source, settings, folder)

    draft_location = None
    if draft := _open_draft(engine):
        saved_draft = saving.save_weights(draft.folder, draft.settings, device, folder, _DRAFT_FOLDER)
        draft.folder.tokenizer().save_pretrained(folder / _DRAFT_FOLDER)
        draft_location = saved_draft.location
        libraries += saved_draft.libraries
    saving.remove_paths(folder)

    predictor = "TextReplies"
    if settings.get("audio"):
        predictor = "Transcripts"
        libraries.append("av")
    elif settings.get("image"):
        predictor = "ImageReplies"
        libraries += ["pillow", *saving.installed(["torchvision"])]  # with which a processor resizes otherwise
    if any(not file.with_name("tokenizer.json").exists() for file in folder.rglob("tokenizer_config.json")):
        libraries += saving.installed(_SLOW_TOKENIZER_LIBRARIES)
    return SavedModel(
        loading_code(engine, saved.location, draft_location),
        f"transformers_replies:{predictor}",
        list(dict.fromkeys(libraries)),
        {"positions": source.position_limit, "dtype": settings.dtype, "device": device.name},
        saved.applied_on_loading,
    )
