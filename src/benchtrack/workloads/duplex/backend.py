"""The contract between a streaming model and the `duplex` workload."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, Protocol

from benchtrack.spec.errors import BadInput, unknown

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from PIL.Image import Image

SAMPLE_RATE = 16_000
GROUPS = {
    "prefill": ("vision_process", "vision_embed", "vision_feed", "audio_process", "audio_embed", "audio_feed"),
    "generate": ("llm", "tts_prep", "tts", "token2wav", "close_unit"),
}
STAGES = (*GROUPS["prefill"], *GROUPS["generate"])

Decision = Literal["listen", "speak"]


@dataclass(frozen=True)
class Unit:
    index: int  # within its conversation
    audio: "NDArray[Any]"  # mono float32 at 16 kHz; zeros where the file has no sound
    frame: "Image | None"  # upright RGB; None where the file has no picture
    scheduled: Decision | None = None  # what the backend must decide, if anything


@dataclass(frozen=True)
class Reply:
    decision: Decision
    text: str = ""
    audio: "NDArray[Any] | None" = None  # mono float, from -1 to 1
    sample_rate: int = 24_000
    heard: str = ""  # what the backend understood of the user's speech
    context_tokens: int | None = None


class Stages:
    """Times the stages of one unit: `with stages("llm"): ...`. The clock waits for the device at both ends."""

    def __init__(self, now_ms: Callable[[], float]) -> None:
        self._now_ms = now_ms
        self._open: str | None = None
        self.times_ms: dict[str, float] = {}

    @contextlib.contextmanager
    def __call__(self, name: str) -> Iterator[None]:
        if self._open:
            raise BadInput(f"the backend starts the stage {name} inside {self._open}, which would count it twice")
        self._open, start = name, self._now_ms()
        try:
            yield
        finally:
            self._open = None
        self.add(name, self._now_ms() - start)

    def add(self, name: str, milliseconds: float) -> None:
        """For a stage that the model timed itself."""
        if name not in STAGES:
            raise BadInput(f"the backend names an {unknown('stage', name, STAGES)}")
        self.times_ms[name] = self.times_ms.get(name, 0.0) + milliseconds


class Backend(Protocol):
    """What a target's `build` returns. An exception fails that unit."""

    def prepare(self) -> None:
        """Starts a new conversation."""

    def feed(self, unit: Unit, stages: Stages) -> None:
        """Takes in a unit's picture and sound."""

    def respond(self, stages: Stages) -> Reply:
        """Listens or speaks."""
