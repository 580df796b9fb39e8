"""The runner, through the `custom` workload."""

import itertools
import re
import subprocess
import sys
import venv
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from support import BENCHTRACK, ONCE, SLEEPER, TWICE, all_runs, have_ended, wait_for, write


def test_variants_take_turns_in_fresh_workers(cli, store):
    target = write(
        "t.py",
        """
        import os, time
        def build(ms):
            def step():
                with open("turns", "a") as log:
                    print(ms, os.getpid(), file=log)
                time.sleep(ms / 1000)
            return step
    """,
    )
    done = cli("run", "custom", "--target", target, "--set", "ms=20,80", "--rounds", 3, "--samples", 4, "--warmup", 0)
    turns = [line.split() for line in Path("turns").read_text().splitlines()]
    # A turn has up to three calls, two of them untimed, and a variant may end one turn and begin the next.
    in_a_row = [len(list(calls)) for _, calls in itertools.groupby(pid for _, pid in turns)]
    assert len(in_a_row) >= 3 * 5 and max(in_a_row) <= 6
    assert len({pid for _, pid in turns}) == 6
    assert "taking turns" in done.out and "next: benchtrack compare" in done.out

    runs = {run.info.run_name: run for run in all_runs(store)}
    parent, slow = runs["custom t.py: ms=20, ms=80"], runs["ms=80"]
    assert len(runs) == 3 and slow.data.tags["mlflow.parentRunId"] == parent.info.run_id
    (comparison,) = cli("compare", parent.info.run_id[:8], "--format", "json").json()["comparisons"]
    assert comparison["method"] == "turns" and comparison["differences"] == {"config.set.ms": [20, 80]}
    assert comparison["rows"][0]["ratio"] == slow.data.metrics["latency_speedup/default"] < 1


def test_a_waiting_worker_does_not_run(cli):
    target = write(
        "t.py",
        """
        import os, threading, time, psutil
        def build(side):
            open(f"pid-{side}", "w").write(str(os.getpid()))
            def step():
                time.sleep(0.05)
                other = psutil.Process(int(open(f"pid-{1 - side}").read()))
                assert other.status() == psutil.STATUS_STOPPED
            return step
    """,
    )
    assert [
        run["cases"][0]["status"] for run in cli.measure("custom", "--target", target, "--set", "side=0,1", *ONCE)
    ] == ["ok"] * 2


@pytest.mark.slow
def test_each_failure_has_its_status_and_the_others_go_on(cli):
    target = write(
        "t.py",
        """
        import ctypes, os, time, torch
        def build(fate, device):
            assert device == "cpu"
            return {
                "short": lambda: None,
                "holds": lambda: torch.ones(50 * 2**20, dtype=torch.uint8),
                "hangs": lambda: time.sleep(600),
                "crashes": lambda: ctypes.string_at(0),
                "exits": lambda: os._exit(7),
                "raises": lambda: 1 / 0,
                "greedy": lambda: torch.ones(2**30, dtype=torch.uint8),
            }[fate]
    """,
    )
    fates = "fate=short,holds,hangs,crashes,exits,raises,greedy"
    runs = cli.measure("custom", "--target", target, "--set", fates, "--timeout", 3, "--memory-limit", "300MiB", *ONCE)
    short, holds, *failed = (run["cases"][0] for run in runs)
    assert short["metrics"]["calls_per_sample"] > 1000 and short["metrics"]["peak_memory_mib"] < 10
    assert holds["metrics"]["peak_memory_mib"] == pytest.approx(50, abs=5)
    assert [(case["status"], case["metrics"]) for case in failed] == [
        (status, {}) for status in ("timeout", "failed", "failed", "failed", "oom")
    ]
    for case, cause in zip(failed, ("--timeout", "SIGSEGV", "code 7", "ZeroDivisionError", "allocate"), strict=True):
        assert cause in case["reason"]


def test_a_case_that_fails_in_a_later_round_is_not_ok(cli):
    target = write(
        "t.py",
        """
        import os
        def build():
            assert not os.path.exists("ran")
            open("ran", "w")
            return lambda: None
    """,
    )
    (case,) = cli.measure("custom", "--target", target, *TWICE, code=3)[0]["cases"]
    assert (case["status"], case["metrics"]) == ("failed", {}) and case["reason"].startswith("in round 2")


