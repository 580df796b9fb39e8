"""Runs a graph in ONNX Runtime on a preprocessor's batches. The graph holds the pooling."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np


def check_shapes(shapes: Mapping[str, Sequence[int | str]], batch: Mapping[str, Any]) -> None:
    """Raises ValueError unless the batch fits a graph's inputs, in whose shapes a name stands for any size."""
    for name, shape in shapes.items():
        sizes = list(batch[name].shape)
        if any(isinstance(fixed, int) and fixed != size for fixed, size in zip(shape, sizes, strict=True)):
            raise ValueError(f"its export takes {name} only as {shape}, and this is {sizes}")


class OnnxEncoder:
    def __init__(self, session: Any) -> None:
        self.session = session
        self._shapes = {argument.name: argument.shape for argument in session.get_inputs()}

    def run(self, batch: Mapping[str, Any]) -> list[np.ndarray]:
        """Returns the embeddings or logits of a preprocessor's batch."""
        check_shapes(self._shapes, batch)
        arrays = {name: batch[name] for name in self._shapes}
        floats = {name: array.astype(np.float32) for name, array in arrays.items() if array.dtype == np.float64}
        return self.session.run(None, arrays | floats)
