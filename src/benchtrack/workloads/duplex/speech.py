"""The cascade recognizes speech with Whisper, and synthesizes it with Piper."""

import json
from typing import Any

import numpy as np
import transformers

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.loading import ModelFolder
from benchtrack.models.prepare import prepare_model
from benchtrack.spec.errors import BadInput, one_line
from benchtrack.workloads.duplex.backend import SAMPLE_RATE, Stages
from benchtrack.workloads.duplex.media import VoiceActivity

_WINDOW_SAMPLES = 30 * SAMPLE_RATE  # Whisper hears this much at once
_MAX_TRANSCRIPT_TOKENS = 128  # the limit is for one window
_MAX_EARLIER_CHARACTERS = 2000  # this much is kept of the earlier windows' transcript


class Transcriber:
    """Transcribes the utterance so far at every unit with a voice, so the text is ready when the voice ends."""

    def __init__(self, folder: str, dtype: str, runtime: Runtime) -> None:
        self._processor = transformers.WhisperProcessor.from_pretrained(folder)
        source = ModelFolder(folder, trust_remote_code=False, purpose="transcribing")
        self.model = prepare_model(source, LoadConfig(dtype, attn_implementation="sdpa"), runtime).model
        self.reset()

    def reset(self) -> None:
        self._activity = VoiceActivity()
        self._forget_utterance()

    def _forget_utterance(self) -> None:
        self._sound = np.zeros(0, np.float32)  # the audio of the current window
        self._latest = ""  # the transcript of the current window
        self._earlier = ""  # the transcript of the earlier windows

    @property
    def transcript(self) -> str:
        return f"{self._earlier} {self._latest}".strip()

    def take_transcript(self) -> str:
        """Returns the transcript, and starts a new utterance."""
        text = self.transcript
        self._forget_utterance()
        return text

    def hear(self, audio: Any, stages: Stages) -> bool:
        """Returns whether the audio has speech. Silence is not transcribed, since Whisper would make words of it."""
        with stages("audio_process"):
            if self._activity.voice_ends_s(audio) is None:
                return False
            if len(self._sound) + len(audio) > _WINDOW_SAMPLES:
                self._earlier = self.take_transcript()[-_MAX_EARLIER_CHARACTERS:]
            self._sound = np.concatenate([self._sound, audio])
            mel = self._processor.feature_extractor(self._sound, sampling_rate=SAMPLE_RATE, return_tensors="pt")
            features = mel.input_features.to(self.model.device, self.model.dtype)
        with stages("audio_embed"):
            encoded = self.model.get_encoder()(features)
            tokens = self.model.generate(encoder_outputs=encoded, max_new_tokens=_MAX_TRANSCRIPT_TOKENS)
            self._latest = self._processor.batch_decode(tokens, skip_special_tokens=True)[0].strip()
        return True


class Synthesizer:
    """Runs Piper on the CPU. Its one network includes the vocoder, so there is no stage token2wav."""

    def __init__(self, path: str, threads: int, seed: int) -> None:
        import onnxruntime
        import piper

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Its threads would go on spinning through the next stage.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        onnxruntime.disable_telemetry_events()
        onnxruntime.set_seed(seed)
        try:
            with open(f"{path}.json", encoding="utf-8") as file:
                config = piper.PiperConfig.from_dict(json.load(file))
            network = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
            self._voice = piper.PiperVoice(network, config)
        except Exception as error:
            raise BadInput(f"--voice: cannot load {path}: {one_line(error, 200)}") from error
        self.sample_rate: int = config.sample_rate

    def say(self, text: str, stages: Stages) -> Any:
        """Returns the audio of a text, or None if it has nothing to pronounce."""
        with stages("tts_prep"):
            sentences = [self._voice.phonemes_to_ids(phonemes) for phonemes in self._voice.phonemize(text) if phonemes]
        if not sentences:
            return None
        with stages("tts"):
            return np.concatenate([self._voice.phoneme_ids_to_audio(ids) for ids in sentences])
