"""--git-ref, and stored runs whose code is taken from their commit."""

import json
import os
import shutil
import signal
import subprocess
import sysconfig
import time
from pathlib import Path

import psutil
import pytest
from repos import BENCH, begin, commit, git, snapshot, versions, work
from support import BENCHTRACK, ONCE, TWICE, all_runs, have_ended, runs_in, shell, wait_for, write

from benchtrack.measuring.checkouts.cache import check_out
from benchtrack.runner.progress import Progress
from benchtrack.system.git import Repository

TARGET = ("custom", "--target", "bench.py")


@pytest.fixture
def first(monkeypatch):
    begin(monkeypatch)
    return commit("first", {"bench.py": BENCH, "lib/__init__.py": "", "lib/work.py": work(version=1)})


def at(cli, refs, *more):
    return cli.measure(*TARGET, "--git-ref", refs, *ONCE, *more)


def test_each_side_runs_and_records_its_own_commit_and_the_repository_is_untouched(cli, first):
    second = commit("second", {"lib/work.py": work(version=2)})
    write("lib/work.py", work(version=3))
    git("add", "lib/work.py")
    write("lib/work.py", work(version=4))
    before = snapshot()
    runs = at(cli, "HEAD~1,main,.")
    assert versions(runs) == [1, 2, 4] and [run["name"] for run in runs] == ["HEAD~1", "main", "working tree"]
    recorded = [(run["environment"]["git_commit"], run["environment"]["git_dirty"]) for run in runs]
    assert recorded == [(first, False), (second, False), (second, True)]
    assert snapshot() == before


def test_a_runs_identity_does_not_depend_on_where_its_checkout_lies(cli, first, monkeypatch, tmp_path):
    (one,) = at(cli, "main")
    monkeypatch.setenv("BENCHTRACK_CACHE_DIR", str(tmp_path / "elsewhere"))
    (other,) = at(cli, "main")
    assert (one["settings_id"], one["config"]) == (other["settings_id"], other["config"])
    assert "elsewhere" not in Path("out.json").read_text()
    assert at(cli, ".")[0]["config"]["code_hash"] == one["config"]["code_hash"]


def test_a_target_of_another_worktree_records_that_commit(cli, first):
    commit("second", {"lib/work.py": work(version=2)})
    git("worktree", "add", "--quiet", "../old", first)
    (run,) = cli.measure("custom", "--target", "../old/bench.py", *ONCE)
    assert versions([run]) == [1] and run["environment"]["git_commit"] == first


def test_a_commit_without_the_benchmark_runs_the_working_trees_on_its_own_code(cli, first):
    bench = "import sys, pathlib\nsys.path.insert(0, str(pathlib.Path(__file__).resolve().parents[1]))\n"
    write("new/bench.py", bench + Path("bench.py").read_text())
    write("lib/work.py", work(version=2))
    runs = cli.measure("custom", "--target", "new/bench.py", "--git-ref", "main,.", *ONCE)
    assert versions(runs) == [1, 2] and "has no bench.py" in runs[0]["notes"][0]


@pytest.mark.parametrize("way", ["PYTHONPATH", "inserted", "finder"])
def test_no_way_of_naming_the_working_tree_imports_it(cli, monkeypatch, way):
    begin(monkeypatch)
    deep = Path("packages/core").absolute()
    header = {
        "PYTHONPATH": "",
        "inserted": f"import sys; sys.path.insert(0, {str(deep)!r})",
        "finder": "import sys, types; from importlib.machinery import PathFinder as P; "
        f"sys.meta_path.append(types.SimpleNamespace(find_spec=lambda name, *_: P.find_spec(name, [{str(deep)!r}])))",
    }[way]
    if way == "PYTHONPATH":
        monkeypatch.setenv("PYTHONPATH", str(deep), prepend=os.pathsep)
    files = {deep / "lib/__init__.py": "", deep / "lib/work.py": work(version=1)}
    commit("first", {"bench.py": f"\n    {header}{BENCH}", **files})
    write(deep / "lib/work.py", work(version=2))
    assert versions(at(cli, "main,.")) == [1, 2]

    write(deep / "added.py", "")
    write("later.py", f"\n    {header}\n    import added{BENCH}")
    refusal = cli("run", "custom", "--target", "later.py", "--git-ref", "main,.", "--no-track", code=2).err
    assert "added" in refusal and f"at {git('rev-parse', 'HEAD')[:8]}" in refusal


