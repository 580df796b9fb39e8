"""Finds the class that a checkpoint and its adapter were trained as, and what its head predicts."""

import enum
import re
from collections.abc import Mapping
from typing import Any

import transformers
from transformers.models.auto import modeling_auto

from benchtrack.models.adapters import SavedAdapter
from benchtrack.portable.sentence_config import SentenceConfig
from benchtrack.spec.errors import BadInput

USE_CUSTOM = "measure it with the custom workload"

_BACKBONE = "AutoModel"
_SEQUENCE_CLASSIFIER = "AutoModelForSequenceClassification"
_CLASS_NAMES = {
    _BACKBONE: modeling_auto.MODEL_MAPPING_NAMES,
    _SEQUENCE_CLASSIFIER: modeling_auto.MODEL_FOR_SEQUENCE_CLASSIFICATION_MAPPING_NAMES,
    "AutoModelForTokenClassification": modeling_auto.MODEL_FOR_TOKEN_CLASSIFICATION_MAPPING_NAMES,
    "AutoModelForQuestionAnswering": modeling_auto.MODEL_FOR_QUESTION_ANSWERING_MAPPING_NAMES,
    "AutoModelForMaskedLM": modeling_auto.MODEL_FOR_MASKED_LM_MAPPING_NAMES,
    "AutoModelForCausalLM": modeling_auto.MODEL_FOR_CAUSAL_LM_MAPPING_NAMES,
}
_AUTO_CLASSES_BY_TASK = {
    # sentence-transformers' tasks
    "feature-extraction": _BACKBONE,
    "sequence-classification": _SEQUENCE_CLASSIFIER,
    "fill-mask": "AutoModelForMaskedLM",
    "text-generation": "AutoModelForCausalLM",
    # peft's tasks
    "SEQ_CLS": _SEQUENCE_CLASSIFIER,
    "TOKEN_CLS": "AutoModelForTokenClassification",
    "QUESTION_ANS": "AutoModelForQuestionAnswering",
}


class Prediction(enum.Enum):
    """This is what a head's logits decide."""

    CLASS = "a class for the input, or for each frame of its audio"
    LABELS = "any number of labels for the input"
    PIXEL_CLASSES = "a class for each pixel"
    TOKEN_CLASSES = "a class for each token"
    MASKED_TOKENS = "a token for each mask"
    SPAN = "the span of the context that answers the question"
    TRANSCRIPT = "a letter or a blank for each frame"


# The first ending that a class's name has counts.
_PREDICTIONS_BY_ENDING = {
    "ForTokenClassification": Prediction.TOKEN_CLASSES,
    "Classification": Prediction.CLASS,
    "ClassificationWithTeacher": Prediction.CLASS,
    "ForNextSentencePrediction": Prediction.CLASS,
    "ForSemanticSegmentation": Prediction.PIXEL_CLASSES,
    "ForMaskedLM": Prediction.MASKED_TOKENS,
    "ForQuestionAnswering": Prediction.SPAN,
    "ForQuestionAnsweringSimple": Prediction.SPAN,
    "ForCTC": Prediction.TRANSCRIPT,
}


def _saved_class_name(config: Any) -> str:
    saved_as = (getattr(config, "architectures", None) or [""])[0]
    if config.model_type == "timm_wrapper" and not saved_as and config.num_labels:
        return "TimmWrapperForImageClassification"
    return saved_as


def _import_remote(reference: str, folder: str) -> Any:
    return transformers.dynamic_module_utils.get_class_from_dynamic_module(reference, folder)


def _class_named(name: str, remote: Mapping[str, Any], folder: str) -> Any:
    for reference in remote.values():
        if isinstance(reference, str) and reference.endswith(f".{name}"):
            return _import_remote(reference, folder)
    if not hasattr(transformers, name):
        raise BadInput(f"--model: it was saved as a {name}, which transformers does not have; {USE_CUSTOM}")
    return getattr(transformers, name)


