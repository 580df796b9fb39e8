"""`run --baseline`: measures a plan's variants in turns with the stored baseline that each would be compared with."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from benchtrack.analysis.matching import counterpart
from benchtrack.measuring.destinations import check_plan_destinations
from benchtrack.measuring.lifecycle import Measurement
from benchtrack.measuring.measure import measure
from benchtrack.measuring.plan_files import with_files
from benchtrack.measuring.reruns import check_reproduced, name_again, require_consent, stored_variant
from benchtrack.measuring.unstored_runs import UnstoredRuns, is_result_file
from benchtrack.results.result import RunResult
from benchtrack.runner.bench import Bench
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import BadInput
from benchtrack.spec.gate import Gate
from benchtrack.spec.git_ref import WORKING_TREE
from benchtrack.spec.identity import identity
from benchtrack.spec.plan import Plan
from benchtrack.tracking.baselines import find_baselines
from benchtrack.tracking.lookup import Lookup, workload_name
from benchtrack.tracking.store import Store
from benchtrack.workloads.registry import find_workload

_FLAG = "--baseline"


def _stored_runs(plan: Plan, baseline: str) -> tuple[Sequence[RunResult], bool]:
    """Also whether others could have written them."""
    if is_result_file(baseline):
        runs, is_shared = [run for run in UnstoredRuns.read(baseline).runs if run.workload == plan.workload], True
    elif not plan.track:
        raise BadInput(f"{_FLAG}: there is no result file {baseline}, and a store's cannot go with --no-track")
    else:
        lookup = Lookup(Store(plan.tracking_uri, create=False), plan.experiment)
        groups = (group for group in find_baselines(lookup, baseline) if workload_name(group[0]) == plan.workload)
        runs, is_shared = list(map(lookup.result, next(groups, ()))), lookup.store.is_shared
    if not runs:
        raise BadInput(f"{_FLAG}: {baseline!r} has no run of the workload {plan.workload}")
    return runs, is_shared


def _counterparts(plan: Plan, stored: Sequence[RunResult], progress: Progress) -> list[RunResult]:
    if len(stored) == 1:
        return [stored[0]] * len(plan.variants)
    # Matching needs the defaults that only a worker can resolve.
    with with_files(plan, progress) as fetched, Bench(progress, plan.verbose) as bench:
        resolved = bench.add_plan(find_workload(plan.workload), fetched)
    return [_of_same_inputs(run.observed, stored) or counterpart(run.observed, stored) or stored[0] for run in resolved]


def _of_same_inputs(run: RunResult, stored: Sequence[RunResult]) -> RunResult | None:
    """The variant of the same settings, else one that differs only in its code."""
    workload = find_workload(run.workload)
    ids = [
        identity(workload, {**one.settings, "target": None, "git_ref": WORKING_TREE}, "variant", "case")
        for one in (run, *stored)
    ]
    alike = [one for one, its_id in zip(stored, ids[1:], strict=True) if its_id == ids[0]]
    return counterpart(run, alike)


def measure_against(
    plan: Plan, baseline: str, gate: Gate, consent: Callable[[list[str]], bool], progress: Progress
) -> Measurement:
    """The copies of the baseline are the first runs, and the references of the others."""
    check_plan_destinations(replace(plan, baseline=baseline))
    workload, (variants, is_shared) = find_workload(plan.workload), _stored_runs(plan, baseline)
    matched = _counterparts(plan, variants, progress)
    stored = list({run.key: run for run in matched}.values())
    require_consent(stored, is_shared, consent, _FLAG)

    # Both sides are measured in one way. Consent to run code is each side's own.
    shared = (option for option in workload.options if option.role == "method" and not option.runs_code)
    settings, names = plan.variants[0].settings, {variant.full_name for variant in plan.variants}
    method = {option.name: settings[option.name] for option in shared if option.name in settings}
    copies = []
    for position, run in enumerate(stored):
        # A baseline that is taken from its commit needs a build, which it did not in the working tree.
        build = None if run.settings.get("build_command") else settings.get("build_command")
        own = {"build_command": build} if build else {}
        # A server's key is wherever it is today.
        for variant in plan.variants:
            if variant.settings.get("api_key_env") and variant.settings["model"] == run.settings.get("model"):
                own["api_key_env"] = variant.settings["api_key_env"]
        copy = stored_variant(workload, run, method | own, _FLAG)
        full_name = f"{copy.full_name} (baseline)" if copy.full_name in names else copy.full_name
        copies.append(replace(copy, full_name=full_name, reference=position))
    positions = {run.key: position for position, run in enumerate(stored)}
    candidates = [replace(one, reference=positions[run.key]) for one, run in zip(plan.variants, matched, strict=True)]
    name, full_name = (f"{own} against {baseline}"[:200] for own in (plan.name, plan.full_name))
    whole = replace(plan, name=name, full_name=full_name, variants=(*copies, *candidates), baseline=baseline)
    # A later `compare` looks for candidates in the baseline's experiment.
    whole = replace(whole, experiment=plan.experiment or stored[0].experiment)

    def check(again: list[RunResult]) -> None:
        check_reproduced(stored, again[: len(stored)], _FLAG)
        name_again(again)

    return measure(whole, progress, gate, check)
