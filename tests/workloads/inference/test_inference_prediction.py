"""`inference --predict`, held to real generations and to the arithmetic of caches."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from shared_fork_server import patch_workers

from benchtrack.workloads.prediction.size_search import largest_within

slow = pytest.mark.slow
SMALL = {"vocab_size": 1000, "hidden_size": 128, "intermediate_size": 384, "num_hidden_layers": 4}
HEADS = {"num_attention_heads": 4, "num_key_value_heads": 2}
BYTES_A_TOKEN = 2 * 4 * 2 * 32 * 4  # keys and values, layers, their heads, a head's width, float32


# Finding the largest sizes that fit is most of a prediction's time, so tests of other figures leave it out.
# Mamba keeps it, since its scans must stay quick at any length.
WITHOUT_SEARCH = """
    from benchtrack.workloads.inference.prediction_session import PredictionSession

    def limits(session, *arguments, search=PredictionSession._limits):
        return search(session, *arguments) if session.settings.model.endswith("mamba") else {}

    PredictionSession._limits = limits
"""


def configs():
    import transformers

    linear = {"linear_num_key_heads": 2, "linear_num_value_heads": 2, "num_experts": 2, "num_experts_per_tok": 1}
    return {
        "dense": transformers.LlamaConfig(max_position_embeddings=4096, **SMALL, **HEADS),
        "sliding": transformers.MistralConfig(sliding_window=64, **SMALL, **HEADS),
        "mamba": transformers.MambaConfig(**SMALL | {"num_hidden_layers": 3}),
        "hybrid": transformers.Qwen3NextConfig(head_dim=32, **linear, **SMALL, **HEADS),
        "t5": transformers.T5Config(vocab_size=1000, d_model=128, d_ff=256, num_layers=2, decoder_start_token_id=0),
    }


def real_peak_mib(config, length, batch, new_tokens):
    """The weights, and the allocator's peak during `generate`."""
    import torch
    import transformers

    from benchtrack.instruments.runtimes.torch_devices import TorchRuntime

    kind = transformers.AutoModelForSeq2SeqLM if config.is_encoder_decoder else transformers.AutoModelForCausalLM
    model, ids = kind.from_config(config).eval(), torch.full((batch, length), 7)
    options = {"attention_mask": torch.ones_like(ids), "max_new_tokens": new_tokens, "eos_token_id": None}
    added = TorchRuntime().added_peak_mib(lambda: model.generate(ids, **options))
    return added + sum(weight.nbytes for weight in model.parameters()) / 2**20


def predict(cli, *options, **named):
    return cli.measure("inference", "--predict", "--device", "cpu", "--dtype", "float32", *options, **named)


@given(st.integers(0, 500), st.floats(0.01, 50), st.floats(0, 0.1), st.integers(1, 64), st.integers(1, 5000))
def test_the_largest_size_is_found_in_few_steps(floor, slope, bend, stair, start):
    asked = []

    def peak_of(size):
        return floor + slope * stair * math.ceil(size / stair) + bend * size**2

    found = largest_within(lambda size: asked.append(size) or peak_of(size), 400, start, 5000, floor)
    assert found == max((size for size in range(1, 5001) if peak_of(size) < 400), default=0)
    assert len(asked) <= (4 if bend == 0 and stair == 1 else 25)


@pytest.mark.parametrize(
    "words", ["--compile", "--device-map auto", "--prompt-lookup 3", "--engine onnxruntime", "--enable-profiler"]
)
def test_what_a_prediction_does_not_follow_is_refused(cli, words):
    assert words.split()[0] in cli.refusal("run", "inference", "--predict", *words.split(), "--no-track")


