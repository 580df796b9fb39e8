"""Turns a logged model's input example into the inputs of `inference` and `forward`."""

import hashlib
from pathlib import Path
from typing import Any

from benchtrack.spec.job import InputExample
from benchtrack.workloads.forward import MOST_INPUTS
from benchtrack.workloads.inference import MOST_PROMPTS
from benchtrack.workloads.inputs import records


def _arrays(example: Any) -> dict[str, Any] | None:
    """Returns numeric arrays by the names of the model's arguments, or else by numpy's names for positions."""
    import numpy

    if hasattr(example, "to_numpy"):
        example = example.to_numpy()
    if isinstance(example, dict):
        arrays = example
    else:
        positional = example if isinstance(example, list | tuple) else [example]
        arrays = {f"arr_{position}": one for position, one in enumerate(positional)}
    are_numbers = all(
        isinstance(one, numpy.ndarray) and one.dtype.kind in "biuf" and one.ndim for one in arrays.values()
    )
    return arrays if arrays and are_numbers else None


def _records(example: Any) -> list[Any]:
    """Returns the example as records, like the lines of a JSONL file."""
    if hasattr(example, "columns"):
        return example.iloc[:, 0].tolist() if len(example.columns) == 1 else example.to_dict("records")
    if hasattr(example, "tolist"):
        example = example.tolist()
    if isinstance(example, dict) and "input" in example:  # as a request for embeddings has it
        example = example["input"]
    if (
        isinstance(example, dict)
        and "messages" not in example
        and all(isinstance(one, list) for one in example.values())
    ):
        return [dict(zip(example, row, strict=False)) for row in zip(*example.values(), strict=False)]
    if isinstance(example, list) and all(isinstance(one, dict) and "role" in one for one in example):
        return [{"messages": example}]
    return example if isinstance(example, list) else [example]


def _as_text(workload: str, example: Any, uri: str) -> InputExample:
    """Raises ValueError for an example that is no text."""
    if workload == "forward":
        texts = list(map(records.as_texts, _records(example)))
        return InputExample(uri, records=records.evenly_spread(texts, MOST_INPUTS), record_count=len(texts))
    prompts = list(enumerate(map(records.as_prompt, _records(example)), start=1))
    return InputExample(uri, records=records.evenly_spread(prompts, MOST_PROMPTS), record_count=len(prompts))


def read_input_example(workload: str, example: Any, uri: str, folder: Path) -> InputExample:
    """Turns what MLflow has loaded into plain data for a worker. Arrays go into a file in `folder`."""
    import numpy

    if arrays := _arrays(example):
        file = folder / "example.npz"
        numpy.savez(file, **arrays)
        digest = hashlib.sha256(b"".join(array.tobytes() for array in arrays.values())).hexdigest()[:16]
        return InputExample(uri, arrays_file=str(file), arrays_sha256=digest)
    try:
        return _as_text(workload, example, uri)
    except (ValueError, TypeError):
        return InputExample(uri)
