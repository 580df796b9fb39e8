"""Takes real training steps, or predicts one."""

import contextlib
import math
from collections.abc import Mapping
from typing import Any

from benchtrack.instruments.memory.errors import is_out_of_memory
from benchtrack.instruments.profiling import attention
from benchtrack.instruments.profiling.collectives import collectives_ms, freeing_in_this_thread
from benchtrack.instruments.profiling.profiled import Profiled
from benchtrack.instruments.tensors import count_non_finite
from benchtrack.models import adapters, weights
from benchtrack.models.loader_survey import Survey
from benchtrack.models.loaders import UNKNOWN_BATCH_SIZE, Feed, length_of
from benchtrack.protocol import Figures, Resolution
from benchtrack.results.result import Remedy
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.spec.metric import NON_FINITE
from benchtrack.workloads.options.sized_cases import case_name
from benchtrack.workloads.predicting import verdict
from benchtrack.workloads.session import Session
from benchtrack.workloads.train_fit import fitting, parallel, prediction
from benchtrack.workloads.train_fit.remedy_predictions import find_remedies
from benchtrack.workloads.train_fit.sources import source_of
from benchtrack.workloads.train_fit.stepping import Stepper
from benchtrack.workloads.train_fit.variants import NOT_PARALLEL, TrainFitSettings

_REPEATED_STEPS = 4  # on one batch, to see its loss fall
_PROFILED_STEPS = 2


