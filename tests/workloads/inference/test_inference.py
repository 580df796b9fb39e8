import json
import shutil

import pytest
from support import ONCE, SMOL_LM, VOCABULARY, write
from without_codegen import compile_without_codegen

pytestmark = pytest.mark.slow

SHORT = ("--context-lengths", 8, "--max-new-tokens", 2)


@pytest.fixture
def text():
    return "--quality-text", write("text.txt", "The rain fell on the town all night, and the river rose.")


@pytest.mark.parametrize("model", [SMOL_LM, "distilbert/distilgpt2", "google/flan-t5-small"])
def test_prompts_have_exactly_their_length(model):
    import transformers

    from benchtrack.workloads.inference.prompts import filler_prompts, filler_tokens

    filler = filler_tokens(transformers.AutoTokenizer.from_pretrained(model))
    for length in (1, 33, 5000):
        assert [len(prompt) for prompt in filler_prompts(filler, length, 2)] == [length, length]


def test_recipes_are_proven(cli, tiny_model, text):
    recipes = "none,4bit,8bit,int8wo,int8dq,int4wo-32,float8wo,int4wo-128,int4wo-256,float8dq"
    options = "--context-lengths", 8, "--max-new-tokens", 1
    plain, *applied, partial, nothing, gpu_only = cli.measure(
        "inference", "--model", tiny_model, "--quant", recipes, *options, *text, *ONCE
    )
    assert "decode_tokens_per_s" not in plain["cases"][0]["metrics"]
    for run in applied:
        assert run["metrics"]["quantized_layers"] == run["metrics"]["quantizable_layers"] == 14
        assert 0.05 < plain["metrics"]["weights_mib"] - run["metrics"]["weights_mib"] < 0.12
    assert "only 2 of 14 layers" in partial["notes"][0]
    assert "converted none" in nothing["cases"][0]["reason"] and "needs a CUDA GPU" in gpu_only["cases"][0]["reason"]
    assert nothing["cases"][0]["status"] == gpu_only["cases"][0]["status"] == "unsupported"


def test_other_families_and_a_quantized_checkpoint(cli, tiny_model, text):
    import transformers

    config = transformers.BitsAndBytesConfig(load_in_4bit=True, bnb_4bit_quant_type="nf4")
    transformers.AutoModelForCausalLM.from_pretrained(
        tiny_model, quantization_config=config, device_map="cpu"
    ).save_pretrained("packed")
    gpt2 = transformers.GPT2Config(vocab_size=VOCABULARY, n_embd=16, n_layer=1, n_head=1)
    transformers.GPT2LMHeadModel(gpt2).save_pretrained("gpt2")
    t5 = transformers.T5Config(vocab_size=VOCABULARY, d_model=16, d_ff=16, num_layers=1, decoder_start_token_id=0)
    transformers.T5ForConditionalGeneration(t5).save_pretrained("t5")
    for folder in ("gpt2", "t5", "packed"):
        transformers.AutoTokenizer.from_pretrained(tiny_model).save_pretrained(folder)
    runs = cli.measure("inference", "--model", "gpt2,t5,packed", *SHORT, *text, *ONCE)
    assert [run["cases"][0]["metrics"]["new_tokens"] for run in runs] == [2, 2, 2]
    assert (runs[2]["config"]["quant"], runs[2]["metrics"]["quantized_layers"]) == ("checkpoint:bitsandbytes-4bit", 14)

    # An encoder reads the first half of the text, and the second half is scored.
    tokens = transformers.AutoTokenizer.from_pretrained("t5").encode(text[1].read_text(), return_tensors="pt")
    source, labels = tokens.chunk(2, dim=1)
    model = transformers.T5ForConditionalGeneration.from_pretrained("t5", dtype="bfloat16")
    logits = model(input_ids=source, labels=labels.contiguous()).logits[0].float()
    loss = -logits.log_softmax(-1).gather(1, labels.T).mean()
    assert runs[1]["metrics"]["perplexity"] == pytest.approx(loss.exp().item(), rel=0.02)


def test_a_mapped_checkpoint_does_not_count_against_the_memory_limit(cli, text):
    options = *SHORT, *text, *ONCE, "--memory-limit", "400MiB"
    fits, too_large = cli.measure("inference", "--dtype", "bfloat16,float32", *options)
    assert 257 < fits["cases"][0]["metrics"]["peak_memory_mib"] < 400 and too_large["cases"][0]["status"] == "oom"


