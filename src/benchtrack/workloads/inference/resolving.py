"""Before the rounds, one worker finds a variant's model, tokenizes its prompts, and refuses what can never work."""

import contextlib
import heapq
import itertools
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchtrack.engines import onnx_support
from benchtrack.engines.conversions import converted
from benchtrack.engines.engine import ResolvedModel
from benchtrack.engines.generation import Tokens, why_too_long
from benchtrack.engines.openai_server import OpenAiServer
from benchtrack.instruments.memory.errors import status_for_error
from benchtrack.models import adapters, hub
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.loading import ModelFolder
from benchtrack.protocol import Resolution
from benchtrack.spec.errors import BadInput, Unsupported, WorkFailed, one_line
from benchtrack.spec.identity import file_sha256, fingerprint, local_revision
from benchtrack.workloads.hub_models import downloading
from benchtrack.workloads.inference import answering, choices, prompts, quality
from benchtrack.workloads.inference.cases import Case, FillerCase, PromptsCase, Resolved
from benchtrack.workloads.inference.engine_session import EngineSession
from benchtrack.workloads.inference.options import DEFAULT_REPLY_TOKENS, NO_DRAFT
from benchtrack.workloads.inference.planning import IMAGE_CASE, refuse_too_long
from benchtrack.workloads.inference.prompts import TextPrompts, TokenPrompts, UserPrompt
from benchtrack.workloads.inputs.media import open_image

_MIN_SHARED_TOKENS = 0.9  # the tokenizers of one family differ in a few special tokens
_EXAMPLES_CHECKED_BY_A_SERVER = 8  # the longest; each check costs two prefills
_LENGTH_FOR_TOKENIZING = 64  # an engine must be loaded before it can tokenize, and any length will do
_LENGTH_WITH_ALL_FILLER = 4096  # a filler prompt of this length holds every token of the filler text


def _share_tokens(tokenizer: Any, other: Any) -> bool:
    shared = tokenizer.get_vocab().items() & other.get_vocab().items()
    return len(shared) >= _MIN_SHARED_TOKENS * max(len(tokenizer), len(other))


