"""Finds the model, its dataset and the cases, and refuses what can never work."""

import itertools
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from benchtrack.engines import onnx_support, registry
from benchtrack.models import weights
from benchtrack.models.encoders import EncoderFolder, Modality
from benchtrack.models.forward_model import load_pytorch_flavor
from benchtrack.models.heads import Prediction
from benchtrack.models.load_config import LoadConfig
from benchtrack.portable.manifest import InputKind
from benchtrack.portable.text_preprocessor import TextPreprocessor
from benchtrack.protocol import Resolution
from benchtrack.results.params import Config
from benchtrack.spec.errors import BadInput, Unsupported
from benchtrack.spec.identity import file_sha256, fingerprint
from benchtrack.spec.job import ExportedFolder, FetchedModel
from benchtrack.spec.options import as_flag
from benchtrack.text.numerals import counted, some_of
from benchtrack.workloads.forward import MAX_INPUTS, ForwardSettings, feeds, opening, scoring
from benchtrack.workloads.forward.cases import Dataset, ForwardCase, ForwardInputs, ResolvedForward
from benchtrack.workloads.hub_models import downloading
from benchtrack.workloads.inputs import media
from benchtrack.workloads.inputs.records import evenly_spread
from benchtrack.workloads.session import Session


@dataclass(frozen=True)
class _ModalityNames:
    plural: str
    size_option: str
    size_prefix: str  # a case's name has this before the size


_NAMES: dict[Modality, _ModalityNames] = {
    "text": _ModalityNames("text", "seq_lengths", "seq"),
    "image": _ModalityNames("images", "image_sizes", "px"),
    "audio": _ModalityNames("audio", "seconds", "sec"),
}
_CPU_BATCH_SIZES = [1, 8]
_GPU_BATCH_SIZES = [1, 32]
_CPU_SEQ_LENGTHS = [64]
_GPU_SEQ_LENGTHS = [128, 512]
_DEFAULT_SECONDS = 5
_BUILT_IN_TOKENS_CHECKED = 64


def _make_cases(batch_sizes: Sequence[int], sizes: Sequence[float] | None, prefix: str) -> dict[str, ForwardCase]:
    cases = {}
    choices: Sequence[float | None] = sizes or (None,)
    for size, batch_size in itertools.product(choices, batch_sizes):
        name = f"b{batch_size}-{prefix}{size}" if size else f"b{batch_size}"
        cases[name] = ForwardCase(name, batch_size, size)
    return cases


def _choose_modality(
    given: ForwardSettings, folder: EncoderFolder, offered: list[Modality], exported: ExportedFolder | None
) -> Modality:
    """Returns the modality to measure. Among several towers the inputs decide, or else the options."""
    sized = [modality for modality, names in _NAMES.items() if given[names.size_option]]
    chosen = next((modality for modality in folder.modalities if modality in (offered or sized)), folder.modalities[0])
    if exported:  # it runs only the tower that it was measured with
        chosen = next((modality for modality in _NAMES if modality == exported.input_kind), "text")
    own = _NAMES[chosen]
    for other in (_NAMES[modality] for modality in sized if modality != chosen):
        raise BadInput(
            f"{as_flag(other.size_option)} is for {other.plural}, and {given.model} is measured on {own.plural}; "
            f"use {as_flag(own.size_option)}"
        )
    if given.inputs and chosen not in offered:
        wanted = "a file of texts"
        if chosen != "text":
            wanted = f"a folder with files of these kinds: {' '.join(media.SUFFIXES[chosen])}"
        raise BadInput(f"--inputs: {given.model} takes {own.plural}, and {given.inputs} has none; give {wanted}")
    return chosen


def _find_dataset(session: Session, given: ForwardSettings, inputs: ForwardInputs, folder: EncoderFolder) -> Dataset:
    """Returns the user's inputs that are used, as yet unchecked."""
    texts, total = inputs.texts, inputs.text_count
    if example := session.job.input_example:
        texts, total = list(example.records), example.record_count
    files = media.files_under(given.inputs) if given.inputs and media.is_media(given.inputs) else []
    offered: list[Modality] = ["text"] if texts else []
    offered += [modality for modality in ("image", "audio") if not texts and media.of_modality(files, modality)]
    modality = _choose_modality(given, folder, offered, session.job.exported)
    if folder.towers and not session.job.exported:
        session.findings.note(
            f"only its {modality} tower is run, and all weights are counted; --inputs chooses another"
        )

    if modality == "text":
        dataset = Dataset(modality, texts=texts)
    else:
        usable = media.of_modality(files, modality)
        total = len(usable)
        dataset = Dataset(modality, files=evenly_spread(usable, MAX_INPUTS), sample_photo=inputs.sample_photo)
        if others := sorted(file for file in set(files) - set(usable) if not media.is_metadata(file)):
            session.findings.note(f"--inputs: passed over {counted(len(others), 'file')}, such as {others[0]}")
    used = len(dataset.texts or dataset.files)
    if used < total:
        use = "timed" if session.examples else "used"  # scoring takes all of them
        session.findings.note(f"{used} of the {total:,} inputs are {use}, evenly spread")
    return dataset


