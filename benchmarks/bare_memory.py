"""The allocator's peak in a job as people write it, without benchtrack: python benchmarks/bare_memory.py JSON [FILE]

Two processes that have a RANK meet through FILE. The profiler sees every allocation from before the model is made, and
the peak is that of the second step or generation.
"""

import itertools
import json
import os
import sys
import time
from collections.abc import Callable
from typing import Any

import torch
import torch.distributed as dist
import transformers
from torch.utils.checkpoint import checkpoint


def load(job: dict[str, Any]) -> Any:
    dtype, options = getattr(torch, job["dtype"]), {}
    if job.get("quant") == "4bit":
        nf4 = {"bnb_4bit_quant_type": "nf4", "bnb_4bit_use_double_quant": True, "bnb_4bit_compute_dtype": dtype}
        options["quantization_config"] = transformers.BitsAndBytesConfig(load_in_4bit=True, **nf4)
    elif job.get("quant") == "8bit":
        options["quantization_config"] = transformers.BitsAndBytesConfig(load_in_8bit=True)
    os.environ["HF_DEACTIVATE_ASYNC_LOAD"] = "1"  # the profiler would not see what other threads allocate
    model = transformers.AutoModelForCausalLM.from_pretrained(job["model"], dtype=dtype, device_map="cpu", **options)
    for weight in model.parameters():  # out of the mapped file, where the allocator would not see it
        weight.data = weight.data.clone()
        if getattr(weight, "CB", None) is not None:
            weight.CB = weight.data
    return model


def chunked_loss(model: Any, ids: torch.Tensor) -> torch.Tensor:
    """Computes a Llama's loss from its hidden states, 256 tokens at a time."""

    def summed(hidden: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.cross_entropy(model.lm_head(hidden).float(), labels, reduction="sum")

    hidden = model.get_decoder()(input_ids=ids, use_cache=False).last_hidden_state
    labels = torch.nn.functional.pad(ids[:, 1:], (0, 1), value=-100)
    chunks = zip(hidden.flatten(0, 1).split(256), labels.flatten().split(256), strict=True)
    return sum(checkpoint(summed, *chunk, use_reentrant=False) for chunk in chunks) / ids[:, 1:].numel()


def training(job: dict[str, Any]) -> Callable[[], object]:
    model = load(job).train()
    if job.get("grad_checkpointing"):
        model.gradient_checkpointing_enable()
    if job.get("lora"):
        import peft

        model = peft.get_peft_model(model, peft.LoraConfig(r=job["lora"], target_modules="all-linear"))
    if job.get("parallel") == "ddp":
        model = torch.nn.parallel.DistributedDataParallel(model)
    elif job.get("parallel") == "fsdp":
        from torch.distributed.fsdp import fully_shard

        mesh = dist.device_mesh.init_device_mesh("cpu", (dist.get_world_size(),))
        for module in (*(one for one in model.modules() if type(one).__name__.endswith("DecoderLayer")), model):
            fully_shard(module, mesh=mesh)
    trainable = [weight for weight in model.parameters() if weight.requires_grad]
    if job.get("optimizer") == "adamw8bit":
        import bitsandbytes

        optimizer = bitsandbytes.optim.AdamW8bit(trainable)
    elif job.get("optimizer") == "adamw_fused":
        optimizer = torch.optim.AdamW(trainable, fused=True)
    else:
        optimizer = torch.optim.AdamW(trainable, foreach=True)
    ids = torch.randint(100, 1000, (job["batch_size"], job["seq_length"]))

    def step() -> None:
        if job.get("loss") == "chunked":
            chunked_loss(model, ids).backward()
        else:
            model(input_ids=ids, labels=ids, use_cache=False).loss.backward()
        optimizer.step()
        optimizer.zero_grad()

    return step


def generation(job: dict[str, Any]) -> Callable[[], object]:
    model, ids = load(job), torch.randint(100, 1000, (job["batch_sizes"], job["context_lengths"]))
    options = {"max_new_tokens": job["max_new_tokens"], "do_sample": False, "eos_token_id": None}
    options |= {"cache_implementation": "static"} if job.get("cache") == "static" else {}
    return lambda: model.generate(ids, attention_mask=torch.ones_like(ids), **options)


def peak_mib(job: dict[str, Any]) -> float:
    with torch.autograd.profiler.profile(profile_memory=True) as profiler:
        work = generation(job) if "context_lengths" in job else training(job)
        work()
        with torch.profiler.record_function("last"):
            work()
    events = profiler.kineto_results.events()
    begun_ns = next(event.start_ns() for event in events if event.name() == "last")
    changes = sorted((event.start_ns(), event.nbytes()) for event in events if event.name() == "[memory]")
    totals = itertools.accumulate(size for _, size in changes)
    return max(total for (at_ns, _), total in zip(changes, totals, strict=True) if at_ns >= begun_ns) / 2**20


if __name__ == "__main__":
    if "RANK" in os.environ:
        # The profiler misses what gloo's threads free, so they get the time to let go first.
        wait = dist.Work.wait
        dist.Work.wait = lambda work: (wait(work), time.sleep(0.02))[0]
        dist.init_process_group("gloo", f"file://{sys.argv[2]}", rank=int(os.environ["RANK"]), world_size=2)
    print(peak_mib(json.loads(sys.argv[1])))
