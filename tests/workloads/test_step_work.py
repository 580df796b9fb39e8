"""`profile`, `train_fit` and `microbench` record the work of exactly what they time."""

import pytest
from support import ONCE, write

pytestmark = pytest.mark.slow

WIDTH = 64
WEIGHT_BYTES = 4 * WIDTH**2
ROW_BYTES = 4 * WIDTH
ROW_FLOPS = 2 * WIDTH**2
TARGET = f"""
    import itertools, torch

    def build(rows="8"):
        batches = [torch.randn(int(count), {WIDTH}) for count in str(rows).split("-")]
        return {{"model": torch.nn.Linear({WIDTH}, {WIDTH}, bias=False), "loader": itertools.cycle(batches)}}
"""


def work_of(run, phase=""):
    return run["cases"][0]["work"][phase]


def test_profile_counts_the_passes_of_its_mode(cli):
    without_profilers = ("--enable-profiler", "false", "--enable-memory-profiler", "false")
    target = ("--target", write("net.py", TARGET), "--mode", "inference,train")
    inference, train = map(work_of, cli.measure("profile", *target, *without_profilers, *ONCE))
    assert (inference["time_metric"], inference["flops"]) == ("forward_ms", 8 * ROW_FLOPS)
    assert inference["moved_bytes"] == WEIGHT_BYTES + 2 * 8 * ROW_BYTES
    # The input needs no gradient, so backward has one product.
    assert (train["time_metric"], train["flops"]) == ("forward_backward_ms", 2 * 8 * ROW_FLOPS)
    assert train["moved_bytes"] == 2 * WEIGHT_BYTES + 8 * ROW_BYTES
    assert 0 < inference["overhead_share"] <= 1 and 0 < train["overhead_share"] <= 1


def test_train_fit_counts_a_typical_step_or_says_that_there_is_none(cli):
    target = ("--target", write("net.py", TARGET), "--set", "rows=8-8-8-8-8-8-3,8-16-24", "--grad-accum", 2)
    with_short_batch, uneven = map(work_of, cli.measure("train_fit", *target, *ONCE))
    assert (with_short_batch["time_metric"], with_short_batch["flops"]) == ("step_ms", 2 * 2 * 8 * ROW_FLOPS)
    # AdamW reads and writes the weights and both moments.
    assert with_short_batch["moved_bytes"] == pytest.approx(6 * WEIGHT_BYTES + 8 * ROW_BYTES, rel=0.01)
    assert 0 < with_short_batch["overhead_share"] <= 1
    assert uneven.get("flops") is None and "differ in size" in uneven["uncounted"]


def test_microbench_counts_the_recipes_bytes_for_both_modes(cli, monkeypatch):
    from without_codegen import compile_without_codegen

    compile_without_codegen(monkeypatch)
    plain, int8 = cli.measure("microbench", "--shapes", f"2x{WIDTH}x{WIDTH}", "--dtype", "float32", *ONCE)
    assert work_of(plain)["weight_bytes"] == WEIGHT_BYTES
    assert WEIGHT_BYTES / 4 < work_of(int8)["weight_bytes"] < WEIGHT_BYTES / 3
    for run in (plain, int8):
        works = [work_of(run), work_of(run, "compiled")]
        assert [(work["time_metric"], work["flops"]) for work in works] == [
            ("eager_ms", 2 * ROW_FLOPS),
            ("compiled_ms", 2 * ROW_FLOPS),
        ]
        assert all(0 < work["overhead_share"] <= 1 for work in works)
