"""Reads a saved peft adapter, and puts it on its base model."""

import functools
import importlib.util
import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import torch

from benchtrack.models.hub import ADAPTER_CONFIG, weight_files
from benchtrack.models.loading_code import Pretrained
from benchtrack.portable.sentence_config import MODULES_FILE
from benchtrack.portable.tensors import tensors_in
from benchtrack.spec.errors import BadInput, Unsupported, one_line

_WEIGHT_FILES = ("adapter_model.safetensors", "adapter_model.bin")  # in order of preference
_TASKS_WITH_OWN_HEAD = ("SEQ_CLS", "TOKEN_CLS", "QUESTION_ANS")
# peft loads a learned prompt in a step of its own, and with `bias="all"` it saves the head's bias twice.
_SPARE_WEIGHTS = r"^prompt_|^prefix_task_|\.modules_to_save\.bias$"
_EMBEDDING_TASK = "FEATURE_EXTRACTION"
_TASKS_THAT_GENERATE = ("CAUSAL_LM", "SEQ_2_SEQ_LM")
_TASK_IDS_CODE = """
def with_only_task(call):
    def call_with_task_ids(*args, **inputs):
        batch = [*args, *inputs.values()][0]
        task_ids = torch.zeros(len(batch), dtype=torch.long, device=batch.device)
        return call(*args, **{"task_ids": task_ids, **inputs})

    return call_with_task_ids

model.forward = with_only_task(model.forward)
model.generate = with_only_task(model.generate)"""
WRAPPED_ADAPTER = "its adapter works only through peft's own model"  # starts the reasons of refusals


