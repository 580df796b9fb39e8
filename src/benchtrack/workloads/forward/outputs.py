"""Records a model's outputs for one case, in a bounded size."""

import itertools
import math
from collections.abc import Mapping, Sequence
from typing import Any

import torch

from benchtrack.instruments.outputs.sketch import SKETCH_WIDTH, Sketch
from benchtrack.models.heads import Prediction
from benchtrack.portable.encoder import results_in
from benchtrack.results.result import Output
from benchtrack.spec.identity import fingerprint
from benchtrack.workloads.forward.batch_dependence import one_vector_each
from benchtrack.workloads.forward.embedding_check import embeddings_name, encode_embeddings
from benchtrack.workloads.forward.output_check import encode, sketch_name, top1_name
from benchtrack.workloads.forward.predictions import Predictor

# These sketches keep up to 32,768 values as they are. Their number is fixed, so that any two runs compare.
_SKETCH_COUNT = 8
_MAX_PREDICTIONS = 16_384
_PLAIN_PREDICTIONS = (Prediction.CLASS, Prediction.PIXEL_CLASSES)  # the largest logit, at every position


def _within_sketch_width(embedding: torch.Tensor) -> list[float]:
    """Returns the embedding with fixed signs, which changes no cosine. A very wide one, as SPLADE's, is folded."""
    sketch = Sketch()
    sketch.add(embedding.numpy())
    return sketch.sums(SKETCH_WIDTH)


class OutputRecorder:
    def __init__(self, predictor: Predictor | None, embeds: bool = False) -> None:
        """With `embeds`, an output that is one vector for each input is an embedding, and each is kept."""
        self._predictor = predictor
        self._embeds = embeds
        self._embeddings: list[list[float]] = []
        self._sketches = [Sketch() for _ in range(_SKETCH_COUNT)]
        self._sketch_cycle = itertools.cycle(self._sketches)
        self._shapes: list[list[int]] = []
        self._top1: list[int] = []

    def add(
        self,
        output: Any,
        batch: Any,
        batch_size: int,
        real_rows: int,
        unpadded: Sequence[float] = (),
        asked: torch.Tensor | None = None,
    ) -> None:
        """Records the first `real_rows` of a batch. The others only repeat inputs to fill it.

        `unpadded` is the share of each clip that is no padding, since no mask tells that of its frames.
        `asked` marks the tokens at which the model predicts, if that is not all of them.
        """
        if self._embeds and (vectors := one_vector_each(output, batch_size)) is not None and vectors.shape[1] > 1:
            self._embeddings += map(_within_sketch_width, vectors[:real_rows])
        mask = batch.get("attention_mask") if isinstance(batch, Mapping) else None
        for result in results_in(output):
            is_per_token = mask is not None and result.ndim == 3 and result.shape[:2] == mask.shape
            rows = result[:real_rows] if result.ndim and len(result) == batch_size else [result]
            for index, row in enumerate(rows):
                row = row.detach().cpu()
                if mask is not None and is_per_token:
                    self._add_row(row[mask[index].bool()], None if asked is None else row[asked[index]])
                elif unpadded and result.ndim == 3:
                    self._add_row(row[: max(int(len(row) * unpadded[index]), 1)])
                else:
                    self._add_row(row)

    def _add_row(self, values: torch.Tensor, asked: torch.Tensor | None = None) -> None:
        self._shapes.append(list(values.shape))
        if self._predictor:
            self._top1 += self._predictor.predict(values if asked is None else asked)
        for piece in values.flatten().split(SKETCH_WIDTH):
            next(self._sketch_cycle).add(piece.double().numpy())

    @property
    def non_finite(self) -> int:
        return sum(sketch.nans + sketch.infinities for sketch in self._sketches)

    def by_name(self, case: str) -> dict[str, Output]:
        layout = fingerprint(self._shapes)
        sums = [value for sketch in self._sketches for value in sketch.sums(SKETCH_WIDTH)]
        outputs = {sketch_name(case): Output(encode(sums), layout)} if sums else {}
        if self._embeddings:
            outputs[embeddings_name(case)] = Output(encode_embeddings(self._embeddings), layout)
        if self._predictor and self._top1:
            kind = self._predictor.kind
            layout = layout if kind in _PLAIN_PREDICTIONS else fingerprint([layout, kind.name])
            stride = math.ceil(len(self._top1) / _MAX_PREDICTIONS)
            outputs[top1_name(case)] = Output(list(self._top1[::stride]), layout)
        return outputs
