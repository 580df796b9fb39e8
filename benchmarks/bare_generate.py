"""What a user would write without a tool: python benchmarks/bare_generate.py [--score FILE | --turns PROMPT NEW]

It warms up twice, generates five times, and prints its decode rate and peak memory. With --score it also prints the
perplexity of a text, as benchtrack does. With --turns it generates once for each line of its input, with so many
tokens, and answers with that rate.
"""

import resource
import statistics
import sys
import time
from pathlib import Path

import torch
from case import MODEL, NEW_TOKENS, PROMPT_TOKENS, SAMPLES, WARMUP
from transformers import AutoModelForCausalLM, AutoTokenizer

if "--turns" in sys.argv:
    PROMPT_TOKENS, NEW_TOKENS = map(int, sys.argv[2:])
model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.bfloat16)
tokenizer = AutoTokenizer.from_pretrained(MODEL)
prompt = tokenizer("The rain fell on the town. " * PROMPT_TOKENS, return_tensors="pt")
inputs = {name: ids[:, :PROMPT_TOKENS] for name, ids in prompt.items()}


def decode_rate() -> float:
    steps = []

    def stamp(ids: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        steps.append(time.perf_counter())
        return scores

    # min_new_tokens would also fix the length, but it masks the logits at each step, which costs a few percent.
    length = {"max_new_tokens": NEW_TOKENS, "eos_token_id": None}
    model.generate(**inputs, **length, do_sample=False, logits_processor=[stamp])
    return (len(steps) - 1) / (steps[-1] - steps[0])


@torch.inference_mode()
def perplexity(text: str) -> float:
    ids = tokenizer(text.strip(), return_tensors="pt").input_ids
    return model(ids, labels=ids).loss.exp().item()


if "--score" in sys.argv:
    print(f"perplexity: {perplexity(Path(sys.argv[2]).read_text(encoding='utf-8')):.1f}", file=sys.stderr)
if "--turns" in sys.argv:
    for _ in sys.stdin:
        print(decode_rate(), flush=True)
else:
    rates = [decode_rate() for _ in range(WARMUP + SAMPLES)][WARMUP:]
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss} KiB", file=sys.stderr)
    print(statistics.median(rates))