class SavedAdapter:
    """Tells what an adapter's files say about the model that it belongs on. That needs no import of peft."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.has_tokenizer = Path(folder, "tokenizer_config.json").exists()
        try:
            config = json.loads(Path(folder, ADAPTER_CONFIG).read_bytes())
            self.task: str | None = config.get("task_type")
            self.class_name: str | None = (config.get("auto_mapping") or {}).get("base_model_class")
            self.virtual_tokens: int = config.get("num_virtual_tokens") or 0  # of a learned prompt
            # An aLoRA is active from where the prompt has these tokens.
            self.invocation_tokens: list[int] = config.get("alora_invocation_tokens") or []
            # Poly and multitask prompts need a task id with each input. The other methods have no tasks.
            self.task_count: int = config.get("n_tasks") or config.get("num_tasks") or 0
            self.is_xlora: bool = config.get("peft_type") == "XLORA"
        except (OSError, ValueError, AttributeError) as error:
            raise BadInput(f"--model: cannot read {ADAPTER_CONFIG} in {folder}: {one_line(error, 200)}") from None

    @property
    def needs_wrapper(self) -> bool:
        """Tells whether it works only through the `forward` and `generate` of peft's `PeftModel`."""
        return bool(self.virtual_tokens or self.invocation_tokens or self.task_count or self.is_xlora)

    def check_supported(self) -> None:
        """Raises Unsupported for an adapter that would not be in effect, or only with an input that its user knows."""
        if self.task_count > 1:
            raise Unsupported(
                f"its adapter has {self.task_count} tasks, and does not say which of them an input belongs to; "
                "measure it with the custom workload, and pass task_ids there"
            )
        if self.invocation_tokens and self.task != "CAUSAL_LM":
            raise Unsupported(f"peft activates an aLoRA only with the task_type CAUSAL_LM, and it has {self.task}")
        if self.needs_wrapper and Path(self.folder, "config.json").exists() and weight_files(self.folder):
            raise Unsupported(
                "transformers would load the adapter beside these weights by itself, and cannot run its method; "
                "move the adapter's files to a folder of their own"
            )

    @property
    def has_own_head(self) -> bool:
        """Tells whether it was trained with a head that predicts no tokens, whatever head its base has."""
        return self.task in _TASKS_WITH_OWN_HEAD or bool(re.search("Classification|Answering", self.class_name or ""))

    def drops_language_head(self, base_config: Any) -> bool:
        """Tells whether it makes a classifier or an embedding model of its base."""
        is_sentence_model = Path(self.folder, MODULES_FILE).exists()
        return self.has_own_head or is_sentence_model or self.was_trained_without_head(base_config)

    @functools.cached_property
    def shapes(self) -> Mapping[str, tuple[int, ...]]:
        """Returns the shape of each saved tensor, by its name in the model."""
        from transformers.modeling_utils import load_state_dict

        for path in (Path(self.folder, name) for name in _WEIGHT_FILES):
            if path.exists():
                try:
                    saved = load_state_dict(str(path), map_location="meta")
                except Exception as error:  # each format has errors of its own
                    raise BadInput(f"--model: cannot read {path}: {one_line(error, 200)}") from None
                return {_without_peft_prefix(name): tuple(tensor.shape) for name, tensor in saved.items()}
        return {}

    def was_trained_without_head(self, base_config: Any) -> bool:
        """Tells that by its layers' names, which in a model with a head start with the backbone's, such as `bert`."""
        import transformers

        if self.virtual_tokens:
            return self.task == _EMBEDDING_TASK
        # T5 has its layers under the same names with a head and without.
        is_told_by_names = type(base_config) in transformers.MODEL_MAPPING and not base_config.is_encoder_decoder
        if self.task in _TASKS_THAT_GENERATE or not is_told_by_names:
            return False
        backbone = transformers.MODEL_MAPPING[type(base_config)]
        prefix = getattr(backbone, "base_model_prefix", None)
        outside = (f"{prefix}.", "lm_head.")
        return bool(prefix and self.shapes) and not any(name.startswith(outside) for name in self.shapes)

    def without_own_weights(self, report: Mapping[str, Any], base_config: Any) -> Mapping[str, Any]:
        """Returns transformers' report of loading the base, without the head that the adapter brings or replaces."""
        missing = [name for name in report["missing_keys"] if name not in self.shapes]
        unused = [] if self.drops_language_head(base_config) else report["unexpected_keys"]
        return {**report, "missing_keys": missing, "unexpected_keys": unused}

    def rows_of(self, layer: str) -> int | None:
        """Returns the rows of a layer's weight, if the adapter has saved that whole."""
        shape = self.shapes.get(f"{layer}.weight") or self.shapes.get(f"{layer}.base_layer.weight")
        return shape[0] if shape else None


def require_peft() -> None:
    if not importlib.util.find_spec("peft"):
        raise BadInput("--model: it holds an adapter, and loading that needs peft; run `pip install peft`")


def _token_count(folder: str) -> int:
    """Returns 0 for a folder without a tokenizer that loads."""
    import transformers

    try:
        return len(transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False))
    except (OSError, ValueError, TypeError, ImportError):
        return 0


def resized_vocabulary(model: Any, saved: SavedAdapter) -> int | None:
    """Returns the size that the model's vocabulary had when the adapter was trained, if that was another."""
    try:
        embedding = model.get_input_embeddings()
    except NotImplementedError:
        return None
    if not hasattr(embedding, "num_embeddings"):  # its input is no text
        return None
    names = (name for name, layer in model.named_modules(remove_duplicate=False) if layer is embedding)
    rows = next(filter(None, map(saved.rows_of, names)), None)
    if rows is None and saved.has_tokenizer:
        tokens = _token_count(saved.folder)
        # The base's own tokenizer may have tokens without a row too, as that of Gemma 3 1B does.
        if tokens > embedding.num_embeddings and tokens > _token_count(model.config.name_or_path):
            rows = tokens
    return None if rows == embedding.num_embeddings else rows


def resize_for(model: Any, saved: SavedAdapter) -> None:
    if rows := resized_vocabulary(model, saved):
        model.resize_token_embeddings(rows, mean_resizing=False)


