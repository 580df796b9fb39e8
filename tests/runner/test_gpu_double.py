"""The parent's whole course on a GPU, against `gpu_double`."""

import os
from dataclasses import replace

import gpu_double
import pytest
from support import write

from benchtrack.runner import energy
from benchtrack.workloads.custom import Custom

pytestmark = pytest.mark.slow

HOLDER = """
    import itertools, time
    import gpu_double

    def build(mib=100, later=0, card=0, throttled=0, joules=0):
        gpu_double.allocate(mib, card)
        calls = itertools.count(1)

        def run():
            call = next(calls)
            if call == 1:
                gpu_double.allocate(later, card)
            if throttled:
                gpu_double.change(reasons=0x20 if call in (4, 5) else 0)
            gpu_double.spend(joules)
            time.sleep(0.025)
            return mib
        return run
"""
ONCE = ("--rounds", 1, "--samples", 2, "--warmup", 1)
TINY = ("--context-lengths", 8, "--batch-sizes", 2, "--max-new-tokens", 4)


@pytest.fixture
def gpus(monkeypatch, tmp_path):
    monkeypatch.setattr(energy, "_RAMP_S", 0.01)
    monkeypatch.setattr(energy, "_WINDOW_S", 0.1)
    # The machine's own disturbances come at any time. They would hide the card's, and use up the repeats.
    monkeypatch.setattr(
        "benchtrack.instruments.interference.counters.InterferenceCounters.cause", lambda *_, **__: None
    )
    return lambda *cards, **how: gpu_double.install(monkeypatch, tmp_path / "double", *(cards or [{}]), **how)


@pytest.fixture
def custom(cli):
    def measure(settings, *options, device="cuda", code=0):
        target = "--target", write("t.py", HOLDER), "--set", settings, "--device", device
        return cli.measure("custom", *target, *(options or ONCE), code=code)

    return measure


def causes(run):
    return [(one["cause"], one["repeated"]) for one in run["cases"][0]["disturbed"]]


def metrics(run):
    return run["cases"][0]["metrics"]


def test_workers_are_spawned_on_the_chosen_card_and_open_it_only_under_its_lock(gpus, custom):
    gpus({}, {"major": 8, "mib": 2000}, spawns=True)
    small, large = custom("mib=100,300;card=1", *ONCE, "--memory-limit", "500MiB", device="cuda:1")
    opened = gpu_double.events("open")
    assert len(opened) == 5  # for each variant one to resolve and one to measure, and the probe
    assert {(one["card"], one["locked"], one["parent"]) for one in opened} == {(1, True, os.getpid())}
    assert {(one["card"], one["fraction"]) for one in gpu_double.events("limit")} == {(1, 0.25)}
    assert (small["method"], small["environment"]["gpu_uuid"], small["environment"]["probe"]) == (
        "turns",
        "c0ffee1",
        "cuda-1",
    )
    assert [metrics(run)["peak_memory_mib"] for run in (small, large)] == [100, 300]
    assert (metrics(small)["gpu_temperature_c"], metrics(small)["gpu_used_mib"]) == (68, 400)
    assert (small["config"]["tf32"], causes(small), small["notes"]) == ("conv", [], [])
    assert "joules_per_call" not in metrics(small) and not gpu_double.is_locked("c0ffee1")


def test_a_mig_slice_is_found_and_has_no_energy_of_its_own(gpus, custom):
    gpus({"slice": True, "joules": 0})
    (run,) = custom("joules=1")
    assert (run["environment"]["gpu_mig"], run["environment"]["gpu_driver"]) == (True, "580.1")
    assert (metrics(run)["gpu_clock_mhz"], metrics(run)["gpu_used_mib"]) == (1755, 100)
    assert "joules_per_call" not in metrics(run)


