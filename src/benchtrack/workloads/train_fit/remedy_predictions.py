"""Gives the search for remedies its predictions, in a worker."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from benchtrack.results.result import Remedy
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.workloads.predicting import verdict
from benchtrack.workloads.session import Session
from benchtrack.workloads.sized_cases import Sizes, case_name
from benchtrack.workloads.train_fit import remedies
from benchtrack.workloads.train_fit.prediction import predict
from benchtrack.workloads.train_fit.remedies import Job
from benchtrack.workloads.train_fit.sources import source_of
from benchtrack.workloads.train_fit.variants import ADAMW_8BIT, TrainFitSettings


def _possible_changes(session: Session) -> list[str]:
    settings, impossible = TrainFitSettings(session.settings), set()
    if settings.cfgs:
        impossible |= {remedies.CHECKPOINTING, remedies.LORA, remedies.QLORA}
    if settings.target:
        impossible.add(remedies.QLORA)
    ranks_share_the_memory = not (verdict.is_for_a_card(session) or settings.memory_limit)
    if ranks_share_the_memory or settings.optimizer == ADAMW_8BIT:
        impossible.add(remedies.MORE_RANKS)
    return [change for change in remedies.CHANGES if change not in impossible]


def find_remedies(session: Session, sizes: Sizes, metrics: Mapping[str, float]) -> list[Remedy]:
    """`metrics` are the case's, which spare its own prediction where they are one."""
    has_adapter, failures = bool(session.context.get("adapter")), []
    given: dict[str, Any] = {**session.settings, **sizes}
    given["lora"] = given["lora"] or has_adapter  # the checkpoint's own counts as one

    def predict_job(job: Job) -> dict[str, float] | None:
        settings = session.settings | vars(job) | {"predict": True, "lora": 0 if has_adapter else job.lora}
        # A session of its own, so that what it finds is not taken for the run's.
        changed = Session(settings, session.context, session.device, session.untimed)
        try:
            return predict(source_of(changed), {**sizes, "batch_size": job.batch_size})[0]
        except Exception as error:  # such as a model without checkpointing, or BatchNorm on one sample
            failures.append(one_line(error, 200))
            return None

    def room(job: Job) -> verdict.Room:
        return verdict.room_of(session, job.ranks) or verdict.Room(0)

    if session.device.kind == "cpu" and session.device.can_limit_memory:  # a target is built for real
        session.device.start_counting(session.device.free_mib())
    job = Job(**{field.name: given[field.name] for field in fields(Job)})
    predicted = {name.removeprefix("predicted_"): size for name, size in metrics.items()}
    if (parts := predicted if session.settings["predict"] else predict_job(job)) is None:
        raise Unsupported(failures[0])
    search = remedies.Search(job, parts, predict_job, room)
    if not (found := search.remedies(changes := _possible_changes(session))):
        tried = ", ".join(remedies.TITLES.get(change, change) for change in changes)
        session.findings.note(f"no change is predicted to make {case_name(sizes)} fit; these were tried: {tried}")
    for remedy in found:  # as options, whose sizes are lists
        changed = {**sizes, **remedy.changes}
        remedy.changes |= {name: [changed[name]] for name in sizes if changed[name]}
    return found
