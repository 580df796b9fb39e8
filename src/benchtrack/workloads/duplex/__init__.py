"""The `duplex` workload: does a streaming audio and video model keep up, and which stage is slow?"""

from dataclasses import replace

from benchtrack.core import values
from benchtrack.core.metric import Metric
from benchtrack.core.options import Option, Settings, split_paths, split_words
from benchtrack.models.hub import parse_model
from benchtrack.workloads import model_options
from benchtrack.workloads.declaration import COMPILE_TIMES, PEAK_MEMORY, Workload
from benchtrack.workloads.duplex import choices, summary
from benchtrack.workloads.hooks import Hooks
from benchtrack.workloads.target import target_title


def _time_metrics(part: str) -> tuple[Metric, ...]:
    return (
        Metric(f"{part}_mean_ms", "speed", headline=part != "other", pooled="mean"),
        Metric(f"{part}_min_ms", "state", None, pooled="min"),
        Metric(f"{part}_max_ms", "state", None, pooled="max"),
        Metric(f"{part}_p50_ms", "speed"),
        Metric(f"{part}_p95_ms", "speed", headline=part == "unit"),
    )


def _title(settings: Settings) -> str:
    return target_title(settings["target"]) if settings["target"] else settings["backend"]


def _preload(settings: Settings) -> list[str]:
    return ["benchtrack.workloads.duplex.cascade"] if settings["backend"] == "cascade" else []


WORKLOAD = Workload(
    name="duplex",
    summary="Time a streaming audio and video model, stage by stage, against its deadline.",
    own_options=(
        Option(
            "video",
            "case",
            "Video or audio files; a short clip of ours by default.",
            values.existing_file,
            None,
            "FILE",
            split_paths,
        ),
        Option("video_dir", "case", "Every video and audio file in this folder.", values.existing_folder, None, "DIR"),
        Option("max_chunks", "case", "Units of each file; 0 is all.", values.integer(0), 0, "N"),
        Option("chunk_seconds", "case", "The length of a unit, and its deadline.", choices.parse_chunk, 1.0, "SECONDS"),
        Option(
            "schedule",
            "case",
            "Decisions in place of the backend's own, repeated: LLSS.",
            choices.parse_schedule,
            None,
            "LLSS",
        ),
        Option("system_prompt", "case", "Opens each conversation."),
        Option(
            "backend",
            "variant",
            "cascade (the default) or minicpm-o.",
            values.choice("backend", ("cascade", "minicpm-o")),
            metavar="NAME",
            split=split_words,
        ),
        model_options.target_option("a benchtrack.extend.Backend"),
        model_options.SET,
        replace(
            model_options.MODEL, help="cascade: the vision-language model; SmolVLM2-256M-Video-Instruct by default."
        ),
        Option(
            "asr_model",
            "variant",
            "cascade: the Whisper model; whisper-tiny by default.",
            parse_model,
            None,
            "MODEL",
            split_paths,
        ),
        Option(
            "voice",
            "variant",
            "cascade: a Piper voice's name or .onnx file, or none.",
            choices.parse_voice,
            None,
            "VOICE",
            split_paths,
        ),
        Option(
            "frame_size",
            "variant",
            "cascade: a frame's side; the model's own, or 256 on a CPU.",
            values.integer(64, 4096),
            None,
            "PIXELS",
            split_words,
        ),
        Option(
            "unit_tokens",
            "variant",
            "The most tokens that a unit speaks: 8 for cascade, 20 for minicpm-o.",
            values.integer(1, 1000),
            None,
            "N",
            split_words,
        ),
        Option(
            "model_path",
            "variant",
            "minicpm-o: a Hub id or folder; openbmb/MiniCPM-o-4_5 by default.",
            parse_model,
            None,
            "MODEL",
            split_paths,
        ),
        Option(
            "code_path",
            "variant",
            "minicpm-o: a checkout of MiniCPM-o-Demo, to use its class.",
            values.existing_folder,
            None,
            "DIR",
            split_paths,
            runs_code=True,
        ),
        Option(
            "pt_path",
            "variant",
            "minicpm-o with --code-path: more weights.",
            values.existing_file,
            None,
            "FILE",
            split_paths,
            runs_code=True,
        ),
        Option(
            "chat_vocoder",
            "variant",
            "minicpm-o with --code-path: token2wav or cosyvoice2.",
            values.choice("vocoder", ("token2wav", "cosyvoice2")),
            None,
            "NAME",
            split_words,
        ),
        Option(
            "ref_audio",
            "case",
            "minicpm-o: the voice to imitate; our clip's by default.",
            values.existing_file,
            None,
            "FILE",
        ),
        model_options.TRUST_REMOTE_CODE,
        model_options.QUANT,
        replace(model_options.DTYPE, help="bfloat16; float32 for cascade on a CPU.", default=None),
        model_options.ATTENTION,
        model_options.COMPILE,
        model_options.COMPILE_MODE,
        Option("gpu_id", "record", "The same as --device cuda:N.", values.integer(0, 999), None, "N"),
    ),
    own_metrics=(
        *(metric for part in summary.PARTS for metric in _time_metrics(part)),
        Metric("units", "work", None),
        *(
            Metric(f"{figure}_ms_per_{per}", "state", None, pooled="mean")
            for per in summary.GROWTH_PER
            for figure in ("growth", "growth_error")
        ),
        Metric("real_time_factor", "speed", headline=True),
        Metric("deadline_miss_share", "state", None, shown=True, pooled="mean"),
        Metric("backlog_s", "state", None, shown=True, pooled="mean"),
        Metric("reply_delay_ms", "speed", headline=True),
        Metric("failed_units", "failures", headline=True, pooled="max"),
        PEAK_MEMORY,
        Metric("load_s", "setup"),
        Metric("init_s", "setup", shown=True),
        *COMPILE_TIMES,
        Metric("run_s", "state", None, shown=True),
        Metric("quantized_layers", "state", None),
        Metric("quantizable_layers", "state", None),
    ),
    session="benchtrack.workloads.duplex.session:DuplexSession",
    samples=None,
    warmup=3,
    rounds=3,
    hooks=Hooks(
        common_options={
            "samples": {"help": "The same as --max-chunks."},
            "warmup": {"help": "Units of a throwaway conversation."},
        },
        check=choices.check,
        expand=choices.expand,
        title=_title,
        named_in_title=("backend", "target"),
        subject=lambda settings: (
            None if settings["target"] else settings["model"] or settings["model_path"] or settings["backend"]
        ),
        course="stream",
        preload=_preload,
        conclude=summary.conclude,
        overview=summary.overview,
    ),
)
