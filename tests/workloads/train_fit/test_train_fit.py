import importlib.util
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from models.test_point_clouds import ply
from support import EXAMPLES, ONCE, cases_of, made_up, need, write

from benchtrack.results.result import CaseResult
from benchtrack.results.result_file import read_result_file
from benchtrack.stats.summary import typical
from benchtrack.text.numerals import number
from benchtrack.workloads.prediction import size_search, verdict
from benchtrack.workloads.train_fit import tables

# Each sample holds 40 MiB from the forward pass to the backward pass.
HEAVY = """
    import time, torch
    from benchtrack.extend import Training

    class Net(torch.nn.Linear):
        def forward(self, x):
            assert len(x) > 1, "BatchNorm needs two"
            return torch.ones(len(x), 10 * 2**20) @ super().forward(x).mean().expand(10 * 2**20)

    class Slow:
        def __init__(self, batch, seconds):
            self.batch, self.seconds = batch, seconds
        def __iter__(self):
            time.sleep(self.seconds)
            yield self.batch

    def build(batch_size=2, wait=0):
        return Training(Net(4, 4), Slow(torch.ones(batch_size, 4), wait))
"""


@given(st.integers(0, 5000), st.integers(1, 64), st.booleans())
def test_the_search_ends_at_the_largest_batch_with_a_failure_just_above(largest, start, needs_two):
    tried, batch = {}, start
    while batch:
        tried[batch] = None if needs_two and batch == 1 else batch <= largest
        batch = size_search.next_to_try(tried)
    expected = 0 if needs_two and largest == 1 else largest
    assert size_search.largest_fitting(tried) == expected and len(tried) < 30
    assert tried[expected + 1] is False or not expected


@pytest.mark.parametrize(
    ("peak", "reserved", "expected"),
    [(900, 950, (1, 0)), (960, 990, (0, 0)), (1100, 1150, (0, 1)), (900, 1100, (0, 1))],
)
def test_fitting_and_spilling(peak, reserved, expected):
    assert tuple(verdict.judge_measured_peak(peak, 1000, reserved, 1200).values()) == expected


@pytest.mark.slow
def test_networks_on_ply_files(cli):
    rows = [(index % 17, index % 13, index % 3, 9, 9, 9, index % 13) for index in range(300)]
    for name, form in (("a.ply", "ascii"), ("b.PLY", "binary_little_endian")):
        write(f"data/train/{name}", "").write_bytes(ply(form, rows=rows))
    options = (
        "--data",
        "data",
        "--voxel-max",
        256,
        "--batch-size",
        "1,2",
        "--epochs",
        10,
        "--iters",
        2,
        *ONCE[:2],
        *ONCE[4:],
    )
    pointnet, msg = cli.measure("train-fit", "--cfgs", "pointnet,pointnet++msg", *options)
    assert (msg["method"], msg["config"]["data_source"], msg["config"]["optimizer"]) == (
        "alternating",
        "2 PLY files",
        "adam",
    )
    assert cases_of(pointnet)["b1-pts256"]["status"] == "failed" and "unknown (failed)" in cli.last.out
    case = cases_of(pointnet)["b2-pts256"]
    metrics, size = case["metrics"], 3_553_494 * 4 / 2**20
    assert (metrics["points_per_batch"], metrics["fits"]) == (512, 1)
    assert (metrics["gradients_mib"], metrics["optimizer_state_mib"]) == pytest.approx((size, 2 * size), rel=0.001)
    assert 4 * size < metrics["tensor_peak_mib"] < metrics["peak_memory_mib"]
    step_ms = sum(sum(case["samples"][name][0]) for name in ("step_ms", "data_wait_ms", "data_move_ms")) / 2
    assert metrics["total_hours"] == pytest.approx(10 * (2 * 30 / 2) * step_ms / 3.6e6)
    assert metrics["total_hours_low"] < metrics["total_hours"] < metrics["total_hours_high"]
    Path("data/train/c.ply").write_bytes(b"")
    assert "c.ply as PLY: it is empty" in cli("run", "train_fit", "--data", "data", "--no-track", code=2).err


@pytest.mark.slow
def test_not_fitting_is_an_answer(cli):
    (run,) = cli.measure(
        "train_fit", "--target", write("t.py", HEAVY), "--batch-size", 64, "--memory-limit", "200MiB", *ONCE
    )
    assert (run["state"], run["cases"][0]["status"], run["cases"][0]["metrics"]) == ("finished", "oom", {"fits": 0})
    assert "no (out of memory)" in cli.last.out


