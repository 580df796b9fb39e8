"""Gives the search for remedies its predictions, in a worker."""

import json
import time
from collections.abc import Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import torch

from benchtrack.results.result import Remedy
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.spec.identity import fingerprint
from benchtrack.workloads.options.sized_cases import Sizes, case_name
from benchtrack.workloads.predicting import verdict
from benchtrack.workloads.session import Session
from benchtrack.workloads.targets.builder import TargetBuilder
from benchtrack.workloads.train_fit import remedies
from benchtrack.workloads.train_fit.prediction import predict
from benchtrack.workloads.train_fit.remedies import Job
from benchtrack.workloads.train_fit.sources import source_of
from benchtrack.workloads.train_fit.variants import ADAMW_8BIT, TrainFitSettings, is_cfg_file

_LONGEST_SEARCH_S = 180  # no prediction starts after it


def _possible_changes(session: Session) -> list[str]:
    settings, impossible = TrainFitSettings(session.settings), set()
    if settings.cfgs:
        impossible |= {remedies.LORA, remedies.QLORA}
    if is_cfg_file(settings.cfgs):
        impossible.add(remedies.CHECKPOINTING)
    if settings.target:
        impossible.add(remedies.QLORA)
    ranks_share_the_memory = not (verdict.is_for_a_card(session) or settings.memory_limit)
    if ranks_share_the_memory or settings.optimizer == ADAMW_8BIT:
        impossible.add(remedies.MORE_RANKS)
    return [change for change in remedies.CHANGES if change not in impossible]


def _is_mostly_convolutions(model: torch.nn.Module) -> bool:
    """A LoRA on its linear layers would leave most of such a model untrained."""
    layers = (layer for layer in model.modules() if isinstance(layer, torch.nn.modules.conv._ConvNd))
    return 2 * sum(layer.weight.numel() for layer in layers) > sum(weight.numel() for weight in model.parameters())


class _Predictor:
    def __init__(self, session: Session, sizes: Sizes) -> None:
        self._session, self._sizes = session, sizes
        self._deadline = time.monotonic() + _LONGEST_SEARCH_S
        self.is_cut_short = False
        self.failures: list[str] = []

    def __call__(self, job: Job) -> dict[str, float] | None:
        """The variants of one command arrive at the same jobs, so their workers share the answers."""
        session = self._session
        file = Path(session.job.scratch, f"job-{fingerprint([session.settings | vars(job), self._sizes])}.json")
        if file.exists():
            return json.loads(file.read_text())
        if time.monotonic() > self._deadline:
            self.is_cut_short = True
            return None
        if parts := self._predict(job):
            file.write_text(json.dumps(parts))
        return parts

    def _predict(self, job: Job) -> dict[str, float] | None:
        session = self._session
        lora = 0 if session.context.get("adapter") else job.lora
        settings = session.settings | vars(job) | {"predict": True, "lora": lora}
        # A session of its own, so that what it finds is not taken for the run's.
        changed = Session(settings, session.context, session.device, session.untimed, session.job)
        try:
            parts, stepper = predict(source_of(changed), {**self._sizes, "batch_size": job.batch_size})
        except Exception as error:  # such as a model without checkpointing, or BatchNorm on one sample
            self.failures.append(one_line(error, 200))
            return None
        if lora != session.settings["lora"] and _is_mostly_convolutions(stepper.model):
            return None
        return parts | {"samples_per_batch": stepper.batch_sizes["samples"] or 0}


def _note_the_rest(session: Session, case: str, found: list[Remedy], is_cut_short: bool) -> None:
    settings = TrainFitSettings(session.settings)
    if is_cut_short:
        session.findings.note(f"the search for what would fit {case} stopped after {_LONGEST_SEARCH_S} s")
    elif not found:
        tried = ", ".join(remedies.TITLES.get(change, change) for change in _possible_changes(session))
        session.findings.note(f"no change is predicted to make {case} fit; these were tried: {tried}")
    if settings.lora and not (settings.dtype or settings.target):
        session.findings.note("its frozen weights are in float32, and --dtype bfloat16 would halve them")


def find_remedies(session: Session, sizes: Sizes, metrics: Mapping[str, float]) -> list[Remedy]:
    """`metrics` are the case's. With --predict they hold its prediction, which is then not made again."""
    given: dict[str, Any] = {**session.settings, **sizes}
    given["lora"] = given["lora"] or bool(session.context.get("adapter"))  # the checkpoint's own counts as one
    job, predictor = Job(**{field.name: given[field.name] for field in fields(Job)}), _Predictor(session, sizes)
    if session.device.kind == "cpu" and session.device.can_limit_memory:  # a target is built for real
        session.device.start_counting(session.device.free_mib())
    predicted = {name.removeprefix("predicted_"): size for name, size in metrics.items()}
    if (parts := predicted if session.settings["predict"] else predictor(job)) is None:
        raise Unsupported(predictor.failures[0])
    if job.batch_size is None and session.settings["target"] and TargetBuilder(session).names("batch_size"):
        job = replace(job, batch_size=int(parts.get("samples_per_batch", 0)) or None)  # the target's own default

    def room(job: Job) -> verdict.Room:
        return verdict.room_of(session, job.ranks) or verdict.Room(0)

    found = remedies.Search(job, parts, predictor, room).remedies(_possible_changes(session))
    _note_the_rest(session, case_name(sizes), found, predictor.is_cut_short)
    for remedy in found:  # as options, whose sizes are lists
        changed = {**sizes, **remedy.changes}
        remedy.changes |= {name: [changed[name]] for name in sizes if changed[name]}
    return found
