"""This server has OpenAI's interface, known delays and faults to order. It stands in for vLLM, SGLang and OpenAI.

A word is a token. With `slots` it is a queue whose capacity is known.
"""

import collections
import contextlib
import functools
import json
import math
import queue
import random
import socket
import subprocess
import sys
import threading
import time
from dataclasses import asdict, dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

_SIMULATED_REQUESTS = 400_000


@functools.cache
def _highest_load(slots, longest_wait, attainment):
    """Returns the share of the saturated rate at which that many Poisson arrivals wait no longer, in service times."""
    draws = random.Random(0)
    gaps = [draws.expovariate(slots) for _ in range(_SIMULATED_REQUESTS)]

    def share_in_time(load):
        # All requests take equally long, so each gets the slot of the request that came `slots` before it.
        free_at = collections.deque([0.0] * slots)
        now = in_time = 0
        for gap in gaps:
            now += gap / load
            start = max(now, free_at.popleft())
            free_at.append(start + 1)
            in_time += start - now <= longest_wait
        return in_time / len(gaps)

    low, high = 0, 1
    for _ in range(11):
        middle = (low + high) / 2
        low, high = (middle, high) if share_in_time(middle) >= attainment else (low, middle)
    return (low + high) / 2


@dataclass
class Behaviour:
    first_ms: float = 0
    token_ms: float = 0
    chunk_tokens: int = 1
    counts_chunks: bool = False  # each has the usage so far
    reasoning: int = 0  # of the new tokens
    hides_reasoning: bool = False
    counts_reasoning: bool = True  # in its usage
    limit_field: str = "max_tokens"  # it refuses the other one
    ignores_other_limit: bool = False  # and then makes 30 tokens
    fewest_tokens: int = 1
    takes_greedy: bool = True
    slots: int | None = None  # it serves this many at once, and the others in the order of their arrival
    queue_limit: int | None = None  # it answers 503 while this many wait
    fails_after: int | None = None  # requests for several tokens; then it answers 500 to them
    has_completions: bool = True
    has_usage: bool = True
    ends_after: int | None = None  # tokens, whatever was asked for
    claims_cache: bool = False  # of any prompt
    longest_prompt: int | None = None  # it cuts the rest off
    context: int | None = None  # it refuses a limit of more new tokens, as vLLM does
    key: str | None = None
    models: tuple = ("double",)
    fault: str | None = None  # in a request for several tokens: a status, "break" or "error"
    says_key: str | None = None  # where it repeats the key that it got: in a "refusal", an "event" or its "reply"
    stalls: str | None = None  # it never answers, and keeps sending "comments" or single "bytes"
    keys: list = field(default_factory=list)  # those that it was sent
    requests: list = field(default_factory=list)
    most_at_once: int = 0
    abandoned: int = 0  # requests whose client left before their end

    def service_ms(self, new_tokens):
        return self.first_ms + (new_tokens - min(self.chunk_tokens, new_tokens)) * self.token_ms

    def saturated_per_s(self, new_tokens):
        return 1000 * self.slots / self.service_ms(new_tokens)

    def capacity_per_s(self, new_tokens, ttft_ms, attainment=0.95):
        """Returns the highest Poisson rate at which that share of requests keeps the bound, in the steady state."""
        longest_wait = (ttft_ms - self.first_ms) / self.service_ms(new_tokens)
        return self.saturated_per_s(new_tokens) * _highest_load(self.slots, longest_wait, attainment)


