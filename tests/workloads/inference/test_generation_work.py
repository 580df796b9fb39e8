"""The bytes and FLOPs of prefill and decode, against arithmetic and against counting every step."""

import functools
import json
import runpy
import statistics
import sys

import pytest
import torch
import transformers
from hypothesis import given, settings
from hypothesis import strategies as st
from shared_fork_server import patch_workers
from support import ONCE, PROJECT, VOCABULARY, cases_of, write

from benchtrack.engines.transformers import generation, work
from benchtrack.engines.transformers.speculation import Speculation
from benchtrack.instruments.roofline.counting import counting_passes
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models.quantize import apply_recipe
from benchtrack.portable.transformers_replies import start_of_reply
from benchtrack.results.roofline import Work

pytestmark = pytest.mark.slow

SIZES = {"hidden_size": 128, "intermediate_size": 256, "num_hidden_layers": 2, "vocab_size": 1000}
HEADS = {"num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 32}
EXPERTS = {"num_local_experts": 4, "num_experts_per_tok": 2}
LENGTH = 24
NEW_TOKENS = 20
KEEPS_MEMORY = """
from benchtrack.engines.transformers.engine import TransformersEngine

def keep_and_fail(self, batches, generations):
    self.kept = b"x" * 64 * 2**20
    raise ValueError("kept")

TransformersEngine.count_case_work = keep_and_fail
"""


@pytest.fixture(scope="module")
def arithmetic():
    return runpy.run_path(str(PROJECT / "benchmarks/counts.py"))["Arithmetic"]


def build(kind, auto=transformers.AutoModelForCausalLM, **options):
    transformers.set_seed(0)
    model = auto.from_config(transformers.AutoConfig.for_model(kind, **(SIZES | HEADS | options))).eval()
    generation.make_greedy(model, "dynamic")
    return model


def prompts(sequences):
    return {"input_ids": torch.randint(1000, (sequences, LENGTH), generator=torch.Generator().manual_seed(0))}


def generate(model, sequences, new_tokens, after_step):
    generation.generate(model, prompts(sequences), new_tokens, Runtime(), after_step)


def count(model, sequences=1):
    shape = work.Shape(sequences, start_of_reply(model, prompts(1)))
    return work.count_generation(model, functools.partial(generate, model, sequences), shape, NEW_TOKENS)


def assert_close(counted, expected):
    for phase, counts in (("prefill", expected.prefill(LENGTH)), ("decode", expected.decode(LENGTH, NEW_TOKENS))):
        assert {name: getattr(counted[phase], name) for name in counts} == pytest.approx(counts, rel=0.03), phase


@pytest.mark.parametrize(
    ("kind", "options", "sequences"),
    [
        ("llama", {"tie_word_embeddings": True}, 1),
        ("llama", {"tie_word_embeddings": False}, 1),
        ("mistral", {"sliding_window": 30, "intermediate_size": 1024}, 2),
        ("mixtral", EXPERTS | {"experts_implementation": "eager"}, 1),
        ("mixtral", EXPERTS | {"experts_implementation": "grouped_mm"}, 1),
        ("mixtral", EXPERTS | {"experts_implementation": "batched_mm"}, 1),
    ],
)
def test_counts_match_arithmetic(arithmetic, kind, options, sequences):
    model = build(kind, **options)
    assert_close(count(model, sequences), arithmetic(model.config, sequences=sequences))


@pytest.mark.parametrize(
    ("quant", "dtype"), [("4bit", None), ("int8wo", "float32"), ("int8dq", "int8"), ("8bit", "int8")]
)
def test_a_recipe_reads_its_packed_weights_and_computes_as_much(arithmetic, quant, dtype):
    model = build("llama", hidden_size=256, intermediate_size=1024, vocab_size=2000)
    apply_recipe(model.model.layers, quant, "none", "cpu", torch.float32)
    generate(model, 1, 1, None)  # some layers rearrange their weights when they first run
    counted = count(model)
    assert counted["prefill"].dtype == dtype or dtype is None  # 4bit has a kernel in bfloat16 on some CPUs
    expected = arithmetic(model.config, quant)
    assert counted["decode"].flops == pytest.approx(expected.decode(LENGTH, NEW_TOKENS)["flops"], rel=0.03)
    # `apply_recipe` does not quantize 4bit's scales, which then take 4 bytes for 64 values.
    tolerance = 0.05 if quant == "4bit" else 0.03
    assert counted["decode"].moved_bytes == pytest.approx(expected.decode(LENGTH, NEW_TOKENS)["moved_bytes"], tolerance)


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("llama", {"attn_implementation": "eager"}),
        ("gemma3_text", {"sliding_window": 30, "layer_types": ["sliding_attention", "full_attention"]}),
        ("mistral", {"sliding_window": 8}),
        ("mixtral", EXPERTS | {"num_local_experts": 8}),
        ("t5", {"auto": transformers.AutoModelForSeq2SeqLM, "num_decoder_layers": 2, "decoder_start_token_id": 0}),
        ("mamba", {}),
    ],
)
def test_the_first_steps_give_what_counting_every_step_gives(kind, options):
    model = build(kind, **options)
    passes = []
    with counting_passes(model) as counter:
        generate(model, 3, NEW_TOKENS, lambda: passes.append(counter.end_pass()))
    counted = count(model, 3)
    assert (counted["prefill"].flops, counted["prefill"].weight_bytes) == (passes[0].flops, passes[0].weight_bytes)
    assert counted["decode"].flops == sum(step.flops for step in passes[1:])
    moved_bytes = sum(step.weight_bytes + step.state_bytes for step in passes[1:])
    assert counted["decode"].moved_bytes == pytest.approx(moved_bytes, rel=0.01)