class Resolver:
    """A resolver completes a resolution whose cases are planned. There is one for each way to a model."""

    def __init__(self, session: EngineSession, resolution: Resolution) -> None:
        self._session = session
        self._engine = session.engine
        self._settings = session.settings
        self._findings = session.findings
        self._resolution = resolution
        # The labelled examples to which the model writes a reply, and those whose likeliest choice counts.
        self._written, self._chosen = answering.split_by_method(session.examples, session.settings.score)

    def resolve(self) -> Resolution:
        resolution = self._resolution
        self._record_inputs()
        self._plan_replies()
        resolution.resolved = self._find_model()
        if resolution.resolved:
            resolution.resolved = replace(resolution.resolved, first_case=self._first_case())
        return resolution

    def _find_model(self) -> Resolved | None:
        """Returns the model and its prompts, or None if no round will need them."""
        raise NotImplementedError

    def _first_case(self) -> Case | None:
        cases = self._resolution.cases
        return next((case for name, case in cases.items() if name not in self._resolution.refused), None)

    def _record_inputs(self) -> None:
        """Records the hashes of the user's prompts and files."""
        session = self._session
        findings = self._findings
        chosen = session.user_prompts
        example = session.job.input_example
        available = example.record_count if example else session.inputs.prompts_in_file
        if len(chosen) < available:
            used = "timed" if session.examples else "used"  # all labelled examples are scored
            findings.note(f"{len(chosen)} of the {available:,} prompts are {used}, evenly spread")
        if chosen:
            findings.pin("prompts_sha256", fingerprint([prompt.record for prompt in chosen]), "file of prompts")
            findings.input_kind = "chat" if any("messages" in prompt.record for prompt in chosen) else "text"
        downloading.record_example(session, is_used=bool(chosen))
        if note := session.inputs.quality_text.note:
            findings.note(note)
        for name in ("image", "quality_text"):
            if path := self._settings[name]:
                findings.pin(f"{name}_sha256", file_sha256(path), name.replace("_", " "))

    def _plan_replies(self) -> None:
        """Checks the labels, and finds how long a scored reply may be. That is a setting, so a rerun has the same."""
        if self._written:
            answering.check_labels(self._session, self._written)
            limit = self._settings.max_reply_tokens or max(self._settings.max_new_tokens or 0, DEFAULT_REPLY_TOKENS)
            self._resolution.settings["max_reply_tokens"] = limit

    def _note_convertible(self, folder: ModelFolder) -> None:
        if not (folder.adapter or folder.stored_quantization):
            self._findings.convertible_for = onnx_support.engines_to_generate(folder.config.architectures)

    def _refuse_image(self, who: str) -> None:
        if IMAGE_CASE in self._resolution.cases:
            self._resolution.refused[IMAGE_CASE] = "unsupported", f"{who} is given no images"

    def _checked_tokens(self, tokenizer: Any, folder: ModelFolder | None, prompt: UserPrompt, place: str) -> Tokens:
        """Returns the tokens of one of the user's prompts, or raises BadInput if the model cannot take them."""
        invocation = folder.invocation_tokens if folder else []
        new_tokens = self._resolution.settings["max_new_tokens"]
        try:
            tokens = prompts.user_prompt_tokens(tokenizer, prompt)
            if folder and (reason := why_too_long(folder, len(tokens), new_tokens)):
                raise ValueError(reason)
            if invocation and adapters.last_invocation(tokens, invocation) is None:
                text = tokenizer.decode(invocation)
                raise ValueError(f"it lacks the tokens that activate the model's aLoRA: {text!r}")
        except ValueError as error:
            file = self._settings.prompts or "the logged input example"
            raise BadInput(f"--prompts: {file}, {place}: {error}") from None
        return tokens

    def _check_examples(self, tokenizer: Any, folder: ModelFolder | None) -> None:
        """Refuses a labelled example that the model cannot take. Only some of them are among the timed prompts."""
        used: set[int] = set()
        for example in self._written:
            used.update(self._checked_tokens(tokenizer, folder, answering.prompt_of(example), example.place))
        if folder and used:
            folder.check_tokens(used)
        self._check_choices(tokenizer, folder)

    def _check_choices(self, tokenizer: Any, folder: ModelFolder | None) -> None:
        if self._chosen:
            with self._session.untimed("checking the examples' choices"):
                choices.check_choices(self._session, self._chosen, tokenizer, folder)

    def _tokenize(self, tokenizer: Any, folder: ModelFolder | None) -> TokenPrompts:
        """Tokenizes the prompts. With a folder, it also checks their tokens and lengths against the model's config."""
        session = self._session
        invocation = folder.invocation_tokens if folder else []
        filler = replace(prompts.filler_tokens(tokenizer), invocation=invocation)
        quality_tokens = quality.text_tokens(tokenizer, session.inputs.quality_text.text)
        user_prompts = [
            self._checked_tokens(tokenizer, folder, prompt, session.place_of(prompt)) for prompt in session.user_prompts
        ]
        self._check_examples(tokenizer, folder)
        if folder:
            all_filler = prompts.filler_prompts(filler, _LENGTH_WITH_ALL_FILLER, 1)
            folder.check_tokens(itertools.chain(quality_tokens, *all_filler, *user_prompts))
        return TokenPrompts(filler, user_prompts, fingerprint(user_prompts))


