"""These types describe work that has phases, such as prefill and decode."""

from collections.abc import Callable

# This starts the phase of that name and ends the one before. What follows None belongs to no phase.
BeginPhase = Callable[[str | None], None]
PhasedWork = Callable[[BeginPhase], object]