def _load_weights(adapted: Any, folder: str) -> None:
    import peft

    saved = peft.load_peft_weights(folder, device="cpu")
    if not isinstance(adapted, peft.PeftModel):
        saved = {_without_peft_prefix(name): tensor for name, tensor in saved.items()}
    report = peft.set_peft_model_state_dict(adapted, saved)
    unexpected = [name for name in report.unexpected_keys if not re.search(_SPARE_WEIGHTS, name)]
    if unexpected:
        raise ValueError(f"the model has no place for {_without_peft_prefix(unexpected[0])}")
    # Some methods share one weight among all layers, and save it under only one of its names.
    weights = dict(adapted.named_parameters(remove_duplicate=False))
    loaded = {id(weights[name]) for name in weights.keys() - set(report.missing_keys)}
    for name, weight in weights.items():
        if weight.requires_grad and ".default" in name and id(weight) not in loaded:
            raise ValueError(f"its file lacks {_without_peft_prefix(name)}")


def _is_expert(folder: Path) -> bool:
    """Tells whether the folder holds a LoRA that an X-LoRA can mix.

    peft saves a folder for each expert that holds the X-LoRA's classifier instead, and loading that never ends.
    """
    return (folder / ADAPTER_CONFIG).exists() and not any("xlora" in name for name in SavedAdapter(str(folder)).shapes)


def _xlora_experts(folder: str, experts: Mapping[str, str]) -> dict[str, str]:
    """Finds the LoRAs that an X-LoRA mixes. Its config has their names, and the paths that they had in training."""
    found = {}
    for number, (name, path) in enumerate(experts.items()):
        places = (Path(path), Path(folder).parent / path, Path(folder, Path(path).name), Path(folder, name))
        place = next(filter(_is_expert, places), None)
        if place is None:
            raise ValueError(f"it mixes the LoRA {path}, which is no folder here; copy that into the adapter's folder")
        found[str(number)] = str(place)  # peft loads them under their numbers, and activates them by these names
    return found


def _read_config(saved: SavedAdapter) -> Any:
    import peft

    config = peft.PeftConfig.from_pretrained(saved.folder)
    config.inference_mode = config.is_prompt_learning  # peft does not train a saved prompt further
    config.base_model_name_or_path = None  # peft would warn that the folder has another name
    if saved.task_count and config.is_prompt_learning:  # it would start from a file that only its training had
        config.prompt_tuning_init = "RANDOM"
    if saved.is_xlora:
        config.adapters = _xlora_experts(saved.folder, config.adapters)
    return config


def _with_task_ids(call: Callable[..., Any]) -> Callable[..., Any]:
    """Makes a wrapper's `forward` or `generate` use the adapter's only task."""

    @functools.wraps(call)
    def call_with_task_ids(**inputs: Any) -> Any:
        batch = tensors_in(inputs)[0]
        return call(**inputs, task_ids=torch.zeros(len(batch), dtype=torch.long, device=batch.device))

    return call_with_task_ids


def add_adapter(model: Any, saved: SavedAdapter, with_weights: bool) -> Any:
    """Adds a saved adapter, and returns the model to call. Only the adapter is then trainable.

    That is the model itself, changed in place, unless the adapter works only through peft's wrapper.
    """
    import peft

    try:
        config = _read_config(saved)
        if saved.is_xlora:  # it runs the model twice on each input, which would fill a cache twice
            model.config.use_cache = False
        adapted = model
        if getattr(model, "peft_config", None):
            # transformers has loaded one that lies beside the weights, and would not say what it left out.
            model.set_adapter("default")
        else:
            resize_for(model, saved)
            adapted = peft.get_peft_model(model, config, autocast_adapter_dtype=False)
        if with_weights:
            _load_weights(adapted, saved.folder)
    except (OSError, ValueError, TypeError, KeyError, RuntimeError) as error:
        problem = "has other shapes than its base model" if "size mismatch" in str(error) else "cannot be loaded"
        raise Unsupported(f"the adapter in {saved.folder} {problem}: {one_line(error, 200)}") from error
    if saved.task_count:
        adapted.forward = _with_task_ids(adapted.forward)
        adapted.generate = _with_task_ids(adapted.generate)
    return adapted if saved.needs_wrapper else model


