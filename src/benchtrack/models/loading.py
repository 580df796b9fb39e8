"""Reads a checkpoint's folder: its config, its class, its tokenizer and its weights."""

import copy
import json
import os
import re
from collections.abc import Iterable, Sequence
from typing import Any, Literal

import torch
import transformers
from transformers.models.auto import modeling_auto

from benchtrack.models import adapters, from_pretrained, hub, quantize, recipes, skeletons, weights
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.loading_code import Location, Pretrained, as_program, from_pretrained_lines
from benchtrack.models.stored_quantization import StoredQuantization
from benchtrack.models.transformers_source import TransformersSource, torch_dtype
from benchtrack.protocol import RunMetadata
from benchtrack.spec.errors import BadInput, Unsupported, one_line
from benchtrack.spec.settings import Settings

# With "predicting", a masked language model will do too. With "layers" any head will do, since it is not run.
Purpose = Literal["generating", "transcribing", "predicting", "layers"]

_POSITION_LIMIT_KEYS = ("max_position_embeddings", "n_positions", "max_seq_len", "seq_length")
_FEWEST_STORED_BITS = 2  # this is assumed where a quantized checkpoint does not say
_MODELOPT_CONFIG = "hf_quant_config.json"  # where NVIDIA's checkpoints say how they are quantized
_USE_FORWARD = "measure it with the forward workload"
_WHISPER = "AutoModelForSpeechSeq2Seq"
_MASKED = "AutoModelForMaskedLM"
_AUTO_CLASSES = {
    _MASKED: modeling_auto.MODEL_FOR_MASKED_LM_MAPPING_NAMES,
    "AutoModelForImageTextToText": modeling_auto.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING_NAMES,
    "AutoModelForSeq2SeqLM": modeling_auto.MODEL_FOR_SEQ_TO_SEQ_CAUSAL_LM_MAPPING_NAMES,
    "AutoModelForCausalLM": modeling_auto.MODEL_FOR_CAUSAL_LM_MAPPING_NAMES,
}


class NoLanguageModelHead(BadInput):
    """The checkpoint predicts no tokens."""