def test_a_static_cache_needs_no_more_and_stays():
    model = build("llama")
    dynamic = count(model)
    generation.make_greedy(model, "static")
    assert count(model) == dynamic and model.generation_config.cache_implementation == "static"


def test_an_adapter_adds_its_matrices():
    import peft

    model = build("llama")
    before = count(model)["decode"]
    peft.inject_adapter_in_model(peft.LoraConfig(r=8, target_modules=["q_proj"]), model)
    after = count(model)["decode"]
    values = 2 * 8 * (128 + 128)
    assert after.weight_bytes - before.weight_bytes == 4 * values
    assert after.flops - before.flops == 2 * values * (NEW_TOKENS - 1)


def test_speculation_reads_the_weights_once_for_each_pass_of_each_model():
    model = build("llama")
    draft = build("llama", num_hidden_layers=1)
    alone = {one: count(one)["decode"].weight_bytes for one in (model, draft)}
    speculation = Speculation(model, Runtime(), {"assistant_model": draft})
    read = []
    for one in alone:
        one.register_forward_pre_hook(lambda module, args: read.append(alone[module]))
    counted = work.count_speculation([model, draft], functools.partial(speculation.generate, prompts(1)), 6)
    assert len(read) > 6 and counted["prefill"].moved_bytes > sum(alone.values())
    assert sum(read) < counted["prefill"].moved_bytes + counted["decode"].moved_bytes < 1.05 * sum(read)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.builds(work.Shape, st.integers(1, 2), st.integers(1, 8000)), min_size=1, max_size=60))
def test_a_few_batches_give_the_work_of_all(shapes):
    def exact(shape):
        return Work("ttft_ms", "float32", shape.sequences * shape.length**2, shape.length, 1)

    counted = {shape: exact(shape) for shape in work.shapes_to_count(shapes)}
    assert set(counted) <= set(shapes)
    for shape in shapes:
        assert work.interpolate(counted, shape).flops == pytest.approx(exact(shape).flops, rel=0.042)


def test_a_run_keeps_the_work_of_the_mean_prompt(cli, tiny_model, arithmetic):
    texts = ["a " * words for words in (3, 4, 5, 9, 20)]
    file = write("prompts.jsonl", "\n".join(json.dumps({"prompt": text}) for text in texts))
    options = "--model", tiny_model, "--prompts", file, "--dtype", "float32", "--max-new-tokens", 5
    plain, lookup = cli.measure("inference", *options, "--prompt-lookup", "0,2", *ONCE)
    (case,) = plain["cases"]
    expected = arithmetic(transformers.AutoConfig.from_pretrained(tiny_model))
    shortest = round(case["metrics"]["prompt_tokens"] - statistics.fmean(map(len, map(str.split, texts)))) + 3
    lengths = [shortest + len(text.split()) - 3 for text in texts]
    prefill, decode = case["work"]["prefill"], case["work"]["decode"]
    assert prefill["flops"] == pytest.approx(statistics.fmean(expected.prefill(n)["flops"] for n in lengths), rel=0.01)
    assert decode["flops"] == pytest.approx(statistics.fmean(expected.decode(n, 5)["flops"] for n in lengths), rel=0.01)
    assert (prefill["time_metric"], decode["time_metric"]) == ("ttft_ms", "decode_ms")
    assert 0 < prefill["overhead_share"] <= 1 and 0 < decode["overhead_share"] <= 1
    assert lookup["cases"][0]["work"]["prefill"]["flops"] >= prefill["flops"]


def test_one_token_has_no_decode_phase(cli, tiny_model):
    (run,) = cli.measure("inference", "--model", tiny_model, "--context-lengths", 8, "--max-new-tokens", 1, *ONCE)
    ((phase, found),) = cases_of(run)["ctx8-b1"]["work"].items()
    assert (phase, found["dtype"]) == ("prefill", "bfloat16") and found["moved_bytes"] > VOCABULARY * 64 * 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux gives exact peaks")
def test_what_counting_keeps_is_in_no_later_peak(cli, tiny_model, monkeypatch):
    patch_workers(monkeypatch, KEEPS_MEMORY)
    (run,) = cli.measure("inference", "--model", tiny_model, "--context-lengths", "8,9", "--max-new-tokens", 2, *ONCE)
    first, second = run["cases"]
    assert first["work"]["decode"]["uncounted"] == "counting failed: ValueError: kept"
    assert second["status"] == "ok"
    assert second["metrics"]["peak_memory_mib"] == pytest.approx(first["metrics"]["peak_memory_mib"], abs=20)
