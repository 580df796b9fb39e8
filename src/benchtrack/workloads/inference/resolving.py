"""Finds the model, the defaults of the device and the cases, and refuses what can never work."""

import itertools
from typing import Any

from benchtrack.models import hub, recipes
from benchtrack.models.loading import ModelFolder
from benchtrack.protocol import Resolution
from benchtrack.spec.errors import BadInput
from benchtrack.spec.identity import file_sha256
from benchtrack.workloads import downloading
from benchtrack.workloads.inference import InferenceSettings, placement, prompts, quality
from benchtrack.workloads.session import Session

_GPU_GRID = {"context_lengths": [512, 2048, 8192], "batch_sizes": [1, 2, 4], "max_new_tokens": 64, "samples": 5}
_CPU_GRID = {"context_lengths": [32, 128], "batch_sizes": [1], "max_new_tokens": 8, "samples": 3}


def _defaults(given: InferenceSettings, device_kind: str) -> dict[str, Any]:
    grid = _CPU_GRID if device_kind == "cpu" else _GPU_GRID
    settings: dict[str, Any] = {name: given[name] or default for name, default in grid.items()}
    settings["cache"] = given.cache or ("static" if given.compile else "dynamic")
    # transformers' own mode, wherever its CUDA graphs can work.
    has_graphs = device_kind == "cuda" and settings["cache"] == "static" and given.device_map != "auto"
    usual_mode = "reduce-overhead" if has_graphs else "default"
    return settings | {"compile_mode": (given.compile_mode or usual_mode) if given.compile else None}


def _cases(settings: dict[str, Any], has_image: bool) -> dict[str, Any]:
    sizes = itertools.product(settings["context_lengths"], settings["batch_sizes"])
    cases: dict[str, Any] = {f"ctx{length}-b{batch}": [length, batch] for length, batch in sizes}
    return cases | ({"image": None} if has_image else {})


def _check_model(session: Session, given: InferenceSettings, folder: ModelFolder) -> list[list[int]]:
    """Gives the parts of its prompts."""
    if given.image and not folder.sees_images:
        example = "HuggingFaceTB/SmolVLM-256M-Instruct"
        raise BadInput(f"--image: {given.model} is not a vision-language model; try {example}")
    if stored := folder.stored_quantization:
        session.findings.config["quant"] = f"checkpoint:{stored}"
        ignored = "" if given.quant == recipes.NONE else f"; --quant {given.quant} is not applied"
        session.findings.note(f"the checkpoint is already quantized ({stored}) and is loaded as it is{ignored}")
    prompt = prompts.prompt_parts(tokenizer := folder.tokenizer())
    folder.check_tokens(quality.text_tokens(tokenizer, session.context["quality_text"]))
    folder.check_tokens(prompts.text_prompts(prompt, 4096, 1)["input_ids"][0].tolist())
    return prompt


def _plan_spreading(session: Session, resolution: Resolution, may_offload: bool) -> None:
    """bitsandbytes' layers cannot be offloaded, and torchao's would be read from the disk as they were before."""
    if session.context["dry_run"] and session.device.kind != "cpu":
        return  # what is free there is not known
    rooms = placement.rooms_mib(session.device, session.settings.memory_limit, may_offload)
    resolution.context |= {"rooms_mib": rooms, "may_offload": may_offload}
    if not may_offload and (resolution.least_mib or 0) > (room := sum(rooms.values())):
        there = f"{room:,.0f} are available on {' and '.join(rooms)}"
        downloading.refuse(resolution, "its weights", f"{there}; quantized layers cannot be offloaded")


def resolve(session: Session) -> Resolution:
    given, findings = InferenceSettings(session.settings), session.findings
    if given.image:
        prompts.open_image(given.image)
    # The config alone can refuse a request, before gigabytes are downloaded.
    checkpoint = hub.find_checkpoint(given.model, given.revision, session.untimed, weights=False, adapters=True)
    folder = ModelFolder(checkpoint.folder, given.trust_remote_code, adapter=checkpoint.adapter)
    prompt = _check_model(session, given, folder)
    if checkpoint.adapter:
        findings.note("its adapter is loaded, unmerged")
    settings = _defaults(given, session.device.kind)
    resolution = Resolution(_cases(settings, bool(given.image)), settings, preload=folder.modules())
    resolution.least_mib = folder.least_mib(given.dtype, given.quant)
    if given.device_map == "auto":
        _plan_spreading(session, resolution, may_offload=given.quant == recipes.NONE and not folder.stored_quantization)
    else:
        remedy = "try a smaller --quant, or --device-map auto"
        downloading.refuse_if_too_large(session, resolution, "its weights", remedy)
    if downloading.needs_weights(session, resolution):
        checkpoint = downloading.with_weights(session, given.model, given.revision)
    findings.pin("revision", checkpoint.revision, "model")
    for name in ("image", "quality_text"):
        if given[name]:
            findings.pin(f"{name}_sha256", file_sha256(given[name]), name.replace("_", " "))
    resolution.context |= {"folder": checkpoint.folder, "adapter": checkpoint.adapter, "prompt": prompt}
    return resolution
