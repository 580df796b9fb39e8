"""These tests hold what aiohttp would do otherwise by default, against a server that answers with given bytes."""

import asyncio
import contextlib
import socketserver
import sys
import threading
import traceback

import pytest
from support import free_port

from benchtrack.engines import http
from benchtrack.engines.http import Refused, Request, in_session
from benchtrack.engines.openai_client import Client
from benchtrack.spec.errors import Unsupported, WorkFailed

BODY = {"prompt": "a"}
OK = b"HTTP/1.1 200 OK\r\n"
STREAM = OK + b"Content-Type: text/event-stream\r\n\r\n"


@contextlib.contextmanager
def answering(answer, endless=b""):
    """Yields the server's URL, and a list of the headers of the requests that it gets."""
    received = []

    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            lines = list(iter(lambda: self.rfile.readline().decode().strip(), ""))
            received.append(headers := dict(line.split(": ", 1) for line in lines[1:]))
            self.rfile.read(int(headers.get("Content-Length", 0)))
            with contextlib.suppress(OSError):
                self.wfile.write(answer)
                while endless:
                    self.wfile.write(endless)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://localhost:{server.server_address[1]}", received
        finally:
            server.shutdown()


def events_of(url, before_sending=None):
    events = []
    in_session(lambda session: Request(url, None, 60).stream(session, BODY, events.append, before_sending))
    return events


def test_a_key_goes_through_no_redirect_or_proxy(monkeypatch):
    with answering(OK + b"\r\n{}") as (elsewhere, leaked):
        for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, elsewhere)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        redirect = b"HTTP/1.1 307 Moved\r\nLocation: %s\r\n\r\n" % elsewhere.encode()
        with answering(redirect) as (url, received), pytest.raises(Refused, match="307 Moved"):
            Request(url, "swordfish", 60).json(BODY)
    assert not leaked and [headers["Authorization"] for headers in received] == ["Bearer swordfish"]


def test_a_stream_asks_for_no_compression_and_returns_no_cookie():
    async def twice(session):
        for _ in range(2):
            await Request(url, None, 60).stream(session, BODY, print)

    with answering(STREAM.replace(OK, OK + b"Set-Cookie: replica=1\r\nX-Long: %s\r\n" % (b"a" * 20_000))) as found:
        url, received = found
        in_session(twice)
    assert [(headers["Accept-Encoding"], headers.get("Cookie")) for headers in received] == [("identity", None)] * 2


def test_nothing_is_sent_until_the_caller_lets_it():
    async def wait():
        await asyncio.sleep(0.1)
        early.extend(received)

    early = []
    with answering(STREAM + b'data: {"a": 1}') as (url, received):
        assert events_of(url, wait) == [{"a": 1}]
    assert not early and len(received) == 1


def test_a_request_that_gets_no_answer_is_not_sent_again():
    with answering(b"") as (url, received), pytest.raises(WorkFailed, match="broke off"):
        events_of(url)
    assert len(received) == 1


def test_long_events_are_read_whole_and_endless_answers_are_not(monkeypatch):
    text = "rain" * 500_000
    with answering(STREAM + b'data: {"text": "%s"}\r\n\r\ndata: [DONE]\n\n' % text.encode()) as (url, _):
        assert events_of(url) == [{"text": text}]
    monkeypatch.setattr(http, "_MAX_REPLY_BYTES", 1000)
    with answering(STREAM, endless=b"a " * 50_000) as (url, _):
        with pytest.raises(WorkFailed, match="a line of over 16 MiB"):
            events_of(url)
        with pytest.raises(WorkFailed, match="no JSON object"):
            Request(url, None, 60).json()


def test_an_answer_that_is_no_http_shows_no_key(monkeypatch):
    monkeypatch.setattr("benchtrack.spec.secrets.known", set())
    key = "a-key-of-our-own-server"
    with answering(b"what is %s?\r\n\r\n" % key.encode()) as (url, received):
        client = Client(url, 60, own_key=key)
        with pytest.raises(WorkFailed, match="broke off") as raised:
            client.request_at_root("/").json(BODY)
    shown = "".join(traceback.format_exception(raised.value)) + repr(client) + repr(client.request_at_root("/"))
    assert key not in shown and received[0]["Authorization"] == f"Bearer {key}"


def test_a_batch_for_a_server_that_is_down_names_it():
    with pytest.raises(WorkFailed, match=r"cannot reach 127.0.0.1:\d+: Connection refused"):
        Client(f"http://127.0.0.1:{free_port()}", 60).generate([BODY] * 3, 1)


def test_an_environment_without_aiohttp_is_told_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "aiohttp", None)
    with answering(b"") as (url, _), pytest.raises(Unsupported, match="pip install aiohttp"):
        Request(url, None, 60).json()
