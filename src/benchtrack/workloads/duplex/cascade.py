"""The default backend: Whisper, a vision-language model and Piper."""

import importlib.util
import os
from typing import Any

import torch
import transformers

from benchtrack.models import compiler, hub, kernels, quantize, weights
from benchtrack.models.loading import ModelFolder, collect_warnings
from benchtrack.protocol import Resolution
from benchtrack.spec.errors import BadInput
from benchtrack.workloads.duplex.backend import Reply, Stages, Unit
from benchtrack.workloads.duplex.dialogue import Dialogue
from benchtrack.workloads.duplex.session import DuplexSession
from benchtrack.workloads.duplex.speech import Synthesizer, Transcriber
from benchtrack.workloads.hub_models import downloading

_DEFAULTS = {
    "model": "HuggingFaceTB/SmolVLM2-256M-Video-Instruct",
    "asr_model": "openai/whisper-tiny",
    "voice": "en_US-ljspeech-medium",
    "system_prompt": "You watch a live video and answer the user's spoken questions briefly.",
    "unit_tokens": 8,
}
_VOICES = "rhasspy/piper-voices"
_CPU_FRAME_SIZE = 256
_UNPROMPTED = "What do you see?"


def _find_voice(session: DuplexSession, name: str) -> str | None:
    if name == "none":
        return None
    if not importlib.util.find_spec("piper"):
        if session.settings.voice:
            raise BadInput("--voice needs Piper; run `pip install piper-tts`")
        session.findings.note("Piper is not installed (pip install piper-tts), so the speech stages are absent")
        return None
    if os.path.isfile(name):
        return name
    locale, speaker, quality = name.split("-")
    file = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{name}.onnx"
    return [hub.find_file(_VOICES, file + end, "--voice", session.untimed) for end in (".json", "")][-1]


def resolve(session: DuplexSession, resolution: Resolution) -> None:
    on_cpu, chosen = session.device.kind == "cpu", resolution.settings
    defaults = _DEFAULTS | {"dtype": "float32" if on_cpu else "bfloat16"}
    chosen |= {name: session.settings[name] or default for name, default in defaults.items()}
    vlm = hub.find_checkpoint(chosen["model"], None, session.untimed, weights=False)
    folder = ModelFolder(vlm.folder, session.settings.trust_remote_code)
    if not folder.sees_images:
        raise BadInput(f"--model: {chosen['model']} is not a vision-language model")
    if hasattr(folder.config, "scale_factor"):
        step = folder.config.scale_factor * folder.config.vision_config.patch_size
        own = folder.config.vision_config.image_size
        usual = min(max(_CPU_FRAME_SIZE // step, 1) * step, own) if on_cpu else own
        chosen["frame_size"] = session.settings.frame_size or usual
        if chosen["frame_size"] % step:
            raise BadInput(f"--frame-size: this model needs a multiple of {step}")
    elif session.settings.frame_size:
        raise BadInput(f"--frame-size would be ignored: {chosen['model']} takes frames of its own size")
    asr = hub.find_checkpoint(chosen["asr_model"], None, session.untimed, weights=False, flag="--asr-model")
    if transformers.PretrainedConfig.get_config_dict(asr.folder)[0].get("model_type") != "whisper":
        raise BadInput(f"--asr-model: {chosen['asr_model']} is not a Whisper model")
    resolution.least_mib = folder.least_mib(chosen["dtype"], session.settings.quant)
    downloading.refuse_if_too_large(session, resolution, "its weights", "try a smaller --quant")
    if not downloading.needs_weights(session, resolution):
        return
    vlm = hub.find_checkpoint(chosen["model"], None, session.untimed)
    asr = hub.find_checkpoint(chosen["asr_model"], None, session.untimed, flag="--asr-model")
    voice = _find_voice(session, chosen["voice"])
    chosen["voice"] = chosen["voice"] if voice else "none"
    session.findings.pin("revision", vlm.revision, "model")
    session.findings.pin("asr_revision", asr.revision, "speech model")
    resolution.context |= {"vlm": vlm.folder, "asr": asr.folder, "voice": voice}
    whisper = [f"transformers.models.whisper.{part}_whisper" for part in ("modeling", "processing")]
    resolution.preload += [*whisper, *folder.modules()]


def load(session: DuplexSession) -> "Cascade":
    settings, context, device = session.settings, session.context, session.device.name
    collect_warnings()
    quantize.require_library(settings.quant)
    if settings.compile:
        quantize.check_compilable(settings.quant, device, rows=1)
    folder = ModelFolder(context["vlm"], settings.trust_remote_code)
    model = folder.load(device, settings.dtype, settings.quant, settings.attn_implementation)
    session.findings.notes += folder.notes
    if caveat := quantize.kernel_caveat(settings.quant, device, rows=1):
        session.findings.note(caveat)
    session.report_coverage(settings.quant, *weights.layer_coverage(model))
    session.findings.config["attn_implementation"] = kernels.attention_used(model)
    if settings.compile:
        session.findings.config |= compiler.tune_for_recipes(session.device.kind)
        compiler.compile_for_growing_cache(model.get_decoder(), settings.compile_mode)
    asr = Transcriber(context["asr"], device, getattr(torch, settings.dtype))
    voice = Synthesizer(context["voice"], settings.threads, settings.seed) if context["voice"] else None
    return Cascade(session, Dialogue(model, folder, settings.system_prompt, settings.frame_size), asr, voice)


class Cascade:
    """Listens while there is a voice or nothing to answer. Speaks from the first silent unit after speech."""

    def __init__(self, session: DuplexSession, dialogue: Dialogue, asr: Transcriber, voice: Synthesizer | None) -> None:
        self._session, self._dialogue, self._asr, self._tts = session, dialogue, asr, voice

    @torch.no_grad()
    def prepare(self) -> None:
        self._dialogue.reset()
        self._asr.reset()

    def feed(self, unit: Unit, stages: Stages) -> None:
        self._dialogue.see(unit.frame, stages)
        self._voiced, self._scheduled = self._asr.hear(unit.audio, stages), unit.scheduled

    def respond(self, stages: Stages) -> Reply:
        dialogue, heard = self._dialogue, self._asr.transcript
        wants_to = not self._voiced and (dialogue.is_replying or bool(heard))
        if not (self._scheduled == "speak" if self._scheduled else wants_to):
            dialogue.end_reply()
            return Reply("listen", heard=heard, context_tokens=self._context_tokens())
        if not dialogue.is_replying:
            dialogue.ask(self._asr.take_transcript() or _UNPROMPTED)
        text = dialogue.speak(self._session.settings.unit_tokens, may_end=not self._scheduled, stages=stages)
        if not text and not dialogue.is_replying:  # the last unit had said it all
            return Reply("listen", heard=heard, context_tokens=self._context_tokens())
        audio: Any = self._tts.say(text, stages) if self._tts and text.strip() else None
        rate = self._tts.sample_rate if self._tts else Reply.sample_rate
        return Reply("speak", text, audio, rate, heard, self._context_tokens())

    def _context_tokens(self) -> int:
        if self._dialogue.restarts:
            self._dialogue.restarts = 0
            self._session.findings.note("the context filled up, so the conversation went on from the system prompt")
        return self._dialogue.context_tokens
