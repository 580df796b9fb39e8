"""Shows what a plan would measure, for --dry-run. It takes no lock, opens no GPU and downloads no weights."""

from collections.abc import Callable, Sequence

from benchtrack.measuring.destinations import check_plan_destinations
from benchtrack.measuring.lifecycle import open_bench
from benchtrack.report.notes import failures
from benchtrack.report.wording import said_once
from benchtrack.runner.progress import Progress
from benchtrack.runner.variant_run import VariantRun
from benchtrack.spec.plan import Plan, Variant
from benchtrack.spec.settings import Settings
from benchtrack.text.document import Fact, Section
from benchtrack.text.numerals import counted, number, some_of
from benchtrack.text.table import Table
from benchtrack.workloads.registry import find_workload

_MAX_CASES_NAMED = 12


def preview(plan: Plan) -> list[Section]:
    check_plan_destinations(plan)
    workload = find_workload(plan.workload)
    with open_bench(plan, Progress()) as opened:

        def list_cases(settings: Settings) -> list[str]:
            variant = Variant("preview", Settings(settings, device="cpu"))
            return list(opened.bench.add(workload, variant, dry_run=True).cases)

        if own_sections := workload.preview(plan, list_cases):
            return own_sections
        return [_section(plan, opened.bench.add_plan(workload, opened.plan))]


def _section(plan: Plan, runs: Sequence[VariantRun]) -> Section:
    has_sizes = any(run.least_mib for run in runs)
    table = Table(("variant", "device", "cases", "least MiB" if has_sizes else "", ""), (2, 3))
    for run in runs:
        size = number(run.least_mib) if has_sizes else ""
        verdict = "" if run.has_work else "would not run"
        table.rows.append((run.name, run.settings.device, str(len(run.cases)), size, verdict))
    cases = _facts("cases", runs, lambda run: [some_of(list(run.cases), _MAX_CASES_NAMED)])
    counts = f"{counted(len(runs), 'variant')} and {counted(sum(len(run.cases) for run in runs), 'case')}"
    facts = [*cases, Fact("rounds", _rounds(plan))]
    return Section(f"{counts}; nothing was run", facts, [table], _facts("note", runs, _notes))


def _facts(label: str, runs: Sequence[VariantRun], texts_of: Callable[[VariantRun], list[str]]) -> list[Fact]:
    named = [(run.name, text) for run in runs for text in texts_of(run)]
    return [Fact(label, line) for line in said_once(named, everyone=len(runs))]


def _rounds(plan: Plan) -> str:
    if plan.settles:
        return f"about {plan.rounds}, and more until there is an answer"
    return f"{plan.rounds} or more" if plan.may_add_rounds else str(plan.rounds)


def _notes(run: VariantRun) -> list[str]:
    if not run.has_work:
        return [*failures(run.observed), *run.observed.notes]
    refused = [case for case in run.observed.cases if case.reached]
    return [*(f"{case.name}: {case.status}: {case.reason}" for case in refused), *run.observed.notes]
