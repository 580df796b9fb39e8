"""Lets workers compile without generating C++, for tests of which graphs are made and run."""

from shared_fork_server import patch_workers

# Dynamo and inductor run as usual, but each graph calls ATen's kernels. Building its own takes most of the time.
_NO_CODEGEN = "import torch._inductor.config\ntorch._inductor.config.fallback_by_default = True"


def compile_without_codegen(monkeypatch, more_code=""):
    patch_workers(monkeypatch, f"{_NO_CODEGEN}\n{more_code}")
