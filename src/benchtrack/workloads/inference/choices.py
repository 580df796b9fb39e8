"""Where an example has choices, the variant's answer is the one whose tokens are likeliest after the prompt.

That is `acc` of a `multiple_choice` task in lm-evaluation-harness: a sum of log-probabilities, whatever the length.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from benchtrack.engines.engine import Engine
from benchtrack.engines.generation import Tokens
from benchtrack.models import adapters
from benchtrack.models.loading import ModelFolder
from benchtrack.results.result import ScoredExample
from benchtrack.spec.errors import BadInput, Unsupported, WorkFailed
from benchtrack.spec.example import Example
from benchtrack.text.numerals import counted
from benchtrack.workloads.inference import likelihood
from benchtrack.workloads.inference.answering import last_message, prompt_of
from benchtrack.workloads.inference.engine_session import EngineSession
from benchtrack.workloads.inference.prompts import user_prompt_text
from benchtrack.workloads.scoring.choice_labels import right_choices
from benchtrack.workloads.scoring.scored import scored

_MIN_ROOM_TOKENS = 256  # most examples fit into this, so that the model is seldom loaded again
_NO_ANSWER = "(none: the likelihoods are not finite)"
_USE_REPLIES = "add --score exact or --score contains, which judge the reply that each variant writes"


class TokenizedChoices(NamedTuple):
    sequences: list[Tokens]  # for each choice, the prompt's tokens and then its own
    start: int  # the first position that is scored; all sequences are equal before it

    @property
    def longest(self) -> int:
        return max(map(len, self.sequences))


def _after(prompt: str, choice: str) -> str:
    """Returns the choice with a space before it, unless there is one between the two already."""
    return choice if prompt[-1:].isspace() or choice[:1].isspace() else f" {choice}"


def tokenize(tokenizer: Any, example: Example, is_encoder_decoder: bool) -> TokenizedChoices:
    """Raises ValueError if the model cannot take the prompt."""
    prompt = user_prompt_text(tokenizer, prompt_of(example))
    endings = [choice if prompt.has_template else _after(prompt.text, choice) for choice in example.choices]
    if is_encoder_decoder:
        read = prompt.tokens(tokenizer)
        written = [tokenizer.encode(ending, add_special_tokens=False) for ending in endings]
        return TokenizedChoices([read + tokens for tokens in written], len(read))
    # A token may span the prompt's end and the choice's start, so the two are tokenized as one text.
    sequences = [prompt._replace(text=prompt.text + ending).tokens(tokenizer) for ending in endings]
    # What all have in common is equally likely in each, and decides nothing.
    columns = zip(*(tokens[:-1] for tokens in sequences), strict=False)
    shared = list(itertools.takewhile(lambda column: len(set(column)) == 1, columns))
    return TokenizedChoices(sequences, len(shared))


def likeliest(log_likelihoods: Sequence[float]) -> int | None:
    """Returns the position of the first of the highest, or None if a damaged model has no favourite."""
    if any(map(math.isnan, log_likelihoods)) or not math.isfinite(max(log_likelihoods)):
        return None
    return log_likelihoods.index(max(log_likelihoods))


# Before measuring


def _check_texts(choices: Sequence[str]) -> None:
    if not all(choice.strip() for choice in choices):
        raise ValueError("one of its choices is empty")
    if len(set(choices)) < 2:
        raise ValueError("it needs at least two different choices")


def _check_tokens(choices: Sequence[str], tokenized: TokenizedChoices) -> None:
    if not tokenized.start:
        raise ValueError("its prompt has no tokens of its own")
    seen: dict[tuple[int, ...], str] = {}
    for choice, tokens in zip(choices, tokenized.sequences, strict=True):
        if len(tokens) == tokenized.start:
            raise ValueError(f"the model's tokenizer has no tokens for the choice {choice!r:.60}")
        if (other := seen.setdefault(tuple(tokens), choice)) != choice:
            raise ValueError(f"the model's tokenizer gives the same tokens for {other!r:.60} and {choice!r:.60}")


def _check_fits(tokenized: TokenizedChoices, positions: int | None, is_encoder_decoder: bool) -> None:
    length = tokenized.longest
    if is_encoder_decoder:
        length = max(tokenized.start, length - tokenized.start)
    if positions and length > positions:
        raise ValueError(f"with its longest choice it has {length:,} tokens, and the model's limit is {positions:,}")


def _check_model(tokenized: TokenizedChoices, folder: ModelFolder) -> None:
    folder.check_tokens(itertools.chain(*tokenized.sequences))
    prompt = tokenized.sequences[0][: tokenized.start]
    if folder.invocation_tokens and adapters.last_invocation(prompt, folder.invocation_tokens) is None:
        raise ValueError("it lacks the tokens that activate the model's aLoRA")


def _cannot_be_right(choices: Sequence[str], right: Sequence[str], tokenized: TokenizedChoices) -> bool:
    """Tells whether each right choice begins with the whole of a wrong one, and so is less likely than that."""
    tokens_of = dict(zip(choices, tokenized.sequences, strict=True))
    wrong = [tokens for choice, tokens in tokens_of.items() if choice not in right]
    return all(any(tokens_of[choice][: len(tokens)] == tokens for tokens in wrong) for choice in right)


def _tokenizer_with_likelihoods(session: EngineSession, tokenizer: Any) -> Any:
    engine = session.engine
    try:
        if engine.is_server_client:
            return engine.tokenizer()
        if not engine.gives_logits():
            raise Unsupported(f"{session.settings.engine} gives no logits")
    except Unsupported as reason:
        raise BadInput(f"the examples' choices cannot be ranked by likelihood: {reason}; {_USE_REPLIES}") from None
    return tokenizer


def check_choices(
    session: EngineSession, examples: Sequence[Example], tokenizer: Any, folder: ModelFolder | None
) -> None:
    """Raises BadInput unless the variant can rank each example's choices. A server has no `tokenizer` yet."""
    right = right_choices(examples)
    tokenizer = _tokenizer_with_likelihoods(session, tokenizer)
    positions = folder.position_limit if folder else session.engine.positions
    is_encoder_decoder = bool(folder and folder.config.is_encoder_decoder)
    hopeless = []
    for example, right_texts in zip(examples, right.texts, strict=True):
        try:
            _check_texts(example.choices)
            tokenized = tokenize(tokenizer, example, is_encoder_decoder)
            _check_tokens(example.choices, tokenized)
            _check_fits(tokenized, positions, is_encoder_decoder)
            if folder:
                _check_model(tokenized, folder)
        except ValueError as error:
            raise BadInput(f"--prompts: {session.settings.prompts}, {example.place}: {error}") from None
        if _cannot_be_right(example.choices, right_texts, tokenized):
            hopeless.append(example.place)

    if right.note:
        session.findings.note(right.note)
    if hopeless:
        session.findings.note(
            f"no model can get {counted(len(hopeless), 'example')} right, first at {hopeless[0]}: the right choice "
            "begins with a wrong one, as 10 does with 1, and so is less likely; end each choice with a full stop"
        )


