"""Gives an unclear comparison the one command that would settle it."""

import functools
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import replace

from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.settling import RequiredBudget, required_budget
from benchtrack.measuring.consent import foreign_code
from benchtrack.measuring.reruns import check_repeatable
from benchtrack.report import messages
from benchtrack.spec.errors import BadInput
from benchtrack.spec.gate import Gate
from benchtrack.spec.naming import short_run_id
from benchtrack.spec.secrets import redact


def _flags(gate: Gate, required: RequiredBudget) -> list[str]:
    flags = replace(gate, margin=required.margin or gate.margin, metric=[*gate.metric, *required.metrics]).flags()
    if required.seconds:
        flags.append(f"--budget={required.seconds // 60}min")
    return flags


def advise_running_again(
    comparisons: Sequence[Comparison], gate: Gate, command: Sequence[str] | None
) -> list[Comparison]:
    """Returns the comparisons of one invocation, with the same advice on each that is unclear.

    `command` is the one that measured them, without its gate and its stop rule, or None if it must not be shown.
    """
    needs = [required_budget(gate, comparison) for comparison in comparisons]
    if not any(needs):
        return list(comparisons)
    required = functools.reduce(RequiredBudget.combined_with, filter(None, needs))
    flags = shlex.join(_flags(gate, required))
    if command:
        advised = messages.run_command(required, f"{shlex.join(command)} {flags}")
    else:
        advised = messages.add_flags(required, flags)
    return [replace(one, advice=advised) if need else one for one, need in zip(comparisons, needs, strict=True)]


def advise_rerun(
    comparison: Comparison, gate: Gate, is_shared: bool, tracking_uri: str | None, files: Mapping[str, str]
) -> Comparison:
    """Returns a comparison of stored runs with its advice. `files` has those of the runs that no store has, by key."""
    if (required := required_budget(gate, comparison)) is None:
        return comparison
    runs = comparison.baseline, comparison.candidate
    try:
        check_repeatable(*runs)
    except BadInput as refusal:
        return replace(comparison, advice=messages.cannot_rerun(refusal))
    old, new = (files.get(run.key) or short_run_id(run.run_id) for run in runs)
    words = ["benchtrack", "compare", new, f"--baseline={old}", "--rerun"]
    words += _flags(gate, required)
    if code := foreign_code(runs, is_shared or bool(files)):
        words.append("--trust-stored-code")
    has_secret_uri = bool(tracking_uri and redact(tracking_uri) != tracking_uri)
    if tracking_uri and not has_secret_uri:
        words.append(f"--tracking-uri={tracking_uri}")
    return replace(comparison, advice=messages.run_command(required, shlex.join(words), code, has_secret_uri))
