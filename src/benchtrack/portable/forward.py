"""Answers inputs with a model that does not generate, in whatever engine it runs."""

import itertools
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from .head_outputs import Head, OutputWriter, Row, Tokens
from .manifest import Manifest
from .predictor import Predictor
from .text_preprocessor import TextPreprocessor

Run = Callable[[Mapping[str, Any]], Sequence[np.ndarray]]  # takes a batch of arrays, and gives embeddings or logits


def _as_texts(value: Any) -> list[str]:
    texts = [value["text"], value["text_pair"]] if isinstance(value, Mapping) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise ValueError(f"an input is no text: {value!r:.80}")
    return texts


def _text_rows(inputs: Sequence[Any], preprocessor: TextPreprocessor, run: Run) -> Iterator[Row]:
    rows = [_as_texts(value) for value in inputs]
    encoded = preprocessor(rows)
    masks = encoded["attention_mask"].astype(bool)
    if not masks.any(axis=1).all():
        raise ValueError("a text is empty, and this model adds no tokens of its own")
    is_context = preprocessor.is_context(encoded, rows)
    results = run(encoded)
    for index, (texts, mask) in enumerate(zip(rows, masks, strict=True)):
        offsets = None
        if encoded.is_fast:
            offsets = np.array(encoded.encodings[index].offsets)[mask]
        tokens = Tokens(encoded["input_ids"][index, mask], is_context[index, mask], offsets)
        own = [
            result[index, mask] if result.ndim == 3 and result.shape[:2] == masks.shape else result[index]
            for result in results
        ]
        yield Row(texts, own, tokens)


def _shapes(batch: Mapping[str, Any]) -> list[tuple[int, ...]]:
    return [value.shape for value in batch.values() if isinstance(value, np.ndarray)]


def _media_rows(files: Sequence[bytes], preprocessor: Any, run: Run) -> Iterator[Row]:
    """Runs only inputs of one shape together. Many models get no mask, and would see or hear the padding."""
    prepared = [(source, preprocessor(source)) for source in map(preprocessor.read, files)]
    for _, group in itertools.groupby(prepared, key=lambda pair: _shapes(pair[1])):
        sources, batches = zip(*group, strict=True)
        names = [name for name, value in batches[0].items() if isinstance(value, np.ndarray)]
        results = run(batches[0] | {name: np.concatenate([batch[name] for batch in batches]) for name in names})
        for index, source in enumerate(sources):
            yield Row(source, [result[index] for result in results])


def answer_inputs(
    inputs: Sequence[Any], params: Mapping[str, Any], head: Head, preprocessor: Any, run: Run, tokenizer: Any
) -> list[Any]:
    """Returns one output for each input. Batches keep the inputs' order, as the measured ones did."""
    for name in ("batch_size", "top_k"):
        if params.get(name, 1) < 1:
            raise ValueError(f"{name} must be at least 1, and is {params[name]}")
    writer = OutputWriter(head, tokenizer, getattr(preprocessor, "processor", None), params.get("top_k"))
    make_rows = _media_rows if hasattr(preprocessor, "processor") else _text_rows
    size = params["batch_size"]
    outputs: list[Any] = []
    for start in range(0, len(inputs), size):
        for row in make_rows(inputs[start : start + size], preprocessor, run):
            if any(np.isnan(result).any() for result in row.results):  # any label would come of it
                raise ValueError(f"the model gives NaN for input {len(outputs)}")
            outputs.append(writer.write(row))
    return outputs


class ForwardPredictor(Predictor):
    """Needs `preprocessor` and `encoder` of the loading code, and `tokenizer` if its outputs have words."""

    def __init__(self, folder: Path, manifest: Manifest, loaded: Mapping[str, Any]) -> None:
        super().__init__(folder, manifest, loaded)
        self._head = Head(**manifest.details)
        self._lock = threading.Lock()  # a server calls from several threads, and a tokenizer keeps each call's settings

    def answer(self, inputs: Sequence[Any], params: Mapping[str, Any]) -> list[Any]:
        loaded = self.loaded
        with self._lock:
            run = loaded["encoder"].run
            return answer_inputs(inputs, params, self._head, loaded["preprocessor"], run, loaded.get("tokenizer"))
