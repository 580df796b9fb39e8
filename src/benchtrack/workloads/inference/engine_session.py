"""Times generations by an `Engine`, with the token ids, the clock and the scoring that transformers gets."""

import functools
import os
import pkgutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
import transformers

from benchtrack.engines.conversions import converted
from benchtrack.engines.engine import Engine, Tokens
from benchtrack.instruments.memory import process_tree
from benchtrack.instruments.memory.page_cache import ColdRead
from benchtrack.models.loading import ModelFolder, collect_warnings
from benchtrack.protocol import Figures, Resolution
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.identity import fingerprint
from benchtrack.spec.metric import PEAK_MEMORY
from benchtrack.workloads.hub_models import downloading
from benchtrack.workloads.inference import prompts, quality, replies, resolving
from benchtrack.workloads.inference.figures import Streams
from benchtrack.workloads.inference.generation import Step, check_token_count
from benchtrack.workloads.inference.streaming import StreamingSession

_ROOM_TO_TOKENIZE = 64


def _files_of(model: str) -> list[Path]:
    return [Path(model)] if os.path.isfile(model) else sorted(filter(Path.is_file, Path(model).iterdir()))


class EngineSession(StreamingSession):
    _room: tuple[int, int] | None = None  # the sequences and the length that the model is loaded for

    @functools.cached_property
    def _engine(self) -> Engine:
        return pkgutil.resolve_name(self.context["engine"])(self.settings, lambda: self.findings)

    def resolve(self) -> Resolution:
        resolution = resolving.plan_cases(self)
        resolving.record_inputs(self, resolution)
        if "image" in resolution.cases:
            resolution.refused["image"] = "unsupported", f"{self.settings.engine} is given no pictures"
        self.findings.config["dtype"] = self._engine.dtype or "the model's"
        with downloading.failing_the_cases(resolution):
            self._check_engine()
            if self.context["is_own_form"]:
                self._resolve_own_form(resolution)
            else:
                self._resolve_checkpoint(resolution)
        if due := [case for name, case in resolution.cases.items() if name not in resolution.refused]:
            resolution.context["first_case"] = due[0]
        return resolution

    def _check_engine(self) -> None:
        engine, name = self._engine, self.settings.engine
        self.findings.pin("engine_version", engine.version(), "engine's version")
        if self.device.kind not in engine.devices:
            raise Unsupported(
                f"{name} runs here on {' or '.join(engine.devices)} only; add --device {engine.devices[0]}"
            )
        if self.settings.temperature and not engine.can_sample:
            raise Unsupported(f"{name} is greedy only; leave out --temperature and --top-p")
        if self.device.kind != "cpu":
            self.findings.note(f"the memory that {name} holds on a GPU is not measured")

    def _resolve_own_form(self, resolution: Resolution) -> None:
        """A file or folder that needs no conversion."""
        model = resolution.context["model"] = resolution.context["folder"] = self.settings.model
        stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in _files_of(model)]
        downloading.record_model(self, f"folder-{fingerprint(stamps)}")
        self.findings.config["quant"] = "the model's"
        if not self.job.dry_run:
            self.context = {**self.context, **resolution.context}
            if self._engine.suffixes:
                self._load((1, _ROOM_TO_TOKENIZE))
            resolving.tokenize_prompts(self, resolution, None, self._tokenizer())

    def _resolve_checkpoint(self, resolution: Resolution) -> None:
        settings, checkpoint = self.settings, downloading.find_model(self, weights=False)
        folder = ModelFolder(checkpoint.folder, settings.trust_remote_code, adapter=checkpoint.adapter)
        resolving.tokenize_prompts(self, resolution, folder, folder.tokenizer())
        downloading.record_model(self, checkpoint.revision)
        if checkpoint.adapter:
            raise Unsupported(f"{settings.engine} is given no adapter; merge it into its base model")
        if folder.stored_quantization or folder.config.is_encoder_decoder or folder.sees_images:
            raise Unsupported(f"{settings.engine} is given only causal models of text that are not yet quantized")
        resolving.refuse_too_long(resolution, folder)
        if not downloading.needs_weights(self, resolution):
            return
        checkpoint = downloading.with_weights(self)
        resolution.context |= {"folder": checkpoint.folder, "model": checkpoint.folder}
        if type(self._engine).convert is Engine.convert:
            return
        title = f"{os.path.basename(settings.model)}-{settings.engine}-{settings.quant}"
        made_of = [settings.model, checkpoint.revision, settings.quant, self.context["engine"], self._engine.version()]

        def convert(into: Path) -> None:
            with self.untimed(f"converting {os.path.basename(settings.model)} for {settings.engine}, {settings.quant}"):
                self._engine.convert(checkpoint.folder, into)

        found = converted(self.context["conversions"], title, made_of, convert)
        resolution.context["model"] = self.findings.config["converted_model"] = str(found)

    def _tokenizer(self) -> Any:
        if self._engine.suffixes:
            return self._engine.tokenizer()
        trust = self.settings.trust_remote_code
        return transformers.AutoTokenizer.from_pretrained(self.context["folder"], trust_remote_code=trust)

    def _load(self, room: tuple[int, int]) -> None:
        """Again for each size, since an engine keeps the buffers of the largest that it has met."""
        if room == self._room:
            return
        if self._room:
            self._room = None
            self._engine.close()
            self.device.release()
        self._engine.load(self.context["model"], *room)
        self._room = room

    def _batches_of(self, case: Any) -> list[Sequence[Tokens]]:
        if isinstance(case, dict):
            return prompts.in_batches(self.context["prompt_tokens"], case["batch_size"])
        return [prompts.filler_rows(self.context["prompt"], *case)]

    def _room_for(self, case: Any) -> tuple[int, int]:
        batches = self._batches_of(case)
        return len(batches[0]), max(len(row) for batch in batches for row in batch) + self.settings.max_new_tokens

    def setup(self) -> None:
        collect_warnings()
        self._engine.version()
        self.device.start_counting(self.settings.memory_limit)
        read = ColdRead(_files_of(self.context["model"])) if self.job.loads_cold else None
        start = self.device.now()
        self._load(self._room_for(self.context["first_case"]))
        if read:
            self.findings.metrics["load_s"] = (self.device.now() - start) / 1000
            self.findings.config["load_cache"] = "unknown" if any(process_tree.descendants()) else read.outcome()

    def prepare(self, case: Any) -> None:
        super().prepare(case)
        self._load(self._room_for(case))
        if not self.settings.warmup:  # a model's first pass is slow, and must be no sample
            self._generate(self._batches[0], new_tokens=1)

    def _generate(self, batch: Sequence[Tokens], new_tokens: int | None = None) -> Streams:
        asked, steps = new_tokens or self.settings.max_new_tokens, [list[Step]() for _ in batch]
        start = self.device.now()
        rows = self._engine.generate(
            batch, asked, lambda place, count: steps[place].append(Step(self.device.now() - start, count))
        )
        for own, row in zip(steps, rows, strict=True):
            check_token_count("engine", asked, row, own)
        self._replies += rows
        return Streams(steps, list(map(len, batch)))

    def _keep_replies(self) -> None:
        self.findings.outputs[replies.NAME] = replies.of_tokens(self.context, self._replies, self._tokenizer())

    def finish_case(self) -> Figures:
        peak_mib = None
        if self.device.kind == "cpu":
            largest = max(self._batches, key=lambda batch: max(map(len, batch)))
            self.device.watch_processes(lambda: self._engine.generate(largest, 1, lambda place, count: None))
            peak_mib = self.device.peak_mib()
        return super().finish_case() | {PEAK_MEMORY.name: peak_mib}

    def _predictions(self, texts: Sequence[tuple[Tokens, int]]) -> Iterator[quality.Prediction]:
        """Each text has the place of its first token that is scored."""
        self._load((1, max(len(tokens) for tokens, _ in texts)))
        for tokens, start in texts:
            for logits, token in zip(self._engine.logits(tokens, start), tokens[start:], strict=True):
                yield torch.as_tensor(logits)[None], torch.tensor([token])

    def _score(self, texts: Sequence[tuple[Tokens, int]], positions: int, text_id: str) -> quality.Quality:
        return quality.score(self._predictions(texts), positions, text_id, self._engine.lists_likeliest)

    def _quality(self) -> quality.Quality:
        if (rows := self.context.get("prompt_tokens")) and not self.settings.quality_text:
            if not (found := [reply.tokens for reply in replies.first_for(self.outputs_to_score, fingerprint(rows))]):
                raise Unsupported("there are no replies to measure it on")
            texts = [(prompt + reply, len(prompt)) for prompt, reply in zip(rows, found, strict=True)]
            return self._score(texts, sum(map(len, found)), fingerprint([rows, found]))
        text = quality.text_windows(self._tokenizer(), self.context["quality_text"], self._engine.positions)
        return self._score([(text.bos + one, 1) for one in text.windows], text.tokens, text.id)

    def finish_round(self, first: bool) -> None:
        try:
            if first:
                self._quality().report(self.findings)
        except Unsupported as reason:
            self.findings.note(f"its quality is absent: {reason}")

    def loading_code(self) -> str | None:
        self._engine.version()
        return self._engine.loading_code(self.context["model"])