class TorchResolver(Resolver):
    """Resolves a checkpoint that `prepare_model` loads."""

    def _find_model(self) -> Resolved:
        settings = self._settings
        if settings.image:
            open_image("--image", settings.image)
        # The config alone can refuse a request, before gigabytes are downloaded.
        checkpoint = downloading.find_model(self._session, weights=False)
        folder = self._session.open_folder(checkpoint)
        if settings.image and not folder.sees_images:
            example = "HuggingFaceTB/SmolVLM-256M-Instruct"
            raise BadInput(f"--image: {settings.model} is not a vision-language model; try {example}")
        tokenizer = folder.tokenizer()
        tokenized = self._tokenize(tokenizer, folder)
        model = self.torch_model(checkpoint, folder)
        self._note_convertible(folder)
        if settings.draft_model != NO_DRAFT:
            model = self._with_draft(model, tokenizer)
        if settings.draft_model != NO_DRAFT or settings.prompt_lookup:
            cases = self._resolution.cases.values()
            if not all(isinstance(case, PromptsCase) for case in cases):
                self._findings.note("what is accepted on filler text says little; give --prompts")
        return Resolved(model, prompts=tokenized)

    def torch_model(self, checkpoint: hub.Checkpoint, folder: ModelFolder) -> ResolvedModel:
        """Refuses the cases that the config rules out, and downloads the weights if any case is left."""
        session = self._session
        settings = self._settings
        resolution = self._resolution
        resolution.preload += folder.modules()
        resolution.least_mib = folder.least_mib(settings.dtype, settings.quant)
        if not self._engine.spans_devices(settings):
            remedy = "try a smaller --quant, or --device-map auto"
            downloading.refuse_if_too_large(session, resolution, "its weights", remedy)
        details = self._engine.resolve_details(resolution, folder)
        refuse_too_long(resolution, folder)
        needed = len(folder.invocation_tokens)
        for name, case in resolution.cases.items():
            if isinstance(case, FillerCase) and case.length < needed:
                resolution.refused[name] = "unsupported", f"it takes {needed} tokens to activate the model's aLoRA"
        config = LoadConfig.from_settings(settings)
        downloading.check_checkpoint(session, resolution, folder, config, session.device.name)
        if downloading.needs_weights(session, resolution):
            checkpoint = downloading.with_weights(session)
        downloading.record_model(session, checkpoint.revision)
        return ResolvedModel(checkpoint.folder, checkpoint, folder.config.is_encoder_decoder, details=details)

    def _with_draft(self, model: ResolvedModel, tokenizer: Any) -> ResolvedModel:
        session = self._session

        def find(weights: bool) -> hub.Checkpoint:
            name = self._settings.draft_model
            return hub.find_checkpoint(name, None, session.untimed, weights, flag="--draft-model", adapters=True)

        checkpoint = find(weights=False)
        try:
            draft = session.open_folder(checkpoint)
            shares_tokenizer = _share_tokens(draft.tokenizer(), tokenizer)
        except BadInput as error:
            raise BadInput(str(error).replace("--model", "--draft-model")) from None
        if not shares_tokenizer:
            self._findings.note("the draft model has another tokenizer, so its proposals are translated")
        if downloading.needs_weights(session, self._resolution):
            checkpoint = find(weights=True)
        if not session.job.exported:  # that folder's revision covers its draft
            self._findings.pin("draft_revision", checkpoint.revision, "draft model")
        self._resolution.preload += draft.modules()
        return replace(model, draft=checkpoint, draft_shares_tokenizer=shares_tokenizer)


class LibraryResolver(Resolver):
    """Resolves a model that an engine loads by itself, as it is or after converting it."""

    def _find_model(self) -> Resolved | None:
        self._refuse_image(self._settings.engine)
        # An engine that is missing, or cannot convert the model, costs only its own variant.
        with downloading.failing_the_cases(self._resolution):
            self._check_engine()
            is_ready = self._engine.is_own_format(self._settings.model)
            return self._in_own_format() if is_ready else self._from_checkpoint()
        return None

    def _check_engine(self) -> None:
        engine = self._engine
        name = self._settings.engine
        self._findings.config["dtype"] = engine.dtype or "the model's"
        self._findings.pin("engine_version", engine.version(), "engine's version")
        if self._session.device.kind not in engine.devices:
            devices = engine.devices
            raise Unsupported(f"{name} runs here on {' or '.join(devices)} only; add --device {devices[0]}")
        if self._settings.temperature and not engine.can_sample:
            raise Unsupported(f"{name} is greedy only; leave out --temperature and --top-p")

    def _in_own_format(self) -> Resolved | None:
        """Resolves a file or folder that needs no conversion."""
        session = self._session
        path = self._settings.model
        files = self._engine.files_to_load(path)
        stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
        downloading.record_model(session, local_revision(stamps))
        self._findings.config["quant"] = "the model's"
        if session.job.dry_run:
            return None
        if self._engine.suffixes:
            self._engine.load(path, 1, _LENGTH_FOR_TOKENIZING)
        model = ResolvedModel(path)
        tokenized = self._tokenize(session.load_tokenizer(model), None)
        return Resolved(replace(model, details=self._engine.resolve_details(self._resolution, None)), None, tokenized)

    def _from_checkpoint(self) -> Resolved | None:
        session = self._session
        name = self._settings.engine
        checkpoint = downloading.find_model(session, weights=False)
        folder = session.open_folder(checkpoint)
        tokenized = self._tokenize(folder.tokenizer(), folder)
        downloading.record_model(session, checkpoint.revision)
        if checkpoint.adapter:
            raise Unsupported(f"{name} is given no adapter; merge it into its base model")
        if folder.stored_quantization or folder.config.is_encoder_decoder or folder.sees_images:
            raise Unsupported(f"{name} is given only causal models of text that are not yet quantized")
        self._note_convertible(folder)
        details = self._engine.resolve_details(self._resolution, folder)
        refuse_too_long(self._resolution, folder)
        if not downloading.needs_weights(session, self._resolution):
            return None
        checkpoint = downloading.with_weights(session)
        cache = session.inputs.conversion_cache
        path = self._convert(checkpoint, cache) if cache else checkpoint.folder
        return Resolved(ResolvedModel(path, checkpoint, details=details), prompts=tokenized)

    def _convert(self, checkpoint: hub.Checkpoint, cache: str) -> str:
        """Returns the folder of the converted model."""
        settings = self._settings
        engine = self._engine
        model_name = os.path.basename(settings.model)

        def convert(folder: Path) -> None:
            with self._session.untimed(f"converting {model_name} for {settings.engine}, {settings.quant}"):
                engine.convert(checkpoint.folder, folder)

        engine_class = self._session.inputs.engine_class
        made_of = [settings.model, checkpoint.revision, settings.quant, engine_class, engine.version()]
        made_of += engine.key_of_options(engine.settings)
        title = f"{model_name}-{settings.engine}-{settings.quant}"
        folder = converted(cache, title, made_of, convert, engine.conversion_libraries)
        self._findings.config["converted_model"] = str(folder)
        return str(folder)


