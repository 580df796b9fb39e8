"""The cascade is the default backend: Whisper, a vision-language model and Piper."""

import importlib.util
import os
from dataclasses import replace

import torch
import transformers

from benchtrack.instruments.profiling import attention
from benchtrack.models import hub, quantize
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.loading import ModelFolder
from benchtrack.models.prepare import prepare_model
from benchtrack.protocol import Resolution
from benchtrack.results.params import Config
from benchtrack.spec.errors import BadInput
from benchtrack.workloads.duplex.backend import Backend, Reply, Stages, Unit
from benchtrack.workloads.duplex.dialogue import Dialogue
from benchtrack.workloads.duplex.session import BuiltInSession, DuplexSession
from benchtrack.workloads.duplex.speech import Synthesizer, Transcriber
from benchtrack.workloads.hub_models import downloading

_DEFAULTS = {
    "model": "HuggingFaceTB/SmolVLM2-256M-Video-Instruct",
    "asr_model": "openai/whisper-tiny",
    "voice": "en_US-ljspeech-medium",
    "system_prompt": "You watch a live video and answer the user's spoken questions briefly.",
    "unit_tokens": 8,
}
_VOICES_REPOSITORY = "rhasspy/piper-voices"
_CPU_FRAME_SIZE = 256  # in pixels; at a model's own size the vision encoder takes seconds on a CPU
_DEFAULT_QUESTION = "What do you see?"  # this is asked if a schedule makes the model speak before it has heard anything
_WHISPER_MODULES = ["transformers.models.whisper.modeling_whisper", "transformers.models.whisper.processing_whisper"]


class Cascade:
    """The cascade listens while there is speech or nothing to answer, and speaks from the first silent unit after
    speech.
    """

    def __init__(
        self, session: DuplexSession, dialogue: Dialogue, transcriber: Transcriber, synthesizer: Synthesizer | None
    ) -> None:
        self._session = session
        self._dialogue = dialogue
        self._transcriber = transcriber
        self._synthesizer = synthesizer

    @torch.no_grad()
    def prepare(self) -> None:
        self._dialogue.reset()
        self._transcriber.reset()

    def feed(self, unit: Unit, stages: Stages) -> None:
        self._dialogue.see(unit.frame, stages)
        self._hears_speech = self._transcriber.hear(unit.audio, stages)
        self._scheduled = unit.scheduled

    def _should_speak(self, heard: str) -> bool:
        if self._scheduled:
            return self._scheduled == "speak"
        return not self._hears_speech and (self._dialogue.is_replying or bool(heard))

    def respond(self, stages: Stages) -> Reply:
        dialogue = self._dialogue
        heard = self._transcriber.transcript
        if not self._should_speak(heard):
            dialogue.end_reply()
            return Reply("listen", heard=heard, context_tokens=self._context_tokens())
        if not dialogue.is_replying:
            dialogue.ask(self._transcriber.take_transcript() or _DEFAULT_QUESTION)
        text = dialogue.speak(self._session.settings.unit_tokens, may_end=not self._scheduled, stages=stages)
        if not text and not dialogue.is_replying:  # the last unit had said it all
            return Reply("listen", heard=heard, context_tokens=self._context_tokens())
        if self._synthesizer is None:
            return Reply("speak", text, heard=heard, context_tokens=self._context_tokens())
        audio = self._synthesizer.say(text, stages) if text.strip() else None
        return Reply("speak", text, audio, self._synthesizer.sample_rate, heard, self._context_tokens())

    def _context_tokens(self) -> int:
        """Returns the length of the context, and notes it if that was emptied during this unit."""
        if self._dialogue.restarts:
            self._dialogue.restarts = 0
            self._session.findings.note("the context filled up, so the conversation went on from the system prompt")
        return self._dialogue.context_tokens


