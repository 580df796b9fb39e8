"""Decides from a model's config whether its weights are worth downloading."""

from benchtrack.models import hub
from benchtrack.protocol import Resolution
from benchtrack.spec.errors import BadInput
from benchtrack.workloads.session import Session


def refuse(resolution: Resolution, what: str, shortage: str) -> None:
    """All cases are `oom`. `what` is what `resolution.least_mib` is for."""
    reason = f"not tried: {what} need at least {resolution.least_mib:,.0f} MiB, and {shortage}"
    resolution.refused = dict.fromkeys(resolution.cases, ("oom", reason))


def refuse_if_too_large(session: Session, resolution: Resolution, what: str, remedy: str) -> None:
    limit, least = session.settings.memory_limit, resolution.least_mib
    if not (least and (room := session.device.room_mib(limit)) and least > room):
        return
    there = f"--memory-limit is {room:,.0f}" if room == limit else f"{session.device.name} has {room:,.0f}"
    refuse(resolution, what, f"{there}; {remedy}")


def needs_weights(session: Session, resolution: Resolution) -> bool:
    return not (resolution.refused or session.context["dry_run"])


def with_weights(session: Session, model: str, revision: str | None, remedy: str = "") -> hub.Checkpoint:
    checkpoint = hub.find_checkpoint(model, revision, session.untimed, adapters=True)
    if not hub.weight_files(checkpoint.folder):
        raise BadInput(f"--model: {model} has no .safetensors or .bin weights{remedy and '; '}{remedy}")
    return checkpoint
