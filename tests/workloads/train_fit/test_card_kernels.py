"""Choices that depend on what a card can run."""

import pytest
import torch
from support import write

from benchtrack.models import quantize
from benchtrack.workloads.prediction.kernels import attention_kernel

slow = pytest.mark.slow


def predicted(cli, *options):
    (run,) = cli.measure("train_fit", "--predict", "--device", "cpu", *options)
    return run["config"], run["cases"][0]["metrics"]


@slow
def test_a_prediction_for_a_card_follows_its_attention(cli):
    case = "--size", "tiny", "--seq-length", 8192
    (cpu, on_cpu), (card, on_card) = predicted(cli, *case), predicted(cli, *case, "--capacity", "18GiB")
    assert (cpu["predicted_for"], card["predicted_for"], card["attention_kernel"]) == ("cpu", "cuda", "math")
    # Each of 4 layers keeps the scores of 2 x 4 heads.
    scores_mib = 4 * 2 * 4 * 8192**2 * 4 / 2**20
    assert on_card["predicted_peak_mib"] - on_cpu["predicted_peak_mib"] == pytest.approx(scores_mib, rel=0.1)
    assert on_card["predicted_fits"] == 0 and "math kernel" in cli.last.out
    for remedy in (["--amp"], ["--amp", "--grad-checkpointing"]):
        card, metrics = predicted(cli, *case, "--capacity", "18GiB", *remedy)
        assert (card["attention_kernel"], metrics["predicted_fits"]) == ("flash", 1)


@slow
def test_a_prediction_knows_whether_a_targets_batch_is_padded(cli):
    code = """
        import torch, transformers
        from benchtrack.extend import Training

        def build(last):
            sizes = {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 4}
            config = transformers.LlamaConfig(vocab_size=99, num_key_value_heads=2, use_cache=False, **sizes)
            ids, mask = torch.ones(1, 4, dtype=torch.long), torch.tensor([[1, 1, 1, last]])
            batch = {"input_ids": ids, "labels": ids, "attention_mask": mask}
            return Training(transformers.LlamaForCausalLM(config), [batch])
    """
    options = "--target", write("t.py", code), "--set", "last=1,0", "--predict", "--capacity", "1GiB", "--device", "cpu"
    # With a mask, transformers repeats the keys for each head.
    assert [run["config"]["attention_kernel"] for run in cli.measure("train_fit", *options)] == ["math", "efficient"]


@slow
def test_dropout_keeps_no_scores_on_a_card(cli):
    case = "--model", "distilbert/distilgpt2", "--seq-length", 1024, "--batch-size", 8
    (_, on_cpu), (card, on_card) = predicted(cli, *case), predicted(cli, *case, "--capacity", "18GiB")
    scores_mib = 6 * 8 * 12 * 1024**2 * 4 / 2**20
    assert card["attention_kernel"] == "efficient"
    assert on_card["predicted_peak_mib"] < on_cpu["predicted_peak_mib"] - 2 * scores_mib


@pytest.mark.parametrize(
    ("dtype", "key_heads", "width", "masked", "has_flash", "kernel"),
    [
        (torch.bfloat16, 2, 64, False, True, "flash"),
        (torch.float16, 2, 64, False, False, "math"),
        (torch.float16, 8, 64, False, False, "efficient"),
        (torch.bfloat16, 8, 64, True, True, "efficient"),
        (torch.bfloat16, 8, 512, False, True, "efficient"),
        (torch.float32, 8, 64, False, True, "efficient"),
        (torch.float32, 8, 30, False, True, "math"),
        (torch.float32, 2, 64, False, True, "math"),
        (torch.float64, 8, 64, False, True, "math"),
    ],
)
def test_the_kernel_that_a_card_would_choose(dtype, key_heads, width, masked, has_flash, kernel):
    query, key = (torch.empty(1, heads, 4, width, dtype=dtype) for heads in (8, key_heads))
    assert attention_kernel(query, key, key, torch.ones(4, 4) if masked else None, has_flash) == kernel


@slow
def test_nvfp4_does_without_mslk(monkeypatch):
    from torchao.prototype.mx_formats import inference_workflow  # noqa: F401

    from benchtrack.models.torchao_configs import torchao_config

    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda device: (10, 0))
    assert torchao_config("nvfp4", "cuda:0", torch.bfloat16).use_triton_kernel is False
    assert "mslk" in quantize.kernel_caveat("nvfp4", "cuda:0", 1)
