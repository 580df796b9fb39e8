"""This is the contract between a streaming model and the `duplex` workload."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, Protocol

from benchtrack.spec.errors import BadInput, unknown

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from PIL.Image import Image

SAMPLE_RATE = 16_000
# The stages of a unit, in the order in which they run.
GROUPS = {
    "prefill": ("vision_process", "vision_embed", "vision_feed", "audio_process", "audio_embed", "audio_feed"),
    "generate": ("llm", "tts_prep", "tts", "token2wav", "close_unit"),
}
STAGES = (*GROUPS["prefill"], *GROUPS["generate"])

Decision = Literal["listen", "speak"]


@dataclass(frozen=True)
class Unit:
    """A unit is one chunk of the input, by default a second of audio and one frame."""

    index: int  # the unit's position within its conversation
    audio: "NDArray[Any]"  # mono float32 at 16 kHz; zeros where the file has no audio
    frame: "Image | None"  # upright RGB; None where the file has no video
    scheduled: Decision | None = None  # what the backend must decide, if anything


@dataclass(frozen=True)
class Reply:
    """This is what a backend did in one unit."""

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
        self._running: str | None = None
        self.times_ms: dict[str, float] = {}

    @contextlib.contextmanager
    def __call__(self, name: str) -> Iterator[None]:
        if self._running:
            raise BadInput(f"the backend starts the stage {name} inside {self._running}, which would count it twice")
        self._running = name
        start = self._now_ms()
        try:
            yield
        finally:
            self._running = None
        self.add(name, self._now_ms() - start)

    def add(self, name: str, milliseconds: float) -> None:
        """Adds the time of a stage that the model has timed itself."""
        if name not in STAGES:
            raise BadInput(f"the backend names an {unknown('stage', name, STAGES)}")
        self.times_ms[name] = self.times_ms.get(name, 0.0) + milliseconds


class Backend(Protocol):
    """A target's `build` returns an object with these methods. An exception fails that unit."""

    def prepare(self) -> None:
        """Starts a new conversation."""

    def feed(self, unit: Unit, stages: Stages) -> None:
        """Takes in a unit's frame and audio."""

    def respond(self, stages: Stages) -> Reply:
        """Listens or speaks."""
