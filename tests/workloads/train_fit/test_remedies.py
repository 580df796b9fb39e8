"""The verdict's reserve, and what would fit where a case does not."""

import itertools
import re
import shlex
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import EXAMPLES, ONCE, write
from workloads.train_fit.in_process import llama_config, predict
from workloads.train_fit.test_train_fit import HEAVY

from benchtrack.results.result_file import read_result_file
from benchtrack.workloads.prediction import verdict
from benchtrack.workloads.train_fit import tables
from benchtrack.workloads.train_fit.metrics import MemoryBreakdown
from benchtrack.workloads.train_fit.remedies import Change, RemedySearch, TrainingConfig

START = TrainingConfig(False, 12, 1, 0, "none", "none", 1)


def parts_of(job, weights, activations):
    """Returns the memory of a made-up model."""
    trained = weights / 100 if job.lora else weights
    sizes = {"weights": weights / (6 if job.quant == "4bit" else 1), "gradients": trained}
    sizes |= {"optimizer_state": 2 * trained, "optimizer_temporaries": 0 if job.optimizer else trained}
    sizes = {name: size / job.shards for name, size in sizes.items()}
    sizes["activations"] = activations * (job.batch_size + 0.5) / (5 if job.grad_checkpointing else 1)
    sizes["loss"] = activations / 4 * (0.1 if job.loss == "chunked" else job.batch_size)
    sizes["activations"] += sizes["loss"]
    in_the_optimizer = sizes["gradients"] + sizes["optimizer_temporaries"]
    peak = sizes["weights"] + sizes["optimizer_state"] + max(sizes["activations"], in_the_optimizer)
    return MemoryBreakdown(
        **{f"{name}_mib": size for name, size in sizes.items()}, parallel_buffers_mib=None, peak_mib=peak
    )


