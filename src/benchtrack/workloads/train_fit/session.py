"""One session of `train_fit` takes real training steps, and the other predicts a step's memory."""

import contextlib
import functools
import math
from collections.abc import Mapping
from dataclasses import asdict

from benchtrack.instruments.memory.errors import is_out_of_memory
from benchtrack.instruments.profiling import attention
from benchtrack.instruments.profiling.collectives import collectives_ms, freeing_in_this_thread
from benchtrack.instruments.profiling.trace import ProfiledWork
from benchtrack.instruments.roofline.counting import count_work, why_uncounted
from benchtrack.instruments.roofline.step_work import measure_work
from benchtrack.instruments.tensors import count_non_finite
from benchtrack.models import adapters, weights
from benchtrack.models.loaders import UNKNOWN_BATCH_SIZE, Counted, Feed, length_of
from benchtrack.protocol import Figures, Resolution
from benchtrack.results.result import Remedy
from benchtrack.results.roofline import Work
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.spec.metric import NON_FINITE
from benchtrack.workloads.options.sized_cases import SizedCase
from benchtrack.workloads.prediction import verdict
from benchtrack.workloads.session import Session
from benchtrack.workloads.train_fit import parallel, prediction
from benchtrack.workloads.train_fit.sources import Epoch, source_of
from benchtrack.workloads.train_fit.trainer import Trainer
from benchtrack.workloads.train_fit.variants import NOT_PARALLEL, TrainFitSettings

_STEPS_ON_ONE_BATCH = 4  # these steps show whether an adapter's loss falls
_PROFILED_STEPS = 2  # these steps measure the share of communication


class TrainFitSession(Session):
    """This is the base of the measuring and the predicting session. Each case has a process of its own."""

    settings: TrainFitSettings
    _case: SizedCase
    _trainer: Trainer

    def resolve(self) -> Resolution:
        resolution = source_of(self).resolve()
        if reason := parallel.why_impossible(self.settings, self.device, self.job.dry_run):
            resolution.refused = dict.fromkeys(resolution.cases, ("unsupported", reason))
        return resolution

    def setup(self) -> None:
        self._budget = verdict.memory_budget(self, self.settings.ranks)
        self._available_mib = self._budget.available_mib if self._budget else None
        self.device.start_counting(self._limit_mib())
        self.findings.metrics["available_mib"] = self._available_mib
        self._source = source_of(self)

    def _limit_mib(self) -> float | None:
        """Returns the size beyond which an allocation should fail."""
        return None

    def _build_trainer(self) -> Trainer:
        raise NotImplementedError

    def prepare(self, case: SizedCase) -> None:
        vars(self).pop("_trainer", None)  # an earlier case must be freed before this one is built
        self._source.forget_model()
        self.device.release()
        self._case = case
        self._trainer = self._build_trainer()
        model = self._trainer.model
        self.findings.metrics |= {
            "parameters": weights.count_parameters(model),
            "trainable_parameters": sum(weight.numel() for weight in model.parameters() if weight.requires_grad),
            "adapted_layers": adapters.adapted_layers(model) or None,
        }
        optimizer_class = type(self._trainer.optimizer).__name__.lower()
        self.findings.config["optimizer"] = self.settings.optimizer or optimizer_class

    def _batch_figures(self, epoch: Epoch) -> Figures:
        samples = self._trainer.samples_per_batch
        points = self._case.voxel_max
        if samples is None:
            self.findings.note(UNKNOWN_BATCH_SIZE)
        return {
            "available_mib": self._available_mib,
            "samples_per_batch": samples,
            "batches_per_epoch": epoch.batches,
            "samples_per_epoch": epoch.samples,
            "tokens_per_batch": None if points else self._trainer.tokens_per_batch,
            "points_per_batch": samples * points if samples and points else None,
        }

    def finish_round(self, first: bool) -> None:
        has_a_case = hasattr(self, "_trainer")
        if has_a_case and self._trainer.gradient_note:
            self.findings.note(self._trainer.gradient_note)
        self._source.record_code()

    def remedies(self, case: SizedCase, metrics: Mapping[str, float]) -> list[Remedy]:
        return prediction.find_remedies(self, case, metrics)


