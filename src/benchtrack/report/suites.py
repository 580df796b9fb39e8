"""The closing summary of a suite."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from benchtrack.report.notes import failures
from benchtrack.results.result import RunResult, Speedup
from benchtrack.stats.summary import mean
from benchtrack.text.numerals import ABSENT, counted, number, speed_change
from benchtrack.text.table import Section, Table


def _cells(run: RunResult) -> Iterator[str]:
    yield run.name
    statuses = Counter(case.status if case.reached else "not run" for case in run.cases)
    yield ", ".join(f"{count} {status}" for status, count in statuses.items())
    headlines = (metric for metric in run.definitions if metric.headline)
    metric = next((one for one in headlines if any(one.name in case.metrics for case in run.cases)), None)
    values = [case.metrics[metric.name] for case in run.cases if metric and metric.name in case.metrics]
    yield f"{metric.name} {number(mean(values))}" if metric else ABSENT
    yield speed_change(*run.speedups.get(metric.name, Speedup())) if metric else ABSENT


def suite_section(name: str, runs: Sequence[RunResult], problems: Mapping[str, str]) -> Section:
    """`problems` says why a benchmark has no result, by its name."""
    table = Table(("benchmark", "variant", "cases", "geometric mean", "against its first"))
    invocations = dict.fromkeys(run.invocation for run in runs)
    for invocation in invocations:
        own = [run for run in runs if run.invocation == invocation]
        table.add_group(
            [own[0].invocation_name.partition(": ")[0] if len(own) > 1 else own[0].workload],
            [tuple(_cells(run)) for run in own],
        )
    failed = [f"{run.name}: {text}" for run in runs for text in failures(run)]
    notes = [("FAILED", f"{benchmark}: {why}") for benchmark, why in problems.items()]
    notes += [("note", text) for text in dict.fromkeys(failed)]
    title = f"{name}: {counted(len(invocations), 'benchmark')} run" + (f", {len(problems)} failed" if problems else "")
    return Section(title, [], [table] if runs else [], notes)
