"""--dry-run: what a plan would measure. It takes no lock, opens no GPU, downloads no weights and records nothing."""

from collections.abc import Sequence

from benchtrack.measuring.destinations import check_plan_destinations
from benchtrack.measuring.lifecycle import open_bench
from benchtrack.report.notes import failures
from benchtrack.runner.progress import Progress
from benchtrack.runner.variant_run import VariantRun
from benchtrack.spec.plan import Plan, Variant
from benchtrack.spec.settings import Settings
from benchtrack.text.numerals import counted, number, some_of
from benchtrack.text.table import Labelled, Section, Table
from benchtrack.workloads.registry import find_workload

_MOST_CASES_NAMED = 12


def _once(label: str, runs: Sequence[VariantRun], texts: Sequence[Sequence[str]]) -> Labelled:
    """`texts` has those of each run. A variant's name is left out of what holds for all."""
    found = []
    for text in dict.fromkeys(text for own in texts for text in own):
        names = [run.observed.name for run, own in zip(runs, texts, strict=True) if text in own]
        found.append((label, text if len(names) == len(runs) else f"{some_of(names)}: {text}"))
    return found


def _notes(run: VariantRun) -> list[str]:
    if not run.has_work:
        return [*failures(run.observed), *run.observed.notes]
    refused = [case for case in run.observed.cases if case.reached]
    return [*(f"{case.name}: {case.status}: {case.reason}" for case in refused), *run.observed.notes]


def _section(plan: Plan, runs: Sequence[VariantRun]) -> Section:
    has_sizes = any(run.least_mib for run in runs)
    table = Table(("variant", "device", "cases", "least MiB" if has_sizes else "", ""), (2, 3))
    for run in runs:
        size = number(run.least_mib) if has_sizes else ""
        verdict = "" if run.has_work else "would not run"
        table.rows.append((run.observed.name, run.settings.device, str(len(run.cases)), size, verdict))
    rounds = f"about {plan.rounds}, and more until there is an answer" if plan.settles else str(plan.rounds)
    if plan.may_add_rounds and not plan.settles:
        rounds += " or more"
    facts = _once("cases", runs, [[some_of(list(run.cases), _MOST_CASES_NAMED)] for run in runs])
    counts = f"{counted(len(runs), 'variant')} and {counted(sum(len(run.cases) for run in runs), 'case')}"
    notes = _once("note", runs, list(map(_notes, runs)))
    return Section(f"{counts}; nothing was run", [*facts, ("rounds", rounds)], [table], notes)


def preview(plan: Plan) -> list[Section]:
    check_plan_destinations(plan)
    workload = find_workload(plan.workload)
    with open_bench(plan, Progress()) as opened:

        def list_cases(settings: Settings) -> list[str]:
            variant = Variant("preview", Settings(settings, device="cpu"))
            return list(opened.bench.add(workload, variant, dry_run=True).cases)

        return workload.preview(plan, list_cases) or [_section(plan, opened.bench.add_plan(workload, opened.plan))]
