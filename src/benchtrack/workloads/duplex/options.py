"""This module declares the options of `duplex`, and which backend takes which. One that would be ignored is refused.

The parent imports it, so it also holds the data that passes between the parent and the sessions.
"""

import re
from dataclasses import dataclass, replace

from benchtrack.models.hub import parse_model
from benchtrack.spec.common_options import COMMON
from benchtrack.spec.errors import BadInput
from benchtrack.spec.git_ref import WORKING_TREE
from benchtrack.spec.options import Given, Option, as_flag, listed, paths
from benchtrack.spec.values import Seconds, existing_file, existing_folder, integer
from benchtrack.workloads.duplex.backend import Decision
from benchtrack.workloads.options import model_options
from benchtrack.workloads.options.model_options import one_of

CASCADE = "cascade"
MINICPM = "minicpm-o"
_TARGET = "--target"  # stands for the user's own backend

_MODEL_OPTIONS = ("quant", "dtype", "attn_implementation", "compile", "compile_mode")
# A target takes one of these by having a parameter of that name.
SHARED_OPTIONS = ("system_prompt", "ref_audio", *_MODEL_OPTIONS, "unit_tokens")
_CASCADE_OPTIONS = {"schedule", "model", "asr_model", "voice", "frame_size", "trust_remote_code"}
_MINICPM_OPTIONS = {"model_path", "code_path", "pt_path", "chat_vocoder", "trust_remote_code"}
_OPTIONS_BY_BACKEND = {
    CASCADE: _CASCADE_OPTIONS.union(SHARED_OPTIONS) - {"ref_audio"},
    MINICPM: _MINICPM_OPTIONS.union(SHARED_OPTIONS) - {"quant"},
    _TARGET: {*SHARED_OPTIONS, "schedule", "target", *(option.name for option in model_options.OF_A_TARGET)},
}
_BACKEND_OPTIONS = set().union(*_OPTIONS_BY_BACKEND.values())
# With such a value an option asks for nothing, so a backend may ignore it.
NEUTRAL_VALUES = (None, False, "none", "auto", WORKING_TREE)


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


@dataclass(frozen=True)
class DuplexCase:
    decision: Decision


@dataclass(frozen=True)
class DuplexFiles:
    """Holds the files that were found when the variant was resolved."""

    media: list[str]  # each is one conversation
    model_folder: str = ""  # only a built-in backend has one
    asr_folder: str = ""  # the cascade's speech recognition model
    voice: str | None = None  # the cascade's .onnx file, if it speaks


def _parse_schedule(text: str) -> str:
    letters = re.sub(r"[\s,]", "", text).upper()
    if not re.fullmatch(r"[LS]{1,5000}", letters):
        raise ValueError(f"expected up to 5,000 letters, L for listen and S for speak, such as LLSS; got {text[:40]!r}")
    return letters


def _parse_voice(text: str) -> str:
    if text.lower().endswith(".onnx"):
        existing_file(text + ".json")
        return existing_file(text)
    if text != "none" and not re.fullmatch(r"[a-z]{2,3}_[A-Z]{2}-\w+-\w+", text):
        raise ValueError(f"expected a Piper voice such as en_US-ljspeech-medium, its .onnx file, or none; got {text!r}")
    return text


