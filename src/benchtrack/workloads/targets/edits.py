"""Finds a change to both a benchmark and the code that it times.

It can hide a slowdown, since the benchmark may have less to do.
"""

from collections.abc import Mapping

from benchtrack.results.output_reasons import DoubtKind
from benchtrack.results.result import RunResult
from benchtrack.workloads.targets.target import target_file, target_title


def _has_changed_entry(old: Mapping[str, str], new: Mapping[str, str]) -> bool:
    return any(old[name] != new[name] for name in old.keys() & new.keys())


def _imported_sources(run: RunResult) -> dict[str, str]:
    target = target_file(run.settings["target"])
    return {file: sha256 for file, sha256 in run.identity.sources.items() if file != target}


def _imports_differ(baseline: RunResult, candidate: RunResult) -> bool:
    old = baseline.identity.imports
    new = candidate.identity.imports
    if _has_changed_entry(old, new) or _has_changed_entry(_imported_sources(baseline), _imported_sources(candidate)):
        return True
    # One target may follow a module to its new name. Two targets may well be written for two modules.
    is_one_target = target_title(baseline.settings["target"]) == target_title(candidate.settings["target"])
    return is_one_target and bool(set(old.values()) - set(new.values())) and bool(set(new.values()) - set(old.values()))


def doubts_about_edits(baseline: RunResult, candidate: RunResult) -> list[DoubtKind]:
    """Returns the doubt for `OutputCheck.doubts` if the two runs differ in their target's file and in its imports."""
    if not (baseline.settings.get("target") and candidate.settings.get("target")):
        return []
    targets_differ = baseline.config.target_sha256 != candidate.config.target_sha256
    return [DoubtKind.TARGET_AND_IMPORTS_CHANGED] if targets_differ and _imports_differ(baseline, candidate) else []
