"""The cascade's speech recognition and synthesis: Whisper and Piper."""

import json
from typing import Any

import numpy as np
import torch
import transformers

from benchtrack.models.weights import load_into_memory
from benchtrack.spec.errors import BadInput, one_line
from benchtrack.workloads.duplex.backend import SAMPLE_RATE, Stages
from benchtrack.workloads.duplex.sound import VoiceActivity

_WINDOW_SAMPLES = 30 * SAMPLE_RATE  # Whisper hears this much at once
_MOST_TRANSCRIPT_TOKENS = 128


class Transcriber:
    """Transcribes the utterance so far at every unit with a voice, so the text is ready when the voice ends."""

    def __init__(self, folder: str, device: str, dtype: torch.dtype) -> None:
        self._processor = transformers.WhisperProcessor.from_pretrained(folder)
        load = transformers.WhisperForConditionalGeneration.from_pretrained
        self.model, _ = load_into_memory(folder, load, dtype=dtype, device_map=device)
        self.reset()

    def reset(self) -> None:
        self._activity, self._sound = VoiceActivity(), np.zeros(0, np.float32)
        self._earlier = self._latest = ""

    @property
    def transcript(self) -> str:
        return f"{self._earlier} {self._latest}".strip()

    def take_transcript(self) -> str:
        text = self.transcript
        self._sound, self._earlier, self._latest = self._sound[:0], "", ""
        return text

    def hear(self, audio: Any, stages: Stages) -> bool:
        """Whether there was a voice. Silence is not transcribed: Whisper would make words of it."""
        with stages("audio_process"):
            if self._activity.voice_ends_s(audio) is None:
                return False
            if len(self._sound) + len(audio) > _WINDOW_SAMPLES:
                self._earlier = self.take_transcript()[-2000:]
            self._sound = np.concatenate([self._sound, audio])
            mel = self._processor.feature_extractor(self._sound, sampling_rate=SAMPLE_RATE, return_tensors="pt")
            features = mel.input_features.to(self.model.device, self.model.dtype)
        with stages("audio_embed"):
            encoded = self.model.get_encoder()(features)
            tokens = self.model.generate(encoder_outputs=encoded, max_new_tokens=_MOST_TRANSCRIPT_TOKENS)
            self._latest = self._processor.batch_decode(tokens, skip_special_tokens=True)[0].strip()
        return True


class Synthesizer:
    """Piper's one network includes its vocoder, so there is no stage token2wav. It runs on the CPU."""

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
        with stages("tts_prep"):
            sentences = [self._voice.phonemes_to_ids(phonemes) for phonemes in self._voice.phonemize(text) if phonemes]
        if not sentences:
            return None
        with stages("tts"):
            return np.concatenate([self._voice.phoneme_ids_to_audio(ids) for ids in sentences])
