"""A decoder preset or a Hub model with random batches, for `profile` and `train_fit`."""

import re
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from torch.utils.data import DataLoader

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import hub, skeletons
from benchtrack.models.adapters import WRAPPED_ADAPTER
from benchtrack.models.encoders import EncoderFolder
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.loading import ModelFolder, NoLanguageModelHead
from benchtrack.models.prepare import PreparedModel, prepare_model
from benchtrack.models.transformers_source import Preset
from benchtrack.protocol import Resolution
from benchtrack.spec.errors import BadInput, Unsupported
from benchtrack.workloads.hub_models import downloading
from benchtrack.workloads.hub_models.downloading import SyntheticModel
from benchtrack.workloads.session import Session

_DEFAULT_SEQ_LENGTH = 512
_BATCHES_IN_LOADER = 8
_AUDIO_SECONDS = 5
_TRANSCRIPT_LETTERS = 60  # about what is said in that time


def _open_folder(session: Session, checkpoint: hub.Checkpoint) -> ModelFolder:
    trust = session.settings["trust_remote_code"]
    try:
        return ModelFolder(checkpoint.folder, trust, "predicting", checkpoint.adapter)
    except NoLanguageModelHead:
        return EncoderFolder(checkpoint.folder, trust, adapter=checkpoint.adapter)


def _input_shapes(folder: EncoderFolder) -> dict[str, list[int]]:
    """Returns the shapes of one sample's image and audio, as the model's own preprocessing makes them."""
    from PIL import Image

    shapes = {}
    if "image" in folder.modalities:
        inputs = folder.preprocessor("image")(Image.new("RGB", (640, 480)), return_tensors="pt")
        shapes["pixel_values"] = list(inputs["pixel_values"].shape[1:])
    if "audio" in folder.modalities:
        extractor = folder.preprocessor("audio")
        silence = np.zeros(_AUDIO_SECONDS * extractor.sampling_rate, np.float32)
        inputs = extractor(silence, sampling_rate=extractor.sampling_rate, return_tensors="pt")
        shapes |= {name: list(inputs[name].shape[1:]) for name in ("input_values", "input_features") if name in inputs}
    return shapes


def find_model(session: Session) -> SyntheticModel:
    """Finds the model of --model or --size and its sequence lengths, without downloading any weights."""
    given = session.settings["seq_length"]
    lengths = given or [_DEFAULT_SEQ_LENGTH]
    if session.settings["model"] is None:
        return SyntheticModel(None, lengths)
    checkpoint = downloading.find_model(session, weights=False)
    folder = _open_folder(session, checkpoint)
    if not isinstance(folder, EncoderFolder):
        return SyntheticModel(checkpoint, lengths)
    if "text" not in folder.modalities:
        if given:
            raise BadInput(
                f"--seq-length is for text, and {session.settings['model']} takes {folder.modalities[0]} input"
            )
        lengths = None
    elif not given and folder.position_limit:
        lengths = [min(_DEFAULT_SEQ_LENGTH, folder.position_limit)]
    return SyntheticModel(checkpoint, lengths, _input_shapes(folder))


def _refuse_if_too_large(
    session: Session, resolution: Resolution, folder: ModelFolder, config: LoadConfig, copies: float
) -> None:
    if folder.adapter or folder.sees_images or folder.stored_quantization:  # not all of it gets gradients
        copies = min(copies, 1)
    if weights_mib := folder.least_mib(config.dtype or "float32", config.quant):
        resolution.least_mib = copies * weights_mib
    if copies <= 1:
        downloading.refuse_if_too_large(session, resolution, "its weights", "try a smaller --dtype")
    else:
        what = "its weights and what training keeps for them"
        downloading.refuse_if_too_large(session, resolution, what, "train_fit --predict tells what it needs")


def refuse_to_train_packed_weights(
    session: Session, resolution: Resolution, found: SyntheticModel, config: LoadConfig
) -> None:
    """Refuses all cases of a quantized checkpoint, of which only the embeddings and norms would be trained."""
    if found.checkpoint and (kept := _open_folder(session, found.checkpoint).kept_quantization(config)):
        reason = f"the weights of a {kept} checkpoint cannot be trained; add --lora, or train its base model"
        resolution.refused = dict.fromkeys(resolution.cases, ("unsupported", reason))


