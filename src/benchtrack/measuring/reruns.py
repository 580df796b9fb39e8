"""Measures stored runs again so that they can take turns: for `compare --rerun` and for `run --baseline`.

Both plan a copy of each stored run, and refuse it unless it has the code, the inputs and the libraries of the original.
"""

import json
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from benchtrack.analysis.comparison import Comparison
from benchtrack.analysis.drift import same_hardware
from benchtrack.analysis.labels import names_apart
from benchtrack.analysis.pairing import Pair, counterpart
from benchtrack.engines.libraries import MEASURED_LIBRARIES, describe_libraries
from benchtrack.measuring.checkouts.git_refs import in_this_clone, settings_for_its_code
from benchtrack.measuring.consent import Consent, require_consent
from benchtrack.measuring.destinations import check_plan_destinations
from benchtrack.measuring.lifecycle import Measurement, measure, open_bench
from benchtrack.measuring.unstored_runs import UnstoredRuns, is_result_file
from benchtrack.results.params import Config, Environment
from benchtrack.results.result import RunResult
from benchtrack.runner.progress import Progress
from benchtrack.runner.variant_run import VariantRun
from benchtrack.spec.common_options import MAX_LABEL_LENGTH
from benchtrack.spec.errors import BadInput
from benchtrack.spec.gate import Gate
from benchtrack.spec.git_ref import SHORT, WORKING_TREE, ref_of
from benchtrack.spec.identity import identity
from benchtrack.spec.naming import numbered_apart
from benchtrack.spec.plan import Plan, Variant, restore_variant
from benchtrack.spec.secrets import MASK, secrets_of
from benchtrack.system import interrupts
from benchtrack.tracking.baselines import find_baselines
from benchtrack.tracking.lookup import Lookup, workload_name
from benchtrack.tracking.store import Store
from benchtrack.workloads.registry import find_workload

_RERUN = "--rerun"
_BASELINE = "--baseline"
_USE_ONE_RUN = "list both variants in one `benchtrack run`"


@dataclass(frozen=True)
class RerunOptions:
    trust_stored_code: bool | Consent = False
    rounds: int | None = None
    precision: float | None = None
    budget: float | None = None

    def if_rerun(self, is_asked_for: bool) -> "RerunOptions | None":
        """Returns None without --rerun, and raises BadInput for options that would then do nothing."""
        if is_asked_for:
            return self
        if self.trust_stored_code is True or self.rounds or self.precision or self.budget:
            raise BadInput("--rounds, --precision, --budget and --trust-stored-code do nothing without --rerun; add it")
        return None


@dataclass
class RerunPairs:
    comparisons: list[Comparison] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)  # the result file of each run that no store has, by its key


class _StoredBaseline(NamedTuple):
    runs: Sequence[RunResult]
    is_shared: bool  # other people could have written the runs


def rerun_pairs(
    pairs: Sequence[Pair],
    options: RerunOptions,
    gate: Gate,
    progress: Progress,
    *,
    is_shared: bool,
    profiles: bool,
    track: bool,
    tracking_uri: str | None,
) -> RerunPairs:
    """Measures each baseline again in turns with its candidates, and returns their comparisons."""
    require_consent([run for pair in pairs for run in pair], is_shared, options.trust_stored_code, _RERUN)
    rerun = RerunPairs()
    with interrupts.caught():
        for baseline in {baseline.key: baseline for baseline, _ in pairs}.values():
            stored = [baseline, *(candidate for other, candidate in pairs if other.key == baseline.key)]
            plan = replace(_plan_rerun(stored, options, profiles), track=track, tracking_uri=tracking_uri)
            measurement = _measure_with_copies(plan, stored, gate, progress, _RERUN)
            if measurement.failure:
                raise measurement.failure
            if not track:
                progress.say(f"results: {measurement.file}")
                rerun.files |= {run.key: str(measurement.file) for run in measurement.runs}
            rerun.comparisons += measurement.answer.comparisons
    return rerun


def measure_against(plan: Plan, baseline: str, gate: Gate, trust_stored_code: bool, progress: Progress) -> Measurement:
    """Measures each variant of the plan in turns with a copy of the stored run that it would be compared with."""
    check_plan_destinations(replace(plan, baseline=baseline))
    found = _read_baseline(plan, baseline)
    counterparts = _counterparts(plan, found.runs, progress)
    stored = list({run.key: run for run in counterparts}.values())
    require_consent(stored, found.is_shared, trust_stored_code, _BASELINE)

    copies = []
    for position, run in enumerate(stored):
        copy = plan_copy(run, _settings_shared_with(plan, run), _BASELINE)
        copies.append(replace(_named_apart(copy, plan.variants), reference=position))
    positions = {run.key: position for position, run in enumerate(stored)}
    matched = zip(plan.variants, counterparts, strict=True)
    candidates = [replace(variant, reference=positions[run.key]) for variant, run in matched]
    whole = replace(
        plan,
        name=f"{plan.name} against {baseline}"[:MAX_LABEL_LENGTH],
        full_name=f"{plan.full_name} against {baseline}"[:MAX_LABEL_LENGTH],
        variants=(*copies, *candidates),
        baseline=baseline,
        experiment=plan.experiment or stored[0].origin.experiment,  # a later `compare` looks for candidates there
    )
    return _measure_with_copies(whole, stored, gate, progress, _BASELINE)


