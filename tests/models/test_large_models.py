"""A model that does not fit is refused early or spread over devices, and a run says what it will take."""

import json
import re
import shutil
from pathlib import Path

import pytest
from shared_fork_server import patch_workers
from support import BENCHTRACK, EXAMPLES, ONCE, SLEEPER, SMOL_LM, VOCABULARY, runs_in, shell, write

from benchtrack.instruments.memory.errors import mentions_out_of_memory

slow = pytest.mark.slow
SHORT = ("--context-lengths", 8, "--max-new-tokens", 3)


@pytest.fixture
def text():
    return "--quality-text", write("text.txt", "The rain fell on the town all night, and the river rose.")


@pytest.fixture
def own_cache(monkeypatch):
    """Returns a function that lists the weights that have been downloaded."""
    cache = str(Path("hub").absolute())
    patch_workers(monkeypatch, f"import huggingface_hub.constants as hub\nhub.HF_HUB_CACHE = {cache!r}")
    return lambda: [path.name for path in Path("hub").rglob("*") if path.suffix in (".safetensors", ".onnx")]


@slow
@pytest.mark.parametrize(
    ("workload", "model", "limit", "needed", "code"),
    [
        ("inference", SMOL_LM, 200, "257", 3),
        ("profile", SMOL_LM, 1000, "1,026", 3),
        ("train_fit", "distilbert/distilgpt2", 1200, "1,250", 0),  # 81,912,576 weights of 16 bytes
    ],
)
def test_a_model_that_cannot_fit_is_not_downloaded(cli, own_cache, workload, model, limit, needed, code):
    short = ("--batch-size", 1, "--seq-length", 8) if workload == "train_fit" else ()  # so a remedy is soon found
    (run,) = cli.measure(workload, "--model", model, "--memory-limit", f"{limit}MiB", *short, *ONCE, code=code)
    assert {case["status"] for case in run["cases"]} == {"oom"} and own_cache() == []
    assert list(Path("hub").rglob("config.json"))  # so this is the cache that it used
    assert f"at least {needed} MiB, and --memory-limit is {limit:,}" in run["cases"][0]["reason"]


@slow
@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["inference", "--quant", "none,int8wo", "--device", "cuda"], "2 variants and 18 cases"),
        (["profile", "--model", SMOL_LM, "--seq-length", "8,16"], "1 variant and 2 cases"),
        (["train_fit"], "4 variants and 4 cases"),
        (["duplex"], "listen, speak"),
        (["custom", "--target", "t.py", "--set", "a=1,2", "--cases", "n=1,2,3"], "2 variants and 6 cases"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_dry_run_downloads_no_weights_and_runs_and_records_nothing(cli, own_cache, options, expected):
    write("t.py", "def build(a, n):\n    raise SystemExit('it ran')")
    shown = cli("run", *options, "--dry-run", "--output", "out.json").out
    assert expected in shown and "nothing was run" in shown and own_cache() == []
    assert {path.name for path in Path().iterdir()} <= {"t.py", "hub", "__pycache__"}


def test_a_dry_run_refuses_what_a_run_would(cli):
    assert "typo" in cli.refusal("run", "custom", "--target", EXAMPLES / "bench.py", "--set", "typo=1", "--dry-run")


def test_the_first_round_tells_how_long_the_run_will_take(cli):
    options = "--target", write("t.py", SLEEPER), "--set", "ms=400", "--samples", 1, "--warmup", 0, "--device", "cpu"
    cli.measure("custom", *options, "--rounds", 4)
    took, left = map(int, re.search(r"round 1 took (\d+) s; .*?(\d+) s left\n", cli.last.err).groups())
    assert 1 <= left <= 3 * took + 2


@slow
def test_a_limit_on_the_load_makes_every_load_cold(cli, tiny_model, text):
    (run,) = cli.measure(
        "inference", "--model", tiny_model, *SHORT, *text, "--rounds", 2, *ONCE[2:], "--limit", "load_s<=600"
    )
    assert list(map(len, run["samples"]["load_s"])) == [1, 1]


@pytest.fixture(scope="module")
def deep_model(tiny_model, tmp_path_factory):
    """Returns a Llama of 136 MiB in float32, whose layers outweigh what else a generation needs."""
    import transformers

    folder = tmp_path_factory.mktemp("deep-llama")
    sizes = {"hidden_size": 512, "intermediate_size": 2048, "num_hidden_layers": 8, "num_attention_heads": 8}
    config = transformers.LlamaConfig(vocab_size=VOCABULARY, tie_word_embeddings=True, **sizes)
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(tiny_model).save_pretrained(folder)
    return folder


@slow
def test_a_spread_model_gives_the_same_tokens_and_says_where_its_layers_went(cli, deep_model, text):
    options = "inference", "--model", deep_model, "--dtype", "float32", *SHORT, *text, *ONCE
    (whole,) = cli.measure(*options)
    whole_mib = whole["metrics"]["weights_mib"]
    for limit, places in (("9GiB", {"cpu"}), ("80MiB", {"cpu", "disk"}), ("8MiB", {"disk"})):
        (run,) = cli.measure(*options, "--device-map", "auto", "--memory-limit", limit)
        metrics = run["metrics"]
        sizes = {name.split("_")[1]: size for name, size in metrics.items() if re.fullmatch(r"weights_\w+_mib", name)}
        assert set(sizes) == places and sum(sizes.values()) == pytest.approx(whole_mib)
        assert metrics["weights_mib"] == pytest.approx(whole_mib)
        assert run["predictions"] == whole["predictions"]
        assert ("went to the disk" in cli.last.out) == ("disk" in places)
        peaks = run["cases"][0]["metrics"]
        assert peaks["peak_memory_cpu_mib"] == pytest.approx(peaks["peak_memory_mib"], abs=1)
        assert (peaks["peak_memory_mib"] < whole_mib) == ("disk" in places)


@slow
def test_quantized_layers_are_not_offloaded(cli, deep_model, text):
    options = "inference", "--model", deep_model, "--quant", "int8wo", "--device-map", "auto", *SHORT, *text, *ONCE
    (run,) = cli.measure(*options, "--memory-limit", "30MiB", code=3)
    assert run["cases"][0]["status"] == "oom" and "cannot be offloaded" in run["cases"][0]["reason"]
    (run,) = cli.measure(*options)
    assert run["metrics"]["weights_cpu_mib"] == run["metrics"]["weights_mib"] < 40


def test_spreading_takes_no_single_card(cli):
    assert "CUDA_VISIBLE_DEVICES" in cli.refusal("run", "inference", "--device-map", "auto", "--device", "cuda:1")


def test_the_report_of_a_model_on_two_cards_and_the_cpu():
    import torch

    from benchtrack.engines.transformers import FreeMemory
    from benchtrack.engines.transformers.placement import Placement
    from benchtrack.instruments.runtimes.base import Runtime
    from benchtrack.protocol import RunMetadata

    model = torch.nn.Sequential(*(torch.nn.Linear(512, 512, bias=False) for _ in range(4)))
    model.hf_device_map = {"0": 0, "1": 0, "2.weight": 1, "3": "cpu"}
    rooms = FreeMemory({"cuda:0": 20, "cuda:1": 10, "cpu": 90}, may_offload=True)
    placement = Placement(Runtime("cuda:0"), rooms, ".")
    findings = RunMetadata()
    assert placement.options()["max_memory"] == {0: 18 * 2**20, 1: 9 * 2**20, "cpu": 81 * 2**20}
    placement.report(model, findings)
    assert findings.metrics == {"weights_cuda0_mib": 2, "weights_cuda1_mib": 1, "weights_cpu_mib": 1}
    assert "25% went to the CPU" in findings.notes[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("CUDA out of memory. Tried to allocate 2.00 GiB", True),
        ("CUDA error: out of memory", True),
        ("CUDA driver error: out of memory", True),
        ("Triton Error [CUDA]: out of memory", True),
        ("Error out of memory at line 62 in file /src/csrc/ops.cu", True),
        ("cuDNN error: CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED", True),
        ("CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`", True),
        ("out of resource: shared memory, Required: 131072, Hardware limit: 101376", False),
        ("CUDA error: an illegal memory access was encountered", False),
    ],
)
def test_the_wordings_of_running_out_of_memory(text, expected):
    assert mentions_out_of_memory(text) == expected


