"""The one command that would settle an unclear comparison."""

import functools
import operator
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import replace

from benchtrack.analysis.comparison import Advice, Comparison
from benchtrack.analysis.shortfall import Outlook, Shortfall, shortfall_of
from benchtrack.measuring.reruns import check_repeatable, foreign_code
from benchtrack.spec.errors import BadInput
from benchtrack.spec.gate import Gate
from benchtrack.spec.secrets import redact


def _changes(gate: Gate, shortfall: Shortfall) -> list[str]:
    gate = replace(gate, margin=shortfall.margin or gate.margin, metric=[*gate.metric, *shortfall.metrics])
    return [*gate.flags(), *([f"--budget={shortfall.budget_s // 60}min"] if shortfall.budget_s else [])]


def _purpose(shortfall: Shortfall) -> str:
    if shortfall.outlook == Outlook.NARROWS:
        return "the noise is large (`benchtrack doctor` looks for its cause); to narrow what is unclear"
    if shortfall.margin:
        return "the change is about as large as the margin; to settle it with another margin"
    if shortfall.outlook == Outlook.MAY_SETTLE:
        return "this is likely to settle what is unclear, and stops when it has"
    return "to settle what is unclear, unless the change is as large as the margin itself"


def advise_running_again(
    comparisons: Sequence[Comparison], gate: Gate, command: Sequence[str] | None
) -> list[Comparison]:
    """`command` is the one that measured, without its gate and its stop rule; None if it must not be shown."""
    shortfalls = [shortfall_of(gate, comparison) for comparison in comparisons]
    if not any(shortfalls):
        return list(comparisons)
    whole = functools.reduce(operator.or_, filter(None, shortfalls))
    changes = shlex.join(_changes(gate, whole))
    if command:
        advice = Advice(f"{_purpose(whole)}:", f"{shlex.join(command)} {changes}")
    else:
        advice = Advice(f"{_purpose(whole)}, repeat the command without --rounds and --precision, and with {changes}")
    return [replace(one, advice=advice) if own else one for one, own in zip(comparisons, shortfalls, strict=True)]


def advise_rerun(
    comparison: Comparison, gate: Gate, is_shared: bool, tracking_uri: str | None, files: Mapping[str, str]
) -> Comparison:
    """`files` has the result file of each run that is not in the store, by its key."""
    if (shortfall := shortfall_of(gate, comparison)) is None:
        return comparison
    baseline, candidate = runs = comparison.baseline, comparison.candidate
    try:
        check_repeatable(baseline, candidate)
    except BadInput as refusal:
        return replace(comparison, advice=Advice(f"what is unclear cannot be settled by {refusal}"))
    old, new = (files.get(run.key) or str(run.run_id)[:8] for run in runs)
    words = ["benchtrack", "compare", new, f"--baseline={old}", "--rerun"]
    words += _changes(gate, shortfall)
    purpose = _purpose(shortfall)
    if code := foreign_code(runs, is_shared or bool(files)):
        purpose += f", if you trust the stored code ({'; '.join(code)})"
        words.append("--trust-stored-code")
    if tracking_uri and redact(tracking_uri) != tracking_uri:
        purpose += ", with the same --tracking-uri"
    elif tracking_uri:
        words.append(f"--tracking-uri={tracking_uri}")
    return replace(comparison, advice=Advice(f"{purpose}:", shlex.join(words)))
