"""These are the reference measurements that `gpu_checks.py` compares benchtrack with.

This script uses no code of benchtrack's, and prints one line of JSON.

python benchmarks/gpu_bare.py FUNCTION ARGUMENTS_AS_JSON
"""

import json
import statistics
import sys
import time
from typing import Any

import torch

SIZES = {
    "1B": {"hidden_size": 3072, "intermediate_size": 8192, "num_hidden_layers": 8, "num_attention_heads": 24},
    "tiny": {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 16},
}
VOCABULARY_SIZES = {"1B": 32_000, "tiny": 256}


def describe() -> dict[str, Any]:
    if not torch.cuda.is_available():
        return {"torch": torch.__version__, "dtype": "float32"}
    card = torch.cuda.get_device_properties(0)
    facts = {"gpu_name": card.name, "gpu_memory_mib": card.total_memory // 2**20, "torch": torch.__version__}
    return facts | {"dtype": "bfloat16" if card.major >= 8 else "float16"}


def make_model(folder: str, size: str, device: str, dtype: str) -> dict[str, Any]:
    """Saves a Llama with random weights, grouped-query attention and a tokenizer of its own."""
    import tokenizers
    import transformers

    words = tokenizers.Tokenizer(tokenizers.models.BPE())
    words.train_from_iterator(["the rain fell on the town all night"], tokenizers.trainers.BpeTrainer())
    transformers.PreTrainedTokenizerFast(tokenizer_object=words).save_pretrained(folder)
    config = transformers.LlamaConfig(vocab_size=VOCABULARY_SIZES[size], num_key_value_heads=8, **SIZES[size])
    with torch.device(device):
        model = transformers.AutoModelForCausalLM.from_config(config, dtype=getattr(torch, dtype))
    model.save_pretrained(folder)
    return {"parameters": model.num_parameters()}


def generate(folder: str, device: str, dtype: str, prompt: int, new: int, compiled: bool) -> dict[str, Any]:
    """Returns the peak memory and the decode rate, from the times of whole generations of one and of `new` tokens."""
    import transformers

    on_gpu = device == "cuda"
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=dtype, attn_implementation="sdpa")
    model.to(device).generation_config = transformers.GenerationConfig(do_sample=False)
    if compiled:
        import torch._inductor.config as inductor

        inductor.coordinate_descent_tuning = on_gpu
        config = transformers.CompileConfig(mode="reduce-overhead" if on_gpu else "default")
        config._compile_all_devices = True
        model.generation_config.cache_implementation = "static"
        model.generation_config.compile_config = config
    ids = torch.randint(20, (1, prompt), device=device)

    def seconds(tokens: int) -> float:
        start = time.perf_counter()
        model.generate(input_ids=ids, attention_mask=torch.ones_like(ids), max_new_tokens=tokens).cpu()
        return time.perf_counter() - start

    for _ in range(4 if compiled else 1):
        seconds(new)
    if on_gpu:
        torch.cuda.reset_peak_memory_stats()
    whole_s = statistics.median(seconds(new) for _ in range(7))
    peak_mib = torch.cuda.max_memory_allocated() / 2**20 if on_gpu else None
    first_s = statistics.median(seconds(1) for _ in range(7))
    return {"decode_tokens_per_s": (new - 1) / (whole_s - first_s), "peak_memory_mib": peak_mib}


@torch.no_grad()
def do_bench(shapes: list[str], dtype: str) -> dict[str, float]:
    import triton.testing

    def milliseconds(m: int, k: int, n: int) -> float:
        options: dict[str, Any] = {"device": "cuda", "dtype": getattr(torch, dtype)}
        layer = torch.nn.Linear(k, n, bias=False, **options)
        inputs = torch.randn(m, k, **options)
        return triton.testing.do_bench(lambda: layer(inputs), return_mode="median")

    return {shape: milliseconds(*map(int, shape.split("x"))) for shape in shapes}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](**json.loads(sys.argv[2]))))