@pytest.mark.slow
def test_the_largest_batch(cli):
    options = "--find-max-batch", "--batch-size", 1, "--memory-limit", "400MiB", "--iters", 1, "--warmup", 1
    (run,) = cli.measure("train_fit", "--target", write("t.py", HEAVY), *options)
    largest, cases = run["metrics"]["max_batch_size"], cases_of(run)
    assert 6 <= largest <= 9 and cases["b1"]["status"] == "failed"
    assert (cases[f"b{largest}"]["metrics"]["fits"], cases[f"b{largest + 1}"]["metrics"]["fits"]) == (1, 0)


def test_the_picture_shows_a_case_that_ran_out_of_memory():
    run = made_up(cases=("b2", "b4"), settings={"predict": False})
    run.cases[1].status, run.cases[1].metrics = "oom", {"fits": 0}
    (chart,) = tables.charts([run])
    assert chart.x == ["run\nb2", "run\nb4\nout of memory"]
    assert [sum(bar) for bar in zip(*chart.series.values(), strict=True)] == [500, 0]


@pytest.mark.slow
def test_a_slow_loader_is_apart_from_the_step(cli):
    (run,) = cli.measure("train_fit", "--target", write("t.py", HEAVY), "--set", "wait=0.4", "--grad-accum", 2, *ONCE)
    assert run["cases"][0]["metrics"]["data_wait_ms"] >= 800 and "the loader is the bottleneck" in run["notes"][-1]


@pytest.mark.slow
def test_a_prediction_agrees_with_the_measured_tensors(cli):
    # As on a GPU, which a prediction assumes.
    example = (EXAMPLES / "training.py").read_text().replace("model.parameters()", "model.parameters(), foreach=True")
    options = "train_fit", "--target", write("t.py", example), "--batch-size", 2, "--grad-accum", "1,2"
    measured = cli.measure(*options, *ONCE)
    predicted = cli.measure(*options, "--cfgs", "pointnet", "--predict", "--capacity", "20MiB")
    assert (
        predicted[0]["cases"][0]["name"] == "b2-pts64000" and predicted[0]["cases"][0]["metrics"]["predicted_fits"] == 0
    )
    assert predicted[2]["cases"][0]["metrics"]["predicted_activations_mib"] < 2
    for real, foreseen in zip(measured, predicted[2:], strict=True):
        real, foreseen = real["cases"][0]["metrics"], foreseen["cases"][0]["metrics"]
        assert foreseen["predicted_peak_mib"] == pytest.approx(real["tensor_peak_mib"], rel=0.02)
        assert foreseen["predicted_fits"] == 1 and not {"peak_memory_mib", "step_ms", "fits"} & set(foreseen)
    assert "leaves out the CUDA context" in predicted[0]["notes"][0]


@pytest.mark.slow
def test_a_7b_model_is_predicted_from_its_config(cli):
    import transformers

    transformers.LlamaConfig(architectures=["LlamaForCausalLM"]).save_pretrained("7b")
    options = "--predict", "--capacity", "1000GiB", "--seq-length", 2048, "--optimizer", "sgd"
    plain, recomputed = cli.measure("train_fit", "--model", "7b", *options, "--grad-checkpointing", "false,true")
    plain, count, recomputed = (
        plain["cases"][0]["metrics"],
        plain["metrics"]["parameters"],
        recomputed["cases"][0]["metrics"],
    )
    assert count == 6_738_415_616 and plain["predicted_peak_mib"] > 80 * 1024
    assert plain["predicted_optimizer_state_mib"] == pytest.approx(count * 4 / 2**20)
    assert recomputed["predicted_activations_mib"] < plain["predicted_activations_mib"]


@pytest.mark.slow
def test_a_language_model_with_autocast(cli, tiny_model):
    plain, mixed = cli.measure(
        "train_fit", "--model", tiny_model, "--seq-length", "32,500", "--amp", "false,true", *ONCE
    )
    assert [case["status"] for case in mixed["cases"]] == ["ok", "unsupported"]
    assert (plain["cases"][0]["metrics"]["tokens_per_batch"], mixed["config"]["amp"]) == (64, "bfloat16")