class _Slots:
    """A slot passes on with the time at which it was due to be free, so late threads do not lower the capacity."""

    def __init__(self, count):
        self._lock = threading.Lock()
        self._free = count or math.inf
        self._waiting = collections.deque()

    def take(self):
        """Waits for a slot, and returns the time from which the request has it."""
        with self._lock:
            arrived = time.perf_counter()
            if self._free:
                self._free -= 1
                return arrived
            self._waiting.append(turn := queue.SimpleQueue())
        return max(arrived, turn.get())

    def release(self, free_at):
        with self._lock:
            if self._waiting:
                self._waiting.popleft().put(free_at)
            else:
                self._free += 1


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def log_message(self, *unused):
        pass

    def _answer(self, status, body, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def _event(self, **event):
        self.wfile.write(b"data: %s\r\n\r\n" % json.dumps(event).encode())

    def _is_allowed(self):
        sent, key = self.headers.get("Authorization"), self.server.behaviour.key
        self.server.behaviour.keys.append(sent and sent.removeprefix("Bearer "))
        if self.server.behaviour.says_key == "refusal":
            self._answer(401, {"error": {"message": "x" * 260 + sent}})
            return False
        if key and sent != f"Bearer {key}":
            self._answer(401, {"error": {"message": f"wrong key: {str(sent).split()[-1]}"}})
            return False
        return True

    def do_GET(self):
        if self._is_allowed():
            self._answer(200, {"data": [{"id": name} for name in self.server.behaviour.models]})

    def do_POST(self):
        how, body = self.server.behaviour, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        has_limit = how.limit_field in body
        body["max_tokens"] = body.get(how.limit_field, 30)
        fault = how.fault if body["max_tokens"] > 1 else None
        if body["max_tokens"] > 1:
            self.server.long_requests += 1
            if how.fails_after is not None and self.server.long_requests > how.fails_after:
                fault = "500"
        if how.queue_limit is not None and len(self.server.active) >= how.slots + how.queue_limit:
            fault = "503"
        if not self._is_allowed():
            return
        if "prompt" in body and not how.has_completions:
            self._answer(404, {"detail": "Not Found"})
        elif not (has_limit or how.ignores_other_limit) or body["max_tokens"] < how.fewest_tokens:
            self._answer(400, {"error": {"message": f"give {how.limit_field} of {how.fewest_tokens} or more"}})
        elif how.context and body["max_tokens"] > how.context:
            self._answer(400, {"error": {"message": f"the maximum context length is {how.context} tokens"}})
        elif body.get("temperature", 1) != 1 and not how.takes_greedy:
            self._answer(400, {"error": {"message": "only the default temperature is supported"}})
        elif fault and fault.isdecimal():
            self._answer(int(fault), {"error": {"message": "not now"}}, Retry_After="7", Location="/elsewhere")
        else:
            self.server.active.append(self)
            how.most_at_once = max(how.most_at_once, len(self.server.active))
            self._has_slot = True
            began = self.server.slots.take()
            try:
                self._stream(how, body, fault, began)
            except OSError:
                how.abandoned += 1
            finally:
                self._leave_slot(time.perf_counter())

    def _leave_slot(self, free_at):
        if self._has_slot:
            self._has_slot = False
            self.server.active.remove(self)
            self.server.slots.release(free_at)

    def _wait_until(self, due):
        """Sleeps, and then raises if the client has left. It sends nothing more, so only its leaving is readable."""
        time.sleep(max(due - time.perf_counter(), 0))
        with contextlib.suppress(BlockingIOError):
            self.connection.recv(1, socket.MSG_DONTWAIT)
            raise ConnectionAbortedError

    def _stream(self, how, body, fault, began):
        is_chat = "messages" in body
        words = ("user: " + " ".join(one["content"] for one in body["messages"]) if is_chat else body["prompt"]).split()
        words = words[: how.longest_prompt]
        cached = len(words) - 1 if how.claims_cache or tuple(words) in self.server.cache else 0
        self.server.cache.add(tuple(words))
        how.requests.append(body | {"words": words})
        total = min(body["max_tokens"], how.ends_after or body["max_tokens"])
        reasoning = min(how.reasoning, total)
        self._wait_until(began)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        self.wfile.write(b": a comment\n\n")
        while how.stalls:
            self.wfile.write(b": ping\n\n" if how.stalls == "comments" else b" ")
            time.sleep(0.05)
        if how.says_key == "event":
            self.wfile.write(b"data: upstream has refused the key %s\n\n" % how.keys[-1].encode())
        if is_chat:
            self._event(choices=[{"delta": {"role": "assistant", "content": ""}}])
        for start in range(0, total, how.chunk_tokens):
            end = min(start + how.chunk_tokens, total)
            due_ms = how.first_ms + (end - min(how.chunk_tokens, total)) * how.token_ms
            self._wait_until(began + due_ms / 1000)
            if fault and start:
                return self._event(error={"message": "the engine died"}) if fault == "error" else None
            text, is_reasoning = " rain" * (end - start), start < reasoning
            if how.says_key == "reply":
                text = how.keys[-1][7 * start : 7 * end]
            choice = (
                {"delta": {"reasoning_content" if is_reasoning else "content": text}} if is_chat else {"text": text}
            )
            if not (is_reasoning and how.hides_reasoning):
                self._event(choices=[choice], usage={"completion_tokens": end} if how.counts_chunks else None)
        self._leave_slot(began + how.service_ms(total) / 1000)
        self._event(choices=[{"finish_reason": "length" if total == body["max_tokens"] else "stop"}])
        usage = {"prompt_tokens": len(words), "completion_tokens": total}
        usage["prompt_tokens_details"] = {"cached_tokens": cached}
        if how.counts_reasoning:
            usage["completion_tokens_details"] = {"reasoning_tokens": reasoning}
        self._event(choices=[], usage=usage if how.has_usage else None)
        self.wfile.write(b"data: [DONE]\n\n")
        return None


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024  # with the default of 5, a burst of connections would wait for TCP to try again

    def __init__(self, behaviour):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.behaviour = behaviour
        self.slots = _Slots(behaviour.slots)
        self.active = []
        self.cache = set()
        self.long_requests = 0


@contextlib.contextmanager
def serving(behaviour):
    """Runs the server on loopback, and yields its URL."""
    with _Server(behaviour) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()


@contextlib.contextmanager
def serving_apart(behaviour):
    """Runs the server in a process of its own, so that it shares no interpreter with the client, and yields its URL."""
    command = [sys.executable, __file__, json.dumps(asdict(behaviour))]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield process.stdout.readline().strip()


if __name__ == "__main__":
    with serving(Behaviour(**json.loads(sys.argv[1]))) as url:
        print(url, flush=True)
        sys.stdin.read()  # this ends when the process that started it leaves the block, or ends
