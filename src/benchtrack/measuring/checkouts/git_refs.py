"""Gives each variant of a target its own commit: the one to record, and for --git-ref the one to run."""

import contextlib
import hashlib
import os
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from benchtrack.instruments.imports import is_installed
from benchtrack.measuring.checkouts.cache import Build, check_out, cloned_submodules
from benchtrack.measuring.checkouts.copies import make_copy
from benchtrack.measuring.checkouts.shared_target import with_shared_targets
from benchtrack.results.params import Environment
from benchtrack.results.result import RunResult
from benchtrack.runner.progress import Progress
from benchtrack.runner.reaper import Reaper
from benchtrack.spec.errors import BadInput, WorkFailed, about_variant
from benchtrack.spec.git_ref import SHORT, WORKING_TREE, ref_of
from benchtrack.spec.identity import file_sha256
from benchtrack.spec.plan import Plan, Variant
from benchtrack.spec.secrets import secrets_of
from benchtrack.spec.settings import Settings
from benchtrack.spec.time_limits import SETUP_LIMIT_S
from benchtrack.system.git import Repository
from benchtrack.text.numerals import some_of
from benchtrack.workloads.options.model_options import has_git_refs
from benchtrack.workloads.registry import find_workload
from benchtrack.workloads.targets.target import package_path, paths_named_in, target_file


def repository_of(settings: Mapping[str, Any]) -> Repository:
    """Returns the target's repository, or the current folder's for a target that lies in none."""
    folder = Path(target_file(settings["target"])).resolve().parent
    try:
        return Repository.around(folder)
    except WorkFailed as error:
        with contextlib.suppress(WorkFailed):
            return Repository.around(Path.cwd())
        raise BadInput(f"a commit can only be measured in a git repository: {error}") from None


def _refuse_an_installed_copy(target: str, repository: Repository) -> None:
    if is_installed(file := target_file(target)) and (originals := repository.tracked(package_path(target))):
        remedy = f"give --target {originals[0]}, or install it with `pip install -e`"
        raise BadInput(f"{file} is an installed copy, which is the same at every commit; {remedy}")


def _build_of(settings: Settings) -> Build | None:
    if not (command := settings["build_command"]):
        return None
    return Build(command, settings.python or sys.executable, max(SETUP_LIMIT_S, settings.timeout), secrets_of(settings))


def _at_commit(
    variant: Variant, repository: Repository, commit: str, scratch: Path, is_dry: bool, progress: Progress
) -> Variant:
    """Returns the variant with a copy of the commit's files, which it gets below `scratch`."""
    environment = Environment(git_commit=commit, git_dirty=False)
    build = _build_of(variant.settings)
    if is_dry and build:
        return replace(variant, environment=environment)  # nothing is built, so the working tree stands in
    try:
        submodules = cloned_submodules(repository, commit, progress)
        cached = check_out(repository, commit, submodules, build, progress, scratch / "cache" if is_dry else None)
        own = Path(tempfile.mkdtemp(prefix=f"{commit[:12]}-", dir=scratch), cached.name)
        checkout = make_copy(cached, commit, [repository, *dict(submodules)], own)
    except WorkFailed as error:
        raise WorkFailed(str(error), about=variant.name) from None
    if checkout.withheld:
        progress.warn_once(
            f"a commit's checkout lacks {some_of(list(checkout.withheld))}: it is too large to copy, "
            "and this machine cannot make it read-only",
            about=variant.name,
        )
    job = replace(variant.job, checkout=checkout)
    return replace(variant, job=job, environment=environment, committed_ms=repository.committed_ms(commit))


class _Commit(NamedTuple):
    repository: Repository
    sha: str


def _commits_to_check_out(variants: Sequence[Variant]) -> dict[int, _Commit]:
    """Returns the commit of each variant that names a git ref, by its position.

    Each ref is looked up once, and all before the first build: a branch could move, or a name be mistyped.
    """
    shas: dict[tuple[Repository, str], str] = {}
    commits = {}
    for position, variant in enumerate(variants):
        ref = ref_of(variant.settings)
        if not variant.settings["target"] or ref == WORKING_TREE:
            continue
        repository = repository_of(variant.settings)
        _refuse_an_installed_copy(variant.settings["target"], repository)
        if (repository, ref) not in shas:
            shas[repository, ref] = repository.commit(ref)
        commits[position] = _Commit(repository, shas[repository, ref])
    return commits


def _with_working_tree_states(variants: Sequence[Variant]) -> list[Variant]:
    """Gives the variants that run in the working tree the commit and the dirtiness of their target's repository."""
    states: dict[str, dict[str, Any]] = {}  # by target
    found = list(variants)
    for position, variant in enumerate(variants):
        target = variant.settings["target"]
        if not target or ref_of(variant.settings) != WORKING_TREE:
            continue
        if target not in states:
            states[target] = {}
            with contextlib.suppress(BadInput, WorkFailed):  # a target needs no repository
                states[target] = repository_of(variant.settings).state()
        found[position] = replace(variant, environment=states[target])
    return found


