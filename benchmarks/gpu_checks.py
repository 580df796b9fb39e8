"""The checks of figures in `make test-gpu`. Each gives whether it passed, and its figures."""

import functools
import importlib.util
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

PROMPT, NEW = 128, 64
SHAPES = ["1x8192x8192", "1024x4096x4096"]
# Of the card's. The rest would tell whose machine it is.
_FACTS = ("gpu_", "cuda", "cudnn", "torch", "transformers", "triton", "cpu_model", "cpu_cores", "benchtrack")

Outcome = tuple[bool, dict[str, Any]]
Run = dict[str, Any]


class Skipped(Exception):
    pass


def require(*modules: str) -> None:
    if missing := [name for name in modules if not importlib.util.find_spec(name)]:
        raise Skipped(f"needs {' and '.join(missing)}")


def within(share: float, ours: float, theirs: float, **more: Any) -> Outcome:
    figures = {"ours": ours, "theirs": theirs, "ratio": round(ours / theirs, 4), "allowed": share}
    return abs(ours / theirs - 1) <= share, figures | more


def metrics(run: Run, case: int = 0) -> dict[str, float]:
    found = run["cases"][case]
    if found["status"] != "ok":
        raise (Skipped if found["status"] == "oom" else RuntimeError)(f"{found['status']}: {found['reason']}")
    return found["metrics"]


def circumstances(run: Run) -> dict[str, Any]:
    case = run["cases"][0]
    config = {key: run["config"].get(key) for key in ("attention_kernel", "compile_mode", "tf32")}
    disturbed = [turn["cause"] for turn in case["disturbed"]]
    return config | {"notes": run["notes"], "disturbed": disturbed, "metrics": run["metrics"] | case["metrics"]}


def once(method: Any) -> property:
    """Several checks share its result, and also its failure, which may have taken minutes."""

    @functools.cache
    def attempt(checks: "Checks") -> Any:
        try:
            return method(checks)
        except Exception as error:
            return error

    def result(checks: "Checks") -> Any:
        if isinstance(found := attempt(checks), Exception):
            raise found
        return found

    return property(result)