def test_tracked_data_is_the_commits_and_untracked_data_is_shared(cli, monkeypatch):
    begin(monkeypatch)
    bench = """
        def build():
            version = int(open("size.txt").read()) + int(open("data/offset.txt").read())
            return {"run": lambda: 0, "evaluate": lambda: {"version": version}}
    """
    commit("first", {"bench.py": bench, "size.txt": "1", "data/offset.txt": "10"})
    write("size.txt", "2")
    write("unread.txt", "")
    assert versions(runs := at(cli, "main,.")) == [11, 12] and "has the untracked data from" in runs[0]["notes"][0]

    write("new.py", "def build(): return open('added.txt').read")
    write("added.txt", "")
    git("add", "added.txt")
    refusal = cli("run", "custom", "--target", "new.py", "--git-ref", "main", *ONCE, "--no-track", code=3).err
    assert "only the working tree has that file" in refusal


def test_a_python_that_the_target_starts_imports_the_commit_too(cli, monkeypatch):
    begin(monkeypatch)
    bench = """
        import subprocess, sys

        def build():
            printed = subprocess.check_output([sys.executable, "-c", "import core; print(core.VERSION)"])
            return {"run": lambda: 0, "evaluate": lambda: {"version": int(printed)}}
    """
    commit("first", {"bench.py": bench, "packages/core.py": "VERSION = 1"})
    write("packages/core.py", "VERSION = 20")
    monkeypatch.setenv("PYTHONPATH", str(Path("packages").absolute()), prepend=os.pathsep)
    assert versions(at(cli, "main,.")) == [1, 20]


def test_a_commit_does_not_fall_back_from_what_only_the_working_tree_has_built(cli, monkeypatch):
    begin(monkeypatch)
    bench = """
        try:
            import _fast
        except ImportError:
            _fast = None

        def build():
            return {"run": lambda: 0, "evaluate": lambda: {"version": 2 if _fast else 1}}
    """
    source = """
        #include <Python.h>
        static PyModuleDef module = {PyModuleDef_HEAD_INIT, "_fast"};
        PyMODINIT_FUNC PyInit__fast(void) { return PyModule_Create(&module); }
    """
    commit("first", {"bench.py": bench, "fast.cpp": source})
    shell("sh", "-c", build := f"g++ -shared -fPIC -I{sysconfig.get_path('include')} fast.cpp -o _fast.so")
    assert "goes on without _fast" in cli("run", *TARGET, "--git-ref", "main,.", "--no-track", code=2).err
    assert versions(at(cli, "main,.", "--build-command", build)) == [2, 2]
    assert versions(at(cli, "main,.", "--build-command", ":")) == [1, 2]


def test_an_installed_copy_is_no_target_for_a_commit(cli, monkeypatch, tmp_path):
    begin(monkeypatch)
    commit("first", {"src/shop/__init__.py": "", "src/shop/bench.py": "def build(): return int"})
    shutil.copytree("src", tmp_path / "site-packages")
    monkeypatch.syspath_prepend(tmp_path / "site-packages")
    refusal = cli.refusal("run", "custom", "--target", "shop.bench", "--git-ref", "main,.")
    assert "is an installed copy" in refusal and "src/shop/bench.py" in refusal


