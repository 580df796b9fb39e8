"""The `duplex` workload tells whether a streaming audio and video model keeps up, and which stage is slow."""

from collections.abc import Sequence

from benchtrack.results.result import RunResult
from benchtrack.spec.metric import COMPILE_TIMES, COVERAGE, NON_FINITE, PEAK_MEMORY, Metric
from benchtrack.spec.options import Given
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import ComparisonCriteria, OutputCheck, WorkerSpec, Workload
from benchtrack.workloads.duplex import figures, options, presentation
from benchtrack.workloads.duplex.options import DuplexSettings
from benchtrack.workloads.options import model_options

# Each built-in backend has its own module, since MiniCPM-o needs a transformers that the cascade does not run on.
_BUILT_IN_SESSIONS = {
    options.CASCADE: "benchtrack.workloads.duplex.cascade:CascadeSession",
    options.MINICPM: "benchtrack.workloads.duplex.minicpm:MiniCpmSession",
}
_GROWTH_METRICS = [name for per in figures.GROWTH_PER for name in figures.growth_names(per)]


def _time_metrics(part: str) -> tuple[Metric, ...]:
    is_whole = part == "unit"
    return (
        Metric(f"{part}_mean_ms", "speed", headline=part != "other", pooled="mean", unit="ms", secondary=not is_whole),
        Metric(f"{part}_min_ms", "state", None, pooled="min", unit="ms"),
        Metric(f"{part}_max_ms", "state", None, pooled="max", unit="ms"),
        Metric(f"{part}_p50_ms", "speed", unit="ms"),
        Metric(f"{part}_p95_ms", "speed", headline=is_whole, unit="ms", secondary=True),
    )


class Duplex(Workload):
    tables = staticmethod(presentation.tables)
    run_answer = staticmethod(presentation.run_answer)

    def variants(self, given: Given) -> Sequence[Settings]:
        options.check_given(given)
        return self.product(*options.split_by_backend(given))

    def title(self, settings: DuplexSettings) -> dict[str, str]:
        return model_options.network_title(settings, ("target", "backend"))

    def subject(self, settings: DuplexSettings) -> str | None:
        if settings.target:
            return None
        return settings.model or settings.model_path or settings.backend

    def worker(self, settings: DuplexSettings) -> WorkerSpec:
        return WorkerSpec(_BUILT_IN_SESSIONS.get(settings.backend, self.session))

    def add_figures(self, run: RunResult) -> None:
        figures.pool_rounds(run)

    def check_outputs(self, baseline: RunResult, candidate: RunResult, criteria: ComparisonCriteria) -> OutputCheck:
        old = baseline.outputs.get("decisions")
        new = candidate.outputs.get("decisions")
        if old is None or new is None or old == new:
            return OutputCheck()
        decided = f"the runs made different decisions ({old.values[:40]} and {new.values[:40]})"
        return OutputCheck(notes=[f"{decided}, so their cases hold different work; give both the same --schedule"])

    def may_lack(self, metric: str | None, baseline: RunResult, candidate: RunResult) -> bool:
        # A backend has only some of the stages, and one without a voice has no delay to its audio.
        if metric == "reply_delay_ms":
            return candidate.settings.get("voice") == "none"
        return metric in {f"{part}_mean_ms" for part in figures.PARTS if part != "unit"}


WORKLOAD = Duplex(
    name="duplex",
    summary="Time a streaming audio and video model, stage by stage, against its deadline.",
    own_options=options.OPTIONS,
    own_metrics=(
        *(metric for part in figures.PARTS for metric in _time_metrics(part)),
        Metric("units", "work", None),
        *(Metric(name, "state", None, pooled="mean", unit="ms") for name in _GROWTH_METRICS),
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
    session="benchtrack.workloads.duplex.session:TargetSession",
    samples=None,
    warmup=3,
    rounds=3,
    schedule="stream",
    series=[f"{part}_ms" for part in figures.PARTS],
)
