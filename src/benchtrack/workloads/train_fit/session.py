"""Takes real training steps, or predicts one."""

import math
from typing import Any

from benchtrack.instruments import attention
from benchtrack.instruments.memory_errors import is_out_of_memory
from benchtrack.instruments.profiling.profiled import Profiled
from benchtrack.instruments.tensors import count_non_finite
from benchtrack.models import weights
from benchtrack.models.loader_survey import Survey
from benchtrack.models.loaders import UNKNOWN_BATCH_SIZE, Feed, length_of
from benchtrack.protocol import Figures, Resolution
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.spec.metric import NON_FINITE
from benchtrack.workloads.session import Session
from benchtrack.workloads.sized_cases import case_name
from benchtrack.workloads.train_fit import fitting, prediction
from benchtrack.workloads.train_fit.sources import source_of
from benchtrack.workloads.train_fit.stepping import Stepper
from benchtrack.workloads.train_fit.variants import TrainFitSettings


class TrainFitSession(Session):
    settings: TrainFitSettings
    _stepper: Stepper

    def resolve(self) -> Resolution:
        if self.settings.predict:
            self.findings.note(prediction.LEFT_OUT)
        return source_of(self).resolve()

    def setup(self) -> None:
        settings = self.settings
        limits = [settings.capacity] if settings.capacity else [self.device.free_mib(), settings.memory_limit]
        self._available = min(filter(None, limits), default=None)
        # Without a limit a CPU would swap, or the kernel would kill some process, in place of a clean failure.
        limited = self.device.kind == "cpu" and self.device.can_limit_memory and not settings.predict
        self.device.start_counting(self._available if limited else None if settings.predict else settings.memory_limit)
        self.findings.metrics["available_mib"] = self._available
        self._source = source_of(self)

    def prepare(self, case: Any) -> None:
        vars(self).pop("_stepper", None)
        self.device.release()
        self._sizes, self._survey = case, Survey()
        self._epoch: tuple[int | None, int | None] = None, None
        if self.settings.predict:
            self._predicted, self._stepper = prediction.predict(self._source, case)
        else:
            training = self._source.build(case, self.device)
            size = length_of(getattr(training.loader, "dataset", None)) or 0
            if 0 < size < (case["batch_size"] or 0):
                raise Unsupported(f"the data set has only {size:,} samples, so there is no batch of that size")
            feed = Feed(training.loader, training.model, case["batch_size"])
            epoch = (None, self.settings.dataset_size) if self.settings.dataset_size else self._source.epoch(feed)
            self._survey = self._source.survey(feed)
            if self._survey.is_typical:
                self._epoch = epoch
            self._stepper = Stepper(training, feed, self.device, self.settings)
            if not self.settings.warmup:
                self._stepper.step()  # the optimizer's state is part of the peak, and the first step lacks it
        self.findings.metrics["parameters"] = weights.count_parameters(self._stepper.model)
        self.findings.config["optimizer"] = type(self._stepper.optimizer).__name__.lower()

    def start_sampling(self) -> None:
        self._stepper.drain_loader()
        super().start_sampling()

    def sample(self) -> Figures:
        if self.settings.predict:
            return {}
        times = self._stepper.step()
        return {**times, "steps_per_s": 1000 / times["step_ms"]}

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

    def finish_case(self) -> Figures:
        if self._survey.largest:
            self._stepper.step(self._survey.largest)
        figures = self._batch_figures()
        if figures["samples_per_batch"] is None:
            self.findings.note(UNKNOWN_BATCH_SIZE)
        if self.settings.predict:
            figures |= {f"predicted_{name}": size for name, size in self._predicted.items()}
            if self._available:
                verdict = fitting.judge(self._predicted["peak_mib"], self._available, None, None)
                figures["predicted_fits"] = verdict["fits"]
                room = fitting.FITTING_SHARE * self._available - self._predicted["peak_mib"]
                if self.settings.capacity and 0 < room < prediction.CONTEXT_MIB:
                    self.findings.note(f"{case_name(self._sizes)}: its tensors fit, but a CUDA context may not")
            return figures
        self.device.watch_processes(self._stepper.step)
        peak, reserved = self.device.peak_mib(), self.device.reserved_mib(peak=True)
        figures |= {"peak_memory_mib": peak, "peak_reserved_mib": reserved}
        figures[NON_FINITE.name] = count_non_finite([self._stepper.last_loss])
        if peak is not None and self._available:
            figures |= fitting.judge(peak, self._available, reserved, self.device.capacity_mib())
        return figures | (self._tensor_figures() if self.context["first_round"] else {})

    def _tensor_figures(self) -> Figures:
        """From untimed steps after the peak was read. Their bookkeeping must not turn a fit into a failure."""
        try:
            with attention.recording(self.findings, self.device.kind):
                parts = self._stepper.tallied_step(self._survey.largest)
            added = self.device.added_peak_mib(lambda: self._stepper.step(self._survey.largest))
        except Exception as error:
            cause = "memory ran out" if is_out_of_memory(error) else one_line(error, 200)
            self.findings.note(f"{case_name(self._sizes)}: the peak's parts could not be measured: {cause}")
            return {}
        del parts["peak_mib"]
        held = parts["weights_mib"] + parts["optimizer_state_mib"]
        return {**parts, "tensor_peak_mib": None if added is None else held + added}

    def repeat_work(self) -> float | None:
        samples = math.nan if self.settings.predict else self._stepper.step()["samples_per_step"]
        return samples if math.isfinite(samples) else None

    def finish_round(self, first: bool) -> None:
        if (stepper := vars(self).get("_stepper")) and stepper.gradient_note:
            self.findings.note(stepper.gradient_note)
        self._source.finish()

    def profiled(self) -> Profiled:
        return Profiled(self._stepper.step, "step_ms", self._stepper.model)
