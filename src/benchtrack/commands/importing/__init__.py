"""Reads the result files of other tools. None of them repeats across processes, so a file is one round."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchtrack.analysis.figures import summarize
from benchtrack.commands.importing import llama_bench, optimum_benchmark, pytest_benchmark
from benchtrack.commands.importing.imported import Imported
from benchtrack.instruments.environment import user_name
from benchtrack.results.codec import dump_runs, load_runs
from benchtrack.results.params import Config, Environment
from benchtrack.results.result import CaseResult, Identity, Invocation, Origin, RunResult
from benchtrack.results.result_file import MAX_BYTES
from benchtrack.spec.errors import BadInput
from benchtrack.spec.identity import fingerprint
from benchtrack.spec.secrets import masked
from benchtrack.text.text_file import read_text

# A reader has a NAME, `wrote(document)`, which recognizes its files, and `read(document, path)`. Its
# `lasting_settings(settings)` gives a run's settings as every version of the tool would have them.
_TOOLS = (pytest_benchmark, llama_bench, optimum_benchmark)


def _workload_name(tool: str) -> str:
    return tool.replace("-", "_")


def _as_run(tool: str, found: Imported, invocation: str, position: int) -> RunResult:
    cases = [
        CaseResult(name, "ok", None, samples={metric: [values] for metric, values in samples.items()})
        for name, samples in found.cases.items()
    ]
    settings_id = fingerprint([tool, masked(found.settings)])
    run = RunResult(
        _workload_name(tool),
        found.name,
        Invocation(invocation, name=tool),
        config=Config(masked(found.settings)),
        environment=Environment({name: value for name, value in found.environment.items() if value not in (None, "")}),
        cases=cases,
        samples={metric: [values] for metric, values in found.samples.items()},
        state="finished",
        notes=[f"imported from {tool}: one file is one round, so it has no interval and no verdict", *found.notes],
        position=position,
        reference=position,
        rounds=1,
        started_ms=found.started_ms,
        updated_ms=found.started_ms,
        origin=Origin(user=user_name(), committed_ms=found.committed_ms),
        identity=Identity(variant_id=settings_id, settings_id=settings_id),
        definitions=list(found.metrics),
    )
    return summarize(run)


def _judged_samples(found: Imported) -> dict[str, dict[str, list[float]]]:
    judged = {metric.name for metric in found.metrics if metric.better}
    return {case: {name: samples[name] for name in samples.keys() & judged} for case, samples in found.cases.items()}


def _read(tool: Any, document: Any, path: Path) -> list[RunResult]:
    found: list[Imported] = tool.read(document, path)
    if not (found and all(one.cases for one in found)):
        raise ValueError("it holds no measurement")
    # The id comes from what was measured, so that a file is the same run wherever it lies and however it was saved.
    measured = [
        (masked(one.settings), _judged_samples(one), one.started_ms if one.has_date else False) for one in found
    ]
    invocation = 2 * fingerprint(measured)  # doubling makes it as long as our own ids
    runs = [_as_run(tool.NAME, one, invocation, position) for position, one in enumerate(found)]
    return load_runs(dump_runs(runs))  # the round trip gives the runs as they will be read from the store


def import_file(file: str) -> list[RunResult] | None:
    """Returns the runs of another tool's file. For one of ours, or for no JSON, it returns None."""
    try:
        document = json.loads(read_text(file, MAX_BYTES))
    except (ValueError, RecursionError):
        return None
    if isinstance(document, dict) and "schema" in document:
        return None
    if (tool := next((tool for tool in _TOOLS if tool.wrote(document)), None)) is None:
        others = ", ".join(tool.NAME for tool in _TOOLS)
        raise BadInput(f"cannot read {file}: it is not a benchtrack result, nor one of {others}")
    try:
        return _read(tool, document, Path(file))
    except (ValueError, RecursionError) as error:
        raise BadInput(f"cannot read {file} as a result of {tool.NAME}: {error}") from None


def with_tools_upgrades(runs: Sequence[RunResult]) -> list[RunResult]:
    """Returns the stored runs of one workload, with the same settings where a tool's versions only spell them apart."""
    tool = next((tool for tool in _TOOLS if _workload_name(tool.NAME) == runs[0].workload), None)
    if tool is None:
        return list(runs)
    lasting = [tool.lasting_settings(run.config) for run in runs]
    uses = Counter((run.invocation.id, fingerprint(settings)) for run, settings in zip(runs, lasting, strict=True))
    upgraded = []
    for run, settings in zip(runs, lasting, strict=True):
        if uses[run.invocation.id, fingerprint(settings)] > 1:  # one file compares them, so they do differ
            settings = run.config
        identity = replace(run.identity, settings_id=fingerprint([tool.NAME, settings]))
        upgraded.append(replace(run, config=Config(settings), identity=identity))
    return upgraded
