"""Messages between the parent and a worker: one line of JSON each."""

import json
from collections.abc import Iterator
from typing import IO, Any

Message = dict[str, Any]

# An interpreter's start-up hooks can print before the worker takes over its standard output.
_MARK = b"\x1ebenchtrack "


def send(pipe: IO[bytes], message: Message) -> None:
    pipe.write(_MARK + json.dumps(message).encode() + b"\n")
    pipe.flush()


def receive(pipe: IO[bytes]) -> Iterator[Message]:
    for line in pipe:
        _, mark, body = line.partition(_MARK)
        if mark and body.endswith(b"\n"):
            yield json.loads(body)
