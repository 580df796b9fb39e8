"""Compares the choices that benchtrack finds likeliest with those of lm-evaluation-harness, example by example.

    python benchmarks/choices.py SST2.tsv --peer-python PYTHON [--model ID] [--sentences N] [--also VARIANT ...]

Each line of the file has a sentence, a tab, and 0 or 1. PYTHON has lm-eval. `--also` scores further variants against
the same answers of lm-eval, such as 'engine=onnxruntime' or 'model=a.gguf'.

Two thirds of the examples ask for a sentence's mood, and one third for its last four words among three endings.
lm-eval calls `tie_weights()` after loading, which in transformers 5.27 replaces flan-t5's own head with its embedding.
"""

import argparse
import json
import random
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import transformers

import benchtrack
from benchtrack.results.result import RunResult
from benchtrack.results.result_file import read_result_file


class PeerAnswer(NamedTuple):
    choice: str
    score: float
    margin: float  # in nats, by which it is likelier than the second


def _write_task(sst2: Path, count: int, examples: Path) -> None:
    """Asks for a sentence's mood, which is one token, or for its last words among those of two other sentences."""
    rng = random.Random(0)
    rows = [line.split("\t") for line in sst2.read_text(encoding="utf-8").splitlines()]
    rows = rng.sample([(text.split(), int(label)) for text, label in rows if len(text.split()) > 6], count)
    records = []
    for index, (words, label) in enumerate(rows):
        if index % 3:
            prompt = f"Review: {' '.join(words)}\nIs this review positive or negative?\nAnswer:"
            records.append({"prompt": prompt, "choices": ["negative", "positive"], "answer": label})
        else:
            endings = [" ".join(rows[index - back][0][-4:]) for back in range(3)]
            choices = rng.sample(endings, len(endings))
            records.append({"prompt": " ".join(words[:-4]), "choices": choices, "answer": choices.index(endings[0])})
    examples.write_text("\n".join(map(json.dumps, records)))


def _peer_answers(python: str, model: str, examples: Path, folder: Path) -> list[PeerAnswer]:
    task = {
        "task": "own",
        "dataset_path": "json",
        "dataset_kwargs": {"data_files": {"test": str(examples)}, "cache_dir": str(folder / "cache")},
        "test_split": "test",
        "output_type": "multiple_choice",
        "doc_to_text": "prompt",
        "doc_to_choice": "choices",
        "doc_to_target": "answer",
        "metric_list": [{"metric": "acc"}],
    }
    (folder / "own.yaml").write_text(json.dumps(task))  # JSON is YAML
    command = [python, "-m", "lm_eval", "--model", "hf", "--model_args", f"pretrained={model},dtype=float32"]
    command += ["--tasks", str(folder / "own.yaml"), "--device", "cpu", "--log_samples", "--output_path", str(folder)]
    if transformers.AutoTokenizer.from_pretrained(model).chat_template:
        command.append("--apply_chat_template")
    subprocess.run(command, check=True)

    (log,) = folder.rglob("samples_own_*.jsonl")
    answers = []
    for sample in sorted(map(json.loads, log.read_text().splitlines()), key=lambda sample: sample["doc_id"]):
        likelihoods = [float(likelihood) for likelihood, _ in sample["filtered_resps"]]
        best, second = sorted(likelihoods, reverse=True)[:2]
        answers.append(PeerAnswer(sample["doc"]["choices"][likelihoods.index(best)], sample["acc"], best - second))
    return answers


def _own_runs(model: str, also: list[str], examples: Path, folder: Path) -> list[RunResult]:
    # The prompts are timed too, which matters nothing here.
    once = {"rounds": 1, "samples": 1, "warmup": 0, "max_new_tokens": 1, "device": "cpu"}
    output = folder / "own.json"
    variants = ["engine=transformers;dtype=float32", *also]
    task = {"prompts": examples, "label_column": "answer"}
    benchtrack.run("inference", model=model, variant=variants, no_track=True, quiet=True, output=output, **task, **once)
    return read_result_file(output)


def _print_agreement(run: RunResult, peer: list[PeerAnswer]) -> None:
    scores = run.scores["accuracy"]
    own = sorted(scores.examples, key=lambda example: int(example.place.removeprefix("line ")))
    pairs = list(zip(own, peer, strict=True))
    others = [(ours, theirs) for ours, theirs in pairs if (ours.answer, ours.score) != (theirs.choice, theirs.score)]
    print(f"{run.name}: accuracy {scores.mean:.4f}; the same answer in {len(pairs) - len(others)} of {len(pairs)}")
    for ours, theirs in others:
        print(f"  {ours.place}: {ours.answer!r}, and lm-eval has {theirs.choice!r} by {theirs.margin:.4f} nats")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sst2", type=Path)
    parser.add_argument("--sentences", type=int, default=300)
    parser.add_argument("--peer-python", required=True)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--also", nargs="*", default=[])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        examples = Path(folder, "examples.jsonl")
        _write_task(arguments.sst2, arguments.sentences, examples)
        runs = _own_runs(arguments.model, arguments.also, examples, Path(folder))
        peer = _peer_answers(arguments.peer_python, arguments.model, examples, Path(folder))
    accuracy = sum(answer.score for answer in peer) / len(peer)
    print(f"lm-eval: accuracy {accuracy:.4f}; the closest call is by {min(answer.margin for answer in peer):.4f} nats")
    for run in runs:
        _print_agreement(run, peer)


if __name__ == "__main__":
    main()
