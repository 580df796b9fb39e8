"""Real ranks over gloo, and their prediction."""

from pathlib import Path

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ONCE, have_ended, write
from workloads.train_fit.in_process import llama_config, plan_of, predict

from benchtrack.instruments.profiling.collectives import union_length
from benchtrack.runner.ranks import cause_of, devices_of, worst_values
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.workloads.train_fit import WORKLOAD

slow = pytest.mark.slow

# The last rank does `trouble` in its third step.
TARGET = """
    import os, signal, time, psutil, torch

    class Net(torch.nn.Linear):
        steps = 0
        def forward(self, x):
            self.steps += 1
            is_last = os.environ.get("RANK") == "1"
            sockets = [one.laddr.ip for one in psutil.Process().net_connections()]
            open(f"rank-{os.getpid()}", "w").write(" ".join(sockets))
            time.sleep(self.seconds * (2 if is_last else 1))
            if is_last and self.steps == 3:
                TROUBLES[self.trouble]()
            self.held = torch.ones(self.mib * 2**18 * is_last)
            return super().forward(x)

    TROUBLES = {
        "none": lambda: None,
        "dies": lambda: os.kill(os.getpid(), signal.SIGSEGV),
        "raises": lambda: 1 / 0,
        "hangs": lambda: time.sleep(600),
        "grows": lambda: torch.ones(2**30),
    }

    def build(trouble="none", seconds=0, width=4, mib=0):
        model = Net(width, width)
        model.trouble, model.seconds, model.mib = trouble, seconds, mib
        loader = torch.utils.data.DataLoader(torch.randn(40, width), batch_size=4)
        return {"model": model, "loader": loader, "optimizer": torch.optim.SGD(model.parameters(), 0.01)}
"""


def planned(**words):
    plan = plan_of(size="tiny", **words)
    return [(one.settings["parallel"], one.settings["ranks"], one.reference) for one in plan.variants]


def test_ranks_are_measured_beside_one_plain_process():
    assert planned(ranks="2,4") == [("none", 1, 0), ("ddp", 2, 0), ("ddp", 4, 0)]
    assert planned(parallel="ddp,fsdp", ranks="1,2") == [("none", 1, 0), ("ddp", 2, 0), ("fsdp", 2, 0)]
    assert planned(parallel="fsdp", ranks="1") == [("fsdp", 1, 0)]
    assert planned(parallel="fsdp", predict="true") == [("fsdp", 2, 0)]
    assert planned(ranks="2", amp="false,true") == [("none", 1, 0), ("none", 1, 0), ("ddp", 2, 0), ("ddp", 2, 1)]


def test_each_rank_has_a_card():
    assert (devices_of("cuda:1", 2), devices_of("cpu", 2)) == (["cuda:1", "cuda:2"], ["cpu", "cpu"])


def test_the_figures_are_those_of_the_worst_rank():
    first = {"peak_memory_mib": 10, "fits": 1, "spilled": 0, "available_mib": 90, "samples_per_batch": 4}
    second = {"peak_memory_mib": 30, "fits": 0, "spilled": 1, "available_mib": 20, "samples_per_batch": 3}
    assert worst_values(WORKLOAD.metrics, [first, second]) == second | {"samples_per_batch": 4}


def test_the_cause_is_not_its_echo():
    echo, own = StepFailed("failed", "Connection closed by peer"), StepFailed("failed", "the worker exited")
    assert cause_of({0: echo, 1: echo, 2: own}, [], 3).reason == "rank 2: the worker exited"
    assert cause_of({0: own, 1: own}, [], 2).reason == "the worker exited"
    watchdog = StepFailed("failed", "the worker was killed by SIGABRT", "Watchdog caught collective operation timeout")
    for waiting in (watchdog, StepFailed("failed", "RuntimeError: Application timeout caused pair closure")):
        hung = cause_of({0: waiting}, [1], 2)
        assert (hung.status, hung.reason[:11]) == ("timeout", "rank 1 hung")