def without_wrapper(model: Any) -> Any:
    """Returns transformers' own model. peft's wrapper reads that one's attributes, but does not write them."""
    return model.get_base_model() if hasattr(type(model), "get_base_model") else model


def last_invocation(tokens: list[int], invocation: list[int]) -> int | None:
    """Returns the position from which an aLoRA is active, or None if the tokens do not activate it."""
    starts = reversed(range(len(tokens)))
    return next((start for start in starts if tokens[start : start + len(invocation)] == invocation), None)


def adapting_code(skeleton: Any, saved: SavedAdapter, adapter: Pretrained, experts: Mapping[str, str]) -> list[str]:
    """Returns the lines of Python that do to `model` what `add_adapter` does."""
    lines = ["import peft"]
    arguments = f"{adapter}, autocast_adapter_dtype=False"
    if rows := resized_vocabulary(skeleton, saved):
        lines.append(f"model.resize_token_embeddings({rows}, mean_resizing=False)")
    if saved.is_xlora:
        lines.append("model.config.use_cache = False")
    if experts:
        places = ", ".join(f"{number!r}: {place}" for number, place in experts.items())
        lines += [f"config = peft.PeftConfig.from_pretrained({adapter})", f"config.adapters = {{{places}}}"]
        arguments += ", config=config"
    lines.append(f"model = peft.PeftModel.from_pretrained(model, {arguments})")
    if saved.task_count:
        lines += _TASK_IDS_CODE.splitlines()
    return lines if saved.needs_wrapper else [*lines, "model = model.get_base_model()"]


def save_adapter(saved: SavedAdapter, folder: Path, base_name: str) -> dict[str, str]:
    """Writes a copy with safetensors and without this machine's paths. Returns the subfolders of an X-LoRA's LoRAs."""
    import peft
    from safetensors.torch import save_file

    folder.mkdir(exist_ok=True)
    config = json.loads(Path(saved.folder, ADAPTER_CONFIG).read_bytes())
    config |= {"base_model_name_or_path": base_name, "revision": None}
    if "prompt_tuning_init" in config:  # the text or file that its training started from is no longer needed
        config |= {"prompt_tuning_init": "RANDOM", "prompt_tuning_init_text": None, "tokenizer_name_or_path": None}
    experts = {}
    if saved.is_xlora:
        for number, place in _xlora_experts(saved.folder, config["adapters"]).items():
            experts[number] = f"expert{number}"
            save_adapter(SavedAdapter(place), folder / experts[number], base_name)
        config["adapters"] = experts
    (folder / ADAPTER_CONFIG).write_text(json.dumps(config, indent=2) + "\n", encoding="utf-8")
    tensors = peft.load_peft_weights(saved.folder, device="cpu")
    unshared = {name: tensor.clone().contiguous() for name, tensor in tensors.items()}
    save_file(unshared, folder / _WEIGHT_FILES[0], metadata={"format": "pt"})
    return experts


def cast_trainable(model: Any, dtype: Any) -> None:
    """Casts the parameters that need a gradient. In a model with an adapter, those are the adapter's."""
    for weight in model.parameters():
        if weight.requires_grad:
            weight.data = weight.data.to(dtype)


def adapted_layers(model: Any) -> int:
    return sum(hasattr(layer, "base_layer") for layer in model.modules())


def _without_peft_prefix(key: str) -> str:
    """Returns a saved tensor's name in the base model.

    A learned prompt's wrapper holds the model as `base_model`, and the others one level deeper.
    """
    return re.sub(r"^base_model\.(model\.)?", "", key)
