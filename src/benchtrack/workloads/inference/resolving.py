"""Finds the model, the defaults of the device and the cases, and refuses what can never work."""

import itertools
import math
from typing import Any

from benchtrack.models import compiler, hub, recipes
from benchtrack.models.loading import ModelFolder
from benchtrack.protocol import Resolution
from benchtrack.spec.errors import BadInput, Unsupported
from benchtrack.spec.identity import file_sha256, fingerprint
from benchtrack.workloads.hub_models import downloading
from benchtrack.workloads.inference import InferenceSettings, placement, prompts, quality
from benchtrack.workloads.inference.decoding_options import NO_DRAFT, speculates
from benchtrack.workloads.inputs.pictures import open_picture
from benchtrack.workloads.session import Session

_GPU_GRID = {"context_lengths": [512, 2048, 8192], "batch_sizes": [1, 2, 4], "max_new_tokens": 64, "samples": 5}
_CPU_GRID = {"context_lengths": [32, 128], "batch_sizes": [1], "max_new_tokens": 8, "samples": 3}
_CPU_REPLY_TOKENS = 32


def compile_defaults(given: InferenceSettings, device_kind: str) -> dict[str, Any]:
    cache = given.cache or ("static" if given.compile and not speculates(given) else "dynamic")
    # transformers' own mode, wherever its CUDA graphs can work.
    has_graphs = device_kind == "cuda" and cache == "static" and given.device_map != "auto"
    usual_mode = "reduce-overhead" if has_graphs else "default"
    return {"cache": cache, "compile_mode": (given.compile_mode or usual_mode) if given.compile else None}


def _defaults(given: InferenceSettings, device_kind: str, own_prompts: int) -> dict[str, Any]:
    grid: dict[str, Any] = dict(_CPU_GRID if device_kind == "cpu" else _GPU_GRID)
    if own_prompts:
        # A sample is a pass over all prompts, so a round has about as many generations as it has otherwise.
        generations = math.ceil(own_prompts / min(given.batch_sizes or [1]))
        grid |= {"context_lengths": None, "batch_sizes": [1], "samples": math.ceil(grid["samples"] / generations)}
        grid["max_new_tokens"] = max(grid["max_new_tokens"], _CPU_REPLY_TOKENS)
    return {name: given[name] or default for name, default in grid.items()}


def _cases(settings: dict[str, Any], has_prompts: bool, has_image: bool) -> dict[str, Any]:
    batch_sizes, cases = settings["batch_sizes"], dict[str, Any]()
    if has_prompts:
        for size in batch_sizes:
            name = "prompts" if len(batch_sizes) == 1 else f"prompts-b{size}"
            cases[name] = {"batch_size": size, "keeps_replies": size == min(batch_sizes)}
    for length, size in itertools.product(settings["context_lengths"] or (), batch_sizes):
        cases[f"ctx{length}-b{size}"] = [length, size]
    return cases | ({"image": None} if has_image else {})


def plan_cases(session: Session) -> Resolution:
    """The same for every engine."""
    given, own_prompts = InferenceSettings(session.settings), len(_prompts(session)[0])
    settings = _defaults(given, "cuda" if given.capacity else session.device.kind, own_prompts)
    return Resolution(_cases(settings, bool(own_prompts), bool(given.image)), settings)


def longest_prompt(folder: ModelFolder, new: int) -> int | None:
    """That the model's positions allow. None where they have no limit."""
    if not (limit := folder.position_limit):
        return None
    if folder.config.is_encoder_decoder:
        return limit if new <= limit else 0
    return limit - new + 1  # the last token is chosen, but never fed back


def why_too_long(folder: ModelFolder, prompt_tokens: int, new: int) -> str | None:
    if (longest := longest_prompt(folder, new)) is not None and prompt_tokens > longest:
        limit = folder.position_limit
        return f"{prompt_tokens} prompt and {new} new tokens are beyond the model's limit of {limit} positions"
    return None


def _prompts(session: Session) -> tuple[list[Any], int]:
    if example := session.job.input_example:
        return list(example.records), example.record_count
    return session.context.get("prompts", []), session.context.get("prompt_count", 0)


