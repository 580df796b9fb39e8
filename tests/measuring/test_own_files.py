"""What benchtrack installs, leaves in a repository, and keeps in a store."""

import errno
import os
import re
import shutil
import tomllib
from pathlib import Path
from unittest import mock

import pytest
import scripted_bench
from repos import begin, commit, git
from support import ONCE, PROJECT, SLEEPER, all_runs, made_up, runs_in, together, upload, write

from benchtrack.system.own_files import ignores_itself, make_ignored_folder
from benchtrack.tracking import result_tags
from benchtrack.tracking.sqlite_file import create_if_absent

RUN = ("run", "custom", "--target", "t.py", *ONCE)


def test_no_install_line_asks_an_index_for_our_name():
    assert tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["name"] == "mlflow-benchtrack"
    by_name = re.compile(r"""(?:pip install(?: -\S+)*|^ *-|[Ll]ist) ['"`]?(?:mlflow-)?benchtrack(?![\w/.-]| @)""", re.M)
    assert by_name.search("pip install -U 'benchtrack[slurm]'") and by_name.search("and list benchtrack in")
    files = [file for top in ("docs", "examples", "src", "entrypoints") for file in (PROJECT / top).rglob("*")]
    for file in (*files, PROJECT / "README.md", PROJECT / "CHANGELOG.md", PROJECT / "conda.yaml"):
        if file.suffix in (".md", ".py", ".yml", ".yaml", ".toml"):
            found = [match[0] for match in by_name.finditer(file.read_text())]
            assert [text for text in found if not (file.suffix == ".md" and text.startswith("- "))] == [], file


@pytest.mark.parametrize("has_own_runs", [False, True])
def test_our_folders_ignore_themselves_and_no_others(cli, monkeypatch, empty_database, has_own_runs):
    begin(monkeypatch)
    commit("first", {"t.py": SLEEPER, ".gitignore": "mlflow.db\no.json\n"})
    shutil.copy(empty_database, "mlflow.db")
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{Path.cwd()}/mlflow.db")
    monkeypatch.setenv("BENCHTRACK_CACHE_DIR", "cache")
    if has_own_runs:
        write("mlruns/1/mine/model.txt", "")
    cli(*RUN, "--git-ref", "main")
    cli(*RUN, "--no-track")
    assert len(list(Path("mlruns").rglob("result.json"))) == 1
    assert git("status", "--porcelain", "--untracked-files=all") == "?? mlruns/1/mine/model.txt" * has_own_runs


def test_a_folder_that_a_full_disk_left_without_its_rules_gets_them_later():
    def on_a_full_disk(file, text):
        file.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    with mock.patch.object(Path, "write_text", on_a_full_disk), pytest.raises(OSError, match="No space"):
        make_ignored_folder(Path("mlruns"))
    make_ignored_folder(Path("mlruns"))
    assert ignores_itself(Path("mlruns"))


def test_our_files_do_not_make_a_run_dirty_even_when_they_were_committed(cli, monkeypatch):
    begin(monkeypatch)
    ours = ["mlflow.db", "mlflow.db.lock", "sub/mlflow.db", "mlruns/1/x", ".benchtrack/x"]
    commit("first", {"t.py": SLEEPER, "mlflow.py": ""} | dict.fromkeys(ours, ""))
    for name in ours:
        write(name, "changed")
    assert cli.measure(*RUN[1:])[0]["environment"]["git_dirty"] is False
    write("mlflow.py", "changed = True")
    assert cli.measure(*RUN[1:])[0]["environment"]["git_dirty"] is True


@pytest.mark.slow
def test_creating_a_store_removes_only_its_own_partial_files(monkeypatch):
    """The migrations take seconds, and tests/tracking/test_store.py checks a whole creation."""
    monkeypatch.setattr("mlflow.store.db.utils._initialize_tables", mock.Mock(side_effect=KeyboardInterrupt))
    ours, users = write(".mlflow.db.0123abcd.partial", ""), write(".mlflow.db.backup.partial-copy", "")
    with pytest.raises(KeyboardInterrupt):
        create_if_absent(Path("mlflow.db"))
    assert not ours.exists() and list(Path().glob(".mlflow.db.*")) == [Path(users.name)]


def test_runs_stay_comparable_when_the_folder_that_measured_them_is_gone(cli, store, monkeypatch, tmp_path):
    """The store lies in another folder, as a database does."""
    write("runner/t.py", SLEEPER)
    scripted_bench.install(monkeypatch)
    store.create_experiment("benchtrack", str(tmp_path / "runner/mlruns/1"))
    monkeypatch.chdir("runner")
    cli(*RUN, "--tag", "base")
    cli(*RUN, "--output", "../o.json")
    monkeypatch.chdir(tmp_path)
    shutil.rmtree("runner")
    (found,) = cli("compare", "--baseline", "base", "--format=json").json()["comparisons"]
    assert found["rows"][0]["candidate"] == runs_in("o.json")[0]["cases"][0]["metrics"]["latency_ms"]
    assert len(cli("history", "--format=json").json()["points"]) == 2


def test_a_store_with_its_artifacts_beside_it_gets_no_copy(cli, store):
    upload(cli, *together(made_up("a"), made_up("b")))
    assert [result_tags.from_tags(run.data.tags) for run in all_runs(store)] == [None] * 3


def test_a_shorter_copy_replaces_a_longer_one():
    long, short = os.urandom(20_000).hex(), "é"
    tags = result_tags.as_tags(long)
    assert len(tags) > 4 and max(map(len, tags.values())) <= 5000 and result_tags.from_tags(tags) == long
    assert result_tags.from_tags(tags | result_tags.as_tags(short)) == short


def test_artifacts_that_cannot_be_written_here_are_refused_before_measuring(cli, store):
    store.create_experiment("benchtrack", str(write("t.py", SLEEPER) / "of-another-machine"))
    assert "choose another --experiment" in cli(*RUN, code=3).err and all_runs(store) == []
