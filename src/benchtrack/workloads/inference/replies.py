"""A run stores what its variant wrote for the user's prompts or audio, and a table shows all variants' side by side."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchtrack.results.artifacts import invocation_folder, write_table
from benchtrack.results.result import Output, RunResult
from benchtrack.text.numerals import clipped

NAME = "replies"
_MAX_STORED_PROMPT_CHARACTERS = 2000


class Reply(NamedTuple):
    """The names of these fields are those of the stored format."""

    place: str  # where its prompt is in the user's file, such as "line 3"
    prompt: str
    text: str
    tokens: list[int]  # they end with the first end-of-text token
    start: Sequence[int] = ()  # what a transcription's decoder was given before them


def encode(replies: Sequence[Reply], input_id: str) -> Output:
    short = [reply._replace(prompt=clipped(reply.prompt, _MAX_STORED_PROMPT_CHARACTERS)) for reply in replies]
    return Output(json.dumps([reply._asdict() for reply in short]), input_id)


def decode(output: Output) -> list[Reply]:
    return [Reply(**fields) for fields in json.loads(str(output.values))]


def first_for(outputs: Sequence[Output], input_id: str) -> list[Reply]:
    """Returns the first replies to this input. Those of a variant with another tokenizer have another id."""
    return next((decode(output) for output in outputs if output.input_id == input_id), [])


def export_table(runs: Sequence[RunResult], result_file: Path) -> Iterator[str]:
    """Writes the table of replies, and yields the line that tells the user."""
    replying = [run for run in runs if NAME in run.outputs]
    if not replying:
        return
    by_run = [{reply.place: reply for reply in decode(run.outputs[NAME])} for run in replying]
    rows = [
        [place, first.prompt, *(own[place].text if place in own else None for own in by_run)]
        for place, first in by_run[0].items()
    ]
    header = ["input", "prompt", *(run.name for run in replying)]
    write_table(invocation_folder(result_file, runs), NAME, header, rows)
    yield f"the replies are side by side in the artifact {NAME}.table.json"
