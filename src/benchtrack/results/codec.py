"""The codec turns results into JSON of format 1, and back. It validates all it reads, since people edit files.

The format differs from the records in six ways. It has a run's fields side by side where `RunResult` groups them, it
keeps speedups among the metrics, it has two outputs and each phase's bound under keys of their own, `tune`'s limits are
a list of texts, and a sentence marks a case that was never reached. Commands read runs through `upgrade.py`, which
knows the older versions.
"""

import dataclasses
import functools
import json
import re
from collections.abc import Sequence
from typing import Any

from benchtrack.results.params import Config
from benchtrack.results.result import CaseResult, RunResult, Speedup, TuningRecord
from benchtrack.results.tuning_limits import SAME_OUTPUT, TuningLimits
from benchtrack.spec.gate import Limit
from benchtrack.spec.metric import interval_names, phase_key
from benchtrack.spec.secrets import masked, redact
from benchtrack.text.safe_text import redact_uris

SCHEMA = 1
# Result files know an unmeasured case by this reason, so it never changes.
_NOT_REACHED = "the run ended before this case was measured"

# For each key of a stored run that `RunResult` keeps in a group: that group, and the field in it.
_GROUPED_KEYS = {
    "invocation": ("invocation", "id"),
    "invocation_name": ("invocation", "name"),
    "invocation_full_name": ("invocation", "full_name"),
    "invocation_command": ("invocation", "command"),
    "invocation_gate": ("invocation", "gate"),
    "parent_run_id": ("invocation", "parent_run_id"),
    "probe_ms": ("probes", "torch_ms"),
    "python_probe_ms": ("probes", "python_ms"),
    "user": ("origin", "user"),
    "tag": ("origin", "tag"),
    "experiment": ("origin", "experiment"),
    "suite": ("origin", "suite"),
    "suite_name": ("origin", "suite_name"),
    "bisection": ("origin", "bisection"),
    "rerun_of": ("origin", "rerun_of"),
    "committed_ms": ("origin", "committed_ms"),
    "variant_id": ("identity", "variant_id"),
    "settings_id": ("identity", "settings_id"),
    "subject": ("identity", "subject"),
    "sources": ("identity", "sources"),
    "imports": ("identity", "imports"),
    "pinned": ("identity", "pinned"),
    "method": ("sampling", "method"),
    "stopped": ("sampling", "stopped"),
    "watched": ("sampling", "watched"),
    "adaptive": ("sampling", "adaptive"),
    "budget_s": ("sampling", "budget_s"),
}
_GROUPS = {group for group, _ in _GROUPED_KEYS.values()}


def as_json(value: Any, indent: int | None = None) -> str:
    text = json.dumps(value, default=vars, allow_nan=False, indent=indent)
    # Only a URI holds a credential, and most results have none.
    return json.dumps(redact_uris(json.loads(text)), indent=indent) if "://" in text else text


def stored_reason(case: CaseResult) -> str | None:
    return case.reason if case.reached else _NOT_REACHED


def bound_fields(case: CaseResult) -> dict[str, str]:
    """Returns the case's bounds under their public keys, such as `decode_bound`."""
    return {phase_key(phase, "bound"): bound for phase, bound in case.bounds.items()}


def stored_fields(run: RunResult, holder: RunResult | CaseResult) -> dict[str, Any]:
    """Returns the fields of the run or one of its cases that are stored under their own names."""
    names = [field.name for field in dataclasses.fields(holder)]
    elsewhere = ("speedups", "bounds", "data", "upgrade", *_GROUPS)
    fields = {name: getattr(holder, name) for name in names if name not in elsewhere}
    if isinstance(holder, CaseResult):
        fields |= {"reason": stored_reason(holder), **bound_fields(holder)}
    return fields | {"metrics": run.figures(holder)}