def test_a_card_in_exclusive_mode_has_its_variants_one_after_another(gpus, custom):
    gpus({"exclusive": True})
    runs = custom("mib=100,200")
    assert [(run["method"], run["cases"][0]["status"]) for run in runs] == [("alternating", "ok")] * 2
    assert "exclusive compute mode" in runs[0]["notes"][0]


@pytest.mark.parametrize("settings", ["mib=600,700", "mib=1;later=600,700"], ids=["loading", "running"])
def test_variants_that_run_out_of_memory_in_company_alternate(gpus, custom, settings):
    gpus()
    runs = custom(settings)
    assert [(run["method"], run["cases"][0]["status"]) for run in runs] == [("alternating", "ok")] * 2


def test_a_variant_that_is_too_large_alone_is_oom_and_the_other_goes_on(gpus, custom):
    gpus()
    fits, too_large = custom("mib=100,1100")
    assert (fits["method"], fits["cases"][0]["status"], too_large["cases"][0]["status"]) == ("turns", "ok", "oom")


def test_variants_that_would_spill_together_alternate_and_one_that_spills_alone_says_so(gpus, custom, cli, monkeypatch):
    monkeypatch.setattr("platform.release", lambda: "6.6.87.2-microsoft-standard-WSL2")
    gpus({"spills": True})
    fits, spills = custom("mib=1;later=600,1100")
    # A turn has one cause, and the machine's own come first.
    assert (fits["method"], causes(fits), set(causes(spills))) == ("alternating", [], {("spilling", False)})
    assert len(spills["cases"][0]["disturbed"]) == 2
    assert "driver would spill" in fits["notes"][0] and "does not fit on the GPU" in spills["notes"][-1]
    assert "disturbed by spilling" in cli.last.out


def test_throttled_turns_are_repeated(gpus, custom):
    gpus()
    (run,) = custom("throttled=1", "--rounds", 1, "--warmup", 1)
    assert causes(run) == [("throttling", True)] * 2
    assert len(run["cases"][0]["samples"]["latency_ms"][0]) == 10


def test_the_power_limit_is_noted_and_its_turns_stay(gpus, custom, cli):
    gpus({"reasons": 0x04})
    (run,) = custom("mib=1", "--rounds", 1, "--warmup", 1)
    assert set(causes(run)) == {("power_cap", False)} and "power limit" in cli.last.out


@pytest.mark.parametrize("hides_ids", [False, True])
def test_another_process_disturbs_and_spoils_the_energy(gpus, custom, cli, hides_ids):
    gpus({"strangers": [[1, 50]], "joules": 0, "hides_ids": hides_ids})
    (run,) = custom("joules=1")
    assert {cause for cause, _ in causes(run)} == {"gpu_processes"} and "joules_per_call" not in metrics(run)
    assert "another process on the GPU" in cli.last.out


def test_each_variant_has_its_own_energy_and_keeps_its_output(gpus, custom):
    gpus({"joules": 1e6, "hides_ids": True})
    runs = custom("joules=0.5,2")
    assert [metrics(run)["joules_per_call"] for run in runs] == pytest.approx([0.5, 2])
    assert [causes(run) for run in runs] == [[], []] and all(run["cases"][0]["returned"] for run in runs)


def test_a_variant_that_spans_cards_locks_waits_for_and_counts_each(gpus, cli, monkeypatch):
    gpus({}, {})
    worker = Custom.worker
    monkeypatch.setattr(Custom, "worker", lambda *given: replace(worker(*given), spans_devices=True))
    target = """
        import gpu_double

        def build():
            assert all(map(gpu_double.is_locked, ("cpu", "c0ffee0", "c0ffee1")))
            gpu_double.allocate(100, 0), gpu_double.allocate(30, 1)
            in_a_graph = {"device": 1, "segment_pool_id": (0, 7), "total_size": 9 * 2**20, "allocated_size": 2**20}
            gpu_double.graph_pools += [in_a_graph, in_a_graph | {"segment_pool_id": (0, 0)}]
            return lambda: None
    """
    (run,) = cli.measure("custom", "--target", write("t.py", target), "--device", "cuda", *ONCE)
    assert {event["card"] for event in gpu_double.events("synchronize")} == {0, 1}
    assert [metrics(run)[name] for name in ("peak_memory_mib", "gpu_used_mib", "gpu_power_w")] == [138, 130, 500]


