"""The engines' rates against their own tools, and a server's against known delays: python benchmarks/engines.py

The model is SmolLM2, with 128 prompt tokens and 32 new ones, and the other tool takes a turn after each sample.
llama-bench gets the server's flash attention and device, since its own defaults have no flash attention, which changes
both rates. It neither chooses nor streams tokens, as the server does. The mock server shares the cores with the client.
"""

import sys
import tempfile
from pathlib import Path

from case import MODEL
from overhead import HERE, beside_bare, plan_of, written

import benchtrack
from benchtrack.runner.bench import Bench
from benchtrack.runner.progress import Progress
from benchtrack.workloads.inference import WORKLOAD

sys.path.append(str(HERE.parent / "tests"))

THREADS = "2"


def _beside(script: str, model: str, rounds: int, samples: int) -> None:
    with tempfile.NamedTemporaryFile("w") as text:
        print("The rain fell all night.", file=text, flush=True)
        plan = plan_of(model=model, threads=THREADS, warmup=1, samples=samples, quality_text=text.name)
        for phase in ("decode", "prefill"):
            command = [sys.executable, str(HERE / script), model, THREADS, phase]
            ratio, typical = beside_bare(plan, command, f"{phase}_tokens_per_s", rounds)
            print(f"{script}: {phase} rate over its {typical:.1f} tokens/s: {written(ratio)}", flush=True)


def onnxruntime() -> None:
    with Bench(Progress()) as bench:
        (run,) = bench.add_plan(WORKLOAD, plan_of(engine="onnxruntime", quant="int8"))
    _beside("bare_genai.py", run.observed.config["converted_model"], rounds=8, samples=5)


def llama_cpp() -> None:
    from gguf_files import save_gguf

    with tempfile.TemporaryDirectory() as folder:
        _beside("peer_llama_bench.py", str(save_gguf(MODEL, Path(folder, "q8.gguf"), "Q8_0")), rounds=5, samples=3)


def server() -> None:
    from server_double import Behaviour, serving

    known = {"first_ms": 200, "token_ms": 20}
    kinds = {
        "a token a chunk": Behaviour(**known),
        "four tokens a chunk": Behaviour(**known, chunk_tokens=4),
        "chat with reasoning": Behaviour(**known, has_completions=False, reasoning=8),
    }
    for name, behaviour in kinds.items():
        with serving(behaviour) as url, tempfile.TemporaryDirectory() as folder:
            case = {"context_lengths": 128, "batch_sizes": [1, 8], "max_new_tokens": 16, "device": "cpu", "rounds": 2}
            results = benchtrack.run(
                "inference", model=url, no_track=True, quiet=True, output=f"{folder}/a.json", **case
            )
        for size, found in zip((1, 8), results.to_dict()["runs"][0]["cases"], strict=True):
            first, rate = found["metrics"]["ttft_ms"] / 200, found["metrics"]["decode_tokens_per_s"] / (50 * size)
            print(f"{name}, batch {size}: over the true figures, ttft_ms {first:.3f} and the decode rate {rate:.3f}")


if __name__ == "__main__":
    figures = {"server": server, "onnxruntime": onnxruntime, "llama_cpp": llama_cpp}
    for name in sys.argv[1:] or figures:
        figures[name]()