def record_inputs(session: Session, resolution: Resolution) -> None:
    """The user's prompts and files."""
    findings, chosen = session.findings, _prompts(session)[0]
    if len(chosen) < (count := _prompts(session)[1]):
        findings.note(f"{len(chosen)} of the {count:,} prompts are used, evenly spread")
    for name, case in resolution.cases.items():
        if isinstance(case, dict) and case["batch_size"] > len(chosen):
            resolution.refused[name] = "unsupported", f"there are only {len(chosen)} prompts, so no batch of that size"
    if chosen:
        findings.pin("prompts_sha256", fingerprint([prompt for _, prompt in chosen]), "file of prompts")
        word = "line" if session.settings["prompts"] else "example"
        shown = [[f"{word} {number}", prompts.messages_of(prompt)[-1]["content"]] for number, prompt in chosen]
        resolution.context["shown_prompts"] = shown
    downloading.record_example(session, is_used=bool(chosen))
    findings.notes += filter(None, [session.context.get("quality_note")])
    for name in ("image", "quality_text"):
        if path := session.settings[name]:
            findings.pin(f"{name}_sha256", file_sha256(path), name.replace("_", " "))


def tokenize_prompts(session: Session, resolution: Resolution, folder: ModelFolder | None, tokenizer: Any) -> None:
    """Puts the tokens in the context, so that a round need not load the tokenizer. It follows `record_inputs`.

    With a folder, the tokens and the prompts' lengths are checked against the model's config.
    """
    parts = resolution.context["prompt"] = prompts.prompt_parts(tokenizer)
    of_text = quality.text_tokens(tokenizer, session.context["quality_text"])
    rows = _own_prompts(session, resolution, folder, tokenizer)
    if folder:
        folder.check_tokens(itertools.chain(of_text, *prompts.filler_rows(parts, 4096, 1), *rows))
    if rows:  # any token that the model has will do for padding, since that is masked
        resolution.context |= {"prompt_tokens": rows, "pad": rows[0][0]}


def _own_prompts(
    session: Session, resolution: Resolution, folder: ModelFolder | None, tokenizer: Any
) -> list[list[int]]:
    chosen, file, rows = _prompts(session)[0], session.settings["prompts"], []
    for (_, prompt), (place, _) in zip(chosen, resolution.context.get("shown_prompts", ()), strict=True):
        try:
            rows.append(prompts.own_prompt_tokens(tokenizer, prompt))
            if reason := folder and why_too_long(folder, len(rows[-1]), resolution.settings["max_new_tokens"]):
                raise ValueError(reason)
        except ValueError as error:
            raise BadInput(f"--prompts: {file or 'the logged input example'}, {place}: {error}") from None
    return rows


def _resolve_draft(session: Session, resolution: Resolution, model: ModelFolder, tokenizer: Any) -> None:
    given = InferenceSettings(session.settings)

    def find(weights: bool) -> hub.Checkpoint:
        return hub.find_checkpoint(
            given.draft_model, None, session.untimed, weights, flag="--draft-model", adapters=True
        )

    checkpoint = find(weights=False)
    try:
        draft = ModelFolder(checkpoint.folder, given.trust_remote_code, adapter=checkpoint.adapter)
        has_same_tokens = draft.tokenizer().get_vocab() == tokenizer.get_vocab()
    except BadInput as error:
        raise BadInput(str(error).replace("--model", "--draft-model")) from None
    sizes = {folder.config.get_text_config().vocab_size for folder in (model, draft)}
    if len(sizes) == 1 and not has_same_tokens:  # only by the sizes would transformers know to translate
        session.findings.note("the draft model's tokenizer is not the model's, so its tokens may mean something else")
    if downloading.needs_weights(session, resolution):
        checkpoint = find(weights=True)
    session.findings.pin("draft_revision", checkpoint.revision, "draft model")
    resolution.context["draft"] = {"folder": checkpoint.folder, "adapter": checkpoint.adapter}
    resolution.preload += draft.modules()


