"""This module sends requests with aiohttp, and reads JSON or server-sent events.

Each request has a connection of its own, since llama-server sometimes drops one that has just streamed. No redirect
is followed and no proxy is used, so a key goes only to the host that the user named.

aiohttp and asyncio are imported where they are used, since they would slow every start of the command.
"""

import contextlib
import errno
import json
import math
import os
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlsplit

from benchtrack.spec.errors import TimedOut, Unsupported, WorkFailed, one_line
from benchtrack.spec.secrets import scrub
from benchtrack.spec.values import MIB

if TYPE_CHECKING:
    from aiohttp import ClientResponse, ClientSession

# These keep a faulty server from filling the memory.
_MAX_EVENT_BYTES = 16 * MIB
_MAX_REPLY_BYTES = 256 * MIB
_MAX_ERROR_BYTES = MIB
_MAX_HEADER_BYTES = 2**16  # a gateway's cookies can exceed aiohttp's 8 KiB
_OUT_OF_SOCKETS = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS)

_Result = TypeVar("_Result")
# It is awaited once the connection stands, and the request goes out when it returns. So connecting can be untimed.
BeforeSending = Callable[[], Awaitable[None]]


class Refused(WorkFailed):
    """The server answered with an error status."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class OutOfSockets(WorkFailed):
    """This machine could not open another connection, which says nothing about the server."""


def _quoted(said: object, limit: int = 300) -> str:
    """Returns a server's words for a message. They may repeat the key, so they are masked before they are cut."""
    text = said.decode(errors="replace") if isinstance(said, bytes) else str(said)
    return " ".join(scrub(text[:_MAX_ERROR_BYTES]).split())[:limit]


def _message_in(body: Any) -> str:
    while isinstance(body, dict) and (inner := body.get("error") or body.get("message") or body.get("detail")):
        body = inner
    return _quoted(body)


async def _read(response: "ClientResponse", most_bytes: int) -> bytes:
    """Returns the body, or its beginning if it is longer."""
    body = bytearray()
    while len(body) < most_bytes and (data := await response.content.readany()):
        body += data
    return bytes(body[:most_bytes])


async def _lines(response: "ClientResponse") -> AsyncIterator[bytes]:
    """Yields the body's lines. The longest line that aiohttp's own `readline` takes depends on its version."""
    line = bytearray()
    while data := await response.content.readany():
        *ends, rest = data.split(b"\n")
        for end in ends:
            yield bytes(line + end)
            line.clear()
        line += rest
        if len(line) > _MAX_EVENT_BYTES:
            raise WorkFailed(f"the server sent a line of over {_MAX_EVENT_BYTES // MIB} MiB")
    yield bytes(line)


async def _refusal(response: "ClientResponse") -> Refused:
    body: Any = (await _read(response, _MAX_ERROR_BYTES)).decode(errors="replace")
    with contextlib.suppress(ValueError):
        body = json.loads(body)
    text = f"the server answered {response.status} {_quoted(response.reason)}"
    if response.status == 429:
        text += ", a rate limit"
        if wait := response.headers.get("Retry-After"):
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


def _why_unreachable(error: Exception) -> str:
    """Returns the cause without aiohttp's wrapping, which would fill the message with the address and its settings."""
    cause = error.__cause__ or error
    # asyncio words every refused or unroutable connection as "Connect call failed".
    if isinstance(cause, OSError) and cause.errno and "Connect call failed" in str(cause):
        return os.strerror(cause.errno)
    return one_line(cause, 200)


def import_aiohttp() -> None:
    """Imports it now, so that the import counts in no time or memory that is measured later."""
    try:
        import aiohttp  # noqa: F401
    except ImportError:
        raise Unsupported("a server is measured with aiohttp; run `pip install aiohttp` in this environment") from None


async def _on_connected(session: "ClientSession", context: Any, parameters: object) -> None:
    await context.trace_request_ctx["before_sending"]()


def _new_session() -> "ClientSession":
    """Returns a session without those of aiohttp's defaults that would change what is measured, or where it is sent."""
    import aiohttp

    tracing = aiohttp.TraceConfig()
    tracing.on_request_headers_sent.append(_on_connected)  # despite its name, it comes before they are written
    connector = aiohttp.TCPConnector(
        limit=0,  # with the default, requests beyond 100 would wait here unseen
        force_close=True,
        ttl_dns_cache=None,
        resolver=aiohttp.ThreadedResolver(),  # the system's own, even where aiodns is installed
    )
    return aiohttp.ClientSession(
        connector=connector,
        headers={"Content-Type": "application/json", "Accept-Encoding": "identity"},  # compression holds chunks back
        auto_decompress=False,
        cookie_jar=aiohttp.DummyCookieJar(),  # a load balancer's cookie would send all requests to one replica
        trust_env=False,  # neither proxies nor .netrc
        max_line_size=_MAX_HEADER_BYTES,
        max_field_size=_MAX_HEADER_BYTES,
        trace_configs=[tracing],
    )


