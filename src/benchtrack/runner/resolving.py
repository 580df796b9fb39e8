"""Before anything is measured: find each variant's device, libraries, model and cases."""

import sys
import uuid
from collections.abc import Sequence
from typing import Any

from benchtrack.core.errors import BadInput, WorkFailed
from benchtrack.core.options import Settings
from benchtrack.core.plan import Plan
from benchtrack.core.result import Method, RunResult, fingerprint
from benchtrack.measure.host import describe_host, now_ms, user_name
from benchtrack.measure.nvml import Card
from benchtrack.runner.entrant import Entrant
from benchtrack.runner.launcher import Launcher
from benchtrack.runner.progress import Progress
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.workloads.declaration import Workload
from benchtrack.workloads.repeating import as_command


def python_of(settings: Settings) -> str:
    return settings["python"] or sys.executable


def survey(launcher: Launcher, python: str, device: str) -> dict[str, Any]:
    worker = launcher.start(python, None)
    try:
        return worker.ask("survey", device=device)
    except StepFailed as failure:
        if python == sys.executable:
            raise WorkFailed(failure.reason) from None
        raise BadInput(f"--python: {python} cannot run a worker: {failure.reason}") from None
    finally:
        worker.kill()


def resolve_plan(workload: Workload, plan: Plan, launcher: Launcher, progress: Progress) -> list[Entrant]:
    host, invocation, started = describe_host(), uuid.uuid4().hex, now_ms()
    places = dict.fromkeys((python_of(variant.settings), variant.settings["device"]) for variant in plan.variants)
    surveys = {place: survey(launcher, *place) for place in places}
    together: Method = "alternating" if workload.hooks.course == "alternating" else "turns"
    entrants, warned = [], set[str]()
    for position, variant in enumerate(plan.variants):
        python = python_of(variant.settings)
        found = surveys[python, variant.settings["device"]]
        card = Card(found["environment"].get("gpu_uuid"))
        settings = {
            **variant.settings,
            "device": found["device"],
            "threads": variant.settings["threads"] or found["threads"],
        }
        result = RunResult(
            workload=workload.name,
            name=variant.name,
            config={"threads": settings["threads"]},
            environment=host | found["environment"] | card.facts(),
            invocation=invocation,
            invocation_name=plan.name,
            position=position,
            reference=variant.reference,
            method="stored" if len(plan.variants) == 1 else together,
            started_ms=started,
            updated_ms=started,
            user=user_name(),
            tag=plan.tag,
            settings=settings,
            subject=workload.hooks.subject(settings),
            definitions=list(workload.metrics),
        )
        result.suite, result.suite_name = plan.suite or (None, None)
        entrants.append(Entrant(workload, result, python, launcher, progress, card, warned))
        _resolve(entrants[-1])
        result.command = as_command(workload, result.settings, plan.rounds)
    return entrants


def _preload(entrant: Entrant, modules: Sequence[str]) -> None:
    if entrant.result.settings["device"] == "cpu":
        entrant.launcher.preload(entrant.python, modules)


def _resolve(entrant: Entrant) -> None:
    workload, result = entrant.workload, entrant.result
    _preload(entrant, [*workload.hooks.preload(result.settings), workload.session.partition(":")[0]])
    try:
        resolution = entrant.launch().ask("resolve", session=workload.session, settings=result.settings)
    except StepFailed as failure:
        raise WorkFailed(f"{result.name}: {failure.reason}") from None
    finally:
        entrant.stop()
    _preload(entrant, resolution["preload"])

    result.settings |= resolution["settings"]
    roles = {key: option.role for key in result.settings if (option := workload.option_of(key))}
    given = {key: value for key, value in result.settings.items() if value is not None or "." in key}
    result.config = given | result.config
    result.variant_id = fingerprint({key: given[key] for key in given if roles[key] == "variant"})
    result.settings_id = fingerprint({key: given[key] for key in given if roles[key] in ("variant", "case")})
    entrant.context = resolution["context"]
    for name, case in resolution["cases"].items():
        entrant.add_case(name, case)
    for name, (status, reason) in resolution["refused"].items():
        entrant.fail(name, StepFailed(status, reason))
