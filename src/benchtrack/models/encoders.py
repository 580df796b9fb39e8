"""Loads a model that does not generate, with the head that its checkpoint or its adapter has."""

import contextlib
import copy
import functools
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

import torch
import transformers
from torch import nn

from benchtrack.models import heads, hub, recipes
from benchtrack.models.heads import USE_CUSTOM, Prediction
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.loading import ModelFolder, Purpose
from benchtrack.models.loading_code import Location
from benchtrack.portable.encoder import NO_TOKEN, Encoder, lacks_padding_token
from benchtrack.portable.pooling import Pooling
from benchtrack.portable.sentence_config import read_sentence_config
from benchtrack.portable.text_preprocessor import TextFormat, TextPreprocessor
from benchtrack.spec.errors import BadInput, Unsupported, one_line
from benchtrack.spec.settings import Settings

Modality = Literal["text", "image", "audio"]

PROCESSOR_CLASSES = {"image": "AutoImageProcessor", "audio": "AutoFeatureExtractor"}

_MODALITY_BY_INPUT: dict[str, Modality] = {
    "input_ids": "text",
    "pixel_values": "image",
    "input_values": "audio",
    "input_features": "audio",
}
_MODALITIES: tuple[Modality, ...] = ("image", "audio", "text")  # the first that a model has is its default
_TOWER_METHODS: dict[str, str] = {
    "image": "get_image_features",
    "audio": "get_audio_features",
    "text": "get_text_features",
}
_UNLIKELY_LABEL_COUNT = 12_347  # no other dimension of a model has this size
_DEFAULT_MAX_TOKENS = 8192  # for a model that states no limit
_PREPROCESSOR_FILES = ("preprocessor_config.json", "processor_config.json")


@contextlib.contextmanager
def _following_modules() -> Iterator[None]:
    """Turns what goes wrong with the files of sentence-transformers into BadInput."""
    try:
        yield
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RuntimeError) as error:
        raise BadInput(f"--model: cannot follow its sentence-transformers modules: {one_line(error, 200)}") from None