def _measure_with_copies(
    plan: Plan, stored: Sequence[RunResult], gate: Gate, progress: Progress, flag: str
) -> Measurement:
    """Measures a plan whose first variants are copies of the stored runs."""

    def on_resolved(runs: list[VariantRun]) -> None:
        for original, copy in zip(stored, runs, strict=False):
            _check_libraries(original, copy.observed.environment, stored, flag)
            pinned = dict(copy.observed.identity.pinned)
            if copy.variant.job.borrowed_target:
                del pinned[Config.target_sha256.key]  # it runs the baseline's on purpose
            _check_pins(original, copy.observed, pinned, flag)
            _note_differences(original, copy)
            copy.mark_as_rerun_of(original)
        # They come from different commands, and only their resolved settings show what differs.
        baselines = {run.observed.key for run in runs if run.position == run.observed.reference}
        names = numbered_apart(names_apart([run.observed for run in runs], baselines))
        for run, name in zip(runs, names, strict=True):
            run.rename(name)

    return measure(plan, progress, gate, on_resolved)


# Planning the copies


def plan_copy(run: RunResult, shared: Mapping[str, Any], flag: str) -> Variant:
    """Returns the variant that measures a stored run again.

    `shared` has the settings that the copy must have in common with the variants that it takes turns with.
    """
    if any(secret.startswith(MASK) for secret in secrets_of(run.settings)) or f"={MASK}" in json.dumps(run.settings):
        remedy = f"give it with --set-env KEY=VARIABLE from now on, or {_USE_ONE_RUN}"
        raise BadInput(f"{flag}: a secret was removed from the settings of {run.name}; {remedy}")
    workload = find_workload(run.workload)
    run = in_this_clone(run)
    try:
        settings = {**run.settings, **shared, **settings_for_its_code(run)}
    except BadInput as error:
        raise BadInput(f"{flag}: {error}") from None
    if "revision" in settings and (revision := run.config.remote_revision()):
        settings["revision"] = revision
    try:
        checked = restore_variant(workload, settings)
    except BadInput as error:
        raise BadInput(f"{flag} cannot repeat {run.name}: {error}") from None
    return Variant(run.name, checked.settings, full_name=run.full_name or run.name)


def _named_apart(baseline: Variant, candidates: Sequence[Variant]) -> Variant:
    if any(candidate.full_name == baseline.full_name for candidate in candidates):
        return replace(baseline, full_name=f"{baseline.full_name} (baseline)")
    return baseline


def _plan_rerun(stored: Sequence[RunResult], options: RerunOptions, profiles: bool) -> Plan:
    """Returns the plan that measures these stored runs again.

    The first of the stored runs is the baseline, and all are sampled as that one was.
    """
    baseline = stored[0]
    workload = find_workload(baseline.workload)
    shared = {name: baseline.settings.get(name) for name in ("samples", "warmup")}
    if profiles:
        shared["enable_profiler"] = True
    first, *candidates = (plan_copy(run, shared, _RERUN) for run in stored)
    adaptive = [name for name in baseline.sampling.adaptive if name != "rounds"]
    return Plan(
        workload.name,
        f"{workload.name}: rerun against {baseline.name}"[:MAX_LABEL_LENGTH],
        (_named_apart(first, candidates), *candidates),
        rounds=options.rounds or workload.rounds,
        precision=options.precision,
        budget=options.budget,
        adaptive=adaptive if options.rounds else ["rounds", *adaptive],
        experiment=baseline.origin.experiment,
        full_name=f"rerun against {first.full_name}"[:MAX_LABEL_LENGTH],
    )


def _settings_shared_with(plan: Plan, stored: RunResult) -> dict[str, Any]:
    """Returns the plan's settings that a copy of the stored run takes over, so that both sides are measured alike."""
    settings = plan.variants[0].settings
    # Consent to run code is each side's own.
    method = [one.name for one in find_workload(plan.workload).options if one.role == "method" and not one.runs_code]
    shared = {name: settings[name] for name in method if name in settings}
    # A baseline that is taken from its commit needs a build, which it did not in the working tree.
    if settings.get("build_command") and not stored.settings.get("build_command"):
        shared["build_command"] = settings["build_command"]
    # A server's key is wherever it is today.
    for variant in plan.variants:
        if variant.settings.get("api_key_env") and variant.settings["model"] == stored.settings.get("model"):
            shared["api_key_env"] = variant.settings["api_key_env"]
    return shared


