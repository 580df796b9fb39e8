"""`Engine` is the interface between a workload and whatever runs its model."""

from __future__ import annotations

import importlib
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from benchtrack.engines.exported_code import run_loading_code, runs_exported_code
from benchtrack.engines.generation import Batch, Generation, Step, Tokens, check_token_count
from benchtrack.instruments.memory import process_tree
from benchtrack.instruments.memory.mappings import count_as_weights
from benchtrack.protocol import Figures, Resolution, RunMetadata
from benchtrack.results.roofline import Work
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.spec.exported import SavedModel
from benchtrack.spec.job import Job
from benchtrack.spec.metric import PEAK_MEMORY
from benchtrack.spec.options import Option
from benchtrack.spec.settings import Settings
from benchtrack.spec.values import absolute_path

if TYPE_CHECKING:
    from benchtrack.instruments.profiling.trace import ProfiledWork
    from benchtrack.instruments.runtimes.base import Runtime
    from benchtrack.models.hub import Checkpoint
    from benchtrack.models.loading import ModelFolder

# This is called with a sequence's position in the batch and the number of tokens that have just arrived for it.
OnTokens = Callable[[int, int], None]
# It lets the other variants take their turn; see `Session.can_split`.
HandOver = Callable[[], None]
# A generation has these phases, each with the metric that times it.
PHASE_TIME_METRICS = {"prefill": "ttft_ms", "decode": "decode_ms"}
_FIRST_TRY_TOKENS = 16  # most answers to labelled examples end within these


def require(module: str, remedy: str) -> Any:
    """Imports a module, or raises Unsupported with the remedy."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise Unsupported(f"it needs {module} ({one_line(error, 100)}); {remedy}") from None


@dataclass(frozen=True)
class ResolvedModel:
    """Holds what one worker has found out about the model, for the workers of the rounds."""

    path: str  # what `load` gets: a checkpoint's folder, its conversion, a file, or a URL
    checkpoint: Checkpoint | None = None  # None for a model in the engine's own format, and for a server
    is_encoder_decoder: bool = False
    draft: Checkpoint | None = None
    draft_shares_tokenizer: bool = True
    details: Any = None  # from `Engine.resolve_details`


class WorkerSession(Protocol):
    """This is the part of the workload's session that an engine uses."""

    findings: RunMetadata
    device: Runtime
    job: Job
    untimed: Callable[[str], AbstractContextManager[object]]

    @property
    def model(self) -> ResolvedModel: ...


