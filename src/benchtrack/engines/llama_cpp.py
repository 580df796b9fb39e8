"""The engine `llama.cpp` runs a GGUF file in a llama-server of its own."""

import contextlib
import functools
import itertools
import math
import os
import platform
import re
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any

from benchtrack.engines import llama_export, llama_server
from benchtrack.engines.decoder_work import Overhead, count_generations
from benchtrack.engines.engine import Engine, OnTokens
from benchtrack.engines.exported_code import record_loaded
from benchtrack.engines.generation import Batch, Generation, Tokens
from benchtrack.engines.gguf_header import GgufHeader, read_gguf_header
from benchtrack.engines.gguf_work import describe_gguf
from benchtrack.engines.http import all_at_once, import_aiohttp
from benchtrack.engines.llama_api import TOP_TOKENS, LlamaApi
from benchtrack.engines.llama_server import MeasuredServer
from benchtrack.engines.llama_twin import write_twin
from benchtrack.portable.llama_client import NO_UTF8, completion_body
from benchtrack.portable.llama_server import PROGRAM
from benchtrack.protocol import Resolution
from benchtrack.results.roofline import Work
from benchtrack.spec.errors import Unsupported, WorkFailed
from benchtrack.spec.exported import SavedModel, path_in_folder
from benchtrack.spec.values import MIB

if TYPE_CHECKING:
    from aiohttp import ClientSession

    from benchtrack.models.loading import ModelFolder

_FEATURES_KEY = "llama_cpp_features"
# All tokens are asked for where the likeliest lack the next one, or hold less of the probability than this.
_MIN_TOP_PROBABILITY = 0.9
_UNLISTED_LOG_PROBABILITY = -80.0  # this stands for a token that is as good as impossible, and is still finite
_DEFAULT_CACHE_TYPE = "f16"
_SPECULATION_VARIABLES = re.compile("LLAMA_ARG_(SPEC_TYPE|SPEC_DRAFT_MODEL|SPEC_DRAFT_HF_REPO|MODEL_DRAFT)")
_PLACEMENT_VARIABLES = re.compile("LLAMA_ARG_(CPU_MOE|N_CPU_MOE|OVERRIDE_TENSOR|KV_OFFLOAD|NO_KV_OFFLOAD)")
_OFF_VALUES = ("", "none")
# The twin gets short prompts, since its attention would take the time of a kernel on a long one.
_TWIN_PROMPT_TOKENS = 2
_TWIN_NEW_TOKENS = 9
_TWIN_FLAGS = ("--cache-type-k", "f16", "--cache-type-v", "f16")  # its head is narrower than a quantized block
_TWIN_GENERATIONS = 3  # a server's first request is slow


