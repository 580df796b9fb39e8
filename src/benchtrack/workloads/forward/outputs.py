"""Records a model's outputs for one case, in a bounded size."""

import itertools
import math
from collections.abc import Mapping, Sequence
from typing import Any

import torch

from benchtrack.instruments.outputs.sketch import SKETCH_WIDTH, Sketch
from benchtrack.models.encoders import results_in
from benchtrack.results.result import Output
from benchtrack.spec.identity import fingerprint
from benchtrack.workloads.forward.output_check import encode, sketch_name, top1_name

# This many keep up to 32,768 values as they are. It does not depend on the cases, so that any two runs compare.
_SKETCH_COUNT = 8
_MAX_PREDICTIONS = 16_384


class OutputRecorder:
    def __init__(self, is_classifier: bool) -> None:
        self._is_classifier = is_classifier
        self._sketches = [Sketch() for _ in range(_SKETCH_COUNT)]
        self._sketch_cycle = itertools.cycle(self._sketches)
        self._shapes: list[list[int]] = []
        self._top1: list[int] = []

    def add(self, output: Any, inputs: Any, batch_size: int, real_rows: int, unpadded: Sequence[float] = ()) -> None:
        """Records the first `real_rows` of a batch. The others only repeat inputs to fill it.

        `unpadded` is the share of each waveform that is no padding, since no mask tells that of its frames.
        """
        mask = inputs.get("attention_mask") if isinstance(inputs, Mapping) else None
        for result in results_in(output):
            is_per_token = mask is not None and result.ndim == 3 and result.shape[:2] == mask.shape
            rows = result[:real_rows] if result.ndim and len(result) == batch_size else [result]
            for index, row in enumerate(rows):
                if mask is not None and is_per_token:
                    self._add_row(row[mask[index].bool()])
                elif unpadded and result.ndim == 3:
                    self._add_row(row[: max(int(len(row) * unpadded[index]), 1)])
                else:
                    self._add_row(row)

    def _add_row(self, values: torch.Tensor) -> None:
        self._shapes.append(list(values.shape))
        # An image's classes are on the first axis, and a token's on the last.
        axis = 0 if values.ndim == 3 else -1
        if self._is_classifier and values.ndim and values.shape[axis] > 1:
            self._top1 += values.argmax(dim=axis).flatten().tolist()
        for piece in values.detach().flatten().cpu().split(SKETCH_WIDTH):
            next(self._sketch_cycle).add(piece.double().numpy())

    @property
    def non_finite(self) -> int:
        return sum(sketch.nans + sketch.infinities for sketch in self._sketches)

    def by_name(self, case: str) -> dict[str, Output]:
        layout = fingerprint(self._shapes)
        sums = [value for sketch in self._sketches for value in sketch.sums(SKETCH_WIDTH)]
        outputs = {sketch_name(case): Output(encode(sums), layout)} if sums else {}
        if self._top1:
            stride = math.ceil(len(self._top1) / _MAX_PREDICTIONS)
            outputs[top1_name(case)] = Output(list(self._top1[::stride]), layout)
        return outputs
