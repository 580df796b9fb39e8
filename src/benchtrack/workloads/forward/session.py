"""Times a model's forward pass on batches that are ready on the device."""

import statistics
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from benchtrack.engines.forward_pass import TIME_METRIC
from benchtrack.instruments.profiling.trace import ProfiledWork
from benchtrack.instruments.roofline.counting import why_uncounted
from benchtrack.instruments.runtimes.looping import TimingLoop
from benchtrack.models.transformers_source import collect_warnings
from benchtrack.portable.manifest import Manifest
from benchtrack.protocol import Figures, Resolution
from benchtrack.results.roofline import Work
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.spec.exported import ExpectedAnswers, Exported
from benchtrack.spec.metric import NON_FINITE
from benchtrack.workloads.forward import ForwardSettings, exporting, feeds, opening, resolving, scoring
from benchtrack.workloads.forward.batch_dependence import batch_dependence_note
from benchtrack.workloads.forward.cases import ForwardCase, ForwardInputs, Indices, ResolvedForward, split_into_batches
from benchtrack.workloads.forward.outputs import OutputRecorder
from benchtrack.workloads.forward.predictions import make_predictor
from benchtrack.workloads.inputs.records import evenly_spread
from benchtrack.workloads.session import Session

_MAX_TIMED_BATCHES = 8


