"""Reads what sentence-transformers has saved beside a model: its task, its prompt, and the modules that follow it.

The files are read here, so that no worker needs that library, and no stored name is imported.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

MODULES_FILE = "modules.json"
_MODEL_FILE = "config_sentence_transformers.json"
_TRANSFORMER_FILES = "sentence_*_config.json"  # sentence_bert_config.json, which old versions named after the model
# The first module holds the transformers model. Its older classes each stand for one task.
_TASKS_BY_MODULE = {
    "Transformer": "feature-extraction",
    "CLIPModel": "feature-extraction",
    "MLMTransformer": "fill-mask",
}
_MODEL_TYPES = ("SentenceTransformer", "CrossEncoder", "SparseEncoder")


@dataclass(frozen=True)
class SavedModule:
    kind: str  # the name of its class, such as Pooling
    folder: Path
    config: Mapping[str, Any]


@dataclass(frozen=True)
class SentenceConfig:
    folder: str
    files: list[Path]  # the files beside modules.json that describe the whole model
    model_type: str  # the class that saved it, such as CrossEncoder
    task: str  # such as feature-extraction; it tells the head that the transformers model is loaded with
    modules: list[SavedModule]  # the modules that follow the transformers model
    prompt: str  # the default prompt, which `encode` puts before each text
    truncate_dim: int | None
    score_activation: str | None  # a cross-encoder's, such as torch.nn.modules.activation.Sigmoid
    max_tokens: int | None
    lower_case: bool
    config_options: Mapping[str, Any]  # for the model's config
    tokenizer_options: Mapping[str, Any]  # for loading the tokenizer
    text_options: Mapping[str, Any]  # for each call of the tokenizer
    chat_options: Mapping[str, Any] | None  # for the chat template; None if texts do not go through one
    has_typed_messages: bool  # a message's content is a list of typed parts


def not_known(what: str) -> ValueError:
    return ValueError(f"{what} is not known here; measure it with the custom workload")


def _read_json(path: Path | None) -> Any:
    return json.loads(path.read_bytes()) if path and path.exists() else {}


def _saved_module(folder: Path, entry: Mapping[str, str]) -> SavedModule:
    subfolder = folder / entry["path"]
    return SavedModule(entry["type"].rpartition(".")[2], subfolder, _read_json(subfolder / "config.json"))


def _read(path: str) -> SentenceConfig:
    folder = Path(path)
    first, *others = (_saved_module(folder, entry) for entry in _read_json(folder / MODULES_FILE))
    model = _read_json(folder / _MODEL_FILE)
    if first.kind not in _TASKS_BY_MODULE:
        raise not_known(f"its module {first.kind}")
    model_type = model.get("model_type", _MODEL_TYPES[0])
    if model_type not in _MODEL_TYPES:
        raise not_known(f"a {model_type}")
    transformer_file = next(folder.glob(_TRANSFORMER_FILES), None)
    transformer = _read_json(transformer_file)
    tokenizer_options = dict(transformer.get("processor_kwargs") or transformer.get("tokenizer_args") or {})
    config_options = dict(transformer.get("config_kwargs") or transformer.get("config_args") or {})
    for options in (tokenizer_options, config_options):
        options.pop("trust_remote_code", None)  # only the user can give that
    processing = transformer.get("processing_kwargs") or {}
    text_options = {**processing.get("common", {}), **processing.get("text", {})}
    limits = (
        text_options.get("max_length"),
        tokenizer_options.get("model_max_length"),
        transformer.get("max_seq_length"),
    )
    messages = transformer.get("modality_config", {}).get("message")
    return SentenceConfig(
        folder=path,
        files=[file for file in (folder / _MODEL_FILE, transformer_file) if file and file.exists()],
        model_type=model_type,
        task=transformer.get("transformer_task", _TASKS_BY_MODULE[first.kind]),
        modules=others,
        prompt=(model.get("prompts") or {}).get(model.get("default_prompt_name")) or "",
        truncate_dim=model.get("truncate_dim"),
        score_activation=model.get("activation_fn"),
        max_tokens=next(filter(None, limits), None),
        lower_case=bool(transformer.get("do_lower_case")),
        config_options=config_options,
        tokenizer_options=tokenizer_options,
        text_options=text_options,
        chat_options=processing.get("chat_template", {}) if messages else None,
        has_typed_messages=bool(messages) and messages.get("format") == "structured",
    )


def read_sentence_config(folder: str) -> SentenceConfig | None:
    """Returns None for a folder that sentence-transformers has not written."""
    return _read(folder) if Path(folder, MODULES_FILE).exists() else None