@given(st.lists(st.tuples(st.integers(0, 50), st.integers(0, 20))))
def test_collectives_that_overlap_count_once(spans):
    moments = {moment for start, length in spans for moment in range(start, start + length)}
    assert union_length((start, start + length) for start, length in spans) == len(moments)


@slow
def test_ranks_give_the_losses_of_one_process_and_the_peak_that_is_predicted(cli):
    model = llama_config(hidden_size=128, intermediate_size=256, num_hidden_layers=2, tie_word_embeddings=True)
    options = "train_fit", "--model", model, "--no-weights", "--seq-length", 64, "--device", "cpu"
    ranks, steps = ("--parallel", "ddp,fsdp", "--ranks", 2), ("--rounds", 1, "--samples", 5, "--warmup", 1)
    (alone,) = cli.measure(*options, *steps, "--grad-accum", 4)
    one, *measured = cli.measure(*options, *steps, *ranks, "--grad-accum", 2)
    (losses,) = alone["cases"][0]["samples"]["loss"]
    assert losses[-1] < losses[0] and one["cases"][0]["samples"]["loss"][0] != pytest.approx(losses, abs=1e-3)
    for run, parallel in zip(measured, ("ddp", "fsdp"), strict=True):
        (case,) = run["cases"]
        foreseen = predict(model=model, seq_length=64, parallel=parallel, ranks=2, grad_accum=2).metrics
        assert case["samples"]["loss"][0] == pytest.approx(losses, abs=1e-5)
        assert (run["config"]["backend"], case["metrics"]["samples_per_step"]) == ("gloo", 8)
        assert foreseen["predicted_peak_mib"] == pytest.approx(case["metrics"]["tensor_peak_mib"], rel=0.05)
    whole, ddp, fsdp = (run["cases"][0]["metrics"] for run in (one, *measured))
    assert ddp["parallel_buffers_mib"] == pytest.approx(whole["gradients_mib"])
    assert fsdp["optimizer_state_mib"] == pytest.approx(whole["optimizer_state_mib"] / 2, rel=0.01)
    flops = [run["cases"][0]["work"][""]["flops"] for run in (one, *measured)]
    assert flops[0] > 0 and flops == [flops[0]] * 3  # each rank has the same batch


@slow
def test_the_slowest_and_the_largest_rank_are_reported(cli):
    options = "--set", "seconds=0.2;mib=100", "--ranks", 2, "--epochs", 1
    one, two = (
        run["cases"][0]["metrics"]
        for run in cli.measure("train_fit", "--target", write("t.py", TARGET), *options, *ONCE)
    )
    assert two["step_ms"] >= 400 and two["peak_memory_mib"] > 100 > one["peak_memory_mib"]
    assert two["samples_per_s"] == pytest.approx(8 * 1000 / two["step_ms"])
    assert two["samples_speedup"] == pytest.approx(two["samples_per_s"] / one["samples_per_s"])
    assert [(case["batches_per_epoch"], case["samples_per_epoch"]) for case in (one, two)] == [(10, 40), (5, 40)]
    # The first rank waits for half of each step, and that is no communication.
    assert two["communication_share"] < 0.25 and "scaling" in cli.last.out and "different work" not in cli.last.out


@slow
@pytest.mark.parametrize(
    ("trouble", "status", "reason"),
    [
        ("dies", "failed", "rank 1: the worker was killed by SIGSEGV"),
        ("raises", "failed", "rank 1: ZeroDivisionError"),
        ("hangs", "timeout", "rank 1 hung"),
        ("grows", "oom", "rank 1: "),
    ],
)
def test_a_rank_in_trouble_ends_the_case_and_leaves_nothing(cli, trouble, status, reason):
    options = "--set", f"trouble={trouble}", "--ranks", 2, "--timeout", 4, "--memory-limit", "500MiB"
    one, two = cli.measure("train_fit", "--target", write("t.py", TARGET), *options, *ONCE, "--samples", 1)
    (case,) = two["cases"]
    assert (one["cases"][0]["status"], case["status"]) == ("ok", status) and case["reason"].startswith(reason)
    files = list(Path().glob("rank-*"))
    assert {address for file in files for address in file.read_text().split()} == {"127.0.0.1"}
    pids = [int(file.name.removeprefix("rank-")) for file in files]
    assert len(pids) >= 3 and have_ended([psutil.Process(pid) for pid in pids if psutil.pid_exists(pid)])