class Engine:
    """An engine runs a language model. benchtrack makes the prompts, and turns the times into figures.

    Most engines need only the first two parts of this class, which docs/extending.md describes. The other two have
    defaults that are built on those. transformers and the client of a server override some of them.

    Each worker makes one engine. Any method may raise Unsupported. A plugin's subclass has attributes of its own, so
    a name that is added here must be one that it is unlikely to have.
    """

    # 1. What an engine declares.

    own_options: ClassVar[Sequence[Option]] = ()  # each must have the role "variant"; their values are in `settings`
    recipes: ClassVar[Sequence[str]] = ()  # the values that --quant may have, beside none
    # The endings of the files that it runs; without any, it takes transformers' checkpoints.
    suffixes: ClassVar[Sequence[str]] = ()
    devices: ClassVar[Sequence[str]] = ("cpu",)  # the kinds of device that it runs on
    can_sample: ClassVar[bool] = False  # it follows `settings.temperature`, `.top_p` and `.seed`
    lists_likeliest: ClassVar[bool] = False  # `logits` gives the top log-probabilities, which need not add up to 1
    dtype: ClassVar[str | None] = None  # the dtype that it computes in, if that is always the same

    positions: int | None = None  # the model's longest sequence, once `load` has found it

    def __init__(self, settings: Settings, worker_session: WorkerSession) -> None:
        self.settings = settings
        self.worker_session = worker_session

    @property
    def findings(self) -> RunMetadata:
        """Returns the session's findings, which take `weights_mib`, facts and notes."""
        return self.worker_session.findings

    # 2. What an engine implements.

    def version(self) -> str:
        """Imports what the engine needs and returns its version, or raises Unsupported with how to install it."""
        raise NotImplementedError

    def convert(self, checkpoint: str, folder: Path) -> None:
        """Fills the folder that `load` then gets, if it is overridden. That is untimed, and cached."""

    def load(self, model: str, sequences: int, length: int) -> None:
        """Loads the model with room for that many sequences of that many tokens. `close` comes between two calls."""
        raise NotImplementedError

    def tokenizer(self) -> Any:
        """Returns the loaded file's tokenizer, with transformers' interface. An engine with `suffixes` needs one."""
        raise NotImplementedError

    def generate(self, prompts: Sequence[Tokens], new_tokens: int, on_tokens: OnTokens) -> list[Tokens]:
        """Returns exactly that many tokens for each prompt, past any end of text. It reuses no earlier call's work."""
        raise NotImplementedError

    def logits(self, tokens: Tokens, start: int) -> Iterator[Any]:
        """Yields the logits that predict each of `tokens[start:]`, as an array for one token or a matrix for many."""
        raise Unsupported("the engine gives no logits")

    def peak_gpu_memory_mib(self) -> float | None:
        """Returns the most GPU memory that the engine has held since `load`, or None if it cannot tell."""
        return None

    def close(self) -> None:
        """Frees the model."""

    def loading_code(self, model: str) -> str | None:
        """Returns a few lines of Python that load what `load` got, as `model`. `tune` prints them."""
        return None

    # 3. What the parent asks while it plans the variants.

    shared_options: ClassVar[Sequence[str]] = ()  # the workload's options that apply only to engines that name them
    libraries: ClassVar[Sequence[str]] = ()  # a built-in engine's distributions, whose versions every run records
    conversion_libraries: ClassVar[Sequence[str]] = ()  # a new version of one of these makes a new conversion
    # The keys that it adds to `findings.environment`, and that other engines lack.
    environment_keys: ClassVar[Sequence[str]] = ()
    is_server_client: ClassVar[bool] = False  # it sends text to a server, whose device and memory are unknown
    # It loads the model with `prepare_model`, so it takes any checkpoint, and torch's instruments see it.
    runs_in_torch: ClassVar[bool] = False
    worker_class: ClassVar[str | None] = None  # "module:Class" of a subclass that only workers may import
    forward_class: ClassVar[str | None] = None  # "module:Class" of its `ForwardPass`, with which `forward` runs on it
    forward_options: ClassVar[Sequence[Option]] = ()  # these are to `forward` what `own_options` are to `inference`

    @classmethod
    def takes_checkpoints(cls) -> bool:
        return not (cls.suffixes or cls.is_server_client)

    @classmethod
    def converts_checkpoints(cls) -> bool:
        return cls.convert is not Engine.convert

    @classmethod
    def gives_logits(cls) -> bool:
        return cls.logits is not Engine.logits

    @classmethod
    def is_own_format(cls, model: str) -> bool:
        """Returns whether this value of --model is in the engine's own format, and so implies the engine."""
        return model.lower().endswith(tuple(cls.suffixes)) and os.path.isfile(model)

    @classmethod
    def parse_own_format(cls, text: str) -> str | None:
        """Returns the value of --model for a text that names a model in the engine's own format, or else None."""
        path = absolute_path(text)
        if cls.is_own_format(path):
            return path
        owner, slash, _ = text.partition("/")
        may_be_hub_id = slash and owner.strip(".~")
        if text.lower().endswith(tuple(cls.suffixes)) and not may_be_hub_id:
            raise ValueError(f"no file {text!r} (looked for {path})")
        return None

    @classmethod
    def declares_option(cls, setting: str) -> bool:
        """Returns whether a setting belongs to one of `own_options` or `forward_options`."""
        return any(option.name == setting.partition(".")[0] for option in (*cls.own_options, *cls.forward_options))

    @classmethod
    def key_of_options(cls, settings: Settings) -> list[str]:
        """Returns the values of its options for the key of a cached conversion, which any of them may change."""
        return [repr(value) for name, value in sorted(settings.items()) if cls.declares_option(name)]

    @classmethod
    def has_recipe(cls, recipe: str) -> bool:
        return recipe in cls.recipes

    @classmethod
    def check_variant(cls, settings: Settings) -> None:
        """Raises BadInput for values of its `own_options` that cannot go together."""

    @classmethod
    def modules_to_preload(cls, settings: Settings) -> list[str]:
        return []

    @classmethod
    def spans_devices(cls, settings: Settings) -> bool:
        """Returns whether the variant may use every GPU, and the CPU beside them."""
        return False

    # 4. What the session calls, in this order.

    # It keeps the buffers of the largest size that it has met, which would count in a smaller case's memory.
    reloads_for_each_size: ClassVar[bool] = True
    # The tokens that end a reply beside the tokenizer's, for a model in its own format.
    extra_end_tokens: Sequence[int] = ()

    def resolve_details(self, resolution: Resolution, folder: ModelFolder | None) -> Any:
        """Returns a dataclass for `ResolvedModel.details`. It may add default settings, and refuse cases."""
        return None

    def before_load(self) -> None:
        """Starts counting memory. What is imported before that does not count."""
        count_as_weights(self.files_to_load(self.worker_session.model.path))
        self.worker_session.device.start_counting(self.settings.memory_limit)

    def files_to_load(self, model: str) -> list[Path]:
        """Returns the model's files. They are dropped from the page cache, so that the load time is a cold one."""
        path = Path(model)
        return [path] if path.is_file() else sorted(file for file in path.iterdir() if file.is_file())

    def timed_load(self, model: str, sequences: int, length: int) -> float | None:
        """Loads the round's model, and returns the seconds that this took."""
        device = self.worker_session.device
        start_ms = device.now()
        self.load_variant(model, sequences, length)
        return (device.now() - start_ms) / 1000

    def load_variant(self, model: str, sequences: int, length: int) -> None:
        """Calls `load`, or has an exported folder's own code load the model."""
        if runs_exported_code(job := self.worker_session.job):
            self.adopt(run_loading_code(job), model, sequences, length)
        else:
            self.load(model, sequences, length)

    def adopt(self, loaded: Mapping[str, Any], model: str, sequences: int, length: int) -> None:
        """Takes the place of `load`, with the names that an exported folder's loading code has defined."""
        self.findings.config.loaded_by = "benchtrack"
        self.load(model, sequences, length)

    def may_load_in_another_process(self) -> bool:
        return any(process_tree.descendants())

    def after_load(self, short_batch: Batch) -> None:
        """Readies the loaded model, off the clock. `short_batch` is for a first pass that costs little."""

    def prepare_case(self, batches: Sequence[Batch]) -> None:
        if not self.settings.warmup:  # a model's first pass is slow, and must not be a sample
            self.timed_generate(batches[0], new_tokens=1)

    def start_sampling(self) -> None:
        """Forgets what the warm-up has counted."""

    def can_split(self, token_ms: float) -> bool:
        """Returns whether other variants may run between two tokens that take this long, without changing that."""
        return False

    def rewarm(self, batch: Batch, new_tokens: int) -> None:
        """Generates off the clock, to refill the CPU's caches after other variants. It must change no figure."""
        self.timed_generate(batch, new_tokens)

    def timed_preprocess(self, batches: Sequence[Batch]) -> float | None:
        """Makes the inputs from an image or audio again, and returns the milliseconds. Text needs none."""
        return None

    def timed_generate(self, batch: Batch, new_tokens: int, hand_over: HandOver | None = None) -> Generation:
        """Calls `generate`, and reads the wall clock whenever tokens arrive."""
        device = self.worker_session.device
        steps: list[list[Step]] = [[] for _ in batch.prompts]

        def on_tokens(position: int, count: int) -> None:
            steps[position].append(Step(device.now() - start_ms, count))

        start_ms = device.now()
        replies = self.generate(batch.prompts, new_tokens, on_tokens)
        for own_steps, reply in zip(steps, replies, strict=True):
            check_token_count("engine", new_tokens, reply, own_steps)
        return Generation(steps, [len(prompt) for prompt in batch.prompts], replies)

    def finish_case(self, batches: Sequence[Batch], generations: Sequence[Generation]) -> Figures:
        """Returns the engine's figures of a case, such as its peak memory. `generations` are the last sample's."""
        device = self.worker_session.device
        if device.kind == "cpu":
            longest = max(batches, key=lambda batch: max(map(len, batch.prompts)))
            device.watch_processes(lambda: self.generate(longest.prompts, 1, lambda position, count: None))
            return {PEAK_MEMORY.name: device.peak_mib()}

        peak_mib = self.peak_gpu_memory_mib()
        limit_mib = self.settings.memory_limit
        if peak_mib is None:
            self.findings.note(f"the memory that {self.settings['engine']} holds on a GPU is not measured")
        elif limit_mib and peak_mib > limit_mib:
            raise MemoryError(f"it holds {peak_mib:,.0f} MiB, and the limit is {limit_mib:,.0f}")
        return {PEAK_MEMORY.name: peak_mib}

    def count_case_work(self, batches: Sequence[Batch], generations: Sequence[Generation]) -> dict[str, Work]:
        """Returns what the mean generation needs, in the phases of `PHASE_TIME_METRICS`. This is untimed.

        "decode" is the sum over all steps after the first token. An exception only leaves the shares out.
        """
        if self.is_server_client:
            raise Unsupported("a server does not tell its hardware, nor how it holds the model")
        raise Unsupported(f"the engine {self.settings['engine']} does not count its bytes and FLOPs")

    def replies_up_to_end(self, batch: Batch, generation: Generation, new_tokens: int) -> Sequence[Any]:
        """Returns the replies as the model would write them, at least up to their end of text. This is untimed.

        They are tokens, or texts from a server. An engine that forbids the end while it is timed generates again.
        """
        return generation.tokens

    def generate_until_end(
        self, prompts: Sequence[Any], max_tokens: int, end_tokens: Tokens, seed: int
    ) -> Sequence[Any]:
        """Returns replies of at most that many tokens, and stops soon after all have ended. This is untimed.

        They are tokens, or a server's `WrittenReply`. `seed` is for sampling. Since `generate` cannot stop early, this
        default starts again with twice the tokens until they are enough.
        """
        batch = Batch(prompts)
        new_tokens = min(_FIRST_TRY_TOKENS, max_tokens)
        while True:
            replies = self.replies_up_to_end(batch, self.timed_generate(batch, new_tokens), new_tokens)
            have_ended = all(len(reply) < new_tokens or set(reply) & set(end_tokens) for reply in replies)
            if have_ended or new_tokens == max_tokens:
                return replies
            new_tokens = min(2 * new_tokens, max_tokens)

    def repeat_generation(self, batches: Sequence[Batch]) -> float | None:
        """Generates again while energy is measured, and returns the new tokens. With None there is no such figure."""
        return None

    def profiled_batch(self, batch: Batch, metric: str | None) -> ProfiledWork:
        """Returns the generation of this batch for the profiler. `metric` is the one that times the same work."""
        raise Unsupported(f"the profiler sees torch's operators, and not those of {self.settings['engine']}")

    def finish_round(self) -> None:
        """Reports the figures of the whole round, and readies the model for `logits`."""

    def sequence_log_likelihoods(self, sequences: Sequence[Tokens], start: int) -> list[float] | None:
        """Returns each sequence's log-likelihood from `start` on. With None they are computed from `logits`."""
        return None

    def export_weights(self, model: str, folder: Path) -> SavedModel:
        """Writes what `load` would get into the empty folder, with the tokenizer. The model is not loaded."""
        raise Unsupported(
            f"the engine {self.settings['engine']} is a plugin's, whose code needs benchtrack, and an exported folder "
            "must run without that; choose a variant of a built-in engine"
        )
