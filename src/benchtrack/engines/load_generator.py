"""This module puts a load on a server, and records what became of each request and how late the client was."""

import asyncio
import contextlib
import heapq
import itertools
from collections import deque
from collections.abc import Callable, Coroutine, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from benchtrack.engines.http import OutOfSockets, Refused, in_session
from benchtrack.engines.load import Limits, Load, Outcome, RequestRecord, Stop
from benchtrack.engines.openai_client import Client, Prompt, now_ms
from benchtrack.engines.openai_reply import Reply, without_bursts
from benchtrack.spec.errors import TimedOut, WorkFailed

if TYPE_CHECKING:
    from aiohttp import ClientSession

_CONNECT_AHEAD_MS = 250  # this is enough for a TLS handshake with most servers, which a user's pooled client is spared
_TICK_MS = 10
_BUSY = (429, 503)  # HTTP statuses
_WANTED_OPEN_FILES = 10_240  # the most that macOS allows; its default is 256

ShouldStop = Callable[[RequestRecord], bool]


@dataclass(eq=False)
class _Pending:
    """A request connects, waits until it is released at its due time, and then goes out."""

    due_ms: float
    task: "asyncio.Task[None]" = field(init=False)
    released: asyncio.Event = field(default_factory=asyncio.Event)
    sent_ms: float | None = None


def _answered(request: _Pending, ended_ms: float, reply: Reply, hidden_tokens: int | None) -> RequestRecord:
    arrivals = reply.arrivals(hidden_tokens)
    steps = without_bursts(arrivals.steps)
    return RequestRecord(
        request.due_ms,
        request.sent_ms,
        ended_ms,
        "ok",
        first_ms=steps[0].ms,
        last_ms=steps[-1].ms,
        prompt_tokens=reply.prompt_tokens,
        new_tokens=reply.completion_tokens,
        cached_tokens=reply.cached_tokens,
        decoded_tokens=0 if arrivals.hidden_tokens is None else sum(step.tokens for step in steps[1:]),
    )


def _outcome_of(error: WorkFailed) -> Outcome:
    if isinstance(error, TimedOut):
        return "cut"
    return "refused" if isinstance(error, Refused) and error.status in _BUSY else "failed"


