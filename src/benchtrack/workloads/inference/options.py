"""This module declares the options of `inference`, and says which of them go together.

Each engine declares its own options, which `Inference.options` adds to these.
"""

import os
from dataclasses import replace

from benchtrack.engines import registry
from benchtrack.engines.openai_server import is_url
from benchtrack.models.hub import parse_model
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput
from benchtrack.spec.options import Given, Option, added_later, as_flag, listed, paths
from benchtrack.spec.settings import Settings
from benchtrack.workloads.options import engine_options, example_options, model_options
from benchtrack.workloads.prediction import verdict

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
NO_DRAFT = "none"
IMAGE_QUESTION = "Describe this picture."
DEFAULT_REPLY_TOKENS = 512  # enough for a worked answer; a reply that ends sooner costs only its own tokens
_DEFAULT_WHISPER = "openai/whisper-tiny"
_NOT_FOR_AUDIO = (
    *("prompts", "image", "quality_text", "context_lengths", "batch_sizes"),
    *("temperature", "top_p", "draft_model", "prompt_lookup", "score"),
)


class InferenceSettings(model_options.ModelSettings):
    context_lengths: list[int]
    batch_sizes: list[int]
    max_new_tokens: int
    image: str | None
    quality_text: str | None
    prompts: str | None
    text_column: str | None
    label_column: str | None
    score: str | None
    max_reply_tokens: int | None
    audio: str | None
    temperature: float
    top_p: float
    draft_model: str
    prompt_lookup: int
    predict: bool
    capacity: float | None


def _parse_draft(text: str) -> str:
    return NO_DRAFT if text.strip().lower() == NO_DRAFT else parse_model(text)


_ENGINE_HELP = f"{', '.join(registry.BUILT_IN)} or a plugin's; by default the model's format decides."
_COMPILE_MODE_HELP = (
    f"{model_options.COMPILE_MODE.help} With a static cache on one NVIDIA GPU, reduce-overhead by default."
)
_CONTEXT_LENGTHS_HELP = "Prompt tokens; 512,2048,8192 on a GPU and 32,128 on a CPU."
_NEW_TOKENS_HELP = "64 on a GPU; 8 on a CPU, or 32 with --prompts."
_PROMPTS_HELP = "Your own, as lines of text, CSV, Parquet or JSON. They are the case prompts."
_REPLY_TOKENS_HELP = f"A scored reply is cut here; by default at {DEFAULT_REPLY_TOKENS}, or a larger --max-new-tokens."
_AUDIO_HELP = "Transcribe this file or folder with Whisper. Transcripts in its metadata.csv give the word error rate."
_TEMPERATURE_HELP = "Sample at this temperature, seeded; 0 is greedy."
_TOP_P_HELP = "Sample among the likeliest tokens that add up to this."
_DRAFT_HELP = "A smaller model that proposes tokens, or none."
_LOOKUP_HELP = "Propose up to this many tokens from the text so far."

# The words of a run's name follow the order of the options, so it must stay as it is.
MODEL_OPTIONS = (
    # A stored run's URL would get the key in the environment, so it needs consent as code does.
    replace(engine_options.MODEL, default=DEFAULT_MODEL, runs_code=is_url),
    engine_options.engine_option(registry.engine_names, _ENGINE_HELP),
    model_options.REVISION,
    model_options.TRUST_REMOTE_CODE,
    engine_options.QUANT,
    model_options.DTYPE,
    model_options.ATTENTION,
    model_options.COMPILE,
    replace(model_options.COMPILE_MODE, help=_COMPILE_MODE_HELP, default_changed=True),
)
GENERATION_OPTIONS = (
    listed("context_lengths", "case", _CONTEXT_LENGTHS_HELP, values.integer(), "N"),
    listed("batch_sizes", "case", "1,2,4 on a GPU and 1 on a CPU.", values.integer(), "N"),
    Option("max_new_tokens", "case", _NEW_TOKENS_HELP, values.integer(), None, "N"),
    Option("image", "case", "Adds a case for a vision-language model.", values.existing_file, None, "FILE"),
    Option("quality_text", "case", "Measure quality on this text.", values.existing_file, None, "FILE"),
    added_later(Option("prompts", "case", _PROMPTS_HELP, values.existing_file, None, "FILE")),
    example_options.TEXT_COLUMN,
    example_options.LABEL_COLUMN,
    example_options.SCORE,
    added_later(Option("max_reply_tokens", "case", _REPLY_TOKENS_HELP, values.integer(), None, "N")),
    added_later(Option("audio", "case", _AUDIO_HELP, values.existing_path, None, "PATH")),
    added_later(listed("temperature", "variant", _TEMPERATURE_HELP, values.real(0, 100), "T"), 0.0),
    added_later(listed("top_p", "variant", _TOP_P_HELP, values.real(0.001, 1), "P"), 1.0),
    added_later(paths("draft_model", "variant", _DRAFT_HELP, _parse_draft, "MODEL"), NO_DRAFT),
    added_later(listed("prompt_lookup", "variant", _LOOKUP_HELP, values.integer(0, 1000), "N"), 0),
    added_later(verdict.PREDICT, False),
    added_later(verdict.CAPACITY),
)


def with_implied_defaults(given: Given) -> Given:
    """Adds the defaults that follow from other options. Raises BadInput for options that contradict each other."""
    model_options.check_compile_mode(given)
    verdict.check_options(given)
    if any(given.get("predict", ())):
        given = given | verdict.ONCE
    if "max_reply_tokens" in given and not ("prompts" in given and "label_column" in given):
        raise BadInput("--max-reply-tokens is for replies that are scored; add --prompts and --label-column")
    if "audio" in given:
        for name in _NOT_FOR_AUDIO:
            if name in given:
                raise BadInput(
                    f"{as_flag(name)} cannot go with --audio, which is transcribed greedily and scored by words"
                )
        return {"model": [_DEFAULT_WHISPER], **given}
    if any(top_p < 1 for top_p in given.get("top_p", ())):
        given = {"temperature": [1.0]} | given
        if not any(given["temperature"]):
            raise BadInput("--top-p does nothing with --temperature 0, which is greedy")
    return given


def by_speculation(given: Given) -> list[Given]:
    """Returns a part for each way to speculate, since their lists add up where other lists multiply."""
    drafts = [draft for draft in given.get("draft_model", ()) if draft != NO_DRAFT]
    lookups = [count for count in given.get("prompt_lookup", ()) if count]
    if drafts or lookups:
        given = {"batch_sizes": [1]} | given  # transformers cannot speculate on more
    if not (drafts and lookups):
        return [given]
    if NO_DRAFT in given["draft_model"] or 0 in given["prompt_lookup"]:
        drafts = [NO_DRAFT, *drafts]
    with_drafts: Given = given | {"draft_model": drafts, "prompt_lookup": [0]}
    with_lookups: Given = given | {"draft_model": [NO_DRAFT], "prompt_lookup": lookups}
    return [with_drafts, with_lookups]


def speculation_title(settings: Settings) -> dict[str, str]:
    """Returns empty words for a variant without speculation, so that it has the same name as a stored one."""
    draft = settings.get("draft_model", NO_DRAFT)
    lookup = settings.get("prompt_lookup")
    return {
        "draft_model": "" if draft == NO_DRAFT else f"draft {os.path.basename(draft)}",
        "prompt_lookup": f"lookup {lookup}" if lookup else "",
    }
