"""Made-up runs that have a score for each example."""

from support import made_up

from benchtrack.results.result import ScoredExample, Scores
from benchtrack.spec.metric import ACCURACY


def answers(examples, wrong=(), scorer="label"):
    """The scores of examples that are named by their numbers. `examples` is their count, or those numbers."""
    numbers = range(examples) if isinstance(examples, int) else examples
    return Scores(scorer, [ScoredExample(str(number), int(number not in wrong)) for number in numbers])


def scored_run(name, scores, metric=ACCURACY, case=None, **fields):
    run = made_up(name, **fields)
    run.definitions.append(metric)
    holder = next((one for one in run.cases if one.name == case), run)
    holder.scores[metric.name] = scores
    holder.metrics[metric.name] = scores.mean
    return run
