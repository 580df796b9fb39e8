"""The decoder presets and Hub models, with random inputs, for `profile` and `train_fit`."""

import functools
from typing import Any

import torch
import transformers
from torch.utils.data import DataLoader

from benchtrack.models import kernels, quantize, recipes, skeletons, weights
from benchtrack.models.encoders import EncoderFolder
from benchtrack.models.loading import ModelFolder, OtherHead, collect_warnings
from benchtrack.models.presets import PRESETS
from benchtrack.protocol import Resolution
from benchtrack.spec.errors import BadInput, Unsupported
from benchtrack.workloads.hub_models import downloading, encoder_batches
from benchtrack.workloads.options.model_options import ModelSettings
from benchtrack.workloads.options.sized_cases import Sizes, sized_cases
from benchtrack.workloads.session import Session

_BATCHES = 8


def _folder(session: Session, path: str, adapter: str | None) -> ModelFolder:
    trust = ModelSettings(session.settings).trust_remote_code
    try:
        return ModelFolder(path, trust, "predicting", adapter)
    except OtherHead:
        return EncoderFolder(path, trust, adapter=adapter)


def _trains_an_adapter(session: Session) -> bool:
    return bool(session.settings.get("lora") or session.context.get("adapter"))


def _fit_to_encoder(session: Session, resolution: Resolution, folder: EncoderFolder) -> None:
    """Its inputs may be no tokens, and it may have fewer positions than the default length."""
    resolution.context["shapes"] = encoder_batches.input_shapes(folder)
    sizes = {name: resolution.settings[name] for name in ("batch_size", "seq_length")}
    if "text" not in folder.modalities:
        if session.settings["seq_length"]:
            raise BadInput(
                f"--seq-length is for text, and {session.settings['model']} takes {folder.modalities[0]} input"
            )
        sizes["seq_length"] = None
    elif not session.settings["seq_length"] and (limit := folder.position_limit):
        sizes["seq_length"] = [min(length, limit) for length in sizes["seq_length"]]
    resolution.settings |= sizes
    resolution.cases = sized_cases(sizes)


def _check_size(session: Session, resolution: Resolution, folder: ModelFolder, copies: float) -> None:
    if folder.sees_images or folder.stored_quantization:  # not all of it gets gradients
        copies = min(copies, 1)
    weights_mib = folder.least_mib(session.settings["dtype"] or "float32", session.settings.get("quant", recipes.NONE))
    resolution.least_mib = weights_mib and copies * weights_mib
    what = "its weights" if copies <= 1 else "its weights and what training keeps for them"
    remedy = "try a smaller --dtype" if copies <= 1 else "train_fit --predict tells what it needs"
    downloading.refuse_if_too_large(session, resolution, what, remedy)


def resolve_model(session: Session, resolution: Resolution, needs_weights: bool, copies: float = 1) -> None:
    """`copies`: how many tensors of its size the work keeps for a trained weight."""
    settings = ModelSettings(session.settings)
    if settings.model is None:
        resolution.preload.append("transformers.models.llama.modeling_llama")
        return
    # The config alone can refuse a request, before gigabytes are downloaded.
    checkpoint = downloading.find_model(session, weights=False)
    folder = _folder(session, checkpoint.folder, checkpoint.adapter)
    if isinstance(folder, EncoderFolder):
        _fit_to_encoder(session, resolution, folder)
    if needs_weights:
        _check_size(session, resolution, folder, min(copies, 1) if checkpoint.adapter else copies)
    if needs_weights and downloading.needs_weights(session, resolution):
        checkpoint = downloading.with_weights(session, "add --no-weights")
    if stored := folder.stored_quantization:
        is_kept = folder.stored_bitsandbytes() is not None and (settings.get("lora") or checkpoint.adapter)
        how = "loaded as it is" if needs_weights else "built so" if is_kept else "built unquantized"
        session.findings.note(f"the checkpoint is quantized ({stored}), and is {how}")
    downloading.record_model(session, checkpoint.revision)
    resolution.context |= {"folder": checkpoint.folder, "adapter": checkpoint.adapter}
    if checkpoint.adapter:
        session.findings.note("its adapter is loaded, unmerged, and only the adapter is trainable")
    resolution.preload += folder.modules()


