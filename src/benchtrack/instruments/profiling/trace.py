"""This module describes the work to profile, and reads the Chrome trace that torch's profiler makes of it.

A `Trace` tells what ran inside what, in which iteration, and in which part of the model. Nothing here needs torch.
"""

import bisect
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

# The names of our own ranges in a trace start with these.
ITERATION_PREFIX = "iteration "
PART_PREFIX = "part: "

OTHER = "other"  # stands for whatever belongs to no part
DEVICE_TYPES = {"cpu": 0, "cuda": 1, "mps": 13}  # c10::DeviceType

Event = dict[str, Any]

_HOST_CATEGORIES = ("cpu_op", "user_annotation", "python_function", "cpu_instant_event")
_BACKWARD_PREFIX = "autograd::engine::evaluate_function"
_ROUNDING_US = 0.002  # rounding can make an event seem to end this much after the next has begun


@dataclass
class ProfiledWork:
    """Describes the work that a session hands to the profiler."""

    step: Callable[[], object]
    metric: str | None  # the timed metric that measures the same work
    model: Any = None  # the torch module whose parts are marked; a compiled model has none
    iterations: int = 3
    stacks: bool = True


@dataclass(eq=False)
class Span:
    """A span is an event on the host, with its place in the call tree."""

    event: Event
    parent: "Span | None"
    iteration: int | None
    part: str | None = None
    backward: bool = False

    @property
    def name(self) -> str:
        return self.event["name"]

    @property
    def is_operator(self) -> bool:
        return self.event["cat"] == "cpu_op"

    def ancestors(self) -> Iterator["Span"]:
        """Yields the spans around this one, the innermost first."""
        span = self.parent
        while span:
            yield span
            span = span.parent


class Trace:
    def __init__(self, events: Sequence[Event]) -> None:
        self.events = events
        marks = (event for event in events if event.get("cat") == "user_annotation")
        self.iterations = sorted((mark for mark in marks if mark["name"].startswith(ITERATION_PREFIX)), key=_start)
        self._starts = [mark["ts"] for mark in self.iterations]
        self.spans = sorted(self._nested(), key=lambda span: span.event["ts"])
        self._assign_parts()

    def iteration_at(self, time_us: float) -> int | None:
        index = bisect.bisect_right(self._starts, time_us) - 1
        return index if index >= 0 and time_us <= self._starts[index] + self.iterations[index]["dur"] else None

    def _nested(self) -> Iterator[Span]:
        """Yields a span for each event on the host, with the one that encloses it in its thread."""
        threads = defaultdict(list)
        for event in self.events:
            if event.get("cat") in _HOST_CATEGORIES:
                threads[event["pid"], event["tid"]].append(event)
        for events in threads.values():
            open_spans: list[Span] = []
            for event in sorted(events, key=lambda event: (event["ts"], -event.get("dur", 0))):
                # A marked range opens inside one Python call and closes inside another, so they do not nest.
                open_spans = [span for span in open_spans if _end(span.event) - _ROUNDING_US > event["ts"]]
                parent = open_spans[-1] if open_spans else None
                span = Span(event, parent, self.iteration_at(event["ts"]), _marked_part(open_spans))
                yield span
                open_spans.append(span)

    def _assign_parts(self) -> None:
        """Gives each backward operator the part of the forward operator that has the same sequence number."""
        parts_by_number: dict[int, str | None] = {}
        for span in self.spans:
            number = span.event.get("args", {}).get("Sequence number")
            if span.name.startswith(_BACKWARD_PREFIX):
                span.backward = True
                span.part = parts_by_number.get(number)
            elif span.parent and span.parent.backward:
                span.backward = True
                span.part = span.part or span.parent.part
            elif number is not None:
                parts_by_number[number] = span.part


def _start(event: Event) -> float:
    return event["ts"]


def _end(event: Event) -> float:
    return event["ts"] + event.get("dur", 0)


def _marked_part(open_spans: list[Span]) -> str | None:
    for span in reversed(open_spans):
        if span.event["cat"] == "user_annotation" and span.name.startswith((PART_PREFIX, "Optimizer.")):
            return span.name.removeprefix(PART_PREFIX) if span.name.startswith(PART_PREFIX) else "optimizer"
    return None