def _plan_spreading(session: Session, resolution: Resolution, may_offload: bool) -> None:
    """bitsandbytes' layers cannot be offloaded, and torchao's would be read from the disk as they were before."""
    if session.job.dry_run and session.device.kind != "cpu":
        return  # what is free there is not known
    rooms = placement.rooms_mib(session.device, session.settings.memory_limit, may_offload)
    resolution.context |= {"rooms_mib": rooms, "may_offload": may_offload}
    if not may_offload and (resolution.least_mib or 0) > (room := sum(rooms.values())):
        there = f"{room:,.0f} are available on {' and '.join(rooms)}"
        downloading.refuse(resolution, "its weights", f"{there}; quantized layers cannot be offloaded")


def refuse_too_long(resolution: Resolution, folder: ModelFolder) -> None:
    for name, case in resolution.cases.items():
        if isinstance(case, list) and (reason := why_too_long(folder, case[0], resolution.settings["max_new_tokens"])):
            resolution.refused[name] = "unsupported", reason


def _refuse_what_cannot_run(session: Session, resolution: Resolution, folder: ModelFolder) -> None:
    """As far as the options and the config tell."""
    settings = InferenceSettings(session.settings | resolution.settings)
    refuse_too_long(resolution, folder)
    rooms = resolution.context.get("rooms_mib", {})
    room_mib = sum(size for place, size in rooms.items() if place.startswith(session.device.kind))
    try:
        if speculates(settings) and settings.cache == "static":
            raise Unsupported("speculation takes tokens back out of the cache; use --cache dynamic")
        if settings.compile and settings.cache == "dynamic":
            compiler.check_growing_cache(settings.compile_mode, session.device.kind)
        if settings.compile and resolution.context.get("may_offload") and (resolution.least_mib or 0) > room_mib:
            raise Unsupported(placement.NOT_COMPILABLE)
    except Unsupported as error:
        resolution.refused = dict.fromkeys(resolution.cases, ("unsupported", str(error)))


def resolve_weights(session: Session, resolution: Resolution, folder: ModelFolder, checkpoint: hub.Checkpoint) -> None:
    """Downloads them, unless no case can run."""
    given = InferenceSettings(session.settings)
    downloading.note_how_it_is_stored(session, folder.stored_quantization, checkpoint)
    resolution.least_mib = folder.least_mib(given.dtype, given.quant)
    if given.device_map == "auto":
        _plan_spreading(session, resolution, may_offload=given.quant == recipes.NONE and not folder.stored_quantization)
    else:
        remedy = "try a smaller --quant, or --device-map auto"
        downloading.refuse_if_too_large(session, resolution, "its weights", remedy)
    _refuse_what_cannot_run(session, resolution, folder)
    if downloading.needs_weights(session, resolution):
        checkpoint = downloading.with_weights(session)
    downloading.record_model(session, checkpoint.revision)
    resolution.context |= {"folder": checkpoint.folder, "adapter": checkpoint.adapter}


def resolve(session: Session) -> Resolution:
    given = InferenceSettings(session.settings)
    if given.image:
        open_picture("--image", given.image)
    # The config alone can refuse a request, before gigabytes are downloaded.
    checkpoint = downloading.find_model(session, weights=False)
    folder = ModelFolder(checkpoint.folder, given.trust_remote_code, adapter=checkpoint.adapter)
    if given.image and not folder.sees_images:
        example = "HuggingFaceTB/SmolVLM-256M-Instruct"
        raise BadInput(f"--image: {given.model} is not a vision-language model; try {example}")
    tokenizer, resolution = folder.tokenizer(), plan_cases(session)
    resolution.settings |= compile_defaults(given, session.device.kind)
    resolution.preload = folder.modules()
    record_inputs(session, resolution)
    tokenize_prompts(session, resolution, folder, tokenizer)
    resolve_weights(session, resolution, folder, checkpoint)
    if given.draft_model != NO_DRAFT:
        _resolve_draft(session, resolution, folder, tokenizer)
    return resolution