class EncoderFolder(ModelFolder):
    def _find_auto_class(self, purpose: Purpose) -> str:
        """Finds the class that the checkpoint or its adapter names, in place of an auto class.

        Only a class of the checkpoint's own code is known by an auto class, and that one's name is returned.
        """
        adapter = self.saved_adapter
        with _following_modules():
            saved = read_sentence_config(adapter.folder) if adapter else None
            if saved is None and not (adapter and adapter.has_own_head):
                saved = read_sentence_config(self.folder)
            self.pools_tokens = saved is not None and Pooling(saved, with_weights=False).pools_tokens
        self.sentence_config = saved
        try:
            self._class = heads.find_class(
                self.config, self._remote_classes(), self.folder, self.sentence_config, adapter
            )
            self._class.main_input_name  # noqa: B018  a stand-in for a class that lacks its library raises here
        except (ImportError, KeyError, OSError) as error:
            raise BadInput(f"--model: its class does not load: {one_line(error, 200)}") from None
        if self._class.can_generate() and not self.pools_tokens:
            raise BadInput(f"--model: a {self._class.__name__} generates; measure it with the inference workload")

        self._config_options = dict(self.sentence_config.config_options) if self.sentence_config else {}
        self._config_options |= self._labels_of_adapter()
        for name, value in self._config_options.items():
            setattr(self.config, name, value)
        ending = f".{self._class.__name__}"
        return next((name for name, code in self._remote_classes().items() if str(code).endswith(ending)), "")

    def _labels_of_adapter(self) -> dict[str, Any]:
        """Returns the config's options for the head that an adapter brings. peft itself does not save them."""
        adapter = self.saved_adapter
        if adapter is None or not adapter.has_own_head:
            return {}
        config = copy.deepcopy(self.config)
        config.num_labels = _UNLIKELY_LABEL_COUNT
        with torch.device("meta"):
            layers = self._class._from_config(config).named_modules()
        last = (name for name, layer in layers if getattr(layer, "out_features", None) == _UNLIKELY_LABEL_COUNT)
        count = next(filter(None, map(adapter.rows_of, last)), self.config.num_labels)
        options: dict[str, Any] = {}
        if count != self.config.num_labels:
            options = {"num_labels": count, "problem_type": None}
        if adapter.folder != self.folder and (own_config := Path(adapter.folder, "config.json")).exists():
            written = json.loads(own_config.read_bytes())
            options["problem_type"] = written.get("problem_type")
            if len(names := written.get("id2label") or {}) == count:
                options["id2label"] = {int(number): name for number, name in names.items()}
        return options

    @property
    def has_pooling(self) -> bool:
        return bool(self.sentence_config and self.sentence_config.modules)

    def loading_options(self) -> dict[str, Any]:
        if "num_labels" in self._config_options:  # the adapter's head replaces the one that its base may have
            return self._config_options | {"ignore_mismatched_sizes": True}
        return self._config_options

    def check_supported(self, config: LoadConfig, device: str) -> None:
        super().check_supported(config, device)
        if self.invocation_tokens:
            raise Unsupported(f"its aLoRA is active only on texts that have its invocation tokens; {USE_CUSTOM}")

    def model_class(self) -> Any:
        return self._class

    def import_classes(self) -> None:
        super().import_classes()
        self.head_layers()  # builds the skeleton, which is no memory of the model's

    def modules(self) -> list[str]:
        return [name for name in super().modules() if not name.startswith("transformers_modules")]

    def _from_config(self, **options: Any) -> Any:
        return self._class._from_config(copy.deepcopy(self.config), **options)

    def _from_pretrained(self, folder: str, **options: Any) -> Any:
        if self._lacks_input_embeddings:  # transformers' torchao loader asks for them
            self._class.get_input_embeddings = lambda model: None
        return self._class.from_pretrained(folder, **self.loading_options(), **options)

    def loading_lines(self, settings: Settings, location: Location) -> list[str]:
        lines = super().loading_lines(settings, location)
        if self._lacks_input_embeddings and not self._auto_class and self._needs_torchao(settings):
            patch = f"transformers.{self._class.__name__}.get_input_embeddings = lambda model: None"
            return [f"{patch}  # the loader for torchao asks for them", *lines]
        return lines

    def _needs_torchao(self, settings: Settings) -> bool:
        stored = self.stored_quantization
        return "torchao" in (stored.method if stored else recipes.libraries_of(settings["quant"]))

    @property
    def _lacks_input_embeddings(self) -> bool:
        """Tells whether the model has none, as an audio model."""
        try:
            return self._skeleton.get_input_embeddings() is None
        except NotImplementedError:
            return True

    def _finish(self, model: Any, with_weights: bool) -> Any:
        if lacks_padding_token(self._class, self.config):  # it would refuse a batch
            model.config.get_text_config().pad_token_id = NO_TOKEN
        return super()._finish(model, with_weights)

    @property
    def _classifies_texts(self) -> bool:
        return self._class.__name__.endswith("ForSequenceClassification")

    @functools.cached_property
    def _skeleton(self) -> Any:
        with torch.device("meta"):
            return self._from_config()

    def head_layers(self) -> list[str]:
        base = set(self._skeleton.base_model.modules())
        layers = self._skeleton.named_modules()
        return [name for name, layer in layers if isinstance(layer, nn.Linear) and layer not in base]

    @property
    def towers(self) -> list[Modality]:
        """Returns the modalities of a model that embeds several, such as CLIP, and none for any other."""
        found = [modality for modality in _MODALITIES if hasattr(self._class, _TOWER_METHODS[modality])]
        return found if len(found) > 1 else []

    @property
    def modalities(self) -> list[Modality]:
        """Returns the modalities that the model takes, with the usual one first."""
        if not self.towers and self._class.main_input_name not in _MODALITY_BY_INPUT:
            name = self._class.main_input_name
            raise BadInput(f"--model: its input is {name}, which is no text, image or audio; {USE_CUSTOM}")
        if self._class.__name__.endswith(("ForMultipleChoice", "ForVideoClassification")):
            raise BadInput(f"--model: a {self._class.__name__} takes several texts or images at once; {USE_CUSTOM}")
        return self.towers or [_MODALITY_BY_INPUT[self._class.main_input_name]]

    @property
    def prediction(self) -> Prediction | None:
        return None if self.has_pooling else heads.prediction_of(self._class, self.config)

    @property
    def embeds(self) -> bool:
        """Tells whether a vector that it gives for a whole input is an embedding, and no list of logits or scores."""
        return self.has_pooling or (self.prediction is None and not self._class.__name__.endswith("Classification"))

    @property
    def scores_pairs(self) -> bool:
        """Tells whether it looks like a reranker, which gives one score and was not trained as a regression."""
        if self._class.can_generate():
            return True
        return self._classifies_texts and self.config.num_labels == 1 and self.config.problem_type is None

    @property
    def is_reranker(self) -> bool:
        """Tells whether it gives one score for a pair. A language model that is pooled to an embedding does not."""
        saved = self.sentence_config
        if saved and saved.modules:
            last = saved.modules[-1]
            is_one_value = last.kind == "LogitScore" or last.config.get("out_features") == 1
            return saved.model_type == "CrossEncoder" and is_one_value
        return self.scores_pairs

    @functools.cached_property
    def transcribes(self) -> bool:
        """Tells whether it has a CTC head, and the tokenizer that makes text of its output. Timing needs none."""
        if self.prediction is not Prediction.TRANSCRIPT:
            return False
        try:
            self.tokenizer()
        except BadInput:
            return False
        return True

    @property
    def position_limit(self) -> int | None:
        """Returns the longest input. RoBERTa and its kin count their positions from after the padding token's."""
        limit = super().position_limit
        if not limit or limit < 0:  # XLNet has -1 for none
            return None
        for name, layer in self._skeleton.named_modules():
            if name.endswith("position_embeddings") and getattr(layer, "padding_idx", None) is not None:
                return limit - layer.padding_idx - 1
        return limit

    def stored_dtype(self) -> str | None:
        """Returns the dtype of its config, or else of its weights. Returns None while those are not downloaded."""
        dtypes = [self.config.dtype]
        if not self.config.dtype and (files := hub.weight_files(self.folder)):
            stored = transformers.modeling_utils.load_state_dict(str(files[0]), map_location="meta")
            dtypes = [tensor.dtype for tensor in stored.values()]
        names = (str(dtype).removeprefix("torch.") for dtype in dtypes)
        return next((name for name in names if name in ("float32", "bfloat16", "float16")), None)

    def _has_vocabulary(self, tokenizer: Any) -> bool:
        if self.prediction is Prediction.TRANSCRIPT:  # it may know only capitals, or only another script
            return len(tokenizer) > len(tokenizer.all_special_ids)
        return super()._has_vocabulary(tokenizer)

    def _set_padding_token(self, tokenizer: Any) -> None:
        """Chooses the tokenizer's padding token.

        A decoder's classifier reads the last token that is no padding, so both must mean the same by that.
        """
        own = getattr(self.config.get_text_config(), "pad_token_id", None)
        if self._classifies_texts and own is not None and 0 <= own < len(tokenizer):
            tokenizer.pad_token_id = own
        if tokenizer.pad_token is None:
            ending = tokenizer("a")["input_ids"][-1]
            candidates = (tokenizer.eos_token_id, tokenizer.unk_token_id, tokenizer.bos_token_id, 0)
            tokenizer.pad_token_id = next(token for token in candidates if token not in (None, ending))

    def _text_format(self, tokenizer: Any) -> TextFormat:
        saved = self.sentence_config
        stated_limit = saved.max_tokens if saved and saved.max_tokens else tokenizer.model_max_length
        max_tokens = min(stated_limit, self.position_limit or _DEFAULT_MAX_TOKENS)
        # SigLIP takes a text's embedding from the last position, and was trained with all positions filled.
        is_siglip = self.config.get_text_config().model_type.startswith("siglip")
        fixed_length = self.position_limit if is_siglip else None
        if saved is None:
            adds_masks = self.prediction is Prediction.MASKED_TOKENS and tokenizer.mask_token_id is not None
            return TextFormat(max_tokens, fixed_length, adds_masks=adds_masks)
        return TextFormat(
            max_tokens,
            max_tokens if saved.text_options.get("padding") == "max_length" else fixed_length,
            prompt=saved.prompt,
            lower_case=saved.lower_case,
            add_special_tokens=saved.text_options.get("add_special_tokens", True),
            chat_options=saved.chat_options,
            has_typed_messages=saved.has_typed_messages,
        )

    @functools.cached_property
    def text_preprocessor(self) -> TextPreprocessor:
        saved = self.sentence_config
        tokenizer = self.tokenizer(**saved.tokenizer_options if saved else {})
        self._set_padding_token(tokenizer)
        if saved and "padding_side" in saved.text_options:
            tokenizer.padding_side = saved.text_options["padding_side"]
        if self._class.can_generate():  # it answers at the last position
            tokenizer.padding_side = "left"
        return TextPreprocessor(tokenizer, self._text_format(tokenizer))

    @property
    def tokenizer_folder(self) -> str:
        return self.saved_adapter.folder if self.saved_adapter and self.saved_adapter.has_tokenizer else self.folder

    @property
    def processor_folder(self) -> str:
        """Returns the folder that has the processor of images or audio: the adapter's, or else the checkpoint's."""
        if self.adapter and any(Path(self.adapter, name).exists() for name in _PREPROCESSOR_FILES):
            return self.adapter
        return self.folder

    def preprocessor(self, modality: str) -> Any:
        if modality == "text":
            return self.text_preprocessor
        auto_class = getattr(transformers, PROCESSOR_CLASSES[modality])
        try:
            return auto_class.from_pretrained(self.processor_folder, trust_remote_code=self._trust)
        except (ImportError, OSError, ValueError) as error:
            raise BadInput(f"--model: cannot load its {modality} preprocessor: {one_line(error, 200)}") from None

    def tower_method(self, modality: str) -> str | None:
        return _TOWER_METHODS[modality] if self.towers else None

    def encoder(self, model: Any, modality: str) -> Encoder:
        """Returns the module that runs the loaded model on this modality, up to what its user consumes."""
        text = self.text_preprocessor if modality == "text" else None
        saved = self.sentence_config
        with _following_modules() if saved else contextlib.nullcontext():
            return Encoder(model, text, self.tower_method(modality), saved.folder if saved else None)
