"""This is the part of `serve` in a worker: it finds out what a server takes, and sends it the probes of a round."""

import contextlib
import heapq
import itertools
import math
import os
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from benchtrack.engines import load_generator
from benchtrack.engines.engine import ResolvedModel
from benchtrack.engines.generation import ChatPrompt
from benchtrack.engines.http import OutOfSockets
from benchtrack.engines.llama_cpp import LlamaCpp
from benchtrack.engines.load import Limits, Load, RequestRecord
from benchtrack.engines.openai_client import Client, Prompt, without_keys
from benchtrack.engines.openai_prompts import Prompter
from benchtrack.engines.openai_server import is_url
from benchtrack.protocol import Resolution, Sample, Values
from benchtrack.spec.errors import Unsupported, WorkFailed
from benchtrack.spec.identity import fingerprint, local_revision
from benchtrack.workloads.hub_models import downloading
from benchtrack.workloads.inference.prompts import UserPrompt, filler_text, user_prompt_tokens
from benchtrack.workloads.serve import metrics
from benchtrack.workloads.serve.objective import Objective
from benchtrack.workloads.serve.options import ServeSettings, case_names
from benchtrack.workloads.serve.prober import MAX_IN_FLIGHT, ClientWasLimit, Prober
from benchtrack.workloads.serve.prompts import CHECKED_PROMPTS, shuffled_endlessly
from benchtrack.workloads.serve.ramp import run_ramp
from benchtrack.workloads.serve.rounds import RoundPlan, ServeRound
from benchtrack.workloads.session import Session

_GREEDY = {"temperature": 0}
_REST_S = 1.0
_SUSTAINED_ERRORS = 20  # of 40; a full queue at its capacity refuses fewer in one burst of arrivals
_SPARE_TOKENS = 64  # in each slot of a GGUF file's server, for the random letters before a prompt
_LENGTH_FOR_TOKENIZING = 256
# After its last request, an open loop waits at least this long, and as long as it has sent. Then it cuts the rest.
_LEAST_DRAIN_S = 60
_HIDDEN_START = "the server holds back the start of its replies, such as reasoning, so ttft_ms is to the first text"


@dataclass(frozen=True)
class Resolved:
    """Holds what resolving has found out about the server, for the workers of the rounds."""

    prompter: Prompter
    fields: dict[str, Any]  # that each request has
    filler: str  # empty with --prompts
    hidden_tokens: int | None
    slot_length: int  # for a GGUF file


class HttpServer:
    """Sends a seed's sequence of prompts. Each request begins with new random letters, so that no cache has it."""

    def __init__(
        self, resolved: Resolved, prompts: Sequence[str | ChatPrompt], settings: ServeSettings, seed: str
    ) -> None:
        self._resolved = resolved
        self._prompts = prompts
        self._settings = settings
        self._seed = seed

    def _requests(self, count: int) -> list[Prompt]:
        chosen = itertools.islice(shuffled_endlessly(self._prompts, self._seed), count)
        return [self._resolved.prompter.uncached(prompt) for prompt in chosen]

    def open_loop(self, due_ms: Sequence[float], should_stop: Callable[[RequestRecord], bool] | None) -> Load:
        resolved = self._resolved
        bounds = Objective.of(self._settings).bounds
        new_tokens = self._settings.max_new_tokens
        allowed_ms = sum(bound * new_tokens if name == "tpot_ms" else bound for name, bound in bounds.items())
        drain_s = max(_LEAST_DRAIN_S, due_ms[-1] / 1000, 2 * allowed_ms / 1000)
        return load_generator.open_loop(
            resolved.prompter.client,
            self._requests(len(due_ms)),
            due_ms,
            new_tokens,
            resolved.fields,
            Limits(in_flight=MAX_IN_FLIGHT, drain_s=drain_s, errors=_SUSTAINED_ERRORS),
            should_stop,
            hidden_tokens=resolved.hidden_tokens,
        )

    def closed_loop(self, concurrency: int, requests: int) -> Load:
        resolved = self._resolved
        return load_generator.closed_loop(
            resolved.prompter.client,
            self._requests(requests),
            concurrency,
            math.inf,
            self._settings.max_new_tokens,
            resolved.fields,
            Limits(in_flight=MAX_IN_FLIGHT, drain_s=self._settings.timeout),
            hidden_tokens=resolved.hidden_tokens,
        )

    def rest(self) -> None:
        time.sleep(_REST_S)