def test_variants_that_do_not_fit_together_alternate(cli):
    target = write(
        "t.py",
        """
        import fcntl
        def build(side):
            memory = open("memory", "w")
            try:
                fcntl.flock(memory, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError:
                raise MemoryError
            return lambda: memory
    """,
    )
    runs = cli.measure("custom", "--target", target, "--set", "side=0,1", *TWICE)
    assert [(run["method"], run["rounds"], run["cases"][0]["status"]) for run in runs] == [("alternating", 2, "ok")] * 2
    assert "do not fit in memory together" in cli.last.err


@pytest.mark.slow
def test_precision_adds_rounds_until_the_width_or_the_budget(cli):
    target = write("t.py", SLEEPER)
    assert 3 <= cli.measure("custom", "--target", target, "--precision", "900%", *ONCE)[0]["rounds"] < 20
    (run,) = cli.measure("custom", "--target", target, "--precision", "0.000001%", "--budget", 1, *ONCE)
    assert "at the budget of 1 s" in run["notes"][0]


def test_two_checkouts_each_import_their_own_code(cli):
    for side in ("old", "new"):
        write(f"{side}/pyproject.toml", "")
        write(f"{side}/src/mine.py", f"SIDE = {side!r}")
        write(f"{side}/benchmarks/t.py", f"import mine\nassert mine.SIDE == {side!r}\ndef build(): return lambda: None")
    write("mine.py", "SIDE = 'the caller'")
    old, new = cli.measure("custom", "--target", "old/benchmarks/t.py,new/benchmarks/t.py", *ONCE)
    assert old["cases"][0]["status"] == new["cases"][0]["status"] == "ok"
    assert old["config"]["code_hash"] != new["config"]["code_hash"]


@pytest.mark.slow
def test_another_interpreter_needs_only_torch(cli, tmp_path):
    import torch

    venv.create("bare", symlinks=True)
    (packages,) = Path("bare").glob("lib/*/site-packages")
    for name in ("torch", "torchgen", "typing_extensions.py", "sympy", "mpmath"):
        (packages / name).symlink_to(Path(torch.__file__).parents[1] / name)
    runs = cli.measure(
        "custom",
        "--target",
        write("t.py", "import torch\nbuild = lambda: int"),
        "--python",
        f"{sys.executable},bare",
        *ONCE,
    )
    assert [run["cases"][0]["status"] for run in runs] == ["ok", "ok"]
    assert runs[1]["environment"]["python_executable"] == str(tmp_path / "bare/bin/python")
    assert "transformers" in runs[0]["environment"].keys() - runs[1]["environment"].keys()


@pytest.mark.slow
def test_torchs_default_compiler_cache_is_not_taken_for_the_users_choice(cli, monkeypatch, tmp_path):
    from torch._inductor.runtime.cache_dir_utils import default_cache_dir

    code = (
        "import os\ndef build():\n    print(os.environ['TORCHINDUCTOR_CACHE_DIR'], file=open('seen', 'w'), flush=True)"
    )
    for folder, is_kept in ((default_cache_dir(), False), (str(tmp_path / "mine"), True)):
        monkeypatch.setenv("TORCHINDUCTOR_CACHE_DIR", folder)
        cli.measure("custom", "--target", write("t.py", code + "\n    return list"), *ONCE)
        assert ((tmp_path / "seen").read_text().strip() == folder) == is_kept


def test_a_bad_target_is_refused_before_measuring(cli):
    assert "did you mean 'ms'" in cli.refusal(
        "run", "custom", "--target", write("t.py", SLEEPER), "--set", "mss=1", "--no-track"
    )


@pytest.mark.slow
def test_rerun_takes_turns_and_refuses_changed_code(cli, store):
    target = write("t.py", SLEEPER)
    cli("run", "custom", "--target", target, "--tag", "base", *ONCE)
    cli("run", "custom", "--target", target, "--set", "ms=60", *ONCE)
    (stored,) = cli("compare", "--baseline", "base", "--format", "json").json()["comparisons"]
    assert (stored["method"], stored["rows"][0]["verdict"]) == ("stored", "unclear")
    (again,) = cli("compare", "--baseline", "base", "--rerun", "--rounds", 2, "--format", "json").json()["comparisons"]
    assert again["method"] == "turns" and again["differences"]["config.set.ms"] == [None, 60]
    (later,) = cli("compare", "--baseline", "base", "--format", "json").json()["comparisons"]
    assert (later["method"], later["rows"]) == ("turns", again["rows"])
    target.write_text(target.read_text() + "\n# changed")
    assert "has changed" in cli.refusal("compare", "--baseline", "base", "--rerun")