OPTIONS = (
    paths("video", "case", "Video or audio files; a short clip of ours by default.", existing_file, "FILE"),
    Option("video_dir", "case", "Every video and audio file in this folder.", existing_folder, None, "DIR"),
    Option("max_chunks", "case", "Units of each file; 0 is all.", integer(0), 0, "N"),
    Option(
        "chunk_seconds", "case", "The length of a unit, and its deadline.", Seconds(within=(0.02, 30)), 1.0, "SECONDS"
    ),
    Option("schedule", "case", "Decisions in place of the backend's own, repeated.", _parse_schedule, None, "LLSS"),
    Option("system_prompt", "case", "Opens each conversation."),
    one_of("backend", "cascade (the default) or minicpm-o.", (CASCADE, MINICPM)),
    model_options.target_option("a benchtrack.extend.Backend"),
    *model_options.OF_A_TARGET,
    replace(model_options.MODEL, help="cascade: the vision-language model; else SmolVLM2-256M-Video-Instruct."),
    paths("asr_model", "variant", "cascade: the Whisper model; whisper-tiny by default.", parse_model, "MODEL"),
    paths("voice", "variant", "cascade: a Piper voice's name or .onnx file, or none.", _parse_voice, "VOICE"),
    listed("frame_size", "variant", "cascade: the model's own side, or 256 on a CPU.", integer(64, 4096), "PIXELS"),
    listed(
        "unit_tokens",
        "variant",
        "The most tokens that a unit speaks: 8 for cascade, 20 for minicpm-o.",
        integer(1, 1000),
        "N",
    ),
    paths("model_path", "variant", "minicpm-o: a Hub id or folder; else openbmb/MiniCPM-o-4_5.", parse_model, "MODEL"),
    paths("code_path", "variant", "minicpm-o: a checkout of MiniCPM-o-Demo.", existing_folder, "DIR", code=True),
    paths("pt_path", "variant", "minicpm-o with --code-path: more weights.", existing_file, "FILE", code=True),
    one_of("chat_vocoder", "minicpm-o with --code-path: token2wav or cosyvoice2.", ("token2wav", "cosyvoice2")),
    Option("ref_audio", "case", "minicpm-o: the voice to imitate; else our clip's.", existing_file, None, "FILE"),
    model_options.TRUST_REMOTE_CODE,
    model_options.QUANT,
    replace(model_options.DTYPE, help="bfloat16; float32 for cascade on a CPU.", default=None),
    model_options.ATTENTION,
    model_options.COMPILE,
    model_options.COMPILE_MODE,
    Option("gpu_id", "record", "The same as --device cuda:N.", integer(0, 999), None, "N"),
    replace(COMMON["samples"], help="The same as --max-chunks."),
    replace(COMMON["warmup"], help="Units of a throwaway conversation."),
)


def _backends(given: Given) -> list[str]:
    backends = list(given.get("backend", ()))
    if "target" in given:
        backends.append(_TARGET)
    return backends or [CASCADE]


def check_given(given: Given) -> None:
    """Raises BadInput for options that contradict each other, or that every chosen backend would ignore."""
    model_options.check_compile_mode(given)
    model_options.check_target_arguments(given)
    backends = _backends(given)
    for name in given.keys() & _BACKEND_OPTIONS:
        asked = name == "voice" or any(value not in NEUTRAL_VALUES for value in given[name])
        if asked and not any(name in _OPTIONS_BY_BACKEND[backend] for backend in backends):
            takers = " or ".join(backend for backend, takes in _OPTIONS_BY_BACKEND.items() if name in takes)
            raise BadInput(f"{as_flag(name)} would be ignored by {' and '.join(backends)}; it is for {takers}")
    for name in ("pt_path", "chat_vocoder"):
        if name in given and "code_path" not in given:
            raise BadInput(f"{as_flag(name)} is for the demo repository's class; add --code-path")
    if MINICPM in backends and "code_path" not in given and not any(given.get("trust_remote_code", ())):
        raise BadInput("minicpm-o brings its own code; read that code, then pass --trust-remote-code")
    for one, other in (("gpu_id", "device"), ("samples", "max_chunks")):
        if one in given and other in given:
            raise BadInput(f"{as_flag(one)} and {as_flag(other)} say the same thing; give one")


def split_by_backend(given: Given) -> list[Given]:
    """Returns the options for each chosen backend, without those that it does not take, and with aliases resolved."""
    given = dict(given)
    if "gpu_id" in given:
        given["device"] = [f"cuda:{given['gpu_id'][0]}"]
    if "samples" in given:
        given["max_chunks"] = given.pop("samples")
    parts = []
    for backend in _backends(given):
        ignored = {"backend", *_BACKEND_OPTIONS - _OPTIONS_BY_BACKEND[backend]}
        part = {key: items for key, items in given.items() if key.partition(".")[0] not in ignored}
        parts.append(part if backend == _TARGET else part | {"backend": [backend]})
    return parts
