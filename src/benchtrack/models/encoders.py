"""Loads a model that does not generate, with the head that its checkpoint has."""

import copy
import functools
import inspect
import re
from collections.abc import Mapping
from typing import Any, Literal

import torch
import transformers
from torch import nn

from benchtrack.models import batches, hub, pooling
from benchtrack.models.loading import ModelFolder, Purpose
from benchtrack.spec.errors import BadInput, one_line

Kind = Literal["text", "picture", "sound"]

_KINDS_BY_INPUT: dict[str, Kind] = {
    "input_ids": "text",
    "pixel_values": "picture",
    "input_values": "sound",
    "input_features": "sound",
}
_TOWERS: dict[Kind, str] = {"picture": "get_image_features", "sound": "get_audio_features", "text": "get_text_features"}
# The first group that an output has is what its user consumes.
_RESULTS = (
    ("logits", "pred_boxes"),
    ("logits",),
    ("prediction_logits",),
    ("text_embeds",),
    ("image_embeds",),
    ("predicted_depth",),
    ("last_hidden_state",),
)
_USE_CUSTOM = "measure it with the custom workload"


class EncoderFolder(ModelFolder):
    def _find_auto_class(self, purpose: Purpose) -> str:
        """No auto class is used: the checkpoint names its own."""
        self.has_pooling = pooling.read_pooling(self.folder, with_weights=False) is not None
        try:
            self._class = self._find_class()
            self._class.main_input_name  # noqa: B018  a stand-in for a class that lacks its library raises here
        except (ImportError, KeyError, OSError) as error:
            raise BadInput(f"--model: its class does not load: {one_line(error, 200)}") from None
        if self._class.can_generate():
            raise BadInput(f"--model: a {self._class.__name__} generates; measure it with the inference workload")
        return ""

    def _find_class(self) -> Any:
        saved_as = (getattr(self.config, "architectures", None) or [""])[0]
        if self.has_pooling and not re.search("(?<!LMHead)Model$", saved_as):
            saved_as = ""  # sentence-transformers drops the head
        if self.config.model_type == "timm_wrapper" and not saved_as and self.config.num_labels:
            saved_as = "TimmWrapperForImageClassification"
        remote = self._remote_classes()
        own = [name for name in remote.values() if isinstance(name, str) and name.endswith(f".{saved_as}")]
        if reference := next(iter(own), None if saved_as else remote.get("AutoModel")):
            return transformers.dynamic_module_utils.get_class_from_dynamic_module(reference, self.folder)
        if saved_as and not hasattr(transformers, saved_as):
            raise BadInput(f"--model: it was saved as a {saved_as}, which transformers does not have; {_USE_CUSTOM}")
        return getattr(transformers, saved_as) if saved_as else transformers.MODEL_MAPPING[type(self.config)]

    def model_class(self) -> Any:
        return self._class

    def modules(self) -> list[str]:
        return [name for name in super().modules() if not name.startswith("transformers_modules")]

    def _from_config(self, **options: Any) -> Any:
        return self._class._from_config(copy.deepcopy(self.config), **options)

    def _from_pretrained(self, folder: str, **options: Any) -> Any:
        try:
            self._skeleton.get_input_embeddings()
        except NotImplementedError:  # a model of sound has none, and transformers' torchao loader asks for them
            self._class.get_input_embeddings = lambda model: None
        return self._class.from_pretrained(folder, **options)

    @functools.cached_property
    def _skeleton(self) -> Any:
        with torch.device("meta"):
            return self._from_config()

    def head_layers(self) -> list[str]:
        base = set(self._skeleton.base_model.modules())
        outside = (
            name for name, one in self._skeleton.named_modules() if isinstance(one, nn.Linear) and one not in base
        )
        return list(outside)

    @property
    def towers(self) -> list[Kind]:
        """Of a model such as CLIP, which embeds several kinds of input."""
        found = [kind for kind, method in _TOWERS.items() if hasattr(self._class, method)]
        return found if len(found) > 1 else []

    @property
    def kinds(self) -> list[Kind]:
        """Of the inputs that it takes, the usual one first."""
        if not self.towers and self._class.main_input_name not in _KINDS_BY_INPUT:
            name = self._class.main_input_name
            raise BadInput(f"--model: its input is {name}, which is no text, picture or sound; {_USE_CUSTOM}")
        return self.towers or [_KINDS_BY_INPUT[self._class.main_input_name]]

    @property
    def is_classifier(self) -> bool:
        has_classes = re.search("Classification|Segmentation|ForCTC|ForMaskedLM|ForPreTraining", self._class.__name__)
        return bool(has_classes) and getattr(self.config, "problem_type", None) != "regression"

    @property
    def position_limit(self) -> int | None:
        """RoBERTa and its kin count their positions from after the padding token's."""
        limit = super().position_limit
        for name, layer in self._skeleton.named_modules():
            if limit and name.endswith("position_embeddings") and getattr(layer, "padding_idx", None) is not None:
                return limit - layer.padding_idx - 1
        return limit

    def stored_dtype(self) -> str | None:
        """As its config says, else as its weights are. None while they are not there."""
        dtypes = [self.config.dtype]
        if not self.config.dtype and (files := hub.weight_files(self.folder)):
            stored = transformers.modeling_utils.load_state_dict(str(files[0]), map_location="meta")
            dtypes = [tensor.dtype for tensor in stored.values()]
        names = (str(dtype).removeprefix("torch.") for dtype in dtypes)
        return next((name for name in names if name in ("float32", "bfloat16", "float16")), None)

    def preprocessor(self, kind: Kind) -> Any:
        if kind == "text":
            return self.tokenizer()
        auto_class = transformers.AutoImageProcessor if kind == "picture" else transformers.AutoFeatureExtractor
        try:
            return auto_class.from_pretrained(self.folder, trust_remote_code=self._trust)
        except (ImportError, OSError, ValueError) as error:
            raise BadInput(f"--model: cannot load what prepares its {kind}s: {one_line(error, 200)}") from None


class Encoder(nn.Module):
    """One forward pass, up to what its user consumes."""

    def __init__(self, model: Any, folder: EncoderFolder, kind: Kind) -> None:
        super().__init__()
        self.model, self.pooling = model, pooling.read_pooling(folder.folder, with_weights=True)
        if self.pooling:
            self.pooling.to(model.device, model.dtype)
        self._tower = _TOWERS[kind] if folder.towers else None
        self._parameters_taken = inspect.signature(getattr(model, self._tower or "forward")).parameters
        model.config.use_cache = False

    def takes(self, name: str) -> bool:
        return name in self._parameters_taken

    def forward(self, **inputs: Any) -> Any:
        if self._tower:
            output = getattr(self.model, self._tower)(**inputs)
            return getattr(output, "pooler_output", output)
        output = self.model(**inputs)
        return self.pooling(output[0], inputs["attention_mask"]) if self.pooling else output


def results_in(output: Any) -> list[torch.Tensor]:
    """The embeddings or logits, without what a model returns beside them."""
    if isinstance(output, Mapping):
        if "start_logits" in output:
            return [torch.stack([output["start_logits"], output["end_logits"]], dim=-1)]
        for names in _RESULTS:
            if all(name in output for name in names):
                return batches.tensors_in([output[name] for name in names])
    return batches.tensors_in(output)