class LlamaCpp(Engine):
    suffixes = (".gguf",)
    devices = ("cpu", "cuda", "mps")
    can_sample = True
    lists_likeliest = True
    environment_keys = (_FEATURES_KEY,)

    _server: MeasuredServer

    @property
    def server(self) -> MeasuredServer:
        return self._server

    def version(self) -> str:
        found = re.search(r"version: (.*)", llama_server.ask_program("--version"))
        return found[1].strip() if found else "unknown"

    def _device_flags(self) -> list[str]:
        if (device := self.settings.device) == "cpu":
            return ["--device", "none", "--gpu-layers", "0"]
        name = r"(?:Metal|MTL)\d*" if device == "mps" else f"(?:CUDA|ROCm){device.partition(':')[2]}"
        if not (found := re.search(rf"^\s*({name}):", llama_server.ask_program("--list-devices"), re.M)):
            raise Unsupported(f"this {PROGRAM} was not built for {device}; add --device cpu, or install one that was")
        return ["--device", found[1], "--gpu-layers", "999"]

    def _flags(self) -> list[str]:
        threads = str(self.settings.threads)
        return ["--threads", threads, "--threads-batch", threads, *self._device_flags()]

    def _use(self, server: MeasuredServer) -> None:
        self._server = server
        self._replies: dict[tuple[int, ...], Tokens] = {}

    def before_load(self) -> None:
        import_aiohttp()
        super().before_load()

    def load(self, model: str, sequences: int, length: int) -> None:
        self._use(MeasuredServer(["--model", model, *self._flags()], {}, sequences, length))
        self._record_model()

    def adopt(self, loaded: Mapping[str, Any], model: str, sequences: int, length: int) -> None:
        """Starts the folder's server again, with its arguments and variables, where it is paused with this worker."""
        server = loaded["model"]
        server.stop()
        following = dict(itertools.pairwise(server.arguments))
        threads = following.get("--threads", "llama.cpp's default")
        record_loaded(self.findings, self.settings, {"threads": int(threads) if threads.isdigit() else threads})
        self._use(MeasuredServer(server.arguments, server.variables, sequences, length))
        self._record_model()

    def _record_model(self) -> None:
        facts = self._server.request("/v1/models").json()["data"][0]["meta"]
        self._vocab_size = facts["n_vocab"]
        self.positions = facts["n_ctx_train"]
        self.findings.metrics["weights_mib"] = facts["size"] / MIB

    def resolve_details(self, resolution: Resolution, folder: "ModelFolder | None") -> None:
        """Records how llama-server was built, and which of its variables are set."""
        built = llama_server.built_features()
        self.findings.environment[_FEATURES_KEY] = " ".join(built) or "unknown"
        lacking = [name for name in llama_server.cpu_features() if name not in built]
        if built and lacking and self.settings.device == "cpu":
            self.findings.note(
                f"this build of llama.cpp lacks {', '.join(lacking)}, which the CPU has, so it is slower than it "
                "could be; build it on this machine before you choose by these figures"
            )
        if chosen := [f"{name}={value}" for name, value in llama_export.server_variables().items()]:
            self.findings.config.llama_cpp_variables = " ".join(chosen)

    @functools.cached_property
    def _api(self) -> LlamaApi:
        return LlamaApi(lambda path: self._server.request(path))  # it follows the server through reloads

    def tokenizer(self) -> Any:
        return self._api

    def _body(self, prompt: Tokens, new_tokens: int) -> dict[str, Any]:
        settings = self.settings
        body = completion_body(prompt, new_tokens, settings["temperature"], settings["top_p"], settings.seed)
        return body | {"ignore_eos": True}  # this forbids the end-of-text token; `replies_up_to_end` says why

    async def _stream(
        self, session: "ClientSession", position: int, prompt: Tokens, new_tokens: int, on_tokens: OnTokens
    ) -> Tokens:
        tokens: Tokens = []
        count = 0
        has_stopped = False

        def on_event(event: dict[str, Any]) -> None:
            nonlocal count, has_stopped
            # A token that ends within a character comes with the next, and only the count tells of it.
            if (more := event["tokens_predicted"] - count) > 0:
                on_tokens(position, more)
                count += more
            has_stopped = event["stop"]
            if not has_stopped:
                tokens.extend(event["tokens"])
            elif (computed := event["timings"]["prompt_n"]) != len(prompt):
                raise WorkFailed(f"{PROGRAM} computed {computed} of the prompt's {len(prompt)} tokens")

        body = self._body(prompt, new_tokens) | {"stream": True}
        try:
            await self._server.request("/completion").stream(session, body, on_event)
        except WorkFailed as error:
            if not NO_UTF8.search(str(error)):
                raise
            if count < new_tokens:
                on_tokens(position, new_tokens - count)
            return tokens
        if not has_stopped:
            raise WorkFailed(f"the stream broke off after {count} of {new_tokens} tokens")
        return tokens

    def _request_reply(self, prompt: Tokens, new_tokens: int, end_tokens: Sequence[int] = (), **fields: Any) -> Tokens:
        """Asks for a reply off the clock. `fields` replace those of a timed request."""
        return self._api.reply(self._body(prompt, new_tokens) | fields, end_tokens)

    def _complete_reply(self, prompt: Tokens, new_tokens: int) -> Tokens:
        """Returns a reply whose stream has left ids out."""
        if (key := (new_tokens, *prompt)) not in self._replies:
            self._replies[key] = self._request_reply(prompt, new_tokens)
        return self._replies[key]

    @contextlib.contextmanager
    def _reporting_crashes(self) -> Iterator[None]:
        """Raises the cause of the server's end, if it has ended, since that says more than the broken connection."""
        try:
            yield
        except WorkFailed:
            self._server.check_alive(patience_s=0.5)
            raise

    def generate(self, prompts: Sequence[Tokens], new_tokens: int, on_tokens: OnTokens) -> list[Tokens]:
        if (needed := max(map(len, prompts)) + new_tokens) >= (self.positions or math.inf):
            raise Unsupported(f"{PROGRAM} stops before the model's limit of {self.positions} tokens; this has {needed}")
        with self._reporting_crashes():
            streamed = all_at_once(
                lambda session: [self._stream(session, *one, new_tokens, on_tokens) for one in enumerate(prompts)]
            )
            replies = []
            for prompt, tokens in zip(prompts, streamed, strict=True):
                replies.append(tokens if len(tokens) == new_tokens else self._complete_reply(prompt, new_tokens))
            return replies

    def _product_dtypes(self) -> dict[str | None, str]:
        """Returns the dtype that ggml multiplies in, for each dtype of a weight. None is a quantized weight."""
        kind = self.worker_session.device.kind
        dtypes = {None: "int8", "float32": "float32", "float16": "float16", "bfloat16": "bfloat16"}
        if kind == "mps":
            dtypes[None] = "float16"
        if kind == "cpu":  # its kernels widen the values that the CPU has no instructions for
            if platform.machine().lower() not in ("arm64", "aarch64"):
                dtypes["float16"] = "float32"
            if "AVX512_BF16" not in llama_server.cpu_features():
                dtypes["bfloat16"] = "float32"
        return dtypes

    def count_case_work(self, batches: Sequence[Batch], generations: Sequence[Generation]) -> dict[str, Work]:
        is_on_cpu = self.worker_session.device.kind == "cpu"
        for name, value in os.environ.items():
            if _SPECULATION_VARIABLES.fullmatch(name) and value not in _OFF_VALUES:
                raise Unsupported(f"with {name}, {PROGRAM} does not make one pass for each token")
            if _PLACEMENT_VARIABLES.fullmatch(name) and not is_on_cpu:
                raise Unsupported(f"with {name}, the work may lie on several devices, which have no one ceiling")
        header = read_gguf_header(Path(self.worker_session.model.path))
        key_type, value_type = (os.environ.get(f"LLAMA_ARG_CACHE_TYPE_{part}", _DEFAULT_CACHE_TYPE) for part in "KV")
        longest = max(max(generation.prompt_tokens) for generation in generations) + self.settings["max_new_tokens"]
        decoder = describe_gguf(header, self._product_dtypes(), (key_type, value_type), longest)
        # On a GPU, launches overlap the kernels, so a twin's time would not be the time that they add.
        overhead = self._overhead(header, batches[0]) if is_on_cpu else None
        return count_generations(decoder, generations, overhead)

    def _overhead(self, header: GgufHeader, batch: Batch) -> Overhead | None:
        """Times the model's twin in a server of its own. Returns None if that does not run."""
        short_batch = Batch([prompt[:_TWIN_PROMPT_TOKENS] for prompt in batch.prompts])
        length = _TWIN_PROMPT_TOKENS + _TWIN_NEW_TOKENS
        twin = LlamaCpp(self.settings, self.worker_session)
        with tempfile.TemporaryDirectory() as folder, contextlib.closing(twin):
            path = Path(folder, "twin.gguf")
            try:
                write_twin(header, self._vocab_size, self.positions or length, path)
                arguments = ["--model", str(path), *self._flags(), *_TWIN_FLAGS]
                twin._use(MeasuredServer(arguments, {}, len(batch.prompts), length))
                runs = [twin.timed_generate(short_batch, _TWIN_NEW_TOKENS) for _ in range(_TWIN_GENERATIONS)]
            except (WorkFailed, OSError, MemoryError):
                return None
        # A token that ends within a character arrives late, so the steps are timed together.
        first_ms = min(run.first_ms for run in runs)
        return Overhead(first_ms, (min(run.last_ms for run in runs) - first_ms) / (_TWIN_NEW_TOKENS - 1))

    def replies_up_to_end(self, batch: Batch, generation: Generation, new_tokens: int) -> list[Tokens]:
        """Asks again with the end of text allowed, since llama-server cannot be timed while it runs past one.

        It ends a request at any such token. It knows them by their text too, such as `<|im_end|>`, so --override-kv
        cannot take them away. A second request could go on from there, but its round trip would be timed as decoding,
        and its sequence would fall behind the batch.
        """
        with self._reporting_crashes():
            return [self._request_reply(prompt, new_tokens, ignore_eos=False) for prompt in batch.prompts]

    def generate_until_end(
        self, prompts: Sequence[Tokens], max_tokens: int, end_tokens: Tokens, seed: int
    ) -> list[Tokens]:
        def request(position: int, prompt: Tokens) -> Tokens:
            return self._request_reply(prompt, max_tokens, end_tokens, ignore_eos=False, seed=seed + position)

        with self._reporting_crashes(), ThreadPoolExecutor(len(prompts)) as pool:
            return list(pool.map(request, range(len(prompts)), prompts))

    def logits(self, tokens: Tokens, start: int) -> Iterator[Any]:
        import numpy as np

        for end in range(start, len(tokens)):
            with self._reporting_crashes():
                listed = self._api.top_log_probabilities(tokens[:end], min(TOP_TOKENS, self._vocab_size))
                if tokens[end] not in listed or sum(map(math.exp, listed.values())) < _MIN_TOP_PROBABILITY:
                    listed = self._api.top_log_probabilities(tokens[:end], self._vocab_size)
            row = np.full(self._vocab_size, _UNLISTED_LOG_PROBABILITY, dtype=np.float32)
            row[list(listed)] = list(listed.values())
            yield row

    def sequence_log_likelihoods(self, sequences: Sequence[Tokens], start: int) -> list[float]:
        with self._reporting_crashes():
            return self._api.log_likelihoods(sequences, start)

    def close(self) -> None:
        if server := vars(self).pop("_server", None):
            server.stop()

    def _loading_code(self, model: str, place: Callable[[str, str], str]) -> str:
        return llama_export.loading_code(model, self._flags(), min(self.settings["batch_sizes"] or [1]), place)

    def loading_code(self, model: str) -> str:
        return self._loading_code(model, lambda file, subfolder: repr(os.path.abspath(file)))

    def export_weights(self, model: str, folder: Path) -> SavedModel:
        def place(file: str, subfolder: str) -> str:
            return path_in_folder(Path(subfolder, os.path.basename(file)).as_posix())

        metadata = read_gguf_header(Path(model)).metadata
        positions = metadata.get(f"{metadata.get('general.architecture')}.context_length")
        llama_export.copy_files(model, folder)
        return SavedModel(
            self._loading_code(model, place),
            predictor="llama_replies:LlamaPredictor",
            libraries=(),
            details={"positions": positions - 1} if positions else {},  # the server stops one token before the limit
            programs={PROGRAM: self.version()},
        )
