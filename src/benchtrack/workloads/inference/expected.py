"""Has the measured variant reply to an exported folder's inputs, as it replied while it was timed."""

from collections.abc import Callable, Sequence
from typing import Any

from benchtrack.engines.generation import Batch, ImagePrompt, Tokens
from benchtrack.engines.transformers.speculation import near_tie_nats
from benchtrack.portable.chat import prompt_text, until_end
from benchtrack.portable.images import decode_image
from benchtrack.portable.inputs import as_inputs
from benchtrack.portable.manifest import Manifest
from benchtrack.spec.exported import ExpectedAnswers
from benchtrack.workloads.inference.engine_session import EngineSession
from benchtrack.workloads.inference.likelihood import logit_blocks
from benchtrack.workloads.inference.options import NO_DRAFT


def greedy_params(manifest: Manifest, new_tokens: int) -> dict[str, Any]:
    return {"max_new_tokens": new_tokens} | ({"temperature": 0.0} if "temperature" in manifest.params else {})


def may_round_otherwise(session: EngineSession) -> bool:
    """Returns whether two processes can differ in their kernels, or in the shapes that those get."""
    settings = session.settings
    speculates = bool(settings.prompt_lookup) or settings.draft_model != NO_DRAFT
    has_static_cache = settings.get("cache") == "static"
    return settings.compile or speculates or has_static_cache or session.device.kind != "cpu"


def tokens_before_near_tie(session: EngineSession, logits: Sequence[Any], reply: Tokens) -> Tokens:
    """Returns the reply up to the first token that rounding could have changed. `logits` are blocks of its rows."""
    settings = session.settings
    tie = near_tie_nats(settings.dtype == "float32" and settings.quant == "none")
    gaps = [best - second for block in logits for best, second in block.float().topk(2).values.tolist()]
    return reply[: next((position for position, gap in enumerate(gaps) if gap <= tie), len(reply))]


def as_certain_start(tokenizer: Any, tokens: Tokens) -> str:
    """Returns the tokens' text, without a last character that they hold only a part of."""
    return tokenizer.decode(tokens, skip_special_tokens=True).rstrip("\N{REPLACEMENT CHARACTER}")


def _certain_tokens(session: EngineSession, prompt: Any, reply: Tokens) -> Tokens:
    if isinstance(prompt, ImagePrompt) or not session.engine.gives_logits():
        return reply[:1]  # the prompt's pass is the same in both, and nothing tells of the later steps
    blocks = logit_blocks(session.engine.logits, [*prompt, *reply], len(prompt))
    return tokens_before_near_tie(session, [logits for logits, _ in blocks], reply)


def expected_replies(
    session: EngineSession, manifest: Manifest, inputs: Sequence[Any], make_room: Callable[[int, int], None]
) -> ExpectedAnswers:
    """Returns the greedy replies.

    The session must be set up, and `make_room` takes a count and a length of sequences.
    """
    engine = session.engine
    new_tokens = session.settings.max_new_tokens
    decoded = as_inputs(manifest.input_kind, inputs)
    prompts: list[Any]
    if manifest.input_kind == "image_and_text":
        prompts = [ImagePrompt(decode_image(one["image"]), one["text"]) for one in decoded]
    else:
        tokenizer = session.load_tokenizer(session.model)
        prompts = [prompt_text(tokenizer, one).tokens(tokenizer) for one in decoded]
        make_room(1, max(map(len, prompts)) + new_tokens)
    batches = [Batch([prompt]) for prompt in prompts]
    engine.prepare_case(batches)
    rows = [
        engine.replies_up_to_end(batch, engine.timed_generate(batch, new_tokens), new_tokens)[0] for batch in batches
    ]
    vocabulary = session.load_vocabulary()
    replies = [until_end(row, vocabulary.end_tokens) for row in rows]
    texts = [vocabulary.tokenizer.decode(reply, skip_special_tokens=True) for reply in replies]
    starts = []
    if may_round_otherwise(session):
        engine.finish_round()
        for prompt, reply in zip(prompts, replies, strict=True):
            certain = _certain_tokens(session, prompt, reply)
            starts.append(None if certain == reply else as_certain_start(vocabulary.tokenizer, certain))
    return ExpectedAnswers(texts, greedy_params(manifest, new_tokens), starts)