class ForwardSession(Session):
    """Makes the batches and times them. The engine's `ForwardPass` loads the model, and runs one batch."""

    settings: ForwardSettings
    inputs: ForwardInputs
    resolved: ResolvedForward

    def resolve(self) -> Resolution:
        return resolving.resolve(self, self.settings, self.inputs)

    @property
    def _first_conversion(self) -> str | None:
        return next(iter(self.resolved.conversions.values()), None)

    def setup(self) -> None:
        collect_warnings()
        self._dataset = self.resolved.dataset
        self._model = opening.open_model(self, self.resolved)
        self._feed = feeds.feed_for(self._model, self._dataset)
        self._embeds = bool(self._model.folder and self._model.folder.embeds)
        self._depends_on_batch = False
        if self._dataset.kind != "arrays":
            self._feed.batch([0], None)  # what this imports must not count as the model's memory
        self._engine = opening.open_forward_pass(self, self._model)
        self._engine.import_libraries()
        self.device.start_counting(self.settings.memory_limit)
        self._engine.load(self._first_conversion)

    def prepare(self, case: ForwardCase) -> None:
        self._case = case
        self._batches: list[Any] = []
        self._latencies_ms: list[float] = []
        limit = self._dataset.position_limit
        if limit and case.size and case.size > limit:
            raise Unsupported(f"{case.size} tokens are beyond the model's limit of {limit} positions")
        self._engine.prepare_case(self.resolved.conversions.get(case.name))
        self._choose_batches()
        preprocess_ms = self._preprocess_timed_batches()
        self._case_figures: Figures = {}
        if self._dataset.kind != "arrays":
            self._case_figures["preprocess_ms"] = preprocess_ms
        if self._largest_batch:
            self._case_figures["input_length"] = self._dataset.mean_length
        if self._dataset.kind == "text":
            masks = (self._feed.batch(indices, case.size)["attention_mask"] for indices in self._timed_batches)
            tokens = (mask.sum(dim=1).float().mean().item() for mask in masks)
            self._case_figures["tokens_per_sample"] = statistics.fmean(tokens)
        self._warm_up()
        self._loop = TimingLoop(self._run_timed_batches, self.device, self.settings.compile)
        self.device.release()

    def _choose_batches(self) -> None:
        """Chooses the timed batches. Where lengths differ, a few stand for all, and the largest gives the peak."""
        self._all_batches = split_into_batches(self._feed.count, self._case.batch_size)
        self._timed_batches = self._all_batches[:1]
        self._largest_batch: Indices | None = None
        if self._case.size is None and (lengths := self._dataset.lengths):
            # A batch is padded to its longest input.
            by_size = sorted(self._all_batches, key=lambda indices: max(lengths[index] for index in indices))
            self._timed_batches = evenly_spread(by_size, _MAX_TIMED_BATCHES)
            self._largest_batch = by_size[-1]

    def _preprocess(self, picked: Sequence[Any]) -> Any:
        return self._engine.to_inputs(self._feed.preprocess(picked, self._case.size))

    def _make_batch(self, indices: Indices) -> Any:
        return self._preprocess(self._feed.pick(indices, self._case.size))

    def _preprocess_timed_batches(self) -> float:
        """Returns the milliseconds that one batch takes."""
        picked = [self._feed.pick(indices, self._case.size) for indices in self._timed_batches]
        self._preprocess(picked[0])  # a first call imports, and starts threads
        start = self.device.now()
        self._batches = list(map(self._preprocess, picked))
        return (self.device.now() - start) / len(self._batches)

    def _warm_up(self) -> None:
        """Runs the model's first pass, which is slow, and must be neither a sample nor a part of compiling."""
        is_stored_module = self._dataset.kind == "arrays"
        try:
            self._engine.run(self._batches[0])
        except AssertionError as error:
            if not is_stored_module:
                raise
            raise Unsupported(f"the model was exported for other inputs: {one_line(error, 200)}") from error
        has_one_shape = is_stored_module or self._case.size is not None
        self._engine.after_first_pass(self._run_every_shape, has_one_shape)

    def _run_every_shape(self) -> None:
        self._run_timed_batches()
        self._run_largest_batch()

    def _run_timed_batches(self) -> None:
        for batch in self._batches:
            self._engine.run(batch)

    def _run_largest_batch(self) -> None:
        if self._largest_batch and self._largest_batch not in self._timed_batches:
            self._engine.run(self._make_batch(self._largest_batch))

    def start_sampling(self) -> None:
        super().start_sampling()
        self._latencies_ms.clear()
        self._run_largest_batch()

    def sample(self) -> Figures:
        latency_ms = self._loop.call_ms() / len(self._batches)
        self._latencies_ms.append(latency_ms)
        return {"latency_ms": latency_ms, "samples_per_s": self._case.batch_size / latency_ms * 1000}

    def finish_case(self) -> Figures:
        figures = super().finish_case() | self._case_figures
        if self.job.first_round:
            recorder = self._record_outputs()
            self.findings.outputs |= recorder.by_name(self._case.name)
            figures[NON_FINITE.name] = recorder.non_finite or None
            self._note_batch_dependence()
            self._engine.record_kernels(self._run_timed_batches)
        return figures

    def count_case_work(self) -> dict[str, Work]:
        try:
            with self.untimed(""):
                return {"": self._engine.count_work(self._batches, statistics.median(self._latencies_ms))}
        except Exception as error:  # the samples stand without it
            return {"": Work(TIME_METRIC, "", uncounted=why_uncounted(error))}

    def _record_outputs(self) -> OutputRecorder:
        """Runs all inputs through the model as it was timed."""
        predictor = make_predictor(self._model.folder, self._feed)
        recorder = OutputRecorder(predictor, self._embeds)
        batch_size = self._case.batch_size
        size = self._case.size
        # Some models and processors draw random numbers, and variants differ in how many passes they have made.
        self.device.seed(self.settings.seed)
        with self.untimed(""):
            for number, indices in enumerate(self._all_batches):
                batch = self._feed.batch(indices, size)
                output = self._engine.run_for_tensors(self._engine.to_inputs(batch))
                real_rows = self._feed.count - number * batch_size
                asked = predictor.asked_tokens(batch, indices, size) if predictor else None
                recorder.add(output, batch, batch_size, real_rows, self._unpadded_shares(indices, batch), asked)
        return recorder

    def _note_batch_dependence(self) -> None:
        """Notes it once, for the first case that shows it."""
        if self._depends_on_batch:
            return

        def run(indices: Indices) -> Any:
            return self._engine.run_for_tensors(self._make_batch(indices))

        with self.untimed(""):
            note = batch_dependence_note(run, self._all_batches[0], str(self.settings.dtype), self._embeds)
        if note:
            self._depends_on_batch = True
            self.findings.note(note)

    def _unpadded_shares(self, indices: Indices, batch: Any) -> list[float]:
        """Returns the share of each clip that is no padding, where they are padded to the longest."""
        lengths = self._dataset.lengths
        if self._dataset.kind != "audio" or self._case.size or not lengths:
            return []
        return feeds.unpadded_shares([lengths[index] for index in indices], batch)

    def repeat_work(self) -> float | None:
        return self._loop.repeat() * len(self._batches) * self._case.batch_size

    def finish_round(self, first: bool) -> None:
        self._engine.finish_round()

    def score_examples(self, cases: Mapping[str, ForwardCase]) -> None:
        assert self._model.folder
        case = scoring.case_to_score(cases.values(), self._dataset)
        self.prepare(case)
        self.device.seed(self.settings.seed)
        self.findings.scores |= scoring.ExampleScorer(self, self._model.folder, self._feed, self._engine, case).score()

    def profiled(self) -> ProfiledWork:
        metric = "latency_ms" if len(self._batches) == 1 else None
        return ProfiledWork(self._run_timed_batches, metric, self._engine.profiled_module())

    def loading_code(self) -> str | None:
        engine = opening.open_forward_pass(self, opening.open_model(self, self.resolved))
        # Where each image size has its own conversion, the code loads that of the size to which it scales.
        side = engine.model.image_side or self.resolved.dataset.native_side
        conversions = self.resolved.conversions.items()
        of_side = (folder for case, folder in conversions if case.endswith(f"-px{side}"))
        return engine.loading_code(next(of_side, self._first_conversion))

    def export(self, folder: Path) -> Exported:
        collect_warnings()
        engine = opening.open_forward_pass(self, opening.open_model(self, self.resolved))
        return exporting.export(engine, self.resolved, folder)

    def answer_inputs(self, manifest: Manifest, inputs: Sequence[Any]) -> ExpectedAnswers:
        self.setup()
        self._engine.prepare_case(self._first_conversion)
        answers: list[Any] = []

        def answer_each() -> None:
            answers[:] = [exporting.measured_answers(self._engine, self._feed, [one], {})[0] for one in inputs]

        answer_each()
        if self.settings.compile:  # compiled kernels round otherwise, and the folder's are compiled too
            self._engine.after_first_pass(answer_each, has_one_shape=False)
        return ExpectedAnswers(answers)
