"""The first part of `make test-gpu`. These need no download and no mlflow, and the slowest come first."""

import importlib.util
import pickle
import sys

import pytest
import torch
from support import EXAMPLES, artifacts_of, cases_of, shell, write

from benchtrack.instruments.runtimes.torch_devices import open_device

pytestmark = [pytest.mark.cuda, pytest.mark.skipif(not torch.cuda.is_available(), reason="needs an NVIDIA GPU")]

QUICK = ("--device", "cuda", "--rounds", 1, "--samples", 2, "--warmup", 1)
ONE_CASE = ("--context-lengths", 16, "--batch-sizes", 1, "--max-new-tokens", 12)


def save_model(family, **more):
    """With a tokenizer of its own."""
    transformers = pytest.importorskip("transformers")
    pytest.importorskip("accelerate")
    import tokenizers

    words = tokenizers.Tokenizer(tokenizers.models.BPE())
    words.train_from_iterator(["the rain fell on the town all night"], tokenizers.trainers.BpeTrainer())
    transformers.PreTrainedTokenizerFast(tokenizer_object=words).save_pretrained("model")
    sizes = {"hidden_size": 128, "intermediate_size": 256, "num_hidden_layers": 2, "num_attention_heads": 2} | more
    config = transformers.AutoConfig.for_model(family, vocab_size=128, num_key_value_heads=2, **sizes)
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained("model")
    return "model"


@pytest.fixture
def model():
    return save_model("llama")


def test_a_sliding_window_runs_compiled_in_cuda_graphs(cli):
    model = save_model("mistral", sliding_window=22, num_hidden_layers=1)  # it fills halfway through the tokens
    (run,) = cli.measure("inference", "--model", model, "--compile", "--dtype", "float16", *ONE_CASE, *QUICK)
    assert (run["config"]["compile_mode"], run["cases"][0]["metrics"]["compiled_share"]) == ("reduce-overhead", 1)
    assert run["notes"] == []  # such as that graphs were skipped, or recorded during the samples


def test_compiled_int8wo_does_not_write_its_weights_out(cli):
    pytest.importorskip("torchao")
    runs = cli.measure("microbench", "--quant", "int8wo", "--shapes", "1x4096x4096", "--dtype", "float16", *QUICK)
    metrics = runs[1]["cases"][0]["metrics"]
    assert metrics["compiled_peak_memory_mib"] < 1.5 * metrics["weights_mib"]


def test_a_model_that_is_spread_gives_the_same_tokens(cli):
    model = save_model("llama", hidden_size=1024, intermediate_size=4096, num_hidden_layers=8)
    options = "inference", "--model", model, "--dtype", "float32", *ONE_CASE, *QUICK
    (whole,) = cli.measure(*options)
    (run,) = cli.measure(*options, "--device-map", "auto", "--memory-limit", "400MiB")
    assert run["predictions"] == whole["predictions"] and run["metrics"]["weights_cuda0_mib"] < 400
    assert ("weights_cpu_mib" in run["metrics"]) == (torch.cuda.device_count() == 1)


def test_the_peak_has_the_activations_of_a_cuda_graph(cli):
    code = """
        import torch

        def build(device):
            graph, values = torch.cuda.CUDAGraph(), torch.ones(2**20, device=device)
            values.repeat(50).sum()
            with torch.cuda.graph(graph):
                values.repeat(50).sum()
            return lambda: (values, graph.replay())[1]
    """
    (run,) = cli.measure("custom", "--target", write("t.py", code), *QUICK)
    assert 204 <= run["cases"][0]["metrics"]["peak_memory_mib"] < 240


def test_describing_a_card_does_not_open_it():
    code = "import torch; from benchtrack.instruments.runtimes.torch_devices import open_device"
    code += "; card = open_device('cuda')"
    shell(
        sys.executable, "-c", f"{code}; card.describe(); card.uuids(); assert not torch._C._cuda_hasPrimaryContext(0)"
    )