def _read_baseline(plan: Plan, baseline: str) -> _StoredBaseline:
    if is_result_file(baseline):
        runs = [run for run in UnstoredRuns.read(baseline).runs if run.workload == plan.workload]
        found = _StoredBaseline(runs, is_shared=True)
    elif not plan.track:
        raise BadInput(f"{_BASELINE}: there is no result file {baseline}, and a store's cannot go with --no-track")
    else:
        lookup = Lookup(Store(plan.tracking_uri, create=False), plan.experiment)
        groups = (group for group in find_baselines(lookup, baseline) if workload_name(group[0]) == plan.workload)
        found = _StoredBaseline([lookup.result(run) for run in next(groups, ())], lookup.store.is_shared)
    if not found.runs:
        raise BadInput(f"{_BASELINE}: {baseline!r} has no run of the workload {plan.workload}")
    return found


def _counterparts(plan: Plan, stored: Sequence[RunResult], progress: Progress) -> list[RunResult]:
    """Returns the stored run for each of the plan's variants. One that differs only in its code is the best match."""
    if len(stored) == 1:
        return [stored[0]] * len(plan.variants)
    workload = find_workload(plan.workload)

    def id_without_code(run: RunResult) -> str:
        return identity(workload, {**run.settings, "target": None, "git_ref": WORKING_TREE}, "variant", "case")

    # Matching needs the defaults that only a worker can resolve.
    with open_bench(plan, progress) as opened:
        resolved = [run.observed for run in opened.bench.add_plan(workload, opened.plan)]
    found = []
    for run in resolved:
        alike = [one for one in stored if id_without_code(one) == id_without_code(run)]
        found.append(counterpart(run, alike) or counterpart(run, stored) or stored[0])
    return found


# Whether a copy is true to its original


def check_repeatable(baseline: RunResult, candidate: RunResult) -> None:
    """Raises what --rerun would, as far as that is known without a worker."""
    both = [baseline, candidate]
    takes_a_commit = False
    for run in both:
        takes_a_commit |= ref_of(plan_copy(run, {}, _RERUN).settings) != WORKING_TREE
        if not run.settings.get("python"):
            _check_libraries(run, Environment(describe_libraries()), both, _RERUN)
    if baseline.settings.get("python") == candidate.settings.get("python"):
        _check_libraries(baseline, candidate.environment, both, _RERUN)
    if baseline.identity.settings_id == candidate.identity.settings_id:
        pinned = dict(candidate.identity.pinned)
        if baseline.config.remote_revision():
            pinned.pop(Config.revision.key, None)  # each side's can be fetched again
        if takes_a_commit:  # so each side has its own code again
            pinned.pop(Config.target_sha256.key, None)
            pinned.pop(Config.code_hash.key, None)
        _check_pins(baseline, candidate, pinned, _RERUN)


def _check_libraries(original: RunResult, current: Environment, stored: Sequence[RunResult], flag: str) -> None:
    for library in ("python", *MEASURED_LIBRARIES):
        if (earlier := original.environment.version_of(library)) != current.version_of(library):
            pythons = ",".join(dict.fromkeys(str(run.environment.python_executable) for run in stored))
            versions = f"{library} {earlier or 'absent'}, and here it is {current.version_of(library) or 'absent'}"
            remedy = f"keep an environment for each and run `benchtrack run {original.workload} --python OLD,NEW`"
            hint = f"these runs used {shlex.quote(pythons)}"
            raise BadInput(f"{flag}: {original.name} was measured with {versions}; {remedy} ({hint})")


def _check_pins(original: RunResult, copy: RunResult, pinned: Mapping[str, str], flag: str) -> None:
    for key, what in pinned.items():
        if original.config.get(key) != copy.config.get(key):
            raise BadInput(f"{flag}: the {what} has changed since {original.name} was measured; {_USE_ONE_RUN}")


def _note_differences(original: RunResult, copy: VariantRun) -> None:
    if not same_hardware(original, copy.observed):
        copy.note_quietly("measured again on other hardware than the stored run")
    old_commit = original.environment.git_commit
    new_commit = copy.observed.environment.git_commit
    if copy.settings.get("target") and old_commit and new_commit and old_commit != new_commit:
        short = old_commit[:SHORT]
        copy.note_quietly(
            f"it ran in the working tree, whose code is as at {short}; --git-ref {short},. takes every file"
        )
