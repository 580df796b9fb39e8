"""Says what an exported model that does not generate takes and gives. Its engine writes the weights."""

import base64
import io
import wave
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from benchtrack.engines.forward_pass import ForwardPass
from benchtrack.models.encoders import EncoderFolder
from benchtrack.models.heads import Prediction
from benchtrack.portable.encoder import as_arrays, as_tensors
from benchtrack.portable.forward import answer_inputs
from benchtrack.portable.head_outputs import Activation, Head, OutputKind
from benchtrack.portable.inputs import as_inputs
from benchtrack.portable.manifest import InputKind
from benchtrack.portable.media_preprocessors import AudioPreprocessor, ImagePreprocessor
from benchtrack.portable.text_preprocessor import TextPreprocessor
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.exported import Exported
from benchtrack.workloads.forward.cases import ResolvedForward
from benchtrack.workloads.forward.feeds import AudioFeed, Feed, ImageFeed, TextFeed, feed_for
from benchtrack.workloads.inputs.records import evenly_spread

_MAX_INPUTS = 4  # the proof has the model answer each
_BUILT_IN_WORDS = (6, 15, 40)  # the lengths differ, so that a batch has padding
_LARGEST_CHECKED_LIMIT = 1024  # tokens; a text beyond a larger limit can take minutes on a CPU
_MASKED_WORD = 3  # a mask near the start is not cut off
_TOP_K = 5  # as in transformers' pipelines for images, audio and masks
_INT16_MAX = 32767

_OUTPUTS_BY_PREDICTION: dict[Prediction, OutputKind] = {
    Prediction.TOKEN_CLASSES: "entities",
    Prediction.MASKED_TOKENS: "fills",
    Prediction.SPAN: "span",
    Prediction.PIXEL_CLASSES: "segments",
}
_ACTIVATIONS_BY_CLASS: dict[str, Activation] = {"Sigmoid": "sigmoid", "Identity": "none"}
# Each has the types of one output, for the signature. None stands for any type.
_OUTPUT_EXAMPLES: dict[OutputKind, Any] = {
    "values": None,
    "score": 0.0,
    "labels": [{"label": "", "score": 0.0}],
    "entities": [{"entity": "", "score": 0.0, "index": 0, "word": "", "start": 0, "end": 0}],
    "fills": None,  # a text with several masks has one more level
    "span": {"answer": "", "score": 0.0, "start": 0, "end": 0},
    "transcript": "",
    "segments": [{"label": "", "mask": ""}],
    "boxes": [{"label": "", "score": 0.0, "box": {"xmin": 0, "ymin": 0, "xmax": 0, "ymax": 0}}],
}


# What it gives


def _score_activation(folder: EncoderFolder) -> Activation:
    """Returns what sentence-transformers' CrossEncoder applies to a score. It has saved that in three places."""
    saved = (
        folder.sentence_config.score_activation if folder.sentence_config else None,
        (getattr(folder.config, "sentence_transformers", None) or {}).get("activation_fn"),
        getattr(folder.config, "sbert_ce_default_activation_function", None),
    )
    name = next(filter(None, saved), "Sigmoid")
    if (activation := _ACTIVATIONS_BY_CLASS.get(name.rpartition(".")[2])) is None:
        raise Unsupported(f"its scores go through {name}, and an export knows only Sigmoid and Identity")
    return activation


def head_of(folder: EncoderFolder) -> Head:
    """Returns what the model's results mean. Those of a head that is not known here are given as they are."""
    config = folder.config
    prediction = folder.prediction
    class_name = folder.model_class().__name__
    labels = [str(label) for _, label in sorted((config.id2label or {}).items())]
    if folder.is_reranker:
        return Head("score", _score_activation(folder))
    if prediction in (Prediction.CLASS, Prediction.LABELS):
        return Head("labels", "softmax" if prediction is Prediction.CLASS else "sigmoid", labels)
    if prediction in _OUTPUTS_BY_PREDICTION:
        output = _OUTPUTS_BY_PREDICTION[prediction]
        return Head(output, labels=labels if output in ("entities", "segments") else [])
    if folder.transcribes:
        return Head("transcript")
    if class_name.endswith("ForObjectDetection") and not folder.has_pooling:
        return Head("boxes", labels=labels)
    if prediction is None and not folder.embeds:  # a regression, or one logit for yes or no
        activation: Activation = "none" if getattr(config, "problem_type", None) == "regression" else "sigmoid"
        return Head("score", activation) if len(labels) == 1 else Head("labels", activation, labels)
    return Head("values")


def _output_example(folder: EncoderFolder, head: Head) -> Any:
    if head.output == "values" and (folder.pools_tokens or folder.towers):
        return [0.0]
    example = _OUTPUT_EXAMPLES[head.output]
    return [example] if folder.model_class().__name__.endswith("ForAudioFrameClassification") else example


def _params(head: Head, batch_sizes: Sequence[int]) -> dict[str, int]:
    """Returns the parameters of `predict`. Where labels do not exclude each other, it gives them all."""
    params = {"batch_size": max(batch_sizes)}
    if head.output == "fills" or head.activation == "softmax":
        params["top_k"] = _TOP_K
    elif head.output == "labels":
        params["top_k"] = len(head.labels)
    return params


# What it takes


