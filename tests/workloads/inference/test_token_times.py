"""The times of `inference`, against models that take known spans. A busy machine can only add to those."""

import json
import shutil
from pathlib import Path

import pytest
from support import cases_of, write

pytestmark = pytest.mark.slow

SMOL_VLM = "HuggingFaceTB/SmolVLM-256M-Instruct"
FEW = "--rounds", 1, "--samples", 3, "--warmup", 0, "--threads", 1, "--device", "cpu", "--trust-remote-code"

# A prompt of 16 tokens takes 900 ms. Each later token takes 200 ms, but the last of four takes 600.
SLEEPY_LLAMA = """
    import time, transformers

    class Model(transformers.LlamaForCausalLM):
        def forward(self, input_ids=None, attention_mask=None, **rest):
            if input_ids.shape[1] > 1:
                self.delays = iter([0.9, 0.2, 0.2, 0.6] if input_ids.shape[1] == 16 else [])
            end = time.perf_counter() + next(self.delays, 0)
            output = super().forward(input_ids, attention_mask, **rest)
            time.sleep(max(end - time.perf_counter(), 0))
            return output
"""
SLEEPY_PROCESSOR = """
    import itertools, time, transformers

    delays, call = itertools.cycle([0.6, 0.0, 1.2]), transformers.Idefics3Processor.__call__
    transformers.Idefics3Processor.__call__ = lambda *a, **named: time.sleep(next(delays)) or call(*a, **named)

    class Model(transformers.Idefics3ForConditionalGeneration):
        pass
"""


def with_own_code(folder, auto_class, code):
    config = json.loads((file := Path(folder, "config.json")).read_text())
    file.write_text(json.dumps(config | {"auto_map": {auto_class: "sleepy.Model"}}))
    write(Path(folder, "sleepy.py"), code)
    return "--model", folder, "--quality-text", write("text.txt", "The rain fell on the town.")


def test_the_first_token_and_the_later_ones_take_what_was_planted(cli, tiny_model):
    model = with_own_code(shutil.copytree(tiny_model, "model"), "AutoModelForCausalLM", SLEEPY_LLAMA)
    grid = "--context-lengths", 16, 200, "--batch-sizes", 3, "--max-new-tokens", 4, "--cache", "dynamic,static"
    dynamic, static = cli.measure("inference", *model, *grid, *FEW)
    for run in (dynamic, static):
        case = cases_of(run)["ctx16-b3"]
        samples, metrics = {name: rounds[0] for name, rounds in case["samples"].items()}, case["metrics"]
        assert (metrics["prompt_tokens"], metrics["new_tokens"]) == (16, 4)
        # Each bound is less than one token away, so a token on the wrong side of the first would break it.
        assert 900 <= min(samples["ttft_ms"]) < 1095 and 1000 <= min(samples["decode_ms"]) < 1195
        assert 1900 <= min(samples["total_ms"]) < 2300
        assert 3 * 16 / 1.095 < max(samples["prefill_tokens_per_s"]) <= 3 * 16 / 0.9
        assert 3 * 3 / 1.195 < max(samples["decode_tokens_per_s"]) <= 3 * 3 / 1.0
        assert 200 <= metrics["token_latency_p50_ms"] < 400 and 590 <= metrics["token_latency_p99_ms"] < 900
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
    model = with_own_code("model", "AutoModelForImageTextToText", SLEEPY_PROCESSOR)
    Image.new("RGB", (512, 16), "red").save("strip.png")
    (run,) = cli.measure(
        "inference", *model, "--image", "strip.png", "--context-lengths", 8, "--dtype", "float32", *FEW
    )
    metrics = cases_of(run)["image"]["metrics"]
    assert metrics["prompt_tokens"] > 5 * 64 and metrics["ttft_ms"] > 0
    assert metrics["preprocess_min_ms"] < 600 <= metrics["preprocess_ms"] < 1200 <= metrics["preprocess_max_ms"]
