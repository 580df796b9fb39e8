"""Finds the model of --model, and decides from its config whether its weights are worth downloading."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from benchtrack.instruments.memory.errors import status_for_error
from benchtrack.models import hub
from benchtrack.models.load_config import LoadConfig
from benchtrack.portable.manifest import LOADING_FILE
from benchtrack.protocol import Resolution
from benchtrack.results.params import Config
from benchtrack.spec.errors import BadInput, Unsupported, one_line
from benchtrack.spec.identity import is_local_revision
from benchtrack.workloads.session import Session

if TYPE_CHECKING:
    from benchtrack.models.loading import ModelFolder

_CODE_NOT_RUN = (
    f"its {LOADING_FILE} was not run, since you have not exported this code here, so benchtrack has loaded its "
    "weights with its settings; if you trust it, add --trust-remote-code"
)


@dataclass(frozen=True)
class SyntheticModel:
    """Describes a preset or a Hub model for `synthetic.py`. It is here since the parent imports no torch."""

    checkpoint: hub.Checkpoint | None  # None for a preset
    seq_lengths: list[int] | None  # None for a model that takes no text
    # These are the shapes of a sample's images and audio, or None if the model predicts tokens.
    input_shapes: dict[str, list[int]] | None = None

    @property
    def has_adapter(self) -> bool:
        return bool(self.checkpoint and self.checkpoint.adapter)


def refuse_if_too_large(session: Session, resolution: Resolution, what: str, remedy: str) -> None:
    """Refuses all cases as `oom` if `resolution.least_mib` cannot fit. `what` names the things that take it."""
    if not resolution.least_mib:
        return
    limit = session.settings.memory_limit
    room = session.device.room_mib(limit)
    if not room or resolution.least_mib <= room:
        return
    shortage = f"--memory-limit is {room:,.0f}" if room == limit else f"{session.device.name} has {room:,.0f}"
    reason = f"not tried: {what} need at least {resolution.least_mib:,.0f} MiB, and {shortage}; {remedy}"
    resolution.refused = dict.fromkeys(resolution.cases, ("oom", reason))


def needs_weights(session: Session, resolution: Resolution) -> bool:
    return len(resolution.refused) < len(resolution.cases) and not session.job.dry_run


def find_model(session: Session, weights: bool) -> hub.Checkpoint:
    """Finds the checkpoint of --model. If that is a model of MLflow, the parent has already fetched it."""
    if (fetched := session.job.fetched_model) is None:
        model, revision = session.settings["model"], session.settings["revision"]
        found = hub.find_checkpoint(model, revision, session.untimed, weights, adapters=True)
    else:
        found = hub.find_checkpoint(fetched.location, fetched.hub_revision, session.untimed, weights, adapters=True)
        found = replace(found, revision=fetched.uri)
    # The revision of a local adapter covers its base.
    if found.base_revision and not is_local_revision(found.revision):
        session.findings.config.base_revision = found.base_revision
    return found


def with_weights(session: Session, remedy: str = "") -> hub.Checkpoint:
    checkpoint = find_model(session, weights=True)
    if not hub.weight_files(checkpoint.folder):
        problem = f"--model: {session.settings['model']} has no .safetensors or .bin weights"
        raise BadInput(f"{problem}; {remedy}" if remedy else problem)
    return checkpoint


def record_model(session: Session, revision: str) -> None:
    if exported := session.job.exported:
        revision = exported.revision
        session.findings.config.loaded_by = LOADING_FILE if exported.runs_code else "benchtrack"
        if not exported.runs_code:
            session.findings.note(_CODE_NOT_RUN)
    if fetched := session.job.fetched_model:
        revision = fetched.uri
        session.findings.config |= fetched.config
    session.findings.pin(Config.revision.key, revision, "model")


def record_example(session: Session, is_used: bool) -> None:
    """Records that a logged model's input example is used, or notes why it is not."""
    if (example := session.job.input_example) and is_used:
        session.findings.config["input_example"] = example.model_uri
    elif example:
        session.findings.note(
            f"the input example of {example.model_uri} is of a kind that is not read, so built-in inputs are used"
        )


def check_checkpoint(
    session: Session, resolution: Resolution, folder: "ModelFolder", config: LoadConfig, device: str
) -> None:
    """Refuses all cases if `prepare_model` would, before any download. Otherwise records how the model is stored."""
    from benchtrack.models.skeletons import META

    try:
        folder.check_supported(config, device)
        if device != META and not session.job.dry_run:  # a dry run's device may be on another machine
            folder.check_loadable(config, device)
    except Unsupported as error:
        resolution.refused = dict.fromkeys(resolution.cases, ("unsupported", str(error)))
        return
    if kept := folder.kept_quantization(config):
        session.findings.config.quant = f"checkpoint:{kept}"
        if not session.job.exported:  # its recipe is among its settings
            session.findings.note(f"the checkpoint is already quantized ({kept})")
    elif stored := folder.stored_quantization:
        session.findings.note(f"the checkpoint is quantized ({stored}), and its random weights are built unquantized")
    if folder.adapter:
        session.findings.note("its adapter is loaded, unmerged")


@contextlib.contextmanager
def failing_the_cases(resolution: Resolution) -> Iterator[None]:
    """Refuses the variant's cases if the block fails, so that a missing engine does not stop the other variants."""
    try:
        yield
    except BadInput:
        raise
    except Exception as error:
        resolution.refused = dict.fromkeys(resolution.cases, (status_for_error(error), one_line(error)))
