"""This server has OpenAI's interface, known delays and faults to order. It stands in for vLLM, SGLang and OpenAI.

A word is a token.
"""

import contextlib
import json
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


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
    is_serial: bool = False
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
            try:
                with self.server.one_at_a_time if how.is_serial else contextlib.nullcontext():
                    self._stream(how, body, fault)
            finally:
                self.server.active.remove(self)

    def _stream(self, how, body, fault):
        began, is_chat = time.perf_counter(), "messages" in body
        words = ("user: " + " ".join(one["content"] for one in body["messages"]) if is_chat else body["prompt"]).split()
        words = words[: how.longest_prompt]
        cached = len(words) - 1 if how.claims_cache or words in [one["words"] for one in how.requests] else 0
        how.requests.append(body | {"words": words})
        total = min(body["max_tokens"], how.ends_after or body["max_tokens"])
        reasoning = min(how.reasoning, total)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        self.wfile.write(b": a comment\n\n")
        with contextlib.suppress(OSError):
            while how.stalls:
                self.wfile.write(b": ping\n\n" if how.stalls == "comments" else b" ")
                time.sleep(0.05)
        if how.stalls:
            return None
        if how.says_key == "event":
            self.wfile.write(b"data: upstream has refused the key %s\n\n" % how.keys[-1].encode())
        if is_chat:
            self._event(choices=[{"delta": {"role": "assistant", "content": ""}}])
        for start in range(0, total, how.chunk_tokens):
            end = min(start + how.chunk_tokens, total)
            due_ms = how.first_ms + (end - min(how.chunk_tokens, total)) * how.token_ms
            time.sleep(max(began + due_ms / 1000 - time.perf_counter(), 0))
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
        self._event(choices=[{"finish_reason": "length" if total == body["max_tokens"] else "stop"}])
        usage = {"prompt_tokens": len(words), "completion_tokens": total}
        usage["prompt_tokens_details"] = {"cached_tokens": cached}
        if how.counts_reasoning:
            usage["completion_tokens_details"] = {"reasoning_tokens": reasoning}
        self._event(choices=[], usage=usage if how.has_usage else None)
        self.wfile.write(b"data: [DONE]\n\n")
        return None


@contextlib.contextmanager
def serving(behaviour):
    """Runs the server on loopback, and yields its URL."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.behaviour, server.active, server.one_at_a_time = behaviour, [], threading.Lock()
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()
