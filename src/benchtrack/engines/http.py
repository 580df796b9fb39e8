"""This module sends requests over HTTP, and reads JSON or server-sent events.

Each request has a connection of its own, since llama-server sometimes drops one that has just streamed. No redirect
is followed and no proxy is used, so a key goes only to the host that the user named.
"""

import contextlib
import json
import socket
import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from benchtrack.spec.errors import TimedOut, WorkFailed, one_line
from benchtrack.spec.secrets import scrub
from benchtrack.spec.values import MIB

if TYPE_CHECKING:  # http.client imports ssl and email, which would slow every start of the command
    from http.client import HTTPResponse

# These keep a faulty server from filling the memory.
_MAX_EVENT_BYTES = 16 * MIB
_MAX_REPLY_BYTES = 256 * MIB
_MAX_ERROR_BYTES = MIB


class Refused(WorkFailed):
    """The server answered with an error status."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


def _quoted(said: object, limit: int = 300) -> str:
    """Returns a server's words for a message. They may repeat the key, so they are masked before they are cut."""
    text = said.decode(errors="replace") if isinstance(said, bytes) else str(said)
    return " ".join(scrub(text[:_MAX_ERROR_BYTES]).split())[:limit]


def _message_in(body: Any) -> str:
    while isinstance(body, dict) and (inner := body.get("error") or body.get("message") or body.get("detail")):
        body = inner
    return _quoted(body)


def _refusal(response: "HTTPResponse") -> Refused:
    body: Any = response.read(_MAX_ERROR_BYTES).decode(errors="replace")
    with contextlib.suppress(ValueError):
        body = json.loads(body)
    text = f"the server answered {response.status} {_quoted(response.reason)}"
    if response.status == 429:
        text += ", a rate limit"
        if wait := response.getheader("Retry-After"):
            text += f" (retry after {_quoted(wait)})"
    if message := _message_in(body):
        text += f": {message}"
    return Refused(text, response.status)


def _parsed(data: bytes) -> dict[str, Any]:
    try:
        found = json.loads(data)
    except ValueError:
        found = None
    if not isinstance(found, dict):
        raise WorkFailed(f"the server sent {_quoted(data, 80)!r}, which is no JSON object")
    if found.get("error") or found.get("object") == "error":
        raise WorkFailed(f"the server reported an error: {_message_in(found)}")
    return found


class Request:
    """A request connects when it is made, so that the handshake can stay off the clock."""

    def __init__(self, url: str, key: str | None, limit_s: float | None) -> None:
        """Connects to the server. `limit_s` is for the whole exchange, since a server can keep sending for ever."""
        from http.client import HTTPConnection, HTTPSConnection

        parts = urlsplit(url)
        kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
        self._connection = kind(parts.netloc, timeout=limit_s)
        self._path = parts.path
        self._headers = {"Content-Type": "application/json"}
        if key:
            self._headers["Authorization"] = f"Bearer {key}"
        try:
            self._connection.connect()
        except OSError as error:
            raise WorkFailed(f"cannot reach {parts.netloc}: {one_line(error, 200)}") from None
        self._limit_s = limit_s
        self._is_overdue = False
        self._watchdog = threading.Timer(limit_s or 0, self._cut_off, [self._connection.sock])
        self._watchdog.daemon = True
        if limit_s:
            self._watchdog.start()

    def _cut_off(self, connection: socket.socket) -> None:
        self._is_overdue = True
        with contextlib.suppress(OSError):
            socket.socket.shutdown(connection, socket.SHUT_RDWR)  # below TLS, which another thread is reading

    @contextlib.contextmanager
    def _response(self, body: dict[str, Any] | None) -> Iterator["HTTPResponse"]:
        from http.client import HTTPException

        try:
            if body:
                self._connection.request("POST", self._path, json.dumps(body), self._headers)
            else:
                self._connection.request("GET", self._path, headers=self._headers)
            with self._connection.getresponse() as response:
                if response.status != 200:
                    raise _refusal(response)
                yield response
        except (OSError, HTTPException) as error:
            raise WorkFailed(f"the server's answer broke off: {one_line(error, 200)}") from None
        finally:
            self._watchdog.cancel()
            self._connection.close()
            if self._is_overdue:  # whatever the end of the connection has looked like
                raise TimedOut(f"the server did not finish its answer within {self._limit_s:g} s (--timeout)")

    def json(self, body: dict[str, Any] | None = None) -> dict[str, Any]:
        with self._response(body) as response:
            return _parsed(response.read(_MAX_REPLY_BYTES))

    def events(self, body: dict[str, Any]) -> Iterator[dict[str, Any]]:
        with self._response(body) as response:
            if "event-stream" not in (kind := response.getheader("Content-Type", "")):
                raise WorkFailed(f"the server does not stream: it answered with {_quoted(kind) or 'no content type'}")
            while line := response.readline(_MAX_EVENT_BYTES):
                field, _, data = line.strip().partition(b":")
                if data.strip() == b"[DONE]":
                    return
                if field == b"error":
                    raise WorkFailed(f"the server reported an error: {_quoted(data)}")
                if field == b"data" and data:
                    yield _parsed(data)
