"""A variant writes a reply to each of the user's labelled examples, up to its natural end, and a scorer judges that."""

import contextlib
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from benchtrack.engines.generation import Tokens, WrittenReply
from benchtrack.portable.chat import until_end
from benchtrack.results.result import ScoredExample
from benchtrack.spec.errors import BadInput, Unsupported, WorkFailed
from benchtrack.spec.example import Example
from benchtrack.text.numerals import counted
from benchtrack.workloads.inference.engine_session import EngineSession
from benchtrack.workloads.inference.prompts import UserPrompt, user_prompt_tokens
from benchtrack.workloads.scoring import matching
from benchtrack.workloads.scoring.choice_labels import right_choices
from benchtrack.workloads.scoring.scored import scored
from benchtrack.workloads.scoring.scorers import Scorer, right_answers, scorer_for

_PROMPT_END_TOKENS = 8  # these hold the tag with which a chat template may open the reasoning
_SEEDS = 2**31  # every engine takes a seed below this


def prompt_of(example: Example) -> UserPrompt:
    return UserPrompt(0, example.input)


def last_message(example: Example) -> str:
    """Returns the part of the prompt that reports show."""
    return prompt_of(example).as_chat().messages[-1]["content"]


def split_by_method(examples: Sequence[Example], score: str | None) -> tuple[list[Example], list[Example]]:
    """Returns the examples to which the model writes a reply, and those whose likeliest choice is its answer."""
    if score:
        return list(examples), []
    return [one for one in examples if not one.choices], [one for one in examples if one.choices]


def _labels_of(session: EngineSession, examples: Sequence[Example]) -> list[Any]:
    """Returns what each reply is compared with. A label that names a choice stands for that choice's text."""
    right = right_choices([example for example in examples if example.choices])
    if right.note:
        session.findings.note(right.note)
    named = (texts[0] if len(texts) == 1 else texts for texts in right.texts)
    return [next(named) if example.choices else example.label for example in examples]


def check_labels(session: EngineSession, examples: Sequence[Example]) -> None:
    """Raises BadInput unless --score can judge replies by these labels."""
    scorer = scorer_for(session.settings.score)
    for example, label in zip(examples, _labels_of(session, examples), strict=True):
        try:
            scorer.check_label(label)
        except ValueError as error:
            raise BadInput(f"--prompts: {session.settings.prompts}, {example.place}: {error}") from None


class _Question(NamedTuple):
    example: Example
    label: Any
    prompt: Any  # tokens, or a `ChatPrompt` for a server
    size: int  # in tokens, or in characters for a server
    max_tokens: int  # of its reply


@contextlib.contextmanager
def _naming_places(questions: Sequence[_Question]) -> Iterator[None]:
    try:
        yield
    except (Unsupported, WorkFailed) as error:
        places = " or ".join(dict.fromkeys(question.example.place for question in questions))
        raise WorkFailed(f"{places:.200}: {error}") from error


