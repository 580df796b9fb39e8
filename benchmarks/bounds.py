"""How often the bound of a planted case is named rightly: python benchmarks/bounds.py [--practice] [CASE ...]

Each case is a model whose bound is known from how it is built, and `benchtrack run profile` measures it. The twelve
are for reporting. Whoever changes the method works with --practice, which has four others.
"""

import json
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import torch
from torch import nn

import benchtrack
from benchtrack.instruments.runtimes.base import Runtime

REQUIRED = 11  # of the twelve
# Weights of this size cannot stay in the last-level cache.
LARGE_BYTES = int(max(4 * (Runtime().cache_mib() or 0), 384) * 2**20)

Planted = tuple[nn.Module, torch.Tensor]


class Function(nn.Module):
    """Calls a function with its weights and the input."""

    def __init__(self, function: Callable[..., torch.Tensor], *weights: torch.Tensor) -> None:
        super().__init__()
        self.function = function
        self.weights = nn.ParameterList(weights)

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        return self.function(inputs, *self.weights)


def _mlp(width: int, layers: int, activation: type[nn.Module] = nn.ReLU) -> nn.Module:
    return nn.Sequential(*(part for _ in range(layers) for part in (nn.Linear(width, width), activation())))


# memory: each byte of large weights is read once, by a kernel that streams, for at most one FLOP.


def one_row_through_a_wide_mlp() -> Planted:
    return _mlp(4096, LARGE_BYTES // (4 * 4096**2)), torch.randn(1, 4096)


def one_query_against_an_index() -> Planted:
    index = torch.rand(LARGE_BYTES // (4 * 1024), 1024)
    return Function(lambda query, index: torch.mv(index, query[0]), index), torch.randn(1, 1024)


def sum_of_a_table() -> Planted:
    table = torch.rand(LARGE_BYTES // (4 * 8192), 8192)
    return Function(lambda scale, table: table.sum(1) * scale, table), torch.randn(1, 1)


def one_row_through_a_head() -> Planted:
    return nn.Linear(2048, LARGE_BYTES // (4 * 2048), bias=False), torch.randn(1, 2048)


# compute: large float32 products, with hundreds of FLOPs for each byte and next to nothing else.


def many_rows_through_an_mlp() -> Planted:
    return _mlp(2048, 2), torch.randn(1024, 2048)


def batched_products() -> Planted:
    return Function(torch.bmm, torch.randn(4, 1024, 1024)), torch.randn(4, 1024, 1024)


def wide_convolutions() -> Planted:
    return nn.Sequential(*(nn.Conv2d(256, 256, 3, padding=1) for _ in range(2))), torch.randn(8, 256, 28, 28)


def one_square_product() -> Planted:
    return nn.Linear(1536, 1536), torch.randn(1536, 1536)


# overhead: the arithmetic would take microseconds, and Python and the dispatcher take milliseconds.


def deep_and_narrow() -> Planted:
    return _mlp(16, 200), torch.randn(1, 16)


def recurrence_in_python() -> Planted:
    def unroll(sequence: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
        state = torch.zeros(1, 24)
        for step in sequence.unbind(1):
            state = torch.tanh(step + state @ weight)
        return state

    return Function(unroll, torch.randn(24, 24) / 5), torch.randn(1, 400, 24)


def python_before_a_product() -> Planted:
    def count_and_multiply(rows: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
        words = {str(number): number for number in range(50_000)}
        return rows @ weight / len(words)

    return Function(count_and_multiply, torch.randn(256, 256)), torch.randn(32, 256)


def narrow_gated_layers() -> Planted:
    return _mlp(8, 100, nn.SiLU), torch.randn(2, 8)


# kernels: a few long operators, which use neither the memory's bandwidth nor the matrix units well.


def sorted_scores() -> Planted:
    scores = Function(lambda rows, weight: (rows @ weight).sort().values, torch.randn(32, 4096))
    return scores, torch.randn(128, 32)


def weights_unpacked_in_each_call() -> Planted:
    def look_up_and_multiply(row: torch.Tensor, codebook: torch.Tensor) -> torch.Tensor:
        return row @ codebook[model.codes.long()]

    model = Function(look_up_and_multiply, torch.randn(16))
    model.register_buffer("codes", torch.randint(16, (2048, 2048), dtype=torch.uint8))
    return model, torch.randn(1, 2048)


def product_by_broadcasting() -> Planted:
    product = Function(lambda rows, weight: (rows[:, :, None] * weight).sum(1), torch.randn(512, 512))
    return nn.Sequential(nn.Linear(512, 512), product), torch.randn(64, 512)


def special_function() -> Planted:
    special = Function(lambda rows, weight: torch.lgamma(rows @ weight), torch.rand(16, 2048))
    return special, torch.rand(512, 16)


CASES = {
    "memory": (one_row_through_a_wide_mlp, one_query_against_an_index, sum_of_a_table),
    "compute": (many_rows_through_an_mlp, batched_products, wide_convolutions),
    "overhead": (deep_and_narrow, recurrence_in_python, python_before_a_product),
    "kernels": (sorted_scores, weights_unpacked_in_each_call, product_by_broadcasting),
}
PRACTICE = {
    "memory": (one_row_through_a_head,),
    "compute": (one_square_product,),
    "overhead": (narrow_gated_layers,),
    "kernels": (special_function,),
}


def build(case: str) -> dict[str, object]:
    model, inputs = globals()[case]()
    return {"model": model, "loader": [inputs]}


def measure(name: str) -> dict:
    """Returns the run as result.json has it."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "result.json")
        options = {"mode": "inference", "device": "cpu", "rounds": 2, "no_track": True, "output": output, "quiet": True}
        profilers = {"enable_profiler": False, "enable_memory_profiler": False}
        benchtrack.run("profile", target=__file__, set={"case": name}, **options, **profilers)
        return json.loads(output.read_text())["runs"][0]


def main(words: list[str]) -> int:
    chosen = [word for word in words if word != "--practice"]
    cases = PRACTICE if "--practice" in words else CASES
    planted = {make.__name__: bound for bound, makers in cases.items() for make in makers}
    names = chosen or list(planted)
    right = 0
    for name in names:
        run = measure(name)
        (case,) = run["cases"]
        shares = case["metrics"] | {"overhead": case.get("work", {}).get("", {}).get("overhead_share")}
        shown = [f"{key} {shares[key]:.0%}" for key in ("mbu", "mfu", "overhead") if shares.get(key) is not None]
        if run.get("ceilings", {}).get("was_disturbed"):
            shown.append("the ceilings were disturbed")
        right += case.get("bound") == planted[name]
        print(f"{name:30} planted {planted[name]:9} named {case.get('bound')!s:9} {', '.join(shown)}", flush=True)
    print(f"{right} of {len(names)} are named rightly")
    return int(right < min(REQUIRED, len(names)))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