def every_job():
    """Yields every config that a search can reach, with the number of its changes."""
    adapters = (0, "none", None), (0, "none", "adamw_fused"), (16, "none", None), (16, "4bit", None)
    batches, rank_counts, losses = (12, 6, 4, 3, 2, 1), (1, 2, 4, 8, 16, 32, 64), ("standard", "chunked")
    choices = itertools.product((False, True), batches, adapters, rank_counts, losses)
    for recomputes, batch, (lora, quant, optimizer), ranks, loss in choices:
        parallel = "fsdp" if ranks > 1 else "none"
        job = TrainingConfig(recomputes, batch, 12 // batch, lora, quant, parallel, ranks, loss, optimizer)
        yield job, recomputes + (batch < 12) + bool(lora or optimizer) + (ranks > 1) + (loss == "chunked")


@given(st.integers(100, 200_000), st.integers(10, 20_000))
def test_the_search_finds_the_fewest_changes_that_trying_everything_finds(weights, activations):
    room, predicted = verdict.MemoryBudget(10_000, 500), []

    def record(job):
        predicted.append(job)
        return parts_of(job, weights, activations)

    if (own := record(START)).peak_mib < room.usable_mib:
        return
    found = RemedySearch(START, own, record, lambda ranks: room).find(list(Change))
    fitting = {
        job: count for job, count in every_job() if parts_of(job, weights, activations).peak_mib < room.usable_mib
    }
    jobs = [replace(START, **remedy.changes) for remedy in found]
    assert all(job in fitting and job in predicted for job in jobs) and len(predicted) < 25
    assert [fitting[job] for job in jobs[:1]] == sorted(fitting.values())[:1]
    on_one_rank = [count for job, count in fitting.items() if job.ranks == 1]
    assert [fitting[job] for job in jobs if job.ranks == 1][:1] == sorted(on_one_rank)[:1]
    assert all(replace(job, ranks=job.ranks // 2) not in fitting for job in jobs if job.ranks > 2)


@pytest.mark.parametrize(
    ("peak", "fits", "is_tight"), [(20_000, 1, False), (20_200, 1, True), (22_500, 1, True), (22_600, 0, True)]
)
def test_a_gpus_reserve(peak, fits, is_tight):
    metrics = verdict.MemoryBudget(24_576, 768).judge(peak)
    assert (metrics["predicted_fits"], verdict.is_tight(metrics)) == (fits, is_tight)
    assert metrics["predicted_reserve_mib"] == pytest.approx(768 + 1228.8)


@pytest.mark.slow
def test_each_remedys_command_predicts_what_it_promised(cli):
    options = "--model", llama_config(vocab_size=50_000), "--batch-size", 6, "--seq-length", 256
    (run,) = cli.measure("train_fit", *options, "--predict", "--capacity", "1500MiB")
    (case,), said = run["cases"], cli.last.out
    (chart,) = tables.charts(read_result_file("out.json"))
    assert said.startswith("does not fit: it is predicted") and "of the 1,500 MiB that are available" in chart.title
    assert case["metrics"]["predicted_fits"] == 0 and "nothing was measured" in said
    assert [remedy["words"] for remedy in case["remedies"][:2]] == ["a chunked loss", "2 accumulated batches of 3"]
    # That is 3 float32 values for each of 6 x 256 x 50,000 logits.
    assert "; the logits and the loss take 878.9 MiB" in " ".join(said.split())
    assert re.search("activations +loss", said)
    for remedy in case["remedies"]:
        assert remedy["command"] in said
        (again,) = cli.measure(*shlex.split(remedy["command"])[2:])[0]["cases"]
        assert (again["metrics"]["predicted_fits"], again["remedies"]) == (1, [])
        assert again["metrics"]["predicted_peak_mib"] == remedy["predicted_mib"]
        assert cli.last.out.startswith("a tight fit: it is" if remedy["is_tight"] else "fits: it is")


@pytest.mark.slow
def test_a_case_that_ran_out_of_memory_gets_a_remedy_that_really_fits(cli):
    options = "--target", write("t.py", HEAVY.replace("batch_size=2", "batch_size=8")), "--memory-limit", "300MiB"
    (run,) = cli.measure("train_fit", *options, *ONCE)
    (case,) = run["cases"]
    assert (run["state"], case["metrics"]) == ("finished", {"fits": 0}) and "no (out of memory)" in cli.last.out
    (remedy,) = case["remedies"]
    assert (case["status"], remedy["changes"]["batch_size"], remedy["changes"]["grad_accum"]) == ("oom", [2], 4)
    (again,) = cli.measure(*shlex.split(remedy["command"])[2:], *ONCE)[0]["cases"]
    assert (again["metrics"]["fits"], again["metrics"]["samples_per_step"]) == (1, 8)


@pytest.mark.slow
def test_a_point_network_is_predicted_at_full_size_and_offered_checkpointing():
    plain = predict(cfgs="pointnet")
    assert plain.case == "b2-pts64000"
    # Beside the reserve of 768 MiB and 5%, that leaves it about a tenth short.
    capacity = round((0.9 * plain.metrics["predicted_peak_mib"] + 768) / 0.95)
    tight = predict(cfgs="pointnet", capacity=f"{capacity}MiB", with_remedies=True)
    assert tight.remedies[0].changes == {"grad_checkpointing": True, "batch_size": [2], "voxel_max": [64_000]}


@pytest.mark.slow
def test_fused_adamw_is_offered_where_the_optimizers_temporaries_do_not_fit():
    # 66 MiB of weights: five copies do not fit into the 297 MiB that are usable, and four do.
    options = {"model": llama_config(vocab_size=32_500), "seq_length": 8, "capacity": "425MiB"}
    first = predict(**options, with_remedies=True).remedies[0]
    assert (first.words, first.changes["optimizer"]) == ("fused AdamW", "adamw_fused")


@pytest.mark.slow
@pytest.mark.parametrize(("capacity", "is_noted"), [("24GB", True), ("24GiB", False), ("24000MiB", False)])
def test_a_capacity_in_gb_is_told_from_a_card_of_that_name(capacity, is_noted):
    predicted = predict(model=llama_config(), seq_length=8, capacity=capacity)
    assert any("a card sold as 24 GB has about 24 GiB" in note for note in predicted.notes) == is_noted


def test_a_checkpoints_own_adapter_gets_no_second_one():
    start = replace(START, batch_size=1, has_own_adapter=True)

    def memory_of(config):
        return parts_of(replace(config, lora=16), 12_000, 10)

    search = RemedySearch(start, memory_of(start), memory_of, lambda ranks: verdict.MemoryBudget(10_000))
    assert [remedy.changes for remedy in search.find([Change.LORA, Change.QLORA])] == [{"quant": "4bit"}]


@pytest.mark.slow
def test_only_a_measurement_is_offered_a_measured_baseline(cli, store):
    options = "run", "train_fit", "--target", EXAMPLES / "training.py", "--set", "width=8"
    cli(*options, "--tag", "measured", *ONCE)
    assert "--baseline measured" not in cli(*options, "--predict", "--device", "cpu").out
    assert "--baseline measured" in cli(*options, *ONCE).out
