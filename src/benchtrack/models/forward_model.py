"""Loads the model of a `forward` variant: a transformers checkpoint, or a module of MLflow's pytorch flavor."""

import sys
from pathlib import Path
from typing import Any

import torch

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import batches, recipes
from benchtrack.models.encoders import EncoderFolder
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.prepare import PreparedModel, adopt_model, prepare_model
from benchtrack.portable.tensors import to_device
from benchtrack.protocol import RunMetadata
from benchtrack.spec.errors import Unsupported, one_line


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
    """This is the model of one variant.

    Only `load` reads the weights, so an engine that runs a conversion never holds them.
    """

    module: Any  # `load` sets this; it takes a batch, and returns what the model's user consumes

    def __init__(self, source: EncoderFolder | str, modality: str, image_side: int | None = None) -> None:
        """Takes a checkpoint, or the folder of a model of MLflow's pytorch flavor.

        Its loading code scales images to `image_side`. None leaves them as the model's processor makes them.
        """
        self._source = source
        self.modality = modality
        self.image_side = image_side

    @property
    def folder(self) -> EncoderFolder | None:
        return self._source if isinstance(self._source, EncoderFolder) else None

    def load(self, config: LoadConfig, runtime: Runtime, findings: RunMetadata | None = None) -> PreparedModel:
        self._device = runtime.name
        self._dtype = getattr(torch, config.dtype or "float32")
        if isinstance(self._source, EncoderFolder):
            prepared = prepare_model(self._source, config, runtime, findings)
            self.module = self._source.encoder(prepared.model, self.modality)
            return prepared
        self.module = load_pytorch_flavor(self._source, runtime.name, self._dtype)
        if config.quant != recipes.NONE and isinstance(self.module, torch.fx.GraphModule | torch.jit.ScriptModule):
            raise Unsupported("a recipe converts layers, and an exported model has none; log it as a pickle")
        return prepare_model(self.module, config, runtime, findings)

    def adopt(self, encoder: Any, config: LoadConfig, runtime: Runtime, findings: RunMetadata) -> PreparedModel:
        """Takes the place of `load`, with the encoder that an exported folder's code has loaded."""
        assert self.folder
        self._device = runtime.name
        self._dtype = encoder.model.dtype
        self.module = encoder
        return adopt_model(encoder.model, self.folder, config, runtime, findings)

    def to_inputs(self, batch: Any) -> Any:
        """Returns a preprocessed batch as the loaded module takes it, on its device."""
        if self.folder:
            batch = self.module.without_unknown(batch)
        return to_device(batch, self._device, self._dtype)