def _stored_tuning(record: TuningRecord) -> dict[str, Any]:
    defaults = record.limits.default_texts
    limits = [*map(str, record.limits.given), *defaults]
    return vars(record) | {"limits": limits, "has_default_limit": bool(defaults), "default_limit_count": len(defaults)}


def _stored_run(run: RunResult) -> dict[str, Any]:
    outputs = dict(run.outputs)
    top1 = outputs.pop("top1", None)
    decisions = outputs.pop("decisions", None)
    notes = list(run.notes)
    for position, note in run.upgrade.derived_notes.items():
        notes.insert(position, note)
    grouped = {key: getattr(getattr(run, group), name) for key, (group, name) in _GROUPED_KEYS.items()}
    return stored_fields(run, run) | {
        **grouped,
        "settings": {name: value for name, value in run.settings.items() if name not in run.upgrade.implied},
        "cases": [stored_fields(run, case) for case in run.cases],
        "notes": notes,
        "tuned": run.tuned and _stored_tuning(run.tuned),
        "outputs": outputs,
        "predictions": top1 and {"text_sha256": top1.input_id, "top1": top1.values},
        "decisions": decisions and decisions.values,
    }


def dump_runs(runs: Sequence[RunResult]) -> str:
    return as_json({"schema": SCHEMA, "runs": list(map(_stored_run, runs))}) + "\n"


@functools.cache
def _adapter(record: type) -> Any:
    import pydantic

    return pydantic.TypeAdapter(record)


def _as_stored(path: tuple[str | int, ...]) -> tuple[str | int, ...]:
    """Turns the path to a field of the records into the path that the file has."""
    for key, grouped in _GROUPED_KEYS.items():
        if path[:2] == grouped:
            return key, *path[2:]
    return path


def validated(record: type, value: Any, place: str) -> Any:
    """Returns the value as that record, or raises ValueError with the place and the cause.

    Unknown keys are passed over, so later versions may add some.
    """
    import pydantic

    try:
        return _adapter(record).validate_python(value)
    except pydantic.ValidationError as errors:
        error = errors.errors()[0]
        place += "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in _as_stored(error["loc"]))
        found = "" if error["type"] == "missing" else f", and is {repr(error['input'])[:60]}"
        raise ValueError(f"{place.lstrip('.')}: {error['msg'].lower()}{found}") from None


def _unmark(case: CaseResult) -> CaseResult:
    if case.reason == _NOT_REACHED:
        case.reason = None
    return case


def load_case(fields: Any) -> CaseResult:
    """Returns a case of a journal, or raises ValueError."""
    return _unmark(validated(CaseResult, fields, "case"))


def group_fields(fields: dict[str, Any]) -> dict[str, Any]:
    """Returns a stored run's fields, grouped as `RunResult` has them."""
    groups: dict[str, dict[str, Any]] = {group: {} for group in _GROUPS}
    for key, (group, name) in _GROUPED_KEYS.items():
        if key in fields:
            groups[group][name] = fields[key]
    return {key: value for key, value in fields.items() if key not in _GROUPED_KEYS} | groups


def _move_outputs(fields: dict[str, Any]) -> None:
    if not isinstance(outputs := fields.setdefault("outputs", {}), dict):
        return
    if isinstance(predictions := fields.get("predictions"), dict):
        outputs["top1"] = {"values": predictions.get("top1"), "input_id": predictions.get("text_sha256")}
    if fields.get("decisions") is not None:
        outputs["decisions"] = {"values": fields["decisions"]}


def _move_bounds(fields: dict[str, Any]) -> None:
    cases = fields.get("cases")
    for case in cases if isinstance(cases, list) else ():
        if isinstance(case, dict) and isinstance(case.get("work"), dict):
            keys = {phase: phase_key(phase, "bound") for phase in case["work"]}
            case["bounds"] = {phase: case[key] for phase, key in keys.items() if key in case}


