"""These tests rehearse `make test-gpu`, as far as it runs without a GPU."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import PROJECT, write

pytestmark = pytest.mark.services

HIDE = "import sys\nsys.modules.update(dict.fromkeys({}))"
NOT_NEEDED = ["mlflow", "pydantic", "av", "torchao", "bitsandbytes"]


def rehearse(hidden, *options):
    write("site/sitecustomize.py", HIDE.format(hidden))
    command = sys.executable, PROJECT / "benchmarks/gpu.py", "--device", "cpu", "--size", "tiny", *options
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONPATH": "site"})
    report = json.loads(Path("gpu-report.json").read_text())
    checks = {check["name"]: check for check in report["checks"]}
    assert done.returncode == any(check["outcome"] == "failed" for check in checks.values()), done.stderr
    return report["card"], checks


def test_the_checks_give_their_figures_without_the_libraries_that_a_gpu_machine_may_lack():
    card, checks = rehearse(NOT_NEEDED)
    assert {name for name, check in checks.items() if "figures" not in check} == {
        "peak_memory",
        "microbench_against_do_bench",
    }, checks
    assert (checks["peak_memory"]["reason"], checks["predicted_peak"]["outcome"]) == ("needs a card", "passed")
    assert checks["compiled_decode_rate"]["figures"]["metrics"]["compiled_share"] == 1
    assert checks["ceilings"]["figures"]["memory"]["ours"] > 0 and checks["ceilings"]["figures"]["float32"]["ratio"] > 0
    assert "transformers" in card and "host" not in card


def test_a_missing_library_is_named():
    _, checks = rehearse(["accelerate"], "--only", "decode")
    assert [(check["outcome"], check["reason"]) for check in checks.values()] == [("skipped", "needs accelerate")] * 2


def test_each_ending_of_a_test_is_reported(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(PROJECT / "benchmarks")
    import gpu

    code = """
        import os, time, pytest

        @pytest.mark.parametrize("number", [1, 2])
        def test_some(number):
            assert number == 1, "not one"

        def test_lacking():
            pytest.importorskip("no_such_library")

        def test_dying():
            os._exit(9)

        def test_hanging():
            time.sleep(600)
    """
    monkeypatch.setattr(gpu, "TESTS", write("test_it.py", code))
    limits = {"test_some": 100, "test_lacking": 100, "test_dying": 100, "test_hanging": 1}
    found = [one for name, limit in limits.items() for one in gpu.run_test(name, tmp_path, time.monotonic() + limit)]
    assert [one["outcome"] for one in found] == ["passed", "failed", "skipped", "failed", "out of time"]
    assert "not one" in found[1]["reason"] and "no_such_library" in found[2]["reason"]
