"""The times of `inference` are checked against models that move the worker's clock on by known spans.

The spans are far longer than the real work, which can only add to them.
"""

import json
import shutil
from pathlib import Path

import pytest
from support import cases_of, write

pytestmark = pytest.mark.slow

SMOL_VLM = "HuggingFaceTB/SmolVLM-256M-Instruct"
FEW = "--rounds", 1, "--samples", 3, "--warmup", 0, "--threads", 1, "--device", "cpu", "--trust-remote-code"

SKIPPING_CLOCK = """
    import itertools, transformers
    from benchtrack.instruments.runtimes.base import Runtime

    skipped_s, real_now = [], Runtime.now
    Runtime.now = lambda runtime: real_now(runtime) + 1000 * sum(skipped_s)
"""
# A prompt of 16 tokens takes 90 s. Each later token takes 20 s, but the last of four takes 60.
SLOW_LLAMA = """
    class Model(transformers.LlamaForCausalLM):
        def forward(self, input_ids=None, attention_mask=None, **rest):
            if input_ids.shape[1] > 1:
                self.spans_s = iter([90, 20, 20, 60] if input_ids.shape[1] == 16 else [])
            skipped_s.append(next(self.spans_s, 0))
            return super().forward(input_ids, attention_mask, **rest)
"""
SLOW_PROCESSOR = """
    spans_s, call = itertools.cycle([60, 0, 120]), transformers.Idefics3Processor.__call__
    transformers.Idefics3Processor.__call__ = lambda *a, **named: skipped_s.append(next(spans_s)) or call(*a, **named)

    class Model(transformers.Idefics3ForConditionalGeneration):
        pass
"""


def with_own_code(folder, auto_class, code):
    config = json.loads((file := Path(folder, "config.json")).read_text())
    file.write_text(json.dumps(config | {"auto_map": {auto_class: "slow.Model"}}))
    write(Path(folder, "slow.py"), SKIPPING_CLOCK + code)
    return "--model", folder, "--quality-text", write("text.txt", "The rain fell on the town.")


def test_the_first_token_and_the_later_ones_take_what_was_planted(cli, tiny_model):
    model = with_own_code(shutil.copytree(tiny_model, "model"), "AutoModelForCausalLM", SLOW_LLAMA)
    grid = "--context-lengths", 16, 200, "--batch-sizes", 3, "--max-new-tokens", 4, "--cache", "dynamic,static"
    dynamic, static = cli.measure("inference", *model, *grid, *FEW)
    for run in (dynamic, static):
        case = cases_of(run)["ctx16-b3"]
        samples, metrics = {name: rounds[0] for name, rounds in case["samples"].items()}, case["metrics"]
        assert (metrics["prompt_tokens"], metrics["new_tokens"]) == (16, 4)
        for name, seconds in {"ttft_ms": 90, "decode_ms": 100, "total_ms": 190}.items():
            assert samples[name] == pytest.approx([1000 * seconds] * 3, rel=0.03)
        assert samples["prefill_tokens_per_s"] == pytest.approx([3 * 16 / 90] * 3, rel=0.03)
        assert samples["decode_tokens_per_s"] == pytest.approx([3 * 3 / 100] * 3, rel=0.03)
        latencies = metrics["token_latency_p50_ms"], metrics["token_latency_p99_ms"]
        assert latencies == pytest.approx((20_000, 60_000), rel=0.05)
    assert (
        "limit of 128" in cases_of(dynamic)["ctx200-b3"]["reason"] and static["predictions"] == dynamic["predictions"]
    )


def test_an_images_preprocessing_has_its_least_and_its_most(cli):
    import transformers
    from PIL import Image

    config = transformers.AutoConfig.from_pretrained(SMOL_VLM)
    for part in (config.text_config, config.vision_config):
        part.update({"hidden_size": 48, "intermediate_size": 48, "num_hidden_layers": 1, "num_attention_heads": 3})
    config.text_config.update({"head_dim": 16})
    transformers.Idefics3ForConditionalGeneration(config).save_pretrained("model")
    transformers.AutoProcessor.from_pretrained(SMOL_VLM).save_pretrained("model")
    model = with_own_code("model", "AutoModelForImageTextToText", SLOW_PROCESSOR)
    Image.new("RGB", (512, 16), "red").save("strip.png")
    (run,) = cli.measure(
        "inference", *model, "--image", "strip.png", "--context-lengths", 8, "--dtype", "float32", *FEW
    )
    metrics = cases_of(run)["image"]["metrics"]
    assert metrics["prompt_tokens"] > 5 * 64 and metrics["ttft_ms"] > 0
    assert metrics["preprocess_min_ms"] < 60_000 <= metrics["preprocess_ms"] < 120_000 <= metrics["preprocess_max_ms"]
