"""Finds the model, the kind of its inputs and the cases, and refuses what can never work."""

import itertools
import statistics
from collections.abc import Sequence
from typing import Any

from benchtrack.models import pooling, pytorch_flavor, recipes, weights
from benchtrack.models.encoders import EncoderFolder, Kind
from benchtrack.protocol import Resolution
from benchtrack.spec.errors import BadInput, Unsupported
from benchtrack.spec.identity import file_sha256, fingerprint
from benchtrack.spec.job import FetchedModel
from benchtrack.spec.options import as_flag
from benchtrack.text.numerals import counted, some_of
from benchtrack.workloads.forward import MOST_INPUTS, ForwardSettings, feeds
from benchtrack.workloads.hub_models import downloading
from benchtrack.workloads.inputs import folders
from benchtrack.workloads.inputs.pictures import open_picture
from benchtrack.workloads.inputs.records import evenly_spread
from benchtrack.workloads.session import Session

# For each kind of input: the option that has its sizes, and their prefix in a case's name.
_SIZES = {"text": ("seq_lengths", "seq"), "picture": ("image_sizes", "px"), "sound": ("seconds", "sec")}
_USUAL_MOST_TOKENS = 8192  # for a model that states no limit


def _cases(batch_sizes: Sequence[int], sizes: Sequence[float] | None, prefix: str) -> dict[str, Any]:
    cases = {}
    choices: Sequence[float | None] = sizes or (None,)
    for size, batch_size in itertools.product(choices, batch_sizes):
        name = f"b{batch_size}-{prefix}{size}" if size else f"b{batch_size}"
        cases[name] = {"name": name, "batch_size": batch_size, "size": size}
    return cases


def _texts(session: Session) -> tuple[list[Any], int]:
    if example := session.job.input_example:
        return list(example.records), example.record_count
    return session.context.get("texts", []), session.context.get("text_count", 0)


def _kind(session: Session, given: ForwardSettings, folder: EncoderFolder, files: list[str]) -> Kind:
    """Of a model with towers, the one that the options or the inputs are for."""
    sized = [kind for kind, (option, _) in _SIZES.items() if given[option]]
    offered = ["text"] if _texts(session)[0] else [one for one in folders.SUFFIXES if folders.of_kind(files, one)]
    kind = next((kind for kind in folder.kinds if kind in (offered or sized)), folder.kinds[0])
    for other in set(sized) - {kind}:
        flag, own = as_flag(_SIZES[other][0]), as_flag(_SIZES[kind][0])
        raise BadInput(f"{flag} is for {other}s, and {given.model} is measured on {kind}s; use {own}")
    if given.inputs and kind not in offered:
        suffixes = " ".join(folders.SUFFIXES.get(kind, ()))
        wanted = "a file of lines or JSONL" if kind == "text" else f"a folder with files of these kinds: {suffixes}"
        raise BadInput(f"--inputs: {given.model} takes {kind}s, and {given.inputs} has none; give {wanted}")
    if folder.towers:
        session.findings.note(f"only its {kind} tower is run, and all weights are counted; --inputs chooses another")
    return kind


def _items(session: Session, kind: Kind, files: list[str]) -> list[Any]:
    """The user's inputs that are used."""
    if kind == "text":
        items, total = _texts(session)
    else:
        usable = folders.of_kind(files, kind)
        items, total = evenly_spread(usable, MOST_INPUTS), len(usable)
        if others := sorted(set(files) - set(usable)):
            session.findings.note(f"--inputs: passed over {counted(len(others), 'file')}, such as {others[0]}")
    if len(items) < total:
        session.findings.note(f"{len(items)} of the {total:,} inputs are used, evenly spread")
    return items


def _text_context(folder: EncoderFolder, tokenizer: Any) -> dict[str, Any]:
    stated, limit = pooling.text_settings(folder.folder), folder.position_limit
    bounds = [stated.get("max_seq_length"), tokenizer.model_max_length, limit or _USUAL_MOST_TOKENS]
    return {
        "most_tokens": min(filter(None, bounds)),
        "position_limit": limit,
        "lower_case": stated.get("do_lower_case"),
    }


def _check_texts(session: Session, folder: EncoderFolder, feed: feeds.Feed, context: dict[str, Any]) -> None:
    most = context["most_tokens"]
    rows = [feed.batch([place], None if feed.items else 64)["input_ids"][0] for place in range(feed.count)]
    folder.check_tokens(int(row.max()) for row in rows if len(row))
    gives_one_score = folder.is_classifier and folder.config.num_labels == 1
    if gives_one_score and feed.items and all(len(texts) == 1 for texts in feed.items):
        session.findings.note('no input is a pair; for a reranker, write lines as {"query": "…", "document": "…"}')
    if feed.items and not session.settings["seq_lengths"]:
        context["lengths"] = list(map(len, rows))
        context["input_length"] = statistics.fmean(len("".join(texts)) for texts in feed.items)
        if cut := context["lengths"].count(most):
            session.findings.note(
                f"{cut} of {len(rows)} inputs reach the model's limit of {most} tokens, and end there"
            )


def _check_sounds(session: Session, feed: feeds.Sounds, context: dict[str, Any]) -> None:
    lengths, cut = [], []
    for path in feed.items:
        sound, is_cut = feed.read(path)
        lengths.append(len(sound) / feed.preprocessor.sampling_rate)
        cut += [path] if is_cut else []
    if lengths and not session.settings["seconds"]:
        context |= {"lengths": lengths, "input_length": statistics.fmean(lengths)}
        if cut:
            session.findings.note(f"only the first {feeds.LONGEST_SOUND_S} s are used of {some_of(cut, 1)}")