@pytest.mark.slow
def test_rerun_asks_before_it_runs_another_users_code(cli, store):
    from support import upload

    from benchtrack.results.result_file import read_result_file

    cli.measure("custom", "--target", write("t.py", SLEEPER), "--set", "ms=11,12", *ONCE)
    runs = read_result_file("out.json")
    for run in runs:
        run.origin = replace(run.origin, user="someone else")
        run.environment["torch"] = "1.0"
    _, candidate = upload(cli, *runs)
    assert "--trust-stored-code" in cli.refusal("compare", candidate, "--rerun")
    refusal = cli.refusal("compare", candidate, "--rerun", "--trust-stored-code")
    assert "torch 1.0" in refusal and "--python OLD,NEW" in refusal


@pytest.mark.slow
def test_a_second_process_waits_for_the_device(cli):
    write(
        "t.py",
        """
        import os, time
        def build(name):
            def step():
                open(f"began-{name}", "w")
                while not os.path.exists("go"):
                    time.sleep(0.02)
                time.sleep(0.02)
            return step
    """,
    )
    counter = itertools.count()

    def start():
        command = [
            *BENCHTRACK,
            "run",
            "custom",
            "--target",
            "t.py",
            "--set",
            f"name={next(counter)}",
            "--no-track",
            *ONCE,
        ]
        return subprocess.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True)

    with start() as first:
        try:
            wait_for(Path("began-0").exists)
            second, workers = start(), psutil.Process(first.pid).children(recursive=True)
            assert "another benchtrack process is measuring on cpu" in second.stderr.readline()
            assert not Path("began-1").exists()
        finally:
            Path("go").touch()
        second.communicate()
    assert (first.returncode, second.returncode) == (0, 0) and have_ended(workers)


@pytest.mark.slow
def test_doctor(cli, store, monkeypatch, unseen_disturbances):
    monkeypatch.setattr("benchtrack.commands.doctor._ROUNDS", 2)
    # The real target runs, but takes seconds for each round's samples.
    quick = "from benchtrack.workloads.custom import doctor_target\ndef build(device):\n"
    quick += "    doctor_target.build(device)()\n    return lambda: sum(range(1000))"
    monkeypatch.setattr("benchtrack.commands.doctor._TARGET", write("t.py", quick))
    text = " ".join(cli("doctor", "--device", "cpu").out.split())
    assert "answers" in text and "work 4bit, 8bit, int8wo, int8dq, int4wo-32" in text
    assert re.search(r"Its ceilings with 1 thread memory [\d.,]+ GB/s .*float32 [\d.,]+ GFLOP/s bfloat16", text)
    assert "float8dq needs a CUDA GPU" in text and "5 rounds about" in text
    assert "onnxruntime GenAI 0." in text and "llama.cpp " in text and "openai needs only" in text


@pytest.mark.parametrize("changed", ["site-packages/mine.py", "input.json"])
@pytest.mark.slow
def test_rerun_refuses_a_changed_package_or_input(cli, store, monkeypatch, changed):
    monkeypatch.setenv("PYTHONPATH", str(write("site-packages/mine.py", "").parent))
    write("input.json", "{}")
    write("t.py", "import mine\ndef build(file, side): return int")
    cli("run", "custom", "--target", "t.py", "--set", "file=input.json;side=0,1", "--tag", "base", *ONCE)
    write(changed, "[]")
    assert "has changed" in cli.refusal("compare", "--baseline", "base", "--rerun")


def test_a_call_that_only_makes_a_generator_is_refused(cli):
    target = write("t.py", "def build(): return lambda: (step for step in range(9))")
    assert "does no work" in cli("run", "custom", "--target", target, "--no-track", *ONCE, code=2).err


def test_a_call_that_is_too_long_to_loop_gets_untimed_calls_in_its_turns(cli):
    target = write(
        "t.py",
        """
        import time
        def build(ms):
            return lambda: open(f"calls-{ms}", "a").write("x") and time.sleep(ms / 1000)
    """,
    )
    cli.measure("custom", "--target", target, "--set", "ms=0,30", "--rounds", 1, "--warmup", 2, "--samples", 3)
    untimed = 2  # in one of its three turns it follows its own sample
    assert len(Path("calls-30").read_text()) == 2 + 3 + untimed
