"""Times a running server. It takes text, so its own counts say how long a prompt and a reply were."""

import itertools
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from benchtrack.engines.http import Refused
from benchtrack.engines.openai_server import Reply, Server, fresh_start, key_variable_for, without_keys
from benchtrack.instruments.memory.errors import status_of
from benchtrack.protocol import Figures, Resolution
from benchtrack.spec.errors import Unsupported, WorkFailed, one_line
from benchtrack.spec.identity import fingerprint
from benchtrack.workloads.hub_models import downloading
from benchtrack.workloads.inference import OWN_TEXT, prompts, replies, resolving
from benchtrack.workloads.inference.figures import Streams
from benchtrack.workloads.inference.generation import Step
from benchtrack.workloads.inference.streaming import StreamingSession

_UNKNOWN = "a server does not tell its memory, device or threads, and gives no logits to measure its quality by"
_MOST_TRIES = 8
_CACHED_SHARE = 0.1  # the first token or two of any prompt are cached
_TOGETHER_MS = 0.2  # no server decodes 5,000 tokens a second for one request
_ONE_TOKEN = " a"


def _filler(words: int, padding: int) -> str:
    text = itertools.cycle(OWN_TEXT.read_text(encoding="utf-8").split())
    return _ONE_TOKEN * padding + "".join(f" {word}" for word in itertools.islice(text, words))


def tokens_of_chunks(reply: Reply) -> tuple[list[int], bool]:
    """How many each has, and whether that is known. If not, they are shared out by the lengths of the texts."""
    total, count = reply.usage["completion_tokens"], len(reply.chunks)
    ends = [chunk.tokens_so_far or 0 for chunk in reply.chunks]
    is_known = all(before < end for before, end in itertools.pairwise([0, *ends])) and ends[-1] <= total
    if not is_known:
        # Reasoning that is not sent comes before the first text.
        hidden = min(reply.hidden_tokens, max(total - count, 0))
        lengths = list(itertools.accumulate(len(chunk.text) for chunk in reply.chunks))
        is_known = total - hidden == count
        shares = [(index + 1) / count if is_known else length / lengths[-1] for index, length in enumerate(lengths)]
        ends = [max(hidden + round(share * (total - hidden)), 1) for share in shares]
    return [end - before for before, end in itertools.pairwise([0, *ends])], is_known


def steps_of(reply: Reply) -> tuple[list[Step], bool]:
    """Also whether each chunk's tokens are known."""
    assert reply.finished_ms is not None
    if not (total := reply.usage["completion_tokens"]):
        raise WorkFailed("the server made no token")
    if not reply.chunks:
        return [Step(reply.finished_ms, total)], total == 1
    counts, is_known = tokens_of_chunks(reply)
    steps = [Step(chunk.ms, count) for chunk, count in zip(reply.chunks, counts, strict=True) if count]
    # Tokens without a text may have followed the last chunk.
    if rest := total - sum(counts):
        steps.append(Step(reply.finished_ms, rest))
    elif not is_known and len(steps) > 1:
        steps[-1] = Step(reply.finished_ms, steps[-1].tokens)
    return steps, is_known


def without_bursts(steps: Sequence[Step]) -> list[Step]:
    """Chunks that arrive together were held back together, by the server or a proxy, and are one step."""
    joined = list(steps[:1])
    for before, step in itertools.pairwise(steps):
        if step.ms - before.ms < _TOGETHER_MS:
            joined[-1] = Step(step.ms, joined[-1].tokens + step.tokens)
        else:
            joined.append(step)
    return joined


