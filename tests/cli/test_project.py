"""`mlflow run`, for real."""

import json
import os
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import psutil
import pytest
from support import BIN, ONCE, PROJECT, SLEEPER, all_runs, have_ended, shell, wait_for, write

MLFLOW = BIN / "mlflow"


def parameters(*pairs):
    return [word for pair in pairs for word in ("-P", pair)]


QUICK = parameters(*(f"{flag[2:]}={value}" for flag, value in zip(ONCE[::2], ONCE[1::2], strict=True)))


def copy_of_project():
    shutil.copytree(PROJECT / "src", "benchtrack/src", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(PROJECT / "entrypoints", "benchtrack/entrypoints")
    for name in ("MLproject", "conda.yaml"):
        shutil.copy(PROJECT / name, "benchtrack")
    return Path("benchtrack").absolute()


@pytest.mark.slow
def test_a_git_url_runs_with_the_callers_paths_and_commit_takes_a_gate_and_warns_of_a_secret(store, monkeypatch):
    def commit(folder):
        for words in (
            ["init", "-q"],
            ["add", "."],
            ["-c", "user.name=t", "-c", "user.email=t@t", "commit", "-qm", "t"],
        ):
            shell("git", *words, cwd=folder)
        return shell("git", "rev-parse", "HEAD", cwd=folder).out.strip()

    commit(project := copy_of_project())
    shutil.rmtree(project / "src")  # so that only a clone can work
    write("caller/t.py", "def build(api_key, side): return lambda: side")
    own = commit("caller")
    monkeypatch.setenv("MLFLOW_TRACKING_URI", "sqlite:///../mlflow.db")
    options = [
        "--experiment-name",
        "mine",
        "--env-manager",
        "local",
        *parameters("target=t.py", "set=api_key=hunter2;side=1,2", "output=o.json"),
        *parameters("limit=output_error<=0.1", "report=r.json"),
    ]
    done = shell(MLFLOW, "run", f"file://localhost{project}", "-e", "custom", *options, *QUICK, cwd="caller", code=1)
    assert "holds a secret" in done.err and not json.loads(Path("caller/r.json").read_text())["gate"]["passed"]
    runs = all_runs(store)
    assert [run.data.tags["benchtrack.state"] for run in runs] == ["finished"] * 3 and Path("caller/o.json").exists()
    assert {store.get_experiment(run.info.experiment_id).name for run in runs} == {"mine"}
    assert {run.data.params["env.git_commit"] for run in runs} == {own}


@pytest.mark.slow
def test_sigterm_to_mlflow_closes_the_run(store):
    write("t.py", "import time\ndef build():\n    open('began', 'w')\n    time.sleep(600)")
    with subprocess.Popen([MLFLOW, "run", PROJECT, "-e", "custom", "-P", "target=t.py"]) as process:
        try:
            wait_for(Path("began").exists)
            family = psutil.Process(process.pid).children(recursive=True)
        finally:
            process.terminate()
    assert have_ended(family)
    assert [run.info.status for run in all_runs(store)] == ["KILLED"]


def test_without_the_dependencies_it_uses_the_projects_venv_or_says_what_to_install():
    project, environment = copy_of_project(), os.environ | {"PATH": "/nonexistent", "CONDA_EXE": ""}
    venv.create("bare", symlinks=True)
    command = ["bare/bin/python", project / "entrypoints/custom.py", "--help"]
    assert "make install" in shell(*command, env=environment, code=3).err
    (project / ".venv").symlink_to(sys.prefix)
    assert "measuring with" in shell(*command, env=environment).err


def test_the_wheel_holds_every_bundled_file():
    shell(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", Path.cwd(), cwd=PROJECT)
    with zipfile.ZipFile(next(Path.cwd().glob("*.whl"))) as wheel:
        packed = set(wheel.namelist())
    files = (file for file in (PROJECT / "src/benchtrack").rglob("*.*") if "__pycache__" not in file.parts)
    assert "benchtrack/workloads/duplex/clip.mp4" in packed
    assert {file.relative_to(PROJECT / "src").as_posix() for file in files} <= packed


@pytest.mark.slow
def test_importing_mlflow_loads_only_the_plugin():
    code = (
        "import mlflow, sys; print(*sorted(name for name in sys.modules if name.startswith(('benchtrack', 'torch'))))"
    )
    assert shell(sys.executable, "-c", code).out.split() == [
        "benchtrack",
        "benchtrack.tracking",
        "benchtrack.tracking.keys",
        "benchtrack.tracking.plugin",
    ]


def test_the_command_line_loads_nothing_heavy_or_linux_only_to_refuse():
    code = """if True:
        import sys
        sys.modules.update(dict.fromkeys(["torch", "mlflow", "rich", "numpy", "scipy", "resource", "fcntl"]))
        from benchtrack.cli.main import main
        main(["run", "train_fit", "--batch-size", "0"])
    """
    assert "--batch-size" in shell(sys.executable, "-c", code, code=2).err


def test_no_track_needs_no_mlflow():
    code = "import sys; sys.modules['mlflow'] = None; from benchtrack.cli.main import main; main(sys.argv[1:])"
    assert (
        "latency_ms"
        in shell(
            sys.executable, "-c", code, "run", "custom", "--target", write("t.py", SLEEPER), "--no-track", *ONCE
        ).out
    )
