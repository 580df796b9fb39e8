"""Each variant of a commit has that commit's own files, and its code can change nothing else."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from repos import begin, commit, git, snapshot, versions
from support import BENCHTRACK, ONCE, need, write

from benchtrack.measuring.checkouts import copies
from benchtrack.system import read_only


def bench(version, before="pass"):
    """The text of a target whose metric `version` is that expression."""
    return f"""
        import glob, os, pathlib, subprocess

        def build():
            {before}
            version = {version}
            return {{"run": int, "evaluate": lambda: {{"version": version}}}}
    """


def at(cli, refs, *more, code=0):
    return cli.measure("custom", "--target", "bench.py", "--git-ref", refs, *ONCE, *more, code=code)


@pytest.fixture(autouse=True)
def repository(monkeypatch):
    begin(monkeypatch)


def test_a_file_that_was_untracked_is_gone_once_another_branch_has_committed_it(cli):
    commit("first", {"bench.py": bench('len(glob.glob("conf/*"))'), "conf/0.json": ""})
    git("switch", "--quiet", "--create", "proposal")
    write("conf/1.json", "")
    assert versions(at(cli, "main,.")) == [2, 2]
    commit("more")
    assert versions(at(cli, "main,proposal")) == [1, 2]


def test_what_a_variant_writes_reaches_no_other_variant_or_command(cli):
    appending = 'for name in ("tracked.txt", "data/rows.txt", "new.txt"): open(name, "a").write("x")'
    sizes = 'sum(map(os.path.getsize, ("tracked.txt", "data/rows.txt", "new.txt")))'
    commit("first", {"bench.py": bench(sizes, appending), "tracked.txt": "", "data/rows.txt": ""})
    before = snapshot()
    for _ in range(2):
        assert versions(at(cli, "main,HEAD")) == [3, 3]
    assert snapshot() == before


def test_a_checkout_that_was_changed_through_the_path_of_its_build_is_built_again(cli):
    appending = 'open(path := open("built-in").read() + "/count", "a").write("x")'
    commit("first", {"bench.py": bench("os.path.getsize(path)", appending)})
    for _ in range(2):
        assert versions(at(cli, "main", "--build-command", 'printf %s "$PWD" > built-in')) == [1]


def test_no_link_leads_a_write_out_of_the_checkout(cli, tmp_path):
    outside = write(tmp_path / "outside/rows.txt", "12").parent
    links = {"absolute": Path("own").absolute(), "relative": "../repo/own", "outer": outside, "up": "../outside"}
    for name, target in links.items():
        os.symlink(target, name)
    names = [f"{name}/rows.txt" for name in (*links, "untracked")]
    writing = f'sizes = list(map(os.path.getsize, {names})); [open(name, "a").write("x") for name in {names}]'
    commit("first", {"bench.py": bench('int("".join(map(str, sizes)))', writing), "own/rows.txt": "1"})
    os.symlink(outside, "untracked")
    write("own/rows.txt", "123")
    before = snapshot()
    assert versions(at(cli, "main")) == [11222]
    assert versions(at(cli, "main", "--build-command", "printf x >> absolute/rows.txt")) == [22222]
    assert snapshot() == before and (outside / "rows.txt").read_text() == "12"


def test_untracked_data_is_not_put_where_a_commits_link_leads(cli, tmp_path):
    (tmp_path / "outside").mkdir()
    os.symlink(tmp_path / "outside", "conf")
    commit("a link", {"bench.py": bench(1)})
    os.unlink("conf")
    commit("a folder", {"conf/0.json": ""})
    write("conf/untracked.json", "")
    at(cli, "HEAD~1")
    assert list((tmp_path / "outside").iterdir()) == []


def test_a_submodules_untracked_data_is_like_the_rest(cli, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    begin(monkeypatch, "library")
    commit("one")
    monkeypatch.chdir(tmp_path / "repo")
    git("submodule", "add", "--quiet", tmp_path / "library", "lib")
    commit("first", {"bench.py": bench('os.path.getsize("lib/data/w")', 'open("lib/data/w", "a").write("x")')})
    write("lib/data/w", "12")
    assert versions(at(cli, "main")) == [3] and Path("lib/data/w").read_text() == "12"


def test_our_own_files_are_no_data(cli, store):
    commit("first", {"bench.py": bench('len(glob.glob("mlflow*") + glob.glob(".bench*"))')})
    for name in ("mlflow.db", "mlflow.db.lock", "mlruns/1/x", ".benchtrack/x"):
        write(name, "")
    assert versions(at(cli, "main")) == [0]


def test_data_is_found_wherever_the_working_tree_has_it(cli, tmp_path):
    tool = write(tmp_path / "tool/run", '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/answer"')
    tool.chmod(0o755)
    write(tmp_path / "tool/answer", "1")
    os.symlink(tool, "tool")
    files = ["model/w", "mlruns/1/w", "later/data/w"]
    commit("first", {"bench.py": bench(f'sum(map(os.path.exists, {files})) + int(subprocess.check_output("./tool"))')})
    commit("later", {"later/README": ""})
    for name in ("runs/train.py", "runs/5/w", *files[1:]):
        write(name, "")
    os.symlink("runs/5", "model")
    assert versions(at(cli, "HEAD~1")) == [4]


def test_code_and_executable_data_behind_a_link_can_be_read_and_not_changed(cli, tmp_path):
    if not read_only.working_method():
        pytest.skip("this kernel can make nothing read-only")
    (weights := write(tmp_path / "outside/w", "1")).chmod(0o755)
    attempts = 'for name in ("w", "model/w"): subprocess.call(f"echo 2 > {name}", shell=True)'
    commit("first", {"bench.py": bench('int(open("w").read()) + int(open("model/w").read())', attempts)})
    write("downloaded/modeling.py", "")
    write("downloaded/w", "1")
    os.symlink("downloaded", "model")
    os.symlink(weights, "w")
    git("add", "w")
    git("commit", "--quiet", "--message", "a link")
    assert versions(at(cli, "main")) == [2]


def test_two_builds_that_differ_only_in_what_is_masked_are_two_builds(cli):
    commit("first", {"bench.py": bench('int(open("built").read())')})
    for number in (1, 2):
        assert versions(at(cli, "main", "--build-command", f"password={number}; echo $password > built")) == [number]


def test_what_links_lead_to_outside_is_read_only_whole(cli, monkeypatch, tmp_path):
    if not read_only.working_method():
        pytest.skip("this kernel can make nothing read-only")
    monkeypatch.setattr(copies, "MAX_COPIED_FILES", 2)
    small, labels = write(tmp_path / "outside/small", "kept"), write(tmp_path / "labels", "kept")
    os.symlink(small.parent, "outside")
    attempts = "echo > many/labels", 'echo > "$(dirname "$(readlink outside/large)")/small"'
    commit("first", {"bench.py": bench(f"sum(subprocess.call(one, shell=True) > 0 for one in {attempts})")})
    with small.with_name("large").open("wb") as file:
        file.truncate(2**30)
    for name in "abc":
        write(f"many/{name}", "")
    os.symlink(labels, "many/labels")
    assert versions(at(cli, "main", "--build-command", "! sh -c 'echo > outside/small'")) == [2]
    assert (small.read_text(), labels.read_text()) == ("kept", "kept")


def test_a_dry_run_changes_nothing(cli, tmp_path):
    commit("first", {"bench.py": "import lib\ndef build(): return int", "lib.py": ""})
    before = sorted(tmp_path.rglob("*"))
    assert "2 variants" in cli("run", "custom", "--target", "bench.py", "--git-ref", "main,.", "--dry-run").out
    assert sorted(tmp_path.rglob("*")) == before


WRITES = """
            def changes(change):
                try:
                    change()
                except (OSError, subprocess.CalledProcessError):
                    return 0
                return 1

            weights = pathlib.Path("data/weights.bin")
            made = sum(map(changes, (
                lambda: open(weights, "ab").write(b"x"),
                lambda: os.truncate(weights, 1),
                lambda: subprocess.check_call(f"echo x > {weights}", shell=True),
                lambda: weights.resolve().with_name("beside").touch(),
                lambda: weights.resolve().unlink(),
            )))
            open("data/cache.txt", "w").close()
            __import__("tempfile").TemporaryFile().close()
