"""With --predict, a worker finds a generation's memory from the model's config, and the largest sizes that fit.

No engine runs, so this session shares only the cases and their defaults with `GenerationSession`.
"""

import functools
from collections.abc import Callable

from benchtrack.engines.generation import longest_prompt
from benchtrack.engines.transformers.settings import default_settings
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import skeletons, weights
from benchtrack.models.adapters import WRAPPED_ADAPTER
from benchtrack.models.hub import Checkpoint
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.loading import ModelFolder
from benchtrack.models.prepare import prepare_model
from benchtrack.protocol import Figures, Resolution
from benchtrack.workloads.hub_models import downloading
from benchtrack.workloads.inference import planning, predicted
from benchtrack.workloads.inference.cases import FillerCase
from benchtrack.workloads.inference.fake_generation import FakeGeneration, Footprint
from benchtrack.workloads.inference.options import InferenceSettings
from benchtrack.workloads.prediction import fake_tensors, verdict
from benchtrack.workloads.prediction.kernels import Workspaces
from benchtrack.workloads.prediction.scans import shorten_scans
from benchtrack.workloads.prediction.size_search import BATCH_SEARCH_LIMIT, largest_within
from benchtrack.workloads.session import Session

_LONGEST_CONTEXT = 2**24  # the search ends here for a model whose positions have no limit


class PredictionSession(Session):
    settings: InferenceSettings
    resolved: Checkpoint

    def _open_folder(self, checkpoint: Checkpoint) -> ModelFolder:
        return ModelFolder(checkpoint.folder, self.settings.trust_remote_code, adapter=checkpoint.adapter)

    def resolve(self) -> Resolution:
        settings = self.settings
        checkpoint = downloading.find_model(self, weights=False)
        folder = self._open_folder(checkpoint)
        resolution = planning.plan_cases(settings, "cuda" if settings.capacity else self.device.kind)
        resolution.settings |= default_settings(settings, self.device.kind)
        resolution.resolved = checkpoint
        resolution.preload = [*folder.modules(), "torch._dynamo"]
        planning.refuse_too_long(resolution, folder)
        downloading.check_checkpoint(self, resolution, folder, LoadConfig.from_settings(settings), skeletons.META)
        if folder.has_wrapper:
            reason = f"{WRAPPED_ADAPTER}, whose generation cannot be predicted, only measured"
            resolution.refused = dict.fromkeys(resolution.cases, ("unsupported", reason))
        downloading.record_model(self, checkpoint.revision)
        verdict.add_notes(self)
        return resolution

    def setup(self) -> None:
        self._budget = verdict.memory_budget(self)
        self._folder = self._open_folder(self.resolved)
        self._mode = fake_tensors.new_mode()
        config = LoadConfig.from_settings(self.settings)
        prepared = prepare_model(self._folder, config, Runtime(skeletons.META), self.findings)
        prepared.coverage.record(self.findings)
        skeletons.make_fake(prepared.model, self._mode)
        shorten_scans(prepared.model)
        self._weights_mib = weights.weights_mib(prepared.model)
        workspaces = Workspaces(verdict.is_for_gpu(self), is_training=False)
        generation = FakeGeneration(prepared.model, config.static_cache, workspaces)
        self._prefill_footprint = functools.cache(generation.prefill_footprint)
        self._last_token_footprint = functools.cache(generation.last_token_footprint)
        self._max_length_by_batch_size: dict[int, int] = {}
        self._max_batch_size_by_length: dict[int, int] = {}

    def _prefill(self, case: FillerCase) -> Footprint:
        return self._prefill_footprint(case.length, case.batch_size, self.settings.max_new_tokens)

    def _footprint(self, case: FillerCase) -> Footprint:
        prefill = self._prefill(case)
        if self.settings.max_new_tokens == 1:
            return prefill
        last_token = self._last_token_footprint(case.length, case.batch_size, self.settings.max_new_tokens)
        return Footprint(max(prefill.peak_mib, last_token.peak_mib), last_token.cache_mib)

    def _largest(self, case_of: Callable[[int], FillerCase], start: int, most: int, usable_mib: float) -> int:
        """Returns the largest size up to `most` whose case fits."""

        def prefill_peak_mib(size: int) -> float:
            return self._prefill(case_of(size)).peak_mib

        def peak_mib(size: int) -> float:
            return self._footprint(case_of(size)).peak_mib

        # The prefill's peak is a fourth of the work to find, and is usually that of the whole generation.
        bound = largest_within(prefill_peak_mib, usable_mib, start, most, self._weights_mib)
        return largest_within(peak_mib, usable_mib, bound, bound, self._weights_mib)

    def _limits(self, case: FillerCase, usable_mib: float) -> Figures:
        """Returns the longest context at the case's batch size, and the largest batch at its length."""
        model_limit = longest_prompt(self._folder, self.settings.max_new_tokens)
        if case.batch_size not in self._max_length_by_batch_size:
            self._max_length_by_batch_size[case.batch_size] = self._largest(
                lambda length: FillerCase(length, case.batch_size),
                case.length,
                model_limit or _LONGEST_CONTEXT,
                usable_mib,
            )
        if case.length not in self._max_batch_size_by_length:
            self._max_batch_size_by_length[case.length] = self._largest(
                lambda batch_size: FillerCase(case.length, batch_size), case.batch_size, BATCH_SEARCH_LIMIT, usable_mib
            )
        max_length = self._max_length_by_batch_size[case.batch_size]
        if max_length == model_limit:
            self.findings.note(f"a context of {model_limit:,} is the model's own limit, with the new tokens")
        return {
            predicted.MAX_CONTEXT_LENGTH.name: max_length,
            verdict.MAX_BATCH_SIZE.name: self._max_batch_size_by_length[case.length],
        }

    def prepare(self, case: FillerCase) -> None:
        with fake_tensors.fake_work(self, self._mode):
            footprint = self._footprint(case)
        self._figures: Figures = {
            "prompt_tokens": case.length,
            "new_tokens": self.settings.max_new_tokens,
            "batch_size": case.batch_size,
            verdict.PEAK.name: footprint.peak_mib,
            predicted.WEIGHTS.name: self._weights_mib,
            predicted.CACHE.name: footprint.cache_mib,
            predicted.ACTIVATIONS.name: footprint.peak_mib - self._weights_mib - footprint.cache_mib,
        }
        if budget := self._budget:
            self.findings.note(budget.describe())
            with fake_tensors.fake_work(self, self._mode):
                self._figures |= budget.judge(footprint.peak_mib) | self._limits(case, budget.usable_mib)

    def sample(self) -> Figures:
        return {}

    def finish_case(self) -> Figures:
        return self._figures