def test_the_peak_an_out_of_memory_and_the_snapshot(cli):
    target = write(
        "t.py",
        """
        import torch
        def build(mib, device):
            return lambda: torch.empty(mib * 2**20, dtype=torch.uint8, device=device)
    """,
    )
    huge, known = cli.measure(
        "custom", "--target", target, "--set", "mib=9000000,200", "--enable-memory-profiler", *QUICK
    )
    assert (huge["cases"][0]["status"], known["cases"][0]["metrics"]["peak_memory_mib"]) == ("oom", 200)
    snapshot = pickle.loads((artifacts_of(known) / "profile/default/memory_snapshot.pickle").read_bytes())
    assert any(entry["size"] == 200 * 2**20 for entry in snapshot["device_traces"][0])


def test_the_choice_of_gpu(cli):
    last = torch.cuda.device_count() - 1
    (run,) = cli.measure("custom", "--target", EXAMPLES / "bench.py", *QUICK[2:], "--device", f"cuda:{last}")
    assert run["environment"]["gpu_uuid"] == str(torch.cuda.get_device_properties(last).uuid)
    assert run["environment"]["gpu_driver"] and run["cases"][0]["metrics"]["gpu_temperature_c"] > 0
    assert "finds no" in cli.refusal(
        "run", "custom", "--target", EXAMPLES / "bench.py", "--device", f"cuda:{last + 1}", "--no-track"
    )


@pytest.mark.parametrize(("recipe", "library"), [("none", "torch"), ("4bit", "bitsandbytes"), ("int8wo", "torchao")])
def test_inference_goes_on_after_running_out_of_memory(cli, model, recipe, library):
    if not importlib.util.find_spec(library):
        pytest.skip(f"needs {library}")
    grid = "--context-lengths", 1024, "--batch-sizes", "4096,1", "--max-new-tokens", 4, "--memory-limit", "512MiB"
    large, small = cli.measure("inference", "--model", model, "--quant", recipe, *grid, *QUICK)[0]["cases"]
    assert (large["status"], small["status"], small["metrics"]["new_tokens"]) == ("oom", "ok", 4)


def test_microbench(cli):
    (run,) = cli.measure("microbench", "--quant", "none", "--shapes", "64x256x256", *QUICK)
    assert {"eager_ms", "compiled_ms", "peak_memory_mib"} <= set(run["cases"][0]["metrics"])


def test_profile(cli):
    pytest.importorskip("transformers")
    (case,) = cli.measure("profile", "--seq-length", 64, *QUICK)[0]["cases"]
    assert case["profile"]["device"] == "cuda" and {"attention", "mlp", "head"} <= set(case["profile"]["modules"])
    assert (
        case["metrics"]["peak_reserved_mib"] >= case["metrics"]["peak_memory_mib"] and case["metrics"]["flops_per_step"]
    )


def test_train_fit(cli):
    runs = cli.measure("train_fit", "--voxel-max", 4096, *QUICK)
    assert [run["cases"][0]["metrics"]["fits"] for run in runs] == [1] * 4


def test_duplex(cli):
    pytest.importorskip("av")
    (run,) = cli.measure("duplex", "--target", EXAMPLES / "backend.py", "--gpu-id", 0, "--rounds", 1)
    assert cases_of(run)["listen"]["metrics"]["audio_embed_mean_ms"] > 0


def test_events_and_the_clock_wait_for_a_kernel_of_known_length():
    device = open_device("cuda")

    def timed(cycles):
        start, first = device.now(), device.mark()
        torch.cuda._sleep(cycles)
        second = device.mark()
        wall = device.now() - start
        return wall, device.between_ms(first, second)

    timed(10**8)
    (wall, single), (_, double) = timed(5 * 10**8), timed(10**9)
    # At 0.2 to 4 GHz.
    assert 125 < single < 2500 and single <= wall < 1.2 * single and double / single == pytest.approx(2, rel=0.25)
