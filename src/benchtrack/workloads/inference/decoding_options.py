"""The options for real generation, and which of them go together."""

import os

from benchtrack.models.hub import parse_model
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput
from benchtrack.spec.options import Given, Option, added_later, as_flag, listed, paths
from benchtrack.spec.settings import Settings

NO_DRAFT = "none"
_WHISPER = "openai/whisper-tiny"
_ONLY_FOR_TEXT = (
    *("prompts", "image", "quality_text", "context_lengths", "batch_sizes"),
    *("temperature", "top_p", "draft_model", "prompt_lookup"),
)


def _draft(text: str) -> str:
    return NO_DRAFT if text.strip().lower() == NO_DRAFT else parse_model(text)


_PROMPTS = "Your own: lines of text, or JSONL with prompt or messages. They are the case prompts."
_TEMPERATURE = "Sample at this temperature, seeded; 0 is greedy."
_TOP_P = "Sample among the likeliest tokens that add up to this."
_DRAFT = "A smaller model that proposes tokens, or none."
_LOOKUP = "Propose up to this many tokens from the text so far."
OPTIONS = (
    added_later(Option("prompts", "case", _PROMPTS, values.existing_file, None, "FILE")),
    added_later(Option("audio", "case", "Transcribe this with Whisper.", values.existing_file, None, "FILE")),
    added_later(listed("temperature", "variant", _TEMPERATURE, values.real(0, 100), "T"), 0.0),
    added_later(listed("top_p", "variant", _TOP_P, values.real(0.001, 1), "P"), 1.0),
    added_later(paths("draft_model", "variant", _DRAFT, _draft, "MODEL"), NO_DRAFT),
    added_later(listed("prompt_lookup", "variant", _LOOKUP, values.integer(0, 1000), "N"), 0),
)


def completed(given: Given) -> list[Given]:
    """With the defaults that these options bring. The two ways to speculate add up, where other lists multiply."""
    if "audio" in given:
        for name in given.keys() & _ONLY_FOR_TEXT:
            raise BadInput(f"{as_flag(name)} cannot go with --audio, which transcribes one file greedily")
        return [{"model": [_WHISPER], **given}]
    if any(share < 1 for share in given.get("top_p", ())):
        given = {"temperature": [1.0]} | given
        if not any(given["temperature"]):
            raise BadInput("--top-p does nothing with --temperature 0, which is greedy")
    drafts = [draft for draft in given.get("draft_model", ()) if draft != NO_DRAFT]
    lookups = [count for count in given.get("prompt_lookup", ()) if count]
    if drafts or lookups:
        given = {"batch_sizes": [1]} | given  # all that transformers can speculate on
    if not (drafts and lookups):
        return [given]
    has_plain = NO_DRAFT in given["draft_model"] or 0 in given["prompt_lookup"]
    with_drafts: Given = given | {"draft_model": [NO_DRAFT] * has_plain + drafts, "prompt_lookup": [0]}
    return [with_drafts, given | {"draft_model": [NO_DRAFT], "prompt_lookup": lookups}]


def speculates(settings: Settings) -> bool:
    return bool(settings["prompt_lookup"]) or settings["draft_model"] != NO_DRAFT


def title(settings: Settings) -> dict[str, str]:
    """The words are empty without speculation, so that such runs have the same names as stored ones."""
    draft, lookup = settings.get("draft_model", NO_DRAFT), settings.get("prompt_lookup")
    return {
        "draft_model": "" if draft == NO_DRAFT else f"draft {os.path.basename(draft)}",
        "prompt_lookup": f"lookup {lookup}" if lookup else "",
    }