def _own_side(feed: feeds.Feed) -> int | None:
    """Of the squares that the model's processor makes, if it does."""
    from PIL import Image

    probes = (Image.new("RGB", size) for size in ((640, 480), (300, 500)))
    sides = {side for one in probes for side in feed.preprocessor(one, return_tensors="pt")["pixel_values"].shape[-2:]}
    return sides.pop() if len(sides) == 1 else None


def _prepare_inputs(session: Session, folder: EncoderFolder) -> tuple[dict[str, Any], Sequence[float] | None, Any]:
    """Checks each input. Gives the context of the rounds, the default sizes, and the preprocessor."""
    given = ForwardSettings(session.settings)
    files = folders.files_under(given.inputs) if given.inputs and folders.is_media(given.inputs) else []
    kind = _kind(session, given, folder, files)
    items, preprocessor = _items(session, kind, files), folder.preprocessor(kind)
    context: dict[str, Any] = {"kind": kind, "items": items, "photo": session.context["photo"]}
    feed = feeds.FEEDS[kind](preprocessor, items, context)
    sizes: Sequence[float] | None
    if isinstance(feed, feeds.Sounds):
        _check_sounds(session, feed, context)
        sizes = None if items else [5]
    elif kind == "picture":
        for path in items:
            open_picture("--inputs", path)
        context["own_side"] = side = _own_side(feed)
        sizes = [side] if side else None
    else:
        context |= _text_context(folder, preprocessor)
        _check_texts(session, folder, feed, context)
        usual = [64] if session.device.kind == "cpu" else [128, 512]
        sizes = None if items else sorted({min(length, context["most_tokens"]) for length in usual})
    if items:
        digest = fingerprint(items if kind == "text" else list(map(file_sha256, items)))
        session.findings.pin("inputs_sha256", digest, "inputs")
    downloading.record_example(session, is_used=bool(items))
    session.findings.config["quality_inputs"] = feed.count
    return context, sizes, preprocessor


def _resolve_pytorch_flavor(session: Session, given: ForwardSettings, fetched: FetchedModel) -> Resolution:
    example = session.job.input_example
    for option in ("inputs", *(option for option, _ in _SIZES.values())):
        if given[option]:
            raise BadInput(f"{as_flag(option)}: a model of the pytorch flavor runs on its logged input example")
    if not (example and example.arrays_file):
        raise BadInput(f"--model: {given.model} has no input example of arrays; log it with input_example")
    downloading.record_model(session, fetched.uri)
    downloading.record_example(session, is_used=True)
    feed = feeds.Arrays(example.arrays_file)
    session.findings.pin("inputs_sha256", example.arrays_sha256, "input example")
    session.findings.config["quality_inputs"] = feed.count
    settings: dict[str, Any] = {"batch_sizes": given.batch_sizes or [feed.count]}
    if not given.dtype and not session.job.dry_run:
        try:
            settings["dtype"] = weights.dtype_of(pytorch_flavor.load_module(fetched.location, "cpu", None))
        except Unsupported as error:
            raise BadInput(f"--model: {given.model}: {error}") from None
    return Resolution(
        _cases(settings["batch_sizes"], None, ""), settings, {"kind": "arrays", "example_file": example.arrays_file}
    )


def resolve(session: Session) -> Resolution:
    given = ForwardSettings(session.settings)
    if (fetched := session.job.fetched_model) and fetched.flavor == "pytorch":
        return _resolve_pytorch_flavor(session, given, fetched)
    # The config alone can refuse a request, before gigabytes are downloaded.
    checkpoint = downloading.find_model(session, weights=False)
    folder = EncoderFolder(checkpoint.folder, given.trust_remote_code, adapter=checkpoint.adapter)
    with session.untimed(""):
        context, usual_sizes, preprocessor = _prepare_inputs(session, folder)
    option, prefix = _SIZES[context["kind"]]
    usual_batches = [1, 8] if session.device.kind == "cpu" else [1, 32]
    settings: dict[str, Any] = {"batch_sizes": given.batch_sizes or usual_batches, option: given[option] or usual_sizes}
    preload = [*folder.modules(), type(preprocessor).__module__]
    resolution = Resolution(_cases(settings["batch_sizes"], settings[option], prefix), settings, context)
    resolution.preload = [module for module in preload if not module.startswith("transformers_modules")]
    resolution.least_mib = folder.least_mib(given.dtype or folder.stored_dtype() or "float16", given.quant)
    downloading.refuse_if_too_large(session, resolution, "its weights", "try a smaller --dtype or --quant")
    if downloading.needs_weights(session, resolution):
        checkpoint = downloading.with_weights(session)
    settings["dtype"] = given.dtype or folder.stored_dtype() or "float32"
    downloading.record_model(session, checkpoint.revision)
    downloading.note_how_it_is_stored(session, folder.stored_quantization, checkpoint)
    session.findings.config["head"] = folder.model_class().__name__ + ("+pooling" if folder.has_pooling else "")
    context |= {"folder": checkpoint.folder, "adapter": checkpoint.adapter}
    context["recipe"] = recipes.NONE if folder.stored_quantization else given.quant
    return resolution
