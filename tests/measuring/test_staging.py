"""An exported folder appears whole or not at all."""

import os
import stat
from pathlib import Path

import pytest
from support import write

from benchtrack.measuring.exporting import staging
from benchtrack.spec.errors import BadInput, WorkFailed


def fill(partial):
    write(partial / "model" / "weights", "1").chmod(0o600)
    write(partial / "code" / "__pycache__" / "loader.pyc", "compiled")


def everything():
    return sorted(map(str, Path().rglob("*")))


def test_it_appears_with_its_parents_only_when_it_is_published():
    folder = Path("new/deep/best").absolute()
    with staging.staged(folder) as partial:
        fill(partial)
        assert not Path("new").exists()
        staging.publish(partial, folder)
    assert everything() == [
        "new",
        "new/deep",
        *(f"new/deep/best{end}" for end in ("", "/code", "/model", "/model/weights")),
    ]
    assert (folder / "model" / "weights").stat().st_mode == write("any new file", "").stat().st_mode


def test_an_empty_folder_keeps_its_permissions():
    (folder := Path("private").absolute()).mkdir(0o700)
    staging.check_free(folder)
    with staging.staged(folder) as partial:
        fill(partial)
        staging.publish(partial, folder)
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700 and (folder / "model" / "weights").exists()


@pytest.mark.parametrize("error", [KeyboardInterrupt, OSError])
def test_a_failure_leaves_nothing(error):
    with pytest.raises(error), staging.staged(Path("new/best").absolute()) as partial:
        fill(partial)
        raise error
    assert everything() == []


def test_what_was_put_there_meanwhile_is_kept():
    folder = Path("best").absolute()
    with pytest.raises(WorkFailed, match="cannot move the export"), staging.staged(folder) as partial:
        fill(partial)
        write("best/notes.txt", "mine")
        staging.publish(partial, folder)
    assert everything() == ["best", "best/notes.txt"]


def test_it_removes_what_a_killed_export_has_left_and_not_a_running_one():
    write(".benchtrack-export-killed/lock", "")
    write(".benchtrack-export-killed/partial/best/weights", "1")
    of_the_user = write(".benchtrack-export-notes/lock", "")
    with staging.staged(Path("first").absolute()) as running:
        fill(running)
        with staging.staged(Path("second").absolute()):
            assert (running / "model" / "weights").exists() and of_the_user.exists()
            assert not Path(".benchtrack-export-killed").exists()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("file", "is a file"),
        ("full", "is not empty"),
        ("hidden", "is not empty"),
        ("file/best", "file is not a writable folder"),
        ("x" * 300, "File name too long"),
    ],
)
def test_a_place_that_is_taken_is_refused(name, cause):
    for file in ("file", "full/notes.txt", "hidden/.keep"):
        write(file, "")
    with pytest.raises(BadInput, match=cause):
        staging.check_free(Path(name).absolute())


def test_an_empty_folder_that_a_rename_cannot_replace_is_refused(monkeypatch):
    with pytest.raises(BadInput, match=r"the working directory.*a new folder inside it"):
        staging.check_free(Path.cwd())
    (mount := Path("volume").absolute()).mkdir()
    monkeypatch.setattr(os.path, "ismount", lambda path: path == mount)
    with pytest.raises(BadInput, match="a mount point"):
        staging.check_free(mount)
    staging.check_free(mount / "best")