def _tuning_limits(tuned: dict[str, Any], place: str) -> TuningLimits:
    texts = validated(list[str], tuned.get("limits"), f"{place}.limits")
    has_default = validated(bool, tuned.get("has_default_limit", False), f"{place}.has_default_limit")
    default_count = validated(int, tuned.get("default_limit_count", int(has_default)), f"{place}.default_limit_count")
    try:
        limits = [Limit.parse(text) for text in texts if text != SAME_OUTPUT]
    except ValueError as error:
        raise ValueError(f"{place}.limits: {error}") from None
    if SAME_OUTPUT in texts:
        return TuningLimits(limits, needs_same_output=True)
    given_count = max(len(limits) - default_count, 0)
    return TuningLimits(limits[:given_count], limits[given_count:])


def _move_speedups(run: RunResult) -> None:
    holders: list[RunResult | CaseResult] = [run, *run.cases]
    declared = {metric.name for metric in run.definitions}
    for metric in run.definitions:
        names = interval_names(metric.speedup_name)
        for holder in holders:
            if names[0] in holder.metrics and names[0] not in declared:
                holder.speedups[metric.name] = Speedup(*(holder.metrics.pop(name, None) for name in names))


def _check_scores(run: RunResult, place: str) -> None:
    holders: list[RunResult | CaseResult] = [run, *run.cases]
    for holder in holders:
        for name, scores in holder.scores.items():
            if min((example.weight for example in scores.examples), default=0) <= 0:
                raise ValueError(f"{place} has scores of {name} without any example, or with a weight of 0 or less")


def _load_run(fields: Any, place: str) -> RunResult:
    if isinstance(fields, dict):
        _move_outputs(fields)
        _move_bounds(fields)
        if isinstance(tuned := fields.get("tuned"), dict):
            tuned["limits"] = _tuning_limits(tuned, f"{place}.tuned")
        fields = group_fields(fields)
        fields.pop("upgrade", None)
    run: RunResult = validated(RunResult, fields, place)
    run.cases = list(map(_unmark, run.cases))
    _move_speedups(run)
    _check_scores(run, place)
    # Any file may hold secrets. `settings` stay whole, since --rerun needs them and nothing shows them.
    run.config = Config(masked(run.config))
    run.name = redact(run.name)
    run.full_name = redact(run.full_name)
    run.command = redact(run.command)
    invocation = run.invocation
    run.invocation = dataclasses.replace(
        invocation, name=redact(invocation.name), full_name=redact(invocation.full_name)
    )
    for key in (Config.threads.key, Config.samples.key):
        # Rounds that found different thread counts are written "1 / 2".
        if not re.fullmatch(r"\d{1,9}( / \d+)*", str(run.config.get(key, 1))):
            raise ValueError(f"{place}.config.{key} should be a count, and is {repr(run.config[key])[:60]}")
    if not run.definitions or any(metric.resolution < 0 for metric in run.definitions):
        raise ValueError(f"{place}.definitions is empty, or has a negative resolution")
    try:
        as_json([run.config, run.environment, run.settings, run.definitions])
    except ValueError:
        raise ValueError(f"{place} has a setting that is not a finite number") from None
    return run


def load_runs(text: str) -> list[RunResult]:
    """Returns the runs of a result file's text, or raises ValueError with the place and the cause."""
    try:
        document = json.loads(text)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    except ValueError as error:
        raise ValueError(f"it is not valid JSON ({error})") from None
    if not isinstance(document, dict) or type(document.get("schema")) is not int or "runs" not in document:
        raise ValueError(
            "it is not a benchtrack result: it lacks `schema` or `runs`; `upload` takes other tools' files"
        )
    if document["schema"] > SCHEMA:
        raise ValueError(f"it has schema {document['schema']}, and this version reads {SCHEMA}; upgrade benchtrack")
    if not isinstance(document["runs"], list) or not document["runs"]:
        raise ValueError("it holds no run")
    return [_load_run(fields, f"runs[{index}]") for index, fields in enumerate(document["runs"])]