def _note_missing_pairs(session: Session, folder: EncoderFolder) -> None:
    if folder.prediction is Prediction.SPAN:
        session.findings.note('no input is a pair; write lines as {"question": "…", "context": "…"}')
    elif folder.scores_pairs:
        session.findings.note('no input is a pair; for a reranker, write lines as {"query": "…", "document": "…"}')


def _check_texts(session: Session, dataset: Dataset, folder: EncoderFolder, preprocessor: TextPreprocessor) -> Dataset:
    dataset = replace(dataset, position_limit=folder.position_limit)
    max_tokens = preprocessor.format.max_tokens
    if preprocessor.steps:
        session.findings.config.text_format = ", ".join(preprocessor.steps)
    if length := preprocessor.format.fixed_length:
        session.findings.note(f"the model takes every text padded to {length} tokens, so a short one is no faster")

    feed = feeds.TextFeed(dataset, preprocessor)
    size = None if dataset.texts else min(_BUILT_IN_TOKENS_CHECKED, max_tokens)
    batches = (feed.batch([index], size) for index in range(feed.count))
    rows = [batch["input_ids"][batch["attention_mask"].bool()] for batch in batches]
    folder.check_tokens(int(row.max()) for row in rows if len(row))
    if not dataset.texts:
        return dataset
    if all(len(texts) == 1 for texts in dataset.texts):
        _note_missing_pairs(session, folder)
    if session.settings["seq_lengths"]:
        return dataset
    lengths: list[float] = list(map(len, rows))
    if cut := lengths.count(max_tokens):
        session.findings.note(
            f"{cut} of {len(rows)} inputs reach the model's limit of {max_tokens} tokens, and end there"
        )
    characters = statistics.fmean(len("".join(texts)) for texts in dataset.texts)
    return replace(dataset, lengths=lengths, mean_length=characters)


def _check_audio(session: Session, dataset: Dataset, extractor: Any) -> Dataset:
    feed = feeds.AudioFeed(dataset, extractor)
    lengths = []
    cut = []
    for path in dataset.files:
        clip = feed.read(path)
        lengths.append(len(clip.samples) / extractor.sampling_rate)
        if clip.is_cut:
            cut.append(path)
    if not lengths or session.settings["seconds"]:
        return dataset
    if cut:
        session.findings.note(f"only the first {feeds.MAX_AUDIO_S} s are used of {some_of(cut, 1)}")
    return replace(dataset, lengths=lengths, mean_length=statistics.fmean(lengths))


def _check_images(dataset: Dataset, processor: Any) -> Dataset:
    from PIL import Image

    for path in dataset.files:
        media.open_image("--inputs", path)
    probes = [Image.new("RGB", size) for size in ((640, 480), (300, 500))]
    sides = {side for probe in probes for side in processor(probe, return_tensors="pt")["pixel_values"].shape[-2:]}
    if len(sides) == 1:
        return replace(dataset, native_side=sides.pop())
    try:
        processor(probes, return_tensors="pt")
    except (ValueError, RuntimeError):
        return replace(dataset, keeps_image_shapes=True)
    return dataset


def _check_dataset(session: Session, dataset: Dataset, folder: EncoderFolder, preprocessor: Any) -> Dataset:
    """Reads and records each input, and returns the dataset with the lengths and limits that it has for this model."""
    if dataset.kind == "audio":
        dataset = _check_audio(session, dataset, preprocessor)
    elif dataset.kind == "image":
        dataset = _check_images(dataset, preprocessor)
    else:
        dataset = _check_texts(session, dataset, folder, preprocessor)
    contents: Sequence[object] = dataset.texts or [file_sha256(path) for path in dataset.files]
    if contents:
        session.findings.pin(Config.inputs_sha256.key, fingerprint(contents), "list of inputs")
        has_pairs = any(len(texts) > 1 for texts in dataset.texts)
        session.findings.input_kind = "pair" if has_pairs else cast(InputKind, dataset.kind)
    downloading.record_example(session, is_used=bool(contents))
    session.findings.config.quality_inputs = feeds.make_feed(dataset, preprocessor).count
    return dataset


def _default_sizes(dataset: Dataset, preprocessor: Any, device_kind: str) -> Sequence[float] | None:
    """Returns None where each input keeps its own size."""
    if dataset.kind == "image":
        return [dataset.native_side] if dataset.native_side else None
    if dataset.texts or dataset.files:
        return None
    if dataset.kind == "audio":
        return [_DEFAULT_SECONDS]
    lengths = _CPU_SEQ_LENGTHS if device_kind == "cpu" else _GPU_SEQ_LENGTHS
    return sorted({min(length, preprocessor.format.max_tokens) for length in lengths})