# After measuring


def _log_likelihoods(engine: Engine, tokenized: TokenizedChoices) -> list[float]:
    own = engine.sequence_log_likelihoods(*tokenized)
    return own or likelihood.from_logits(engine.logits, *tokenized, is_normalized=engine.lists_likeliest)


def _room_for(length: int) -> int:
    """Returns a power of two, so that ever longer examples load the model only a few times."""
    return max(_MIN_ROOM_TOKENS, 1 << (length - 1).bit_length())


def score_choices(
    session: EngineSession, examples: Sequence[Example], make_room: Callable[[int, int], None]
) -> Iterator[ScoredExample]:
    """Yields each example's record. `make_room` readies the engine for that many sequences of that many tokens."""
    engine = session.engine
    engine.finish_round()
    if session.settings.compile:
        session.findings.note("the choices are ranked without compiling, so its accuracy shows no effect of that")
    tokenizer = engine.tokenizer() if engine.is_server_client else session.load_tokenizer(session.model)
    room = 0
    unanswered = 0
    for example, right in zip(examples, right_choices(examples).texts, strict=True):
        try:
            tokenized = tokenize(tokenizer, example, session.model.is_encoder_decoder)
            if tokenized.longest > room:
                room = _room_for(tokenized.longest)
                make_room(1, room)
            chosen = likeliest(_log_likelihoods(engine, tokenized))
        except (Unsupported, WorkFailed) as error:
            raise WorkFailed(f"{example.place}: {error}") from error
        unanswered += chosen is None
        answer = _NO_ANSWER if chosen is None else example.choices[chosen]
        yield scored(example, float(answer in right), last_message(example), " | ".join(right), answer)
    if unanswered:
        session.findings.note(f"its likelihoods are not finite in {counted(unanswered, 'example')}, scored as wrong")
