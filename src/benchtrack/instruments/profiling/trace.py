"""Reads a Chrome trace of torch's profiler: what ran inside what, in which iteration and part of the model."""

import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

ITERATION = "iteration "
PART = "part: "
OTHER = "other"
DEVICE_TYPES = {"cpu": 0, "cuda": 1, "mps": 13}  # c10::DeviceType

Event = dict[str, Any]

_HOST = ("cpu_op", "user_annotation", "python_function", "cpu_instant_event")
_BACKWARD = "autograd::engine::evaluate_function"
_ROUNDING_US = 0.002


@dataclass(eq=False)
class Span:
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
        """The innermost first."""
        span = self.parent
        while span:
            yield span
            span = span.parent


class Trace:
    def __init__(self, events: Sequence[Event]) -> None:
        self.events = events
        marks = (event for event in events if event.get("cat") == "user_annotation")
        self.iterations = sorted((mark for mark in marks if mark["name"].startswith(ITERATION)), key=_start)
        self._starts = [mark["ts"] for mark in self.iterations]
        self.spans = sorted(self._nested(), key=lambda span: span.event["ts"])
        self._assign_parts()

    def iteration_at(self, time_us: float) -> int | None:
        index = bisect.bisect_right(self._starts, time_us) - 1
        return index if index >= 0 and time_us <= self._starts[index] + self.iterations[index]["dur"] else None

    def _nested(self) -> Iterator[Span]:
        threads = defaultdict(list)
        for event in self.events:
            if event.get("cat") in _HOST:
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
        """A backward operator belongs to the part whose forward operator has its sequence number."""
        forward: dict[int, str | None] = {}
        for span in self.spans:
            number = span.event.get("args", {}).get("Sequence number")
            if span.name.startswith(_BACKWARD):
                span.backward, span.part = True, forward.get(number)
            elif span.parent and span.parent.backward:
                span.backward, span.part = True, span.part or span.parent.part
            elif number is not None:
                forward[number] = span.part


def _start(event: Event) -> float:
    return event["ts"]


def _end(event: Event) -> float:
    return event["ts"] + event.get("dur", 0)


def _marked_part(open_spans: list[Span]) -> str | None:
    for span in reversed(open_spans):
        if span.event["cat"] == "user_annotation" and span.name.startswith((PART, "Optimizer.")):
            return span.name.removeprefix(PART) if span.name.startswith(PART) else "optimizer"
    return None
