"""--audio: times Whisper on a sound, in its windows of 30 s, one after the other."""

from collections.abc import Callable
from typing import Any

import torch

from benchtrack.instruments.profiling.profiled import Profiled
from benchtrack.models import kernels
from benchtrack.models.loading import ModelFolder
from benchtrack.protocol import Figures, Resolution
from benchtrack.spec.errors import BadInput
from benchtrack.spec.identity import file_sha256, fingerprint
from benchtrack.workloads.hub_models import downloading
from benchtrack.workloads.inference import quality, replies, resolving
from benchtrack.workloads.inference.figures import decoding_figures
from benchtrack.workloads.inference.generating import GeneratingSession
from benchtrack.workloads.inference.generation import Generation, TokenClock
from benchtrack.workloads.inputs.sounds import open_sound

_LONGEST_S = 600
_STARTING_TOKENS = 4  # start, language, task and no timestamps


class TranscriptionSession(GeneratingSession):
    purpose = "transcribing"

    def _open_sound(self, extractor: Any) -> tuple[Any, bool]:
        return open_sound("--audio", str(self.settings.audio), extractor.sampling_rate, _LONGEST_S)

    def resolve(self) -> Resolution:
        given, checkpoint = self.settings, downloading.find_model(self, weights=False)
        folder = ModelFolder(checkpoint.folder, given.trust_remote_code, self.purpose, checkpoint.adapter)
        if self._open_sound(folder.processor().feature_extractor)[1]:
            self.findings.note(f"only the first {_LONGEST_S // 60} minutes of the sound are transcribed")
        positions = folder.config.max_target_positions
        if (given.max_new_tokens or 0) > positions - _STARTING_TOKENS:
            raise BadInput(f"--max-new-tokens: this Whisper writes at most {positions - _STARTING_TOKENS} for a window")
        # Half of the positions is Whisper's own limit for a window.
        settings = {"max_new_tokens": given.max_new_tokens or positions // 2, "samples": given.samples or 3}
        settings |= resolving.compile_defaults(given, self.device.kind)
        resolution = Resolution({"audio": None}, settings, preload=folder.modules())
        resolving.resolve_weights(self, resolution, folder, checkpoint)
        self.findings.pin("audio_sha256", digest := file_sha256(str(given.audio)), "sound")
        resolution.context["input_id"] = fingerprint([digest, folder.config.vocab_size])
        return resolution

    def setup(self) -> None:
        """The sound is read before memory is counted."""
        self._processor = self._open_folder().processor()
        extractor = self._processor.feature_extractor
        sound, _ = self._open_sound(extractor)
        self._seconds = len(sound) / extractor.sampling_rate
        # A rest of under 0.1 s, as a codec's padding leaves one, would cost a whole window.
        starts = range(0, max(len(sound) - extractor.sampling_rate // 10, 1), extractor.n_samples)
        self._windows = [sound[start : start + extractor.n_samples] for start in starts]
        self._starts: dict[int, list[int]] = {}
        super().setup()

    def _configure(self) -> None:
        """Its own settings stay, since they hold its languages and the tokens that it must not write."""
        static = "static" if self.settings.cache == "static" else None
        config = self._model.generation_config
        config.update(do_sample=False, num_beams=1, max_length=None, cache_implementation=static, disable_compile=True)

    def _preprocess(self) -> float:
        extractor, start = self._processor.feature_extractor, self.device.now()
        found = extractor(self._windows, sampling_rate=extractor.sampling_rate, return_tensors="pt")["input_features"]
        self._features = found.to(self.device.name, getattr(torch, self.settings.dtype)).split(1)
        return self.device.now() - start

    def _transcribe(self, window: int, most_tokens: int, hand_over: Callable[[], None] | None = None) -> Generation:
        clock = TokenClock(self.device, 1, hand_over)
        options = {"max_new_tokens": most_tokens, "return_timestamps": False, "force_unique_generate_call": True}
        _, steps = clock.time_steps(self._model, input_features=self._features[window], **options)
        sequence = clock.sequences[0].tolist()
        self._starts[window] = sequence[: -len(steps)]
        tokens = replies.until_end(sequence[-len(steps) :], [self._processor.tokenizer.eos_token_id])
        return Generation(steps[: len(tokens)], [tokens], [])

    def _first_forward(self) -> None:
        self._preprocess()
        self._transcribe(0, 1)
        self.findings.config["attn_implementation"] = kernels.attention_used(self._model)

    def _generate(self, hand_over: Callable[[], None] | None = None) -> list[Generation]:
        return [self._transcribe(place, self.settings.max_new_tokens, hand_over) for place in range(len(self._windows))]

    def prepare(self, case: Any) -> None:
        self._begin_case()
        self._preprocess()
        if self.settings.compile:
            self._compile_case()
        else:
            self.device.release()

    def sample(self) -> Figures:
        preprocess_ms = self._preprocess()
        if self._is_warming_up:
            self._newest = made = [self._transcribe(0, self.settings.max_new_tokens, self.hand_over)]
        else:
            self._newest = made = self._generate(self.hand_over)
        self._keep_latencies(made)
        total_ms = sum(one.steps[-1].ms for one in made)
        return {
            "total_ms": total_ms,
            "ttft_ms": made[0].steps[0].ms,
            "real_time_factor": total_ms / 1000 / self._seconds,
            "decode_tokens_per_s": decoding_figures(made).get("decode_tokens_per_s"),
            "preprocess_ms": preprocess_ms,
            "audio_s": round(self._seconds, 3),
            "transcript_tokens": sum(one.new_tokens for one in made),
        }

    def finish_case(self) -> Figures:
        figures = super().finish_case()
        if self.job.first_round:
            self._keep_transcript()
        return figures

    def _keep_transcript(self) -> None:
        tokenizer, window_s, found = self._processor.tokenizer, self._processor.feature_extractor.chunk_length, []
        for place, (tokens,) in enumerate(one.tokens for one in self._newest):
            text = tokenizer.decode(tokens, skip_special_tokens=True)
            found.append(replies.Reply(f"from {place * window_s} s", "", text, tokens, self._starts[place]))
            if tokens[-1] != tokenizer.eos_token_id:
                self.findings.note(
                    "a window's transcript was cut at --max-new-tokens, so the times are not of all of it"
                )
        self.findings.outputs[replies.NAME] = replies.encode(found, self.context["input_id"])

    def _predict(self, features: torch.Tensor, reply: replies.Reply) -> quality.Prediction:
        ids = torch.tensor([[*reply.start, *reply.tokens]], device=self.device.name)
        logits = self._model(input_features=features, decoder_input_ids=ids[:, :-1], use_cache=False).logits
        return logits[0, -len(reply.tokens) :], ids[0, -len(reply.tokens) :]

    def _quality(self) -> quality.Quality | None:
        if not (found := replies.first_for(self.outputs_to_score, self.context["input_id"])):
            return None
        self._preprocess()
        rows = [[*reply.start, *reply.tokens] for reply in found]
        positions = sum(len(reply.tokens) for reply in found)
        return quality.score(
            map(self._predict, self._features, found), positions, fingerprint([self.context["input_id"], rows])
        )

    def profiled(self) -> Profiled:
        """The first window, since the trace of a long sound would be too large."""
        metric = "total_ms" if len(self._windows) == 1 else None
        model = None if self.settings.compile else self._model
        return Profiled(lambda: self._transcribe(0, self.settings.max_new_tokens), metric, model)