@pytest.mark.parametrize("installed_version", [1, 2])
def test_an_installed_copy_does_not_stand_in_for_code_that_changed(cli, monkeypatch, tmp_path, installed_version):
    begin(monkeypatch)
    source = Path("packages/core/src").absolute()
    site = tmp_path / "site-packages"
    files = {source / "lib/__init__.py": "", source / "lib/work.py": work(version=1), "a_test/lib/__init__.py": "0"}
    commit("first", {"bench.py": BENCH, **files})
    shutil.copytree(source, site)
    write(site / "core-1.dist-info/direct_url.json", json.dumps({"url": source.parent.as_uri(), "dir_info": {}}))
    write(site / "core-1.dist-info/RECORD", "lib/__init__.py,,\nlib/work.py,,\n")
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)
    assert versions(at(cli, "main,.")) == [1, 1]

    write(source / "lib/work.py", work(version=2))
    write(site / "lib/work.py", work(version=installed_version))
    refusal = cli("run", *TARGET, "--git-ref", "main,.", *ONCE, "--no-track", code=2).err
    assert "installed copy in place of packages/core/src/lib/work.py" in " ".join(refusal.split())

    monkeypatch.setenv("PYTHONPATH", str(source), prepend=os.pathsep)
    assert versions(at(cli, "main,.")) == [1, 2]


def test_each_variant_meets_the_same_settings_at_the_first_ref(cli, first):
    write("two.py", "def build(n): return lambda: n")
    runs = cli.measure("custom", "--target", "two.py", "--git-ref", "main,.", "--set", "n=1,2", *ONCE)
    sides = {(run["settings"]["set.n"], run["settings"]["git_ref"]): run for run in runs}
    assert [sides[n, "."]["reference"] for n in (1, 2)] == [sides[n, "main"]["position"] for n in (1, 2)]
    assert "it imports nothing from" in " ".join(runs[0]["notes"])


def test_a_build_runs_once_for_each_commit_and_never_in_the_working_tree(cli, monkeypatch, tmp_path):
    begin(monkeypatch)
    write(".gitignore", "lib/work.py\nout.*\n")
    for version in (1, 2):
        commit(f"v{version}", {"bench.py": BENCH, "lib/__init__.py": "", "work.in": work(version=version)})
    write("lib/work.py", work(version=3))
    assert "No module named 'lib.work'" in cli("run", *TARGET, "--git-ref", "main", "--no-track", code=2).err

    build = "--build-command", f"git rev-parse HEAD >> {tmp_path}/builds && cp work.in lib/work.py"
    for _ in range(2):
        assert versions(at(cli, "HEAD~1,main,HEAD,.", *build)) == [1, 2, 2, 3]
    assert (tmp_path / "builds").read_text().split() == git("rev-list", "--reverse", "HEAD").split()
    failed = cli(
        "run", *TARGET, "--git-ref", "main", "--build-command", "echo no compiler; exit 7", "--no-track", code=3
    )
    assert "exit code 7: no compiler" in failed.err