def test_inference_on_an_old_card(gpus, cli, tiny_model):
    gpus({"major": 7, "joules": 0})
    (run,) = cli.measure("inference", "--model", tiny_model, "--device", "cuda", *TINY, *ONCE)
    assert "only emulates bfloat16" in run["notes"][0] and run["config"]["tf32"] == "off"
    # The double takes a joule for each event: one at the start, and one for each of the 4 steps of 2 sequences.
    assert metrics(run)["joules_per_token"] == pytest.approx(5 / 8)
    ceilings = run["ceilings"]
    assert "bfloat16" in ceilings["emulated_dtypes"] and "tf32" not in ceilings["gflop_per_s"]


def test_compiling_on_a_card_has_cuda_graphs_where_they_can_work(gpus, cli, tiny_model):
    gpus()
    options = "inference", "--model", tiny_model, "--device", "cuda", "--compile", "--dtype", "float32", *TINY, *ONCE
    (run,) = cli.measure(*options)
    assert (run["config"]["compile_mode"], run["config"]["coordinate_descent_tuning"]) == ("reduce-overhead", True)
    # Its tensors are on the CPU, so inductor really skips the graphs.
    assert metrics(run)["compiled_share"] == 1 and "skipped CUDA graphs" in run["notes"][0]
    (run,) = cli.measure(*options, "--cache", "dynamic", "--compile-mode", "max-autotune", code=3)
    assert run["cases"][0]["status"] == "unsupported" and "max-autotune-no-cudagraphs" in run["cases"][0]["reason"]


def test_microbench_has_kernel_times_and_refuses_by_the_cards_size_alone(gpus, cli):
    gpus({"mib": 100, "strangers": [[1, 99]]})
    options = "--quant", "none", "--compile", "false", "--shapes", "1x1024x1024,1x8192x8192", "--device", "cuda"
    (run,) = cli.measure("microbench", *options, *ONCE)
    assert [case["status"] for case in run["cases"]] == ["ok", "oom"]
    assert metrics(run)["eager_kernel_ms"] > 0 and "kernel ms" in cli.last.out
    gpu_double.change(catches_up=True)
    (run,) = cli.measure("microbench", *options, *ONCE)
    assert "eager_kernel_ms" not in metrics(run) and "they wait for the GPU" in " ".join(run["notes"])


def test_a_cards_ceilings_are_measured_once_under_its_lock_whatever_the_threads(gpus, cli):
    gpus()
    options = "--quant", "none", "--compile", "false", "--shapes", "1x1024x1024", "--dtype", "float32"
    one, two = cli.measure("microbench", *options, "--threads", "1,2", "--device", "cuda", *ONCE)
    assert one["ceilings"] == two["ceilings"] and one["ceilings"]["cache_mib"] == 1
    assert {"float32", "tf32", "bfloat16", "float16"} <= one["ceilings"]["gflop_per_s"].keys()
    # Each variant opens it to resolve and to measure. The ceilings need no context beside the probe's.
    assert [event["locked"] for event in gpu_double.events("open")] == [True] * 5


def test_a_dry_run_knows_the_card_and_leaves_it_alone(gpus, cli):
    gpus({"mib": 200})
    shown = " ".join(cli("run", "inference", "--quant", "none,4bit", "--device", "cuda", "--dry-run").out.split())
    assert "2 variants and 18 cases" in shown and "ctx8192-b4" in shown
    assert "none cuda:0 9 256.6 would not run" in shown
    assert "ctx2048-b1 and 2 more: oom: not tried: its weights need at least 257 MiB, and cuda:0 has 200" in shown
    assert gpu_double.events("open") == []