class CascadeSession(BuiltInSession):
    decided_by = "voice activity"

    def _find_voice(self, name: str) -> str | None:
        """Returns the voice's .onnx file, which it downloads if need be, or None if the cascade is to be mute."""
        if name == "none":
            return None
        if not importlib.util.find_spec("piper"):
            if self.settings.voice:
                raise BadInput("--voice needs Piper; run `pip install piper-tts`")
            self.findings.note("Piper is not installed (pip install piper-tts), so the speech stages are absent")
            return None
        if os.path.isfile(name):
            return name
        locale, speaker, quality = name.split("-")
        file = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{name}.onnx"
        hub.find_file(_VOICES_REPOSITORY, f"{file}.json", "--voice", self.untimed)
        return hub.find_file(_VOICES_REPOSITORY, file, "--voice", self.untimed)

    def _frame_size(self, folder: ModelFolder, model: str) -> int | None:
        """Returns the side to which frames are scaled, or None for a model that takes only its own size."""
        given = self.settings.frame_size
        if not hasattr(folder.config, "scale_factor"):
            if given:
                raise BadInput(f"--frame-size would be ignored: {model} takes frames of its own size")
            return None
        step = folder.config.scale_factor * folder.config.vision_config.patch_size
        default = folder.config.vision_config.image_size
        if self.device.kind == "cpu":
            default = min(max(_CPU_FRAME_SIZE // step, 1) * step, default)
        size = given or default
        if size % step:
            raise BadInput(f"--frame-size: this model needs a multiple of {step}")
        return size

    def resolve_backend(self, resolution: Resolution) -> None:
        chosen = resolution.settings
        defaults = _DEFAULTS | {"dtype": "float32" if self.device.kind == "cpu" else "bfloat16"}
        chosen |= {name: self.settings[name] or default for name, default in defaults.items()}

        # The configs alone tell whether the weights are worth downloading.
        vlm = hub.find_checkpoint(chosen["model"], None, self.untimed, weights=False)
        folder = ModelFolder(vlm.folder, self.settings.trust_remote_code)
        if not folder.sees_images:
            raise BadInput(f"--model: {chosen['model']} is not a vision-language model")
        if frame_size := self._frame_size(folder, chosen["model"]):
            chosen["frame_size"] = frame_size
        asr = hub.find_checkpoint(chosen["asr_model"], None, self.untimed, weights=False, flag="--asr-model")
        if transformers.PretrainedConfig.get_config_dict(asr.folder)[0].get("model_type") != "whisper":
            raise BadInput(f"--asr-model: {chosen['asr_model']} is not a Whisper model")
        resolution.least_mib = folder.least_mib(chosen["dtype"], self.settings.quant)
        downloading.refuse_if_too_large(self, resolution, "its weights", "try a smaller --quant")
        downloading.check_checkpoint(
            self, resolution, folder, LoadConfig.from_settings(self.settings), self.device.name
        )
        if not downloading.needs_weights(self, resolution):
            return

        vlm = hub.find_checkpoint(chosen["model"], None, self.untimed)
        asr = hub.find_checkpoint(chosen["asr_model"], None, self.untimed, flag="--asr-model")
        voice = self._find_voice(chosen["voice"])
        if voice is None:
            chosen["voice"] = "none"
        self.findings.pin(Config.revision.key, vlm.revision, "model")
        self.findings.pin("asr_revision", asr.revision, "speech model")
        resolution.resolved = replace(resolution.resolved, model_folder=vlm.folder, asr_folder=asr.folder, voice=voice)
        resolution.preload += [*_WHISPER_MODULES, *folder.modules()]

    def load_backend(self) -> Backend:
        settings = self.settings
        if settings.compile:
            quantize.check_compilable(settings.quant, self.device.name, rows=1)
        folder = ModelFolder(self.resolved.model_folder, settings.trust_remote_code)
        prepared = prepare_model(folder, LoadConfig.from_settings(settings), self.device, self.findings)
        self.prepared = prepared
        prepared.coverage.record(self.findings)
        if caveat := quantize.kernel_caveat(settings.quant, self.device.name, rows=1):
            self.findings.note(caveat)
        if prepared.compiler:
            prepared.compiler.compile_for_dynamic_cache(prepared.model.get_decoder())
        transcriber = Transcriber(self.resolved.asr_folder, settings.dtype, self.device)
        synthesizer = Synthesizer(self.resolved.voice, settings.threads, settings.seed) if self.resolved.voice else None
        dialogue = Dialogue(prepared.model, folder, settings.system_prompt, settings.frame_size)
        return Cascade(self, dialogue, transcriber, synthesizer)

    def finish_round(self, first: bool) -> None:
        if first:
            attention.record(self.findings, self.device.kind, None if self.settings.compile else self._speak_once)

    def _speak_once(self) -> None:
        self.time_unit(replace(next(self.endless_clip()), scheduled="speak"), "the check of its attention")
