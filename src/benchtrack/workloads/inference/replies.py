"""What a variant wrote for the user's prompts or sound, as it is stored and as a table."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from benchtrack.results.artifact_folder import invocation_folder, write_table
from benchtrack.results.result import Output, RunResult
from benchtrack.spec.identity import fingerprint
from benchtrack.text.numerals import clipped

NAME = "replies"
_LONGEST_PROMPT_SHOWN = 2000


class Reply(NamedTuple):
    place: str  # of its prompt in the user's file
    prompt: str
    text: str
    tokens: list[int]  # up to and with the first that ends a text
    start: Sequence[int] = ()  # what a transcription's decoder was given before them


def encode(replies: Sequence[Reply], input_id: str) -> Output:
    short = [reply._replace(prompt=clipped(reply.prompt, _LONGEST_PROMPT_SHOWN))._asdict() for reply in replies]
    return Output(json.dumps(short), input_id)


def decode(output: Output) -> list[Reply]:
    return [Reply(**fields) for fields in json.loads(str(output.values))]


def first_for(outputs: Sequence[Output], input_id: str) -> list[Reply]:
    """Those of another tokenizer have another id."""
    return next((decode(output) for output in outputs if output.input_id == input_id), [])


def until_end(tokens: list[int], ends: Sequence[int]) -> list[int]:
    return tokens[: next((place + 1 for place, token in enumerate(tokens) if token in ends), len(tokens))]


def of_tokens(
    context: Mapping[str, Any], rows: Sequence[list[int]], tokenizer: Any, ends: Sequence[int] = ()
) -> Output:
    """From the new tokens of each prompt of a session's context."""
    found = []
    for (place, prompt), row in zip(context["shown_prompts"], rows, strict=True):
        tokens = until_end(row, [*ends, tokenizer.eos_token_id])
        found.append(Reply(place, prompt, tokenizer.decode(tokens, skip_special_tokens=True), tokens))
    return encode(found, fingerprint(context["prompt_tokens"]))


def export_table(runs: Sequence[RunResult], result_file: Path) -> Iterator[str]:
    """Gives the line that tells the user."""
    having = [run for run in runs if NAME in run.outputs]
    by_run = [{reply.place: reply for reply in decode(run.outputs[NAME])} for run in having]
    if not by_run:
        return
    rows = [
        [place, first.prompt, *(own[place].text if place in own else None for own in by_run)]
        for place, first in by_run[0].items()
    ]
    write_table(invocation_folder(result_file, runs), NAME, ["input", "prompt", *(run.name for run in having)], rows)
    yield f"the replies are side by side in the artifact {NAME}.table.json"
