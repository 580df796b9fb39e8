"""Says on what, from what and when runs were measured."""

from collections.abc import Sequence

from benchtrack.engines.libraries import MEASURED_LIBRARIES
from benchtrack.report import wording
from benchtrack.results.result import RunResult
from benchtrack.text.document import Fact
from benchtrack.text.numerals import counted


def machine_text(run: RunResult) -> str:
    environment = run.environment
    parts = [environment.gpu_name, environment.cpu_model]
    if environment.cpu_cores:
        parts.append(counted(environment.cpu_cores, "core"))
    if environment.ram_mib:
        parts.append(f"{environment.ram_mib} MiB")
    return ", ".join(part for part in (*parts, environment.platform) if part)


def _libraries(run: RunResult) -> str:
    names = ("python", *MEASURED_LIBRARIES, "cuda", "benchtrack")
    return ", ".join(f"{name} {version}" for name in names if (version := run.environment.version_of(name)))


def _commit(run: RunResult) -> str:
    commit = wording.setting(run.environment.git_commit or "")
    return f"{commit}, with changes" if run.environment.git_dirty else commit


def _started(run: RunResult) -> str:
    return wording.local_time(run.started_ms)


def environment_facts(labelled: Sequence[tuple[str, RunResult]]) -> list[Fact]:
    """Returns each fact once, with the labels of the runs if it does not hold for all."""
    variants = len({label for label, _ in labelled})
    describers = {"machine": machine_text, "libraries": _libraries, "commit": _commit, "measured": _started}
    facts = []
    for subject, describe in describers.items():
        named = [(label, text) for label, run in labelled if (text := describe(run))]
        facts += [Fact(subject, text) for text in wording.said_once(named, variants)]
    return facts
