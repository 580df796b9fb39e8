import importlib.util
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from models.test_point_clouds import ply
from support import ONCE, cases_of, made_up, need, write

from benchtrack.results.result import CaseResult
from benchtrack.stats.summary import typical
from benchtrack.workloads.options.sized_cases import SizedCase, sized_cases
from benchtrack.workloads.prediction import size_search, verdict
from benchtrack.workloads.train_fit import WORKLOAD, tables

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


@pytest.mark.parametrize(
    ("status", "metrics", "fit", "cell"),
    [
        ("ok", {"fits": 1, "peak_memory_mib": 800}, verdict.Fit.YES, "yes"),
        ("ok", {"fits": 1, "peak_memory_mib": 900}, verdict.Fit.TIGHT, "tight"),
        ("ok", {"fits": 0, "spilled": 0}, verdict.Fit.NO_HEADROOM, "no (over 95%)"),
        ("ok", {"fits": 0, "spilled": 1}, verdict.Fit.SPILLING, "no (spilling)"),
        ("ok", {"predicted_fits": 0}, verdict.Fit.PREDICTED_TOO_LARGE, "no"),
        ("oom", {}, verdict.Fit.OUT_OF_MEMORY, "no (out of memory)"),
        ("timeout", {}, verdict.Fit.UNKNOWN, "unknown (timeout)"),
    ],
)
def test_each_outcome_has_its_verdict(status, metrics, fit, cell):
    case = CaseResult("b2", status, None, {"available_mib": 1000} | metrics)
    assert (verdict.fit_of(case), verdict.fit_cell(case)) == (fit, cell)


@given(st.builds(SizedCase, *[st.none() | st.integers(1, 2**20)] * 3))
def test_a_cases_name_tells_its_sizes(case):
    assert SizedCase.from_name(case.name) == case


def test_lists_of_sizes_make_cases():
    cases = sized_cases({"batch_size": [2, 4], "seq_length": [512], "voxel_max": None})
    assert cases == {"b2-seq512": SizedCase(2, 512), "b4-seq512": SizedCase(4, 512)}
    assert sized_cases({"batch_size": None}) == {"default": SizedCase()}


def test_each_length_has_its_own_search():
    largest = {64: 5, 128: 2}
    run = made_up(cases=(), settings={"find_max_batch": True, "predict": False, "epochs": None})

    def try_case(case):
        fits = case.batch_size <= largest[case.seq_length]
        metrics = {"fits": 1, "peak_memory_mib": 100} if fits else {}
        run.cases.append(CaseResult(case.name, "ok" if fits else "oom", None, metrics))

    for seq_length in largest:
        try_case(SizedCase(2, seq_length))
    while trial := WORKLOAD.next_case(run):
        try_case(trial[1])
    WORKLOAD.add_figures(run)
    assert [case.name for case in run.cases] == [
        *(f"b{batch}-seq64" for batch in (2, 4, 5, 6, 8)),
        *(f"b{batch}-seq128" for batch in (2, 3, 4)),
    ]
    assert WORKLOAD.run_answer(run).phrase.replace(" and ", ", ") == "fits up to batch 5 at seq64, 2 at seq128"
    assert WORKLOAD.case_to_remedy(run) is None


@pytest.mark.slow
def test_networks_on_ply_files(cli):
    rows = [(index % 17, index % 13, index % 3, 9, 9, 9, index % 13) for index in range(300)]
    for name, form in (("a.ply", "ascii"), ("b.PLY", "binary_little_endian")):
        write(f"data/train/{name}", "").write_bytes(ply(form, rows=rows))
    options = "--data", "data", "--voxel-max", 256, "--batch-size", "1,2", "--epochs", 10, "--iters", 2
    options += "--rounds", 1, "--warmup", 0, "--threads", 1, "--device", "cpu"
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
def test_the_largest_batch(cli):
    options = "--find-max-batch", "--batch-size", 1, "--memory-limit", "240MiB", "--iters", 1, "--warmup", 1
    (run,) = cli.measure("train_fit", "--target", write("t.py", HEAVY), *options)
    largest, cases = run["metrics"]["max_batch_size"], cases_of(run)
    assert 3 <= largest <= 5 and cases["b1"]["status"] == "failed"
    assert (cases[f"b{largest}"]["metrics"]["fits"], cases[f"b{largest + 1}"]["metrics"]["fits"]) == (1, 0)


def test_the_picture_shows_a_case_that_ran_out_of_memory():
    run = made_up(cases=("b2", "b4"), settings={"predict": False})
    run.cases[1].status, run.cases[1].metrics = "oom", {"fits": 0}
    (chart,) = tables.charts([run])
    assert chart.x == ["run\nb2", "run\nb4\nout of memory"]
    assert [sum(bar) for bar in zip(*chart.series.values(), strict=True)] == [500, 0]


@pytest.mark.slow
def test_a_slow_loader_is_apart_from_the_step(cli):
    light = HEAVY.replace("10 * 2**20", "4")
    (run,) = cli.measure("train_fit", "--target", write("t.py", light), "--set", "wait=0.4", "--grad-accum", 2, *ONCE)
    metrics = run["cases"][0]["metrics"]
    assert metrics["step_ms"] < 800 <= metrics["data_wait_ms"] and "the loader is the bottleneck" in run["notes"][-1]


@pytest.mark.slow
def test_a_language_model_with_autocast(cli, tiny_model):
    (mixed,) = cli.measure("train_fit", "--model", tiny_model, "--seq-length", "32,500", "--amp", *ONCE)
    assert [case["status"] for case in mixed["cases"]] == ["ok", "unsupported"]
    assert (mixed["cases"][0]["metrics"]["tokens_per_batch"], mixed["config"]["amp"]) == (64, "bfloat16")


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


@pytest.mark.parametrize(("rounds", "shown"), [([10, 10.2, 10.4], "10.2 ±5%"), ([4, 54], "(very noisy)")])
def test_the_step_is_shown_with_its_spread(rounds, shown):
    run = made_up(rounds=len(rounds), settings={"predict": False, "epochs": None})
    samples = {"step_ms": [[ms] * 3 for ms in rounds]}
    run.cases = [CaseResult("b2", "ok", None, {"step_ms": typical(samples["step_ms"]), "fits": 1}, samples)]
    ((_, _, step, *_),) = tables.tables([run])[-1].rows
    assert step.endswith(shown)
