"""How right and how quick --predict is: python benchmarks/fitting.py [training|savings|inference|losses|large]

The real peak is that of `bare_memory.py`. On two ranks it is the larger one's.
"""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import psutil
import transformers
from accuracy import measured

SMOL_LM = "HuggingFaceTB/SmolLM2-135M-Instruct"
SMALL = {"vocab_size": 16000, "hidden_size": 512, "intermediate_size": 1536, "num_hidden_layers": 6}
HEADS = {"num_attention_heads": 8, "num_key_value_heads": 2}


def bare_peak_mib(job: dict[str, Any]) -> float:
    """Of the largest rank."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, Path(__file__).with_name("bare_memory.py"), json.dumps(job), Path(folder, "meet")]
        ranks = [{"RANK": rank, "OMP_NUM_THREADS": "1", "GLOO_SOCKET_IFNAME": "lo"} for rank in "01"]
        processes = [
            subprocess.Popen(command, env=os.environ | own, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            for own in (ranks if "parallel" in job else [{}])
        ]
        return max(float(process.communicate()[0]) for process in processes)


def compare(workload: str, title: str, job: dict[str, Any]) -> None:
    (run,) = measured(workload, predict=True, device="cpu", **job)
    predicted, truth = run["cases"][0]["metrics"]["predicted_peak_mib"], bare_peak_mib(job)
    print(
        f"{title}, {run['cases'][0]['name']}: {predicted:.1f} over {truth:.1f} MiB = {predicted / truth:.3f}",
        flush=True,
    )


def training() -> None:
    jobs: dict[str, dict[str, Any]] = {
        "LoRA": {"lora": 16},
        "LoRA, checkpointing": {"lora": 16, "grad_checkpointing": True},
        "QLoRA, 4bit": {"lora": 16, "quant": "4bit"},
        "QLoRA, 8bit": {"lora": 16, "quant": "8bit"},
        "8-bit AdamW": {"optimizer": "adamw8bit"},
        "DDP": {"parallel": "ddp"},
        "FSDP": {"parallel": "fsdp"},
        "FSDP, LoRA": {"parallel": "fsdp", "lora": 16},
    }
    for title, job in jobs.items():
        compare("train_fit", title, {"model": SMOL_LM, "dtype": "float32", "batch_size": 2, "seq_length": 256} | job)


def savings() -> None:
    jobs: dict[str, dict[str, Any]] = {
        "LoRA, checkpointing, chunked loss": {"lora": 16, "grad_checkpointing": True, "loss": "chunked"},
        "fused AdamW": {"optimizer": "adamw_fused"},
        "fused AdamW, chunked loss": {"optimizer": "adamw_fused", "loss": "chunked"},
        "FSDP, QLoRA": {"parallel": "fsdp", "lora": 16, "quant": "4bit"},
    }
    for title, job in jobs.items():
        compare("train_fit", title, {"model": SMOL_LM, "dtype": "float32", "batch_size": 2, "seq_length": 256} | job)


def inference() -> None:
    configs = {
        "sliding window": transformers.MistralConfig(sliding_window=256, **SMALL, **HEADS),
        "state space": transformers.MambaConfig(**SMALL),
        "experts": transformers.MixtralConfig(num_local_experts=4, **SMALL, **HEADS),
    }
    sizes = {"dtype": "bfloat16", "context_lengths": 2048, "batch_sizes": 2, "max_new_tokens": 8}
    compare("inference", "dense", sizes | {"model": SMOL_LM})
    compare("inference", "dense, static cache", sizes | {"model": SMOL_LM, "cache": "static"})
    compare(
        "inference", "dense, 200 new tokens", sizes | {"model": SMOL_LM, "context_lengths": 8, "max_new_tokens": 200}
    )
    for recipe in ("4bit", "8bit"):
        compare("inference", recipe, sizes | {"model": SMOL_LM, "quant": recipe})
    for title, config in configs.items():
        with tempfile.TemporaryDirectory() as folder:
            transformers.AutoModelForCausalLM.from_config(config).save_pretrained(folder)
            compare(
                "inference", title, sizes | {"model": folder} | ({"context_lengths": 512} if "state" in title else {})
            )


def losses() -> None:
    """Two ranks against one process that accumulates the same two batches."""
    options = {"model": SMOL_LM, "seq_length": 64, "rounds": 1, "samples": 6, "warmup": 1, "device": "cpu"}
    (one,) = measured("train_fit", grad_accum=2, threads=1, **options)
    _, *parallel = measured("train_fit", parallel=["ddp", "fsdp"], ranks=2, **options)
    (truth,) = one["cases"][0]["samples"]["loss"]
    print("one process:", " ".join(f"{loss:.5f}" for loss in truth))
    for run in parallel:
        (own,) = run["cases"][0]["samples"]["loss"]
        print(f"{run['name']}: off by at most {max(abs(a - b) for a, b in zip(own, truth, strict=True)):.1e}")


def _time_and_memory(*words: str) -> tuple[float, float]:
    """Seconds, and the most GiB that all its processes hold together."""
    start, most = time.perf_counter(), 0
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = psutil.Popen([sys.executable, "-m", "benchtrack", "run", *words], **quiet)
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            most = max(most, sum(one.memory_full_info().pss for one in (process, *process.children(recursive=True))))
        time.sleep(0.5)
    assert process.returncode == 0, words
    return time.perf_counter() - start, most / 2**30


def large() -> None:
    """Whole commands with their recording, on folders that hold nothing but a config."""
    sizes = {"8B": (4096, 14336, 32, 32), "70B": (8192, 28672, 80, 64)}
    commands = {
        "train_fit --no-weights --lora 16 --quant none,4bit --capacity 24GiB": 2,
        "train_fit --no-weights --parallel fsdp --ranks 2,4,8 --capacity 80GiB": 3,
        "inference --quant 4bit --context-lengths 32768 --batch-sizes 1,8 --capacity 24GiB": 1,
    }
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, (width, inner, layers, heads) in sizes.items():
            shape = {"hidden_size": width, "intermediate_size": inner, "num_hidden_layers": layers}
            rest = {"vocab_size": 128256, "num_key_value_heads": 8, "max_position_embeddings": 131072}
            transformers.LlamaConfig(num_attention_heads=heads, **shape, **rest).save_pretrained(name)
            for command, variants in commands.items():
                seconds, gib = _time_and_memory(*command.split(), "--model", name, "--predict")
                print(
                    f"{name}, {command}: {seconds:.0f} s, {seconds / variants:.0f} s a variant, {gib:.2f} GiB",
                    flush=True,
                )


if __name__ == "__main__":
    figures = {"training": training, "savings": savings, "inference": inference, "losses": losses, "large": large}
    for name in sys.argv[1:] or figures:
        figures[name]()
