"""Turns a model's results for one input into what its pipeline in transformers, or sentence-transformers, gives."""

import base64
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any, Literal

import numpy as np

NO_ENTITY_LABEL = "O"
_MAX_ANSWER_TOKENS = 30  # as in BERT's own scoring of SQuAD
_LEAST_BOX_SCORE = 0.5  # as in the pipeline for object detection
_BOX_SIDES = ("xmin", "ymin", "xmax", "ymax")

OutputKind = Literal["values", "score", "labels", "entities", "fills", "span", "transcript", "segments", "boxes"]
Activation = Literal["softmax", "sigmoid", "none"]


@dataclass(frozen=True)
class Head:
    """Says what a model's results mean. A folder's manifest has these fields as its details."""

    output: OutputKind
    activation: Activation = "none"  # makes scores of the logits of "score" and "labels"
    labels: Sequence[str] = field(default_factory=list)


@dataclass(frozen=True)
class Tokens:
    """These are one text's tokens, without its padding."""

    ids: np.ndarray
    is_context: np.ndarray  # marks those of the last text that are no separator
    offsets: np.ndarray | None  # each token's characters; only a fast tokenizer tells them


@dataclass(frozen=True)
class Row:
    """This is what the model has given for one input."""

    source: Any  # one text or two, an image, or a clip's samples
    results: Sequence[np.ndarray]
    tokens: Tokens | None = None


def _softmax(logits: np.ndarray) -> np.ndarray:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


def best_span(logits: np.ndarray) -> tuple[int, int]:
    """Returns the first and the last token of the likeliest answer. `logits` has each token's score as either."""
    scores = logits[:, 0, None] + logits[None, :, 1]
    is_span = np.tril(np.triu(np.ones_like(scores, dtype=bool)), _MAX_ANSWER_TOKENS - 1)
    return divmod(int(np.where(is_span, scores, -np.inf).argmax()), len(logits))


def _as_png(mask: np.ndarray) -> str:
    from PIL import Image

    file = io.BytesIO()
    Image.fromarray(mask.astype(np.uint8) * 255).save(file, "PNG")
    return base64.b64encode(file.getvalue()).decode()


class OutputWriter:
    """Has one method for each kind of output. Each returns plain data that JSON can hold."""

    def __init__(self, head: Head, tokenizer: Any, processor: Any, top_k: int | None) -> None:
        self._head = head
        self._tokenizer = tokenizer
        self._processor = processor
        self._top_k = top_k
        self.write: Callable[[Row], Any] = getattr(self, f"_{head.output}")

    def _scores(self, logits: np.ndarray) -> np.ndarray:
        if self._head.activation == "sigmoid":
            return np.exp(-np.logaddexp(0, -logits))
        return _softmax(logits) if self._head.activation == "softmax" else logits

    def _best(self, scores: np.ndarray) -> list[int]:
        return np.argsort(-scores, kind="stable")[: self._top_k].tolist()

    def _values(self, row: Row) -> Any:
        if len(row.results) == 1:
            return row.results[0].tolist()
        return {f"output_{position}": result.tolist() for position, result in enumerate(row.results)}

    def _score(self, row: Row) -> float:
        return self._scores(row.results[0]).item()

    def _labels(self, row: Row) -> Any:
        def best_labels(scores: np.ndarray) -> Any:
            if scores.ndim > 1:  # each frame of a clip has its own
                return [best_labels(frame) for frame in scores]
            return [{"label": self._head.labels[index], "score": float(scores[index])} for index in self._best(scores)]

        return best_labels(self._scores(row.results[0]))

    def _entities(self, row: Row) -> list[dict[str, Any]]:
        assert row.tokens
        scores = _softmax(row.results[0])
        entities = []
        for index in np.flatnonzero(row.tokens.is_context).tolist():
            label = self._head.labels[scores[index].argmax()]
            if label == NO_ENTITY_LABEL:
                continue
            token = int(row.tokens.ids[index])
            word = self._tokenizer.convert_ids_to_tokens(token)
            start, end = (None, None) if row.tokens.offsets is None else row.tokens.offsets[index].tolist()
            if token == self._tokenizer.unk_token_id and start is not None:
                word = row.source[-1][start:end]
            score = float(scores[index].max())
            entities.append({"entity": label, "score": score, "index": index, "word": word, "start": start, "end": end})
        return entities

    def _fills(self, row: Row) -> Any:
        assert row.tokens
        tokenizer = self._tokenizer
        positions = np.flatnonzero(row.tokens.ids == tokenizer.mask_token_id)
        if not len(positions):
            raise ValueError(f"a text has no {tokenizer.mask_token} to fill within the model's limit")
        fills = []
        for position in positions:
            scores = _softmax(row.results[0][position])
            candidates = []
            for token in self._best(scores):
                filled = row.tokens.ids.copy()
                filled[position] = token
                sequence = tokenizer.decode(filled, skip_special_tokens=len(positions) == 1)
                word = tokenizer.decode([token])
                candidates.append(
                    {"score": float(scores[token]), "token": token, "token_str": word, "sequence": sequence}
                )
            fills.append(candidates)
        return fills[0] if len(fills) == 1 else fills

    def _span(self, row: Row) -> dict[str, Any]:
        assert row.tokens
        context = np.flatnonzero(row.tokens.is_context)
        if not len(context):
            raise ValueError("a context is empty, so it has no answer")
        logits = row.results[0][context]
        first, last = best_span(logits)
        starts, ends = _softmax(logits.T)
        score = float(starts[first] * ends[last])
        if row.tokens.offsets is None:
            answer = self._tokenizer.decode(row.tokens.ids[context[first : last + 1]])
            return {"answer": answer, "score": score, "start": None, "end": None}
        start = int(row.tokens.offsets[context[first], 0])
        end = int(row.tokens.offsets[context[last], 1])
        return {"answer": row.source[-1][start:end], "score": score, "start": start, "end": end}

    def _transcript(self, row: Row) -> str:
        return self._tokenizer.decode(row.results[0].argmax(axis=-1).tolist())

    def _segments(self, row: Row) -> list[dict[str, Any]]:
        from PIL import Image

        # One class is scaled at a time, since all of them at a photo's size would take gigabytes.
        shape = row.source.height, row.source.width
        largest = np.full(shape, -np.inf, np.float32)
        classes = np.zeros(shape, np.int32)
        for index, logits in enumerate(row.results[0]):
            scaled = np.asarray(Image.fromarray(logits).resize(row.source.size, Image.Resampling.BILINEAR))
            classes[scaled > largest] = index
            largest = np.maximum(largest, scaled)
        return [{"label": self._head.labels[index], "mask": _as_png(classes == index)} for index in np.unique(classes)]

    def _boxes(self, row: Row) -> list[dict[str, Any]]:
        import torch

        logits, boxes = (torch.from_numpy(result[None]) for result in row.results[:2])
        sizes = [(row.source.height, row.source.width)]
        outputs = SimpleNamespace(logits=logits, pred_boxes=boxes)
        (found,) = self._processor.post_process_object_detection(outputs, _LEAST_BOX_SCORE, sizes)
        columns = found["labels"].tolist(), found["scores"].tolist(), found["boxes"].int().tolist()
        return [
            {"label": self._head.labels[index], "score": score, "box": dict(zip(_BOX_SIDES, box, strict=True))}
            for index, score, box in zip(*columns, strict=True)
        ]
