"""`GenerationSession` times text generation, and gives every engine the same prompts, figures and scoring."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch

from benchtrack.engines.engine import PHASE_TIME_METRICS
from benchtrack.engines.generation import Batch, Generation, ImagePrompt
from benchtrack.instruments.memory.host_memory import ColdRead
from benchtrack.instruments.profiling.trace import ProfiledWork
from benchtrack.instruments.roofline.counting import why_uncounted
from benchtrack.models.transformers_source import collect_warnings
from benchtrack.portable.manifest import Manifest
from benchtrack.protocol import Figures, Resolution
from benchtrack.results.result import Output, ScoredExample, Scores
from benchtrack.results.roofline import Work
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.exported import ExpectedAnswers, Exported
from benchtrack.spec.metric import ACCURACY
from benchtrack.stats.summary import percentile
from benchtrack.workloads.inference import answering, choices, exporting, figures, planning, quality, replies, resolving
from benchtrack.workloads.inference.cases import Case, FillerCase, PromptsCase
from benchtrack.workloads.inference.engine_session import EngineSession
from benchtrack.workloads.inference.expected import expected_replies
from benchtrack.workloads.inference.likelihood import logit_blocks
from benchtrack.workloads.inference.options import IMAGE_QUESTION
from benchtrack.workloads.inference.prompts import Prompts
from benchtrack.workloads.inference.quality import Prediction, Quality, ScoredText
from benchtrack.workloads.inputs.media import open_image
from benchtrack.workloads.session import LONGEST_REWARMED_MS

_REWARMED_TOKENS = 2  # a prefill and one step of decoding
_SHORT_CASE = FillerCase(length=2, batch_size=1)


class MaxShape(NamedTuple):
    """A model is loaded with room for this many sequences of this many tokens."""

    sequences: int
    length: int


_ANY_SHAPE = MaxShape(0, 0)  # an engine that loads its model once for all cases has this shape


class GenerationSession(EngineSession):
    _shape: MaxShape | None = None  # the shape that the model is loaded with

    @property
    def _prompts(self) -> Prompts:
        assert self.resolved.prompts is not None
        return self.resolved.prompts

    def resolve(self) -> Resolution:
        resolution = planning.plan_cases(self.settings, self.device.kind, len(self.user_prompts))
        return resolving.resolver_for(self, resolution).resolve()

    # Loading

    def setup(self) -> None:
        engine = self.engine
        path = self.model.path
        collect_warnings()
        engine.version()
        self._shape = self._max_shape_for(self.resolved.first_case)
        engine.before_load()
        files = engine.files_to_load(path) if self.job.loads_cold else []
        cold_read = ColdRead(files) if files else None
        load_s = engine.timed_load(path, *self._shape)
        if cold_read:
            self.findings.metrics["load_s"] = load_s
            # Only this process's reads from the disk are counted.
            is_unknown = engine.may_load_in_another_process()
            self.findings.config["load_cache"] = "unknown" if is_unknown else cold_read.outcome()
        engine.after_load(self._short_batch())

    def _max_shape_for(self, case: Case | None) -> MaxShape:
        if case is None or not self.engine.reloads_for_each_size:
            return _ANY_SHAPE
        batches = self._batches_of(case)
        longest = max(len(prompt) for batch in batches for prompt in batch.prompts)
        return MaxShape(len(batches[0].prompts), longest + self.settings.max_new_tokens)

    def reload(self, shape: MaxShape) -> None:
        """Loads the model again for another size, if the engine needs that."""
        if shape == self._shape or not self.engine.reloads_for_each_size:
            return
        if self._shape:
            self._shape = None  # in case the load fails
            self.engine.close()
            self.device.release()
        self.engine.load_variant(self.model.path, *shape)
        self._shape = shape

    def make_room(self, sequences: int, length: int) -> None:
        self.reload(MaxShape(sequences, length))

    # A case

    def _short_batch(self) -> Batch:
        return self._batches_of(_SHORT_CASE)[0]

    def _batches_of(self, case: Case) -> list[Batch]:
        if isinstance(case, FillerCase):
            return [Batch(self._prompts.of_filler(case.length, case.batch_size))]
        if isinstance(case, PromptsCase):
            return self._user_batches(case.batch_size)
        return [Batch([ImagePrompt(open_image("--image", str(self.settings.image)), IMAGE_QUESTION)])]

    def _user_batches(self, batch_size: int) -> list[Batch]:
        """Returns the user's prompts in batches, in the order of their file."""
        all_prompts = self._prompts.user_prompts
        sizes = self._prompts.user_sizes()
        batches = []
        for index, start in enumerate(range(0, len(all_prompts), batch_size)):
            part = slice(start, start + batch_size)
            padded_size = len(sizes[part]) * max(sizes[part])
            batches.append(Batch(all_prompts[part], index, padded_size))
        return batches

    def prepare(self, case: Case) -> None:
        self._case = case
        self._batches = self._batches_of(case)
        self._generations: list[Generation] = []  # the generations of the last sample
        self._latencies_ms: list[float] = []
        self._has_token_times = True
        self._is_warming_up = True
        self.reload(self._max_shape_for(case))
        self.engine.prepare_case(self._batches)

    def start_sampling(self) -> None:
        self._warmup_token_ms = percentile(self._latencies_ms, 50) if self._latencies_ms else 0
        self._latencies_ms.clear()
        self._is_warming_up = False
        super().start_sampling()
        self.engine.start_sampling()

    def can_split(self) -> bool:
        return self.engine.can_split(self._warmup_token_ms)

    def rewarm(self, last_sample_ms: float) -> None:
        """Repeats only the start of the first batch, since a long generation may have a short prefill."""
        if self._generations and self._generations[0].first_ms < LONGEST_REWARMED_MS:
            self.engine.rewarm(self._batches[0], min(_REWARMED_TOKENS, self.settings.max_new_tokens))

    def sample(self) -> Figures:
        preprocess_ms = self.engine.timed_preprocess(self._batches)
        batches = self._batches
        if self._is_warming_up:  # a whole file of prompts would double the run's time
            batches = [max(batches, key=lambda batch: batch.size)]
        new_tokens = self.settings.max_new_tokens
        self._generations = [self.engine.timed_generate(batch, new_tokens, self.hand_over) for batch in batches]
        for generation in self._generations:
            self._latencies_ms += generation.token_latencies_ms()
            self._has_token_times &= generation.has_token_times
        return self._sample_figures(self._generations, preprocess_ms)

    def _sample_figures(self, generations: Sequence[Generation], preprocess_ms: float | None) -> Figures:
        return figures.text_figures(generations) | figures.preprocess_figures(preprocess_ms)

    def finish_case(self) -> Figures:
        found = self.engine.finish_case(self._batches, self._generations)
        if self._has_token_times:
            found |= figures.latency_figures(self._latencies_ms)
        if isinstance(self._case, PromptsCase):  # its name may not tell the batch size
            found["batch_size"] = self._case.batch_size
        if self.job.first_round and (output := self._replies(self._generations)):
            self.findings.outputs[replies.NAME] = output
        return found

    def count_case_work(self) -> dict[str, Work]:
        """Returns the work of each phase that the case has, or the reason why it is not known."""
        try:
            work = self.engine.count_case_work(self._batches, self._generations)
        except Exception as error:  # the samples stand without it
            reason = why_uncounted(error)
            work = {phase: Work(metric, "", uncounted=reason) for phase, metric in PHASE_TIME_METRICS.items()}
        if not any(generation.decoded_tokens for generation in self._generations):
            work.pop("decode", None)
        return work

    def _replies(self, generations: Sequence[Generation]) -> Output | None:
        """Returns the replies to the user's prompts, if this case keeps them."""
        if not (isinstance(self._case, PromptsCase) and self._case.keeps_replies):
            return None
        written = [
            reply
            for batch, generation in zip(self._batches, generations, strict=True)
            for reply in self.engine.replies_up_to_end(batch, generation, self.settings.max_new_tokens)
        ]
        texts = self._prompts.read_replies(written, self.load_vocabulary)
        kept = [
            replies.Reply(self.place_of(prompt), prompt.as_chat().messages[-1]["content"], reply.text, reply.tokens)
            for prompt, reply in zip(self.user_prompts, texts, strict=True)
        ]
        return replies.encode(kept, self._prompts.input_id)

    def repeat_work(self) -> float | None:
        return self.engine.repeat_generation(self._batches)

    def profiled(self) -> ProfiledWork:
        """Returns only the first batch, since the trace of a whole file of prompts would be too large."""
        return self.engine.profiled_batch(self._batches[0], "total_ms" if len(self._batches) == 1 else None)

    # After the cases

    def finish_round(self, first: bool) -> None:
        self._batches = []
        self.engine.finish_round()
        if first:
            try:
                self._quality().report(self.findings)
            except Unsupported as reason:
                absent = "perplexity and KL divergence are" if self.settings.label_column else "quality is"
                self.findings.note(f"its {absent} absent: {reason}")

    def _replies_to_score(self, input_id: str) -> list[replies.Reply]:
        found = replies.first_for(self.outputs_to_score, input_id)
        if not found:
            raise Unsupported("there are no replies to measure it on")
        return found

    def _quality(self) -> Quality:
        if not self.engine.gives_logits():
            raise Unsupported("the engine gives no logits")
        user_prompts: Sequence[Any] = self._prompts.user_prompts  # an engine with logits takes tokens
        if user_prompts and not self.settings.quality_text:
            rows = [reply.tokens for reply in self._replies_to_score(self._prompts.input_id)]
            corpus = quality.corpus_of_replies(user_prompts, rows)
        else:
            tokenizer = self.load_tokenizer(self.model)
            text = self.inputs.quality_text.text
            corpus = quality.corpus_of_text(tokenizer, text, self.engine.positions, self.model.is_encoder_decoder)
        self.reload(MaxShape(1, max(len(text.tokens) for text in corpus.texts)))
        predictions = (prediction for text in corpus.texts for prediction in self._predictions(text))
        return quality.score(predictions, corpus.positions, corpus.id, self.engine.lists_likeliest)

    def _predictions(self, text: ScoredText) -> Iterator[Prediction]:
        for logits, predicted in logit_blocks(self.engine.logits, text.tokens, text.start):
            yield Prediction(logits, torch.tensor(text.tokens[predicted], device=logits.device))

    # The user's labelled examples

    def score_examples(self, cases: Mapping[str, Any]) -> None:
        """Scores each example by the reply that the model writes, or by the likelihood of its choices."""
        batch_sizes = [case.batch_size for case in cases.values() if isinstance(case, PromptsCase)]
        if not batch_sizes:
            raise Unsupported("no case of the prompts was measured")
        written, chosen = answering.split_by_method(self.examples, self.settings.score)
        ways: dict[str, Iterator[ScoredExample]] = {}  # by the scorer's name

        if written:
            scoring = answering.ReplyScoring(self, min(batch_sizes), self.make_room)
            ways[scoring.scorer.name] = scoring.score(written)
        if chosen:
            ways["likelihood"] = choices.score_choices(self, chosen, self.make_room)
        records = []
        self.report_scored(0)
        for record in itertools.chain(*ways.values()):
            records.append(record)
            self.report_scored(len(records))
        positions = {example.place: position for position, example in enumerate(self.examples)}
        records.sort(key=lambda record: positions[record.place])
        self.findings.scores[ACCURACY.name] = Scores(" and ".join(ways), records)

    def answer_inputs(self, manifest: Manifest, inputs: Sequence[Any]) -> ExpectedAnswers:
        self.settings["temperature"] = 0.0  # two processes that sample would not draw alike
        self.setup()
        return expected_replies(self, manifest, inputs, self.make_room)

    def loading_code(self) -> str | None:
        self.engine.version()
        return self.engine.loading_code(self.model.path)

    def export(self, folder: Path) -> Exported:
        return exporting.export(self, folder)
