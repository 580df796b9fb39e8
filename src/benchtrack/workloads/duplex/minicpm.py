"""This backend runs MiniCPM-o 4.5, by the Hub's class or the demo repository's.

This file, and what it uses of `prepare_model`, has to run under transformers 4.51.
"""

import importlib
import json
import os
import sys
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
import transformers

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import hub, kernels
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.prepare import prepare_model
from benchtrack.models.stored_quantization import StoredQuantization
from benchtrack.models.transformers_source import TransformersSource
from benchtrack.protocol import Resolution, RunMetadata
from benchtrack.results.params import Config
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.identity import file_sha256
from benchtrack.workloads.duplex import media
from benchtrack.workloads.duplex.backend import SAMPLE_RATE, STAGES, Backend, Reply, Stages, Unit
from benchtrack.workloads.duplex.options import DuplexSettings
from benchtrack.workloads.duplex.session import BuiltInSession

_DEFAULTS = {
    "model_path": "openbmb/MiniCPM-o-4_5",
    "system_prompt": "Streaming Omni Conversation.",
    "unit_tokens": 20,
    "dtype": "bfloat16",
}
_DEMO_MODULE = "MiniCPMO45.modeling_minicpmo_unified"
_LONGEST_REFERENCE_S = 30
_REPLY_RATE = 24_000
_FIRST_CHUNK_EXTRA_MS = 35  # the model's audio encoder looks this far ahead


def _read_reference(settings: DuplexSettings) -> Any:
    """Returns the audio of the voice to imitate."""
    return media.read_audio(settings.ref_audio or media.CLIP, _LONGEST_REFERENCE_S)


class _SynchronizedClock:
    """Stands in for the module `time` in the model's code, which times its stages without waiting for the GPU."""

    def __init__(self, device: Runtime) -> None:
        self._device = device
        self._offset_s = time.time() - time.perf_counter()

    def time(self) -> float:
        return self._device.now() / 1000 + self._offset_s

    def __getattr__(self, name: str) -> Any:
        return getattr(time, name)


class MiniCpm:
    """Adapts the model's streaming interface to `Backend`."""

    def __init__(self, duplex: Any, settings: DuplexSettings, scratch: str) -> None:
        self._duplex = duplex
        self._settings = settings
        self._reference = _read_reference(settings)
        # Its vocoder reads the voice from a WAV file.
        self._reference_file = os.path.join(scratch, f"reference-{os.getpid()}.wav")
        writer = media.WavWriter(Path(self._reference_file), SAMPLE_RATE)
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
        """Adds the times that the model has taken itself. It reports 0 for a stage that did not run."""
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


class MiniCpmFolder(TransformersSource):
    """Loads a MiniCPM-o checkpoint with the Hub's class, or with the demo repository's if `code_path` is given."""

    has_weights = True

    def __init__(self, folder: str, code_path: str | None) -> None:
        self._folder = folder
        self._code_path = code_path

    @property
    def runs_own_code(self) -> bool:
        return True

    @property
    def stored_quantization(self) -> StoredQuantization | None:
        options = json.loads(Path(self._folder, "config.json").read_bytes()).get("quantization_config")
        return StoredQuantization(options) if options else None

    def import_classes(self) -> None:
        """Imports nothing, since the Hub's class is imported by `from_pretrained`, as a part of the load time."""

    def model_class(self) -> Any:
        if not self._code_path:
            return transformers.AutoModel
        sys.path.insert(0, self._code_path)
        return importlib.import_module(_DEMO_MODULE).MiniCPMO

    def load_model(self, config: LoadConfig, device: str, findings: RunMetadata) -> Any:
        dtype = getattr(torch, config.dtype or "float32")
        self._attention = kernels.choose_attention(config.attn_implementation, device, dtype) or "sdpa"
        model = self.model_class().from_pretrained(
            self._folder,
            trust_remote_code=True,
            attn_implementation=self._attention,
            torch_dtype="auto" if self.stored_quantization else dtype,  # a quantized checkpoint keeps its types
        )
        return model.eval().to(device)

    def attention_used(self, model: Any) -> str:
        return self._attention


class MiniCpmSession(BuiltInSession):
    follows_schedule = False

    def resolve_backend(self, resolution: Resolution) -> None:
        settings = self.settings
        if not transformers.__version__.startswith("4."):
            raise BadInput(
                f"minicpm-o needs transformers 4.51, and {sys.executable} has {transformers.__version__}; "
                "give it an environment of its own with --python"
            )
        if settings.code_path:
            file = Path(settings.code_path, *_DEMO_MODULE.split(".")).with_suffix(".py")
            if not file.is_file():
                raise BadInput(f"--code-path: there is no {file}; give a checkout of OpenBMB/MiniCPM-o-Demo")
            self.findings.sources = {str(one): file_sha256(str(one)) for one in sorted(file.parent.glob("*.py"))}
        _read_reference(settings)  # refuses a file without audio
        resolution.settings |= {name: settings[name] or default for name, default in _DEFAULTS.items()}
        # It needs every file of the repository, since its vocoder is in a folder there.
        model = resolution.settings["model_path"]
        downloads = not self.job.dry_run
        checkpoint = hub.find_checkpoint(
            model, None, self.untimed, weights=downloads, everything=downloads, flag="--model-path"
        )
        self.findings.pin(Config.revision.key, checkpoint.revision, "model")
        resolution.resolved = replace(resolution.resolved, model_folder=checkpoint.folder)

    def _enter_duplex_mode(self, model: Any) -> Any:
        """Returns the model's streaming interface."""
        settings = self.settings
        chunk_ms = round(settings.chunk_seconds * 1000)
        timing = {"chunk_ms": chunk_ms, "first_chunk_ms": chunk_ms + _FIRST_CHUNK_EXTRA_MS}
        if not settings.code_path:
            return model.as_duplex(device=self.device.name, generate_audio=True, **timing)
        vocoder = settings.chat_vocoder or "token2wav"
        model.init_unified(settings.pt_path, duplex_config=timing, device=self.device.name, chat_vocoder=vocoder)
        return model.duplex

    def load_backend(self) -> Backend:
        source = MiniCpmFolder(self.resolved.model_folder, self.settings.code_path)
        stored = source.stored_quantization
        if stored:
            self.findings.config.quant = f"checkpoint:{stored.method}"
        config = replace(LoadConfig.from_settings(self.settings), tune_inductor=False)
        self.prepared = prepare_model(source, config, self.device, self.findings)
        model = self.prepared.model
        loaded_ms = self.device.now()
        duplex = self._enter_duplex_mode(model)
        self.findings.metrics["load_s"] = self.prepared.load_s
        self.findings.metrics["init_s"] = (self.device.now() - loaded_ms) / 1000
        if compiler := self.prepared.compiler:
            for part in [model.tts] if stored else [model.llm, model.tts]:
                compiler.compile_for_dynamic_cache(part.model)
        vars(sys.modules[type(duplex).__module__])["time"] = _SynchronizedClock(self.device)
        return MiniCpm(duplex, self.settings, self.job.scratch)