def resolve_weights(
    session: Session,
    resolution: Resolution,
    found: SyntheticModel,
    config: LoadConfig,
    copies: float = 1,
    is_prediction: bool = False,
) -> SyntheticModel:
    """Refuses the cases that cannot run, and downloads the weights if any case needs them.

    `copies` is how many tensors of a trained weight's size the work keeps, the weight included.
    """
    if found.checkpoint is None:
        resolution.preload.append("transformers.models.llama.modeling_llama")
        return found
    checkpoint = found.checkpoint
    folder = _open_folder(session, checkpoint)
    reads_weights = not (config.random_weights or is_prediction)
    if reads_weights:
        _refuse_if_too_large(session, resolution, folder, config, copies)
    device = skeletons.META if is_prediction else session.device.name
    downloading.check_checkpoint(session, resolution, folder, config, device)
    if reads_weights and downloading.needs_weights(session, resolution):
        checkpoint = downloading.with_weights(session, "add --no-weights")
    downloading.record_model(session, checkpoint.revision)
    if checkpoint.adapter:
        session.findings.note("only the adapter is trainable")
    resolution.preload += folder.modules()
    return replace(found, checkpoint=checkpoint)


def prepare(
    session: Session, found: SyntheticModel, config: LoadConfig, runtime: Runtime, seq_length: int | None
) -> PreparedModel:
    """Prepares the model for whole sequences, so without a KV cache."""
    source: Preset | ModelFolder
    if found.checkpoint is None:
        source = Preset(session.settings["size"])
    else:
        source = _open_folder(session, found.checkpoint)
        if source.has_wrapper and not isinstance(source, EncoderFolder):
            raise Unsupported(f"{WRAPPED_ADAPTER}; measure it with the inference or the custom workload")
        limit = source.position_limit
        if seq_length and limit and seq_length > limit:
            raise Unsupported(f"{seq_length} tokens are beyond the model's limit of {limit} positions")
    prepared = prepare_model(source, config, runtime, session.findings)
    prepared.model.config.use_cache = False
    prepared.model.config.get_text_config().use_cache = False
    return prepared


def _random_tokens(model: Any, batch_size: int, seq_length: int) -> torch.Tensor:
    # The ends of a vocabulary hold special tokens, such as an image's placeholder.
    vocabulary = getattr(model.config.get_text_config(), "vocab_size", 0) or len(model.get_input_embeddings().weight)
    return torch.randint(vocabulary // 10, vocabulary * 8 // 10 + 1, (batch_size, seq_length))


def _random_labels(model: Any, batch_size: int, seq_length: int | None) -> dict[str, torch.Tensor]:
    """Returns labels for an encoder's head. An unknown head gets none, and its loss is then the mean of its output."""
    head = type(model).__name__
    classes = model.config.num_labels
    if head.endswith("ForTokenClassification") and seq_length:
        return {"labels": torch.randint(classes, (batch_size, seq_length))}
    if head.endswith("ForQuestionAnswering") and seq_length:
        return {name: torch.randint(seq_length, (batch_size,)) for name in ("start_positions", "end_positions")}
    if head.endswith("ForCTC"):
        return {"labels": torch.randint(1, model.config.vocab_size, (batch_size, _TRANSCRIPT_LETTERS))}
    if not re.search("For(Sequence|Image|Audio)Classification$", head):
        return {}
    if classes == 1 or model.config.problem_type in ("regression", "multi_label_classification"):
        return {"labels": torch.rand(batch_size, classes)}
    return {"labels": torch.randint(classes, (batch_size,))}


def random_batch(
    found: SyntheticModel, model: Any, dtype: str | None, batch_size: int, seq_length: int | None
) -> dict[str, torch.Tensor]:
    if found.input_shapes is None:
        tokens = _random_tokens(model, batch_size, seq_length or 1)
        batch = {"input_ids": tokens, "labels": tokens}
        if model.config.is_encoder_decoder:
            batch["decoder_input_ids"] = tokens
        return batch
    input_dtype = getattr(torch, dtype or "float32")
    batch = {name: torch.randn(batch_size, *shape, dtype=input_dtype) for name, shape in found.input_shapes.items()}
    if seq_length:
        batch["input_ids"] = _random_tokens(model, batch_size, seq_length)
    return batch | _random_labels(model, batch_size, seq_length)


def random_loader(
    found: SyntheticModel, model: Any, dtype: str | None, batch_size: int, seq_length: int | None
) -> DataLoader[Any]:
    # Images and audio would take memory beside the model, so one batch of them is used again and again.
    count = batch_size * (1 if found.input_shapes else _BATCHES_IN_LOADER)
    dataset = random_batch(found, model, dtype, count, seq_length)

    def collate(indices: list[int]) -> dict[str, torch.Tensor]:
        return {name: rows[indices] for name, rows in dataset.items()}

    return DataLoader(range(count), batch_size, collate_fn=collate)  # type: ignore[arg-type]