def test_compiling_compiles(cli, tiny_model, text, monkeypatch):
    compile_without_codegen(monkeypatch)
    (run,) = cli.measure("inference", "--model", tiny_model, "--compile", "--dtype", "float32", *SHORT, *text, *ONCE)
    metrics = run["metrics"]
    assert metrics["compiled_graphs"] >= 1 and metrics.get("compile_cold_s", metrics.get("compile_cached_s")) > 0
    assert (run["config"]["cache"], run["cases"][0]["status"]) == ("static", "ok")


def test_remote_code_needs_consent(cli, tiny_model):
    shutil.copytree(tiny_model, "remote")
    write("remote/config.json", json.dumps({"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}))
    write("remote/own.py", "raise SystemExit('it ran')")
    assert "--trust-remote-code" in cli.refusal("run", "inference", "--model", "remote", "--no-track")


def test_without_the_hub_a_cached_model_is_found_and_another_is_named():
    import os
    import sys

    from huggingface_hub import hf_hub_download
    from support import free_port, shell

    hf_hub_download(SMOL_LM, "config.json")

    code = f"""if True:
        import contextlib, huggingface_hub
        from benchtrack.models.hub import find_checkpoint
        print(find_checkpoint({SMOL_LM!r}, None, contextlib.nullcontext, weights=False).folder)
        find_checkpoint("nobody/nothing", None, contextlib.nullcontext)
    """
    done = shell(
        sys.executable, "-c", code, env=os.environ | {"HF_ENDPOINT": f"http://127.0.0.1:{free_port()}"}, code=1
    )
    assert "snapshots" in done.out and "not in the local cache and cannot be downloaded" in done.err


def test_without_its_libraries_only_a_recipe_that_needs_them_is_unsupported(cli, tiny_model, text, monkeypatch):
    write("hidden/sitecustomize.py", "import sys\nsys.modules.update(bitsandbytes=None, torchao=None)")
    monkeypatch.setenv("PYTHONPATH", "hidden")
    runs = cli.measure("inference", "--model", tiny_model, "--quant", "none,4bit,int8wo", *SHORT, *text, *ONCE)
    assert [run["cases"][0]["status"] for run in runs] == ["ok", "unsupported", "unsupported"]


def test_quality_has_intervals_and_rounding_is_not_worse(cli):
    options = "--quant", "none,int8wo,4bit", "--dtype", "float32", "--no-track", "--format", "json"
    gentle, rough = cli("run", "inference", *options, *SHORT, *ONCE).json()["comparisons"]
    gentle, rough = ({row["metric"]: row for row in one["rows"]} for one in (gentle, rough))
    assert 0 < gentle["kl_divergence"]["candidate"] < 0.02 < 0.1 < rough["kl_divergence"]["candidate"]
    for name in ("perplexity", "top1_agreement", "kl_divergence"):
        assert gentle[name]["verdict"] != "worse" == rough[name]["verdict"]
        assert rough[name]["low"] < rough[name]["ratio"] < rough[name]["high"]


def test_a_model_whose_logits_are_nan_fails_the_gate(cli, tiny_model, text):
    import transformers

    shutil.copytree(tiny_model, "broken")
    model = transformers.AutoModelForCausalLM.from_pretrained(tiny_model)
    model.model.norm.weight.data[0] = float("nan")
    model.save_pretrained("broken")
    options = "--model", f"{tiny_model},broken", "--no-track", *SHORT, *text, *ONCE
    assert ": broken gives wrong output" in cli("run", "inference", *options, "--limit", "weights_mib=5%", code=1).out


@pytest.mark.parametrize(
    ("vocabulary", "spread", "noise"), [(50, 3, 0.5), (20_000, 3, 0.02), (20_000, 3, 1.0), (20_000, 0.3, 0.5)]
)
def test_the_divergence_of_kept_samples_is_that_of_whole_distributions(vocabulary, spread, noise):
    import torch

    from benchtrack.workloads.inference.distributions import divergences, encode
    from benchtrack.workloads.inference.quality import priority_sample

    torch.manual_seed(0)
    logits = spread * torch.randn(400, vocabulary)
    old, new = logits.log_softmax(-1), (logits + noise * torch.randn_like(logits)).log_softmax(-1)
    kept = [encode(list(map(priority_sample, side, range(400)))) for side in (old, new)]
    assert sum(divergences(*kept)) == pytest.approx((old.exp() * (old - new)).sum().item(), rel=0.05)
    assert set(divergences(kept[0], kept[0])) == {0} and divergences(kept[0], kept[1][:-9]) == ()