class ServerResolver(Resolver):
    """Explores a running server, and fits the prompts to it."""

    _engine: OpenAiServer

    def _find_model(self) -> Resolved | None:
        self._refuse_image("a server")
        self._findings.config |= {"dtype": "the server's", "quant": "the server's"}
        if self._session.job.dry_run:
            return None
        # A server that cannot be reached costs only its own variant.
        with downloading.failing_the_cases(self._resolution):
            details = self._engine.resolve_details(self._resolution, None)
            self._check_choices(None, None)
            return Resolved(ResolvedModel(self._settings.model, details=details), prompts=self._text_prompts())
        return None

    @contextlib.contextmanager
    def _refusing(self, names: Sequence[str], place: str = "") -> Iterator[None]:
        """Refuses these cases if the server cannot take a prompt of theirs, which is at `place` in the user's file."""
        try:
            yield
        except (Unsupported, WorkFailed) as error:
            for name in names:
                self._resolution.refused[name] = status_for_error(error), f"{place}{one_line(error)}"

    def _fit_fillers(self, new_tokens: int) -> dict[str, str]:
        names_by_length: dict[int, list[str]] = {}
        for name, case in self._resolution.cases.items():
            if isinstance(case, FillerCase):
                names_by_length.setdefault(case.length, []).append(name)
        fillers = {}
        for length, names in names_by_length.items():
            with self._refusing(names):
                fillers[str(length)] = self._engine.fit_filler(prompts.filler_text(), length, new_tokens)
        return fillers

    def _check_user_prompts(self, new_tokens: int) -> None:
        resolution = self._resolution
        names = [name for name, case in resolution.cases.items() if isinstance(case, PromptsCase)]
        by_place = {self._session.place_of(prompt): prompt for prompt in self._session.user_prompts}
        # A server may cut a long prompt without a word, and would then be scored on another question.
        longest = heapq.nlargest(_EXAMPLES_CHECKED_BY_A_SERVER, self._written, lambda example: len(str(example.input)))
        by_place |= {example.place: answering.prompt_of(example) for example in longest}
        for place, prompt in by_place.items():
            if all(name in resolution.refused for name in names):
                return
            with self._refusing(names, f"{place}: "):
                self._engine.check_prompt(prompt.as_chat(), new_tokens)

    def _text_prompts(self) -> TextPrompts:
        new_tokens = self._resolution.settings["max_new_tokens"]
        # Together these may take longer than a sample may. Each request has its own time limit.
        with self._session.untimed("checking that the prompts fit the server's context"):
            fillers = self._fit_fillers(new_tokens)
            self._check_user_prompts(new_tokens)
        chosen = self._session.user_prompts
        input_id = fingerprint([[prompt.number, prompt.record] for prompt in chosen])
        return TextPrompts(fillers, [prompt.as_chat() for prompt in chosen], input_id)


def resolver_for(session: EngineSession, resolution: Resolution) -> Resolver:
    if session.engine.runs_in_torch:
        return TorchResolver(session, resolution)
    if session.engine.is_server_client:
        return ServerResolver(session, resolution)
    return LibraryResolver(session, resolution)