class Checks:
    def __init__(self, folder: Path, device: str, size: str, deadline: float) -> None:
        self._folder, self._device, self._size, self._deadline = folder, device, size, deadline
        self.card = self._bare("describe")
        self._dtype = self.card.pop("dtype")

    def _call(self, *words: object, limit_s: float = 150, codes: tuple[int, ...] = (0,)) -> str:
        if (left_s := min(self._deadline - time.monotonic(), limit_s)) < 5:
            raise TimeoutError("the time for all checks was spent")
        # Both sides of a check then run the very same kernels.
        environment = os.environ | {"TORCHINDUCTOR_CACHE_DIR": str(self._folder / "compiled"), "HF_HUB_OFFLINE": "1"}
        command = [sys.executable, *map(str, words)]
        try:
            done = subprocess.run(command, capture_output=True, text=True, timeout=left_s, env=environment)
        except subprocess.TimeoutExpired:
            raise TimeoutError(f"it was stopped after {left_s:.0f} s") from None
        if done.returncode not in codes:
            raise RuntimeError(done.stderr[-2000:])
        return done.stdout

    def _bare(self, function: str, **arguments: object) -> dict[str, Any]:
        printed = self._call(Path(__file__).with_name("gpu_bare.py"), function, json.dumps(arguments))
        return json.loads(printed.splitlines()[-1])

    def _benchtrack(self, *words: object) -> tuple[list[Run], str]:
        (output := self._folder / "out.json").unlink(missing_ok=True)
        where = "--device", self._device, "--no-track", "--output", output
        printed = self._call("-m", "benchtrack", "run", *words, *where, codes=(0, 3))
        if not output.exists():
            raise RuntimeError(f"benchtrack run {words[0]} wrote no result")
        runs = json.loads(output.read_text())["runs"]
        environment = runs[0]["environment"]
        self.card |= {key: environment[key] for key in environment if key.startswith(_FACTS) and key != "gpu_uuid"}
        return runs, printed

    def _require_card(self) -> None:
        if self._device != "cuda":
            raise Skipped("needs a card")

    @once
    def model(self) -> str:
        require("transformers", "accelerate")
        folder = str(self._folder / "model")
        self._bare("make_model", folder=folder, size=self._size, device=self._device, dtype=self._dtype)
        return folder

    def _inference(self, models: str, *options: object) -> tuple[list[Run], str]:
        case = "--context-lengths", PROMPT, "--batch-sizes", 1, "--max-new-tokens", NEW, "--samples", 7
        alike = "--dtype", self._dtype, "--attn-implementation", "sdpa"
        return self._benchtrack("inference", "--model", models, *alike, *case, *options)

    def _generate(self, compiled: bool) -> dict[str, Any]:
        model = {"folder": self.model, "device": self._device, "dtype": self._dtype}
        return self._bare("generate", **model, prompt=PROMPT, new=NEW, compiled=compiled)

    @once
    def _alone(self) -> Run:
        return self._inference(self.model, "--rounds", 2)[0][0]

    @once
    def _bare_eager(self) -> dict[str, Any]:
        return self._generate(compiled=False)

    @once
    def _in_turns(self) -> tuple[list[Run], str]:
        return self._inference(f"{self.model},{self.model}", "--rounds", 3, "--format", "json")

    def eager_decode_rate(self) -> Outcome:
        ours, theirs = metrics(self._alone), self._bare_eager
        return within(0.03, ours["decode_tokens_per_s"], theirs["decode_tokens_per_s"], **circumstances(self._alone))

    def peak_memory(self) -> Outcome:
        self._require_card()
        return within(0.02, metrics(self._alone)["peak_memory_mib"], self._bare_eager["peak_memory_mib"])

    def microbench_against_do_bench(self) -> Outcome:
        self._require_card()
        require("triton")
        options = "--quant", "none", "--compile", "false", "--dtype", self._dtype, "--rounds", 1
        (run,), _ = self._benchtrack("microbench", "--shapes", ",".join(SHAPES), *options)
        theirs, found = self._bare("do_bench", shapes=SHAPES, dtype=self._dtype), {}
        for index, shape in enumerate(SHAPES):
            ours = metrics(run, index)
            found[shape] = within(0.05, ours["eager_kernel_ms"], theirs[shape], call_ms=ours["eager_ms"])
        return all(passed for passed, _ in found.values()), {shape: one for shape, (_, one) in found.items()}

    def predicted_peak(self) -> Outcome:
        """In float32, where a card's attention keeps all its scores."""
        case = "--batch-size", 1, "--seq-length", 2048 if self._size == "1B" else 256, "--optimizer", "sgd"
        network = "train_fit", "--model", self.model, "--no-weights", *case
        (real,), _ = self._benchtrack(*network, "--rounds", 1, "--samples", 1, "--warmup", 1)
        real_mib = metrics(real)["peak_memory_mib" if self._device == "cuda" else "tensor_peak_mib"]
        (predicted,), _ = self._benchtrack(*network, "--predict")
        kernels = [run["config"].get("attention_kernel") for run in (predicted, real)]
        return within(0.1, metrics(predicted)["predicted_peak_mib"], real_mib, attention_kernels=kernels)

    def compiled_decode_rate(self) -> Outcome:
        (run,), _ = self._inference(self.model, "--compile", "--rounds", 1)
        ours, theirs = metrics(run), self._generate(compiled=True)
        passed, figures = within(0.03, ours["decode_tokens_per_s"], theirs["decode_tokens_per_s"], **circumstances(run))
        return passed and ours["compiled_share"] == 1, figures

    def identical_variants(self) -> Outcome:
        runs, printed = self._in_turns
        metrics(runs[1])
        (comparison,) = json.loads(printed)["comparisons"]
        row = next(row for row in comparison["rows"] if row["metric"] == "total_ms")
        figures = {key: row[key] for key in ("verdict", "ratio", "low", "high")}
        return row["verdict"] in ("same", "unclear"), figures | {"method": comparison["method"]}

    def turns_against_alone(self) -> Outcome:
        runs, _ = self._in_turns
        if runs[0]["method"] != "turns":
            raise Skipped(runs[0]["notes"][0])
        in_turns = sum(metrics(run)["total_ms"] for run in runs) / len(runs)
        return within(0.05, in_turns, metrics(self._alone)["total_ms"])


IN_ORDER = (
    Checks.eager_decode_rate,
    Checks.peak_memory,
    Checks.microbench_against_do_bench,
    Checks.predicted_peak,
    Checks.compiled_decode_rate,
    Checks.identical_variants,
    Checks.turns_against_alone,
)