class ReplyScoring:
    """Has the loaded model answer examples, in batches of the size that was timed."""

    def __init__(self, session: EngineSession, batch_size: int, make_room: Callable[[int, int], None]) -> None:
        """`make_room` readies the engine for that many sequences of that many tokens."""
        self._session = session
        self._engine = session.engine
        self._batch_size = batch_size
        self._make_room = make_room
        self._vocabulary = None if session.engine.is_server_client else session.load_vocabulary()
        self.scorer: Scorer = scorer_for(session.settings.score)

    def _question(self, example: Example, label: Any) -> _Question:
        max_tokens = self._session.settings.max_reply_tokens
        assert max_tokens is not None
        if self._vocabulary is None:
            chat = prompt_of(example).as_chat()
            return _Question(example, label, chat, len(str(chat)), max_tokens)
        tokens = user_prompt_tokens(self._vocabulary.tokenizer, prompt_of(example))
        if positions := self._engine.positions:
            taken = 0 if self._session.model.is_encoder_decoder else len(tokens)
            # llama-server stops one token before the last position, and all engines are to have the same room.
            max_tokens = max(min(max_tokens, positions - taken - 1), 1)
        return _Question(example, label, tokens, len(tokens), max_tokens)

    def _batches(self, questions: Sequence[_Question]) -> Iterator[list[_Question]]:
        """Yields the longest first, so that a static cache keeps its size. The file's order changes no batch."""
        ordered = sorted(questions, key=lambda question: (-question.size, question.example.id))
        for _, group in itertools.groupby(ordered, key=lambda question: question.max_tokens):
            while batch := list(itertools.islice(group, self._batch_size)):
                yield batch

    def _write(self, batch: Sequence[_Question]) -> list[WrittenReply]:
        prompts = [question.prompt for question in batch]
        if self._engine.runs_in_torch:  # a smaller last batch would be compiled again, or get other kernels
            prompts += prompts[-1:] * (self._batch_size - len(batch))
        # With one seed for all, every example would get the same draws, and their errors would go together.
        seed = (self._session.settings.seed + int(batch[0].example.id, 16)) % _SEEDS
        if self._vocabulary is None:
            replies = self._engine.generate_until_end(prompts, batch[0].max_tokens, [], seed)
            return [replace(reply, text=matching.without_reasoning(reply.text)) for reply in replies]
        end_tokens = [token for token in self._vocabulary.end_tokens if token is not None]
        rows = self._engine.generate_until_end(prompts, batch[0].max_tokens, end_tokens, seed)
        return [self._read(question, row, end_tokens) for question, row in zip(batch, rows, strict=False)]

    def _read(self, question: _Question, row: Tokens, end_tokens: Tokens) -> WrittenReply:
        assert self._vocabulary is not None
        decode = self._vocabulary.tokenizer.decode
        tokens = [token for token in until_end(row, end_tokens) if token not in end_tokens]
        is_cut = len(tokens) >= question.max_tokens
        is_within_reasoning = is_cut and matching.starts_reasoning(decode(question.prompt[-_PROMPT_END_TOKENS:]))
        text = decode(tokens, skip_special_tokens=True)
        return WrittenReply(matching.without_reasoning(text, is_within_reasoning), is_cut)

    def _judge(self, question: _Question, reply: str) -> ScoredExample:
        example = question.example
        with _naming_places([question]):
            score = self.scorer.score(reply, question.label)
        return scored(example, score, last_message(example), " | ".join(right_answers(question.label)), reply)

    def score(self, examples: Sequence[Example]) -> Iterator[ScoredExample]:
        """Yields the record of each example, in an order of its own, and then notes what may explain a low score."""
        questions = list(map(self._question, examples, _labels_of(self._session, examples)))
        self._make_room(self._batch_size, max(question.size + question.max_tokens for question in questions))
        if self._vocabulary:  # a tokenizer that is a part of the engine has ended with the model that was loaded before
            self._vocabulary = self._session.load_vocabulary()
        cut = 0
        right = 0
        wordy = 0  # these replies have the right answer among other words
        for batch in self._batches(questions):
            with _naming_places(batch):
                replies = self._write(batch)
            for question, reply in zip(batch, replies, strict=True):
                record = self._judge(question, reply.text)
                cut += reply.is_cut
                right += record.score == 1
                if self.scorer.name == "exact" and not record.score:
                    answers = right_answers(question.label)
                    wordy += any(matching.contains(reply.text, answer) for answer in answers)
                yield record
        self._note(len(examples), cut, wordy if wordy > right else 0)

    def _note(self, total: int, cut: int, wordy: int) -> None:
        note = self._session.findings.note
        if cut:
            limit = counted(self._session.settings.max_reply_tokens or 0, "token")
            note(
                f"the reply to {cut:,} of {counted(total, 'example')} did not end within {limit} or the model's "
                "context, and was scored as it stood; --max-reply-tokens allows more"
            )
        if wordy:
            note(
                f"the reply to {wordy:,} of {counted(total, 'example')} has the label among other words, which "
                "--score exact counts as wrong; --score contains counts it as right"
            )
