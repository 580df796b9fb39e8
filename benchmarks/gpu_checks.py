"""`make test-gpu` runs these checks of benchtrack's figures. Each returns whether it passed, and its figures."""

import functools
import importlib.util
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

PROMPT_TOKENS = 128
MAX_SHARE = 1.05  # of a ceiling
SHAPES = ["1x8192x8192", "1024x4096x4096"]
# The report keeps only these facts of a run's environment. The others would tell whose machine it is.
_FACTS = ("gpu_", "cuda", "cudnn", "torch", "transformers", "triton", "cpu_model", "cpu_cores", "benchtrack")

Run = dict[str, Any]


class Lengths(NamedTuple):
    new_tokens: int
    training_tokens: int


# "tiny" only rehearses the checks, so its figures need not be steady.
LENGTHS = {"1B": Lengths(64, 2048), "tiny": Lengths(8, 256)}


class Outcome(NamedTuple):
    passed: bool
    figures: dict[str, Any]


class Skipped(Exception):
    pass


def require(*modules: str) -> None:
    if missing := [name for name in modules if not importlib.util.find_spec(name)]:
        raise Skipped(f"needs {' and '.join(missing)}")


def within(share: float, ours: float, theirs: float, **more: Any) -> Outcome:
    figures = {"ours": ours, "theirs": theirs, "ratio": round(ours / theirs, 4), "allowed": share}
    return Outcome(abs(ours / theirs - 1) <= share, figures | more)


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
    """Makes a cached property. Checks share its result, and also its failure, which may have taken minutes."""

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
        self._folder = folder
        self._device = device
        self._size = size
        self._lengths = LENGTHS[size]
        self._deadline = deadline
        self.card = self._bare("describe")
        self._dtype = self.card.pop("dtype")

    def _call(self, *words: object, limit_s: float = 150, codes: tuple[int, ...] = (0,)) -> str:
        if (left_s := min(self._deadline - time.monotonic(), limit_s)) < 5:
            raise TimeoutError("the time for all checks was spent")
        # With one cache for the compiler, both sides of a check run the very same kernels.
        cache = os.environ.get("TORCHINDUCTOR_CACHE_DIR") or str(self._folder / "compiled")
        environment = os.environ | {"TORCHINDUCTOR_CACHE_DIR": cache, "HF_HUB_OFFLINE": "1"}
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
        """Runs `benchtrack run`, and returns its runs and what it printed."""
        output = self._folder / "out.json"
        output.unlink(missing_ok=True)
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
        case = "--context-lengths", PROMPT_TOKENS, "--batch-sizes", 1, "--max-new-tokens", self._lengths.new_tokens
        alike = "--dtype", self._dtype, "--attn-implementation", "sdpa"
        return self._benchtrack("inference", "--model", models, *alike, *case, "--samples", 7, *options)

    def _generate(self, compiled: bool) -> dict[str, Any]:
        model = {"folder": self.model, "device": self._device, "dtype": self._dtype}
        return self._bare("generate", **model, prompt=PROMPT_TOKENS, new=self._lengths.new_tokens, compiled=compiled)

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
        ours = metrics(self._alone)
        theirs = self._bare_eager
        return within(0.03, ours["decode_tokens_per_s"], theirs["decode_tokens_per_s"], **circumstances(self._alone))

    def ceilings(self) -> Outcome:
        ours = self._alone["ceilings"]
        if not ours:
            raise RuntimeError(f"the run has no ceilings: {self._alone['notes']}")
        printed = self._call(
            Path(__file__).with_name("bare_ceilings.py"), self._device, self._alone["config"]["threads"]
        )
        theirs = json.loads(printed.splitlines()[-1])
        rates = {"memory": ours["gb_per_s"], **ours["gflop_per_s"]}
        # Where torch's 8-bit product is slower than float32, benchtrack rightly has no ceiling for it.
        names = [name for name in theirs if name in rates or theirs[name] >= theirs["float32"]]
        outcomes = {name: within(0.1, rates.get(name, 0), theirs[name]) for name in names}
        figures = {name: outcome.figures for name, outcome in outcomes.items()}
        facts = {key: ours[key] for key in ("emulated_dtypes", "cache_mib", "was_disturbed")}
        return Outcome(all(outcome.passed for outcome in outcomes.values()), figures | facts)

    def shares(self) -> Outcome:
        """Checks that the 1B model has its shares. benchtrack leaves out one that would pass the ceiling."""
        found = metrics(self._alone)
        case = self._alone["cases"][0]
        shares = {name: value for name, value in found.items() if name.endswith(("mbu", "mfu"))}
        expected = {"decode_mbu", "prefill_mfu"} if self._size == "1B" else set()  # a tiny one fits in the cache
        passed = expected <= shares.keys() and all(0 < share <= MAX_SHARE for share in shares.values())
        return Outcome(passed, shares | {key: case.get(key) for key in ("decode_bound", "prefill_bound", "work")})

    def peak_memory(self) -> Outcome:
        self._require_card()
        return within(0.02, metrics(self._alone)["peak_memory_mib"], self._bare_eager["peak_memory_mib"])

    def microbench_against_do_bench(self) -> Outcome:
        self._require_card()
        require("triton")
        options = "--quant", "none", "--compile", "false", "--dtype", self._dtype, "--rounds", 1
        (run,), _ = self._benchtrack("microbench", "--shapes", ",".join(SHAPES), *options)
        theirs = self._bare("do_bench", shapes=SHAPES, dtype=self._dtype)
        outcomes = {}
        for index, shape in enumerate(SHAPES):
            ours = metrics(run, index)
            outcomes[shape] = within(0.05, ours["eager_kernel_ms"], theirs[shape], call_ms=ours["eager_ms"])
        figures = {shape: outcome.figures for shape, outcome in outcomes.items()}
        return Outcome(all(outcome.passed for outcome in outcomes.values()), figures)

    def predicted_peak(self) -> Outcome:
        # It trains in float32, where a GPU's attention keeps all its scores.
        case = "--batch-size", 1, "--seq-length", self._lengths.training_tokens, "--optimizer", "sgd"
        network = "train_fit", "--model", self.model, "--no-weights", *case
        (real,), _ = self._benchtrack(*network, "--rounds", 1, "--samples", 1, "--warmup", 1)
        real_mib = metrics(real)["peak_memory_mib" if self._device == "cuda" else "tensor_peak_mib"]
        (predicted,), _ = self._benchtrack(*network, "--predict")
        kernels = [run["config"].get("attention_kernel") for run in (predicted, real)]
        return within(0.1, metrics(predicted)["predicted_peak_mib"], real_mib, attention_kernels=kernels)

    def compiled_decode_rate(self) -> Outcome:
        (run,), _ = self._inference(self.model, "--compile", "--rounds", 1)
        ours = metrics(run)
        theirs = self._generate(compiled=True)
        passed, figures = within(0.03, ours["decode_tokens_per_s"], theirs["decode_tokens_per_s"], **circumstances(run))
        return Outcome(passed and ours["compiled_share"] == 1, figures)

    def identical_variants(self) -> Outcome:
        runs, printed = self._in_turns
        metrics(runs[1])  # raises if its case has failed
        (comparison,) = json.loads(printed)["comparisons"]
        row = next(row for row in comparison["rows"] if row["metric"] == "total_ms")
        figures = {key: row[key] for key in ("verdict", "ratio", "low", "high")}
        return Outcome(row["verdict"] in ("same", "unclear"), figures | {"method": comparison["method"]})

    def turns_against_alone(self) -> Outcome:
        runs, _ = self._in_turns
        if runs[0]["method"] != "turns":
            raise Skipped(runs[0]["notes"][0])
        in_turns = sum(metrics(run)["total_ms"] for run in runs) / len(runs)
        return within(0.05, in_turns, metrics(self._alone)["total_ms"])


IN_ORDER = (
    Checks.eager_decode_rate,
    Checks.ceilings,
    Checks.shares,
    Checks.peak_memory,
    Checks.microbench_against_do_bench,
    Checks.predicted_peak,
    Checks.compiled_decode_rate,
    Checks.identical_variants,
    Checks.turns_against_alone,
)