def _input_kind(folder: EncoderFolder, feed: Feed) -> InputKind:
    if not isinstance(feed, TextFeed):
        return "image" if isinstance(feed, ImageFeed) else "audio"
    if feed.user_inputs:
        return "pair" if any(len(texts) > 1 for texts in feed.user_inputs) else "text"
    return "pair" if folder.is_reranker or folder.prediction is Prediction.SPAN else "text"


def _with_mask(text: str, mask: str) -> str:
    if mask in text:
        return text
    words = text.split() or [""]
    words[min(len(words) // 2, _MASKED_WORD)] = mask
    return " ".join(words)


def _text_inputs(feed: TextFeed, kind: InputKind) -> list[Any]:
    """Returns texts from the shortest to the longest, and one beyond the model's limit, which tests the truncation."""
    count = 2 if kind == "pair" else 1
    text_format = feed.preprocessor.format
    own = sorted((texts for texts in feed.user_inputs if len(texts) == count), key=lambda texts: len("".join(texts)))
    query = feed.built_in(0, _BUILT_IN_WORDS[0]) if kind == "pair" else []
    rows = [*evenly_spread(own[:-1], _MAX_INPUTS - 1), *own[-1:]]
    rows = rows or [query + feed.built_in(index, words) for index, words in enumerate(_BUILT_IN_WORDS)]
    if text_format.max_tokens <= _LARGEST_CHECKED_LIMIT:
        rows.append(query + feed.built_in(0, 2 * text_format.max_tokens))
    if text_format.adds_masks:
        rows = [[_with_mask(first, feed.preprocessor.tokenizer.mask_token), *rest] for first, *rest in rows]
    return [{"text": row[0], "text_pair": row[1]} if kind == "pair" else row[0] for row in rows]


def _image_files(feed: ImageFeed) -> list[bytes]:
    if feed.user_inputs:
        return [Path(path).read_bytes() for path in evenly_spread(list(feed.user_inputs), _MAX_INPUTS)]
    files = [io.BytesIO() for _ in range(_MAX_INPUTS)]
    for index, file in enumerate(files):
        feed.built_in(index, None).save(file, "JPEG")
    return [file.getvalue() for file in files]


def _as_wav(samples: Any, rate: int) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, rate, 0, "NONE", ""))
        writer.writeframes((samples * _INT16_MAX).round().astype("<i2").tobytes())
    return file.getvalue()


def _audio_files(feed: AudioFeed) -> list[bytes]:
    """Returns clips as they were measured, so of a long recording only its start."""
    paths = evenly_spread(list(feed.user_inputs), _MAX_INPUTS)
    clips = [feed.read(path).samples for path in paths] or [feed.built_in(0, None)]
    return [_as_wav(samples, feed.preprocessor.sampling_rate) for samples in clips]


def _inputs(feed: Feed, kind: InputKind) -> list[Any]:
    """Returns a few inputs as `predict` takes them."""
    if isinstance(feed, TextFeed):
        return _text_inputs(feed, kind)
    assert isinstance(feed, ImageFeed | AudioFeed)
    files = _image_files(feed) if isinstance(feed, ImageFeed) else _audio_files(feed)
    return [base64.b64encode(file).decode() for file in files]


def export(engine: ForwardPass, resolved: ResolvedForward, target: Path) -> Exported:
    folder = engine.model.folder
    if folder is None:
        raise Unsupported(
            "a model of the pytorch flavor takes arrays, and only a transformers checkpoint can be exported; "
            "apply the variant's settings to your own model"
        )
    conversions = set(resolved.conversions.values())
    if len(conversions) > 1:
        raise Unsupported(
            f"{engine.settings['engine']} has converted one model for each image size, and a folder holds one; "
            "measure it with a single size in --image-sizes, and export that run"
        )
    head = head_of(folder)
    saved = engine.export_weights(next(iter(conversions), None), target)
    feed = feed_for(engine.model, resolved.dataset)
    kind = _input_kind(folder, feed)
    return Exported(
        replace(saved, details=asdict(head) | saved.details),
        kind,
        _inputs(feed, kind),
        are_users_inputs=bool(feed.user_inputs),
        output_example=_output_example(folder, head),
        params=_params(head, engine.settings["batch_sizes"]),
        source_paths=list(dict.fromkeys(filter(None, (folder.adapter, folder.folder)))),
    )


def measured_answers(engine: ForwardPass, feed: Feed, inputs: Sequence[Any], params: Mapping[str, Any]) -> list[Any]:
    """Returns what an export's `predict` must give, from the measured model and preprocessor. No loading code runs."""
    folder = engine.model.folder
    assert folder
    tokenizer = folder.tokenizer() if folder.transcribes else None
    preprocessor: TextPreprocessor | ImagePreprocessor | AudioPreprocessor
    if isinstance(feed, TextFeed):
        tokenizer = feed.preprocessor.tokenizer
        preprocessor = TextPreprocessor(tokenizer, replace(feed.preprocessor.format, adds_masks=False))
    elif isinstance(feed, ImageFeed):
        preprocessor = ImagePreprocessor(feed.preprocessor, engine.model.image_side)
    else:
        preprocessor = AudioPreprocessor(feed.preprocessor)

    def run(batch: Mapping[str, Any]) -> Any:
        return as_arrays(engine.run_for_tensors(engine.to_inputs(as_tensors(batch))))

    head = head_of(folder)
    params = _params(head, engine.settings["batch_sizes"]) | dict(params)
    return answer_inputs(as_inputs(_input_kind(folder, feed), inputs), params, head, preprocessor, run, tokenizer)