""".strip()


def large_weights():
    """16 GiB that take no room, and would in a copy."""
    with write("data/weights.bin", "").open("wb") as file:
        file.truncate(16 * 2**30)


@pytest.mark.parametrize("method", read_only.METHODS)
def test_large_data_is_not_copied_and_cannot_be_changed(cli, monkeypatch, method):
    if not read_only._works(method):
        pytest.skip(f"this kernel does not allow {method}")
    monkeypatch.setattr(read_only, "working_method", lambda: method)
    commit("first", {"bench.py": bench("weights.is_symlink() * os.path.getsize(weights) / 2**30 + made", WRITES)})
    large_weights()
    assert versions(at(cli, "main")) == [16]
    assert [(file.name, file.stat().st_size) for file in Path("data").iterdir()] == [("weights.bin", 16 * 2**30)]


def test_a_folder_of_very_many_files_is_linked_whole(cli, monkeypatch):
    if not read_only.working_method():
        pytest.skip("this kernel can make nothing read-only")
    monkeypatch.setattr(copies, "MAX_COPIED_FILES", 2)
    commit("first", {"bench.py": bench(1, 'open("data/new", "w")'), "data/0": "", "data/1": "", "data/2": ""})
    (run,) = at(cli, "main", code=3)
    assert "is read-only for a commit's code" in run["cases"][0]["reason"] and not Path("data/new").exists()


@pytest.mark.slow
def test_a_user_without_rights_gets_the_same_protection():
    need(shutil.which("unshare"), "unshare")
    if subprocess.call(["unshare", "--user", "true"]):
        pytest.skip("this kernel has no user namespaces")
    commit("first", {"bench.py": bench("1 / (made == 0)", WRITES)})
    large_weights()
    as_nobody = "unshare", "--map-user=65534", "--map-group=65534"
    words = "run", "custom", "--target", "bench.py", "--git-ref", "main", *ONCE, "--no-track"
    assert subprocess.call([*as_nobody, *BENCHTRACK, *words]) == 0
    assert Path("data/weights.bin").stat().st_size == 16 * 2**30


def test_large_data_that_cannot_be_protected_is_left_out_whole(cli, monkeypatch):
    monkeypatch.setattr(read_only, "working_method", lambda: None)
    commit("first", {"bench.py": bench('len(glob.glob("data/*"))'), "data/small.txt": ""})
    large_weights()
    refusal = cli("run", "custom", "--target", "bench.py", "--git-ref", "main", "--no-track", code=2).err
    assert "data is too large to copy" in refusal and "absolute path" in refusal
    commit("absolute", {"bench.py": bench(f'len(glob.glob("{Path.cwd()}/data/*")) + 10 * os.path.exists("da" + "ta")')})
    assert versions(at(cli, "main")) == [2]


def test_the_copies_are_removed(cli, monkeypatch, tmp_path):
    (tmp_path / "tmp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "tmp"))
    commit("first", {"bench.py": bench(f"int(__file__.startswith('{tmp_path}/tmp/'))")})
    assert versions(at(cli, "main")) == [1] and list((tmp_path / "tmp").iterdir()) == []