class TrainFitSession(Session):
    settings: TrainFitSettings
    _stepper: Stepper
    _epoch: tuple[int | None, int | None]

    def resolve(self) -> Resolution:
        if self.settings.predict:
            self.findings.note(verdict.ONLY_TENSORS)
        resolution = source_of(self).resolve()
        if reason := parallel.why_impossible(TrainFitSettings(self.settings), self.device, self.job.dry_run):
            resolution.refused = dict.fromkeys(resolution.cases, ("unsupported", reason))
        return resolution

    def setup(self) -> None:
        settings = self.settings
        self._rank = parallel.Rank(settings)
        if self.job.rank:
            self._rank.join(self.job.rank, self.device)
            self.findings.config["backend"] = parallel.backend_of(self.device)
        self._room = verdict.room_of(self, settings.ranks)
        self._available = self._room.available if self._room else None
        # Without a limit a CPU would swap, or the kernel would kill some process, in place of a clean failure.
        limited = self.device.kind == "cpu" and self.device.can_limit_memory and not settings.predict
        self.device.start_counting(self._available if limited else None if settings.predict else settings.memory_limit)
        self.findings.metrics["available_mib"] = self._available
        self._source = source_of(self)

    def _epoch_of(self, feed: Feed) -> tuple[int | None, int | None]:
        """Its batches on one rank, and its samples on all. Ask before the feed is dealt out."""
        if self.settings.dataset_size:
            return None, self.settings.dataset_size
        batches, samples = self._source.epoch(feed)
        if parallel.is_dealt_out(feed):
            return batches, samples and samples * self._rank.count
        return batches and math.ceil(batches / self._rank.count), samples

    def _real_stepper(self, case: Any) -> Stepper:
        training = self._source.training(case, self.device)
        size = length_of(getattr(training.loader, "dataset", None)) or 0
        if 0 < size < (case["batch_size"] or 0):
            raise Unsupported(f"the data set has only {size:,} samples, so there is no batch of that size")
        feed = Feed(training.loader, training.model, case["batch_size"])
        epoch = self._epoch_of(feed)
        self._survey = self._source.survey(feed)
        if self._survey.is_typical:
            self._epoch = epoch
        self._rank.deal_out(feed, self.findings.note)
        stepper = Stepper(training, feed, self.device, self.settings, self._rank)
        if not self.settings.warmup:
            stepper.step()  # the optimizer's state is part of the peak, and the first step lacks it
        return stepper

    def prepare(self, case: Any) -> None:
        vars(self).pop("_stepper", None)
        self.device.release()
        self._sizes, self._survey = case, Survey()
        self._epoch = None, None
        if self.settings.predict:
            self._predicted, self._stepper = prediction.predict(self._source, case)
        else:
            self._stepper = self._real_stepper(case)
        model, metrics = self._stepper.model, self.findings.metrics
        metrics["parameters"] = weights.count_parameters(model)
        metrics["trainable_parameters"] = sum(weight.numel() for weight in model.parameters() if weight.requires_grad)
        metrics["adapted_layers"] = self._adapted_layers = adapters.adapted_layers(model) or None
        self.findings.config["optimizer"] = type(self._stepper.optimizer).__name__.lower()

    def start_sampling(self) -> None:
        self._stepper.drain_loader()
        super().start_sampling()

    def sample(self) -> Figures:
        if self.settings.predict:
            return {}
        self._rank.line_up()
        times = self._stepper.step()
        samples, losses = self._rank.summed(times["samples_per_step"], float(self._stepper.last_loss))
        rate = 1000 / times["step_ms"]
        of_all = {"samples_per_step": samples, "samples_per_s": samples * rate, "loss": losses / self._rank.count}
        return {**times, "steps_per_s": rate, **of_all}

    def _batch_figures(self) -> Figures:
        samples, points = self._stepper.batch_sizes["samples"], self._sizes.get("voxel_max")
        return {
            "available_mib": self._available,
            "samples_per_batch": samples,
            "batches_per_epoch": self._epoch[0],
            "samples_per_epoch": self._epoch[1],
            "tokens_per_batch": None if points else self._stepper.batch_sizes["tokens"],
            "points_per_batch": samples * points if samples and points else None,
        }

    def _predicted_figures(self) -> Figures:
        figures: Figures = {f"predicted_{name}": size for name, size in self._predicted.items()}
        if self._room:
            figures |= self._room.judge(self._predicted["peak_mib"])
            self.findings.note(self._room.describe())
        return figures

    def finish_case(self) -> Figures:
        if self._survey.largest:
            self._stepper.step(self._survey.largest)
        figures = self._batch_figures()
        if figures["samples_per_batch"] is None:
            self.findings.note(UNKNOWN_BATCH_SIZE)
        if self.settings.predict:
            return figures | self._predicted_figures()
        if self._rank.summed(self.device.has_processes())[0]:  # every rank has to take the same steps
            self.device.watch_processes(self._stepper.step, always=True)
        peak, reserved = self.device.peak_mib(), self.device.reserved_mib(peak=True)
        figures |= {"peak_memory_mib": peak, "peak_reserved_mib": reserved}
        figures[NON_FINITE.name] = count_non_finite([self._stepper.last_loss])
        if peak is not None and self._available:
            figures |= fitting.judge(peak, self._available, reserved, self.device.capacity_mib())
        if self._rank.is_real and self._rank.count > 1:
            figures["communication_share"] = self._communication_share()
        if self.job.first_round:
            figures |= self._tensor_figures() | (self._falling_loss() if self._adapted_layers else {})
        return figures

    def _communication_share(self) -> float | None:
        """The least among the ranks, since the others' collectives include waiting for the slowest rank."""
        steps_ms: list[float] = []

        def take_steps() -> None:
            steps_ms.extend(self._stepper.step()["step_ms"] for _ in range(_PROFILED_STEPS))

        self._rank.line_up()
        under_way_ms = collectives_ms(take_steps, self.device.kind)
        share = self._rank.least(math.inf if under_way_ms is None else under_way_ms / sum(steps_ms))
        return min(share, 1.0) if math.isfinite(share) else None

    def _falling_loss(self) -> Figures:
        """On one batch, since the losses of different batches differ by more than a few steps gain."""
        batch, losses = self._stepper.next_batch(), []
        for _ in range(_REPEATED_STEPS):
            self.device.seed(self.settings.seed)  # the same dropout each time
            self._stepper.step(batch)
            losses.append(self._rank.summed(float(self._stepper.last_loss))[0] / self._rank.count)
        if not losses[-1] < losses[0]:
            self.findings.note(
                f"{case_name(self._sizes)}: the loss did not fall in {_REPEATED_STEPS} steps on one batch"
            )
        return {"loss_before": losses[0], "loss_after": losses[-1]}

    def _tensor_figures(self) -> Figures:
        """From untimed steps after the peak was read. Their bookkeeping must not turn a fit into a failure."""
        try:
            with attention.recording(self.findings, self.device.kind):
                parts = self._stepper.tallied_step(self._survey.largest)
            with freeing_in_this_thread() if self._rank.is_real else contextlib.nullcontext():
                added = self.device.added_peak_mib(lambda: self._stepper.step(self._survey.largest))
        except Exception as error:
            if self._rank.count > 1:  # the other ranks are in the middle of that step
                raise
            cause = "memory ran out" if is_out_of_memory(error) else one_line(error, 200)
            self.findings.note(f"{case_name(self._sizes)}: the peak's parts could not be measured: {cause}")
            return {}
        del parts["peak_mib"]
        return {**parts, "tensor_peak_mib": None if added is None else self._stepper.held_mib(parts) + added}

    def repeat_work(self) -> float | None:
        """Not on ranks, which would each stop by their own clock."""
        if self.settings.predict or self.settings.parallel != NOT_PARALLEL:
            return None
        samples = self._stepper.step()["samples_per_step"]
        return samples if math.isfinite(samples) else None

    def finish_round(self, first: bool) -> None:
        if (stepper := vars(self).get("_stepper")) and stepper.gradient_note:
            self.findings.note(stepper.gradient_note)
        self._source.finish()

    def profiled(self) -> Profiled:
        return Profiled(self._stepper.step, "step_ms", self._stepper.model)

    def remedies(self, case: Any, metrics: Mapping[str, float]) -> list[Remedy]:
        return find_remedies(self, case, metrics)
