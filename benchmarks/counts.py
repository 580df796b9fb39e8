"""Compares the bytes and FLOPs that `inference` counts with arithmetic from the config.

python benchmarks/counts.py [dense|untied|experts ...]

The models have random weights and are small, since a count does not depend on the machine.

The Mixtral's routers are zeros, so that arithmetic knows which experts the tokens choose.
"""

import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import transformers

import benchtrack
from benchtrack.results.result_file import read_result_file

TOLERANCE = 0.03
FLOAT_BYTES = 4
PROMPT_TOKENS = 96
NEW_TOKENS = 12
# The layers are as large as the head, which would otherwise hide a wrong count of theirs.
SIZES = {"hidden_size": 128, "intermediate_size": 2048, "num_hidden_layers": 8, "head_dim": 64}
HEADS = {"num_attention_heads": 4, "num_key_value_heads": 2}


@dataclass(frozen=True)
class Arithmetic:
    """This is what a Llama or a Mixtral needs in float32, by the textbook."""

    config: Any
    quant: str = "none"
    sequences: int = 1
    prompt_experts: int | None = None  # how many of each layer's experts a prompt reaches; all by default

    def _matrices(self, experts: int) -> list[tuple[int, int]]:
        """Returns the outputs and inputs of the matrices that a recipe converts, in all layers."""
        config = self.config
        hidden = config.hidden_size
        queries = config.num_attention_heads * config.head_dim
        keys = config.num_key_value_heads * config.head_dim
        attention = [(queries, hidden), (keys, hidden), (keys, hidden), (hidden, queries)]
        mlp = [(config.intermediate_size, hidden)] * 2 + [(hidden, config.intermediate_size)]
        router = [(config.num_local_experts, hidden)] if hasattr(config, "num_local_experts") else []
        return (attention + router + mlp * experts) * config.num_hidden_layers

    def _matrix_bytes(self, outputs: int, inputs: int) -> float:
        values = outputs * inputs
        if self.quant == "4bit":  # a byte scales 64 values, and a float scales 256 of those
            return values / 2 + values / 64 + values / 64 / 256 * FLOAT_BYTES
        if self.quant in ("int8wo", "int8dq", "8bit"):  # a float scales each row
            return values + outputs * FLOAT_BYTES
        return values * FLOAT_BYTES

    @property
    def _chosen_experts(self) -> int:
        return getattr(self.config, "num_experts_per_tok", 1)

    def _weight_bytes(self, experts: int) -> float:
        """Leaves out the embedding, of which a few rows are read. A tied one is read whole, as the head."""
        config = self.config
        head_and_norms = (config.vocab_size + 2 * config.num_hidden_layers + 1) * config.hidden_size
        return sum(self._matrix_bytes(*matrix) for matrix in self._matrices(experts)) + head_and_norms * FLOAT_BYTES

    def _cache_bytes(self, positions: int) -> int:
        config = self.config
        per_position = 2 * config.num_hidden_layers * config.num_key_value_heads * config.head_dim * FLOAT_BYTES
        return self.sequences * positions * per_position

    def _flops(self, tokens: int, heads: int, scores: float) -> float:
        config = self.config
        weights = sum(outputs * inputs for outputs, inputs in self._matrices(self._chosen_experts))
        attention = 2 * scores * config.num_hidden_layers * config.num_attention_heads * config.head_dim
        return 2 * self.sequences * (tokens * weights + heads * config.vocab_size * config.hidden_size + attention)

    def prefill(self, length: int) -> dict[str, float]:
        """The head computes only the prompt's last token."""
        weight_bytes = self._weight_bytes(self.prompt_experts or getattr(self.config, "num_local_experts", 1))
        return {
            "flops": self._flops(length, 1, length * (length + 1) / 2),
            "moved_bytes": weight_bytes + self._cache_bytes(length),
        }

    def decode(self, length: int, new_tokens: int) -> dict[str, float]:
        window = getattr(self.config, "sliding_window", None) or sys.maxsize
        attended = [min(length + step, window) for step in range(1, new_tokens)]
        steps = len(attended)
        return {
            "flops": self._flops(steps, steps, sum(attended)),
            "moved_bytes": steps * self._weight_bytes(self._chosen_experts) + self._cache_bytes(sum(attended) - steps),
        }


def _errors(config: Any, quant: str, folder: Path) -> dict[str, float]:
    """Runs the model, and returns by how much each count misses arithmetic, as a share."""
    output = folder / f"{quant}.json"
    case = {"context_lengths": PROMPT_TOKENS, "max_new_tokens": NEW_TOKENS, "rounds": 1, "samples": 1, "warmup": 0}
    model = {"model": str(folder), "quant": quant, "dtype": "float32", "device": "cpu", "threads": 1}
    benchtrack.run("inference", **model, **case, no_track=True, quiet=True, output=str(output))
    work = read_result_file(output)[0].cases[0].work
    arithmetic = Arithmetic(config, quant, prompt_experts=getattr(config, "num_experts_per_tok", None))
    expected = {"prefill": arithmetic.prefill(PROMPT_TOKENS), "decode": arithmetic.decode(PROMPT_TOKENS, NEW_TOKENS)}
    return {
        f"{phase} {name}": getattr(work[phase], name) / value - 1
        for phase, counts in expected.items()
        for name, value in counts.items()
    }


def _save_model(config: Any, folder: str) -> None:
    """Saves a model whose tokens all choose the same experts. Arithmetic cannot tell what a random router chooses."""
    transformers.set_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(config)
    for name, weight in model.named_parameters():
        if name.endswith(".gate.weight"):
            weight.detach().zero_()
    model.save_pretrained(folder)


def main(chosen: list[str]) -> int:
    tokenizer = transformers.AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
    sizes = {**SIZES, **HEADS, "vocab_size": len(tokenizer)}
    dense = transformers.LlamaConfig(**sizes, tie_word_embeddings=True)
    models = {
        "dense": (dense, ["none", "4bit", "int8wo"]),
        "untied": (transformers.LlamaConfig(**sizes, tie_word_embeddings=False), ["none"]),
        "experts": (transformers.MixtralConfig(**sizes, num_local_experts=4, num_experts_per_tok=2), ["none"]),
    }
    worst = 0.0
    for name in chosen or models:
        config, recipes = models[name]
        with tempfile.TemporaryDirectory() as folder:
            _save_model(config, folder)
            tokenizer.save_pretrained(folder)
            for quant in recipes:
                errors = _errors(config, quant, Path(folder))
                print(
                    f"{name}, {quant}: " + ", ".join(f"{what} {error:+.2%}" for what, error in errors.items()),
                    flush=True,
                )
                worst = max(worst, *map(abs, errors.values()))
    print(f"the largest difference is {worst:.2%}, and the target is {TOLERANCE:.0%}")
    return int(worst > TOLERANCE)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
