"""Predicts the memory of a generation from the model's config, and the largest generations that fit."""

import functools
from collections.abc import Callable
from typing import Any

import torch

from benchtrack.models import kernels, quantize, recipes, skeletons, weights
from benchtrack.models.loading import ModelFolder, collect_warnings
from benchtrack.protocol import Figures, Resolution
from benchtrack.spec.errors import Unsupported
from benchtrack.workloads.hub_models import downloading
from benchtrack.workloads.inference import InferenceSettings, predicted, resolving
from benchtrack.workloads.inference.fake_generation import FakeGeneration, Footprint
from benchtrack.workloads.predicting import faking, verdict
from benchtrack.workloads.predicting.largest import largest_within
from benchtrack.workloads.predicting.scans import shorten_scans
from benchtrack.workloads.predicting.workspaces import Workspaces
from benchtrack.workloads.session import Session

_LONGEST_CONTEXT, _LARGEST_BATCH = 2**24, 2**20
_SAME_EVERYWHERE = ("int8wo", "int8dq", "float8wo")  # torchao's other recipes have layouts that only a card can make


class PredictionSession(Session):
    settings: InferenceSettings

    def _open_folder(self, folder: str, adapter: str | None) -> ModelFolder:
        return ModelFolder(folder, self.settings.trust_remote_code, adapter=adapter)

    def _why_unpredictable(self, folder: ModelFolder) -> str | None:
        recipe, stored = self.settings.quant, folder.stored_quantization
        if stored and folder.stored_bitsandbytes() is None:
            return (
                f"the layers of a {stored} checkpoint cannot be predicted; try its base model with --quant 4bit or 8bit"
            )
        if not stored and recipe not in (recipes.NONE, *recipes.BITSANDBYTES, *_SAME_EVERYWHERE):
            return f"{recipe} cannot be predicted, only measured; 4bit, 8bit, {', '.join(_SAME_EVERYWHERE)} can"
        return None

    def resolve(self) -> Resolution:
        checkpoint = downloading.find_model(self, weights=False)
        folder, resolution = self._open_folder(checkpoint.folder, checkpoint.adapter), resolving.plan_cases(self)
        resolution.settings |= resolving.compile_defaults(self.settings, self.device.kind)
        resolution.context |= {"folder": checkpoint.folder, "adapter": checkpoint.adapter}
        resolution.preload = [*folder.modules(), "torch._dynamo"]
        resolving.refuse_too_long(resolution, folder)
        if reason := self._why_unpredictable(folder):
            resolution.refused = dict.fromkeys(resolution.cases, ("unsupported", reason))
        downloading.note_how_it_is_stored(self, folder.stored_quantization, checkpoint)
        downloading.record_model(self, checkpoint.revision)
        self.findings.note(verdict.ONLY_TENSORS)
        return resolution

    def _fake_model(self) -> Any:
        settings, folder, dtype = self.settings, self._folder, getattr(torch, self.settings.dtype)
        recipe, bitsandbytes = (recipes.NONE if folder.stored_quantization else settings.quant), None
        if folder.stored_quantization:
            bitsandbytes = folder.stored_bitsandbytes()
        elif recipe in recipes.BITSANDBYTES:
            bitsandbytes = quantize.transformers_config(recipe, "cpu", dtype)
        if settings.attn_implementation not in ("auto", "sdpa", "eager"):
            raise Unsupported(f"{settings.attn_implementation} cannot be predicted; sdpa has the same flash kernel")
        model = folder.build(skeletons.META, settings.dtype, settings.attn_implementation, bitsandbytes).eval()
        skeletons.make_fake(model, self._mode)
        if recipe in _SAME_EVERYWHERE:
            with faking.fake_work(self, self._mode):
                quantize.apply_recipe(model.base_model, recipe, recipes.NONE, "cpu", dtype)
        self.report_coverage(recipe, *weights.layer_coverage(model))
        return model

    def setup(self) -> None:
        collect_warnings()
        self._room = verdict.room_of(self)
        self._folder = self._open_folder(self.context["folder"], self.context["adapter"])
        self._mode = faking.new_mode()
        model = self._fake_model()
        shorten_scans(model)
        self.findings.config["attn_implementation"] = kernels.attention_used(model)
        self._weights_mib = weights.weights_mib(model)
        workspaces = Workspaces(verdict.is_for_a_card(self), is_training=False)
        generation = FakeGeneration(model, self.settings.cache == "static", workspaces)
        self._of_prompt = functools.cache(generation.of_prompt)
        self._of_last_token = functools.cache(generation.of_last_token)
        self._largest: dict[tuple[str, int], int] = {}

    def _footprint(self, length: int, batch: int) -> Footprint:
        sizes = length, batch, self.settings.max_new_tokens
        prompt = self._of_prompt(*sizes)
        last = self._of_last_token(*sizes) if self.settings.max_new_tokens > 1 else prompt
        return Footprint(max(prompt.peak, last.peak), last.cache)

    def _search(self, sizes_of: Callable[[int], tuple[int, int]], start: int, most: int, room_mib: float) -> int:
        """By the prompt's peak first, which is a fourth of the work and is usually the whole's."""
        new_tokens = self.settings.max_new_tokens
        peaks = (
            lambda size: self._of_prompt(*sizes_of(size), new_tokens).peak,
            lambda size: self._footprint(*sizes_of(size)).peak,
        )
        for peak_of in peaks:
            start = most = largest_within(peak_of, room_mib, start, most, self._weights_mib)
        return most

    def _limits(self, length: int, batch: int, room_mib: float) -> Figures:
        """The longest context at this batch size, and the largest batch at this length."""
        longest = resolving.longest_prompt(self._folder, self.settings.max_new_tokens)
        if ("context", batch) not in self._largest:
            most = longest or _LONGEST_CONTEXT
            self._largest["context", batch] = self._search(lambda size: (size, batch), length, most, room_mib)
        if ("batch", length) not in self._largest:
            self._largest["batch", length] = self._search(lambda size: (length, size), batch, _LARGEST_BATCH, room_mib)
        if self._largest["context", batch] == longest:
            self.findings.note(f"a context of {longest:,} is the model's own limit, with the new tokens")
        return {
            predicted.LONGEST_CONTEXT.name: self._largest["context", batch],
            predicted.LARGEST_BATCH.name: self._largest["batch", length],
        }

    def prepare(self, case: Any) -> None:
        length, batch = case
        with faking.fake_work(self, self._mode):
            found = self._footprint(length, batch)
        self._figures: Figures = {
            "prompt_tokens": length,
            "new_tokens": self.settings.max_new_tokens,
            "batch_size": batch,
            verdict.PEAK.name: found.peak,
            predicted.WEIGHTS.name: self._weights_mib,
            predicted.CACHE.name: found.cache,
            predicted.ACTIVATIONS.name: found.peak - self._weights_mib - found.cache,
        }
        if self._room:
            self.findings.note(self._room.describe())
            with faking.fake_work(self, self._mode):
                self._figures |= self._room.judge(found.peak) | self._limits(length, batch, self._room.usable)

    def sample(self) -> Figures:
        return {}

    def finish_case(self) -> Figures:
        return self._figures