@slow
@pytest.mark.parametrize(
    ("error", "status"),
    [("torch.OutOfMemoryError('CUDA out of memory.')", "oom"), ("ValueError('an odd width')", "failed")],
)
def test_what_transformers_swallows_while_it_quantizes_is_the_cause(cli, tiny_model, text, monkeypatch, error, status):
    failing = f"""
        import torch, torchao.quantization, transformers

        def fail(*given, **named):
            raise {error}

        torchao.quantization.quantize_ = fail
        transformers.logging.set_verbosity_error()
    """
    patch_workers(monkeypatch, failing)
    (run,) = cli.measure("inference", "--model", tiny_model, "--quant", "int8wo", *SHORT, *text, *ONCE, code=3)
    assert run["cases"][0]["status"] == status and error.split("'")[1] in run["cases"][0]["reason"]


@slow
def test_a_checkpoint_that_does_not_suit_its_config(cli, tiny_model, text):
    for name, change in {"shallow": {"num_hidden_layers": 1}, "wide": {"intermediate_size": 256}}.items():
        config = Path(shutil.copytree(tiny_model, name), "config.json")
        config.write_text(json.dumps(json.loads(config.read_text()) | change))
    shallow, wide = cli.measure("inference", "--model", "shallow,wide", *SHORT, *text, *ONCE)
    assert "does not use 9 of the checkpoint's weights" in shallow["notes"][0]
    assert re.search(r"mlp.* has another shape than its config says: .*128.*256", wide["cases"][0]["reason"])


@slow
def test_verbose_shows_each_of_the_libraries_warnings_once(tiny_model, text):
    options = "--model", tiny_model, "--quant", "8bit", *SHORT, *text, *ONCE, "--no-track", "--output", "out.json"
    assert shell(*BENCHTRACK, "run", "inference", *options, "--verbose").err.count("inputs will be cast") == 1
    assert runs_in("out.json")[0]["cases"][0]["status"] == "ok"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--device cuda --compile --compile-mode reduce-overhead --cache dynamic", "overwrite their outputs"),
        ("--device cpu --compile --device-map auto --memory-limit 100MiB", "cannot be compiled"),
        ("--device cpu --context-lengths 32,999999", "ctx999999-b1: unsupported: 999999 prompt"),
    ],
)
def test_a_dry_run_says_what_the_options_and_the_config_rule_out(cli, options, reason):
    assert reason in " ".join(cli("run", "inference", *options.split(), "--dry-run").out.split())
