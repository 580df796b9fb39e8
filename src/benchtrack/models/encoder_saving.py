"""Saves what an encoder needs beside its weights: its tokenizer or processor, and its pooling."""

import contextlib
import importlib.util
import inspect
import json
import re
import shutil
from pathlib import Path
from typing import Any

from safetensors.torch import save_file

from benchtrack.models.encoders import EncoderFolder
from benchtrack.models.forward_model import ForwardModel
from benchtrack.portable import pooling
from benchtrack.portable.encoder import NO_TOKEN
from benchtrack.portable.sentence_config import MODULES_FILE, SentenceConfig
from benchtrack.spec.errors import BadInput

_CONFIG_FILE = "config.json"
_DECODERS = {"image": ["pillow"], "audio": ["av"]}
_TORCH_IMPORT = re.compile(r"^\s*(?:import|from) (torch|torchvision|torchaudio)\b", re.MULTILINE)


def _write_json(path: Path, contents: Any) -> None:
    path.write_text(json.dumps(contents, indent=2) + "\n", encoding="utf-8")


def _save_modules(saved: SentenceConfig, target: Path) -> None:
    """Writes the files of sentence-transformers. Each module gets its usual folder, and no pickle is kept."""
    first, *entries = json.loads(Path(saved.folder, MODULES_FILE).read_bytes())
    for position, (entry, module) in enumerate(zip(entries, saved.modules, strict=True), start=1):
        entry["path"] = re.sub(r"\W", "_", f"{position}_{module.kind}")
        folder = target / entry["path"]
        folder.mkdir()
        if module.config:
            _write_json(folder / _CONFIG_FILE, module.config)
            if weights := pooling.read_weights(module):
                save_file(
                    {name: weight.contiguous() for name, weight in weights.items()}, folder / pooling.WEIGHTS_FILE
                )
    _write_json(target / MODULES_FILE, [first | {"path": ""}, *entries])
    for file in saved.files:
        shutil.copyfile(file, target / file.name)


def _save_preprocessor(folder: EncoderFolder, modality: str, target: Path) -> None:
    if modality != "text":
        folder.preprocessor(modality).save_pretrained(target)
        return
    text = folder.text_preprocessor
    text.tokenizer.model_max_length = text.format.max_tokens  # so that `truncation=True` alone cuts as was measured
    text.tokenizer.save_pretrained(target)


def _save_padding_token(token: int, config_file: Path) -> None:
    """Replaces the stand-in that a classifier without a padding token gets while it loads."""
    config = json.loads(config_file.read_bytes())
    text_config = config.get("text_config", config)
    if text_config.get("pad_token_id") == NO_TOKEN:
        text_config["pad_token_id"] = token
        _write_json(config_file, config)


def save_beside_weights(model: ForwardModel, target: Path) -> None:
    """Completes a folder that has the weights and their config."""
    folder = model.folder
    assert folder
    _save_preprocessor(folder, model.modality, target)
    for other in set(folder.towers) - {model.modality}:
        with contextlib.suppress(BadInput):  # measuring one tower needs no preprocessor of the other
            _save_preprocessor(folder, other, target)
    if folder.transcribes:
        folder.tokenizer().save_pretrained(target)
    if folder.sentence_config:
        _save_modules(folder.sentence_config, target)
    if model.modality == "text":
        for config_file in target.rglob(_CONFIG_FILE):
            _save_padding_token(folder.text_preprocessor.tokenizer.pad_token_id, config_file)


def _torch_libraries(processor: Any) -> list[str]:
    """Returns those of torch's libraries that a processor uses. Some work without them, and then give other values."""
    if any(parent.__name__ == "TorchvisionBackend" for parent in type(processor).__mro__):
        return ["torch", "torchvision"]
    source = Path(inspect.getfile(type(processor))).read_text(encoding="utf-8")
    return [name for name in _TORCH_IMPORT.findall(source) if importlib.util.find_spec(name)]


def preprocessor_libraries(model: ForwardModel) -> list[str]:
    """Returns the distributions that the saved tokenizer or processor needs."""
    folder = model.folder
    assert folder
    libraries = ["transformers"]
    if model.modality == "text":
        text = folder.text_preprocessor
        libraries.append("sentencepiece" if hasattr(text.tokenizer, "sp_model") else "tokenizers")
        return libraries + (["jinja2"] if text.format.chat_options is not None else [])
    libraries += _DECODERS[model.modality] + _torch_libraries(folder.preprocessor(model.modality))
    if model.image_side:  # torch scales them
        libraries.append("torch")
    if folder.config.model_type == "timm_wrapper":
        libraries.append("timm")
    return list(dict.fromkeys(libraries))