def _class_for(auto_class: str, config: Any, remote: Mapping[str, Any], folder: str) -> Any:
    """Returns what the auto class would load, or None if it does not take this kind of model."""
    if auto_class in remote:
        return _import_remote(remote[auto_class], folder)
    names = _CLASS_NAMES[auto_class].get(config.model_type)
    if names is None:
        return None
    return getattr(transformers, names if isinstance(names, str) else names[0])


def _embedder_class(config: Any, remote: Mapping[str, Any], folder: str) -> Any:
    """Returns the model without its head. Of T5 and its kin, sentence-transformers loads only the encoder."""
    saved_as = _saved_class_name(config)
    encoder = modeling_auto.MODEL_FOR_TEXT_ENCODING_MAPPING_NAMES.get(config.model_type, "")
    if encoder.endswith("EncoderModel") and _BACKBONE not in remote:
        return getattr(transformers, encoder)
    if re.search("(?<!LMHead)Model$", saved_as):
        return _class_named(saved_as, remote, folder)
    return _class_for(_BACKBONE, config, remote, folder)


def _class_of_sentence_model(task: str, config: Any, remote: Mapping[str, Any], folder: str) -> Any:
    auto_class = _AUTO_CLASSES_BY_TASK.get(task)
    found = None
    if auto_class == _BACKBONE:
        found = _embedder_class(config, remote, folder)
    elif auto_class:
        found = _class_for(auto_class, config, remote, folder)
    if found is None:
        raise BadInput(f"--model: the task {task} of a {config.model_type} model is not known here; {USE_CUSTOM}")
    return found


def _class_of_adapter(adapter: SavedAdapter, config: Any, remote: Mapping[str, Any], folder: str) -> Any:
    """Returns None for an adapter that belongs on the class that its base was saved as."""
    if auto_class := _AUTO_CLASSES_BY_TASK.get(adapter.task or ""):
        return _class_for(auto_class, config, remote, folder)
    # The name may be that of a wrapper in the trainer's own code.
    if adapter.class_name and hasattr(transformers, adapter.class_name):
        return _class_named(adapter.class_name, remote, folder)
    return _class_for(_BACKBONE, config, remote, folder) if adapter.was_trained_without_head(config) else None


def find_class(
    config: Any, remote: Mapping[str, Any], folder: str, sentence: SentenceConfig | None, adapter: SavedAdapter | None
) -> Any:
    """Returns the class that the checkpoint or its adapter was trained as.

    `remote` has the classes of the checkpoint's own code, by auto class, if that code is trusted.
    """
    if sentence:
        return _class_of_sentence_model(sentence.task, config, remote, folder)
    if adapter and (found := _class_of_adapter(adapter, config, remote, folder)):
        return found
    if saved_as := _saved_class_name(config):
        return _class_named(saved_as, remote, folder)
    if found := _class_for(_BACKBONE, config, remote, folder):
        return found
    raise BadInput(f"--model: its config names no class; {USE_CUSTOM}")


def _predicts_masked_tokens(model_class: Any) -> bool:
    """Tells whether it is a pretraining head like BERT's. Others, such as ELECTRA's, predict something else."""
    returned = model_class.forward.__annotations__.get("return")
    outputs = getattr(returned, "__args__", [returned])
    return any("prediction_logits" in getattr(output, "__dataclass_fields__", ()) for output in outputs)


def prediction_of(model_class: Any, config: Any) -> Prediction | None:
    """Returns None for a head whose output decides nothing, such as an embedding, a score or a regression."""
    names = [parent.__name__ for parent in model_class.__mro__]
    found = (kind for name in names for ending, kind in _PREDICTIONS_BY_ENDING.items() if name.endswith(ending))
    prediction = next(found, None)
    if prediction is None and _predicts_masked_tokens(model_class):
        return Prediction.MASKED_TOKENS
    if prediction is not Prediction.CLASS:
        return prediction
    problem_type = getattr(config, "problem_type", None)
    if problem_type == "multi_label_classification":
        return Prediction.LABELS
    return None if problem_type == "regression" or config.num_labels == 1 else prediction
