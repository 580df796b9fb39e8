"""Says what an exported model of text generation takes and gives. Its engine writes the weights."""

import base64
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchtrack.models.saving import remove_paths
from benchtrack.portable.inputs import OPTIONAL_MESSAGE_KEYS
from benchtrack.portable.manifest import InputKind
from benchtrack.portable.replies import NO_SEED
from benchtrack.spec.exported import Exported
from benchtrack.workloads.inference.engine_session import EngineSession
from benchtrack.workloads.inference.options import DEFAULT_REPLY_TOKENS, IMAGE_QUESTION
from benchtrack.workloads.inference.prompts import UserPrompt
from benchtrack.workloads.inputs.records import evenly_spread

_MAX_INPUTS = 4  # the proof has the model reply to each
_BUILT_IN_PROMPTS = ("Why does it rain?", "The river rises in the hills, and")


def _as_base64(path: str) -> str:
    return base64.b64encode(Path(path).read_bytes()).decode()


def _chat_input(prompt: UserPrompt) -> dict[str, Any]:
    """Leaves out what the signature would refuse, such as the weight that a message had in training."""
    chat = prompt.as_chat().as_input()
    keys = ("role", "content", *OPTIONAL_MESSAGE_KEYS)
    return chat | {"messages": [{key: one[key] for key in one if key in keys} for one in chat["messages"]]}


def _inputs(session: EngineSession) -> tuple[InputKind, list[Any]]:
    """Returns the kind of the user's inputs, and a few of them as `predict` takes them."""
    if recordings := session.inputs.recordings:
        smallest = min((recording.input for recording in recordings), key=lambda path: Path(path).stat().st_size)
        return "audio", [_as_base64(smallest)]
    if image := session.settings.image:
        return "image_and_text", [{"image": _as_base64(image), "text": IMAGE_QUESTION}]
    chosen = evenly_spread(list(session.user_prompts), _MAX_INPUTS)
    if any("messages" in prompt.record for prompt in session.user_prompts):
        return "chat", [_chat_input(prompt) for prompt in chosen]
    return "text", [prompt.record["prompt"] for prompt in chosen] or list(_BUILT_IN_PROMPTS)


def _params(session: EngineSession) -> dict[str, Any]:
    """Returns the parameters of `predict`. A reply may end by itself, where the timed ones had a fixed length."""
    settings = session.settings
    if settings.audio:
        return {"max_new_tokens": settings.max_new_tokens}
    params: dict[str, Any] = {
        "max_new_tokens": settings.max_reply_tokens or max(settings.max_new_tokens, DEFAULT_REPLY_TOKENS),
        "batch_size": min(settings.batch_sizes),
    }
    if session.engine.can_sample:
        params |= {"temperature": float(settings.temperature), "top_p": float(settings.top_p), "seed": NO_SEED}
    return params


def export(session: EngineSession, folder: Path) -> Exported:
    model = session.model
    session.engine.version()
    saved = session.engine.export_weights(model.path, folder)
    remove_paths(folder)  # every engine may have saved a tokenizer of transformers
    details = {"end_tokens": list(session.configured_end_tokens()), "is_encoder_decoder": model.is_encoder_decoder}
    kind, inputs = _inputs(session)
    checkpoints = [checkpoint for checkpoint in (model.checkpoint, model.draft) if checkpoint]
    sources = [path for checkpoint in checkpoints for path in (checkpoint.adapter, checkpoint.folder) if path]
    return Exported(
        replace(saved, details=details | saved.details),
        kind,
        inputs,
        are_users_inputs=bool(session.user_prompts) or kind != "text",
        output_example="",
        params=_params(session),
        source_paths=list(dict.fromkeys(sources)) or [model.path],
    )
