"""With --audio, Whisper transcribes a recording in its windows of 30 s, one after the other."""

import functools
from collections.abc import Sequence
from typing import Any

import torch

from benchtrack.engines.generation import Batch, Generation
from benchtrack.engines.transformers.whisper import WhisperEngine
from benchtrack.protocol import Figures, Resolution
from benchtrack.results.result import Output
from benchtrack.spec.errors import BadInput
from benchtrack.spec.identity import file_sha256, fingerprint
from benchtrack.workloads.hub_models import downloading
from benchtrack.workloads.inference import figures, quality, replies
from benchtrack.workloads.inference.cases import AudioCase, Case, Resolved
from benchtrack.workloads.inference.quality import Prediction, Quality
from benchtrack.workloads.inference.resolving import TorchResolver
from benchtrack.workloads.inference.session import GenerationSession
from benchtrack.workloads.inputs.audio import open_audio

_LONGEST_S = 600
_DECODER_PROMPT_TOKENS = 4  # start, language, task and no timestamps
_DEFAULT_SAMPLES = 3


class TranscriptionSession(GenerationSession):
    """The session has windows of audio for batches, and other figures of a sample. The rest is as for text."""

    purpose = "transcribing"

    @functools.cached_property
    def engine(self) -> WhisperEngine:
        return WhisperEngine(self.settings, self)

    def _open_audio(self, extractor: Any) -> tuple[Any, bool]:
        """Returns the waveform, and whether it was cut."""
        return open_audio("--audio", str(self.settings.audio), extractor.sampling_rate, _LONGEST_S)

    def resolve(self) -> Resolution:
        given = self.settings
        checkpoint = downloading.find_model(self, weights=False)
        folder = self.open_folder(checkpoint)
        _, was_cut = self._open_audio(folder.processor().feature_extractor)
        if was_cut:
            self.findings.note(f"only the first {_LONGEST_S // 60} minutes of the audio are transcribed")
        positions = folder.config.max_target_positions
        most_tokens = positions - _DECODER_PROMPT_TOKENS
        if (given.max_new_tokens or 0) > most_tokens:
            raise BadInput(f"--max-new-tokens: this Whisper writes at most {most_tokens} for a window")
        settings = {
            "max_new_tokens": given.max_new_tokens or positions // 2,  # Whisper's own limit for a window
            "samples": given.samples or _DEFAULT_SAMPLES,
        }
        resolution = Resolution({"audio": AudioCase()}, settings)
        model = TorchResolver(self, resolution).torch_model(checkpoint, folder)
        digest = file_sha256(str(given.audio))
        self.findings.pin("audio_sha256", digest, "sound")
        resolution.resolved = Resolved(model, audio_id=fingerprint([digest, folder.config.vocab_size]))
        return resolution

    def setup(self) -> None:
        # The audio is read before memory is counted.
        extractor = self.engine.processor.feature_extractor
        waveform, _ = self._open_audio(extractor)
        self._seconds = len(waveform) / extractor.sampling_rate
        # A rest of under 0.1 s, as a codec's padding leaves one, would cost a whole window.
        starts = range(0, max(len(waveform) - extractor.sampling_rate // 10, 1), extractor.n_samples)
        self._windows = [waveform[start : start + extractor.n_samples] for start in starts]
        super().setup()

    def _batches_of(self, case: Case) -> list[Batch]:
        return [Batch([window], index, len(window)) for index, window in enumerate(self._windows)]

    def _sample_figures(self, generations: Sequence[Generation], preprocess_ms: float | None) -> Figures:
        return figures.transcription_figures(generations, self._seconds) | {"preprocess_ms": preprocess_ms}

    def _replies(self, generations: Sequence[Generation]) -> Output:
        tokenizer = self.engine.processor.tokenizer
        window_s = self.engine.processor.feature_extractor.chunk_length
        kept = []
        for index, generation in enumerate(generations):
            (tokens,) = generation.tokens
            text = tokenizer.decode(tokens, skip_special_tokens=True)
            decoder_prompt = self.engine.decoder_prompts[index]
            kept.append(replies.Reply(f"from {index * window_s} s", "", text, tokens, decoder_prompt))
            if tokens[-1] != tokenizer.eos_token_id:
                note = "a window's transcript was cut at --max-new-tokens, so the times are not of all of it"
                self.findings.note(note)
        return replies.encode(kept, self.resolved.audio_id)

    def _quality(self) -> Quality:
        transcripts = self._replies_to_score(self.resolved.audio_id)
        batches = self._batches_of(AudioCase())
        self.engine.timed_preprocess(batches)

        def predict(batch: Batch, reply: replies.Reply) -> Prediction:
            logits = self.engine.transcript_logits(batch, [*reply.start, *reply.tokens], len(reply.start))
            return Prediction(logits, torch.tensor(reply.tokens, device=logits.device))

        positions = sum(len(reply.tokens) for reply in transcripts)
        text_id = fingerprint([self.resolved.audio_id, [[*reply.start, *reply.tokens] for reply in transcripts]])
        return quality.score(map(predict, batches, transcripts), positions, text_id)