class ServeSession(Session):
    settings: ServeSettings
    inputs: Sequence[UserPrompt]
    resolved: Resolved

    _engine: LlamaCpp | None = None  # it runs a GGUF file's server

    @property
    def model(self) -> ResolvedModel:
        return ResolvedModel(self.settings.model)

    def _start_own_server(self, slots: int, length: int) -> LlamaCpp:
        if self._engine:
            self._engine.close()
        self._engine = LlamaCpp(self.settings, self)
        self._engine.load(self.settings.model, slots, length)
        return self._engine

    def _connected(self, client: Client) -> Client:
        """Returns the client for this worker's own server, which has a new port and key, if there is one."""
        if self._engine is None:
            return client
        return replace(client, url=f"{self._engine.server.url}/v1", own_key=self._engine.server.api_key)

    def _server(self, resolved: Resolved, seed: str) -> HttpServer:
        prompts: list[str | ChatPrompt] = [prompt.as_chat() for prompt in self.inputs]
        return HttpServer(resolved, prompts or [resolved.filler], self.settings, seed)

    @contextlib.contextmanager
    def _sending(self, activity: str = "") -> Iterator[None]:
        """Lifts the time limit, since each request has its own, and finds the cause of a failure."""
        try:
            with self.untimed(activity):
                yield
        except (ClientWasLimit, OutOfSockets):
            self.findings.config[metrics.CLIENT_WAS_LIMIT] = True
            raise
        except WorkFailed:
            if self._engine:  # the cause of its end says more than a broken connection
                self._engine.server.check_alive(patience_s=0.5)
            raise

    # Resolving

    def resolve(self) -> Resolution:
        resolution = Resolution(dict.fromkeys(case_names(self.settings)))
        if self.inputs:
            records = [prompt.record for prompt in self.inputs]
            self.findings.pin("prompts_sha256", fingerprint(records), "set of prompts")
        if self.job.dry_run:
            return resolution
        # A server that cannot be reached costs only its own variant.
        with downloading.failing_the_cases(resolution):
            slot_length = 0 if is_url(self.settings.model) else self._resolve_file(resolution)
            with self._sending():
                resolution.resolved = self._explore(slot_length)
            if not self.settings.rates:
                seed = f"{self.settings.seed} ramp"
                with self._sending("raising the load step by step, until the server is saturated"):
                    ramp = run_ramp(Prober(self._server(resolution.resolved, seed), Objective.of(self.settings), seed))
                resolution.cases = dict.fromkeys(resolution.cases, ramp)
        return resolution

    def _resolve_file(self, resolution: Resolution) -> int:
        """Starts the file's server, and returns the tokens that each of its slots has room for."""
        settings = self.settings
        file = os.stat(settings.model)
        stamp = (os.path.basename(settings.model), file.st_size, file.st_mtime_ns)
        downloading.record_model(self, local_revision([stamp]))
        engine = LlamaCpp(settings, self)
        self.findings.pin("engine_version", engine.version(), "engine's version")
        engine.resolve_details(resolution, None)
        longest = settings.context_length
        if self.inputs:
            tokenizer = self._start_own_server(1, _LENGTH_FOR_TOKENIZING).tokenizer()
            longest = max(len(user_prompt_tokens(tokenizer, prompt)) for prompt in self.inputs)
        length = longest + settings.max_new_tokens + _SPARE_TOKENS
        self._start_own_server(settings.slots, length)
        return length

    def _explore(self, slot_length: int) -> Resolved:
        settings = self.settings
        client = self._connected(Client(settings.model, settings.timeout, settings.api_key_env))
        short_prompt = client.explore()
        prompter = Prompter(client)
        prompter.explore()
        if self._engine is None:
            self.findings.config["served_model"] = without_keys(client.model)
        self.findings.config["prefix_cache"] = prompter.prefix_cache

        filler = "" if self.inputs else prompter.fit_filler(filler_text(), settings.context_length)
        longest = heapq.nlargest(CHECKED_PROMPTS, self.inputs, key=lambda prompt: len(str(prompt.record)))
        for prompt in longest:
            try:
                prompter.check_fits(prompt.as_chat(), settings.max_new_tokens)
            except WorkFailed as error:
                raise Unsupported(f"prompt {prompt.number}: {error}") from None
        if not self.inputs:
            prompter.check_fits(filler, settings.max_new_tokens)
        hidden_tokens = prompter.template_of(longest[0].as_chat() if longest else filler).hidden_tokens
        if hidden_tokens is None:
            self.findings.note(_HIDDEN_START)
        # OpenAI's reasoning models take only their default temperature.
        fields = _GREEDY if client.probe_if_taken(short_prompt | _GREEDY) else {}
        return Resolved(prompter, fields, filler, hidden_tokens, slot_length)

    # A round

    def setup(self) -> None:
        settings = self.settings
        plan: RoundPlan = self.job.round_plan
        if not is_url(settings.model):
            self._start_own_server(settings.slots, self.resolved.slot_length)
        prompter = replace(self.resolved.prompter, client=self._connected(self.resolved.prompter.client))
        seed = f"{settings.seed} {plan.index}"
        self._http_server = self._server(replace(self.resolved, prompter=prompter), seed)
        prober = Prober(self._http_server, Objective.of(settings), seed)
        self._round = ServeRound(prober, plan, settings.max_new_tokens, settings.price_per_hour)
        self._samples = self._round_samples()

    def _round_samples(self) -> Iterator[Sample]:
        # It comes just before the first probe, since the server may have unloaded the model in another's turn.
        if self.settings.warmup:
            self._http_server.closed_loop(1, self.settings.warmup)
        yield from self._round.samples()

    def start_sampling(self) -> None:
        """Resets nothing, since it counts no memory."""

    def sample(self) -> Sample | None:
        with self._sending():
            return next(self._samples, None)

    def finish_stream(self, case: str) -> Values:
        if failure := self._round.failures.get(case):
            with self._sending():
                raise failure
        figures = {name: value for name, value in self._round.figures_of(case).items() if value is not None}
        if figures.get(metrics.NEW_TOKENS.name, self.settings.max_new_tokens) != self.settings.max_new_tokens:
            self.findings.note(f"the server does not keep to {self.settings.max_new_tokens} new tokens; see new_tokens")
        return figures
