"""Each variant answers the user's labelled examples once, in a worker of its own and outside the timed rounds."""

import functools
import math
from collections.abc import Generator, Sequence
from dataclasses import dataclass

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


def run_scoring_round(scoring_round: ScoringRound) -> None:
    run = scoring_round.run
    raise_if_received()
    run.progress.close()  # the time left is estimated anew
    try:
        run.score_examples(functools.partial(_show_progress, run), scoring_round.deadline)
    except OutOfTime:
        run.note("its examples were not scored in time; raise --budget, or give fewer examples")
    except StepFailed as failure:
        run.note(f"its examples were not scored, and its timings stand: {failure.reason}")
    finally:
        run.progress.close()


def _show_progress(run: VariantRun, done: int, total: int) -> None:
    run.progress.step(f"scoring {run.name}: {done:,} of {total:,} examples", done, total)
