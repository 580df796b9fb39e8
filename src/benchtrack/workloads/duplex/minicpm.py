"""MiniCPM-o 4.5: the Hub's class, or the demo repository's. This file has to run under transformers 4.51."""

import importlib
import json
import os
import sys
import time
from pathlib import Path
from typing import Any

import torch
import transformers

from benchtrack.models import compiler, hub, kernels
from benchtrack.protocol import Resolution
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.identity import file_sha256
from benchtrack.workloads.duplex import media
from benchtrack.workloads.duplex.backend import SAMPLE_RATE, STAGES, Reply, Stages, Unit
from benchtrack.workloads.duplex.session import DuplexSession
from benchtrack.workloads.duplex.sound import WavWriter

_DEFAULTS = {
    "model_path": "openbmb/MiniCPM-o-4_5",
    "system_prompt": "Streaming Omni Conversation.",
    "unit_tokens": 20,
    "dtype": "bfloat16",
}
_DEMO_MODULE = "MiniCPMO45.modeling_minicpmo_unified"
_LONGEST_REFERENCE_S = 30
_REPLY_RATE = 24_000
_FIRST_CHUNK_EXTRA_MS = 35  # its audio encoder's look-ahead


def resolve(session: DuplexSession, resolution: Resolution) -> None:
    settings = session.settings
    if not transformers.__version__.startswith("4."):
        raise BadInput(
            f"minicpm-o needs transformers 4.51, and {sys.executable} has {transformers.__version__}; "
            "give it an environment of its own with --python"
        )
    if code := settings.code_path:
        if not (file := Path(code, *_DEMO_MODULE.split(".")).with_suffix(".py")).is_file():
            raise BadInput(f"--code-path: there is no {file}; give a checkout of OpenBMB/MiniCPM-o-Demo")
        session.findings.sources = {str(one): file_sha256(str(one)) for one in sorted(file.parent.glob("*.py"))}
    media.read_sound(settings.ref_audio or media.CLIP, _LONGEST_REFERENCE_S)
    resolution.settings |= {name: settings[name] or default for name, default in _DEFAULTS.items()}
    # Its vocoder is in a folder of the repository.
    model = resolution.settings["model_path"]
    is_wanted = not session.job.dry_run
    checkpoint = hub.find_checkpoint(
        model, None, session.untimed, weights=is_wanted, everything=is_wanted, flag="--model-path"
    )
    session.findings.pin("revision", checkpoint.revision, "model")
    resolution.context["folder"] = checkpoint.folder


class _SynchronisedClock:
    """Stands in for the module `time` in the model's code, which times its stages without waiting for the GPU."""

    def __init__(self, session: DuplexSession) -> None:
        self._device, self._offset = session.device, time.time() - time.perf_counter()

    def time(self) -> float:
        return self._device.now() / 1000 + self._offset

    def __getattr__(self, name: str) -> Any:
        return getattr(time, name)


def _load_model(session: DuplexSession, quantized: bool) -> Any:
    settings, device, dtype = session.settings, session.device, getattr(torch, session.settings.dtype)
    attention = kernels.choose_attention(settings.attn_implementation, device.name, dtype) or "sdpa"
    session.findings.config["attn_implementation"] = attention
    model_class = transformers.AutoModel
    if settings.code_path:
        sys.path.insert(0, settings.code_path)
        model_class = importlib.import_module(_DEMO_MODULE).MiniCPMO
    # A checkpoint that is already quantized keeps its types.
    dtype = "auto" if quantized else dtype
    options = {"trust_remote_code": True, "attn_implementation": attention, "torch_dtype": dtype}
    model = model_class.from_pretrained(session.context["folder"], **options)
    return model.eval().to(device.name)


def load(session: DuplexSession) -> "MiniCpm":
    settings, device, metrics = session.settings, session.device, session.findings.metrics
    stored = json.loads(Path(session.context["folder"], "config.json").read_bytes()).get("quantization_config")
    if stored:
        session.findings.config["quant"] = f"checkpoint:{stored.get('quant_method')}"
    start = device.now()
    model = _load_model(session, bool(stored))
    loaded = device.now()
    chunk_ms = round(settings.chunk_seconds * 1000)
    timing = {"chunk_ms": chunk_ms, "first_chunk_ms": chunk_ms + _FIRST_CHUNK_EXTRA_MS}
    if settings.code_path:
        vocoder = settings.chat_vocoder or "token2wav"
        model.init_unified(settings.pt_path, duplex_config=timing, device=device.name, chat_vocoder=vocoder)
        duplex = model.duplex
    else:
        duplex = model.as_duplex(device=device.name, generate_audio=True, **timing)
    metrics |= {"load_s": (loaded - start) / 1000, "init_s": (device.now() - loaded) / 1000}
    if settings.compile:
        parts = [model.tts] if stored else [model.llm, model.tts]
        for part in parts:
            compiler.compile_for_growing_cache(part.model, settings.compile_mode)
    vars(sys.modules[type(duplex).__module__])["time"] = _SynchronisedClock(session)
    return MiniCpm(session, duplex)


class MiniCpm:
    def __init__(self, session: DuplexSession, duplex: Any) -> None:
        self._settings, self._duplex = session.settings, duplex
        self._reference = media.read_sound(self._settings.ref_audio or media.CLIP, _LONGEST_REFERENCE_S)
        # Its vocoder reads the voice from a WAV file.
        self._reference_file = os.path.join(session.job.scratch, f"reference-{os.getpid()}.wav")
        writer = WavWriter(Path(self._reference_file), SAMPLE_RATE)
        writer.add(self._reference)
        writer.close()

    @torch.no_grad()
    def prepare(self) -> None:
        prompt = self._settings.system_prompt
        # The Hub's class puts the chat markers around the prompt itself.
        prompts = {"prefix_system_prompt": prompt}
        if self._settings.code_path:
            prompts["prefix_system_prompt"] = f"<|im_start|>system\n{prompt}\n<|audio_start|>"
            prompts["suffix_system_prompt"] = "<|audio_end|><|im_end|>"
        self._duplex.prepare(**prompts, ref_audio=self._reference, prompt_wav_path=self._reference_file)

    @staticmethod
    def _add_costs(result: dict[str, Any], stages: Stages) -> None:
        """It reports 0 for a stage that did not run."""
        for stage in STAGES:
            if seconds := result.get(f"cost_{stage}"):
                stages.add(stage, seconds * 1000)

    def feed(self, unit: Unit, stages: Stages) -> None:
        frames = None if unit.frame is None else [unit.frame]
        result = self._duplex.streaming_prefill(audio_waveform=unit.audio, frame_list=frames, max_slice_nums=1)
        self._add_costs(result, stages)
        if not result["success"]:
            raise WorkFailed(f"its prefill failed: {result.get('reason') or 'it gave no reason'}")

    def respond(self, stages: Stages) -> Reply:
        result = self._duplex.streaming_generate(
            prompt_wav_path=self._reference_file, max_new_speak_tokens_per_chunk=self._settings.unit_tokens
        )
        self._add_costs(result, stages)
        if hasattr(self._duplex, "finalize_unit"):
            with stages("close_unit"):
                self._duplex.finalize_unit()
        tokens = self._duplex.decoder.get_cache_length()
        if result["is_listen"]:
            return Reply("listen", context_tokens=tokens)
        return Reply("speak", result["text"], result["audio_waveform"], _REPLY_RATE, context_tokens=tokens)
