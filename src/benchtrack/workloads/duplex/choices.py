"""Which options each backend takes. One that it would ignore is refused."""

import re

from benchtrack.spec import values
from benchtrack.spec.errors import BadInput
from benchtrack.spec.git_ref import WORKING_TREE
from benchtrack.spec.options import Given, as_flag
from benchtrack.workloads.options import model_options

# A target takes these by naming them as arguments.
_OF_A_MODEL = ("quant", "dtype", "attn_implementation", "compile", "compile_mode")
SHARED = ("system_prompt", "ref_audio", *_OF_A_MODEL, "unit_tokens")
_TAKES = {
    "cascade": {*SHARED, "schedule", "model", "asr_model", "voice", "frame_size", "trust_remote_code"} - {"ref_audio"},
    "minicpm-o": {*SHARED, "model_path", "code_path", "pt_path", "chat_vocoder", "trust_remote_code"} - {"quant"},
    "--target": {*SHARED, "schedule", "target", *(option.name for option in model_options.OF_A_TARGET)},
}
_OF_SOME_BACKEND = set().union(*_TAKES.values())
NOT_ASKED = (None, False, "none", "auto", WORKING_TREE)


class DuplexSettings(model_options.ModelSettings):
    video: list[str] | None
    video_dir: str | None
    max_chunks: int
    chunk_seconds: float
    schedule: str | None
    system_prompt: str
    backend: str
    voice: str
    frame_size: int | None
    unit_tokens: int
    model_path: str
    code_path: str | None
    pt_path: str | None
    chat_vocoder: str | None
    ref_audio: str | None


def parse_chunk(text: str) -> float:
    if not 0.02 <= (seconds := values.seconds(text)) <= 30:
        raise ValueError(f"expected 0.02 to 30 seconds, got {text!r}")
    return seconds


def parse_schedule(text: str) -> str:
    if not re.fullmatch(r"[LS]{1,5000}", letters := re.sub(r"[\s,]", "", text).upper()):
        raise ValueError(f"expected up to 5,000 letters, L for listen and S for speak, such as LLSS; got {text[:40]!r}")
    return letters


def parse_voice(text: str) -> str:
    if text.lower().endswith(".onnx"):
        values.existing_file(text + ".json")
        return values.existing_file(text)
    if text != "none" and not re.fullmatch(r"[a-z]{2,3}_[A-Z]{2}-\w+-\w+", text):
        raise ValueError(f"expected a Piper voice such as en_US-ljspeech-medium, its .onnx file, or none; got {text!r}")
    return text


def _backends(given: Given) -> list[str]:
    return [*given.get("backend", ()), *(["--target"] if "target" in given else [])] or ["cascade"]


def check(given: Given) -> None:
    model_options.check_compile_mode(given)
    model_options.check_target_arguments(given)
    backends = _backends(given)
    for name in given.keys() & _OF_SOME_BACKEND:
        asked = name == "voice" or any(value not in NOT_ASKED for value in given[name])
        if asked and not any(name in _TAKES[backend] for backend in backends):
            takers = " or ".join(backend for backend, takes in _TAKES.items() if name in takes)
            raise BadInput(f"{as_flag(name)} would be ignored by {' and '.join(backends)}; it is for {takers}")
    for name in ("pt_path", "chat_vocoder"):
        if name in given and "code_path" not in given:
            raise BadInput(f"{as_flag(name)} is for the demo repository's class; add --code-path")
    if "minicpm-o" in backends and "code_path" not in given and not any(given.get("trust_remote_code", ())):
        raise BadInput("minicpm-o brings its own code; read that code, then pass --trust-remote-code")
    for one, other in (("gpu_id", "device"), ("samples", "max_chunks")):
        if one in given and other in given:
            raise BadInput(f"{as_flag(one)} and {as_flag(other)} say the same thing; give one")


def expand(given: Given) -> list[Given]:
    given = dict(given)
    if "gpu_id" in given:
        given["device"] = [f"cuda:{given['gpu_id'][0]}"]
    if "samples" in given:
        given["max_chunks"] = given.pop("samples")
    parts = []
    for backend in _backends(given):
        ignored = {"backend", *_OF_SOME_BACKEND - _TAKES[backend]}
        part = {key: items for key, items in given.items() if key.partition(".")[0] not in ignored}
        parts.append(part if backend == "--target" else part | {"backend": [backend]})
    return parts