@contextlib.contextmanager
def with_own_commits(plan: Plan, progress: Progress) -> Iterator[Plan]:
    """Gives the plan with its variants' checkouts, which are removed afterwards."""
    if not has_git_refs(find_workload(plan.workload)):
        yield plan
        return
    commits = _commits_to_check_out(plan.variants)
    variants = _with_working_tree_states(plan.variants)
    if not commits:
        yield replace(plan, variants=tuple(variants))
        return
    with Reaper() as reaper:
        for position, (repository, sha) in commits.items():
            try:
                with about_variant(position):
                    variant = _at_commit(variants[position], repository, sha, reaper.scratch, plan.dry_run, progress)
            except OSError as error:  # it is no fault of the commit, so a bisection must not skip that
                remedy = "BENCHTRACK_CACHE_DIR and TMPDIR name other places"
                raise WorkFailed(f"cannot check out {sha[:SHORT]}: {error}; {remedy}") from None
            variants[position] = variant
        yield replace(plan, variants=tuple(variants if plan.keeps_own_targets else with_shared_targets(variants)))


def in_this_clone(run: RunResult) -> RunResult:
    """Returns a run whose target is gone, as one from another machine, with its paths in the current repository."""
    target = run.settings.get("target")
    if not target or not has_git_refs(find_workload(run.workload)) or os.path.exists(target_file(target)):
        return run
    try:
        repository = Repository.around(Path.cwd())
    except WorkFailed:
        return run
    file = Path(target_file(target))
    old_root = next((up for up in reversed(file.parents) if (repository.root / file.relative_to(up)).is_file()), None)
    if old_root is None or not repository.find(str(run.environment.git_commit)):
        return run

    def moved(path: str) -> str:
        return str(repository.root / Path(path).relative_to(old_root)) if Path(path).is_relative_to(old_root) else path

    sources = {moved(path): sha256 for path, sha256 in run.identity.sources.items()}
    settings = {**run.settings, "target": moved(target)}
    return replace(run, settings=settings, identity=replace(run.identity, sources=sources))


def _is_as_measured(path: str, sha256: str) -> bool:
    return os.path.isfile(path) and file_sha256(path) == sha256


def _not_in_commit(run: RunResult, repository: Repository, commit: str) -> Iterator[str]:
    """Yields the source files that a checkout of the commit would not give as the run had them."""
    submodules = [submodule.root for submodule, _ in repository.submodules(commit)]
    for path, sha256 in run.identity.sources.items():
        file = Path(path).resolve()
        content = repository.content(commit, file) if file.is_relative_to(repository.root) else None
        if content is not None:
            is_reproduced = hashlib.sha256(content).hexdigest() == sha256
        elif any(map(file.is_relative_to, submodules)):
            is_reproduced = not run.environment.git_dirty
        else:
            is_reproduced = _is_as_measured(path, sha256)
        if not is_reproduced:
            yield path


def _changed_data(run: RunResult) -> list[str]:
    """Returns the files of its commit that its code names, such as a configuration, and that have changed since."""
    commit = run.environment.git_commit
    if not (commit and run.settings.get("target")) or run.environment.git_dirty:
        return []
    with contextlib.suppress(BadInput, WorkFailed):  # the repository or the commit is gone
        repository = repository_of(run.settings)
        commit = repository.commit(commit)
        files = (
            repository.root / name for name in paths_named_in(run.identity.sources, repository.touched_since(commit))
        )
        return [
            str(file) for file in files if not file.is_file() or file.read_bytes() != repository.content(commit, file)
        ]
    return []


def settings_for_its_code(run: RunResult) -> dict[str, str]:
    """Returns what to add to a stored run's settings so that the same code runs again, or raises BadInput."""
    changed = [path for path, sha256 in run.identity.sources.items() if not _is_as_measured(path, sha256)]
    commit = run.environment.git_commit
    was_checked_out = ref_of(run.settings) != WORKING_TREE
    if not (changed or was_checked_out) and has_git_refs(find_workload(run.workload)):
        changed = _changed_data(run)
    if not changed:
        return {"git_ref": str(commit)} if was_checked_out else {}
    problem = f"{changed[0]} has changed or is gone since {run.name} was measured"
    if commit and run.settings.get("target") and has_git_refs(find_workload(run.workload)) and not was_checked_out:
        try:
            repository = repository_of(run.settings)
            commit = repository.commit(commit)
        except BadInput as error:
            raise BadInput(f"{problem}, and {error}") from None
        if (lacking := next(_not_in_commit(run, repository, commit), None)) is None:
            return {"git_ref": commit}
        problem = f"{problem}, and its commit {commit[:SHORT]} does not have {lacking} as it was then"
    raise BadInput(
        f"{problem}; commit both versions and run `--git-ref OLD,NEW`, "
        "or keep both versions side by side, and run `--target old/FILE:build,new/FILE:build`"
    )
