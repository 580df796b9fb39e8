"""The parent reads --prompts here, and a worker puts them into the order of a round."""

import random
from collections.abc import Iterator, Sequence
from typing import TypeVar

from benchtrack.workloads.inference.prompts import UserPrompt
from benchtrack.workloads.inputs import records
from benchtrack.workloads.inputs.examples import PROMPTS, read_inputs
from benchtrack.workloads.serve.options import ServeSettings

MAX_PROMPTS = 1000  # no more are taken from a file, since each worker gets them all
CHECKED_PROMPTS = 4  # this many of the longest are sent first, to check that they fit the server's context

Item = TypeVar("Item")


def read_prompts(settings: ServeSettings) -> list[UserPrompt]:
    """Returns prompts from all over the user's file, or none without --prompts."""
    if not settings.prompts:
        return []
    file = read_inputs(PROMPTS, settings.prompts, settings.text_column)
    return [UserPrompt(number, record) for number, record in records.evenly_spread(file.inputs, MAX_PROMPTS)]


def shuffled_endlessly(prompts: Sequence[Item], seed: str) -> Iterator[Item]:
    """Yields all prompts once before any comes again."""
    order = random.Random(f"prompts {seed}")
    while True:
        yield from order.sample(prompts, len(prompts))
