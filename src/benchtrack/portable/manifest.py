"""Names the files of an exported folder, and reads and writes its manifest."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

MANIFEST_FILE = "export.json"
LOADING_FILE = "load.py"  # defines `model`, and whatever else the predictor needs
WEIGHTS_FOLDER = "model"  # the engine's own library opens this as it is
CODE_FOLDER = "code"  # MLflow puts the copy of this package here
FORMAT = 1  # raise it when a folder's layout changes

# This is what one input of `predict` is. `inputs.py` has the form of each.
InputKind = Literal["text", "pair", "chat", "image", "audio", "image_and_text"]


@dataclass(frozen=True)
class Manifest:
    """Says what a folder holds. It has no path of the exporting machine, no secret and no prompt."""

    workload: str
    engine: str
    input_kind: InputKind
    predictor: str  # "module:Class" within this package
    details: dict[str, Any] = field(default_factory=dict)  # plain data for the predictor
    params: dict[str, Any] = field(default_factory=dict)  # the parameters of `predict`, with their defaults
    settings: dict[str, Any] = field(default_factory=dict)  # the variant's, without those that name files
    applied_on_loading: list[str] = field(default_factory=list)  # settings that change weights, and are not saved
    source: str = ""  # a Hub id, a URI of MLflow, or the last part of a path
    revision: str | None = None
    run_id: str | None = None
    format: int = FORMAT

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        return cls(**json.loads((folder / MANIFEST_FILE).read_text(encoding="utf-8")))

    def write(self, folder: Path) -> None:
        (folder / MANIFEST_FILE).write_text(json.dumps(asdict(self), indent=2) + "\n", encoding="utf-8")
