"""Scores a classifier or a CTC model on the user's labelled examples, and checks those before anything is measured."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import torch

from benchtrack.engines.forward_pass import ForwardPass
from benchtrack.models.encoders import EncoderFolder
from benchtrack.models.heads import Prediction
from benchtrack.portable.encoder import results_in
from benchtrack.results.result import Scores
from benchtrack.spec.errors import BadInput
from benchtrack.spec.example import Example
from benchtrack.spec.metric import ACCURACY, WORD_ERROR_RATE
from benchtrack.text.numerals import some_of
from benchtrack.workloads.forward import feeds
from benchtrack.workloads.forward.cases import Dataset, ForwardCase, split_into_batches
from benchtrack.workloads.forward.labels import Classes, MatchedLabels, ModelLabels, better_numbering
from benchtrack.workloads.inputs import media
from benchtrack.workloads.scoring import word_errors
from benchtrack.workloads.scoring.scored import scored
from benchtrack.workloads.session import Session

_FLAG = "--label-column"
_SIZE_OPTIONS = ("seq_lengths", "image_sizes", "seconds")
_NOT_FINITE = "(the output is not finite)"


def _examples_for(session: Session, dataset: Dataset) -> Sequence[Example]:
    """Returns the examples that the model takes, since a folder can hold both images and audio."""
    if dataset.kind == "text":
        return session.examples
    usable = set(media.of_modality([example.input for example in session.examples], dataset.kind))
    return [example for example in session.examples if example.input in usable]


def _model_labels(folder: EncoderFolder) -> ModelLabels:
    """Raises BadInput for a model that does not classify its inputs as a whole."""
    head = folder.model_class().__name__
    is_per_frame = head.endswith("ForAudioFrameClassification")
    if folder.prediction in (Prediction.CLASS, Prediction.LABELS) and not is_per_frame:
        return ModelLabels(folder.config.id2label, folder.prediction is Prediction.LABELS)
    if folder.scores_pairs and not folder.has_pooling:
        raise BadInput(
            'the model gives a score and no class; if above 0.5 means yes, set "problem_type" to '
            '"multi_label_classification" in its config.json'
        )
    raise BadInput(
        f"this {head} chooses no class for an input; score it with `evaluate` in the custom workload, "
        "or compare its outputs without labels"
    )


def _check_labels(session: Session, examples: Sequence[Example], folder: EncoderFolder) -> None:
    if folder.prediction is Prediction.TRANSCRIPT:
        if not session.settings["label_column"] and not all(example.is_transcript for example in examples):
            raise BadInput(f"they may be no transcripts; if they are, name their column in {_FLAG}")
        if session.settings["seconds"]:
            raise BadInput("--seconds cuts or repeats the clips, so their transcripts would not fit; leave it out")
        word_errors.check_transcripts(examples)
        folder.tokenizer()  # timing does not need it, so it may be missing
        return
    labels = _model_labels(folder)
    matched = labels.match(examples)
    if not matched.by_index:
        return
    if not session.settings["label_column"] and len(frozenset().union(*matched.classes)) < len(labels.names):
        raise BadInput(f"they are numbers, which may be no classes; if they are, add {_FLAG} label")
    if labels.has_names:
        session.findings.note(f"the labels are read as indices: {labels.numbering()}")


def _check_files(examples: Sequence[Example], feed: feeds.Feed, are_transcribed: bool) -> None:
    """Reads every file, so that a corrupt one is refused now, and not after all the timing."""
    for example in examples:
        if not isinstance(feed, feeds.AudioFeed):
            media.open_image("--inputs", example.input)
        elif feed.read(example.input).is_cut and are_transcribed:
            raise BadInput(
                f"{example.place} is longer than {feeds.MAX_AUDIO_S} s, so only a part of it would be "
                "transcribed; split it",
                about="--inputs",
            )


def check_examples(session: Session, folder: EncoderFolder, feed: feeds.Feed) -> bool:
    """Tells whether the examples can be scored.

    If not, it raises BadInput for labels that the user has asked for, and only notes those that a folder suggests.
    """
    examples = _examples_for(session, feed.dataset)
    if not examples and not session.settings["label_column"]:
        return False
    try:
        if not examples:
            raise BadInput(f"none of the {feed.dataset.kind} inputs has a label")
        _check_labels(session, examples, folder)
        if feed.dataset.files:
            _check_files(examples, feed, folder.prediction is Prediction.TRANSCRIPT)
    except BadInput as error:
        if not session.settings["label_column"]:
            session.findings.note(f"the folder's labels are not used: {error}")
            return False
        if str(error).startswith("--"):
            raise
        raise BadInput(f"{_FLAG}: {error}") from None
    return True


def case_to_score(cases: Iterable[ForwardCase], dataset: Dataset) -> ForwardCase:
    """Returns the case with the largest inputs, which lose the least of each example.

    Among those it takes the largest batch, where dynamic quantization is at its worst. For audio it takes the smallest,
    since many models get no mask, and would hear the padding.
    """
    direction = -1 if dataset.kind == "audio" else 1
    return max(cases, key=lambda case: (case.size or 0, direction * case.batch_size))


def _classes_in(logits: torch.Tensor, is_multi_label: bool) -> Classes | None:
    """Returns None for logits that decide nothing. The argmax of NaNs is class 0, which could be right by chance."""
    if not logits.isfinite().all():
        return None
    if is_multi_label:
        return frozenset((logits > 0).nonzero().flatten().tolist())  # above 0, a label's sigmoid is above a half
    return frozenset([int(logits.argmax())])


class ExampleScorer:
    """Runs all examples through an engine that is prepared for the case, in that case's batches."""

    def __init__(
        self, session: Session, folder: EncoderFolder, timed_feed: feeds.Feed, engine: ForwardPass, case: ForwardCase
    ) -> None:
        self._session = session
        self._folder = folder
        self._engine = engine
        self._case = case
        timed = timed_feed.dataset
        self._examples = _examples_for(session, timed)
        inputs = [example.input for example in self._examples]
        dataset = replace(timed, texts=inputs) if timed.kind == "text" else replace(timed, files=inputs)
        self._feed = feeds.make_feed(dataset, timed_feed.preprocessor)

    def score(self) -> dict[str, Scores]:
        if self._folder.prediction is Prediction.TRANSCRIPT:
            transcripts = self._transcripts()
            scores = word_errors.score_transcripts(self._examples, transcripts, self._session.report_scored)
            return {WORD_ERROR_RATE.name: scores}
        scores = self._score_classes()
        size = self._case.size
        sizes = [given for option in _SIZE_OPTIONS for given in self._session.settings[option] or ()]
        if size and (len(sizes) > 1 or size != self._feed.dataset.native_side):
            self._session.findings.note(f"its accuracy is that of the case {self._case.name}")
        if size and size < max(sizes):
            # A larger case has failed. A variant that ran it has seen more of each example, so the two do not compare.
            scores.scorer += f" at the size {size}"
        return {ACCURACY.name: scores}

    def _logits(self) -> Iterator[torch.Tensor]:
        """Yields each example's logits, without the frames of a clip's padding."""
        batch_size = self._case.batch_size
        for number, indices in enumerate(split_into_batches(len(self._examples), batch_size)):
            batch = self._feed.batch(indices, self._case.size)
            logits = results_in(self._engine.run_for_tensors(self._engine.to_inputs(batch)))[0].cpu()
            rows = list(logits[: len(self._examples) - number * batch_size])
            if isinstance(self._feed, feeds.AudioFeed) and logits.ndim == 3 and batch_size > 1:
                lengths = [len(self._feed.read(path).samples) for path in self._feed.pick(indices, None)]
                if shares := feeds.unpadded_shares(lengths, batch):
                    rows = [row[: round(len(row) * share)] for row, share in zip(rows, shares, strict=False)]
            yield from rows

    def _transcripts(self) -> Iterator[str]:
        """Decodes greedily, as transformers' pipeline does without a language model."""
        tokenizer = self._folder.tokenizer()
        for logits in self._logits():
            yield tokenizer.decode(logits.argmax(dim=-1).tolist()) if logits.isfinite().all() else ""

    def _score_classes(self) -> Scores:
        labels = _model_labels(self._folder)
        matched = labels.match(self._examples)
        answers = []
        records = []
        for example, label, logits in zip(self._examples, matched.classes, self._logits(), strict=True):
            answer = _classes_in(logits, labels.is_multi_label)
            is_right = answer is not None and labels.is_right(answer, label)
            shown = " | ".join(example.input) if self._feed.dataset.texts else example.place
            written = _NOT_FINITE if answer is None else labels.written(answer)
            records.append(scored(example, int(is_right), shown, labels.written(label), written))
            answers.append(answer)
            self._session.report_scored(len(records))
        if matched.by_index and not labels.is_multi_label:
            self._note_other_numbering(labels, matched, answers)
        return Scores("label set" if labels.is_multi_label else "label", records)

    def _note_other_numbering(
        self, labels: ModelLabels, matched: MatchedLabels, answers: Sequence[Classes | None]
    ) -> None:
        pairs = [(min(label), min(answer)) for label, answer in zip(matched.classes, answers, strict=True) if answer]
        if usual := better_numbering(pairs):
            found = some_of([f"{index} with {labels.names[answer]}" for index, answer in usual.items()])
            self._session.findings.note(
                f"the labels may be numbered otherwise than the model's classes: it mostly answers {found}; "
                "give the labels as names"
            )