def _resolve_pytorch_flavor(session: Session, given: ForwardSettings, fetched: FetchedModel) -> Resolution:
    for option in ("inputs", *(names.size_option for names in _NAMES.values())):
        if given[option]:
            raise BadInput(f"{as_flag(option)}: a model of the pytorch flavor runs on its logged input example")
    example = session.job.input_example
    if not (example and example.arrays_file):
        raise BadInput(f"--model: {given.model} has no input example of arrays; log it with input_example")
    downloading.record_model(session, fetched.uri)
    downloading.record_example(session, is_used=True)
    dataset = Dataset("arrays", files=[example.arrays_file])
    count = feeds.ArrayFeed(dataset).count
    session.findings.pin(Config.inputs_sha256.key, example.arrays_sha256, "input example")
    session.findings.config.quality_inputs = count
    settings: dict[str, Any] = {"batch_sizes": given.batch_sizes or [count]}
    if not given.dtype and not session.job.dry_run:
        try:
            settings["dtype"] = weights.dtype_of(load_pytorch_flavor(fetched.location, "cpu", None))
        except Unsupported as error:
            raise BadInput(f"--model: {given.model}: {error}") from None
    cases = _make_cases(settings["batch_sizes"], None, "")
    return Resolution(cases, settings, resolved=ResolvedForward(dataset, None))


def _resolve_checkpoint(session: Session, given: ForwardSettings, inputs: ForwardInputs) -> Resolution:
    # The config alone can refuse a request, before gigabytes are downloaded.
    checkpoint = downloading.find_model(session, weights=False)
    folder = EncoderFolder(checkpoint.folder, given.trust_remote_code, adapter=checkpoint.adapter)
    with session.untimed(""):
        dataset = _find_dataset(session, given, inputs, folder)
        preprocessor = folder.preprocessor(dataset.kind)
        dataset = _check_dataset(session, dataset, folder, preprocessor)
        scores_examples = scoring.check_examples(session, folder, feeds.make_feed(dataset, preprocessor))

    assert dataset.kind != "arrays"
    names = _NAMES[dataset.kind]
    sizes = given[names.size_option] or _default_sizes(dataset, preprocessor, session.device.kind)
    batch_sizes = given.batch_sizes or list(_CPU_BATCH_SIZES if session.device.kind == "cpu" else _GPU_BATCH_SIZES)
    cases = _make_cases(batch_sizes, sizes, names.size_prefix)
    resolution = Resolution(
        cases, {"batch_sizes": batch_sizes, names.size_option: sizes}, scores_examples=scores_examples
    )
    library_object = preprocessor.tokenizer if dataset.kind == "text" else preprocessor
    modules = [*folder.modules(), type(library_object).__module__]
    resolution.preload = [module for module in modules if not module.startswith("transformers_modules")]

    resolution.least_mib = folder.least_mib(given.dtype or folder.stored_dtype() or "float16", given.quant)
    downloading.refuse_if_too_large(session, resolution, "its weights", "try a smaller --dtype or --quant")
    downloading.check_checkpoint(session, resolution, folder, LoadConfig.from_settings(given), session.device.name)
    if downloading.needs_weights(session, resolution) and not session.job.exported:
        checkpoint = downloading.with_weights(session)
    resolution.settings["dtype"] = given.dtype or folder.stored_dtype() or "float32"
    downloading.record_model(session, checkpoint.revision)
    session.findings.config.head = folder.model_class().__name__ + ("+pooling" if folder.has_pooling else "")
    if not (folder.adapter or folder.stored_quantization):
        session.findings.convertible_for = onnx_support.engines_for_forward(folder.config.model_type)
    resolution.resolved = ResolvedForward(dataset, checkpoint)
    return resolution


def resolve(session: Session, given: ForwardSettings, inputs: ForwardInputs) -> Resolution:
    engine = registry.engine_class(given.engine)
    if engine.dtype:
        given = ForwardSettings(given, dtype=engine.dtype)
    if (fetched := session.job.fetched_model) and fetched.flavor == "pytorch":
        resolution = _resolve_pytorch_flavor(session, given, fetched)
    else:
        resolution = _resolve_checkpoint(session, given, inputs)
    if engine.dtype:
        resolution.settings["dtype"] = engine.dtype
        session.findings.config.dtype = engine.dtype
    if not engine.runs_in_torch:
        # An engine that is missing, or cannot convert the model, costs only its own variant.
        with downloading.failing_the_cases(resolution):
            opening.convert_for_engine(session, resolution, inputs.conversions_folder)
    return resolution
