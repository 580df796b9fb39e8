"""The interface of an engine for `inference`."""

import importlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar

from benchtrack.protocol import Findings
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.spec.settings import Settings

Tokens = list[int]
# Told of a sequence's place in the batch and how many new tokens it has got, as soon as they are there.
OnTokens = Callable[[int, int], None]


def require(module: str, remedy: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise Unsupported(f"it needs {module} ({one_line(error, 100)}); {remedy}") from None


class Engine:
    """Runs a causal language model on token ids. benchtrack has the prompts, the clock, and the memory's account.

    Each worker makes one. Any method may raise Unsupported.
    """

    recipes: ClassVar[Sequence[str]] = ()  # what --quant may be, beside none
    suffixes: ClassVar[Sequence[str]] = ()  # of the files that it runs; without any, it takes transformers' checkpoints
    devices: ClassVar[Sequence[str]] = ("cpu",)  # their kinds
    can_sample: ClassVar[bool] = False  # by `settings.temperature`, `.top_p` and `.seed`
    lists_likeliest: ClassVar[bool] = False  # so `logits` gives log-probabilities, which add up to a little under 1
    dtype: ClassVar[str | None] = None  # that it computes in, where it is always the same

    positions: int | None = None  # the model's limit, where `load` has found it

    def __init__(self, settings: Settings, findings: Callable[[], Findings]) -> None:
        self.settings, self._findings = settings, findings

    @property
    def findings(self) -> Findings:
        """As a session's: for `weights_mib`, facts and notes."""
        return self._findings()

    def version(self) -> str:
        """Called first. It imports what the engine needs, or raises Unsupported with how to install that."""
        raise NotImplementedError

    def convert(self, checkpoint: str, folder: Path) -> None:
        """If it is overridden, it fills the folder that `load` then gets. That is untimed, and cached."""

    def load(self, model: str, sequences: int, length: int) -> None:
        """With room for that many sequences of that many tokens. `close` comes between two calls."""
        raise NotImplementedError

    def tokenizer(self) -> Any:
        """After `load`, for an engine with `suffixes`: what acts as transformers' tokenizer of its file."""
        raise NotImplementedError

    def generate(self, prompts: Sequence[Tokens], new_tokens: int, on_tokens: OnTokens) -> list[Tokens]:
        """Exactly that many for each prompt, past any end of text, and with nothing kept from earlier calls."""
        raise NotImplementedError

    def logits(self, tokens: Tokens, start: int) -> Iterator[Any]:
        """For each of `tokens[start:]`, an array of the logits with which the tokens before it predict it."""
        raise Unsupported("the engine gives no logits")

    def close(self) -> None:
        """Frees the model."""

    def loading_code(self, model: str) -> str | None:
        """A few lines of Python that load what `load` got, as `model`. `tune` prints them."""
        return None