def _allow_many_sockets() -> None:
    with contextlib.suppress(ImportError, ValueError, OSError):  # Windows has no such limit
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _WANTED_OPEN_FILES if hard == resource.RLIM_INFINITY else min(_WANTED_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


class _Generator:
    """It runs one load. The two kinds of load differ only in their `send_...` method."""

    _session: "ClientSession"
    _sender: "asyncio.Task[None]"
    _start_ms: float

    def __init__(
        self,
        client: Client,
        new_tokens: int,
        fields: Mapping[str, Any],
        limits: Limits,
        should_stop: ShouldStop | None,
        hidden_tokens: int | None,
    ) -> None:
        self._client = client
        self._fields = client.request_fields(new_tokens) | dict(fields)
        self._limits = limits
        self._should_stop = should_stop
        self._hidden_tokens = hidden_tokens
        self._tasks: set[asyncio.Task[None]] = set()
        self._in_flight: set[_Pending] = set()
        self._most_in_flight = 0
        self._one_has_ended = asyncio.Event()
        self._recent_errors: deque[bool] = deque(maxlen=2 * limits.errors)
        self._records: list[RequestRecord] = []
        self._send_lags_ms: list[float] = []
        self._read_lags_ms: list[float] = []
        self._stop: Stop | None = None
        self._own_error: BaseException | None = None

    def _now(self) -> float:
        return now_ms() - self._start_ms

    async def _sleep_until(self, ms: float) -> None:
        await asyncio.sleep((ms - self._now()) / 1000)

    def _start(self, work: Coroutine[Any, Any, None]) -> "asyncio.Task[None]":
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_done)
        return task

    def _on_done(self, task: "asyncio.Task[None]") -> None:
        """Ends the whole load on an error that is not the server's, which must not pass for a miss."""
        self._tasks.remove(task)
        if not task.cancelled() and (error := task.exception()):
            self._own_error = self._own_error or error
            self._cancel_all()

    def _cancel_all(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _end_sending(self, why: Stop) -> None:
        self._stop = self._stop or why
        self._sender.cancel()

    async def _watch_lag(self) -> None:
        # The ticks are fixed, so that a long stall counts as often as it is long.
        for tick_ms in itertools.count(0, _TICK_MS):
            await self._sleep_until(tick_ms)
            self._read_lags_ms.append(max(self._now() - tick_ms, 0))

    def _connect(self, prompt: Prompt, due_ms: float) -> _Pending:
        request = _Pending(due_ms)
        request.task = self._start(self._exchange(request, prompt))
        return request

    def _release(self, request: _Pending) -> None:
        self._in_flight.add(request)
        self._most_in_flight = max(self._most_in_flight, len(self._in_flight))
        request.released.set()

    async def _exchange(self, request: _Pending, prompt: Prompt) -> None:
        late_start_ms = max(self._now() - request.due_ms, 0)

        async def before_sending() -> None:
            ready_ms = max(self._now(), request.due_ms)  # a server that is slow to accept is not the client's lag
            await request.released.wait()
            request.sent_ms = self._now()
            self._send_lags_ms.append(late_start_ms + max(request.sent_ms - ready_ms, 0))

        try:
            reply = await self._client.stream(self._session, self._fields | prompt, self._now, before_sending)
            record = _answered(request, self._now(), reply, self._hidden_tokens)
        except OutOfSockets:
            raise
        except WorkFailed as error:
            await request.released.wait()  # connecting can fail before the request is due
            record = self._unanswered(request, _outcome_of(error), str(error))
        self._in_flight.remove(request)
        self._record(record)

    def _unanswered(self, request: _Pending, outcome: Outcome, error: str) -> RequestRecord:
        return RequestRecord(request.due_ms, request.sent_ms, self._now(), outcome, error=error)

    def _record(self, record: RequestRecord) -> None:
        self._records.append(record)
        self._one_has_ended.set()
        self._recent_errors.append(record.outcome != "ok")
        if sum(self._recent_errors) >= self._limits.errors:
            self._end_sending("errors")
        if self._should_stop and self._should_stop(record) and not self._sender.done():
            self._end_sending("asked")

    async def send_when_due(self, prompts: Sequence[Prompt], due_ms: Sequence[float]) -> None:
        connections = ((due - _CONNECT_AHEAD_MS, prompt, due) for prompt, due in zip(prompts, due_ms, strict=True))
        releases = ((due, None, due) for due in due_ms)
        connected: deque[_Pending] = deque()
        for step_ms, prompt, due in heapq.merge(connections, releases, key=lambda step: step[0]):
            await self._sleep_until(step_ms)
            if prompt is not None:
                connected.append(self._connect(prompt, due))
            elif len(self._in_flight) < self._limits.in_flight:
                self._release(connected.popleft())
            else:  # to wait for room would make a queue here, which the server would be blamed for
                cause = f"{self._limits.in_flight} requests were in flight already"
                self._records.append(self._unanswered(connected.popleft(), "cut", cause))
                self._stop = "in_flight"
                break

    async def send_in_turn(self, prompts: Iterable[Prompt], concurrency: int, duration_s: float) -> None:
        asyncio.get_running_loop().call_later(duration_s, self._sender.cancel)
        for prompt in itertools.islice(prompts, self._limits.requests):
            while len(self._in_flight) >= concurrency:
                self._one_has_ended.clear()
                await self._one_has_ended.wait()
            self._release(self._connect(prompt, self._now()))
            await asyncio.sleep(0)  # to open all the first connections in one step would stall the reading

    async def _drain(self, watcher: "asyncio.Task[None]") -> None:
        in_flight = {request.task for request in self._in_flight}
        for task in self._tasks - in_flight - {watcher}:  # these have connected, and will not be released
            task.cancel()
        if in_flight:
            await asyncio.wait(in_flight, timeout=self._limits.drain_s)
        cause = f"no answer within {self._limits.drain_s:g} s of the last request"
        self._records += [self._unanswered(request, "cut", cause) for request in self._in_flight]

    def run(self, send: Callable[[], Coroutine[Any, Any, None]], starts_in_ms: float) -> Load:
        async def main(session: "ClientSession") -> Load:
            self._session = session
            self._start_ms = now_ms() + starts_in_ms
            watcher = self._start(self._watch_lag())
            self._sender = self._start(send())
            try:
                await asyncio.wait([self._sender])
                await self._drain(watcher)
                duration_ms = self._now()
                records = sorted(self._records, key=lambda record: record.due_ms)
            finally:
                self._cancel_all()
                await asyncio.gather(*self._tasks, return_exceptions=True)
            if self._own_error:
                raise self._own_error
            return Load(records, duration_ms, self._stop, self._most_in_flight, self._send_lags_ms, self._read_lags_ms)

        _allow_many_sockets()
        return in_session(main)


def open_loop(
    client: Client,
    prompts: Sequence[Prompt],
    due_ms: Sequence[float],
    new_tokens: int,
    fields: Mapping[str, Any],
    limits: Limits,
    should_stop: ShouldStop | None = None,
    hidden_tokens: int | None = 0,
) -> Load:
    """Sends each prompt when it is due, whether or not the earlier ones have been answered.

    `should_stop` sees each request as it ends. `hidden_tokens` is that of the prompts' `Template`.
    """
    if not len(prompts) == len(due_ms) <= limits.requests or list(due_ms) != sorted(due_ms):
        raise ValueError(f"expected at most {limits.requests} prompts, each with its due time, in that order")
    generator = _Generator(client, new_tokens, fields, limits, should_stop, hidden_tokens)
    return generator.run(lambda: generator.send_when_due(prompts, due_ms), starts_in_ms=_CONNECT_AHEAD_MS)


def closed_loop(
    client: Client,
    prompts: Iterable[Prompt],
    concurrency: int,
    duration_s: float,
    new_tokens: int,
    fields: Mapping[str, Any],
    limits: Limits,
    should_stop: ShouldStop | None = None,
    hidden_tokens: int | None = 0,
) -> Load:
    """Keeps that many requests in flight, until the time is over or the prompts or the allowed requests run out.

    A request is due when there is room for it, so here its times include connecting.
    """
    if not 0 < concurrency <= limits.in_flight:
        raise ValueError(f"expected 1 to {limits.in_flight} requests in flight, got {concurrency}")
    generator = _Generator(client, new_tokens, fields, limits, should_stop, hidden_tokens)
    return generator.run(lambda: generator.send_in_turn(prompts, concurrency, duration_s), starts_in_ms=0)
