"""Whether finer turns change figures and ratios: python benchmarks/fine_turns.py [REPEATS]

Two variants take turns in one round, and run alone in the next, in turn. Run nothing else meanwhile.
"""

import random
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from unittest import mock

import transformers
from case import MODEL
from overhead import written
from trials import SUBJECT

from benchtrack.runner.bench import Bench, Round
from benchtrack.runner.progress import Progress
from benchtrack.runner.sampling import Sampler, SamplingPolicy
from benchtrack.spec.plan import make_plan
from benchtrack.stats.intervals import paired, single
from benchtrack.stats.summary import round_summary
from benchtrack.workloads.registry import find_workload

POLICY = SamplingPolicy(repeats_disturbed_turns=True)


def small_model(folder: Path, width: int, layers: int) -> str:
    """Its weights are random, which changes no time."""
    sizes = {"hidden_size": width, "intermediate_size": 3 * width, "num_hidden_layers": layers}
    config = transformers.LlamaConfig(vocab_size=49152, num_attention_heads=2, tie_word_embeddings=True, **sizes)
    transformers.LlamaForCausalLM(config).save_pretrained(path := folder / f"{width}-{layers}")
    transformers.AutoTokenizer.from_pretrained(MODEL).save_pretrained(path)
    return str(path)


def agreement(bench: Bench, title: str, workload: str, repeats: int, in_turns: Callable, **options: str) -> None:
    declared = find_workload(workload)
    plan = make_plan(declared, {"device": "cpu", **options})
    runs, metric = bench.add_plan(declared, plan), declared.main_speed.name
    times: dict[str, list[list[float]]] = {"turns": [[], []], "alone": [[], []]}
    for _ in range(repeats):
        for mode in random.sample(list(times), 2):
            if mode == "turns":
                in_turns(bench, runs)
            else:
                for run in runs:
                    bench.round(Round([run], POLICY))
            for side, run in zip(times[mode], runs, strict=True):
                side.append(round_summary(run.observed.cases[0].samples[metric][-1]))
    ratios = {mode: [new / old for old, new in zip(*sides, strict=True)] for mode, sides in times.items()}
    means = {mode: [(old * new) ** 0.5 for old, new in zip(*sides, strict=True)] for mode, sides in times.items()}
    weights = runs[0].observed.samples.get("weights_mib", [[0]])[0][0]
    print(f"{title}, {weights:.0f} MiB, {single(times['alone'][0]).ratio:.1f} ms alone; in turns over alone:")
    print(f"  the figures {written(paired(means['turns'], means['alone']))}")
    print(f"  the ratio of {single(ratios['alone']).ratio:.2f}: {written(paired(ratios['turns'], ratios['alone']))}")
    scatters = {mode: f"{single(values).scatter:.1%}" for mode, values in ratios.items()}
    print(f"  a round's scatter: {scatters}", flush=True)


def at_each_token(bench: Bench, runs: list) -> None:
    """Takes turns at each token, also where benchtrack would not."""
    start = Sampler._start_sampling
    with mock.patch.object(Sampler, "_start_sampling", lambda sampler: start(sampler) or True):
        bench.round(Round(runs, POLICY))


def stretched(bench: Bench, runs: list) -> None:
    bench.round(Round(runs, replace(POLICY, stretch=8)))


def main(repeats: int) -> None:
    with tempfile.TemporaryDirectory() as name, Bench(Progress()) as bench:
        folder = Path(name)
        (text := folder / "text.txt").write_text("Quality is not what this is about. " * 4)
        case = {"context_lengths": "32", "samples": "3", "quality_text": str(text)}
        pairs = {
            "in the cache": ",".join(small_model(folder, 64, layers) for layers in (4, 6)),
            "twice the cache of 32 MiB": ",".join(small_model(folder, 384, layers) for layers in (8, 12)),
        }
        for title, models in pairs.items():
            agreement(bench, title, "inference", repeats, at_each_token, model=models, **case)
        agreement(bench, "SmolLM2 in two dtypes", "inference", repeats, at_each_token, dtype="bfloat16,float32", **case)
        sizes = {"target": SUBJECT, "set": "size=4,6;rows=64", "samples": "4"}
        agreement(bench, "a short function, in the longest samples", "custom", repeats, stretched, **sizes)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 12)
