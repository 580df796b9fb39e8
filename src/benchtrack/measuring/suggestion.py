"""Gives an invocation the one command that tests a remedy for its bottleneck."""

from collections.abc import Sequence

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.bottleneck import find_bottleneck
from benchtrack.results.result import RunResult
from benchtrack.results.roofline import Suggestion
from benchtrack.spec.errors import BadInput
from benchtrack.spec.git_ref import WORKING_TREE, ref_of
from benchtrack.spec.options import Given
from benchtrack.spec.plan import Plan, planned_settings
from benchtrack.spec.secrets import masked
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Change, Workload
from benchtrack.workloads.options.command_line import options_with_change, run_command


def _run_to_improve(answer: Answer) -> RunResult | None:
    """Returns the best variant, or else the baseline. The present code comes before an older commit or a copy."""
    best = [answer.best.run] if answer.best else []
    disqualified = {entry.run.key for entry in answer.entries if entry.disqualification}
    runs = [run for run in (*best, *answer.runs) if run.measured and run.key not in disqualified]
    return min(runs, key=lambda run: (bool(run.origin.rerun_of), ref_of(run.settings) != WORKING_TREE), default=None)


def _planned_with_change(workload: Workload, given: Given, change: Change) -> Settings | None:
    """Returns the changed variant, or None unless these options plan it and compare it with the present one."""
    try:
        variants = planned_settings(workload, given)
    except BadInput:
        return None
    is_compared = len(variants) <= 2 and not any(workload.references(variants))
    is_kept = all(variants[-1].get(setting) == value for setting, value in change.items())
    return variants[-1] if is_compared and is_kept else None


def _was_tried(workload: Workload, plan: Plan, runs: Sequence[RunResult], changed: Settings) -> bool:
    """Tells whether a variant has had these settings, as they were given or as they took effect."""
    options = {setting: workload.option_of(setting) for setting in changed if workload.applies(setting, changed)}
    compared = [setting for setting, option in options.items() if option and option.role in ("variant", "case")]
    return any(
        all(changed[setting] in (variant.settings.get(setting), run.settings.get(setting)) for setting in compared)
        for variant, run in zip(plan.variants, runs, strict=True)
    )


def _suggestion_for(workload: Workload, plan: Plan, runs: Sequence[RunResult], run: RunResult) -> Suggestion | None:
    present = plan.variants[run.position].settings
    if (bottleneck := find_bottleneck(run)) is None or masked(present) != present:  # a command cannot hold a secret
        return None
    for proposed in workload.faster_settings(run, bottleneck):
        change = {setting: value for setting, value in proposed.items() if value != run.settings.get(setting)}
        if not change or any(workload.option_of(setting) is None for setting in change):
            continue
        given = options_with_change(workload, plan, present, run.settings, change)
        changed = _planned_with_change(workload, given, change)
        if changed and not _was_tried(workload, plan, runs, changed):
            command = run_command(workload, plan, given)
            return Suggestion(bottleneck.case, bottleneck.phase, bottleneck.bound, change, command)
    return None


def add_suggestion(workload: Workload, plan: Plan, answer: Answer) -> None:
    """Gives at most one of the answer's runs a suggestion. They must be those of the plan's variants."""
    if run := _run_to_improve(answer):
        run.suggestion = _suggestion_for(workload, plan, answer.runs, run)
