"""The cache of checkouts: each commit's files, built once, outside the user's tree."""

import contextlib
import os
import signal
import subprocess
from collections.abc import Sequence
from pathlib import Path

from benchtrack.instruments.cache_folders import cache_of, make_once
from benchtrack.instruments.git import Repository, unlocated_environment
from benchtrack.runner.interrupts import Interrupts
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import WorkFailed
from benchtrack.spec.identity import fingerprint

_CODE_SUFFIXES = {".py", ".pyc", ".pyd", ".so", ".dylib", ".dll", ".o", ".a"}
_LINES_OF_A_FAILURE = 5


def _build(command: str, folder: Path, python: str, log: Path) -> None:
    path = os.pathsep.join([os.path.dirname(python), os.environ.get("PATH", os.defpath)])
    with log.open("wb") as output:
        process = subprocess.Popen(
            command,
            shell=True,
            cwd=folder,
            env=unlocated_environment() | {"PATH": path},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
    try:
        with Interrupts().caught():
            code = process.wait()
    finally:
        with contextlib.suppress(ProcessLookupError, PermissionError):  # nothing of it may run beside the measuring
            os.killpg(process.pid, signal.SIGKILL)
    if code:
        last = " ".join(log.read_text(errors="replace").splitlines()[-_LINES_OF_A_FAILURE:])[-500:]
        raise WorkFailed(f"--build-command ended with exit code {code}: {last} (all its output is in {log})")


def _is_code(file: Path) -> bool:
    return not _CODE_SUFFIXES.isdisjoint(file.suffixes) or (file.is_file() and os.access(file, os.X_OK))


def _holds_code(path: Path) -> bool:
    if path.is_symlink() or not path.is_dir():
        return _is_code(path)
    return any(_is_code(Path(folder, name)) for folder, _, names in os.walk(path) for name in names)


def _link_data(repository: Repository, folder: Path) -> None:
    """Weights and datasets are seldom tracked. Code is never linked, since what was built there is not the commit's."""
    for path in repository.untracked():
        link, original = folder / path, repository.root / path
        if not os.path.lexists(link) and link.parent.is_dir() and not _holds_code(original):
            link.symlink_to(original)


def shared_data(repository: Repository, folder: Path) -> list[str]:
    """What a checkout has of the working tree, from the root."""
    return [str(path) for path in repository.untracked() if (folder / path).is_symlink()]


def _submodules(repository: Repository, commit: str, progress: Progress) -> Sequence[tuple[Repository, str]]:
    found = list(repository.submodules(commit))
    for submodule, _ in found:
        if submodule.is_cloned:
            continue
        name, command = submodule.root.relative_to(repository.root), "git submodule update --init --recursive"
        remedy = f"`{command}` gets it" if submodule.root.exists() else f"--build-command '{command}' gets it"
        progress.warn(f"the submodule {name} of {commit[:8]} is not cloned at that path, and stays empty; {remedy}")
    return [(submodule, its_commit) for submodule, its_commit in found if submodule.is_cloned]


def check_out(repository: Repository, commit: str, build_command: str | None, python: str, progress: Progress) -> Path:
    """The folder with the commit's files. `python` is the interpreter that they are built for."""
    submodules, cache = _submodules(repository, commit, progress), cache_of("checkouts")
    made_of = [str(one.root) for one in (repository, *dict(submodules))], build_command and (build_command, python)
    entry = cache / f"{commit[:12]}-{fingerprint(made_of)}"
    folder = entry / (repository.root.name or "root")  # some code imports its own folder by name

    def export() -> None:
        progress.say(f"{'building' if build_command else 'checking out'} {commit[:8]}")
        repository.export(commit, folder)
        for submodule, its_commit in submodules:
            submodule.export(its_commit, folder / submodule.root.relative_to(repository.root))
        if build_command:
            _build(build_command, folder, python, entry / ".build.log")

    try:
        make_once(entry, export, refresh=lambda: _link_data(repository, folder))
    except OSError as error:
        raise WorkFailed(f"cannot check out {commit[:8]}: {error}; BENCHTRACK_CACHE_DIR names another place") from None
    return folder