def test_a_kill_during_the_build_leaves_the_repository_alone_and_no_half_checkout(cli, first, tmp_path):
    build = f"test -e {tmp_path}/again || {{ rm lib/work.py; touch {tmp_path}/began; sleep 1; }}"
    before = snapshot()
    command = [*BENCHTRACK, "run", *TARGET, "--git-ref", "main", "--build-command", build, "--no-track"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        wait_for((tmp_path / "began").exists)
        process.kill()
    (tmp_path / "again").touch()
    assert versions(at(cli, "main", "--build-command", build)) == [1] and snapshot() == before


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_build_and_its_daemons_end_with_benchtrack(first, tmp_path, stop):
    build = f"setsid sleep 100 & echo $$ $! > {tmp_path}/ids.tmp; mv {tmp_path}/ids.tmp {tmp_path}/ids; sleep 100"
    command = [*BENCHTRACK, "run", *TARGET, "--git-ref", "main", "--build-command", build, "--no-track"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        wait_for((tmp_path / "ids").exists)
        started = [psutil.Process(int(pid)) for pid in (tmp_path / "ids").read_text().split()]
        process.send_signal(stop)
    assert process.returncode == (143 if stop == signal.SIGTERM else -stop) and have_ended(started)


def test_a_build_has_a_time_limit_that_timeout_raises(cli, first, monkeypatch):
    monkeypatch.setattr("benchtrack.measuring.checkouts.git_refs.SETUP_LIMIT_S", 0.1)
    words = "run", *TARGET, "--git-ref", "main", *ONCE, "--no-track", "--build-command", "echo compiling; sleep 1.5"
    assert "--build-command took more than" in cli(*words, "--timeout", "0.5", code=3).err
    cli(*words, "--timeout", "60")


def test_a_hooks_variables_and_a_sparse_checkout_change_nothing(cli, first, monkeypatch):
    git("sparse-checkout", "set", "nothing")
    monkeypatch.setenv("GIT_INDEX_FILE", str(Path(".git/index").absolute()))
    monkeypatch.setenv("GIT_DIR", str(Path(".git").absolute()))
    before = snapshot()
    assert not Path("lib").exists() and versions(at(cli, "main")) == [1] and snapshot() == before


def test_an_unknown_ref_and_a_shallow_clone_get_their_remedy(cli, first, monkeypatch):
    commit("second", {"lib/work.py": work(version=2)})
    assert "no commit, branch or tag 'mian'" in cli.refusal("run", *TARGET, "--git-ref", "mian,.")
    assert "is a range" in cli.refusal("run", *TARGET, "--git-ref", "HEAD~1..HEAD")
    assert "there is none" in cli.refusal("run", "profile", "--git-ref", "main")
    git("clone", "--quiet", "--depth=1", Path.cwd().as_uri(), "../shallow")
    monkeypatch.chdir("../shallow")
    assert versions(at(cli, "origin/main")) == [2]
    assert "git fetch --unshallow" in cli.refusal("run", *TARGET, "--git-ref", "HEAD~1,.")
    shutil.rmtree(".git")
    assert "only be measured in a git repository" in cli.refusal("run", *TARGET, "--git-ref", "main")


def test_a_submodule_is_at_the_commit_that_its_parent_names(cli, monkeypatch, tmp_path):
    begin(monkeypatch, "library")
    old = commit("one", {"__init__.py": "", "work.py": work(version=1)})
    new = commit("two", {"work.py": work(version=2)})
    monkeypatch.chdir(tmp_path)
    begin(monkeypatch)
    git("submodule", "add", "--quiet", tmp_path / "library", "lib")
    for version in (old, new):
        git("-C", "lib", "checkout", "--quiet", version)
        commit(version, {"bench.py": BENCH})
    before = snapshot()
    assert versions(at(cli, "HEAD~1,HEAD")) == [1, 2] and snapshot() == before
    git("submodule", "deinit", "--force", "lib")
    refusal = cli("run", *TARGET, "--git-ref", "HEAD", "--no-track", code=2).err
    assert "`git submodule update --init --recursive`" in refusal
    git("submodule", "update", "--init")
    git("mv", "lib", "moved")
    assert "--build-command 'git" in cli("run", *TARGET, "--git-ref", "HEAD", "--no-track", code=2).err
    fetch = "git -c protocol.file.allow=always submodule update --init --recursive"
    assert versions(at(cli, "HEAD", "--build-command", fetch)) == [2]


def test_checkouts_go_after_a_month_without_use_and_the_users_folders_stay(first):
    repository, second = Repository(Path.cwd().resolve()), commit("second")
    old = check_out(repository, first, [], None, Progress())
    os.utime(old.parent, (time.time() - 31 * 86400,) * 2)
    own = shutil.copytree(old.parent, old.parents[1] / f"my-copy-{'0' * 16}")
    assert check_out(repository, second, [], None, Progress()).exists() and not old.exists()
    assert (own / "repo/bench.py").exists() and own.stat().st_mtime < time.time() - 30 * 86400


def test_a_changed_baseline_is_taken_from_its_commit(cli, first, store):
    cli("run", *TARGET, *TWICE, "--tag", "base")
    second = commit("second", {"lib/work.py": work(version=2)})
    cli("run", *TARGET, *TWICE, "--baseline", "base", "--output", "out.json")
    assert versions(runs := runs_in("out.json")) == [1, 2]
    assert [store.get_run(run["run_id"]).data.tags["mlflow.source.git.commit"] for run in runs] == [first, second]

    write("lib/work.py", work(version=3))
    cli("compare", "--baseline", "base", "--rerun", "--rounds", "2")
    again = [run for run in all_runs(store) if "benchtrack.position" in run.data.tags][-2:]
    assert sorted(run.data.metrics["version/default"] for run in again) == [1, 2]
    assert [point["commit"] for point in cli("history", "--format=json").json()["points"]] == [first, second]


def test_a_baseline_of_another_clone_is_measured_again_in_this_one(cli, first, store, monkeypatch, tmp_path):
    cli("run", *TARGET, *TWICE, "--tag", "base")
    git("clone", "--quiet", ".", tmp_path / "other")
    monkeypatch.chdir(tmp_path / "other")
    shutil.rmtree(tmp_path / "repo")
    write("lib/work.py", work(version=2))
    cli("run", *TARGET, *TWICE, "--baseline", "base", "--output", "out.json")
    assert versions(runs_in("out.json")) == [1, 2]


def test_a_baseline_whose_configuration_has_changed_is_taken_from_its_commit(cli, monkeypatch, store):
    begin(monkeypatch)
    bench = "def build(): return {'run': int, 'evaluate': lambda: {'version': int(open('size.txt').read())}}"
    base = commit("first", {"bench.py": bench, "size.txt": "1", "README": ""})
    cli("run", *TARGET, *TWICE, "--tag", "base")
    commit("words", {"README": "more"})
    before = snapshot()
    assert f"{base[:8]},." in cli("run", *TARGET, *TWICE, "--baseline", "base").out and snapshot() == before
    commit("larger", {"size.txt": "2"})
    cli("run", *TARGET, *TWICE, "--baseline", "base", "--output", "out.json")
    assert versions(runs_in("out.json")) == [1, 2]


def test_a_rerun_keeps_the_commit_of_a_branch_that_has_moved(cli, first):
    at(cli, "main,.")
    commit("second", {"lib/work.py": work(version=2)})
    assert "--trust-stored-code" in cli.refusal("compare", "out.json", "--rerun")
    cli("compare", "out.json", "--rerun", "--rounds", "1", "--trust-stored-code")
    (again,) = Path(".benchtrack").glob("*.json")
    assert versions(runs_in(again)) == [1, 1]


def test_uncommitted_code_that_has_changed_is_not_replaced_by_its_commit(cli, first, store):
    write("lib/work.py", work(version=2))
    cli("run", *TARGET, *TWICE, "--tag", "base")
    write("lib/work.py", work(version=3))
    refusal = cli.refusal("run", *TARGET, "--baseline", "base")
    assert f"{first[:8]} does not have {Path('lib/work.py').absolute()} as it was then" in refusal


@pytest.mark.slow
@pytest.mark.parametrize("workload", ["profile", "train_fit"])
def test_a_training_target_has_refs_too(cli, monkeypatch, workload):
    begin(monkeypatch)
    bench = """
        import torch
        from benchtrack.extend import Training
        from width import WIDTH

        def build(batch_size=2):
            return Training(torch.nn.Linear(WIDTH, 1), [torch.ones(batch_size, WIDTH)])
    """
    commit("first", {"bench.py": bench, "width.py": "WIDTH = 2**18"})
    write("width.py", "WIDTH = 2**19")
    runs = cli.measure(workload, "--target", "bench.py", "--git-ref", "main,.", *ONCE)
    old, new = ((run["metrics"] | run["cases"][0]["metrics"])["weights_mib"] for run in runs)
    assert new / old == pytest.approx(2, rel=0.01)