def _preset(settings: ModelSettings, device: str, dtype_name: str, bitsandbytes: Any) -> Any:
    config, dtype = transformers.LlamaConfig(**PRESETS[settings.size]), getattr(torch, dtype_name)
    options = {
        "dtype": dtype,
        "attn_implementation": kernels.choose_attention(settings.attn_implementation, device, dtype),
    }
    from_config = functools.partial(transformers.AutoModelForCausalLM.from_config, config, **options)
    return skeletons.build(from_config, device, dtype, bitsandbytes)


def build_model(session: Session, device: str, length: int | None, needs_weights: bool) -> Any:
    settings = ModelSettings(session.settings)
    collect_warnings()
    dtype, attention = settings.dtype or "float32", settings.attn_implementation
    recipe, head, folder = settings.get("quant", recipes.NONE), None, None
    if settings.model is not None:
        folder = _folder(session, session.context["folder"], session.context["adapter"])
        if length and folder.position_limit and length > folder.position_limit:
            raise Unsupported(f"{length} tokens are beyond the model's limit of {folder.position_limit} positions")
        if recipe != recipes.NONE:
            if folder.stored_quantization and needs_weights:
                raise Unsupported(f"the checkpoint is already quantized ({folder.stored_quantization})")
            head = folder.head_layers()
    if folder and needs_weights:
        model = folder.load(device, dtype, recipe, attention)
        session.findings.notes += folder.notes
    else:
        bitsandbytes = folder.stored_bitsandbytes() if folder and _trains_an_adapter(session) else None
        if recipe in recipes.BITSANDBYTES:
            bitsandbytes = quantize.transformers_config(recipe, device, getattr(torch, dtype), head)
        model = (
            folder.build(device, dtype, attention, bitsandbytes)
            if folder
            else _preset(settings, device, dtype, bitsandbytes)
        )
        quantize.check_4bit_widths(model)
        if recipe not in (recipes.NONE, *recipes.BITSANDBYTES):  # its head stays whole, as when it is loaded
            quantize.apply_recipe(model.base_model, recipe, recipes.NONE, device, getattr(torch, dtype))
    if recipe != recipes.NONE:
        session.report_coverage(recipe, *weights.layer_coverage(model, head or ()))
    model.config.use_cache = model.config.get_text_config().use_cache = False
    session.findings.config["attn_implementation"] = kernels.attention_used(model)
    return model


def _random_tokens(model: Any, batch_size: int, length: int) -> torch.Tensor:
    # The ends of a vocabulary hold special tokens, such as an image's placeholder.
    vocabulary = getattr(model.config.get_text_config(), "vocab_size", 0) or len(model.get_input_embeddings().weight)
    return torch.randint(vocabulary // 10, vocabulary * 8 // 10 + 1, (batch_size, length))


def random_batch(session: Session, model: Any, batch_size: int, length: int | None) -> dict[str, torch.Tensor]:
    if (shapes := session.context.get("shapes")) is None:
        ids = _random_tokens(model, batch_size, length or 1)
        return {"input_ids": ids, "labels": ids} | (
            {"decoder_input_ids": ids} if model.config.is_encoder_decoder else {}
        )
    dtype = getattr(torch, session.settings["dtype"] or "float32")
    batch = {name: torch.randn(batch_size, *shape, dtype=dtype) for name, shape in shapes.items()}
    if length:
        batch["input_ids"] = _random_tokens(model, batch_size, length)
    return batch | encoder_batches.labels_for(model, batch_size, length)


def random_loader(session: Session, model: Any, sizes: Sizes) -> DataLoader[Any]:
    batch_size = sizes["batch_size"] or 1
    # Pictures and sounds would take room beside the model, so one batch of them is used again and again.
    count = batch_size * (1 if session.context.get("shapes") else _BATCHES)
    whole = random_batch(session, model, count, sizes["seq_length"])

    def collate(places: list[int]) -> dict[str, torch.Tensor]:
        return {name: rows[places] for name, rows in whole.items()}

    return DataLoader(range(count), batch_size, collate_fn=collate)  # type: ignore[arg-type]