@pytest.mark.slow
def test_an_openpoints_cfg_runs_through_openpoints(cli):
    import numpy as np

    need(importlib.util.find_spec("openpoints"), "openpoints")
    if not hasattr(np, "long"):
        pytest.skip("openpoints needs numpy.long, which NumPy 1.26 lacks")
    # Its data sets import torchvision for downloading, and that does not import beside a CPU build of torch.
    write("torchvision/datasets/utils.py", "extract_archive = check_integrity = None")
    Path("s3dis/raw").mkdir(parents=True)
    points = np.random.default_rng(0).uniform(0, [3, 3, 3, 255, 255, 255, 12], (2000, 7)).astype(np.float32)
    np.save("s3dis/raw/Area_1_room.npy", points)
    write(
        "cfgs/default.yaml",
        """
        batch_size: 8
        lr: 0.01
        optimizer: {NAME: adamw, weight_decay: 1.0e-4}
        criterion_args: {NAME: CrossEntropy, label_smoothing: 0.2}
        dataloader: {num_workers: 0}
    """,
    )
    write(
        "cfgs/s3dis/default.yaml",
        """
        batch_size: 3
        feature_keys: pos,x
        dataset:
          common: {NAME: S3DIS, data_root: s3dis, test_area: 5, voxel_size: 0.04}
          train: {split: train, voxel_max: 128, loop: 30, presample: false}
        datatransforms: {train: [PointsToTensor], kwargs: {}}
    """,
    )
    cfg = write(
        "cfgs/s3dis/pointnet.yaml",
        """
        model:
          NAME: BaseSeg
          encoder_args: {NAME: PointNetEncoder, in_channels: 6, is_seg: true}
          cls_args: {NAME: SegHead, num_classes: 13, mlps: [512, 256, 128, 128], norm_args: {norm: bn}}
    """,
    )
    (run,) = cli.measure("train_fit", "--cfgs", cfg, *ONCE)
    assert [(case["name"], case["status"]) for case in run["cases"]] == [("b3-pts128", "ok")]
    assert run["metrics"]["parameters"] == 3_553_494 and run["config"]["operations"].startswith("openpoints'")
    assert "line 1" in cli.refusal("run", "train_fit", "--cfgs", write("bad.yaml", "- a list"), "--no-track")


@pytest.mark.slow
def test_a_short_last_batch_and_a_bursty_loader_do_not_bend_the_figures(cli):
    target = write(
        "t.py",
        """
        import time, torch
        class Loader:
            def __iter__(self):
                time.sleep(0.4)
                yield from torch.ones(100, 4).split(32)
        def build():
            return {"model": torch.nn.Linear(4, 4), "loader": Loader()}
    """,
    )
    options = "--rounds", 1, "--warmup", 4, "--iters", 4, "--epochs", 1, "--dataset-size", 100
    (case,) = cli.measure("train_fit", "--target", target, *options)[0]["cases"]
    metrics, whole_ms = (
        case["metrics"],
        sum(sum(case["samples"][name][0]) for name in ("step_ms", "data_wait_ms", "data_move_ms")),
    )
    assert (metrics["samples_per_batch"], metrics["epoch_hours"]) == (32, pytest.approx(whole_ms / 3.6e6))
    assert metrics["data_wait_ms"] >= 100


@pytest.mark.slow
def test_the_answer_leads_and_the_picture_says_what_is_available(cli):
    options = "--size", "tiny", "--seq-length", 8, "--predict", "--capacity"
    for capacity, answer in (("80GiB", "fits: it is predicted to need"), ("100MiB", "does not fit: it is predicted")):
        cli.measure("train_fit", *options, capacity)
        assert cli.last.out.startswith(answer)
        (chart,) = tables.charts(runs := read_result_file("out.json"))
        assert f"of the {number(runs[0].cases[0].metrics['available_mib'])} MiB that are available" in chart.title


@pytest.mark.parametrize(("rounds", "shown"), [([10, 10.2, 10.4], "10.2 ±5%"), ([4, 54], "(very noisy)")])
def test_the_step_is_shown_with_its_spread(rounds, shown):
    run = made_up(rounds=len(rounds), settings={"predict": False, "epochs": None})
    samples = {"step_ms": [[ms] * 3 for ms in rounds]}
    run.cases = [CaseResult("b2", "ok", None, {"step_ms": typical(samples["step_ms"]), "fits": 1}, samples)]
    ((_, _, step, *_),) = tables.tables([run])[-1].rows
    assert step.endswith(shown)