def in_session(work: Callable[["ClientSession"], Awaitable[_Result]]) -> _Result:
    """Runs the work in an event loop of its own. An error or a signal closes all of its connections."""
    import_aiohttp()
    import asyncio

    async def main() -> _Result:
        async with _new_session() as session:
            return await work(session)

    return asyncio.run(main())


def all_at_once(works: Callable[["ClientSession"], Iterable[Awaitable[_Result]]]) -> list[_Result]:
    """Runs the works together and returns their results. The first error ends them all."""
    import asyncio

    async def gather(session: "ClientSession") -> list[_Result]:
        return await asyncio.gather(*works(session))

    return in_session(gather)


@dataclass(frozen=True)
class Request:
    """A POST is sent once. aiohttp repeats a GET once if the server hangs up without an answer."""

    url: str
    key: str | None = field(repr=False)
    limit_s: float | None  # for the whole exchange, since a server can keep sending for ever

    @contextlib.asynccontextmanager
    async def _response(
        self, session: "ClientSession", body: Mapping[str, Any] | None, before_sending: BeforeSending | None = None
    ) -> AsyncIterator["ClientResponse"]:
        import asyncio

        import aiohttp

        is_connected = False

        async def on_connected() -> None:
            nonlocal is_connected
            is_connected = True
            if before_sending:
                await before_sending()

        try:
            async with session.request(
                "POST" if body else "GET",
                self.url,
                data=json.dumps(body).encode() if body else None,
                headers={"Authorization": f"Bearer {self.key}"} if self.key else None,
                allow_redirects=False,
                timeout=aiohttp.ClientTimeout(total=self.limit_s, ceil_threshold=math.inf),
                trace_request_ctx={"before_sending": on_connected},
            ) as response:
                if response.status != 200:
                    raise await _refusal(response)
                yield response
        except (aiohttp.ClientError, OSError, asyncio.TimeoutError) as error:  # noqa: UP041 (for Python 3.10)
            raise self._explained(error, is_connected) from None

    def _explained(self, error: Exception, is_connected: bool) -> WorkFailed:
        import asyncio

        number = getattr(error, "errno", None)
        is_overdue = isinstance(error, asyncio.TimeoutError) and number is None  # the system's timeouts have a number
        if number in _OUT_OF_SOCKETS:
            return OutOfSockets(f"this machine cannot open another connection: {os.strerror(number)}; see `ulimit -n`")
        if not is_connected:
            cause = f"no connection within {self.limit_s:g} s" if is_overdue else _why_unreachable(error)
            return WorkFailed(f"cannot reach {urlsplit(self.url).netloc}: {cause}")
        if is_overdue:
            return TimedOut(f"the server did not finish its answer within {self.limit_s:g} s (--timeout)")
        return WorkFailed(f"the server's answer broke off: {one_line(error, 200)}")

    def json(self, body: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """Sends the body, or a GET without one, and waits for the answer."""

        async def exchange(session: "ClientSession") -> dict[str, Any]:
            async with self._response(session, body) as response:
                return _parsed(await _read(response, _MAX_REPLY_BYTES))

        return in_session(exchange)

    async def stream(
        self,
        session: "ClientSession",
        body: Mapping[str, Any],
        on_event: Callable[[dict[str, Any]], None],
        before_sending: BeforeSending | None = None,
    ) -> None:
        """Sends the body, and passes on each event of the answer as it arrives."""
        async with self._response(session, body, before_sending) as response:
            if "event-stream" not in (kind := response.headers.get("Content-Type", "")):
                raise WorkFailed(f"the server does not stream: it answered with {_quoted(kind) or 'no content type'}")
            async for line in _lines(response):
                name, _, data = line.strip().partition(b":")
                if data.strip() == b"[DONE]":
                    return
                if name == b"error":
                    raise WorkFailed(f"the server reported an error: {_quoted(data)}")
                if name == b"data" and data:
                    on_event(_parsed(data))
