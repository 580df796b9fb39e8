"""With --audio, Whisper transcribes each recording in its windows of 30 s, one after the other."""

import functools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import torch

from benchtrack.engines.generation import Batch, Generation
from benchtrack.engines.transformers.whisper import WhisperEngine
from benchtrack.portable.audio import read_audio, split_into_windows
from benchtrack.portable.inputs import as_inputs
from benchtrack.portable.manifest import Manifest
from benchtrack.protocol import Figures, Resolution
from benchtrack.results.result import Output
from benchtrack.spec.errors import BadInput
from benchtrack.spec.exported import ExpectedAnswers
from benchtrack.spec.identity import file_sha256, fingerprint
from benchtrack.spec.metric import WORD_ERROR_RATE
from benchtrack.workloads.hub_models import downloading
from benchtrack.workloads.inference import expected, figures, quality, replies
from benchtrack.workloads.inference.cases import AudioCase, Case, Resolved
from benchtrack.workloads.inference.quality import Prediction, Quality
from benchtrack.workloads.inference.resolving import TorchResolver
from benchtrack.workloads.inference.session import GenerationSession
from benchtrack.workloads.inputs.audio import check_audio, open_audio
from benchtrack.workloads.scoring.word_errors import check_transcripts, score_transcripts

_LONGEST_TIMED_S = 600  # of all timed recordings together, since each sample is a pass over them
_LONGEST_SCORED_S = 3600  # of one recording, which is held in memory whole
_DECODER_PROMPT_TOKENS = 4  # start, language, task and no timestamps
_DEFAULT_SAMPLES = 3


class Window(NamedTuple):
    place: str  # such as "from 30 s"
    samples: Any


class TranscriptionSession(GenerationSession):
    """The session has windows of audio for batches, and other figures of a sample. The rest is as for text."""

    purpose = "transcribing"

    @functools.cached_property
    def engine(self) -> WhisperEngine:
        return WhisperEngine(self.settings, self)

    def _read_timed_audio(self, extractor: Any) -> tuple[list[Window], float]:
        """Returns the windows of the timed recordings, and their length in seconds."""
        recordings = self.inputs.recordings
        longest_s = _LONGEST_TIMED_S // len(recordings)
        windows = []
        seconds = 0.0
        for recording in recordings:
            waveform, is_cut = open_audio("--audio", recording.input, extractor.sampling_rate, longest_s)
            if is_cut:
                self.findings.note(f"only the first {longest_s} s of a recording are timed")
            seconds += len(waveform) / extractor.sampling_rate
            name = f"{recording.place} " if len(recordings) > 1 else ""
            for index, samples in enumerate(split_into_windows(waveform, extractor)):
                windows.append(Window(f"{name}from {index * extractor.chunk_length} s", samples))
        return windows, seconds

    def resolve(self) -> Resolution:
        given = self.settings
        checkpoint = downloading.find_model(self, weights=False)
        folder = self.open_folder(checkpoint)
        self._read_timed_audio(folder.processor().feature_extractor)
        check_transcripts(self.examples)
        for example in self.examples:
            check_audio("--audio", example.input, _LONGEST_SCORED_S)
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
        digests = [file_sha256(recording.input) for recording in self.inputs.recordings]
        digest = digests[0] if len(digests) == 1 else fingerprint(digests)
        self.findings.pin("audio_sha256", digest, "sound")
        resolution.resolved = Resolved(model, audio_id=fingerprint([digest, folder.config.vocab_size]))
        return resolution

    def setup(self) -> None:
        # The audio is read before memory is counted.
        self._windows, self._seconds = self._read_timed_audio(self.engine.processor.feature_extractor)
        super().setup()

    def _batches_of(self, case: Case) -> list[Batch]:
        return [Batch([window.samples], index, len(window.samples)) for index, window in enumerate(self._windows)]

    def _sample_figures(self, generations: Sequence[Generation], preprocess_ms: float | None) -> Figures:
        return figures.transcription_figures(generations, self._seconds) | {"preprocess_ms": preprocess_ms}

    def _text_of(self, generation: Generation) -> str:
        return self.engine.processor.tokenizer.decode(generation.tokens[0], skip_special_tokens=True)

    def _is_cut(self, generation: Generation) -> bool:
        return generation.tokens[0][-1] != self.engine.processor.tokenizer.eos_token_id

    def _replies(self, generations: Sequence[Generation]) -> Output:
        kept = []
        for index, (window, generation) in enumerate(zip(self._windows, generations, strict=True)):
            decoder_prompt = self.engine.decoder_prompts[index]
            kept.append(
                replies.Reply(window.place, "", self._text_of(generation), generation.tokens[0], decoder_prompt)
            )
            if self._is_cut(generation):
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

    def answer_inputs(self, manifest: Manifest, inputs: Sequence[Any]) -> ExpectedAnswers:
        self.setup()
        (file,) = as_inputs("audio", inputs)
        extractor = self.engine.processor.feature_extractor
        windows = split_into_windows(read_audio(file, extractor.sampling_rate).samples, extractor)
        batches = [Batch([samples], index) for index, samples in enumerate(windows)]
        self.engine.prepare_case(batches)
        generations = [self.engine.timed_generate(batch, self.settings.max_new_tokens) for batch in batches]
        texts = [self._text_of(generation).strip() for generation in generations]
        start = self._certain_start(batches, generations, texts) if expected.may_round_otherwise(self) else None
        return ExpectedAnswers([" ".join(texts)], certain_starts=[start])

    def _certain_start(
        self, batches: Sequence[Batch], generations: Sequence[Generation], texts: list[str]
    ) -> str | None:
        """Returns the transcript up to its first near tie, or None if it has none."""
        self.engine.finish_round()
        for batch, generation in zip(batches, generations, strict=True):
            prompt = self.engine.decoder_prompts[batch.index]
            tokens = generation.tokens[0]
            with torch.no_grad():
                logits = self.engine.transcript_logits(batch, [*prompt, *tokens], len(prompt))
            if (certain := expected.tokens_before_near_tie(self, [logits], tokens)) != tokens:
                start = expected.as_certain_start(self.engine.processor.tokenizer, certain)
                return " ".join([*texts[: batch.index], start.strip()])
        return None

    # The labelled recordings

    def score_examples(self, cases: Mapping[str, Any]) -> None:
        self.prepare(AudioCase())  # which compiles the model as for the timings
        scores = score_transcripts(self.examples, self._transcribe_examples(), self.report_scored)
        self.findings.scores[WORD_ERROR_RATE.name] = scores

    def _transcribe_examples(self) -> Iterator[str]:
        extractor = self.engine.processor.feature_extractor
        cut_count = 0
        for done, example in enumerate(self.examples):
            waveform, is_too_long = open_audio("--audio", example.input, extractor.sampling_rate, _LONGEST_SCORED_S)
            if is_too_long:  # though its header did not say so
                raise BadInput(f"--audio: {example.input} is longer than the limit of {_LONGEST_SCORED_S} s")
            generations = []
            for samples in split_into_windows(waveform, extractor):
                batch = Batch([samples])
                self.engine.timed_preprocess([batch])
                generations.append(self.engine.timed_generate(batch, self.settings.max_new_tokens))
                self.report_scored(done)  # so that a long recording does not run into the time limit
            cut_count += any(map(self._is_cut, generations))
            yield " ".join(self._text_of(generation).strip() for generation in generations)
        if cut_count:
            counts = f"{cut_count:,} of {len(self.examples):,}"
            self.findings.note(f"{counts} scored transcripts were cut at --max-new-tokens, and are scored as they are")