class ServerSession(StreamingSession):
    def resolve(self) -> Resolution:
        resolution = resolving.plan_cases(self)
        resolving.record_inputs(self, resolution)
        self.findings.config |= {"dtype": "the server's", "quant": "the server's"}
        if "image" in resolution.cases:
            resolution.refused["image"] = "unsupported", "a server is given no pictures"
        if self.job.dry_run:
            return resolution
        with downloading.failing_the_cases(resolution):
            self._server = Server(self.settings.model, self.settings.timeout, self.settings.api_key_env)
            self._server.explore()
            self.findings.config["served_model"] = without_keys(self._server.model)
            self.findings.config["prefix_cache"] = self._prefix_cache()
            self.findings.note(_UNKNOWN)
            resolution.context |= {"server": asdict(self._server), "fillers": self._fit_fillers(resolution)}
        return resolution

    def _prefix_cache(self) -> str:
        """What the server says of a prompt that it gets twice."""
        prompt = self._server.as_prompt(fresh_start() + _filler(40, 0))
        try:
            _, again = (self._server.generate([prompt], max_tokens=1)[0] for _ in range(2))
        except Refused:  # it is too long for this model
            return "not reported"
        return "not reported" if again.cached_tokens is None else "on" if again.cached_tokens else "off"

    def _count(self, words: int, padding: int) -> int:
        prompt = self._server.as_prompt(fresh_start() + _filler(words, padding))
        return self._server.generate([prompt], max_tokens=1)[0].usage["prompt_tokens"]

    def _fit(self, length: int) -> tuple[int, int]:
        """The words and the padding that make a prompt of that many tokens. It never asks for many more."""
        words, least = 0, self._count(0, 0)
        if (count := least) > length:
            raise Unsupported(f"the shortest prompt that no cache has takes {least} tokens on this server")
        per_word = 2.0
        for _ in range(_MOST_TRIES):
            if not (more := int(0.95 * (length - count) / per_word)):
                break
            if (found := self._count(words + more, 0)) <= count:
                raise WorkFailed(f"the server cuts prompts at {count} tokens; raise its context length")
            per_word = (found - count) / more
            if found <= length:
                words, count = words + more, found
        if (found := self._count(words, length - count)) != length:
            self.findings.note(f"no prompt of {length} tokens was found for this server, and it gets {found}")
        return words, length - count

    def _fit_fillers(self, resolution: Resolution) -> dict[str, tuple[int, int]]:
        fillers = {}
        for name, case in resolution.cases.items():
            try:
                if isinstance(case, list) and str(case[0]) not in fillers:
                    fillers[str(case[0])] = self._fit(case[0])
            except (Unsupported, WorkFailed) as error:
                resolution.refused[name] = status_of(error), one_line(error)
        return fillers

    def setup(self) -> None:
        self._server = Server(**self.context["server"])

    def _batches_of(self, case: Any) -> list[Sequence[Any]]:
        self._are_chunks_known = True
        self._most_cached: int | None = None
        if isinstance(case, dict):
            return prompts.in_batches([prompt for _, prompt in self.context["prompts"]], case["batch_size"])
        length, size = case
        return [[_filler(*self.context["fillers"][str(length)])] * size]

    def _fresh(self, prompt: str | Mapping[str, Any]) -> dict[str, Any]:
        if isinstance(prompt, str):
            return self._server.as_prompt(fresh_start() + prompt)
        first, *rest = prompts.messages_of(prompt)
        tools = {"tools": prompt["tools"]} if prompt.get("tools") else {}
        return {"messages": [first | {"content": f"[{fresh_start()}] {first['content']}"}, *rest]} | tools

    def _check_cache(self, found: Sequence[Reply]) -> None:
        for reply in (reply for reply in found if reply.cached_tokens is not None):
            cached, length = reply.cached_tokens or 0, reply.usage["prompt_tokens"]
            self._most_cached = max(self._most_cached or 0, cached)
            # A chat template's own start is cached in real use too.
            is_plain = self._server.has_completions and not isinstance(self._case, dict)
            if is_plain and cached > length / 2:
                raise WorkFailed(f"the server took {cached} of {length} prompt tokens from a cache; turn that off")
            if cached > max(_CACHED_SHARE * length, 3):
                self.findings.note("the server took a part of the prompts from its cache; see cached_prompt_tokens")

    def _generate(self, batch: Sequence[Any]) -> Streams:
        settings = self.settings
        options = {"max_tokens": settings.max_new_tokens, "temperature": settings.temperature}
        options |= {"top_p": settings.top_p, "seed": settings.seed} if settings.temperature else {}
        found = self._server.generate(list(map(self._fresh, batch)), **options)
        self._check_cache(found)
        arrivals, are_known = zip(*map(steps_of, found), strict=True)
        steps = list(map(without_bursts, arrivals))
        if 2 * sum(map(len, steps)) <= sum(map(len, arrivals)):
            self._are_chunks_known = False
            self.findings.note(
                "its chunks arrive in bursts, as behind a proxy that buffers, so ttft_ms is to the first burst"
            )
        if not all(are_known):
            self._are_chunks_known = False
            self.findings.note("its chunks are not one token each, so the decode rate is estimated from their lengths")
        if any(reply.hidden_tokens for reply in found):
            self.findings.note("the server does not send its reasoning, so ttft_ms is to the first token after that")
        if statistics.mean(reply.usage["completion_tokens"] for reply in found) != settings.max_new_tokens:
            self.findings.note(f"the server does not keep to {settings.max_new_tokens} new tokens; see new_tokens")
        self._replies += [reply.text for reply in found]
        cached = sum(reply.cached_tokens or 0 for reply in found)
        return Streams(steps, [reply.usage["prompt_tokens"] for reply in found], cached)

    def _keep_replies(self) -> None:
        shown = zip(self.context["shown_prompts"], self._replies, strict=True)
        found = [replies.Reply(place, prompt, text, []) for (place, prompt), text in shown]
        self.findings.outputs[replies.NAME] = replies.encode(found, fingerprint(self.context["prompts"]))

    def finish_case(self) -> Figures:
        if not self._are_chunks_known:
            self._latencies.clear()
        return super().finish_case() | {"cached_prompt_tokens": self._most_cached}

    def loading_code(self) -> str:
        url, name = self.settings.model.partition("#")[0], self.context["server"]["model"]
        variable = key_variable_for(url, self.settings.api_key_env)
        # The client would otherwise send OPENAI_API_KEY.
        key = f"os.environ.get({variable!r}, 'none')" if variable else "'none'"
        client = f"client = openai.OpenAI(base_url={url!r}, api_key={key})"
        return "\n".join(["import os", "", "import openai", "", client, f"model = {without_keys(name)!r}", ""])
