"""Reads what transformers says about a checkpoint that it has loaded, or has failed to."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from benchtrack.instruments.memory.errors import sounds_out_of_memory
from benchtrack.instruments.runtimes import library_warnings
from benchtrack.spec.errors import WorkFailed

_ONLY_FOR_MASKING = ".masked_spec_embed"  # in training wav2vec2, whose checkpoints leave it out


def notes_of(report: Mapping[str, Any]) -> Iterator[str]:
    if missing := sorted(name for name in report["missing_keys"] if not name.endswith(_ONLY_FOR_MASKING)):
        yield f"{len(missing)} weights are not in the checkpoint and are random, such as {missing[0]}"
    if unused := sorted(report["unexpected_keys"]):
        yield f"the model does not use {len(unused)} of the checkpoint's weights, such as {unused[0]}"


def hidden_cause(error: Exception) -> Exception | None:
    """Returns what went wrong while weights were converted. transformers only logs that, and raises a bare error."""
    if "above report" not in str(error) or not (report := library_warnings.newest_with("LOAD REPORT")):
        return None
    lines = [" ".join(line.split()) for line in re.sub(r"\x1b\[[\d;]*m", "", report).splitlines()]
    raised = [line for line in lines if re.match(r"[\w.]*(Error|Exception)\b", line)]
    if of_memory := [line for line in raised if sounds_out_of_memory(line)]:
        return MemoryError(f"while converting the weights: {of_memory[0]}")
    if mismatched := [line for line in lines if "| MISMATCH" in line]:
        name, _, shapes = (cell.strip() for cell in mismatched[0].split("|")[:3])
        return WorkFailed(
            f"the checkpoint's {name} has another shape than its config says: {shapes.partition(' - ')[2]}"
        )
    return WorkFailed(f"the weights could not be converted: {raised[0]}") if raised else None
