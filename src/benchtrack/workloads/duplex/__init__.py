"""The `duplex` workload: does a streaming audio and video model keep up, and which stage is slow?"""

from collections.abc import Sequence
from dataclasses import replace

from benchtrack.models.hub import parse_model
from benchtrack.results.result import RunResult
from benchtrack.spec.common_options import COMMON
from benchtrack.spec.metric import COMPILE_TIMES, COVERAGE, NON_FINITE, PEAK_MEMORY, Metric
from benchtrack.spec.options import Given, Option, listed, paths
from benchtrack.spec.settings import Settings
from benchtrack.spec.values import existing_file, existing_folder, integer
from benchtrack.spec.workload import Criteria, OutputCheck, WorkerSpec, Workload
from benchtrack.workloads.duplex import choices, summary
from benchtrack.workloads.duplex.choices import DuplexSettings, parse_chunk, parse_schedule, parse_voice
from benchtrack.workloads.options import model_options
from benchtrack.workloads.options.model_options import one_of

_GROWTH = [f"{figure}_ms_per_{per}" for per in summary.GROWTH_PER for figure in summary.GROWTH]
_UNIT_TOKENS = "The most tokens that a unit speaks: 8 for cascade, 20 for minicpm-o."


def _time_metrics(part: str) -> tuple[Metric, ...]:
    return (
        Metric(
            f"{part}_mean_ms", "speed", headline=part != "other", pooled="mean", unit="ms", secondary=part != "unit"
        ),
        Metric(f"{part}_min_ms", "state", None, pooled="min", unit="ms"),
        Metric(f"{part}_max_ms", "state", None, pooled="max", unit="ms"),
        Metric(f"{part}_p50_ms", "speed", unit="ms"),
        Metric(f"{part}_p95_ms", "speed", headline=part == "unit", unit="ms", secondary=True),
    )


class Duplex(Workload):
    add_figures = staticmethod(summary.add_figures)
    tables = staticmethod(summary.tables)
    finding = staticmethod(summary.finding)

    def variants(self, given: Given) -> Sequence[Settings]:
        choices.check(given)
        return self.product(*choices.expand(given))

    def title(self, settings: DuplexSettings) -> dict[str, str]:
        return model_options.network_title(settings, ("target", "backend"))

    def subject(self, settings: DuplexSettings) -> str | None:
        return None if settings.target else settings.model or settings.model_path or settings.backend

    def worker(self, settings: DuplexSettings) -> WorkerSpec:
        preload = ["benchtrack.workloads.duplex.cascade"] if settings.backend == "cascade" else []
        return WorkerSpec(self.session, preload=preload)

    def check_outputs(self, baseline: RunResult, candidate: RunResult, criteria: Criteria) -> OutputCheck:
        old, new = baseline.outputs.get("decisions"), candidate.outputs.get("decisions")
        if old is None or new is None or old == new:
            return OutputCheck()
        decided = f"the runs made different decisions ({old.values[:40]} and {new.values[:40]})"
        return OutputCheck(notes=[f"{decided}, so their cases hold different work; give both the same --schedule"])

    def may_lack(self, metric: str | None, baseline: RunResult, candidate: RunResult) -> bool:
        """A backend has only some of the stages, and one without a voice has no delay to its sound."""
        if metric == "reply_delay_ms":
            return candidate.settings.get("voice") == "none"
        return metric in {f"{part}_mean_ms" for part in summary.PARTS if part != "unit"}


WORKLOAD = Duplex(
    name="duplex",
    summary="Time a streaming audio and video model, stage by stage, against its deadline.",
    own_options=(
        paths("video", "case", "Video or audio files; a short clip of ours by default.", existing_file, "FILE"),
        Option("video_dir", "case", "Every video and audio file in this folder.", existing_folder, None, "DIR"),
        Option("max_chunks", "case", "Units of each file; 0 is all.", integer(0), 0, "N"),
        Option("chunk_seconds", "case", "The length of a unit, and its deadline.", parse_chunk, 1.0, "SECONDS"),
        Option("schedule", "case", "Decisions in place of the backend's own, repeated.", parse_schedule, None, "LLSS"),
        Option("system_prompt", "case", "Opens each conversation."),
        one_of("backend", "cascade (the default) or minicpm-o.", ("cascade", "minicpm-o")),
        model_options.target_option("a benchtrack.extend.Backend"),
        *model_options.OF_A_TARGET,
        replace(model_options.MODEL, help="cascade: the vision-language model; else SmolVLM2-256M-Video-Instruct."),
        paths("asr_model", "variant", "cascade: the Whisper model; whisper-tiny by default.", parse_model, "MODEL"),
        paths("voice", "variant", "cascade: a Piper voice's name or .onnx file, or none.", parse_voice, "VOICE"),
        listed("frame_size", "variant", "cascade: the model's own side, or 256 on a CPU.", integer(64, 4096), "PIXELS"),
        listed("unit_tokens", "variant", _UNIT_TOKENS, integer(1, 1000), "N"),
        paths(
            "model_path", "variant", "minicpm-o: a Hub id or folder; else openbmb/MiniCPM-o-4_5.", parse_model, "MODEL"
        ),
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
    ),
    own_metrics=(
        *(metric for part in summary.PARTS for metric in _time_metrics(part)),
        Metric("units", "work", None),
        *(Metric(name, "state", None, pooled="mean", unit="ms") for name in _GROWTH),
        Metric("real_time_factor", "speed", headline=True, secondary=True),
        Metric("deadline_miss_share", "state", None, shown=True, pooled="mean"),
        Metric("backlog_s", "state", None, shown=True, pooled="mean", unit="s"),
        Metric("reply_delay_ms", "speed", headline=True, unit="ms"),
        Metric("failed_units", "failures", headline=True, pooled="max"),
        NON_FINITE,
        PEAK_MEMORY,
        Metric("load_s", "setup", unit="s"),
        Metric("init_s", "setup", shown=True, unit="s"),
        *COMPILE_TIMES,
        Metric("run_s", "state", None, shown=True, unit="s"),
        *COVERAGE,
    ),
    session="benchtrack.workloads.duplex.session:DuplexSession",
    samples=None,
    warmup=3,
    rounds=3,
    schedule="stream",
    series=[f"{part}_ms" for part in summary.PARTS],
)
