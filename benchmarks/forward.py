"""The `forward` workload against a bare loop, and how long its default run takes: python benchmarks/forward.py"""

import contextlib
import sys
import tempfile

from overhead import BENCHTRACK, HERE, beside_bare, timed, written

from benchtrack.spec.plan import make_plan
from benchtrack.workloads.forward import WORKLOAD

MINI_LM = "sentence-transformers/all-MiniLM-L6-v2"


def latency(rounds: int = 10) -> None:
    for model, batch in ((MINI_LM, "1"), ("microsoft/resnet-50", "1"), (MINI_LM, "8")):
        options = {"model": model, "batch_sizes": batch, "device": "cpu", "rounds": "1", "samples": "30"}
        plan = make_plan(WORKLOAD, {name: [word] for name, word in options.items()})
        bare = [sys.executable, str(HERE / "bare_forward.py"), model, batch]
        ratio, typical = beside_bare(plan, bare, "latency_ms", rounds)
        print(f"{model}, batch {batch}: latency over the bare loop's {typical:.1f} ms: {written(ratio)}", flush=True)


def default_run() -> None:
    """Identical variants are the slowest to settle."""
    for variants in ("--quant=none,int8dq", "--quant=none,none"):
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            seconds, _ = timed([BENCHTRACK, "run", "forward", "--device=cpu", variants])
        print(f"MiniLM with {variants}, into a new store: {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    figures = {"latency": latency, "default_run": default_run}
    for name in sys.argv[1:] or figures:
        figures[name]()