class PredictionSession(TrainFitSession):
    def resolve(self) -> Resolution:
        verdict.add_notes(self)
        return super().resolve()

    def _build_trainer(self) -> Trainer:
        predicted = prediction.predict_step(self._source, self._case)
        self._memory = predicted.memory
        return predicted.trainer

    def sample(self) -> Figures:
        return {}

    def finish_case(self) -> Figures:
        figures = self._batch_figures(Epoch()) | self._memory.as_predicted_metrics()
        if self._budget:
            figures |= self._budget.judge(self._memory.peak_mib)
            self.findings.note(self._budget.describe())
        return figures


class MeasurementSession(TrainFitSession):
    _epoch: Epoch
    _largest_batch: Counted | None  # None where the loader's batches have one size

    def setup(self) -> None:
        self._rank = parallel.Rank(self.settings)
        if self.job.rank:
            self._rank.join(self.job.rank, self.device)
            self.findings.config["backend"] = parallel.backend_of(self.device)
        super().setup()

    def _limit_mib(self) -> float | None:
        # Without a limit a CPU would swap, or the kernel would kill some process, in place of a clean failure.
        if self.device.kind == "cpu" and self.device.can_limit_memory:
            return self._available_mib
        return self.settings.memory_limit

    def _build_trainer(self) -> Trainer:
        batch_size = self._case.batch_size
        training = self._source.build(self._case, self.device)
        dataset_size = length_of(getattr(training.loader, "dataset", None))
        if dataset_size and batch_size and dataset_size < batch_size:
            raise Unsupported(f"the data set has only {dataset_size:,} samples, so there is no batch of that size")
        feed = Feed(training.loader, training.model, batch_size)
        epoch = self._epoch_of(feed)  # the two steps below change the feed
        survey = self._source.survey(feed)
        self._rank.split_batches(feed, self.findings.note)
        self._epoch = epoch if survey.is_typical else Epoch()
        self._largest_batch = survey.largest
        trainer = Trainer(training, feed, self.device, self.settings, self._rank)
        if not self.settings.warmup:
            trainer.step()  # the optimizer's state is part of the peak, and the first step lacks it
        return trainer

    def _epoch_of(self, feed: Feed) -> Epoch:
        """Returns the batches of one rank, and the samples of all."""
        if self.settings.dataset_size:
            return Epoch(samples=self.settings.dataset_size)
        epoch = self._source.epoch(feed)
        world_size = self._rank.world_size
        if parallel.has_distributed_sampler(feed):  # then the loader has told only this rank's share
            return Epoch(epoch.batches, None if epoch.samples is None else epoch.samples * world_size)
        return Epoch(None if epoch.batches is None else math.ceil(epoch.batches / world_size), epoch.samples)

    def start_sampling(self) -> None:
        self._trainer.drain_loader()
        super().start_sampling()

    def sample(self) -> Figures:
        self._rank.barrier()  # no rank's clock may run while another has not begun
        step = self._trainer.step()
        samples, loss_sum = self._rank.all_sum(step.samples_per_step, float(self._trainer.last_loss))
        steps_per_s = 1000 / step.step_ms
        return asdict(step) | {
            "steps_per_s": steps_per_s,
            "samples_per_step": samples,
            "samples_per_s": samples * steps_per_s,
            "loss": loss_sum / self._rank.world_size,
        }

    def finish_case(self) -> Figures:
        trainer = self._trainer
        if self._largest_batch:
            trainer.step(self._largest_batch)
        self._source.check_after_steps()
        figures = self._batch_figures(self._epoch)
        (ranks_with_processes,) = self._rank.all_sum(self.device.has_processes())
        if ranks_with_processes:  # every rank has to take the same steps
            self.device.watch_processes(trainer.step, always=True)
        peak_mib = self.device.peak_mib()
        reserved_mib = self.device.reserved_mib(peak=True)
        figures |= {"peak_memory_mib": peak_mib, "peak_reserved_mib": reserved_mib}
        figures[NON_FINITE.name] = count_non_finite([trainer.last_loss])
        if peak_mib is not None and self._available_mib:
            gpu_memory_mib = self.device.capacity_mib()
            figures |= verdict.judge_measured_peak(peak_mib, self._available_mib, reserved_mib, gpu_memory_mib)
        # The peak has been read, so the steps from here on are free to use more.
        if self._rank.has_process_group and self._rank.world_size > 1:
            figures["communication_share"] = self._communication_share()
        if self.job.first_round:
            figures |= self._tensor_figures()
            if adapters.adapted_layers(trainer.model):
                figures |= self._losses_on_one_batch()
        return figures

    def count_case_work(self) -> dict[str, Work]:
        return {"": self._measure_work()}

    def _measure_work(self) -> Work:
        """Returns the work of one rank's step. The batch is loaded first, since `step_ms` has no loading either."""
        trainer = self._trainer
        if trainer.needs_closure:
            return Work("step_ms", "", uncounted="the optimizer decides in each step how many passes it takes")
        batch = None
        reason = "another rank has no batch that stands for all"
        try:
            batch = trainer.typical_batch()
        except Exception as error:  # the user's loader may be spent
            reason = why_uncounted(error)
        (ranks_without_batch,) = self._rank.all_sum(batch is None)
        if ranks_without_batch:
            return Work("step_ms", "", uncounted=reason)
        step = functools.partial(trainer.step, batch)
        if self._rank.world_size > 1:  # the wait for the other ranks would pass for overhead
            return count_work(step, trainer.model, time_metric="step_ms")
        return measure_work(step, trainer.model, self.device, "step_ms")

    def _communication_share(self) -> float | None:
        """Returns the least among the ranks, since the others' collectives include waiting for the slowest rank."""
        steps_ms: list[float] = []

        def take_steps() -> None:
            steps_ms.extend(self._trainer.step().step_ms for _ in range(_PROFILED_STEPS))

        self._rank.barrier()
        communication_ms = collectives_ms(take_steps, self.device.kind)
        share = self._rank.all_min(math.inf if communication_ms is None else communication_ms / sum(steps_ms))
        return min(share, 1.0) if math.isfinite(share) else None

    def _losses_on_one_batch(self) -> Figures:
        """Repeats one batch, since the losses of different batches differ by more than a few steps gain."""
        batch = self._trainer.next_batch()
        losses = []
        for _ in range(_STEPS_ON_ONE_BATCH):
            self.device.seed(self.settings.seed)  # each pass then has the same dropout
            self._trainer.step(batch)
            (loss_sum,) = self._rank.all_sum(float(self._trainer.last_loss))
            losses.append(loss_sum / self._rank.world_size)
        if not losses[-1] < losses[0]:
            self.findings.note(f"{self._case.name}: the loss did not fall in {_STEPS_ON_ONE_BATCH} steps on one batch")
        return {"loss_before": losses[0], "loss_after": losses[-1]}

    def _tensor_figures(self) -> Figures:
        """Finds the parts of the peak in untimed steps, whose bookkeeping must not turn a fit into a failure."""
        trainer = self._trainer
        try:
            with attention.recording(self.findings, self.device.kind):
                memory = trainer.memory_breakdown(self._largest_batch)
            with freeing_in_this_thread() if self._rank.has_process_group else contextlib.nullcontext():
                added_mib = self.device.added_peak_mib(lambda: trainer.step(self._largest_batch))
        except Exception as error:
            if self._rank.world_size > 1:  # the other ranks are in the middle of that step
                raise
            cause = "memory ran out" if is_out_of_memory(error) else one_line(error, 200)
            self.findings.note(f"{self._case.name}: the peak's parts could not be measured: {cause}")
            return {}
        tensor_peak_mib = None if added_mib is None else trainer.resident_mib(memory) + added_mib
        return memory.as_measured_metrics() | {"tensor_peak_mib": tensor_peak_mib}

    def repeat_work(self) -> float | None:
        if self.settings.parallel != NOT_PARALLEL:
            return None  # each rank would stop by its own clock
        samples = self._trainer.step().samples_per_step
        return samples if math.isfinite(samples) else None

    def profiled(self) -> ProfiledWork:
        return ProfiledWork(self._trainer.step, "step_ms", self._trainer.model)
