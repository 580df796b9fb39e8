"""A job is what benchtrack tells a worker, apart from the variant's settings."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from benchtrack.workloads.targets.checkout import Checkout


@dataclass(frozen=True)
class FetchedModel:
    """The parent downloads a model from MLflow's store, since workers have no MLflow."""

    uri: str  # this URI is pinned to one version
    flavor: str
    location: str  # a folder, or a Hub id for a model that was logged by name
    hub_revision: str | None
    config: Mapping[str, str]  # its version and id, which the run records


@dataclass(frozen=True)
class ExportedFolder:
    """The variant's model is a folder that `export` has written."""

    path: str
    revision: str  # it changes with the folder's code and weights
    input_kind: str
    runs_code: bool  # the folder's own code loads it; otherwise the engine does, from its weights and settings


@dataclass(frozen=True)
class InputExample:
    """This is a logged model's input example. One of a kind that is not read has neither arrays nor records."""

    model_uri: str
    arrays_file: str | None = None  # the path of an .npz file
    arrays_sha256: str = ""
    records: Sequence[Any] = ()  # texts or numbered prompts, thinned out if there are very many
    record_count: int = 0  # the number of records before they were thinned out


@dataclass(frozen=True)
class RankPlace:
    """This is one worker's place among those that train together."""

    index: int
    rendezvous_file: str


@dataclass(frozen=True)
class Job:
    """A session finds its job in `Session.job`. None of it is recorded."""

    # What the parent has brought onto this machine for the variant:
    checkout: Checkout | None = None
    borrowed_target: str | None = None  # the baseline's version of the target's file, to run in place of its own
    fetched_model: FetchedModel | None = None
    input_example: InputExample | None = None
    exported: ExportedFolder | None = None
    # The session has these in place of the variant's, such as the weights within an exported folder as its model.
    replaced_settings: Mapping[str, Any] = field(default_factory=dict)

    # What the workload passes on, each as a dataclass of its own:
    inputs: Any = None  # from `WorkerSpec.inputs`
    resolved: Any = None  # from `Resolution.resolved`; None while the variant is being resolved

    # Folders, which the worker that resolves the variant does not get:
    scratch: str = ""  # a folder that is removed when the command ends
    artifacts: str = ""

    is_resolving: bool = False  # if so, the worker only finds the variant's model and cases
    dry_run: bool = False
    gpu_memory_mib: float | None = None  # the GPU's total memory, for a dry run, which does not open the GPU
    first_round: bool = False
    measures_setup: bool = False  # this round also takes the figures that only some rounds need, such as load time
    loads_cold: bool = False  # the weights should be dropped from the page cache before they are loaded
    round_plan: Any = None  # from `Workload.plan_round`
    rank: RankPlace | None = None