class ModelFolder(TransformersSource):
    """Reads the checkpoint of a causal, encoder-decoder or vision-language model, or of Whisper."""

    has_weights = True

    def __init__(
        self, folder: str, trust_remote_code: bool, purpose: Purpose = "generating", adapter: str | None = None
    ) -> None:
        self.folder = folder
        self.adapter = adapter
        if adapter:
            adapters.require_peft()
            self.saved_adapter = adapters.SavedAdapter(adapter)
        self._trust = trust_remote_code
        try:
            with open(os.path.join(folder, "config.json"), encoding="utf-8") as file:
                written = json.load(file)
            brings_code = "auto_map" in written and written.get("model_type") not in transformers.CONFIG_MAPPING
            if brings_code and not trust_remote_code:
                raise BadInput("--model: it brings its own code; read that code, then pass --trust-remote-code")
            self.config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=trust_remote_code)
        except ImportError as error:
            raise BadInput(
                f"--model: it needs a library that does not load: {one_line(error.__cause__ or error, 200)}"
            ) from None
        except (OSError, ValueError, TypeError, KeyError) as error:
            raise BadInput(f"--model: cannot read the config in {folder}: {one_line(error, 200)}") from None
        self._written_config = written
        self._auto_class = self._find_auto_class(purpose)

    def _remote_classes(self) -> dict[str, Any]:
        """Returns the classes of the checkpoint's own code, by auto class, if that code is trusted."""
        return (getattr(self.config, "auto_map", None) or {}) if self._trust else {}

    @property
    def stored_quantization(self) -> StoredQuantization | None:
        stored = super().stored_quantization
        if stored is None and os.path.isfile(os.path.join(self.folder, _MODELOPT_CONFIG)):
            return StoredQuantization({"quant_method": "modelopt"})
        return stored

    @property
    def runs_own_code(self) -> bool:
        return any(name.startswith("AutoModel") for name in self._remote_classes())

    def _find_auto_class(self, purpose: Purpose) -> str:
        remote = self._remote_classes()
        saved_as = getattr(self.config, "architectures", None) or []
        kind = saved_as[0] if saved_as else self.config.model_type
        if self.saved_adapter and purpose != "layers" and self.saved_adapter.drops_language_head(self.config):
            raise NoLanguageModelHead(f"--model: its adapter was not trained to predict tokens; {_USE_FORWARD}")
        if purpose == "transcribing":
            if self.config.model_type != "whisper" or "Classification" in kind:
                remedy = "try openai/whisper-tiny, or the forward workload for an audio encoder"
                raise BadInput(f"--audio: it transcribes with Whisper, and the model is a {kind}; {remedy}")
            return _WHISPER
        if self.config.model_type == "whisper" and purpose == "generating" and "Classification" not in kind:
            raise BadInput("--model: Whisper generates text from sound; add --audio FILE")
        candidates = [
            name for name, known in _AUTO_CLASSES.items() if name in remote or self.config.model_type in known
        ]
        # BERT and its kin have a causal class too, but their checkpoints are not trained for it.
        is_causal = re.search("CausalLM|LMHead", str(saved_as)) or getattr(self.config, "is_decoder", False)
        if _MASKED in candidates and not (is_causal or self.config.is_encoder_decoder):
            has_head = not saved_as or re.search("MaskedLM|PreTraining", str(saved_as))
            if purpose == "layers" or (purpose == "predicting" and has_head):
                return _MASKED
            candidates = []
        candidates = [name for name in candidates if name != _MASKED]
        if not candidates or re.search(r"(Classification|QuestionAnswering|MultipleChoice)$", kind):
            lack = "does not generate text from text" if purpose == "generating" else "has no head that predicts tokens"
            raise NoLanguageModelHead(f"--model: a {kind} {lack}; {_USE_FORWARD}")
        exact = [name for name in candidates if _AUTO_CLASSES[name].get(self.config.model_type) in saved_as]
        return (exact or candidates)[0]

    @property
    def sees_images(self) -> bool:
        return self._auto_class == "AutoModelForImageTextToText" or hasattr(self.config, "vision_config")

    @property
    def position_limit(self) -> int | None:
        """Returns the positions that are left for the text, beside those of an adapter's learned prompt."""
        text = self.config.get_text_config()
        if hasattr(text, "relative_attention_num_buckets"):
            return None  # T5's positions are relative
        limit = next((value for name in _POSITION_LIMIT_KEYS if (value := getattr(text, name, None))), None)
        rope = getattr(text, "rope_parameters", None) or {}
        if limit and rope.get("rope_type") in ("linear", "dynamic", "yarn"):
            limit = max(limit, int(rope.get("original_max_position_embeddings", limit) * (rope.get("factor") or 1)))
        return limit and limit - self.virtual_tokens

    def model_class(self) -> Any:
        """Imports and returns transformers' own class. Returns None where only the checkpoint's code has one."""
        if self._auto_class == _WHISPER:
            return transformers.WhisperForConditionalGeneration
        name = _AUTO_CLASSES[self._auto_class].get(self.config.model_type)
        return getattr(transformers, name, None) if isinstance(name, str) else None

    def _from_config(self, **options: Any) -> Any:
        """Builds from a copy, since transformers writes the options into the config."""
        return getattr(transformers, self._auto_class).from_config(
            copy.deepcopy(self.config), trust_remote_code=self._trust, **options
        )

    def _untie_head(self, model: Any) -> None:
        skeletons.untie_as_loading_would(model, self.folder, self._written_config)

    def _from_pretrained(self, folder: str, **options: Any) -> Any:
        return getattr(transformers, self._auto_class).from_pretrained(folder, trust_remote_code=self._trust, **options)

    def modules(self) -> list[str]:
        """Returns the modules that loading needs, for a fork server to import."""
        own = [found.__module__] if (found := self.model_class()) else []
        return [*own, "peft"] if self.adapter else own

    def loading_options(self) -> dict[str, Any]:
        """Returns the arguments that `from_pretrained` needs for this checkpoint, whatever the variant is."""
        return {}

    def location(self, settings: Settings) -> Location:
        """Returns where loading code finds the original, by the names that the user has for it."""
        named = Pretrained(repr(settings["model"]), settings["revision"])
        if not self.saved_adapter or self.adapter == self.folder:
            return Location(named, named, trust_remote_code=self._trust)
        name, revision = hub.base_of_adapter(self.saved_adapter.folder)
        base = Pretrained(repr(name), revision)
        return Location(base, named if self.saved_adapter.has_tokenizer else base, named, trust_remote_code=self._trust)

    def loading_code(self, settings: Settings, after: Sequence[str], location: Location | None = None) -> str:
        """Returns Python code that loads the model as `load_model` does, and then runs the lines of `after`."""
        return as_program([*self.loading_lines(settings, location or self.location(settings)), *after])

    def loading_lines(self, settings: Settings, location: Location) -> list[str]:
        attention = self.attention_to_request(LoadConfig.from_settings(settings), settings.device)
        class_name = self._auto_class or self.model_class().__name__
        options = self.loading_options()
        lines = from_pretrained_lines(class_name, location, settings, attention, self.head_layers(), options)
        if self.saved_adapter and location.adapter:
            lines += adapters.adapting_code(self._meta_model(), self.saved_adapter, location.adapter, location.experts)
        if self.stored_bitsandbytes():
            lines += self._casting_code(settings["dtype"])
        return lines

    def _meta_model(self, **options: Any) -> Any:
        with torch.device("meta"):
            return self._from_config(**options)

    def vocabulary_rows(self) -> int:
        """Returns the rows that the loaded model's embedding has."""
        resized = self.saved_adapter and adapters.resized_vocabulary(self._meta_model(), self.saved_adapter)
        return resized or self.config.get_text_config().vocab_size

    def generation_config(self) -> Any:
        try:
            return transformers.GenerationConfig.from_pretrained(self.folder)
        except OSError:  # it has no generation_config.json
            return transformers.GenerationConfig.from_model_config(self.config)

    def _casting_code(self, dtype_name: str) -> list[str]:
        """Returns the lines that do what `weights.cast_unquantized` does."""
        dtype = getattr(torch, dtype_name)
        skeleton = self._meta_model(dtype=dtype)
        names = (name for name, _ in skeleton.named_parameters())
        kept = sorted({name.split(".")[-2] for name in names if weights.is_kept_in_float32(skeleton, name, dtype)})
        condition = 'type(weight) is torch.nn.Parameter and weight.is_floating_point() and name.endswith(".weight")'
        if kept:
            condition += f' and name.split(".")[-2] not in {kept!r}'
        return [
            "for name, weight in model.named_parameters():",
            f"    if {condition}:",
            f"        weight.data = weight.data.to({dtype})",
        ]

    def tokenizer(self, **options: Any) -> Any:
        try:
            folder = self.adapter if self.saved_adapter and self.saved_adapter.has_tokenizer else self.folder
            tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=self._trust, **options)
            # Without its files transformers builds an empty tokenizer of the model's type.
            if not self._has_vocabulary(tokenizer):
                raise ValueError("its files are missing")
        except (OSError, ValueError, TypeError, ImportError) as error:
            raise BadInput(f"--model: cannot load the tokenizer in {self.folder}: {one_line(error, 200)}") from None
        return tokenizer

    def _has_vocabulary(self, tokenizer: Any) -> bool:
        return bool(set(tokenizer.encode("the rain", add_special_tokens=False)) - set(tokenizer.all_special_ids))

    def processor(self) -> Any:
        try:
            return transformers.AutoProcessor.from_pretrained(self.folder, trust_remote_code=self._trust)
        except (ImportError, OSError, ValueError) as error:
            raise Unsupported(f"the model's processor does not load: {one_line(error, 200)}") from None

    def least_mib(self, dtype_name: str, recipe: str = recipes.NONE) -> float | None:
        """Returns a lower bound on the weights' size from the config alone, or None if that cannot build the model."""
        bits = recipes.least_bits(recipe)
        if stored := self.stored_quantization:
            bits = stored.bits or _FEWEST_STORED_BITS
        try:
            with torch.device("meta"):
                return weights.least_mib(self._from_config(dtype=getattr(torch, dtype_name)), bits)
        except Exception:  # a model's own code can raise anything, and loading will tell
            return None

    def check_tokens(self, tokens: Iterable[int]) -> None:
        rows = getattr(self.config.get_text_config(), "vocab_size", None)
        largest = max(tokens, default=0)
        if rows and largest >= rows and self.saved_adapter and self.saved_adapter.has_tokenizer:
            return  # the embedding grows with the adapter
        if rows and largest >= rows:
            raise BadInput(
                f"--model: its tokenizer gives the token {largest:,}, and its embedding has only {rows:,} rows; "
                "save the model after resize_token_embeddings, or with its own tokenizer"
            )

    def load_model(self, config: LoadConfig, device: str, findings: RunMetadata) -> Any:
        self.check_loadable(config, device)
        options = self._options(config, device) | (config.device_map or {"device_map": device})
        stored = self.stored_quantization
        if stored and config.needs_backward_pass:
            quantization = stored.config_for_training()
        else:
            quantization = self._recipe_config(config, device)
        if quantization:
            options["quantization_config"] = quantization
        is_attention_chosen = config.attn_implementation != "auto"
        model, report = from_pretrained.load_into_memory(
            self.folder, self._from_pretrained, options, is_attention_chosen
        )
        from_pretrained.check_scales_are_used(model, report)
        if stored:
            from_pretrained.record_forced_dtype(model, torch_dtype(config), findings)
        if self.stored_bitsandbytes():
            weights.cast_unquantized(model, torch_dtype(config))
        quantize.check_4bit_widths(model)
        head = next((name for name, layer in model.named_modules() if layer is model.get_output_embeddings()), None)
        if f"{head}.weight" in report["missing_keys"]:
            raise Unsupported(f"the checkpoint has no head that predicts tokens ({head}); {_USE_FORWARD}")
        if self.saved_adapter:
            report = self.saved_adapter.without_own_weights(report, self.config)
        findings.notes += from_pretrained.notes_of(report)
        return self._finish(model, with_weights=True).eval()
