"""Caches each commit's files, built once, outside the user's tree. Variants run in copies of them."""

import os
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchtrack.measuring.checkouts.copies import files_in, redirect_links
from benchtrack.runner.progress import Progress
from benchtrack.runner.reaper import Reaper, kill_group
from benchtrack.spec.errors import WorkFailed
from benchtrack.spec.git_ref import SHORT
from benchtrack.spec.identity import fingerprint
from benchtrack.spec.secrets import redact, scrub
from benchtrack.system import read_only
from benchtrack.system.git import Repository, unlocated_environment
from benchtrack.system.own_files import cache_folder, make_once
from benchtrack.text.numerals import duration

# So much of the end of a failed build's output goes into the error.
_QUOTED_LINES = 5
_QUOTED_CHARACTERS = 500


@dataclass(frozen=True)
class Build:
    command: str
    python: str  # the interpreter that it builds for
    limit_s: float
    secrets: set[str]  # the build's output may repeat these


def _protection_of(outside: Sequence[Path], writable: Sequence[Path]) -> Callable[[], None] | None:
    """Returns what a new process calls to make these paths read-only for itself, where that is possible."""
    if not outside or (method := read_only.working_method()) is None:
        return None
    return lambda: read_only.protect(method, list(map(str, outside)), list(map(str, writable)))


def _run_build(build: Build, folder: Path, working_tree: Path, reaper: Reaper) -> None:
    path = os.pathsep.join([os.path.dirname(build.python), os.environ.get("PATH", os.defpath)])
    protection = _protection_of(redirect_links(folder, working_tree), [folder, reaper.scratch])
    variables = {"PATH": path}
    if protection:
        variables["TMPDIR"] = str(reaper.scratch)
    unmasked = reaper.scratch / "build.log"
    with unmasked.open("wb") as output:
        streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": subprocess.STDOUT}
        process = reaper.start(
            build.command, unlocated_environment() | variables, shell=True, cwd=folder, preexec_fn=protection, **streams
        )
    try:
        code = process.wait(build.limit_s)
        failure = f"ended with exit code {code}" if code else None
    except subprocess.TimeoutExpired:
        failure = f"took more than {duration(build.limit_s)}, and a longer --timeout would allow it more"
    finally:
        kill_group(process.pid)
        reaper.forget(process.pid)
        process.wait()
    printed = scrub(unmasked.read_text(errors="replace"), build.secrets)
    log = folder.with_name(".build.log")
    log.write_text(printed)
    if failure:
        last = " ".join(printed.splitlines()[-_QUOTED_LINES:])[-_QUOTED_CHARACTERS:]
        raise WorkFailed(f"--build-command {failure}: {last} (all its output is in {log})")


def cloned_submodules(repository: Repository, commit: str, progress: Progress) -> Sequence[tuple[Repository, str]]:
    """Returns the submodules with their commits, and warns of those that were never cloned."""
    found = list(repository.submodules(commit))
    for submodule, _ in found:
        if submodule.is_cloned:
            continue
        name = submodule.root.relative_to(repository.root)
        command = "git submodule update --init --recursive"
        remedy = f"`{command}` gets it" if submodule.root.exists() else f"--build-command '{command}' gets it"
        progress.warn(f"the submodule {name} of {commit[:SHORT]} is not cloned at that path, and stays empty; {remedy}")
    return [(submodule, its_commit) for submodule, its_commit in found if submodule.is_cloned]


def _state_of(folder: Path, build: Build | None) -> str:
    """Returns a hash that changes when a file does. A build may have left its folder's path where code writes to it."""
    files = (file for file in files_in(folder) if "__pycache__" not in file.parts)
    facts = sorted((str(file), file.lstat().st_size, file.lstat().st_mtime_ns) for file in files)
    # The folder's name has the command only with its secrets masked.
    return fingerprint([facts, build.command if build else None])


def check_out(
    repository: Repository,
    commit: str,
    submodules: Sequence[tuple[Repository, str]],
    build: Build | None,
    progress: Progress,
    dry_run_folder: Path | None = None,
) -> Path:
    """Returns the folder with the commit's files. A dry run has it in a folder of its own, and not in the cache."""
    roots = [str(one.root) for one in (repository, *dict(submodules))]
    made_of = fingerprint([roots, (redact(build.command), build.python) if build else None])
    entry = (dry_run_folder or cache_folder("checkouts")) / f"{commit[:12]}-{made_of}"
    folder = entry / (repository.root.name or "root")  # some code imports its own folder by name
    state = entry / ".state"

    def export() -> None:
        progress.say(f"{'building' if build else 'checking out'} {commit[:SHORT]}")
        with Reaper() as reaper:  # nothing that git or the build starts may run beside the measuring
            variables = reaper.variables | ({"GIT_LFS_SKIP_SMUDGE": "1"} if dry_run_folder else {})
            repository.export(commit, folder, variables)
            for submodule, its_commit in submodules:
                submodule.export(its_commit, folder / submodule.root.relative_to(repository.root), variables)
            if build:
                _run_build(build, folder, repository.root, reaper)
        state.write_text(_state_of(folder, build))

    make_once(entry, export, is_intact=lambda: state.exists() and state.read_text() == _state_of(folder, build))
    return folder
