"""The model of a `forward` variant: a transformers checkpoint, or a module that MLflow's pytorch flavor has stored."""

import sys
from pathlib import Path
from typing import Any

import torch

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import batches, recipes
from benchtrack.models.encoders import Encoder, EncoderFolder
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.prepare import PreparedModel, prepare_model
from benchtrack.protocol import RunMetadata
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.workloads.forward.cases import ResolvedForward
from benchtrack.workloads.forward.feeds import make_feed
from benchtrack.workloads.session import Session


def load_pytorch_flavor(folder: str, device: str, dtype: torch.dtype | None) -> Any:
    """Loads the module beside an MLmodel file. Both of its formats can run code, so both need consent."""
    sys.path.insert(0, str(Path(folder, "code")))
    try:
        if (exported := Path(folder, "data", "model.pt2")).exists():
            from torch.export.passes import move_to_device_pass

            module = move_to_device_pass(torch.export.load(exported), device).module()
        else:
            module = torch.load(Path(folder, "data", "model.pth"), map_location=device, weights_only=False)
    except (ImportError, AttributeError) as error:
        raise Unsupported(f"the stored model needs code that is not here: {one_line(error, 200)}") from error
    batches.set_training(module, False)
    return module.to(dtype) if dtype else module


class ForwardModel:
    """Opens the model's config and its feed, which every engine needs. Only `load` reads the weights."""

    module: Any  # after `load`: it takes a batch, and returns what the model's user consumes

    def __init__(self, session: Session, resolved: ResolvedForward) -> None:
        self._fetched = session.job.fetched_model
        self._dataset = dataset = resolved.dataset
        self.folder = None
        preprocessor = None
        if checkpoint := resolved.checkpoint:
            trust = session.settings["trust_remote_code"]
            self.folder = EncoderFolder(checkpoint.folder, trust, adapter=checkpoint.adapter)
            preprocessor = self.folder.preprocessor(dataset.kind)
        self.feed = make_feed(dataset, preprocessor)

    @property
    def is_classifier(self) -> bool:
        return self.folder is not None and self.folder.is_classifier

    def load(self, config: LoadConfig, runtime: Runtime, findings: RunMetadata | None = None) -> PreparedModel:
        self._device = runtime.name
        self._dtype = getattr(torch, config.dtype or "float32")
        if self.folder:
            prepared = prepare_model(self.folder, config, runtime, findings)
            self.module = Encoder(prepared.model, self.folder, self._dataset.kind).eval()
            return prepared
        assert self._fetched
        self.module = load_pytorch_flavor(self._fetched.location, runtime.name, self._dtype)
        if config.quant != recipes.NONE and isinstance(self.module, torch.fx.GraphModule | torch.jit.ScriptModule):
            raise Unsupported("a recipe converts layers, and an exported model has none; log it as a pickle")
        return prepare_model(self.module, config, runtime, findings)

    def to_inputs(self, batch: Any, size: float | None) -> Any:
        """Returns the feed's batch as the loaded module takes it, on its device."""
        if isinstance(self.module, Encoder):
            if not self.module.takes("token_type_ids"):
                batch.pop("token_type_ids", None)
            is_resized = self._dataset.kind == "image" and size != self._dataset.native_side
            if is_resized and self.module.takes("interpolate_pos_encoding"):
                batch["interpolate_pos_encoding"] = True
        return batches.to_device(batch, self._device, self._dtype)
