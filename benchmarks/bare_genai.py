"""A bare ONNX Runtime GenAI loop: python benchmarks/bare_genai.py FOLDER THREADS prefill|decode

It generates once for each line of its input, and answers with that rate.
"""

import json
import sys
import time

import onnxruntime_genai as og
from case import NEW_TOKENS, PROMPT_TOKENS

folder, threads, phase = sys.argv[1:]
config = og.Config(folder)
config.overlay(json.dumps({"model": {"decoder": {"session_options": {"intra_op_num_threads": int(threads)}}}}))
model = og.Model(config)
prompt = og.Tokenizer(model).encode("The rain fell on the town. " * PROMPT_TOKENS)[:PROMPT_TOKENS]


def rate() -> float:
    start, steps, options = time.perf_counter(), [], og.GeneratorParams(model)
    options.set_search_options(min_length=PROMPT_TOKENS + NEW_TOKENS, max_length=PROMPT_TOKENS + NEW_TOKENS)
    generator = og.Generator(model, options)
    generator.append_tokens(prompt)
    while not generator.is_done():
        generator.generate_next_token()
        steps.append(time.perf_counter())
    return PROMPT_TOKENS / (steps[0] - start) if phase == "prefill" else (len(steps) - 1) / (steps[-1] - steps[0])


for _ in sys.stdin:
    print(rate(), flush=True)