@slow
def test_the_peak_is_that_of_a_real_generation_and_the_cache_is_the_models_own(cli, monkeypatch):
    patch_workers(monkeypatch, WITHOUT_SEARCH)
    for name, config in configs().items():
        config.save_pretrained(name)
    sizes = "--context-lengths", 600, "--batch-sizes", 2, "--max-new-tokens", 5
    found = {}
    for run, (name, config) in zip(
        predict(cli, "--model", ",".join(configs()), *sizes), configs().items(), strict=True
    ):
        assert run["cases"][0]["reason"] is None, name
        metrics = found[name] = run["cases"][0]["metrics"]
        assert metrics["predicted_peak_mib"] == pytest.approx(real_peak_mib(config, 600, 2, 5), rel=0.05), name
        parts = [metrics[f"predicted_{part}_mib"] for part in ("weights", "kv_cache", "activations")]
        assert sum(parts) == pytest.approx(metrics["predicted_peak_mib"]) and min(parts) > 0
        assert not {"peak_memory_mib", "total_ms", "weights_mib"} & {*metrics, *run["metrics"]}
    cache = {name: metrics["predicted_kv_cache_mib"] * 2**20 for name, metrics in found.items()}
    assert cache["dense"] == pytest.approx(2 * 604 * BYTES_A_TOKEN, rel=0.001)
    assert cache["sliding"] == pytest.approx(2 * 64 * BYTES_A_TOKEN, rel=0.001)
    assert cache["mamba"] == pytest.approx(2 * 3 * 384 * (16 + 4) * 4, rel=0.001)
    assert found["mamba"]["predicted_max_context_length"] > 600


@slow
def test_a_long_reply_has_its_peak_at_the_end(cli, monkeypatch):
    patch_workers(monkeypatch, WITHOUT_SEARCH)
    (config := configs()["dense"]).save_pretrained("model")
    (run,) = predict(cli, "--model", "model", "--context-lengths", 4, "--batch-sizes", 16, "--max-new-tokens", 100)
    assert run["cases"][0]["metrics"]["predicted_peak_mib"] == pytest.approx(
        real_peak_mib(config, 4, 16, 100), rel=0.05
    )


@slow
def test_the_longest_context_and_the_largest_batch_are_the_last_that_fit(cli, monkeypatch):
    config = configs()["sliding"]
    config.num_hidden_layers = 2
    config.save_pretrained("model")
    options = "--model", "model", "--capacity", "100MiB"
    (case,) = predict(cli, *options, "--context-lengths", 1000, "--batch-sizes", 50)[0]["cases"]
    longest, largest = (int(case["metrics"][f"predicted_max_{name}"]) for name in ("context_length", "batch_size"))
    assert cli.last.out.startswith("does not fit") and f"a batch of {largest} would" in " ".join(cli.last.out.split())
    patch_workers(monkeypatch, WITHOUT_SEARCH)
    for lengths, batch_sizes in ((f"{longest},{longest + 1}", 50), (1000, f"{largest},{largest + 1}")):
        (run,) = predict(cli, *options, "--context-lengths", lengths, "--batch-sizes", batch_sizes)
        assert [case["metrics"]["predicted_fits"] for case in run["cases"]] == [1, 0]


@slow
def test_the_longest_context_is_at_most_the_models_own(cli, tiny_model):
    sizes = "--context-lengths", 16, "--batch-sizes", 1, "--max-new-tokens", 5
    (run,) = predict(cli, "--model", tiny_model, *sizes, "--capacity", "1GiB")
    assert run["cases"][0]["metrics"]["predicted_max_context_length"] == 128 - 4
    assert "the model's own limit" in " ".join(run["notes"])


@slow
def test_quantized_weights_are_those_of_a_loaded_model(cli, tiny_model, monkeypatch):
    from benchtrack.instruments.runtimes.base import Runtime
    from benchtrack.models.load_config import LoadConfig
    from benchtrack.models.loading import ModelFolder
    from benchtrack.models.prepare import prepare_model
    from benchtrack.models.weights import weights_mib

    patch_workers(monkeypatch, WITHOUT_SEARCH)
    recipes = "4bit", "8bit", "int8wo"
    options = "--model", tiny_model, "--quant", ",".join((*recipes, "int4wo-32")), "--context-lengths", 16
    *runs, refused = predict(cli, *options, "--batch-sizes", 1, "--capacity", "1GiB")
    for recipe, run in zip(recipes, runs, strict=True):
        loaded = prepare_model(
            ModelFolder(str(tiny_model), False), LoadConfig("float32", quant=recipe), Runtime()
        ).model
        assert run["cases"][0]["metrics"]["predicted_weights_mib"] == pytest.approx(weights_mib(loaded), abs=0.002)
        assert (run["metrics"]["quantized_layers"], run["config"]["attention_kernel"]) == (14, "efficient")
    assert refused["cases"][0]["status"] == "unsupported" and "predicted and not measured" in cli.last.out
