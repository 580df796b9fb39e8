"""This module reads the user's git repository. It never writes to its files, index, refs or list of worktrees."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from benchtrack.results.params import Environment
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.git_ref import SHORT
from benchtrack.spec.secrets import scrub
from benchtrack.spec.time_limits import QUERY_LIMIT_S, SETUP_LIMIT_S
from benchtrack.system.own_files import OWN_NAMES

# A hook or `git rebase --exec` sets these, and they would turn a command on to another repository.
_LOCATION_VARIABLES = (
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_OBJECT_DIRECTORY",
    "GIT_PREFIX",
)
# The user's settings must not run hooks or leave files out while a commit is exported.
_EXPORT_SETTINGS = (
    f"core.hooksPath={os.devnull}",
    "core.fsmonitor=false",
    "core.sparseCheckout=false",
    "core.splitIndex=false",
    "submodule.recurse=false",
)
_SUBMODULE_MODE = "160000"
_EXCLUDE_OWN_FILES = [f":(exclude,glob)**/{name}{inside}" for name in OWN_NAMES for inside in ("", "/**")]


def unlocated_environment() -> dict[str, str]:
    """Returns the environment without the variables that point git at a repository."""
    return {name: value for name, value in os.environ.items() if name not in _LOCATION_VARIABLES}


def _git(folder: Path, *words: str, variables: Mapping[str, str] = {}, limit_s: float = QUERY_LIMIT_S) -> bytes:
    environment = unlocated_environment() | {"GIT_OPTIONAL_LOCKS": "0", **variables}
    command = ["git", "-C", str(folder), *words]
    try:
        done = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=limit_s)
    except OSError as error:
        raise WorkFailed(f"cannot start git: {error.strerror}") from None
    except subprocess.TimeoutExpired:
        raise WorkFailed(f"git did not finish in {folder} within {limit_s:g} s") from None
    if done.returncode:
        raise WorkFailed(f"git failed in {folder}: {' '.join(scrub(os.fsdecode(done.stderr)).split())}")
    return done.stdout


@dataclass(frozen=True)
class Repository:
    root: Path  # the top folder of the working tree

    @classmethod
    def around(cls, folder: Path) -> "Repository":
        """Returns the repository that holds this folder. Raises WorkFailed, with git's reason, if there is none."""
        return cls(Path(os.fsdecode(_git(folder, "rev-parse", "--show-toplevel")).removesuffix("\n")))

    def _text(self, *words: str) -> str:
        return os.fsdecode(_git(self.root, *words)).removesuffix("\n")

    def _git_path(self, name: str) -> Path:
        return self.root / self._text("rev-parse", "--git-path", name)

    @property
    def is_shallow(self) -> bool:
        return self._git_path("shallow").exists()

    def find(self, ref: str) -> str | None:
        """Returns the commit that a ref names, or None."""
        try:
            return self._text("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
        except WorkFailed:
            return None

    def commit(self, ref: str) -> str:
        """Returns the commit that a ref names. Raises BadInput, with a remedy, if there is none."""
        if commit := self.find(ref):
            return commit
        remedy = "check its spelling, or get it with `git fetch`"
        if self.is_shallow:
            remedy = (
                "this clone is shallow: run `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`, "
                "or give actions/checkout `fetch-depth: 0`"
            )
        if self.find(f"origin/{ref}"):
            remedy = f"did you mean origin/{ref}?"
        raise BadInput(f"{self.root} has no commit, branch or tag {ref!r}; {remedy}")

    def state(self) -> Environment:
        """Returns the working tree's commit and whether it is dirty, as a run records them, if there is a commit."""
        if (commit := self.find("HEAD")) is None:
            return Environment()
        changes = self._text("status", "--porcelain", "--untracked-files=no", "--", *_EXCLUDE_OWN_FILES)
        return Environment(git_commit=commit, git_dirty=bool(changes))

    def subject(self, commit: str, secrets: set[str]) -> str:
        printed = _git(self.root, "log", "-1", "--no-show-signature", "--encoding=UTF-8", "--format=%s", commit, "--")
        return scrub(printed.decode(errors="replace").strip(), secrets)

    def committed_ms(self, commit: str) -> int:
        return 1000 * int(self._text("log", "-1", "--no-show-signature", "--format=%ct", commit, "--"))

    def touched_since(self, commit: str) -> list[str]:
        """Returns the commit's files that may have changed since, relative to the root."""
        # `git diff` would know for sure, but it writes the index.
        names = self._text("diff-index", "-z", "--name-only", "--diff-filter=a", commit, "--")
        return list(filter(None, names.split("\0")))

    def tracked(self, ending: Path) -> list[Path]:
        """Returns the tracked files whose paths have this ending."""
        names = self._text("ls-files", "-z", "--", f":(glob)**/{ending.as_posix()}")
        return [self.root / name for name in names.split("\0") if name]

    def parents(self, commit: str) -> list[str]:
        return self._text("rev-parse", f"{commit}^@").split()

    def first_parents(self, older: str, newer: str) -> list[str]:
        """Returns `newer` and its first parents, as far as `older` does not have them, the oldest first."""
        return self._text("rev-list", "--first-parent", "--reverse", f"{older}..{newer}", "--").split()

    def content(self, commit: str, file: Path) -> bytes | None:
        """Returns a file as a checkout of the commit would have it, or None if the commit lacks it."""
        try:
            return _git(self.root, "cat-file", "--filters", f"{commit}:{file.relative_to(self.root).as_posix()}")
        except WorkFailed:
            return None

    def untracked(self) -> list[Path]:
        """Returns untracked and ignored paths, relative to the root. A wholly untracked folder is one path."""
        names = self._text("ls-files", "-z", "--others", "--directory").split("\0")
        return [Path(name) for name in names if name]

    def submodules(self, commit: str) -> Iterator[tuple["Repository", str]]:
        """Yields each submodule with its commit, nested ones too. One that was never cloned is not searched."""
        for entry in filter(None, self._text("ls-tree", "-r", "-z", commit).split("\0")):
            about, _, path = entry.partition("\t")
            mode, _, its_commit = about.split()
            if mode != _SUBMODULE_MODE:
                continue
            submodule = Repository(self.root / path)
            yield submodule, its_commit
            if not submodule.is_cloned:
                continue
            if not submodule.find(its_commit):
                fetch = shlex.join(["git", "-C", str(submodule.root), "fetch", "origin", its_commit])
                raise BadInput(
                    f"the submodule {path} lacks the commit that {commit[:SHORT]} needs; get it with `{fetch}`"
                )
            yield from submodule.submodules(its_commit)

    @property
    def is_cloned(self) -> bool:
        return (self.root / ".git").exists()

    def export(self, commit: str, folder: Path, variables: Mapping[str, str]) -> None:
        """Writes the commit's files, and a `.git` that borrows the objects, since builds ask git for a version."""
        folder.mkdir(parents=True, exist_ok=True)
        object_format = self._text("rev-parse", "--show-object-format")
        _git(folder, "init", "--quiet", "--template=", f"--object-format={object_format}")
        git_folder = folder / ".git"
        (git_folder / "objects/info/alternates").write_bytes(os.fsencode(self._git_path("objects")) + b"\n")
        (git_folder / "HEAD").write_text(f"{commit}\n")
        tags = _git(self.root, "for-each-ref", "--format=%(objectname) %(refname)", "refs/tags")
        (git_folder / "packed-refs").write_bytes(tags)
        if self.is_shallow:
            shutil.copyfile(self._git_path("shallow"), git_folder / "shallow")
        # The user's repository writes the files, since its settings know the filters and a partial clone's remote.
        settings = [word for setting in _EXPORT_SETTINGS for word in ("-c", setting)]
        places = [f"--git-dir={self._text('rev-parse', '--absolute-git-dir')}", f"--work-tree={folder}"]
        variables = {**variables, "GIT_INDEX_FILE": str(git_folder / "index")}
        _git(
            folder, *settings, *places, "read-tree", "--reset", "-u", commit, variables=variables, limit_s=SETUP_LIMIT_S
        )