@slow
def test_qlora_with_a_chunked_loss_trains_alike_on_ranks_and_is_predicted(cli):
    options = {"model": llama_config(vocab_size=2000, num_hidden_layers=2), "seq_length": 160, "dtype": "float32"}
    options |= {"lora": 4, "quant": "4bit", "loss": "chunked"}
    words = [word for name, value in options.items() for word in (f"--{name.replace('_', '-')}", value)]
    alone, ddp, fsdp = cli.measure("train_fit", *words, "--no-weights", "--parallel", "ddp,fsdp", *ONCE)
    copied, sharded = ddp["cases"][0]["metrics"], fsdp["cases"][0]["metrics"]
    assert sharded["loss_after"] == pytest.approx(copied["loss_after"], rel=1e-4)
    assert sharded["loss_after"] < sharded["loss_before"]
    for count in ("parameters", "trainable_parameters", "quantized_layers"):
        assert fsdp["metrics"][count] == alone["metrics"][count]
    # Each of 14 layers keeps a byte for 64 weights, and two tables. Those stay whole, and the rest is halved.
    scales_mib = (2 * (4 * 256 * 256 + 3 * 256 * 512) / 64 + 14 * 1024) / 2**20
    assert sharded["weights_mib"] - copied["weights_mib"] / 2 == pytest.approx(scales_mib / 2, rel=0.2)
    predicted = predict(**options, parallel="fsdp").metrics
    assert predicted["predicted_weights_mib"] == pytest.approx(sharded["weights_mib"], rel=0.01)
    assert predicted["predicted_peak_mib"] == pytest.approx(sharded["tensor_peak_mib"], rel=0.03)


@slow
def test_what_fsdp_cannot_shard_is_unsupported(cli):
    options = "--size", "tiny", "--parallel", "fsdp", "--predict", "--variant", "lora=4;quant=8bit|optimizer=adamw8bit"
    for run in cli.measure("train_fit", *options, code=3):
        assert run["cases"][0]["status"] == "unsupported" and "--parallel ddp" in run["cases"][0]["reason"]


@slow
def test_a_target_with_its_own_sampler_and_batch_norm_runs_and_is_predicted(cli):
    code = """
        import torch
        from torch.utils import data

        def build():
            rows = torch.randn(64, 256)
            layers = torch.nn.Linear(256, 2048), torch.nn.BatchNorm1d(2048), torch.nn.Linear(2048, 512)
            loader = data.DataLoader(rows, 8, sampler=data.DistributedSampler(rows))
            return {"model": torch.nn.Sequential(*layers), "loader": loader}
    """
    options = "train_fit", "--target", write("t.py", code), "--parallel", "ddp,fsdp", "--ranks", "1,2", "--amp"
    options += "--grad-accum", 2, "--device", "cpu"
    measured = [run["cases"][0]["metrics"] for run in cli.measure(*options, *ONCE[:8])]
    assert [(one["batches_per_epoch"], one["samples_per_epoch"]) for one in measured] == [(8, 64), (4, 64), (4, 64)]
    for real, run in zip(measured, cli.measure(*options, "--predict"), strict=True):
        foreseen = run["cases"][0]["metrics"]
        assert foreseen["predicted_peak_mib"] == pytest.approx(real["tensor_peak_mib"], rel=0.05)
    assert measured[1]["activations_mib"] == pytest.approx(measured[0]["activations_mib"], rel=0.05)
