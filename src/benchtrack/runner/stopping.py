"""The stop rule of `run`: a number of rounds, and then more until a precision is reached or a budget is spent."""

import math
import time

from benchtrack.analysis.figures import summarize, widest_interval
from benchtrack.runner.bench import Bench
from benchtrack.spec.plan import Plan
from benchtrack.stats.intervals import MOST_ROUNDS

# With fewer, a narrow interval is too often luck.
_FEWEST_ROUNDS_FOR_PRECISION = 3


def run_rounds(bench: Bench, plan: Plan) -> None:
    start, last_round_s = time.monotonic(), 0.0
    while _wants_another(bench, plan, time.monotonic() - start + last_round_s):
        began = time.monotonic()
        bench.round(bench.runs, plan.rounds)
        last_round_s = time.monotonic() - began


def _wants_another(bench: Bench, plan: Plan, would_end_s: float) -> bool:
    done = bench.rounds_done
    if not any(run.has_work for run in bench.runs):
        return False
    if done < plan.rounds or plan.budget is None:
        return done < plan.rounds
    # The width decides, never the verdict: stopping at the first significant round finds differences in noise.
    width = widest_interval([summarize(run.observed) for run in bench.runs])
    if plan.precision and width <= plan.precision and done >= _FEWEST_ROUNDS_FOR_PRECISION:
        return False
    if would_end_s <= plan.budget and done < MOST_ROUNDS:
        return True
    if plan.precision and width > plan.precision:
        reached = f"±{width:.1%}" if math.isfinite(width) else "unknown"
        missed = f"the widest interval is {reached}, not the ±{plan.precision * 100:g}% asked for"
        bench.warn(bench.runs, f"stopped after {done} rounds, at the budget of {plan.budget:g} s: {missed}")
    return False
