"""The decoder presets and Hub models, with random tokens, for `profile` and `train_fit`."""

from typing import Any

import torch
import transformers
from torch.utils.data import DataLoader

from benchtrack.models import hub, kernels
from benchtrack.models.loading import ModelFolder, collect_warnings
from benchtrack.models.presets import PRESETS
from benchtrack.protocol import Resolution
from benchtrack.spec.errors import Unsupported
from benchtrack.workloads import downloading
from benchtrack.workloads.model_options import ModelSettings
from benchtrack.workloads.session import Session

_BATCHES = 8


def _folder(session: Session, path: str, adapter: str | None) -> ModelFolder:
    return ModelFolder(path, ModelSettings(session.settings).trust_remote_code, "predicting", adapter)


def _check_size(session: Session, resolution: Resolution, folder: ModelFolder, copies: int) -> None:
    if folder.sees_images or folder.stored_quantization:  # not all of it gets gradients
        copies = 1
    weights_mib = folder.least_mib(ModelSettings(session.settings).dtype or "float32")
    resolution.least_mib = weights_mib and copies * weights_mib
    what = "its weights" if copies == 1 else "its weights and what training keeps for them"
    downloading.refuse_if_too_large(session, resolution, what, "try a smaller --dtype")


def resolve_model(session: Session, resolution: Resolution, needs_weights: bool, copies: int = 1) -> None:
    """`copies`: how many tensors of its size the work keeps for a trained weight."""
    settings = ModelSettings(session.settings)
    model, revision = settings.model, settings.revision
    if model is None:
        resolution.preload.append("transformers.models.llama.modeling_llama")
        return
    # The config alone can refuse a request, before gigabytes are downloaded.
    checkpoint = hub.find_checkpoint(model, revision, session.untimed, weights=False, adapters=True)
    folder = _folder(session, checkpoint.folder, checkpoint.adapter)
    if needs_weights:
        _check_size(session, resolution, folder, 1 if checkpoint.adapter else copies)
    if needs_weights and downloading.needs_weights(session, resolution):
        checkpoint = downloading.with_weights(session, model, revision, "add --no-weights")
    if stored := folder.stored_quantization:
        how = "loaded as it is" if needs_weights else "built unquantized"
        session.findings.note(f"the checkpoint is quantized ({stored}), and is {how}")
    session.findings.pin("revision", checkpoint.revision, "model")
    resolution.context |= {"folder": checkpoint.folder, "adapter": checkpoint.adapter}
    if checkpoint.adapter:
        session.findings.note("its adapter is loaded, unmerged, and only the adapter is trainable")
    resolution.preload += folder.modules()


def build_model(session: Session, device: str, length: int, needs_weights: bool) -> Any:
    settings = ModelSettings(session.settings)
    collect_warnings()
    dtype, attention = settings.dtype or "float32", settings.attn_implementation
    if settings.model is None:
        config = transformers.LlamaConfig(**PRESETS[settings.size])
        chosen = kernels.choose_attention(attention, device, getattr(torch, dtype))
        with torch.device(device):
            model = transformers.AutoModelForCausalLM.from_config(config, dtype=dtype, attn_implementation=chosen)
    else:
        folder = _folder(session, session.context["folder"], session.context["adapter"])
        if folder.position_limit and length > folder.position_limit:
            raise Unsupported(f"{length} tokens are beyond the model's limit of {folder.position_limit} positions")
        model = (folder.load if needs_weights else folder.build)(device, dtype, attention=attention)
        session.findings.notes += folder.notes
    model.config.use_cache = model.config.get_text_config().use_cache = False
    session.findings.config["attn_implementation"] = kernels.attention_used(model)
    return model


def token_loader(model: Any, batch_size: int, length: int) -> DataLoader[Any]:
    # The ends of a vocabulary hold special tokens, such as an image's placeholder.
    vocabulary = model.get_input_embeddings().weight.shape[0]
    tokens = torch.randint(vocabulary // 10, vocabulary * 8 // 10 + 1, (_BATCHES * batch_size, length))
    return DataLoader(tokens, batch_size, collate_fn=lambda rows: as_batch(model, torch.stack(rows)))  # type: ignore[arg-type]


def as_batch(model: Any, ids: torch.Tensor) -> dict[str, torch.Tensor]:
    return {"input_ids": ids, "labels": ids} | ({"decoder_input_ids": ids} if model.config.is_encoder_decoder else {})
