"""Each variant answers the user's labelled examples once, in a worker of its own and outside the timed rounds."""

import math
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass

from benchtrack.runner.launcher import SystemClock
from benchtrack.runner.progress import TimeLeft
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import OutOfTime, StepFailed
from benchtrack.system.interrupts import raise_if_received


@dataclass(frozen=True)
class ScoringRound:
    """In this round one variant scores all examples."""

    run: VariantRun
    deadline: float = math.inf  # by the bench's clock; a variant that is cut short there has no scores


class ScoringRounds:
    """This stop rule gives a round to each variant that was measured and has examples left to score."""

    def __init__(self, runs: Sequence[VariantRun]) -> None:
        self._runs = runs

    def rounds(self) -> Generator[ScoringRound, None, None]:
        for run in self._runs:
            if run.lacks_scores:
                yield ScoringRound(run)


def run_scoring_round(scoring_round: ScoringRound, clock: SystemClock) -> None:
    run = scoring_round.run
    raise_if_received()
    run.progress.close()  # the rounds' bar would stay while the model loads
    try:
        run.score_examples(_progress_shower(run, clock), scoring_round.deadline)
    except OutOfTime:
        run.note("its examples were not scored in time; raise --budget, or give fewer examples")
    except StepFailed as failure:
        run.note(f"its examples were not scored, and its timings stand: {failure.reason}")
    finally:
        run.progress.close()


def _progress_shower(run: VariantRun, clock: SystemClock) -> Callable[[int, int], None]:
    """Returns the function that shows how many examples are done. Their pace counts from its first call."""
    first: tuple[float, int] | None = None

    def show(done: int, total: int) -> None:
        nonlocal first
        now = clock.monotonic()
        first = first or (now, done)
        began, done_before = first
        left = None
        if done > done_before:
            left_s = (now - began) * (total - done) / (done - done_before)
            left = TimeLeft(left_s, left_s)
        run.progress.step(f"scoring {run.name}: {done:,} of {total:,} examples", done, total, left)

    return show
